//! Questions as schoolbooks set them: given numbers, open tasks, letters and expressions.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::support::arithmetic::*;
use crate::support::squares::random_square;
use crate::support::*;

const EMPTY: &str = "_ _ _ / _ _ _ / _ _ _";

#[test]
fn hints_alone_finish_every_kind_of_own_square_in_different_positive_whole_numbers() {
    let mut random = Pcg64Mcg::seed_from_u64(23);
    for trial in 0..90 {
        let order = [3, 4, 3, 4, 5][trial % 5];
        let square = random_square(order, &mut random);
        let share = if order == 5 { 0.1 } else { 0.2 };
        let clues: Vec<String> = square
            .iter()
            .map(|value| if random.random_bool(share) { value.to_string() } else { "_".into() })
            .collect();
        let (low, high) = (square.iter().min().unwrap(), square.iter().max().unwrap());
        let given = [
            square[..order].iter().sum::<i32>().to_string(),
            format!("{low} to {high}"),
            "none".into(),
        ];
        let answers = format!(
            "7|{}|{}{}",
            clues.join(" "),
            given[trial % 3],
            "|hint".repeat(2 * square.len())
        );
        let game = play("--no-save", &answers);
        let (played, ending) =
            game.shows(&[MAGIC, "Wins: 1"]).out.split_once("Here is your square:\n").unwrap();
        check_equations(played);
        let cells: Vec<Exact> = ending.split_whitespace().take(square.len()).map(exact).collect();
        let is_plain = cells.iter().all(|cell| cell.is_integer() && *cell > 0.into());
        assert!(is_plain && cells.iter().collect::<HashSet<_>>().len() == cells.len(), "{answers}");
    }
}

#[test]
fn any_square_that_meets_an_open_question_wins() {
    let filled = |cells: &str| -> String {
        let put = |(at, value): (usize, &str)| format!("|{} {} {value}", at / 3 + 1, at % 3 + 1);
        cells.split(' ').enumerate().map(put).collect()
    };
    for (given, cells) in [
        ("24", "7 12 5 6 8 10 11 4 9"),
        ("the total is 24", "3 16 5 10 8 6 11 0 13"),
        ("none", "-1 4 -3 -2 0 2 3 -4 1"),
        ("2..18", "8 18 4 6 10 14 16 2 12"),
    ] {
        play("", &format!("7|{EMPTY}|{given}{}", filled(cells))).shows(&[MAGIC, "Wins: 1"]);
    }
    play("", &format!("7|{EMPTY}|24{}", filled("8 8")))
        .shows(&[DUPLICATE, "must all be different"]);
    play("", &format!("7|8 8 _ / _ _ _ / _ _ _|none{}", filled("8 8 8 8 8 8 8 8 8")))
        .shows(&[MAGIC]);
    play("", &format!("7|{EMPTY}|2 to 10|1 1 11|1 1 5|1 2 5")).shows(&[OUT_OF_BOUNDS, DUPLICATE]);
}

#[test]
fn an_open_hint_goes_to_a_slip_then_to_a_shared_cell_and_only_then_chooses() {
    play("", &format!("7|{EMPTY}|24|1 1 5|2 2 9|hint|hint|hint|hint|hint|hint|hint")).shows(&[
        "With the 9 in row 2, column 2, no answer is left.",
        "24 ÷ 3 = ?",
        "5 + 8 + ? = 24",
        "you may choose",
    ]);
}

#[test]
fn each_kind_of_own_square_can_be_left_and_continued() {
    for (question, sign) in [
        ("a b 8 / 7 11 15 / c _ _", "a = 12, b = 13, c = 14"),
        ("7 12 _ / _ _ _ / _ _ _|4 to 12", "Free numbers"),
        ("p _ _ / _ _ _ / _ _ _|0.5; 1; 1.5; 2; 2.5; 3; 3.5; 4; 4.5", "p = "),
        ("_ _ _ / _ _ _ / _ _ _|5,17,29,47,59,71,89,101,113", "177"),
        ("4x4|none", "Many squares work"),
        ("3x3|-6", "add up to -6"),
    ] {
        let home = Home::new();
        home.run("", format!("7|{question}|hint|hint").replace('|', "\n")).shows(&["is kept"]);
        assert_eq!(
            home.run("", format!("c\n{}", "hint\n".repeat(40))).shows(&[sign]).shows(&[MAGIC]).err,
            ""
        );
    }
}

#[test]
fn a_full_square_gets_a_verdict_and_a_real_zero_stays() {
    let home = Home::new();
    home.run("", "7\n3 8 1 / 2 4 6 / 7 0 5\n3 8 1 / 2 4 6 / 7 0 6\n8 13 6 / 7 9 11 / 12 0 10\n")
        .shows(&["7 0 5\n", MAGIC, "7 0 6\n", NOT_MAGIC, "12  _ 10\n", "Your move"])
        .lacks("Wins: 1");
    assert_eq!(home.stats()["records"], json!([]));
}

#[test]
fn the_empty_cells_of_a_pasted_row_are_blanks_unless_they_only_indent_it() {
    for pasted in ["\t\t8\n7\t11\t15\n\t\t", "\t_\t_\t8\n\t7\t11\t15\n\t_\t_\t_"] {
        run("", format!("7\n{pasted}\n")).shows(&[" _  _  8\n 7 11 15\n _  _  _\n"]);
    }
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
