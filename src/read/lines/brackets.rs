//! Rewrites lists in brackets as plain lines, whatever the programming language.
//!
//! A *leaf* is an innermost pair of brackets, and leaves side by side form a *list*. The list with
//! the most cells is the square, and each of its leaves becomes a line: `[[4, 9], [3, 5]]` becomes
//! the lines `4, 9` and `3, 5`. Any other leaf, such as the size in `shape=(3, 3)`, becomes a word.

use std::ops::Range;

use crate::read::cells::expression::has_word;
use crate::read::error::{OffsetError, ReadErrorKind};
use crate::read::tokens::chunk::chunk_at;
use crate::read::tokens::token::{Separator, Token, TokenKind};

/// The limit on how deeply brackets may be nested.
const MAX_DEPTH: usize = 32;
/// The limit on leaves, which is far more than the rows of the largest square.
const MAX_LEAVES: usize = 100_000;

/// Whether a list gives a square's cells row by row or column by column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FillOrder {
    Rows,
    /// R's `matrix(c(…))` and `cbind(…)` fill the columns first.
    Columns,
}

/// An innermost pair of brackets. `open` and `close` are the indexes of its tokens, and `parent` is
/// the index of the opening bracket around it.
struct LeafBrackets {
    open: usize,
    close: usize,
    parent: Option<usize>,
    cells: usize,
}

impl LeafBrackets {
    fn inside(&self) -> Range<usize> {
        self.open + 1..self.close
    }
}

/// Rewrites the tokens so that no bracket is left, and returns the order in which they fill the
/// square.
pub fn unfold_brackets(tokens: &mut [Token], text: &str) -> Result<FillOrder, OffsetError> {
    if !tokens.iter().any(|token| matches!(token.kind, TokenKind::Open(_) | TokenKind::Close)) {
        return Ok(FillOrder::Rows);
    }
    let leaves = find_leaves(tokens, text)?;
    let lists: Vec<&[LeafBrackets]> =
        leaves.chunk_by(|a, b| are_side_by_side(a, b, tokens)).collect();
    let cells = |list: &[LeafBrackets]| list.iter().map(|leaf| leaf.cells).sum::<usize>();
    let largest = lists.iter().rev().copied().max_by_key(|list| cells(list)).unwrap_or_default();
    let outside = count_cells_outside(tokens, &leaves);
    // If at least as many cells lie outside the brackets, no list is taken for the square.
    let square = if cells(largest) > outside { largest } else { &[] };

    let mut fill = FillOrder::Rows;
    for list in lists {
        // A list other than the square is refused if it looks like a second square: it has three
        // leaves or more, or is 2×2. Two longer leaves are more likely the row and column sums.
        let is_table = (list.len() > 2 || list.len() == list[0].cells)
            && list.iter().all(|leaf| leaf.cells > 1);
        if std::ptr::eq(list, square) {
            fill = if fills_columns_first(list, tokens, text) {
                FillOrder::Columns
            } else {
                FillOrder::Rows
            };
            into_lines(list, tokens, text)?;
        } else if is_table || cells(list) >= cells(square).max(outside).max(2) {
            return Err(tokens[list[0].open].error(ReadErrorKind::SecondSquare));
        } else {
            list.iter().for_each(|leaf| exclude_leaf(leaf, tokens));
        }
    }
    for token in tokens {
        if matches!(token.kind, TokenKind::Open(_) | TokenKind::Close) {
            token.kind = TokenKind::Ignored;
        }
    }
    Ok(fill)
}

fn set_kind(tokens: &mut [Token], kind: TokenKind) {
    tokens.iter_mut().for_each(|token| token.kind = kind);
}

/// Finds the leaves. On the way it removes brackets that hold no list, such as those of `Some(4)`.
fn find_leaves(tokens: &mut [Token], text: &str) -> Result<Vec<LeafBrackets>, OffsetError> {
    let mut leaves: Vec<LeafBrackets> = Vec::new();
    let mut opened: Vec<usize> = Vec::new();
    for index in 0..tokens.len() {
        match tokens[index].kind {
            TokenKind::Open(_) if opened.len() == MAX_DEPTH => {
                return Err(tokens[index].error(ReadErrorKind::TooDeep));
            }
            TokenKind::Open(_) => opened.push(index),
            TokenKind::Close if leaves.len() == MAX_LEAVES => {
                return Err(ReadErrorKind::InputTooLarge.into());
            }
            TokenKind::Close => match opened.pop() {
                // A bracket that closes nothing and is second on its line ends a label, as in
                // `1) 4 9 2`.
                None if index == 1
                    || index > 1 && tokens[index - 2].kind == TokenKind::LineBreak =>
                {
                    tokens[index].kind = TokenKind::LabelEnd;
                }
                Some(open) if leaves.last().is_none_or(|leaf| leaf.open < open) => {
                    let parent = opened.last().copied();
                    if is_part_of_expression(&tokens[open..index], text) {
                        set_kind(&mut tokens[open + 1..=index], TokenKind::Ignored);
                        tokens[open].kind = TokenKind::Word;
                    } else if parent.is_none() && is_ornament(&tokens[open + 1..index]) {
                        set_kind(&mut tokens[open..=index], TokenKind::Ignored);
                    } else if parent.is_some() && is_typed_cell(&tokens[open - 1..index], text) {
                        [open - 1, open, index]
                            .into_iter()
                            .for_each(|i| tokens[i].kind = TokenKind::Ignored);
                    } else {
                        let cells = tokens[open..index].iter().filter(|t| t.is_cell()).count();
                        leaves.push(LeafBrackets { open, close: index, parent, cells });
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    // A stray bracket in a title does no harm, but one before the numbers shows a cut-off text.
    let opens_numbers = |&&open: &&usize| {
        let mut after = tokens[open..].iter();
        after
            .find(|token| token.is_cell() || token.kind == TokenKind::Word)
            .is_some_and(Token::is_cell)
    };
    match opened.iter().find(opens_numbers) {
        Some(&open) => Err(tokens[open].error(ReadErrorKind::Unclosed)),
        None => Ok(leaves),
    }
}

/// Whether the tokens are a bracket and an expression that touch a number or a sign, as in
/// `2[x+1]`. Such brackets become a word, because the cell would be misread without them.
fn is_part_of_expression(tokens: &[Token], text: &str) -> bool {
    let [open, word @ Token { kind: TokenKind::Word, .. }] = tokens else { return false };
    text[..open.at as usize].ends_with(|c: char| c.is_numeric() || "-−".contains(c))
        && !has_word(word.spelling(text))
}

/// Whether brackets with this content are only decoration, such as the `[     ]` that spaces out a
/// tall matrix, or the prompt `(%o1)`.
fn is_ornament(inside: &[Token]) -> bool {
    matches!(inside, [] | [Token { kind: TokenKind::Word, .. }])
}

/// Whether the tokens wrap one cell in a type, as `np.int64(4` and `Some(4` do but `sqrt(4` does
/// not.
fn is_typed_cell(tokens: &[Token], text: &str) -> bool {
    const TYPES: [&str; 12] = [
        "int", "float", "double", "long", "number", "decimal", "fraction", "rational", "mpz",
        "some", "just", "optional",
    ];
    let [name, open, cell] = tokens else { return false };
    let is_type = || {
        let name = chunk_at(text, name.at as usize).to_ascii_lowercase();
        TYPES.iter().any(|known| name.contains(known)) && !name.starts_with('-')
    };
    name.kind == TokenKind::Word
        && open.kind == TokenKind::Open(b'(')
        && cell.is_cell()
        && is_type()
}

/// Replaces a leaf that is not part of the square by one word. A leaf that has a line to itself and
/// several cells is kept, because it may be a row.
fn exclude_leaf(leaf: &LeafBrackets, tokens: &mut [Token]) {
    let is_break =
        |token: Option<&Token>| token.is_none_or(|token| token.kind == TokenKind::LineBreak);
    let (starts_line, next) = (is_break(tokens[..leaf.open].last()), tokens.get(leaf.close + 1));
    if starts_line && is_break(next) && leaf.cells > 1 {
        return;
    }
    // R starts each line with the index of its first item, as in `[1] 4 9 2`, which is a label.
    let kind = if starts_line && next.is_some_and(Token::is_cell) {
        TokenKind::LabelEnd
    } else {
        TokenKind::Word
    };
    set_kind(&mut tokens[leaf.open..=leaf.close], TokenKind::Ignored);
    tokens[leaf.open].kind = kind;
}

/// Whether two leaves that follow each other belong to one list.
fn are_side_by_side(a: &LeafBrackets, b: &LeafBrackets, tokens: &[Token]) -> bool {
    let between = &tokens[a.close + 1..b.open];
    let has = |kind: TokenKind| between.iter().any(|token| token.kind == kind);
    let are_alike = a.parent.is_some() || tokens[a.open].kind == tokens[b.open].kind;
    // In `a = [4, 9], b = [3, 5]` the leaves are separate things. Named leaves are rows of one list
    // only if they are equally long and on separate lines.
    let are_rows = !has(TokenKind::LabelEnd) || a.cells == b.cells && has(TokenKind::LineBreak);
    a.parent == b.parent && are_alike && are_rows
}

/// Counts the cells outside all leaves, on lines that have more than twice as many cells as words.
fn count_cells_outside(tokens: &[Token], leaves: &[LeafBrackets]) -> usize {
    let starts = std::iter::once(0).chain(leaves.iter().map(|leaf| leaf.close));
    let ends = leaves.iter().map(|leaf| leaf.open).chain([tokens.len()]);
    let gaps = starts.zip(ends).map(|(start, end)| &tokens[start..end]);
    let lines = gaps.flat_map(|gap| gap.split(|token| token.kind == TokenKind::LineBreak));
    let count = |line: &[Token]| {
        let cells = line.iter().filter(|token| token.is_cell()).count();
        let is_text = |token: &&Token| matches!(token.kind, TokenKind::Word | TokenKind::LabelEnd);
        if 2 * line.iter().filter(is_text).count() < cells { cells } else { 0 }
    };
    lines.map(count).sum()
}

/// Whether the list is R's `cbind(…)`, or a `c(…)` inside a call such as `matrix(c(…))` without
/// `byrow = TRUE`.
fn fills_columns_first(list: &[LeafBrackets], tokens: &[Token], text: &str) -> bool {
    let LeafBrackets { open, close, parent: Some(parent @ 1..), .. } = list[0] else {
        return false;
    };
    let word = |token: &Token| chunk_at(text, token.at as usize);
    if list.len() > 1 {
        return word(&tokens[parent - 1]) == "cbind";
    }
    let is_by_rows = |three: &[Token]| {
        matches!([0, 1, 2].map(|index| word(&three[index])), [.., "T" | "TRUE"] | ["byrow", _, "1"])
    };
    word(&tokens[open - 1]) == "c"
        && !tokens[..open].windows(3).chain(tokens[close..].windows(3)).any(is_by_rows)
}

/// Turns each leaf of the list into a line. A word inside a leaf is an error.
fn into_lines(list: &[LeafBrackets], tokens: &mut [Token], text: &str) -> Result<(), OffsetError> {
    for pair in list.windows(2) {
        drop_between_rows(&mut tokens[pair[0].close + 1..pair[1].open]);
    }
    for leaf in list {
        let inside = &mut tokens[leaf.inside()];
        tidy_leaf(inside, list.len() > 1);
        if let Some(word) =
            inside.iter().find(|t| matches!(t.kind, TokenKind::Word | TokenKind::LabelEnd))
        {
            return Err(OffsetError::word(word.at, text));
        }
        if leaf.cells == 0 {
            return Err(OffsetError::word(tokens[leaf.open].at, text));
        }
        tokens[leaf.open].kind = TokenKind::LineBreak;
        tokens[leaf.close].kind = TokenKind::LineBreak;
    }
    // The separators around the list are removed, so that they do not make empty cells.
    let (first, last) = (list[0].open, list[list.len() - 1].close);
    let (before, after) = tokens.split_at_mut(first);
    drop_separators(before.iter_mut().rev());
    drop_separators(after[last + 1 - first..].iter_mut());
    Ok(())
}

/// Drops separators up to the next cell or word.
fn drop_separators<'a>(tokens: impl Iterator<Item = &'a mut Token>) {
    for token in tokens.take_while(|token| !token.is_cell() && token.kind != TokenKind::Word) {
        if matches!(token.kind, TokenKind::Separator(_)) {
            token.kind = TokenKind::Ignored;
        }
    }
}

/// Removes the names and types between two rows. A stray cell is kept, so that it is refused later.
fn drop_between_rows(between: &mut [Token]) {
    let named = between.iter().rposition(|token| token.kind == TokenKind::LabelEnd).unwrap_or(0);
    for (index, token) in between.iter_mut().enumerate() {
        if index < named || !token.is_cell() {
            token.kind = TokenKind::Ignored;
        }
    }
}

/// Removes from a leaf what is not a cell or a separator of cells: line wrapping, keys and a
/// trailing comma. `is_row_of_list` says that the leaf is one of several, and so is exactly one
/// row.
fn tidy_leaf(inside: &mut [Token], is_row_of_list: bool) {
    let count = |kind: TokenKind| inside.iter().filter(|token| token.kind == kind).count();
    let has_keys = is_row_of_list && count(TokenKind::LabelEnd) > 1;
    let mut previous = TokenKind::LineBreak;
    for index in 0..inside.len() {
        match inside[index].kind {
            // A line break does not end a row here, because a long list may wrap anywhere.
            TokenKind::LineBreak
                if is_row_of_list || previous == TokenKind::Separator(Separator::Comma) =>
            {
                inside[index].kind = TokenKind::Ignored;
            }
            TokenKind::Separator(Separator::Tab | Separator::Bar) => {
                inside[index].kind = TokenKind::Ignored
            }
            // The key and the colon of `"a": 4` are removed.
            TokenKind::LabelEnd if has_keys && index > 0 => {
                set_kind(&mut inside[index - 1..=index], TokenKind::Ignored)
            }
            TokenKind::Ignored => {}
            kind => previous = kind,
        }
    }
    drop_separators(inside.iter_mut().rev());
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::read::test_support::{LO_SHU, assert_each, describe_error, describe_tokens, table};
    use crate::read::tokens::lex::LexedText;

    fn unfolded(text: &str) -> String {
        let mut tokens = LexedText::of(text).unwrap().tokens;
        unfold_brackets(&mut tokens, text)
            .map_or_else(|error| describe_error(&error, text), |_| describe_tokens(&tokens))
    }

    #[test]
    fn each_leaf_of_the_largest_list_becomes_a_line() {
        let cases = [
            ("a, b, [[4, 9,], [3, 5]], c, d", "w , w ¶ 4 , 9 ¶ ¶ 3 , 5 ¶ w , w"),
            ("[4, 9]; 2; 3", "1: SecondSquare"),
            ("[4, 9, 3]; 2; 3", "¶ 4 , 9 , 3 ¶ 2 ; 3"),
            ("[4,\n9\n3|5]", "¶ 4 , 9 ¶ 3 5 ¶"),
            ("{1: [4, 9],\n2: [3, 5]}", "1 : ¶ 4 , 9 ¶ ¶ 3 , 5 ¶"),
            ("[[4, 9] 7 [3, 5]]", "¶ 4 , 9 ¶ 7 ¶ 3 , 5 ¶"),
            ("[{a: 4, b: 9}, {a: 3, b: 5}]", "¶ 4 , 9 ¶ ¶ 3 , 5 ¶"),
            ("[{: 4, b: 9}, {a: 3, b: 5}]", "1: NotANumber(':')"),
            ("[Some(4), int(9)]", "¶ 4 , 9 ¶"),
        ];
        assert_each(unfolded, &cases);
    }

    #[test]
    fn any_other_leaf_is_a_word_a_label_or_a_row() {
        let cases = [
            ("(3, 3) a\n4 9 2", "w w ¶ 4 9 2"),
            ("[1] 4 9 2", ": 4 9 2"),
            ("4 [1] 9 2", "4 w 9 2"),
            ("(3, 5)\n4 9 2", "3 , 5 ¶ 4 9 2"),
            ("(3)\n4 9 2", "w ¶ 4 9 2"),
            ("1) 4 9\n2) 3 5)", "1 : 4 9 ¶ 2 : 3 5"),
            (") 4", "4"),
        ];
        assert_each(unfolded, &cases);
    }

    #[test]
    fn the_numbers_of_a_sentence_do_not_compete_with_a_list() {
        let cases = [
            ("a 1 2\n[4 9]", "w 1 2 ¶ ¶ 4 9 ¶"),
            ("a 1 2 3\n[4 9]", "w 1 2 3 ¶ 4 9"),
            ("a b c 1 2 3 4 5 6\n[4 9]", "w w w 1 2 3 4 5 6 ¶ ¶ 4 9 ¶"),
        ];
        assert_each(unfolded, &cases);
    }

    #[test]
    fn a_second_list_is_refused_if_it_could_be_a_square() {
        let beside = |other: &str| table(&format!("m = [[4,9,2],[3,5,7],[8,1,6]]\nn = {other}"));
        let cases = [
            ("[[1,2],[3,4]]", "2: SecondSquare"),
            ("[[1,2],[3,4],[5,6]]", "2: SecondSquare"),
            ("[1,2,3,4,5,6,7,8,9]", "2: SecondSquare"),
            ("[[15,15,15],[15,15,15]]", LO_SHU),
            ("[[15],[15],[15]]", LO_SHU),
        ];
        assert_each(beside, &cases);
    }

    #[test]
    fn brackets_are_limited_and_must_close() {
        let nested =
            |depth: usize| unfolded(&format!("{}4{}", "(".repeat(depth), ")".repeat(depth)));
        assert_eq!([MAX_DEPTH, MAX_DEPTH + 1].map(nested), ["¶ 4 ¶", "1: TooDeep"]);
        assert_eq!(unfolded(&"(4)".repeat(MAX_LEAVES + 1)), "InputTooLarge");
        assert_each(unfolded, &[("a\n[[4 9]", "2: Unclosed"), ("(a\n4 9", "w ¶ 4 9")]);
    }
}
