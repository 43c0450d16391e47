//! Prepares the program's arguments before clap parses them, so that cells such as `-1,4,3` are not
//! taken for flags.

use std::ffi::OsString;

use crate::text::all_digits;

/// Returns the program's arguments, changed so that clap does not mistake cells for a flag. The
/// first hyphen of an argument such as `-1,4,3` becomes an en dash, as in `–1,4,3`. The value of
/// `--title` and anything after `--` keep their hyphens.
pub(super) fn prepared() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = Vec::new();
    let mut is_past_flags = false;
    for argument in std::env::args_os() {
        is_past_flags |= argument == "--";
        let is_title = arguments.last().is_some_and(|flag| flag == "--title");
        match argument.to_str().and_then(|text| text.strip_prefix('-')) {
            // The reader treats an en dash as it does a hyphen: as a minus sign or a blank.
            Some(rest) if is_cells_after_hyphen(rest) && !is_past_flags && !is_title => {
                arguments.push(format!("–{rest}").into())
            }
            _ => arguments.push(argument),
        }
    }
    arguments
}

/// Whether the text after a leading hyphen looks like cells, as `1,4,3` and ` 7 26 / 3 x 5` do. A
/// plain `-1` does not count, because clap accepts a negative number itself.
fn is_cells_after_hyphen(rest: &str) -> bool {
    if rest.starts_with('-') || all_digits(rest) {
        return false;
    }
    let is_numbers = rest.starts_with(|c: char| c.is_numeric() || c == '.')
        && !rest.contains(char::is_alphabetic);
    is_numbers || rest.contains([' ', ','])
}
