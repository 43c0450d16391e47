//! Reads what a child types in words of their own: numbers such as `forty five`, and pleas such as
//! `idk`. Every function here takes lower-case text.

use crate::text::integer;

const BELOW_TWENTY: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// Words that make a number beside them mean something else, as in `twelve and a half`.
const NUMBER_CHANGERS: [&str; 11] = [
    "hundred",
    "hundreds",
    "thousand",
    "thousands",
    "million",
    "billion",
    "point",
    "half",
    "quarter",
    "negative",
    "teen",
];

/// Splits a text into words and numbers, without apostrophes: `don't, 12` gives `dont` and `12`.
fn words(text: &str) -> Vec<String> {
    let text = text.replace(['\'', '’'], "");
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Whether `typed` is at most one typo away from `word`. Two swapped letters are one typo.
pub(super) fn is_slip_for(typed: &str, word: &str) -> bool {
    // The lengths are compared first, so that a very long text is turned down quickly.
    typed.len() <= 2 * word.len() && strsim::osa_distance(typed, word) <= 1
}

/// Whether the text gives no number, and says that the player does not know what to do.
pub(super) fn is_stuck(text: &str) -> bool {
    const PLEAS: [&str; 15] = [
        "idk",
        "dunno",
        "stuck",
        "what",
        "wat",
        "huh",
        "how",
        "confused",
        "dont know",
        "dont no",
        "not know",
        "dont get",
        "dont understand",
        "no idea",
        "not sure",
    ];
    let words = words(text);
    let has_answer = words.iter().any(|word| number(word).is_some());
    let spaced = format!(" {} ", words.join(" "));
    !has_answer && PLEAS.iter().any(|plea| spaced.contains(&format!(" {plea} ")))
}

/// Finds the first word that means yes or no. The `no` of `no idea` and `dont no` is not an answer.
pub(super) fn yes_or_no(text: &str) -> Option<bool> {
    if ["no idea", "dont no", "don't no"].iter().any(|plea| text.contains(plea)) {
        return None;
    }
    words(text).iter().find_map(|word| match word.as_str() {
        "y" | "yes" | "yeah" | "yep" => Some(true),
        "n" | "no" | "nope" | "never" | "cannot" | "cant" => Some(false),
        _ => None,
    })
}

/// Finds the numbers in a text, in digits or in words: `it is forty five` gives 45. Returns `None`
/// if a number is denied, as in `not 12`, or could be read only in part, as in `one hundred`.
/// Signs and decimal points are not seen here, so the caller must rule them out.
pub(super) fn numbers(text: &str) -> Option<Vec<i64>> {
    let words = words(text);
    let mut numbers = Vec::new();
    let mut is_denied = false;
    let mut previous = "";
    for word in &words {
        match word.as_str() {
            "not" | "isnt" | "cant" | "cannot" | "dont" => is_denied = true,
            // In `not sure, 12` the player doubts the number, but does not deny it.
            "sure" | "know" => is_denied = false,
            // `minus five` is a negative number, but `20 minus 5` is working.
            "minus" if numbers.is_empty() => return None,
            word if NUMBER_CHANGERS.contains(&word) => return None,
            _ => {}
        }
        if let Some(value) = number(word) {
            if is_denied || is_misspelt_number(previous) {
                return None;
            }
            match numbers.last_mut() {
                Some(tens) if TENS.contains(&previous) && (1..=9).contains(&value) => {
                    *tens += value
                }
                _ => numbers.push(value),
            }
        }
        previous = word;
    }
    Some(numbers)
}

/// Whether the word looks like the first part of a number, but is not spelt right, as `fourty` is.
/// Any unknown word that ends in `ty` counts.
fn is_misspelt_number(word: &str) -> bool {
    let is_like_tens = word.ends_with("ty") || TENS.iter().any(|tens| is_slip_for(word, tens));
    number(word).is_none() && (is_like_tens || is_slip_for(word, "hundred"))
}

/// Parses an integer in digits or in one word: `12` and `twelve` both give 12.
fn number(word: &str) -> Option<i64> {
    let mut spellings = (0..).zip(BELOW_TWENTY).chain((20..).step_by(10).zip(TENS));
    integer(word)
        .or_else(|| spellings.find(|&(_, spelled)| spelled == word).map(|(value, _)| value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_in_words_is_read_whole_or_not_at_all() {
        for text in ["forty five", "forty-five", "it's 45", "not sure, 45"] {
            assert_eq!(numbers(text), Some(vec![45]), "{text}");
        }
        for text in
            ["fourty five", "one hundred", "minus five", "five and a half", "not 12", "it isn't 12"]
        {
            assert_eq!(numbers(text), None, "{text}");
        }
    }
}
