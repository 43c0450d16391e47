//! Finds the grids of a text. The text is cut at its headings first, so that no grid can take
//! cells from another pupil's.

use super::heading::Heading;
use super::reader::{FoundGrid, count_unreadable, read_in_any_order};
use super::section::Section;
use super::wide::{NarrowText, take_out_wide_lines};
use crate::commands::mark::class::PupilAnswer;
use crate::commands::mark::key::AnswerKey;
use crate::read;

/// The grids and the headings of a text, each in the order of their lines.
pub(super) struct Contents {
    pub grids: Vec<FoundGrid>,
    pub headings: Vec<Heading>,
}

pub(super) fn contents(text: &str, keys: &[AnswerKey]) -> Contents {
    let NarrowText { text, refused } = take_out_wide_lines(text);
    let text = text.as_str();
    let lines = read::outline(text);
    let mut headings = Vec::new();
    let mut sections = Vec::new();
    let mut start = 0;
    for index in 0..lines.len() {
        if let Some(heading) = Heading::at(index, &lines, text) {
            sections.push(Section { lines: &lines[start..index], text, keys });
            headings.push(heading);
            start = index + 1;
        }
    }
    sections.push(Section { lines: &lines[start..], text, keys });
    let mut grids = grids_in(&sections, &headings, text, keys);
    if !refused.is_empty() {
        // If the wide lines held all the numbers, the reader is wrong to say that there are none.
        if sections.iter().all(Section::is_empty) {
            grids.retain(|found| found.answer.grid().is_some());
        }
        grids.extend(refused);
        grids.sort_by_key(|found| found.answer.line);
    }
    Contents { grids, headings }
}

/// Reads every section. Each heading stands directly below the section with the same index.
fn grids_in(
    sections: &[Section],
    headings: &[Heading],
    text: &str,
    keys: &[AnswerKey],
) -> Vec<FoundGrid> {
    let mut grids = Vec::new();
    let mut has_reader_failed = false;
    for (index, section) in sections.iter().enumerate() {
        if section.is_empty() {
            if let Some(above) = headings[..index].last()
                && section.is_blank_grid(above, headings.get(index))
            {
                grids.push(PupilAnswer::blank(above.line + 1, keys[0].order).into());
            }
        } else if let Some(placed) = section.place_by_clues() {
            grids.extend(placed);
        } else {
            let found = section.read();
            has_reader_failed |= count_unreadable(&found) > 0;
            grids.extend(found);
        }
    }
    // Some programs print words between the rows of one square, so the cuts may have spoiled it.
    if has_reader_failed || grids.is_empty() {
        let uncut = read_in_any_order(text, 1, keys);
        if grids.is_empty() || loses_nothing(&uncut, &grids) {
            return uncut;
        }
    }
    grids
}

/// Whether every grid of the uncut text is readable, and they are no fewer than the readable grids
/// of its sections.
fn loses_nothing(uncut: &[FoundGrid], cut: &[FoundGrid]) -> bool {
    count_unreadable(uncut) == 0 && uncut.len() >= cut.len() - count_unreadable(cut)
}
