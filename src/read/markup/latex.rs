//! Rewrites LaTeX as plain rows, with `&` between the cells. A command that is not known stays, so
//! a cell that holds one is refused.

use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::marks::{ROW_END, TABLE_EDGE};
use crate::read::pattern::Pattern;
use crate::text::all_digits;

const RULE: &str = "\x1e---\x1e";

/// What follows a backslash, and what is written in its place. The first pattern that matches wins.
static COMMANDS: [(Pattern, &str); 9] = [
    (Pattern::new(r"^(\\(\[[0-9.-]+[a-z]+\])?|cr\b|tabularnewline\b)"), "\x1e"),
    (Pattern::new(r"^begin\{(array|tabular)\}(\[\w\])?\{([^{}]|\{[^{}]*\})*\}"), TABLE_EDGE),
    (Pattern::new(r"^(begin\{[\w*]+\}(\[[a-zA-Z!]+\])?|end\{[\w*]+\})"), TABLE_EDGE),
    (Pattern::new(r"^((hline|toprule|midrule|bottomrule)\b|cline\{[0-9-]*\})"), RULE),
    (Pattern::new(r"^(square\b|Box\b|_)"), "_"),
    (Pattern::new(r"^pounds\b *"), "£"),
    (Pattern::new(r"^((left|right)\\?[.|()\[\]{}]|[,;:! ()\[\]]|q?quad\b|centering\b)"), " "),
    (Pattern::new(r"^((text|cell)?color(\[\w+\])?|h?phantom)\{[^{}]*\} *"), ""),
    (Pattern::new(r"^((text|math)(bf|it|rm|sf|tt)?|boldsymbol|boxed|underline|emph|bf)\b *"), ""),
];

pub fn to_rows(text: &str) -> Result<String, ReadError> {
    let mut output = String::with_capacity(text.len());
    for (line, number) in text.split('\n').zip(1..) {
        if number > 1 {
            output.push('\n');
        }
        if has_factor(line) {
            return Err(ReadErrorKind::Factor.on_line(number));
        }
        if line.contains('\\') {
            rewrite_line(line, &mut output);
        } else {
            output.push_str(line);
        }
    }
    Ok(output)
}

/// Whether a number multiplies the matrix, as in `\frac{1}{2}\begin{pmatrix}`.
fn has_factor(line: &str) -> bool {
    static FACTOR: Pattern =
        Pattern::new(r"[0-9]\}? *(\\cdot|\\times)? *(\\left\\?. *)?\\begin\{(.?matrix|array)");
    line.contains(r"\begin") && FACTOR.is_match(line)
}

fn rewrite_line(line: &str, output: &mut String) {
    let is_only_grouping = |c: &char| "{}$".contains(*c);
    let start = output.len();
    let mut rest = line;
    while let Some((before, command)) = rest.split_once('\\') {
        output.extend(before.chars().filter(|c| !is_only_grouping(c)));
        rest = rewrite_command(command, output);
    }
    output.extend(rest.chars().filter(|c| !is_only_grouping(c)));
    // A line that held only commands must not count as an empty line.
    if output[start..].trim().is_empty() {
        output.push(ROW_END);
    }
}

/// Writes the command at the start of `text`, which follows a backslash. Returns what is left.
fn rewrite_command<'a>(text: &'a str, output: &mut String) -> &'a str {
    static FRACTION: Pattern =
        Pattern::new(r"^[dt]?frac *(\{[^{}\\]*\}|[0-9]) *(\{[^{}\\]*\}|[0-9])");
    if let Some(found) = FRACTION.captures(text) {
        let [above, below] = [1, 2].map(|part| found[part].trim_matches(['{', '}', ' ']));
        write_fraction(above, below, output);
        return &text[found[0].len()..];
    }
    for (pattern, replacement) in &COMMANDS {
        if let Some(rest) = pattern.after_match(text) {
            output.push_str(replacement);
            return rest;
        }
    }
    if let Some(rest) = text.strip_prefix('$') {
        output.push('$');
        return rest;
    }
    if !text.starts_with('%') {
        output.push('\\');
    }
    text
}

/// Writes `4\frac{1}{2}` as the mixed number `4-1/2`, and `\frac{x+1}{2}` as `(x+1)/(2)`.
fn write_fraction(above: &str, below: &str, output: &mut String) {
    if !all_digits(above.trim_start_matches('-')) || !all_digits(below) {
        output.push_str(&format!("({above})/({below})"));
        return;
    }
    if output.ends_with(|c: char| c.is_ascii_digit()) {
        output.push('-');
    }
    output.push_str(&format!("{above}/{below}"));
}
