//! The words in which a homework question gives its sum or its numbers.

pub(crate) const SUM_NAMES: [&str; 7] =
    ["sum", "total", "constant", "magic number", "magic sum", "magic total", "magic constant"];
pub(crate) const SUM_VERBS: [&str; 9] =
    ["add", "adds", "adding", "make", "makes", "equal", "equals", "sums", "totals"];
pub(crate) const NUMBERS_WORDS: [&str; 5] = ["use", "using", "numbers", "odd", "even"];
/// The words with which a worksheet says what to do, as in `find x` and `Complete the square`.
const INSTRUCTIONS: [&str; 7] =
    ["find", "solve", "work out", "calculate", "what", "complete", "fill"];

/// Words that only lead from one part of a question to the next, as in `so that each line`. A lone
/// `a` is not among them, because it may be a cell.
const FILLERS: [&str; 25] = [
    "with a",
    "with",
    "the",
    "and",
    "so",
    "that",
    "where",
    "to",
    "in",
    "for",
    "each",
    "every",
    "all",
    "line",
    "lines",
    "row",
    "rows",
    "column",
    "columns",
    "diagonal",
    "diagonals",
    "must",
    "should",
    "magic",
    "square",
];

/// Whether the text has one of the words, even as a part of a longer one such as `summing`.
pub(crate) fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// Returns each position at which `word` stands with no other letter before or after it.
pub(crate) fn find_whole(text: &str, word: &str) -> impl Iterator<Item = usize> {
    let is_whole = move |&start: &usize| {
        !text[..start].ends_with(char::is_alphabetic)
            && !text[start + word.len()..].starts_with(char::is_alphabetic)
    };
    text.match_indices(word).map(|(start, _)| start).filter(is_whole)
}

/// Finds the first word that introduces a sum or numbers to use, if a figure comes after it.
pub(crate) fn goal_start(text: &str) -> Option<usize> {
    goal_starts(text).into_iter().min()
}

pub(crate) fn gives_goal(text: &str) -> bool {
    goal_start(text).is_some()
}

/// Whether the text has a word that introduces a goal, with or without a figure after it.
pub(crate) fn names_goal(text: &str) -> bool {
    !goal_words(text).is_empty()
}

/// Whether the text says which numbers to use, as `Use 2 to 10` does.
pub(crate) fn gives_numbers(text: &str) -> bool {
    let lower = text[..text.rfind(char::is_numeric).unwrap_or(0)].to_ascii_lowercase();
    NUMBERS_WORDS.iter().any(|word| find_whole(&lower, word).next().is_some())
}

fn goal_starts(text: &str) -> Vec<usize> {
    goal_words(&text[..text.rfind(char::is_numeric).unwrap_or(0)])
}

fn goal_words(text: &str) -> Vec<usize> {
    let lower = text.to_ascii_lowercase();
    let introducing = SUM_NAMES.iter().chain(&SUM_VERBS).chain(&NUMBERS_WORDS);
    introducing.flat_map(|word| find_whole(&lower, word)).collect()
}

fn instruction_starts(text: &str) -> Vec<usize> {
    let lower = text.to_ascii_lowercase();
    INSTRUCTIONS.iter().flat_map(|word| find_whole(&lower, word)).collect()
}

/// Returns, in order, each place in a line at which a goal or an instruction starts.
pub(crate) fn clause_starts(line: &str) -> Vec<usize> {
    /// A line of a question is never longer than this many bytes.
    const LONGEST_LINE: usize = 4000;
    if line.len() > LONGEST_LINE || !line.contains(char::is_alphabetic) {
        return Vec::new();
    }
    let mut starts = [goal_starts(line), instruction_starts(line)].concat();
    starts.sort_unstable();
    starts
}

/// Returns what a line says before its goal: `4x4 magic square with the sum 34` gives `4x4`.
pub(crate) fn before_goal(line: &str) -> &str {
    goal_start(line).map_or(line, |start| without_fillers(&line[..start]))
}

/// Returns the part of a remark that gives a goal: `Find x if the sum is 15, and fill it in` gives
/// `sum is 15`.
pub(crate) fn goal_in(remark: &str) -> Option<&str> {
    let goal = &remark[goal_start(remark)?..];
    let last_figure = goal.rfind(char::is_numeric)?;
    let instructions = instruction_starts(goal).into_iter().filter(|&start| start > last_figure);
    let goal = instructions.min().map_or(goal, |start| without_fillers(&goal[..start]));
    Some(goal.trim_end_matches([' ', '.', ',', ';', ':', '/', ')', '?', '!']))
}

/// Whether a word only leads from one part of a question to the next, or is one of its key words.
pub(crate) fn is_question_word(word: &str) -> bool {
    const LINKS: [&str; 19] = [
        "is", "are", "be", "will", "has", "have", "need", "needs", "always", "exactly", "together",
        "of", "up", "or", "a", "it", "them", "number", "numbers",
    ];
    let lists: [&[&str]; 4] = [&FILLERS, &SUM_NAMES, &SUM_VERBS, &LINKS];
    lists.concat().iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Whether a text is empty, or has only words and no cells, as `odd` and `Complete a square` do.
pub(crate) fn is_prose(text: &str) -> bool {
    let has_only_letters = text.chars().all(|c| c.is_alphabetic() || c == ' ');
    text.is_empty() || has_only_letters && text.split(' ').any(|word| word.chars().count() > 1)
}

/// Whether the text has a lone letter before an `=`, as in `a = 5`.
pub(crate) fn gives_value_of_letter(text: &str) -> bool {
    text.match_indices('=').any(|(at, _)| {
        let name = text[..at].trim_end().rsplit([' ', ',', '(']).next().unwrap_or_default();
        name.parse::<char>().is_ok_and(char::is_alphabetic)
    })
}

/// Whether a character belongs to the words and the punctuation around a clause's figures.
pub(crate) fn is_wording(c: char) -> bool {
    c.is_alphabetic() || " ,:=".contains(c)
}

/// Removes the words that introduce some figures: `the sum is: -3` gives `-3`.
pub(crate) fn figures(clause: &str) -> &str {
    clause.trim_start_matches(is_wording)
}

/// Removes all words and `=` from the end of a text, back to its last cell: `9 a b target =` gives
/// `9 a b`.
pub(crate) fn without_last_words(mut text: &str) -> &str {
    loop {
        text = text.trim_end_matches([' ', ',', ':', '=']);
        let shorter = text.trim_end_matches(char::is_alphabetic);
        if text[shorter.len()..].chars().count() < 2 {
            return text;
        }
        text = shorter;
    }
}

/// Removes fillers and punctuation from the end of a text: `9 _ _, so each row` gives `9 _ _`.
pub(crate) fn without_fillers(mut text: &str) -> &str {
    loop {
        text = text.trim_end_matches([' ', ',', ';', ':', '/', '(']);
        // A full stop ends a sentence only if it touches a word, a figure or a written blank.
        if let Some(sentence) = text.strip_suffix('.')
            && sentence.ends_with(|c: char| c.is_alphanumeric() || c == '_')
        {
            text = sentence;
        }
        let Some(shorter) = FILLERS.iter().find_map(|filler| without_last_word(text, filler))
        else {
            return text;
        };
        text = shorter;
    }
}

/// Removes `word` from the end of the text, or returns `None` if the text ends in another word.
fn without_last_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
    if end.eq_ignore_ascii_case(word) && !rest.ends_with(char::is_alphabetic) {
        Some(rest)
    } else {
        None
    }
}
