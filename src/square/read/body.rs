//! Tells the table from the titles, headings, rules and notes around it.
//!
//! The table runs from its first row to its last. Text outside is passed over, unless it looks
//! like a row with a typo. Text inside is an error.

use std::borrow::Cow;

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
    let in_table = |row: &&Row| row.role == role;
    let filled = |row: &&Row| in_table(row) && !page.is_empty(row);
    let mut start = all.iter().position(filled).unwrap_or(0);
    let mut end = all.iter().rposition(filled).map_or(start, |last| last + 1);
    start -= all[..start].iter().copied().rev().take_while(in_table).count();
    end += all[end..].iter().copied().take_while(in_table).count();

    let rows = page.rows(&all[start..end], role)?;
    let width = all[start..end].iter().map(|row| lines.fields(row).len()).max().unwrap_or(0);
    let above = start.checked_sub(1).map(|index| all[index]);
    let mut suspect = None;
    for row in above.iter().chain(all.get(end)) {
        let fields = lines.fields(row);
        let cells =
            fields.iter().filter(|field| field.is_cell() && field.kind != Kind::Empty).count();
        if let Some(fault) = page.typo(row).filter(|_| fields.len() == width && cells > 0) {
            let is_mostly_cells = width > 2 && 2 * cells > width;
            if is_mostly_cells && (rows.len() == 1 || !page.reads_like_a_title(fields)) {
                return Err(fault);
            }
            suspect = suspect.or(Some(fault).filter(|_| rows.len() < width));
        }
    }
    let heads_columns = |row: &Row| lines.fields(row).len().abs_diff(width) <= 1;
    Ok(Body {
        is_labelled: role != Role::Bare || above.is_some_and(heads_columns),
        has_ruled_heading: page.is_ruled_off(all[start])
            && !all.get(start + 1).is_some_and(|row| page.is_ruled_off(row)),
        rows,
        suspect,
    })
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

    /// `Week 3 2026` does; `l 9 2` and `4 nine 2` do not.
    fn reads_like_a_title(&self, fields: &[Token]) -> bool {
        let letters = self.spelling(&fields[0]).chars().filter(|c| c.is_alphabetic()).count();
        fields[0].kind == Kind::Word && letters > 2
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
