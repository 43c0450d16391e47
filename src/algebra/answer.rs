//! Whether clues of any numbers have one answer, none or many.

use super::elimination::{System, clashing_lines};
use super::{AnyGrid, example};
use crate::puzzle::Gap;
use crate::square::{AnySquare, Cell, Checked, Inexact, Line, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Found { square: AnySquare, others: Others },
    Impossible(Obstacle),
    Unknown,
}

/// Whether there are other answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Others {
    /// That was not asked, or not settled.
    Unknown,
    None,
    /// With the same fixed numbers.
    Some,
    /// This many blanks could hold any number, and perhaps the sum is open too.
    Endless {
        free_blanks: usize,
        is_sum_open: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The free numbers of 1 to n² cannot finish this line.
    Broken(Gap),
    /// Full lines with different sums, or one that has not the given sum.
    FullLines(Vec<(Line, Number)>),
    /// No numbers in the blanks let all of these have the sum.
    Clash(Vec<Line>),
    Exhausted,
}

/// One answer, none or many. It is never `Unknown`.
pub(crate) fn by_algebra(clues: &AnyGrid, sum: Option<Number>) -> Checked<Answer> {
    let Some(system) = System::of(clues, sum, Line::all(clues.order()))? else {
        return obstacle(clues, sum).map(Answer::Impossible);
    };
    let others = match system.freedom() {
        (0, false) => Others::None,
        (free_blanks, is_sum_open) => Others::Endless { free_blanks, is_sum_open },
    };
    let full = if others == Others::None {
        system.fill(clues, &[], Number::ZERO)?
    } else {
        example::pick(clues, sum, &system)?
    };
    // A result of only whole clues is still written as the other cells are.
    let notation = clues.cells().iter().flatten().chain(&sum).map(|clue| clue.notation()).max();
    let written = |(cell, value): (Cell, &Option<Number>)| {
        clues
            .get(cell)
            .or(value.map(|value| value.written_as(notation.unwrap_or(value.notation()))))
    };
    let square = AnyGrid::new(Cell::all(clues.order()).zip(full.cells()).map(written))
        .to_square()
        .ok_or(Inexact)?;
    Ok(Answer::Found { square, others })
}

fn obstacle(clues: &AnyGrid, sum: Option<Number>) -> Checked<Obstacle> {
    let lines = clashing_lines(clues, sum)?;
    if lines.iter().any(|&line| !clues.blanks_in(line).is_empty()) {
        return Ok(Obstacle::Clash(lines));
    }
    lines
        .into_iter()
        .map(|line| Ok((line, clues.sum(line)?)))
        .collect::<Checked<_>>()
        .map(Obstacle::FullLines)
}
