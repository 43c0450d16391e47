//! Asks the player for answers, and asks again after a refusal. Every prompt goes through
//! this file, so that `help`, `menu` and `quit` work at all of them.

use std::ops::RangeInclusive;

use console::style;

use super::{AnswerKind, Game, MAX_LINE, Message, Stop, move_words, typed};
use crate::read;
use crate::round::Refusal;
use crate::view::Text;
use crate::view::layout::indented;

pub(super) const HOW_TO_LEAVE: &str = "Type menu to go back to the menu, or quit to end the game.";

/// A question that is answered with a line.
#[derive(Clone, Copy)]
pub(super) struct Prompt<'a> {
    /// The question, without the closing `: `.
    pub words: &'a str,
    /// What `help` says about it.
    pub help: &'a str,
    pub kind: AnswerKind,
    /// Whether an empty line is an answer. Otherwise the question is asked again.
    pub takes_empty: bool,
    /// Lists the choices above the help, where they may have scrolled out of view.
    pub list_choices: fn(&mut Game) -> Result<(), Stop>,
}

impl<'a> Prompt<'a> {
    /// A prompt for a number or a word.
    pub const fn new(words: &'a str, help: &'a str) -> Self {
        Self { words, help, kind: AnswerKind::Short, takes_empty: false, list_choices: |_| Ok(()) }
    }

    pub const fn taking(self, kind: AnswerKind) -> Self {
        Self { kind, ..self }
    }
}

pub(super) const LEVEL: Prompt =
    Prompt::new("Choose a level", "Type a level's number or its name.");
const REST_OF_LIST: Prompt = Prompt::new(
    "Continue the list",
    "A bracket is still open. Type the rest of the list, and close it.",
)
.taking(AnswerKind::NextRow);
const NEXT_ROW: Prompt =
    Prompt::new("Next row", "Type the next row of your square, with _ for each blank.")
        .taking(AnswerKind::NextRow);

/// Why a dialogue ends without a finished round. It is returned as an error, so that `?` carries
/// it up to the menu loop.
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

    pub(super) fn say(&mut self, text: Text) -> Result<(), Stop> {
        self.tell(Message::Text(text))
    }

    /// Asks until the player types an answer, and returns it tidied. `help`, `menu` and `quit` are
    /// handled here.
    pub(super) fn ask_line(&mut self, prompt: Prompt) -> Result<String, Leave> {
        loop {
            let line = self.ui.ask(prompt.words, prompt.kind)?;
            // In a row that is pasted from a spreadsheet, a tab at either end may be an empty cell.
            let has_empty_cells = matches!(prompt.kind, AnswerKind::Square | AnswerKind::NextRow)
                && line.matches('\t').count() > 1;
            let answer = if has_empty_cells { typed::tidy_row(&line) } else { typed::tidy(&line) };
            leave_if_asked(&answer)?;
            if answer.eq_ignore_ascii_case("help") {
                (prompt.list_choices)(self)?;
                self.say(indented(prompt.help.lines().chain([HOW_TO_LEAVE])))?;
            } else if prompt.takes_empty || !answer.is_empty() {
                return Ok(answer);
            }
        }
    }

    /// Asks for the order of a square, which is its number of rows, under the name of the `option`.
    pub(super) fn ask_size(
        &mut self,
        option: &str,
        orders: RangeInclusive<usize>,
    ) -> Result<usize, Leave> {
        self.say(vec![format!("{}. To go back to the menu, type q.", style(option).bold())])?;
        let (low, high) = (*orders.start(), *orders.end());
        let words = format!("Enter the size of your square (between {low} and {high})");
        let help =
            format!("Type how many rows the square has, from {low} to {high}. Start with {low}.");
        let size = self.ask(Prompt::new(&words, &help), |answer| {
            if answer.eq_ignore_ascii_case("q") {
                return Ok(None);
            }
            typed::size_within(answer, orders.clone()).map(Some)
        })?;
        size.ok_or(Leave::Menu)
    }

    /// Asks for an answer that may take several lines. It asks for more while a bracket is
    /// unclosed, or while a homework square lacks rows.
    pub(super) fn ask_lines(&mut self, prompt: Prompt) -> Result<String, Leave> {
        let mut text = self.ask_line(prompt)?;
        let mut unclosed = typed::open_brackets(&text);
        loop {
            if unclosed <= 0 && !(prompt.kind == AnswerKind::Square && read::lacks_rows(&text)) {
                return Ok(text);
            }
            let more = self.ask_line(if unclosed > 0 { REST_OF_LIST } else { NEXT_ROW })?;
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
        result: Result<T, impl Into<Refusal>>,
    ) -> Result<Option<T>, Stop> {
        match result {
            Ok(taken) => Ok(Some(taken)),
            Err(refusal) => self.tell(Message::Refused(&refusal.into())).map(|()| None),
        }
    }

    /// Works like `Self::ok_or_report` for a prompt outside a round. If the invalid answer is a
    /// move word such as `undo`, the refusal adds that the word works only while filling a square.
    pub(super) fn answer_or_report<T>(
        &mut self,
        answer: &str,
        result: Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        let result = match (result, move_words::name_in(&answer.to_ascii_lowercase())) {
            (Err(Refusal::Invalid(advice)), Some(word)) => {
                Err(Refusal::Invalid(move_words::outside_round(word, &advice)))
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
}

/// Leaves the dialogue if the answer is `menu`, `quit` or `exit`.
pub(super) fn leave_if_asked(answer: &str) -> Result<(), Leave> {
    match answer.to_ascii_lowercase().as_str() {
        "menu" => Err(Leave::Menu),
        "quit" | "exit" => Err(Stop::Quit.into()),
        _ => Ok(()),
    }
}
