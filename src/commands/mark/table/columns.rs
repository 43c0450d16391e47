//! Finds the columns that hold the answers to each puzzle, in rows of one width.

use super::answer::{AnswerColumns, FieldContent, read_field};
use super::fields::{TableRow, number_in};
use super::fit::{self, ChosenColumns, ColumnFit, ParsedRow};
use super::gaps::{self, MAX_ROW_GAP};
use super::words::heads_marking;
use crate::commands::mark::key::AnswerKey;

/// The widest spacing of an answer's columns. A quiz's points and feedback make it 3.
const MAX_STEP: usize = 6;
/// About how many fields are compared with the puzzle. A larger class is sampled evenly.
const MAX_SAMPLED_FIELDS: usize = 20_000;

/// The search among rows of one width.
pub(super) struct ColumnSearch<'a> {
    /// The rows, or a sample of them if there are very many.
    rows: Vec<&'a TableRow>,
    heading: Option<&'a TableRow>,
    width: usize,
    /// Whether each column may still be given to a puzzle.
    is_free: Vec<bool>,
}

impl<'a> ColumnSearch<'a> {
    pub fn new(rows: &[&'a TableRow], heading: Option<&'a TableRow>) -> Self {
        let width = rows.first().map_or(0, |row| row.width());
        let rows_per_sample = (rows.len() * width).div_ceil(MAX_SAMPLED_FIELDS).max(1);
        let is_free = |column| heading.is_none_or(|row| !heads_marking(row.field(column)));
        Self {
            rows: rows.iter().copied().step_by(rows_per_sample).collect(),
            heading,
            width,
            is_free: (0..width).map(is_free).collect(),
        }
    }

    /// Gives each puzzle its own columns. The puzzles with the best evidence choose first.
    pub fn assign(mut self, keys: &[AnswerKey]) -> Vec<Option<ChosenColumns>> {
        let fitting: Vec<Vec<ChosenColumns>> =
            keys.iter().map(|key| self.fitting_sets(key)).collect();
        let mut choices = vec![None; keys.len()];
        for fit in [ColumnFit::Clues, ColumnFit::Solution] {
            for (choice, sets) in choices.iter_mut().zip(&fitting) {
                if choice.is_none() {
                    *choice = self.choose(sets, fit);
                    self.reserve(*choice);
                }
            }
        }
        // A guess takes the last free columns, so the last puzzle guesses first.
        for (choice, key) in choices.iter_mut().zip(keys).rev() {
            if choice.is_none() {
                *choice = self.guess(key);
                self.reserve(*choice);
            }
        }
        choices
    }

    fn reserve(&mut self, chosen: Option<ChosenColumns>) {
        let Some(chosen) = chosen else { return };
        for column in chosen.columns.iter() {
            self.is_free[column] = false;
        }
    }

    /// Whether the columns all lie within the rows, and may still be given to a puzzle.
    fn are_free(&self, columns: AnswerColumns) -> bool {
        columns.last() < self.width && columns.iter().all(|column| self.is_free[column])
    }

    /// Chooses among the free sets with this fit. The set that starts first wins, because a later
    /// one may be the model answer. But a set can fit by chance if it shares some columns with the
    /// real one, so it gives way to an overlapping set with more correct numbers.
    fn choose(&self, sets: &[ChosenColumns], fit: ColumnFit) -> Option<ChosenColumns> {
        let sets = sets.iter().filter(|set| set.fit == fit && self.are_free(set.columns));
        let mut best = *sets.clone().min_by_key(|set| (set.columns.first, set.columns.step))?;
        for set in sets {
            if set.correct > best.correct && set.columns.overlaps(best.columns) {
                best = *set;
            }
        }
        Some(best)
    }

    /// Tries every way in which an answer could lie in the columns, and returns those that fit.
    fn fitting_sets(&self, key: &AnswerKey) -> Vec<ChosenColumns> {
        let mut sets = Vec::new();
        for content in [FieldContent::Cell, FieldContent::Row, FieldContent::Square] {
            let count = key.cell_count() / content.cell_count(key.order);
            if count > self.width {
                continue;
            }
            let rows = self.parse_rows(content, key);
            for columns in self.possible_sets(content, count) {
                if self.are_free(columns)
                    && let Some(set) = fit::judge(columns, &rows, key)
                    && (columns.row_gap == 0
                        || gaps::are_real(columns, self.heading, &self.rows, key))
                {
                    sets.push(set);
                }
            }
        }
        sets
    }

    /// Returns the sets of `count` columns with every start and spacing, the simplest spacing
    /// first.
    fn possible_sets(&self, content: FieldContent, count: usize) -> Vec<AnswerColumns> {
        let max_step = if count == 1 { 1 } else { MAX_STEP };
        let max_row_gap = if content == FieldContent::Cell { MAX_ROW_GAP } else { 0 };
        let mut sets = Vec::new();
        for row_gap in 0..=max_row_gap {
            for step in 1..=max_step {
                let starting_at = |first| AnswerColumns { content, first, step, count, row_gap };
                sets.extend((0..self.width).map(starting_at));
            }
        }
        sets
    }

    fn parse_rows(&self, content: FieldContent, key: &AnswerKey) -> Vec<ParsedRow> {
        let parse = |field: &str| read_field(field, content, key).ok();
        self.rows.iter().map(|row| row.fields().map(parse).collect()).collect()
    }

    /// Guesses the columns of a puzzle that no set fits. They are the last n² adjacent columns that
    /// each have a number, or else the only n² adjacent columns that hold no text.
    fn guess(&self, key: &AnswerKey) -> Option<ChosenColumns> {
        let sets = self.adjacent_sets_without_text(key);
        let has_number: Vec<bool> =
            (0..self.width).map(|column| self.count_numbers(column) > 0).collect();
        let columns = match sets.iter().rfind(|set| set.iter().all(|column| has_number[column])) {
            Some(&last) => last,
            None => self.only_set_apart_from_padding(&sets)?,
        };
        Some(ChosenColumns { columns, fit: ColumnFit::Guessed, correct: 0 })
    }

    /// Returns each free set of n² adjacent columns in which no column is mostly text, from left to
    /// right.
    fn adjacent_sets_without_text(&self, key: &AnswerKey) -> Vec<AnswerColumns> {
        let is_text: Vec<bool> =
            (0..self.width).map(|column| self.is_mostly_text(column, key)).collect();
        let (content, count) = (FieldContent::Cell, key.cell_count());
        (0..self.width)
            .map(|first| AnswerColumns { content, first, step: 1, count, row_gap: 0 })
            .filter(|&set| self.are_free(set) && !set.iter().any(|column| is_text[column]))
            .collect()
    }

    /// Returns the first of the sets, if all the others reach into the empty columns that pad the
    /// table. Otherwise two sets have empty columns, and the wrong one would shift every cell.
    fn only_set_apart_from_padding(&self, sets: &[AnswerColumns]) -> Option<AnswerColumns> {
        let last_used = (0..self.width).rfind(|&column| self.is_used(column))?;
        let (first, others) = sets.split_first()?;
        if others.iter().all(|set| set.last() > last_used) { Some(*first) } else { None }
    }

    fn fields_in(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.field(column))
    }

    fn count_numbers(&self, column: usize) -> usize {
        self.fields_in(column).filter_map(number_in).count()
    }

    fn is_mostly_text(&self, column: usize, key: &AnswerKey) -> bool {
        let is_text = |field: &&str| read_field(field, FieldContent::Cell, key).is_err();
        self.fields_in(column).filter(is_text).count() > self.count_numbers(column)
    }

    /// Whether a column has a heading, or anything in one of its fields.
    fn is_used(&self, column: usize) -> bool {
        self.heading.is_some_and(|row| !row.field(column).is_empty())
            || self.fields_in(column).any(|field| !field.is_empty())
    }
}
