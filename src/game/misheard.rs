//! Works out what a player may have meant by a line that is not a move, such as `hnit` or `idk`.
//! The guess only improves the refusal. It is never acted on.

use super::{move_words, spoken};
use crate::round::{Refusal, Round};

/// In a sentence, a shorter word is not taken for a slip, because `how` and `but` are meant as
/// they are.
const SHORTEST_SLIP_IN_SENTENCE: usize = 4;

/// Replaces the general refusal of a line that has words in it by more useful advice.
pub(super) fn improve(refusal: Refusal, answer: &str, round: &Round) -> Refusal {
    let answer = answer.to_lowercase();
    let words: Vec<&str> =
        answer.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() || !is_general(&refusal) {
        return refusal;
    }
    if let Some(word) = meant_word(&words, &known_words(round)) {
        return Refusal::Invalid(format!("Did you mean {word}? If so, type just that word."));
    }
    if answer == "pause" {
        return Refusal::invalid(
            "This square cannot be kept for later. Go on, or type menu to leave it.",
        );
    }
    match (spoken::is_stuck(&answer), round.can_nudge()) {
        (true, true) => Refusal::invalid("Stuck? Press Enter for more help."),
        (true, false) => Refusal::invalid("Stuck? Type hint, and press Enter."),
        (false, true) => {
            Refusal::invalid("Type just the number, in digits. Or press Enter for more help.")
        }
        (false, false) => refusal,
    }
}

/// Whether the refusal says only what a move looks like, and nothing about the line itself.
fn is_general(refusal: &Refusal) -> bool {
    match refusal {
        Refusal::WholeLine(refusal) => is_general(refusal),
        Refusal::NotAMove(_) => true,
        _ => false,
    }
}

/// Lists the words that work in this round. Of two that fit a line, the earlier is suggested.
fn known_words(round: &Round) -> Vec<&'static str> {
    let mut known: Vec<&str> = move_words::of_round(round).map(|word| word.name).collect();
    known.extend(move_words::of_round(round).flat_map(|word| word.other_names));
    known.extend(["help", "menu", "quit", "exit"]);
    if round.puzzle().is_some() {
        known.push("pause");
    }
    known
}

/// Finds a known word among the typed `words`, or else one that is a single typo away.
fn meant_word(words: &[&str], known: &[&'static str]) -> Option<&'static str> {
    let could_be_slip = |word: &&&str| words.len() == 1 || word.len() >= SHORTEST_SLIP_IN_SENTENCE;
    // Neighbours are joined so that `give up` can be found.
    let pairs: Vec<String> = words.windows(2).map(|pair| pair.join(" ")).collect();
    let is_typed = |name: &&str| words.contains(name) || pairs.iter().any(|pair| pair == name);
    let is_mistyped = |name: &&str| {
        words.iter().filter(could_be_slip).any(|word| spoken::is_slip_for(word, name))
            || pairs.iter().any(|pair| spoken::is_slip_for(pair, name))
    };
    known.iter().copied().find(is_typed).or_else(|| known.iter().copied().find(is_mistyped))
}

#[cfg(test)]
mod tests {
    use crate::game::typed_move;
    use crate::round::{Move, Refusal, Round};

    fn parse(answer: &str, round: &Round) -> Result<Move, Refusal> {
        typed_move::parse(answer, round, None)
    }

    #[test]
    fn a_known_word_or_a_slip_for_one_is_suggested() {
        let puzzle = Round::of_id("3-49xx5xxxx");
        for (answer, word) in [
            ("hnit", "hint"),
            ("Hint please", "hint"),
            ("show me a hint", "hint"),
            ("help me", "help"),
            ("oops!", "oops"),
            ("i give up", "give up"),
            ("giveup", "give up"),
            ("swpa 6 1", "swap"),
            ("qiut", "quit"),
        ] {
            let refusal =
                Refusal::Invalid(format!("Did you mean {word}? If so, type just that word."));
            assert_eq!(parse(answer, &puzzle), Err(refusal), "{answer}");
        }
    }

    #[test]
    fn a_word_that_does_not_work_in_the_round_is_not_suggested() {
        for answer in ["revael", "puase", "giveup"] {
            let refusal =
                Refusal::NotAMove("Enter a number from 1 to 9, or type undo or help.".into());
            assert_eq!(parse(answer, &Round::entry(3)), Err(refusal), "{answer}");
        }
        let pause = parse("pause", &Round::entry(3));
        assert!(
            matches!(pause, Err(Refusal::Invalid(advice)) if advice.contains("cannot be kept"))
        );
    }

    #[test]
    fn a_stuck_player_is_told_how_to_get_help() {
        let mut puzzle = Round::of_id("3-49xx5xxxx");
        for advice in ["Stuck? Type hint, and press Enter.", "Stuck? Press Enter for more help."] {
            for answer in ["idk", "I don't know", "what?", "how do i do it"] {
                let refusal = Refusal::Invalid(advice.into());
                assert_eq!(parse(answer, &puzzle), Err(refusal), "{answer}");
            }
            puzzle.apply(Move::Hint).unwrap();
        }
    }

    #[test]
    fn a_move_may_have_another_name() {
        let puzzle = Round::of_id("3-49xx5xxxx");
        let moves = ["back", "Oops", "give  up"].map(|answer| parse(answer, &puzzle).unwrap());
        assert_eq!(moves, [Move::Undo, Move::Undo, Move::Reveal]);
    }
}
