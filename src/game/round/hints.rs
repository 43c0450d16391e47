//! What a hint is, in each kind of round.

use super::Round;
use crate::algebra::rules;
use crate::game::advice::{self, Advice};
use crate::game::{Event, Lead};
use crate::puzzle::{Level, deduction};
use crate::question::Task;
use crate::square::{Cell, Number};

impl Round {
    pub(super) fn hint(&mut self) -> Event {
        self.hints = self.hints.saturating_add(1);
        let Some(task) = self.task().cloned() else {
            return Event::Advised(advice::on(&self.grid, &self.history));
        };
        let acts = std::mem::replace(&mut self.has_pointed, true);
        if let Some((cell, value)) = self.wrong_entry(&task) {
            if acts {
                self.edit(cell, None);
            }
            return Event::WrongEntry { cell, value, is_removed: acts };
        }
        match self.lead(&task) {
            Some(lead) if acts => {
                match lead.result() {
                    (Some(cell), value) => _ = self.edit(cell, Some(value)),
                    (None, sum) => (self.sum, self.has_pointed) = (Some(sum), false),
                }
                Event::Reasoned(lead)
            }
            Some(lead) => Event::Pointed(lead),
            None => Event::Unchanged,
        }
    }

    /// `None` only for a grid with no blank.
    fn lead(&self, task: &Task) -> Option<Lead> {
        let by_rule = match task {
            Task::Puzzle(_) => deduction::next(&self.grid.to_classic().ok()?).map(|step| {
                let lacks_centre =
                    self.grid.order() == 3 && self.grid.get(Cell::CENTRE_OF_3).is_none();
                if lacks_centre && step.level != Level::Easy {
                    Lead::Centre
                } else {
                    Lead::Deduction(step)
                }
            }),
            Task::Practice(_) => {
                rules::next(&self.grid, self.sum).ok().flatten().map(Lead::Inference)
            }
        };
        by_rule.or_else(|| {
            self.grid.blanks().next().map(|cell| Lead::Gift(cell, task.solution().get(cell)))
        })
    }

    /// The earliest entry that differs from the solution: later ones may have followed from it.
    fn wrong_entry(&self, task: &Task) -> Option<(Cell, Number)> {
        let solution = task.solution();
        let entries =
            Cell::all(self.grid.order()).filter_map(|cell| Some((cell, self.grid.get(cell)?)));
        let wrong = entries.filter(|&(cell, value)| value != solution.get(cell));
        wrong.min_by_key(|&(cell, _)| self.history.last_change_to(cell))
    }

    pub(super) fn undo_mistake(&mut self) -> Event {
        if self.history.done().is_empty() {
            return Event::NothingToUndo;
        }
        match self.hint() {
            Event::Advised(Advice::Impossible(dead_end, _)) => {
                (0..dead_end.undos)
                    .for_each(|_| _ = self.history.undo(&mut self.grid, &mut self.notes));
                Event::Rewound(*dead_end)
            }
            other => Event::NoMistake { is_certain: other != Event::Advised(Advice::Unknown) },
        }
    }
}
