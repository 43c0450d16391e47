//! Practice rounds, whose squares hold whole numbers, negatives, decimals or fractions.

use crate::support::*;

const FRACTIONS: &str = "fraction-1f3-3f4-1f6-x-5f12-x-x-x-1f2";

#[test]
fn easy_practice_gains_a_blank_with_each_unaided_win() {
    let mut script = launch("--seed 3").practice("whole", 3, "easy");
    let mut blanks = Vec::new();
    for round in 0..6 {
        let game = script.play().out;
        let id = game.rsplit_once(phrase::ID).unwrap().1.lines().next().unwrap();
        let solved = run(&format!("solve {id} --explain --format json"), "").json();
        let steps = solved["steps"].as_array().unwrap();
        blanks.push(steps.len());
        if round == 1 {
            script = script.hint();
        }
        for step in steps {
            let [row, column] =
                ["row", "column"].map(|field| step[field].as_u64().unwrap() as usize);
            script = script.place(row, column, &step["value"]);
        }
        script = script.another_round();
    }
    assert_eq!(blanks, [3, 4, 4, 5, 6, 6]);
}

#[test]
fn any_equal_form_is_right_and_a_hidden_sum_stays_hidden() {
    let game = from_puzzle(FRACTIONS)
        .show()
        .place(2, 1, "0.25")
        .types("2,3,14/24")
        .place(3, 1, "⅔")
        .place(3, 2, "1 1/12")
        .show()
        .place(3, 2, "2/24")
        .play();
    game.shows(&["Look again at row 3 and column 2.", MAGIC, "5/4"]);
    assert!(!game.before(MAGIC).contains("5/4"), "{}", game.out);
}

#[test]
fn a_sum_that_a_hint_has_found_is_kept() {
    let home = Home::new();
    from_puzzle(FRACTIONS).hint().play_in(&home);
    from_menu().continue_newest().hints(2).play_in(&home).shows(&[phrase::SUM_IS_HIDDEN]);
    from_menu().continue_newest().play_in(&home).shows(&[&phrase::must_add_up_to("5/4")]);
}

#[test]
fn an_answer_may_have_the_boards_own_decimal_comma() {
    from_menu()
        .homework("0,875; 1,5; 0,625 / 0,75; 1; 1,25 / 1,375; 0,5; _")
        .place(3, 3, "1,125")
        .play()
        .shows(&[MAGIC]);
    from_puzzle("small-x-x-8-7-11-15-x-x-x").invalid("1 1 1,125").play().shows(&["thousands"]);
}

#[test]
fn another_round_keeps_the_sum_that_was_asked_for() {
    let game = launch("play --practice whole --sum 99")
        .reveal()
        .another_round()
        .reveal()
        .another_round()
        .play()
        .out;
    assert_eq!(game.matches(&phrase::must_add_up_to("99.")).count(), 3);
}

#[test]
fn the_round_after_a_continued_one_has_the_sum_that_was_asked_for() {
    let home = Home::new();
    launch("play --seed 1 --practice whole --sum 99").hints(2).play_in(&home);
    let continued = from_menu().continue_newest().reveal();
    let game = continued.another_round().reveal().another_round().play_in(&home);
    assert_eq!(game.out.matches(&phrase::must_add_up_to("99.")).count(), 3);
}
