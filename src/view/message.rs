//! Chooses the text for each `Message` that the game sends to a front end.

use super::explain::{discovery, event, letter_hints, refusal};
use super::layout::{OutputMode, PAGE_COLUMNS, Text, wrap_lines};
use super::pages::{lesson_page, menu, outcome, scores};
use super::{dialogue, help, plain, words};
use crate::game::{LetterNews, Message};
use crate::round::Event;

/// Returns the lines to print for a message that is not shown on the board. On a screen they are
/// wrapped to the window. In plain output only hints are wrapped.
pub(crate) fn message(message: Message, output_mode: OutputMode) -> Text {
    let text = match message {
        Message::Welcome { is_newcomer } => dialogue::welcome(is_newcomer),
        Message::Question(question) => discovery::question(question),
        Message::Answered(question, response) => discovery::response(question, response),
        Message::Menu(shown) => menu::page(shown, output_mode),
        Message::Instructions => dialogue::instructions(),
        Message::Scores(stats) => scores::fitted_page(stats, output_mode, menu::MOST_ROWS),
        Message::Presets(presets) => dialogue::presets(presets),
        Message::Levels { order } => dialogue::levels(order),
        Message::Help(prompt) => help::for_prompt(prompt),
        Message::NumberKinds => dialogue::number_kinds(),
        Message::Checked(verdict) => outcome::checked(verdict, output_mode),
        Message::ManyAnswers { order } => dialogue::ask_sum_or_numbers(order),
        Message::UseTip => dialogue::use_tip(),
        Message::Understood(note) => vec![format!("  Note: {note}")],
        Message::CheckCopy => dialogue::check_copy(),
        Message::Letters(news) => letter_hints::describe(news),
        Message::PracticeLevels => dialogue::practice_levels(),
        Message::Refused(refusal) => refusal::describe(refusal),
        Message::Row(row) => vec![console::style(format!("Row {}", row + 1)).bold().to_string()],
        Message::RoundStarted(round, _) => plain::opening(round),
        Message::Moved(Event::Shown, round) => plain::show(round),
        Message::Moved(event, round) => {
            [event::describe(event, round), plain::after_move(event, round)].concat()
        }
        Message::Finished(outcome) => outcome::page(outcome, output_mode, outcome::WALK_FINISHED),
        Message::FixOffer => dialogue::fix_offer(),
        Message::EntryDropped => vec!["Your half-typed square was not kept.".into()],
        Message::LessonPage(page) => lesson_page::page(page, output_mode),
        Message::Left(puzzle) => {
            vec![format!("You left the puzzle. Its {}", words::id_line(puzzle))]
        }
        Message::Kept => vec!["Saved. Type c at the menu to go on.".into()],
        Message::NoLongerKept => vec!["That puzzle has been finished in another window.".into()],
        Message::Notice(notice) => vec![dialogue::notice(notice)],
        Message::KeptList(kept) => dialogue::kept_list(kept),
        Message::WarningWithdrawn(_) => vec!["Saving works again.".into()],
        Message::Warning(warning) => vec![dialogue::warning(warning)],
        Message::Farewell(score) => vec![format!("Thanks for playing. {}", words::score(score))],
    };
    match output_mode {
        OutputMode::Plain if is_hint(message) => wrap_sentences(text),
        OutputMode::Plain => text,
        OutputMode::Screen(size) => wrap_lines(text, size.columns),
    }
}

/// Wraps the lines that have words. An equation stays on one line, however long it is.
fn wrap_sentences(text: Text) -> Text {
    let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let mut wrapped = Text::new();
    for line in text {
        if line.split(' ').any(is_word) {
            wrapped.extend(wrap_lines(vec![line], PAGE_COLUMNS));
        } else {
            wrapped.push(line);
        }
    }
    wrapped
}

/// Whether the message is a hint, or the reply to a wrong answer that works like one.
/// A first hint says where to look, and a second hint, given on asking again, tells the answer.
fn is_hint(message: Message) -> bool {
    match message {
        Message::Moved(event, _) => {
            matches!(event, Event::FirstHint(_) | Event::SecondHint(_) | Event::Nudged { .. })
        }
        Message::Letters(news) => matches!(
            news,
            LetterNews::FirstHint(_) | LetterNews::SecondHint(_) | LetterNews::Wrong(..)
        ),
        _ => false,
    }
}
