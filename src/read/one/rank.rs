//! Ranks the readings of one square.

use std::ops::Range;

use super::plain_table::read_plain_table;
use super::shape::Layout;
use super::table::{Cells, SquareTable, Written};
use crate::read::error::{Cause, OffsetError};
use crate::read::lines::classify::classify_lines;
use crate::read::lines::text_line::{TextLine, is_row};
use crate::read::note::{self, OffsetNote};
use crate::read::tokens::interpretation::{Interpretation, MarkMeaning};
use crate::read::tokens::lex::LexedText;
use crate::read::wanted::{Allowed, Blanks, Wanted};
use crate::square::{Cell, MAX_EXACT_ORDER};

/// Past this many numbers, words and marks, only one doubtful mark at a time is taken the other way.
const MAX_TOKENS_TO_TRY_ALL: usize = 100_000;

/// One square of a text. Its offsets count from the start of the whole text.
pub struct ChosenSquare {
    pub cells: Cells,
    pub layout: Layout,
    pub letters: Vec<(Cell, Written)>,
    pub first_cell: usize,
    pub span: Range<usize>,
    pub passed_over: Vec<TextLine>,
    pub other_readings: Vec<OffsetNote>,
}

/// A table in one style, with what it leaves unread.
struct CandidateTable {
    table: SquareTable,
    interpretation: Interpretation,
    passed_over: Vec<TextLine>,
}

/// The lowest wins. Each field counts only where those before it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CandidateRank {
    has_wrong_size: bool,
    /// Every number is accounted for.
    rows_passed_over: usize,
    /// A table under 3×3 is likelier a scrap of one.
    is_tiny: bool,
    /// Letters and signs are blanks only where the text is no square otherwise.
    makes_blanks: bool,
    /// What is written as one stays one.
    splits_mixed_numbers: bool,
    splits_decimals_in_a_list: bool,
    is_trimmed: bool,
    takes_rule_for_blanks: bool,
    unusual_meanings: u32,
}

impl CandidateTable {
    fn rank(&self, usual: Interpretation, size: Option<usize>) -> CandidateRank {
        let SquareTable { order, layout, .. } = self.table;
        CandidateRank {
            has_wrong_size: size.is_some_and(|size| size != order),
            rows_passed_over: self.passed_over.iter().filter(|line| is_row(line)).count(),
            is_tiny: order < 3,
            makes_blanks: self.interpretation.makes_blanks(),
            splits_mixed_numbers: !self.interpretation.has(MarkMeaning::MixedNumber),
            splits_decimals_in_a_list: !(self.interpretation.has(MarkMeaning::DecimalComma)
                && layout == Layout::List),
            is_trimmed: layout == Layout::Trimmed,
            takes_rule_for_blanks: !(self.interpretation.has(MarkMeaning::UnderscoreRule)
                && layout == Layout::Rows),
            unusual_meanings: self.interpretation.distance(usual),
        }
    }
}

/// The one square in these bytes of the text.
pub fn best_reading(
    text: &str,
    bytes: Range<usize>,
    wanted: Wanted,
) -> Result<ChosenSquare, OffsetError> {
    let start = bytes.start;
    let mut chosen = read_square(&text[bytes], wanted).map_err(|error| error.shifted(start))?;
    chosen.first_cell += start;
    for line in &mut chosen.passed_over {
        line.bytes = line.bytes.start + start..line.bytes.end + start;
    }
    for note in &mut chosen.other_readings {
        note.at += start;
    }
    match wanted.size {
        Some(size) if size != chosen.cells.order() => Err(OffsetError::at(
            chosen.first_cell,
            Cause::WrongSize { size, found: chosen.cells.order() },
        )),
        _ => Ok(chosen),
    }
}

/// The same, with offsets that count from the start of this text.
fn read_square(text: &str, wanted: Wanted) -> Result<ChosenSquare, OffsetError> {
    if let Some((titles, square)) = read_plain_table(text) {
        let first_cell = text.split_inclusive('\n').take(titles).map(str::len).sum();
        let span = first_cell..text.len();
        let passed_over = lines_outside(&span, text);
        return Ok(ChosenSquare {
            cells: Cells::Whole(square),
            layout: Layout::Rows,
            letters: Vec::new(),
            first_cell,
            span,
            passed_over,
            other_readings: Vec::new(),
        });
    }
    let CandidateTable { table, passed_over, .. } = best_candidate(text, wanted)?;
    let blank = table.blank_error(text);
    let letters = table.letters(text);
    let other_readings = note::other_readings(table.tokens(), text);
    let (layout, first_cell, span) = (table.layout, table.first_cell, table.span.clone());
    let cells = table.into_cells(text, wanted.numbers)?;
    match blank {
        Some(blank) if wanted.blanks == Blanks::Refused => Err(blank),
        _ => Ok(ChosenSquare {
            cells,
            layout,
            letters,
            first_cell,
            span,
            passed_over,
            other_readings,
        }),
    }
}

fn best_candidate(text: &str, wanted: Wanted) -> Result<CandidateTable, OffsetError> {
    let mut lexed = LexedText::of(text)?;
    let usual = match wanted.numbers {
        Allowed::Wholes => Interpretation::PLAIN,
        Allowed::AnyNumbers | Allowed::Expressions => {
            Interpretation::of(&[MarkMeaning::Fraction]).intersection(lexed.meanings)
        }
    };
    let interpretations = interpretations_to_try(&lexed, usual, wanted);
    let mut candidates = Vec::new();
    let mut errors = Vec::new();
    for &interpretation in &interpretations {
        let tokens = if lexed.meanings == Interpretation::PLAIN {
            std::mem::take(&mut lexed.tokens)
        } else {
            lexed.tokens_under(interpretation)
        };
        match SquareTable::of(tokens, text, wanted) {
            Ok(table) if table.order >= min_order(interpretation, usual) => {
                let is_large = table.order > MAX_EXACT_ORDER;
                candidates.push(CandidateTable {
                    passed_over: lines_outside(&table.span, text),
                    table,
                    interpretation,
                });
                // No other reading of so many cells is a square too.
                if is_large {
                    break;
                }
            }
            Ok(_) => {}
            Err(error) => errors.push((interpretation, error)),
        }
    }
    match candidates.into_iter().min_by_key(|candidate| candidate.rank(usual, wanted.size)) {
        Some(best) => Ok(best),
        None => Err(likeliest_error(errors, lexed.meanings)),
    }
}

/// The `usual` one is first.
fn interpretations_to_try(
    lexed: &LexedText,
    usual: Interpretation,
    wanted: Wanted,
) -> Vec<Interpretation> {
    let mut meanings = lexed.meanings;
    // Letters matter then only to get as far as an expression, which has an error of its own.
    if wanted.blanks == Blanks::Refused
        && !meanings.has(MarkMeaning::Formula)
        && !meanings.has(MarkMeaning::SpacedFormula)
    {
        meanings = meanings.without(MarkMeaning::LetterAsBlank);
    }
    let mut interpretations = meanings.subsets();
    if lexed.tokens.len() > MAX_TOKENS_TO_TRY_ALL {
        interpretations.retain(|interpretation| interpretation.distance(usual) <= 1);
    }
    interpretations.sort_by_key(|interpretation| interpretation.distance(usual));
    interpretations
}

/// The further a style is from the usual one, the more cells must bear it out.
fn min_order(interpretation: Interpretation, usual: Interpretation) -> usize {
    if interpretation.makes_blanks() || interpretation.has(MarkMeaning::MixedNumber) {
        3
    } else if interpretation != usual {
        2
    } else {
        1
    }
}

/// That of the usual style, which is first, unless blanks get as far as one bad cell.
fn likeliest_error(
    mut errors: Vec<(Interpretation, OffsetError)>,
    meanings: Interpretation,
) -> OffsetError {
    let is_past_blanks = |(interpretation, error): &(Interpretation, OffsetError)| {
        interpretation.makes_blanks() && error.cause.is_about_one_cell()
    };
    let most_blanks = errors.iter().rposition(|(interpretation, _)| {
        interpretation.makes_blanks() && !interpretation.has(MarkMeaning::QuestionLabel)
    });
    let index = match most_blanks {
        Some(index) if is_past_blanks(&errors[index]) => index,
        _ => 0,
    };
    if errors.is_empty() {
        return Cause::NoNumbers.into();
    }
    let (_, mut error) = errors.swap_remove(index);
    if meanings.has(MarkMeaning::MixedNumber)
        && matches!(
            error.cause,
            Cause::Ragged { .. } | Cause::NotSquare { .. } | Cause::NotSquareCount(_)
        )
    {
        error.cause = Cause::AmongMixedNumbers(error.cause.into());
    }
    error
}

/// The lines before and after the span that have numbers to account for.
fn lines_outside(span: &Range<usize>, text: &str) -> Vec<TextLine> {
    let is_break = |c: char| matches!(c, '\n' | '\r');
    let start = text[..span.start].rfind(is_break).map_or(0, |at| at + 1);
    let end = text[span.end..].find(is_break).map_or(text.len(), |at| span.end + at + 1);
    let mut outside = Vec::new();
    for bytes in [0..start, end..text.len()] {
        if text[bytes.clone()].contains(char::is_numeric) {
            outside.extend(classify_lines(text, bytes).filter(|line| line.must_be_reported));
        }
    }
    outside
}
