//! Reads a text as one square under each interpretation of its marks, and picks the best reading.

use std::ops::Range;

use super::plain_table::read_plain_table;
use super::shape::CellLayout;
use super::table::{CellSymbol, CellValues, SquareTable};
use crate::read::error::{OffsetError, ReadErrorKind};
use crate::read::lines::classify::classify_lines;
use crate::read::lines::text_line::{TextLine, is_row};
use crate::read::note::{self, OffsetNote};
use crate::read::options::{AllowedNumbers, BlankPolicy, ReadOptions};
use crate::read::tokens::interpretation::{Interpretation, MarkMeaning};
use crate::read::tokens::lex::LexedText;
use crate::square::{Cell, MAX_EXACT_ORDER};

/// For a text with more tokens than this, only the usual interpretation (see `best_candidate`) and
/// those that differ from it in one meaning are tried, to save time.
const MAX_TOKENS_TO_TRY_ALL: usize = 100_000;

/// The best reading of one square. All its positions are byte offsets.
pub struct ChosenSquare {
    pub cells: CellValues,
    pub layout: CellLayout,
    /// The cells that are written as a letter or an expression, such as `a` or `x+1`.
    pub letters: Vec<(Cell, CellSymbol)>,
    pub first_cell: usize,
    /// The bytes of the table. Unlike the others, these offsets always count from the start of the
    /// part that was read.
    pub span: Range<usize>,
    /// The lines outside the table that have numbers, and must be reported.
    pub passed_over: Vec<TextLine>,
    /// The notes about other ways in which the square could have been meant.
    pub other_readings: Vec<OffsetNote>,
}

/// The table that one interpretation gives, and the lines with numbers that it leaves unread.
struct CandidateTable {
    table: SquareTable,
    interpretation: Interpretation,
    passed_over: Vec<TextLine>,
}

/// How good a reading is. The lowest rank wins, and the fields are compared in order, so a later
/// field only breaks a tie.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CandidateRank {
    /// Whether the caller asked for one order, and the table has another.
    has_wrong_size: bool,
    /// A reading that leaves fewer rows unread is better.
    rows_passed_over: usize,
    /// A table smaller than 3×3 is probably only a piece of the square.
    is_tiny: bool,
    /// Letters and signs are read as blanks only if the text is not a square otherwise.
    makes_blanks: bool,
    /// Letters that label the rows or columns stay labels if the rest makes a square.
    loses_labels: bool,
    /// `4 1/2` stays one number if that makes a square.
    splits_mixed_numbers: bool,
    /// In a flat list, `2,5` stays one number if that makes a square.
    splits_decimals_in_a_list: bool,
    /// A table that is square as written is better than one whose empty edges had to be removed.
    is_trimmed: bool,
    /// `|___|___|` is a drawn line if the other rows make a square without it.
    takes_rule_for_blanks: bool,
    /// The number of meanings in which the interpretation differs from the usual one.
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
            loses_labels: !self.interpretation.has(MarkMeaning::LetterAmongLabels),
            splits_mixed_numbers: !self.interpretation.has(MarkMeaning::MixedNumber),
            splits_decimals_in_a_list: !(self.interpretation.has(MarkMeaning::DecimalComma)
                && layout == CellLayout::List),
            is_trimmed: layout == CellLayout::Trimmed,
            takes_rule_for_blanks: !(self.interpretation.has(MarkMeaning::UnderscoreRule)
                && layout == CellLayout::Rows),
            unusual_meanings: self.interpretation.distance(usual),
        }
    }
}

/// Reads these `bytes` of the text as one square of the wanted size. The offsets of its first cell,
/// its notes and its error count from the start of the whole text.
pub fn best_reading(
    text: &str,
    bytes: Range<usize>,
    wanted: ReadOptions,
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
            ReadErrorKind::WrongSize { size, found: chosen.cells.order() },
        )),
        _ => Ok(chosen),
    }
}

/// Reads all of `text` as one square, by the fast path if it can.
fn read_square(text: &str, wanted: ReadOptions) -> Result<ChosenSquare, OffsetError> {
    // A table of another size may be the wanted square with its totals.
    if let Some((titles, square)) = read_plain_table(text)
        && wanted.size.is_none_or(|size| size == square.order())
    {
        let first_cell = text.split_inclusive('\n').take(titles).map(str::len).sum();
        let span = first_cell..text.len();
        let passed_over = lines_outside(&span, text);
        return Ok(ChosenSquare {
            cells: CellValues::Whole(square),
            layout: CellLayout::Rows,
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
    let other_readings = note::other_readings(table.tokens(), text, wanted.size);
    let (layout, first_cell, span) = (table.layout, table.first_cell, table.span.clone());
    let cells = table.into_cells(text, wanted.numbers)?;
    match blank {
        Some(blank) if wanted.blanks == BlankPolicy::Refused => Err(blank),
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

/// Tries the interpretations, and returns the table with the best rank. The *usual* interpretation
/// reads `1/2` as a fraction if fractions are allowed, and is otherwise the plain one.
fn best_candidate(text: &str, wanted: ReadOptions) -> Result<CandidateTable, OffsetError> {
    let mut lexed = LexedText::of(text)?;
    let usual = match wanted.numbers {
        AllowedNumbers::WholeNumbers => Interpretation::PLAIN,
        AllowedNumbers::AnyNumbers | AllowedNumbers::Expressions => {
            Interpretation::of(&[MarkMeaning::Fraction]).intersection(lexed.meanings)
        }
    };
    let interpretations = interpretations_to_try(&lexed, usual, wanted);
    let mut candidates = Vec::new();
    let mut errors = Vec::new();
    for &interpretation in &interpretations {
        // Without ambiguous marks there is only one interpretation, so the tokens need not be
        // copied.
        let tokens = if lexed.meanings == Interpretation::PLAIN {
            std::mem::take(&mut lexed.tokens)
        } else {
            lexed.tokens_under(interpretation)
        };
        match SquareTable::of(tokens, text, wanted) {
            // Letters are labels only if there is one for each column or row.
            Ok(table)
                if interpretation.has(MarkMeaning::LetterAmongLabels)
                    && lexed.labelled_order != Some(table.order) => {}
            Ok(table) if table.order >= min_order(interpretation, usual) => {
                let is_large = table.order > MAX_EXACT_ORDER;
                candidates.push(CandidateTable {
                    passed_over: lines_outside(&table.span, text),
                    table,
                    interpretation,
                });
                // A large table is not a square by chance, so the other interpretations are not
                // tried.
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

/// Lists the interpretations to try, starting with those nearest to the `usual` one.
fn interpretations_to_try(
    lexed: &LexedText,
    usual: Interpretation,
    wanted: ReadOptions,
) -> Vec<Interpretation> {
    let mut meanings = lexed.meanings;
    // If blanks are refused, reading letters as blanks is useful only to reach an expression, which
    // has a more helpful error.
    if wanted.blanks == BlankPolicy::Refused
        && !meanings.has(MarkMeaning::Formula)
        && !meanings.has(MarkMeaning::SpacedFormula)
    {
        meanings =
            meanings.without(MarkMeaning::LetterAsBlank).without(MarkMeaning::LetterAmongLabels);
    }
    let mut interpretations = meanings.subsets();
    if lexed.tokens.len() > MAX_TOKENS_TO_TRY_ALL {
        interpretations.retain(|interpretation| interpretation.distance(usual) <= 1);
    }
    interpretations.sort_by_key(|interpretation| interpretation.distance(usual));
    interpretations
}

/// Returns the smallest order at which a table under this interpretation is believed. An unusual
/// interpretation could make a small square by chance.
fn min_order(interpretation: Interpretation, usual: Interpretation) -> usize {
    if interpretation.makes_blanks() || interpretation.has(MarkMeaning::MixedNumber) {
        3
    } else if interpretation != usual {
        2
    } else {
        1
    }
}

/// Picks the error to report when no interpretation gives a square. That is the first error, which
/// comes from the most usual interpretation, unless reading letters and signs as blanks narrows the
/// problem down to one cell.
fn likeliest_error(
    mut errors: Vec<(Interpretation, OffsetError)>,
    meanings: Interpretation,
) -> OffsetError {
    if errors.is_empty() {
        return ReadErrorKind::NoNumbers.into();
    }
    let last_with_blanks = errors.iter().rposition(|(interpretation, _)| {
        interpretation.makes_blanks() && !interpretation.has(MarkMeaning::QuestionLabel)
    });
    let index = last_with_blanks.filter(|&index| errors[index].1.cause.is_about_one_cell());
    let (_, mut error) = errors.swap_remove(index.unwrap_or(0));
    let is_about_shape = matches!(
        error.cause,
        ReadErrorKind::Ragged { .. }
            | ReadErrorKind::NotSquare { .. }
            | ReadErrorKind::NotSquareCount(_)
    );
    if is_about_shape && meanings.has(MarkMeaning::MixedNumber) {
        error.cause = ReadErrorKind::AmongMixedNumbers(error.cause.into());
    }
    error
}

/// Returns the lines before and after `span` that must be reported if they are skipped.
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
