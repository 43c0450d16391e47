//! "Start here", a series of questions that leads a beginner to the Lo Shu, the 3×3 magic square of
//! 1 to 9. [`questions`] has their words, and this file judges the answers.

mod questions;

use std::collections::BTreeSet;

use console::style;

use super::{move_words, spoken};
use crate::square::target;
use crate::text::count;
use questions::Expected;
pub(super) use questions::{Inquiry, QUESTIONS};

/// What each line of a Lo Shu adds up to.
const SUM: i64 = target(3);

/// The game's response to one answer.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Response {
    /// The question is answered, or has been given away.
    Settled(String),
    TryAgain(String),
}

impl Inquiry {
    /// Judges a typed answer. Pairs may be given over several answers, so `found` remembers the
    /// smaller number of each right pair so far.
    pub fn respond(&self, answer: &str, found: &mut BTreeSet<i64>) -> Response {
        let answer = answer.to_lowercase();
        let move_word = move_words::name_in(&answer);
        if move_word == Some("hint") || answer == "?" {
            return Response::Settled(self.reason.into());
        }
        if let Some(word) = move_word {
            let advice = "Answer, or press Enter for help.";
            return Response::TryAgain(move_words::outside_round(word, advice));
        }
        let is_stuck = answer.is_empty() || spoken::is_stuck(&answer);
        match self.expected {
            Expected::No => match spoken::yes_or_no(&answer) {
                Some(false) => self.right(),
                None if !is_stuck => unclear("yes or no"),
                _ => self.nudge(),
            },
            _ if is_stuck => self.nudge(),
            Expected::PairsWith(given) => self.respond_to_pairs(given, &answer, found),
            Expected::Result(right)
            | Expected::Middle(right)
            | Expected::Lines(right)
            | Expected::Centre(right) => match self.number_in(&answer) {
                Some(said) if said == right => self.right(),
                Some(said) => Response::TryAgain(self.help_for(said)),
                None => unclear("one number"),
            },
        }
    }

    fn right(&self) -> Response {
        Response::Settled(format!("{} {}", style("Right!").green(), self.reason))
    }

    fn nudge(&self) -> Response {
        Response::TryAgain(self.nudge.into())
    }

    /// Finds the one number that an answer gives, perhaps among words or after working.
    fn number_in(&self, answer: &str) -> Option<i64> {
        // In an answer with working, such as `12 -8 = 4`, only the result has to be a plain number.
        if has_sign_or_point(answer.rsplit('=').next()?.trim()) {
            return None;
        }
        // A number such as `.5` or `5-` is not taken, but a hyphen may join two number words.
        let has_mark = answer.replace("ty-", "ty ").trim_end_matches('.').contains(['-', '.']);
        let asks_for_middle = matches!(self.expected, Expected::Middle(_));
        match spoken::numbers(answer)?[..] {
            [only] if !has_mark => Some(only),
            [_, middle, _, _] if asks_for_middle && answer.contains('+') => Some(middle),
            [.., result] if answer.contains('=') => Some(result),
            _ => None,
        }
    }

    /// Chooses the help for the wrong answer `said`.
    fn help_for(&self, said: i64) -> String {
        if let Some((_, help)) = self.mistakes.iter().find(|(wrong, _)| wrong.contains(&said)) {
            return help.to_string();
        }
        match self.expected {
            Expected::Centre(_) if (1..=9).contains(&said) => {
                format!("{said} can be on only {} lines. The centre is on 4.", count_pairs(said))
            }
            Expected::Result(_) | Expected::Middle(_) => format!("Not quite. {}", self.nudge),
            _ => self.nudge.into(),
        }
    }

    /// Checks that each typed pair makes 15 with `given`, and adds the right pairs to `found`.
    fn respond_to_pairs(&self, given: i64, answer: &str, found: &mut BTreeSet<i64>) -> Response {
        let typed = spoken::numbers(answer).filter(|_| !has_sign_or_point(answer));
        let numbers = without_working(&typed.unwrap_or_default(), given);
        if numbers.len() == 1 {
            return self.nudge();
        }
        if numbers.is_empty() || numbers.len() % 2 == 1 {
            return unclear("two numbers with a space between them");
        }
        let found_before = found.len();
        for pair in numbers.chunks(2) {
            if let Some(fault) = fault_of_line(given, pair[0], pair[1]) {
                return Response::TryAgain(fault);
            }
            found.insert(pair[0].min(pair[1]));
        }
        match count_pairs(given) - found.len() {
            0 => self.right(),
            _ if found.len() == found_before => {
                Response::TryAgain("You have that pair already. Find a different one.".into())
            }
            left => {
                let more = count(left, "more pair", "more pairs");
                Response::TryAgain(format!("{} Find {more}.", style("Good!").green()))
            }
        }
    }
}

/// Asks again after an answer that is not of the kind that is `wanted`.
fn unclear(wanted: &str) -> Response {
    Response::TryAgain(format!("Type {wanted}, or press Enter for help."))
}

/// Counts the pairs of other numbers that make 15 with `given`. For 1 there are two.
fn count_pairs(given: i64) -> usize {
    let pairs = (1..=9).map(|smaller| (smaller, SUM - given - smaller));
    pairs.filter(|&(a, b)| a < b && fault_of_line(given, a, b).is_none()).count()
}

/// Says why two numbers cannot share a line of the Lo Shu with `given`, or `None` if they can.
fn fault_of_line(given: i64, first: i64, second: i64) -> Option<String> {
    if !(1..=9).contains(&first) || !(1..=9).contains(&second) {
        return Some("We only have the numbers 1 to 9.".into());
    }
    if first == second || first == given || second == given {
        let twice = if first == second { first } else { given };
        return Some(format!("That needs {twice} twice, and we have each number once."));
    }
    let sum = given + first + second;
    let change = if sum > SUM { "smaller" } else { "larger" };
    (sum != SUM)
        .then(|| format!("{given} + {first} + {second} = {sum}, not {SUM}. Try a {change} pair."))
}

/// Keeps only the pairs of an answer that is written as sums. If `given` is 1, the numbers of
/// `1 + 5 + 9 = 15` and of `5 + 9 = 14` both become `[5, 9]`.
fn without_working(typed: &[i64], given: i64) -> Vec<i64> {
    let mut numbers = typed.to_vec();
    if numbers.len() >= 3 {
        numbers.retain(|&number| number != SUM && number != SUM - given);
    }
    let are_triples_with_given =
        numbers.len().is_multiple_of(3) && numbers.chunks(3).all(|three| three.contains(&given));
    if are_triples_with_given {
        numbers.retain(|&number| number != given);
    }
    numbers
}

/// Whether the answer has a negative number or a decimal in it, as `-5 9` and `1.5 9` have. The
/// hyphen of `5-9` only separates two numbers.
fn has_sign_or_point(answer: &str) -> bool {
    let characters: Vec<char> = format!(" {answer}").chars().collect();
    let is_marked = |three: &[char]| match three[1] {
        '-' => !three[0].is_alphanumeric() && three[2].is_alphanumeric(),
        '.' => three[0].is_ascii_digit() && three[2].is_ascii_digit(),
        _ => false,
    };
    answer.starts_with('-') || characters.windows(3).any(is_marked)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::Cell;

    #[test]
    fn the_answers_are_those_of_the_lo_shu() {
        let lines = |row, column| Expected::Lines(Cell::new(row, column).lines(3).count() as i64);
        let expected = QUESTIONS.map(|question| question.expected);
        assert_eq!(expected[2..4], [(1..=9).sum(), SUM].map(Expected::Result));
        assert_eq!(expected[4..7], [lines(1, 1), lines(0, 0), lines(0, 1)]);
        assert_eq!((1..=9).map(count_pairs).collect::<Vec<_>>(), [2, 3, 2, 3, 4, 3, 2, 3, 2]);
    }

    #[test]
    fn an_answer_may_be_worded_as_a_child_would() {
        let [row, middle, total, .., pairs, _, _, corner] = &QUESTIONS;
        let cases: [(&Inquiry, &[&str], &str); 11] = [
            (row, &["12", "Twelve", "it is 12.", "3+5+4=12"], "Right!"),
            (row, &["-12", "-12.", "1.2", "3 5 4", "banana", "not 12", "3+5+4=-12"], "Type one"),
            (middle, &["2+4+6=12"], "Right!"),
            (middle, &["2 4 6 12"], "Type one"),
            (total, &["forty-five"], "Right!"),
            (
                pairs,
                &["5 9 6 8", "8 and 6, 9 and 5", "5+9=14 6+8=14", "1+5+9=15, 1+6+8=15"],
                "Right!",
            ),
            (pairs, &["-5 9", "5 9 6"], "Type two"),
            (pairs, &["5+9=14", "5 9 9 5"], "Find 1 more"),
            (pairs, &["15"], pairs.nudge),
            (corner, &["no", "it can't"], "Right!"),
            (corner, &["", "idk", "I don’t know", "no idea"], corner.nudge),
        ];
        for (question, answers, expected) in cases {
            for answer in answers {
                let (Response::Settled(said) | Response::TryAgain(said)) =
                    question.respond(answer, &mut BTreeSet::new());
                assert!(said.contains(expected), "{answer}: {said}");
            }
        }
    }
}
