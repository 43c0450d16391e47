//! Finds where a chunk ends, and what kind of token it is.
//!
//! A *chunk* is a run of characters between punctuation or spaces: a word or a number. It is
//! classified as a whole, so the digits in `int32`, `3×3` or `V1` are not numbers.

use super::bracketed::calculation_at;
use super::token::{Nesting, Separator, Token, TokenKind};
use crate::read::cells::number::{without_emphasis, without_type_suffix};
use crate::text::{all_digits, to_ascii_form};

/// Returns the kind of token for a character that ends a chunk, or `None` for any other character.
pub fn punctuation(c: char) -> Option<TokenKind> {
    Some(match to_ascii_form(c) {
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => TokenKind::LineBreak,
        '\t' => TokenKind::Separator(Separator::Tab),
        ',' => TokenKind::Separator(Separator::Comma),
        ';' => TokenKind::Separator(Separator::Semicolon),
        '/' => TokenKind::Separator(Separator::Slash),
        '&' => TokenKind::Separator(Separator::Ampersand),
        '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' => TokenKind::Separator(Separator::Bar),
        '=' | ':' | '→' => TokenKind::LabelEnd,
        bracket @ ('(' | '[' | '{') => TokenKind::Open(bracket as u8),
        ')' | ']' | '}' => TokenKind::Close,
        // These are quotes, invisible characters, the end-of-file mark of DOS, and the pieces of
        // tall brackets.
        '"' | '“' | '”' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\x1a' | '⎛'..='⎭' => {
            TokenKind::Ignored
        }
        c if c.is_whitespace() => TokenKind::Ignored,
        _ => return None,
    })
}

/// Returns the chunk that starts at the offset `at`. It has at least one character. For example,
/// offset 0 of `int32, 4` gives `int32`.
pub fn chunk_at(text: &str, at: usize) -> &str {
    let rest = &text[at..];
    if let Some(length) = subscript_length(rest) {
        return &rest[..length];
    }
    if let Some(calculation) = calculation_at(text, at) {
        return calculation;
    }
    let ends_chunk = |&(offset, c): &(usize, char)| {
        // The slash of `n/a` or `#DIV/0!` separates nothing. An `x` may be a cell, so the slash of
        // `x/4` does separate.
        let is_in_word = c == '/'
            && rest[..offset].ends_with(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
            && rest[offset + 1..].starts_with(char::is_alphanumeric);
        // These characters start an HTML tag, a LaTeX command and a terminal's colour code.
        let starts_markup = matches!(c, '<' | '\\' | '\x1b');
        offset > 0 && !is_in_word && (punctuation(c).is_some() || starts_markup)
    };
    let end = at + rest.char_indices().find(ends_chunk).map_or(rest.len(), |(offset, _)| offset);
    &text[at..decimal_comma_end(text, at, end).unwrap_or(end)]
}

/// Decides whether the comma after `text[start..comma]` is a decimal mark, and if so returns the
/// offset at which the number ends. It is one only where something else clearly separates the
/// cells, as in `4,5;9,5` or `4,00 9,00`, and never in `4,9,2` or `[4,9]`.
pub fn decimal_comma_end(text: &str, start: usize, comma: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let before = start.checked_sub(1).map(|index| bytes[index]);
    if bytes.get(comma) != Some(&b',') || matches!(before, Some(b',' | b'/')) {
        return None;
    }
    let digits = bytes[comma + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let end = comma + 1 + digits;
    let after = bytes.get(end).copied();
    let whole = text[start..comma].trim_start_matches(['-', '−', '–']);
    let is_delimited = [before, after].iter().any(|side| matches!(side, Some(b';' | b'\t' | b'"')));
    let is_in_list = matches!(before, Some(b'[' | b'{' | b'('))
        || matches!(after, Some(b',' | b']' | b'}' | b')'));
    let is_among_commas = text[..start].trim_end_matches(' ').ends_with(',')
        || text[end..].trim_start_matches(' ').starts_with(',');
    // The second number of `4,00` or `1,500 2` is unlikely to be a cell of its own.
    let has_padding_zeros = digits > 1 && bytes[comma + 1] == b'0' && bytes[end - 1] == b'0';
    let looks_like_thousands = digits == 3 && [before, after].contains(&Some(b' '));
    let is_number_among_spaces = !is_among_commas && (has_padding_zeros || looks_like_thousands);
    let is_number = digits > 0 && !whole.is_empty() && all_digits(whole);
    if is_number && !is_in_list && (is_delimited || is_number_among_spaces) {
        Some(end)
    } else {
        None
    }
}

/// Returns the length of the index or array size that `rest` starts with, if it starts with one.
/// The bracketed parts of `[,1]`, `[1,]`, `[0] =>`, `[3]int` and `[3]{` belong to a label or a
/// type, and are not lists of cells.
pub fn subscript_length(rest: &str) -> Option<usize> {
    let inside = rest.strip_prefix('[')?;
    // An index is short, so its closing bracket must be among the next 12 bytes.
    let length = inside.bytes().take(12).position(|byte| !matches!(byte, b'0'..=b'9' | b','))?;
    let (index, after) = inside.split_at(length);
    let after = after.strip_prefix(']')?;
    let commas = index.matches(',').count();
    // The R language labels the columns of a matrix as `[,1]`, and its rows as `[1,]`.
    let is_r_label = commas == 1 && (index.starts_with(',') || index.ends_with(','));
    // An index or a size is followed by a type or a value, as in `[3]int` or `[0] => 4`.
    let precedes_type_or_value = after.starts_with(char::is_alphabetic)
        || after.strip_prefix(' ').unwrap_or(after).starts_with(['{', '=', ':']);
    // Empty brackets are part of a type, as in `[]int`, unless they are an item of a list.
    let is_type = index.is_empty() && !after.starts_with([',', ']']);
    if is_type || is_r_label || precedes_type_or_value && commas < 2 {
        Some(length + 2)
    } else {
        None
    }
}

/// Tells whether a chunk is a number, a blank or a word: `4.0` is a number and `NaN` is a blank.
pub fn classify_chunk(chunk: &str, nesting: Nesting) -> TokenKind {
    const BLANKS: [&str; 13] =
        [".", "．", "·", "?", "？", "x", "na", "n/a", "nan", "null", "none", "nil", "missing"];
    let bare = without_emphasis(chunk);
    if bare.is_empty() {
        return if chunk.contains('*') { TokenKind::Word } else { TokenKind::Ignored };
    }
    // `4L` is a number inside a list in R, but elsewhere it is more likely the name of a school
    // class.
    if (nesting == Nesting::InBrackets || without_type_suffix(bare) == bare)
        && let Some(kind) = TokenKind::of_number(chunk)
    {
        return kind;
    }
    let is_blank = bare.chars().all(|c| to_ascii_form(c) == '_')
        || BLANKS.iter().any(|blank| bare.eq_ignore_ascii_case(blank));
    if is_blank { TokenKind::Blank } else { TokenKind::Word }
}

impl Token {
    /// Returns the token as it is written in the text.
    pub fn spelling<'a>(&self, text: &'a str) -> &'a str {
        let at = self.at as usize;
        if let TokenKind::Whole { length, .. }
        | TokenKind::Fraction { length }
        | TokenKind::Formula { length }
        | TokenKind::NumberError { length, .. } = self.kind
            && let Some(spelling) = text.get(at..at + usize::from(length))
        {
            return spelling;
        }
        // A word could be as long as the file, so only about its first 1,000 bytes are returned.
        let end = (at + 1000..text.len()).find(|&end| text.is_char_boundary(end));
        chunk_at(&text[..end.unwrap_or(text.len())], at)
    }
}

#[cfg(test)]
mod tests {
    use crate::read::test_support::{assert_each, tokens};

    #[test]
    fn punctuation_ends_a_chunk_except_for_a_slash_in_a_word() {
        let cases = [
            ("4,9/2;3\t5&7│8", "4 , 9 / 2 ; 3 ⇥ 5 & 7 | 8"),
            ("a=4 b:9 c→2 d => 3", "w : 4 w : 9 w : 2 w : 3"),
            ("n/a x/4 9./2 a/ 3", "_ _ / 4 9 / 2 w / 3"),
            ("int32 3×3 V1 * ''", "w w w w"),
            ("“４” −9 **2** __ NaN", "4 -9 2 _ _"),
        ];
        assert_each(tokens, &cases);
    }

    #[test]
    fn a_comma_is_in_a_number_only_where_something_else_separates_the_cells() {
        let cases = [
            ("4,0;9,5\t−2,0", "4 ; Fraction ⇥ -2"),
            ("4,00 9,0000 2,50", "4 9 2 , 50"),
            ("4,0 9,05 20,10", "4 , 0 9 , 5 20 , 10"),
            ("1,500 2,5", "Thousands 2 , 5"),
            ("1,500", "1 , 500"),
            ("4,00 , 9", "4 , 0 , 9"),
            ("4, 9,00", "4 , 9 , 0"),
            ("[4,0;9,0]", "( 4 , 0 ; 9 , 0 )"),
            (";4,0,9;", "; 4 , 0 , 9 ;"),
            ("4,;a,9;-,2;", "4 , ; w , 9 ; w , 2 ;"),
        ];
        assert_each(tokens, &cases);
    }

    #[test]
    fn an_index_or_a_size_is_a_word_and_a_short_list_is_not() {
        let cases = [
            ("[,1] [1,] 4", "w w 4"),
            ("[0] => 4", "w : 4"),
            ("[3,3]int [] {4}", "w w w ( 4 )"),
            ("[4,9,2]x", "( 4 , 9 , 2 ) _"),
            ("[[],[4,9]]", "( ( ) , ( 4 , 9 ) )"),
        ];
        assert_each(tokens, &cases);
    }
}
