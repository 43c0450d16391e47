//! `puzzle.json`: the unfinished puzzle. It is replaced whole, or not at all.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{MAX_ENTRY, Unreadable, VERSION, milliseconds, open_if_there, parse};
use crate::game::Unfinished;
use crate::puzzle::{Grid, Puzzle};
use crate::square::Cell;

const FILE: &str = "puzzle.json";

#[derive(Serialize, Deserialize)]
struct Entry {
    version: u64,
    id: String,
    rows: Vec<Vec<Option<i32>>>,
    hints: u32,
    milliseconds: u64,
}

impl Entry {
    fn into_unfinished(self) -> Option<Unfinished> {
        let puzzle: Puzzle = self.id.parse().ok().filter(|_| self.version == VERSION)?;
        let (clues, grid) = (puzzle.clues(), Grid::from_rows(self.rows).ok()?);
        let keeps_clue =
            |cell: Cell| clues.get(cell).is_none_or(|clue| grid.get(cell) == Some(clue));
        let fits = grid.order() == clues.order() && Cell::all(grid.order()).all(keeps_clue);
        let time = Duration::from_millis(self.milliseconds);
        fits.then_some(Unfinished { puzzle, grid, hints: self.hints, time })
    }
}

/// The puzzle, or a warning about the file, if there is a file.
pub(super) fn read(folder: &Path) -> io::Result<Option<Result<Unfinished, String>>> {
    let path = folder.join(FILE);
    let Some(file) = open_if_there(&path)? else {
        return Ok(None);
    };
    let mut bytes = Vec::new();
    file.take(MAX_ENTRY).read_to_end(&mut bytes)?;
    Ok(Some(parse(&bytes, Entry::into_unfinished).map_err(|why| {
        let why = if why == Unreadable::Newer { "is from a newer version" } else { "is damaged" };
        format!(
            "the puzzle in {} {why}, so it cannot be continued. The file is kept.",
            path.display()
        )
    })))
}

pub(super) fn write(folder: &Path, unfinished: &Unfinished) -> io::Result<()> {
    let entry = Entry {
        version: VERSION,
        id: unfinished.puzzle.id(),
        rows: unfinished.grid.rows().collect(),
        hints: unfinished.hints,
        milliseconds: milliseconds(unfinished.time),
    };
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all((serde_json::to_string(&entry)? + "\n").as_bytes())?;
    draft.as_file().sync_data()?;
    if matches!(read(folder)?, Some(Err(_))) {
        set_aside(folder)?;
    }
    draft.persist(folder.join(FILE))?;
    Ok(())
}

/// Moves a file that this version cannot read out of the way, for one that can.
fn set_aside(folder: &Path) -> io::Result<()> {
    let mut names =
        (1..).map(|number: u32| folder.join(format!("puzzle.unreadable-{number}.json")));
    names.find(|name| !name.exists()).map_or(Ok(()), |name| fs::rename(folder.join(FILE), name))
}

/// Removes the file, unless another game has put another puzzle there.
pub(super) fn remove(folder: &Path, id: &str) -> io::Result<()> {
    match read(folder)? {
        Some(Ok(saved)) if saved.puzzle.id() == id => fs::remove_file(folder.join(FILE)),
        _ => Ok(()),
    }
}
