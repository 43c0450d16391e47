//! The text that `check`, `draw` and `puzzle` print. The functions here only build the lines.

use console::style;

use crate::puzzle::Puzzle;
use crate::square::Verdict;
use crate::text::{dimensions, list};
use crate::view::explain::event;
use crate::view::explain::verdict::{self, Audience};
use crate::view::layout::{OutputMode, PAGE_COLUMNS, Text};
use crate::view::pages::outcome;
use crate::view::turtle::{self, Mood};
use crate::view::{frame, plain, words};

/// The order of the largest square that `check` prints and that `draw` accepts.
pub(crate) const MAX_SHOWN_ORDER: usize = 32;

/// Builds the report on one square: its label if it has one, the square, the verdict and the
/// reasons.
pub(crate) fn check(label: Option<&str>, verdict: &Verdict, output_mode: OutputMode) -> Text {
    let mut text = Text::new();
    if let Some(label) = label {
        text.push(style(format!("{label}:")).bold().to_string());
    }
    let order = verdict.square.order();
    if order <= MAX_SHOWN_ORDER {
        text.extend(outcome::draw_square(verdict, output_mode));
    } else {
        text.push(format!("The square is {}, too large to print here.", dimensions(order)));
    }
    text.push(verdict::headline(verdict));
    text.extend(verdict::reasons(verdict, verdict::MOST_LISTED, output_mode, Audience::Command));
    text
}

pub(crate) fn check_unreadable(label: Option<&str>) -> String {
    format!("{} could not be read.", label.unwrap_or("The input"))
}

/// The results of one run of `check`.
#[derive(Default)]
pub(crate) struct CheckSummary {
    /// The number of squares that are magic.
    pub magic: usize,
    /// The labels of the squares that are not magic.
    pub not_magic: Vec<String>,
    /// The labels of the squares and files that could not be read.
    pub unreadable: Vec<String>,
    /// If this is set, the summary speaks of "squares". Otherwise it speaks of "files".
    pub has_source_with_several_squares: bool,
}

/// Builds the last lines of `check`: a count such as "3 files: 2 magic, 1 not magic.", and then
/// the labels of those that failed.
pub(crate) fn check_summary(summary: &CheckSummary) -> Text {
    let CheckSummary { magic, not_magic, unreadable, has_source_with_several_squares } = summary;
    let total = magic + not_magic.len() + unreadable.len();
    let noun = if *has_source_with_several_squares { "squares" } else { "files" };
    let mut counts = format!("{total} {noun}: {magic} magic, {} not magic", not_magic.len());
    if !unreadable.is_empty() {
        counts += &format!(", {} unreadable", unreadable.len());
    }
    let mut text = vec![format!("{counts}.")];
    for (heading, labels) in [("Not magic", not_magic), ("Unreadable", unreadable)] {
        if !labels.is_empty() {
            text.push(format!("  {heading}: {}.", list_labels(labels)));
        }
    }
    text
}

/// Lists labels as in "a.txt and b.txt". A long list is cut short, and ends as in "and 7 more".
fn list_labels(labels: &[String]) -> String {
    const MAX_LISTED: usize = 50;
    let mut listed: Vec<String> = labels.iter().take(MAX_LISTED).cloned().collect();
    if labels.len() > MAX_LISTED {
        listed.push(format!("{} more", labels.len() - MAX_LISTED));
    }
    list(listed, "and")
}

/// Builds the text form of `draw`: the square with its line sums, the verdict and the reasons. If
/// it fits the page, a picture shows a turtle's walk from the smallest number to the largest.
pub(crate) fn drawing(verdict: &Verdict) -> Text {
    let picture = turtle::picture(&verdict.square, Mood::of(verdict), outcome::WALK_FINISHED);
    let outcome::Illustrated { above, square } =
        outcome::with_turtle(frame::with_line_sums(verdict, &[]), picture, PAGE_COLUMNS);
    let reasons =
        verdict::reasons(verdict, verdict::MOST_LISTED, OutputMode::Plain, Audience::Command);
    let text = [above, square, vec![verdict::headline(verdict)], reasons].concat();
    text.iter().map(|line| line.trim_end().into()).collect()
}

/// Builds the text form of one puzzle: its title, its ID and its grid of clues.
pub(crate) fn puzzle(puzzle: &Puzzle) -> Text {
    [vec![event::puzzle_title(puzzle), words::id_line(puzzle)], plain::bare_grid(&puzzle.clues)]
        .concat()
}
