//! Draws a square inside a border. Each row, column and diagonal has a "margin": a short text
//! outside the border, such as the line's sum and a tick.

use console::{Alignment, Style, measure_text_width, style};

use super::colour::AMBER;
use super::explain::verdict;
use super::layout::{Text, pad};
use crate::square::{Cell, Line, Verdict};

/// Whether there are lines between the cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridLines {
    Shown,
    Hidden,
}

impl GridLines {
    /// Hides the grid lines of a square larger than 5×5, so that it fits on a screen.
    pub fn of_order(order: usize) -> Self {
        if order <= 5 { Self::Shown } else { Self::Hidden }
    }
}

/// The text outside the border for one row, column or diagonal.
pub(crate) struct Margin {
    /// The number to show, such as `15` or `+7`. It may be empty.
    pub figure: String,
    /// A symbol such as `✓` or `✗`, so that the meaning does not depend on colour. It may be empty.
    pub mark: &'static str,
    pub style: Style,
}

impl Margin {
    /// Applies the margin's style. Empty text stays empty, with no colour codes.
    fn paint(&self, text: &str) -> String {
        if text.is_empty() { String::new() } else { self.style.apply_to(text).to_string() }
    }

    fn figure_and_mark(&self, gap: &str) -> String {
        self.paint(format!("{}{gap}{}", self.figure, self.mark).trim())
    }
}

/// A square to draw. The caller supplies the text of each cell and of each margin.
pub(crate) struct Frame<'a> {
    pub order: usize,
    pub grid_lines: GridLines,
    /// Whether the rows and columns are numbered.
    pub is_numbered: bool,
    pub border: Style,
    /// Returns the text of a cell, with its padding. All cells must be equally wide.
    pub cell: &'a dyn Fn(Cell) -> String,
    pub margin: &'a dyn Fn(Line) -> Margin,
}

/// Text that stands above or below a column.
struct ColumnLabel {
    text: String,
    /// How far the text reaches to the right of the numbers in its column.
    overhang: usize,
}

impl ColumnLabel {
    fn aligned(text: String) -> Self {
        Self { text, overhang: 0 }
    }
}

impl Frame<'_> {
    pub fn draw(&self) -> Text {
        let cell_width = measure_text_width(&(self.cell)(Cell::new(0, 0)));
        let mut text = Vec::new();
        if self.is_numbered {
            let numbers = (1..=self.order)
                .map(|number| ColumnLabel::aligned(style(number).dim().to_string()));
            text.push(self.along_columns(numbers, cell_width));
        }
        let top = self.horizontal_border(["╭", "┬", "╮"], cell_width);
        text.push(top + &self.right_margin("↗", Line::AntiDiagonal));
        for row in 0..self.order {
            if row > 0 && self.has_grid_lines() {
                text.push(self.horizontal_border(["├", "┼", "┤"], cell_width));
            }
            text.push(self.row(row));
        }
        let bottom = self.horizontal_border(["╰", "┴", "╯"], cell_width);
        text.push(bottom + &self.right_margin("↘", Line::Diagonal));
        text.extend(self.bottom_margin(cell_width));
        text
    }

    fn has_grid_lines(&self) -> bool {
        self.grid_lines == GridLines::Shown
    }

    /// The space to the left of the frame, which is wider if it holds row numbers.
    fn gutter(&self) -> &'static str {
        if self.is_numbered { "    " } else { "  " }
    }

    /// The distance from the start of one cell to the start of the next.
    fn column_spacing(&self, cell_width: usize) -> usize {
        cell_width + usize::from(self.has_grid_lines())
    }

    /// Draws a line such as `╭────┬────┬────╮`.
    fn horizontal_border(&self, [left, joint, right]: [&str; 3], cell_width: usize) -> String {
        let joint = if self.has_grid_lines() { joint } else { "" };
        let across = vec!["─".repeat(cell_width); self.order].join(joint);
        format!("{}{}", self.gutter(), self.border.apply_to(format!("{left}{across}{right}")))
    }

    /// Draws one row of cells, with its row number and its margin.
    fn row(&self, row: usize) -> String {
        let label = if self.is_numbered {
            format!("  {} ", style(row + 1).dim())
        } else {
            self.gutter().into()
        };
        let bar = self.border.apply_to("│").to_string();
        let separator = if self.has_grid_lines() { bar.as_str() } else { "" };
        let cells: Vec<String> = Line::Row(row).cells(self.order).map(self.cell).collect();
        let margin = self.right_margin(" ", Line::Row(row));
        format!("{label}{bar}{}{bar}{margin}", cells.join(separator))
    }

    /// Writes the margin of a row or a diagonal, such as ` ↘ 15 ✓`. An empty margin has no arrow.
    fn right_margin(&self, arrow: &str, line: Line) -> String {
        let margin = (self.margin)(line);
        let text = margin.figure_and_mark(" ");
        if text.is_empty() { text } else { format!(" {} {text}", margin.paint(arrow)) }
    }

    /// Writes the margins of the columns. In a frame that is not numbered, the marks get a line
    /// of their own if the margins would otherwise touch.
    fn bottom_margin(&self, cell_width: usize) -> Text {
        let margins: Vec<Margin> =
            (0..self.order).map(|column| (self.margin)(Line::Column(column))).collect();
        let is_crowded = |margin: &Margin| {
            measure_text_width(&margin.figure_and_mark("")) >= self.column_spacing(cell_width)
        };
        if !self.is_numbered && margins.iter().any(is_crowded) {
            let figures =
                margins.iter().map(|margin| ColumnLabel::aligned(margin.paint(&margin.figure)));
            let marks =
                margins.iter().map(|margin| ColumnLabel::aligned(margin.paint(margin.mark)));
            return vec![
                self.along_columns(figures, cell_width),
                self.along_columns(marks, cell_width),
            ];
        }
        let labels = margins.iter().map(|margin| ColumnLabel {
            text: margin.figure_and_mark(""),
            overhang: usize::from(!margin.figure.is_empty() && !margin.mark.is_empty()),
        });
        vec![self.along_columns(labels, cell_width)]
    }

    /// Writes one label for each column, right-aligned with the numbers in that column.
    fn along_columns(
        &self,
        labels: impl Iterator<Item = ColumnLabel>,
        cell_width: usize,
    ) -> String {
        let first_cell_start = self.gutter().len() + 1;
        // A number is followed by a space or a bracket. In a numbered frame, which is the
        // board's, there is also room for a sign, such as the `*` on the player's own numbers.
        let padding_after_number = if self.is_numbered { 2 } else { 1 };
        let mut line = String::new();
        for (column, label) in labels.enumerate() {
            let cell_end = first_cell_start + column * self.column_spacing(cell_width) + cell_width;
            let label_end = cell_end - padding_after_number + label.overhang;
            let room = label_end.saturating_sub(measure_text_width(&line));
            // The board's cells keep their width, so a long label there must not touch the last.
            if self.is_numbered && !label.text.is_empty() && measure_text_width(&label.text) >= room
            {
                line.push(' ');
            }
            line += &pad(&label.text, room, Alignment::Right);
        }
        line.trim_end().to_string()
    }
}

/// Draws a full square with each line's sum, marked right or wrong. The `highlighted` cells are
/// coloured and put in brackets.
pub(crate) fn with_line_sums(verdict: &Verdict, highlighted: &[Cell]) -> Text {
    let (square, order) = (&verdict.square, verdict.square.order());
    let sum_width = (0..order)
        .map(|column| measure_text_width(&verdict.sum(Line::Column(column)).to_string()))
        .max();
    // A column's sum may be one character wider than the numbers, as a cell has two of padding.
    let width = square.number_width().max(sum_width.unwrap_or(0).saturating_sub(1)).max(2);
    let cell = |cell: Cell| {
        let value = square.get(cell);
        if highlighted.contains(&cell) {
            style(format!("({value:>width$})")).color256(AMBER).bold().to_string()
        } else {
            format!(" {value:>width$} ")
        }
    };
    let margin = |line: Line| {
        let (mark, style) = verdict::tick_or_cross(
            verdict,
            line,
            [Style::new().green(), Style::new().color256(AMBER), Style::new().red().bold()],
        );
        Margin { figure: verdict.sum(line).to_string(), mark, style }
    };
    let border = if verdict.is_magic() { Style::new().green() } else { Style::new().dim() };
    let grid_lines = GridLines::of_order(order);
    Frame { order, grid_lines, is_numbered: false, border, cell: &cell, margin: &margin }.draw()
}
