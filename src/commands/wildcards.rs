//! Expands the wildcards `*` and `?` in file names. A Unix shell usually does this itself, but the
//! program gets the pattern unexpanded from a Windows shell, or when it is in quotes.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

/// Replaces each pattern with the files that match it, so `*.txt` may give `a.txt b.txt`. An
/// argument that matches nothing is kept as it is.
pub(super) fn expanded(arguments: &[PathBuf]) -> Vec<PathBuf> {
    // If any argument is a number, nothing is expanded: the `?` in `solve 4 ? 2 …` is a blank.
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

/// Lists the files that match a pattern, without hidden ones. The list is empty if the argument has
/// no wildcard, or is itself the name of a file.
fn files_matching(argument: &Path) -> Vec<PathBuf> {
    let written = argument.to_string_lossy();
    if !written.contains(['*', '?']) || argument.exists() {
        return Vec::new();
    }
    // Only `*` and `?` are wildcards. The brackets in `Class [4B]` are part of the name.
    let pattern = Pattern::escape(&written).replace("[*]", "*").replace("[?]", "?");
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    let Ok(paths) = glob::glob_with(&pattern, options) else {
        return Vec::new();
    };
    paths.flatten().filter(|path| !is_hidden(path)).collect()
}

/// Whether this is a file that a system or an office program leaves in a folder, and that a file
/// manager does not show.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || name == "desktop.ini" || name == "thumbs.db"
}
