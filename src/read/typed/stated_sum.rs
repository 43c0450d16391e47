//! Finds the sum that a title or a note states, as `Every line makes 21` does.

use super::answer::{Amount, amount};
use crate::read::wording::{self, SUM_NAMES, SUM_VERBS};

/// Returns the figure after a word such as `sum` or `makes`. The words around it must be those of a
/// question, so `Total marks: 20` and `Make 2 squares` state no sum.
pub(crate) fn stated_sum(remark: &str) -> Option<Amount> {
    // In a spreadsheet, a comma after a word ends its field.
    let mut previous = ' ';
    let spaced = remark.chars().map(|c| {
        let ends_word = c == ',' && previous.is_alphabetic();
        previous = c;
        if ends_word { ' ' } else { c.to_ascii_lowercase() }
    });
    let remark: String = spaced.collect();
    let introducing = SUM_NAMES.iter().chain(&SUM_VERBS);
    let mut starts: Vec<usize> =
        introducing.flat_map(|word| wording::find_whole(&remark, word)).collect();
    starts.sort_unstable();
    let speaks_of_lines = wording::has_any(&remark, &["line", "row", "column", "diagonal"]);
    // Only the first few key words are tried, so that a long text takes little time.
    starts.into_iter().take(10).find_map(|start| sum_in(&remark[start..], speaks_of_lines))
}

fn sum_in(clause: &str, speaks_of_lines: bool) -> Option<Amount> {
    let is_punctuation = |c: char| ",.:;=!?()\"".contains(c);
    let pieces = clause.split([' ', '\t', '=', ':', ';']);
    let mut words = pieces.filter(|word| !word.trim_matches(is_punctuation).is_empty());
    let figure =
        words.find(|word| !wording::is_question_word(word.trim_matches(is_punctuation)))?;
    let next = words.next().unwrap_or_default().trim_end_matches(is_punctuation);
    let bare = figure.trim_end_matches(is_punctuation);
    if bare != figure && !figure.ends_with(',') {
        return amount(bare).ok();
    }
    // The sum may have two pieces, as `7 1/2` and `24 cm` have.
    if let Ok(sum) = amount(&format!("{figure} {next}")) {
        return Some(sum);
    }
    let is_first_of_several = next == "to" || amount(next).is_ok();
    let is_count = !wording::is_question_word(next) && next.starts_with(char::is_alphabetic);
    if is_first_of_several || is_count && !speaks_of_lines { None } else { amount(bare).ok() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::tests::assert_each;

    #[test]
    fn a_sum_is_taken_only_from_the_words_of_a_question() {
        let sum =
            |remark: &str| stated_sum(remark).map_or("none".into(), |sum| sum.number.to_string());
        let cases = [
            ("Every line makes 21", "21"),
            ("Each row, column and diagonal must add up to -4.5. Find x.", "-4.5"),
            ("Magic number = 7 1/2", "7 1/2"),
            ("The total is 24 cm", "24"),
            ("Sum of each row or column 15:", "15"),
            ("Sum,24,", "24"),
            ("Rows make 21 exactly (5 marks)", "21"),
            ("The sum of the numbers has to be 21", "21"),
            ("Exercise 30", "none"),
            ("Total marks: 20", "none"),
            ("Total: 10 marks", "none"),
            ("Make 2 squares", "none"),
            ("Make a 3x3 magic square", "none"),
            ("Add the numbers 1 to 9", "none"),
            ("Row sums: 15 14 16", "none"),
            ("Total,15,14,16", "none"),
        ];
        assert_each(sum, &cases);
    }
}
