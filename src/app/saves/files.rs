//! Opening a saved file safely.

use std::fs::File;
use std::io;
use std::path::Path;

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
