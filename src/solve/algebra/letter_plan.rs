//! Plans the questions about a square with expressions: which letter is asked for next, and which
//! equation gives it.

use std::collections::BTreeSet;

use super::Givens;
use super::letters::{self, Comparison, Side, SideSource, Subject};
use crate::square::{Cell, Checked, Expression, Number};

/// A letter to ask for, with everything that its hints need.
pub(crate) struct LetterQuestion {
    pub letter: char,
    pub value: Number,
    /// The letters that were asked for before this one, with their values.
    pub known: Vec<(char, Number)>,
    /// The earlier steps on which the equation rests.
    pub preparation: Vec<Comparison>,
    /// The equation that gives the letter, with the known letters filled in. It is `None` if no two
    /// lines are enough.
    pub comparison: Option<Comparison>,
}

/// Returns a question for each letter, in the order in which comparing lines gives their values.
/// The letters that it does not reach come last. `values` holds the value of every letter, and
/// `givens` must fix them all.
pub(crate) fn plan(givens: Givens, values: &[(char, Number)]) -> Checked<Vec<LetterQuestion>> {
    let (steps, _) = letters::find_letters(givens)?;
    let needs = needed_steps(givens, &steps)?;
    let mut plan = Plan { values, known: Vec::new(), questions: Vec::new() };
    for reached in 0..steps.len() {
        // A step such as `y = x+1` waits until a later step has given `x`.
        for index in (0..=reached).rev() {
            let step = &steps[index];
            let Subject::Letter(letter) = step.found else { continue };
            let is_ready = step.value.coefficients.keys().all(|&other| plan.knows(other));
            if is_ready && !plan.knows(letter) {
                let (left, right) = (plan.with_known(&step.left)?, plan.with_known(&step.right)?);
                let preparation = needs[index].iter().map(|&need| steps[need].clone()).collect();
                plan.add(letter, Some(Comparison { left, right, ..step.clone() }), preparation);
            }
        }
    }
    for &(letter, _) in values {
        if !plan.knows(letter) {
            plan.add(letter, None, Vec::new());
        }
    }
    Ok(plan.questions)
}

/// Puts these values in place of their letters.
pub(crate) fn with_values(term: &Expression, values: &[(char, Number)]) -> Checked<Expression> {
    let substitute = |term: Expression, &(letter, value): &(char, Number)| {
        term.substitute(letter, &value.into())
    };
    values.iter().try_fold(term.clone(), substitute)
}

struct Plan<'a> {
    values: &'a [(char, Number)],
    known: Vec<(char, Number)>,
    questions: Vec<LetterQuestion>,
}

impl Plan<'_> {
    fn knows(&self, letter: char) -> bool {
        self.known.iter().any(|&(known, _)| known == letter)
    }

    fn with_known(&self, side: &Side) -> Checked<Side> {
        let terms = side.terms.iter().map(|term| with_values(term, &self.known));
        let total = with_values(&side.total, &self.known)?;
        Ok(Side { terms: terms.collect::<Checked<_>>()?, total, ..side.clone() })
    }

    fn add(&mut self, letter: char, comparison: Option<Comparison>, preparation: Vec<Comparison>) {
        let Some(&(_, value)) = self.values.iter().find(|(other, _)| *other == letter) else {
            return;
        };
        let known = self.known.clone();
        self.questions.push(LetterQuestion { letter, value, known, preparation, comparison });
        self.known.push((letter, value));
    }
}

/// For each step, finds the earlier steps that filled or rewrote the cells which it uses. A step
/// that gives a letter its number is not among them, because the player has found that number.
fn needed_steps(givens: Givens, steps: &[Comparison]) -> Checked<Vec<BTreeSet<usize>>> {
    let order = givens.grid.order();
    let mut cells = givens.written_cells();
    let mut steps_behind_cell = vec![BTreeSet::new(); cells.len()];
    let mut needs = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let used = [&step.left, &step.right].into_iter().flat_map(|side| cells_of(side, order));
        let needed: BTreeSet<usize> =
            used.flat_map(|cell| steps_behind_cell[cell.index(order)].clone()).collect();
        let before = cells.clone();
        step.apply_to(&mut cells)?;
        let gives_letter_its_number =
            matches!(step.found, Subject::Letter(_)) && step.value.as_number().is_some();
        if !gives_letter_its_number {
            for changed in (0..cells.len()).filter(|&at| cells[at] != before[at]) {
                steps_behind_cell[changed].extend(needed.iter().copied().chain([index]));
            }
        }
        needs.push(needed);
    }
    Ok(needs)
}

fn cells_of(side: &Side, order: usize) -> Vec<Cell> {
    match side.source {
        SideSource::Line(line) => line.cells(order).collect(),
        SideSource::Centre => vec![Cell::CENTRE_OF_3],
        SideSource::GivenSum => Vec::new(),
    }
}
