//! The totals that a pupil writes beside and under a square whose size is known.

use super::number;
use super::token::{Kind, Token};
use crate::square::Number;

/// The first `order` cells of the first `order` rows, if all the others are totals.
pub(super) fn without_totals<'a>(
    rows: &[&'a [Token]],
    order: usize,
    text: &str,
) -> Option<Vec<&'a [Token]>> {
    let (square, under) = rows.split_at_checked(order)?;
    if under.len() > 2
        || square.iter().any(|row| row.len() < order || written(&row[order..]).len() > 1)
    {
        return None;
    }
    let value = |token: &Token| {
        if token.is_number() { number::parse(token.spelling(text))?.ok() } else { None }
    };
    let sum = |cells: &mut dyn Iterator<Item = &Token>| Number::total(cells.filter_map(value)).ok();

    let mut beside = Vec::new();
    for row in square {
        beside.extend(
            written(&row[order..])
                .first()
                .map(|total| (value(total), sum(&mut row[..order].iter()))),
        );
    }
    // Under `7/3 5/3 1 5`, the row `2 1/3 8/3 5` is three cells and its total, with no mixed number.
    for row in square.iter().filter(|row| row.len() == order) {
        let has_mixed_number = row.iter().any(|cell| cell.spelling(text).contains(' '));
        let last = value(&row[order - 1]);
        if has_mixed_number && last.is_some() && beside.iter().any(|total| total.0 == last) {
            return None;
        }
    }
    let mut all_are_totals = are_totals(&beside);
    for row in under {
        let mut totals = Vec::new();
        for (column, total) in written(row).iter().enumerate().take(order) {
            totals.push((value(total), sum(&mut square.iter().map(|row| &row[column]))));
        }
        // One number or two are the sum, or the sums of the diagonals.
        all_are_totals &= totals.len() < 3 || are_totals(&totals);
    }
    if all_are_totals { Some(square.iter().map(|row| &row[..order]).collect()) } else { None }
}

fn written(cells: &[Token]) -> Vec<Token> {
    cells.iter().copied().filter(|cell| cell.kind != Kind::Empty).collect()
}

/// Each is a number and the sum of its line. A pupil may add wrongly, or write what the sum should
/// be, so it is enough that half are right, left blank, or the same as another.
fn are_totals(totals: &[(Option<Number>, Option<Number>)]) -> bool {
    let is_likely = |&&(total, sum): &&(Option<Number>, Option<Number>)| {
        total.is_none()
            || total == sum
            || totals.iter().filter(|other| other.0 == total).count() > 1
    };
    2 * totals.iter().filter(is_likely).count() >= totals.len()
}
