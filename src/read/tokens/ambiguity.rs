//! Finds the marks that could mean something else than the lexer has made of them.

use std::collections::HashSet;

use super::chunk::DIGIT_LOOKALIKES;
use super::expression::{self, ExpressionError, formula_length, is_in_formula};
use super::interpretation::MarkMeaning;
use super::number::{LONGEST_NUMBER, NumberError, without_emphasis};
use super::token::{Separator, Token, TokenKind};
use crate::text::{all_digits, narrow};

/// The tokens of a row of five fractions.
const LONGEST_ROW: usize = 15;

/// In a style with this `meaning`, the tokens from `token.at` up to `end` are this one token.
#[derive(Clone, Copy, Debug)]
pub struct Ambiguity {
    pub meaning: MarkMeaning,
    pub token: Token,
    pub end: u32,
}

impl Ambiguity {
    fn new(meaning: MarkMeaning, kind: TokenKind, at: u32, length: usize) -> Self {
        Self { meaning, token: Token { kind, at }, end: at + length as u32 }
    }

    fn of_number(meaning: MarkMeaning, at: u32, spelling: &str) -> Option<Self> {
        Some(Self::new(meaning, TokenKind::of_number(spelling)?, at, spelling.len()))
    }
}

/// In the order of the text. Of two at one place, the longer is first.
pub fn find(tokens: &[Token], text: &str) -> Vec<Ambiguity> {
    let mut ambiguities = Vec::new();
    let mut labels = Vec::new();
    let mut letters = Vec::new();
    let mut commas = Vec::new();
    let mut has_listing_comma = false;
    let mut is_past_first_row = false;
    for line in tokens.split(|token| token.kind == TokenKind::LineBreak) {
        match question_label(line, text) {
            Some(label) => labels.push(label),
            None if !is_past_first_row && labels.is_empty() && is_bare_row(line) => {
                is_past_first_row = true
            }
            None => {}
        }
        ambiguities.extend(underscore_rule(line, text));
        ambiguities.extend(formulas(line, text));
        for (index, token) in line.iter().enumerate() {
            let before = index.checked_sub(1).map(|index| &line[index]);
            match (token.kind, before) {
                (TokenKind::Word, _) => match ambiguous_word(token, text) {
                    Some(letter) if letter.meaning == MarkMeaning::LetterAsBlank => {
                        letters.push(letter)
                    }
                    other => ambiguities.extend(other),
                },
                (TokenKind::Fraction { .. }, Some(whole)) => ambiguities.extend(mixed_number(
                    whole,
                    token.at,
                    token.spelling(text),
                    line,
                    text,
                )),
                (TokenKind::Separator(Separator::Slash), Some(numerator)) => {
                    let Some(spelling) = number_with_mark('/', numerator, text) else { continue };
                    ambiguities.extend(Ambiguity::of_number(
                        MarkMeaning::Fraction,
                        numerator.at,
                        spelling,
                    ));
                    if index >= 2 {
                        ambiguities.extend(mixed_number(
                            &line[index - 2],
                            numerator.at,
                            spelling,
                            line,
                            text,
                        ));
                    }
                }
                (TokenKind::Separator(Separator::Comma), Some(whole))
                    if !has_listing_comma && is_between_digits(token, text) =>
                {
                    let decimal = number_with_mark(',', whole, text).and_then(|spelling| {
                        Ambiguity::of_number(MarkMeaning::DecimalComma, whole.at, spelling)
                    });
                    has_listing_comma = decimal.is_none();
                    commas.extend(decimal);
                }
                _ => {}
            }
        }
    }
    // Where one comma parts two cells, as in `4,9,2`, none is a decimal mark.
    if !has_listing_comma {
        ambiguities.append(&mut commas);
    }
    // Labels on several rows number the rows.
    if labels.len() == 1 && !is_past_first_row {
        ambiguities.append(&mut labels);
    }
    ambiguities.extend(without_typos(letters, text));
    ambiguities.sort_by_key(|ambiguity| (ambiguity.token.at, std::cmp::Reverse(ambiguity.end)));
    ambiguities
}

fn is_bare_row(line: &[Token]) -> bool {
    let is_text = |token: &Token| {
        matches!(
            token.kind,
            TokenKind::Word | TokenKind::LabelEnd | TokenKind::Separator(Separator::Slash)
        )
    };
    line.iter().filter(|token| token.is_number()).count() >= 3 && !line.iter().any(is_text)
}

fn is_between_digits(comma: &Token, text: &str) -> bool {
    let (before, rest) = text.split_at(comma.at as usize);
    before.ends_with(|c: char| c.is_numeric() || c == '-')
        && rest.chars().nth(1).is_some_and(char::is_numeric)
}

/// The `7/4` or `2,5` that starts at the token, unless it is part of a longer run such as `1/2/3`.
fn number_with_mark<'a>(mark: char, first: &Token, text: &'a str) -> Option<&'a str> {
    let (before, rest) = text.split_at(first.at as usize);
    if before.ends_with(mark) || mark == ',' && before.ends_with(['(', '[', '{', '/']) {
        return None;
    }
    let belongs = |c: char| c.is_numeric() || c == mark || "+-−–*$`'".contains(c);
    let length: usize =
        rest.chars().take(LONGEST_NUMBER).take_while(|&c| belongs(c)).map(char::len_utf8).sum();
    let (mut spelling, after) = rest.split_at(length);
    if after.starts_with(|c: char| c.is_alphanumeric() || matches!(narrow(c), '.' | '_')) {
        return None;
    }
    // `2,5, 3,5` has a comma of each kind.
    if mark == ',' && after.starts_with(' ') {
        spelling = spelling.strip_suffix(',').unwrap_or(spelling);
    }
    if spelling.matches(mark).count() == 1 && !spelling.ends_with(mark) {
        Some(spelling)
    } else {
        None
    }
}

/// A whole number, one space, and the fraction that starts at `fraction_at`.
fn mixed_number(
    whole: &Token,
    fraction_at: u32,
    fraction: &str,
    line: &[Token],
    text: &str,
) -> Option<Ambiguity> {
    whole.whole()?;
    let (start, middle) = (whole.at as usize, fraction_at as usize);
    let end = middle + fraction.len();
    let gap = text.get(start + whole.spelling(text).len()..middle)?;
    if gap != " " || text[..start].ends_with('/') {
        return None;
    }
    let (before, after) = (&text[..start], &text[end..]);
    // In a short row, wider gaps may only line up the columns of `  4 1/2   3`.
    let is_in_spaced_list =
        line.len() > LONGEST_ROW && (before.ends_with("  ") || after.starts_with("  "));
    let meaning = if is_in_spaced_list || has_cell_to_itself(before, after) {
        MarkMeaning::Fraction
    } else if before.ends_with(',') {
        return None;
    } else {
        MarkMeaning::MixedNumber
    };
    Ambiguity::of_number(meaning, whole.at, &text[start..end])
}

/// Whether more than spaces part what lies between the two texts from its neighbours.
fn has_cell_to_itself(before: &str, after: &str) -> bool {
    let sides = [
        before.trim_end_matches(' ').chars().next_back(),
        after.trim_start_matches(' ').chars().next(),
    ];
    let is_separator = |side: &Option<char>| side.is_some_and(|c| ",;\t|│&\"<>".contains(c));
    let is_edge = |side: &Option<char>| side.is_none_or(|c| "\n\r/\\[](){}".contains(c));
    sides.iter().any(is_separator) && sides.iter().all(|side| is_separator(side) || is_edge(side))
}

fn ambiguous_word(token: &Token, text: &str) -> Option<Ambiguity> {
    let spelling = token.spelling(text);
    let ambiguity = |meaning: MarkMeaning, kind: TokenKind| {
        Some(Ambiguity::new(meaning, kind, token.at, spelling.len()))
    };
    if is_date(spelling) {
        return ambiguity(
            MarkMeaning::SignAsCell,
            TokenKind::NumberError { why: NumberError::Date, length: spelling.len() as u16 },
        );
    }
    let mut characters =
        if spelling == "*" { spelling } else { without_emphasis(spelling) }.chars();
    let (Some(only), None) = (characters.next(), characters.next()) else {
        return None;
    };
    match only {
        '+' if text[token.at as usize + 1..].chars().next().is_none_or(char::is_whitespace) => {
            ambiguity(MarkMeaning::PlusAsBar, TokenKind::Separator(Separator::Bar))
        }
        '*' | '-' | '–' | '—' | '□' | '☐' => {
            ambiguity(MarkMeaning::SignAsCell, TokenKind::Blank)
        }
        _ if only.is_alphabetic() => ambiguity(MarkMeaning::LetterAsBlank, TokenKind::Blank),
        _ => None,
    }
}

/// The expressions of a line. `x + 1` and its `x` start at one place, and both are given.
fn formulas(line: &[Token], text: &str) -> Vec<Ambiguity> {
    let mut ambiguities: Vec<Ambiguity> = Vec::new();
    if !line.iter().any(|token| matches!(token.kind, TokenKind::Word | TokenKind::Blank)) {
        return ambiguities;
    }
    for token in line {
        let (before, rest) = text.split_at(token.at as usize);
        let can_start =
            token.is_cell() || matches!(token.kind, TokenKind::Word | TokenKind::Open(b'('));
        if !can_start || before.ends_with(|c: char| is_in_formula(c) && c != '(') {
            continue;
        }
        let unspaced = formula_length(rest);
        let mut spaced = unspaced;
        while spaced < LONGEST_NUMBER
            && let Some(sign) =
                [" + ", " - ", " − "].iter().find(|sign| rest[spaced..].starts_with(**sign))
        {
            let term = formula_length(&rest[spaced + sign.len()..]);
            if !rest[spaced + sign.len()..][..term].contains(char::is_alphanumeric) {
                break;
            }
            spaced += sign.len() + term;
        }
        let mut add = |meaning: MarkMeaning, length: usize| {
            if expression::parse(&rest[..length]) != Err(ExpressionError::Malformed)
                && TokenKind::of_number(&rest[..length]).is_none()
            {
                ambiguities.push(Ambiguity::new(
                    meaning,
                    TokenKind::Formula { length: length as u16 },
                    token.at,
                    length,
                ));
            }
        };
        // `n/a` is a blank, and `x/4` may be a blank that ends its row.
        if !(token.kind == TokenKind::Blank && token.spelling(text).len() == unspaced) {
            add(MarkMeaning::Formula, unspaced);
        }
        if spaced > unspaced {
            add(MarkMeaning::SpacedFormula, spaced);
        }
    }
    ambiguities
}

/// `02-Jan` or `Jan-24`.
pub fn is_date(word: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let is_month = |part: &str| MONTHS.iter().any(|month| part.eq_ignore_ascii_case(month));
    let is_day = |part: &str| (1..=2).contains(&part.len()) && all_digits(part);
    match word.split_once('-') {
        Some((first, second)) => {
            is_day(first) && is_month(second) || is_month(first) && is_day(second)
        }
        None => false,
    }
}

/// A letter that looks like a digit is a blank only if the letter before it is there too.
fn without_typos(mut letters: Vec<Ambiguity>, text: &str) -> Vec<Ambiguity> {
    let letter = |ambiguity: &Ambiguity| {
        without_emphasis(ambiguity.token.spelling(text)).chars().next().unwrap_or(' ')
    };
    let all: HashSet<char> = letters.iter().map(letter).collect();
    letters.retain(|ambiguity| {
        let letter = letter(ambiguity);
        !DIGIT_LOOKALIKES.contains(letter) || all.contains(&char::from(letter as u8 - 1))
    });
    letters
}

/// A line of nothing but bars and underscores that are drawn out or touch the bars.
fn underscore_rule(line: &[Token], text: &str) -> Option<Ambiguity> {
    let is_drawn = |token: &Token| {
        let (before, rest) = text.split_at(token.at as usize);
        match token.kind {
            TokenKind::Blank => {
                rest.starts_with("___") || rest.starts_with('_') && before.ends_with('|')
            }
            kind => kind == TokenKind::Separator(Separator::Bar),
        }
    };
    if !line.iter().all(is_drawn) || !line.iter().any(Token::is_cell) {
        return None;
    }
    let (first, last) = (line.first()?.at, line.last()?.at);
    Some(Ambiguity::new(
        MarkMeaning::UnderscoreRule,
        TokenKind::Ignored,
        first,
        (last - first) as usize + 1,
    ))
}

/// The `b)`, `iv)`, `3a)` or `2.` at the start of a line that goes on as a row.
fn question_label(line: &[Token], text: &str) -> Option<Ambiguity> {
    let first = line.first()?;
    let start = &text[first.at as usize..];
    let end = start.bytes().take(7).position(|byte| matches!(byte, b')' | b'.'))?;
    let name = start[..end].trim_start_matches('(');
    let is_roman = name.chars().all(|c| "ivxIVX".contains(c));
    let is_short = name.len() <= 3
        && name.chars().all(|c| c.is_ascii_alphanumeric())
        && name.matches(char::is_alphabetic).count() <= 1;
    if name.is_empty()
        || name.starts_with('0')
        || !(is_roman || is_short)
        || !start[end + 1..].starts_with([' ', '\t', '|'])
    {
        return None;
    }
    let ambiguity =
        Ambiguity::new(MarkMeaning::QuestionLabel, TokenKind::Ignored, first.at, end + 1);
    let is_text = |token: &&Token| match token.kind {
        TokenKind::Word => {
            token.spelling(text).chars().count() > 1 && !token.spelling(text).contains('-')
        }
        kind => matches!(kind, TokenKind::Open(_)),
    };
    let rest: Vec<&Token> = line.iter().filter(|token| token.at >= ambiguity.end).take(8).collect();
    let is_dotted = |token: &&Token| token.is_number() && token.spelling(text).ends_with('.');
    if rest.len() < 3 || rest.iter().any(is_text) || rest.iter().any(is_dotted) {
        None
    } else {
        Some(ambiguity)
    }
}
