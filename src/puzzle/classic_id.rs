//! Writes and reads the IDs of puzzles of 1 to n², such as `3-49xx5xxxx`. An ID spells out the
//! clues, so it still names the same puzzle after the generator changes.

use super::ClassicPuzzle;
use crate::solve::classic::level_rules;
use crate::solve::{AnyGrid, Grid, GridError, Level, ORDERS};
use crate::square::{Cell, Number};

const BLANK: char = 'x';

/// Why a text is not the ID of a puzzle of 1 to n².
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a puzzle ID: {0}")]
pub struct IdError(IdFault);

/// What is wrong with an ID. It is private so that cases can be added without changing the API.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum IdFault {
    #[error("an ID is a size from 3 to 9, a dash, then digits and x, such as 3-49xx5xxxx")]
    Spelling,
    #[error("it has {found} cells instead of {expected}. Check that all of it was copied")]
    Length { found: usize, expected: usize },
    #[error(transparent)]
    Clue(GridError),
    #[error("it has no blank")]
    Full,
    #[error("reasoning does not lead from its clues to one solution. Check it for a typo")]
    NeedsAGuess,
}

fn digits_per_clue(order: usize) -> usize {
    if order == 3 { 1 } else { 2 }
}

pub(super) fn encode(clues: &AnyGrid) -> String {
    let (order, width) = (clues.order(), digits_per_clue(clues.order()));
    let spell = |cell: Cell| {
        clues
            .get(cell)
            .and_then(Number::to_i32)
            .map_or(BLANK.to_string(), |value| format!("{value:0width$}"))
    };
    format!("{order}-{}", Cell::all(order).map(spell).collect::<String>())
}

/// Reads the clues that an ID spells out, and solves them by the easiest rules that do so.
pub(super) fn decode(id: &str) -> Result<ClassicPuzzle, IdError> {
    let (order, cells) =
        parse_cells(&id.trim().to_ascii_lowercase()).ok_or(IdError(IdFault::Spelling))?;
    if cells.len() != order * order {
        return Err(IdError(IdFault::Length { found: cells.len(), expected: order * order }));
    }
    let clues = Grid::from_cells(order, cells).map_err(|error| IdError(IdFault::Clue(error)))?;
    if clues.blanks().next().is_none() {
        return Err(IdError(IdFault::Full));
    }
    let by_rules = |level: Level| Some((level_rules::solve(&clues, level)?, level));
    let (solution, level) =
        Level::ALL.into_iter().find_map(by_rules).ok_or(IdError(IdFault::NeedsAGuess))?;
    Ok(ClassicPuzzle { clues, solution, level })
}

/// Splits an ID into its order and its cells, without checking how many there are: `3-49x` gives 3
/// and `[Some(4), Some(9), None]`.
fn parse_cells(id: &str) -> Option<(usize, Vec<Option<i32>>)> {
    let (order, mut rest) = id.split_once('-')?;
    let order = order.parse().ok().filter(|order| ORDERS.contains(order))?;
    let mut cells = Vec::new();
    while !rest.is_empty() {
        if let Some(after) = rest.strip_prefix(BLANK) {
            cells.push(None);
            rest = after;
        } else {
            let (clue, after) = rest.split_at_checked(digits_per_clue(order))?;
            if clue.starts_with(['+', '-']) {
                return None;
            }
            cells.push(Some(clue.parse().ok()?));
            rest = after;
        }
    }
    Some((order, cells))
}
