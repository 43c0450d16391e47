//! A square in the formats of `make`, written piece by piece so that a large one is never copied.

use std::fmt::{self, Display, Formatter};

use crate::square::{AnySquare, Line, Number};

/// The text around and between the rows and cells of one format.
pub(crate) struct TableFormat<'a> {
    square: &'a AnySquare,
    width: usize,
    head: String,
    row_start: &'static str,
    between_cells: &'static str,
    between_rows: &'static str,
    tail: &'static str,
    cell: fn(Number, usize, &mut Formatter<'_>) -> fmt::Result,
}

impl<'a> TableFormat<'a> {
    pub fn csv(square: &'a AnySquare) -> Self {
        Self {
            square,
            width: 0,
            head: String::new(),
            row_start: "",
            between_cells: ",",
            between_rows: "\n",
            tail: "",
            cell: |value, _, f| value.portable().fmt(f),
        }
    }

    /// A Markdown table must have a heading, so it gets an empty one.
    pub fn markdown(square: &'a AnySquare) -> Self {
        let (order, width) = (square.order(), square.number_width());
        let (blank, rule) = (format!("|{:1$}", "", width + 2), format!("|{:->1$}", ":", width + 2));
        let head = format!("{}|\n{}|\n", blank.repeat(order), rule.repeat(order));
        Self {
            square,
            width,
            head,
            row_start: "| ",
            between_cells: " | ",
            between_rows: " |\n",
            tail: " |",
            cell: aligned,
        }
    }

    /// An `array`, because `pmatrix` needs a package and stops at ten columns.
    pub fn latex(square: &'a AnySquare) -> Self {
        Self {
            square,
            width: square.number_width(),
            head: format!("\\begin{{array}}{{{}}}\n", "r".repeat(square.order())),
            row_start: "",
            between_cells: " & ",
            between_rows: " \\\\\n",
            tail: "\n\\end{array}",
            // LaTeX would close up the space in `5 1/2`.
            cell: |value, width, f| aligned(value.portable(), width, f),
        }
    }
}

fn aligned(value: Number, width: usize, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{value:>width$}")
}

impl Display for TableFormat<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.head)?;
        for row in 0..self.square.order() {
            f.write_str(if row > 0 { self.between_rows } else { "" })?;
            for (column, value) in self.square.along(Line::Row(row)).enumerate() {
                f.write_str(if column > 0 { self.between_cells } else { self.row_start })?;
                (self.cell)(value, self.width, f)?;
            }
        }
        f.write_str(self.tail)
    }
}
