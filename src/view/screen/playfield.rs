//! The board's square: its cells, its cursor and its margins.

use console::Style;

use super::frame::{Frame, MAX_RULED_ORDER, Margin};
use super::remark::Remark;
use crate::game::Scene;
use crate::puzzle::Gap;
use crate::square::{Cell, Line, Number};
use crate::view::layout::Text;

pub(super) struct Playfield<'a> {
    pub scene: Scene<'a>,
    pub cursor: Cell,
    /// The first digit of what may be two.
    pub digit: Option<u8>,
    pub shows_needs: bool,
    pub remark: &'a Remark,
}

impl Playfield<'_> {
    pub fn draw(&self, has_room: bool) -> Text {
        let order = self.scene.grid().order();
        Frame {
            order,
            is_ruled: has_room && order <= MAX_RULED_ORDER,
            is_numbered: true,
            border: Style::new().dim(),
            cell: &|cell| self.cell(cell),
            margin: &|line| self.margin(line),
        }
        .draw()
    }

    fn cell(&self, cell: Cell) -> String {
        let grid = self.scene.grid();
        let (is_starred, is_latest) = match self.scene {
            Scene::Round(round) => (!self.scene.is_entering() && !round.is_clue(cell), false),
            Scene::Lesson(lesson) => {
                (false, !lesson.has_crosses() && lesson.last_cell() == Some(cell))
            }
        };
        let is_lit = self.remark.cells.contains(&cell) || is_latest;
        let (text, mut ink) = match (self.digit, grid.get(cell).map(Number::from)) {
            (Some(digit), _) if cell == self.cursor => (format!("{digit}_ "), Style::new().cyan()),
            (_, Some(value)) if is_starred => (format!("{value:>2}*"), Style::new().cyan()),
            (_, Some(value)) => (format!("{value:>2} "), Style::new().bold()),
            _ if is_lit => (" ? ".into(), Style::new()),
            _ if self.scene.is_crossed(cell) => (" x ".into(), Style::new().magenta()),
            _ => (" · ".into(), Style::new()),
        };
        if is_lit {
            ink = Style::new().black().on_yellow();
        } else if cell != self.cursor
            && self.remark.lines.iter().any(|line| line.contains(cell, grid.order()))
        {
            ink = ink.yellow();
        }
        match (cell == self.cursor, is_lit) {
            (true, true) => ink.apply_to(format!("[{text}]")),
            (true, false) => ink.reverse().apply_to(format!("[{text}]")),
            (false, true) => ink.apply_to(format!("({text})")),
            (false, false) => ink.apply_to(format!(" {text} ")),
        }
        .to_string()
    }

    /// A full line has its sum and a mark, as in a verdict. An open one has what it needs, with a sign.
    fn margin(&self, line: Line) -> Margin {
        let grid = self.scene.grid();
        let Gap { blanks, need, .. } = grid.gap(line);
        if blanks == 0 {
            let (mark, style) = if need == 0 {
                ("✓", Style::new().green())
            } else {
                ("✗", Style::new().red().bold())
            };
            return Margin { figure: (grid.target() - need).to_string(), mark, style };
        }
        let (mark, style) = match line {
            Line::Column(_) if self.remark.lines.contains(&line) => {
                ("▲", Style::new().yellow().bold())
            }
            _ if self.remark.lines.contains(&line) => ("◀", Style::new().yellow().bold()),
            _ if need <= 0 => ("", Style::new().red()),
            _ => ("", Style::new().dim()),
        };
        Margin {
            figure: if self.shows_needs { format!("{need:+}") } else { String::new() },
            mark,
            style,
        }
    }
}
