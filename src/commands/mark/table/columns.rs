//! Chooses the columns that hold the answers, from the table's shape and headings alone.

use super::headings::HeadingKind;
use super::layout::ClassTable;
use crate::commands::mark::set_puzzle::SetPuzzle;
use crate::read::{count_cells, count_numbers};

/// How much of a square each of a puzzle's columns holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Cell,
    Row,
    Square,
}

/// The columns of one puzzle's answers, in the order of its cells.
pub(super) struct AnswerColumns {
    pub form: Form,
    pub columns: Vec<usize>,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Cell, Self::Row, Self::Square];

    /// How many columns a puzzle of this order takes.
    pub fn columns_for(self, order: usize) -> usize {
        match self {
            Self::Cell => order * order,
            Self::Row => order,
            Self::Square => 1,
        }
    }

    /// Returns what most fields of a column hold, or `None` if none holds numbers or blanks.
    fn of_column(table: &ClassTable, column: usize, order: usize) -> Option<Self> {
        let form_of = |cells: usize| match cells {
            1 => Self::Cell,
            _ if cells <= order + 1 => Self::Row,
            _ => Self::Square,
        };
        // A lone dash is how some forms show that a question was not answered.
        let fields = table.pupils.iter().map(|row| row.field(column)).filter(|&field| field != "-");
        let forms: Vec<Self> = fields.filter_map(count_cells).map(form_of).collect();
        let count = |form: &Self| forms.iter().filter(|own| *own == form).count();
        Self::ALL.into_iter().filter(|form| count(form) > 0).max_by_key(count)
    }
}

/// Returns the columns that may hold answers: some field has only numbers and blanks, and the
/// heading is not that of anything else.
pub(super) fn candidates(table: &ClassTable) -> Vec<usize> {
    let has_cells =
        |&column: &usize| table.pupils.iter().any(|row| count_cells(row.field(column)).is_some());
    (0..table.width()).filter(|&column| is_allowed(table, column)).filter(has_cells).collect()
}

/// Whether a column's heading allows answers under it. A right answer is the same on every row, so
/// a `Solution` that differs between pupils is their own.
fn is_allowed(table: &ClassTable, column: usize) -> bool {
    match HeadingKind::of(table.heading_of(column)) {
        HeadingKind::Unknown => true,
        HeadingKind::RightAnswer => {
            let fields = table.pupils.iter().map(|row| row.field(column));
            let mut answers =
                fields.filter(|field| count_numbers(field).is_some_and(|count| count > 0));
            let figures = |field: &str| -> Vec<String> {
                field
                    .split(|c: char| !c.is_numeric())
                    .filter(|run| !run.is_empty())
                    .map(String::from)
                    .collect()
            };
            answers
                .next()
                .map(figures)
                .is_some_and(|first| answers.any(|other| figures(other) != first))
        }
        _ => false,
    }
}

/// Gives each puzzle its candidates, or returns `None` unless there are exactly enough. If there
/// are too few, the empty columns count too, because pupils may have left the clues out.
pub(super) fn choose(
    table: &ClassTable,
    candidates: &[usize],
    puzzles: &[SetPuzzle],
) -> Option<Vec<AnswerColumns>> {
    if let Some(chosen) = share_by_contents(table, candidates, puzzles) {
        return Some(chosen);
    }
    let is_empty = |column: usize| table.pupils.iter().all(|row| row.field(column).is_empty());
    let first_filled = (0..table.width()).find(|&column| !is_empty(column))?;
    let are_headed = candidates.iter().all(|&column| !table.heading_of(column).is_empty());
    let is_margin = |column: usize| {
        table.heading_of(column).is_empty() && (are_headed || column < first_filled)
    };
    let counts = |&column: &usize| {
        candidates.contains(&column)
            || is_empty(column) && is_allowed(table, column) && !is_margin(column)
    };
    share_by_contents(table, &(0..table.width()).filter(counts).collect::<Vec<_>>(), puzzles)
}

/// Gives each puzzle its share of the columns that the teacher has named. Their number shows the
/// form, unless the puzzles have different forms.
pub(super) fn share_named(
    table: &ClassTable,
    named: &[usize],
    puzzles: &[SetPuzzle],
) -> Option<Vec<AnswerColumns>> {
    let in_one_form =
        Form::ALL.into_iter().find_map(|form| share(named, puzzles, |_, _| Some(form)));
    in_one_form.or_else(|| share_by_contents(table, named, puzzles))
}

fn share_by_contents(
    table: &ClassTable,
    columns: &[usize],
    puzzles: &[SetPuzzle],
) -> Option<Vec<AnswerColumns>> {
    let shares = share(columns, puzzles, |rest, order| {
        // Empty columns show no form, so a puzzle that nobody has answered takes that of the
        // others.
        rest.iter().chain(columns).find_map(|&column| Form::of_column(table, column, order))
    })?;
    let is_one_form = |(share, puzzle): (&AnswerColumns, &SetPuzzle)| {
        let mut forms = share
            .columns
            .iter()
            .filter_map(|&column| Form::of_column(table, column, puzzle.order()));
        forms.all(|form| form == share.form)
    };
    if shares.iter().zip(puzzles).all(is_one_form) { Some(shares) } else { None }
}

/// Deals out all the columns in order. `form_of` gives a puzzle's form, from the columns that are
/// left and its order.
fn share(
    mut columns: &[usize],
    puzzles: &[SetPuzzle],
    form_of: impl Fn(&[usize], usize) -> Option<Form>,
) -> Option<Vec<AnswerColumns>> {
    let mut shares = Vec::new();
    for puzzle in puzzles {
        let form = form_of(columns, puzzle.order())?;
        let own = columns.split_off(..form.columns_for(puzzle.order()))?;
        shares.push(AnswerColumns { form, columns: own.to_vec() });
    }
    if columns.is_empty() { Some(shares) } else { None }
}
