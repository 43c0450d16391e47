//! Reads a class from a table with one row for each pupil.
//!
//! The text is split into [`rows`], and [`layout`] finds the heading. [`columns`] chooses the
//! columns of the answers by the table's shape and [`headings`], unless the teacher has named them
//! by their [`letters`]. If there is any doubt, the table gets a [`refusal`].

mod columns;
mod headings;
mod layout;
mod letters;
mod names;
mod refusal;
mod rows;

use super::class::{Class, Pupil, PupilAnswer, Unmarkable};
use super::set_puzzle::SetPuzzle;
use crate::read;
use crate::solve::AnyGrid;
use crate::text::{count, list, quote};
use columns::{AnswerColumns, Form};
use layout::ClassTable;
pub(crate) use letters::ColumnList;
use names::NameColumns;
use refusal::Doubt;
pub(super) use rows::lines;
use rows::{SplitText, TOO_MANY_COLUMNS, TableRow};

/// Reads a table, or returns `None` if the text holds grids. It is always a table if the teacher
/// has `named` its columns.
pub(super) fn read(
    text: &str,
    puzzles: &[SetPuzzle],
    named: Option<&ColumnList>,
) -> Result<Option<Class>, Unmarkable> {
    let order = puzzles.iter().map(SetPuzzle::order).max().unwrap_or(0);
    let SplitText { rows, open_quote } = rows::split(text);
    if named.is_none() && !layout::is_table(&rows, order) {
        // A list of many grids may have more commas on its line than a table has columns.
        return match rows.iter().find(|row| row.is_too_wide && !row.field(0).contains("[[")) {
            Some(row) => Err(Unmarkable::because(format!("line {}: {TOO_MANY_COLUMNS}", row.line))),
            None => Ok(None),
        };
    }
    if let Some(line) = open_quote {
        return Err(Unmarkable::because(format!(
            "line {line}: a quote is never closed. Remove it, or close it"
        )));
    }
    let table = ClassTable::of(rows, order);
    let class = match named {
        Some(named) => read_named_columns(&table, &named.0, puzzles),
        None => read_candidates(&table, puzzles),
    };
    class.map(Some).map_err(|doubt| refusal::explain(doubt, &table, named, puzzles))
}

fn read_named_columns(
    table: &ClassTable,
    named: &[usize],
    puzzles: &[SetPuzzle],
) -> Result<Class, Doubt> {
    let doubt = |cause: String| {
        Err(Doubt { cause, lead: "These are the columns. A * marks those that you named.".into() })
    };
    let width = table.width();
    if let Some(&column) = named.iter().find(|&&column| column >= width) {
        return doubt(format!("the table has no column {}", letters::letters_of(column)));
    }
    let Some(chosen) = columns::share_named(table, named, puzzles) else {
        let found = count(named.len(), "column", "columns");
        return doubt(format!("--columns names {found}, which is not the right number"));
    };
    Ok(read_class(table, &chosen, puzzles))
}

/// Reads the answers in the columns that may hold them. If they do not look like attempts at the
/// puzzles, the columns or an ID are probably wrong.
fn read_candidates(table: &ClassTable, puzzles: &[SetPuzzle]) -> Result<Class, Doubt> {
    let candidates = columns::candidates(table);
    let Some(chosen) = columns::choose(table, &candidates, puzzles) else {
        return Err(Doubt {
            cause: "it is not clear which columns hold the answers".into(),
            lead: format!("These are the columns. A * marks the {} that could.", candidates.len()),
        });
    };
    let class = read_class(table, &chosen, puzzles);
    let doubt = |cause: String| {
        let lead = "Check the puzzle's ID, and that the answers are in the columns marked *.";
        Err(Doubt { cause, lead: lead.into() })
    };
    for (index, puzzle) in puzzles.iter().enumerate() {
        let which =
            if puzzles.len() > 1 { format!("puzzle {}", index + 1) } else { "the puzzle".into() };
        let readable =
            class.pupils.iter().filter_map(|pupil| pupil.answers[index].grid.as_ref().ok());
        if readable.clone().next().is_none() {
            return doubt(format!("no answer to {which} can be read"));
        }
        let attempts = readable.clone().filter(|grid| !grid.is_empty()).count();
        let changed = readable.filter(|grid| puzzle.copied_clues(grid).changed > 0).count();
        if attempts >= 3 && 2 * changed > attempts {
            return doubt(format!("most answers change a clue of {which}"));
        }
    }
    Ok(class)
}

fn read_class(table: &ClassTable, chosen: &[AnswerColumns], puzzles: &[SetPuzzle]) -> Class {
    let all_columns: Vec<usize> = chosen.iter().flat_map(|own| own.columns.clone()).collect();
    let name_columns = NameColumns::of(table, all_columns.iter().copied().min().unwrap_or(0));
    let width = table.width();
    let mut pupils = Vec::new();
    for row in &table.pupils {
        let answer = |(columns, puzzle)| {
            PupilAnswer::new(row.line, read_answer(row, width, columns, puzzle))
        };
        let answers = chosen.iter().zip(puzzles).map(answer).collect();
        pupils.push(Pupil { name: name_columns.name_in(row), answers });
    }
    Class { pupils, notes: notes_on(table, &name_columns.names, &all_columns) }
}

/// Reads one pupil's answer to one puzzle. `width` is the number of columns in the table.
fn read_answer(
    row: &TableRow,
    width: usize,
    AnswerColumns { form, columns }: &AnswerColumns,
    puzzle: &SetPuzzle,
) -> Result<AnyGrid, String> {
    if row.is_too_wide {
        return Err(TOO_MANY_COLUMNS.into());
    }
    if row.filled_width() > width {
        return Err("this row has more fields than the table has columns".into());
    }
    let mut cells = Vec::new();
    for &column in columns {
        let Some(field) = row.fields.get(column) else {
            return Err(format!("this row ends before column {}", letters::letters_of(column)));
        };
        let read = match form {
            Form::Cell => read::cell_in_field(field, puzzle.mark).map(|cell| vec![cell]),
            Form::Row => read::row_in_field(field, puzzle.order(), puzzle.mark),
            Form::Square => read::square_in_field(field, puzzle.order(), puzzle.mark),
        };
        cells.extend(read.map_err(|error| error.cause().to_string())?);
    }
    Ok(AnyGrid::new(cells))
}

/// Says which columns were used. Unless a heading for names shows where the pupils start, it also
/// quotes each row above them, which might be a pupil.
fn notes_on(table: &ClassTable, names: &[usize], answers: &[usize]) -> Vec<String> {
    let heading_of = |&column: &usize| quote(table.heading_of(column));
    let mut notes = Vec::new();
    if names.is_empty() {
        for row in table.titles.iter().chain(&table.heading) {
            let first = quote(row.filled().next().unwrap_or_default());
            notes.push(format!(
                "line {}, which starts with {first}, is not read as a pupil",
                row.line
            ));
        }
    } else {
        notes
            .push(format!("the names are read from {}", list(names.iter().map(heading_of), "and")));
    }
    let (first, ranges) = (&answers[0], letters::as_ranges(answers));
    notes.push(match (answers.len(), table.heading_of(*first)) {
        (1, "") => format!("the answers are read from column {ranges}"),
        (_, "") => format!("the answers are read from columns {ranges}"),
        (1, _) => format!("the answers are read from {}", heading_of(first)),
        _ => {
            format!("the answers are read from columns {ranges}, starting at {}", heading_of(first))
        }
    });
    notes
}
