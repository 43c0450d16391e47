//! Reads a pupil's answer from the fields that hold it.

use super::fields::{TableRow, count_numbers_within};
use crate::read::{self, AllowedNumbers, MarkBeforeThreeDigits, ReadOptions, cell_in_field};
use crate::square::{Cell, Number};
use crate::task::Task;
use crate::text::quote;

pub(super) type FieldCells = Result<Vec<Option<Number>>, String>;

/// The clues and the solution of one puzzle, row by row.
pub(super) struct AnswerKey {
    pub order: usize,
    pub clues: Vec<Option<Number>>,
    pub solution: Vec<Number>,
    mark: MarkBeforeThreeDigits,
}

/// How much of a square one field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FieldContent {
    Cell,
    Row,
    Square,
}

/// The evenly spaced columns that hold the answers to one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AnswerColumns {
    pub content: FieldContent,
    pub first: usize,
    pub step: usize,
    pub count: usize,
}

impl AnswerColumns {
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..self.count).map(move |index| self.first + index * self.step)
    }

    pub fn last(self) -> usize {
        self.first + (self.count - 1) * self.step
    }

    pub fn contains(self, column: usize) -> bool {
        (self.first..=self.last()).contains(&column)
            && (column - self.first).is_multiple_of(self.step)
    }
}

impl AnswerKey {
    pub fn of(task: &Task) -> Self {
        let (order, square) = (task.order(), task.solution());
        let solution: Vec<Number> = Cell::all(order).map(|cell| square.get(cell)).collect();
        let has_four_digits =
            |value: &Number| value.to_string().chars().filter(char::is_ascii_digit).count() > 3;
        let are_whole = solution.iter().all(|value| value.floor() == *value);
        let mark = if are_whole && solution.iter().any(has_four_digits) {
            MarkBeforeThreeDigits::Thousands
        } else {
            MarkBeforeThreeDigits::Decimal
        };
        Self { order, clues: task.clues().cells().to_vec(), solution, mark }
    }

    pub fn cells_in(&self, content: FieldContent) -> usize {
        match content {
            FieldContent::Cell => 1,
            FieldContent::Row => self.order,
            FieldContent::Square => self.solution.len(),
        }
    }

    /// Reads all the cells of a pupil's answer, or says which field cannot be read.
    pub fn read_answer(&self, row: &TableRow, columns: AnswerColumns) -> FieldCells {
        let mut cells = Vec::with_capacity(self.solution.len());
        for column in columns.iter() {
            cells.extend(self.read_field(row.field(column), columns.content)?);
        }
        Ok(cells)
    }

    pub fn read_field(&self, field: &str, content: FieldContent) -> FieldCells {
        let count = self.cells_in(content);
        match (cell_in_field(field, self.mark), content) {
            (Ok(None), _) => Ok(vec![None; count]),
            (Ok(cell), FieldContent::Cell) => Ok(vec![cell]),
            (Err(error), FieldContent::Cell) => Err(error.to_string()),
            (_, FieldContent::Row) => self.read_list(field, count).ok_or_else(|| {
                format!("{} is not a row of {count} numbers. Write _ for a blank", quote(field))
            }),
            (_, FieldContent::Square) => self.read_square(field),
        }
    }

    fn read_square(&self, field: &str) -> FieldCells {
        if count_numbers_within(field) < 2 {
            return Err(format!("{} is not a square", quote(field)));
        }
        let mut wanted = ReadOptions::with_blanks(AllowedNumbers::AnyNumbers);
        wanted.size = Some(self.order);
        match read::one_square(field, wanted) {
            Ok(reading) if reading.cells.order() == self.order => Ok(reading.cells.into_vec()),
            Ok(_) => Err(format!("{} is a square of another size", quote(field))),
            Err(error) => Err(error.cause().to_string()),
        }
    }

    /// Reads `count` cells from a list such as `4 9 2`, `1,5; 2; 2,5` or `1 1/2 2 2 1/2`.
    fn read_list(&self, field: &str, count: usize) -> Option<Vec<Option<Number>>> {
        let list = field.trim_matches(['[', ']']);
        let read = |parts: Vec<&str>| {
            if parts.len() != count {
                return None;
            }
            parts.iter().map(|part| cell_in_field(part.trim(), self.mark).ok()).collect()
        };
        let split_at = |between: &str| read(list.split(between).take(count + 1).collect());
        let words: Vec<&str> = list.split_whitespace().take(2 * count + 1).collect();
        if let Some(cells) = [";", "|", ", "].into_iter().find_map(split_at) {
            return Some(cells);
        }
        if let Some(cells) = read(words.clone()).or_else(|| split_at(",")) {
            return Some(cells);
        }
        read(with_mixed_numbers(&words).iter().map(String::as_str).collect())
    }
}

/// Joins each fraction to the whole number before it, so `1`, `1/2`, `2` gives `1 1/2`, `2`.
fn with_mixed_numbers(words: &[&str]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        let is_fraction = word.contains('/') && !word.starts_with('-');
        match joined.last_mut() {
            Some(last) if is_fraction && last.parse::<i64>().is_ok() => {
                *last += &format!(" {word}")
            }
            _ => joined.push(word.to_string()),
        }
    }
    joined
}
