//! The game through a pipe.

use crate::support::*;

#[test]
fn the_classic_games_replay_line_for_line() {
    for name in ["1-lo-shu", "2-counting", "3-duerer", "4-refusals", "5-duplicates"] {
        let transcript = data(&format!("game/classic-transcripts/{name}.txt"));
        let answers = transcript
            .lines()
            .filter(|line| line.starts_with("Enter"))
            .map(|line| line.rsplit(": ").next().unwrap());
        let game = play("", &format!("1|{}", answers.collect::<Vec<_>>().join("|")));
        let played =
            game.out.split_once("Choose an option: 1\n").unwrap().1.split_once("Wins:").unwrap().0;
        let without_help: Vec<&str> =
            played.lines().filter(|line| !line.starts_with("  ")).collect();
        assert_eq!(without_help, transcript.lines().collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn a_number_may_be_written_in_many_ways() {
    run("", "\u{feff}1\r\n ３ \r\n+4\t09,２\r\n[3; 5; 7]\r\n(8 1 6)")
        .shows(&[LO_SHU, MAGIC])
        .lacks("try again");
}

#[test]
fn an_answer_with_anything_but_numbers_places_nothing() {
    for junk in ["$4", "4 <oops> 9", "4 // 9", "\\hline 4", "**4**", "4 # nine"] {
        play("", &format!("1|3|{junk}|show")).shows(&[INVALID, "_ _ _\n_ _ _\n_ _ _\n"]);
    }
    play("play 3-49xx5xxxx", "1 3 $2|show").shows(&[INVALID, "4 9 _\n"]);
    play("play small-x-x-8-7-11-15-x-x-x", "1 1 $12|show").shows(&[INVALID, " _  _  8\n"]);
    play("", "1|3|492").shows(&[OUT_OF_BOUNDS, "spaces between them: 4 9 2\n"]);
}

#[test]
fn a_line_is_placed_whole_or_not_at_all() {
    play("", "1|3|4 10 2|4 x|4 9 4|1 2 3 4 5 6 7 8 9 1|4 9 2|3 9|3 5 7 8 1 6")
        .shows(&[
            OUT_OF_BOUNDS,
            INVALID,
            DUPLICATE,
            "4 is on that line twice",
            INVALID,
            "Only 9 cells are left",
        ])
        .shows(&[DUPLICATE, "9 is already in row 1, column 2. Free: 1, 3, 5-8.", LO_SHU, MAGIC]);
}

#[test]
fn undo_crosses_rows_and_show_tells_what_is_needed() {
    play("", "1|3|undo|4 9 1|undo|show|2|3 5 7 8 1 6").shows(&[
        "nothing to undo",
        "Row 2\n",
        "Took back 1 from row 1, column 3.\nRow 1\n",
        "4 9 _\n_ _ _\n_ _ _\n",
        "rows need: 2, 15, 15.",
        "columns need: 11, 6, 15.",
        "Free numbers: 1, 2, 3, 5-8.",
        MAGIC,
    ]);
}

#[test]
fn a_hint_offers_a_value_or_names_the_entry_that_spoiled_it() {
    play("", "1|3|4 9|hint").shows(&["can still become magic. Try 2 in row 1, column 3"]);
    play("", "1|3|1 5 9|hint").shows(&[
        "with the 1 in row 1, column 1.",
        "corners are even",
        "3 moves, type undo mistake",
    ]);
    play("", "1|3|4 9 2 7 5|hint").shows(&["with the 7 in row 2, column 1.", "type swap 4 2\n"]);
    play("", "1|4|16 3 2 12|hint").shows(&[
        "the 12 in row 1, column 4.",
        "Row 1 is full with 1 too few.",
        "1 move, type undo mistake",
    ]);
}

#[test]
fn following_hints_from_an_empty_square_wins() {
    let mut answers = "1|5".to_string();
    for _ in 0..25 {
        let game = play("", &format!("{answers}|hint"));
        answers +=
            &format!("|{}", game.out.split_once("Try ").unwrap().1.split(' ').next().unwrap());
    }
    play("", &answers).shows(&[MAGIC]);
}

#[test]
fn option_1_reads_a_number_as_option_2_does() {
    for list in [
        "4.0 9.00 2e0 3 5 7 8 1 6",
        "4,00;9,00;2,00;3;5;7;8;1;6",
        "'4' 9 2 / 3 5 7 / 8 1 6",
        "4|9|2|3|5|7|8|1|6",
    ] {
        run("", format!("1\n3\n{list}\ny\n2\n{list}\n")).shows(&["Wins: 2"]);
    }
    play("", "1|3|4,9;2|1/2|2.5|3 5 7 8 1 6").shows(&["Row 2", INVALID, INVALID, MAGIC]);
}

#[test]
fn a_fixed_square_is_a_loss_and_then_an_assisted_win() {
    let home = Home::new();
    home.run("", "1\n3\n4 9 2 3 5 7 8 6 1\nf\nswap 4 9\nundo mistake\n1 6\nf\n")
        .shows(&[
            "Wins: 0  Losses: 1",
            "some lines are off",
            "Took back 3 moves",
            "Wins: 1  Losses: 1",
            INVALID,
        ])
        .lacks("new find");
    assert_eq!(
        [&home.stats()["wins"], &home.stats()["unassisted_wins"], &home.stats()["losses"]],
        [1, 0, 1]
    );
    play("", "2|2|f").shows(&[NOT_MAGIC, INVALID]);
}

#[test]
fn typing_what_each_hint_ends_with_wins_from_any_mess() {
    for mess in [
        "3|5 1 9 2 3 4",
        "3|put 3 3 9|put 1 2 4|swap 9 4",
        "4|put 4 4 1|2 3 4 5 6|swap 2 6",
        "3|1 2 3 4 5 6 7 8 9|f",
    ] {
        let mut answers = format!("1|{mess}");
        let is_won = (0..25).any(|_| {
            let game = play("", &format!("{answers}|hint")).out;
            let hint = game.rsplit_once("hint\n").unwrap().1.split("\nEnter").next().unwrap();
            let next = hint.split_once("Try ").map(|(_, rest)| rest.split(' ').next().unwrap());
            answers += &format!("|{}", next.or(hint.rsplit("type ").next()).unwrap());
            play("", &answers).lacks("try again").out.contains(MAGIC)
        });
        assert!(is_won, "{answers}");
    }
}
