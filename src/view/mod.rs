//! Values to text and pictures. Nothing here reads or writes anything.

pub(crate) mod board;
mod braille;
pub(crate) mod dialogue;
mod event;
pub(crate) mod formats;
mod frame;
mod hint;
pub(crate) mod json;
mod lesson;
pub(crate) mod outcome;
mod progress;
pub(crate) mod report;
pub(crate) mod scores;
pub(crate) mod svg;
mod turtle;
mod verdict;
mod words;
pub(crate) mod worksheet;

use crate::game::{Event, Message, Scene};
pub(crate) use event::heading;
pub(crate) use words::fit;

/// The width that text is laid out for when there is no window to ask.
const PAGE_COLUMNS: usize = 80;

/// Lines, without their line breaks.
pub(crate) type Text = Vec<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub columns: usize,
    pub rows: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// Bare numbers and words, for pipes and screen readers.
    Plain,
    /// Frames and pictures, within a window of this size.
    Screen(Size),
}

/// What the game says, when there is no board to say it on.
pub(crate) fn message(message: Message, look: Look) -> Text {
    let text = match message {
        Message::Welcome => dialogue::welcome(),
        Message::Menu { unfinished, follows_page } => {
            dialogue::menu(unfinished, follows_page && look != Look::Plain)
        }
        Message::Instructions => dialogue::instructions(),
        Message::Scores(stats) => scores::page(stats, look),
        Message::Presets(presets) => dialogue::presets(presets),
        Message::Levels { order } => dialogue::levels(order),
        Message::Help(prompt) => dialogue::help(prompt),
        Message::LessonHelp => lesson::help(),
        Message::Refused(refusal) => dialogue::refusal(refusal),
        Message::Row(row, _) => vec![console::style(format!("Row {}", row + 1)).bold().to_string()],
        Message::Opening(scene) => [event::opening(scene), progress::typed_opening(scene)].concat(),
        Message::Moved(Event::Shown, Scene::Round(round)) => progress::show(round.grid(), look),
        Message::Moved(event, scene) => {
            [event::describe(event, scene), progress::after(event, scene)].concat()
        }
        Message::Finished(outcome) => outcome::page(outcome, look, outcome::WALKED),
        Message::Stage(stage) => lesson::stage(stage, look),
        Message::Kept => vec!["Your puzzle is kept. Choose c at the menu to continue it.".into()],
        Message::Warning(warning) => vec![dialogue::warning(warning)],
        Message::Farewell(score) => vec![format!("Thanks for playing. {}", words::score(score))],
    };
    match look {
        Look::Plain
            if matches!(message, Message::Moved(Event::Pointed(_) | Event::Reasoned(_), _)) =>
        {
            fit(text, PAGE_COLUMNS)
        }
        Look::Plain => text,
        Look::Screen(size) => fit(text, size.columns),
    }
}

/// The square so far, as a screen shows it before each new row.
pub(crate) fn so_far(round: &crate::game::Round, size: Size) -> Text {
    message(Message::Moved(&Event::Shown, Scene::Round(round)), Look::Screen(size))
}
