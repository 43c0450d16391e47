//! Turns a `Message` into the lines that both front ends print, when it is not shown on a board.

use console::style;

use crate::game::Message;
use crate::round::Event;
use crate::view::explain::{event, refusal};
use crate::view::layout::wrap_sentences;
use crate::view::pages::outcome;
use crate::view::{OutputMode, Text, plain, words, wrap_lines};

/// On a screen the lines are wrapped to the window. In plain output only hints are wrapped.
pub(super) fn lines_of(message: Message, output_mode: OutputMode) -> Text {
    let is_hint = matches!(
        message,
        Message::Moved(Event::FirstHint(_) | Event::SecondHint(_) | Event::Nudged { .. }, _)
    );
    let text = match message {
        Message::Text(text)
        | Message::News(text)
        | Message::Page(text)
        | Message::Menu(text)
        | Message::LessonPage(text) => text,
        Message::Help(wordings) => wordings.into_iter().next().unwrap_or_default(),
        Message::Refused(refusal) => refusal::describe(refusal),
        Message::Row(row) => vec![style(format!("Row {}", row + 1)).bold().to_string()],
        Message::RoundStarted(round, _) => plain::opening(round),
        Message::Moved(Event::Shown, round) => plain::show(round),
        Message::Moved(event, round) => {
            [event::describe(event, round), plain::after_move(event, round)].concat()
        }
        Message::Finished(outcome) => outcome::page(outcome, output_mode, outcome::WALK_FINISHED),
        Message::Notice(notice) => vec![notice.into()],
        Message::Warning(warning) => vec![words::warning(warning)],
        Message::WarningWithdrawn(_) => vec!["Saving works again.".into()],
    };
    match output_mode {
        OutputMode::Plain if is_hint => wrap_sentences(text),
        OutputMode::Plain => text,
        OutputMode::Screen(size) => wrap_lines(text, size.columns),
    }
}
