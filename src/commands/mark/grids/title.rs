//! Tells whether the first line of a text is its title, or the name of a pupil who has no grid.

use super::heading::{Heading, LABEL_WORDS, is_among, words};

/// Like the [`LABEL_WORDS`], these words are common in titles and are not part of a pupil's name.
#[rustfmt::skip]
const TITLE_WORDS: &[&str] = &[
    "test", "quiz", "exam", "assessment", "assignment", "challenge", "lesson", "practice",
    "revision", "exercise", "exercises", "task", "sheet", "work", "classwork", "starter",
    "results", "marks", "marking", "responses", "submissions", "solutions", "names", "pupils",
    "students", "school", "primary", "club", "room", "set", "term", "unit", "topic",
    "mathematics", "arithmetic", "numeracy", "addition", "numbers", "fractions", "decimals",
    "mr", "mrs", "ms", "miss", "dr", "teacher",
    "hausaufgabe", "hausaufgaben", "klasse", "quadrate", "devoirs", "classe", "carrés", "deberes",
    "tarea", "clase", "cuadrados",
];

/// Whether the first line is probably a pupil's name: it has no word that is usual in a title, and
/// is written like one of the later names. `Oak` is a name above `Bo`, but a title above `Bo Li`.
pub(super) fn is_pupil(first: &Heading, later_names: &[&Heading]) -> bool {
    let is_title_word = |word| is_among(word, LABEL_WORDS) || is_among(word, TITLE_WORDS);
    let style = NameStyle::of(first);
    let has_work_below = later_names.iter().any(|later| later.caption.name == first.caption.name);
    !words(&first.text).into_iter().any(is_title_word)
        && !has_work_below
        && later_names.iter().any(|later| NameStyle::of(later) == style)
}

/// The ways in which the names of one class are usually alike.
#[derive(PartialEq)]
struct NameStyle {
    is_stated_name: bool,
    has_several_words: bool,
    /// Whether the last word starts with a small letter. Earlier words may, as in `Ada van Dijk`.
    ends_in_small_word: bool,
    has_digit: bool,
}

impl NameStyle {
    fn of(heading: &Heading) -> Self {
        let name = heading.caption.name.as_deref().unwrap_or_default();
        let last_word = name.split_whitespace().next_back().unwrap_or_default();
        Self {
            is_stated_name: heading.is_stated_name,
            has_several_words: name.contains(char::is_whitespace),
            ends_in_small_word: last_word.starts_with(char::is_lowercase),
            has_digit: name.contains(char::is_numeric),
        }
    }
}
