//! What the user is told about how their question was understood.

use std::fmt;

use crate::read::Unit;
use crate::square::Number;
use crate::text::quote;

/// Something that the text of a question did not say outright. It is displayed as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum QuestionNote {
    /// Every number had this unit.
    Unit(Unit),
    /// The sum was taken from this line of the text.
    StatedSum {
        sum: Number,
        line: usize,
    },
    ZeroIsBlank,
    ZeroIsNumber,
    /// The blanks that have this letter must hold one number.
    SameLetter(char),
    /// The blanks that have this letter hold different numbers, because all the numbers differ.
    SeparateLetter(char),
    /// These words have a number in them, which is not used.
    PassedOver(String),
}

impl fmt::Display for QuestionNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unit(unit) => {
                write!(f, "{unit} is read as the unit of every number, and left out.")
            }
            Self::StatedSum { sum, line } => write!(f, "the sum {sum} is taken from line {line}."),
            Self::ZeroIsBlank => write!(f, "0 is read as a blank."),
            Self::ZeroIsNumber => write!(f, "0 is read as a number. Write _ for a blank."),
            Self::SameLetter(letter) => {
                write!(f, "each {letter} is the same number. Write _ for blanks that may differ.")
            }
            Self::SeparateLetter(letter) => {
                write!(
                    f,
                    "each {letter} is a blank of its own, like _, because the numbers are given."
                )
            }
            Self::PassedOver(words) => write!(f, "{} is not used.", quote(words)),
        }
    }
}
