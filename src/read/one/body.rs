//! Finds the rows of the table among the titles, headings, drawn lines and notes around it.
//!
//! The table runs from its first row to its last. Text outside it is skipped, unless it looks like
//! a row with a typo. Text inside it is an error. A *rule* is a drawn line, such as `+---+---+`.

use std::borrow::Cow;
use std::ops::Range;

use crate::read::cells::number::is_mistyped_number;
use crate::read::error::{OffsetError, ReadErrorKind};
use crate::read::lines::rows::{FieldRow, FieldRows, RowKind};
use crate::read::lines::text_line::MIN_CELLS_IN_LIST;
use crate::read::tokens::token::{Token, TokenKind, are_all_empty, count_written_cells};
use crate::text::all_digits;

/// The smallest square that is joined from blocks of columns. Programs split only wide tables.
const MIN_SPLIT_ORDER: usize = 5;

/// The rows of a table, which have not yet been checked to make a square.
pub struct TableBody<'a> {
    pub rows: Vec<Cow<'a, [Token]>>,
    /// Whether the rows have labels, or stand under a heading for each column.
    pub is_labelled: bool,
    /// Whether a rule runs under the first row, and under no other.
    pub has_ruled_heading: bool,
    /// The error to report if the rows make no square. It blames a neighbouring line that may be
    /// the missing row.
    pub suspect: Option<OffsetError>,
    /// The bytes from the start of the table's first row to the start of its last field.
    pub span: Range<usize>,
}

/// Picks out the rows of the table.
pub fn find_body<'a>(lines: &'a FieldRows, text: &str) -> Result<TableBody<'a>, OffsetError> {
    let finder = BodyFinder { lines, text };
    let mut all: Vec<&FieldRow> = lines.rows.iter().filter(|row| !finder.is_rule(row)).collect();
    let first =
        all.iter().position(|row| row.kind == RowKind::CellsOnly || finder.states_size(row));
    if let Some(title) = first.filter(|&first| finder.states_size(all[first])) {
        all.remove(title);
    }
    let kind = finder.kind_of_table_rows(&all)?;
    let Range { start, end } = finder.table_range(&all, kind);
    let (above, table, below) = (&all[..start], &all[start..end], &all[end..]);
    let mut rows = finder.cells_of_rows(table, kind)?;
    let width = table.iter().map(|row| lines.fields(row).len()).max().unwrap_or(0);

    if let [only_row] = table {
        finder.check_single_row(only_row, all.len() > 1)?;
    }
    finder.refuse_second_square(above, &rows)?;
    finder.refuse_second_square(below, &rows)?;
    // The lines just above and below the table may be rows with a typo.
    let mut suspect = None;
    for &row in above.last().into_iter().chain(below.first()) {
        let Some(typo) = finder.blame_word(row) else { continue };
        let fields = lines.fields(row);
        if finder.is_mistyped_row(fields, width, rows.len()) {
            return Err(typo);
        }
        let is_row_like = count_written_cells(fields) + 1 >= width
            || fields.len() == width && count_written_cells(fields) > 0;
        if suspect.is_none() && rows.len() < width && is_row_like {
            suspect = Some(typo);
        }
    }

    let has_ruled_heading = finder.has_rule_below(table[0])
        && !table.get(1).is_some_and(|row| finder.has_rule_below(row));
    // Markdown requires a heading row, so people leave it empty. It is not a row of blanks.
    if has_ruled_heading && finder.is_empty(table[0]) && rows.len() == width + 1 {
        rows.remove(0);
    }
    // A heading may have one field more or less than the rows, for a column of labels.
    let has_heading = above.last().is_some_and(|row| lines.fields(row).len().abs_diff(width) <= 1);
    let is_labelled = kind != RowKind::CellsOnly || has_heading || finder.is_numbered(table[0]);
    let (top, bottom) = (lines.fields(table[0]), lines.fields(table[table.len() - 1]));
    let span = top[0].at as usize..bottom[bottom.len() - 1].at as usize;
    Ok(TableBody { rows, is_labelled, has_ruled_heading, suspect, span })
}

impl<'a> BodyFinder<'a, '_> {
    /// Decides which kind of row the table is made of. Rows without labels are preferred, unless
    /// the only one is a heading such as `1 2 3` above rows with labels.
    fn kind_of_table_rows(&self, all: &[&FieldRow]) -> Result<RowKind, OffsetError> {
        let rows_of =
            |kind: RowKind| all.iter().filter(move |row| row.kind == kind && !self.is_empty(row));
        let unlabelled = rows_of(RowKind::CellsOnly).count();
        let after_colon = rows_of(RowKind::AfterColon).count();
        let after_word = rows_of(RowKind::AfterWord).count();

        let has_at_most_a_heading =
            unlabelled <= 1 && rows_of(RowKind::CellsOnly).all(|row| self.counts_up(row));
        if has_at_most_a_heading && after_colon.max(after_word) >= 2 {
            return Ok(if after_colon > after_word {
                RowKind::AfterColon
            } else {
                RowKind::AfterWord
            });
        }
        if unlabelled > 0 {
            return Ok(RowKind::CellsOnly);
        }
        if after_colon == 1 {
            return Ok(RowKind::AfterColon);
        }
        if after_word == 1 && rows_of(RowKind::AfterWord).all(|row| self.is_named_list(row)) {
            return Ok(RowKind::AfterWord);
        }
        // Empty cells alone are a table of blanks, if there are enough for order 3.
        let has_long_row = all.iter().any(|row| self.lines.fields(row).len() >= MIN_CELLS_IN_LIST);
        if all.iter().all(|row| self.is_empty(row)) && (all.len() > 2 || has_long_row) {
            return Ok(RowKind::CellsOnly);
        }
        Err(self.no_table_error(all))
    }

    /// Whether each whole number of the row is one more than the one before it.
    fn counts_up(&self, row: &FieldRow) -> bool {
        let numbers: Vec<i32> = self.lines.fields(row).iter().filter_map(Token::whole).collect();
        numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    }

    /// Explains why no table was found. It blames a word on the line with the most numbers, if it
    /// can.
    fn no_table_error(&self, all: &[&FieldRow]) -> OffsetError {
        let fullest = all.iter().rev().max_by_key(|row| self.count_visible_numbers(row));
        match fullest.map(|row| (self.count_visible_numbers(row), self.blame_word(row))) {
            Some((2.., Some(typo))) => typo,
            Some((1.., _)) => ReadErrorKind::OnlyText.into(),
            _ => ReadErrorKind::NoNumbers.into(),
        }
    }

    /// Returns the indexes from the first row of this kind to the last, including empty rows that
    /// touch them.
    fn table_range(&self, all: &[&FieldRow], kind: RowKind) -> Range<usize> {
        let in_table = |row: &&FieldRow| row.kind == kind;
        let filled = |row: &&FieldRow| in_table(row) && !self.is_empty(row);
        let first = all.iter().position(filled).or(all.iter().position(in_table)).unwrap_or(0);
        let last = all.iter().rposition(filled).unwrap_or(first);
        let before = all[..first].iter().copied().rev().take_while(in_table).count();
        first - before..last + all[last..].iter().copied().take_while(in_table).count()
    }

    /// Returns the cells of each row of the table. A line of another kind among them is an error,
    /// unless it is the heading of a further block of columns.
    fn cells_of_rows(
        &self,
        table: &[&FieldRow],
        kind: RowKind,
    ) -> Result<Vec<Cow<'a, [Token]>>, OffsetError> {
        let cells = |row: &&FieldRow| Cow::Borrowed(self.lines.cells(row));
        let Some(first_other) = table.iter().position(|row| row.kind != kind) else {
            return Ok(table.iter().map(cells).collect());
        };
        let blocks = || table.split(|row| row.kind != kind).filter(|block| !block.is_empty());
        let mut headings = table.iter().filter(|row| row.kind != kind);
        if headings.all(|row| self.is_column_block_heading(row))
            && let Some(joined) = self.join_columns(blocks())
        {
            return Ok(joined);
        }
        let fields = self.lines.fields(table[first_other]);
        // A line in which at most half of the fields are cells is taken for the title of another
        // square, and not for a row with a typo.
        let is_heading = 2 * fields.iter().filter(|field| field.is_cell()).count() <= fields.len();
        let is_square = |block: &[&FieldRow]| {
            block.len() > 1 && block.len() == self.lines.cells(block[0]).len()
        };
        let next = table[first_other..].iter().find(|row| row.kind == kind);
        match next {
            Some(row) if is_heading && blocks().any(is_square) => {
                Err(self.lines.fields(row)[0].error(ReadErrorKind::SecondSquare))
            }
            _ => Err(self
                .blame_word(table[first_other])
                .unwrap_or(fields[0].error(ReadErrorKind::SecondSquare))),
        }
    }

    /// Joins the blocks that MATLAB and R print under headings such as `Columns 1 through 13`.
    fn join_columns<'b>(
        &self,
        blocks: impl Iterator<Item = &'b [&'b FieldRow]>,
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

    /// Refuses a table of one row if that row may be only the number or the heading of a mistyped
    /// square, as `3` is above `4-9-2`.
    fn check_single_row(&self, only_row: &FieldRow, has_text: bool) -> Result<(), OffsetError> {
        let cells = self.lines.fields(only_row);
        let others = || self.lines.rows.iter().filter(|row| !std::ptr::eq(*row, only_row));
        let has_more_numbers =
            others().map(|row| self.count_visible_numbers(row)).sum::<usize>() > cells.len();
        let mut fullest = None;
        if has_more_numbers {
            fullest = others().rev().max_by_key(|row| self.count_visible_numbers(row));
        }
        // Three or more other lines with as many fields (hence `nth(2)` below) suggest that the row
        // is a heading above rows that each have a typo.
        let mut as_wide =
            others().filter(|row| cells.len() > 3 && self.lines.fields(row).len() == cells.len());
        match (fullest.or(as_wide.nth(2)).and_then(|other_row| self.blame_word(other_row)), cells) {
            (Some(typo), _) => Err(typo),
            // A number beside text is not a square, unless it has nine digits or more. `492357816`
            // may be the nine cells of a 3×3 square.
            (None, [only]) if has_text && only.whole() < Some(100_000_000) => {
                Err(ReadErrorKind::OnlyText.into())
            }
            _ => Ok(()),
        }
    }

    /// Refuses labelled lines outside the table that hold as many numbers as the table but
    /// different ones. They may repeat the table, as a program's prompts do.
    fn refuse_second_square(
        &self,
        outside: &[&FieldRow],
        table: &[Cow<[Token]>],
    ) -> Result<(), OffsetError> {
        let own = || table.iter().flat_map(|row| row.iter()).filter_map(Token::whole);
        let count = if outside.is_empty() { 0 } else { own().count() };
        for run in
            outside.chunk_by(|a, b| a.kind == b.kind).filter(|run| run[0].kind != RowKind::Text)
        {
            let numbers =
                || run.iter().flat_map(|row| self.lines.cells(row)).filter_map(Token::whole);
            if count >= MIN_CELLS_IN_LIST && numbers().count() == count && !numbers().eq(own()) {
                return Err(self.lines.fields(run[0])[0].error(ReadErrorKind::SecondSquare));
            }
        }
        Ok(())
    }
}

/// The rows among which the table is looked for, and the text that they came from.
struct BodyFinder<'a, 't> {
    lines: &'a FieldRows,
    text: &'t str,
}

impl BodyFinder<'_, '_> {
    fn spelling(&self, token: &Token) -> &str {
        token.spelling(self.text)
    }

    fn is_empty(&self, row: &FieldRow) -> bool {
        are_all_empty(self.lines.fields(row))
    }

    /// Whether the row is only a drawn line: `+---+---+`, `|--:|--:|`, `=====` or `_____`.
    fn is_rule(&self, row: &FieldRow) -> bool {
        // Dots do not draw a line, because they may stand for rows that were left out.
        let is_content = |c: char| c.is_alphanumeric() || matches!(c, '.' | '…' | '⋮');
        let is_drawn = |field: &Token| match field.kind {
            TokenKind::Word => !self.spelling(field).contains(is_content),
            kind => kind == TokenKind::Empty,
        };
        match self.lines.fields(row) {
            [only] if only.kind == TokenKind::Blank => self.spelling(only).starts_with("___"),
            fields => row.kind == RowKind::Text && fields.iter().all(is_drawn),
        }
    }

    fn has_rule_below(&self, row: &FieldRow) -> bool {
        let mut from_row = self.lines.rows.iter().skip_while(|other| !std::ptr::eq(*other, row));
        from_row.nth(1).is_some_and(|next| self.is_rule(next))
    }

    /// Whether the row is a title such as `3 x 3` or `3 x 3 square`, whose `x` is not a blank.
    fn states_size(&self, row: &FieldRow) -> bool {
        let ([height, by, width] | [height, by, width, Token { kind: TokenKind::Word, .. }, ..]) =
            self.lines.fields(row)
        else {
            return false;
        };
        height.whole() > Some(1)
            && height.whole() == width.whole()
            && ["x", "X", "×", "by"].contains(&self.spelling(by))
    }

    /// Whether the row is MATLAB's `Columns 14 through 20`, or R's `[,14] [,15]` or `V14 V15`.
    fn is_column_block_heading(&self, row: &FieldRow) -> bool {
        let fields = self.lines.fields(row);
        let is_r_heading = |field: &Token| {
            let word = self.spelling(field);
            word.starts_with("[,") || word.strip_prefix(['V', 'X']).is_some_and(all_digits)
        };
        matches!(self.spelling(&fields[0]), "Column" | "Columns") || fields.iter().all(is_r_heading)
    }

    /// Whether the row is a name and a whole square, such as `Ada,4,9,2,3,5,7,8,1,6`. A single
    /// letter does not count as a name, because it is more likely a typo.
    fn is_named_list(&self, row: &FieldRow) -> bool {
        let name = self.lines.fields(row).iter().find(|field| field.kind == TokenKind::Word);
        let is_name = |name: &Token| self.spelling(name).matches(char::is_alphabetic).count() > 1;
        self.lines.cells(row).len() >= MIN_CELLS_IN_LIST && name.is_some_and(is_name)
    }

    /// Whether the row starts like `1. 4 9 2`.
    fn is_numbered(&self, row: &FieldRow) -> bool {
        let is_dotted = |field: &Token| self.spelling(field).ends_with('.');
        matches!(self.lines.fields(row), [first, second, ..] if is_dotted(first) && !is_dotted(second))
    }

    /// Counts the numbers that a person would see in the row, including those in `4-9-2`.
    fn count_visible_numbers(&self, row: &FieldRow) -> usize {
        let in_field = |field: &Token| {
            let spelling = self.spelling(field);
            let runs = spelling.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty());
            if spelling.contains(char::is_alphabetic) { 0 } else { runs.count() }
        };
        self.lines
            .fields(row)
            .iter()
            .filter(|field| field.kind != TokenKind::Empty)
            .map(in_field)
            .sum()
    }

    /// Makes the error for the word of a row that is most likely a typo, if the row has a word.
    /// Words at the start may be a label, so a word after a cell is blamed first.
    fn blame_word(&self, row: &FieldRow) -> Option<OffsetError> {
        let fields = self.lines.fields(row);
        let is_word = |field: &&Token| field.kind == TokenKind::Word;
        // With n² fields after it, the first field is a name, as in `Ada,4,9,2,…`.
        let after_first = fields.len().saturating_sub(1);
        let has_name =
            after_first >= MIN_CELLS_IN_LIST && after_first.isqrt().pow(2) == after_first;
        let cells = if has_name { &fields[1..] } else { fields };
        let after_label = cells.iter().skip_while(is_word).find(is_word);
        let word = after_label.or(cells.iter().find(is_word)).or(fields.iter().find(is_word))?;
        Some(OffsetError::word(word.at, self.text))
    }

    /// Whether a line next to a table of this width and height is one of its rows, with a typo in
    /// it.
    fn is_mistyped_row(&self, fields: &[Token], width: usize, height: usize) -> bool {
        let words = || {
            fields
                .iter()
                .filter(|field| field.kind == TokenKind::Word)
                .map(|word| self.spelling(word))
        };
        let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
        let leading_cells = fields.iter().take_while(|field| field.is_written_cell()).count();
        let starts_as_row = width > 2 && (width - 1..=width).contains(&leading_cells);
        let is_mostly_cells = fields.len() > 2 && 2 * count_written_cells(fields) > fields.len();
        let has_row_length =
            fields.len() == width || fields.len().abs_diff(width) == 1 && words().all(has_digit);
        let is_title = height > 1 && self.reads_like_a_title(fields);
        words().all(is_mistyped_number)
            || !is_title && (starts_as_row || is_mostly_cells && has_row_length)
    }

    /// Whether the fields look like a title, as `Week 3 2026` and `12 March 2026` do, and `l 9 2`
    /// and `4 nine 2` do not.
    fn reads_like_a_title(&self, fields: &[Token]) -> bool {
        let is_name = |field: &Token| {
            field.kind == TokenKind::Word
                && self.spelling(field).matches(char::is_alphabetic).nth(2).is_some()
        };
        let is_year = |field: &Token| matches!(field.whole(), Some(1500..2200));
        is_name(&fields[0]) || fields.iter().any(is_name) && fields.iter().any(is_year)
    }
}

#[cfg(test)]
mod tests;
