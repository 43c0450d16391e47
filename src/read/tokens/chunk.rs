//! Where a word or a number ends, and which it is. A word is taken whole, so the digits in `int32`,
//! `3×3` or `V1` are no numbers.

use super::number::{without_emphasis, without_type_suffix};
use super::token::{Separator, Token, TokenKind};
use crate::text::{all_digits, narrow};

pub fn punctuation(c: char) -> Option<TokenKind> {
    Some(match narrow(c) {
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
        // Quotes, invisible characters, the end mark of DOS, and the pieces of tall brackets.
        '"' | '“' | '”' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\x1a' | '⎛'..='⎭' => {
            TokenKind::Ignored
        }
        c if c.is_whitespace() => TokenKind::Ignored,
        _ => return None,
    })
}

/// The word or number that starts at `at`: at least one character.
pub fn chunk_at(text: &str, at: usize) -> &str {
    let rest = &text[at..];
    if let Some(length) = subscript_length(rest) {
        return &rest[..length];
    }
    let ends_chunk = |&(offset, c): &(usize, char)| {
        // The slash of `n/a` or `#DIV/0!` separates nothing.
        let is_in_word = c == '/'
            && rest[..offset].ends_with(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
            && rest[offset + 1..].starts_with(char::is_alphanumeric);
        offset > 0 && !is_in_word && (punctuation(c).is_some() || matches!(c, '<' | '\\' | '\x1b'))
    };
    let end = at + rest.char_indices().find(ends_chunk).map_or(rest.len(), |(offset, _)| offset);
    &text[at..decimal_comma_end(text, at, end).unwrap_or(end)]
}

/// Where the number ends, if the comma after `text[start..comma]` is part of it: a lone comma
/// between digits, where something other than commas separates the cells.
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
    let is_field = [before, after].iter().any(|side| matches!(side, Some(b';' | b'\t' | b'"')));
    let is_listed = matches!(before, Some(b'[' | b'{' | b'('))
        || matches!(after, Some(b',' | b']' | b'}' | b')'));
    let is_among_commas = text[..start].trim_end_matches(' ').ends_with(',')
        || text[end..].trim_start_matches(' ').starts_with(',');
    let is_padded = digits > 1 && bytes[comma + 1] == b'0' && bytes[end - 1] == b'0';
    let is_grouped = digits == 3 && [before, after].contains(&Some(b' '));
    let is_spaced = !is_among_commas && (is_padded || is_grouped);
    let is_number = digits > 0 && !whole.is_empty() && all_digits(whole);
    if is_number && !is_listed && (is_field || is_spaced) { Some(end) } else { None }
}

/// The length of an index or a size, which belongs to a label or a type:
/// `[,1]`, `[1,]`, `[0] =>`, `[3]int`, `[3]{`.
pub fn subscript_length(rest: &str) -> Option<usize> {
    let inside = rest.strip_prefix('[')?;
    let length = inside.bytes().take(12).position(|byte| !matches!(byte, b'0'..=b'9' | b','))?;
    let (index, after) = inside.split_at(length);
    let after = after.strip_prefix(']')?;
    let commas = index.matches(',').count();
    let is_label = commas == 1 && (index.starts_with(',') || index.ends_with(','));
    let is_named = after.starts_with(char::is_alphabetic)
        || after.strip_prefix(' ').unwrap_or(after).starts_with(['{', '=', ':']);
    let is_type = index.is_empty() && !after.starts_with([',', ']']);
    if is_type || is_label || is_named && commas < 2 { Some(length + 2) } else { None }
}

/// Where a chunk stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    InBrackets,
    Outside,
}

pub fn classify_chunk(chunk: &str, nesting: Nesting) -> TokenKind {
    const BLANKS: [&str; 13] =
        [".", "．", "·", "?", "？", "x", "na", "n/a", "nan", "null", "none", "nil", "missing"];
    let bare = without_emphasis(chunk);
    if bare.is_empty() {
        return if chunk.contains('*') { TokenKind::Word } else { TokenKind::Ignored };
    }
    // `4L` is a number in R's list, but a class in a title.
    if (nesting == Nesting::InBrackets || without_type_suffix(bare) == bare)
        && let Some(kind) = TokenKind::of_number(chunk)
    {
        return kind;
    }
    let is_blank = bare.chars().all(|c| narrow(c) == '_')
        || BLANKS.iter().any(|blank| bare.eq_ignore_ascii_case(blank));
    if is_blank { TokenKind::Blank } else { TokenKind::Word }
}

pub const DIGIT_LOOKALIKES: &str = "OolI";

/// `1O` for 10, or `l2` for 12.
pub fn is_mistyped_number(word: &str) -> bool {
    let is_lookalike = |c: char| DIGIT_LOOKALIKES.contains(c);
    word.contains(is_lookalike)
        && word.contains(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_digit() || is_lookalike(c))
}

impl Token {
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
        // A word may be a whole file long, and its start says enough.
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
    fn a_comma_is_in_a_number_only_where_something_else_parts_the_cells() {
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
