//! Asking until an answer is taken. Every prompt goes through here, so all behave alike.

use super::homework::{self, RowProgress};
use super::{
    Event, Expected, Game, MAX_LINE, Message, Move, MoveWord, Prompt, Refusal, Reply, Round,
    SearchResult, Stop, TypedLine, presets, typed, typed_move,
};

/// A way out of whatever is being played.
pub(super) enum Leave {
    Menu,
    Game(Stop),
}

impl From<Stop> for Leave {
    fn from(stop: Stop) -> Self {
        Self::Game(stop)
    }
}

impl Game<'_> {
    /// Tells the message, after any warning that the store has.
    pub(super) fn tell(&mut self, message: Message) -> Result<(), Stop> {
        for warning in self.store.take_warnings() {
            self.ui.tell(Message::Warning(&warning))?;
        }
        self.ui.tell(message)
    }

    /// Deals with the answers that any prompt takes, and hands back the others, tidied.
    pub(super) fn handle_common_word(
        &mut self,
        answer: &str,
        prompt: Prompt,
    ) -> Result<Option<String>, Leave> {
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

    /// With the choices that may no longer be in view.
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

    pub(super) fn ask_line(&mut self, prompt: Prompt) -> Result<String, Leave> {
        loop {
            let answer = self.ui.ask(prompt)?;
            if let Some(answer) = self.handle_common_word(&answer, prompt)? {
                return Ok(answer);
            }
        }
    }

    /// An answer that goes on over more lines: while its brackets are open, or homework lacks rows.
    pub(super) fn ask_lines(&mut self, prompt: Prompt) -> Result<String, Leave> {
        let mut text = self.ask_line(prompt)?;
        let mut unclosed = typed::open_brackets(&text);
        loop {
            let rows = if prompt == Prompt::NumberKind && unclosed <= 0 {
                homework::row_progress(&text)
            } else {
                RowProgress::Enough
            };
            if unclosed <= 0 && rows == RowProgress::Enough {
                return Ok(text);
            }
            if rows == RowProgress::TooFewIfNotMixed {
                self.tell(Message::MixedNumberTip)?;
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

    /// Tells of a refusal, and hands back anything else.
    pub(super) fn ok_or_report<T>(
        &mut self,
        result: Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        match result {
            Ok(taken) => Ok(Some(taken)),
            Err(refusal) => self.tell(Message::Refused(&refusal)).map(|()| None),
        }
    }

    /// The same for the answer to a prompt outside a round, where a word for a move has no use.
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

    /// Asks until `take` takes an answer.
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

    /// The next move, whether it is typed or keyed.
    pub(super) fn next_move(&mut self, round: &Round) -> Result<Move, Leave> {
        loop {
            let TypedLine { answer, cursor, is_pasted } = match self.ui.ask_move(round)? {
                Reply::Move(played) => return Ok(played),
                Reply::Menu => return Err(Leave::Menu),
                Reply::Typed(typed) => typed,
            };
            let tidied = typed::tidy(&answer);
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

    /// Makes the move, or tells why the round refuses it.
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
