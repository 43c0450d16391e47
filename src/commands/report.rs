//! What the commands print as text.

use console::style;

use crate::square::Judgement;
use crate::task::Task;
use crate::text::{dimensions, list};
use crate::view::explain::event;
use crate::view::explain::verdict::{self, Audience};
use crate::view::layout::{OutputMode, PAGE_COLUMNS, Text};
use crate::view::pages::outcome;
use crate::view::turtle::{self, Mood};
use crate::view::{frame, plain, words};

/// Larger squares are not printed by `check`, or drawn.
pub(crate) const MAX_SHOWN_ORDER: usize = 32;

pub(crate) fn check(name: Option<&str>, judgement: &Judgement, output_mode: OutputMode) -> Text {
    let mut text: Text =
        name.map(|name| style(format!("{name}:")).bold().to_string()).into_iter().collect();
    match judgement.square.order() {
        ..=MAX_SHOWN_ORDER => text.extend(outcome::square(judgement, output_mode)),
        order => {
            text.push(format!("The square is {}, too large to print here.", dimensions(order)))
        }
    }
    text.push(verdict::headline(judgement));
    text.extend(verdict::reasons(judgement, verdict::HANDFUL, output_mode, Audience::Command));
    text
}

pub(crate) fn check_unreadable(name: Option<&str>) -> String {
    format!("{} could not be read.", name.unwrap_or("The input"))
}

/// How a batch of squares went, with the names of those that failed.
#[derive(Default)]
pub(crate) struct Batch {
    pub magic: usize,
    pub not_magic: Vec<String>,
    pub unreadable: Vec<String>,
    /// Each file held one square.
    pub is_of_files: bool,
}

pub(crate) fn check_summary(Batch { magic, not_magic, unreadable, is_of_files }: &Batch) -> Text {
    const MOST_NAMES: usize = 50;
    let all = magic + not_magic.len() + unreadable.len();
    let things = if *is_of_files { "files" } else { "squares" };
    let unread = if unreadable.is_empty() {
        String::new()
    } else {
        format!(", {} unreadable", unreadable.len())
    };
    let named = |(what, names): (&str, &Vec<String>)| {
        let more = names.len().checked_sub(MOST_NAMES + 1).map(|more| format!("{} more", more + 1));
        let shown = names.iter().take(MOST_NAMES).cloned().chain(more);
        if names.is_empty() {
            return None;
        }
        Some(format!("  {what}: {}.", list(shown, "and")))
    };
    let counts = format!("{all} {things}: {magic} magic, {} not magic{unread}.", not_magic.len());
    [counts]
        .into_iter()
        .chain([("Not magic", not_magic), ("Unreadable", unreadable)].into_iter().filter_map(named))
        .collect()
}

pub(crate) fn drawing(judgement: &Judgement) -> Text {
    let picture = turtle::picture(&judgement.square, Mood::of(judgement), outcome::WALKED);
    let (before, shown) =
        outcome::with_turtle(frame::with_line_sums(judgement, &[]), picture, PAGE_COLUMNS);
    let reasons =
        verdict::reasons(judgement, verdict::HANDFUL, OutputMode::Plain, Audience::Command);
    let text = [before, shown, vec![verdict::headline(judgement)], reasons].concat();
    text.iter().map(|line| line.trim_end().into()).collect()
}

pub(crate) fn task(task: &Task) -> Text {
    [vec![event::task_title(task), words::id(task)], plain::bare_grid(&task.clues())].concat()
}
