//! Tells the table from the titles, headings, rules and notes around it.
//!
//! The table runs from its first row to its last. Text outside is passed over, unless it looks
//! like a row with a typo. Text inside is an error.

use std::borrow::Cow;
use std::ops::Range;

use crate::read::error::{Cause, Fault};
use crate::read::lines::rows::{Lines, Role, Row};
use crate::read::tokens::chunk::is_near_number;
use crate::read::tokens::token::{Kind, Token, is_empty, written_cells};
use crate::text::all_digits;

/// Programs split only wide tables into blocks of columns.
const MIN_SPLIT_ORDER: usize = 5;

pub struct Body<'a> {
    pub rows: Vec<Cow<'a, [Token]>>,
    /// Whether the rows come with labels, or under a heading for each column.
    pub is_labelled: bool,
    /// Whether a rule runs under the first row, and under no other.
    pub has_ruled_heading: bool,
    /// A neighbouring line that is to blame if the rest is no square.
    pub suspect: Option<Fault>,
    /// From the start of its first row to the start of its last field.
    pub span: Range<usize>,
}

pub fn find<'a>(lines: &'a Lines, text: &str) -> Result<Body<'a>, Fault> {
    let page = Page { lines, text };
    let mut all: Vec<&Row> = lines.rows.iter().filter(|row| !page.is_rule(row)).collect();
    let first = all.iter().position(|row| row.role == Role::Bare || page.states_size(row));
    if let Some(title) = first.filter(|&first| page.states_size(all[first])) {
        all.remove(title);
    }
    let role = page.role_of_table(&all)?;
    let Range { start, end } = page.extent(&all, role);
    let (above, table, below) = (&all[..start], &all[start..end], &all[end..]);
    let mut rows = page.rows(table, role)?;
    let width = table.iter().map(|row| lines.fields(row).len()).max().unwrap_or(0);

    if let [lone] = table {
        page.refuse_leftover(lone, all.len() > 1)?;
    }
    page.refuse_second_square(above, &rows)?;
    page.refuse_second_square(below, &rows)?;
    let mut suspect = None;
    for &row in above.last().into_iter().chain(below.first()) {
        let Some(typo) = page.typo(row) else { continue };
        let fields = lines.fields(row);
        if page.is_mistyped_row(fields, width, rows.len()) {
            return Err(typo);
        }
        let is_row_like = written_cells(fields) + 1 >= width
            || fields.len() == width && written_cells(fields) > 0;
        if suspect.is_none() && rows.len() < width && is_row_like {
            suspect = Some(typo);
        }
    }

    let has_ruled_heading =
        page.is_ruled_off(table[0]) && !table.get(1).is_some_and(|row| page.is_ruled_off(row));
    // Markdown wants a heading, even an empty one.
    if has_ruled_heading && page.is_empty(table[0]) && rows.len() == width + 1 {
        rows.remove(0);
    }
    let has_heading = above.last().is_some_and(|row| lines.fields(row).len().abs_diff(width) <= 1);
    let is_labelled = role != Role::Bare || has_heading || page.is_numbered(table[0]);
    let (top, bottom) = (lines.fields(table[0]), lines.fields(table[table.len() - 1]));
    let span = top[0].at as usize..bottom[bottom.len() - 1].at as usize;
    Ok(Body { rows, is_labelled, has_ruled_heading, suspect, span })
}

impl<'a> Page<'a, '_> {
    /// Bare rows are the table, unless all they do is introduce labelled ones.
    fn role_of_table(&self, all: &[&Row]) -> Result<Role, Fault> {
        let with =
            |role: Role| all.iter().filter(move |row| row.role == role && !self.is_empty(row));
        let labelled =
            [Role::Named, Role::Labelled].into_iter().max_by_key(|&role| with(role).count());
        let labelled = labelled.unwrap_or(Role::Named);
        let introduces = |row: &&&Row| {
            let numbers: Vec<i32> =
                self.lines.fields(row).iter().filter_map(Token::whole).collect();
            numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
        };
        let bare = with(Role::Bare).count();
        let are_bare_headings =
            bare == 0 || bare == 1 && with(Role::Bare).all(|row| introduces(&row));
        match with(labelled).count() {
            2.. if are_bare_headings => Ok(labelled),
            _ if bare > 0 => Ok(Role::Bare),
            _ if with(Role::Named).count() == 1 => Ok(Role::Named),
            _ if with(Role::Labelled).count() == 1
                && with(Role::Labelled).all(|row| self.is_named_list(row)) =>
            {
                Ok(Role::Labelled)
            }
            // A table that is all blanks.
            _ if all.iter().all(|row| self.is_empty(row))
                && (all.len() > 2 || all.iter().any(|row| self.lines.fields(row).len() >= 9)) =>
            {
                Ok(Role::Bare)
            }
            _ => Err(self.why_no_table(all)),
        }
    }

    fn why_no_table(&self, all: &[&Row]) -> Fault {
        let fullest = all.iter().rev().max_by_key(|row| self.numerals(row));
        match fullest.map(|row| (self.numerals(row), self.typo(row))) {
            Some((2.., Some(typo))) => typo,
            Some((1.., _)) => Cause::OnlyText.into(),
            _ => Cause::NoNumbers.into(),
        }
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
        let mut headings = table.iter().filter(|row| row.role != role);
        if headings.all(|row| self.heads_more_columns(row))
            && let Some(joined) = self.join_columns(blocks())
        {
            return Ok(joined);
        }
        let fields = self.lines.fields(table[intruder]);
        let is_heading = 2 * fields.iter().filter(|field| field.is_cell()).count() <= fields.len();
        let is_square =
            |block: &[&Row]| block.len() > 1 && block.len() == self.lines.cells(block[0]).len();
        let next = table[intruder..].iter().find(|row| row.role == role);
        match next {
            Some(row) if is_heading && blocks().any(is_square) => {
                Err(self.lines.fields(row)[0].fault(Cause::SecondSquare))
            }
            _ => Err(self.typo(table[intruder]).unwrap_or(fields[0].fault(Cause::SecondSquare))),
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
        if is_square { Some(joined.into_iter().map(Cow::Owned).collect()) } else { None }
    }

    /// A table of one line may be only the number or the heading of a square that went wrong.
    fn refuse_leftover(&self, lone: &Row, has_text: bool) -> Result<(), Fault> {
        let cells = self.lines.fields(lone);
        let others = || self.lines.rows.iter().filter(|row| !std::ptr::eq(*row, lone));
        let has_more_numbers = others().map(|row| self.numerals(row)).sum::<usize>() > cells.len();
        let mut fullest = None;
        if has_more_numbers {
            fullest = others().rev().max_by_key(|row| self.numerals(row));
        }
        let mut as_wide =
            others().filter(|row| cells.len() > 3 && self.lines.fields(row).len() == cells.len());
        match (fullest.or(as_wide.nth(2)).and_then(|rival| self.typo(rival)), cells) {
            (Some(typo), _) => Err(typo),
            // Nine digits may be a whole square.
            (None, [only]) if has_text && only.whole() < Some(100_000_000) => {
                Err(Cause::OnlyText.into())
            }
            _ => Ok(()),
        }
    }

    /// Labelled lines outside the table may echo it, but may not hold another square.
    fn refuse_second_square(&self, outside: &[&Row], table: &[Cow<[Token]>]) -> Result<(), Fault> {
        let own = || table.iter().flat_map(|row| row.iter()).filter_map(Token::whole);
        let count = if outside.is_empty() { 0 } else { own().count() };
        for run in outside.chunk_by(|a, b| a.role == b.role).filter(|run| run[0].role != Role::Text)
        {
            let numbers =
                || run.iter().flat_map(|row| self.lines.cells(row)).filter_map(Token::whole);
            if count >= 9 && numbers().count() == count && !numbers().eq(own()) {
                return Err(self.lines.fields(run[0])[0].fault(Cause::SecondSquare));
            }
        }
        Ok(())
    }
}

/// The lines, with the text that spells their fields.
struct Page<'a, 't> {
    lines: &'a Lines,
    text: &'t str,
}

impl Page<'_, '_> {
    fn spelling(&self, token: &Token) -> &str {
        token.spelling(self.text)
    }

    fn is_empty(&self, row: &Row) -> bool {
        is_empty(self.lines.fields(row))
    }

    /// `+---+---+`, `|--:|--:|`, `=====` or `_____`: nothing that a cell could be.
    fn is_rule(&self, row: &Row) -> bool {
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
    fn is_ruled_off(&self, row: &Row) -> bool {
        let mut from_row = self.lines.rows.iter().skip_while(|other| !std::ptr::eq(*other, row));
        from_row.nth(1).is_some_and(|next| self.is_rule(next))
    }

    /// `3 x 3`, or `3 x 3 square`.
    fn states_size(&self, row: &Row) -> bool {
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
    fn heads_more_columns(&self, row: &Row) -> bool {
        let fields = self.lines.fields(row);
        let is_of_r = |field: &Token| {
            let word = self.spelling(field);
            word.starts_with("[,") || word.strip_prefix(['V', 'X']).is_some_and(all_digits)
        };
        matches!(self.spelling(&fields[0]), "Column" | "Columns") || fields.iter().all(is_of_r)
    }

    /// `Ada,4,9,2,3,5,7,8,1,6`. A single letter there is likelier a typo.
    fn is_named_list(&self, row: &Row) -> bool {
        let name = self.lines.fields(row).iter().find(|field| field.kind == Kind::Word);
        let is_name = |name: &Token| self.spelling(name).matches(char::is_alphabetic).count() > 1;
        self.lines.cells(row).len() >= 9 && name.is_some_and(is_name)
    }

    /// Whether the row starts like `1. 4 9 2`.
    fn is_numbered(&self, row: &Row) -> bool {
        let is_dotted = |field: &Token| self.spelling(field).ends_with('.');
        matches!(self.lines.fields(row), [first, second, ..] if is_dotted(first) && !is_dotted(second))
    }

    /// How many numbers a person would see on the line, those in `4-9-2` included.
    fn numerals(&self, row: &Row) -> usize {
        let in_field = |field: &Token| {
            let spelling = self.spelling(field);
            let runs = spelling.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty());
            if spelling.contains(char::is_alphabetic) { 0 } else { runs.count() }
        };
        self.lines.fields(row).iter().filter(|field| field.kind != Kind::Empty).map(in_field).sum()
    }

    /// Blames the first word among the cells, or else the first of the line.
    fn typo(&self, row: &Row) -> Option<Fault> {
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
    fn is_mistyped_row(&self, fields: &[Token], width: usize, height: usize) -> bool {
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
mod tests;
