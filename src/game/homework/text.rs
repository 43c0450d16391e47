//! Separates the rows of a typed homework square from what surrounds them: the rules of a pasted
//! table, and words such as `sum 24` that give the goal.

/// The words with which the sum or the numbers to use may start.
const GOAL_WORDS: [&str; 6] = ["sum", "total", "constant", "use", "using", "numbers"];
/// Words that may stand between a square and its goal, as in `with the magic sum 24`.
const FILLERS: [&str; 6] = ["with a", "with", "the", "magic", "and", "line"];

pub(super) struct HomeworkText {
    /// The rows, one to a line if they were typed so.
    pub square: String,
    /// The words that give the sum or the numbers, such as `sum 24`.
    pub goal: Option<String>,
}

impl HomeworkText {
    pub fn of(text: &str) -> Self {
        let mut rows = Vec::new();
        let mut goal = None;
        for line in text.lines().skip(usize::from(has_empty_heading(text))) {
            if goal.is_none()
                && let Some(start) = goal_start(line)
            {
                goal = Some(line[start..].trim_end_matches([' ', '.', ')']).to_string());
                rows.extend(Some(without_fillers(&line[..start])).filter(|row| !row.is_empty()));
            } else if !is_rule(line) {
                rows.push(line);
            }
        }
        Self { square: rows.join("\n"), goal }
    }
}

/// Finds the first goal word in the line that has a number somewhere after it.
fn goal_start(line: &str) -> Option<usize> {
    let lower = line.to_ascii_lowercase();
    let found = GOAL_WORDS.iter().flat_map(|word| lower.match_indices(word));
    let is_goal = |&(start, word): &(usize, &str)| {
        let after = &lower[start + word.len()..];
        !lower[..start].ends_with(char::is_alphabetic)
            && !after.starts_with(char::is_alphabetic)
            && after.contains(char::is_numeric)
    };
    found.filter(is_goal).map(|(start, _)| start).min()
}

/// Removes the punctuation and the words that lead from a square to its goal.
fn without_fillers(mut text: &str) -> &str {
    loop {
        text = text.trim_end_matches([' ', ',', ';', ':', '/', '(']);
        let ends_in = |filler: &&&str| {
            let start = text.len().saturating_sub(filler.len());
            text.get(start..).is_some_and(|end| end.eq_ignore_ascii_case(filler))
        };
        let Some(filler) = FILLERS.iter().find(ends_in) else { return text };
        text = &text[..text.len() - filler.len()];
    }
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

/// Whether a Markdown table starts with an empty heading. That is no row of blanks if the table
/// writes its blanks out.
fn has_empty_heading(text: &str) -> bool {
    let mut lines = text.lines();
    lines.next().is_some_and(|line| line.chars().all(|c| matches!(c, '|' | ' ')))
        && lines.next().is_some_and(is_rule)
        && text.contains(['_', '?'])
}
