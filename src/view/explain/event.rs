//! What a move did, in words that suit typed moves and the board alike.

use console::style;

use super::{advice, hint, lesson, verdict};
use crate::game::{Change, Event, RoundKind, Scene};
use crate::puzzle::{Grid, Puzzle};
use crate::square::Judgement;
use crate::view::layout::{Look, Text, indented};
use crate::view::words;

pub(crate) fn title(scene: Scene) -> String {
    let size = words::size(scene.grid().order());
    match scene {
        Scene::Round(round) => match round.kind() {
            RoundKind::Entry => titled(format!("Your {size} square"), scene.grid()),
            RoundKind::Fix => titled(format!("Fix your {size} square"), scene.grid()),
            RoundKind::Puzzle(puzzle) => puzzle_title(puzzle),
        },
        Scene::Lesson(_) => titled(format!("Lesson: the {size}"), scene.grid()),
    }
}

pub(crate) fn puzzle_title(puzzle: &Puzzle) -> String {
    titled(format!("Puzzle: {}", words::puzzle(puzzle)), puzzle.clues())
}

fn titled(name: String, grid: &Grid) -> String {
    format!("{}. Every line must add up to {}.", style(name).bold(), grid.target())
}

pub(crate) fn id(scene: Scene) -> Option<String> {
    let Scene::Round(round) = scene else {
        return None;
    };
    Some(format!("ID: {}", round.puzzle()?.id()))
}

/// The title of a puzzle or a lesson, and a puzzle's ID.
pub(crate) fn heading(scene: Scene) -> Text {
    [title(scene)].into_iter().chain(id(scene)).collect()
}

pub(crate) fn describe(event: &Event, scene: Scene) -> Text {
    let mut text = match event {
        Event::Changed | Event::Filled(_) | Event::Unchanged | Event::Shown | Event::Revealed => {
            Vec::new()
        }
        Event::Swapped([(_, first), (_, second)])
        | Event::Redone(Change::Swap([(_, first), (_, second)])) => {
            vec![format!("Swapped {first} and {second}.")]
        }
        Event::Undone(Change::Swap([(_, first), (_, second)])) => {
            vec![format!("Swapped {first} and {second} back.")]
        }
        &Event::Undone(Change::Edit { cell, before, after }) => vec![match (before, after) {
            (None, Some(value)) => format!("Took back {value} from {cell}."),
            _ => format!("Put {} back in {cell}.", before.unwrap_or(0)),
        }],
        &Event::Redone(Change::Edit { cell, after, .. }) => {
            vec![after.map_or(format!("Cleared {cell} again."), |value| {
                format!("Put {value} in {cell} again.")
            })]
        }
        Event::NothingToUndo => vec!["There is nothing to undo.".into()],
        Event::NothingToRedo => vec!["There is nothing to redo.".into()],
        Event::Advised(advice) => advice::hint(advice, scene.grid()),
        Event::Rewound(dead_end) => advice::rewound(dead_end),
        Event::NoMistake { is_certain: true } => {
            vec!["There is no mistake to undo: it can still become magic.".into()]
        }
        Event::NoMistake { .. } => {
            vec!["I found no mistake to undo, but the search gave up.".into()]
        }
        Event::WrongEntry { cell, value, is_removed: false } => {
            vec![format!("The {value} in {cell} is wrong. Change it, or ask again to clear it.")]
        }
        Event::WrongEntry { cell, value, .. } => {
            vec![format!("Cleared the wrong {value} from {cell}.")]
        }
        Event::Pointed(step) => hint::pointer(step),
        Event::Reasoned(step) => hint::reasoning(step),
        &Event::Taught { value, step, was_hinted } => vec![lesson::taught(value, step, was_hinted)],
        &Event::Missed { value, step } => vec![lesson::missed(value, step)],
    };
    if matches!(
        event,
        Event::Changed | Event::Filled(_) | Event::Swapped(_) | Event::Undone(_) | Event::Redone(_)
    ) {
        text.extend(full_but_wrong(scene));
    }
    indented(text)
}

pub(crate) fn full_but_wrong(scene: Scene) -> Text {
    let Scene::Round(round) = scene else {
        return Vec::new();
    };
    let Some(square) = round.grid().to_square().filter(|_| round.finished().is_none()) else {
        return Vec::new();
    };
    let heading = "The board is full, but some lines are off. Keep going!".to_string();
    [vec![heading], verdict::lines_off(&Judgement::classic(square), 4, Look::Plain)].concat()
}
