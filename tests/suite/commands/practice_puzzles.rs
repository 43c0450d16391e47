//! `puzzle --practice` and `--blanks`: each puzzle has the numbers, level and blanks asked for.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::puzzle::puzzles_from;
use crate::support::arithmetic::*;
use crate::support::*;

fn number(value: &Value) -> Exact {
    exact(value.to_string().trim_matches('"'))
}

fn flat(rows: &Value) -> Vec<&Value> {
    rows.as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap()).collect()
}

pub fn blanks(puzzle: &Value) -> usize {
    flat(&puzzle["clues"]).iter().filter(|cell| cell.is_null()).count()
}

fn assert_is_of_kind(kind: &str, cells: &[Exact]) {
    let (low, high) = (*cells.iter().min().unwrap(), *cells.iter().max().unwrap());
    let are_parts_of = |parts: i128| cells.iter().all(|cell| (cell * parts).is_integer());
    let is_right = match kind {
        "small" => are_parts_of(1) && low >= 0.into() && high <= 20.into(),
        "whole" => are_parts_of(1) && low >= 0.into() && high <= 100.into(),
        "negative" => {
            are_parts_of(1) && (-50..0).contains(low.numer()) && (1..=50).contains(high.numer())
        }
        "decimal" => are_parts_of(100) && !are_parts_of(1) && low > 0.into() && high <= 100.into(),
        _ => (2..=24).any(are_parts_of) && !are_parts_of(1) && low > 0.into() && high <= 20.into(),
    };
    assert!(
        is_right && cells.iter().collect::<HashSet<_>>().len() == cells.len(),
        "{kind} {cells:?}"
    );
}

#[test]
fn every_kind_size_and_level_has_one_answer_that_needs_its_level_and_that_hints_reach() {
    for (kind, order) in ["small", "whole", "negative", "decimal", "fraction"]
        .into_iter()
        .flat_map(|kind| (3..=5).map(move |order| (kind, order)))
    {
        for level in
            ["easy", "medium", "hard"].into_iter().filter(|_| (kind, order) != ("small", 5))
        {
            let puzzles = puzzles_from(&format!(
                "--practice {kind} --size {order} --level {level} --amount 40 --seed 7"
            ));
            let different = |field: &str| {
                puzzles.iter().map(|puzzle| puzzle[field].to_string()).collect::<HashSet<_>>().len()
            };
            assert!(different("solution") >= 38 && different("sum") >= 8, "{kind} {order} {level}");
            for puzzle in &puzzles {
                assert_is_of_kind(
                    kind,
                    &flat(&puzzle["solution"]).into_iter().map(number).collect::<Vec<_>>(),
                );
                assert_eq!(
                    [&puzzle["practice"], &puzzle["level"], &puzzle["sum_shown"]],
                    [&json!(kind), &json!(level), &json!(level == "easy")]
                );
            }
            for puzzle in &puzzles[..3] {
                let id = puzzle["id"].as_str().unwrap();
                assert!(id.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c)));
                let solved = run(&format!("solve {id} --explain --format json"), "").json();
                assert_eq!(
                    [&solved["unique"], &solved["rows"], &solved["clues"], &solved["sum"]],
                    [&json!(true), &puzzle["solution"], &puzzle["clues"], &puzzle["sum"]]
                );
                // The easiest rule is tried first, so a step of this level proves that it is
                // needed.
                let levels: Vec<&str> = solved["steps"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|step| step["level"].as_str().unwrap())
                    .collect();
                assert!(
                    levels.contains(&level) && levels.contains(&"hard") == (level == "hard"),
                    "{id}"
                );
                let game = from_puzzle(id).with_flags("--no-save").hints(2 * levels.len()).play();
                assert!(
                    check_equations(
                        &game.shows(&[MAGIC, &phrase::score(1, 0)]).lacks(phrase::BY_ALGEBRA).out
                    ) >= levels.len()
                );
            }
        }
    }
}

#[test]
fn an_easy_puzzle_has_the_blanks_asked_for_or_as_many_as_it_can() {
    for (arguments, expected) in [
        ("--blanks 1", 1),
        ("--blanks 4", 4),
        ("--blanks 99", 6),
        ("--size 4 --blanks 7", 7),
        ("--size 5 --blanks 10", 10),
    ] {
        for practice in ["", "--practice decimal"] {
            let puzzles = puzzles_from(&format!("{arguments} {practice} --amount 9 --seed 7"));
            assert_eq!(
                puzzles.iter().map(blanks).collect::<Vec<_>>(),
                [expected; 9],
                "{arguments} {practice}"
            );
        }
    }
    assert!(run("puzzle --blanks 1 --amount 99", "").err.contains("only 72"));
}

#[test]
fn decimals_stay_within_ten_unless_a_sum_asks_for_more() {
    let largest = |arguments: &str| {
        let puzzles = puzzles_from(&format!("--practice decimal {arguments} --amount 40 --seed 7"));
        puzzles.iter().flat_map(|puzzle| flat(&puzzle["solution"])).map(number).max().unwrap()
    };
    for size in 3..=5 {
        assert!(largest(&format!("--size {size}")) <= 10.into(), "size {size}");
        assert!(largest(&format!("--size {size} --sum 60")) > 10.into(), "size {size}, sum 60");
    }
}

#[test]
fn an_impossible_request_or_a_mistyped_id_is_refused_with_the_cause() {
    for (arguments, cause) in [
        ("puzzle --blanks 0", "--blanks"),
        ("play --practice whole --level expert", "no expert"),
        ("puzzle --practice roman", "choose small"),
        ("play negative-x-x-8-7-11-15-x-x-x", "typo"),
        ("play whole-1-2-x", "all of it was copied"),
        ("play small-x-x-8-7-11-15-x-x-x-s34", "typo"),
        ("play small-x-x-80-70-110-150-x-x-x", "typo"),
    ] {
        run(arguments, "").refuses(cause);
    }
}
