//! Option s, which leads a beginner to the Lo Shu by a series of questions.

use crate::support::*;

#[test]
fn every_question_of_start_here_is_short_and_has_a_way_on_and_a_way_out() {
    let game = play("", &format!("s{}|2 7 6 9 5 1 4 3 8", "|999|hint".repeat(11)));
    let (_, questions) = game
        .shows(&["the centre is 5", "Row 1", MAGIC, "A new find"])
        .out
        .split_once("option: s\n")
        .unwrap();
    for text in questions.split_once("Enter a value").unwrap().0.split("Your answer: ") {
        assert!(
            text.split_whitespace().count() <= 60
                && text.lines().all(|line| line.chars().count() < 80),
            "{text}"
        );
    }
    for asked in 0..11 {
        let before = format!("s{}", "|hint".repeat(asked));
        play("", &format!("{before}|menu|q")).shows(&["answer: menu\n", "option: q"]).exits(0);
        play("", &before)
            .shows(&["Your answer: \nThanks for playing. Wins: 0  Losses: 0"])
            .exits(0);
    }
}

#[test]
fn the_welcome_points_to_start_here_only_while_nothing_is_saved() {
    let home = Home::new();
    home.run("", "2\n1\n").shows(&["New here? Type s", "Choose an option"]);
    home.run("", "").shows(&["Welcome"]).lacks("New here");
}

#[test]
fn the_round_that_ends_start_here_points_out_a_slip_at_once_and_at_no_cost() {
    play("", &format!("s{}|1|undo|4 9 6|undo|2 5|undo|3 5 7 8 1 6", "|hint".repeat(11))).shows(&[
        "1 belongs on an edge",
        "Took back 1 from row 1, column 1.\nEnter",
        "Row 1 is full with 4 too many",
        "5 belongs in the centre",
        "A new find",
    ]);
}

#[test]
fn a_pair_that_is_given_twice_is_praised_once() {
    let game = play("", &format!("s{}|5 9|9 5", "|hint".repeat(7)));
    assert_eq!(game.shows(&["that pair already"]).out.matches("Good!").count(), 1);
}
