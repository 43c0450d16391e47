//! A framed square with something in the margin for each line.

use console::{Alignment, Style, measure_text_width, style};

use super::colour::AMBER;
use super::explain::verdict;
use super::layout::{Text, pad};
use crate::square::{Cell, Judgement, Line};

/// Whether there are lines between the cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridLines {
    Shown,
    Hidden,
}

impl GridLines {
    /// A square above 5×5 has none, so that it fits on a screen.
    pub fn of_order(order: usize) -> Self {
        if order <= 5 { Self::Shown } else { Self::Hidden }
    }
}

pub(crate) struct Margin {
    pub figure: String,
    /// Says without colour what the style says with it.
    pub mark: &'static str,
    pub style: Style,
}

impl Margin {
    fn paint(&self, text: &str) -> String {
        if text.is_empty() { String::new() } else { self.style.apply_to(text).to_string() }
    }

    fn whole(&self, gap: &str) -> String {
        self.paint(format!("{}{gap}{}", self.figure, self.mark).trim())
    }
}

pub(crate) struct Frame<'a> {
    pub order: usize,
    pub grid_lines: GridLines,
    /// Whether the rows and columns are numbered.
    pub is_numbered: bool,
    pub border: Style,
    /// A cell with its padding. All must be equally wide.
    pub cell: &'a dyn Fn(Cell) -> String,
    pub margin: &'a dyn Fn(Line) -> Margin,
}

impl Frame<'_> {
    pub fn draw(&self) -> Text {
        let (order, is_ruled) = (self.order, self.grid_lines == GridLines::Shown);
        let width = measure_text_width(&(self.cell)(Cell::new(0, 0)));
        let gutter = if self.is_numbered { "    " } else { "  " };
        let paint = |border: &str| self.border.apply_to(border).to_string();
        let joint = |joint: &'static str| if is_ruled { joint } else { "" };
        let rule = |[left, middle, right]: [&'static str; 3]| {
            let across = vec!["─".repeat(width); order].join(joint(middle));
            format!("{gutter}{}", paint(&format!("{left}{across}{right}")))
        };
        let aside = |arrow: &str, line: Line| {
            let margin = (self.margin)(line);
            let text = margin.whole(" ");
            if text.is_empty() { text } else { format!(" {} {text}", margin.paint(arrow)) }
        };
        // Entries end where the numbers above them do, and a mark may stand to their right.
        let along_columns = |entry: &dyn Fn(usize) -> (String, usize)| {
            let pitch = width + usize::from(is_ruled);
            let mut line = String::new();
            for column in 0..order {
                let (text, overhang) = entry(column);
                let end =
                    gutter.len() + 1 + column * pitch + width - 1 - usize::from(self.is_numbered);
                let room = (end + overhang).saturating_sub(measure_text_width(&line));
                line += &pad(&text, room, Alignment::Right);
            }
            line.trim_end().to_string()
        };

        let mut text = Vec::new();
        if self.is_numbered {
            text.push(along_columns(&|column| (style(column + 1).dim().to_string(), 0)));
        }
        text.push(rule(["╭", "┬", "╮"]) + &aside("↗", Line::AntiDiagonal));
        for row in 0..order {
            if row > 0 && is_ruled {
                text.push(rule(["├", "┼", "┤"]));
            }
            let label = if self.is_numbered {
                format!("  {} ", style(row + 1).dim())
            } else {
                gutter.into()
            };
            let cells: Text = Line::Row(row).cells(order).map(self.cell).collect();
            let (bar, between) = (paint("│"), if is_ruled { paint("│") } else { String::new() });
            text.push(format!(
                "{label}{bar}{}{bar}{}",
                cells.join(&between),
                aside(" ", Line::Row(row))
            ));
        }
        text.push(rule(["╰", "┴", "╯"]) + &aside("↘", Line::Diagonal));

        let feet: Vec<Margin> =
            (0..order).map(|column| (self.margin)(Line::Column(column))).collect();
        let is_crowded =
            |foot: &Margin| measure_text_width(&foot.whole("")) >= width + usize::from(is_ruled);
        if !self.is_numbered && feet.iter().any(is_crowded) {
            text.push(along_columns(&|column| (feet[column].paint(&feet[column].figure), 0)));
            text.push(along_columns(&|column| (feet[column].paint(feet[column].mark), 0)));
        } else {
            let overhang =
                |foot: &Margin| usize::from(!foot.figure.is_empty() && !foot.mark.is_empty());
            text.push(along_columns(&|column| (feet[column].whole(""), overhang(&feet[column]))));
        }
        text
    }
}

/// A full square with every line's sum, marked right or wrong. The `lit` cells stand out.
pub(crate) fn with_line_sums(judgement: &Judgement, lit: &[Cell]) -> Text {
    let (square, order) = (&judgement.square, judgement.square.order());
    let sum_width = (0..order)
        .map(|column| measure_text_width(&judgement.sum(Line::Column(column)).to_string()))
        .max();
    let width = square.number_width().max(sum_width.unwrap_or(0).saturating_sub(1)).max(2);
    let cell = |cell: Cell| {
        let value = square.get(cell);
        if lit.contains(&cell) {
            style(format!("({value:>width$})")).color256(AMBER).bold().to_string()
        } else {
            format!(" {value:>width$} ")
        }
    };
    let margin = |line: Line| {
        let (mark, style) = verdict::mark(
            judgement,
            line,
            [Style::new().green(), Style::new().color256(AMBER), Style::new().red().bold()],
        );
        Margin { figure: judgement.sum(line).to_string(), mark, style }
    };
    let border = if judgement.is_magic() { Style::new().green() } else { Style::new().dim() };
    let grid_lines = GridLines::of_order(order);
    Frame { order, grid_lines, is_numbered: false, border, cell: &cell, margin: &margin }.draw()
}
