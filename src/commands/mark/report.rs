//! What `check --puzzle` prints as text.

use std::fmt;

use super::grade::Grade;
use crate::square::Cell;
use crate::text::{count, joined, printable};

/// One pupil's answer.
pub(crate) struct Marked<'a> {
    pub file: Option<&'a str>,
    pub line: Option<usize>,
    pub name: Option<String>,
    /// Or why it cannot be read.
    pub mark: Result<Grade, String>,
}

impl Marked<'_> {
    pub fn result(&self) -> &'static str {
        self.mark.as_ref().map_or("unreadable", Grade::name)
    }

    fn whose(&self) -> String {
        let line = self.line.map(|line| format!("line {line}"));
        match (&self.name, self.file, line) {
            (Some(name), ..) => name.clone(),
            (None, Some(file), Some(line)) if self.line > Some(1) => format!("{file} at {line}"),
            (None, Some(file), _) => file.into(),
            (None, None, line) => line.unwrap_or("The input".into()),
        }
    }
}

impl fmt::Display for Marked<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let detail = match &self.mark {
            Ok(Grade::Right) => String::new(),
            Ok(Grade::Wrong(cells)) => format!(" in {}", places(cells)),
            Ok(Grade::Changed(cells)) => format!(" the clue in {}", places(cells)),
            Ok(Grade::Unfinished { blanks }) => {
                format!(", with {} left", count(blanks, "blank", "blanks"))
            }
            Err(cause) => format!(" ({cause})"),
        };
        f.write_str(&printable(&format!("{}: {}{detail}", self.whose(), self.result())))
    }
}

fn places(cells: &[Cell]) -> String {
    const MOST: usize = 3;
    let shown = joined(cells.iter().take(MOST), "; ");
    if cells.len() > MOST { format!("{shown}; and {} more", cells.len() - MOST) } else { shown }
}

const RESULTS: [&str; 5] = ["right", "wrong", "changed", "unfinished", "unreadable"];

/// How many answers have each of the [`RESULTS`].
#[derive(Default)]
pub(crate) struct Counts([usize; 5]);

impl Counts {
    pub fn add(&mut self, marked: &Marked) {
        for (count, result) in self.0.iter_mut().zip(RESULTS) {
            *count += usize::from(result == marked.result());
        }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let given = self.0.iter().zip(RESULTS).filter(|(count, _)| **count > 0);
        let all = count(self.0.iter().sum::<usize>(), "answer", "answers");
        write!(
            f,
            "{all}: {}.",
            joined(given.map(|(count, result)| format!("{count} {result}")), ", ")
        )
    }
}
