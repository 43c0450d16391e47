//! Ranks the readings of one square.

use std::ops::Range;

use super::plain_table::read_plain_table;
use super::shape::Layout;
use super::table::{Cells, Table, Written};
use crate::read::error::{Cause, Fault};
use crate::read::lines::classify::classify_lines;
use crate::read::lines::text_line::{Line, is_row};
use crate::read::note::{self, Remarked};
use crate::read::tokens::lex::Lexed;
use crate::read::tokens::style::{Meaning, Style};
use crate::read::wanted::{Allowed, Blanks, Wanted};
use crate::square::{Cell, MAX_EXACT_ORDER};

/// Past this many numbers, words and marks, only one doubtful mark at a time is taken the other way.
const MAX_TOKENS_FOR_EVERY_STYLE: usize = 100_000;

/// One square of a text. Its offsets count from the start of the whole text.
pub struct Chosen {
    pub cells: Cells,
    pub layout: Layout,
    pub letters: Vec<(Cell, Written)>,
    pub first_cell: usize,
    pub span: Range<usize>,
    pub passed_over: Vec<Line>,
    pub other_readings: Vec<Remarked>,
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
pub fn best_reading(text: &str, bytes: Range<usize>, wanted: Wanted) -> Result<Chosen, Fault> {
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
    if let Some((titles, square)) = read_plain_table(text) {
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
            outside.extend(classify_lines(text, bytes).filter(|line| line.needs_account));
        }
    }
    outside
}
