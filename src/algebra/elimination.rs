//! Gaussian elimination on the lines: each is an equation in its blanks and the sum.

use super::AnyGrid;
use crate::square::{Cell, Checked, Line, Number};

/// The equations in reduced form. The unknowns are the blanks in reading order, then the sum.
pub(super) struct System {
    blanks: Vec<Cell>,
    /// Each gives one unknown from those that no equation gives.
    equations: Vec<Equation>,
}

struct Equation {
    unknown: usize,
    /// One for each unknown, and then what they add up to.
    factors: Vec<Number>,
}

impl System {
    /// `None` if the lines clash.
    pub fn of(
        grid: &AnyGrid,
        sum: Option<Number>,
        lines: impl IntoIterator<Item = Line>,
    ) -> Checked<Option<Self>> {
        let mut system = Self { blanks: grid.blanks().collect(), equations: Vec::new() };
        let mut rows: Vec<Vec<Number>> = Vec::new();
        rows.extend(
            sum.map(|sum| [vec![Number::ZERO; system.blanks.len()], vec![1.into(), sum]].concat()),
        );
        for line in lines {
            let blanks = system
                .blanks
                .iter()
                .map(|&blank| i32::from(line.contains(blank, grid.order())).into());
            rows.push(blanks.chain([(-1).into(), grid.sum(line)?.times(-1)?]).collect());
        }
        for row in rows {
            if !system.add(row)? {
                return Ok(None);
            }
        }
        Ok(Some(system))
    }

    /// Says whether the equation agrees with the others.
    fn add(&mut self, mut factors: Vec<Number>) -> Checked<bool> {
        for known in &self.equations {
            cancel(&mut factors, known)?;
        }
        let Some(unknown) = factors.iter().position(|&factor| factor != Number::ZERO) else {
            return Ok(true);
        };
        if unknown == self.unknowns() {
            return Ok(false);
        }
        let lead = factors[unknown];
        let factors =
            factors.into_iter().map(|factor| factor.over(lead)).collect::<Checked<_>>()?;
        let equation = Equation { unknown, factors };
        self.equations.iter_mut().try_for_each(|known| cancel(&mut known.factors, &equation))?;
        self.equations.push(equation);
        Ok(true)
    }

    fn unknowns(&self) -> usize {
        self.blanks.len() + 1
    }

    /// How many blanks can be chosen freely, and whether the sum can.
    pub fn freedom(&self) -> (usize, bool) {
        let is_sum_free =
            self.equations.iter().all(|equation| equation.unknown != self.blanks.len());
        (self.unknowns() - self.equations.len() - usize::from(is_sum_free), is_sum_free)
    }

    /// The full grid, with the free blanks and a free sum as given.
    pub fn fill(&self, grid: &AnyGrid, chosen: &[Number], sum: Number) -> Checked<AnyGrid> {
        let is_free =
            |unknown: &usize| self.equations.iter().all(|equation| equation.unknown != *unknown);
        let free: Vec<(usize, Number)> =
            (0..self.unknowns()).filter(is_free).zip(chosen.iter().copied().chain([sum])).collect();
        let mut values = free.clone();
        for Equation { unknown, factors } in &self.equations {
            let mut value = factors[self.unknowns()];
            for &(free, chosen) in free.iter().filter(|(free, _)| factors[*free] != Number::ZERO) {
                value = value.minus(chosen.times(factors[free])?)?;
            }
            values.push((*unknown, value));
        }
        let mut full = grid.clone();
        for (unknown, value) in values {
            if let Some(&cell) = self.blanks.get(unknown) {
                full.set(cell, Some(value));
            }
        }
        Ok(full)
    }
}

/// Takes the multiple of `known` that removes its unknown from the factors.
fn cancel(factors: &mut [Number], known: &Equation) -> Checked<()> {
    let multiple = factors[known.unknown];
    if multiple != Number::ZERO {
        for (factor, &other) in
            factors.iter_mut().zip(&known.factors).filter(|(_, other)| **other != Number::ZERO)
        {
            *factor = factor.minus(other.times(multiple)?)?;
        }
    }
    Ok(())
}

/// Lines that cannot all have the sum, with none to spare. Full lines are kept if they can be.
pub(super) fn clashing_lines(grid: &AnyGrid, sum: Option<Number>) -> Checked<Vec<Line>> {
    let mut lines: Vec<Line> = Line::all(grid.order()).collect();
    lines.sort_by_key(|&line| grid.blanks_in(line).len());
    for index in (0..lines.len()).rev() {
        let spared = lines.remove(index);
        if System::of(grid, sum, lines.iter().copied())?.is_some() {
            lines.insert(index, spared);
        }
    }
    lines.sort_by_key(|line| line.index(grid.order()));
    Ok(lines)
}
