//! What the game tells a player who is finding the letters of a homework square.

use crate::solve::Question;
use crate::solve::algebra::letter_plan::LetterQuestion;
use crate::square::Number;

#[derive(Clone, Copy)]
pub(crate) enum LetterNews<'a> {
    /// The clues do not fix the letters, but the sum would.
    SumNeeded,
    /// These letters can have many values, so the square cannot be played.
    Free(&'a [char]),
    /// The square as it was read, before the first question.
    Square(&'a Question),
    FirstHint(&'a LetterQuestion),
    SecondHint(&'a LetterQuestion),
    Right(&'a LetterQuestion),
    /// The player has given this wrong value.
    Wrong(&'a LetterQuestion, Number),
}
