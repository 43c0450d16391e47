//! The one place that compares readings: of a part's doubtful marks, and of a text as one square or
//! as several.

use std::ops::Range;

use super::part::{TextPart, report_absent_pupils, split_into_parts};
use crate::read::error::{Cause, OffsetError, count_line_breaks};
use crate::read::lines::classify::classify_lines;
use crate::read::lines::text_line::{
    RowWidth, TextLine, TextLineKind, could_be_whole_square, is_row,
};
use crate::read::note::{NoteKind, OffsetNote};
use crate::read::one::rank::{ChosenSquare, best_reading};
use crate::read::wanted::{Extras, Wanted};
use crate::square::{MAX_EXACT_ORDER, MAX_ORDER};

/// Each line is remembered, so this bounds the memory.
pub const MAX_LINES: usize = 2_000_000;
const MAX_BYTES_TO_FIND_FIRST_ROW: usize = 100_000;

/// A square or a fault, where it starts, and what there is to say about it.
pub struct SquareResult {
    pub at: usize,
    /// The same, but for a fault that is the whole text's, the start of the first row.
    pub start: usize,
    /// What stands before a square that has one line to itself. Otherwise it is empty.
    pub label: Range<usize>,
    pub chosen: Result<ChosenSquare, OffsetError>,
    pub notes: Vec<OffsetNote>,
}

impl SquareResult {
    /// Notes on the whole text are told with its first square.
    pub fn take_notes(&mut self, notes: &mut Vec<OffsetNote>) {
        if self.chosen.is_ok() {
            self.notes.append(notes);
        }
    }
}

/// The text is one square, unless that fails or passes another square over.
pub fn squares(text: &str, wanted: Wanted) -> Box<dyn ExactSizeIterator<Item = SquareResult> + '_> {
    let only = |chosen: Result<ChosenSquare, OffsetError>| {
        let mut result = square_result(0, chosen, |_| true);
        if result.chosen.is_err() && text.len() < MAX_BYTES_TO_FIND_FIRST_ROW {
            result.start =
                classify_lines(text, 0..text.len()).find(is_row).map_or(0, |row| row.bytes.start);
        }
        Box::new(std::iter::once(result))
    };
    let whole = best_reading(text, 0..text.len(), wanted);
    if whole.as_ref().is_ok_and(|whole| whole.passed_over.is_empty()) {
        return only(whole);
    }
    let is_too_large = whole
        .as_ref()
        .is_err_and(|error| matches!(error.cause, Cause::TooMuch | Cause::TooManyFractions(_)));
    if !text.contains(char::is_numeric) || is_too_large && starts_as_one_table(text, wanted) {
        return only(whole);
    }
    let Some(mut lines) = all_lines(text) else {
        return only(whole.map_err(|_| Cause::TooMuch.into()));
    };
    settle_names(&mut lines, wanted.size);
    if wanted.extras == Extras::PassedOver {
        report_absent_pupils(&mut lines, text);
        // The size is known, so a number on its own is a total.
        for line in &mut lines {
            if matches!(
                line.kind,
                TextLineKind::LoneNumber(_) | TextLineKind::Row(RowWidth { min: 1, max: 1 })
            ) {
                line.kind = TextLineKind::LoneNumber(0);
            }
        }
    }
    let mut notes: Vec<OffsetNote> = Vec::new();
    for line in
        lines.iter().filter(|line| line.must_be_reported && line.kind == TextLineKind::Title)
    {
        notes.push(passed_over_note(line));
    }
    let parts = split_into_parts(lines, text, wanted.size);
    let are_several = match &whole {
        Ok(whole) => {
            parts.len() > 1
                && parts.iter().flatten().any(|part| is_another_square(part, whole, text, wanted))
        }
        Err(_) => parts.iter().filter(|part| stands_apart(part, text)).count() > 1,
    };
    if !are_several
        && let (Err(_), [Ok(part)]) = (&whole, &parts[..])
        && let Ok(chosen) = read_part(text, part, wanted)
    {
        let mut result = square_result(0, Ok(chosen), is_row);
        result.notes.append(&mut notes);
        return Box::new(std::iter::once(result));
    }
    if !are_several {
        return only(whole);
    }
    Box::new(parts.into_iter().map(move |part| {
        let mut result = match part {
            Ok(part) => SquareResult {
                label: part.label.clone(),
                ..square_result(part.rows.start, read_part(text, &part, wanted), is_row)
            },
            Err(error) => square_result(error.at.unwrap_or(0) as usize, Err(error), is_row),
        };
        result.take_notes(&mut notes);
        result
    }))
}

/// `None` past the limit.
fn all_lines(text: &str) -> Option<Vec<TextLine>> {
    let lists =
        text.matches("]]").count() + text.matches("}}").count() + text.matches("</table>").count();
    if count_line_breaks(text) > MAX_LINES || lists > MAX_LINES {
        return None;
    }
    Some(classify_lines(text, 0..text.len()).collect())
}

/// Whether the first lines are rows of a table that is past a limit, so that the rest need no look.
fn starts_as_one_table(text: &str, wanted: Wanted) -> bool {
    let has_fractions = |line: &TextLine| {
        text[line.bytes.clone()].contains(|c: char| matches!(c, '/' | '.') || !c.is_ascii())
    };
    for (index, line) in classify_lines(text, 0..text.len()).enumerate() {
        let TextLineKind::Row(width) = line.kind else { return false };
        if wanted.size.is_some()
            || could_be_whole_square(&line) && width.min <= MAX_EXACT_ORDER.pow(2)
        {
            return false;
        }
        if index > MAX_ORDER
            || index > MAX_EXACT_ORDER && width.min > MAX_EXACT_ORDER && has_fractions(&line)
        {
            return true;
        }
    }
    false
}

pub fn passed_over_note(line: &TextLine) -> OffsetNote {
    OffsetNote { at: line.bytes.start, kind: NoteKind::PassedOver }
}

/// `is_noted` picks the lines that this outcome answers for, of those that it passed over.
pub fn square_result(
    start: usize,
    mut chosen: Result<ChosenSquare, OffsetError>,
    is_noted: fn(&TextLine) -> bool,
) -> SquareResult {
    let Ok(square) = &mut chosen else {
        return SquareResult { at: start, start, label: 0..0, chosen, notes: Vec::new() };
    };
    let mut notes = std::mem::take(&mut square.other_readings);
    notes.extend(square.passed_over.iter().filter(|line| is_noted(line)).map(passed_over_note));
    SquareResult { at: square.first_cell, start: square.first_cell, label: 0..0, chosen, notes }
}

/// A program that asks for each row and then prints the square shows only one.
fn is_another_square(part: &TextPart, whole: &ChosenSquare, text: &str, wanted: Wanted) -> bool {
    let is_outside = part.rows.end <= whole.span.start || part.rows.start > whole.span.end;
    let is_passed_over = whole.passed_over.iter().any(|line| part.rows.contains(&line.bytes.start));
    if !part.is_complete || !is_outside || !is_passed_over {
        return false;
    }
    let rows = text[part.rows.clone()].to_lowercase();
    let may_be_echo = ["row", "enter", "input"].iter().any(|word| rows.contains(word));
    !(may_be_echo
        && best_reading(text, part.rows.clone(), wanted).is_ok_and(|own| own.cells == whole.cells))
}

/// A scrap that touches a square may belong to it, so it is a part only past an empty line.
fn stands_apart(part: &Result<TextPart, OffsetError>, text: &str) -> bool {
    let Err(error) = part else {
        return true;
    };
    let before = &text[..error.at.unwrap_or(0) as usize];
    error.cause == Cause::Stray && count_line_breaks(&before[before.trim_end().len()..]) > 1
}

fn read_part(text: &str, part: &TextPart, wanted: Wanted) -> Result<ChosenSquare, OffsetError> {
    let size = if part.stated_order.is_some() { None } else { wanted.size };
    let mut chosen = best_reading(text, part.bytes.clone(), Wanted { size, ..wanted })?;
    let found = chosen.cells.order();
    if let Some(stated) = part.stated_order
        && usize::try_from(stated.value) != Ok(found)
    {
        return Err(OffsetError::at(stated.at, Cause::WrongOrder { stated: stated.value, found }));
    }
    if found == 1 && part.stated_order.is_none() && part.rows.len() < text.trim().len() {
        return Err(OffsetError::at(part.rows.start, Cause::Stray));
    }
    if part.could_be_side_by_side {
        chosen
            .other_readings
            .push(OffsetNote { at: part.rows.start, kind: NoteKind::LinesAsSquares });
    }
    Ok(chosen)
}

/// A name without numbers is a row between two rows of a table. At the table's edge it is a title,
/// though one that needs an account if it could be the first pupil or the last.
fn settle_names(lines: &mut [TextLine], size: Option<usize>) {
    for index in 0..lines.len() {
        let TextLineKind::NameWithEmptyCells(blanks) = lines[index].kind else { continue };
        let continues_table = |line: Option<&TextLine>| match line.map(|line| line.kind) {
            Some(TextLineKind::Row(width)) => width.max >= blanks,
            Some(TextLineKind::NameWithEmptyCells(_)) => true,
            _ => false,
        };
        let (above, below) = (lines[..index].last(), lines.get(index + 1));
        let is_under_heading = above.is_some_and(|line| line.kind == TextLineKind::Title);
        let is_inside = continues_table(above) && continues_table(below);
        let is_at_edge = lines[index].must_be_reported
            && (continues_table(above) || is_under_heading && continues_table(below));
        let line = &mut lines[index];
        line.kind = if is_inside || is_at_edge && size.is_some() {
            TextLineKind::Row(RowWidth { min: 0, max: blanks })
        } else {
            TextLineKind::Title
        };
        line.must_be_reported = is_at_edge;
    }
}
