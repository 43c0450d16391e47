//! The wording of the questions about the letters in a homework square, and of their hints.

use crate::solve::Question;
use crate::solve::algebra::letter_plan::{LetterQuestion, with_values};
use crate::solve::algebra::letters::{Comparison, Side};
use crate::square::{Checked, Expression, Number, bare_rows};
use crate::text::{joined, list};
use crate::view::explain::comparison;
use crate::view::layout::{Text, indented};
use crate::view::words::subtraction;

/// Shows the square as it was read, before the first question.
pub(crate) fn square(question: &Question) -> Text {
    let written = |cell: &Option<Expression>| cell.as_ref().map_or("_".into(), ToString::to_string);
    let mut cells: Text = question.givens(None).written_cells().iter().map(written).collect();
    for (cell, letter) in &question.letters {
        cells[cell.index(question.clues.order())] = letter.to_string();
    }
    let mut text = indented(bare_rows(&cells));
    let sum = match question.goal.sum(question.clues.order()) {
        Ok(Some(sum)) => sum.to_string(),
        _ => "the same sum".into(),
    };
    text.push(format!("Every line makes {sum}. Find each letter. If you are stuck, type hint."));
    text
}

/// Gives the earlier steps, the lines to compare and their equation, but not the value.
pub(crate) fn first_hint(question: &LetterQuestion) -> Text {
    let letter = question.letter;
    let Some(equation @ Comparison { left, right, .. }) = &question.comparison else {
        return vec![
            format!(
                "No two lines give {letter}. Give each blank a letter, and write each line as a sum."
            ),
            format!("All the sums are equal. What is {letter}? Type hint again to be told."),
        ];
    };
    let mut text: Text = question.preparation.iter().flat_map(comparison::reasoning).collect();
    text.extend(posed_equation(question, equation));
    let states_value = |one: &Side, other: &Side| {
        one.total.as_letter().is_some() && other.total.as_number().is_some()
    };
    if !states_value(left, right) && !states_value(right, left) {
        text.push(format!("{} = {}", left.total, right.total));
    }
    text.push(format!("What is {letter}? Type hint again to see it solved."));
    text
}

/// Writes the equation after the letters that are known and the lines that it compares.
fn posed_equation(question: &LetterQuestion, Comparison { left, right, .. }: &Comparison) -> Text {
    let mut text = Text::new();
    if !question.known.is_empty() {
        let known = question.known.iter().map(|(letter, value)| format!("{letter} = {value}"));
        text.push(format!("Use {}.", list(known, "and")));
    }
    text.push(comparison::why_equal(left, right));
    text.push(format!("{} = {}", comparison::added(&left.terms), comparison::added(&right.terms)));
    text
}

pub(crate) fn second_hint(question: &LetterQuestion) -> Text {
    let LetterQuestion { letter, value, .. } = *question;
    let Some(Comparison { left, right, .. }) = &question.comparison else {
        return vec![format!("Algebra on all the lines at once shows that {letter} = {value}.")];
    };
    let mut text = vec![format!("{} = {}", left.total, right.total)];
    text.extend(gathered(letter, &left.total, &right.total).unwrap_or_default());
    text.push(format!("So {letter} = {value}."));
    text
}

/// Moves the letter to one side and the numbers to the other: `3x+1 = x+9` gives the lines
/// `2x = 9 - 1 = 8` and `x = 8 ÷ 2`. Any other letter is on both sides, and cancels out.
fn gathered(letter: char, left: &Expression, right: &Expression) -> Checked<Text> {
    let factor =
        |total: &Expression| total.coefficients.get(&letter).copied().unwrap_or(Number::ZERO);
    let (more, fewer) = if factor(left) < factor(right) { (right, left) } else { (left, right) };
    let letters = Expression { constant: Number::ZERO, ..more.minus(fewer)? };
    let number = fewer.constant.minus(more.constant)?;
    let mut text = Text::new();
    if more.constant != Number::ZERO {
        text.push(format!(
            "{letters} = {} = {number}",
            subtraction([fewer.constant, more.constant])
        ));
    } else if fewer.as_number().is_none() {
        text.push(format!("{letters} = {number}"));
    }
    if letters.as_letter().is_none() {
        let divisor = factor(&letters);
        let divisor = if divisor.is_whole() { divisor.to_string() } else { format!("({divisor})") };
        text.push(format!("{letter} = {number} ÷ {divisor}"));
    }
    Ok(text)
}

/// Works out both sides of the equation with the player's value. Of the earlier steps it gives only
/// the results, because their working is the first hint. Returns `None` if there is no equation, or
/// if the value is too large to work with.
pub(crate) fn wrong_value(question: &LetterQuestion, value: Number) -> Option<Text> {
    let equation = question.comparison.as_ref()?;
    let mut text = Text::new();
    if !question.preparation.is_empty() {
        let results = question.preparation.iter().map(comparison::result);
        text.push(format!("The other lines show that {}.", joined(results, "; ")));
    }
    text.extend(posed_equation(question, equation));
    text[0] = format!("Not quite. {}", text[0]);
    text.push(format!("If {} is {value}, the two sides differ.", question.letter));
    for (name, side) in [("Left", &equation.left), ("Right", &equation.right)] {
        let with_value = |term: &Expression| with_values(term, &[(question.letter, value)]).ok();
        let terms: Vec<Expression> = side.terms.iter().map(with_value).collect::<Option<_>>()?;
        let mut working = vec![comparison::added(&terms), with_value(&side.total)?.to_string()];
        working.dedup();
        text.push(format!("{name} side: {}", working.join(" = ")));
    }
    Some(text)
}
