//! Finds a pupil's name among the fields of their row.

use super::fields::{TableRow, number_in};
use super::words::{heads_a_name, heads_an_email};
use crate::text::{is_question_label, joined};

/// A field that is longer than this is not a name.
const MAX_NAME_BYTES: usize = 400;
/// What a form records in place of a name or an address that it did not ask for.
const ANONYMOUS: &[&str] = &["anonymous", "anonym", "anonyme", "anónimo"];

/// The columns whose headings say who the pupil is.
#[derive(Default)]
pub(super) struct NameColumns {
    names: Vec<usize>,
    emails: Vec<usize>,
}

impl NameColumns {
    pub fn under(heading: &TableRow) -> Self {
        let columns = |is_wanted: fn(&str) -> bool| {
            (0..heading.width()).filter(|&column| is_wanted(heading.field(column))).collect()
        };
        Self { names: columns(heads_a_name), emails: columns(heads_an_email) }
    }

    /// Returns the columns of names, or those of email addresses if there are none.
    pub fn preferred(&self) -> &[usize] {
        if self.names.is_empty() { &self.emails } else { &self.names }
    }

    /// Returns the name in a row whose answer starts in the column `answer_start`. `extra` counts
    /// the fields that the row has too many before its answer, as `Khan, Ada` without quotes gives.
    pub fn name_in(&self, row: &TableRow, answer_start: usize, extra: usize) -> Option<String> {
        // The extra fields push the answer, and every column after it, to the right.
        let text_under = |&column: &usize| {
            let is_pushed = column + extra >= answer_start;
            tidy(row.field(if is_pushed { column + extra } else { column }))
        };
        let email = || self.emails.iter().find_map(text_under);
        let (Some(&first), Some(&last)) = (self.names.first(), self.names.last()) else {
            // A text with a digit, such as `5B`, says less about the pupil than an address does.
            let text = last_text(row, answer_start);
            let is_plain = text.as_ref().is_some_and(|text| !text.contains(char::is_numeric));
            return if is_plain { text } else { email().or(text) };
        };
        let is_split_at_commas = extra > 0 && last + extra < answer_start;
        if is_split_at_commas {
            let parts = (first..=last + extra).filter_map(|column| tidy(row.field(column)));
            return Some(joined(parts, ", ")).filter(|name| !name.is_empty());
        }
        let mut parts: Vec<String> = Vec::new();
        for part in self.names.iter().filter_map(text_under) {
            // A form may record the name and ask for it too.
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        if parts.is_empty() { email() } else { Some(parts.join(" ")) }
    }
}

/// Returns the last field before the column `end` that could be a name. `Name: Ada` gives `Ada`.
pub(super) fn last_text(row: &TableRow, end: usize) -> Option<String> {
    let fields = (0..end.min(row.width())).map(|column| row.field(column));
    let field = fields.rev().find(|field| could_be_name(field))?;
    let name = match field.split_once(':') {
        Some((label, name)) if label.eq_ignore_ascii_case("name") => name,
        _ => field,
    };
    tidy(name.trim_matches([':', '=', '#', ' ']))
}

/// Whether a field has letters, and is not a number, a link or a question's label such as `b)`.
fn could_be_name(field: &str) -> bool {
    field.contains(char::is_alphabetic)
        && !is_question_label(field)
        && !field.contains("://")
        && number_in(field).is_none()
}

/// Puts a name on one line, without Markdown's stars. Returns `None` if the field names nobody.
fn tidy(field: &str) -> Option<String> {
    let name = joined(field.trim_matches('*').split_whitespace(), " ");
    let is_anonymous = ANONYMOUS.iter().any(|word| name.eq_ignore_ascii_case(word));
    if name.is_empty() || name.len() > MAX_NAME_BYTES || is_anonymous { None } else { Some(name) }
}
