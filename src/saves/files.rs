//! Opens, locks and replaces saved files so that a crash or a second game cannot damage them.
//!
//! A draft is a temporary file that is written in full and then renamed over the real file.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;

use super::format::MAX_ENTRY_BYTES;

const DRAFT_PREFIX: &str = ".draft-";
/// The empty file that is locked in place of a folder that cannot be opened.
const LOCK_FILE: &str = ".lock";

/// Whether an ordinary file exists at `path`. Anything else there is an error, because reading a
/// pipe or a device may never end.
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

/// Tries for about a second to take a file lock, and then goes on without it, because the game that
/// holds the lock may be suspended. A write without the lock cannot damage a file.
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

/// Flushes the folder to disk, so that a new or renamed file survives a power cut. On Windows a
/// folder cannot be opened like this, and nothing happens.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Locks the folder until the result is dropped. The lock keeps other games from changing the
/// puzzles, and tells [`delete_stale_drafts`] that a draft may be in use. Returns `None` if there
/// is nothing to lock.
pub(super) fn lock_folder(folder: &Path) -> Option<File> {
    let lock = open_lock(folder).ok()?;
    lock_if_possible(|| lock.try_lock());
    Some(lock)
}

/// Opens what the games lock: the folder itself or, as Windows cannot open a folder, a file in it.
fn open_lock(folder: &Path) -> io::Result<File> {
    File::open(folder).or_else(|_| open_lock_file(folder))
}

fn open_lock_file(folder: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(LOCK_FILE))
}

/// Reads a whole file, up to the size that an entry may have. Returns `None` if there is none.
pub(super) fn read_if_exists(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = open_if_exists(path)? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.take(MAX_ENTRY_BYTES).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Replaces a file atomically: it holds either all of `contents` or what it held before. The draft
/// is written in the data `folder`, and the file gets `modified` as its time.
pub(super) fn replace(
    folder: &Path,
    path: &Path,
    contents: &str,
    modified: SystemTime,
) -> io::Result<()> {
    let mut draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder)?;
    draft.write_all(contents.as_bytes())?;
    // If the time cannot be set, the file keeps the less exact time of its writing.
    let _ = draft.as_file().set_modified(modified);
    fail_only_if_disk_full(draft.as_file().sync_data())?;
    // On Windows `keep` clears the mark of a temporary file, which folder replication would skip.
    let draft = draft.into_temp_path().keep()?;
    if let Err(error) = with_retries(|| fs::rename(&draft, path)) {
        let _ = fs::remove_file(&draft);
        return Err(error);
    }
    sync_folder(path.parent().unwrap_or(folder));
    Ok(())
}

/// Ignores an error from syncing a file, unless the disk or the quota is full. Some network folders
/// refuse to sync but still keep the file.
fn fail_only_if_disk_full(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            Err(error)
        }
        _ => Ok(()),
    }
}

/// Repeats a failing `attempt` for about a tenth of a second. On Windows, an antivirus program may
/// deny access to a new file for a moment.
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

/// Renames a file so that it is neither read nor overwritten. With the `label` `old`, `puzzle.json`
/// becomes `puzzle.old-1.json`, or takes the next number that is free.
pub(super) fn set_aside(path: &Path, label: &str) -> io::Result<()> {
    let mut number = 1;
    loop {
        let new_path = path.with_extension(format!("{label}-{number}.json"));
        if !new_path.exists() {
            return fs::rename(path, new_path);
        }
        number += 1;
    }
}

/// Deletes the drafts left by games that were killed while saving. If the folder cannot be locked,
/// another game may be saving now, so only old drafts are deleted.
pub(super) fn delete_stale_drafts(folder: &Path) {
    let lock = open_lock(folder);
    let is_alone = lock.as_ref().is_ok_and(|lock| lock.try_lock().is_ok());
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        if is_draft && (is_alone || is_abandoned(&entry.path())) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether the draft was last written over a minute ago, which is far longer than a save takes.
fn is_abandoned(draft: &Path) -> bool {
    let Ok(modified) = draft.metadata().and_then(|metadata| metadata.modified()) else {
        return false;
    };
    modified.elapsed().is_ok_and(|age| age > Duration::from_secs(60))
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn the_lock_file_is_held_by_one_game_at_a_time() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let (first, second) = (open_lock_file(folder.path())?, open_lock_file(folder.path())?);
        assert!(first.try_lock().is_ok() && second.try_lock().is_err());
        first.unlock()?;
        assert!(second.try_lock().is_ok());
        Ok(())
    }

    #[test]
    fn a_draft_that_cannot_be_renamed_is_deleted() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        assert!(
            replace(folder.path(), &folder.path().join("missing/a.json"), "{}", SystemTime::now())
                .is_err()
        );
        assert_eq!(fs::read_dir(folder.path())?.count(), 0);
        Ok(())
    }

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
