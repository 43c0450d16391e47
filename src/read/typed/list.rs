//! Reads which numbers a square must hold, for `--numbers` and for the game.

use super::answer::number;
use crate::read::error::{ReadError, ReadErrorKind};
use crate::square::{Number, NumberChoice};
use crate::text::{natural_number, quote};

/// The marks that stand for numbers that are left out. `...` is listed before `..`, so that the
/// longest mark matches first.
const GAP_MARKS: [&str; 9] = ["....", "...", "..", "…", "⋯", "~", "～", "〜", " to "];
/// The most numbers that a list with a gap may stand for. A range has no such limit.
const MOST_TERMS: usize = 250_000;

/// Reads a range (`2..18`, `2 to 10`, `1-9`, `5~13`), a list, or a list with a gap
/// (`2, 4, 6, ..., 18`).
pub(crate) fn number_choice(text: &str) -> Result<NumberChoice, ReadError> {
    let text = text.trim().trim_matches(['[', ']', '{', '}']);
    if let Some((before, after)) = GAP_MARKS.iter().find_map(|mark| text.split_once(mark)) {
        return around_gap(text, before.trim(), after.trim());
    }
    if let Some((first, last)) = text.split_once(['-', '–'])
        && natural_number(first.trim()).is_some()
        && natural_number(last.trim()).is_some()
    {
        return Ok(NumberChoice::Range(number(first)?, number(last)?));
    }
    Ok(NumberChoice::List(items(text, separator_of(text))?))
}

/// Whether the text has a mark for numbers that are left out, such as `...` or `to`.
pub(crate) fn has_gap_mark(text: &str) -> bool {
    GAP_MARKS.iter().any(|mark| text.contains(mark))
}

/// Chooses the mark between the numbers. Semicolons are tried first, because a list such as
/// `1,5; 2,5` has decimal commas.
fn separator_of(text: &str) -> char {
    [';', ','].into_iter().find(|&mark| text.contains(mark)).unwrap_or(' ')
}

fn items(text: &str, separator: char) -> Result<Vec<Number>, ReadError> {
    // The added space lets a leading `and` match, as after the gap of `2, 4, ... and 18`.
    let list = format!(" {text}").replace(" and ", &separator.to_string());
    list.split(separator).filter(|item| !item.trim().is_empty()).map(number).collect()
}

/// Reads `text` from the parts before and after its gap. One number on each side makes a range.
fn around_gap(text: &str, before: &str, after: &str) -> Result<NumberChoice, ReadError> {
    // A comma beside the gap separates numbers, so `1,...,9` does not end in the decimal `,9`.
    if !before.ends_with(',') && !after.starts_with(',') {
        match (number(before), number(after)) {
            (Ok(first), Ok(last)) => return Ok(NumberChoice::Range(first, last)),
            (Err(error), _) | (_, Err(error))
                if matches!(error.cause(), ReadErrorKind::Thousands(_)) =>
            {
                return Err(error);
            }
            _ => {}
        }
    }
    let separator = separator_of(text);
    let (start, end) = (items(before, separator)?, items(after, separator)?);
    if let ([first], [last]) = (&start[..], &end[..]) {
        return Ok(NumberChoice::Range(*first, *last));
    }
    match fill_gap(&start, &end) {
        Some(list) => Ok(NumberChoice::List(list)),
        None => Err(ReadErrorKind::UnclearSequence(quote(text)).into()),
    }
}

/// Lists the evenly spaced numbers that begin with `start` and finish with `end`, if there are any.
fn fill_gap(start: &[Number], end: &[Number]) -> Option<Vec<Number>> {
    let (first, last) = (*start.first()?, *end.last()?);
    let neighbours = start.get(..2).or(end.get(..2))?;
    let step = neighbours[1].minus(neighbours[0]).ok()?;
    let steps = last.minus(first).ok()?.divided_by(step).ok()?.to_i32()?;
    let steps = usize::try_from(steps).ok().filter(|&steps| steps < MOST_TERMS)?;
    let term = |index: usize| first.plus(step.times(index).ok()?).ok();
    let list: Vec<Number> = (0..=steps).map(term).collect::<Option<_>>()?;
    if list.starts_with(start) && list.ends_with(end) { Some(list) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_is_filled_in_equal_steps() {
        let evens = number_choice("2,4,6,8,10,12,14,16,18");
        for text in [
            "2, 4, 6, ..., 18",
            "2,4,…,16,18",
            "2 4 6 ... 18",
            "{2; 4; ...; 18}",
            "2, 4, 6...18",
            "2, 4, ... and 18",
        ] {
            assert_eq!(number_choice(text), evens, "{text}");
        }
        assert_eq!(number_choice("1, 0.5, ..., -1"), number_choice("1, 0.5, 0, -0.5, -1"));
    }

    #[test]
    fn two_ends_make_a_range() {
        for text in ["5~13", "5..13", "5 to 13", "5-13", "5,...,13", "5 … 13"] {
            assert_eq!(number_choice(text), Ok(NumberChoice::Range(5.into(), 13.into())), "{text}");
        }
    }

    #[test]
    fn an_unclear_gap_is_refused() {
        for text in [
            "1, 2, 4, ..., 256",
            "2, 4, ..., 17",
            "2, 4, 6, ...",
            "2, 2, ..., 2",
            "4, 6, ..., 0",
            "1, 2, ..., 999999999",
            "...",
        ] {
            assert!(number_choice(text).is_err(), "{text}");
        }
    }
}
