//! The rules that make a sheet fit to hand out.

use std::collections::HashSet;

use serde_json::Value;

use crate::support::arithmetic::{Exact, exact};
use crate::support::writing::cells_of;
use crate::support::*;

fn made(arguments: &str) -> Vec<Value> {
    run(&format!("puzzle --format json {arguments}"), "").exits(0).json_lines()
}

fn answer(puzzle: &Value) -> Vec<Exact> {
    cells_of(&puzzle["solution"]).unwrap().into_iter().flatten().collect()
}

fn sum(puzzle: &Value) -> Exact {
    exact(puzzle["sum"].to_string().trim_matches('"'))
}

/// The least of its turns and mirror images.
fn unturned(mut cells: Vec<Exact>) -> Vec<Exact> {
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
        if arguments.contains("--practice") { unturned(answer(puzzle)) } else { answer(puzzle) }
    };
    made(arguments).iter().map(key).collect()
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
        let puzzles = made(&format!("--practice {kind} --sum {low}..{high} --amount 6 --seed 1"));
        assert_eq!(puzzles.len(), 6, "{kind}");
        for puzzle in puzzles {
            assert!((exact(low)..=exact(high)).contains(&sum(&puzzle)), "{puzzle}");
            run(&format!("solve {}", puzzle["id"].as_str().unwrap()), "").exits(0);
        }
    }
    for (kind, nearest) in [
        ("small --sum 20", "18 or 21"),
        ("small --sum 1..10", "is 12"),
        ("small --size 4 --sum 99", "is 50"),
        ("decimal --sum 1", "or 1.05"),
    ] {
        run(&format!("puzzle --practice {kind}"), "").refuses(nearest);
    }
    run("puzzle --sum 15", "").refuses("--practice");
}

#[test]
fn another_round_keeps_the_sum_that_was_asked_for() {
    let game = play("play --practice whole --sum 99", "reveal|a|reveal|a").out;
    assert_eq!(game.matches("must add up to 99.").count(), 3);
}

#[test]
fn easy_fractions_are_below_1_and_over_one_denominator() {
    for puzzle in made("--practice fraction --amount 100 --seed 1") {
        assert!(answer(&puzzle).iter().all(|cell| *cell < 1.into()), "{puzzle}");
    }
    for seed in 0..20 {
        let game = run(&format!("play --practice fraction --seed {seed}"), "").out;
        let denominators: HashSet<u32> =
            game.split('/').skip(1).map(|rest| rest[..2].trim().parse().unwrap()).collect();
        assert!(denominators.len() == 1 && denominators.iter().all(|&below| below <= 24), "{game}");
    }
}

#[test]
fn a_negative_puzzle_shows_a_negative_clue() {
    for kind in ["--level easy", "--level medium", "--level hard", "--size 4"] {
        for puzzle in made(&format!("--practice negative {kind} --amount 50 --seed 1")) {
            assert!(puzzle["clues"].to_string().contains('-'), "{puzzle}");
        }
    }
}

#[test]
fn small_leans_to_small_sums() {
    let sheets =
        (0..25).flat_map(|seed| made(&format!("--practice small --amount 6 --seed {seed}")));
    let mut sums: Vec<Exact> = sheets.map(|puzzle| sum(&puzzle)).collect();
    sums.sort();
    assert!(sums[sums.len() / 4] <= 20.into() && sums[sums.len() / 2] <= 24.into(), "{sums:?}");
}

#[test]
fn only_the_answer_page_has_the_ids_and_the_kind_and_both_are_ascii() {
    let arguments = "--practice negative --amount 6 --seed 5 --title Zoë";
    let sheet = run(&format!("puzzle --format html {arguments}"), "").out;
    let (pupils, answers) =
        sheet.split_once("</style>").unwrap().1.split_once("class=\"answers\"").unwrap();
    assert!(sheet.is_ascii() && answers.contains("Zo&#235;</h1>") && pupils.contains("&#8722;"));
    assert!(!pupils.contains("negative") && !pupils.contains("ID") && !pupils.contains(">-"));
    assert!(made(arguments).iter().all(|puzzle| answers.contains(puzzle["id"].as_str().unwrap())));
    let picture = run("draw --format svg", "-1 4 -3 -2 0 2 3 -4 1").out;
    assert!(picture.is_ascii() && picture.contains(">&#8722;4<"));
}

#[cfg(unix)]
#[test]
fn the_footers_command_prints_the_same_sheet() {
    for title in ["Class 4B", "Ada's $5 \"prize\" <b>"] {
        let home = Home::new();
        let arguments = [
            "puzzle",
            "--practice",
            "negative",
            "--sum",
            "-9..-3",
            "--amount",
            "3",
            "--format",
            "html",
            "--title",
            title,
        ];
        let sheet = home.run_with(&arguments, "").out;
        let command = sheet.rsplit_once("<code>").unwrap().1.split_once("</code>").unwrap().0;
        let command = command.replace("<span class=\"flag\">", "").replace("</span>", "");
        let command = command.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">");
        assert_eq!(home.shell(&command).out, sheet);
    }
}
