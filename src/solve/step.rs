//! One step of reasoning, with the data that is needed to explain it in words.
//!
//! Steps come from the rules for 1 to n² in `classic` and from the rules for any numbers in
//! `algebra`. A *free* number is one that is not in the grid yet, and a cell's *candidates* are the
//! free numbers that it could still hold. The *magic sum* is what every line must add up to.

use super::Level;
use super::classic::LineGap;
use crate::square::{Cell, Line, Number};

/// The value of one cell, or of the magic sum, with the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// The cell that the step fills, or `None` if the step finds the magic sum.
    pub cell: Option<Cell>,
    pub value: Number,
    /// The level of the rule that the step uses.
    pub level: Level,
    pub reason: Reason,
}

/// Why the value of a [`Step`] is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The cell is the only blank in a line. The line's numbers add up to `so_far`, and it must
    /// reach `sum`.
    LastBlank { terms: LineTerms, so_far: Number, sum: Number },
    /// These lines through the cell leave it only one candidate.
    OnlyCandidate(Vec<Narrowing>),
    /// The step's value fits in none of these lines, and they contain every blank but its cell.
    OnlyPlace(Vec<Exclusion>),
    /// These lines through the cell leave it two candidates, and the trial shows that the other
    /// fails.
    WhatIf(Vec<Narrowing>, Trial),
    /// The centre of a 3×3 of the numbers 1 to 9 is always 5.
    LoShuCentre,
    /// This line has no blank, so its total is the magic sum.
    FullLine(LineTerms),
    /// In a 3×3, the centre is a third of this sum.
    ThirdOf(Number),
    /// In a 3×3, the sum is three times this centre.
    ThriceTheCentre(Number),
    /// In a 3×3, the centre or a corner is halfway between two cells. One of the three is blank.
    Halfway { middle: CellTerm, ends: [CellTerm; 2] },
    /// Two lines cross at the blank `shared`. It is the only blank of `closed`, and `open` has one
    /// more, which this step fills. Both lines have the same sum, so without `shared` each adds up
    /// to `rest`.
    SharedBlank { shared: Cell, closed: LineTerms, open: LineTerms, rest: Number },
    /// The player has not been shown the magic sum. `sum_step` finds it, and `cell_step` uses it.
    AfterSum { sum_step: Box<Step>, cell_step: Box<Step> },
    /// No rule applies, but all the lines together decide the cell.
    Algebra,
    /// No rule applies, but trying out the numbers that must be used leaves only one for the cell.
    Trying,
    /// Nothing decides the cell, and this value keeps the square possible.
    Choice,
}

/// A cell, and its number unless it is blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellTerm {
    pub cell: Cell,
    pub value: Option<Number>,
}

/// A line and its cells as they were before the step, with `None` for a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineTerms {
    pub line: Line,
    pub values: Vec<Option<Number>>,
}

/// What a line still lacks: with the sum 15, `4 _ _` has two blanks and needs 11.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineNeed {
    pub line: Line,
    pub blanks: usize,
    pub need: Number,
    /// Whether all the numbers to use are above 0, so that blanks cannot make 0 or less.
    pub are_numbers_positive: bool,
}

/// How one line through a cell reduces that cell's candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Narrowing {
    pub gap: LineNeed,
    /// The magic sum.
    pub sum: Number,
    /// What the numbers in the line add up to.
    pub so_far: Number,
    /// The candidates that this line and those before it leave.
    pub kept: Vec<Number>,
    /// Every choice of free numbers that completes the line, each in ascending order.
    pub ways: Vec<Vec<Number>>,
}

/// Why a number cannot go in a line: the other blanks would have to add up to `rest`, and cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exclusion {
    pub gap: LineNeed,
    pub rest: Number,
    pub fault: RestFault,
}

/// Why the other blanks of a line cannot add up to the `rest` of an [`Exclusion`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RestFault {
    /// Two blanks are left, and no two free numbers add up to the rest.
    NoPair,
    /// One blank is left, and it would repeat the number that is being placed.
    SameNumber,
    /// One blank is left, and it would be below the smallest number.
    TooSmall,
    /// One blank is left, and it would be above the largest number.
    TooBig,
    /// One blank is left, and its number is already in the grid.
    Used,
}

/// A proof by contradiction. Putting `tried` in the cell forces some other cells, and then the line
/// `broken` cannot reach the magic sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub tried: Number,
    pub forced: Vec<Forced>,
    pub broken: TrialNeed,
}

/// A cell that a [`Trial`] leaves as the last blank of a line, so that its number is forced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub cell: Cell,
    pub need: TrialNeed,
}

/// What a line needs partway through a [`Trial`]. If the line needed 20 `before`, and `supposed`
/// holds 7, then `gap.need` is 13.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TrialNeed {
    pub gap: LineNeed,
    /// What the line's blanks had to add up to before the trial.
    pub before: Number,
    /// The numbers that the trial has put in the line.
    pub supposed: Vec<Number>,
}

/// Takes a gap in a square of 1 to n² as it stands.
impl From<LineGap> for LineNeed {
    fn from(LineGap { line, blanks, need }: LineGap) -> Self {
        Self { line, blanks, need: need.into(), are_numbers_positive: true }
    }
}

impl LineTerms {
    /// The numbers in the line, without its blanks.
    pub fn numbers(&self) -> Vec<Number> {
        self.values.iter().flatten().copied().collect()
    }
}

impl Step {
    /// The lines that a player should look at to follow the step.
    pub fn lines(&self) -> Vec<Line> {
        match &self.reason {
            Reason::LastBlank { terms, .. } | Reason::FullLine(terms) => vec![terms.line],
            Reason::OnlyCandidate(narrowings) | Reason::WhatIf(narrowings, _) => {
                narrowings.iter().map(|narrowing| narrowing.gap.line).collect()
            }
            Reason::OnlyPlace(exclusions) => {
                exclusions.iter().map(|exclusion| exclusion.gap.line).collect()
            }
            Reason::AfterSum { cell_step, .. } => cell_step.lines(),
            Reason::LoShuCentre => Cell::CENTRE_OF_3.lines(3).collect(),
            Reason::SharedBlank { closed, open, .. } => vec![closed.line, open.line],
            Reason::ThirdOf(_)
            | Reason::ThriceTheCentre(_)
            | Reason::Halfway { .. }
            | Reason::Algebra
            | Reason::Trying
            | Reason::Choice => Vec::new(),
        }
    }

    /// The numbers that the step calculates with. They decide how its explanation writes fractions.
    pub fn operands(&self) -> Vec<Number> {
        match &self.reason {
            Reason::LastBlank { terms, sum, .. } => [terms.numbers(), vec![*sum]].concat(),
            Reason::FullLine(terms) => terms.numbers(),
            Reason::AfterSum { cell_step, .. } => cell_step.operands(),
            Reason::ThirdOf(number) | Reason::ThriceTheCentre(number) => vec![*number],
            Reason::Halfway { middle, ends: [first, second] } => {
                [middle.value, first.value, second.value].into_iter().flatten().collect()
            }
            Reason::SharedBlank { closed, open, .. } => [closed.numbers(), open.numbers()].concat(),
            Reason::OnlyCandidate(_)
            | Reason::OnlyPlace(_)
            | Reason::WhatIf(..)
            | Reason::LoShuCentre
            | Reason::Algebra
            | Reason::Trying
            | Reason::Choice => Vec::new(),
        }
    }
}
