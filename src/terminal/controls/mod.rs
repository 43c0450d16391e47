//! Decides what each key does on a board. It turns key presses into replies for the game, and does
//! no input or output itself.
//!
//! The cursor is the cell in focus. The line is the prompt at the bottom of the board, where typed
//! text collects until Enter. Notes are the candidate numbers that a player pencils into a cell.
//! The cursor's [`Aim`] says whether a number goes in the cell, in its notes, or to a hint that has
//! asked for the sum. A nudge is the further help that Enter gives after a hint.

mod follow;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use super::keys::{Direction, KeyPress};
use crate::game::{MAX_LINE, Reply, Stop, TypedLine};
use crate::round::{Aim, Cursor, Move, NeedsDisplay, Round, RoundKind, lesson};
use crate::square::Cell;
use crate::view::board::state::{BoardState, KeyNotice, notes_key, places_without_enter};

pub(super) struct Controls {
    pub state: BoardState,
    /// The presses that have yet to be handled, such as an arrow that first had to submit a number,
    /// or the rest of a paste. The board takes them from here before it reads the keyboard.
    pub queued: VecDeque<KeyPress>,
    /// The line that the last press submitted, or `None` if it submitted none.
    pub last_submitted: Option<String>,
    /// Whether the last press was a digit that completed a number in a puzzle.
    has_just_placed: bool,
    /// Whether the last press was a paste, whose next line must go into the next blank.
    is_pasting: bool,
}

impl Controls {
    pub fn new(round: &Round) -> Self {
        let state = BoardState {
            cursor: Cursor::on(
                round.grid().blanks().next().or(round.suspect_cell()).unwrap_or_default(),
            ),
            needs: round.needs_at_start(),
            ..BoardState::default()
        };
        Self {
            state,
            queued: VecDeque::new(),
            last_submitted: None,
            has_just_placed: false,
            is_pasting: false,
        }
    }

    /// Handles one press. Returns a reply if the game has to act, and `None` if the press changed
    /// at most the cursor, the line or the display.
    pub fn press(&mut self, press: KeyPress, round: &Round) -> Result<Option<Reply>, Stop> {
        self.last_submitted = None;
        self.is_pasting = matches!(press, KeyPress::Paste(_));
        let notice = self.state.notice.take();
        // A space after a complete number only separates it from the next. The cursor has moved on
        // already, and would otherwise skip a blank.
        let had_just_placed = std::mem::take(&mut self.has_just_placed);
        if had_just_placed && press == KeyPress::Character(' ') {
            return Ok(None);
        }
        let is_digit = matches!(press, KeyPress::Character('0'..='9'));
        let reply = if let Some(digit) = self.state.waiting_digit(round) {
            self.press_after_digit(digit, press)
        } else if self.state.line.is_empty() {
            self.press_on_empty_line(press, notice, round)?
        } else {
            self.press_on_line(press, round)
        };
        self.has_just_placed = is_digit && reply.is_some() && !follow::cursor_stays(round);
        if self.state.line.len() > MAX_LINE {
            return Err(Stop::LineTooLong);
        }
        Ok(reply)
    }

    /// Handles a press while nothing is typed, when keys such as `?` and `<` are commands. `notice`
    /// is the notice that the previous press left on the board.
    fn press_on_empty_line(
        &mut self,
        press: KeyPress,
        notice: Option<KeyNotice>,
        round: &Round,
    ) -> Result<Option<Reply>, Stop> {
        let mut reply = None;
        match press {
            KeyPress::Character(' ') if self.state.cursor.aim == Aim::Notes => {}
            KeyPress::Tab | KeyPress::Character(' ') => {
                self.move_to(follow::next_blank(self.state.cursor.cell, round))
            }
            // While a hint asks for the sum, no cell is marked.
            KeyPress::Backspace | KeyPress::Delete if self.state.cursor.aim == Aim::Sum => {}
            KeyPress::Backspace => reply = Some(self.backspace(round)),
            KeyPress::Delete => reply = Some(self.clear_cell(round)),
            KeyPress::Character('?') => reply = Some(Reply::Move(Move::Hint)),
            KeyPress::Character('<') => reply = Some(Reply::Move(Move::Undo)),
            KeyPress::Character('>') => reply = Some(Reply::Move(Move::Redo)),
            KeyPress::Character('!') => reply = self.reveal(notice, round),
            KeyPress::Character(key) if notes_key(round) == Some(key) => self.toggle_notes(),
            KeyPress::Character(digit @ '0'..='9') if places_without_enter(round) => {
                reply = self.press_first_digit(digit, round)
            }
            KeyPress::Enter if round.can_nudge() => reply = Some(Reply::Move(Move::Nudge)),
            KeyPress::Enter => reply = self.guess_in_lesson(round),
            KeyPress::Escape => self.state.notice = Some(KeyNotice::HowToLeave),
            KeyPress::Control('d') => return Err(Stop::Quit),
            _ => reply = self.press_on_line(press, round),
        }
        Ok(reply)
    }

    /// Handles a press that edits or submits the line.
    fn press_on_line(&mut self, press: KeyPress, round: &Round) -> Option<Reply> {
        match press {
            KeyPress::Enter => return self.submit_line(round),
            KeyPress::Arrow(direction) => return self.arrow(direction, round),
            KeyPress::Paste(text) => return self.paste(&text),
            KeyPress::Character(c) => self.state.line.push(c),
            // A tab separates numbers, as in a row pasted from a spreadsheet.
            KeyPress::Tab => self.state.line.push(' '),
            KeyPress::Backspace => _ = self.state.line.pop(),
            KeyPress::Escape | KeyPress::Control('u') => self.state.line.clear(),
            KeyPress::Control('w') => self.erase_word(),
            KeyPress::Delete | KeyPress::Control(_) | KeyPress::Jump(_) => {}
        }
        None
    }

    /// Handles the press that follows the first digit of a number in a puzzle. For example, after
    /// `1`, the key `6` places 16, Enter places 1, and Backspace cancels.
    fn press_after_digit(&mut self, first: u32, press: KeyPress) -> Option<Reply> {
        self.state.line.clear();
        let value = match press {
            KeyPress::Character(second @ '0'..='9') => 10 * first + second.to_digit(10)?,
            KeyPress::Backspace
            | KeyPress::Delete
            | KeyPress::Escape
            | KeyPress::Control('u' | 'w') => {
                return None;
            }
            KeyPress::Enter => first,
            // Any other key places the one-digit number, and is then handled as usual.
            other => {
                self.queued.push_front(other);
                first
            }
        };
        Some(self.place(value))
    }

    /// Places a digit at once in a 3×3 puzzle. In a larger one every first digit waits, so that
    /// `25` in a 4×4 is refused as a whole and is not taken for 2 and 5.
    fn press_first_digit(&mut self, digit: char, round: &Round) -> Option<Reply> {
        let value = digit.to_digit(10)?;
        if round.order() > 3 {
            self.state.line.push(digit);
            return None;
        }
        Some(self.place(value))
    }

    /// The move that puts `value` in the cursor's cell, or in its notes while notes are switched
    /// on.
    fn place(&self, value: u32) -> Reply {
        let (cell, value) = (self.state.cursor.cell, (value as usize).into());
        Reply::Move(if self.state.cursor.aim == Aim::Notes {
            Move::Note(cell, vec![value])
        } else {
            Move::Fill { from: Some(cell), values: vec![value] }
        })
    }

    /// The move that clears the cursor's cell. From an empty cell, the cursor first goes back to
    /// the number placed last, except in a lesson or while notes are on.
    fn backspace(&mut self, round: &Round) -> Reply {
        let Cursor { cell, aim } = self.state.cursor;
        let goes_back = aim == Aim::Cell
            && round.grid().get(cell).is_none()
            && !matches!(round.kind(), RoundKind::Lesson);
        if goes_back && let Some(last) = round.last_placed() {
            self.move_to(last);
        }
        self.clear_cell(round)
    }

    /// The move that clears the cursor's cell, or its notes if notes are on and the cell is blank.
    fn clear_cell(&self, round: &Round) -> Reply {
        let cell = self.state.cursor.cell;
        if self.state.cursor.aim == Aim::Notes && round.grid().get(cell).is_none() {
            return Reply::Move(Move::Note(cell, Vec::new()));
        }
        Reply::Move(Move::Clear(cell))
    }

    /// In a lesson, returns the move that tries the next number in the cursor's cell.
    fn guess_in_lesson(&self, round: &Round) -> Option<Reply> {
        if !matches!(round.kind(), RoundKind::Lesson) {
            return None;
        }
        Some(Reply::Move(Move::Put(
            self.state.cursor.cell,
            lesson::next_value(round.grid()).into(),
        )))
    }

    /// Asks for the solution. That loses a puzzle, so there the key must be pressed
    /// twice in a row.
    fn reveal(&mut self, notice: Option<KeyNotice>, round: &Round) -> Option<Reply> {
        let would_lose = round.puzzle().is_some();
        if would_lose && notice != Some(KeyNotice::ConfirmReveal) {
            self.state.notice = Some(KeyNotice::ConfirmReveal);
            return None;
        }
        // The game reads the word, so that it can say where there is nothing to reveal.
        Some(self.typed_line("reveal".into()).into())
    }

    /// Empties the line and sends it to the game, unless it is a one-letter shortcut that this kind
    /// of round has.
    fn submit_line(&mut self, round: &Round) -> Option<Reply> {
        let line = std::mem::take(&mut self.state.line);
        let has_shortcuts = !matches!(round.kind(), RoundKind::Entry(_));
        let is_puzzle = matches!(round.kind(), RoundKind::Puzzle(_));
        match line.trim() {
            "u" | "U" if has_shortcuts => return Some(Reply::Move(Move::Undo)),
            "r" | "R" if has_shortcuts => return Some(Reply::Move(Move::Redo)),
            "q" | "Q" if has_shortcuts => return Some(Reply::Menu),
            "m" | "M" if is_puzzle => {
                self.toggle_needs();
                return None;
            }
            "n" | "N" if is_puzzle => {
                self.toggle_notes();
                return None;
            }
            _ => {}
        }
        self.last_submitted = Some(line.clone());
        Some(self.typed_line(line).into())
    }

    fn typed_line(&self, answer: String) -> TypedLine {
        TypedLine { answer, cursor: Some(self.state.cursor), is_pasted: false }
    }

    /// Moves the cursor. The line is submitted first, unless it starts with a half-typed word.
    fn arrow(&mut self, direction: Direction, round: &Round) -> Option<Reply> {
        let line = self.state.line.trim_start();
        if !line.is_empty() && !line.starts_with(char::is_alphabetic) {
            self.queued.push_front(KeyPress::Arrow(direction));
            return self.submit_line(round);
        }
        // The cursor wraps around the edges of the square.
        let (order, Cell { row, column }) = (round.order(), self.state.cursor.cell);
        self.move_to(match direction {
            Direction::Up => Cell::new((row + order - 1) % order, column),
            Direction::Down => Cell::new((row + 1) % order, column),
            Direction::Left => Cell::new(row, (column + order - 1) % order),
            Direction::Right => Cell::new(row, (column + 1) % order),
        });
        None
    }

    /// Submits the first complete line of a paste, and queues the rest. Text without a line break
    /// is only added to the line.
    fn paste(&mut self, text: &str) -> Option<Reply> {
        // A paste that is too long is not split, so that `press` refuses it.
        let first_line = if text.len() <= MAX_LINE { text.split_once('\n') } else { None };
        let Some((first, rest)) = first_line else {
            self.state.line.push_str(text);
            return None;
        };
        if !rest.is_empty() {
            self.queued.push_front(KeyPress::Paste(rest.into()));
        }
        let line = std::mem::take(&mut self.state.line) + first;
        self.last_submitted = Some(line.clone());
        Some(TypedLine { is_pasted: true, ..self.typed_line(line) }.into())
    }

    fn erase_word(&mut self) {
        let line = &mut self.state.line;
        line.truncate(line.trim_end().rfind(' ').map_or(0, |space| space + 1));
    }

    fn toggle_notes(&mut self) {
        self.state.cursor.aim =
            if self.state.cursor.aim == Aim::Notes { Aim::Cell } else { Aim::Notes };
    }

    /// Shows or hides, in the margins, what each unfinished line of the square still needs.
    fn toggle_needs(&mut self) {
        self.state.needs = match self.state.needs {
            NeedsDisplay::Hidden => NeedsDisplay::Shown,
            NeedsDisplay::Shown => NeedsDisplay::Hidden,
        };
    }

    /// Moves the cursor. If a hint had asked for the sum, typed numbers now go in the cell instead.
    fn move_to(&mut self, cell: Cell) {
        self.state.cursor.cell = cell;
        if self.state.cursor.aim == Aim::Sum {
            self.state.cursor.aim = Aim::Cell;
        }
    }
}
