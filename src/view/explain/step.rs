//! A step of reasoning in words: first where to look, then the arithmetic.

use super::candidates::{Detail, excluding, narrowing, supposing};
use crate::puzzle::step::{Reason, Step};
use crate::square::{Cell, Number};
use crate::view::layout::{PAGE_COLUMNS, Text, fit, indented};
use crate::view::words::{self, addition, capital, joined, list};

const MOST_LINES: usize = 8;

pub(crate) fn pointer(step: &Step) -> Text {
    let (cell, lines) =
        (step.cell.unwrap_or_default(), list(step.lines().into_iter().map(words::line), "and"));
    let look = match &step.reason {
        Reason::LastBlank { .. } => format!("Look at {lines}: it has just one blank."),
        Reason::OnlyCandidate(_) => {
            format!("Look at {cell}. Only one free number suits {lines} at once.")
        }
        Reason::OnlyPlace(_) => {
            format!("Look at the number {}. Only one blank can take it.", step.value)
        }
        Reason::WhatIf(..) => {
            format!("Look at {cell}. Two numbers could go there: try each, and see what follows.")
        }
        Reason::LoShuCentre => {
            "Look at the centre. Which number can be on all four of its lines?".into()
        }
        Reason::FullLine(_) => format!("Look at {lines}: it is full, so it gives the sum."),
        Reason::ThirdOf(_) => "Look at the centre. In a 3×3, the sum alone decides it.".into(),
        Reason::ThriceTheCentre(_) => "Look at the centre. In a 3×3, it decides the sum.".into(),
        Reason::Halfway { middle, ends: [first, second] } => {
            format!(
                "Look at {}. It is halfway between {} and {}.",
                middle.cell, first.cell, second.cell
            )
        }
        Reason::SharedBlank { .. } => format!("Look at {lines}: they share a blank."),
        Reason::Algebra => {
            return vec![
                "No short rule works here: this step takes algebra, or trying numbers.".into(),
                format!("Ask again, and I will fill {cell}."),
            ];
        }
    };
    vec![look, "Ask again for the reasoning.".into()]
}

/// The reasoning in as much detail as fits in eight lines of a page.
pub(crate) fn reasoning(step: &Step) -> Text {
    let (full, brief) = (sentences(step, Detail::Full), sentences(step, Detail::Brief));
    // A list of lines reads badly when it is run together.
    let packed = (!matches!(step.reason, Reason::OnlyPlace(_))).then(|| vec![full.join(" ")]);
    let mut layouts = [Some(full), packed, Some(brief.clone())].into_iter().flatten();
    let fits = |text: &Text| fit(indented(text), PAGE_COLUMNS).len() <= MOST_LINES;
    layouts.find(fits).unwrap_or_else(|| vec![brief.join(" ")])
}

/// The reasoning as one paragraph.
pub(crate) fn paragraph(step: &Step) -> String {
    sentences(step, Detail::Full).join(" ")
}

fn sentences(step: &Step, detail: Detail) -> Text {
    let (cell, value) = (step.cell.unwrap_or_default(), step.value);
    let mut text = match &step.reason {
        Reason::LastBlank { terms, so_far: Some(so_far), sum } => vec![
            format!(
                "{} has {} = {so_far} so far.",
                capital(&words::line(terms.line)),
                addition(terms.known())
            ),
            format!("Its last blank must be {sum} - {so_far} = {value}."),
        ],
        Reason::LastBlank { terms, sum, .. } => vec![
            format!("{} must make {sum}, and has one blank.", capital(&words::line(terms.line))),
            format!("{} = {value}.", subtraction(sum, terms.known())),
        ],
        Reason::OnlyCandidate(narrowings) => narrowing(narrowings, detail),
        Reason::OnlyPlace(exclusions) => {
            let mut text = excluding(value, exclusions, detail);
            text.push(format!("Only one blank is outside those lines. So {cell} is {value}."));
            return text;
        }
        Reason::WhatIf(narrowings, trial) => {
            [narrowing(narrowings, detail), supposing(cell, trial, detail)].concat()
        }
        Reason::LoShuCentre => {
            return vec![
                "The centre is on four lines, so its number must be in four sums of 15.".into(),
                "Only 5 is: 1 + 5 + 9, 2 + 5 + 8, 3 + 5 + 7 and 4 + 5 + 6.".into(),
                "So the centre is 5.".into(),
            ];
        }
        Reason::FullLine(terms) => {
            vec![format!(
                "{} is full: {} = {value}.",
                capital(&words::line(terms.line)),
                addition(terms.known())
            )]
        }
        &Reason::ThirdOf(sum) => vec![format!(
            "In a 3×3, the centre is a third of the sum: {} ÷ 3 = {value}.",
            operand(sum)
        )],
        &Reason::ThriceTheCentre(centre) => vec![format!(
            "In a 3×3, the sum is three times the centre: 3 × {} = {value}.",
            operand(centre)
        )],
        Reason::Halfway { middle, ends } => {
            let known: Vec<Number> = ends.iter().filter_map(|end| end.value).collect();
            let arithmetic = match middle.value {
                Some(half) => subtraction(format!("2 × {}", operand(half)), known),
                None => format!("({}) ÷ 2", addition(known)),
            };
            vec![halfway(middle.cell).into(), format!("{arithmetic} = {value}.")]
        }
        Reason::SharedBlank { shared, closed, open, rest } => vec![
            format!(
                "{} and {} share the blank in {shared}.",
                capital(&words::line(closed.line)),
                words::line(open.line)
            ),
            format!(
                "So the rest of each is equal: {} = ? + {}.",
                addition(closed.known()),
                addition(open.known())
            ),
            format!(
                "The left side is {rest}, so ? = {} = {value}.",
                subtraction(rest, open.known())
            ),
        ],
        Reason::Algebra => {
            return vec![format!("Algebra on all the lines at once shows that {cell} is {value}.")];
        }
    };
    text.push(match step.cell {
        Some(cell) => format!("So {cell} is {value}."),
        None => format!("So every line must make {value}."),
    });
    text
}

fn halfway(middle: Cell) -> &'static str {
    match middle.row {
        1 => "In a 3×3, the centre is halfway between any two opposite cells.",
        _ => "In a 3×3, a corner is halfway between the two edge cells that do not touch it.",
    }
}

/// In brackets if it is negative, or would be misread beside `×` or `÷`.
fn operand(number: Number) -> String {
    let written = number.to_string();
    if written.contains(['-', ' ']) { format!("({written})") } else { written }
}

/// `33 - 8 - (-15)`.
fn subtraction(from: impl ToString, terms: impl IntoIterator<Item = Number>) -> String {
    let term =
        |term: Number| if term < Number::ZERO { format!("({term})") } else { term.to_string() };
    joined([from.to_string()].into_iter().chain(terms.into_iter().map(term)), " - ")
}
