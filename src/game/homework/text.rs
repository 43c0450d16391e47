//! Separates the rows of a typed homework square from what surrounds them: the rules of a pasted
//! table, instructions such as `find x`, and words such as `sum 24` that give the goal, which is
//! the sum or the numbers to use.

use crate::read::wording::{self, NUMBERS_WORDS, SUM_NAMES, SUM_VERBS};

pub(super) struct HomeworkText {
    /// The rows, one to a line if they were typed so.
    pub square: String,
    /// The words that give the sum or the numbers, such as `sum 24`. They stand on one line.
    pub goal: Option<String>,
}

impl HomeworkText {
    pub fn of(text: &str) -> Self {
        let mut rows = Vec::new();
        let mut goal = None;
        for line in text.lines().skip(usize::from(has_empty_heading(text))) {
            let line = wording::without_instructions(line);
            if goal.is_none()
                && let Some(start) = goal_start(line)
            {
                goal = Some(line[start..].trim_end_matches([' ', '.', ')']).to_string());
                let last_row =
                    wording::without_instructions(wording::without_fillers(&line[..start]));
                if !last_row.is_empty() {
                    rows.push(last_row);
                }
            } else if !is_rule(line) {
                rows.push(line);
            }
        }
        Self { square: rows.join("\n"), goal }
    }
}

/// Finds the first word of the line that introduces a sum or numbers. Unless it starts the line, a
/// figure must follow it.
fn goal_start(line: &str) -> Option<usize> {
    let lower = line.to_ascii_lowercase();
    let last_figure = line.rfind(char::is_numeric).unwrap_or(0);
    let introducing = SUM_NAMES.iter().chain(&SUM_VERBS).chain(&NUMBERS_WORDS);
    let found = introducing.flat_map(|word| wording::find_whole(&lower, word));
    found.filter(|&start| start <= last_figure).min()
}

/// Whether the line only draws a rule, as `|---|---|` does. `- - -` is a row of blanks instead.
pub(super) fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let is_drawn = |c: char| "-=+|: ".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    let has_stroke =
        ["---", "===", ":-", "-:", "-+", "─", "━", "═"].iter().any(|stroke| line.contains(stroke));
    let is_joined = !line.contains(' ') || line.contains(|c: char| !matches!(c, '-' | '=' | ' '));
    line.chars().all(is_drawn) && has_stroke && is_joined
}

/// Whether the text starts with the top of a frame, and does not end with a rule yet.
pub(super) fn has_open_frame(text: &str) -> bool {
    let is_top = |line: &str| is_rule(line) && line.starts_with(['+', '┌', '╔', '┏', '╭']);
    text.lines().next().is_some_and(is_top) && !text.lines().last().is_some_and(is_rule)
}

/// Whether the first line is the empty heading of a Markdown table. Unless the table writes its
/// blanks as `_` or `?`, that line may be a row of blanks instead.
fn has_empty_heading(text: &str) -> bool {
    let mut lines = text.lines();
    lines.next().is_some_and(|line| line.chars().all(|c| matches!(c, '|' | ' ')))
        && lines.next().is_some_and(is_rule)
        && text.contains(['_', '?'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_goal_is_taken_off_the_square() {
        for (text, square, goal) in [
            ("9 _ _ sum 24", "9 _ _", "sum 24"),
            ("c b a, with a magic number of 24.", "c b a", "magic number of 24"),
            ("9 _ _. Each row must add up to 24", "9 _ _", "add up to 24"),
            ("9 . . (use 2 to 10)", "9 . .", "use 2 to 10"),
            ("Sum: 24\n9 _ _", "9 _ _", "Sum: 24"),
        ] {
            let parts = HomeworkText::of(text);
            assert_eq!((parts.square.as_str(), parts.goal.as_deref()), (square, Some(goal)));
        }
    }

    #[test]
    fn an_instruction_is_taken_off_but_a_letter_in_a_cell_stays() {
        for text in [
            "a 9 2x / 3 _ b find x",
            "a 9 2x / 3 _ b, solve for a, b and x.",
            "a 9 2x / 3 _ b. What is x?",
            "a 9 2x / 3 _ b find x if the sum is 15",
            "a 9 2x / 3 _ b sum 15, work out x",
            "Find x. a 9 2x / 3 _ b",
            "Complete this magic square a 9 2x / 3 _ b",
        ] {
            assert_eq!(HomeworkText::of(text).square, "a 9 2x / 3 _ b", "{text}");
        }
    }

    #[test]
    fn a_name_that_starts_like_a_goal_is_no_goal() {
        for text in ["Sumit: 4 9 2", "Addison: 4 9 2", "Mouse: 4 9 2"] {
            assert_eq!(HomeworkText::of(text).goal, None, "{text}");
        }
    }

    #[test]
    fn a_rule_is_told_from_a_row_of_blanks() {
        for rule in ["|---|---|", "|:-:|:-:|", "+--+--+", "-----", "├───┼───┤"] {
            assert!(is_rule(rule), "{rule}");
        }
        for row in ["- - -", "--- --- ---", "| - | - |", "| | |"] {
            assert!(!is_rule(row), "{row}");
        }
    }
}
