//! A partly filled square in bare lines, for play without a board.

use super::layout::{Text, indented};
use super::words::{self, joined, off_by};
use crate::game::{Event, RoundKind, Scene};
use crate::puzzle::{Gap, Grid};
use crate::square::{Cell, Line};
use crate::view::explain::{event, lesson};

/// The first look at a round or a lesson.
pub(super) fn opening(scene: Scene) -> Text {
    let (heading, grid) = (event::heading(scene), scene.grid());
    let round = match scene {
        Scene::Round(round) => round,
        Scene::Lesson(lesson) => {
            let how = "Answer with a row and a column, such as 2 3. Or: hint, undo, reveal.";
            let question = vec![lesson::question(lesson)];
            return [
                heading,
                lesson::method(lesson),
                vec![how.into()],
                bare_scene(scene),
                question,
            ]
            .concat();
        }
    };
    let (shown, how) = match round.kind() {
        RoundKind::Entry => return Vec::new(),
        RoundKind::Fix => {
            (bare(grid), "Type swap 6 1 to make 6 and 1 trade places. Or: put, undo, hint, help.")
        }
        RoundKind::Puzzle(_) => (
            if scene.starts_with_needs() {
                show(grid)
            } else {
                [bare(grid), indented([free_numbers(grid)])].concat()
            },
            "Type 2 3 7 to put 7 in row 2, column 3. Or: hint, undo, redo, show, reveal.",
        ),
    };
    [heading, shown, vec![how.into()]].concat()
}

/// What follows a typed move, so that the player can make the next.
pub(super) fn after(event: &Event, scene: Scene) -> Text {
    let wants_square = match event {
        Event::Changed
        | Event::Swapped(_)
        | Event::Rewound(_)
        | Event::Shown
        | Event::Taught { .. } => true,
        // In option 1, the last value is still in sight.
        Event::Undone(_) | Event::Redone(_) => !scene.is_entering(),
        _ => false,
    };
    let shown = if wants_square { bare_scene(scene) } else { Vec::new() };
    match scene {
        Scene::Round(round) if round.finished().is_none() => shown,
        Scene::Lesson(lesson) if !lesson.grid().free().is_empty() => {
            [shown, vec![lesson::question(lesson)]].concat()
        }
        _ => Vec::new(),
    }
}

pub(super) fn show(grid: &Grid) -> Text {
    let order = grid.order();
    let needs = |lines: Vec<Line>| {
        joined(lines.into_iter().map(|line| need_in_words(grid.gap(line))), ", ")
    };
    let notes = [
        format!(
            "To reach {}, the rows need: {}.",
            grid.target(),
            needs((0..order).map(Line::Row).collect())
        ),
        format!("The columns need: {}.", needs((0..order).map(Line::Column).collect())),
        format!(
            "The diagonals, top left first, need: {}.",
            needs(vec![Line::Diagonal, Line::AntiDiagonal])
        ),
        free_numbers(grid),
    ];
    [bare(grid), indented(notes)].concat()
}

/// Right-justified numbers, and `_` for a blank.
pub(super) fn bare(grid: &Grid) -> Text {
    bare_with(grid, |_| "_")
}

fn bare_with(grid: &Grid, blank: impl Fn(Cell) -> &'static str) -> Text {
    let width = grid.largest().to_string().len();
    let cell = |cell: Cell| {
        format!("{:>width$}", grid.get(cell).map_or(blank(cell).into(), |value| value.to_string()))
    };
    (0..grid.order()).map(|row| joined(Line::Row(row).cells(grid.order()).map(cell), " ")).collect()
}

fn bare_scene(scene: Scene) -> Text {
    bare_with(scene.grid(), |cell| if scene.is_crossed(cell) { "x" } else { "_" })
}

fn need_in_words(Gap { blanks, need, .. }: Gap) -> String {
    match (blanks, need) {
        (0, 0) => "0 (done)".into(),
        (0, _) | (_, ..0) => format!("({})", off_by(-need)),
        _ => need.to_string(),
    }
}

pub(super) fn free_numbers(grid: &Grid) -> String {
    let free = if grid.free().is_empty() { "none".into() } else { words::ranges(grid.free()) };
    format!("Free numbers: {free}.")
}
