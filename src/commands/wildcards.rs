//! `*` and `?` in a file's name. A Windows shell leaves them to the program, and so do quotes.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

/// The arguments, with each pattern replaced by the files that match it.
pub(super) fn expanded(arguments: &[PathBuf]) -> Vec<PathBuf> {
    // In `solve 4 ? 2 …`, a `?` is a blank.
    let is_cell = |argument: &PathBuf| {
        crate::read::number(&argument.to_string_lossy()).is_ok() && !argument.exists()
    };
    if arguments.iter().any(is_cell) {
        return arguments.to_vec();
    }
    let mut files = Vec::new();
    for argument in arguments {
        let mut matches = files_matching(argument);
        if matches.is_empty() {
            files.push(argument.clone());
        }
        files.append(&mut matches);
    }
    files
}

fn files_matching(argument: &Path) -> Vec<PathBuf> {
    let written = argument.to_string_lossy();
    if !written.contains(['*', '?']) || argument.exists() {
        return Vec::new();
    }
    // The brackets of `Class [4B]` are part of its name.
    let pattern = Pattern::escape(&written).replace("[*]", "*").replace("[?]", "?");
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    let Ok(paths) = glob::glob_with(&pattern, options) else {
        return Vec::new();
    };
    paths.flatten().filter(|path| !is_hidden(path)).collect()
}

/// What a system or an office program leaves in a folder, and its file manager does not show.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || name == "desktop.ini" || name == "thumbs.db"
}
