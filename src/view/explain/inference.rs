//! A step of reasoning with any numbers, in words: first where to look, then the arithmetic.

use crate::algebra::rules::{Ground, Inference};
use crate::square::{Cell, Number};
use crate::view::layout::Text;
use crate::view::words::{self, addition, capital, joined};

pub(crate) fn pointer(step: &Inference) -> String {
    match step.ground {
        Ground::LastBlank { line, .. } => {
            format!("Look at {}: it has just one blank.", words::line(line))
        }
        Ground::FullLine(line) => {
            format!("Look at {}: it is full, so it gives the sum.", words::line(line))
        }
        Ground::ThirdOf(_) => "Look at the centre. In a 3×3, the sum alone decides it.".into(),
        Ground::ThriceTheCentre(_) => "Look at the centre. In a 3×3, it decides the sum.".into(),
        Ground::Halfway { middle, ends: [first, second] } => {
            format!("Look at {middle}. It is halfway between {first} and {second}.")
        }
        Ground::SharedBlank { closed, open, .. } => format!(
            "Look at {} and {}: they share a blank.",
            words::line(closed),
            words::line(open)
        ),
    }
}

pub(crate) fn reasoning(step: &Inference) -> Text {
    let Inference { before: grid, value, .. } = step;
    let mut text = match step.ground {
        Ground::LastBlank { line, sum } => vec![
            format!("{} must make {sum}, and has one blank.", capital(&words::line(line))),
            format!("{} = {value}.", subtraction(sum, grid.along(line))),
        ],
        Ground::FullLine(line) => {
            vec![format!(
                "{} is full: {} = {value}.",
                capital(&words::line(line)),
                addition(grid.along(line))
            )]
        }
        Ground::ThirdOf(sum) => vec![format!(
            "In a 3×3, the centre is a third of the sum: {} ÷ 3 = {value}.",
            operand(sum)
        )],
        Ground::ThriceTheCentre(centre) => vec![format!(
            "In a 3×3, the sum is three times the centre: 3 × {} = {value}.",
            operand(centre)
        )],
        Ground::Halfway { middle, ends } => {
            let known: Vec<Number> = ends.iter().filter_map(|&end| grid.get(end)).collect();
            let arithmetic = match grid.get(middle) {
                Some(half) => subtraction(format!("2 × {}", operand(half)), known),
                None => format!("({}) ÷ 2", addition(known)),
            };
            vec![halfway(middle).into(), format!("{arithmetic} = {value}.")]
        }
        Ground::SharedBlank { shared, closed, open, rest } => vec![
            format!(
                "{} and {} share the blank in {shared}.",
                capital(&words::line(closed)),
                words::line(open)
            ),
            format!(
                "So the rest of each is equal: {} = ? + {}.",
                addition(grid.along(closed)),
                addition(grid.along(open))
            ),
            format!(
                "The left side is {rest}, so ? = {} = {value}.",
                subtraction(rest, grid.along(open))
            ),
        ],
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
