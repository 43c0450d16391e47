//! What a move did, in words that suit typed moves and the board alike.

use console::style;

use super::{hint, lesson, verdict};
use crate::game::advice::{Advice, DeadEnd};
use crate::game::{Edit, Event, RoundKind, Scene};
use crate::puzzle::{Grid, Puzzle};
use crate::view::layout::{Look, Text, indented};
use crate::view::words::{self, capital};

pub(crate) fn title(scene: Scene) -> String {
    match scene {
        Scene::Round(round) => match round.kind() {
            RoundKind::Entry => String::new(),
            RoundKind::Puzzle(puzzle) => puzzle_title(puzzle),
        },
        Scene::Lesson(lesson) => {
            titled(format!("Lesson: the {}", words::size(lesson.grid().order())), lesson.grid())
        }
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

pub(crate) fn opening(scene: Scene) -> Text {
    let mut text = heading(scene);
    if let Scene::Lesson(lesson) = scene {
        text.extend(lesson::method(lesson));
    }
    text
}

pub(crate) fn describe(event: &Event, scene: Scene) -> Text {
    let mut text = match event {
        Event::Changed | Event::Unchanged | Event::Shown | Event::Revealed => Vec::new(),
        &Event::Undone(Edit { cell, before, after }) => vec![match (before, after) {
            (None, Some(value)) => format!("Took back {value} from {cell}."),
            _ => format!("Put {} back in {cell}.", before.unwrap_or(0)),
        }],
        &Event::Redone(Edit { cell, after, .. }) => {
            vec![after.map_or(format!("Cleared {cell} again."), |value| {
                format!("Put {value} in {cell} again.")
            })]
        }
        Event::NothingToUndo => vec!["There is nothing to undo.".into()],
        Event::NothingToRedo => vec!["There is nothing to redo.".into()],
        Event::Advised(advice) => advise(advice),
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
    if matches!(event, Event::Changed | Event::Undone(_) | Event::Redone(_)) {
        text.extend(full_but_wrong(scene));
    }
    indented(text)
}

fn full_but_wrong(scene: Scene) -> Text {
    let Scene::Round(round) = scene else {
        return Vec::new();
    };
    let Some(square) = round.grid().to_square().filter(|_| round.finished().is_none()) else {
        return Vec::new();
    };
    let heading = "The board is full, but some lines are off. Keep going!".to_string();
    [vec![heading], verdict::lines_off(&square, &square.check(), 4, Look::Plain)].concat()
}

fn advise(advice: &Advice) -> Text {
    match advice {
        Advice::Possible { cell, value } => {
            vec![format!("It can still become magic. Try {value} in {cell}.")]
        }
        Advice::Unknown => {
            vec!["I do not know whether it can still become magic: the search gave up.".into()]
        }
        &Advice::Impossible(DeadEnd {
            cell,
            value,
            undos,
            is_certain,
            broken,
            is_out_of_place,
        }) => {
            let or_before = if is_certain { "" } else { ", if not before" };
            let mut text = vec![
                "It can no longer become magic.".into(),
                format!("It became impossible with the {value} in {cell}{or_before}."),
            ];
            text.extend(broken.map(|gap| format!("{}.", capital(&hint::broken(gap)))));
            if broken.is_none() && is_out_of_place {
                text.push(
                    "In a 3×3, 5 is always in the centre and the corners are even: see option 4."
                        .into(),
                );
            }
            let times = if undos == 1 { "once".into() } else { format!("{undos} times") };
            text.push(format!("Type undo {times} to take that back."));
            text
        }
    }
}
