//! The words in which a homework question gives its sum or its numbers.

pub(crate) const SUM_NAMES: [&str; 7] =
    ["sum", "total", "constant", "magic number", "magic sum", "magic total", "magic constant"];
pub(crate) const SUM_VERBS: [&str; 9] =
    ["add", "adds", "adding", "make", "makes", "equal", "equals", "sums", "totals"];
pub(crate) const NUMBERS_WORDS: [&str; 3] = ["use", "using", "numbers"];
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

/// Removes an instruction from each end of a line: `Find x. 2x 9 2` and `2x 9 2, find x` both give
/// `2x 9 2`.
pub(crate) fn without_instructions(line: &str) -> &str {
    let is_cell_mark = |c: char| c.is_numeric() || c == '_';
    let (Some(first_mark), Some(last_mark)) = (line.find(is_cell_mark), line.rfind(is_cell_mark))
    else {
        return line;
    };
    let lower = line.to_ascii_lowercase();
    let starts = || INSTRUCTIONS.iter().flat_map(|word| find_whole(&lower, word));
    let mut rest = line;
    if let Some(start) = starts().filter(|&start| start > last_mark).min() {
        rest = without_fillers(&line[..start]);
    }
    if starts().any(|start| start == 0) {
        let length = instruction_length(&line[..first_mark]);
        rest = rest[length..].trim_start();
    }
    rest
}

/// Measures the instruction at the start of `lead`, which is the text before a line's first figure
/// or blank. Single letters after it are cells, unless a mark ends the sentence, as in `Find x.`
fn instruction_length(lead: &str) -> usize {
    let mut length = 0;
    let mut end = 0;
    for word in lead.split_inclusive(' ') {
        end += word.len();
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        let ends_sentence =
            letters > 0 && word.ends_with(' ') && word.trim_end().ends_with(['.', ':', '?']);
        if ends_sentence || letters > 1 && word.ends_with(' ') && !word.contains(['+', '-']) {
            length = end;
        }
    }
    length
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
