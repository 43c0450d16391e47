//! Rewrites YAML's lists, which have a line for each cell, as plain rows.

use crate::read::marks::{CELL_START, keep_line_breaks};

/// Rewrites a nested list, such as `- - 4` above `  - 9`, as a row. A list that is not nested
/// becomes a column.
pub fn to_rows(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let is_nested = |next: &&str| indent(next) > indent(line) && item(next).is_some();
        let first = line.trim().strip_prefix('-');
        let first = first.filter(|first| first.is_empty() || item(first).is_some());
        if let Some(first) = first
            && lines.peek().is_some_and(is_nested)
        {
            let mut row = vec![first];
            row.extend(std::iter::from_fn(|| lines.next_if(is_nested)));
            write_row(&row, &mut output);
        } else if let Some(cell) = item(line) {
            output.extend([cell, "\n"]);
        } else {
            output.push_str(line);
        }
    }
    output
}

fn write_row(lines: &[&str], output: &mut String) {
    for cell in lines.iter().filter_map(|line| item(line)) {
        output.push(CELL_START);
        output.push_str(cell);
    }
    keep_line_breaks(&"\n".repeat(lines.len()), output);
}

/// Returns the `4` of `- 4`, if the line holds one item and nothing else.
fn item(line: &str) -> Option<&str> {
    let item = line.trim().strip_prefix("- ")?;
    if item == "-" || item.contains([' ', '\t', ';', '|']) || item.matches(',').count() > 1 {
        None
    } else {
        Some(item)
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}
