//! Tests of the solvers. Most compare the step-by-step rules with Gaussian elimination, which is a
//! fair check because the two work independently.

use std::collections::BTreeSet;

use rand::RngExt;

use super::{Givens, Repeats, rules, solve_by_elimination, square_with_sum};
use crate::read;
use crate::solve::result::only_products_agree;
use crate::solve::{AnyGrid, Level, SolveResult, Uniqueness, random_square, seeded};
use crate::square::{AnySquare, Cell, Goal, Number, Verdict};

fn grid(text: &str) -> AnyGrid {
    AnyGrid::new(
        read::one_square(text, read::ReadOptions::with_blanks(read::AllowedNumbers::AnyNumbers))
            .unwrap()
            .reading
            .cells
            .into_vec(),
    )
}

fn eliminate(clues: &AnyGrid, sum: Option<Number>) -> SolveResult {
    solve_by_elimination(Givens::without_letters(clues, sum), Repeats::Allowed).unwrap()
}

fn is_magic(square: &AnySquare, sum: Option<Number>) -> bool {
    Verdict::new(square.clone(), &sum.map_or(Goal::Any, Goal::Sum)).unwrap().is_magic()
}

#[test]
fn each_rule_finds_its_example() {
    let first_step = |text: &str, sum: Option<i32>| {
        let step = rules::next_step(&grid(text), sum.map(Number::from)).unwrap().unwrap();
        (step.cell.map(|cell| cell.index(3)), step.value.to_i32().unwrap(), step.level)
    };
    // Each case gives the rule, the grid, the sum, and the expected cell index, value and level.
    let cases = [
        ("last blank", "_ _ 8 / _ _ 15 / _ _ _", Some(33), (Some(8), 10, Level::Easy)),
        ("full line", "_ _ 8 / 7 11 15 / _ _ _", None, (None, 33, Level::Medium)),
        ("centre from sum", "9 _ _ / _ _ _ / _ 12 _", Some(24), (Some(4), 8, Level::Hard)),
        ("sum from centre", "9 _ _ / _ 8 _ / _ 12 _", None, (None, 24, Level::Hard)),
        ("centre is halfway", "_ 13 _ / 9 _ _ / _ 3 _", None, (Some(4), 8, Level::Hard)),
        ("shared blank", "16 _ 12 / _ _ _ / _ 13 _", None, (Some(4), 15, Level::Hard)),
        ("corner from edges", "_ _ _ / _ _ 23 / _ 3 _", None, (Some(0), 13, Level::Hard)),
        ("bottom from corner", "13 _ _ / _ _ 23 / _ _ _", None, (Some(7), 3, Level::Hard)),
        ("right from corner", "13 _ _ / _ _ _ / _ 3 _", None, (Some(5), 23, Level::Hard)),
    ];
    for (rule, text, sum, expected) in cases {
        assert_eq!(first_step(text, sum), expected, "{rule}");
    }
}

#[test]
fn the_rules_finish_exactly_the_3x3s_that_have_one_answer() {
    let full = grid("17 89 71 / 113 59 5 / 47 29 101");
    // Of the 511 ways to blank some cells, how many leave one answer, and how many of those need
    // no hard rule. A change in either figure means that a rule has been lost or regraded.
    let cases = [("sum shown", Some(177.into()), 485, 439), ("sum hidden", None, 457, 268)];
    for (name, sum, with_one_answer, without_a_hard_rule) in cases {
        let (mut unique, mut simple) = (0, 0);
        // Each of the nine bits of `blanks` says whether one cell is blank.
        for blanks in 1..512 {
            let clues =
                AnyGrid::new(Cell::all(3).map(|cell| {
                    if blanks >> cell.index(3) & 1 == 0 { full.get(cell) } else { None }
                }));
            let (steps, reached) = rules::all_steps(&clues, sum).unwrap();
            let is_unique = matches!(
                eliminate(&clues, sum),
                SolveResult::Found { uniqueness: Uniqueness::Unique, .. }
            );
            assert_eq!(reached == full, is_unique, "{clues:?}");
            unique += usize::from(is_unique);
            simple +=
                usize::from(is_unique && steps.iter().all(|step| step.level <= Level::Medium));
        }
        assert_eq!(unique, with_one_answer, "{name}");
        assert_eq!(simple, without_a_hard_rule, "{name}");
    }
}

#[test]
fn on_random_grids_the_rules_and_the_elimination_agree() {
    let mut random = seeded(12);
    let (mut with_many, mut with_one, mut with_none) = (0, 0, 0);
    for trial in 0..350 {
        let order = 3 + trial % 7;
        let sum = read::number(&format!(
            "{}/{}",
            random.random_range(-99..999),
            random.random_range(1..7)
        ))
        .unwrap();
        let square = square_with_sum(&random_square(order, &mut random), sum, None).unwrap();
        assert!(is_magic(&square, Some(sum)));
        let blank_chance = random.random_range(0.5..3.0) / order as f64;
        let mut clues = AnyGrid::new(
            square
                .values()
                .map(|value| if random.random_bool(blank_chance) { None } else { Some(value) }),
        );
        let has_wrong_clue = trial % 3 == 0;
        if has_wrong_clue {
            clues.set(Cell::at(random.random_range(0..order * order), order), Some(1000.into()));
        }
        let sum = if trial % 2 == 0 { Some(sum) } else { None };
        let reached = rules::all_steps(&clues, sum).unwrap().1;
        match eliminate(&clues, sum) {
            SolveResult::Found { square, uniqueness } => {
                assert!(is_magic(&square, sum));
                assert!(
                    Cell::all(order).all(|cell| reached
                        .get(cell)
                        .is_none_or(|value| value == square.get(cell)))
                );
                assert!(uniqueness == Uniqueness::Unique || reached.to_square().is_none());
                if uniqueness == Uniqueness::Unique {
                    with_one += 1;
                } else {
                    with_many += 1;
                }
            }
            _ => {
                assert!(
                    has_wrong_clue
                        && reached.to_square().is_none_or(|square| !is_magic(&square, sum))
                );
                with_none += 1;
            }
        }
    }
    let seen = [with_many, with_one, with_none];
    assert!(seen.iter().all(|&count| count > 25), "{seen:?}");
}

#[test]
fn the_rules_of_a_3x3_keep_out_of_a_larger_square() {
    let corner_and_edges = grid("_ _ _ _ / _ _ 23 _ / _ 3 _ _ / _ _ _ _");
    assert!(rules::next_step(&corner_and_edges, None).unwrap().is_none());
}

#[test]
fn one_of_many_answers_is_of_different_numbers_no_finer_than_the_clues() {
    let four = "16 _ _ _ / _ _ _ _ / _ _ 7 _ / _ 15 _ _";
    let five = "17 _ _ _ _ / _ 5 _ _ _ / _ _ _ 20 _ / _ _ _ _ _ / 11 _ _ _ _";
    for (text, sum) in [
        ("_ _ _ / _ _ _ / _ _ _", None),
        ("4 _ _ / _ _ _ / _ _ _", None),
        ("4 _ _ / _ _ _ / _ _ _", Some(15)),
        ("_ 9 _ / 3 _ _ / _ _ _", None),
        ("_ 0 _ / _ _ _ / _ _ _", Some(24)),
        (four, None),
        (four, Some(34)),
        (five, None),
    ] {
        let sum = sum.map(Number::from);
        let SolveResult::Found { square, .. } = eliminate(&grid(text), sum) else {
            panic!("{text}")
        };
        let values: BTreeSet<Number> =
            Cell::all(square.order()).map(|cell| square.get(cell)).collect();
        assert!(is_magic(&square, sum) && values.len() == square.order().pow(2), "{square}");
        assert!(values.iter().all(|&value| value.is_whole()), "{square}");
        assert!(square.order() > 3 || values.first() >= Some(&Number::ZERO), "{square}");
    }
}

#[test]
fn an_example_repeats_a_number_only_where_every_answer_does() {
    for (name, text, sum, different) in [
        ("a negative clue", "-5 _ _ / _ _ _ / _ _ _", None, 9),
        ("a sum below 0", "_ _ _ _ / _ 3 _ _ / _ _ _ _ / _ _ _ _", Some(-7), 16),
        ("a sum that needs thirds", "_ _ _ / _ _ _ / _ _ _", Some(2), 9),
        ("a corner like the centre", "-4 _ _ / _ -4 _ / _ _ _", None, 3),
        ("very fine fractions", "1/97 1/89 _ / _ _ _ / _ _ _", None, 9),
    ] {
        let sum = sum.map(Number::from);
        let SolveResult::Found { square, .. } = eliminate(&grid(text), sum) else {
            panic!("{name}")
        };
        assert!(is_magic(&square, sum) && grid(text).is_part_of(&square), "{name}");
        assert_eq!(square.values().collect::<BTreeSet<_>>().len(), different, "{name}");
    }
}

#[test]
fn products_are_mentioned_only_on_good_evidence() {
    for (name, text, expected) in [
        ("two parallel lines", "2 36 3 / 9 6 4 / _ _ _", true),
        ("two lines that cross", "2 36 3 / 9 _ _ / 12 _ _", false),
        ("three lines", "2 36 3 / 9 _ _ / 12 1 18", true),
        ("one line with another product", "2 36 3 / 9 _ _ / 12 1 17", false),
        ("a product of 0", "0 1 2 / 3 0 4 / _ _ _", false),
        ("equal sums too", "1 2 3 / 3 2 1 / _ _ _", false),
    ] {
        let grid = grid(text);
        let agree = only_products_agree(grid.full_lines(), |line| grid.values_in(line));
        assert_eq!(agree, expected, "{name}");
    }
}
