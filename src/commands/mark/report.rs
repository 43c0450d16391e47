//! The text that `check --puzzle` prints: a line for each answer, and a count of the results.

use std::fmt;

use super::grade::Grade;
use crate::square::Cell;
use crate::text::{count, joined, printable};

/// One pupil's answer with its grade. It is displayed as in "Ada: unfinished, with 2 blanks left".
pub(crate) struct MarkedAnswer<'a> {
    pub file: Option<&'a str>,
    /// The line on which the answer starts, or `None` if the whole source could not be read.
    pub line: Option<usize>,
    /// The pupil's name, if the text gives one.
    pub name: Option<String>,
    /// The grade, or the reason why the answer could not be read.
    pub grade: Result<Grade, String>,
}

impl MarkedAnswer<'_> {
    /// Returns the one word for the result, which is among the [`RESULT_NAMES`].
    pub fn result(&self) -> &'static str {
        self.grade.as_ref().map_or("unreadable", Grade::name)
    }

    /// Says whose answer this is: the pupil's name, or else the place where it was found.
    fn label(&self) -> String {
        if let Some(name) = &self.name {
            return name.clone();
        }
        match (self.file, self.line) {
            (Some(file), Some(line)) if line > 1 => format!("{file} at line {line}"),
            (Some(file), _) => file.into(),
            (None, Some(line)) => format!("line {line}"),
            (None, None) => "The input".into(),
        }
    }
}

impl fmt::Display for MarkedAnswer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let detail = match &self.grade {
            Ok(Grade::Right) => String::new(),
            Ok(Grade::Wrong(cells)) => format!(" in {}", list_cells(cells)),
            Ok(Grade::Changed(cells)) => format!(" the clue in {}", list_cells(cells)),
            Ok(Grade::Unfinished { blanks }) => {
                format!(", with {} left", count(blanks, "blank", "blanks"))
            }
            Err(cause) => format!(" ({cause})"),
        };
        f.write_str(&printable(&format!("{}: {}{detail}", self.label(), self.result())))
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
pub(crate) struct ResultCounts([usize; 5]);

impl ResultCounts {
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
