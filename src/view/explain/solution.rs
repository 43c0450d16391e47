//! What `solve` has found, in words.

use super::{deduction, inference};
use crate::algebra::{Answer, AnyGrid, Obstacle, Others};
use crate::puzzle::Level;
use crate::puzzle::search::CountEnd;
use crate::question::solve::{Reasoning, Solution};
use crate::square::{Cell, Goal, Line, Number};
use crate::view::layout::{PAGE_COLUMNS, Text, fit, indented, lines};
use crate::view::words::{self, addition, capital, count, joined, list};

pub(crate) fn describe(solution: &Solution) -> Text {
    let Solution { clues, goal, answer, sum, count: counted, reasoning } = solution;
    let mut text = reasoning.as_ref().map_or(Vec::new(), |reasoning| explanation(reasoning, goal));
    match answer {
        Answer::Found { square, others } => {
            text.extend(lines(&square.to_string()));
            text.extend(sum.filter(|_| *goal != Goal::Classic).map(|sum| uniqueness(sum, *others)));
        }
        Answer::Impossible(why) => {
            text.push("It is impossible: no magic square has these clues.".into());
            text.extend(fit(indented(obstacle(why, clues, *sum)), PAGE_COLUMNS));
        }
        Answer::Unknown => {
            text.push("The answer is unknown: the search gave up. More clues may settle it.".into())
        }
    }
    text.extend(counted.map(|(found, end)| {
        let solutions = count(found, "solution", "solutions");
        match end {
            CountEnd::Exact => format!("Count: exactly {solutions}."),
            CountEnd::Limit => {
                format!("Count: more than {solutions}. Raise --limit to count further.")
            }
            CountEnd::GaveUp => {
                format!("Count: at least {solutions}; the search gave up before the end.")
            }
        }
    }));
    text
}

fn uniqueness(sum: Number, others: Others) -> String {
    let others = match others {
        Others::None => "This is the only answer.",
        Others::Endless { is_sum_open: true, .. } => {
            "It is one of many answers: the sum or another clue would help."
        }
        Others::Endless { .. } => "It is one of many answers: another clue would help.",
        Others::Some => "There is more than one answer: another clue would help.",
        Others::Unknown => "There may be other answers: the search gave up.",
    };
    format!("Every line makes {sum}. {others}")
}

/// Why there is no answer. `sum` is the one that was given.
pub(crate) fn obstacle(obstacle: &Obstacle, clues: &AnyGrid, sum: Option<Number>) -> Text {
    match obstacle {
        Obstacle::Broken(gap) => vec![format!("{}.", capital(&deduction::broken(*gap)))],
        Obstacle::Exhausted => vec!["Every way to fill the blanks fails.".into()],
        Obstacle::FullLines(lines) => {
            let full = |&(line, own): &(Line, Number)| {
                format!("{} makes {} = {own}", words::line(line), addition(clues.along(line)))
            };
            let given = sum.map(|sum| format!("the sum should be {sum}"));
            vec![format!("{}.", capital(&joined(lines.iter().map(full).chain(given), ", but ")))]
        }
        Obstacle::Clash(lines) => {
            let (lines, sum) = (
                lines.iter().map(|&line| words::line(line)),
                sum.map_or("the same sum".into(), |sum| sum.to_string()),
            );
            vec![format!(
                "Whatever goes in the blanks, these lines cannot all make {sum}: {}.",
                list(lines, "and")
            )]
        }
    }
}

fn explanation(reasoning: &Reasoning, goal: &Goal) -> Text {
    let (steps, trouble, blanks_left): (Vec<(Level, Option<Cell>, Text)>, _, _) = match reasoning {
        Reasoning::Deductions { steps, blanks_left, broken } => (
            steps
                .iter()
                .map(|step| (step.level, Some(step.cell), deduction::reasoning(step)))
                .collect(),
            broken.map(deduction::broken),
            *blanks_left,
        ),
        Reasoning::Inferences { steps, blanks_left, wrong } => (
            steps
                .iter()
                .map(|step| (step.level(), step.cell, inference::reasoning(step)))
                .collect(),
            wrong.map(|(line, sum)| {
                format!("{} makes {sum}, which is not the sum", words::line(line))
            }),
            *blanks_left,
        ),
    };
    let mut text = Vec::new();
    for (number, (level, cell, reasons)) in (1..).zip(steps) {
        text.push(format!(
            "Step {number} ({level}): {}",
            cell.map_or("the sum".into(), |cell| cell.to_string())
        ));
        text.extend(indented(reasons));
    }
    let method = if matches!(goal, Goal::Any | Goal::Sum(_)) { "algebra" } else { "search" };
    text.push(match (trouble, blanks_left) {
        (Some(trouble), _) => format!("Reasoning ends here: {trouble}."),
        (None, 0) => "Reasoning alone finishes it.".into(),
        (None, left) => format!(
            "Reasoning stops here, and {method} takes over for the last {}.",
            count(left, "blank", "blanks")
        ),
    });
    fit(text, PAGE_COLUMNS)
}
