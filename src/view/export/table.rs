//! A square in the formats of `make`, written piece by piece so that a large one is never copied.

use std::fmt::{self, Display, Formatter};

use crate::square::Square;

/// The text around and between the rows and cells of one format.
pub(crate) struct Table<'a> {
    square: &'a Square,
    width: usize,
    head: String,
    row_start: &'static str,
    between_cells: &'static str,
    between_rows: &'static str,
    tail: &'static str,
}

impl<'a> Table<'a> {
    pub fn csv(square: &'a Square) -> Self {
        Self {
            square,
            width: 0,
            head: String::new(),
            row_start: "",
            between_cells: ",",
            between_rows: "\n",
            tail: "",
        }
    }

    pub fn json(square: &'a Square) -> Self {
        Self {
            head: "[".into(),
            row_start: "[",
            between_rows: "],",
            tail: "]]",
            ..Self::csv(square)
        }
    }

    /// A Markdown table must have a heading, so it gets an empty one.
    pub fn markdown(square: &'a Square) -> Self {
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
        }
    }

    /// An `array`, because `pmatrix` needs a package and stops at ten columns.
    pub fn latex(square: &'a Square) -> Self {
        Self {
            square,
            width: square.number_width(),
            head: format!("\\begin{{array}}{{{}}}\n", "r".repeat(square.order())),
            row_start: "",
            between_cells: " & ",
            between_rows: " \\\\\n",
            tail: "\n\\end{array}",
        }
    }
}

impl Display for Table<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.head)?;
        for (row, values) in self.square.rows().enumerate() {
            f.write_str(if row > 0 { self.between_rows } else { "" })?;
            for (column, value) in values.iter().enumerate() {
                f.write_str(if column > 0 { self.between_cells } else { self.row_start })?;
                write!(f, "{value:>0$}", self.width)?;
            }
        }
        f.write_str(self.tail)
    }
}
