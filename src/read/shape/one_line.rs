//! Finds squares whose n² cells stand in one row or one column, or run together as in `492357816`.

use std::collections::HashSet;

use super::totals::{self, LastRow};
use super::{Shaped, Table, first_unreadable};
use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::field::FieldKind;
use crate::read::lines::kind::leading_words;
use crate::read::lines::{TextLine, order_on_one_line, without_empty_ends};
use crate::read::options::{BlankPolicy, ReadOptions};
use crate::square::MAX_ORDER;

/// Reads a block with one cell on each line. Returns `None` for any other block.
pub fn squares_in_column<'a>(
    rows: &mut Vec<TextLine<'a>>,
    options: ReadOptions,
) -> Option<Vec<Shaped<'a>>> {
    if rows.iter().any(|row| row.fields.len() != 1) {
        return None;
    }
    if rows.iter().all(|row| has_each_digit_once(&row.fields)) {
        return Some(rows.drain(..).map(|row| fold(row, options)).collect());
    }
    let stated: Option<usize> = rows[0].fields[0].parse().ok();
    let digits: Vec<&str> = rows.iter().rev().take(3).map(|row| row.fields[0]).collect();
    let are_run_together = has_each_digit_once(&digits);
    let cells_after_first = if are_run_together { 3 * (rows.len() - 1) } else { rows.len() - 1 };
    if stated.is_some() && stated == order_on_one_line(cells_after_first) {
        rows.remove(0);
    }
    if are_run_together && rows.len() == 3 {
        rows.iter_mut().for_each(separate_digits);
    }
    let line = rows[0].number;
    Some(vec![Shaped { line, label: "", table: table_of(std::mem::take(rows), options) }])
}

/// Whether the fields are the digits 1 to 9, all together or in three groups of three.
pub fn has_each_digit_once(fields: &[&str]) -> bool {
    let are_groups = matches!(fields, [_] | [_, _, _])
        && fields.iter().all(|field| field.len() * fields.len() == 9);
    are_groups && ('1'..='9').all(|digit| fields.iter().any(|field| field.contains(digit)))
}

fn separate_digits(row: &mut TextLine) {
    row.fields = row.fields.iter().flat_map(|field| field.split_inclusive(|_| true)).collect();
}

/// Decides whether each row is a square of its own, or the rows make one table. If that is in
/// doubt, the user must say. `stated` is the number on the line above, if there is one.
pub fn has_square_on_each_row(
    rows: &[TextLine],
    stated: Option<usize>,
    options: ReadOptions,
) -> Result<bool, ReadError> {
    if let [only] = rows {
        return Ok(options.size.is_none() || !without_empty_ends(&only.fields).is_empty());
    }
    let orders = || rows.iter().filter_map(|row| order_on_one_line(row.width(options)));
    let Some(order) = orders().next().filter(|_| 2 * orders().count() >= rows.len()) else {
        return Ok(false);
    };
    let (height, width) = (rows.len(), order * order);
    if let Some(size) = options.size {
        return Ok(size != width);
    }
    let cells = || rows.iter().flat_map(|row| without_empty_ends(row.cells()));
    let different = cells().collect::<HashSet<_>>().len();
    if height == width {
        let is_blank_zero = |cell: &str| cell == "0" && options.blanks == BlankPolicy::Allowed;
        let is_number =
            |cell: &&&str| FieldKind::of(cell) == FieldKind::Number && !is_blank_zero(cell);
        let is_full = cells().filter(is_number).count() == width * width;
        if is_full && 4 * different <= width * width {
            return Err(ReadErrorKind::LinesOrSquare { order }.on_line(rows[0].number));
        }
        return Ok(false);
    }
    if options.blanks == BlankPolicy::Allowed {
        return Ok(false);
    }
    let different_in = |row: &TextLine| row.cells().iter().collect::<HashSet<_>>().len();
    let is_nearly_square = height.abs_diff(width) == 1;
    // Squares side by side repeat numbers along each line, as in `3 5 7  9 5 1  7 5 3`.
    let have_repeats = || 2 * rows.iter().filter(|row| different_in(row) < width).count() > height;
    let is_stated = stated == Some(order) || stated == Some(height);
    Ok(if is_stated || !is_nearly_square && rows.iter().all(TextLine::has_name) {
        true
    } else if is_nearly_square || height == order {
        2 * different <= (height + 1) * width && !(height == order && have_repeats())
    } else {
        different < rows.iter().map(different_in).sum()
    })
}

/// Makes a square of one row. The words before its cells become its label.
pub fn fold(mut row: TextLine<'_>, options: ReadOptions) -> Shaped<'_> {
    let (line, mut label) = (row.number, row.label);
    let words = leading_words(&row.fields);
    // A word among 9, 16 or 25 fields is a mistyped cell, and not a name.
    if words > 0 && order_on_one_line(row.fields.len()).is_none() && row.cells().len() > 4 {
        let name = row.fields[..words].iter().rfind(|word| word.contains(char::is_alphabetic));
        label = match (row.separator, row.text.find(row.fields[words - 1])) {
            (' ', Some(start)) => &row.text[..start + row.fields[words - 1].len()],
            _ => name.copied().unwrap_or(label),
        };
        row.fields.drain(..words);
    }
    let written = without_empty_ends(&row.fields);
    if order_on_one_line(row.fields.len()).is_none()
        && !written.contains(&"")
        && !written.is_empty()
    {
        row.fields = written.to_vec();
    }
    if has_each_digit_once(&row.fields) {
        separate_digits(&mut row);
    }
    let table = table_of(vec![row], options).and_then(|table| without_totals(table, options));
    Shaped { line, label, table }
}

/// Cuts the one row of a table into its n rows, so that any totals can be removed.
fn without_totals(mut table: Table<'_>, options: ReadOptions) -> Result<Table<'_>, ReadError> {
    if table.order > 3 {
        let fields = std::mem::take(&mut table.rows[0].fields);
        let row = |fields: &[_]| TextLine { fields: fields.to_vec(), ..table.rows[0].clone() };
        table.rows = fields.chunks(table.order).map(row).collect();
        totals::remove(&mut table.rows, LastRow::Present, options)?;
        table.order = table.rows.len();
    }
    Ok(table)
}

fn table_of(rows: Vec<TextLine<'_>>, options: ReadOptions) -> Result<Table<'_>, ReadError> {
    let count: usize = rows.iter().map(|row| row.fields.len()).sum();
    let order = count.isqrt();
    if order > MAX_ORDER {
        return Err(ReadErrorKind::InputTooLarge.into());
    }
    if count > 0 && order * order == count {
        return Ok(Table { order, rows, was_trimmed: false });
    }
    Err(first_unreadable(&rows, options)
        .unwrap_or_else(|| ReadErrorKind::NotSquareCount(count).on_line(rows[0].number)))
}
