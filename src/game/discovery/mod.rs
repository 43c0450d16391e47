//! The questions of "Start here", which lead a beginner to the Lo Shu (the 3×3 magic square of 1 to
//! 9), and the checking of their answers.

pub(super) mod wording;

use std::collections::BTreeSet;

use super::{move_words, spoken};
use crate::square::{Cell, target};

/// The row that the first question asks the player to add up.
pub(crate) const FULL_ROW: [i32; 3] = [3, 5, 4];
/// The ends of the second question's row, whose blank middle must bring it to the sum of
/// [`FULL_ROW`].
pub(crate) const ROW_ENDS: [i32; 2] = [2, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiscoveryQuestion {
    /// What does [`FULL_ROW`] add up to?
    AddRow,
    /// Which number goes between the [`ROW_ENDS`]?
    FillBlank,
    /// What do the numbers 1 to 9 add up to?
    Total,
    /// What must each of the three rows add up to?
    EachRow,
    /// How many rows, columns and diagonals pass through this cell?
    LinesThrough(CellPosition),
    /// Which pairs make 15 with this number?
    PairsWith(i32),
    /// Which number must go in the centre?
    Centre,
    CanOneTakeACorner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellPosition {
    Centre,
    Corner,
    Edge,
}

pub(super) const QUESTIONS: [DiscoveryQuestion; 11] = {
    use DiscoveryQuestion::*;
    [
        AddRow,
        FillBlank,
        Total,
        EachRow,
        LinesThrough(CellPosition::Centre),
        LinesThrough(CellPosition::Corner),
        LinesThrough(CellPosition::Edge),
        PairsWith(1),
        PairsWith(5),
        Centre,
        CanOneTakeACorner,
    ]
};

/// The game's response of one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    Right,
    /// The player asked to be told the answer, with `hint` or `?`.
    AnswerRequested,
    /// The player asked for a nudge, with an empty line or with words such as `idk`.
    Stuck,
    /// The player answered with this wrong number.
    Wrong(i64),
    /// The pairs were right, and this many are still to be found.
    MorePairs(usize),
    /// The answer had only pairs that were found before.
    SamePair,
    WrongPair([i64; 2], PairFault),
    /// The player typed a move word, such as `undo`, which has no use here.
    NoMove(&'static str),
    /// The answer was not of the kind that the question asks for.
    Unclear,
}

/// Why a pair does not make a line with the number that the question names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PairFault {
    /// One of the pair is not from 1 to 9.
    OutOfRange,
    /// This number would be in the line twice.
    Repeats(i64),
    /// The three numbers add up to this instead of 15.
    Makes(i64),
}

impl CellPosition {
    /// Returns one cell of a 3×3 square that has this position.
    pub fn cell(self) -> Cell {
        match self {
            Self::Centre => Cell::CENTRE_OF_3,
            Self::Corner => Cell::new(0, 0),
            Self::Edge => Cell::new(0, 1),
        }
    }
}

/// Returns the pairs of other numbers from 1 to 9 that make 15 with `number`. For 1 they are 5 and
/// 9, and 6 and 8.
pub(crate) fn pairs_with(number: i32) -> Vec<Vec<i32>> {
    let partner = |smaller: i32| target(3) as i32 - number - smaller;
    let is_pair = |&smaller: &i32| {
        (smaller + 1..=9).contains(&partner(smaller))
            && ![smaller, partner(smaller)].contains(&number)
    };
    (1..=9).filter(is_pair).map(|smaller| vec![smaller, partner(smaller)]).collect()
}

impl DiscoveryQuestion {
    /// Returns the right answer as a number: 1 for yes, 0 for no, and for pairs how many there are.
    pub fn answer(self) -> i64 {
        let lines = |position: CellPosition| position.cell().lines(3).count();
        let row_sum = i64::from(FULL_ROW.iter().sum::<i32>());
        match self {
            Self::AddRow => row_sum,
            Self::FillBlank => row_sum - i64::from(ROW_ENDS.iter().sum::<i32>()),
            Self::Total => (1..=9).sum(),
            Self::EachRow => target(3),
            Self::LinesThrough(position) => lines(position) as i64,
            Self::PairsWith(number) => pairs_with(number).len() as i64,
            Self::Centre => (1..=9)
                .find(|&number| pairs_with(number).len() >= lines(CellPosition::Centre))
                .map_or(0, i64::from),
            Self::CanOneTakeACorner => (pairs_with(1).len() >= lines(CellPosition::Corner)).into(),
        }
    }

    /// Judges a typed answer. Pairs may be given over several answers, so `found` remembers the
    /// smaller number of each right pair so far.
    pub(super) fn respond(self, answer: &str, found: &mut BTreeSet<i64>) -> Response {
        let answer = answer.to_lowercase();
        match move_words::name_in(&answer) {
            Some("hint") => return Response::AnswerRequested,
            Some(word) => return Response::NoMove(word),
            None if answer == "?" => return Response::AnswerRequested,
            None => {}
        }
        if self == Self::CanOneTakeACorner
            && let Some(said) = find_yes_or_no(&answer)
        {
            return self.judge(Some(said));
        }
        if answer.is_empty() || spoken::is_stuck(&answer) {
            return Response::Stuck;
        }
        let Some(numbers) = spoken::numbers(&answer) else { return Response::Unclear };
        // In an answer with working, such as `12 -8 = 4`, only the result has to be a plain number.
        let result = answer.rsplit('=').next().unwrap_or_default();
        self.judge(match (self, &numbers[..]) {
            (Self::CanOneTakeACorner, _) => None,
            (Self::PairsWith(_), _) if has_sign_or_point(&answer) => None,
            (Self::PairsWith(number), _) => return self.respond_to_pairs(number, &numbers, found),
            _ if has_sign_or_point(result.trim()) => None,
            // A number such as `.5` or `5-` is not taken, but a hyphen may join two number words.
            (_, &[only])
                if !answer.replace("ty-", "ty ").trim_end_matches('.').contains(['-', '.']) =>
            {
                Some(only)
            }
            // In `2+4+6=12` the player has written out the row, and the answer is its middle.
            (Self::FillBlank, &[_, middle, _, _]) if answer.contains('+') => Some(middle),
            // In `3+5+4=12` the answer is the result at the end.
            (_, &[.., last]) if answer.contains('=') => Some(last),
            _ => None,
        })
    }

    /// Judges the number that the player said, which is `None` if the answer could not be read.
    fn judge(self, said: Option<i64>) -> Response {
        let Some(said) = said else { return Response::Unclear };
        if said == self.answer() { Response::Right } else { Response::Wrong(said) }
    }

    /// Checks that each typed pair makes 15 with `given`, the number that the question names, and
    /// adds the right pairs to `found`.
    fn respond_to_pairs(self, given: i32, typed: &[i64], found: &mut BTreeSet<i64>) -> Response {
        let given = i64::from(given);
        let numbers = without_working(typed, given);
        if let [only] = numbers[..] {
            return Response::Wrong(only);
        }
        if numbers.is_empty() || numbers.len() % 2 == 1 {
            return Response::Unclear;
        }
        let found_before = found.len();
        for pair in numbers.chunks(2) {
            let (first, second) = (pair[0], pair[1]);
            if let Some(fault) = pair_fault(first, second, given) {
                return Response::WrongPair([first, second], fault);
            }
            found.insert(first.min(second));
        }
        let pairs_left = self.answer() as usize - found.len();
        if pairs_left == 0 {
            Response::Right
        } else if found.len() == found_before {
            Response::SamePair
        } else {
            Response::MorePairs(pairs_left)
        }
    }
}

/// Keeps only the pairs of an answer that is written as sums. If `given` is 1, the numbers of
/// `1 + 5 + 9 = 15` and of `5 + 9 = 14` both become `[5, 9]`.
fn without_working(typed: &[i64], given: i64) -> Vec<i64> {
    let mut numbers = typed.to_vec();
    if numbers.len() >= 3 {
        numbers.retain(|&number| number != target(3) && number != target(3) - given);
    }
    let are_triples_with_given =
        numbers.len().is_multiple_of(3) && numbers.chunks(3).all(|three| three.contains(&given));
    if are_triples_with_given {
        numbers.retain(|&number| number != given);
    }
    numbers
}

/// Says why two numbers cannot share a line of the Lo Shu with `given`, or `None` if they can.
fn pair_fault(first: i64, second: i64, given: i64) -> Option<PairFault> {
    if !(1..=9).contains(&first) || !(1..=9).contains(&second) {
        return Some(PairFault::OutOfRange);
    }
    if first == second {
        return Some(PairFault::Repeats(first));
    }
    if first == given || second == given {
        return Some(PairFault::Repeats(given));
    }
    let sum = first + second + given;
    if sum == target(3) { None } else { Some(PairFault::Makes(sum)) }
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

/// Finds the first word that means yes or no. The `no` of `no idea` and `dont no` is not an answer.
fn find_yes_or_no(answer: &str) -> Option<i64> {
    if ["no idea", "dont no", "don't no"].iter().any(|plea| answer.contains(plea)) {
        return None;
    }
    answer.split(|c: char| !c.is_alphanumeric()).find_map(yes_or_no)
}

/// Returns 1 for a word that means yes, and 0 for a word that means no.
fn yes_or_no(word: &str) -> Option<i64> {
    match word {
        "y" | "yes" | "yeah" | "yep" => Some(1),
        "n" | "no" | "nope" | "never" | "cannot" => Some(0),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_answers_are_those_of_the_lo_shu() {
        assert_eq!(QUESTIONS.map(DiscoveryQuestion::answer), [12, 4, 45, 15, 4, 3, 2, 2, 4, 5, 0]);
        assert_eq!(
            (1..=9).map(|number| pairs_with(number).len()).collect::<Vec<_>>(),
            [2, 3, 2, 3, 4, 3, 2, 3, 2]
        );
    }

    #[test]
    fn an_answer_may_be_worded_as_a_child_would() {
        let respond = |question: DiscoveryQuestion, answer: &str| {
            question.respond(answer, &mut BTreeSet::new())
        };
        for answer in ["12", "Twelve", "it is 12.", "3+5+4=12"] {
            assert_eq!(respond(DiscoveryQuestion::AddRow, answer), Response::Right, "{answer}");
        }
        for answer in ["-12", "-12.", "1.2", "3 5 4", "banana", "not 12", "3+5+4=-12"] {
            assert_eq!(respond(DiscoveryQuestion::AddRow, answer), Response::Unclear, "{answer}");
        }
        for answer in ["5 9 6 8", "8 and 6, 9 and 5", "5+9=14 6+8=14", "1+5+9=15, 1+6+8=15"] {
            assert_eq!(
                respond(DiscoveryQuestion::PairsWith(1), answer),
                Response::Right,
                "{answer}"
            );
        }
        for answer in ["", "idk", "I don’t know", "no idea"] {
            assert_eq!(
                respond(DiscoveryQuestion::CanOneTakeACorner, answer),
                Response::Stuck,
                "{answer}"
            );
        }
        assert_eq!(respond(DiscoveryQuestion::Total, "forty-five"), Response::Right);
        assert_eq!(respond(DiscoveryQuestion::PairsWith(1), "-5 9"), Response::Unclear);
        assert_eq!(respond(DiscoveryQuestion::FillBlank, "2+4+6=12"), Response::Right);
        assert_eq!(respond(DiscoveryQuestion::FillBlank, "2 4 6 12"), Response::Unclear);
        assert_eq!(respond(DiscoveryQuestion::PairsWith(1), "5 9 6"), Response::Unclear);
        assert_eq!(respond(DiscoveryQuestion::PairsWith(1), "5+9=14"), Response::MorePairs(1));
        assert_eq!(respond(DiscoveryQuestion::PairsWith(1), "15"), Response::Wrong(15));
        assert_eq!(respond(DiscoveryQuestion::PairsWith(1), "5 9 9 5"), Response::MorePairs(1));
    }
}
