//! Decides whether a text holds one square or several. [`squares`] shows the three steps.

use std::ops::Range;

use super::part::{TextPart, report_absent_pupils, split_into_parts};
use crate::read::error::{OffsetError, ReadErrorKind, count_line_breaks};
use crate::read::lines::classify::classify_lines;
use crate::read::lines::text_line::{
    RowWidth, TextLine, TextLineKind, could_be_whole_square, is_row,
};
use crate::read::note::{NoteKind, OffsetNote};
use crate::read::one::rank::{ChosenSquare, best_reading};
use crate::read::options::{ReadOptions, TotalsPolicy};
use crate::square::{MAX_EXACT_ORDER, MAX_ORDER};

/// The limit on the lines of a text with several squares. Every line is kept in memory.
pub const MAX_LINES: usize = 2_000_000;
/// If a text cannot be read, its first row is looked for only if the text is shorter than this.
const MAX_BYTES_TO_FIND_FIRST_ROW: usize = 100_000;

/// One square of a text or the error in its place, with positions that are still byte offsets.
pub struct SquareResult {
    /// The offset whose line is reported as the start of the square.
    pub at: usize,
    /// The offset before which the square's name is looked for. It equals `at`, except that for an
    /// error about the whole text it is the start of the first row.
    pub start: usize,
    /// The bytes before a square that is written on one line, such as `Ann:`. For any other square
    /// the range is empty.
    pub label: Range<usize>,
    pub chosen: Result<ChosenSquare, OffsetError>,
    pub notes: Vec<OffsetNote>,
}

impl SquareResult {
    /// Moves the notes about the whole text into this result, unless it is an error. The first
    /// square that was read therefore carries them all.
    pub fn take_notes(&mut self, notes: &mut Vec<OffsetNote>) {
        if self.chosen.is_ok() {
            self.notes.append(notes);
        }
    }
}

/// Reads every square of a text, in three steps.
pub fn squares(
    text: &str,
    wanted: ReadOptions,
) -> Box<dyn ExactSizeIterator<Item = SquareResult> + '_> {
    let only = |result: SquareResult| Box::new(std::iter::once(result));

    // Step 1: read the whole text as one square. For most texts, that settles it.
    let whole = best_reading(text, 0..text.len(), wanted);
    if is_whole_reading_final(&whole, text, wanted) {
        return only(whole_text_result(whole, text));
    }

    // Step 2: cut the text into parts that may each be a square.
    let Some(PartedText { parts, notes }) = cut_into_parts(text, wanted) else {
        return only(whole_text_result(
            whole.map_err(|_| ReadErrorKind::InputTooLarge.into()),
            text,
        ));
    };

    // Step 3: choose between the whole text and its parts.
    if are_several_squares(&parts, &whole, text, wanted) {
        return Box::new(read_each_part(parts, notes, text, wanted));
    }
    // A single part may be readable without the lines around it that spoiled the whole text.
    if whole.is_err()
        && let [Ok(part)] = &parts[..]
        && let Ok(chosen) = read_part(text, part, wanted)
    {
        let mut result = square_result(0, Ok(chosen), is_row);
        result.notes.extend(notes);
        return only(result);
    }
    only(whole_text_result(whole, text))
}

/// Whether there is no need to look for several squares. That is so if the text is one square with
/// no numbers left over, has no numbers at all, or is one table that is too large.
fn is_whole_reading_final(
    whole: &Result<ChosenSquare, OffsetError>,
    text: &str,
    wanted: ReadOptions,
) -> bool {
    let is_too_large = match whole {
        Ok(square) if square.passed_over.is_empty() => return true,
        Ok(_) => false,
        Err(error) => {
            matches!(error.cause, ReadErrorKind::InputTooLarge | ReadErrorKind::TooManyFractions(_))
        }
    };
    !text.contains(char::is_numeric) || is_too_large && starts_as_one_table(text, wanted)
}

/// A text that has been cut into parts.
struct PartedText {
    /// Each part that may be a square, or the error for a line that belongs to none.
    parts: Vec<Result<TextPart, OffsetError>>,
    /// The notes about titles whose numbers were skipped.
    notes: Vec<OffsetNote>,
}

/// Classifies the lines of a text and groups them into parts. Returns `None` if there are too many.
fn cut_into_parts(text: &str, wanted: ReadOptions) -> Option<PartedText> {
    let mut lines = all_lines(text)?;
    resolve_names_with_empty_cells(&mut lines, wanted.size);
    // Totals are ignored only when pupils' answers are marked, so this text holds such answers.
    if wanted.extras == TotalsPolicy::Ignored {
        report_absent_pupils(&mut lines, text);
        ignore_lone_totals(&mut lines);
    }
    let notes = lines
        .iter()
        .filter(|line| line.must_be_reported && line.kind == TextLineKind::Title)
        .map(passed_over_note)
        .collect();
    Some(PartedText { parts: split_into_parts(lines, text, wanted.size), notes })
}

/// Whether the parts explain the text better than the reading of the `whole` text does.
fn are_several_squares(
    parts: &[Result<TextPart, OffsetError>],
    whole: &Result<ChosenSquare, OffsetError>,
    text: &str,
    wanted: ReadOptions,
) -> bool {
    match whole {
        Ok(whole) => {
            parts.len() > 1
                && parts.iter().flatten().any(|part| is_another_square(part, whole, text, wanted))
        }
        Err(_) => parts.iter().filter(|part| stands_apart(part, text)).count() > 1,
    }
}

/// Reads each part as one square, when the iterator reaches it.
fn read_each_part(
    parts: Vec<Result<TextPart, OffsetError>>,
    mut notes: Vec<OffsetNote>,
    text: &str,
    wanted: ReadOptions,
) -> impl ExactSizeIterator<Item = SquareResult> {
    parts.into_iter().map(move |part| {
        let mut result = match part {
            Ok(part) => SquareResult {
                label: part.label.clone(),
                ..square_result(part.rows.start, read_part(text, &part, wanted), is_row)
            },
            Err(error) => square_result(error.at.unwrap_or(0) as usize, Err(error), is_row),
        };
        result.take_notes(&mut notes);
        result
    })
}

/// Makes the result for a text that is taken as one square, with a note for every skipped line.
fn whole_text_result(whole: Result<ChosenSquare, OffsetError>, text: &str) -> SquareResult {
    let mut result = square_result(0, whole, |_| true);
    if result.chosen.is_err() && text.len() < MAX_BYTES_TO_FIND_FIRST_ROW {
        let first_row = classify_lines(text, 0..text.len()).find(is_row);
        result.start = first_row.map_or(0, |row| row.bytes.start);
    }
    result
}

/// Treats each number on a line of its own like the end mark 0, which only separates squares. In
/// pupils' answers the size is known, so such a number is a total and not an order or a count.
fn ignore_lone_totals(lines: &mut [TextLine]) {
    for line in lines {
        if matches!(
            line.kind,
            TextLineKind::LoneNumber(_) | TextLineKind::Row(RowWidth { min: 1, max: 1 })
        ) {
            line.kind = TextLineKind::LoneNumber(0);
        }
    }
}

/// Classifies every line of a text, or returns `None` if there are more than [`MAX_LINES`].
fn all_lines(text: &str) -> Option<Vec<TextLine>> {
    // A nested list or an HTML table counts as a line, even if many share one line of the text.
    let lists_and_tables =
        text.matches("]]").count() + text.matches("}}").count() + text.matches("</table>").count();
    if count_line_breaks(text) > MAX_LINES || lists_and_tables > MAX_LINES {
        return None;
    }
    Some(classify_lines(text, 0..text.len()).collect())
}

/// Whether the first lines are already the rows of one table that is past a size limit. If so, the
/// rest of the text need not be classified.
fn starts_as_one_table(text: &str, wanted: ReadOptions) -> bool {
    let has_fractions = |line: &TextLine| {
        text[line.bytes.clone()].contains(|c: char| matches!(c, '/' | '.') || !c.is_ascii())
    };
    for (index, line) in classify_lines(text, 0..text.len()).enumerate() {
        let TextLineKind::Row(width) = line.kind else { return false };
        // A known size, or a line that could be a square by itself, may mean many small squares.
        if wanted.size.is_some()
            || could_be_whole_square(&line) && width.min <= MAX_EXACT_ORDER.pow(2)
        {
            return false;
        }
        // A table with fractions or decimals has a lower limit on its order, `MAX_EXACT_ORDER`.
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

/// Wraps a reading as a result. An error is placed at the offset `start`. Each skipped line for
/// which `is_noted` is true gets a note.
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

/// Whether this part is a square that the reading of the `whole` text skipped. A program that asks
/// for each row and then prints the square shows it twice, and that counts as one square.
fn is_another_square(
    part: &TextPart,
    whole: &ChosenSquare,
    text: &str,
    wanted: ReadOptions,
) -> bool {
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

/// Whether a part counts towards there being several. A stray line that touches a square may belong
/// to it, so it counts only after an empty line.
fn stands_apart(part: &Result<TextPart, OffsetError>, text: &str) -> bool {
    let Err(error) = part else {
        return true;
    };
    let before = &text[..error.at.unwrap_or(0) as usize];
    error.cause == ReadErrorKind::StrayLine
        && count_line_breaks(&before[before.trim_end().len()..]) > 1
}

/// Reads one part as a square, and checks it against the order that is stated above it.
fn read_part(
    text: &str,
    part: &TextPart,
    wanted: ReadOptions,
) -> Result<ChosenSquare, OffsetError> {
    let size = if part.stated_order.is_some() { None } else { wanted.size };
    let mut chosen = best_reading(text, part.bytes.clone(), ReadOptions { size, ..wanted })?;
    let found = chosen.cells.order();
    if let Some(stated) = part.stated_order
        && usize::try_from(stated.value) != Ok(found)
    {
        return Err(OffsetError::at(
            stated.at,
            ReadErrorKind::WrongOrder { stated: stated.value, found },
        ));
    }
    if found == 1 && part.stated_order.is_none() && part.rows.len() < text.trim().len() {
        return Err(OffsetError::at(part.rows.start, ReadErrorKind::StrayLine));
    }
    if part.could_be_side_by_side {
        chosen
            .other_readings
            .push(OffsetNote { at: part.rows.start, kind: NoteKind::LinesAsSquares });
    }
    Ok(chosen)
}

/// Decides whether each line such as `Bo,,,,,,,,,` is a row of blanks or a title. Between two rows
/// of a table, it is a row. At the table's edge it could be the first or last pupil, so it is a row
/// if the size is known, and otherwise a title that is reported.
fn resolve_names_with_empty_cells(lines: &mut [TextLine], size: Option<usize>) {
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
