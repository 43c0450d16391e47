//! The wording of the first hint for a step of reasoning. It says where to look and what to work
//! out, but never gives the value. Asking again brings the second hint, which `step.rs` words.

use super::fraction_style::{FractionStyle, operand};
use super::step::arithmetic;
use crate::solve::Step;
use crate::solve::step::Reason;
use crate::text::list;
use crate::view::layout::Text;
use crate::view::words::{self, addition};

/// Poses the step, and offers the nudge.
pub(super) fn first_hint(step: &Step) -> Text {
    let mut text = pose(step);
    text.push("Press Enter for more help.".into());
    text
}

/// Says where to look, and gives the equation to solve if the step has one. An equation with
/// different denominators is repeated over a common denominator.
pub(super) fn pose(step: &Step) -> Text {
    let mut text = match &step.reason {
        Reason::AfterSum { sum_step, .. } => arithmetic(sum_step),
        _ => Vec::new(),
    };
    text.push(where_to_look(step));
    text.extend(equation(step, FractionStyle::AS_GIVEN));
    let style = FractionStyle::for_numbers(&step.operands());
    if style.has_common_denominator()
        && let Some(equation) = equation(step, style)
    {
        text.push(format!("Over one denominator: {equation}"));
    }
    text
}

fn where_to_look(step: &Step) -> String {
    // A step that finds the sum has no cell, and its wording does not use this default.
    let cell = step.cell.unwrap_or_default();
    let lines = list(step.lines().into_iter().map(words::line_name), "and");
    match &step.reason {
        Reason::AfterSum { cell_step, .. } => where_to_look(cell_step),
        Reason::LastBlank { .. } => format!("Look at {lines}: it has just one blank."),
        Reason::OnlyCandidate(_) => {
            format!("Look at {cell}. Only one free number suits {lines} at once.")
        }
        Reason::OnlyPlace(_) => format!(
            "Look at {cell}. One free number can go nowhere else, because it does not fit in {}.",
            list(step.lines().into_iter().map(words::line_name), "or")
        ),
        Reason::WhatIf(..) => {
            format!(
                "Look at {cell}. Two free numbers suit {lines}: try each, and see what follows."
            )
        }
        Reason::LoShuCentre => {
            "Look at the centre. Which number can be on all four of its lines?".into()
        }
        Reason::FullLine(_) => format!("Look at {lines}: it is full, so it gives the sum."),
        Reason::ThirdOf(_) => "Look at the centre. In a 3×3, it is a third of the sum.".into(),
        Reason::ThriceTheCentre(_) => {
            "Look at the centre. In a 3×3, the sum is three times that.".into()
        }
        Reason::Halfway { middle, ends: [first, second] } => format!(
            "Look at {}. It is halfway between {} and {}.",
            middle.cell, first.cell, second.cell
        ),
        Reason::Trying => {
            format!("Look at {cell}. Try the free numbers there: only one lets you finish.")
        }
        Reason::Choice => {
            format!("No rule decides a cell now, so you may choose. Try a number in {cell}.")
        }
        Reason::SharedBlank { .. } => {
            format!("Look at {lines}: they share a blank, so the rest of each is equal.")
        }
        Reason::Algebra => {
            format!("No short rule finds {cell}: it takes algebra, or trying numbers.")
        }
    }
}

/// Writes the step as an equation with `?` for the unknown, such as `4 + ? + 6 = 21`. Returns
/// `None` if its rule is not a single equation.
fn equation(step: &Step, style: FractionStyle) -> Option<String> {
    Some(match &step.reason {
        Reason::LastBlank { terms, sum, .. } => {
            let terms = terms.values.iter().map(|&value| style.write_or_blank(value));
            format!("{} = {}", addition(terms), style.write(*sum))
        }
        Reason::AfterSum { cell_step, .. } => return equation(cell_step, style),
        Reason::FullLine(terms) => format!("{} = ?", addition(style.write_all(&terms.numbers()))),
        Reason::ThirdOf(sum) => format!("{} ÷ 3 = ?", operand(*sum)),
        Reason::ThriceTheCentre(centre) => format!("3 × {} = ?", operand(*centre)),
        Reason::Halfway { middle, ends } => {
            let ends = ends.map(|end| style.write_or_blank(end.value));
            format!("({}) ÷ 2 = {}", addition(ends), style.write_or_blank(middle.value))
        }
        Reason::SharedBlank { closed, open, .. } => {
            // Both lines leave out the blank that they share. The line `closed` has no other blank,
            // and the line `open` has one more, which is the `?`.
            let left = addition(style.write_all(&closed.numbers()));
            format!("{left} = {}", style.blank_plus(&open.numbers()))
        }
        Reason::OnlyCandidate(_)
        | Reason::OnlyPlace(_)
        | Reason::WhatIf(..)
        | Reason::LoShuCentre
        | Reason::Algebra
        | Reason::Trying
        | Reason::Choice => return None,
    })
}
