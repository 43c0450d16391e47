//! A partly filled square in bare lines, for play without a board.

use super::layout::{Text, indented};
use super::words::{self, joined, off_by};
use crate::algebra::AnyGrid;
use crate::game::{Event, Round, RoundKind, Scene, Standing};
use crate::puzzle::Numbers;
use crate::square::{Cell, Line, Number, bare_rows};
use crate::view::explain::{discovery, event, lesson};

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
    let how = match round.kind() {
        RoundKind::Entry => return Vec::new(),
        RoundKind::FirstSquare => return discovery::last_step(),
        RoundKind::Fix => "Type swap 6 1 to make 6 and 1 trade places. Or: put, undo, hint, help.",
        RoundKind::Solve(_) => {
            "Type 2 3 7 to put 7 in row 2, column 3. Or: hint, undo, redo, show, reveal."
        }
    };
    let shown = match round.task() {
        Some(_) if scene.starts_with_needs() => show(scene),
        Some(_) => [bare_scene(scene), free_and_notes(scene)].concat(),
        None => bare(grid),
    };
    [heading, shown, vec![how.into()]].concat()
}

/// What follows a typed move, so that the player can make the next.
pub(super) fn after(event: &Event, scene: Scene) -> Text {
    let wants_square = match event {
        Event::Changed
        | Event::Swapped(_)
        | Event::Restarted { cleared: 1.. }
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
        Scene::Lesson(lesson) if !lesson.is_finished() => {
            [shown, vec![lesson::question(lesson)]].concat()
        }
        _ => Vec::new(),
    }
}

pub(super) fn show(scene: Scene) -> Text {
    let order = scene.grid().order();
    let standings = |lines: Vec<Line>| {
        joined(lines.into_iter().map(|line| in_words(scene.standing(line, true))), ", ")
    };
    let (rows, verb) = scene.sum().map_or(("So far, the rows".into(), "have"), |sum| {
        (format!("To reach {sum}, the rows"), "need")
    });
    let needs = [
        format!("{rows} {verb}: {}.", standings((0..order).map(Line::Row).collect())),
        format!("The columns {verb}: {}.", standings((0..order).map(Line::Column).collect())),
        format!(
            "The diagonals, top left first, {verb}: {}.",
            standings(vec![Line::Diagonal, Line::AntiDiagonal])
        ),
    ];
    [bare_scene(scene), indented(needs), free_and_notes(scene)].concat()
}

fn free_and_notes(scene: Scene) -> Text {
    let notes = |cell: Cell| Some(event::notes(cell, Some(scene.round()?.notes_in(cell)?)));
    let free = scene.round().and_then(Round::free).map(free_numbers);
    indented(free.into_iter().chain(Cell::all(scene.grid().order()).filter_map(notes)))
}

fn in_words(standing: Standing) -> String {
    match standing {
        Standing::Full { is_right: true, sum: Some(_), .. } => "0 (done)".into(),
        Standing::Full { is_right: true, .. } => "(done)".into(),
        Standing::Full { excess, .. } => format!("({})", excess.map_or("off".into(), off_by)),
        Standing::Needs { need, is_hopeless: true } if need != Number::ZERO => {
            format!("({})", off_by(need.abs()))
        }
        Standing::Needs { need: figure, .. } | Standing::Has(figure) => figure.to_string(),
        Standing::Unsaid => "(full)".into(),
    }
}

/// Right-justified numbers, and `_` for a blank.
pub(super) fn bare(grid: &AnyGrid) -> Text {
    bare_with(grid, |_| "_")
}

fn bare_scene(scene: Scene) -> Text {
    bare_with(scene.grid(), |cell| match scene.round().and_then(|round| round.notes_in(cell)) {
        Some(_) => "?",
        None if scene.is_crossed(cell) => "x",
        None => "_",
    })
}

fn bare_with(grid: &AnyGrid, blank: impl Fn(Cell) -> &'static str) -> Text {
    // As wide as n², so that the columns stay put while the square fills.
    let width = grid.cells().len().to_string().len();
    let cell = |cell: Cell| {
        format!("{:>width$}", grid.get(cell).map_or(blank(cell).into(), |value| value.to_string()))
    };
    bare_rows(&Cell::all(grid.order()).map(cell).collect::<Text>())
}

pub(super) fn free_numbers(free: Numbers) -> String {
    format!("Free numbers: {}.", if free.is_empty() { "none".into() } else { words::ranges(free) })
}
