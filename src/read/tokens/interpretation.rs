//! The marks that can mean two things, and the sets of choices between their meanings.

/// The special meaning that an ambiguous mark may have. Without it, the mark has its plain meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkMeaning {
    /// `1/2` is one number, and so is a `4 1/2` that has a cell to itself. Otherwise the slash ends
    /// a row.
    Fraction,
    /// `4 1/2` is one number even where spaces separate the cells. Otherwise it is two cells.
    MixedNumber,
    /// `2,5` is one number even where spaces separate the cells. Otherwise it is two cells.
    DecimalComma,
    /// A `+` on its own separates cells, as a bar does. Otherwise it is a word.
    PlusAsBar,
    /// `|___|___|` is a drawn line. Otherwise it is a row of blanks.
    UnderscoreRule,
    /// The `b)` before the first row numbers a question, and is ignored. Otherwise that line is a
    /// title.
    QuestionLabel,
    /// A single letter is a blank. Otherwise it is a label or a typo.
    LetterAsBlank,
    /// A single letter is a blank, except for the letters that label the rows and the columns.
    LetterAmongLabels,
    /// `*`, `-` or `□` is a blank, and a date such as `02-Jan` is a cell, because a spreadsheet
    /// turns the fraction `1/2` into that date. Otherwise each is a word.
    SignAsCell,
    /// `2n` or `x+1` is one cell. Otherwise it is a label or a typo.
    Formula,
    /// `x + 1` is one cell. Otherwise it is several tokens.
    SpacedFormula,
}

use MarkMeaning::*;

const MEANINGS: [MarkMeaning; 11] = [
    Fraction,
    MixedNumber,
    DecimalComma,
    PlusAsBar,
    UnderscoreRule,
    QuestionLabel,
    LetterAsBlank,
    LetterAmongLabels,
    SignAsCell,
    Formula,
    SpacedFormula,
];

/// One way to read all the ambiguous marks of a text: the set of special meanings that apply. It is
/// stored as one bit for each [`MarkMeaning`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interpretation(u16);

impl Interpretation {
    /// The interpretation in which no mark has its special meaning.
    pub const PLAIN: Self = Self(0);

    pub fn of(meanings: &[MarkMeaning]) -> Self {
        meanings.iter().fold(Self::PLAIN, |interpretation, &meaning| interpretation.with(meaning))
    }

    pub fn has(self, meaning: MarkMeaning) -> bool {
        self.0 & (1 << meaning as u16) != 0
    }

    pub fn with(self, meaning: MarkMeaning) -> Self {
        Self(self.0 | 1 << meaning as u16)
    }

    pub fn without(self, meaning: MarkMeaning) -> Self {
        Self(self.0 & !(1 << meaning as u16))
    }

    /// Returns the meanings that both interpretations have.
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Counts the meanings that one interpretation has and the other lacks.
    pub fn distance(self, other: Self) -> u32 {
        (self.0 ^ other.0).count_ones()
    }

    /// Whether this interpretation reads as blanks or expressions what would otherwise be words.
    pub fn makes_blanks(self) -> bool {
        [LetterAsBlank, LetterAmongLabels, SignAsCell, Formula, SpacedFormula]
            .into_iter()
            .any(|meaning| self.has(meaning))
    }

    /// Lists the interpretations that can be made from this one's meanings, starting with the plain
    /// one.
    pub fn subsets(self) -> Vec<Self> {
        let mut interpretations = vec![Self::PLAIN];
        for meaning in MEANINGS {
            if self.has(meaning) {
                let with: Vec<Self> = interpretations
                    .iter()
                    .map(|interpretation| interpretation.with(meaning))
                    .collect();
                interpretations.extend(with);
            }
        }
        // A mixed number contains a fraction, so it makes no sense to join `4 1/2` but split `1/2`.
        interpretations.retain(|interpretation| {
            !interpretation.has(MixedNumber) || interpretation.has(Fraction) || !self.has(Fraction)
        });
        // `LetterAsBlank` already makes a blank of every letter.
        interpretations.retain(|interpretation| {
            !interpretation.has(LetterAsBlank) || !interpretation.has(LetterAmongLabels)
        });
        interpretations
    }
}
