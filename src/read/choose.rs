//! The squares of a text: all of it if it reads as one, and otherwise each of its parts.

use super::block::{self, Part};
use super::error::{line_breaks, line_of};
use super::one::{self, Allowed, Clues};
use super::{Cause, Fault, ReadError, line};
use crate::square::{AnySquare, Cell, Line};

/// A square, or why a part of the text is none.
pub(crate) struct Found {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub square: Result<AnySquare, ReadError>,
}

/// The squares are read one by one, as they are asked for. `size` is the order that all must have.
pub(crate) fn squares(
    text: &str,
    allowed: Allowed,
    size: Option<usize>,
) -> Box<dyn ExactSizeIterator<Item = Found> + '_> {
    let everything =
        Part { bytes: 0..text.len(), first_row: 0, order: size.map(|size| (size, None)) };
    let whole = read_part(text, &everything, allowed);
    let parts = if whole.is_ok() { Vec::new() } else { block::parts(text, size) };
    // Lines are counted onwards from the last square, so that many squares cost no more each.
    let (mut counted, mut line) = (0, 1);
    let mut found = move |start: usize, read: Result<(AnySquare, usize), Fault>| {
        let at = read.as_ref().map_or(start, |(_, first_row)| *first_row);
        let line_at = |at: usize| match at.checked_sub(counted) {
            Some(_) => line + line_breaks(&text[counted..at]),
            None => line - line_breaks(&text[at..counted]),
        };
        let found = Found {
            line: line_at(at),
            square: read.map(|(square, _)| square).map_err(|fault| fault.on_line(line_at)),
        };
        (counted, line) = (at, found.line);
        found
    };
    // A scrap that touches the one square may belong to it.
    let stands_apart = |fault: &Fault| {
        let before = &text[..fault.at.unwrap_or(0) as usize];
        fault.cause == Cause::Stray && line_breaks(&before[before.trim_end().len()..]) > 1
    };
    let is_one =
        parts.iter().filter(|part| part.as_ref().map_or_else(stands_apart, |_| true)).count() < 2;
    let only = match &parts[..] {
        [Ok(part)] => read_part(text, part, allowed).or(whole),
        _ => whole,
    };
    if is_one {
        return Box::new(std::iter::once(found(0, only)));
    }
    Box::new(parts.into_iter().map(move |part| match part {
        Ok(part) => found(part.first_row, read_part(text, &part, allowed)),
        Err(fault) => found(fault.at.unwrap_or(0) as usize, Err(fault)),
    }))
}

/// The square, and the offset of its first row. Offsets count from the start of the whole text.
fn read_part(text: &str, part: &Part, allowed: Allowed) -> Result<(AnySquare, usize), Fault> {
    let start = part.bytes.start;
    let (square, first_row) =
        one::square(&text[part.bytes.clone()], allowed).map_err(|fault| fault.shifted(start))?;
    let (found, first_row) = (square.order(), start + first_row);
    let (at, cause) = match part.order {
        Some((stated, Some(mark))) if stated != found => {
            (mark, Cause::WrongOrder { stated: stated as i32, found })
        }
        Some((size, None)) if size != found => (first_row, Cause::WrongSize { size, found }),
        _ => return Ok((square, first_row)),
    };
    Err(Fault { at: u32::try_from(at).ok(), cause })
}

/// The one square of a text.
pub(crate) fn square(text: &str, allowed: Allowed) -> Result<AnySquare, ReadError> {
    let (mut first, mut count, mut fault) = (None, 0, None);
    for Found { square, .. } in squares(text, allowed, None) {
        match square {
            Ok(square) => (first, count) = (first.or(Some(square)), count + 1),
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    match (first, fault) {
        (Some(only), None) if count == 1 => Ok(only),
        (_, Some(fault)) if count < 2 => Err(fault),
        _ => Err(Cause::Several(count).into()),
    }
}

/// The first line that looks like part of a square, and is yet passed over as a note.
pub(crate) fn overlooked_line(text: &str) -> Option<usize> {
    const LONGEST: usize = 1 << 18;
    let at = (text.len() <= LONGEST).then(|| line::overlooked_square(text))??;
    Some(line_of(text, at))
}

/// The one square of a text, with its blanks.
pub(crate) fn clues(text: &str, allowed: Allowed) -> Result<Clues, ReadError> {
    one::clues(text, allowed).or_else(|fault| {
        let parts = block::parts(text, None);
        let readable = |part: &Result<Part, Fault>| {
            one::clues(&text[part.as_ref().ok()?.bytes.clone()], allowed).ok()
        };
        match (parts.len(), parts.iter().find_map(readable)) {
            (1, Some(clues)) => Ok(clues),
            (count @ 2.., Some(_)) if parts.iter().all(Result::is_ok) => {
                Err(Cause::Several(count).into())
            }
            _ => Err(fault.on_line(|at| line_of(text, at))),
        }
    })
}

/// The order of the squares that this one's rows may be, if its first two hold much the same numbers.
pub(crate) fn size_of_rows(square: &AnySquare) -> Option<usize> {
    let (order, size) = (square.order(), square.order().isqrt());
    let is_shared = |column: &usize| {
        square.along(Line::Row(0)).any(|value| value == square.get(Cell::new(1, *column)))
    };
    (size >= 3 && size * size == order && 2 * (0..order).filter(is_shared).count() > order)
        .then_some(size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::Square;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_square_is_found_before_any_scraps(scraps in "(-?[0-9]{1,2}|1/2|[ ,;\t\n\r|/=+_.xAé½⁄−]|\n|\\]\\]|<table>|</table>|---|4 9 2\n){0,30}") {
            let text = format!("0.4 0.9 0.2\n0.3 0.5 0.7\n0.8 0.1 0.6\n\n6 7 2\n1 5 9\n8 3 4\n\n{scraps}");
            let found: Vec<Found> = squares(&text, Allowed::AnyNumbers, None).collect();
            prop_assert!(found.len() > 1 && found[0].square.is_ok() && found.is_sorted_by_key(|found| found.line));
            prop_assert!(clues(&scraps, Allowed::AnyNumbers).map_or(true, |clues| clues.cells.len() == clues.order.pow(2)));
        }
    }

    #[test]
    fn what_wants_one_square_counts_them_or_names_the_fault() {
        let (good, bad) = ("4 9 2\n3 5 7\n8 1 6\n", "4 9 2\n3 five 7\n8 1 6\n");
        let cause = |parts: &[&str]| square(&parts.join("\n"), Allowed::Wholes).unwrap_err();
        assert_eq!(cause(&[good, bad]).cause(), &Cause::NotANumber("'five'".into()));
        assert_eq!(cause(&[good, bad, good]).cause(), &Cause::Several(2));

        let order = |text: &str| clues(text, Allowed::Wholes).map(|clues| clues.order).ok();
        assert_eq!(order(&format!("{good}-----\n15 15 15")), Some(3));
        let stray = clues(&format!("{good}\n1 2 3 4"), Allowed::Wholes).unwrap_err();
        assert!(matches!(stray.cause(), Cause::Ragged { .. }));
    }

    #[test]
    fn a_scrap_is_a_part_of_its_own_only_past_an_empty_line() {
        let count =
            |end: &str| squares(&format!("4 9 2\n3 5 7\n8 1 6{end}"), Allowed::Wholes, None).len();
        assert_eq!(["\n7", "\n\n7", "\n\n\n7", "\r\n7"].map(count), [1, 2, 2, 1]);
    }

    #[test]
    fn each_square_under_a_wrong_order_blames_that_line() {
        let text = format!("Set A\n4\n{}\n3\n{0}", "4 9 2\n3 5 7\n8 1 6\n".repeat(2));
        let found: Vec<Found> = squares(&text, Allowed::Wholes, Some(3)).collect();
        assert_eq!(found.iter().map(|found| found.line).collect::<Vec<_>>(), [3, 6, 11, 14]);
        let error = found[1].square.as_ref().err().unwrap().to_string();
        assert!(error.starts_with("line 2: this line says the order is 4"), "{error}");
    }

    #[test]
    fn rows_may_be_squares_if_the_first_two_share_most_numbers() {
        let size = |order: usize, shared: usize| {
            let value =
                |cell: Cell| cell.column + cell.row * order * usize::from(cell.column >= shared);
            size_of_rows(&AnySquare::Whole(Square::from_fn(order, |cell| value(cell) as i32)))
        };
        assert_eq!([size(9, 5), size(16, 9)], [Some(3), Some(4)]);
        assert_eq!([size(9, 4), size(16, 8), size(4, 4), size(10, 10)], [None; 4]);
    }
}
