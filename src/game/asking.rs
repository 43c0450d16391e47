//! Asks the player for answers and moves, and asks again after a refusal. Every prompt goes through
//! this file, so that `help`, `menu` and `quit` work at all of them.

use super::{
    Game, MAX_LINE, Message, Reply, SearchResult, Stop, TypedLine, presets, typed, typed_move,
};
use crate::read::{self, RowProgress};
use crate::round::{Event, Expected, Move, MoveWord, Prompt, Refusal, Round};

/// Why a dialogue ends early. It is returned as an error, so that `?` carries it up to the menu
/// loop.
pub(super) enum Leave {
    /// The player goes back to the menu.
    Menu,
    /// The whole game ends.
    Game(Stop),
}

impl From<Stop> for Leave {
    fn from(stop: Stop) -> Self {
        Self::Game(stop)
    }
}

impl Game<'_> {
    /// Shows a message, after any warnings that the store has collected.
    pub(super) fn tell(&mut self, message: Message) -> Result<(), Stop> {
        for warning in self.store.take_warnings() {
            self.ui.tell(Message::Warning(&warning))?;
        }
        self.ui.tell(message)
    }

    /// Handles the answers that mean the same at every prompt: an empty line, `help`, `menu`,
    /// `quit` and `exit`. Returns any other answer tidied, or `None` if the prompt should be
    /// repeated.
    pub(super) fn handle_common_word(
        &mut self,
        answer: &str,
        prompt: Prompt,
    ) -> Result<Option<String>, Leave> {
        // In a row that is pasted from a spreadsheet, a tab at either end may be an empty cell.
        let has_empty_cells = matches!(prompt, Prompt::NumberKind | Prompt::NextRow)
            && answer.matches('\t').count() > 1;
        let answer = if has_empty_cells { typed::tidy_row(answer) } else { typed::tidy(answer) };
        match answer.to_ascii_lowercase().as_str() {
            "" => {}
            "help" => self.help(prompt)?,
            "menu" => return Err(Leave::Menu),
            "quit" | "exit" => return Err(Stop::Quit.into()),
            _ => return Ok(Some(answer)),
        }
        Ok(None)
    }

    /// Shows the help for a prompt. The famous squares or the saved unfinished puzzles are listed
    /// first where they are the choices, because they may have scrolled out of view.
    fn help(&mut self, prompt: Prompt) -> Result<(), Stop> {
        if prompt == Prompt::Preset {
            self.tell(Message::Presets(&presets::all()))?;
        }
        if prompt == Prompt::Menu {
            let kept = self.store.kept();
            self.tell(Message::KeptList(&kept))?;
        }
        self.tell(Message::Help(prompt))
    }

    /// Asks until the player types something other than an empty line or `help`.
    pub(super) fn ask_line(&mut self, prompt: Prompt) -> Result<String, Leave> {
        loop {
            let answer = self.ui.ask(prompt)?;
            if let Some(answer) = self.handle_common_word(&answer, prompt)? {
                return Ok(answer);
            }
        }
    }

    /// Asks for an answer that may take several lines. It asks for more while a bracket is
    /// unclosed, or while a homework square lacks rows.
    pub(super) fn ask_lines(&mut self, prompt: Prompt) -> Result<String, Leave> {
        let mut text = self.ask_line(prompt)?;
        let mut unclosed = typed::open_brackets(&text);
        loop {
            let rows = if prompt == Prompt::NumberKind && unclosed <= 0 {
                read::progress(&text)
            } else {
                RowProgress::Enough
            };
            if unclosed <= 0 && rows == RowProgress::Enough {
                return Ok(text);
            }
            let more =
                self.ask_line(if unclosed > 0 { Prompt::RestOfList } else { Prompt::NextRow })?;
            unclosed += typed::open_brackets(&more);
            text.extend(["\n", &more]);
            if text.len() > MAX_LINE {
                return Err(Stop::LineTooLong.into());
            }
        }
    }

    /// Returns the value of `result`, or shows its refusal to the player and returns `None`.
    pub(super) fn ok_or_report<T>(
        &mut self,
        result: Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        match result {
            Ok(taken) => Ok(Some(taken)),
            Err(refusal) => self.tell(Message::Refused(&refusal)).map(|()| None),
        }
    }

    /// Works like `Self::ok_or_report` for a prompt outside a round. If the invalid answer is a
    /// move word such as `undo`, the refusal adds that the word works only while filling a square.
    pub(super) fn answer_or_report<T>(
        &mut self,
        answer: &str,
        result: Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        let word = MoveWord::split_from(&answer.to_ascii_lowercase()).map(|(word, _)| word);
        let result = match (result, word) {
            (Err(Refusal::Invalid(expected)), Some(word)) => {
                Err(Refusal::Invalid(Expected::NoMove(word, expected.into())))
            }
            (result, _) => result,
        };
        self.ok_or_report(result)
    }

    /// Asks until `take` accepts an answer, and shows each refusal on the way.
    pub(super) fn ask<T>(
        &mut self,
        prompt: Prompt,
        mut take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T, Leave> {
        loop {
            let answer = self.ask_line(prompt)?;
            if let Some(taken) = self.answer_or_report(&answer, take(&answer))? {
                return Ok(taken);
            }
        }
    }

    /// Waits for the player's next move, which is either a key on the board or a typed line.
    pub(super) fn next_move(&mut self, round: &Round) -> Result<Move, Leave> {
        loop {
            let TypedLine { answer, cursor, is_pasted } = match self.ui.ask_move(round)? {
                Reply::Move(played) => return Ok(played),
                Reply::Menu => return Err(Leave::Menu),
                Reply::Typed(typed) => typed,
            };
            let tidied = typed::tidy(&answer);
            if !is_pasted && tidied.is_empty() && round.can_nudge() {
                return Ok(Move::Nudge);
            }
            if !is_pasted && tidied.eq_ignore_ascii_case("pause") && round.puzzle().is_some() {
                return Err(Leave::Menu);
            }
            // A pasted line is read only as numbers, so that pasted text cannot run a command.
            let parsed = if is_pasted && !tidied.is_empty() {
                typed_move::parse_numbers(&tidied, round, cursor)
            } else if let Some(answer) = self.handle_common_word(&answer, round.prompt())? {
                typed_move::parse(&answer, round, cursor)
            } else {
                continue;
            };
            if let Some(played) = self.ok_or_report(parsed)? {
                return Ok(played);
            }
        }
    }

    /// Applies a move and returns what it did, or shows why it is refused and returns `None`. A
    /// move that needs a search is handed to the front end, which stays responsive meanwhile.
    pub(super) fn make_move(
        &mut self,
        round: &mut Round,
        played: Move,
    ) -> Result<Option<Event>, Stop> {
        if !round.needs_search(&played) {
            return self.ok_or_report(round.apply(played));
        }
        let mut taken = round.split_off_for_search();
        let search = move || {
            let result = taken.apply(played);
            SearchResult { round: taken, result }
        };
        let searched = self.ui.wait_for(round, Box::new(search))?;
        *round = searched.round;
        self.ok_or_report(searched.result)
    }
}
