//! Evenly spaced numbers are explained and hinted as 1 to n² are.

use magic_square::{Level, Puzzle};
use serde_json::Value;

use crate::support::arithmetic::*;
use crate::support::*;

/// The first number and the step of each set, as fractions.
const SETS: [(&str, &str, &str); 4] = [
    ("ones", "1", "1"),
    ("tens", "10", "10"),
    ("both signs", "-21", "3"),
    ("quarters", "1/2", "1/4"),
];

fn number(rank: i32, first: &str, step: &str) -> Exact {
    exact(first) + exact(step) * i128::from(rank - 1)
}

fn square(puzzle: &Puzzle, first: &str, step: &str) -> String {
    let cell =
        |rank: Option<i32>| rank.map_or("_".into(), |rank| number(rank, first, step).to_string());
    let row = |row: Vec<Option<i32>>| row.into_iter().map(cell).collect::<Vec<_>>().join(", ");
    puzzle.clues().rows().map(row).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_step_is_that_of_the_ranks_and_its_equations_are_true() {
    for (seed, level) in (0..).zip([Level::Medium, Level::Hard, Level::Expert].repeat(3)) {
        let puzzle = Puzzle::generate(4 + seed as usize % 2, level, seed).unwrap();
        let last = puzzle.clues().order().pow(2) as i32;
        let classic = run(&format!("solve --explain --format json {}", puzzle.id()), "").json();
        let place = |step: &Value| ["row", "column", "level"].map(|field| step[field].clone());
        let places = |solved: &Value| {
            solved["steps"].as_array().unwrap().iter().map(place).collect::<Vec<_>>()
        };
        for (name, first, step) in SETS {
            let numbers = format!("--numbers={first}..{}", number(last, first, step));
            let solved = run(
                &format!("solve --explain --format json {numbers}"),
                square(&puzzle, first, step),
            )
            .json();
            assert_eq!(places(&solved), places(&classic), "{name}");
            let reasons = solved["steps"]
                .as_array()
                .unwrap()
                .iter()
                .map(|step| step["reason"].as_str().unwrap());
            check_equations(&reasons.collect::<Vec<_>>().join("\n"));
        }
    }
}

#[test]
fn hints_give_a_reason_for_every_cell() {
    let puzzle: Puzzle = "4-02x1303x09xxxxxxx04xx".parse().unwrap();
    let mut first_hints = String::new();
    for (name, first, step) in SETS {
        let typed =
            format!("{} use {first} to {}", square(&puzzle, first, step), number(16, first, step));
        let game = from_menu().homework(&typed).hints(22).play();
        assert!(game.out.contains(MAGIC) && !game.out.contains("Trying"), "{name}: {}", game.out);
        let replies = game.exchanges().into_iter().filter(|exchange| exchange.answer == "hint");
        first_hints.extend(replies.take(2).map(|exchange| exchange.reply));
    }
    snapshot("hints_for_spaced_numbers", first_hints);
}
