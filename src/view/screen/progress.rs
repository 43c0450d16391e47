//! A square that is partly filled: the numbers so far, what each line needs, and what is free.

use console::{Style, style};

use super::frame::{Frame, MAX_RULED_ORDER, Margin};
use crate::game::{Event, Scene};
use crate::puzzle::{Gap, Grid};
use crate::square::construction::is_on_cross;
use crate::square::{Cell, Line};
use crate::view::explain::lesson;
use crate::view::layout::{Look, Text, beside, fit, indented, width};
use crate::view::words::{self, joined, off_by};

/// Whether the cell is a blank on one of a lesson's crosses.
pub(crate) fn is_marked(scene: Scene, cell: Cell) -> bool {
    matches!(scene, Scene::Lesson(lesson) if lesson.has_crosses() && is_on_cross(cell))
}

/// Right-justified numbers, and `_` for a blank.
pub(crate) fn bare(grid: &Grid) -> Text {
    bare_with(grid, |_| "_")
}

fn bare_with(grid: &Grid, blank: impl Fn(Cell) -> &'static str) -> Text {
    let width = grid.largest().to_string().len();
    let cell =
        |cell: Cell| format!("{:>width$}", grid.get(cell).map_or(blank(cell).into(), words::value));
    (0..grid.order()).map(|row| joined(Line::Row(row).cells(grid.order()).map(cell), " ")).collect()
}

fn bare_scene(scene: Scene) -> Text {
    bare_with(scene.grid(), |cell| if is_marked(scene, cell) { "x" } else { "_" })
}

/// The first look at a puzzle or a lesson that is played by typing.
pub(crate) fn typed_opening(scene: Scene) -> Text {
    match scene {
        Scene::Round(round) => {
            let how = "Type 2 3 7 to put 7 in row 2, column 3. Or: hint, undo, redo, show, reveal.";
            [show(round.grid(), Look::Plain), vec![how.into()]].concat()
        }
        Scene::Lesson(lesson) => {
            let how = "Answer with a row and a column, such as 2 3. Or: hint, undo, reveal.";
            [vec![how.into()], bare_scene(scene), vec![lesson::question(lesson)]].concat()
        }
    }
}

/// What follows a typed move, so that the player can make the next.
pub(crate) fn after(event: &Event, scene: Scene) -> Text {
    let wants_square = matches!(
        event,
        Event::Changed | Event::Shown | Event::Undone(_) | Event::Redone(_) | Event::Taught { .. }
    );
    match scene {
        Scene::Round(round)
            if wants_square && round.puzzle().is_some() && round.finished().is_none() =>
        {
            bare_scene(scene)
        }
        Scene::Lesson(lesson) if !lesson.grid().free().is_empty() => {
            let shown = if wants_square { bare_scene(scene) } else { Vec::new() };
            [shown, vec![lesson::question(lesson)]].concat()
        }
        _ => Vec::new(),
    }
}

pub(crate) fn show(grid: &Grid, look: Look) -> Text {
    if let Look::Screen(size) = look {
        let cell = |cell: Cell| match grid.get(cell).map(words::value) {
            Some(value) => format!(" {value:>2}  "),
            None => style("  ·  ").dim().to_string(),
        };
        let framed = framed(grid, true, &cell, &|line| need(grid.gap(line)));
        if width(&framed) <= size.columns {
            let note = format!("The margins show what each line needs to reach {}.", grid.target());
            return [with_free_numbers(framed, grid, size.columns), indented([style(note).dim()])]
                .concat();
        }
    }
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

pub(crate) fn framed(
    grid: &Grid,
    has_room: bool,
    cell: &dyn Fn(Cell) -> String,
    margin: &dyn Fn(Line) -> Margin,
) -> Text {
    let order = grid.order();
    let is_ruled = has_room && order <= MAX_RULED_ORDER;
    Frame { order, is_ruled, is_numbered: true, border: Style::new().dim(), cell, margin }.draw()
}

/// What an open line needs; for a full one, a tick, or the change that it needs.
pub(crate) fn need(Gap { blanks, need, .. }: Gap) -> Margin {
    let (figure, mark, style) = match (blanks, need) {
        (0, 0) => (String::new(), "✓", Style::new().green()),
        (0, _) => (format!("{need:+}"), "✗", Style::new().red().bold()),
        (_, ..=0) => (need.to_string(), "✗", Style::new().red()),
        _ => (need.to_string(), "", Style::new()),
    };
    Margin { figure, mark, style }
}

fn need_in_words(Gap { blanks, need, .. }: Gap) -> String {
    match (blanks, need) {
        (0, 0) => "0 (done)".into(),
        (0, _) | (_, ..0) => format!("({})", off_by(-i64::from(need))),
        _ => need.to_string(),
    }
}

pub(crate) fn free_numbers(grid: &Grid) -> String {
    let free = if grid.free().is_empty() { "none".into() } else { words::ranges(grid.free()) };
    format!("Free numbers: {free}.")
}

/// Where a panel beside the square starts. The margins change in width, and it should not move.
fn panel_start(order: usize) -> usize {
    const NUMBERING_AND_MARGIN: usize = 17;
    NUMBERING_AND_MARGIN + order * if order > MAX_RULED_ORDER { 5 } else { 6 }
}

/// The square with the panel beside it, if that fits.
pub(crate) fn with_panel(
    framed: &[String],
    panel: &[String],
    order: usize,
    columns: usize,
) -> Option<Text> {
    let start = panel_start(order);
    let fits = start + width(panel) <= columns && panel.len() <= framed.len();
    fits.then(|| beside(framed, panel, start.saturating_sub(width(framed))))
}

/// Puts the free numbers beside the square where they fit, and otherwise under it.
pub(crate) fn with_free_numbers(framed: Text, grid: &Grid, columns: usize) -> Text {
    let across = ((columns + 1).saturating_sub(panel_start(grid.order())) / 3).clamp(1, 9);
    let numbers: Text = grid.free().iter().map(|value| format!("{value:>2}")).collect();
    let rows = numbers.chunks(across).map(|row| style(row.join(" ")).cyan().to_string());
    let panel: Text = [String::new(), "Free numbers".into()].into_iter().chain(rows).collect();
    with_panel(&framed, &panel, grid.order(), columns)
        .unwrap_or_else(|| [framed, fit(indented([free_numbers(grid)]), columns)].concat())
}
