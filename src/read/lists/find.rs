//! Finds the lists of a text, and tells them from other brackets, such as those of `2(x+1)`.

use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::field::{FieldCounts, FieldKind};
use crate::read::lines::{MAX_LINES, is_size};
use crate::read::marks::line_at_end;

const MAX_DEPTH: usize = 64;
const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A pair of brackets around cells, or around other lists.
pub struct List {
    /// The byte offset of the opening bracket.
    pub start: usize,
    /// The byte offset after the closing bracket.
    pub end: usize,
    /// The lists directly inside this one. A list of cells has none.
    pub inner: Vec<List>,
}

impl List {
    pub fn contents<'a>(&self, text: &'a str) -> &'a str {
        &text[self.start + 1..self.end - 1]
    }

    /// Whether the list holds a single row, perhaps inside a call such as `array([4, 9, 2])`.
    pub fn is_one_row(&self) -> bool {
        match &self.inner[..] {
            [] => true,
            [only] => only.is_one_row(),
            _ => false,
        }
    }
}

/// Returns the outermost lists. A closing bracket without a partner is ignored, as in `a)`, and so
/// is an opening round bracket, as in `:(`.
pub fn outermost_lists(text: &str) -> Result<Vec<List>, ReadError> {
    let mut outermost = Vec::new();
    let mut open: Vec<List> = Vec::new();
    let mut count = 0;
    let is_bracket = |byte: u8| matches!(byte, b'[' | b'{' | b'(' | b']' | b'}' | b')');
    for (at, bracket) in text.bytes().enumerate().filter(|&(_, byte)| is_bracket(byte)) {
        let Some(kind) = CLOSING.iter().position(|&closing| closing == char::from(bracket)) else {
            if open.len() == MAX_DEPTH {
                return Err(ReadErrorKind::TooDeep.on_line(line_at_end(&text[..at])));
            }
            open.push(List { start: at, end: at, inner: Vec::new() });
            continue;
        };
        let Some(mut list) = open.pop_if(|list| text[list.start..].starts_with(OPENING[kind]))
        else {
            continue;
        };
        list.end = at + 1;
        let siblings = open.last_mut().map_or(&mut outermost, |outer| &mut outer.inner);
        if !list.inner.is_empty() || holds_cells(&list, siblings.last(), text) {
            siblings.push(list);
            count += 1;
        }
        if count > MAX_LINES {
            return Err(ReadErrorKind::InputTooLarge.into());
        }
    }
    for unclosed in open {
        let (bracket, after) = text[unclosed.start..].split_at(1);
        if bracket != "(" && (!unclosed.inner.is_empty() || starts_like_cells(after)) {
            return Err(ReadErrorKind::Unclosed.on_line(line_at_end(&text[..unclosed.start])));
        }
        outermost.extend(unclosed.inner);
    }
    Ok(outermost)
}

fn starts_like_cells(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_numeric() || "_-".contains(c))
}

/// Decides whether a pair of brackets with no list inside it is a list itself. It needs three
/// cells, unless it stands where a row of a table must, as the `[3, 5]` of `[[4, 9], [3, 5]]` does.
fn holds_cells(list: &List, previous: Option<&List>, text: &str) -> bool {
    /// The first few items are enough to show what the brackets hold.
    const MOST_ITEMS: usize = 12;
    let contents = list.contents(text).trim_matches(['|', ' ']);
    let items = contents.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let items = items.filter(|item| !item.is_empty()).take(MOST_ITEMS).map(super::bare_item);
    let tally = FieldCounts::of(items.map(FieldKind::of));
    let has_commas = contents.matches([',', ';']).nth(1).is_some();
    let is_round = text[list.start..].starts_with('(');
    if is_round && !has_commas && tally.plain < tally.cells.min(3)
        || is_size(contents)
        || contents.starts_with('[')
    {
        return false;
    }
    if has_commas || tally.cells + tally.words >= 3 {
        return tally.cells >= 3 * tally.words || stands_as_row(list, previous, text);
    }
    let fewest = if is_round { 2 } else { 1 };
    tally.words == 0 && tally.plain >= fewest && stands_as_row(list, previous, text)
}

/// Whether the list is the first item of another, or comes straight after a list like it.
fn stands_as_row(list: &List, previous: Option<&List>, text: &str) -> bool {
    let is_between_items = |c: char| c.is_whitespace() || ",;|".contains(c);
    let before = text[..list.start].trim_end_matches(is_between_items);
    let is_first = before.ends_with(OPENING);
    let is_next = previous.is_some_and(|previous| {
        previous.end == before.len() && text[previous.start..].starts_with(&text[list.start..][..1])
    });
    // In `[3]int` and in R's `[1] 4 9 2`, the brackets belong to what follows them.
    let is_prefix = text[list.end..].trim_start_matches(' ').starts_with(char::is_alphanumeric);
    (is_first || is_next) && !is_prefix
}
