//! What the commands print as text.

use console::style;

use super::layout::{Look, PAGE_COLUMNS, Text, fit, indented, lines};
use super::typed;
use super::words::{self, capital, count};
use crate::puzzle::deduction::Deduction;
use crate::puzzle::search::{Count, CountEnd};
use crate::puzzle::{Completion, Grid, Puzzle};
use crate::square::{Square, Verdict};
use crate::view::explain::{event, hint, verdict};
use crate::view::screen::{frame, outcome, turtle};

/// Larger squares are not printed by `check`, or drawn.
pub(crate) const MAX_SHOWN_ORDER: usize = 32;

pub(crate) fn check(name: Option<&str>, square: &Square, verdict: &Verdict, look: Look) -> Text {
    let mut text: Text =
        name.map(|name| style(format!("{name}:")).bold().to_string()).into_iter().collect();
    if square.order() <= MAX_SHOWN_ORDER {
        text.extend(outcome::square(square, verdict, look));
    } else {
        text.push(format!(
            "The square is {}, too large to print here.",
            words::size(square.order())
        ));
    }
    text.push(verdict::headline(verdict));
    text.extend(verdict::reasons(square, verdict, verdict::HANDFUL, look));
    text
}

pub(crate) fn check_unreadable(name: Option<&str>) -> String {
    format!("{} could not be read.", name.unwrap_or("The input"))
}

/// `3 files: 1 magic, 1 not magic, 1 unreadable.`
pub(crate) fn check_summary(magic: usize, not_magic: usize, unreadable: usize) -> String {
    let unread = if unreadable > 0 { format!(", {unreadable} unreadable") } else { String::new() };
    format!(
        "{} files: {magic} magic, {not_magic} not magic{unread}.",
        magic + not_magic + unreadable
    )
}

pub(crate) fn drawing(square: &Square) -> Text {
    let verdict = square.check();
    let picture = turtle::picture(square, verdict.is_magic(), outcome::WALKED);
    let (before, shown) =
        outcome::with_turtle(frame::judged(square, &verdict, &[]), picture, PAGE_COLUMNS);
    let reasons = verdict::reasons(square, &verdict, verdict::HANDFUL, Look::Plain);
    let text = [before, shown, vec![verdict::headline(&verdict)], reasons].concat();
    text.iter().map(|line| line.trim_end().into()).collect()
}

/// All that `solve` has found out.
pub(crate) struct Solution {
    pub clues: Grid,
    pub completion: Completion,
    pub count: Option<Count>,
    pub steps: Option<Vec<Deduction>>,
}

pub(crate) fn solution(Solution { clues, completion, count, steps }: &Solution) -> Text {
    let mut text = steps.as_ref().map_or(Vec::new(), |steps| explanation(clues, steps));
    match completion {
        Completion::Solved(square) => text.extend(lines(&square.to_string())),
        Completion::Impossible => {
            text.push("It is impossible: no magic square has these clues.".into());
            let reason = clues.broken_line().map(|gap| capital(&hint::broken(gap)));
            text.push(format!(
                "  {}.",
                reason.unwrap_or("Every way to fill the blanks fails".into())
            ));
        }
        Completion::Unknown => {
            text.push("The answer is unknown: the search gave up. More clues may settle it.".into())
        }
    }
    text.extend(count.as_ref().map(|Count { found, end, .. }| {
        let solutions = self::count(found, "solution", "solutions");
        match end {
            CountEnd::Exact => format!("Count: exactly {solutions}."),
            CountEnd::Limit => {
                format!("Count: more than {solutions}. Raise --limit to count further.")
            }
            CountEnd::GaveUp => {
                format!("Count: at least {solutions}; the search gave up before the end.")
            }
        }
    }));
    text
}

fn explanation(clues: &Grid, steps: &[Deduction]) -> Text {
    let mut text = Vec::new();
    for (number, step) in (1..).zip(steps) {
        text.push(format!("Step {number} ({}): {}", step.level, step.cell));
        text.extend(indented(hint::reasoning(step)));
    }
    let reached = steps.last().map_or(clues.clone(), Deduction::after);
    text.push(match (reached.broken_line(), reached.free().len()) {
        (Some(gap), _) => format!("Reasoning ends here: {}.", hint::broken(gap)),
        (None, 0) => "Reasoning alone finishes it.".into(),
        (None, left) => format!(
            "Reasoning stops here, and search takes over for the last {}.",
            count(left, "blank", "blanks")
        ),
    });
    fit(text, PAGE_COLUMNS)
}

pub(crate) fn puzzle(puzzle: &Puzzle) -> Text {
    [vec![event::puzzle_title(puzzle), format!("ID: {}", puzzle.id())], typed::bare(puzzle.clues())]
        .concat()
}
