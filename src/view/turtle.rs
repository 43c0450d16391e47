//! Draws a turtle that walks through a square's cells, from the smallest number to the largest.
//!
//! The pictures can be animated. Their `progress` runs from 0 at the start of the walk to 1 at its
//! end, and a picture keeps the same size throughout.

use console::{Alignment, Style, style};

use super::braille::{self, Canvas, Dot};
use super::colour::{AMBER, RAINBOW};
use super::layout::{Text, pad, width};
use crate::square::{AnySquare, Cell, Verdict};

/// The largest order whose picture has room to show every number.
const MAX_LABELLED_ORDER: usize = 5;
/// The room to the left of the first column, which that column's labels reach into.
const LEFT_MARGIN_DOTS: usize = 3;
/// The turtle is two characters wide, which is four dots.
const TURTLE_DOTS: usize = 4;
/// A step is a leap if it moves by more than this many rows or columns.
const LONGEST_SHORT_STEP: usize = 2;
/// The least width in which a caption is centred. The longest caption fits in it.
const CAPTION_COLUMNS: usize = 26;

/// How the round ended, which decides the colour of the trail and the caption.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    /// The square is magic.
    Dancing,
    /// The player asked for the solution to be revealed.
    Watching,
    /// The square is not magic.
    Lost,
}

impl Mood {
    pub fn of(verdict: &Verdict) -> Self {
        if verdict.is_magic() { Self::Dancing } else { Self::Lost }
    }
}

/// Returns the cells from the smallest number to the largest. Equal numbers are in reading order.
pub(crate) fn path(square: &AnySquare) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all(square.order()).collect();
    cells.sort_by_key(|&cell| square.get(cell));
    cells
}

/// Returns the distance in Braille dots between neighbouring cells. A line of text is four dots
/// high. Up to order 9, the top and bottom rows are at most 48 dots apart, so 13 lines hold them.
fn cell_spacing(order: usize) -> usize {
    match order {
        ..=4 => 16,
        5 => 12,
        6..=9 => 48 / (order - 1),
        _ => 4,
    }
}

/// Draws `full_walk`, with a second line of caption that explains the path.
pub(crate) fn picture(square: &AnySquare, mood: Mood, progress: f32) -> Text {
    let path = path(square);
    let mut text = full_walk(square, mood, progress);
    let key = format!(
        "It walks {} to {} in order.",
        square.get(path[0]),
        square.get(path[path.len() - 1])
    );
    text.push(pad(&style(key).dim().to_string(), width(&text), Alignment::Center));
    text
}

/// Draws the walk through `square` as far as `progress`, with one line of caption under it.
pub(crate) fn full_walk(square: &AnySquare, mood: Mood, progress: f32) -> Text {
    let order = square.order();
    let path = path(square);
    let (right, bottom) = dot_of(Cell::new(order - 1, order - 1), order);
    let mut canvas = Canvas::reaching((right + TURTLE_DOTS, bottom));

    let steps_walked = progress * (path.len() - 1) as f32;
    let (turtle_x, turtle_y) = draw_trail(&mut canvas, &path, order, mood, steps_walked);

    let are_numbers_short = square.number_width() <= 2;
    let labels_every_cell = order <= MAX_LABELLED_ORDER && are_numbers_short;
    let labelled = if labels_every_cell { &path[..] } else { &path[..1] };
    for (step, &cell) in labelled.iter().enumerate() {
        let is_reached = step as f32 <= steps_walked;
        let weight = if is_reached { Style::new().bold() } else { Style::new().dim() };
        // If any number is too wide for a label, only the start is marked: with 1, or with `●`.
        let label = if are_numbers_short || square.get(cell) == 1.into() {
            square.get(cell).to_string()
        } else {
            "●".into()
        };
        canvas.label(dot_of(cell, order), &label, &weight);
    }
    // At the end of its walk the turtle steps aside, to leave the last number in view.
    let aside = if progress >= 1.0 && labels_every_cell { TURTLE_DOTS } else { 0 };
    canvas.label((turtle_x + aside, turtle_y), "🐢", &Style::new());
    captioned(&canvas, mood, progress)
}

/// Returns the position of a cell on the canvas.
fn dot_of(cell: Cell, order: usize) -> Dot {
    (LEFT_MARGIN_DOTS + cell.column * cell_spacing(order), 1 + cell.row * cell_spacing(order))
}

/// Draws the part of `path` that has been walked, and returns the turtle's position. If
/// `steps_walked` is 2.5, the turtle is halfway from the third cell to the fourth.
fn draw_trail(
    canvas: &mut Canvas,
    path: &[Cell],
    order: usize,
    mood: Mood,
    steps_walked: f32,
) -> Dot {
    let steps_begun = (steps_walked.ceil() as usize).min(path.len() - 1);
    let mut turtle = dot_of(path[0], order);
    for step in 0..steps_begun {
        let (from, to) = (path[step], path[step + 1]);
        let steps_since = steps_begun - 1 - step;
        // In a large square, old leaps are left out, so that they do not hide the pattern.
        if order > MAX_LABELLED_ORDER && is_leap(from, to) && steps_since > order {
            continue;
        }
        let dots = braille::line(dot_of(from, order), dot_of(to, order));
        let fraction_walked = (steps_walked - step as f32).min(1.0);
        let dots_walked = (fraction_walked * dots.len() as f32).ceil() as usize;
        for dot in dots.take(dots_walked) {
            canvas.dot(dot, &trail_style(mood, step, path.len()));
            turtle = dot;
        }
    }
    turtle
}

fn is_leap(from: Cell, to: Cell) -> bool {
    from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)) > LONGEST_SHORT_STEP
}

/// Draws a small picture that does not depend on the square. The turtle hops, walks on the level or
/// slides downhill, according to its mood.
pub(crate) fn short_walk(mood: Mood, progress: f32) -> Text {
    /// The length of the walk, in dots.
    const LENGTH: usize = 36;
    /// The `y` of each dot in one hop. A smaller `y` is higher up.
    const HOP: [usize; 12] = [11, 8, 6, 4, 3, 2, 2, 2, 3, 4, 6, 8];
    let dot_at = |step: usize| -> Dot {
        let y = match mood {
            Mood::Dancing => HOP[step % HOP.len()],
            Mood::Watching => 6,
            Mood::Lost => 2 + step / 4,
        };
        (step + 2, y)
    };
    let mut canvas = Canvas::reaching((LENGTH + TURTLE_DOTS, 11));
    let walked = (progress * LENGTH as f32) as usize;
    for step in 0..walked {
        canvas.dot(dot_at(step), &trail_style(mood, step, LENGTH));
    }
    let (x, y) = dot_at(walked);
    canvas.label((x + 2, y), "🐢", &Style::new());
    [vec![String::new()], captioned(&canvas, mood, progress)].concat()
}

/// Returns the colour of the trail at `step`, out of `steps` in all.
fn trail_style(mood: Mood, step: usize, steps: usize) -> Style {
    match mood {
        Mood::Dancing => Style::new().color256(RAINBOW[step * RAINBOW.len() / steps]),
        Mood::Watching => Style::new().dim(),
        Mood::Lost => Style::new().red(),
    }
}

/// Returns the canvas with a line for the caption, which stays empty until the walk ends.
fn captioned(canvas: &Canvas, mood: Mood, progress: f32) -> Text {
    let mut text = canvas.text();
    let caption = match mood {
        Mood::Watching => style("The turtle shows the way."),
        Mood::Dancing => style("★ The turtle dances! ★").color256(AMBER).bold(),
        Mood::Lost => style("The turtle is lost…").red(),
    };
    let caption = if progress < 1.0 { style("") } else { caption };
    text.push(pad(&caption.to_string(), width(&text).max(CAPTION_COLUMNS), Alignment::Center));
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::Square;

    #[test]
    fn the_caption_waits_for_the_end_of_the_walk() {
        let is_captioned =
            |progress: f32| short_walk(Mood::Dancing, progress).concat().contains("dances");
        assert!(!is_captioned(0.0) && !is_captioned(0.9), "on the way");
        assert!(is_captioned(1.0), "at the end");
    }

    #[test]
    fn up_to_order_9_a_picture_takes_9_to_13_lines_and_two_of_caption() {
        for order in 3..=9 {
            let height =
                picture(&AnySquare::Whole(Square::magic(order).unwrap()), Mood::Dancing, 1.0).len();
            assert!((11..=15).contains(&height), "{order}: {height}");
        }
    }

    #[test]
    fn the_turtle_reaches_each_number_in_turn_at_an_even_pace() {
        let square = AnySquare::Whole(Square::magic(3).unwrap());
        let place = |text: Text, sign: char| {
            let found = |line: &String| {
                let line = console::strip_ansi_codes(line);
                line.find(sign).map(|at| console::measure_text_width(&line[..at]))
            };
            text.iter().enumerate().find_map(|(row, line)| Some((row, found(line)?))).unwrap()
        };
        for (step, number) in (1..8_u8).zip('2'..) {
            let (row, column) = place(picture(&square, Mood::Dancing, f32::from(step) / 8.0), '🐢');
            let label = place(picture(&square, Mood::Dancing, 0.0), number);
            assert!(row == label.0 && column.abs_diff(label.1) <= 1, "{number}");
        }
    }
}
