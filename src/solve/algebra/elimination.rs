//! Finds every answer to a partly filled square by Gaussian elimination.
//!
//! Each line (a row, column or diagonal) gives one equation: its cells add up to the magic sum. The
//! unknowns are the blank cells, the sum, and any letters in the clues. An unknown is "free" if it
//! can take any value. The other unknowns then follow from the free ones.

use std::collections::BTreeSet;

use crate::solve::AnyGrid;
use crate::square::{Cell, Checked, Expression, Line, Number};

/// Everything that a question tells the solver about a square.
#[derive(Clone, Copy)]
pub(crate) struct Givens<'a> {
    pub grid: &'a AnyGrid,
    /// The cells that hold an expression with letters, such as `2x + 1`. They are blank in `grid`.
    pub formulas: &'a [(Cell, Expression)],
    /// The magic sum, if it is given.
    pub sum: Option<Number>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unknown {
    Blank(Cell),
    Sum,
    Letter(char),
}

/// A description of every answer at once: each cell, the sum and each letter, written in terms of
/// the free unknowns.
pub(crate) struct GeneralSolution {
    /// The unknowns that can take any value. There are none if the answer is unique.
    pub free: Vec<Unknown>,
    /// The value of each cell, in reading order.
    pub cells: Vec<LinearForm>,
    pub sum: LinearForm,
    /// The value of each letter, in alphabetical order.
    pub letters: Vec<(char, LinearForm)>,
}

/// A constant plus multiples of the free unknowns, such as `15 - 2a + b`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LinearForm {
    pub constant: Number,
    /// Each term is an index into [`GeneralSolution::free`] and the factor of that unknown. The
    /// indices ascend, and no factor is 0.
    pub terms: Vec<(usize, Number)>,
}

/// A set of linear equations in reduced row echelon form. A "row" here is a row of that matrix: one
/// factor for each unknown, followed by the right-hand side.
struct LinearSystem {
    /// The unknown of each column: the blanks, then the sum, then the letters from z to a. Earlier
    /// columns are eliminated first, so the first letters of the alphabet are likeliest to stay
    /// free.
    unknowns: Vec<Unknown>,
    /// Each equation gives its pivot unknown in terms of the free unknowns.
    equations: Vec<Equation>,
}

struct Equation {
    /// The column of the unknown that this equation solves for. Its factor is 1 here, and 0 in
    /// every other equation.
    pivot: usize,
    /// One factor for each unknown, followed by the right-hand side.
    coefficients: Vec<Number>,
}

impl<'a> Givens<'a> {
    /// Returns the givens of a square that has no letters.
    pub fn without_letters(grid: &'a AnyGrid, sum: Option<Number>) -> Self {
        Self { grid, formulas: &[], sum }
    }

    /// Returns the number or the expression in each cell, in reading order, and `None` for a blank.
    pub fn written_cells(&self) -> Vec<Option<Expression>> {
        let written =
            |cell: Cell| self.formula(cell).cloned().or(self.grid.get(cell).map(Expression::from));
        Cell::all(self.grid.order()).map(written).collect()
    }

    pub fn formula(&self, cell: Cell) -> Option<&'a Expression> {
        self.formulas.iter().find(|(at, _)| *at == cell).map(|(_, formula)| formula)
    }
}

impl GeneralSolution {
    /// Solves the equations of all the lines. Returns `None` if they contradict each other.
    pub fn of(givens: Givens) -> Checked<Option<Self>> {
        let Some(system) = LinearSystem::of(givens, Line::all(givens.grid.order()))? else {
            return Ok(None);
        };
        let is_free =
            |index: &usize| system.equations.iter().all(|equation| equation.pivot != *index);
        let free: Vec<usize> = (0..system.unknowns.len()).filter(is_free).collect();
        let mut general = Self {
            free: free.iter().map(|&index| system.unknowns[index]).collect(),
            cells: Vec::new(),
            sum: system.linear_form(system.row_of(Unknown::Sum), &free)?,
            letters: Vec::new(),
        };
        for cell in Cell::all(givens.grid.order()) {
            general.cells.push(match givens.grid.get(cell) {
                Some(constant) => LinearForm { constant, terms: Vec::new() },
                None => {
                    let mut row = system.empty_row();
                    system.add_cell(&mut row, cell, givens)?;
                    system.linear_form(row, &free)?
                }
            });
        }
        for &unknown in system.unknowns.iter().rev() {
            if let Unknown::Letter(letter) = unknown {
                general.letters.push((letter, system.linear_form(system.row_of(unknown), &free)?));
            }
        }
        Ok(Some(general))
    }

    /// Returns the full grid that results from giving these values to the free unknowns.
    pub fn fill(&self, values: &[Number]) -> Checked<AnyGrid> {
        let mut cells = Vec::new();
        for form in &self.cells {
            let mut value = form.constant;
            for &(index, factor) in &form.terms {
                value = value.plus(factor.times(values[index])?)?;
            }
            cells.push(Some(value));
        }
        Ok(AnyGrid::new(cells))
    }

    /// Returns whether some answer has no repeated number. Such an answer exists unless two cells
    /// have the same form, which makes them equal in every answer.
    pub fn can_differ(&self) -> bool {
        self.cells.iter().collect::<BTreeSet<_>>().len() == self.cells.len()
    }

    /// Converts the form to an expression in letters, such as `2x + 1`. Returns `None` if the form
    /// depends on a free blank or a free sum.
    pub fn in_letters(&self, form: &LinearForm) -> Option<Expression> {
        let mut expression = Expression::from(form.constant);
        for &(index, factor) in &form.terms {
            let Unknown::Letter(letter) = self.free[index] else { return None };
            expression.coefficients.insert(letter, factor);
        }
        Some(expression)
    }
}

impl LinearForm {
    /// Returns the form's value if it depends on no free unknown, and so is equal in every answer.
    pub fn fixed(&self) -> Option<Number> {
        if self.terms.is_empty() { Some(self.constant) } else { None }
    }
}

impl LinearSystem {
    /// Builds and reduces the equations of `lines`. Returns `None` if they contradict each other.
    fn of(givens: Givens, lines: impl IntoIterator<Item = Line>) -> Checked<Option<Self>> {
        let blanks = givens.grid.blanks().filter(|&cell| givens.formula(cell).is_none());
        let letters: BTreeSet<char> = givens
            .formulas
            .iter()
            .flat_map(|(_, formula)| formula.coefficients.keys().copied())
            .collect();
        let mut unknowns: Vec<Unknown> = blanks.map(Unknown::Blank).collect();
        unknowns.push(Unknown::Sum);
        unknowns.extend(letters.into_iter().rev().map(Unknown::Letter));
        let mut system = Self { unknowns, equations: Vec::new() };
        if let Some(sum) = givens.sum {
            let mut row = system.row_of(Unknown::Sum);
            row[system.unknowns.len()] = sum;
            system.add_equation(row)?;
        }
        for line in lines {
            let mut row = system.empty_row();
            row[system.column_of(Unknown::Sum)] = (-1).into();
            for cell in line.cells(givens.grid.order()) {
                system.add_cell(&mut row, cell, givens)?;
            }
            if !system.add_equation(row)? {
                return Ok(None);
            }
        }
        Ok(Some(system))
    }

    fn column_of(&self, unknown: Unknown) -> usize {
        self.unknowns.iter().position(|&other| other == unknown).unwrap_or(0)
    }

    fn empty_row(&self) -> Vec<Number> {
        vec![Number::ZERO; self.unknowns.len() + 1]
    }

    /// Returns a row with a factor of 1 for this unknown, and 0 everywhere else.
    fn row_of(&self, unknown: Unknown) -> Vec<Number> {
        let mut row = self.empty_row();
        row[self.column_of(unknown)] = 1.into();
        row
    }

    /// Adds a cell to the row of an equation. The cell's unknowns go on the left-hand side, and its
    /// constant is subtracted from the right-hand side.
    fn add_cell(&self, row: &mut [Number], cell: Cell, givens: Givens) -> Checked<()> {
        let mut constant = givens.grid.get(cell).unwrap_or(Number::ZERO);
        if let Some(formula) = givens.formula(cell) {
            constant = formula.constant;
            for (&letter, &factor) in &formula.coefficients {
                let column = self.column_of(Unknown::Letter(letter));
                row[column] = row[column].plus(factor)?;
            }
        } else if givens.grid.get(cell).is_none() {
            row[self.column_of(Unknown::Blank(cell))] = 1.into();
        }
        row[self.unknowns.len()] = row[self.unknowns.len()].minus(constant)?;
        Ok(())
    }

    /// Writes the row's left-hand side minus its right-hand side in terms of the free unknowns,
    /// whose columns are listed in `free`.
    fn linear_form(&self, mut row: Vec<Number>, free: &[usize]) -> Checked<LinearForm> {
        for equation in &self.equations {
            eliminate(&mut row, equation)?;
        }
        let mut terms: Vec<(usize, Number)> =
            free.iter().map(|&index| row[index]).enumerate().collect();
        terms.retain(|&(_, factor)| factor != Number::ZERO);
        Ok(LinearForm { constant: row[self.unknowns.len()].negated(), terms })
    }

    /// Adds an equation and keeps the system reduced. Returns `false` if it contradicts the others.
    fn add_equation(&mut self, mut coefficients: Vec<Number>) -> Checked<bool> {
        for equation in &self.equations {
            eliminate(&mut coefficients, equation)?;
        }
        let Some(pivot) = coefficients.iter().position(|&factor| factor != Number::ZERO) else {
            // The equation has become 0 = 0, so it says nothing new.
            return Ok(true);
        };
        if pivot == self.unknowns.len() {
            // The equation now says that 0 equals some other number.
            return Ok(false);
        }
        let pivot_factor = coefficients[pivot];
        for factor in coefficients.iter_mut().filter(|factor| **factor != Number::ZERO) {
            *factor = factor.divided_by(pivot_factor)?;
        }
        let equation = Equation { pivot, coefficients };
        for earlier in &mut self.equations {
            eliminate(&mut earlier.coefficients, &equation)?;
        }
        self.equations.push(equation);
        Ok(true)
    }
}

/// Subtracts a multiple of `equation` from the row `coefficients`, so that the row's factor for the
/// equation's pivot becomes 0.
fn eliminate(coefficients: &mut [Number], equation: &Equation) -> Checked<()> {
    let multiple = coefficients[equation.pivot];
    if multiple == Number::ZERO {
        return Ok(());
    }
    for (factor, &other) in coefficients.iter_mut().zip(&equation.coefficients) {
        if other != Number::ZERO {
            *factor = factor.minus(other.times(multiple)?)?;
        }
    }
    Ok(())
}

/// For givens that have no answer, returns a set of lines that cannot all have the same sum, and
/// from which no line can be dropped. Lines with more blanks are dropped first, because a
/// contradiction between full lines is the easiest to see.
pub(crate) fn clashing_lines(givens: Givens) -> Checked<Vec<Line>> {
    let order = givens.grid.order();
    let mut lines: Vec<Line> = Line::all(order).collect();
    lines.sort_by_key(|&line| givens.grid.blanks_in(line).len());
    for index in (0..lines.len()).rev() {
        let removed = lines.remove(index);
        if LinearSystem::of(givens, lines.iter().copied())?.is_some() {
            lines.insert(index, removed);
        }
    }
    lines.sort_by_key(|line| line.index(order));
    Ok(lines)
}
