//! The turtle's walk from the smallest number to the largest, in text.

use console::{Alignment, Style, style};

use super::braille::{self, Canvas, Dot};
use super::colour::{AMBER, RAINBOW};
use super::layout::{Text, pad, width};
use crate::square::{AnySquare, Cell, Judgement};

/// Larger squares leave no room for their numbers.
const MAX_LABELLED_ORDER: usize = 5;
/// Room for a label left of the first column.
const LEFT: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Dancing,
    /// The square was revealed.
    Watching,
    Lost,
}

impl Mood {
    pub fn of(judgement: &Judgement) -> Self {
        if judgement.is_magic() { Self::Dancing } else { Self::Lost }
    }
}

/// The cells from the smallest number to the largest; repeats in reading order.
pub(crate) fn path(square: &AnySquare) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all(square.order()).collect();
    cells.sort_by_key(|&cell| square.get(cell));
    cells
}

/// The dots from one cell to the next. Up to order 9, the picture is at most 13 lines high.
fn pitch(order: usize) -> usize {
    match order {
        ..=4 => 16,
        5 => 12,
        6..=9 => 48 / (order - 1),
        _ => 4,
    }
}

/// The picture when a `share` of the walk, from 0 to 1, is done. Its size is the same throughout.
pub(crate) fn picture(square: &AnySquare, mood: Mood, share: f32) -> Text {
    let order = square.order();
    let spot =
        |cell: Cell| -> Dot { (LEFT + cell.column * pitch(order), 1 + cell.row * pitch(order)) };
    let path = path(square);
    let corner = spot(Cell::new(order - 1, order - 1));
    let mut canvas = Canvas::reaching((corner.0 + 4, corner.1));

    let walked = share * (path.len() - 1) as f32;
    let mut turtle = spot(path[0]);
    // In a large square, long leaps vanish as the turtle moves on, so that the pattern shows.
    let is_leap = |pair: &[Cell]| {
        order > MAX_LABELLED_ORDER
            && pair[0].row.abs_diff(pair[1].row).max(pair[0].column.abs_diff(pair[1].column)) > 2
    };
    let steps: Vec<(usize, &[Cell])> =
        path.windows(2).enumerate().take(walked.ceil() as usize).collect();
    let latest = steps.len().saturating_sub(1);
    let has_faded = |step: usize, pair: &[Cell]| is_leap(pair) && step + order < latest;

    for (step, pair) in steps {
        let dots = braille::line(spot(pair[0]), spot(pair[1]));
        let done = ((walked - step as f32).min(1.0) * dots.len() as f32).ceil() as usize;

        for dot in dots.take(done) {
            if !has_faded(step, pair) {
                canvas.dot(dot, &ink(mood, step, path.len()));
            }
            turtle = if step == latest { dot } else { turtle };
        }
    }

    let are_numbers_short = square.number_width() <= 2;
    let has_labels = order <= MAX_LABELLED_ORDER && are_numbers_short;
    for (step, &cell) in path.iter().enumerate().take(if has_labels { path.len() } else { 1 }) {
        let weight = if step as f32 <= walked { Style::new().bold() } else { Style::new().dim() };
        let label = if are_numbers_short || square.get(cell) == 1.into() {
            square.get(cell).to_string()
        } else {
            "●".into()
        };
        canvas.label(spot(cell), &label, &weight);
    }
    // At rest the turtle steps aside, to leave the last number in view.
    let aside = if share >= 1.0 && has_labels { 4 } else { 0 };
    canvas.label((turtle.0 + aside, turtle.1), "🐢", &Style::new());
    let mut text = captioned(&canvas, mood, share);
    let key = format!(
        "It walks {} to {} in order.",
        square.get(path[0]),
        square.get(path[path.len() - 1])
    );
    text.push(pad(&style(key).dim().to_string(), width(&text), Alignment::Center));
    text
}

/// A short walk that is the same for every square: hops, a stroll or a stumble.
pub(crate) fn small(mood: Mood, share: f32) -> Text {
    const LENGTH: usize = 36;
    const HOP: [usize; 12] = [11, 8, 6, 4, 3, 2, 2, 2, 3, 4, 6, 8];
    let spot = |step: usize| -> Dot {
        let height = match mood {
            Mood::Dancing => HOP[step % HOP.len()],
            Mood::Watching => 6,
            Mood::Lost => 2 + step / 4,
        };
        (step + 2, height)
    };
    let mut canvas = Canvas::reaching((LENGTH + 4, 11));
    let walked = (share * LENGTH as f32) as usize;
    for step in 0..walked {
        canvas.dot(spot(step), &ink(mood, step, LENGTH));
    }
    let (x, y) = spot(walked);
    canvas.label((x + 2, y), "🐢", &Style::new());
    [vec![String::new()], captioned(&canvas, mood, share)].concat()
}

fn ink(mood: Mood, step: usize, steps: usize) -> Style {
    match mood {
        Mood::Dancing => Style::new().color256(RAINBOW[step * RAINBOW.len() / steps]),
        Mood::Watching => Style::new().dim(),
        Mood::Lost => Style::new().red(),
    }
}

fn captioned(canvas: &Canvas, mood: Mood, share: f32) -> Text {
    let mut text = canvas.text();
    let caption = match mood {
        _ if share < 1.0 => style(""),
        Mood::Watching => style("The turtle shows the way."),
        Mood::Dancing => style("★ The turtle dances! ★").color256(AMBER).bold(),
        Mood::Lost => style("The turtle is lost…").red(),
    };
    text.push(pad(&caption.to_string(), width(&text).max(26), Alignment::Center));
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::Square;

    #[test]
    fn the_caption_waits_for_the_end_of_the_walk() {
        let is_captioned = |share: f32| small(Mood::Dancing, share).concat().contains("dances");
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
