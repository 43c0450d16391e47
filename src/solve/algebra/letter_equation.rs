//! An equation in one letter, made by setting some lines of a square equal to others.
//!
//! A [`Side`] is one way to write the magic sum, such as a row. Each [`Half`] of the equation adds
//! up one or more of them.

use std::collections::{BTreeMap, BTreeSet};

use super::letters::Side;
use crate::square::{Cell, Checked, Expression, Number};

/// An equation whose two halves hold the same blanks, so that the rest of each is equal.
pub(crate) struct LetterEquation {
    pub letter: char,
    pub left: Half,
    pub right: Half,
    /// The other letters, which add the same to both halves.
    pub cancelled: BTreeSet<char>,
}

/// One half of an equation.
pub(crate) struct Half {
    pub parts: Vec<Part>,
    /// What the parts add up to, without the letters that cancel.
    pub total: Expression,
}

/// A line, or another way to write the magic sum, that is counted once or several times.
pub(crate) struct Part {
    pub times: Number,
    pub side: Side,
}

impl LetterEquation {
    /// Sets `left` equal to `right`. Every letter but `letter` must cancel out.
    pub(super) fn new(letter: char, left: Vec<Part>, right: Vec<Part>) -> Checked<Self> {
        let terms = left.iter().chain(&right).flat_map(|part| &part.side.terms);
        let letters = terms.flat_map(|term| term.coefficients.keys().copied());
        let cancelled = letters.filter(|&other| other != letter).collect();
        let (left, right) = (Half::new(letter, left)?, Half::new(letter, right)?);
        Ok(Self { letter, left, right, cancelled })
    }

    /// Combines as many sides as it takes to cancel the blanks, the magic sum and the other
    /// letters. Returns `None` if the sides do not fix `letter`.
    pub(super) fn by_elimination(letter: char, mut sides: Vec<Side>) -> Checked<Option<Self>> {
        sides.sort_by_key(|side| side.blanks.len());
        let mut reduced: Vec<Combination> = Vec::new();
        for index in 0..sides.len() {
            let mut combination = Combination::of_side(index, &sides, letter);
            for earlier in &reduced {
                combination.cancel_first_unknown_of(earlier)?;
            }
            match combination.first_unknown() {
                Some(Variable::WantedLetter) => {
                    return combination.to_equation(letter, &sides).map(Some);
                }
                Some(_) => reduced.push(combination),
                None => {}
            }
        }
        Ok(None)
    }
}

impl Half {
    fn new(letter: char, parts: Vec<Part>) -> Checked<Self> {
        let mut total = Expression::from(Number::ZERO);
        for part in &parts {
            total = total.plus(&Expression::total(&part.terms_in(letter))?.times(part.times)?)?;
        }
        Ok(Self { parts, total })
    }
}

impl Part {
    /// Returns the side's terms without any letter but this one. For `y`, the terms `2x`, `x+3` and
    /// `2y` give `3` and `2y`.
    pub fn terms_in(&self, letter: char) -> Vec<Expression> {
        let mut terms = Vec::new();
        for term in &self.side.terms {
            let mut rest = term.clone();
            rest.coefficients.retain(|&other, _| other == letter);
            let has_vanished = rest != *term && rest.as_number() == Some(Number::ZERO);
            if !has_vanished {
                terms.push(rest);
            }
        }
        terms
    }
}

/// What a factor in a [`Combination`] multiplies. Unknowns are cancelled in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Variable {
    Blank(Cell),
    MagicSum,
    OtherLetter(char),
    WantedLetter,
    /// The side with this index. Its factor records how many times the side has been added.
    Side(usize),
}

/// A sum of multiples of sides, with the magic sum taken away from each. No factor is 0.
struct Combination(BTreeMap<Variable, Number>);

impl Combination {
    fn of_side(index: usize, sides: &[Side], wanted: char) -> Self {
        let side = &sides[index];
        let blanks = side.blanks.iter().map(|&cell| (Variable::Blank(cell), 1.into()));
        let letters = side.total.coefficients.iter().map(|(&letter, &factor)| {
            (
                if letter == wanted {
                    Variable::WantedLetter
                } else {
                    Variable::OtherLetter(letter)
                },
                factor,
            )
        });
        let rest = [(Variable::MagicSum, (-1).into()), (Variable::Side(index), 1.into())];
        Self(blanks.chain(letters).chain(rest).collect())
    }

    fn first_unknown(&self) -> Option<Variable> {
        self.0.keys().next().copied().filter(|variable| !matches!(variable, Variable::Side(_)))
    }

    fn cancel_first_unknown_of(&mut self, other: &Self) -> Checked<()> {
        let Some(unknown) = other.first_unknown() else { return Ok(()) };
        let Some(own_factor) = self.0.get(&unknown) else { return Ok(()) };
        let multiple = own_factor.divided_by(other.0[&unknown])?;
        for (&variable, factor) in &other.0 {
            let own = self.0.entry(variable).or_insert(Number::ZERO);
            *own = own.minus(factor.times(multiple)?)?;
        }
        self.0.retain(|_, factor| *factor != Number::ZERO);
        Ok(())
    }

    /// Puts the sides that were added on the left, and those that were taken away on the right.
    /// The factors are scaled up to whole numbers, unless their common denominator is too large.
    fn to_equation(&self, letter: char, sides: &[Side]) -> Checked<LetterEquation> {
        let side_factors = self.0.range(Variable::Side(0)..).map(|(_, &factor)| factor);
        let denominator = Number::common_denominator(&side_factors.collect::<Vec<_>>());
        let scale = denominator.and_then(|denominator| i32::try_from(denominator).ok());
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for (&variable, factor) in &self.0 {
            let Variable::Side(index) = variable else { continue };
            let times = factor.abs().times(scale.unwrap_or(1))?;
            let half = if *factor > Number::ZERO { &mut left } else { &mut right };
            half.push(Part { times, side: sides[index].clone() });
        }
        LetterEquation::new(letter, left, right)
    }
}
