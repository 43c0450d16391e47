//! The whole words that a player can type to make a move, such as `undo` and `swap`.
//!
//! `RoundKind::takes_word` says which of them a round accepts. The one-letter forms, such as `u`
//! for undo, work only on a board, and are handled in `terminal/controls`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveWord {
    Hint,
    Undo,
    UndoMistake,
    Redo,
    Restart,
    Swap,
    Put,
    Note,
    Show,
    Reveal,
}

impl MoveWord {
    /// The words that make a move by themselves or with numbers, the most wanted first.
    pub const SINGLE_WORDS: [Self; 9] = [
        Self::Hint,
        Self::Undo,
        Self::Redo,
        Self::Restart,
        Self::Reveal,
        Self::Show,
        Self::Swap,
        Self::Put,
        Self::Note,
    ];

    /// Other names for moves. They are known only during a round.
    pub const OTHER_NAMES: [(&str, Self); 3] =
        [("back", Self::Undo), ("oops", Self::Undo), ("give up", Self::Reveal)];

    /// Works like `Self::split_from`, but also knows `Self::OTHER_NAMES`.
    pub fn split_in_round(answer: &str) -> Option<(Self, &str)> {
        for (name, word) in Self::OTHER_NAMES {
            if answer.split_whitespace().eq(name.split(' ')) {
                return Some((word, ""));
            }
        }
        Self::split_from(answer)
    }

    /// Splits a lower-case answer into its move word and the rest: `swap 6 1` gives `Swap` and
    /// `6 1`. Only `swap`, `put` and `note` may be followed by other text.
    pub fn split_from(answer: &str) -> Option<(Self, &str)> {
        let end = answer.find(|c: char| !c.is_alphabetic()).unwrap_or(answer.len());
        let (first, rest) = (&answer[..end], answer[end..].trim());
        Some(match (first, rest) {
            ("hint", "") => (Self::Hint, rest),
            ("undo", "") => (Self::Undo, rest),
            ("undo", "mistake" | "mistakes") => (Self::UndoMistake, ""),
            ("redo", "") => (Self::Redo, rest),
            ("restart", "") => (Self::Restart, rest),
            ("show", "") => (Self::Show, rest),
            ("reveal", "") => (Self::Reveal, rest),
            ("swap", _) => (Self::Swap, rest),
            ("put", _) => (Self::Put, rest),
            ("note" | "notes", _) => (Self::Note, rest),
            _ => return None,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Undo => "undo",
            Self::UndoMistake => "undo mistake",
            Self::Redo => "redo",
            Self::Restart => "restart",
            Self::Swap => "swap",
            Self::Put => "put",
            Self::Note => "note",
            Self::Show => "show",
            Self::Reveal => "reveal",
        }
    }
}
