//! `puzzle`, which prints puzzles. A set of them must be varied enough to hand out to a class.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::arithmetic::*;
use crate::support::writing::cells_of;
use crate::support::*;

/// The puzzles that `puzzle` prints as JSON with these arguments. There must be at least one.
pub fn puzzles_from(arguments: &str) -> Vec<Value> {
    let puzzles = run(&format!("puzzle --format json {arguments}"), "").exits(0).json_lines();
    assert!(!puzzles.is_empty(), "{arguments}");
    puzzles
}

fn answer(puzzle: &Value) -> Vec<Exact> {
    cells_of(&puzzle["solution"]).unwrap().into_iter().flatten().collect()
}

fn sum(puzzle: &Value) -> Exact {
    exact(puzzle["sum"].to_string().trim_matches('"'))
}

/// The smallest of the eight rotations and reflections of a square, so that all eight compare
/// equal.
fn canonical_form(mut cells: Vec<Exact>) -> Vec<Exact> {
    let order = cells.len().isqrt();
    let mut all = Vec::new();
    for turn in 0..8 {
        let place = |at: usize| {
            if turn % 2 == 0 {
                at % order * order + at / order
            } else {
                at / order * order + order - 1 - at % order
            }
        };
        cells = (0..cells.len()).map(|at| cells[place(at)]).collect();
        all.push(cells.clone());
    }
    all.into_iter().min().unwrap()
}

fn different_answers(arguments: &str) -> HashSet<Vec<Exact>> {
    let key = |puzzle: &Value| {
        if arguments.contains("--practice") {
            canonical_form(answer(puzzle))
        } else {
            answer(puzzle)
        }
    };
    puzzles_from(arguments).iter().map(key).collect()
}

#[test]
fn no_answer_repeats_while_another_exists() {
    for seed in 0..8 {
        for (kind, amount, expected) in [
            ("", 6, 6),
            ("--level hard", 20, 8),
            ("--size 4", 60, 60),
            ("--practice small --sum 0..20", 8, 8),
            ("--practice small --sum 0..20 --level hard", 12, 8),
            ("--practice fraction", 60, 60),
            ("--practice small --size 4 --sum 30", 60, 60),
        ] {
            assert_eq!(
                different_answers(&format!("{kind} --amount {amount} --seed {seed}")).len(),
                expected,
                "{kind}"
            );
        }
    }
}

#[test]
fn the_levels_of_one_seed_share_no_answer() {
    for seed in 0..6 {
        for (kind, amount) in [
            ("", 2),
            ("--size 4", 24),
            ("--practice small", 12),
            ("--practice decimal", 12),
            ("--practice small --size 4", 12),
        ] {
            let at = |level: &str| {
                different_answers(&format!(
                    "{kind} --level {level} --amount {amount} --seed {seed}"
                ))
            };
            let all: HashSet<_> = ["easy", "medium", "hard"].into_iter().flat_map(at).collect();
            assert_eq!(all.len(), 3 * amount, "{kind}");
        }
    }
}

#[test]
fn a_sum_that_is_asked_for_is_met_and_one_that_cannot_be_is_refused_with_the_nearest() {
    for (kind, low, high) in [
        ("small", "12", "18"),
        ("small --size 4", "49", "49"),
        ("whole --size 5 --level hard", "101", "101"),
        ("negative", "-30", "-6"),
        ("negative --size 4 --level medium", "-7", "-7"),
        ("decimal", "1.23", "1.23"),
        ("decimal --size 4", "10", "10"),
        ("fraction", "1", "1"),
        ("fraction --level hard", "15/2", "15/2"),
    ] {
        let puzzles =
            puzzles_from(&format!("--practice {kind} --sum {low}..{high} --amount 6 --seed 1"));
        assert_eq!(puzzles.len(), 6, "{kind}");
        for puzzle in puzzles {
            assert!((exact(low)..=exact(high)).contains(&sum(&puzzle)), "{puzzle}");
            run(&format!("solve {}", puzzle["id"].as_str().unwrap()), "").exits(0);
        }
    }
    for (kind, nearest) in [
        ("small --sum 1..10", "is 12"),
        ("small --size 4 --sum 99", "is 50"),
        ("decimal --sum 1", "or 1.05"),
    ] {
        run(&format!("puzzle --practice {kind}"), "").refuses(nearest);
    }
    run("puzzle --sum 15", "").refuses("--practice");
}

#[test]
fn easy_fractions_are_below_1_and_over_one_denominator() {
    for puzzle in puzzles_from("--practice fraction --amount 100 --seed 1") {
        assert!(answer(&puzzle).iter().all(|cell| *cell < 1.into()), "{puzzle}");
    }
    for seed in 0..20 {
        let game = launch(&format!("play --practice fraction --seed {seed}")).play().out;
        let denominators: HashSet<u32> =
            game.split('/').skip(1).map(|rest| rest[..2].trim().parse().unwrap()).collect();
        assert!(denominators.len() == 1 && denominators.iter().all(|&below| below <= 24), "{game}");
    }
}

#[test]
fn a_negative_puzzle_shows_a_negative_clue() {
    for kind in ["--level easy", "--level medium", "--level hard", "--size 4"] {
        for puzzle in puzzles_from(&format!("--practice negative {kind} --amount 50 --seed 1")) {
            assert!(puzzle["clues"].to_string().contains('-'), "{puzzle}");
        }
    }
}

#[test]
fn small_practice_favours_small_sums() {
    let sheets = (0..25)
        .flat_map(|seed| puzzles_from(&format!("--practice small --amount 6 --seed {seed}")));
    let mut sums: Vec<Exact> = sheets.map(|puzzle| sum(&puzzle)).collect();
    sums.sort();
    assert!(sums[sums.len() / 4] <= 20.into() && sums[sums.len() / 2] <= 24.into(), "{sums:?}");
}

#[test]
fn puzzle_prints_different_puzzles_and_says_when_they_run_out() {
    let default = run("puzzle --format json", "").json();
    assert_eq!(
        default.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["clues", "id", "level", "order", "solution"]
    );
    assert_eq!((&default["order"], &default["level"]), (&json!(3), &json!("easy")));

    for (arguments, expected) in [("--level hard", 96), ("--size 4", 200)] {
        let made = run(&format!("puzzle --amount 200 --format json {arguments}"), "");
        let ids: std::collections::HashSet<String> =
            made.json_lines().iter().map(|puzzle| puzzle["id"].to_string()).collect();
        assert_eq!((ids.len(), made.out.lines().count(), made.code), (expected, expected, 0));
        assert_eq!(made.err.contains("only 96"), expected == 96);
    }
    run("puzzle --level expert", "").refuses("size 3 has no expert");
    run("play --level 4", "").refuses("size 3 has no expert");
    run("puzzle --size 10", "").refuses("3 to 9");
    run("puzzle --amount 1001", "").refuses("1000");
}
