//! Divides lines of tokens into rows of fields, and recognises the label of each row.
//!
//! A *field* is what stands in the place of one cell: a number, a blank, nothing at all, or a word.
//! The line `A,4,,2` has four fields: the label `A`, and the cells 4, empty and 2.

use std::ops::Range;

use crate::read::error::{OffsetError, ReadErrorKind};
use crate::read::options::TotalsPolicy;
use crate::read::tokens::token::{MAX_CELLS, Separator, Token, TokenKind, are_all_empty};

/// Whether a row holds only cells, and what kind of label it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// The row has nothing but cells: `4 9 2`.
    CellsOnly,
    /// The cells follow a label that ends in a colon, `=` or an arrow: `Row 1: 4 9 2`.
    AfterColon,
    /// The cells follow a word, which may be a label or a typo: `A 4 9 2`.
    AfterWord,
    /// The line is none of the other kinds: `Week 2`, or `4 nine 2`.
    Text,
}

/// One row of a [`FieldRows`], which holds its fields.
#[derive(Clone, Debug)]
pub struct FieldRow {
    pub kind: RowKind,
    /// The indexes of this row's fields in `FieldRows::fields`.
    fields: Range<u32>,
}

/// The rows of a text. Their fields are stored end to end in one vector, which saves an allocation
/// for each row.
#[derive(Default)]
pub struct FieldRows {
    fields: Vec<Token>,
    pub rows: Vec<FieldRow>,
}

/// Divides tokens into rows of fields. The tokens must no longer include brackets.
pub fn split_into_rows(
    mut tokens: Vec<Token>,
    extras: TotalsPolicy,
) -> Result<FieldRows, OffsetError> {
    tokens.retain(|token| token.kind != TokenKind::Ignored);
    let mut lines = FieldRows::default();
    let is_separator = |token: &&Token| matches!(token.kind, TokenKind::Separator(_));
    for line in tokens.split(|token| token.kind == TokenKind::LineBreak) {
        // The lexer has limited the written cells, but each separator may add an empty one. The
        // separators are counted only if the line has enough tokens to pass the limit.
        if lines.fields.len() + line.len() > MAX_CELLS
            && lines.fields.len() + line.iter().filter(is_separator).count() > MAX_CELLS
        {
            return Err(ReadErrorKind::InputTooLarge.into());
        }
        match line.iter().position(|token| token.kind == TokenKind::LabelEnd) {
            None => lines.add(line, RowKind::CellsOnly),
            Some(names) => lines.add_named(&line[..names], &line[names..], extras),
        }
    }
    Ok(lines)
}

impl FieldRows {
    /// Returns all the fields of a row, including a word that labels it.
    pub fn fields(&self, row: &FieldRow) -> &[Token] {
        &self.fields[row.fields.start as usize..row.fields.end as usize]
    }

    /// Returns the fields after the row's first word, or all of them if it has no word.
    pub fn cells(&self, row: &FieldRow) -> &[Token] {
        let fields = self.fields(row);
        let label = fields.iter().position(|field| field.kind == TokenKind::Word);
        &fields[label.map_or(0, |label| label + 1)..]
    }

    /// Adds a line that has a `=`, a `:` or an arrow. `name` holds the tokens before the first such
    /// mark, and `rest` holds the mark and what follows it.
    fn add_named(&mut self, name: &[Token], rest: &[Token], extras: TotalsPolicy) {
        let value = &rest[rest.iter().take_while(|t| t.kind == TokenKind::LabelEnd).count()..];
        let cells = |tokens: &[Token]| tokens.iter().filter(|token| token.is_cell()).count();
        // In `4 9 2 = 15`, the cells come before the mark.
        let is_name_a_row =
            cells(name) > 1 && name.iter().all(|token| token.kind != TokenKind::Word);
        let is_value_a_row =
            cells(value) > 1 && value.iter().all(|token| token.kind != TokenKind::LabelEnd);
        if is_name_a_row && is_total_of(name, value, extras) {
            self.add(name, RowKind::CellsOnly);
        } else if !is_name_a_row && is_value_a_row {
            let padding =
                value.iter().take_while(|t| t.kind == TokenKind::Separator(Separator::Tab));
            self.add(&value[padding.count()..], RowKind::AfterColon);
        } else {
            let start = self.fields.len();
            self.push_fields(name);
            self.push_fields(rest);
            self.end_row(start, RowKind::Text);
        }
    }

    /// Adds a line as one row, or as several rows if it looks like `4 9 2; 3 5 7; 8 1 6`.
    fn add(&mut self, line: &[Token], kind: RowKind) {
        let start = self.fields.len();
        // This is a fast path for the commonest long line, which is whole numbers between commas.
        let is_cell_and_comma = |pair: &[Token]| {
            matches!(pair, [Token { kind: TokenKind::Whole { .. }, .. }, Token { kind: COMMA, .. }])
        };
        if line.last().is_some_and(Token::is_cell) && line.chunks_exact(2).all(is_cell_and_comma) {
            self.fields.extend(line.iter().step_by(2));
            return self.end_row(start, kind);
        }
        let separators = line.iter().filter_map(|token| match token.kind {
            TokenKind::Separator(separator) => Some(separator),
            _ => None,
        });
        // The outermost separator is the kind that divides the line first, which is the `;` in
        // `4,9;3,5`. `Separator` lists the kinds in that order.
        let Some(outermost) = separators.min() else {
            self.push_fields(line);
            return self.end_row(start, kind);
        };
        let parts = || line.split(|token| token.kind == TokenKind::Separator(outermost));
        let has_several_cells = |part: &&[Token]| {
            part.len() > 1
                && part.iter().all(|token| token.kind != TokenKind::Word)
                && part.iter().filter(|t| t.is_cell() || t.kind == COMMA).nth(1).is_some()
        };
        let is_text = || line.iter().any(|token| token.kind == TokenKind::Word);
        // The outermost separator divides cells if no part has several cells, and rows if two parts
        // do. A line that fits neither pattern is one row, whatever separates its fields.
        // `8 blank 6 / blank 5 blank / 4 blank blank` has a word in each row, but is not a date.
        let has_mistyped_rows = || {
            outermost == Separator::Slash
                && is_text()
                && parts().filter(|part| part.len() >= 3).count() >= 3
        };
        match parts().filter(has_several_cells).take(2).count() {
            0 if has_mistyped_rows() => self.push_fields(line),
            0 => self.push_delimited(line, outermost),
            1 if parts().filter(|part| !part.is_empty()).nth(1).is_some() => self.push_fields(line),
            _ if is_text() => self.push_fields(line),
            _ => return parts().for_each(|part| self.add(part, kind)),
        }
        self.end_row(start, kind);
    }

    /// Cuts the line at each `separator`, and pushes one field for each part, even an empty one.
    fn push_delimited(&mut self, mut line: &[Token], separator: Separator) {
        let is_separator = |token: &Token| token.kind == TokenKind::Separator(separator);
        let Some(mut at) = line.first().map(|token| token.at) else {
            return;
        };
        match separator {
            // Slashes between single cells make a date or a fraction, so the line is one word.
            Separator::Slash => {
                let at = line.iter().find(|token| is_separator(token)).map_or(at, |slash| slash.at);
                return self.fields.push(Token { kind: TokenKind::Word, at });
            }
            // The outermost bars are a border.
            Separator::Bar => {
                let has_content =
                    |token: &Token| token.kind != TokenKind::Separator(Separator::Tab);
                let start = line.iter().position(has_content).unwrap_or(0);
                let end = line.iter().rposition(has_content).unwrap_or(0);
                let start = start + usize::from(is_separator(&line[start]));
                let end = end + usize::from(!is_separator(&line[end]));
                line = &line[start..end.max(start)];
            }
            _ => {}
        }
        for part in line.split(is_separator) {
            let word = part
                .iter()
                .find(|token| matches!(token.kind, TokenKind::Word | TokenKind::LabelEnd));
            let field = match (word, part.iter().find(|token| token.is_cell())) {
                (Some(word), _) => Token { kind: TokenKind::Word, at: word.at },
                (None, Some(&cell)) => cell,
                (None, None) => Token { kind: TokenKind::Empty, at },
            };
            at = field.at;
            self.fields.push(field);
        }
    }

    /// Pushes cells and words as they come, whatever separates them.
    fn push_fields(&mut self, line: &[Token]) {
        self.fields.extend(line.iter().filter_map(|&token| match token.kind {
            TokenKind::Separator(_) => None,
            TokenKind::LabelEnd => Some(Token { kind: TokenKind::Word, ..token }),
            _ => Some(token),
        }));
    }

    /// Records the fields from the index `start` on as one row. A word among them changes its kind.
    fn end_row(&mut self, start: usize, mut kind: RowKind) {
        let fields = &self.fields[start..];
        if fields.is_empty() {
            return;
        }
        if let Some(last_word) = fields.iter().rposition(|field| field.kind == TokenKind::Word) {
            let (before, after) = (&fields[..last_word], &fields[last_word + 1..]);
            let is_label = are_all_empty(before) && after.len() > 1 && !are_all_empty(after);
            kind = if kind == RowKind::CellsOnly && is_label {
                RowKind::AfterWord
            } else {
                RowKind::Text
            };
        }
        self.rows.push(FieldRow { kind, fields: start as u32..self.fields.len() as u32 });
    }
}

/// Whether `value` is the total of `row`. It must be the correct sum, unless totals are ignored.
fn is_total_of(row: &[Token], value: &[Token], extras: TotalsPolicy) -> bool {
    let [total] = value else { return false };
    let sum: i64 = row.iter().filter_map(Token::whole).map(i64::from).sum();
    total.whole().map(i64::from) == Some(sum) || total.is_cell() && extras == TotalsPolicy::Ignored
}

const COMMA: TokenKind = TokenKind::Separator(Separator::Comma);

#[cfg(test)]
mod tests {
    use super::*;

    use crate::read::test_support::{assert_each, describe_tokens};
    use crate::read::tokens::lex::LexedText;

    fn rows(text: &str) -> String {
        let lines =
            split_into_rows(LexedText::of(text).unwrap().tokens, TotalsPolicy::Refused).unwrap();
        let describe = |row: &FieldRow| match row.kind {
            RowKind::Text => format!("Text {}", describe_tokens(lines.fields(row))),
            kind => format!("{kind:?} {}", describe_tokens(lines.cells(row))),
        };
        lines.rows.iter().map(describe).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn the_outermost_separator_divides_cells_or_else_rows() {
        let cases = [
            ("4,,2,", "CellsOnly 4 ∅ 2 ∅"),
            ("\t| 4 | | 2 |\t", "CellsOnly 4 ∅ 2"),
            ("4 9; 3, 5", "CellsOnly 4 9, CellsOnly 3 5"),
            ("4,; ,5", "CellsOnly 4 ∅, CellsOnly ∅ 5"),
            ("4,,2;", "CellsOnly 4 ∅ 2"),
            ("4 9, 2", "CellsOnly 4 9 2"),
            ("4 9; 3 5; a", "Text 4 9 3 5 w"),
            ("4\t; 9\t; 2", "CellsOnly 4 9 2"),
            ("a 4 9; 3", "Text w 3"),
            ("3/4/2026", "Text w"),
        ];
        assert_each(rows, &cases);
    }

    #[test]
    fn a_label_stands_first_and_before_two_cells_or_more() {
        let cases = [
            (",A,4,9", "AfterWord 4 9"),
            ("A 4", "Text w 4"),
            ("A,,", "Text w ∅ ∅"),
            ("4 A 9 2", "Text 4 w 9 2"),
            ("Row 1 of 3 :=\t4\t9\t2", "AfterColon 4 9 2"),
            ("1: 4 9", "AfterColon 4 9"),
            ("1 2: 4 9", "Text 1 2 w 4 9"),
            ("Sum: 15", "Text w w 15"),
            ("a: 4 b: 9", "Text w w 4 w w 9"),
        ];
        assert_each(rows, &cases);
    }

    #[test]
    fn a_rows_own_total_is_dropped_only_when_it_is_right() {
        let cases = [
            ("4 9 2 = 15", "CellsOnly 4 9 2"),
            ("4 9 2 = 16", "Text 4 9 2 w 16"),
            ("4 = 4", "Text 4 w 4"),
            ("a 4 9 = 13", "Text w 4 9 w 13"),
        ];
        assert_each(rows, &cases);
    }

    #[test]
    fn empty_cells_count_towards_the_limit() {
        let fits = |commas: usize| {
            let first_line = [TokenKind::Blank, TokenKind::Blank, TokenKind::LineBreak];
            let kinds = first_line.into_iter().chain(std::iter::repeat_n(COMMA, commas));
            split_into_rows(
                kinds.map(|kind| Token { kind, at: 0 }).collect(),
                TotalsPolicy::Refused,
            )
            .is_ok()
        };
        assert!(fits(MAX_CELLS - 2) && !fits(MAX_CELLS - 1));
    }
}
