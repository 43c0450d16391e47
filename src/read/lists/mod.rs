//! The stage that rewrites lists in brackets as plain rows.
//!
//! Each innermost list becomes a row, and the code before it becomes its label. Other code, such as
//! `dtype=int32`, is left out, but a number is refused if leaving it out would change the square.

mod find;

use std::borrow::Cow;

use super::error::{ReadError, ReadErrorKind};
use super::field::number::without_type_suffix;
use super::field::{FieldCounts, FieldKind, is_dots};
use super::lines::label_words;
use super::marks::{LABEL_END, ROW_END, TABLE_EDGE, keep_line_breaks, line_at_end};
use super::pattern::Pattern;
use crate::text::{has_any_of, quote};
use find::List;

pub fn to_rows(text: Cow<'_, str>) -> Result<Cow<'_, str>, ReadError> {
    if !has_any_of(&text, "[{(") {
        return Ok(text);
    }
    let lists = find::outermost_lists(&text)?;
    if lists.is_empty() {
        return Ok(text);
    }
    let mut writer = RowWriter { text: &text, output: String::with_capacity(text.len()) };
    let mut done = 0;
    for list in &lists {
        let before = &text[done..list.start];
        let label_start = before.rfind(['\n', ROW_END]).map_or(done, |end| done + end + 1);
        writer.write_text(done, label_start);
        writer.check_code(done, list.start)?;
        writer.write_list(list, &text[label_start..list.start])?;
        done = list.end;
    }
    writer.check_code(done, text.len())?;
    writer.write_text(done, text.len());
    Ok(writer.output.into())
}

struct RowWriter<'a> {
    text: &'a str,
    output: String,
}

impl RowWriter<'_> {
    /// Copies the text that stands outside the lists. A total such as `= 15` stays on its row.
    fn write_text(&mut self, start: usize, end: usize) {
        let mut text = &self.text[start..end];
        if start > 0 {
            text = text.trim_start_matches([',', ';', '"', ' ']);
            self.output.push(if text.starts_with('=') { ' ' } else { ROW_END });
        }
        self.output.push_str(text);
    }

    /// Refuses code that does arithmetic with the list before or after it, such as `* 2`.
    fn check_code(&self, start: usize, end: usize) -> Result<(), ReadError> {
        static AFTER_LIST: Pattern =
            Pattern::new(r"(^|[)\]]) *\.?([*/×÷+^] *\w|- *[0-9.]+ *($|[;)]))");
        static BEFORE_LIST: Pattern =
            Pattern::new(r"([*×]|[0-9] *\.?[/+]|(^|=) *([0-9.]+ *-|= *-)) *[\w.]*$|= *-$|^-$");
        let code = &self.text[start..end];
        if !code.contains(['*', '/', '×', '÷', '+', '^', '-']) {
            return Ok(());
        }
        let first_line = code.split('\n').next().unwrap_or_default();
        if start > 0 && AFTER_LIST.is_match(first_line) {
            return Err(self.error_at(start, ReadErrorKind::Factor));
        }
        let last_line = code.rsplit('\n').next().unwrap_or_default();
        let is_bullet = last_line.trim_start() == "* ";
        if end < self.text.len() && !is_bullet && BEFORE_LIST.is_match(last_line) {
            return Err(self.error_at(end, ReadErrorKind::Factor));
        }
        Ok(())
    }

    /// Writes a list and all that is inside it. `code` is what stands before its opening bracket.
    fn write_list(&mut self, list: &List, code: &str) -> Result<(), ReadError> {
        let label = label_in(code, &self.text[list.start..]);
        if FieldCounts::of_text(label).is_only_numbers()
            && (!list.is_one_row() || label.contains(' '))
        {
            return Err(self.error_at(list.start, ReadErrorKind::BesideList(quote(label))));
        }
        if let Some(rows) = self.rows_filled_by_columns(list) {
            self.output.extend([TABLE_EDGE, label, &LABEL_END.to_string(), &rows, TABLE_EDGE]);
            keep_line_breaks(list.contents(self.text), &mut self.output);
        } else if list.inner.is_empty() {
            self.write_cells(list, label);
        } else if list.inner.len() == 1 {
            self.write_inner_lists(list, label)?;
        } else if label_words::names_sums(label) {
            keep_line_breaks(list.contents(self.text), &mut self.output);
        } else {
            self.output.extend([TABLE_EDGE, label, &LABEL_END.to_string(), &ROW_END.to_string()]);
            self.write_inner_lists(list, "")?;
            self.output.push_str(TABLE_EDGE);
        }
        Ok(())
    }

    /// Writes the lists inside `list`. `label` goes to those that have no key of their own.
    fn write_inner_lists(&mut self, list: &List, label: &str) -> Result<(), ReadError> {
        let has_table = list.inner.iter().any(|inner| !inner.is_one_row());
        let mut done = list.start + 1;
        for inner in &list.inner {
            self.leave_out_code(list, done, inner.start)?;
            let code = &self.text[done..inner.start];
            let key = code.rsplit([',', ';', '\n']).next().filter(|key| key.contains([':', '=']));
            let contents = inner.contents(self.text);
            // A short list with a key describes the table beside it, as `"index": [0, 1, 2]` does.
            if has_table && key.is_some() && inner.is_one_row() && contents.split(',').count() < 9 {
                keep_line_breaks(contents, &mut self.output);
            } else {
                self.write_list(inner, key.unwrap_or(label))?;
            }
            done = inner.end;
        }
        self.leave_out_code(list, done, list.end - 1)
    }

    /// Leaves out the code between the lists inside `outer`. Only the arguments of a call, as in
    /// `Matrix(3, 3, […])`, may be bare numbers.
    fn leave_out_code(&mut self, outer: &List, start: usize, end: usize) -> Result<(), ReadError> {
        let code = &self.text[start..end];
        if start > outer.start + 1 || end < outer.end - 1 {
            self.check_code(start, end)?;
        }
        if self.function_of(outer).is_empty() {
            let mut at = start;
            for item in code.split([',', ';', '\n']) {
                let bare = item.trim_matches([' ', '\t', '|', ROW_END]);
                if !bare.contains([':', '=', '[', ']'])
                    && FieldCounts::of_text(bare).has_only_cells()
                {
                    let cause = if is_dots(bare) {
                        ReadErrorKind::Shortened
                    } else {
                        ReadErrorKind::BesideList
                    };
                    return Err(self.error_at(at, cause(quote(bare))));
                }
                at += item.len() + 1;
            }
        }
        keep_line_breaks(code, &mut self.output);
        Ok(())
    }

    /// Writes a list of cells. A line break in it ends a row, as in MATLAB, unless the list has
    /// only been wrapped.
    fn write_cells(&mut self, list: &List, label: &str) {
        let contents = list.contents(self.text);
        let cells = contents.trim_start_matches(|c: char| c.is_whitespace() || c == '|');
        keep_line_breaks(&contents[..contents.len() - cells.len()], &mut self.output);
        let is_inner = self.text[..list.start].trim_end().ends_with(['[', ']', ',']);
        let is_wrapped = !cells.contains(';') && (is_inner || cells.contains(",\n"));
        let is_table = !is_wrapped && cells.trim_end().contains('\n');
        let edge = if is_table { TABLE_EDGE } else { "" };
        self.output.push(ROW_END);
        self.output.extend([edge, label]);
        self.output.push(LABEL_END);
        if is_table {
            let rows =
                cells.split('\n').map(|row| plain_row(row.trim_end().trim_end_matches("...")));
            self.output.push_str(&rows.collect::<Vec<_>>().join(&format!("\n{ROW_END}")));
            self.output.push_str(edge);
        } else {
            self.output.push_str(&plain_row(cells));
            keep_line_breaks(cells, &mut self.output);
        }
    }

    /// Returns the rows of R's `matrix(c(…))` or `cbind(…)`, which list the cells column by column.
    /// Returns `None` for any other list, and if the cells do not make a square.
    fn rows_filled_by_columns(&self, list: &List) -> Option<String> {
        static BY_ROWS: Pattern = Pattern::new(r"[=,] *T(RUE)?\b");
        if !["cbind", "matrix", "array", "structure"].contains(&self.function_of(list))
            || self.function_of(list.inner.first()?) != "c"
            || BY_ROWS.is_match(list.contents(self.text))
        {
            return None;
        }
        let columns = list.inner.iter().map(|column| column.contents(self.text).split(','));
        let columns: Vec<Vec<&str>> = columns.map(Iterator::collect).collect();
        let cells = columns.concat();
        let order = cells.len().isqrt();
        let is_even = columns.len() == 1 || columns.iter().all(|column| column.len() == order);
        if order * order != cells.len() || !is_even {
            return None;
        }
        let row = |row: usize| cells[row..].iter().step_by(order).copied().collect::<Vec<_>>();
        let rows: Vec<String> = (0..order).map(|index| plain_row(&row(index).join(","))).collect();
        Some(rows.join("; "))
    }

    /// Returns the name that touches a round bracket, such as `array`. It is empty if there is
    /// none.
    fn function_of(&self, list: &List) -> &str {
        let before = &self.text[..list.start];
        if !self.text[list.start..].starts_with('(') {
            return "";
        }
        &before[before.trim_end_matches(char::is_alphanumeric).len()..]
    }

    fn error_at(&self, at: usize, cause: ReadErrorKind) -> ReadError {
        cause.on_line(line_at_end(&self.text[..at]))
    }
}

/// Picks the label out of the code before a list: `m = np.array` before a `(` gives `m =`.
fn label_in<'a>(code: &'a str, list: &str) -> &'a str {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '.';
    let is_call = list.starts_with('(') && code.ends_with(char::is_alphabetic);
    let label = if is_call { code.trim_end_matches(is_in_name) } else { code };
    label.trim_matches([',', ';', '"', ' ', '\t'])
}

/// Writes the contents of a list on one line. A space follows each comma, so that none is taken for
/// a decimal comma.
fn plain_row(contents: &str) -> String {
    let contents = contents.trim_end_matches(|c: char| c.is_whitespace() || c == '|');
    let has_empty_cells = contents.contains(",,");
    let contents = contents.strip_suffix(',').filter(|_| !has_empty_cells).unwrap_or(contents);
    // Among bare integers with no spaces, a comma can only separate.
    let is_bare =
        contents.bytes().fold(true, |all, byte| all & matches!(byte, b'0'..=b'9' | b',' | b'-'));
    if is_bare && contents.matches(',').nth(1).is_some() {
        return contents.into();
    }
    let mut row = String::with_capacity(contents.len());
    for item in contents.split_inclusive([',', ';']) {
        let cell = item.trim_end_matches([',', ';']);
        row.push_str(bare_item(cell.trim()));
        row.extend([&item[cell.len()..], " "]);
    }
    row.replace(['\n', ROW_END], " ")
}

/// Removes the type from an item of a list: `4L`, `4_u8` and `np.int64(4)` all give `4`.
fn bare_item(item: &str) -> &str {
    if !item.contains(|c: char| c.is_ascii_alphabetic()) {
        return item;
    }
    let is_type = |name: &str| {
        let name = name.rsplit('.').next().unwrap_or(name).trim_end_matches(char::is_numeric);
        ["int", "uint", "float", "double", "Some", "Decimal", "Fraction"].contains(&name)
    };
    let bare = match item.strip_suffix(')').and_then(|call| call.split_once('(')) {
        Some((name, argument)) if is_type(name) => argument,
        _ => without_type_suffix(item),
    };
    if FieldKind::of(bare) == FieldKind::Number { bare } else { item }
}
