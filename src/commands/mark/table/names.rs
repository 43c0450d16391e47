//! Finds a pupil's name among the fields of their row.

use super::headings::HeadingKind;
use super::layout::ClassTable;
use super::rows::TableRow;
use crate::read::is_date_or_time;
use crate::text::joined;

/// What a form records in place of a name or an address that it did not ask for.
const ANONYMOUS: [&str; 4] = ["anonymous", "anonym", "anonyme", "anónimo"];

/// The columns that say who the pupil is.
pub(super) struct NameColumns {
    pub names: Vec<usize>,
    emails: Vec<usize>,
    /// The first column of any answer.
    answers_start: usize,
}

impl NameColumns {
    pub fn of(table: &ClassTable, answers_start: usize) -> Self {
        let emails = table.columns_headed(HeadingKind::Email);
        Self { names: table.columns_headed(HeadingKind::Name), emails, answers_start }
    }

    /// Returns what stands under the headings for names, or else the email address. Without such
    /// headings, it is all the text before the first answer, apart from dates and times.
    pub fn name_in(&self, row: &TableRow) -> Option<String> {
        if self.names.is_empty() && self.emails.is_empty() {
            let fields = (0..self.answers_start).map(|column| row.field(column));
            let is_text =
                |field: &&str| field.contains(char::is_alphabetic) && !is_date_or_time(field);
            return as_one_name(fields.filter(is_text));
        }
        let under =
            |columns: &[usize]| as_one_name(columns.iter().map(|&column| row.field(column)));
        under(&self.names).or_else(|| under(&self.emails))
    }
}

/// Joins the parts of a name on one line, without Markdown's stars. A form may record the name and
/// ask for it too, so a part that is repeated counts once.
fn as_one_name<'a>(fields: impl Iterator<Item = &'a str>) -> Option<String> {
    let is_anonymous = |field: &str| ANONYMOUS.iter().any(|word| field.eq_ignore_ascii_case(word));
    let mut parts: Vec<&str> = fields.map(|field| field.trim_matches('*')).collect();
    parts.retain(|part| !part.is_empty() && !is_anonymous(part));
    parts.dedup();
    if parts.is_empty() { None } else { Some(joined(parts.join(" ").split_whitespace(), " ")) }
}
