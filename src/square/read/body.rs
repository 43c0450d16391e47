//! Tells the table from the titles, headings, rules and notes around it.
//!
//! The table runs from its first row to its last. Text outside is passed over, unless it looks
//! like a row with a typo. Text inside is an error.

use std::borrow::Cow;
use std::ops::Range;

use super::rows::{Lines, Role, Row};
use super::token::{Kind, Token, chunk_at};
use super::{Cause, Fault};

/// Programs split only wide tables into blocks of columns.
const MIN_SPLIT_ORDER: usize = 5;

pub(super) struct Body<'a> {
    pub rows: Vec<Cow<'a, [Token]>>,
    /// Whether the rows come with labels, or under a heading for each column.
    pub is_labelled: bool,
    /// Whether a rule runs under the first row, and under no other.
    pub has_ruled_heading: bool,
    /// A neighbouring line that is to blame if the rest is no square.
    pub suspect: Option<Fault>,
}

pub(super) fn find<'a>(lines: &'a Lines, text: &str) -> Result<Body<'a>, Fault> {
    let page = Page { lines, text };
    let all: Vec<&Row> = lines.rows.iter().filter(|row| !page.is_rule(row)).collect();
    let role = page.role_of_table(&all)?;
    let Range { start, end } = page.extent(&all, role);
    let mut rows = page.rows(&all[start..end], role)?;
    let width = all[start..end].iter().map(|row| lines.fields(row).len()).max().unwrap_or(0);

    let above = start.checked_sub(1).map(|index| all[index]);
    let mut suspect = None;
    for &row in above.iter().chain(all.get(end)) {
        let Some(typo) = page.typo(row) else { continue };
        let fields = lines.fields(row);
        if page.is_mistyped_row(fields, width, rows.len()) {
            return Err(typo);
        }
        let could_be_missing =
            rows.len() < width && fields.len() == width && written_cells(fields) > 0;
        suspect = suspect.or(could_be_missing.then_some(typo));
    }

    let has_ruled_heading = page.is_ruled_off(all[start])
        && !all.get(start + 1).is_some_and(|row| page.is_ruled_off(row));
    // Markdown wants a heading, even an empty one.
    if has_ruled_heading && page.is_empty(all[start]) && rows.len() == width + 1 {
        rows.remove(0);
    }
    let has_heading = above.is_some_and(|row| lines.fields(row).len().abs_diff(width) <= 1);
    let is_labelled = role != Role::Bare || has_heading || page.is_numbered(all[start]);
    Ok(Body { rows, is_labelled, has_ruled_heading, suspect })
}

fn written_cells(fields: &[Token]) -> usize {
    fields.iter().filter(|field| field.is_cell() && field.kind != Kind::Empty).count()
}

struct Page<'a, 't> {
    lines: &'a Lines,
    text: &'t str,
}

impl<'a> Page<'a, '_> {
    fn spelling(&self, token: &Token) -> &str {
        chunk_at(self.text, token.at as usize)
    }

    fn is_empty(&self, row: &Row) -> bool {
        self.lines.fields(row).iter().all(|field| field.kind == Kind::Empty)
    }

    /// `+---+---+`, `|--:|--:|`, `=====`, `_____` or `3 x 3`: nothing that a cell could be.
    fn is_rule(&self, row: &Row) -> bool {
        let is_drawn = |field: &Token| match field.kind {
            Kind::Word => !self
                .spelling(field)
                .contains(|c: char| c.is_alphanumeric() || matches!(c, '.' | '…' | '⋮')),
            kind => kind == Kind::Empty,
        };
        match self.lines.fields(row) {
            [only] if only.kind == Kind::Blank => self.spelling(only).starts_with("___"),
            [a, by, b] if a.number().is_some() && a.kind == b.kind && by.number().is_none() => {
                ["x", "X", "×", "by"].contains(&self.spelling(by))
            }
            fields => row.role == Role::Text && fields.iter().all(is_drawn),
        }
    }

    fn is_ruled_off(&self, row: &Row) -> bool {
        let mut from_row = self.lines.rows.iter().skip_while(|other| !std::ptr::eq(*other, row));
        from_row.nth(1).is_some_and(|next| self.is_rule(next))
    }

    /// Bare rows are the table, unless all they do is introduce labelled ones.
    fn role_of_table(&self, all: &[&Row]) -> Result<Role, Fault> {
        let with =
            |role: Role| all.iter().filter(move |row| row.role == role && !self.is_empty(row));
        let labelled =
            [Role::Named, Role::Labelled].into_iter().max_by_key(|&role| with(role).count());
        let labelled = labelled.unwrap_or(Role::Named);
        let introduces = |row: &&&Row| {
            let numbers: Vec<i32> =
                self.lines.fields(row).iter().filter_map(Token::number).collect();
            numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
        };
        let bare = with(Role::Bare).count();
        let are_bare_headings =
            bare == 0 || bare == 1 && with(Role::Bare).all(|row| introduces(&row));
        match with(labelled).count() {
            2.. if are_bare_headings => Ok(labelled),
            _ if bare > 0 => Ok(Role::Bare),
            _ if with(Role::Named).count() == 1 => Ok(Role::Named),
            // A table that is all blanks.
            _ if all.len() > 2 && all.iter().all(|row| self.is_empty(row)) => Ok(Role::Bare),
            _ => Err(self.why_no_table(all)),
        }
    }

    fn why_no_table(&self, all: &[&Row]) -> Fault {
        let numbers = |row: &Row| self.lines.fields(row).iter().filter_map(Token::number).count();
        match all.iter().rev().max_by_key(|row| numbers(row)).filter(|row| numbers(row) > 0) {
            Some(row) => {
                self.typo(row).filter(|_| numbers(row) > 1).unwrap_or(Cause::OnlyText.into())
            }
            None => Cause::NoNumbers.into(),
        }
    }

    /// Blames the first word among the cells, or else the first of the line.
    fn typo(&self, row: &Row) -> Option<Fault> {
        let fields = self.lines.fields(row);
        let is_word = |field: &&Token| field.kind == Kind::Word;
        let word =
            fields.iter().skip_while(is_word).find(is_word).or(fields.iter().find(is_word))?;
        Some(Fault::word(word.at, self.text))
    }

    /// Whether a line next to the table is one of its rows, gone wrong.
    fn is_mistyped_row(&self, fields: &[Token], width: usize, height: usize) -> bool {
        let words = || {
            fields.iter().filter(|field| field.kind == Kind::Word).map(|word| self.spelling(word))
        };
        let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
        // `1O` for 10, or `l2` for 12.
        let is_near_number = |word: &str| {
            has_digit(word)
                && word.contains(char::is_alphabetic)
                && word.chars().all(|c| c.is_ascii_digit() || "OolI".contains(c))
        };
        // `Week 3 2026` is a title; `l 9 2` is not.
        let is_title = height > 1
            && fields[0].kind == Kind::Word
            && self.spelling(&fields[0]).chars().filter(|c| c.is_alphabetic()).count() > 2;
        let is_mostly_cells = fields.len() > 2 && 2 * written_cells(fields) > fields.len();
        let has_row_length =
            fields.len() == width || fields.len().abs_diff(width) == 1 && words().all(has_digit);
        words().all(is_near_number) || is_mostly_cells && has_row_length && !is_title
    }

    /// Whether the row starts like `1. 4 9 2`.
    fn is_numbered(&self, row: &Row) -> bool {
        let is_dotted = |field: &Token| self.spelling(field).ends_with('.');
        matches!(self.lines.fields(row), [first, second, ..] if is_dotted(first) && !is_dotted(second))
    }

    /// From the first row of this role to the last, with the empty ones that touch them.
    fn extent(&self, all: &[&Row], role: Role) -> Range<usize> {
        let in_table = |row: &&Row| row.role == role;
        let filled = |row: &&Row| in_table(row) && !self.is_empty(row);
        let first = all.iter().position(filled).or(all.iter().position(in_table)).unwrap_or(0);
        let last = all.iter().rposition(filled).unwrap_or(first);
        let before = all[..first].iter().copied().rev().take_while(in_table).count();
        first - before..last + all[last..].iter().copied().take_while(in_table).count()
    }

    fn rows(&self, table: &[&Row], role: Role) -> Result<Vec<Cow<'a, [Token]>>, Fault> {
        let cells = |row: &&Row| Cow::Borrowed(self.lines.cells(row));
        let Some(intruder) = table.iter().position(|row| row.role != role) else {
            return Ok(table.iter().map(cells).collect());
        };
        let blocks = || table.split(|row| row.role != role).filter(|block| !block.is_empty());
        if let Some(joined) = self.join_columns(blocks()) {
            return Ok(joined);
        }
        let fields = self.lines.fields(table[intruder]);
        let is_heading = 2 * fields.iter().filter(|field| field.is_cell()).count() <= fields.len();
        let is_square =
            |block: &[&Row]| block.len() > 1 && block.len() == self.lines.cells(block[0]).len();
        let next = table[intruder..].iter().find(|row| row.role == role);
        match next.filter(|_| is_heading && blocks().any(is_square)) {
            Some(row) => Err(self.lines.fields(row)[0].fault(Cause::SecondSquare)),
            None => Err(self.typo(table[intruder]).unwrap_or(fields[0].fault(Cause::SecondSquare))),
        }
    }

    /// Joins the blocks that MATLAB and R print under headings such as `Columns 1 through 13`.
    fn join_columns<'b>(
        &self,
        blocks: impl Iterator<Item = &'b [&'b Row]>,
    ) -> Option<Vec<Cow<'a, [Token]>>> {
        let mut joined: Vec<Vec<Token>> = Vec::new();
        for block in blocks {
            let width = self.lines.cells(block[0]).len();
            if joined.is_empty() {
                joined.resize(block.len().min(crate::square::MAX_ORDER), Vec::new());
            }
            if block.len() != joined.len()
                || block.iter().any(|row| self.lines.cells(row).len() != width)
            {
                return None;
            }
            for (whole, part) in joined.iter_mut().zip(block) {
                whole.extend(self.lines.cells(part));
            }
        }
        let is_square = joined.len() >= MIN_SPLIT_ORDER && joined[0].len() == joined.len();
        is_square.then(|| joined.into_iter().map(Cow::Owned).collect())
    }
}
