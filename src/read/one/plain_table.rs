//! A fast path for the usual form of a large file: a few titles, and then n lines of n integers.
//!
//! A title is a line of text above the numbers, such as `Week 2`. The fast path gives the same
//! square as the rest of the `read` module, several times faster, and declines any other text.

use crate::read::cells::number::is_mistyped_number;
use crate::read::lines::plain_row::push_row;
use crate::read::tokens::chunk::{chunk_at, classify_chunk};
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::token::{Nesting, TokenKind};
use crate::square::{MAX_ORDER, Square};

const MAX_TITLES: usize = 4;

/// Returns the number of title lines and the square, if the text is a plain table of order 3 or
/// more.
pub fn read_plain_table(text: &str) -> Option<(usize, Square)> {
    let mut lines = text.trim_end_matches(['\n', '\r']).lines().peekable();
    let titles: Vec<&str> =
        std::iter::from_fn(|| lines.next_if(|line| is_title(line))).take(MAX_TITLES).collect();
    let separator = lines.peek()?.bytes().find(|byte| b",;\t".contains(byte));
    let mut values = Vec::new();
    push_row(lines.next()?.as_bytes(), separator, &mut values)?;
    let order = Some(values.len()).filter(|&order| order >= 3)?;
    // A title with many numbers may be a row that has a typo, so the fast path declines it.
    if titles.iter().any(|title| 2 * possible_cells_in(title) >= order) {
        return None;
    }
    // The last line is tried early, so that a note at the end is found before all the rows are
    // parsed.
    push_row(lines.clone().next_back()?.as_bytes(), separator, &mut Vec::new())?;
    for row in 2..=order {
        push_row(lines.next()?.as_bytes(), separator, &mut values)?;
        if values.len() != row * order {
            return None;
        }
    }
    if lines.next().is_none() {
        Some((titles.len(), Square::from_values(order, values)))
    } else {
        None
    }
}

/// Whether a line is empty, or is a comment or text that cannot open a bracket or any markup.
fn is_title(line: &str) -> bool {
    let is_word = || classify_chunk(chunk_at(line, 0), Nesting::Outside) == TokenKind::Word;
    let is_text = line.starts_with("# ")
        || line.starts_with(char::is_alphabetic)
            && is_word()
            && !is_mistyped_number(chunk_at(line, 0));
    line.is_empty() || is_text && !line.contains(['\r', '(', '[', '{', '<', '/', '\\'])
}

/// Counts the tokens of a title that could be cells: numbers, blanks and expressions. A title that
/// cannot be split into tokens counts as `MAX_ORDER`, so that the fast path declines it.
fn possible_cells_in(title: &str) -> usize {
    LexedText::of(title)
        .map_or(MAX_ORDER, |lexed| lexed.tokens.iter().filter(|token| token.is_cell()).count())
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    #[test]
    fn the_fast_path_agrees_with_the_general_path() {
        let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(1);
        let mut taken = 0;
        for _ in 0..20_000 {
            let order = random.random_range(3..=4);
            let usual = *[" ", ",", ";", "\t", ", ", "  "].choose(&mut random).unwrap();
            let titles = [
                "Week 2\n",
                "V1,V2,V3\n",
                "# 3 by 3\n\n",
                "x x x\n",
                "NA,NA,NA\n",
                "a 1 2\n",
                "l2\n",
                "Order: 3\n",
                "a b\r1\n",
                "A,,\n",
            ];
            let mut text: String =
                titles.get(random.random_range(0..30)).copied().unwrap_or_default().into();
            for index in 1..=order * order {
                text += ["0", "1", "2", "3", "00", "-4", "492", "123456789"]
                    .choose(&mut random)
                    .unwrap();
                text += match random.random_range(0..40) {
                    0 => [",", "\t", " ", "", "-", "\r", " \n", ",\n", "\n\n"]
                        .choose(&mut random)
                        .unwrap(),
                    _ if index % order == 0 => "\n",
                    _ => usual,
                };
            }
            if let Some((_, square)) = super::read_plain_table(&text) {
                taken += 1;
                let rows: Vec<String> = square
                    .rows()
                    .map(|row| row.iter().map(i32::to_string).collect::<Vec<_>>().join(" "))
                    .collect();
                assert_eq!(crate::read::test_support::table(&text), rows.join(" / "), "{text:?}");
            }
        }
        // The comparison proves little unless the fast path accepts many of the texts.
        assert!(taken > 8_000);
    }

    #[test]
    fn the_fast_path_takes_titles_that_cannot_be_rows() {
        let titles = |above: &str| {
            super::read_plain_table(&format!("{above}4 9 2\n3 5 7\n8 1 6")).map(|found| found.0)
        };
        assert_eq!(["", "Week 2\n\n", "# top\n"].map(titles), [Some(0), Some(2), Some(1)]);
        assert_eq!(["Week 2 3\n", "l2\n", "x\n", "- top\n", "m = [\n"].map(titles), [None; 5]);
    }
}
