//! Lines of tokens to lines of cells, each with its label set aside.

use std::ops::Range;

use crate::read::error::{Cause, OffsetError};
use crate::read::tokens::token::{MAX_CELLS, Separator, Token, TokenKind};
use crate::read::wanted::Extras;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// Nothing but cells.
    CellsOnly,
    /// Cells after a name and a colon or the like: `Row 1: 4 9 2`.
    AfterColon,
    /// Cells after a word, which is a label or a typo: `A 4 9 2`.
    AfterWord,
    /// Anything else with letters or cells in it.
    Text,
}

#[derive(Clone, Debug)]
pub struct FieldRow {
    pub kind: RowKind,
    fields: Range<u32>,
}

/// The fields of every line: cells, and words that stand where cells could.
#[derive(Default)]
pub struct FieldRows {
    fields: Vec<Token>,
    pub rows: Vec<FieldRow>,
}

pub fn split_into_rows(mut tokens: Vec<Token>, extras: Extras) -> Result<FieldRows, OffsetError> {
    tokens.retain(|token| token.kind != TokenKind::Ignored);
    let mut lines = FieldRows::default();
    let is_separator = |token: &&Token| matches!(token.kind, TokenKind::Separator(_));
    for line in tokens.split(|token| token.kind == TokenKind::LineBreak) {
        // Each token gives at most one field, so this bounds the memory before it is spent.
        if lines.fields.len() + line.len() > MAX_CELLS
            && lines.fields.len() + line.iter().filter(is_separator).count() > MAX_CELLS
        {
            return Err(Cause::TooMuch.into());
        }
        match line.iter().position(|token| token.kind == TokenKind::LabelEnd) {
            None => lines.add(line, RowKind::CellsOnly),
            Some(names) => lines.add_named(&line[..names], &line[names..], extras),
        }
    }
    Ok(lines)
}

impl FieldRows {
    pub fn fields(&self, row: &FieldRow) -> &[Token] {
        &self.fields[row.fields.start as usize..row.fields.end as usize]
    }

    /// The fields without a label.
    pub fn cells(&self, row: &FieldRow) -> &[Token] {
        let fields = self.fields(row);
        let label = fields.iter().position(|field| field.kind == TokenKind::Word);
        &fields[label.map_or(0, |label| label + 1)..]
    }

    /// Adds a line that has a `=` or a `:`, where `rest` starts.
    fn add_named(&mut self, name: &[Token], rest: &[Token], extras: Extras) {
        let value = &rest[rest.iter().take_while(|t| t.kind == TokenKind::LabelEnd).count()..];
        let cells = |tokens: &[Token]| tokens.iter().filter(|token| token.is_cell()).count();
        let has_word = name.iter().any(|token| token.kind == TokenKind::Word);
        let is_one_value =
            cells(value) > 1 && value.iter().all(|token| token.kind != TokenKind::LabelEnd);
        let sum: i64 = name.iter().filter_map(Token::whole).map(i64::from).sum();
        let is_own_total = matches!(value, [total] if total.whole().map(i64::from) == Some(sum) || total.is_cell() && extras == Extras::PassedOver);
        if !has_word && cells(name) > 1 && is_own_total {
            self.add(name, RowKind::CellsOnly);
        } else if (has_word || cells(name) < 2) && is_one_value {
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

    /// Adds a line, or several rows if it reads like `4 9 2; 3 5 7; 8 1 6`.
    fn add(&mut self, line: &[Token], kind: RowKind) {
        let start = self.fields.len();
        // The commonest long line needs none of the passes below.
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
        let Some(loosest) = separators.min() else {
            self.push_fields(line);
            return self.end_row(start, kind);
        };
        let parts = || line.split(|token| token.kind == TokenKind::Separator(loosest));
        let is_group = |part: &&[Token]| {
            part.len() > 1
                && part.iter().all(|token| token.kind != TokenKind::Word)
                && part.iter().filter(|t| t.is_cell() || t.kind == COMMA).nth(1).is_some()
        };
        let is_text = || line.iter().any(|token| token.kind == TokenKind::Word);
        match parts().filter(is_group).take(2).count() {
            0 => self.push_delimited(line, loosest),
            1 if parts().filter(|part| !part.is_empty()).nth(1).is_some() => self.push_fields(line),
            _ if is_text() => self.push_fields(line),
            _ => return parts().for_each(|part| self.add(part, kind)),
        }
        self.end_row(start, kind);
    }

    /// Pushes one field for each stretch between separators, even an empty one.
    fn push_delimited(&mut self, mut line: &[Token], separator: Separator) {
        let is_separator = |token: &Token| token.kind == TokenKind::Separator(separator);
        let Some(mut at) = line.first().map(|token| token.at) else {
            return;
        };
        match separator {
            // A date or a fraction.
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

    fn end_row(&mut self, start: usize, kind: RowKind) {
        let fields = &self.fields[start..];
        let is_word = |field: &Token| field.kind == TokenKind::Word;
        let is_written = |field: &&Token| field.kind != TokenKind::Empty;
        let kind = match fields.iter().rposition(is_word) {
            _ if fields.is_empty() => return,
            None => kind,
            Some(word) => {
                let is_first = !fields[..word].iter().any(|field| is_written(&field));
                let after = &fields[word + 1..];
                let is_label = is_first && after.len() > 1 && after.iter().any(|f| is_written(&f));
                if kind == RowKind::CellsOnly && is_label {
                    RowKind::AfterWord
                } else {
                    RowKind::Text
                }
            }
        };
        self.rows.push(FieldRow { kind, fields: start as u32..self.fields.len() as u32 });
    }
}

const COMMA: TokenKind = TokenKind::Separator(Separator::Comma);

#[cfg(test)]
mod tests {
    use super::*;

    use crate::read::test_support::{assert_each, describe_tokens};
    use crate::read::tokens::lex::LexedText;

    fn rows(text: &str) -> String {
        let lines = split_into_rows(LexedText::of(text).unwrap().tokens, Extras::Refused).unwrap();
        let describe = |row: &FieldRow| match row.kind {
            RowKind::Text => format!("Text {}", describe_tokens(lines.fields(row))),
            kind => format!("{kind:?} {}", describe_tokens(lines.cells(row))),
        };
        lines.rows.iter().map(describe).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn the_loosest_separator_parts_cells_or_else_rows() {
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
            split_into_rows(kinds.map(|kind| Token { kind, at: 0 }).collect(), Extras::Refused)
                .is_ok()
        };
        assert!(fits(MAX_CELLS - 2) && !fits(MAX_CELLS - 1));
    }
}
