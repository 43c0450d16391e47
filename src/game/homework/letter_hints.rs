//! The wording of the questions about the letters in a homework square, and of their hints.

use crate::solve::Question;
use crate::solve::algebra::letter_equation::{Half, LetterEquation, Part};
use crate::solve::algebra::letter_plan::{LetterQuestion, with_values};
use crate::solve::algebra::letters::written_cells;
use crate::square::{Checked, Expression, Number, bare_rows};
use crate::text::{capitalize, joined, list};
use crate::view::explain::comparison::{self, bracketed, side_name};
use crate::view::layout::{Text, indented};
use crate::view::words::{addition, subtraction};

/// Shows the square as it was read, before the first question.
pub(crate) fn square(question: &Question) -> Text {
    let written = |cell: &Option<Expression>| cell.as_ref().map_or("_".into(), ToString::to_string);
    let mut cells: Text = written_cells(question.givens(None)).iter().map(written).collect();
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
    let LetterEquation { letter, left, right, .. } = &question.equation;
    let mut text: Text = question.preparation.iter().flat_map(comparison::reasoning).collect();
    text.extend(posed_equation(question));
    let states_value = |one: &Half, other: &Half| {
        one.total.as_letter().is_some() && other.total.as_number().is_some()
    };
    if !states_value(left, right) && !states_value(right, left) {
        text.push(format!("{} = {}", left.total, right.total));
    }
    text.push(format!("What is {letter}? Type hint again to see it solved."));
    text
}

/// Writes the equation with all that explains it: the letters that are known, the lines that it
/// compares, and the letters that cancel.
fn posed_equation(question: &LetterQuestion) -> Text {
    let equation = &question.equation;
    let mut text = Text::new();
    if !question.known.is_empty() {
        let known = question.known.iter().map(|(letter, value)| format!("{letter} = {value}"));
        text.push(format!("Use {}.", list(known, "and")));
    }
    text.extend(why_equal(equation));
    text.push(written_equation(equation, |part| part.side.terms.clone()));
    if !equation.cancelled.is_empty() {
        text.push(format!(
            "Leave out {}, the same on both sides.",
            list(&equation.cancelled, "and")
        ));
    }
    text
}

fn why_equal(equation: &LetterEquation) -> Text {
    if let ([left], [right]) = (&equation.left.parts[..], &equation.right.parts[..]) {
        return vec![comparison::why_equal(&left.side, &right.side)];
    }
    let name = |part: &Part| match part.times {
        times if times == 1.into() => side_name(&part.side),
        times => format!("{} ({times} times)", side_name(&part.side)),
    };
    let names = |half: &Half| list(half.parts.iter().map(name), "and");
    vec![
        format!("On the left, add up {}.", names(&equation.left)),
        format!("On the right, add up {}.", names(&equation.right)),
        "The totals are equal and hold the same blanks, so the rest of each is equal.".into(),
    ]
}

pub(crate) fn second_hint(question: &LetterQuestion) -> Text {
    let LetterEquation { letter, left, right, .. } = &question.equation;
    let collected = format!("{} = {}", left.total, right.total);
    let mut text = vec![collected];
    text.extend(gathered(&question.equation).unwrap_or_default());
    text.push(format!("So {letter} = {}.", question.value));
    text
}

/// Moves the letter to one side and the numbers to the other: `3x+1 = x+9` gives the lines
/// `2x = 9 - 1 = 8` and `x = 8 ÷ 2`.
fn gathered(equation: &LetterEquation) -> Checked<Text> {
    let (mut more, mut fewer) = (&equation.left.total, &equation.right.total);
    let factor = |total: &Expression| {
        total.coefficients.get(&equation.letter).copied().unwrap_or(Number::ZERO)
    };
    if factor(more) < factor(fewer) {
        (more, fewer) = (fewer, more);
    }
    let letters = Expression { constant: Number::ZERO, ..more.minus(fewer)? };
    let number = fewer.constant.minus(more.constant)?;
    let mut text = Text::new();
    if more.constant != Number::ZERO {
        text.push(format!(
            "{letters} = {} = {number}",
            subtraction([fewer.constant, more.constant])
        ));
    } else if factor(fewer) != Number::ZERO {
        text.push(format!("{letters} = {number}"));
    }
    if letters.as_letter().is_none() {
        let divisor = factor(&letters);
        let divisor = if divisor.is_whole() { divisor.to_string() } else { format!("({divisor})") };
        text.push(format!("{} = {number} ÷ {divisor}", equation.letter));
    }
    Ok(text)
}

/// Works out both sides of the equation with the player's value. Of the earlier steps it gives only
/// the results, because their working is the first hint.
pub(crate) fn wrong_value(question: &LetterQuestion, value: Number) -> Checked<Text> {
    let equation = &question.equation;
    let values = [(equation.letter, value)];
    let mut text = Text::new();
    if !question.preparation.is_empty() {
        let results = question.preparation.iter().map(comparison::result);
        text.push(format!("The other lines show that {}.", joined(results, "; ")));
    }
    text.extend(posed_equation(question));
    text[0] = format!("Not quite. {}", text[0]);
    if !equation.cancelled.is_empty() {
        text.push(written_equation(equation, |part| part.terms_in(equation.letter)));
    }
    text.push(format!("If {} is {value}, the two sides differ.", equation.letter));
    for (name, half) in [("left", &equation.left), ("right", &equation.right)] {
        let mut parts = Vec::new();
        for part in &half.parts {
            let terms = part.terms_in(equation.letter);
            let terms = terms.iter().map(|term| with_values(term, &values));
            parts.push(written_part(part.times, &terms.collect::<Checked<Vec<_>>>()?));
        }
        let mut working = vec![joined_parts(parts), with_values(&half.total, &values)?.to_string()];
        working.dedup();
        text.push(format!("{} side: {}", capitalize(name), working.join(" = ")));
    }
    Ok(text)
}

/// Writes the equation with the terms that `terms_of` takes from each part.
fn written_equation(
    equation: &LetterEquation,
    terms_of: impl Fn(&Part) -> Vec<Expression>,
) -> String {
    let written = |half: &Half| {
        let parts = half.parts.iter().map(|part| written_part(part.times, &terms_of(part)));
        joined_parts(parts.collect())
    };
    format!("{} = {}", written(&equation.left), written(&equation.right))
}

/// Writes the terms of a part as an addition, such as `4 + (x+1)` or `2 × (4 + x)`.
fn written_part(times: Number, terms: &[Expression]) -> Text {
    let terms: Text = terms.iter().map(bracketed).collect();
    if times == 1.into() || terms.is_empty() {
        return terms;
    }
    match &terms[..] {
        [only] if !only.starts_with('-') => vec![format!("{times} × {only}")],
        _ => vec![format!("{times} × ({})", addition(terms))],
    }
}

fn joined_parts(parts: Vec<Text>) -> String {
    let terms = parts.concat();
    if terms.is_empty() { "0".into() } else { addition(terms) }
}
