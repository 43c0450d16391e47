//! Opening, locking and replacing a saved file safely.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const DRAFT: &str = ".draft-";

/// Whether the file is there. A pipe or a device is an error: reading one may never end.
pub(super) fn exists(path: &Path) -> io::Result<bool> {
    match path.metadata() {
        Ok(about) if about.is_file() => Ok(true),
        Ok(_) => Err(io::Error::other(format!(
            "{} is not an ordinary file",
            path.file_name().unwrap_or_default().display()
        ))),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(false)
        }
        Err(error) => Err(error),
    }
}

pub(super) fn open_if_there(path: &Path) -> io::Result<Option<File>> {
    exists(path)?.then(|| File::open(path)).transpose()
}

/// Waits only briefly, because the holder may be suspended. Every write is safe without the lock.
pub(super) fn lock_if_possible(try_lock: impl Fn() -> Result<(), TryLockError>) {
    for _ in 0..200 {
        match try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            _ => return,
        }
    }
}

/// Makes a new or renamed file outlast a power cut. Windows cannot open a folder, and needs no more.
pub(super) fn sync(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Keeps other games from changing the puzzles until it is dropped, and tells [`sweep`] that a
/// draft is in use. Windows cannot open a folder, so there it is `None`.
pub(super) fn lock_folder(folder: &Path) -> Option<File> {
    let folder = File::open(folder).ok()?;
    lock_if_possible(|| folder.try_lock());
    Some(folder)
}

/// Replaces the file whole, or not at all.
pub(super) fn replace(folder: &Path, name: &str, contents: &str) -> io::Result<()> {
    let mut draft = NamedTempFile::with_prefix_in(DRAFT, folder)?;
    draft.write_all(contents.as_bytes())?;
    draft.as_file().sync_data()?;
    draft.persist(folder.join(name))?;
    sync(folder);
    Ok(())
}

/// Moves a file that this version cannot read out of the way: `puzzle.unreadable-1.json`.
pub(super) fn set_aside(path: &Path) -> io::Result<()> {
    let mut number = 1;
    loop {
        let new_path = path.with_extension(format!("unreadable-{number}.json"));
        if !new_path.exists() {
            return fs::rename(path, new_path);
        }
        number += 1;
    }
}

/// Deletes the drafts of games that were killed while they saved.
pub(super) fn sweep(folder: &Path) {
    const ABANDONED: Duration = Duration::from_secs(60);
    let alone = File::open(folder).ok().filter(|folder| folder.try_lock().is_ok());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        let is_old = || {
            entry
                .metadata()
                .and_then(|about| about.modified())
                .is_ok_and(|at| at.elapsed().is_ok_and(|age| age > ABANDONED))
        };
        let is_draft = match name.to_str() {
            Some(name) if name.starts_with(DRAFT) => true,
            // The first release used a name that any program might, so the contents must be ours.
            Some(name) if name.starts_with(".tmp") && name.len() == 10 => {
                match start_of(&path).as_deref() {
                    Some([]) => is_old(),
                    start => start.is_some_and(|start| br#"{"version":1,"id":"#.starts_with(start)),
                }
            }
            _ => false,
        };
        if is_draft && (alone.is_some() || is_old()) {
            let _ = fs::remove_file(path);
        }
    }
}

fn start_of(path: &Path) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    open_if_there(path).ok()??.take(18).read_to_end(&mut start).ok().and(Some(start))
}
