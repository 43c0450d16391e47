//! The wording of a comparison, which is a step in solving a square that has letters in it.
//!
//! A comparison is an equation whose left side is a line. Its right side is another line, the given
//! sum, or three times the centre of a 3×3. Solving it finds one letter or one blank cell.

use crate::solve::algebra::letters::{Comparison, Side, SideSource, Subject};
use crate::square::Expression;
use crate::text::{capitalize, list};
use crate::view::layout::Text;
use crate::view::words::{self, addition};

/// Names the letter or the cell that the comparison finds.
pub(crate) fn subject(comparison: &Comparison) -> String {
    match comparison.found {
        Subject::Letter(letter) => letter.to_string(),
        Subject::Cell(cell) => cell.to_string(),
    }
}

/// Explains a comparison: why its sides are equal, the equation, the equation with its terms
/// collected if a side has several, and the result.
pub(crate) fn reasoning(comparison: &Comparison) -> Text {
    let Comparison { left, right, found, .. } = comparison;
    let mut text = vec![why_equal(left, right)];
    let unknown = if matches!(found, Subject::Cell(_)) { "? + " } else { "" };
    let written = format!("{unknown}{} = {}", added(&left.terms), added(&right.terms));
    let collected = format!(
        "{unknown}{} = {}",
        if unknown.is_empty() { left.total.to_string() } else { bracketed(&left.total) },
        right.total
    );
    let has_terms_to_collect = left.terms.len() > 1 || right.terms.len() > 1;
    text.push(written);
    if has_terms_to_collect {
        text.push(collected);
    }
    text.push(format!("So {}.", result(comparison)));
    text
}

/// Says what the comparison finds, as in `x = 7` or `row 1, column 2 is 5-n`.
pub(crate) fn result(comparison: &Comparison) -> String {
    match comparison.found {
        Subject::Letter(letter) => format!("{letter} = {}", comparison.value),
        Subject::Cell(cell) => format!("{cell} is {}", comparison.value),
    }
}

/// Says why two sides are equal.
pub(crate) fn why_equal(left: &Side, right: &Side) -> String {
    let (first, second) = (capitalize(&side_name(left)), side_name(right));
    match (right.source, &right.blanks[..]) {
        (SideSource::Line(_), []) => format!("{first} and {second} have the same sum."),
        (SideSource::Line(_), shared) => format!(
            "{first} and {second} share the blank in {}, so the rest of each is equal.",
            list(shared, "and")
        ),
        (SideSource::GivenSum, _) => format!("{first} must make {second}."),
        (SideSource::Centre, _) => format!("{first} makes {second}, as in every 3×3."),
    }
}

fn side_name(side: &Side) -> String {
    match side.source {
        SideSource::Line(line) => words::line_name(line),
        SideSource::GivenSum => side.total.to_string(),
        SideSource::Centre => "three times the centre".into(),
    }
}

/// Writes the terms of one side as an addition, such as `4 + (x+1)`, or as `0` if it has none.
pub(crate) fn added(terms: &[Expression]) -> String {
    if terms.is_empty() { "0".into() } else { addition(terms.iter().map(bracketed)) }
}

/// Puts brackets around a term with letters if it has a plus or minus sign in it: `x+1` becomes
/// `(x+1)`, while `2x` and `-3` stay as they are.
fn bracketed(term: &Expression) -> String {
    let written = term.to_string();
    if term.as_number().is_none() && written.contains(['+', '-']) {
        format!("({written})")
    } else {
        written
    }
}
