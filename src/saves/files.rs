//! Opening, locking and replacing a saved file safely.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".draft-";

/// Whether the file is there. A pipe or a device is an error: reading one may never end.
pub(super) fn exists(path: &Path) -> io::Result<bool> {
    match path.metadata() {
        Ok(metadata) if metadata.is_file() => Ok(true),
        Ok(_) => Err(io::Error::other(format!(
            "{} is not an ordinary file",
            path.file_name().unwrap_or_default().display()
        ))),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(false)
        }
        Err(error) => Err(error),
    }
}

pub(super) fn open_if_exists(path: &Path) -> io::Result<Option<File>> {
    if exists(path)? { File::open(path).map(Some) } else { Ok(None) }
}

/// Waits only briefly, because the holder may be suspended. Every write is safe without the lock.
pub(super) fn lock_if_possible(try_lock: impl Fn() -> Result<(), TryLockError>) {
    const ATTEMPTS: u32 = 200;
    const PAUSE: Duration = Duration::from_millis(5);
    for _ in 0..ATTEMPTS {
        match try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE),
            _ => return,
        }
    }
}

/// Makes a new or renamed file outlast a power cut. Windows cannot open a folder, and needs no more.
pub(super) fn sync_folder(folder: &Path) {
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
    let mut draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder)?;
    draft.write_all(contents.as_bytes())?;
    fail_only_if_disk_full(draft.as_file().sync_data())?;
    let mut draft = draft.into_temp_path();
    with_retries(|| fs::rename(&draft, folder.join(name)))?;
    draft.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// A school's network folder may refuse to sync, and still keep the file. A full one does not.
fn fail_only_if_disk_full(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            Err(error)
        }
        _ => Ok(()),
    }
}

/// An antivirus program on Windows holds a new file for a moment, and denies access meanwhile.
fn with_retries(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const RETRIES: u32 = 5;
    const PAUSE: Duration = Duration::from_millis(20);
    for _ in 0..RETRIES {
        if attempt().is_ok() {
            return Ok(());
        }
        std::thread::sleep(PAUSE);
    }
    attempt()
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
pub(super) fn delete_stale_drafts(folder: &Path) {
    let lock = File::open(folder);
    let is_alone = lock.as_ref().is_ok_and(|folder| folder.try_lock().is_ok());
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        if is_draft && (is_alone || is_abandoned(&entry.path())) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(draft: &Path) -> bool {
    let Ok(modified) = draft.metadata().and_then(|metadata| metadata.modified()) else {
        return false;
    };
    modified.elapsed().is_ok_and(|age| age > Duration::from_secs(60))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_cannot_sync_keeps_a_puzzle_and_a_full_one_does_not() {
        const ENOTSUP_ON_MACOS: i32 = 45;
        assert!(
            fail_only_if_disk_full(Err(io::Error::from_raw_os_error(ENOTSUP_ON_MACOS))).is_ok()
        );
        assert!(fail_only_if_disk_full(Err(ErrorKind::StorageFull.into())).is_err());
    }

    #[test]
    fn a_rename_that_is_denied_for_a_moment_succeeds_and_one_denied_for_good_fails() {
        let denied = || Err(ErrorKind::PermissionDenied.into());
        let mut refusals = [denied(), denied()].into_iter();
        assert!(with_retries(|| refusals.next().unwrap_or(Ok(()))).is_ok());
        assert!(with_retries(denied).is_err());
    }
}
