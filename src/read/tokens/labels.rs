//! Finds the letters that may label the columns or the rows of a table, as `A`, `B` and `C` do in a
//! spreadsheet. They can then stay labels while another letter is read as a blank.

use super::token::{Token, TokenKind};
use crate::read::cells::number::without_emphasis;

/// Fewer letters than this do not label a square.
const MIN_LABELS: usize = 3;

pub struct LetterLabels {
    /// The byte offsets of the labels, in order.
    offsets: Vec<u32>,
    /// The order of the square that these labels would fit.
    pub order: Option<usize>,
}

#[derive(Clone, Copy)]
struct PlacedLetter {
    letter: char,
    at: u32,
}

impl LetterLabels {
    /// Finds column labels, which are a line such as `A B C`, and row labels, which are consecutive
    /// letters at the starts of lines. A table may have either kind without the other.
    pub fn find(tokens: &[Token], text: &str) -> Self {
        let mut columns = Vec::new();
        let mut line_starts = Vec::new();
        for line in tokens.split(|token| token.kind == TokenKind::LineBreak) {
            let mut fields =
                line.iter().filter(|token| !matches!(token.kind, TokenKind::Separator(_)));
            let Some(first) = fields.next() else { continue };
            let first = as_letter(first, text);
            if columns.is_empty()
                && let Some(others) =
                    fields.map(|field| as_letter(field, text)).collect::<Option<Vec<_>>>()
            {
                // A first field that is no letter is the corner above the labels of the rows.
                let letters: Vec<PlacedLetter> = first.into_iter().chain(others).collect();
                if letters.len() >= MIN_LABELS && letters.is_sorted_by(is_followed_by) {
                    columns = letters;
                    continue;
                }
            }
            line_starts.extend(first);
        }
        let mut runs = line_starts.chunk_by(is_followed_by);
        let rows = runs.find(|run| run.len() >= MIN_LABELS).unwrap_or_default();
        let order = [columns.len(), rows.len()].into_iter().find(|&count| count > 0);
        let mut offsets: Vec<u32> = columns.iter().chain(rows).map(|label| label.at).collect();
        offsets.sort_unstable();
        Self { offsets, order }
    }

    pub fn has_label_at(&self, at: u32) -> bool {
        self.offsets.binary_search(&at).is_ok()
    }
}

fn as_letter(token: &Token, text: &str) -> Option<PlacedLetter> {
    if token.kind != TokenKind::Word {
        return None;
    }
    let letter: char = without_emphasis(token.spelling(text)).parse().ok()?;
    letter.is_alphabetic().then_some(PlacedLetter { letter, at: token.at })
}

fn is_followed_by(first: &PlacedLetter, second: &PlacedLetter) -> bool {
    u32::from(first.letter) + 1 == u32::from(second.letter)
}
