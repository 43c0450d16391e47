//! The words that a player can type to make a move, such as `undo` and `swap`. Everything about a
//! word is in its row of [`MOVE_WORDS`].
//!
//! The one-letter shortcuts of the board, such as `u` for undo, are keys, in `terminal/controls`.

use Setting::{Entry, Homework, Lesson, Made};

use super::{figures, homework};
use crate::round::{Move, Refusal, Round, RoundKind};
use crate::text::capitalize;

pub(super) struct MoveWord {
    pub name: &'static str,
    /// Other words for the same move. They are known only during a round.
    pub other_names: &'static [&'static str],
    works_in: &'static [Setting],
    action: WordAction,
    /// The word's line in the help. It is empty if the line of another word covers this one.
    pub help: &'static str,
    /// The advice for a player who types the word in a round where it does not work.
    elsewhere: &'static str,
}

/// The kinds of round, as far as they differ in their words.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Entry,
    /// A puzzle that the program has made.
    Made,
    Homework,
    Lesson,
}

enum WordAction {
    /// The word alone makes this move.
    Alone(Move),
    /// Figures follow the word, and this function makes a move of them.
    WithFigures(fn(&str, &Round) -> Result<Move, Refusal>),
    /// The move has many wordings. This function returns `None` for a line that is none of them.
    Phrase(fn(&str, &Round) -> Option<Result<Move, Refusal>>),
}

const NOT_IN_LESSON: &str = "That does not work in a lesson: the numbers go in one by one.";

/// A word that works in every round. The rows below take from it the fields that they leave out.
const ANYWHERE: MoveWord = MoveWord {
    name: "",
    other_names: &[],
    works_in: &[Entry, Made, Homework, Lesson],
    action: WordAction::Phrase(|_, _| None),
    help: "",
    elsewhere: NOT_IN_LESSON,
};

/// The words, in the order of the help. A word whose help depends on the round has a row for each.
const MOVE_WORDS: &[MoveWord] = &[
    MoveWord {
        name: "hint",
        works_in: &[Entry],
        action: WordAction::Alone(Move::Hint),
        help: "hint          offers a number; show tells what each line needs",
        ..ANYWHERE
    },
    MoveWord {
        name: "hint",
        works_in: &[Made, Homework],
        action: WordAction::Alone(Move::Hint),
        help: "hint          says where to look, then Enter helps more; show gives totals",
        ..ANYWHERE
    },
    MoveWord {
        name: "hint",
        works_in: &[Lesson],
        action: WordAction::Alone(Move::Hint),
        help: "hint          places the number, and says why; show draws the square again",
        ..ANYWHERE
    },
    MoveWord {
        name: "sum",
        works_in: &[Homework],
        action: WordAction::Phrase(|line, round| {
            Some(homework::goal::named_sum(line, round.grid())?.map(Move::GiveSum))
        }),
        help: "sum 24        tells the game the sum that your question gives",
        ..ANYWHERE
    },
    MoveWord { name: "show", action: WordAction::Alone(Move::Show), ..ANYWHERE },
    MoveWord {
        name: "undo",
        other_names: &["back", "oops"],
        action: WordAction::Alone(Move::Undo),
        help: "undo          takes back a move; redo makes it again; restart clears all",
        ..ANYWHERE
    },
    MoveWord {
        name: "undo mistake",
        works_in: &[Entry],
        action: WordAction::Alone(Move::UndoMistake),
        help: "undo mistake  goes back to when the square could still become magic",
        elsewhere: "Undo mistake works only in option 1. Try undo, or hint.",
        ..ANYWHERE
    },
    MoveWord { name: "redo", action: WordAction::Alone(Move::Redo), ..ANYWHERE },
    MoveWord { name: "restart", action: WordAction::Alone(Move::Restart), ..ANYWHERE },
    MoveWord {
        name: "put",
        works_in: &[Entry, Made, Homework],
        action: WordAction::WithFigures(figures::put),
        help: "put 3 2 1     puts 1 in row 3, column 2, and put 3 2 _ clears that cell",
        ..ANYWHERE
    },
    MoveWord {
        name: "swap",
        works_in: &[Entry, Made, Homework],
        action: WordAction::WithFigures(figures::swap),
        help: "swap 6 1      makes 6 and 1 trade places",
        ..ANYWHERE
    },
    MoveWord {
        name: "note",
        works_in: &[Entry, Made, Homework],
        action: WordAction::WithFigures(figures::note),
        help: "note 2 3 7 9  pencils 7 and 9 into row 2, column 3, or rubs them out",
        ..ANYWHERE
    },
    MoveWord {
        name: "reveal",
        other_names: &["give up", "answer", "solution"],
        works_in: &[Made, Homework],
        action: WordAction::Alone(Move::Reveal),
        help: "reveal        shows the solution, and counts as a loss",
        elsewhere: "This square is your own, so there is nothing to reveal. Try hint.",
    },
    MoveWord {
        name: "reveal",
        other_names: &["give up", "answer", "solution"],
        works_in: &[Lesson],
        action: WordAction::Alone(Move::Reveal),
        help: "reveal        places all the rest",
        ..ANYWHERE
    },
];

impl Setting {
    fn of(round: &Round) -> Self {
        match round.kind() {
            RoundKind::Entry(_) => Entry,
            RoundKind::Puzzle(_) if round.homework().is_some() => Homework,
            RoundKind::Puzzle(_) => Made,
            RoundKind::Lesson => Lesson,
        }
    }
}

impl MoveWord {
    /// Returns what follows the word, if a lower-case line is this word's own name with whatever
    /// may come after it. A plural, as in `notes`, is the same word.
    fn rest_of<'a>(&self, line: &'a str) -> Option<&'a str> {
        let mut rest = line;
        for word in self.name.split(' ') {
            rest = rest.trim_start().strip_prefix(word)?;
        }
        let rest = rest.strip_prefix('s').unwrap_or(rest);
        match self.action {
            WordAction::Alone(_) if rest.trim().is_empty() => Some(""),
            WordAction::WithFigures(_) if !rest.starts_with(char::is_alphabetic) => {
                Some(rest.trim())
            }
            _ => None,
        }
    }

    /// Works like [`Self::rest_of`], but also knows the word's other names.
    fn rest_in_round<'a>(&self, line: &'a str) -> Option<&'a str> {
        let is_line = |name: &&str| line.split_whitespace().eq(name.split(' '));
        if self.other_names.iter().any(is_line) { Some("") } else { self.rest_of(line) }
    }

    fn parse(&self, line: &str, round: &Round) -> Option<Result<Move, Refusal>> {
        match &self.action {
            WordAction::Alone(played) => self.rest_in_round(line).map(|_| Ok(played.clone())),
            WordAction::WithFigures(parse) => Some(parse(self.rest_in_round(line)?, round)),
            WordAction::Phrase(parse) => parse(line, round),
        }
    }
}

/// The words that work in this round.
pub(super) fn of_round(round: &Round) -> impl Iterator<Item = &'static MoveWord> + Clone {
    let setting = Setting::of(round);
    MOVE_WORDS.iter().filter(move |word| word.works_in.contains(&setting))
}

/// Parses a lower-case line. Returns `None` if it has no move word.
pub(super) fn parse(line: &str, round: &Round) -> Option<Result<Move, Refusal>> {
    if let Some(parsed) = of_round(round).find_map(|word| word.parse(line, round)) {
        return Some(parsed);
    }
    let misplaced = MOVE_WORDS.iter().find(|word| word.rest_in_round(line).is_some())?;
    Some(Err(Refusal::invalid(misplaced.elsewhere)))
}

/// Whether a lower-case line asks for the solution.
pub(super) fn is_reveal(line: &str) -> bool {
    MOVE_WORDS.iter().any(|word| word.name == "reveal" && word.rest_in_round(line).is_some())
}

/// Returns the move word of a lower-case line that was typed outside a round, if it has one.
pub(super) fn name_in(line: &str) -> Option<&'static str> {
    MOVE_WORDS.iter().find(|word| word.rest_of(line).is_some()).map(|word| word.name)
}

/// Tells a player who has typed a move word outside a round where it works, and adds the `advice`
/// on what to type instead.
pub(super) fn outside_round(word: &str, advice: &str) -> String {
    format!("{} works only while you fill a square. {advice}", capitalize(word))
}
