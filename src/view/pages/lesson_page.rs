//! The pages of a lesson that the player only reads: the three stages of building a 6×6, the
//! finished square, and the eight magic squares of order 3 (the Lo Shu squares).

use console::style;

use super::outcome;
use crate::round::lesson::LessonPage;
use crate::square::{Cell, Line, Square, Verdict};
use crate::text::{dimensions, joined, list};
use crate::view::explain::verdict;
use crate::view::layout::{OutputMode, Text, indented, lines, side_by_side};
use crate::view::{frame, turtle};

pub(crate) fn page(page: &LessonPage, output_mode: OutputMode) -> Text {
    let (title, shown, notes) = match page {
        LessonPage::Pattern(square) => (
            "Stage 1 of 3: a small pattern",
            draw_square(square, &[], output_mode),
            "No single walk builds a 6×6, so it is made of four 3×3 quarters.\n\
             Each quarter follows this pattern: the Lo Shu, upside down."
                .into(),
        ),
        LessonPage::Quarters(square, traded) => (
            "Stage 2 of 3: four copies",
            draw_square(square, traded, output_mode),
            quarters_note(square, traded),
        ),
        LessonPage::Traded(square, traded) => (
            "Stage 3 of 3: three swaps",
            draw_square(square, traded, output_mode),
            "Each swap moves 27 from a bottom row to a top row, and changes no column.\n\
             The middle swap is one step to the right, which mends both diagonals too."
                .into(),
        ),
        LessonPage::Built(square) => return finished_page(square, output_mode),
        LessonPage::AllEight(squares) => (
            "All eight Lo Shu squares",
            all_eight(squares),
            "There are no others. Enter each in option 1 to complete your collection.\n\
             Why is 5 always in the centre? Choose s at the menu to find out."
                .into(),
        ),
    };
    [vec![String::new(), style(title).bold().to_string()], shown, indented(notes.lines())].concat()
}

fn draw_square(square: &Square, highlighted: &[Cell], output_mode: OutputMode) -> Text {
    match output_mode {
        OutputMode::Plain => lines(&square.to_string()),
        OutputMode::Screen(_) => {
            frame::with_line_sums(&Verdict::classic(square.clone()), highlighted)
        }
    }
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
        let (above, below) = outcome::with_turtle(
            shown,
            turtle::picture(&verdict.square, turtle::Mood::Dancing, outcome::WALK_FINISHED),
            size.columns,
        );
        shown = [above, below].concat();
    }
    let other_sizes = match order % 4 {
        0 => "This method works for every multiple of 4: 4, 8, 12 and so on.",
        2 => "Quarters and swaps also build sizes 10, 14 and so on, with more swaps.",
        _ => "This method works for every odd size. Try a larger one on paper!",
    };
    let heading = style(format!("The finished {}", dimensions(order))).bold().to_string();
    [vec![String::new(), heading], shown, indented([&verdict::summary(&verdict), other_sizes])]
        .concat()
}

/// Shows the eight Lo Shu squares in two rows. `squares` holds the four turns, and then their
/// mirror images.
fn all_eight(squares: &[Square]) -> Text {
    const COLUMNS_BETWEEN: usize = 5;
    let (turned, mirrored) = squares.split_at(squares.len() / 2);
    let row = |squares: &[Square]| {
        indented(indented(side_by_side(
            squares.iter().map(|square| lines(&square.to_string())),
            COLUMNS_BETWEEN,
        )))
    };
    [
        indented(["Turn it a quarter at a time, and it stays magic:"]),
        row(turned),
        indented(["Mirror each of those, and it still does:"]),
        row(mirrored),
    ]
    .concat()
}
