//! Option 7, `--practice`, `--blanks` and worksheets.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::arithmetic::*;
use crate::support::*;

const FRACTIONS: &str = "fraction-1f3-3f4-1f6-x-5f12-x-x-x-1f2";

fn made(arguments: &str) -> Vec<Value> {
    run(&format!("puzzle --seed 7 --format json {arguments}"), "").exits(0).json_lines()
}

fn number(value: &Value) -> Exact {
    exact(value.to_string().trim_matches('"'))
}

fn flat(rows: &Value) -> Vec<&Value> {
    rows.as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap()).collect()
}

fn blanks(puzzle: &Value) -> usize {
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
            let puzzles =
                made(&format!("--practice {kind} --size {order} --level {level} --amount 40"));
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
                // The easiest rule is always tried first, so a step of this level shows the one below stuck.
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
                let game = run(&format!("play --no-save {id}"), "hint\n".repeat(2 * levels.len()));
                assert!(
                    check_equations(&game.shows(&[MAGIC, "Wins: 1"]).lacks("Algebra").out)
                        >= levels.len()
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
            let puzzles = made(&format!("{arguments} {practice} --amount 9"));
            assert_eq!(
                puzzles.iter().map(blanks).collect::<Vec<_>>(),
                [expected; 9],
                "{arguments} {practice}"
            );
        }
    }
    assert!(run("puzzle --blanks 1 --amount 99", "").err.contains("only 72"));
    for (arguments, cause) in [
        ("puzzle --blanks 2 --level hard", "easy puzzle"),
        ("puzzle --blanks 0", "--blanks"),
        ("puzzle --practice small --size 5", "choose 3 to 4"),
        ("play --practice whole --level expert", "no expert"),
        ("puzzle --practice roman", "choose small"),
        ("play negative-x-x-8-7-11-15-x-x-x", "typo"),
        ("play whole-1-2-x", "copied whole"),
        ("play small-x-x-8-7-11-15-x-x-x-s34", "typo"),
        ("play small-x-x-80-70-110-150-x-x-x", "typo"),
    ] {
        run(arguments, "").refuses(cause);
    }
}

#[test]
fn easy_practice_gains_a_blank_with_each_unaided_win() {
    let mut answers = "7|whole|3|easy".to_string();
    let mut seen = Vec::new();
    for round in 0..6 {
        let game = play("--seed 3", &answers).out;
        let id = game.rsplit_once("ID: ").unwrap().1.lines().next().unwrap();
        let steps = run(&format!("solve {id} --explain --format json"), "").json()["steps"].clone();
        seen.push(steps.as_array().unwrap().len());
        answers += if round == 1 { "|hint" } else { "" };
        for step in steps.as_array().unwrap() {
            answers += &format!("|{} {} {}", step["row"], step["column"], step["value"]);
        }
        answers += "|a";
    }
    assert_eq!(seen, [3, 4, 4, 5, 6, 6]);
}

#[test]
fn any_equal_form_is_right_and_a_hidden_sum_stays_hidden() {
    let game = play(
        &format!("play {FRACTIONS}"),
        "show|2 1 0.25|2,3,14/24|3 1 ⅔|3 2 1 1/12|show|3 2 2/24",
    );
    let (before, _) = game
        .shows(&["Look again at row 3 and column 2.", MAGIC, "5/4"])
        .out
        .split_once(MAGIC)
        .unwrap();
    assert!(!before.contains("5/4"), "{before}");
}

#[test]
fn a_sum_that_a_hint_has_found_is_kept() {
    let home = Home::new();
    home.run(&format!("play {FRACTIONS}"), "hint\n");
    home.run("", "c\nhint\nhint\n").shows(&["must have the same sum"]);
    home.run("", "c\n").shows(&["must add up to 5/4"]);
}

#[test]
fn homework_is_typed_in_any_way_and_sets_no_best_time() {
    let home = Home::new();
    for own in [
        "_ _ 8 / 7 11 15 / _ _ _",
        "A B 8\n7 11 15\nC D E",
        "[[0,0,8],\n[7,11,15],\n[0,0,0]]",
        "12 _ _\n_ _ _\n_ 9 _\n33",
    ] {
        let game = home.run(
            "",
            format!(
                "7\n{own}\n1 2 13\n1 3 8\n2 1 7\n2 2 11\n2 3 15\n1 1 12\n3 1 14\n3 3 10\n3 2 9\n"
            ),
        );
        assert_eq!(
            game.shows(&["your own 3×3", MAGIC]).lacks("best time").out.contains("Enter the sum"),
            own.ends_with("33")
        );
    }
    let records = home.stats()["records"].clone();
    assert!(
        records
            .as_array()
            .unwrap()
            .iter()
            .all(|record| record["mode"] == "practice" && record["best_milliseconds"].is_null())
    );
    assert_eq!(home.stats()["unassisted_wins"], 4);
}

#[test]
fn hints_finish_homework_that_the_rules_cannot() {
    let own = "7|26 13 12 _ / _ _ 21 _ / 19 16 17 _ / _ _ 24 _";
    play("", &format!("{own}{}", "|hint".repeat(20))).shows(&[
        "No short rule",
        "Algebra on",
        MAGIC,
    ]);
}

#[test]
fn a_title_stays_text_and_a_question_page_has_no_answer() {
    let title = "<script>&amp;\"x\"</h1>";
    let sheet = run(
        &format!("puzzle --practice negative --level hard --seed 7 --format html --title {title}"),
        "",
    );
    let (questions, answers) = sheet
        .lacks("<script")
        .out
        .split_once("</style>")
        .unwrap()
        .1
        .split_once("<section class=\"answers")
        .unwrap();
    let puzzle = &made("--practice negative --level hard")[0];
    assert!(
        questions.contains("&lt;script&gt;&amp;amp;")
            && !questions.contains("hard")
            && answers.contains("hard")
    );
    assert_eq!(questions.matches("<td></td>").count(), blanks(puzzle));
    assert!(
        questions.contains("makes <span class=\"space\"></span>")
            && answers.contains(&format!("sum {}<", puzzle["sum"]).replace('-', "&#8722;"))
    );
    run("puzzle --blanks 1 --format html", "").shows(&["Puzzle 1"]).lacks("Use:");
}

#[test]
fn a_sheet_gives_long_numbers_and_large_squares_more_room() {
    let sheet = |arguments: &str| run(&format!("puzzle --seed 1 --format html {arguments}"), "");
    let is_wide = |kind: &str| {
        sheet(&format!("--practice {kind} --amount 9")).out.contains("<table class=\"wide\"")
    };
    assert!(is_wide("decimal") && is_wide("negative"), "0.25 and -12 need smaller type");
    assert!(!is_wide("whole") && !is_wide("fraction"), "a fraction is stacked");
    let pages = |size: usize| {
        sheet(&format!("--size {size} --amount 6")).out.matches("<section style").count()
    };
    assert_eq!([4, 5, 8].map(pages), [1, 2, 3]);
}

#[test]
fn an_answer_may_have_the_boards_own_decimal_comma() {
    play("", "7|0,875; 1,5; 0,625 / 0,75; 1; 1,25 / 1,375; 0,5; _|3 3 1,125").shows(&[MAGIC]);
    play("play small-x-x-8-7-11-15-x-x-x", "1 1 1,125").shows(&["thousands"]);
}
