//! The marks that can mean two things. A style settles each of them one way.

/// Something that a mark may be. The comments give what it is otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkMeaning {
    /// `1/2`, or a `4 1/2` that has a cell to itself; else the slash ends a row.
    Fraction,
    /// `4 1/2` among spaces; else two cells.
    MixedNumber,
    /// `2,5` among spaces; else two cells.
    DecimalComma,
    /// A lone `+`; else a word.
    PlusAsBar,
    /// `|___|___|`; else a row of blanks.
    UnderscoreRule,
    /// The `b)` before the first row; else that line is a title.
    QuestionLabel,
    /// A single letter; else a label or a typo.
    LetterAsBlank,
    /// `*`, `-` or `□`, and a date that stands for a lost fraction; else a word.
    SignAsCell,
    /// `2n` or `x+1`; else a label or a typo.
    Formula,
    /// `x + 1`; else several cells.
    SpacedFormula,
}

use MarkMeaning::*;

const MEANINGS: [MarkMeaning; 10] = [
    Fraction,
    MixedNumber,
    DecimalComma,
    PlusAsBar,
    UnderscoreRule,
    QuestionLabel,
    LetterAsBlank,
    SignAsCell,
    Formula,
    SpacedFormula,
];

/// A set of meanings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interpretation(u16);

impl Interpretation {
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

    /// The meanings that both have.
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// How many marks the two settle differently.
    pub fn distance(self, other: Self) -> u32 {
        (self.0 ^ other.0).count_ones()
    }

    /// Whether it takes for blanks or expressions what would otherwise be text.
    pub fn makes_blanks(self) -> bool {
        [LetterAsBlank, SignAsCell, Formula, SpacedFormula]
            .into_iter()
            .any(|meaning| self.has(meaning))
    }

    /// Every style that has only meanings of this one.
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
        // A mixed number is a fraction too.
        interpretations.retain(|interpretation| {
            !interpretation.has(MixedNumber) || interpretation.has(Fraction) || !self.has(Fraction)
        });
        interpretations
    }
}
