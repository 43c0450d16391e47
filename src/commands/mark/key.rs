//! A puzzle's clues and solution, and how well a pupil's numbers agree with them.

use crate::algebra::AnyGrid;
use crate::square::Number;
use crate::task::Task;

/// What marking needs to know about one puzzle. It is worked out once for the whole class.
pub(super) struct AnswerKey {
    pub id: String,
    pub order: usize,
    /// The puzzle's cells in reading order, with `None` for each blank.
    pub clues: Vec<Option<Number>>,
    /// The solution's cells in reading order.
    pub solution: Vec<Number>,
    /// The magic sum.
    pub sum: Number,
    /// Whether the solution is all whole numbers and reaches 1000, so that a pupil's `1,200` means
    /// 1200 and not 1.2.
    pub has_thousands: bool,
}

/// Counts how the numbers of one answer compare with an [`AnswerKey`]. Blanks are not counted.
#[derive(Default)]
pub(super) struct Agreement {
    /// How many numbers the pupil wrote.
    pub numbers: usize,
    /// How many of the numbers are the solution's, whether in a clue's cell or in a blank.
    pub correct: usize,
    pub kept_clues: usize,
    pub changed_clues: usize,
}

impl AnswerKey {
    pub fn of(task: &Task) -> Self {
        let solution: Vec<Number> = task.solution().values().collect();
        let are_whole = solution.iter().all(|value| value.is_whole());
        let has_four_digits =
            |value: &Number| value.to_string().chars().filter(char::is_ascii_digit).count() >= 4;
        Self {
            id: task.id(),
            order: task.order(),
            clues: task.clues().cells().to_vec(),
            sum: task.sum(),
            has_thousands: are_whole && solution.iter().any(has_four_digits),
            solution,
        }
    }

    pub fn cell_count(&self) -> usize {
        self.solution.len()
    }

    pub fn clue_count(&self) -> usize {
        self.clues.iter().flatten().count()
    }

    /// Compares a grid with the solution. Nothing is counted in a grid of another size.
    pub fn compare(&self, grid: &AnyGrid) -> Agreement {
        let mut agreement = Agreement::default();
        if grid.order() == self.order {
            agreement.add(grid.cells(), 0, self);
        }
        agreement
    }

    /// Whether a grid is probably an attempt at this puzzle: it has most of the clues, or at least
    /// half of its numbers are correct.
    pub fn resembles(&self, grid: &AnyGrid) -> bool {
        let Agreement { numbers, correct, kept_clues, .. } = self.compare(grid);
        2 * kept_clues > self.clue_count() || (correct > 0 && 2 * correct >= numbers)
    }
}

impl Agreement {
    /// Counts some neighbouring cells of an answer. `start` is the index of the first of them in
    /// reading order, such as 3 for the second row of a 3×3.
    pub fn add(&mut self, cells: &[Option<Number>], start: usize, key: &AnswerKey) {
        for (cell, index) in cells.iter().zip(start..) {
            let Some(value) = cell else { continue };
            let is_clue = key.clues[index].is_some();
            let is_correct = *value == key.solution[index];
            self.numbers += 1;
            self.correct += usize::from(is_correct);
            self.kept_clues += usize::from(is_clue && is_correct);
            self.changed_clues += usize::from(is_clue && !is_correct);
        }
    }
}
