//! The folder `puzzles`, which has one file for each unfinished puzzle.
//!
//! A file is named after a hash of its puzzle's ID, because an ID can be too long for a name. The
//! time of the file says when the puzzle was last played.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files;
use super::format::{UnreadableReason, parse_entry};
use super::puzzle::SavedPuzzle;
use crate::game::PuzzleKey;
use crate::round::Progress;

pub(super) const FOLDER: &str = "puzzles";
const EXTENSION: &str = ".json";

pub(super) fn key_of(id: &str) -> PuzzleKey {
    PuzzleKey(sha1_smol::Sha1::from(id).digest().to_string())
}

pub(super) fn path_of(folder: &Path, key: &PuzzleKey) -> PathBuf {
    folder.join(FOLDER).join(format!("{}{EXTENSION}", key.0))
}

/// Lists the puzzles, newest first, without reading them.
pub(super) fn list(folder: &Path) -> io::Result<Vec<PuzzleKey>> {
    let entries = match fs::read_dir(folder.join(FOLDER)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Vec::new());
        }
        entries => entries?,
    };
    let mut found = Vec::new();
    for entry in entries.flatten() {
        let name = entry.file_name();
        if let Some(key) = name.to_str().and_then(|name| name.strip_suffix(EXTENSION))
            && key.bytes().all(|byte| byte.is_ascii_hexdigit())
            && let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified())
        {
            found.push((Reverse(modified), PuzzleKey(key.into())));
        }
    }
    found.sort_unstable();
    Ok(found.into_iter().map(|(_, key)| key).collect())
}

/// Parses the contents of the file that has this key.
pub(super) fn parse(bytes: &[u8], key: &PuzzleKey) -> Result<Progress, UnreadableReason> {
    let has_right_name = |progress: &Progress| key_of(&progress.puzzle.id()) == *key;
    parse_entry(bytes, |saved: SavedPuzzle| saved.into_progress().filter(has_right_name))
}

/// Writes a puzzle's file. The caller holds the lock on the data `folder`.
pub(super) fn write(folder: &Path, progress: &Progress, played_at: SystemTime) -> io::Result<()> {
    if !folder.join(FOLDER).is_dir() {
        fs::create_dir_all(folder.join(FOLDER))?;
        files::sync_folder(folder);
    }
    let contents = serde_json::to_string(&SavedPuzzle::of(progress))? + "\n";
    files::replace(folder, &path_of(folder, &key_of(&progress.puzzle.id())), &contents, played_at)
}
