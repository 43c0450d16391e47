//! What each key does on a board: presses in, replies out. It neither draws nor reads.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use super::keys::{Direction, KeyPress};
use crate::game::advice::Advice;
use crate::game::{
    Aim, Change, Cursor, Event, MAX_LINE, Move, MoveWord, Needs, Reply, Round, RoundKind, Stop,
    TypedLine, lesson,
};
use crate::puzzle::Step;
use crate::square::Cell;
use crate::task::Task;
use crate::view::board::state::{BoardState, KeyNotice};

pub(super) struct Controls {
    pub state: BoardState,
    /// Presses that are still to act: an arrow after the number that it ended, or the rest of a paste.
    pub queued: VecDeque<KeyPress>,
    /// The typed answer that the game is dealing with.
    pub last_answer: Option<String>,
}

impl Controls {
    pub fn new(round: &Round) -> Self {
        let state = BoardState {
            cursor: Cursor::on(round.grid().blanks().next().unwrap_or_default()),
            needs: round.needs_at_start(),
            ..BoardState::default()
        };
        Self { state, queued: VecDeque::new(), last_answer: None }
    }

    /// What the key asks of the game, if anything.
    pub fn press(&mut self, press: KeyPress, round: &Round) -> Result<Option<Reply>, Stop> {
        self.last_answer = None;
        let notice = self.state.notice.take();
        let reply = if let Some(digit) = self.state.waiting_digit(round) {
            self.press_after_digit(digit, press)
        } else if self.state.line.is_empty() {
            self.press_on_empty_line(press, notice, round)?
        } else {
            self.press_on_line(press, round)
        };
        if self.state.line.len() > MAX_LINE {
            return Err(Stop::LineTooLong);
        }
        Ok(reply)
    }

    fn press_on_empty_line(
        &mut self,
        press: KeyPress,
        notice: Option<KeyNotice>,
        round: &Round,
    ) -> Result<Option<Reply>, Stop> {
        let mut reply = None;
        match press {
            KeyPress::Tab | KeyPress::Character(' ') => {
                self.go_to_blank_after(self.state.cursor.cell, round)
            }
            KeyPress::Backspace | KeyPress::Delete => reply = Some(self.clear_cell(round)),
            KeyPress::Character('?') => reply = Some(Reply::Move(Move::Hint)),
            KeyPress::Character('<') => reply = Some(Reply::Move(Move::Undo)),
            KeyPress::Character('>') => reply = Some(Reply::Move(Move::Redo)),
            KeyPress::Character('!') => reply = self.reveal(notice, round),
            KeyPress::Character('.') if is_puzzle(round) => self.toggle_notes(),
            KeyPress::Character(digit @ '0'..='9') if is_puzzle(round) => {
                reply = self.press_first_digit(digit, round)
            }
            KeyPress::Enter => reply = self.guess_in_lesson(round),
            KeyPress::Escape => self.state.notice = Some(KeyNotice::HowToLeave),
            KeyPress::Control('d') => return Err(Stop::Quit),
            _ => reply = self.press_on_line(press, round),
        }
        Ok(reply)
    }

    fn press_on_line(&mut self, press: KeyPress, round: &Round) -> Option<Reply> {
        match press {
            KeyPress::Enter => return self.submit_line(round),
            KeyPress::Arrow(direction) => return self.arrow(direction, round),
            KeyPress::Paste(text) => return self.paste(&text),
            KeyPress::Character(c) => self.state.line.push(c),
            // A pasted row of a spreadsheet has tabs.
            KeyPress::Tab => self.state.line.push(' '),
            KeyPress::Backspace => _ = self.state.line.pop(),
            KeyPress::Escape | KeyPress::Control('u') => self.state.line.clear(),
            KeyPress::Control('w') => self.erase_word(),
            KeyPress::Delete | KeyPress::Control(_) => {}
        }
        None
    }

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
            // Any other key finishes the number first.
            other => {
                self.queued.push_front(other);
                first
            }
        };
        Some(self.place(value))
    }

    /// A digit waits only if some number of this square has it in front.
    fn press_first_digit(&mut self, digit: char, round: &Round) -> Option<Reply> {
        let value = digit.to_digit(10)?;
        let largest_number = round.grid().cells().len();
        // A leading zero, as in `07`, is allowed wherever numbers can have two digits.
        let could_start_two_digits = 10 * value.max(1) as usize <= largest_number;
        if could_start_two_digits {
            self.state.line.push(digit);
            return None;
        }
        Some(self.place(value))
    }

    fn place(&self, value: u32) -> Reply {
        let (cell, value) = (self.state.cursor.cell, (value as usize).into());
        Reply::Move(if self.state.cursor.aim == Aim::Notes {
            Move::Note(cell, vec![value])
        } else {
            Move::Put(cell, value)
        })
    }

    fn clear_cell(&self, round: &Round) -> Reply {
        let cell = self.state.cursor.cell;
        if self.state.cursor.aim == Aim::Notes && round.grid().get(cell).is_none() {
            return Reply::Move(Move::Note(cell, Vec::new()));
        }
        Reply::Move(Move::Clear(cell))
    }

    /// In a lesson, the player says that the next number goes in the marked cell.
    fn guess_in_lesson(&self, round: &Round) -> Option<Reply> {
        if !matches!(round.kind(), RoundKind::Lesson) {
            return None;
        }
        Some(Reply::Move(Move::Put(
            self.state.cursor.cell,
            lesson::next_value(round.grid()).into(),
        )))
    }

    fn reveal(&mut self, notice: Option<KeyNotice>, round: &Round) -> Option<Reply> {
        let would_lose = round.task().is_some();
        if would_lose && notice != Some(KeyNotice::ConfirmReveal) {
            self.state.notice = Some(KeyNotice::ConfirmReveal);
            return None;
        }
        Some(self.typed_line(MoveWord::Reveal.name().into()).into())
    }

    fn submit_line(&mut self, round: &Round) -> Option<Reply> {
        let line = std::mem::take(&mut self.state.line);
        let has_shortcuts = !matches!(round.kind(), RoundKind::Entry(_));
        let is_task = matches!(round.kind(), RoundKind::Task(_));
        match line.trim() {
            "u" | "U" if has_shortcuts => return Some(Reply::Move(Move::Undo)),
            "r" | "R" if has_shortcuts => return Some(Reply::Move(Move::Redo)),
            "q" | "Q" if has_shortcuts => return Some(Reply::Menu),
            "m" | "M" if is_task => {
                self.toggle_needs();
                return None;
            }
            "n" | "N" if is_puzzle(round) => {
                self.toggle_notes();
                return None;
            }
            _ => {}
        }
        self.last_answer = Some(line.clone());
        Some(self.typed_line(line).into())
    }

    fn typed_line(&self, answer: String) -> TypedLine {
        TypedLine { answer, cursor: Some(self.state.cursor), is_pasted: false }
    }

    /// A number on the line goes in first. A word that has been started stays.
    fn arrow(&mut self, direction: Direction, round: &Round) -> Option<Reply> {
        let line = self.state.line.trim_start();
        if !line.is_empty() && !line.starts_with(char::is_alphabetic) {
            self.queued.push_front(KeyPress::Arrow(direction));
            return self.submit_line(round);
        }
        // The mark wraps around the edges, as the lesson's numbers do.
        let (order, Cell { row, column }) = (round.order(), self.state.cursor.cell);
        self.move_to(match direction {
            Direction::Up => Cell::new((row + order - 1) % order, column),
            Direction::Down => Cell::new((row + 1) % order, column),
            Direction::Left => Cell::new(row, (column + order - 1) % order),
            Direction::Right => Cell::new(row, (column + 1) % order),
        });
        None
    }

    /// Each line of a paste that ends in a line break is an answer.
    fn paste(&mut self, text: &str) -> Option<Reply> {
        // A paste that is too long stays whole, to be refused.
        let first_line = if text.len() <= MAX_LINE { text.split_once('\n') } else { None };
        let Some((first, rest)) = first_line else {
            self.state.line.push_str(text);
            return None;
        };
        if !rest.is_empty() {
            self.queued.push_front(KeyPress::Paste(rest.into()));
        }
        let line = std::mem::take(&mut self.state.line) + first;
        self.last_answer = Some(line.clone());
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

    fn toggle_needs(&mut self) {
        self.state.needs = match self.state.needs {
            Needs::Hidden => Needs::Shown,
            Needs::Shown => Needs::Hidden,
        };
    }

    fn go_to_blank_after(&mut self, cell: Cell, round: &Round) {
        self.move_to(round.grid().blanks_after(cell).next().unwrap_or(cell));
    }

    /// A player who moves the mark has left a question about the sum aside.
    fn move_to(&mut self, cell: Cell) {
        self.state.cursor.cell = cell;
        if self.state.cursor.aim == Aim::Sum {
            self.state.cursor.aim = Aim::Cell;
        }
    }

    /// Moves the mark to where the player will want it after a move.
    pub fn move_cursor_after(&mut self, event: &Event, round: &Round) {
        let is_arrow_next = matches!(self.queued.front(), Some(KeyPress::Arrow(_)));
        // Where the values go in reading order, a word leaves the mark on the first blank.
        let goes_in_order = self.last_answer.is_some() && round.task().is_none();
        self.update_sum_aim(event, round);
        match *event {
            Event::FirstHint(Step { cell: Some(cell), .. })
            | Event::SecondHint(Step { cell: Some(cell), .. })
            | Event::WrongEntry { cell, .. } => {
                self.state.cursor.cell = cell;
                self.state.cursor.aim = Aim::Cell;
            }
            Event::Filled(last) if is_arrow_next => self.state.cursor.cell = last,
            Event::Filled(last) => self.go_to_blank_after(last, round),
            Event::PlacedInLesson { place, .. } => self.state.cursor.cell = place.cell,
            // In a puzzle, typing a number does not move the mark, so nor does taking it back.
            Event::Undone(_) | Event::Redone(_) if is_puzzle(round) => {}
            Event::Advised(Advice::Possible { cell, .. })
            | Event::Undone(Change::Edit { cell, before: None, .. }) => {
                self.state.cursor.cell = cell
            }
            Event::Shown => self.state.needs = Needs::Shown,
            Event::Changed
            | Event::MistakeUndone(_)
            | Event::Undone(_)
            | Event::Redone(_)
            | Event::Restarted { .. }
                if goes_in_order =>
            {
                self.state.cursor.cell =
                    round.grid().blanks().next().unwrap_or(self.state.cursor.cell);
            }
            Event::Redone(Change::Edit { cell, after: Some(_), .. })
                if cell == self.state.cursor.cell =>
            {
                self.go_to_blank_after(cell, round);
            }
            _ => {}
        }
    }

    /// Aims typed numbers at the sum when a hint asks for it, and back at the cursor's cell once
    /// no hint is asking.
    fn update_sum_aim(&mut self, event: &Event, round: &Round) {
        let is_sum_asked = round.hint_target().is_some_and(|target| target.aim == Aim::Sum);
        if is_sum_asked && matches!(event, Event::FirstHint(_)) {
            self.state.cursor.aim = Aim::Sum;
        } else if !is_sum_asked && self.state.cursor.aim == Aim::Sum {
            self.state.cursor.aim = Aim::Cell;
        }
    }
}

/// Whether the round is a puzzle of 1 to n², as opposed to practice, an entry or a lesson.
fn is_puzzle(round: &Round) -> bool {
    matches!(round.kind(), RoundKind::Task(Task::Puzzle(_)))
}
