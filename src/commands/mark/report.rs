//! The text that `check --puzzle` prints: a line for each pupil, and a count of the results.

use std::fmt;

use super::grade::Grade;
use crate::square::Cell;
use crate::text::{count, joined, printable};

/// One pupil's grades. They are displayed as in "Ada: unfinished, with 2 blanks left", or for
/// several puzzles as in "Ada: 5 of 6 right; puzzle 3 wrong in row 2, column 1".
pub(crate) struct MarkedPupil<'a> {
    pub file: Option<&'a str>,
    /// The pupil's name, if the text gives one.
    pub name: Option<String>,
    /// Whether the file's path is shown beside the name.
    pub shows_file: bool,
    /// One answer for each puzzle, in the order of the `--puzzle` flags.
    pub answers: Vec<MarkedAnswer<'a>>,
}

/// One answer with its grade. It is displayed as in "wrong in row 2, column 1".
pub(crate) struct MarkedAnswer<'a> {
    /// The ID of the puzzle.
    pub puzzle: &'a str,
    /// The line on which the answer starts, or `None` if the whole source could not be read.
    pub line: Option<usize>,
    /// The grade, or the reason why the answer could not be read.
    pub grade: Result<Grade, String>,
}

impl MarkedAnswer<'_> {
    /// Returns the one word for the result, which is among the [`RESULT_NAMES`].
    pub fn result(&self) -> &'static str {
        self.grade.as_ref().map_or("unreadable", Grade::name)
    }

    fn is_right(&self) -> bool {
        self.grade == Ok(Grade::Right)
    }
}

impl fmt::Display for MarkedAnswer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.grade {
            Ok(Grade::Right) => write!(f, "right"),
            Ok(Grade::Wrong(cells)) => write!(f, "wrong in {}", list_cells(cells)),
            Ok(Grade::Changed(cells)) => write!(f, "changed the clue in {}", list_cells(cells)),
            Ok(Grade::NoAnswer) => write!(f, "no answer"),
            Ok(Grade::OnlyCluesMissing) => write!(f, "right, but the clues are left out"),
            Ok(Grade::Unfinished { blanks }) => {
                write!(f, "unfinished, with {} left", count(blanks, "blank", "blanks"))
            }
            Err(cause) => write!(f, "unreadable ({cause})"),
        }
    }
}

impl MarkedPupil<'_> {
    /// Says whose work this is: the pupil's name, or else the place where it was found.
    fn label(&self) -> String {
        let line = self.answers.iter().filter_map(|answer| answer.line).min();
        match (&self.name, self.file, line) {
            (Some(name), Some(file), _) if self.shows_file => format!("{name} ({file})"),
            (Some(name), ..) => name.clone(),
            (None, Some(file), Some(line)) if line > 1 => format!("{file} at line {line}"),
            (None, Some(file), _) => file.into(),
            (None, None, Some(line)) => format!("line {line}"),
            (None, None, None) => "The input".into(),
        }
    }

    /// Counts the right answers, and says what is amiss with each of the others.
    fn results(&self) -> String {
        if let [only] = &self.answers[..] {
            return only.to_string();
        }
        let right = self.answers.iter().filter(|answer| answer.is_right()).count();
        let score = format!("{right} of {} right", self.answers.len());
        if let Some(answer) = self.repeated_failure() {
            return format!("{score}; {answer}");
        }
        let mut parts = vec![score];
        for (answer, number) in self.answers.iter().zip(1..) {
            if !answer.is_right() {
                parts.push(format!("puzzle {number} {answer}"));
            }
        }
        parts.join("; ")
    }

    /// Returns the first answer if all the answers are empty, or all are unreadable for one reason.
    /// That needs saying only once.
    fn repeated_failure(&self) -> Option<&MarkedAnswer<'_>> {
        let (first, others) = self.answers.split_first()?;
        let is_failure = matches!(first.grade, Ok(Grade::NoAnswer) | Err(_));
        let is_repeated = others.iter().all(|other| other.grade == first.grade);
        if is_failure && is_repeated { Some(first) } else { None }
    }
}

impl fmt::Display for MarkedPupil<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&format!("{}: {}", self.label(), self.results())))
    }
}

/// Names the first few cells, and says how many more there are.
fn list_cells(cells: &[Cell]) -> String {
    const MAX_LISTED: usize = 3;
    let shown = joined(cells.iter().take(MAX_LISTED), "; ");
    if cells.len() > MAX_LISTED {
        format!("{shown}; and {} more", cells.len() - MAX_LISTED)
    } else {
        shown
    }
}

/// Every result that an answer can have, in the order in which the counts are printed.
const RESULT_NAMES: [&str; 5] = ["right", "wrong", "changed", "unfinished", "unreadable"];

/// How many answers have each of the [`RESULT_NAMES`]. It is displayed as in "3 answers: 2 right, 1
/// wrong."
#[derive(Default)]
pub(crate) struct ResultCounts([usize; RESULT_NAMES.len()]);

impl ResultCounts {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&amount| amount == 0)
    }

    pub fn add(&mut self, answer: &MarkedAnswer) {
        if let Some(index) = RESULT_NAMES.iter().position(|&name| name == answer.result()) {
            self.0[index] += 1;
        }
    }
}

impl fmt::Display for ResultCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        for (&amount, name) in self.0.iter().zip(RESULT_NAMES) {
            if amount > 0 {
                parts.push(format!("{amount} {name}"));
            }
        }
        let total = count(self.0.iter().sum::<usize>(), "answer", "answers");
        write!(f, "{total}: {}.", parts.join(", "))
    }
}
