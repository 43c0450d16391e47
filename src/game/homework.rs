//! Parses the homework that a player types in option 7: the square itself, and then the sum or the
//! numbers that its question gives. Option 7 is "Homework and practice" in the menu.

use std::ops::RangeInclusive;

use super::homework_text::{self, HomeworkText};
use super::{Expected, Refusal, typed};
use crate::algebra::{AnyGrid, GeneralSolution, Givens};
use crate::practice::{Exercise, Unplayable};
use crate::puzzle::ORDERS;
use crate::read::{self, AllowedNumbers, ReadNote, ReadOptions, RowCellCounts};
use crate::square::{Goal, Judgement, Number, NumberChoice};
use crate::task::question::Question;
use crate::text::integer;

/// A line with this many cells is taken for one row of a square. The range stops at 8 because a
/// line of nine cells is taken for a whole 3×3 square.
const ROW_WIDTHS: RangeInclusive<usize> = 3..=8;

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
    let parts = HomeworkText::of(answer);
    if is_run_of_numbers(&parts.square) || parts.square.is_empty() {
        return empty_square_for_numbers(answer);
    }
    let answer = parts.square.as_str();
    let goal_for =
        |clues: &AnyGrid| parts.goal.as_ref().map_or(Ok(Goal::Any), |text| goal(text, clues));
    if integer(answer).is_none()
        && let Ok(order) = typed::size(answer)
    {
        return Ok(TypedHomework::empty_square(order, goal_for(&AnyGrid::empty(order))?));
    }
    // An answer without any separator is no square. The same prompt also offers a numbered list of
    // kinds of number to practise with, so the answer is refused as a choice from that list.
    if !answer.contains([' ', '\t', '\n', ',', ';', '|']) {
        return Err(if integer(answer).is_some() {
            Refusal::OutOfBounds(Expected::NumberKind)
        } else {
            Refusal::Invalid(Expected::NumberKind)
        });
    }
    let expected = if answer.contains('\n') { Expected::ReadableRows } else { Expected::Readable };
    let unreadable = |error| Refusal::Invalid(expected(error));
    let text = without_indent(answer);
    let reading = read::one_square(&text, ReadOptions::with_blanks(AllowedNumbers::Expressions))
        .map_err(unreadable)?;
    let order = reading.cells.order();
    if !ORDERS.contains(&order) {
        return Err(Refusal::Invalid(Expected::ListSize { order }));
    }
    let notes = reading.notes.clone();
    let mut question = Question::of_reading(reading, Goal::Any);
    question.goal = goal_for(&question.clues)?;
    Ok(TypedHomework { homework: full_or_with_blanks(question)?, notes })
}

/// Whether the text names numbers without listing them all, as `2 to 10` and `2, 4, ..., 18` do.
fn is_run_of_numbers(text: &str) -> bool {
    match read::number_choice(text) {
        Ok(NumberChoice::Range(..)) => true,
        Ok(NumberChoice::List(_)) => text.contains("...") || text.contains('…'),
        Err(_) => false,
    }
}

/// Parses numbers to use that come without a square, and gives them an empty one of their size.
fn empty_square_for_numbers(answer: &str) -> Result<TypedHomework, Refusal> {
    let Ok(Goal::Numbers { numbers, sum }) = goal(answer, &AnyGrid::empty(*ORDERS.start())) else {
        return Err(Refusal::Invalid(Expected::SquareBeforeGoal));
    };
    Ok(TypedHomework::empty_square(order_for(&numbers), Goal::Numbers { numbers, sum }))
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

/// Whether the answer is a bare list of numbers, not set out in rows, from which a magic square
/// could be made.
pub(super) fn could_be_arranged(answer: &str) -> bool {
    let Ok(numbers @ NumberChoice::List(_)) = read::number_choice(answer) else {
        return false;
    };
    if answer.contains('\n') || answer.contains(" / ") {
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
    let too_large = |error| Refusal::Unplayable(Unplayable::Goal(error).into());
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

/// Parses what else the homework gives: a sum (`24`), the numbers to use (`2 to 10`), both
/// (`2 to 10, sum 18`), or `none`.
pub(super) fn goal(answer: &str, clues: &AnyGrid) -> Result<Goal, Refusal> {
    let answer = answer.to_lowercase();
    if ["none", "no", "any"].contains(&answer.as_str()) {
        return Ok(Goal::Any);
    }
    let not_a_sum = match typed::any_number(&answer, clues) {
        Ok(sum) => return Ok(Goal::Sum(sum)),
        Err(refusal) => refusal,
    };
    // Homework in which the lines have equal products, not equal sums, is refused. These words are
    // chosen not to match `multiples of 3`.
    if ["product", "multiply", "multipli"].iter().any(|word| answer.contains(word)) {
        return Err(Refusal::Invalid(Expected::NoProduct));
    }
    let mut numbers = answer.as_str();
    let mut sum = None;
    let words_before_sum = ["adding up to", "sum", "total", "constant", "="];
    if let Some((before, after)) = words_before_sum.iter().find_map(|word| answer.split_once(word))
    {
        let sum_text =
            after.trim_start_matches(|c: char| c.is_alphabetic() || matches!(c, ' ' | '=' | ':'));
        numbers = before;
        sum = Some(typed::any_number(sum_text, clues)?);
    }
    let numbers = numbers.trim_matches(|c: char| c.is_alphabetic() || matches!(c, ' ' | ','));
    if numbers.is_empty()
        && let Some(sum) = sum
    {
        return Ok(Goal::Sum(sum));
    }
    if let Ok(numbers) = read::number_choice(numbers)
        && numbers.has_several()
    {
        return Ok(Goal::Numbers { numbers, sum });
    }
    let looks_like_one_number = !answer.contains(|c: char| c.is_alphabetic() || c == ' ');
    if looks_like_one_number {
        return Err(not_a_sum);
    }
    Err(Refusal::Invalid(Expected::SumOrNumbers))
}

/// Whether a square that is typed one row to a line needs more rows.
#[derive(PartialEq, Eq)]
pub(super) enum RowProgress {
    /// No more rows are asked for: the text is complete, or does not look like the first rows of a
    /// square.
    Enough,
    /// The lines so far are equally wide rows, but too few to make a square.
    TooFew,
    /// More rows are needed, and the only row so far would be narrower if a mixed number such as
    /// `4 1/2` were counted as one cell.
    TooFewIfNotMixed,
}

/// Decides whether to ask for another row. The line `8 _ 6` alone gives `TooFew`, and three such
/// lines give `Enough`.
pub(super) fn row_progress(text: &str) -> RowProgress {
    let square = HomeworkText::of(text).square;
    let has_only_rules = text.lines().all(homework_text::is_rule);
    match progress_of_rows(&square) {
        _ if has_only_rules => RowProgress::TooFew,
        // The bottom of a pasted frame is read too, so that it does not answer the next prompt.
        RowProgress::Enough if homework_text::has_open_frame(text) && is_just_complete(&square) => {
            RowProgress::TooFew
        }
        progress => progress,
    }
}

/// Whether the text has as many rows as its first row has cells.
fn is_just_complete(text: &str) -> bool {
    typed_rows(text).is_some_and(|rows| rows.len() == rows[0].cells)
}

fn progress_of_rows(text: &str) -> RowProgress {
    let Some(rows) = typed_rows(text) else {
        return RowProgress::Enough;
    };
    let lacks_rows = |width: fn(&RowCellCounts) -> usize| {
        let first = width(&rows[0]);
        ROW_WIDTHS.contains(&first)
            && rows.len() < first
            && rows.iter().all(|row| width(row) == first)
    };
    let last = rows[rows.len() - 1];
    if is_indented(&rows, text) {
        return if lacks_rows(|row| row.inner_cells) {
            RowProgress::TooFew
        } else {
            RowProgress::Enough
        };
    }
    if lacks_rows(|row| row.cells)
        && (3..last.cells).contains(&last.cells_if_mixed)
        && rows.len() == 1
    {
        RowProgress::TooFewIfNotMixed
    } else if lacks_rows(|row| row.cells) || lacks_rows(|row| row.cells_if_mixed) {
        RowProgress::TooFew
    } else {
        RowProgress::Enough
    }
}

/// Counts the cells of each line. Returns `None` if there is no line, or if one is not a row of
/// cells.
fn typed_rows(text: &str) -> Option<Vec<RowCellCounts>> {
    text.lines().map(RowCellCounts::of).collect::<Option<Vec<_>>>().filter(|rows| !rows.is_empty())
}

/// Decides whether the tabs at the ends of the rows are padding rather than empty cells. The rows
/// must be equally wide without them. They are then padding if blanks are written out (as `_`,
/// say), if their count differs between rows, or if the rest is a whole magic square.
fn is_indented(rows: &[RowCellCounts], text: &str) -> bool {
    let inner = rows[0].inner_cells;
    if inner < 3
        || rows.iter().any(|row| row.inner_cells != inner)
        || rows.iter().all(|row| row.cells == inner)
    {
        return false;
    }
    let is_magic = || {
        let reading =
            read::one_square(&trim_lines(text), ReadOptions::filled(AllowedNumbers::AnyNumbers));
        reading.is_ok_and(|reading| {
            Judgement::new(reading.cells.into_square(), &Goal::Any)
                .is_ok_and(|judgement| judgement.is_magic())
        })
    };
    rows.iter().any(|row| row.has_written_blank)
        || rows.iter().any(|row| row.cells != rows[0].cells)
        || rows.len() == inner && is_magic()
}

fn trim_lines(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

/// Trims each line if the tabs at its ends are padding, and otherwise leaves the text as it is.
fn without_indent(text: &str) -> String {
    match typed_rows(text) {
        Some(rows) if is_indented(&rows, text) => trim_lines(text),
        _ => text.into(),
    }
}
