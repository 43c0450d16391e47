//! Parses the goal of a homework square: the sum that its lines must make, the numbers to use, or
//! both.
//!
//! A goal has one or two clauses, in either order. A clause is some words and then some figures, as
//! in `use the numbers 2 to 10` and `each line adds up to 18`.

use crate::game::typed;
use crate::read::wording::{self, NUMBERS_WORDS, SUM_NAMES, SUM_VERBS};
use crate::read::{self, Amount, Unit};
use crate::round::Refusal;
use crate::solve::question::UnitError;
use crate::solve::{AnyGrid, Question};
use crate::square::{Goal, Number, NumberChoice};
use crate::text::sentence;

const SUM_OR_NUMBERS: &str = "Enter a sum such as 24, numbers such as 2 to 10, or none.";

/// Parses the goal of a question. Its figures may have the unit of the question's clues.
pub(crate) fn parse_for(answer: &str, question: &Question) -> Result<Goal, Refusal> {
    let refusal = |error: UnitError| Refusal::Invalid(sentence(error));
    let mut unit = None;
    let mut words = Vec::new();
    for word in answer.split_inclusive([' ', '=', ':']) {
        let figure = word.trim_end_matches([' ', ',', '.']);
        match read::amount(figure) {
            Ok(amount @ Amount { number, unit: Some(own) }) => {
                amount.in_unit(question.unit.or(unit)).map_err(|error| refusal(error.into()))?;
                unit = Some(own);
                words.push(format!("{number}{}", &word[figure.len()..]));
            }
            _ if question.unit.is_some() && Unit::named(figure) == question.unit => {
                unit = question.unit
            }
            _ => words.push(word.into()),
        }
    }
    let goal = parse(words.concat().trim(), &question.clues)?;
    if let Goal::Sum(number) = goal {
        question.check_unit_of(Amount { number, unit }).map_err(refusal)?;
    }
    Ok(goal)
}

/// Parses a sum (`24`), the numbers to use (`2 to 10`), both (`2 to 10, sum 18`), or `none`.
fn parse(answer: &str, clues: &AnyGrid) -> Result<Goal, Refusal> {
    let answer = answer.to_lowercase();
    if ["none", "no", "any"].contains(&answer.as_str()) {
        return Ok(Goal::Any);
    }
    if asks_for_product(&answer) {
        return Err(Refusal::invalid(
            "Squares that multiply are not covered here, only squares that add.",
        ));
    }
    let Some(start) = second_clause_start(&answer) else {
        return clause(&answer, clues);
    };
    let (first, second) = answer.split_at(start);
    match (clause(wording::without_fillers(first), clues)?, clause(second, clues)?) {
        (Goal::Numbers { numbers, .. }, Goal::Sum(sum))
        | (Goal::Sum(sum), Goal::Numbers { numbers, .. }) => {
            Ok(Goal::Numbers { numbers, sum: Some(sum) })
        }
        _ => Err(Refusal::Invalid(SUM_OR_NUMBERS.into())),
    }
}

/// Whether the words ask for a square that multiplies. `Multiples of 3` are numbers to add.
pub(super) fn asks_for_product(answer: &str) -> bool {
    wording::has_any(&answer.to_lowercase(), &["product", "multiply", "multipli"])
}

/// Parses a line such as `sum 24` or `the total is 24` that is typed during a round. Returns `None`
/// unless the line names the sum, because `makes 15` could be a child's answer to a hint.
pub(crate) fn named_sum(answer: &str, grid: &AnyGrid) -> Option<Result<Number, Refusal>> {
    let name = answer.trim_start_matches("the ");
    if !SUM_NAMES.iter().any(|word| name.starts_with(word)) {
        return None;
    }
    match wording::figures(answer) {
        "" => {
            Some(Err(Refusal::invalid("After sum, type what each line must make, such as sum 24.")))
        }
        figures => Some(typed::any_number(figures, grid)),
    }
}

/// Finds the first word that introduces a sum or numbers, and has figures on both sides of it.
fn second_clause_start(answer: &str) -> Option<usize> {
    let figures = answer.find(char::is_numeric)?..answer.rfind(char::is_numeric)?;
    let introducing = SUM_NAMES.iter().chain(&SUM_VERBS).chain(&NUMBERS_WORDS).chain(&["="]);
    let found = introducing.flat_map(|word| answer.match_indices(word));
    found.map(|(start, _)| start).filter(|start| figures.contains(start)).min()
}

/// Parses one clause into a sum or into numbers without a sum.
fn clause(text: &str, clues: &AnyGrid) -> Result<Goal, Refusal> {
    let figures = wording::figures(text);
    let has_words = text.contains(char::is_alphabetic);
    let names_sum = wording::has_any(text, &SUM_NAMES) || text.contains('=');
    let may_be_sum = !has_words || names_sum || wording::has_any(text, &SUM_VERBS);
    let must_be_sum = names_sum && !wording::has_any(text, &NUMBERS_WORDS);

    // A lone figure such as `4e1` has a letter in it, so the whole text is tried first.
    if let Ok(sum) = typed::any_number(text, clues) {
        return Ok(Goal::Sum(sum));
    }
    let sum = typed::any_number(wording::without_fillers(figures), clues).map(Goal::Sum);
    let is_valid_sum = may_be_sum && sum.is_ok();
    let is_mistyped_sum = must_be_sum && sum.is_err() && !figures.is_empty();
    if is_valid_sum || is_mistyped_sum {
        return sum;
    }
    if let Some(numbers) = numbers_to_use(text) {
        return Ok(Goal::Numbers { numbers, sum: None });
    }
    let looks_like_one_number = !has_words && !text.contains(' ');
    if looks_like_one_number { sum } else { Err(Refusal::Invalid(SUM_OR_NUMBERS.into())) }
}

/// Parses a range or a list of several numbers, with any words before and after it.
fn numbers_to_use(text: &str) -> Option<NumberChoice> {
    let figures = wording::figures(text).trim_end_matches(wording::is_wording);
    let numbers = read::number_choice(figures).ok().filter(NumberChoice::has_several)?;
    let NumberChoice::Range(first, last) = numbers else { return Some(numbers) };
    let has_word = |word: &str| wording::find_whole(text, word).next().is_some();
    match (has_word("odd"), has_word("even")) {
        (true, false) => every_other(first, last, 1),
        (false, true) => every_other(first, last, 0),
        _ => Some(numbers),
    }
}

/// Lists the whole numbers of a range that leave this remainder when they are divided by 2.
fn every_other(first: Number, last: Number, remainder: i32) -> Option<NumberChoice> {
    /// No square has room for the odd or the even numbers of a longer range.
    const LONGEST_RANGE: u32 = 1000;
    let (low, high) = (first.min(last).to_i32()?, first.max(last).to_i32()?);
    if low.abs_diff(high) > LONGEST_RANGE {
        return None;
    }
    let wanted = (low..=high).filter(|value| value.rem_euclid(2) == remainder);
    Some(NumberChoice::List(wanted.map(|value| Number::whole(value.into())).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::round::Refusal;
    use crate::solve::AnyGrid;

    fn parsed(answer: &str) -> Result<Goal, Refusal> {
        parse(answer, &AnyGrid::empty(3))
    }

    fn numbers(list: &str, sum: Option<i32>) -> Result<Goal, Refusal> {
        Ok(Goal::Numbers {
            numbers: read::number_choice(list).unwrap(),
            sum: sum.map(Number::from),
        })
    }

    #[test]
    fn a_sum_is_read_in_the_words_of_a_worksheet() {
        for answer in [
            "24",
            "Sum = 24",
            "summing to 24",
            "the magic number is 24",
            "the sum of the numbers is 24",
            "the numbers add up to 24",
            "each row must make 24",
            "total 24 in every line",
        ] {
            assert_eq!(parsed(answer), Ok(Goal::Sum(24.into())), "{answer}");
        }
    }

    #[test]
    fn the_sum_and_the_numbers_come_in_either_order() {
        for answer in [
            "2 to 10 = 18",
            "2 to 10, sum 18",
            "sum 18 and use 2 to 10",
            "Total: 18. Numbers: 2 to 10",
            "use 2 to 10 so that each row, column and diagonal adds up to 18",
        ] {
            assert_eq!(parsed(answer), numbers("2 to 10", Some(18)), "{answer}");
        }
    }

    #[test]
    fn other_words_around_the_numbers_change_nothing() {
        for answer in ["make it with 2 to 10", "magic numbers 2 to 10", "2 to 10 once each"] {
            assert_eq!(parsed(answer), numbers("2 to 10", None), "{answer}");
        }
    }

    #[test]
    fn odd_and_even_pick_every_other_number() {
        assert_eq!(parsed("even numbers from 1 to 19"), numbers("2, 4, ..., 18", None));
        assert_eq!(parsed("the odd numbers -7 to 9"), numbers("-7, -5, ..., 9", None));
        assert_eq!(parsed("evenly spaced 1 to 17"), numbers("1 to 17", None));
    }

    #[test]
    fn a_figure_that_is_not_plainly_the_sum_is_refused() {
        for answer in [
            "multiples of 3",
            "use 24",
            "sum 3x",
            "sum 30-6",
            "sum 24 and a half",
            "sum 24, total 25",
            "even numbers 2 to 999999999",
        ] {
            assert!(parsed(answer).is_err(), "{answer}");
        }
    }

    #[test]
    fn during_a_round_only_a_name_of_the_sum_gives_it() {
        let named = |answer| named_sum(answer, &AnyGrid::empty(3));
        for answer in ["sum 24", "the magic sum is 24", "total = 24", "magic number 24"] {
            assert_eq!(named(answer), Some(Ok(24.into())), "{answer}");
        }
        for answer in ["24", "makes 24", "z = 24"] {
            assert_eq!(named(answer), None, "{answer}");
        }
    }
}
