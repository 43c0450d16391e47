//! Gaussian elimination on the lines: each is an equation in its blanks, its letters and the sum.

use std::collections::BTreeSet;

use super::AnyGrid;
use crate::square::{Cell, Checked, Expression, Line, Number};

/// What is known of a square of any numbers.
#[derive(Clone, Copy)]
pub(crate) struct Givens<'a> {
    pub grid: &'a AnyGrid,
    /// Each stands in a blank of the grid.
    pub formulas: &'a [(Cell, Expression)],
    pub sum: Option<Number>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unknown {
    Blank(Cell),
    Sum,
    Letter(char),
}

/// Every answer at once: what each cell is, whatever the free unknowns are.
pub(crate) struct GeneralSolution {
    pub free: Vec<Unknown>,
    /// In reading order.
    pub cells: Vec<LinearForm>,
    pub sum: LinearForm,
    pub letters: Vec<(char, LinearForm)>,
}

/// A number, and so many times each of some free unknowns.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LinearForm {
    pub constant: Number,
    /// A place in [`GeneralSolution::free`] and its factor, ascending. No factor is 0.
    pub terms: Vec<(usize, Number)>,
}

/// The equations in reduced form.
struct LinearSystem {
    /// Earlier ones are eliminated first, so that what stays free is the first letters if it can be.
    unknowns: Vec<Unknown>,
    /// Each gives one unknown from those that no equation gives.
    equations: Vec<Equation>,
}

struct Equation {
    pivot: usize,
    /// One for each unknown, and then what they add up to.
    factors: Vec<Number>,
}

impl<'a> Givens<'a> {
    pub fn numbers(grid: &'a AnyGrid, sum: Option<Number>) -> Self {
        Self { grid, formulas: &[], sum }
    }

    pub fn formula(&self, cell: Cell) -> Option<&'a Expression> {
        self.formulas.iter().find(|(at, _)| *at == cell).map(|(_, formula)| formula)
    }
}

impl GeneralSolution {
    /// `None` if the lines clash.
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

    /// The full grid, with these values for the free unknowns.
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

    /// Whether some answer has no number twice. It has, unless two cells are always equal.
    pub fn can_differ(&self) -> bool {
        self.cells.iter().collect::<BTreeSet<_>>().len() == self.cells.len()
    }

    /// The form in letters, unless it depends on a blank or on the sum.
    pub fn in_letters(&self, form: &LinearForm) -> Option<Expression> {
        let mut expression = Expression::from(form.constant);
        for &(index, factor) in &form.terms {
            let Unknown::Letter(letter) = self.free[index] else { return None };
            expression.factors.insert(letter, factor);
        }
        Some(expression)
    }
}

impl LinearForm {
    /// Its value, if that is the same in every answer.
    pub fn fixed(&self) -> Option<Number> {
        if self.terms.is_empty() { Some(self.constant) } else { None }
    }
}

impl LinearSystem {
    /// `None` if the lines clash.
    fn of(givens: Givens, lines: impl IntoIterator<Item = Line>) -> Checked<Option<Self>> {
        let blanks = givens.grid.blanks().filter(|&cell| givens.formula(cell).is_none());
        let letters: BTreeSet<char> = givens
            .formulas
            .iter()
            .flat_map(|(_, formula)| formula.factors.keys().copied())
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

    fn row_of(&self, unknown: Unknown) -> Vec<Number> {
        let mut row = self.empty_row();
        row[self.column_of(unknown)] = 1.into();
        row
    }

    /// Its unknowns go to the left of the equation, and its number to the right.
    fn add_cell(&self, row: &mut [Number], cell: Cell, givens: Givens) -> Checked<()> {
        let mut constant = givens.grid.get(cell).unwrap_or(Number::ZERO);
        if let Some(formula) = givens.formula(cell) {
            constant = formula.constant;
            for (&letter, &factor) in &formula.factors {
                let column = self.column_of(Unknown::Letter(letter));
                row[column] = row[column].plus(factor)?;
            }
        } else if givens.grid.get(cell).is_none() {
            row[self.column_of(Unknown::Blank(cell))] = 1.into();
        }
        row[self.unknowns.len()] = row[self.unknowns.len()].minus(constant)?;
        Ok(())
    }

    /// What the left side of the row comes to, less its right side.
    fn linear_form(&self, mut row: Vec<Number>, free: &[usize]) -> Checked<LinearForm> {
        for equation in &self.equations {
            eliminate(&mut row, equation)?;
        }
        let mut terms: Vec<(usize, Number)> =
            free.iter().map(|&index| row[index]).enumerate().collect();
        terms.retain(|&(_, factor)| factor != Number::ZERO);
        Ok(LinearForm { constant: row[self.unknowns.len()].times(-1)?, terms })
    }

    /// Says whether the equation agrees with the others.
    fn add_equation(&mut self, mut factors: Vec<Number>) -> Checked<bool> {
        for equation in &self.equations {
            eliminate(&mut factors, equation)?;
        }
        let Some(pivot) = factors.iter().position(|&factor| factor != Number::ZERO) else {
            return Ok(true);
        };
        if pivot == self.unknowns.len() {
            return Ok(false);
        }
        let pivot_factor = factors[pivot];
        for factor in factors.iter_mut().filter(|factor| **factor != Number::ZERO) {
            *factor = factor.divided_by(pivot_factor)?;
        }
        let equation = Equation { pivot, factors };
        for earlier in &mut self.equations {
            eliminate(&mut earlier.factors, &equation)?;
        }
        self.equations.push(equation);
        Ok(true)
    }
}

/// Takes the multiple of the equation that removes its unknown from the factors.
fn eliminate(factors: &mut [Number], equation: &Equation) -> Checked<()> {
    let multiple = factors[equation.pivot];
    if multiple == Number::ZERO {
        return Ok(());
    }
    for (factor, &other) in factors.iter_mut().zip(&equation.factors) {
        if other != Number::ZERO {
            *factor = factor.minus(other.times(multiple)?)?;
        }
    }
    Ok(())
}

/// Lines that cannot all have the sum, with none to spare. Full lines are kept if they can be.
pub(super) fn clashing_lines(givens: Givens) -> Checked<Vec<Line>> {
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
