//! The board's square: its cells, its cursor and its margins.

use console::{Style, measure_text_width};

use super::frame::{Frame, MAX_RULED_ORDER, Margin};
use super::remark::Remark;
use super::state::{BoardState, Pending};
use crate::game::{Round, RoundKind, Standing, lesson};
use crate::square::{Cell, Line, Number};
use crate::view::layout::Text;

pub(super) struct Playfield<'a> {
    pub round: &'a Round,
    pub state: &'a BoardState,
    pub remark: &'a Remark,
}

impl Playfield<'_> {
    pub fn draw(&self, has_room: bool) -> Text {
        let (order, width) = (self.round.order(), self.number_width());
        Frame {
            order,
            is_ruled: has_room && order <= MAX_RULED_ORDER,
            is_numbered: true,
            border: Style::new().dim(),
            cell: &|cell| self.cell(cell, width),
            margin: &|line| self.margin(line),
        }
        .draw()
    }

    fn cell(&self, cell: Cell, width: usize) -> String {
        let grid = self.round.grid();
        let order = grid.order();
        let (is_starred, is_latest, is_crossed) = match self.round.kind() {
            RoundKind::Entry | RoundKind::FirstSquare | RoundKind::Fix => (false, false, false),
            RoundKind::Puzzle(_) | RoundKind::Practice(_) => {
                (!self.round.is_clue(cell), false, false)
            }
            RoundKind::Lesson => (
                false,
                !lesson::has_crosses(order) && lesson::last_cell(grid) == Some(cell),
                lesson::is_crossed(cell, order),
            ),
        };
        let is_lit = self.remark.cells.contains(&cell) || is_latest;
        let (text, mut ink) = match (self.state.pending, grid.get(cell)) {
            (Pending::Digit(digit), _) if cell == self.state.cursor => {
                (format!("{digit}_ "), Style::new().cyan())
            }
            (_, Some(value)) if is_starred => (format!("{value:>width$}*"), Style::new().cyan()),
            (_, Some(value)) => (format!("{value:>width$} "), Style::new().bold()),
            _ if is_lit => (format!("{:>width$} ", "?"), Style::new()),
            _ if self.round.notes_in(cell).is_some() => {
                (format!("{:>width$}°", "·"), Style::new().magenta().bold())
            }
            _ if is_crossed => (format!("{:>width$} ", "x"), Style::new().magenta()),
            _ => (format!("{:>width$} ", "·"), Style::new()),
        };
        if is_lit {
            ink = Style::new().black().on_yellow();
        } else if cell != self.state.cursor
            && self.remark.lines.iter().any(|line| line.contains(cell, grid.order()))
        {
            ink = ink.yellow();
        }
        match (cell == self.state.cursor, is_lit) {
            (true, true) => ink.apply_to(format!("[{text}]")),
            (true, false) => ink.reverse().apply_to(format!("[{text}]")),
            (false, true) => ink.apply_to(format!("({text})")),
            (false, false) => ink.apply_to(format!(" {text} ")),
        }
        .to_string()
    }

    /// A full line has its sum and a mark, as in a verdict. An open one has what it needs, with a sign.
    fn margin(&self, line: Line) -> Margin {
        let (figure, mark, style) = match self.round.standing(line, self.state.needs) {
            Standing::Full { is_right, sum, .. } => {
                let (mark, style) = if is_right {
                    ("✓", Style::new().green())
                } else {
                    ("✗", Style::new().red().bold())
                };
                (sum.map(|sum| sum.to_string()).unwrap_or_default(), mark, style)
            }
            Standing::Needs { need, is_hopeless } => {
                let sign = if need < Number::ZERO { "" } else { "+" };
                (
                    format!("{sign}{need}"),
                    "",
                    if is_hopeless { Style::new().red() } else { Style::new().dim() },
                )
            }
            Standing::Has(so_far) => (format!("{so_far}…"), "", Style::new().dim()),
            Standing::Unsaid => (String::new(), "", Style::new()),
        };
        if !mark.is_empty() || !self.remark.lines.contains(&line) {
            return Margin { figure, mark, style };
        }
        let mark = if matches!(line, Line::Column(_)) { "▲" } else { "◀" };
        Margin { figure, mark, style: Style::new().yellow().bold() }
    }

    /// Room for each number, and for the margin under each column.
    fn number_width(&self) -> usize {
        let grid = self.round.grid();
        let numbers =
            grid.cells().iter().flatten().map(|value| measure_text_width(&value.to_string()));
        let feet = (0..grid.order()).map(|column| {
            measure_text_width(&self.margin(Line::Column(column)).figure).saturating_sub(2)
        });
        numbers.chain(feet).fold(2, usize::max)
    }
}
