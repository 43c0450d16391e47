//! The one place that compares readings: of a part's doubtful marks, and of a text as one square or
//! as several.

use std::ops::Range;

use super::part::{Part, account_for_absent, split_into_parts};
use crate::read::error::{Cause, Fault, line_breaks};
use crate::read::lines::classify::classify_lines;
use crate::read::lines::text_line::{Line, LineKind, Width, is_flat, is_row};
use crate::read::note::{Remark, Remarked};
use crate::read::one::rank::{Chosen, best_reading};
use crate::read::wanted::{Extras, Wanted};
use crate::square::{MAX_EXACT_ORDER, MAX_ORDER};

/// Each line is remembered, so this bounds the memory.
pub const MAX_LINES: usize = 2_000_000;
const MAX_BYTES_TO_FIND_FIRST_ROW: usize = 100_000;

/// A square or a fault, where it starts, and what there is to say about it.
pub struct Outcome {
    pub at: usize,
    /// The same, but for a fault that is the whole text's, the start of the first row.
    pub start: usize,
    /// What stands before a square that has one line to itself. Otherwise it is empty.
    pub label: Range<usize>,
    pub chosen: Result<Chosen, Fault>,
    pub notes: Vec<Remarked>,
}

impl Outcome {
    /// Notes on the whole text are told with its first square.
    pub fn take_notes(&mut self, notes: &mut Vec<Remarked>) {
        if self.chosen.is_ok() {
            self.notes.append(notes);
        }
    }
}

/// The text is one square, unless that fails or passes another square over.
pub fn squares(text: &str, wanted: Wanted) -> Box<dyn ExactSizeIterator<Item = Outcome> + '_> {
    let only = |chosen: Result<Chosen, Fault>| {
        let mut outcome = outcome_of(0, chosen, |_| true);
        if outcome.chosen.is_err() && text.len() < MAX_BYTES_TO_FIND_FIRST_ROW {
            outcome.start =
                classify_lines(text, 0..text.len()).find(is_row).map_or(0, |row| row.bytes.start);
        }
        Box::new(std::iter::once(outcome))
    };
    let whole = best_reading(text, 0..text.len(), wanted);
    if whole.as_ref().is_ok_and(|whole| whole.passed_over.is_empty()) {
        return only(whole);
    }
    let is_too_large = whole
        .as_ref()
        .is_err_and(|fault| matches!(fault.cause, Cause::TooMuch | Cause::TooManyFractions(_)));
    if !text.contains(char::is_numeric) || is_too_large && starts_as_one_table(text, wanted) {
        return only(whole);
    }
    let Some(mut lines) = all_lines(text) else {
        return only(whole.map_err(|_| Cause::TooMuch.into()));
    };
    settle_names(&mut lines, wanted.size);
    if wanted.extras == Extras::PassedOver {
        account_for_absent(&mut lines, text);
        // The size is known, so a number on its own is a total.
        for line in &mut lines {
            if matches!(line.kind, LineKind::Lone(_) | LineKind::Row(Width { least: 1, most: 1 })) {
                line.kind = LineKind::Lone(0);
            }
        }
    }
    let mut notes: Vec<Remarked> = Vec::new();
    for line in lines.iter().filter(|line| line.needs_account && line.kind == LineKind::Title) {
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
        let mut outcome = outcome_of(0, Ok(chosen), is_row);
        outcome.notes.append(&mut notes);
        return Box::new(std::iter::once(outcome));
    }
    if !are_several {
        return only(whole);
    }
    Box::new(parts.into_iter().map(move |part| {
        let mut outcome = match part {
            Ok(part) => Outcome {
                label: part.label.clone(),
                ..outcome_of(part.rows.start, read_part(text, &part, wanted), is_row)
            },
            Err(fault) => outcome_of(fault.at.unwrap_or(0) as usize, Err(fault), is_row),
        };
        outcome.take_notes(&mut notes);
        outcome
    }))
}

/// `None` past the limit.
fn all_lines(text: &str) -> Option<Vec<Line>> {
    let lists =
        text.matches("]]").count() + text.matches("}}").count() + text.matches("</table>").count();
    if line_breaks(text) > MAX_LINES || lists > MAX_LINES {
        return None;
    }
    Some(classify_lines(text, 0..text.len()).collect())
}

/// Whether the first lines are rows of a table that is past a limit, so that the rest need no look.
fn starts_as_one_table(text: &str, wanted: Wanted) -> bool {
    let has_fractions = |line: &Line| {
        text[line.bytes.clone()].contains(|c: char| matches!(c, '/' | '.') || !c.is_ascii())
    };
    for (index, line) in classify_lines(text, 0..text.len()).enumerate() {
        let LineKind::Row(width) = line.kind else { return false };
        if wanted.size.is_some() || is_flat(&line) && width.least <= MAX_EXACT_ORDER.pow(2) {
            return false;
        }
        if index > MAX_ORDER
            || index > MAX_EXACT_ORDER && width.least > MAX_EXACT_ORDER && has_fractions(&line)
        {
            return true;
        }
    }
    false
}

pub fn passed_over_note(line: &Line) -> Remarked {
    Remarked { at: line.bytes.start, remark: Remark::PassedOver }
}

/// `is_noted` picks the lines that this outcome answers for, of those that it passed over.
pub fn outcome_of(
    start: usize,
    mut chosen: Result<Chosen, Fault>,
    is_noted: fn(&Line) -> bool,
) -> Outcome {
    let Ok(square) = &mut chosen else {
        return Outcome { at: start, start, label: 0..0, chosen, notes: Vec::new() };
    };
    let mut notes = std::mem::take(&mut square.other_readings);
    notes.extend(square.passed_over.iter().filter(|line| is_noted(line)).map(passed_over_note));
    Outcome { at: square.first_cell, start: square.first_cell, label: 0..0, chosen, notes }
}

/// A program that asks for each row and then prints the square shows only one.
fn is_another_square(part: &Part, whole: &Chosen, text: &str, wanted: Wanted) -> bool {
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
fn stands_apart(part: &Result<Part, Fault>, text: &str) -> bool {
    let Err(fault) = part else {
        return true;
    };
    let before = &text[..fault.at.unwrap_or(0) as usize];
    fault.cause == Cause::Stray && line_breaks(&before[before.trim_end().len()..]) > 1
}

fn read_part(text: &str, part: &Part, wanted: Wanted) -> Result<Chosen, Fault> {
    let size = if part.stated_order.is_some() { None } else { wanted.size };
    let mut chosen = best_reading(text, part.bytes.clone(), Wanted { size, ..wanted })?;
    let found = chosen.cells.order();
    if let Some(stated) = part.stated_order
        && usize::try_from(stated.value) != Ok(found)
    {
        return Err(Fault::at(stated.at, Cause::WrongOrder { stated: stated.value, found }));
    }
    if found == 1 && part.stated_order.is_none() && part.rows.len() < text.trim().len() {
        return Err(Fault::at(part.rows.start, Cause::Stray));
    }
    if part.could_be_a_row {
        chosen
            .other_readings
            .push(Remarked { at: part.rows.start, remark: Remark::LinesAsSquares });
    }
    Ok(chosen)
}

/// A name without numbers is a row between two rows of a table. At the table's edge it is a title,
/// though one that needs an account if it could be the first pupil or the last.
fn settle_names(lines: &mut [Line], size: Option<usize>) {
    for index in 0..lines.len() {
        let LineKind::NameAlone(blanks) = lines[index].kind else { continue };
        let continues_table = |line: Option<&Line>| match line.map(|line| line.kind) {
            Some(LineKind::Row(width)) => width.most >= blanks,
            Some(LineKind::NameAlone(_)) => true,
            _ => false,
        };
        let (above, below) = (lines[..index].last(), lines.get(index + 1));
        let is_under_heading = above.is_some_and(|line| line.kind == LineKind::Title);
        let is_inside = continues_table(above) && continues_table(below);
        let is_at_edge = lines[index].needs_account
            && (continues_table(above) || is_under_heading && continues_table(below));
        let line = &mut lines[index];
        line.kind = if is_inside || is_at_edge && size.is_some() {
            LineKind::Row(Width { least: 0, most: blanks })
        } else {
            LineKind::Title
        };
        line.needs_account = is_at_edge;
    }
}
