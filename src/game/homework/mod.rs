//! Parses the homework that a player types in option 7, which is "Homework and practice" in the
//! menu.
//!
//! `rows` decides when a square that is typed row by row is complete. `text` then separates the
//! square from the words around it, and `goal` reads the sum or the numbers to use from those
//! words. If the square has expressions such as `x+1`, `letters` works out what can be asked.

pub(super) mod goal;
pub(super) mod letters;
pub(super) mod rows;
#[cfg(test)]
mod tests;
mod text;

use super::{Expected, Refusal, typed};
use crate::algebra::{AnyGrid, GeneralSolution, Givens};
use crate::practice::{Exercise, Unplayable};
use crate::puzzle::ORDERS;
use crate::read::{self, AllowedNumbers, ReadNote, ReadOptions, SquareReading, wording};
use crate::square::{Goal, Judgement, Number, NumberChoice};
use crate::task::question::Question;
use crate::text::integer;
use text::HomeworkText;

pub(super) enum Homework {
    /// The square has blanks to fill in.
    Question(Box<Question>),
    /// There is nothing to fill in, only a verdict to give.
    Full(Box<Judgement>),
}

/// A homework square, with what the player should know about how it was read.
pub(super) struct TypedHomework {
    pub homework: Homework,
    /// Such a note says, for example, that empty edges were counted as blanks.
    pub notes: Vec<ReadNote>,
}

impl TypedHomework {
    fn empty_square(order: usize, goal: Goal) -> Self {
        let question = Question::of_clues(AnyGrid::empty(order), goal);
        Self { homework: Homework::Question(question.into()), notes: Vec::new() }
    }
}

/// Parses a homework square, and the sum or the numbers that may follow it. A size such as `4x4`
/// gives an empty square of that size, and so do numbers to use, such as `2 to 10`.
pub(super) fn read(answer: &str) -> Result<TypedHomework, Refusal> {
    let HomeworkText { square, goal } = HomeworkText::of(answer);
    let has_only_a_goal = goal.is_some() && wording::is_prose(&square);
    let homework = if has_only_a_goal || is_numbers_to_use(&square, goal.is_some()) {
        empty_square_for_numbers(answer)
    } else {
        square_with_goal(&square, goal.as_deref())
    };
    match homework {
        // Words that look like a goal may be only a label, as in `Make it magic: _ _ 8 / …`. If
        // they are not, the first refusal is the more helpful one.
        Err(refusal @ Refusal::Invalid(_)) if goal.is_some() => {
            square_with_goal(answer, None).or(Err(refusal))
        }
        homework => homework,
    }
}

fn square_with_goal(square: &str, goal: Option<&str>) -> Result<TypedHomework, Refusal> {
    let goal_for = |clues: &AnyGrid| goal.map_or(Ok(Goal::Any), |text| goal::parse(text, clues));
    if integer(square).is_none()
        && let Ok(order) = typed::size(square)
    {
        return Ok(TypedHomework::empty_square(order, goal_for(&AnyGrid::empty(order))?));
    }
    let reading = read_cells(square).map_err(|refusal| with_tip(refusal, square))?;
    let notes = reading.notes.clone();
    let mut question = Question::of_reading(reading, Goal::Any);
    question.goal = goal_for(&question.clues)?;
    Ok(TypedHomework { homework: full_or_with_blanks(question)?, notes })
}

/// Reads a square of a size that can be played.
fn read_cells(square: &str) -> Result<SquareReading, Refusal> {
    // An answer without any separator is no square. The same prompt also offers a numbered list of
    // kinds of number to practise with, so the answer is refused as a choice from that list.
    if !square.contains([' ', '\t', '\n', ',', ';', '|']) {
        return Err(if integer(square).is_some() {
            Refusal::OutOfBounds(Expected::NumberKind)
        } else {
            Refusal::Invalid(Expected::NumberKind)
        });
    }
    let expected = if square.contains('\n') { Expected::ReadableRows } else { Expected::Readable };
    let options = ReadOptions::with_blanks(AllowedNumbers::Expressions);
    let reading = read::one_square(&rows::without_indent(square), options)
        .map_err(|error| Refusal::Invalid(expected(error)))?;
    let order = reading.cells.order();
    if !ORDERS.contains(&order) {
        return Err(Refusal::Invalid(Expected::ListSize { order }));
    }
    Ok(reading)
}

/// Improves the refusal of a text that is a square with something after it: one more number, as in
/// `_ _ 7 / _ _ _ / 9 _ _ = 24`, or the values of its letters, as in `a = 5`.
fn with_tip(refusal: Refusal, text: &str) -> Refusal {
    let Refusal::Invalid(expected) = refusal else { return refusal };
    if let Some((before, last)) = text.rsplit_once([' ', '='])
        && let Ok(number) = read::number(last)
        && read_cells(wording::without_last_words(before)).is_ok()
    {
        return Refusal::Invalid(Expected::WordBeforeSum(expected.into(), number));
    }
    if wording::gives_value_of_letter(text) {
        return Refusal::Invalid(Expected::NoLetterValues);
    }
    Refusal::Invalid(expected)
}

/// Whether the text names numbers to arrange, as `2 to 10`, `2, 4, ..., 18` and a list with `and`
/// do, and is not a square. A rising list counts too, if a goal such as `sum 30` follows it.
fn is_numbers_to_use(text: &str, has_goal: bool) -> bool {
    match read::number_choice(text) {
        Ok(NumberChoice::Range(..)) => true,
        Ok(NumberChoice::List(list)) => {
            let is_rising = list.len() > 1 && list.is_sorted_by(|first, second| first < second);
            read::has_gap_mark(text)
                || text.contains(" and ")
                || has_goal && is_rising && !text.contains('\n')
        }
        Err(_) => false,
    }
}

/// Parses numbers to use that come without a square, and gives them an empty one of their size.
fn empty_square_for_numbers(answer: &str) -> Result<TypedHomework, Refusal> {
    match goal::parse(answer, &AnyGrid::empty(*ORDERS.start())) {
        Ok(Goal::Numbers { numbers, sum }) => {
            Ok(TypedHomework::empty_square(order_for(&numbers), Goal::Numbers { numbers, sum }))
        }
        Err(refusal @ Refusal::Invalid(Expected::NoProduct)) => Err(refusal),
        Err(_) if wording::has_any(&answer.to_lowercase(), &wording::NUMBERS_WORDS) => {
            Err(Refusal::Invalid(Expected::NumbersToUse))
        }
        _ => Err(Refusal::Invalid(Expected::SquareBeforeGoal)),
    }
}

/// Chooses the order that the numbers fill. A range counts in ones if it can, so `1 to 25` is a
/// 5×5. If no order fits, it is the nearest, and the refusal comes when the square is played.
fn order_for(numbers: &NumberChoice) -> usize {
    let count = match numbers {
        NumberChoice::List(list) => list.len(),
        NumberChoice::Range(first, last) => {
            let span = last.minus(*first).ok().and_then(Number::to_i32);
            span.map_or(0, |span| span.unsigned_abs() as usize + 1)
        }
    };
    let goal = Goal::Numbers { numbers: numbers.clone(), sum: None };
    let exact = ORDERS.into_iter().find(|order| order * order == count);
    exact
        .or_else(|| ORDERS.into_iter().find(|&order| goal.given_numbers(order).is_ok()))
        .or_else(|| ORDERS.min_by_key(|order| count.abs_diff(order * order)))
        .unwrap_or(*ORDERS.start())
}

/// Whether the answer's square is a bare list of numbers, not set out in rows, from which a magic
/// square could be made.
pub(super) fn could_be_arranged(answer: &str) -> bool {
    let square = HomeworkText::of(answer).square;
    let Ok(numbers @ NumberChoice::List(_)) = read::number_choice(&square) else {
        return false;
    };
    if square.contains('\n') || square.contains(" / ") {
        return false;
    }
    let clues = AnyGrid::empty(order_for(&numbers));
    Question::of_clues(clues, Goal::Numbers { numbers, sum: None }).to_exercise().is_ok()
}

/// Whether the clues and the sum are whole and positive, but the only answer is not. That is often
/// the sign of a copying slip.
pub(super) fn looks_miscopied(exercise: &Exercise) -> bool {
    let is_plain = |number: Number| number.is_whole() && number > Number::ZERO;
    let mut given = exercise.clues.cells().iter().flatten().copied().chain(exercise.shown_sum());
    !exercise.has_many_answers()
        && exercise.given_numbers.is_none()
        && given.all(is_plain)
        && !exercise.solution.values().all(is_plain)
}

/// Decides whether there is anything to fill in. A zero may stand for a blank.
fn full_or_with_blanks(question: Question) -> Result<Homework, Refusal> {
    let too_large = |error| Refusal::from(Unplayable::Goal(error));
    let with_blanks = question.clone().with_zeros_as_blanks().map_err(too_large)?;
    match question.clues.to_square() {
        Some(square) if !has_zeros_for_blanks(&with_blanks.clues) => {
            Ok(Homework::Full(Judgement::new(square, &question.goal).map_err(too_large)?.into()))
        }
        _ => Ok(Homework::Question(with_blanks.into())),
    }
}

/// Decides whether the zeros of a full square stand for blanks. In `clues` they have been blanked
/// already. Several zeros always do. A single zero does only if the other cells fit a magic square
/// and do not force it to be 0.
fn has_zeros_for_blanks(clues: &AnyGrid) -> bool {
    let blanks: Vec<_> = clues.blanks().collect();
    let [only] = blanks[..] else {
        return !blanks.is_empty();
    };
    match GeneralSolution::of(Givens::without_letters(clues, None)) {
        Ok(Some(general)) => general.cells[only.index(clues.order())].fixed() != Some(Number::ZERO),
        _ => false,
    }
}
