//! The `make` command: prints a magic square of the given order. The square holds 1 to n², unless
//! `--sum` or `--numbers` asks for other numbers.

use super::args::{MakeOptions, SquareFormat};
use super::exit::{Exit, Failure};
use super::export::json;
use super::export::table::FormattedTable;
use super::output::{self, Output};
use crate::solve::{ORDERS, Random, algebra, random_square, seeded};
use crate::square::{AnySquare, Goal, Number, Square};
use crate::terminal::output::print_to_stderr;

pub(super) fn run(options: MakeOptions, seed: u64, output: &mut Output) -> Result<Exit, Failure> {
    let MakeOptions { order, goal, random: is_random, format, .. } = options;
    let goal = &goal.goal();
    let mut random = if is_random { Some(seeded(seed)) } else { None };
    let pattern = classic_pattern(order, goal, random.as_mut())?;
    let square = match goal {
        Goal::Classic | Goal::Any => AnySquare::Whole(pattern),
        &Goal::Sum(sum) => {
            if algebra::needs_thirds(order, sum)? {
                output::note(format!(
                    "the centre of a 3×3 is a third of its sum, and {sum} ÷ 3 = {}. So the square holds thirds.",
                    sum.divided_by(3)?
                ));
            }
            algebra::square_with_sum(&pattern, sum, random.as_mut())?
        }
        Goal::Numbers { .. } => {
            let Some(given_numbers) = goal.given_numbers(order)? else { return Ok(Exit::No) };
            match algebra::square_with_numbers(&pattern, &given_numbers, random.as_mut())? {
                Some(square) => square,
                None => {
                    print_to_stderr("It is impossible: no magic square holds these numbers.");
                    return Ok(Exit::No);
                }
            }
        }
    };
    // A square that is stored as `i32` is always within the limit. It may have millions of cells,
    // so they are not checked.
    if square.as_whole().is_none() && !square.values().all(Number::is_within_limit) {
        return Err(Failure(
            "this square would hold numbers beyond the limit. Choose smaller ones".into(),
        ));
    }
    match format {
        SquareFormat::Text => output.line(&square),
        SquareFormat::Csv => output.line(FormattedTable::csv(&square)),
        SquareFormat::Json => output.json(&json::rows(&square)),
        SquareFormat::Markdown => output.line(FormattedTable::markdown(&square)),
        SquareFormat::Latex => output.line(FormattedTable::latex(&square)),
    }?;
    Ok(Exit::Yes)
}

/// Builds a magic square of 1 to n². It is either the result itself, or the pattern by which other
/// numbers are arranged.
fn classic_pattern(
    order: usize,
    goal: &Goal,
    random: Option<&mut Random>,
) -> Result<Square, Failure> {
    // Order 2 always fails. The error from `Square::magic` explains that no 2×2 square is magic,
    // which helps more than the messages below.
    if order == 2 {
        return Ok(Square::magic(order)?);
    }
    let out_of_range =
        |flag: &str| Failure(format!("{flag} takes an order from 3 to 9, not {order}"));
    if matches!(goal, Goal::Sum(_)) && !ORDERS.contains(&order) {
        return Err(out_of_range("--sum"));
    }
    match random {
        Some(random) if ORDERS.contains(&order) => Ok(random_square(order, random)),
        Some(_) => Err(out_of_range("--random")),
        None => Ok(Square::magic(order)?),
    }
}
