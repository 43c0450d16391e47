//! The wording of one step of reasoning, with its arithmetic and its result. A step finds one cell
//! or the magic sum. These words serve for `solve --explain`, and for the second hint, which gives
//! away the value when the player asks again.

use super::candidates::{Detail, follow_trial, narrow_down, rule_out_lines};
use super::fraction_style::{FractionStyle, operand};
use crate::solve::Step;
use crate::solve::step::Reason;
use crate::square::{Cell, Number};
use crate::text::capitalize;
use crate::view::layout::Text;
use crate::view::words::{self, addition, subtraction};

/// Explains a step in full, with one part of the argument on each line.
pub(crate) fn reasoning(step: &Step) -> Text {
    sentences(step, Detail::Full)
}

/// Returns three explanations of a step, so that the caller can choose one that fits its window:
/// the full one, a brief one, and the brief one joined into a single line.
pub(crate) fn wordings(step: &Step) -> Vec<Text> {
    let brief = sentences(step, Detail::Brief);
    vec![reasoning(step), brief.clone(), vec![brief.join(" ")]]
}

/// Explains a step in full, as a single string with no line breaks.
pub(crate) fn paragraph(step: &Step) -> String {
    reasoning(step).join(" ")
}

fn sentences(step: &Step, detail: Detail) -> Text {
    // A step that finds the sum has no cell, and its wording does not use this default.
    let (cell, value) = (step.cell.unwrap_or_default(), step.value);
    let mut text = match &step.reason {
        Reason::OnlyCandidate(narrowings) => narrow_down(narrowings, detail),
        Reason::OnlyPlace(exclusions) => {
            let mut text = rule_out_lines(value, exclusions, detail);
            text.push(format!("Only one blank is outside those lines. So {cell} is {value}."));
            return text;
        }
        Reason::WhatIf(narrowings, trial) => {
            [narrow_down(narrowings, detail), follow_trial(cell, trial, detail)].concat()
        }
        Reason::AfterSum { sum_step, cell_step } => {
            return [arithmetic(sum_step), sentences(cell_step, detail)].concat();
        }
        Reason::LoShuCentre => {
            return vec![
                "The centre is on four lines, so its number must be in four sums of 15.".into(),
                "Only 5 is: 1 + 5 + 9, 2 + 5 + 8, 3 + 5 + 7 and 4 + 5 + 6.".into(),
                "So the centre is 5.".into(),
            ];
        }
        Reason::Algebra => {
            return vec![format!("Algebra on all the lines at once shows that {cell} is {value}.")];
        }
        Reason::Trying => {
            return vec![format!("Trying every free number shows that {cell} is {value}.")];
        }
        Reason::Choice => {
            return vec![
                format!("With {value} in {cell}, it can still become magic."),
                "Other numbers may work too.".into(),
            ];
        }
        _ => arithmetic(step),
    };
    text.push(match step.cell {
        Some(cell) => format!("So {cell} is {value}."),
        None => format!("So every line must make {value}."),
    });
    text
}

/// Writes the calculation of a step whose rule is a single equation, such as
/// `Row 1 is full: 4 + 9 + 2 = 15.` For any other rule the text is empty.
pub(super) fn arithmetic(step: &Step) -> Text {
    let style = FractionStyle::for_numbers(&step.operands());
    let result = style.result(step.value);
    let added = |terms: &[Number]| addition(style.write_all(terms));
    let subtracted = |terms: &[Number]| subtraction(style.write_all(terms));
    match step.reason {
        Reason::LastBlank { ref terms, so_far, sum } => vec![
            format!(
                "{} has {} = {} so far.",
                capitalize(&words::line_name(terms.line)),
                added(&terms.numbers()),
                style.write(so_far)
            ),
            format!("Its last blank must be {} = {result}.", subtracted(&[sum, so_far])),
        ],
        Reason::FullLine(ref terms) => {
            let name = capitalize(&words::line_name(terms.line));
            vec![format!("{name} is full: {} = {result}.", added(&terms.numbers()))]
        }
        Reason::ThirdOf(sum) => vec![format!(
            "In a 3×3, the centre is a third of the sum: {} ÷ 3 = {result}.",
            operand(sum)
        )],
        Reason::ThriceTheCentre(centre) => vec![format!(
            "In a 3×3, the sum is three times the centre: 3 × {} = {result}.",
            operand(centre)
        )],
        Reason::Halfway { middle, ends } => {
            let known: Vec<Number> = ends.iter().filter_map(|end| end.value).collect();
            let calculation = match middle.value {
                Some(half) => {
                    let doubled = format!("2 × {}", operand(style.write(half)));
                    subtraction([doubled, added(&known)])
                }
                None => format!("({}) ÷ 2", added(&known)),
            };
            vec![halfway_rule(middle.cell).into(), format!("{calculation} = {result}.")]
        }
        // Two lines cross at the blank `shared`. It is the only blank of `closed`, and `open` has
        // one more, which this step fills. Without `shared`, each line adds up to `rest`.
        Reason::SharedBlank { shared, ref closed, ref open, rest } => vec![
            format!(
                "{} and {} share the blank in {shared}.",
                capitalize(&words::line_name(closed.line)),
                words::line_name(open.line)
            ),
            format!(
                "So the rest of each is equal: {} = {}.",
                added(&closed.numbers()),
                style.blank_plus(&open.numbers())
            ),
            format!(
                "The left side is {}, so ? = {} = {result}.",
                style.write(rest),
                subtracted(&[vec![rest], open.numbers()].concat())
            ),
        ],
        _ => Vec::new(),
    }
}

/// States the rule that puts `middle` halfway between two other cells of a 3×3. `middle` is the
/// centre if it is in the middle row, and otherwise a corner.
fn halfway_rule(middle: Cell) -> &'static str {
    match middle.row {
        1 => "In a 3×3, the centre is halfway between any two opposite cells.",
        _ => "In a 3×3, a corner is halfway between the two edge cells that do not touch it.",
    }
}
