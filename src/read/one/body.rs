//! Tells the table from the titles, headings, rules and notes around it.
//!
//! The table runs from its first row to its last. Text outside is passed over, unless it looks
//! like a row with a typo. Text inside is an error.

use std::borrow::Cow;
use std::ops::Range;

use super::page::{Page, written_cells};
use crate::read::error::{Cause, Fault};
use crate::read::lines::rows::{Lines, Role, Row};
use crate::read::tokens::token::Token;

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

#[cfg(test)]
mod tests {
    use crate::read::test_support::{LO_SHU, assert_each, table};

    #[test]
    fn a_line_beside_a_short_table_is_blamed_if_it_could_be_the_missing_row() {
        let above_two_rows = |line: &str| table(&format!("{line}\n3 5 7\n8 1 6"));
        let cases = [
            ("four 9 2", "1: NotANumber('four')"),
            ("four nine 2", "1: NotANumber('four')"),
            ("so it is 9 2", "1: NotANumber('so')"),
            ("Week 2", "2: NotSquare { rows: 2, columns: 3 }"),
            ("My own square", "2: NotSquare { rows: 2, columns: 3 }"),
        ];
        assert_each(above_two_rows, &cases);
        let ragged = "3: Ragged { row: this row, found: 2, expected: 3, others: the others have }";
        assert_eq!(table("Week 3 2026\n4 9 2\n3 5\n8 1 6"), ragged);
    }

    #[test]
    fn labelled_rows_are_the_table_unless_bare_ones_do_more_than_number_them() {
        let cases = [
            ("1 2 3\nA 4 9 2\nB 3 5 7\nC 8 1 6", LO_SHU),
            ("4 9 2 3 5 7 8 1 6\nrows: 15 15 15\ncolumns: 15 15 15", LO_SHU),
            ("1 2\n3 4\nrows: 3 7\ncolumns: 4 6", "1 2 / 3 4"),
            ("m = 4 9 2 3 5 7 8 1 6", LO_SHU),
            (",,\n,,\n,,", "_ _ _ / _ _ _ / _ _ _"),
            (",\n,", "NoNumbers"),
            ("Week 2", "OnlyText"),
            ("4-9-2", "1: NotANumber('4-9-2')"),
        ];
        assert_each(table, &cases);
    }

    #[test]
    fn text_inside_the_table_is_a_typo_or_the_title_of_a_second_square() {
        let cases = [
            ("4 9 2\n3 5 7\n8 1 6\nSquare 2\n6 7 2", "5: SecondSquare"),
            ("4 9 2\n3 5 7\n8 1 6\nSet 2 of 3 for 5\n6 7 2", "5: SecondSquare"),
            ("4 9 2\n3 5 7\n8 1 6\n6 seven 2\n1 5 9", "4: NotANumber('seven')"),
            ("4 9 2\nSquare 2\n8 1 6", "2: NotANumber('Square')"),
            ("4\nnine\n2", "2: NotANumber('nine')"),
        ];
        assert_each(table, &cases);
    }

    #[test]
    fn blocks_of_columns_are_joined_only_into_a_wide_square() {
        let blocks = |height: usize, last_row: &str| {
            let rows = "4 5\n".repeat(height - 1);
            table(&format!("{}Columns 4 and 5\n{rows}{last_row}", "1 2 3\n".repeat(height)))
        };
        assert_eq!(blocks(5, "4 5"), ["1 2 3 4 5"; 5].join(" / "));
        assert_eq!(blocks(5, "4"), "6: NotANumber('and')");
        assert_eq!(blocks(6, "4 5"), "7: NotANumber('and')");
        assert_eq!(table("1 2\n3 4\nNext\n5 6\n7 8\nNext\n1\n2"), "4: SecondSquare");
    }

    #[test]
    fn one_line_of_numbers_is_no_square_if_it_may_be_left_over_from_one() {
        let cases = [
            ("7", "7"),
            ("Week\n7", "OnlyText"),
            ("Week\n492357816", LO_SHU),
            ("3\n4-9-2", "2: NotANumber('4-9-2')"),
            ("1 2 3 4\nfrom 1-2-3-4", "1 2 / 3 4"),
            ("1 2 3 4\na b c d\ne f g h\ni j k m", "4: NotANumber('i')"),
            ("1 2 3 4\nsome\nother\nwords", "1 2 / 3 4"),
            ("492 357 816\na b c\nd e f\ng h i", LO_SHU),
        ];
        assert_each(table, &cases);
    }

    #[test]
    fn labelled_lines_outside_may_echo_the_table_but_not_differ_from_it() {
        let below_lo_shu = |lines: &str| table(&format!("4 9 2\n3 5 7\n8 1 6\n{lines}"));
        let cases = [
            ("rows: 4 9 2 3 5 7 8 1 6", LO_SHU),
            ("other: 6 7 2 1 5 9 8 3 4", "4: SecondSquare"),
            ("sums: 15 15 15 15 15 15 15 15", LO_SHU),
        ];
        assert_each(below_lo_shu, &cases);
    }
}
