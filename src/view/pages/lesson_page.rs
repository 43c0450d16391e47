//! The pages of a lesson that the player only reads: the three stages of building a 6×6, the
//! finished square, and the eight magic squares of order 3 (the Lo Shu squares).

use console::style;

use super::outcome;
use crate::square::{Cell, Line, Square, Verdict, construction};
use crate::text::{dimensions, joined, list};
use crate::view::explain::verdict;
use crate::view::layout::{OutputMode, Text, indented, lines, side_by_side};
use crate::view::{frame, turtle};

/// Returns the pages that end a lesson. For order 6 they are the whole lesson.
pub(crate) fn pages(order: usize, output_mode: OutputMode) -> Vec<Text> {
    let square = construction::build(order);
    let finished = finished_page(&square, output_mode);
    match order {
        3 => vec![finished, all_eight(&square)],
        6 => [stages_of_6(&square, output_mode), vec![finished]].concat(),
        _ => vec![finished],
    }
}

fn page(title: &str, shown: Text, notes: &str) -> Text {
    [vec![String::new(), style(title).bold().to_string()], shown, indented(notes.lines())].concat()
}

fn stages_of_6(finished: &Square, output_mode: OutputMode) -> Vec<Text> {
    let draw = |square: &Square, highlighted: &[Cell]| match output_mode {
        OutputMode::Plain => lines(&square.to_string()),
        OutputMode::Screen(_) => {
            frame::with_line_sums(&Verdict::classic(square.clone()), highlighted)
        }
    };
    let quarters = construction::quarters(6);
    let pair = |cell: Cell| [cell, construction::trading_partner(cell, 6)];
    let traded: Vec<Cell> = construction::traded_cells(6).flat_map(pair).collect();
    vec![
        page(
            "Stage 1 of 3: a small pattern",
            draw(&Square::from_fn(3, |cell| quarters.get(cell)), &[]),
            "No single walk builds a 6×6, so it is made of four 3×3 quarters.\n\
             Each quarter follows this pattern: the Lo Shu, upside down.",
        ),
        page(
            "Stage 2 of 3: four copies",
            draw(&quarters, &traded),
            &quarters_note(&quarters, &traded),
        ),
        page(
            "Stage 3 of 3: three swaps",
            draw(finished, &traded),
            "Each swap moves 27 from a bottom row to a top row, and changes no column.\n\
             The middle swap is one step to the right, which mends both diagonals too.",
        ),
    ]
}

/// Explains the second stage of the 6×6, in which the columns are right but the rows are not yet.
fn quarters_note(square: &Square, traded: &[Cell]) -> String {
    let verdict = Verdict::classic(square.clone());
    let [top, bottom] = [0, square.order() - 1].map(|row| verdict.sum(Line::Row(row)));
    format!(
        "Add 0 at the top left, 9 at the bottom right, 18 at the top right and 27 at the bottom \
         left. Now 1 to 36 are all there, and each column makes {}.\n\
         But the top rows make {top} and the bottom rows {bottom}. These must trade places:\n{}.",
        verdict.target,
        trades(square, traded),
    )
}

/// Names the numbers to swap, as in `8 with 35 and 5 with 32`. `cells` holds one pair after
/// another.
fn trades(square: &Square, cells: &[Cell]) -> String {
    let trade = |pair: &[Cell]| joined(pair.iter().map(|&cell| square.get(cell)), " with ");
    list(cells.chunks(2).map(trade), "and")
}

/// Shows the square that the lesson built, and says which other sizes its method works for.
fn finished_page(square: &Square, output_mode: OutputMode) -> Text {
    let (verdict, order) = (Verdict::classic(square.clone()), square.order());
    let mut shown = outcome::draw_square(&verdict, output_mode);
    if let OutputMode::Screen(size) = output_mode {
        let picture =
            turtle::picture(&verdict.square, turtle::Mood::Dancing, outcome::WALK_FINISHED);
        let outcome::Illustrated { above, square } =
            outcome::with_turtle(shown, picture, size.columns);
        shown = [above, square].concat();
    }

    let other_sizes = match order % 4 {
        0 => "This method works for every multiple of 4: 4, 8, 12 and so on.",
        2 => "Quarters and swaps also build sizes 10, 14 and so on, with more swaps.",
        _ => "This method works for every odd size. Try a larger one on paper!",
    };
    let notes = format!("{}\n{other_sizes}", verdict::summary(&verdict));
    page(&format!("The finished {}", dimensions(order)), shown, &notes)
}

/// Shows the four turns of the Lo Shu in one row, and their mirror images in another.
fn all_eight(lo_shu: &Square) -> Text {
    const COLUMNS_BETWEEN: usize = 5;
    let squares: Vec<Text> =
        lo_shu.symmetries().iter().map(|square| lines(&square.to_string())).collect();
    let row = |squares: &[Text]| indented(side_by_side(squares.to_vec(), COLUMNS_BETWEEN));
    let shown = [
        lines("Turn it a quarter at a time, and it stays magic:"),
        row(&squares[..4]),
        lines("Mirror each of those, and it still does:"),
        row(&squares[4..]),
    ];
    page(
        "All eight Lo Shu squares",
        indented(shown.concat()),
        "There are no others. Enter each in option 1 to complete your collection.\n\
         Why is 5 always in the centre? Choose s at the menu to find out.",
    )
}
