//! The turtle's walk from the smallest number to the largest, in text.

use console::{Alignment, Style, style};

use super::braille::{self, Canvas, Dot};
use crate::square::{AnySquare, Cell};
use crate::view::layout::{Text, pad, width};

/// In the terminal's 256 colours, from red to violet; all readable on black and on white.
const RAINBOW: [u8; 10] = [203, 208, 178, 142, 70, 36, 38, 33, 99, 170];
/// Larger squares leave no room for their numbers.
const MAX_LABELLED_ORDER: usize = 5;
/// Room for a label left of the first column.
const LEFT: usize = 3;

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
///
/// A win leaves a solid rainbow, and a loss a trail of faint red footprints.
pub(crate) fn picture(square: &AnySquare, is_win: bool, share: f32) -> Text {
    let order = square.order();
    let spot =
        |cell: Cell| -> Dot { (LEFT + cell.column * pitch(order), 1 + cell.row * pitch(order)) };
    let path = path(square);
    let corner = spot(Cell::new(order - 1, order - 1));
    let mut canvas = Canvas::reaching((corner.0 + 4, corner.1));

    let walked = share * (path.len() - 1) as f32;
    let mut turtle = spot(path[0]);
    // In a large square, long leaps fade as the turtle moves on, so that the pattern shows.
    let is_leap = |pair: &[Cell]| {
        order > MAX_LABELLED_ORDER
            && pair[0].row.abs_diff(pair[1].row).max(pair[0].column.abs_diff(pair[1].column)) > 2
    };
    let mut steps: Vec<(usize, &[Cell])> =
        path.windows(2).enumerate().take(walked.ceil() as usize).collect();
    let latest = steps.len().saturating_sub(1);
    let has_faded = |step: usize, pair: &[Cell]| is_leap(pair) && step + order < latest;
    steps.sort_by_key(|&(step, pair)| !has_faded(step, pair));
    for (step, pair) in steps {
        let dots = braille::line(spot(pair[0]), spot(pair[1]));
        let done = ((walked - step as f32).min(1.0) * dots.len() as f32).ceil() as usize;

        let spacing = if is_win { 1 } else { 2 } * if has_faded(step, pair) { 4 } else { 1 };
        for (index, dot) in dots.take(done).enumerate() {
            if index % spacing == 0 {
                canvas.dot(dot, &ink(is_win, step, path.len()));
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
    captioned(&canvas, is_win, share)
}

/// A short walk that is the same for every square: hops for a win, and a stumble for a loss.
pub(crate) fn small(is_win: bool, share: f32) -> Text {
    const LENGTH: usize = 36;
    const HOP: [usize; 12] = [11, 8, 6, 4, 3, 2, 2, 2, 3, 4, 6, 8];
    let spot = |step: usize| -> Dot {
        (step + 2, if is_win { HOP[step % HOP.len()] } else { 2 + step / 4 })
    };
    let mut canvas = Canvas::reaching((LENGTH + 4, 11));
    let walked = (share * LENGTH as f32) as usize;
    for step in (0..walked).step_by(if is_win { 1 } else { 2 }) {
        canvas.dot(spot(step), &ink(is_win, step, LENGTH));
    }
    let (x, y) = spot(walked);
    canvas.label((x + 2, y), "🐢", &Style::new());
    [vec![String::new()], captioned(&canvas, is_win, share)].concat()
}

fn ink(is_win: bool, step: usize, steps: usize) -> Style {
    if is_win {
        Style::new().color256(RAINBOW[step * RAINBOW.len() / steps])
    } else {
        Style::new().red()
    }
}

fn captioned(canvas: &Canvas, is_win: bool, share: f32) -> Text {
    let mut text = canvas.text();
    let caption = match is_win {
        _ if share < 1.0 => style(""),
        true => style("★ The turtle dances! ★").yellow().bold(),
        false => style("The turtle is lost…").red(),
    };
    text.push(pad(&caption.to_string(), width(&text).max(22), Alignment::Center));
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::Square;

    #[test]
    fn the_caption_waits_for_the_end_of_the_walk() {
        let is_captioned = |share: f32| small(true, share).concat().contains("dances");
        assert_eq!([0.0, 0.9, 1.0].map(is_captioned), [false, false, true]);
    }

    #[test]
    fn up_to_order_9_a_picture_takes_9_to_13_lines_and_a_caption() {
        for order in 3..=9 {
            let height = picture(&AnySquare::Whole(Square::magic(order).unwrap()), true, 1.0).len();
            assert!((10..=14).contains(&height), "{order}: {height}");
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
            let (row, column) = place(picture(&square, true, f32::from(step) / 8.0), '🐢');
            let label = place(picture(&square, true, 0.0), number);
            assert!(row == label.0 && column.abs_diff(label.1) <= 1, "{number}");
        }
    }
}
