//! What the commands print as JSON. Programs rely on these fields: add, but never rename.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::algebra::letters::Subject;
use crate::algebra::{AnyGrid, SolveResult, Uniqueness};
use crate::commands::mark::grade::Grade;
use crate::commands::mark::report::MarkedAnswer;
use crate::game::score::Stats;
use crate::practice::NumberKind;
use crate::puzzle::Level;
use crate::puzzle::search::CountEnd;
use crate::square::{AnySquare, Cell, Expression, Goal, Judgement, Line, Number};
use crate::task::Task;
use crate::task::solve::{Reasoning, Solution};
use crate::view::explain::{comparison, step};

/// A list that is written as it is gone through, so that a large one is never copied.
struct LazyList<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for LazyList<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

pub(crate) fn rows(square: &AnySquare) -> impl Serialize {
    LazyList((0..square.order()).map(|row| LazyList(square.along(Line::Row(row)))))
}

fn clues(grid: &AnyGrid) -> Vec<Vec<Option<Number>>> {
    in_rows(grid.cells())
}

pub(crate) fn check<'a>(
    file: Option<&'a str>,
    line: usize,
    name: Option<&'a str>,
    judgement: &'a Judgement,
) -> impl Serialize {
    #[derive(Serialize)]
    struct CheckJson<'a, Rows, List> {
        file: Option<&'a str>,
        line: usize,
        order: usize,
        rows: Rows,
        magic: bool,
        kind: &'static str,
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
    let (order, number_faults) = (judgement.square.order(), &judgement.number_faults);
    CheckJson {
        name,
        file,
        line,
        order,
        rows: rows(&judgement.square),
        magic: judgement.is_magic(),
        kind: judgement.kind.name(),
        target: judgement.target,
        row_sums: &judgement.sums[..order],
        column_sums: &judgement.sums[order..2 * order],
        diagonal_sums: &judgement.sums[2 * order..],
        repeated: LazyList(number_faults.repeated.iter()),
        missing: LazyList(number_faults.missing.iter()),
        out_of_range: LazyList(number_faults.out_of_range.iter()),
        properties: judgement.properties.iter().map(|property| property.name()).collect(),
    }
}

#[derive(Serialize)]
pub(crate) struct UnreadableJson<'a> {
    pub file: Option<&'a str>,
    /// Only for one of several squares in a text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<&'a str>,
    pub error: &'a str,
}

pub(crate) fn marked(marked: &MarkedAnswer) -> impl Serialize {
    #[derive(Serialize)]
    struct MarkJson<'a> {
        file: Option<&'a str>,
        line: Option<usize>,
        name: Option<&'a str>,
        result: &'static str,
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
        file: marked.file,
        line: marked.line,
        name: marked.name.as_deref(),
        result: marked.result(),
        wrong_cells,
        error,
    }
}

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

fn in_rows<T: Clone>(cells: &[T]) -> Vec<Vec<T>> {
    cells.chunks(cells.len().isqrt()).map(<[T]>::to_vec).collect()
}

pub(crate) fn solution(solution: &Solution) -> impl Serialize {
    #[derive(Serialize)]
    struct SolveJson {
        status: &'static str,
        clues: Vec<Vec<Option<Expression>>>,
        rows: Option<Vec<Vec<Expression>>>,
        #[serde(flatten)]
        with_goal: Option<GoalJson>,
        #[serde(skip_serializing_if = "Option::is_none")]
        letters: Option<BTreeMap<char, Number>>,
        #[serde(flatten)]
        counted: Option<CountJson>,
        #[serde(skip_serializing_if = "Option::is_none")]
        steps: Option<Vec<StepJson>>,
    }
    #[derive(Serialize)]
    struct GoalJson {
        sum: Option<Expression>,
        unique: Option<bool>,
    }
    #[derive(Serialize)]
    struct CountJson {
        count: u64,
        exact: bool,
    }
    let question = &solution.question;
    let mut sum = solution.sum.map(Expression::from);
    let (status, cells, unique) = match &solution.answer {
        SolveResult::Found { square, uniqueness } => {
            let unique = if *uniqueness == Uniqueness::Unknown {
                None
            } else {
                Some(*uniqueness == Uniqueness::Unique)
            };
            ("solved", Some(square.values().map(Expression::from).collect()), unique)
        }
        SolveResult::Formulas { cells, sum: formula } => {
            sum = Some(formula.clone());
            ("solved", Some(cells.clone()), Some(false))
        }
        SolveResult::Impossible(_) => ("impossible", None, Some(false)),
        SolveResult::Unknown => ("unknown", None, None),
    };
    let written = |cell: Cell| {
        question
            .known(None)
            .formula(cell)
            .cloned()
            .or(question.clues.get(cell).map(Expression::from))
    };
    let numbers =
        solution.letters.iter().filter_map(|(letter, value)| Some((*letter, value.as_number()?)));
    let has_letters = !question.letters.is_empty() || !question.formulas.is_empty();
    SolveJson {
        status,
        clues: in_rows(&Cell::all(question.clues.order()).map(written).collect::<Vec<_>>()),
        rows: cells.as_deref().map(in_rows),
        with_goal: if question.goal == Goal::Classic {
            None
        } else {
            Some(GoalJson { sum, unique })
        },
        letters: if has_letters { Some(numbers.collect()) } else { None },
        counted: solution
            .count
            .map(|count| CountJson { count: count.found, exact: count.end == CountEnd::Exact }),
        steps: solution.reasoning.as_ref().map(steps),
    }
}

pub(crate) fn task(task: &Task) -> impl Serialize {
    #[derive(Serialize)]
    struct TaskJson {
        id: String,
        order: usize,
        level: &'static str,
        clues: Vec<Vec<Option<Number>>>,
        solution: Vec<Vec<Option<Number>>>,
        #[serde(flatten)]
        practice: Option<PracticeJson>,
    }
    #[derive(Serialize)]
    struct PracticeJson {
        practice: Option<&'static str>,
        sum: Number,
        sum_shown: bool,
    }
    TaskJson {
        id: task.id(),
        order: task.order(),
        level: task.level().name(),
        clues: clues(&task.clues()),
        solution: clues(&(&task.solution()).into()),
        practice: match task {
            Task::Puzzle(_) => None,
            Task::Practice(exercise) => Some(PracticeJson {
                practice: exercise.number_kind.map(NumberKind::name),
                sum: exercise.sum,
                sum_shown: exercise.is_sum_shown,
            }),
        },
    }
}

pub(crate) fn stats(stats: &Stats) -> impl Serialize {
    #[derive(Serialize)]
    struct RecordJson {
        mode: &'static str,
        order: usize,
        level: Option<&'static str>,
        wins: u64,
        unassisted_wins: u64,
        losses: u64,
        best_milliseconds: Option<u128>,
    }
    #[derive(Serialize)]
    struct StatsJson {
        wins: u64,
        unassisted_wins: u64,
        losses: u64,
        streak: u64,
        best_streak: u64,
        lo_shu_found: usize,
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
