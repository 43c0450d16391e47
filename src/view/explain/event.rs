//! The wording of a round: its title, and what each move did. An `Event` is the result of one move.
//! The plain output and the full-screen board both use these words.

use std::collections::BTreeSet;

use console::style;

use super::first_hint::first_hint;
use super::{advice, lesson, nudge, step, verdict};
use crate::puzzle::{Origin, Puzzle, WinRule};
use crate::round::{Change, EntryKind, Event, Round, RoundKind};
use crate::square::{Cell, Line, Number};
use crate::text::{dimensions, list};
use crate::view::layout::{OutputMode, Text, indented};
use crate::view::words;

/// A message about a full but wrong board names at most this many lines.
const MOST_WRONG_LINES: usize = 4;

/// The heading of a round, as in `Your 3×3 square. Every line must add up to 15.`
pub(crate) fn title(round: &Round) -> String {
    let size = dimensions(round.order());
    let name = match round.kind() {
        RoundKind::Entry(EntryKind::New | EntryKind::FirstSquare) => format!("Your {size} square"),
        RoundKind::Entry(EntryKind::Fix) => format!("Fix your {size} square"),
        RoundKind::Puzzle(puzzle) => puzzle_name(puzzle),
        RoundKind::Lesson => format!("Lesson: the {size}"),
    };
    title_with_rule(name, round.sum())
}

/// Tells the player what wins an open puzzle, which is one that may have many answers. Returns
/// `None` for any other round.
pub(crate) fn win_rule_text(round: &Round) -> Option<&'static str> {
    match round.open_puzzle()?.win_rule {
        WinRule::AnyWithoutRepeats => {
            Some("Many squares work. Any of them wins, if its numbers are all different.")
        }
        // An open puzzle never has the rule `OnlyAnswer`, which only completes the match.
        WinRule::AnyAnswer | WinRule::OnlyAnswer => {
            Some("More than one square may work. Any of them wins.")
        }
    }
}

/// The heading of a puzzle outside a round, as in `Puzzle: 4×4 hard. Every line must add up to 34.`
pub(crate) fn puzzle_title(puzzle: &Puzzle) -> String {
    title_with_rule(puzzle_name(puzzle), puzzle.shown_sum())
}

fn puzzle_name(puzzle: &Puzzle) -> String {
    let (size, level) = (dimensions(puzzle.order()), puzzle.level);
    match puzzle.origin {
        Origin::Classic => format!("Puzzle: {size} {level}"),
        Origin::Practice(number_kind) => {
            format!("Practice: {size} {level}, {}", number_kind.name())
        }
        Origin::Homework => format!("Practice: your own {size}"),
    }
}

/// Writes `name` in bold, followed by the rule for the lines. `sum` is `None` if the player is not
/// told the sum.
fn title_with_rule(name: String, sum: Option<Number>) -> String {
    let rule = sum.map_or("Every line must have the same sum".into(), |sum| {
        format!("Every line must add up to {sum}")
    });
    format!("{}. {rule}.", style(name).bold())
}

/// Says what a move did, and adds a warning if the move left the board full but wrong.
/// `round` is the round after the move. The text may be empty.
pub(crate) fn describe(event: &Event, round: &Round) -> Text {
    let mut text = match event {
        Event::Changed | Event::Filled(_) => replacement(round).into_iter().collect(),
        Event::Unchanged | Event::Shown | Event::Revealed => Vec::new(),
        Event::Swapped([(_, first), (_, second)])
        | Event::Redone(Change::Swap([(_, first), (_, second)])) => {
            vec![format!("Swapped {first} and {second}.")]
        }
        Event::Undone(Change::Swap([(_, first), (_, second)])) => {
            vec![format!("Swapped {first} and {second} back.")]
        }
        &Event::Undone(Change::Edit { cell, before, after }) => vec![match (before, after) {
            (None, Some(value)) => format!("Took back {value} from {cell}."),
            _ => format!("Put {} back in {cell}.", before.unwrap_or(Number::ZERO)),
        }],
        &Event::Redone(Change::Edit { cell, after, .. }) => {
            vec![after.map_or(format!("Cleared {cell} again."), |value| {
                format!("Put {value} in {cell} again.")
            })]
        }
        &(Event::Noted(cell)
        | Event::Undone(Change::Note(cell, _))
        | Event::Redone(Change::Note(cell, _))) => {
            vec![notes(cell, round.notes_in(cell))]
        }
        Event::Restarted { cleared: 0 } => vec!["You have no numbers to clear.".into()],
        Event::Restarted { .. } | Event::Redone(Change::Restart(..)) => {
            vec!["Cleared your numbers. One undo brings them back.".into()]
        }
        Event::Undone(Change::Restart(..)) => vec!["Put your numbers back.".into()],
        Event::NothingToUndo => vec!["There is nothing to undo.".into()],
        Event::NothingToRedo => vec!["There is nothing to redo.".into()],
        Event::Advised(advice) => advice::hint(advice, round.grid().blanks().next().is_none()),
        Event::MistakeUndone(dead_end) => advice::mistake_undone(dead_end),
        Event::NoMistake { is_certain: true } => {
            vec!["There is no mistake to undo: it can still become magic.".into()]
        }
        Event::NoMistake { is_certain: false } => {
            vec!["I found no mistake to undo, but the search gave up.".into()]
        }
        Event::WrongEntry { cell, value, is_removed: false } if round.open_puzzle().is_some() => {
            vec![
                format!("With the {value} in {cell}, no answer is left."),
                "Change it, or ask again to clear it.".into(),
            ]
        }
        Event::WrongEntry { cell, value, is_removed: false } => {
            vec![format!("The {value} in {cell} is wrong. Change it, or ask again to clear it.")]
        }
        Event::WrongEntry { cell, value, is_removed: true } => {
            vec![format!("Cleared the wrong {value} from {cell}.")]
        }
        Event::FirstHint(step) => first_hint(step),
        Event::NoHintFound => {
            vec!["I cannot find a hint here: the search gave up. Try undo.".into()]
        }
        Event::SumGiven(sum) => vec![format!("Every line must make {sum}. Hints will use that.")],
        Event::FoundSum(sum) => {
            vec![format!("{} Every line must make {sum}.", style("Right!").green())]
        }
        Event::Nudged { step, tried } => nudge::nudge(step, *tried),
        Event::SecondHint(step) => step::reasoning(step),
        &Event::PlacedInLesson { value, place, was_hinted } => {
            vec![if was_hinted {
                lesson::placed_by_hint(value, place)
            } else {
                lesson::right_cell(value, place)
            }]
        }
        &Event::MissedInLesson { value, place } => vec![lesson::wrong_cell(value, place)],
    };
    if matches!(
        event,
        Event::Changed | Event::Filled(_) | Event::Swapped(_) | Event::Undone(_) | Event::Redone(_)
    ) {
        text.extend(full_but_wrong(round));
    }
    indented(text)
}

/// Says which number the latest move typed over, if any.
fn replacement(round: &Round) -> Option<String> {
    let (cell, old) = round.replaced()?;
    Some(format!("Replaced {old} with {} in {cell}.", round.grid().get(cell)?))
}

/// Lists the numbers that the player has pencilled in a cell, or says that there are none.
pub(crate) fn notes(cell: Cell, numbers: Option<BTreeSet<Number>>) -> String {
    format!("Notes in {cell}: {}.", numbers.map_or("none".into(), |numbers| words::notes(&numbers)))
}

/// Points out the lines with a wrong sum when the board is full but the round is not over. At any
/// other time the text is empty.
pub(crate) fn full_but_wrong(round: &Round) -> Text {
    if !round.grid().is_full() || round.final_verdict().is_some() {
        return Vec::new();
    }
    let mut text = vec!["The board is full, but some lines are off. Keep going!".into()];
    if let Some(verdict) = round.verdict() {
        text.extend(verdict::lines_off(&verdict, MOST_WRONG_LINES, OutputMode::Plain));
    } else {
        // A full board has no verdict while its sum is hidden, so the lines are only named.
        let is_off = |line: &Line| round.is_line_wrong(*line);
        let wrong_lines = Line::all(round.order()).filter(is_off).take(MOST_WRONG_LINES);
        text.push(format!("Look again at {}.", list(wrong_lines.map(words::line_name), "and")));
    }
    text
}

/// The text that follows the last question of "Start here", and opens the round in which the player
/// builds the square.
pub(crate) fn first_square_instructions() -> Text {
    indented([
        "5 is in the centre, because only 5 can be on 4 lines.",
        "1, 3, 7 and 9 take the edges, and 2, 4, 6 and 8 the corners.",
        "Now build the Lo Shu, China's ancient 3×3 magic square! Stuck? Type hint.",
    ])
}
