//! What the commands print as JSON. Programs rely on these fields: add, but never rename.

use serde::Serialize;

use crate::game::score::Stats;
use crate::puzzle::search::CountEnd;
use crate::puzzle::{Completion, Grid, Level, Puzzle};
use crate::square::{Square, Verdict};
use crate::view::explain::hint;
use crate::view::report::Solution;

type Rows<'a> = Vec<&'a [i32]>;
type Clues = Vec<Vec<Option<i32>>>;

fn rows(square: &Square) -> Rows<'_> {
    square.rows().collect()
}

fn clues(grid: &Grid) -> Clues {
    grid.rows().collect()
}

pub(crate) fn check<'a>(
    file: Option<&'a str>,
    square: &'a Square,
    verdict: &'a Verdict,
) -> impl Serialize {
    #[derive(Serialize)]
    struct Checked<'a> {
        file: Option<&'a str>,
        order: usize,
        rows: Rows<'a>,
        magic: bool,
        kind: &'static str,
        target: i64,
        row_sums: &'a [i64],
        column_sums: &'a [i64],
        diagonal_sums: [i64; 2],
        repeated: &'a [i32],
        missing: &'a [i32],
        out_of_range: &'a [i32],
        properties: Vec<&'static str>,
    }
    Checked {
        file,
        order: square.order(),
        rows: rows(square),
        magic: verdict.is_magic(),
        kind: verdict.kind().name(),
        target: verdict.target(),
        row_sums: verdict.row_sums(),
        column_sums: verdict.column_sums(),
        diagonal_sums: verdict.diagonal_sums(),
        repeated: verdict.repeated(),
        missing: verdict.missing(),
        out_of_range: verdict.out_of_range(),
        properties: verdict.properties().iter().map(|property| property.name()).collect(),
    }
}

#[derive(Serialize)]
pub(crate) struct Unreadable<'a> {
    pub file: Option<&'a str>,
    pub error: &'a str,
}

pub(crate) fn solution(solution: &Solution) -> impl Serialize {
    #[derive(Serialize)]
    struct Step {
        row: usize,
        column: usize,
        value: i32,
        level: &'static str,
        reason: String,
    }
    #[derive(Serialize)]
    struct Solved<'a> {
        status: &'static str,
        clues: Clues,
        rows: Option<Rows<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        exact: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        steps: Option<Vec<Step>>,
    }
    let (status, square) = match &solution.completion {
        Completion::Solved(square) => ("solved", Some(square)),
        Completion::Impossible => ("impossible", None),
        Completion::Unknown => ("unknown", None),
    };
    let steps = solution.steps.as_ref().map(|steps| {
        let step = |step: &crate::puzzle::deduction::Deduction| Step {
            row: step.cell.row + 1,
            column: step.cell.column + 1,
            value: step.value,
            level: step.level.name(),
            reason: hint::paragraph(step),
        };
        steps.iter().map(step).collect()
    });
    Solved {
        status,
        clues: clues(&solution.clues),
        rows: square.map(rows),
        count: solution.count.as_ref().map(|count| count.found),
        exact: solution.count.as_ref().map(|count| count.end == CountEnd::Exact),
        steps,
    }
}

pub(crate) fn puzzle(puzzle: &Puzzle) -> impl Serialize {
    #[derive(Serialize)]
    struct Made<'a> {
        id: String,
        order: usize,
        level: &'static str,
        clues: Clues,
        solution: Rows<'a>,
    }
    Made {
        id: puzzle.id(),
        order: puzzle.clues().order(),
        level: puzzle.level().name(),
        clues: clues(puzzle.clues()),
        solution: rows(puzzle.solution()),
    }
}

pub(crate) fn stats(stats: &Stats) -> impl Serialize {
    #[derive(Serialize)]
    struct Record {
        mode: &'static str,
        order: usize,
        level: Option<&'static str>,
        wins: u64,
        unassisted_wins: u64,
        losses: u64,
        best_milliseconds: Option<u128>,
    }
    #[derive(Serialize)]
    struct Totals {
        wins: u64,
        unassisted_wins: u64,
        losses: u64,
        streak: u64,
        best_streak: u64,
        lo_shu_found: usize,
        order_4_found: usize,
        records: Vec<Record>,
    }
    let records = stats.tallies.iter().map(|(&(order, mode), tally)| Record {
        mode: mode.name(),
        order,
        level: mode.level().map(Level::name),
        wins: tally.score.wins,
        unassisted_wins: tally.unassisted_wins,
        losses: tally.score.losses,
        best_milliseconds: tally.best_time.map(|time| time.as_millis()),
    });
    Totals {
        wins: stats.score().wins,
        unassisted_wins: stats.unassisted_wins(),
        losses: stats.score().losses,
        streak: stats.streak,
        best_streak: stats.best_streak,
        lo_shu_found: stats.lo_shu_found.len(),
        order_4_found: stats.order_4_found.len(),
        records: records.collect(),
    }
}
