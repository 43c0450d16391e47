//! The JSON that the commands print. Other programs rely on these fields, so a field may be added
//! but never renamed. Rows and columns are counted from 1.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::commands::mark::grade::Grade;
use crate::commands::mark::report::{MarkedAnswer, MarkedPupil};
use crate::puzzle::{NumberKind, Origin, Puzzle};
use crate::round::score::Stats;
use crate::solve::algebra::letters::Subject;
use crate::solve::classic::search::CountEnd;
use crate::solve::solution::{Reasoning, Solution};
use crate::solve::{Level, SolveResult, Uniqueness};
use crate::square::{AnySquare, Cell, Expression, Line, Number, Verdict};
use crate::view::explain::{comparison, step};

/// Serializes an iterator as a JSON array, so that a large list need not be collected first.
struct LazyList<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for LazyList<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// Gives a square as an array of rows, such as `[[4,9,2],[3,5,7],[8,1,6]]`. This is all that `make`
/// prints.
pub(crate) fn rows(square: &AnySquare) -> impl Serialize {
    LazyList((0..square.order()).map(|row| LazyList(square.values_in(Line::Row(row)))))
}

/// Gives the result of `check` for one square, which starts on `line` of its source. `name` is the
/// name that the text gives to the square.
pub(crate) fn check<'a>(
    file: Option<&'a str>,
    line: usize,
    name: Option<&'a str>,
    verdict: &'a Verdict,
) -> impl Serialize {
    #[derive(Serialize)]
    struct CheckJson<'a, Rows, List> {
        file: Option<&'a str>,
        line: usize,
        order: usize,
        rows: Rows,
        magic: bool,
        kind: &'static str,
        /// The sum that is required of each line, or the most common line sum if any will do.
        target: Number,
        row_sums: &'a [Number],
        column_sums: &'a [Number],
        diagonal_sums: &'a [Number],
        repeated: List,
        missing: List,
        out_of_range: List,
        properties: Vec<&'static str>,
        name: Option<&'a str>,
    }
    let (order, number_faults) = (verdict.square.order(), &verdict.number_faults);
    CheckJson {
        name,
        file,
        line,
        order,
        rows: rows(&verdict.square),
        magic: verdict.is_magic(),
        kind: verdict.kind.name(),
        target: verdict.target,
        // `sums` lists the rows, then the columns, and then the two diagonals.
        row_sums: &verdict.sums[..order],
        column_sums: &verdict.sums[order..2 * order],
        diagonal_sums: &verdict.sums[2 * order..],
        repeated: LazyList(number_faults.repeated.iter()),
        missing: LazyList(number_faults.missing.iter()),
        out_of_range: LazyList(number_faults.out_of_range.iter()),
        properties: verdict.properties.iter().map(|property| property.name()).collect(),
    }
}

/// The result of `check` for a square or a file that could not be read.
#[derive(Serialize)]
pub(crate) struct UnreadableJson<'a> {
    pub file: Option<&'a str>,
    /// The line is given only if the source holds several squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<&'a str>,
    pub error: &'a str,
}

/// Gives the result of `check --puzzle` for one answer.
pub(crate) fn marked<'a>(
    pupil: &'a MarkedPupil<'a>,
    marked: &'a MarkedAnswer<'a>,
) -> impl Serialize {
    #[derive(Serialize)]
    struct MarkJson<'a> {
        file: Option<&'a str>,
        line: Option<usize>,
        name: Option<&'a str>,
        puzzle: &'a str,
        result: &'static str,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        only_clues_missing: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        wrong_cells: Option<Vec<[usize; 2]>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<&'a str>,
    }
    let wrong_cells = match &marked.grade {
        Ok(Grade::Wrong(cells)) => {
            Some(cells.iter().map(|cell| [cell.row + 1, cell.column + 1]).collect())
        }
        _ => None,
    };
    let error = marked.grade.as_ref().err().map(String::as_str);
    MarkJson {
        file: pupil.file,
        line: marked.line,
        name: pupil.name.as_deref(),
        puzzle: marked.puzzle,
        result: marked.result(),
        only_clues_missing: marked.grade == Ok(Grade::OnlyCluesMissing),
        wrong_cells,
        error,
    }
}

/// One step of `solve --explain`. A step that finds a letter or the sum of the lines has no row or
/// column.
#[derive(Serialize)]
struct StepJson {
    row: Option<usize>,
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<char>,
    value: Expression,
    level: &'static str,
    reason: String,
}

impl StepJson {
    fn new(cell: Option<Cell>, value: Expression, level: Level, reason: String) -> Self {
        let (row, column) = (cell.map(|cell| cell.row + 1), cell.map(|cell| cell.column + 1));
        Self { row, column, letter: None, value, level: level.name(), reason }
    }
}

/// Lists the steps of the reasoning: first those that compare two lines, and then the others.
fn steps(reasoning: &Reasoning) -> Vec<StepJson> {
    let mut steps = Vec::new();
    for step in &reasoning.comparisons {
        let (cell, letter) = match step.found {
            Subject::Cell(cell) => (Some(cell), None),
            Subject::Letter(letter) => (None, Some(letter)),
        };
        let sentences: Vec<String> = comparison::reasoning(step)
            .iter()
            .map(|line| format!("{}.", line.trim_end_matches('.')))
            .collect();
        steps.push(StepJson {
            letter,
            ..StepJson::new(cell, step.value.clone(), Level::Hard, sentences.join(" "))
        });
    }
    for step in &reasoning.steps {
        steps.push(StepJson::new(step.cell, step.value.into(), step.level, step::paragraph(step)));
    }
    steps
}

/// Splits the n² cells of a square into n rows, so `[1, 2, 3, 4]` gives `[[1, 2], [3, 4]]`.
fn split_into_rows<T: Clone>(cells: &[T]) -> Vec<Vec<T>> {
    cells.chunks(cells.len().isqrt()).map(<[T]>::to_vec).collect()
}

/// Whether there is exactly one answer, or `None` if that is not known.
fn is_unique(answer: &SolveResult) -> Option<bool> {
    match answer {
        SolveResult::Found { uniqueness: Uniqueness::Unknown, .. } | SolveResult::Unknown => None,
        SolveResult::Found { uniqueness, .. } => Some(*uniqueness == Uniqueness::Unique),
        SolveResult::Formulas { .. } | SolveResult::Impossible(_) => Some(false),
    }
}

/// Gives the result of `solve`.
pub(crate) fn solution(solution: &Solution) -> impl Serialize {
    #[derive(Serialize)]
    struct SolveJson {
        status: &'static str,
        clues: Vec<Vec<Option<Expression>>>,
        rows: Option<Vec<Vec<Expression>>>,
        sum: Option<Expression>,
        unique: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        /// The value of each letter in the clues that comes to a definite number.
        letters: Option<BTreeMap<char, Number>>,
        /// These fields are given only with `--count`.
        #[serde(flatten)]
        counted: Option<CountJson>,
        #[serde(skip_serializing_if = "Option::is_none")]
        steps: Option<Vec<StepJson>>,
    }
    #[derive(Serialize)]
    struct CountJson {
        count: u64,
        /// This is false if the count stopped early, so that there may be more solutions.
        exact: bool,
    }
    let question = &solution.question;
    let sum = solution.sum.map(Expression::from);
    let (status, cells, sum) = match &solution.answer {
        SolveResult::Found { square, .. } => {
            ("solved", Some(square.values().map(Expression::from).collect()), sum)
        }
        SolveResult::Formulas { cells, sum } => ("solved", Some(cells.clone()), Some(sum.clone())),
        SolveResult::Impossible(_) => ("impossible", None, sum),
        SolveResult::Unknown => ("unknown", None, sum),
    };

    let letter_values =
        solution.letters.iter().filter_map(|(letter, value)| Some((*letter, value.as_number()?)));
    let has_letters = !question.letters.is_empty() || !question.formulas.is_empty();
    SolveJson {
        status,
        clues: split_into_rows(&question.givens(None).written_cells()),
        rows: cells.as_deref().map(split_into_rows),
        sum,
        unique: is_unique(&solution.answer),
        letters: if has_letters { Some(letter_values.collect()) } else { None },
        counted: solution
            .count
            .map(|count| CountJson { count: count.found, exact: count.end == CountEnd::Exact }),
        steps: solution.reasoning.as_ref().map(steps),
    }
}

/// Gives one puzzle of the `puzzle` command, with its solution.
pub(crate) fn puzzle(puzzle: &Puzzle) -> impl Serialize {
    #[derive(Serialize)]
    struct PuzzleJson {
        id: String,
        order: usize,
        level: &'static str,
        clues: Vec<Vec<Option<Number>>>,
        solution: Vec<Vec<Number>>,
        #[serde(flatten)]
        practice: Option<PracticeJson>,
    }
    #[derive(Serialize)]
    struct PracticeJson {
        /// The kind of numbers, as named by `--practice`, such as `decimal`.
        practice: Option<&'static str>,
        sum: Number,
        /// Whether the player is told the sum.
        sum_shown: bool,
    }
    PuzzleJson {
        id: puzzle.id(),
        order: puzzle.order(),
        level: puzzle.level.name(),
        clues: split_into_rows(puzzle.clues.cells()),
        solution: split_into_rows(&puzzle.solution.values().collect::<Vec<_>>()),
        practice: (puzzle.origin != Origin::Classic).then(|| PracticeJson {
            practice: puzzle.origin.number_kind().map(NumberKind::name),
            sum: puzzle.sum,
            sum_shown: puzzle.is_sum_shown,
        }),
    }
}

/// Gives the saved scores for `stats`, with a record for each order and mode that was played.
pub(crate) fn stats(stats: &Stats) -> impl Serialize {
    #[derive(Serialize)]
    struct RecordJson {
        mode: &'static str,
        order: usize,
        level: Option<&'static str>,
        wins: u64,
        unassisted_wins: u64,
        losses: u64,
        /// The shortest time in which a puzzle was solved without help.
        best_milliseconds: Option<u128>,
    }
    #[derive(Serialize)]
    struct StatsJson {
        wins: u64,
        unassisted_wins: u64,
        losses: u64,
        /// The current number of wins in a row.
        streak: u64,
        best_streak: u64,
        /// How many different 3×3 magic squares of 1 to 9 (Lo Shu squares) the player has found.
        lo_shu_found: usize,
        /// How many different 4×4 magic squares of 1 to 16 the player has found.
        order_4_found: usize,
        records: Vec<RecordJson>,
    }
    let records = stats.tallies.iter().map(|(&(order, mode), tally)| RecordJson {
        mode: mode.name(),
        order,
        level: mode.level().map(Level::name),
        wins: tally.score.wins,
        unassisted_wins: tally.unassisted_wins,
        losses: tally.score.losses,
        best_milliseconds: tally.best_time.map(|time| time.as_millis()),
    });
    StatsJson {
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
