//! Draws the square on the board: its cells, the cursor, and the margins. A margin is the text
//! outside the frame that gives a line's sum, or what the line still needs.

use console::{Style, measure_text_width};

use super::panel;
use super::remark::Remark;
use super::state::BoardState;
use crate::round::{Aim, LineStatus, Round, RoundKind, lesson};
use crate::square::{Cell, Line, Number};
use crate::view::colour::{AMBER, BLUE, PURPLE};
use crate::view::frame::{Frame, GridLines, Margin};
use crate::view::layout::Text;
use crate::view::words;

/// The least room for a number in a cell.
const LEAST_WIDTH: usize = 2;
/// The width of the row numbers and the frame's left side.
const GUTTER_COLUMNS: usize = 5;
/// The width that a cell takes besides its number: two brackets, a sign such as `*`, and a grid
/// line.
const CELL_EXTRAS: usize = 4;

/// What a cell shows, before it is padded and the cursor or a highlight is added.
struct CellContents {
    text: String,
    /// `*` after the player's own number, `°` in a cell with notes, and otherwise a space.
    sign: char,
    style: Style,
}

impl CellContents {
    /// Makes contents with no sign.
    fn new(text: String, style: Style) -> Self {
        Self { text, sign: ' ', style }
    }
}

pub(super) struct Playfield<'a> {
    round: &'a Round,
    state: &'a BoardState,
    remark: &'a Remark,
    grid_lines: GridLines,
    /// The room for a number in each cell.
    width: usize,
}

impl<'a> Playfield<'a> {
    pub fn new(
        round: &'a Round,
        state: &'a BoardState,
        remark: &'a Remark,
        grid_lines: GridLines,
        columns: usize,
    ) -> Self {
        // A typed number that is wider than every answer widens the cells, to stay readable.
        let width =
            width_for_round(round).max(widest(round.grid().cells().iter().flatten().copied()));
        let is_pencilling = state.cursor.aim == Aim::Notes || !round.notes().is_empty();
        let width = if is_pencilling {
            width.max(width_for_notes(round.order(), grid_lines, columns))
        } else {
            width
        };
        Self { round, state, remark, grid_lines, width }
    }

    pub fn draw(&self) -> Text {
        Frame {
            order: self.round.order(),
            grid_lines: self.grid_lines,
            is_numbered: true,
            border: Style::new().dim(),
            cell: &|cell| self.cell(cell),
            margin: &|line| self.margin(line),
        }
        .draw()
    }

    /// Returns the notes of a cell as they are drawn in it, or `None` if they do not fit there.
    pub fn notes_inside(&self, cell: Cell) -> Option<String> {
        let notes = words::notes(&self.round.notes_in(cell)?);
        (measure_text_width(&notes) <= self.width).then_some(notes)
    }

    /// Whether the remark points at the cell, or the cell holds the latest number in a lesson that
    /// walks from cell to cell. A lesson for an order such as 4 does not walk: it draws a cross (an
    /// X) through each 4×4 block.
    fn is_highlighted(&self, cell: Cell) -> bool {
        let is_lessons_latest = matches!(self.round.kind(), RoundKind::Lesson)
            && !lesson::has_crosses(self.round.order())
            && lesson::last_cell(self.round.grid()) == Some(cell);
        is_lessons_latest || self.remark.cells.contains(&cell)
    }

    /// Draws a cell. The cursor's cell is in square brackets, and any other highlighted cell is in
    /// round brackets, so that both can be seen without colour.
    fn cell(&self, cell: Cell) -> String {
        let CellContents { text, sign, mut style } = self.contents(cell);
        let text = format!("{text:>0$}{sign}", self.width);
        let has_cursor = cell == self.state.cursor.cell && self.state.cursor.aim != Aim::Sum;
        let is_highlighted = self.is_highlighted(cell);
        if is_highlighted {
            style = Style::new().black().on_yellow();
        } else if has_cursor {
            style = style.reverse();
        } else if self.remark.lines.iter().any(|line| line.contains(cell, self.round.order())) {
            style = style.color256(AMBER);
        }
        let bracketed = if has_cursor {
            format!("[{text}]")
        } else if is_highlighted {
            format!("({text})")
        } else {
            format!(" {text} ")
        };
        style.apply_to(bracketed).to_string()
    }

    /// What the cell shows, the sign after it, and their style.
    fn contents(&self, cell: Cell) -> CellContents {
        let round = self.round;
        if cell == self.state.cursor.cell
            && let Some(digit) = self.state.waiting_digit(round)
        {
            return CellContents::new(format!("{digit}_"), Style::new().color256(BLUE));
        }
        if let Some(value) = round.grid().get(cell) {
            if round.is_marked_as_own(cell) {
                return CellContents {
                    text: value.to_string(),
                    sign: '*',
                    style: Style::new().color256(BLUE),
                };
            }
            return CellContents::new(value.to_string(), Style::new().bold());
        }
        if self.is_highlighted(cell) {
            return CellContents::new("?".into(), Style::new());
        }
        if round.notes_in(cell).is_some() {
            return CellContents {
                text: self.notes_inside(cell).unwrap_or("·".into()),
                sign: '°',
                style: Style::new().color256(PURPLE),
            };
        }
        if matches!(round.kind(), RoundKind::Lesson) && lesson::is_crossed(cell, round.order()) {
            return CellContents::new("x".into(), Style::new().color256(PURPLE));
        }
        CellContents::new(round.letter_in(cell).unwrap_or('·').into(), Style::new())
    }

    /// Returns a line's margin: `15 ✓` or `14 ✗` for a full line, `+7` for a line that needs 7, or
    /// `7…` for a line that has 7 so far. A line that the remark points at gets an arrow, unless it
    /// has a tick or a cross.
    fn margin(&self, line: Line) -> Margin {
        let (figure, mark, style) = match line_status(self.round, self.state, line) {
            LineStatus::Full { is_right, sum, .. } => {
                let (mark, style) = if is_right {
                    ("✓", Style::new().green())
                } else {
                    ("✗", Style::new().red().bold())
                };
                (sum.map(|sum| sum.to_string()).unwrap_or_default(), mark, style)
            }
            LineStatus::Needs { need, is_hopeless } => {
                let sign = if need < Number::ZERO { "" } else { "+" };
                (
                    format!("{sign}{need}"),
                    "",
                    if is_hopeless { Style::new().red() } else { Style::new().dim() },
                )
            }
            LineStatus::SumSoFar(so_far) => (format!("{so_far}…"), "", Style::new().dim()),
            LineStatus::Hidden => (String::new(), "", Style::new()),
        };
        if !mark.is_empty() || !self.remark.lines.contains(&line) {
            return Margin { figure, mark, style };
        }
        let mark = if matches!(line, Line::Column(_)) { "▲" } else { "◀" };
        Margin { figure, mark, style: Style::new().color256(AMBER).bold() }
    }
}

/// Returns what the board shows beside a line. A line that holds no number shows nothing.
pub(super) fn line_status(round: &Round, state: &BoardState, line: Line) -> LineStatus {
    if round.grid().values_in(line).next().is_none() {
        return LineStatus::Hidden;
    }
    round.line_status(line, state.needs)
}

/// Returns the width of the round's frame when it has grid lines, without the margins.
pub(super) fn width_with_grid_lines(round: &Round) -> usize {
    GUTTER_COLUMNS + round.order() * (width_for_round(round) + CELL_EXTRAS)
}

/// Returns the room for a number in each cell, which no move changes. In a puzzle every cell is
/// as wide as the widest number of the solution, so no cell gives its own answer away.
fn width_for_round(round: &Round) -> usize {
    let Some(puzzle) = round.puzzle() else { return LEAST_WIDTH };
    let answers = Cell::all(round.order()).map(|cell| puzzle.solution.get(cell));
    let clues = puzzle.clues.cells().iter().flatten().copied();
    // The sum stands under a column, where it has one more character of room than a number.
    let for_sum = widest([puzzle.sum]).saturating_sub(1);
    widest(answers.chain(clues)).max(for_sum).max(LEAST_WIDTH)
}

/// Returns the room in each cell once the player pencils: as much as the window can spare.
fn width_for_notes(order: usize, grid_lines: GridLines, columns: usize) -> usize {
    /// This is room for `10 11 12`, or for `1 2 3 4`.
    const MOST_WIDTH: usize = 8;
    let for_cells =
        columns.saturating_sub(GUTTER_COLUMNS + panel::MARGIN_COLUMNS + panel::least_width(order));
    let extras = CELL_EXTRAS - usize::from(grid_lines == GridLines::Hidden);
    (for_cells / order).saturating_sub(extras).min(MOST_WIDTH)
}

fn widest(numbers: impl IntoIterator<Item = Number>) -> usize {
    numbers.into_iter().map(|number| measure_text_width(&number.to_string())).max().unwrap_or(0)
}
