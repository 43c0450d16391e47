//! Writes a square as CSV, Markdown or LaTeX for `make`. The text is written cell by cell, so that
//! a large square is never held in memory as one string.

use std::fmt::{self, Display, Formatter};

use crate::square::{AnySquare, Line, Number};

/// A square together with the punctuation of one format. Displaying it writes the table.
pub(crate) struct FormattedTable<'a> {
    square: &'a AnySquare,
    cell_width: usize,
    /// The text before the first row.
    head: String,
    row_start: &'static str,
    between_cells: &'static str,
    between_rows: &'static str,
    /// The text after the last cell.
    tail: &'static str,
    /// Writes one number, given the `cell_width`.
    write_cell: fn(Number, usize, &mut Formatter<'_>) -> fmt::Result,
}

impl<'a> FormattedTable<'a> {
    pub fn csv(square: &'a AnySquare) -> Self {
        Self {
            square,
            cell_width: 0,
            head: String::new(),
            row_start: "",
            between_cells: ",",
            between_rows: "\n",
            tail: "",
            write_cell: write_for_spreadsheet,
        }
    }

    /// A Markdown table must have a heading, so it gets an empty one.
    pub fn markdown(square: &'a AnySquare) -> Self {
        let (order, width) = (square.order(), square.number_width());
        // Each cell has a space on either side of its number.
        let padded_width = width + 2;
        let empty_heading = format!("|{:padded_width$}", "");
        // A rule such as `|---:` aligns its column to the right.
        let rule = format!("|{:->padded_width$}", ":");
        let head = format!("{}|\n{}|\n", empty_heading.repeat(order), rule.repeat(order));
        Self {
            square,
            cell_width: width,
            head,
            row_start: "| ",
            between_cells: " | ",
            between_rows: " |\n",
            tail: " |",
            write_cell: write_right_aligned,
        }
    }

    /// The LaTeX table is an `array`, because `pmatrix` needs a package and stops at ten columns.
    pub fn latex(square: &'a AnySquare) -> Self {
        Self {
            square,
            cell_width: square.number_width(),
            // Each `r` declares a right-aligned column, so a 3×3 gets `{rrr}`.
            head: format!("\\begin{{array}}{{{}}}\n", "r".repeat(square.order())),
            row_start: "",
            between_cells: " & ",
            between_rows: " \\\\\n",
            tail: "\n\\end{array}",
            // A mixed number such as `5 1/2` is written as `11/2`, because LaTeX drops the space.
            write_cell: |value, width, f| write_right_aligned(value.portable(), width, f),
        }
    }
}

/// Writes a fraction as a mixed number, even one below 1, because a spreadsheet takes `7/12` for a
/// date but `0 7/12` for a number.
fn write_for_spreadsheet(value: Number, _width: usize, f: &mut Formatter<'_>) -> fmt::Result {
    let portable = value.portable();
    if value.is_whole() || !portable.to_string().contains('/') {
        return portable.fmt(f);
    }
    let (size, denominator) = value.abs().parts();
    let sign = if value < Number::ZERO { "-" } else { "" };
    write!(f, "{sign}{} {}/{denominator}", size / denominator, size % denominator)
}

fn write_right_aligned(value: Number, width: usize, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{value:>width$}")
}

impl Display for FormattedTable<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.head)?;
        for row in 0..self.square.order() {
            f.write_str(if row > 0 { self.between_rows } else { "" })?;
            for (column, value) in self.square.values_in(Line::Row(row)).enumerate() {
                f.write_str(if column > 0 { self.between_cells } else { self.row_start })?;
                (self.write_cell)(value, self.cell_width, f)?;
            }
        }
        f.write_str(self.tail)
    }
}
