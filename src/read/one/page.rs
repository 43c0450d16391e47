//! What a single line is: a rule, a title, or a row that has gone wrong.

use crate::read::error::Fault;
use crate::read::lines::rows::{Lines, Role, Row};
use crate::read::tokens::chunk::is_near_number;
use crate::read::tokens::token::{Kind, Token, is_empty};
use crate::text::all_digits;

/// The lines, with the text that spells their fields.
pub struct Page<'a, 't> {
    pub lines: &'a Lines,
    pub text: &'t str,
}

pub fn written_cells(fields: &[Token]) -> usize {
    fields.iter().filter(|field| field.is_written_cell()).count()
}

impl Page<'_, '_> {
    fn spelling(&self, token: &Token) -> &str {
        token.spelling(self.text)
    }

    pub fn is_empty(&self, row: &Row) -> bool {
        is_empty(self.lines.fields(row))
    }

    /// `+---+---+`, `|--:|--:|`, `=====` or `_____`: nothing that a cell could be.
    pub fn is_rule(&self, row: &Row) -> bool {
        let is_content = |c: char| c.is_alphanumeric() || matches!(c, '.' | '…' | '⋮');
        let is_drawn = |field: &Token| match field.kind {
            Kind::Word => !self.spelling(field).contains(is_content),
            kind => kind == Kind::Empty,
        };
        match self.lines.fields(row) {
            [only] if only.kind == Kind::Blank => self.spelling(only).starts_with("___"),
            fields => row.role == Role::Text && fields.iter().all(is_drawn),
        }
    }

    /// Whether a rule comes next.
    pub fn is_ruled_off(&self, row: &Row) -> bool {
        let mut from_row = self.lines.rows.iter().skip_while(|other| !std::ptr::eq(*other, row));
        from_row.nth(1).is_some_and(|next| self.is_rule(next))
    }

    /// `3 x 3`, or `3 x 3 square`.
    pub fn states_size(&self, row: &Row) -> bool {
        let ([high, by, wide] | [high, by, wide, Token { kind: Kind::Word, .. }, ..]) =
            self.lines.fields(row)
        else {
            return false;
        };
        high.whole() > Some(1)
            && high.whole() == wide.whole()
            && ["x", "X", "×", "by"].contains(&self.spelling(by))
    }

    /// MATLAB's `Columns 14 through 20`, or R's `[,14] [,15]` or `V14 V15`.
    pub fn heads_more_columns(&self, row: &Row) -> bool {
        let fields = self.lines.fields(row);
        let is_of_r = |field: &Token| {
            let word = self.spelling(field);
            word.starts_with("[,") || word.strip_prefix(['V', 'X']).is_some_and(all_digits)
        };
        matches!(self.spelling(&fields[0]), "Column" | "Columns") || fields.iter().all(is_of_r)
    }

    /// `Ada,4,9,2,3,5,7,8,1,6`. A single letter there is likelier a typo.
    pub fn is_named_list(&self, row: &Row) -> bool {
        let name = self.lines.fields(row).iter().find(|field| field.kind == Kind::Word);
        let is_name = |name: &Token| self.spelling(name).matches(char::is_alphabetic).count() > 1;
        self.lines.cells(row).len() >= 9 && name.is_some_and(is_name)
    }

    /// Whether the row starts like `1. 4 9 2`.
    pub fn is_numbered(&self, row: &Row) -> bool {
        let is_dotted = |field: &Token| self.spelling(field).ends_with('.');
        matches!(self.lines.fields(row), [first, second, ..] if is_dotted(first) && !is_dotted(second))
    }

    /// How many numbers a person would see on the line, those in `4-9-2` included.
    pub fn numerals(&self, row: &Row) -> usize {
        let in_field = |field: &Token| {
            let spelling = self.spelling(field);
            let runs = spelling.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty());
            if spelling.contains(char::is_alphabetic) { 0 } else { runs.count() }
        };
        self.lines.fields(row).iter().filter(|field| field.kind != Kind::Empty).map(in_field).sum()
    }

    /// Blames the first word among the cells, or else the first of the line.
    pub fn typo(&self, row: &Row) -> Option<Fault> {
        let fields = self.lines.fields(row);
        let is_word = |field: &&Token| field.kind == Kind::Word;
        let cells = if fields.len() >= 10 && (fields.len() - 1).isqrt().pow(2) == fields.len() - 1 {
            &fields[1..]
        } else {
            fields
        };
        // Words at the start may be a label, as the first of `Ada,4,9,2,…` is.
        let word = cells
            .iter()
            .skip_while(is_word)
            .find(is_word)
            .or(cells.iter().find(is_word))
            .or(fields.iter().find(is_word))?;
        Some(Fault::word(word.at, self.text))
    }

    /// Whether a line next to a table is one of its rows, gone wrong.
    pub fn is_mistyped_row(&self, fields: &[Token], width: usize, height: usize) -> bool {
        let words = || {
            fields.iter().filter(|field| field.kind == Kind::Word).map(|word| self.spelling(word))
        };
        let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
        let leading_cells = fields.iter().take_while(|field| field.is_written_cell()).count();
        let starts_as_row = width > 2 && (width - 1..=width).contains(&leading_cells);
        let is_mostly_cells = fields.len() > 2 && 2 * written_cells(fields) > fields.len();
        let has_row_length =
            fields.len() == width || fields.len().abs_diff(width) == 1 && words().all(has_digit);
        let is_title = height > 1 && self.reads_like_a_title(fields);
        words().all(is_near_number)
            || !is_title && (starts_as_row || is_mostly_cells && has_row_length)
    }

    /// `Week 3 2026` and `12 March 2026` do; `l 9 2` and `4 nine 2` do not.
    fn reads_like_a_title(&self, fields: &[Token]) -> bool {
        let is_name = |field: &Token| {
            field.kind == Kind::Word
                && self.spelling(field).matches(char::is_alphabetic).nth(2).is_some()
        };
        let is_year = |field: &Token| matches!(field.whole(), Some(1500..2200));
        is_name(&fields[0]) || fields.iter().any(is_name) && fields.iter().any(is_year)
    }
}

#[cfg(test)]
mod tests {
    use crate::read::test_support::{LO_SHU, assert_each, table};

    fn above_lo_shu(line: &str) -> String {
        table(&format!("{line}\n4 9 2\n3 5 7\n8 1 6"))
    }

    #[test]
    fn a_rule_or_a_size_is_no_row() {
        for line in ["_____", "+---+---+", "|--:|--:|", "3 x 3", "3 X 3 square", "3 by 3"] {
            assert_eq!(above_lo_shu(line), LO_SHU, "{line}");
        }
        for line in ["_", "1 x 1", "3 x 4", "3 _ 3"] {
            assert_ne!(above_lo_shu(line), LO_SHU, "{line}");
        }
    }

    #[test]
    fn rows_are_numbered_from_1_only_with_a_dot() {
        let cases = [
            ("1. 4 9 2\n2. 3 5 7\n3. 8 1 6", LO_SHU),
            ("1 4 9 2\n2 3 5 7\n3 8 1 6", "1: NotSquare { rows: 3, columns: 4 }"),
            ("1. 4. 9. 2.\n2. 3. 5. 7.\n3. 8. 1. 6.", "1: NotSquare { rows: 3, columns: 4 }"),
        ];
        assert_each(table, &cases);
    }

    #[test]
    fn a_line_beside_the_table_is_a_title_unless_it_looks_like_a_mistyped_row() {
        let cases = [
            ("Week 3 2026", LO_SHU),
            ("12 March 2026", LO_SHU),
            ("12 of 2026", "1: NotANumber('of')"),
            ("4 nine 2", "1: NotANumber('nine')"),
            ("4 9 and so on", "1: NotANumber('and')"),
            ("4 for you", LO_SHU),
            ("l2", "1: NotANumber('l2')"),
            ("4 9x 2 7", "1: NotANumber('9x')"),
            ("4 of 2 7", LO_SHU),
            ("4 9x 2 7 1", LO_SHU),
            ("4 9x 2x 7", LO_SHU),
        ];
        assert_each(above_lo_shu, &cases);
        let cases =
            [("Week 3 2026\n4 9 2", "1: NotANumber('Week')"), ("1 square\n4 9\n3 5", "4 9 / 3 5")];
        assert_each(table, &cases);
    }
}
