//! Option 7, `--practice`, `--blanks` and worksheets.

use crate::support::*;

const FRACTIONS: &str = "fraction-1f3-3f4-1f6-x-5f12-x-x-x-1f2";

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
fn an_answer_may_have_the_boards_own_decimal_comma() {
    play("", "7|0,875; 1,5; 0,625 / 0,75; 1; 1,25 / 1,375; 0,5; _|3 3 1,125").shows(&[MAGIC]);
    play("play small-x-x-8-7-11-15-x-x-x", "1 1 1,125").shows(&["thousands"]);
}

#[test]
fn another_round_keeps_the_sum_that_was_asked_for() {
    let game = play("play --practice whole --sum 99", "reveal|a|reveal|a").out;
    assert_eq!(game.matches("must add up to 99.").count(), 3);
}
