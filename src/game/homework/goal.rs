//! Parses the goal of a homework square: the sum that its lines must make, or the numbers to use.

use crate::algebra::AnyGrid;
use crate::game::{Expected, Refusal, typed};
use crate::read;
use crate::square::Goal;

/// Parses what else the homework gives: a sum (`24`), the numbers to use (`2 to 10`), both
/// (`2 to 10, sum 18`), or `none`.
pub(crate) fn parse(answer: &str, clues: &AnyGrid) -> Result<Goal, Refusal> {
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
