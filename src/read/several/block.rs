//! Groups the lines of a text into blocks. A *block* is a run of rows that follow each other.
//!
//! A number on a line of its own ends a block, unless it is positive and the block still lacks
//! rows. A 0 or -1 is an *end mark*, which programs use to end their input. Any other number is
//! stored with the next block, as that block's order or as the count of squares. A *rule* is a
//! drawn line, such as `+---+---+`.

use std::ops::Range;

use crate::read::lines::cells::{number_spellings, whole_cells};
use crate::read::lines::text_line::{
    RowWidth, TextLine, TextLineKind, could_be_whole_square, row_width,
};

/// A number on a line of its own, and the byte offset of that line.
#[derive(Clone, Copy)]
pub struct LoneNumber {
    pub value: i32,
    pub at: usize,
}

impl LoneNumber {
    /// Returns the number as a count or an order, or `None` if it is negative.
    pub fn count(self) -> Option<usize> {
        usize::try_from(self.value).ok()
    }
}

/// A run of rows, which may hold one square or several.
#[derive(Default)]
pub struct RowBlock {
    /// The bytes of the rows and of the titles that touch them, which may be mistyped rows.
    pub bytes: Range<usize>,
    pub rows: Vec<TextLine>,
    /// The numbers on lines of their own above the block, other than end marks.
    pub lone_numbers: Vec<LoneNumber>,
    /// Whether any number on a line of its own, even an end mark, stands above the block.
    pub is_past_lone_number: bool,
    /// Whether a title stands between this block and the one before.
    is_past_title: bool,
    /// The kind of the lines between this block and the one before, if they are all of one kind.
    divider_above: Option<TextLineKind>,
    /// The offset of a line such as `,,` above the block, which may be a first row of blanks.
    pub empty_row_above: Option<usize>,
    /// Whether a row of totals follows the block.
    is_above_totals: bool,
    /// Whether a rule came before the block had all its rows.
    has_inner_rule: bool,
    /// Whether there are empty lines between the block's rows.
    pub is_spaced: bool,
}

/// Groups the lines into blocks, in the order of the text.
pub fn find_blocks(lines: Vec<TextLine>, text: &str) -> Vec<RowBlock> {
    let mut blocks: Vec<RowBlock> = Vec::new();
    let mut block = RowBlock::default();
    for mut line in lines {
        line.kind = match line.kind {
            // A calculation that checks a square is skipped. Any other is a row, with `+` between
            // its cells.
            TextLineKind::Calculation(_)
                if block.is_added_up_by(&line, text)
                    || blocks.last().is_some_and(|last| last.is_added_up_by(&line, text)) =>
            {
                TextLineKind::Title
            }
            TextLineKind::Calculation(terms) => TextLineKind::Row(RowWidth::exactly(terms)),
            // Inside an unfinished square, a lone number or a line of empty cells is a row with
            // cells missing.
            TextLineKind::LoneNumber(1..) if block.lacks_rows() => {
                TextLineKind::Row(RowWidth { min: 1, max: block.width() })
            }
            TextLineKind::EmptyCells(max) if block.lacks_rows() && !block.has_inner_rule => {
                TextLineKind::Row(RowWidth { min: 0, max })
            }
            kind => kind,
        };
        match line.kind {
            TextLineKind::Row(_) | TextLineKind::Square => {
                if block.ends_before(&line) {
                    let next = RowBlock { bytes: line.bytes.clone(), ..RowBlock::default() };
                    push_block(std::mem::replace(&mut block, next), &mut blocks, text);
                }
                block.bytes.end = line.bytes.end;
                block.rows.push(line);
            }
            // A rule inside an unfinished square may be a row of blanks, so it stays in the block.
            TextLineKind::Rule if !block.rows.is_empty() && !has_all_rows(&block.rows) => {
                block.has_inner_rule = true;
                block.bytes.end = line.bytes.end;
            }
            TextLineKind::EmptyCells(_) if block.has_inner_rule && block.lacks_rows() => {
                block.bytes.end = line.bytes.end
            }
            _ => {
                if !block.rows.is_empty() {
                    let next = RowBlock {
                        bytes: line.bytes.clone(),
                        divider_above: Some(as_divider(line.kind)),
                        ..RowBlock::default()
                    };
                    push_block(std::mem::replace(&mut block, next), &mut blocks, text);
                }
                handle_line_between(line, &mut block, blocks.last_mut());
            }
        }
    }
    // Text after the last block may be a mistyped row, so it joins that block, unless a lone number
    // or a row of totals has ended the block.
    match blocks.last_mut() {
        _ if !block.rows.is_empty() || !block.lone_numbers.is_empty() => {
            push_block(block, &mut blocks, text)
        }
        Some(last) if !block.is_past_lone_number && !last.is_above_totals => {
            last.bytes.end = text.len()
        }
        _ => {}
    }
    blocks
}

/// Returns the kind that a line has when it divides two blocks, where `,,` counts as an empty line.
fn as_divider(kind: TextLineKind) -> TextLineKind {
    if matches!(kind, TextLineKind::EmptyCells(_)) { TextLineKind::Gap } else { kind }
}

/// Records a line that is not a row, and stands between the `last` block and the `next` one.
fn handle_line_between(line: TextLine, next: &mut RowBlock, last: Option<&mut RowBlock>) {
    if next.divider_above != Some(as_divider(line.kind)) {
        next.divider_above = None;
    }
    next.is_past_title |= line.kind == TextLineKind::Title;
    match (line.kind, last) {
        (TextLineKind::Title, Some(last)) if last.bytes.end == line.bytes.start => {
            last.bytes.end = line.bytes.end
        }
        (TextLineKind::Gap, Some(_)) => {
            next.bytes.start = line.bytes.end;
            next.empty_row_above = None;
        }
        (TextLineKind::EmptyCells(_), Some(_)) => {
            next.bytes.start = line.bytes.end;
            next.empty_row_above = Some(line.bytes.start);
        }
        (TextLineKind::LoneNumber(value), _) => {
            next.bytes.start = line.bytes.end;
            next.is_past_lone_number = true;
            if !matches!(value, -1 | 0) {
                next.lone_numbers.push(LoneNumber { value, at: line.bytes.start });
            }
        }
        _ => {}
    }
}

/// Adds a finished block to the list, unless it continues the block before or holds that block's
/// totals.
fn push_block(mut block: RowBlock, blocks: &mut Vec<RowBlock>, text: &str) {
    match (blocks.last_mut(), block.divider_above, &block.rows[..]) {
        (Some(last), Some(TextLineKind::Rule), [row]) if last.has_totals(row, text) => {
            last.is_above_totals = true
        }
        (Some(last), Some(TextLineKind::Gap), _) if last.is_continued_by(&block) => {
            last.is_spaced = true;
            last.bytes.end = block.bytes.end;
            last.rows.append(&mut block.rows);
        }
        (Some(last), _, [row])
            if !block.is_past_title
                && !block.is_past_lone_number
                && last.has_totals_after_gap(row, text) =>
        {
            last.is_above_totals = true
        }
        _ => blocks.push(block),
    }
}

impl RowBlock {
    /// Estimates the number of cells in the block's first row. Empty cells may be only padding, so
    /// they count only up to a width of 3: `4,,` gives 3, and so does `4,9,2,,`.
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| {
            let RowWidth { min, max } = row_width(row);
            min.max(max.min(3))
        })
    }

    /// Whether the block has started a square, and has fewer rows than columns so far.
    fn lacks_rows(&self) -> bool {
        !self.rows.is_empty()
            && self.rows.len() < self.width()
            && !could_be_whole_square(&self.rows[0])
    }

    /// Whether `row` starts a new block although it touches this one. That happens where a square
    /// in rows meets a square on one line.
    fn ends_before(&self, row: &TextLine) -> bool {
        match &self.rows[..] {
            // A row of seven or more cells is probably another one-line square, with cells missing.
            [.., last] if last.kind == TextLineKind::Square => {
                !could_be_whole_square(row) && row_width(row).max < 7
            }
            [first, _, _, ..] => {
                self.rows.len() == self.width()
                    && could_be_whole_square(row)
                    && !could_be_whole_square(first)
            }
            _ => false,
        }
    }

    /// Whether most terms of a calculation are numbers of this block, so that it checks the square
    /// and is not a row.
    fn is_added_up_by(&self, calculation: &TextLine, text: &str) -> bool {
        /// A taller block is not searched, because its text is read again for each calculation.
        const MAX_ROWS: usize = 32;
        if self.rows.len() > MAX_ROWS
            || !has_all_rows(&self.rows)
            || text[self.rows[0].bytes.clone()].contains('+')
        {
            return false;
        }
        let own = number_spellings(
            &text[self.rows[0].bytes.start..self.rows[self.rows.len() - 1].bytes.end],
        );
        let terms = number_spellings(&text[calculation.bytes.clone()]);
        2 * terms.iter().filter(|term| own.contains(term)).count() > terms.len()
    }

    /// Whether the `next` block, which follows an empty line, holds more rows of this one.
    fn is_continued_by(&self, next: &Self) -> bool {
        match (&self.rows[..], &next.rows[..]) {
            // Lines that could each be a square stay in one block, so that their numbers can be
            // compared.
            ([first, ..], [row]) if could_be_whole_square(first) && could_be_whole_square(row) => {
                self.rows.len() == 1 || self.is_spaced
            }
            (earlier, [first, ..]) => {
                row_width(first).allows(self.width())
                    && earlier.len() + next.rows.len() <= self.width()
            }
            _ => false,
        }
    }

    /// Whether the row under this block's closing rule holds totals. If the table also has rules
    /// between its rows, the totals must be correct, or be one repeated number under a complete
    /// square.
    fn has_totals(&self, totals: &TextLine, text: &str) -> bool {
        self.has_room_for(totals)
            && (!self.has_inner_rule
                || has_all_rows(&self.rows) && is_one_number(totals, text)
                || self.has_column_sums(totals, text))
    }

    /// Whether a row that follows an empty line holds the totals of this complete square. They must
    /// be correct, or be one repeated number. Where empty lines also part the rows, a repeated
    /// number may start the next square.
    fn has_totals_after_gap(&self, totals: &TextLine, text: &str) -> bool {
        if !self.has_room_for(totals) || !has_all_rows(&self.rows) {
            return false;
        }
        let written = &text[totals.bytes.clone()];
        let are_sums =
            whole_cells(written).len() >= self.width() && self.has_column_sums(totals, text);
        let is_repeated =
            number_spellings(written).len() >= self.width() && is_one_number(totals, text);
        are_sums || is_repeated && !self.is_spaced
    }

    /// Whether the row has a total for each column, and at most two more for the diagonals.
    fn has_room_for(&self, totals: &TextLine) -> bool {
        let order = self.width();
        self.rows.len() >= 2 && (order..=order + 2).contains(&row_width(totals).min)
    }

    fn has_column_sums(&self, totals: &TextLine, text: &str) -> bool {
        let order = self.width();
        let numbers =
            |row: &TextLine| whole_cells(&text[row.bytes.clone()]).into_iter().map(i64::from);
        let mut sums = vec![0; order];
        for row in &self.rows {
            sums = sums.into_iter().zip(numbers(row)).map(|(sum, value)| sum + value).collect();
        }
        numbers(totals).take(order).eq(sums)
    }
}

/// Whether the row repeats one number. A row such as `15 15 15` holds totals, even if the sums
/// above it are wrong.
fn is_one_number(row: &TextLine, text: &str) -> bool {
    let written = number_spellings(&text[row.bytes.clone()]);
    written.iter().all(|total| *total == written[0])
}

/// Whether these rows are as many as a square of their width needs, or are a whole square on one
/// line.
pub fn has_all_rows(rows: &[TextLine]) -> bool {
    match rows {
        [] => false,
        [row] => could_be_whole_square(row),
        [first, .., last] => {
            // Two rows with room for more than two cells, such as `4,,2`, start a larger square.
            let is_short_of_cells =
                rows.len() < 3 && row_width(first).max.max(row_width(last).max) > rows.len();
            row_width(last).allows(rows.len())
                && !is_short_of_cells
                && rows.len() + 1 >= row_width(first).min
        }
    }
}
