//! Parses the homework that a player types in option 7, which is "Homework and practice" in the
//! menu.
//!
//! The reader finds the square, and `goal` reads the sum or the numbers to use from the words
//! around it. If the square has expressions such as `x+1`, `letters` works out what can be asked.

pub(super) mod goal;
pub(super) mod letter_hints;
pub(super) mod letters;
#[cfg(test)]
mod tests;

use super::typed;
use crate::puzzle::{Origin, Puzzle};
use crate::read::{self, AllowedNumbers, OneSquare, ReadOptions, wording};
use crate::round::Refusal;
use crate::solve::{AnyGrid, GeneralSolution, Givens, ORDERS, Question, QuestionNote};
use crate::square::{Goal, Number, NumberChoice, Verdict};
use crate::text::{integer, is_question_label};

pub(super) enum Homework {
    /// The square has blanks to fill in.
    Question(Box<Question>),
    /// There is nothing to fill in, only a verdict to give.
    Full(Box<Verdict>),
}

/// A homework square, with what the player should know about how it was read.
pub(super) struct TypedHomework {
    pub homework: Homework,
    pub notes: Vec<QuestionNote>,
}

impl From<Question> for TypedHomework {
    fn from(question: Question) -> Self {
        Self { homework: Homework::Question(question.into()), notes: Vec::new() }
    }
}

/// Parses a homework square, and the sum or the numbers that stand before or after it. A size such
/// as `4x4` gives an empty square of that size, and so do numbers to use, such as `2 to 10`.
pub(super) fn read(answer: &str) -> Result<TypedHomework, Refusal> {
    let (subject, goal) = (wording::before_goal(answer), wording::goal_in(answer));
    if integer(subject).is_none()
        && let Ok(order) = typed::size(subject)
    {
        let mut question = empty_square(order);
        question.goal = goal.map_or(Ok(Goal::Any), |goal| goal::parse_for(goal, &question))?;
        return Ok(question.into());
    }
    if is_numbers_to_use(subject, goal.is_some()) {
        return empty_square_for_numbers(answer);
    }
    match read_cells(answer) {
        Ok(found) => square_with_remarks(found, answer),
        Err(_)
            if wording::names_goal(answer) && wording::is_prose(subject) && !has_blank(answer) =>
        {
            empty_square_for_numbers(answer)
        }
        Err(refusal) => Err(with_tip(refusal, answer)),
    }
}

fn has_blank(answer: &str) -> bool {
    answer.contains(['_', '\n']) || answer.contains(" / ")
}

fn empty_square(order: usize) -> Question {
    Question::of_clues(AnyGrid::empty(order), Goal::Any)
}

/// Gives a square the goal that its remarks state. Any other remark with a number in it gets a
/// note.
fn square_with_remarks(
    OneSquare { reading, remarks }: OneSquare,
    answer: &str,
) -> Result<TypedHomework, Refusal> {
    let mut question = Question::of_reading(reading, Goal::Any);
    let mut notes: Vec<QuestionNote> = question.unit.map(QuestionNote::Unit).into_iter().collect();
    let mut goals = Vec::new();
    let remarks = remarks.iter().map(|remark| remark.text.as_str());
    for text in remarks.chain(read::trailing_comments(answer)) {
        let goal = wording::goal_in(text).filter(|goal| is_meant_as_goal(goal));
        let unused =
            if goal.is_some() { wording::before_goal(text) } else { text.trim_end_matches(':') };
        if has_number_of_its_own(unused) {
            notes.push(QuestionNote::PassedOver(unused.into()));
        }
        goals.extend(goal.filter(|goal| !goals.contains(goal)));
    }
    if !goals.is_empty() {
        question.set_goal(goal::parse_for(&goals.join(", "), &question)?);
    }
    notes.extend(question.note_on_repeated_letter());
    let homework = full_or_with_blanks(&question)?;
    match &homework {
        Homework::Question(with_blanks) if with_blanks.clues != question.clues => {
            notes.push(QuestionNote::ZeroIsBlank);
        }
        _ if question.clues.find(Number::ZERO).is_some() && !question.has_answer_with(None) => {
            notes.push(QuestionNote::ZeroIsNumber);
        }
        _ => {}
    }
    Ok(TypedHomework { homework, notes })
}

/// Whether words that start like a goal are one. `Totals 15 15 15` and `Total marks: 20` are not.
/// `sum 3x` is, and will be refused.
fn is_meant_as_goal(words: &str) -> bool {
    if wording::gives_numbers(words) {
        return true;
    }
    match read::number_choice(wording::figures(words)) {
        Ok(NumberChoice::List(list)) if list.len() == 1 => read::stated_sum(words).is_some(),
        Ok(NumberChoice::List(list)) => list.len() < 3,
        _ => true,
    }
}

/// Whether the words have a number, other than that of the question, of a row or of a row's total.
fn has_number_of_its_own(words: &str) -> bool {
    let is_numbering =
        is_question_label(words) || words.strip_suffix('.').and_then(integer).is_some();
    words.contains(char::is_numeric)
        && !is_numbering
        && !words.starts_with('=')
        && !words.to_lowercase().starts_with("row ")
}

/// Reads a square of a size that can be played.
fn read_cells(square: &str) -> Result<OneSquare, Refusal> {
    // An answer without any separator is no square. The same prompt also offers a numbered list of
    // kinds of number to practise with, so the answer is refused as a choice from that list.
    if !square.contains([' ', '\t', '\n', ',', ';', '|']) {
        let advice = "Enter a number or a name from the list, or a square with _ for each blank.";
        return Err(if integer(square).is_some() {
            Refusal::out_of_bounds(advice)
        } else {
            Refusal::invalid(advice)
        });
    }
    let again =
        if square.contains('\n') { " Type the square again, from its first row." } else { "" };
    let options = ReadOptions::with_blanks(AllowedNumbers::Expressions);
    let found = read::one_square(square, options)
        .map_err(|error| Refusal::Invalid(typed::as_sentence(&error) + again))?;
    let order = found.reading.cells.order();
    if !ORDERS.contains(&order) {
        return Err(Refusal::of_order(order));
    }
    Ok(found)
}

/// Improves the refusal of a text that is a square with something after it: one more number, as in
/// `_ _ 7 / _ _ _ / 9 _ _ = 24`, or the values of its letters, as in `a = 5`.
fn with_tip(refusal: Refusal, text: &str) -> Refusal {
    let Refusal::Invalid(advice) = refusal else { return refusal };
    if let Some((before, last)) = text.rsplit_once([' ', '='])
        && let Ok(number) = read::number(last)
        && read_cells(wording::without_last_words(before)).is_ok()
    {
        return Refusal::Invalid(format!(
            "{advice} If {number} is the sum, type the square and then sum {number}."
        ));
    }
    if wording::gives_value_of_letter(text) {
        return Refusal::invalid(
            "If the letters are given, put their values into the cells, and type the numbers.",
        );
    }
    Refusal::Invalid(advice)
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
    match goal::parse_for(answer, &empty_square(*ORDERS.start())) {
        Ok(Goal::Numbers { numbers, sum }) => {
            let clues = AnyGrid::empty(order_for(&numbers));
            Ok(Question::of_clues(clues, Goal::Numbers { numbers, sum }).into())
        }
        Err(refusal) if goal::asks_for_product(answer) => Err(refusal),
        Err(_) if wording::has_any(&answer.to_lowercase(), &wording::NUMBERS_WORDS) => {
            Err(Refusal::invalid(
                "After use, give only the numbers: use 2 to 10, or use 3, 6, 9, ..., 27.",
            ))
        }
        _ => Err(Refusal::invalid(
            "Type the square and then its sum, such as 3x3 sum 24. Or type use 2 to 10.",
        )),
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
    let square = wording::before_goal(answer);
    let Ok(numbers @ NumberChoice::List(_)) = read::number_choice(square) else {
        return false;
    };
    if square.contains('\n') || square.contains(" / ") {
        return false;
    }
    let clues = AnyGrid::empty(order_for(&numbers));
    Puzzle::new(Origin::Homework, clues, &Goal::Numbers { numbers, sum: None }).is_ok()
}

/// Whether the clues and the sum are whole and positive, but the only answer is not. That is often
/// the sign of a copying slip.
pub(super) fn looks_miscopied(puzzle: &Puzzle) -> bool {
    let is_plain = |number: Number| number.is_whole() && number > Number::ZERO;
    let mut given = puzzle.clues.cells().iter().flatten().copied().chain(puzzle.shown_sum());
    !puzzle.has_many_answers()
        && puzzle.given_numbers.is_none()
        && given.all(is_plain)
        && !puzzle.solution.values().all(is_plain)
}

/// Decides whether there is anything to fill in. A zero may stand for a blank.
fn full_or_with_blanks(question: &Question) -> Result<Homework, Refusal> {
    let with_blanks = question.clone().with_zeros_as_blanks()?;
    match question.clues.to_square() {
        Some(square) if !has_zeros_for_blanks(&with_blanks.clues) => {
            Ok(Homework::Full(Verdict::new(square, &question.goal)?.into()))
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
