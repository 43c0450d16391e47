//! The wording of what the `solve` command has found: the answer or why there is none, and, on
//! request, the reasoning and the number of answers.
//!
//! A question's cell may hold a lone letter, such as `a`, or a formula, such as `x+1`. Both are
//! blanks among its clues.

use std::collections::BTreeSet;

use super::{candidates, comparison, step, verdict};
use crate::solve::classic::search::{Count, CountEnd};
use crate::solve::solution::{Contradiction, Reasoning, Solution};
use crate::solve::{AnyGrid, Level, Obstacle, Question, SolveResult, Uniqueness};
use crate::square::{AnySquare, Expression, Goal, Line, Number, bare_rows};
use crate::text::{count, list, sentence};
use crate::view::layout::{PAGE_COLUMNS, Text, indented, lines, wrap_lines};
use crate::view::words::{self, addition};

/// Writes the whole report: the reasoning if there is any, then the answer, then the count if there
/// is one.
pub(crate) fn describe(solution: &Solution) -> Text {
    let Solution { question, answer, sum, reasoning, .. } = solution;
    let mut text = Text::new();
    if let Some(reasoning) = reasoning {
        text.extend(numbered_steps(reasoning, &question.goal));
    }
    text.extend(match answer {
        SolveResult::Found { square, uniqueness } => {
            answer_in_numbers(solution, square, *uniqueness)
        }
        SolveResult::Formulas { cells, sum } => answer_in_formulas(solution, cells, sum),
        SolveResult::Impossible(why) => no_answer(why, &question.clues, *sum),
        SolveResult::Unknown => {
            lines("The answer is unknown: the search gave up. More clues may settle it.")
        }
    });
    text.extend(solution.count.map(count_sentence));
    text
}

fn answer_in_numbers(solution: &Solution, square: &AnySquare, uniqueness: Uniqueness) -> Text {
    let mut text = lines(&square.to_string());
    text.extend(condition_on_letters(solution));
    // For 1 to n² the size gives the sum, and `solve` reports other answers in a note.
    if solution.question.goal != Goal::Classic {
        text.extend(solution.sum.map(|sum| sum_and_uniqueness(sum, uniqueness)));
    }
    text.extend(repeats(square));
    text.extend(values_of_letters(solution));
    text
}

fn answer_in_formulas(solution: &Solution, cells: &[Expression], sum: &Expression) -> Text {
    let free: BTreeSet<&char> = cells.iter().flat_map(|cell| cell.coefficients.keys()).collect();
    let verb = if free.len() == 1 { "is" } else { "are" };
    let free = list(free, "and");
    let mut text = bare_rows(&cells.iter().map(Expression::to_string).collect::<Text>());
    if is_full_of_expressions(&solution.question) {
        text.push(
            condition_on_letters(solution).unwrap_or(format!("It is magic for every {free}.")),
        );
    }
    text.push(format!("Every line makes {sum}, whatever {free} {verb}."));
    text.extend(values_of_letters(solution));
    text
}

fn no_answer(why: &Obstacle, clues: &AnyGrid, sum: Option<Number>) -> Text {
    let mut text = lines("It is impossible: no magic square has these clues.");
    text.extend(wrap_lines(indented(obstacle(why, clues, sum)), PAGE_COLUMNS));
    text
}

/// Whether the square has expressions and no empty cell. Such a square is not being filled in: the
/// question is whether its letters make it magic.
fn is_full_of_expressions(question: &Question) -> bool {
    let written = question.formulas.len() + question.letters.len();
    !question.formulas.is_empty() && question.clues.blanks().count() == written
}

/// For a square that is full of expressions, says which values its letters need.
fn condition_on_letters(Solution { question, letters, .. }: &Solution) -> Option<String> {
    if !is_full_of_expressions(question) {
        return None;
    }
    let values = words::letters(letters)?;
    Some(match question.goal {
        Goal::Sum(sum) => format!("It is magic with the sum {sum} only if {values}."),
        _ => format!("It is magic only if {values}."),
    })
}

/// For a square that had empty cells, gives the values of its letters.
fn values_of_letters(Solution { question, letters, .. }: &Solution) -> Option<String> {
    if is_full_of_expressions(question) { None } else { words::letters(letters) }
}

/// Names the numbers that an answer holds more than once, if there are any.
fn repeats(square: &AnySquare) -> Option<String> {
    let mut seen = BTreeSet::new();
    let repeated: BTreeSet<Number> = square.values().filter(|&value| !seen.insert(value)).collect();
    match repeated.len() {
        0 => None,
        1..=verdict::MOST_LISTED => Some(format!("This answer repeats {}.", list(repeated, "and"))),
        many => Some(format!("This answer repeats {many} of its numbers.")),
    }
}

fn count_sentence(Count { found, end }: Count) -> String {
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
}

/// Gives the sum of an answer, and says whether there are other answers.
fn sum_and_uniqueness(sum: Number, uniqueness: Uniqueness) -> String {
    let uniqueness = match uniqueness {
        Uniqueness::Unique => "This is the only answer.",
        Uniqueness::Infinite { is_sum_open: true, .. } => {
            "It is one of many answers: the sum or another clue would help."
        }
        Uniqueness::Infinite { .. } => "It is one of many answers: another clue would help.",
        Uniqueness::Several => "There is more than one answer: another clue would help.",
        Uniqueness::Unknown => "There may be other answers: the search gave up.",
    };
    format!("Every line makes {sum}. {uniqueness}")
}

/// Explains why no magic square has these clues. `sum` is the sum that the question gave, if any.
pub(crate) fn obstacle(why: &Obstacle, clues: &AnyGrid, sum: Option<Number>) -> Text {
    match why {
        Obstacle::UnfinishableLine(gap) => {
            vec![sentence(candidates::why_unfinishable(*gap))]
        }
        Obstacle::NoFillingWorks => vec!["Every way to fill the blanks fails.".into()],
        Obstacle::FullLinesDisagree(sums) => vec![disagreement(sums, clues, sum)],
        Obstacle::OnlyProductsAgree(sums) => {
            vec![disagreement(sums, clues, sum), verdict::PRODUCTS_AGREE.into()]
        }
        Obstacle::WrongCentre { centre, makes, sum } => vec![
            "The centre of a 3×3 must be a third of the sum.".into(),
            format!("The lines cannot all make {sum}: a centre of {centre} needs the sum {makes}."),
        ],
        Obstacle::WrongSum { makes, sum } => {
            vec![format!("The lines cannot all make {sum}: these clues need the sum {makes}.")]
        }
        Obstacle::Clash(lines) => {
            vec![format!("Whatever goes in the blanks, {}.", clash(lines, sum))]
        }
        Obstacle::LettersClash(lines) => {
            vec![format!("Whatever the letters stand for, {}.", clash(lines, sum))]
        }
    }
}

/// Adds up each of these full lines, and sets them against each other or against the given `sum`.
fn disagreement(sums: &[(Line, Number)], clues: &AnyGrid, sum: Option<Number>) -> String {
    let mut claims = Vec::new();
    for &(line, line_sum) in sums {
        let terms = addition(clues.values_in(line));
        claims.push(format!("{} makes {terms} = {line_sum}", words::line_name(line)));
    }
    claims.extend(sum.map(|sum| format!("the sum should be {sum}")));
    sentence(claims.join(", but "))
}

fn clash(lines: &[Line], sum: Option<Number>) -> String {
    let sum = sum.map_or("the same sum".into(), |sum| sum.to_string());
    let names = lines.iter().map(|&line| words::line_name(line));
    format!("these lines cannot all make {sum}: {}", list(names, "and"))
}

/// Writes the reasoning as numbered steps, each with its level and what it finds. A last sentence
/// says whether the steps finished the square, met a contradiction, or left blanks.
fn numbered_steps(reasoning: &Reasoning, goal: &Goal) -> Text {
    let mut text = Vec::new();
    // A comparison sets two lines equal to find a letter, as in `x + 12 = 15`. It counts as hard.
    for (number, step) in (1..).zip(&reasoning.comparisons) {
        text.push(format!("Step {number} ({}): {}", Level::Hard, comparison::subject(step)));
        text.extend(indented(comparison::reasoning(step)));
    }
    for (number, step) in (1 + reasoning.comparisons.len()..).zip(&reasoning.steps) {
        let found = step.cell.map_or("the sum".into(), |cell| cell.to_string());
        text.push(format!("Step {number} ({}): {found}", step.level));
        text.extend(indented(step::reasoning(step)));
    }
    let method = if matches!(goal, Goal::Any | Goal::Sum(_)) { "algebra" } else { "search" };
    text.push(match reasoning.contradiction {
        Some(Contradiction::UnfinishableLine(gap)) => {
            format!("Reasoning ends here: {}.", candidates::why_unfinishable(gap))
        }
        Some(Contradiction::WrongSum { line, makes }) => {
            format!(
                "Reasoning ends here: {} makes {makes}, which is not the sum.",
                words::line_name(line)
            )
        }
        None if reasoning.blanks_left == 0 => "Reasoning alone finishes it.".into(),
        None => format!(
            "Reasoning stops here, and {method} takes over for the last {}.",
            count(reasoning.blanks_left, "blank", "blanks")
        ),
    });
    wrap_lines(text, PAGE_COLUMNS)
}
