//! One step of reasoning, with all that explains it. Both sets of rules give these.

use super::{Level, LineGap, NumberSet};
use crate::square::{Cell, Line, Number};

/// A cell, or the sum, that follows from what is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// `None` if it finds the sum.
    pub cell: Option<Cell>,
    pub value: Number,
    pub level: Level,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    LastBlank {
        terms: LineTerms,
        so_far: Number,
        sum: Number,
    },
    /// These lines through the cell agree on one free number only.
    OnlyCandidate(Vec<Narrowing>),
    /// These lines, which hold every other blank, have no use for the number.
    OnlyPlace(Vec<Exclusion>),
    /// These lines through the cell agree on two numbers, and the other one fails.
    WhatIf(Vec<Narrowing>, Trial),
    /// The centre of a 3×3 of 1 to 9.
    LoShuCentre,
    FullLine(LineTerms),
    /// In a 3×3, the centre is a third of this sum.
    ThirdOf(Number),
    /// In a 3×3, the sum is three times this centre.
    ThriceTheCentre(Number),
    /// In a 3×3, the centre or a corner is halfway between two cells. One of the three is blank.
    Halfway {
        middle: CellTerm,
        ends: [CellTerm; 2],
    },
    /// `closed` has only the `shared` blank, and `open` has one more. The rest of each makes `rest`.
    SharedBlank {
        shared: Cell,
        closed: LineTerms,
        open: LineTerms,
        rest: Number,
    },
    /// No rule applies, but all the lines together decide the cell.
    Algebra,
    /// The same, but the numbers that must be used decide it too.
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

/// A line as it stood before the step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineTerms {
    pub line: Line,
    pub values: Vec<Option<Number>>,
}

/// How one line cuts down what a cell can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Narrowing {
    pub gap: LineGap,
    pub target: i32,
    /// The candidates that this line and those before it leave.
    pub kept: NumberSet,
    pub proof: Proof,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// Of the first line: every choice of free numbers that fills it.
    Fillings(Vec<Vec<i32>>),
    /// Of a later line: the candidates before it, and how each that is kept can fill it.
    Survivors { earlier: NumberSet, survivors: Vec<Survivor> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Survivor {
    pub value: i32,
    /// Each choice of other free numbers that fills the line with it.
    pub partners: Vec<Vec<i32>>,
}

/// Why a number cannot go in a line: it would leave `rest` to the other blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exclusion {
    pub gap: LineGap,
    pub rest: i32,
    pub fault: RestFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RestFault {
    /// Two blanks are left, and no two free numbers make it.
    NoPair,
    SameNumber,
    TooSmall,
    TooBig,
    Used,
}

/// A number that is tried, and the easy steps from it to a line that cannot be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub tried: i32,
    pub forced: Vec<Forced>,
    pub broken: TrialNeed,
}

/// The last blank of a line, which takes what the line needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub cell: Cell,
    pub need: TrialNeed,
}

/// What a line needs in a trial: what it needed `before`, less the numbers `supposed` since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TrialNeed {
    pub gap: LineGap,
    pub before: i32,
    pub supposed: Vec<i32>,
}

impl LineTerms {
    /// Without the blanks.
    pub fn known(&self) -> Vec<Number> {
        self.values.iter().flatten().copied().collect()
    }
}

impl Step {
    /// The lines to look at.
    pub fn lines(&self) -> Vec<Line> {
        match &self.reason {
            Reason::LastBlank { terms, .. } | Reason::FullLine(terms) => vec![terms.line],
            Reason::OnlyCandidate(narrowings) | Reason::WhatIf(narrowings, _) => {
                narrowings.iter().map(|narrowing| narrowing.gap.line).collect()
            }
            Reason::OnlyPlace(exclusions) => {
                exclusions.iter().map(|exclusion| exclusion.gap.line).collect()
            }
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

    /// The numbers that its arithmetic starts from.
    pub fn operands(&self) -> Vec<Number> {
        match &self.reason {
            Reason::LastBlank { terms, sum, .. } => [terms.known(), vec![*sum]].concat(),
            Reason::FullLine(terms) => terms.known(),
            Reason::ThirdOf(number) | Reason::ThriceTheCentre(number) => vec![*number],
            Reason::Halfway { middle, ends: [first, second] } => {
                [middle.value, first.value, second.value].into_iter().flatten().collect()
            }
            Reason::SharedBlank { closed, open, .. } => [closed.known(), open.known()].concat(),
            Reason::OnlyCandidate(_)
            | Reason::OnlyPlace(_)
            | Reason::WhatIf(..)
            | Reason::LoShuCentre
            | Reason::Algebra
            | Reason::Trying
            | Reason::Choice => Vec::new(),
        }
    }

    /// How many different lines its reasoning draws on, in a square of this order.
    pub(super) fn breadth(&self, order: usize) -> usize {
        let mut lines = self.lines();
        if let Reason::WhatIf(_, trial) = &self.reason {
            lines.extend(trial.forced.iter().map(|forced| forced.need.gap.line));
            lines.push(trial.broken.gap.line);
        }
        Line::all(order).filter(|line| lines.contains(line)).count()
    }
}
