//! Finds the marks that could be read differently from how the lexer read them. For example, the
//! lexer makes three tokens of `1/2`, and this module records that they could be one fraction.

use std::collections::HashSet;

use super::interpretation::MarkMeaning;
use super::labels::LetterLabels;
use super::token::{Separator, Token, TokenKind};
use crate::read::cells::expression::{
    self, ExpressionError, formula_length, is_in_formula, length_with_spaced_terms,
};
use crate::read::cells::number::{
    DIGIT_LOOKALIKES, LONGEST_NUMBER, NumberError, is_short_date, without_emphasis,
};
use crate::text::to_ascii_form;

/// The number of tokens in a row of five fractions. A longer line is taken for a list.
const MAX_TOKENS_IN_SHORT_ROW: usize = 15;

/// A place that can be read in a second way. Under an interpretation that has this `meaning`, all
/// the tokens from the offset `token.at` up to `end` are replaced by `token`.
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

    fn of_formula(meaning: MarkMeaning, at: u32, spelling: &str) -> Option<Self> {
        if expression::parse(spelling) == Err(ExpressionError::Malformed)
            || TokenKind::of_number(spelling).is_some()
        {
            return None;
        }
        let kind = TokenKind::Formula { length: spelling.len() as u16 };
        Some(Self::new(meaning, kind, at, spelling.len()))
    }
}

/// Finds every ambiguity, in the order of the text. If two start at one offset, the longer is
/// first.
pub fn find(tokens: &[Token], labels: &LetterLabels, text: &str) -> Vec<Ambiguity> {
    let mut finder = AmbiguityFinder { text, ..AmbiguityFinder::default() };
    for line in tokens.split(|token| token.kind == TokenKind::LineBreak) {
        finder.scan_line(line);
    }
    finder.finish(labels)
}

/// Collects the ambiguities of a text line by line. Labels, letters and commas are kept apart,
/// because whether they count depends on the rest of the text.
#[derive(Default)]
struct AmbiguityFinder<'a> {
    text: &'a str,
    ambiguities: Vec<Ambiguity>,
    question_labels: Vec<Ambiguity>,
    letters: Vec<Ambiguity>,
    decimal_commas: Vec<Ambiguity>,
    /// Whether some comma between digits can only be a separator, as in `4,9,2`.
    has_separating_comma: bool,
    /// Whether a row of numbers came before the first question label.
    has_row_before_label: bool,
}

impl AmbiguityFinder<'_> {
    fn scan_line(&mut self, line: &[Token]) {
        let text = self.text;
        if let Some(label) = question_label(line, text) {
            self.question_labels.push(label);
        } else if !self.has_row_before_label && self.question_labels.is_empty() {
            self.has_row_before_label = is_bare_row(line);
        }
        self.ambiguities.extend(underscore_rule(line, text));
        self.ambiguities.extend(formulas(line, text));
        for (index, token) in line.iter().enumerate() {
            match (token.kind, line[..index].last()) {
                (TokenKind::Word, _) => self.scan_word(token),
                (TokenKind::Fraction { .. }, Some(whole)) => {
                    let fraction = token.spelling(text);
                    self.ambiguities.extend(mixed_number(whole, token.at, fraction, line, text));
                }
                (TokenKind::Separator(Separator::Slash), Some(_)) => self.scan_slash(line, index),
                (TokenKind::Separator(Separator::Comma), Some(whole))
                    if !self.has_separating_comma && is_between_digits(token, text) =>
                {
                    self.scan_comma_after(whole)
                }
                _ => {}
            }
        }
    }

    fn scan_word(&mut self, word: &Token) {
        let Some(ambiguity) = ambiguous_word(word, self.text) else { return };
        if ambiguity.meaning == MarkMeaning::LetterAsBlank {
            self.letters.push(ambiguity);
        } else {
            self.ambiguities.push(ambiguity);
        }
    }

    /// Records the fraction, and the mixed number, that the slash at `line[slash]` may belong to.
    fn scan_slash(&mut self, line: &[Token], slash: usize) {
        let numerator = &line[slash - 1];
        let Some(fraction) = number_with_mark('/', numerator, self.text) else { return };
        self.ambiguities.extend(Ambiguity::of_number(
            MarkMeaning::Fraction,
            numerator.at,
            fraction,
        ));
        if let Some(whole) = line[..slash - 1].last() {
            self.ambiguities.extend(mixed_number(whole, numerator.at, fraction, line, self.text));
        }
    }

    /// Records the decimal that starts with the token `whole` and goes on after a comma.
    fn scan_comma_after(&mut self, whole: &Token) {
        let decimal = number_with_mark(',', whole, self.text).and_then(|spelling| {
            Ambiguity::of_number(MarkMeaning::DecimalComma, whole.at, spelling)
        });
        match decimal {
            Some(decimal) => self.decimal_commas.push(decimal),
            None => self.has_separating_comma = true,
        }
    }

    fn finish(mut self, labels: &LetterLabels) -> Vec<Ambiguity> {
        // If one comma separates two cells, no comma of the text is a decimal mark.
        if !self.has_separating_comma {
            self.ambiguities.append(&mut self.decimal_commas);
        }
        // Labels on several lines number the rows, and not a question.
        // A label that comes after a row of numbers does not start a question either.
        if self.question_labels.len() == 1 && !self.has_row_before_label {
            self.ambiguities.append(&mut self.question_labels);
        }
        for letter in without_typos(self.letters, self.text) {
            self.ambiguities.push(letter);
            if labels.order.is_some() && !labels.has_label_at(letter.token.at) {
                self.ambiguities
                    .push(Ambiguity { meaning: MarkMeaning::LetterAmongLabels, ..letter });
            }
        }
        self.ambiguities.sort_by_key(|found| (found.token.at, std::cmp::Reverse(found.end)));
        self.ambiguities
    }
}

/// Whether a line has three numbers or more, and no word, label or slash.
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

/// Returns the text of the number that starts at the token `first` and has one `mark` in it, such
/// as `7/4` or `2,5`. Returns `None` if it is part of something longer, such as `1/2/3`.
fn number_with_mark<'a>(mark: char, first: &Token, text: &'a str) -> Option<&'a str> {
    let (before, rest) = text.split_at(first.at as usize);
    if before.ends_with(mark) || mark == ',' && before.ends_with(['(', '[', '{', '/']) {
        return None;
    }
    let belongs = |c: char| c.is_numeric() || c == mark || "+-−–*$`'".contains(c);
    let length: usize =
        rest.chars().take(LONGEST_NUMBER).take_while(|&c| belongs(c)).map(char::len_utf8).sum();
    let (mut spelling, after) = rest.split_at(length);
    if after.starts_with(|c: char| c.is_alphanumeric() || matches!(to_ascii_form(c), '.' | '_')) {
        return None;
    }
    // In `2,5, 3,5`, the comma before the space is a separator.
    if mark == ',' && after.starts_with(' ') {
        spelling = spelling.strip_suffix(',').unwrap_or(spelling);
    }
    if spelling.matches(mark).count() == 1 && !spelling.ends_with(mark) {
        Some(spelling)
    } else {
        None
    }
}

/// Checks whether the token `whole`, one space and the `fraction` at the offset `fraction_at` could
/// be a mixed number such as `4 1/2`.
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
    // In a long list, two spaces separate the cells. In a short row they prove nothing, because
    // they may only line up the columns, as in `  4 1/2   3`.
    let is_in_spaced_list =
        line.len() > MAX_TOKENS_IN_SHORT_ROW && (before.ends_with("  ") || after.starts_with("  "));
    let meaning = if is_in_spaced_list || has_cell_to_itself(before, after) {
        MarkMeaning::Fraction
    } else if before.ends_with(',') {
        return None;
    } else {
        MarkMeaning::MixedNumber
    };
    Ambiguity::of_number(meaning, whole.at, &text[start..end])
}

/// Whether the text between `before` and `after` is set off by separators and not only by spaces,
/// as `4 1/2` is in `3; 4 1/2; 5`.
fn has_cell_to_itself(before: &str, after: &str) -> bool {
    let sides = [
        before.trim_end_matches(' ').chars().next_back(),
        after.trim_start_matches(' ').chars().next(),
    ];
    let is_separator = |side: &Option<char>| side.is_some_and(|c| ",;\t|│&\"<>".contains(c));
    let is_edge = |side: &Option<char>| side.is_none_or(|c| "\n\r/\\[](){}".contains(c));
    sides.iter().any(is_separator) && sides.iter().all(|side| is_separator(side) || is_edge(side))
}

/// Finds the second meaning of a word that is a single sign, a single letter or a date.
fn ambiguous_word(token: &Token, text: &str) -> Option<Ambiguity> {
    let spelling = token.spelling(text);
    let ambiguity = |meaning: MarkMeaning, kind: TokenKind| {
        Some(Ambiguity::new(meaning, kind, token.at, spelling.len()))
    };
    if is_short_date(spelling) {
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

/// Finds the expressions of a line. For `2x + 1` it gives both `2x` and the whole of `2x + 1`.
fn formulas(line: &[Token], text: &str) -> Vec<Ambiguity> {
    let mut ambiguities = Vec::new();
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
        // A blank such as `n/a` is not an expression, although it looks like a division.
        let is_only_a_blank =
            token.kind == TokenKind::Blank && token.spelling(text).len() == unspaced;
        if !is_only_a_blank {
            ambiguities.extend(Ambiguity::of_formula(
                MarkMeaning::Formula,
                token.at,
                &rest[..unspaced],
            ));
        }
        let spaced = length_with_spaced_terms(rest, unspaced);
        if spaced > unspaced {
            ambiguities.extend(Ambiguity::of_formula(
                MarkMeaning::SpacedFormula,
                token.at,
                &rest[..spaced],
            ));
        }
    }
    ambiguities
}

/// Removes the letters that are more likely mistyped digits. An `O`, `o`, `l` or `I` counts as a
/// blank only if the letter before it in the alphabet is in the text too. For example, `l` is a
/// blank in a square whose blanks are lettered `j`, `k`, `l`.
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

/// Checks whether a line could be drawn with underscores and bars, such as `_____` or `|_|_|`.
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

/// Finds a question's number, such as `b)`, `iv)`, `3a)` or `2.`, at the start of a line that goes
/// on as a row of cells.
fn question_label(line: &[Token], text: &str) -> Option<Ambiguity> {
    let first = line.first()?;
    let start = &text[first.at as usize..];
    // A label and its closing mark take at most seven bytes.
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
    // The next eight tokens are enough to tell a row from a sentence.
    let rest: Vec<&Token> = line.iter().filter(|token| token.at >= ambiguity.end).take(8).collect();
    // In a row such as `4. 9. 2.`, the dots belong to the numbers, so `4.` is not a label.
    let is_number_with_final_dot =
        |token: &&Token| token.is_number() && token.spelling(text).ends_with('.');
    if rest.len() < 3 || rest.iter().any(is_text) || rest.iter().any(is_number_with_final_dot) {
        None
    } else {
        Some(ambiguity)
    }
}
