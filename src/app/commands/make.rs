//! `make`.

use crate::algebra;
use crate::app::args::SquareFormat;
use crate::app::output::{Output, note};
use crate::app::{Exit, Failure};
use crate::puzzle::{self, ORDERS, Random};
use crate::square::{AnySquare, Goal, Number, Square};
use crate::view::export::table::Table;

pub(super) fn run(
    order: usize,
    goal: &Goal,
    mut random: Option<Random>,
    format: SquareFormat,
    output: &mut Output,
) -> Result<Exit, Failure> {
    let flag = if matches!(goal, Goal::Sum(_)) {
        Some("--sum")
    } else {
        random.as_ref().map(|_| "--random")
    };
    let pattern = match (&mut random, flag) {
        (_, Some(flag)) if !ORDERS.contains(&order) && order != 2 => {
            return Err(Failure(format!("{flag} takes an order from 3 to 9, not {order}")));
        }
        (Some(random), _) if order != 2 => puzzle::random_square(order, random),
        _ => Square::magic(order)?,
    };
    let square = match goal {
        Goal::Classic | Goal::Any => AnySquare::Whole(pattern),
        &Goal::Sum(sum) => {
            if algebra::needs_thirds(order, sum)? {
                note(&format!(
                    "Note: the centre of a 3×3 is a third of its sum, and {sum} ÷ 3 = {}. So it has thirds.",
                    sum.over(3)?
                ));
            }
            algebra::with_sum(&pattern, sum, random.as_mut())?
        }
        Goal::Numbers { .. } => {
            let Some(stock) = goal.stock(order)? else { return Ok(Exit::No) };
            match algebra::with_numbers(&pattern, &stock, random.as_mut())? {
                Some(square) => square,
                None => {
                    note("It is impossible: no magic square holds these numbers.");
                    return Ok(Exit::No);
                }
            }
        }
    };
    if square.as_whole().is_none() && !square.values().all(Number::is_within_limit) {
        return Err(Failure(
            "this square would hold numbers past the limit on a value. Choose smaller ones".into(),
        ));
    }
    match format {
        SquareFormat::Text => output.line(&square),
        SquareFormat::Csv => output.line(Table::csv(&square)),
        SquareFormat::Json => output.line(Table::json(&square)),
        SquareFormat::Markdown => output.line(Table::markdown(&square)),
        SquareFormat::Latex => output.line(Table::latex(&square)),
    }?;
    Ok(Exit::Yes)
}
