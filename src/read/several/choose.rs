//! The one place that compares readings: of a part's doubtful marks, and of a text as one square or
//! as several.

use std::ops::Range;

use super::block::{self, Part};
use super::class::{self, Answer};
use crate::read::error::{Cause, Fault, line_breaks};
use crate::read::lines::line::{self, Line, LineKind, Width};
use crate::read::lines::plain;
use crate::read::note::{self, Remark, Remarked};
use crate::read::one::shape::Layout;
use crate::read::one::table::{Cells, Table, Written};
use crate::read::tokens::lex::Lexed;
use crate::read::tokens::style::{Meaning, Style};
use crate::read::wanted::{Allowed, Blanks, Extras, Wanted};
use crate::square::{Cell, MAX_EXACT_ORDER, MAX_ORDER, Number};

/// Each line is remembered, so this bounds the memory.
const MAX_LINES: usize = 2_000_000;
/// Past this many numbers, words and marks, only one doubtful mark at a time is taken the other way.
const MAX_TOKENS_FOR_EVERY_STYLE: usize = 100_000;

/// One square of a text. Its offsets count from the start of the whole text.
pub struct Chosen {
    pub cells: Cells,
    pub layout: Layout,
    pub letters: Vec<(Cell, Written)>,
    pub first_cell: usize,
    span: Range<usize>,
    passed_over: Vec<Line>,
    other_readings: Vec<Remarked>,
}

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
    fn take_notes(&mut self, notes: &mut Vec<Remarked>) {
        if self.chosen.is_ok() {
            self.notes.append(notes);
        }
    }
}

/// The rows of a class's table, or else the [`squares`] of the text.
pub fn answers<'a>(
    text: &'a str,
    clues: &[Option<Number>],
) -> Box<dyn ExactSizeIterator<Item = Outcome> + 'a> {
    let wanted = Wanted::answer(clues.len().isqrt());
    let class = if line_breaks(text) <= MAX_LINES { class::read(text, clues) } else { None };
    let Some(class) = class else {
        return squares(text, wanted);
    };
    let mut notes: Vec<Remarked> = class.passed_over.iter().map(passed_over).collect();
    Box::new(class.answers.into_iter().map(move |Answer { label, square }| {
        let mut outcome = outcome(square.start, best_reading(text, square, wanted), is_row);
        outcome.label = label;
        outcome.take_notes(&mut notes);
        outcome
    }))
}

/// The text is one square, unless that fails or passes another square over.
pub fn squares(text: &str, wanted: Wanted) -> Box<dyn ExactSizeIterator<Item = Outcome> + '_> {
    let only = |chosen: Result<Chosen, Fault>| {
        let mut outcome = outcome(0, chosen, |_| true);
        if outcome.chosen.is_err() && text.len() < MAX_TOKENS_FOR_EVERY_STYLE {
            outcome.start =
                line::lines(text, 0..text.len()).find(is_row).map_or(0, |row| row.bytes.start);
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
    line::settle_names(&mut lines, wanted.size);
    if wanted.extras == Extras::PassedOver {
        block::account_for_absent(&mut lines, text);
        // The size is known, so a number on its own is a total.
        for line in &mut lines {
            if matches!(line.kind, LineKind::Lone(_) | LineKind::Row(Width { least: 1, most: 1 })) {
                line.kind = LineKind::Lone(0);
            }
        }
    }
    let mut notes: Vec<Remarked> = Vec::new();
    for line in lines.iter().filter(|line| line.needs_account && line.kind == LineKind::Title) {
        notes.push(passed_over(line));
    }
    let parts = block::parts(lines, text, wanted.size);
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
        let mut outcome = outcome(0, Ok(chosen), is_row);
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
                ..outcome(part.rows.start, read_part(text, &part, wanted), is_row)
            },
            Err(fault) => outcome(fault.at.unwrap_or(0) as usize, Err(fault), is_row),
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
    Some(line::lines(text, 0..text.len()).collect())
}

/// Whether the first lines are rows of a table that is past a limit, so that the rest need no look.
fn starts_as_one_table(text: &str, wanted: Wanted) -> bool {
    let has_fractions = |line: &Line| {
        text[line.bytes.clone()].contains(|c: char| matches!(c, '/' | '.') || !c.is_ascii())
    };
    for (index, line) in line::lines(text, 0..text.len()).enumerate() {
        let LineKind::Row(width) = line.kind else { return false };
        if wanted.size.is_some() || block::is_flat(&line) && width.least <= MAX_EXACT_ORDER.pow(2) {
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

fn is_row(line: &Line) -> bool {
    matches!(line.kind, LineKind::Row(_) | LineKind::Square)
}

fn passed_over(line: &Line) -> Remarked {
    Remarked { at: line.bytes.start, remark: Remark::PassedOver }
}

/// `is_noted` picks the lines that this outcome answers for, of those that it passed over.
fn outcome(
    start: usize,
    mut chosen: Result<Chosen, Fault>,
    is_noted: fn(&Line) -> bool,
) -> Outcome {
    let Ok(square) = &mut chosen else {
        return Outcome { at: start, start, label: 0..0, chosen, notes: Vec::new() };
    };
    let mut notes = std::mem::take(&mut square.other_readings);
    notes.extend(square.passed_over.iter().filter(|line| is_noted(line)).map(passed_over));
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

/// A table in one style, with what it leaves unread.
struct Candidate {
    table: Table,
    style: Style,
    passed_over: Vec<Line>,
}

/// The lowest wins. Each field counts only where those before it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    has_wrong_size: bool,
    /// Every number is accounted for.
    rows_passed_over: usize,
    /// A table under 3×3 is likelier a scrap of one.
    is_tiny: bool,
    /// Letters and signs are blanks only where the text is no square otherwise.
    makes_blanks: bool,
    /// What is written as one stays one.
    parts_mixed_numbers: bool,
    parts_decimals_in_a_list: bool,
    is_trimmed: bool,
    takes_rule_for_blanks: bool,
    unusual_meanings: u32,
}

impl Candidate {
    fn rank(&self, usual: Style, size: Option<usize>) -> Rank {
        let Table { order, layout, .. } = self.table;
        Rank {
            has_wrong_size: size.is_some_and(|size| size != order),
            rows_passed_over: self.passed_over.iter().filter(|line| is_row(line)).count(),
            is_tiny: order < 3,
            makes_blanks: self.style.makes_blanks(),
            parts_mixed_numbers: !self.style.has(Meaning::MixedNumber),
            parts_decimals_in_a_list: !(self.style.has(Meaning::DecimalComma)
                && layout == Layout::List),
            is_trimmed: layout == Layout::Trimmed,
            takes_rule_for_blanks: !(self.style.has(Meaning::UnderscoreRule)
                && layout == Layout::Rows),
            unusual_meanings: self.style.distance(usual),
        }
    }
}

/// The one square in these bytes of the text.
fn best_reading(text: &str, bytes: Range<usize>, wanted: Wanted) -> Result<Chosen, Fault> {
    let start = bytes.start;
    let mut chosen = read(&text[bytes], wanted).map_err(|fault| fault.shifted(start))?;
    chosen.first_cell += start;
    for line in &mut chosen.passed_over {
        line.bytes = line.bytes.start + start..line.bytes.end + start;
    }
    for note in &mut chosen.other_readings {
        note.at += start;
    }
    match wanted.size {
        Some(size) if size != chosen.cells.order() => Err(Fault::at(
            chosen.first_cell,
            Cause::WrongSize { size, found: chosen.cells.order() },
        )),
        _ => Ok(chosen),
    }
}

/// The same, with offsets that count from the start of this text.
fn read(text: &str, wanted: Wanted) -> Result<Chosen, Fault> {
    if let Some((titles, square)) = plain::table(text) {
        let first_cell = text.split_inclusive('\n').take(titles).map(str::len).sum();
        let span = first_cell..text.len();
        let passed_over = lines_outside(&span, text);
        return Ok(Chosen {
            cells: Cells::Whole(square),
            layout: Layout::Rows,
            letters: Vec::new(),
            first_cell,
            span,
            passed_over,
            other_readings: Vec::new(),
        });
    }
    let Candidate { table, passed_over, .. } = best_candidate(text, wanted)?;
    let blank = table.first_blank(text);
    let letters = table.letters(text);
    let other_readings = note::other_readings(table.tokens(), text);
    let (layout, first_cell, span) = (table.layout, table.first_cell, table.span.clone());
    let cells = table.into_cells(text, wanted.numbers)?;
    match blank {
        Some(blank) if wanted.blanks == Blanks::Refused => Err(blank),
        _ => Ok(Chosen { cells, layout, letters, first_cell, span, passed_over, other_readings }),
    }
}

fn best_candidate(text: &str, wanted: Wanted) -> Result<Candidate, Fault> {
    let mut lexed = Lexed::of(text)?;
    let usual = match wanted.numbers {
        Allowed::Wholes => Style::PLAIN,
        Allowed::AnyNumbers | Allowed::Expressions => {
            Style::of(&[Meaning::Fraction]).within(lexed.meanings)
        }
    };
    let styles = styles_to_try(&lexed, usual, wanted);
    let mut candidates = Vec::new();
    let mut faults = Vec::new();
    for &style in &styles {
        let tokens = if lexed.meanings == Style::PLAIN {
            std::mem::take(&mut lexed.tokens)
        } else {
            lexed.in_style(style)
        };
        match Table::of(tokens, text, wanted) {
            Ok(table) if table.order >= least_order(style, usual) => {
                let is_large = table.order > MAX_EXACT_ORDER;
                candidates.push(Candidate {
                    passed_over: lines_outside(&table.span, text),
                    table,
                    style,
                });
                // No other reading of so many cells is a square too.
                if is_large {
                    break;
                }
            }
            Ok(_) => {}
            Err(fault) => faults.push((style, fault)),
        }
    }
    match candidates.into_iter().min_by_key(|candidate| candidate.rank(usual, wanted.size)) {
        Some(best) => Ok(best),
        None => Err(likeliest_fault(faults, lexed.meanings)),
    }
}

/// The `usual` one is first.
fn styles_to_try(lexed: &Lexed, usual: Style, wanted: Wanted) -> Vec<Style> {
    let mut meanings = lexed.meanings;
    // Letters matter then only to get as far as an expression, which has an error of its own.
    if wanted.blanks == Blanks::Refused
        && !meanings.has(Meaning::Formula)
        && !meanings.has(Meaning::SpacedFormula)
    {
        meanings = meanings.without(Meaning::LetterAsBlank);
    }
    let mut styles = meanings.subsets();
    if lexed.tokens.len() > MAX_TOKENS_FOR_EVERY_STYLE {
        styles.retain(|style| style.distance(usual) <= 1);
    }
    styles.sort_by_key(|style| style.distance(usual));
    styles
}

/// The further a style is from the usual one, the more cells must bear it out.
fn least_order(style: Style, usual: Style) -> usize {
    if style.makes_blanks() || style.has(Meaning::MixedNumber) {
        3
    } else if style != usual {
        2
    } else {
        1
    }
}

/// That of the usual style, which is first, unless blanks get as far as one bad cell.
fn likeliest_fault(mut faults: Vec<(Style, Fault)>, meanings: Style) -> Fault {
    let is_past_blanks =
        |(style, fault): &(Style, Fault)| style.makes_blanks() && fault.cause.is_about_one_cell();
    let most_blanks = faults
        .iter()
        .rposition(|(style, _)| style.makes_blanks() && !style.has(Meaning::QuestionLabel));
    let index = match most_blanks {
        Some(index) if is_past_blanks(&faults[index]) => index,
        _ => 0,
    };
    if faults.is_empty() {
        return Cause::NoNumbers.into();
    }
    let (_, mut fault) = faults.swap_remove(index);
    if meanings.has(Meaning::MixedNumber)
        && matches!(
            fault.cause,
            Cause::Ragged { .. } | Cause::NotSquare { .. } | Cause::NotSquareCount(_)
        )
    {
        fault.cause = Cause::AmongMixedNumbers(fault.cause.into());
    }
    fault
}

/// The lines before and after the span that have numbers to account for.
fn lines_outside(span: &Range<usize>, text: &str) -> Vec<Line> {
    let is_break = |c: char| matches!(c, '\n' | '\r');
    let start = text[..span.start].rfind(is_break).map_or(0, |at| at + 1);
    let end = text[span.end..].find(is_break).map_or(text.len(), |at| span.end + at + 1);
    let mut outside = Vec::new();
    for bytes in [0..start, end..text.len()] {
        if text[bytes.clone()].contains(char::is_numeric) {
            outside.extend(line::lines(text, bytes).filter(|line| line.needs_account));
        }
    }
    outside
}
