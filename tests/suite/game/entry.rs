//! The game through a pipe.

use proptest::prelude::*;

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
fn the_score_runs_on_and_only_finished_rounds_count() {
    play("", "1|3|4 9 2 3 5 7 8 1 6|y|2|2|YES|1|3|1|menu|4|3|reveal|y|2|1|n")
        .shows(&[
            "Wins: 1  Losses: 0",
            "Wins: 1  Losses: 1",
            "Wins: 2  Losses: 1\n",
            "Play again? (y/n): n\n",
        ])
        .shows(&["Thanks for playing. Wins: 2  Losses: 1\n"])
        .lacks("\x1b")
        .exits(0);
}

#[test]
fn every_prompt_refuses_alike_and_takes_the_same_words() {
    let prompts = ["", "1|", "1|3|", "2|", "3|", "3|4|", "4|", "7|2|", "7|2|3|"];
    for before in prompts {
        for (answer, refusal) in
            [("abc", INVALID), ("5x", INVALID), ("4.5", INVALID), ("z", INVALID)]
                .into_iter()
                .chain(["0", "-3", &"9".repeat(30)].map(|answer| (answer, OUT_OF_BOUNDS)))
        {
            let game = play("", &format!("{before}{answer}"));
            let after: Vec<&str> =
                game.out.split_once(&format!(": {answer}\n")).unwrap().1.lines().collect();
            assert_eq!(after[0], refusal, "{before}{answer}");
            assert!(after[1].starts_with("  ") && after[2].ends_with(": "), "{}", game.out);
        }
    }
    for before in prompts.into_iter().chain([
        "2|1|",
        "2|[[4,|",
        "3|3|1|",
        "4|3|",
        "7|",
        "7|1 _ _|",
        "7|1|3|1|",
        "s|",
        "s|hint|hint|",
    ]) {
        play("", &format!("{before}|  |HELP| menu |Quit|1"))
            .shows(&["HELP\n", "quit to end", "Choose an option: Quit\nThanks for playing."])
            .lacks("try again")
            .exits(0);
        run("", before.replace('|', "\n")).shows(&[": \nThanks for playing. Wins: "]).exits(0);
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
fn a_verdict_shows_its_arithmetic_and_a_swap() {
    play("", "2|4 9 2 7 5 3 8 1 6").shows(&[
        NOT_MAGIC,
        "  Column 1: 4 + 7 + 8 = 19, 4 too many.\n  Column 3: 2 + 3 + 6 = 11, 4 too few.\n",
        "Swap 7 (row 2, column 1) and 3 (row 2, column 3)",
    ]);
    let counting: Vec<String> = (1..=81).map(|value| value.to_string()).collect();
    play("", &format!("2|{}", counting.join(" "))).shows(&["11 more lines are off."]).lacks("Swap");
    play("", "2|6")
        .shows(&[NOT_MAGIC, "33 on every line", "Repeated: 10 and 14."])
        .lacks("too few");
}

#[test]
fn every_preset_has_its_place_verdict_and_story() {
    let presets = cases("game/presets.json");
    assert_eq!(presets.len(), 14);
    for (number, preset) in (1..).zip(presets) {
        let game = play("", &format!("2|{number}"));
        game.shows(&[&format!("{number}  {} (", preset["name"].as_str().unwrap())]);
        let ending = game.out.split_once("Here is your square:\n").unwrap().1;
        assert_eq!(ending.contains(MAGIC), preset["kind"] == "magic");
        assert_eq!(ending.contains("semi-magic"), preset["kind"] == "semi-magic");
        assert_eq!(ending.contains("equal sums"), preset["kind"] == "equal-sums");
        for property in ["associative", "bimagic", "most-perfect", "pandiagonal"] {
            assert_eq!(
                ending.contains(property),
                preset["properties"].as_array().unwrap().contains(&property.into())
                    && !ending.contains(LO_SHU)
            );
        }
        // The printout reads back, with or without the dialogue around it.
        let checked = run("check --format json", ending).json();
        assert_eq!(checked["kind"], preset["kind"]);
        assert_eq!(run("check --format json", &game.out).json()["rows"], checked["rows"]);
    }
    play("", "2|1").shows(&[MAGIC, "turtle", "Wins: 1"]);
}

#[test]
fn a_list_of_ones_own_is_held_to_the_rules() {
    play("", "2|1 2 3|1 2 3 4|1 2 3 4 5 6 7 8 10|1 2 3 4 5 6 7 8 99999999999|1 2 3 4 5 6 7 8 8|[[4,9,2],||[3,5,7],|[8,1,6]]")
        .shows(&[INVALID, "3 numbers make no square", INVALID, "2×2", OUT_OF_BOUNDS, "1 to 9", OUT_OF_BOUNDS])
        .shows(&[DUPLICATE, "8 is already in row 3, column 2. Free: 9.", "Continue the list: ", LO_SHU, MAGIC]);
}

#[test]
fn puzzle_moves_are_checked_and_a_wrong_full_board_plays_on() {
    play(
        "play 3-49xx5xxxx",
        "1 1 7|1 1 _|4 1 7|1 3 10|1 3 5|1 3|1 3 3|1 3 _|undo|undo|redo|redo|redo",
    )
    .shows(&[
        "is a clue",
        "is a clue",
        OUT_OF_BOUNDS,
        "from 1 to 3",
        OUT_OF_BOUNDS,
        DUPLICATE,
        INVALID,
    ])
    .shows(&[
        "4 9 3\n",
        "4 9 _\n",
        "Put 3 back",
        "Took back 3",
        "Put 3 in",
        "Cleared row 1, column 3",
        "nothing to redo",
    ]);
    play("play 3-49xx5xxxx", "1 3 2|2 1 7|2 3 3|3 1 8|3 2 1|3 3 6|hint|hint|2 3 7|2 1 3")
        .shows(&[
            "The board is full",
            "Column 1: 4 + 7 + 8 = 19",
            "The 7 in row 2, column 1 is wrong",
            "Cleared the wrong 7",
        ])
        .shows(&[MAGIC, "Wins: 1  Losses: 0"]);
}

#[test]
fn a_puzzle_hint_points_first_and_reveal_is_a_loss() {
    play("play 3-49xx5xxxx", "hint|show|hint|reveal").shows(&[
        "Look at row 1",
        "4 9 _\n",
        "Row 1 has 4 + 9 = 13",
        "15 - 13 = 2",
        LO_SHU,
        "loss",
        "Wins: 0  Losses: 1",
    ]);
}

#[test]
fn a_level_is_chosen_by_number_or_name_and_a_seed_repeats_the_game() {
    play("", "3|3|expert|4|HARD").shows(&[
        OUT_OF_BOUNDS,
        "Size 3 has no expert",
        OUT_OF_BOUNDS,
        "3×3 hard",
    ]);
    let [first, again, other] =
        ["--seed 1", "--seed 1", "--seed 2"].map(|seed| play(seed, "3|5|4"));
    first.shows(&["5×5 expert", "ID: 5-", "Your move: "]);
    assert!(first.out == again.out && first.out != other.out);
}

#[test]
fn a_lesson_gives_the_rule_for_each_miss_and_builds_what_make_does() {
    play("", "4|3|1 1|3 2|2 2|1 3|2 2|2 1|3 2|1 1|2 2|3 3|1 1|2 3|hint|hint").shows(&[
        "Not there. 1 starts in the middle of the bottom row.",
        "Not there. Down and right from 1 leaves the bottom",
        "Not there. Down and right from 2 leaves the side",
        "Not there. Down and right from 3 is blocked",
        "Yes! From 4, go one down and one to the right.",
        "Not there. 6 is in the bottom right corner",
        "9 goes in row 1, column 2.",
        LO_SHU,
        "4 9 2     8 3 4",
        "Choose s",
        "Wins: 0  Losses: 0",
    ]);
    play("", "4|4|1 1|4 4|1 2|undo").shows(&[
        "Not there.",
        "jumps",
        "Yes!",
        "2 stays",
        "Took back 2",
        "Where does 2 go?",
    ]);
    for order in 3..=9 {
        play("", &format!("4|{order}|reveal"))
            .shows(&["The finished", &run(&format!("make {order}"), "").out]);
    }
    play("", "4|6").shows(&["Stage 1", "Stage 2", "8 with 35, 5 with 32 and 4 with 31", "Stage 3"]);
}

#[test]
fn the_instructions_lead_back_to_the_menu() {
    play("", "6|q").shows(&[
        "4 + 9 + 2 = 15",
        "undo",
        "loss",
        "  1  Enter a square",
        "Choose an option: q",
    ]);
}

#[test]
fn a_line_past_the_limit_ends_the_game_with_a_reason() {
    let longest = " ".repeat(64 * 1024 - 1) + "q";
    run("", format!("{longest}\r\n")).exits(0);
    run("", format!(" {longest}\n")).refuses("64 KiB").shows(&["Thanks for playing."]);
    let list = |length: usize| run("", format!("2\n[\n{}]\n", "1".repeat(length - 3)));
    list(64 * 1024).exits(0);
    list(64 * 1024 + 1).refuses("64 KiB");
}

#[test]
fn control_characters_are_not_echoed() {
    run("", "\x1b[2J\x07\u{9b}\n2\n1 2 \x1b]0;x\n")
        .shows(&["[2J", "]0;x"])
        .lacks("\x1b")
        .lacks("\x07")
        .lacks("\u{9b}");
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
fn a_starts_another_of_the_same_kind_without_a_question() {
    let after = |answers: &str| {
        play("", &format!("{answers}|a")).out.rsplit_once("(y/n): a\n").unwrap().1.to_string()
    };
    assert!(after("3|5|hard|reveal").starts_with("Puzzle: 5×5 hard"));
    assert!(after("4|5|reveal").starts_with("Row 1\nEnter a value"));
    assert!(after("2|1").contains("Choose a preset"));
    play("", "4|4|reveal|a|17|menu|1|3|1 2 3 4 5 6 7 8 9|a|10").shows(&["1 to 16", "1 to 9"]);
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
fn a_3x3_with_no_easy_step_starts_from_its_centre() {
    play("play 3-x9x3xxxxx", "hint|hint|hint").shows(&[
        "Look at the centre",
        "four sums of 15",
        "the centre is 5",
        "just one blank",
    ]);
    play("play 3-49xxxxxxx", "hint|hint|hint|hint").shows(&[
        "just one blank",
        "column 3 is 2",
        "the centre is 5",
    ]);
}

#[test]
fn notes_and_a_restart_can_be_undone_and_notes_are_kept() {
    let home = Home::new();
    let moves = "note 2 3 7 9|note 3 1 8|undo|note 2 3 9 6|1 3 2|2 1 3|restart|undo|quit"
        .replace('|', "\n");
    home.run("play 3-49xx5xxxx", moves).shows(&[
        "row 3, column 1: none",
        "column 3: 6 7.",
        "4 9 _\n_ 5 ?\n",
        "4 9 2\n3 5 ?\n",
    ]);
    assert!(home.read("data/puzzle.json").starts_with(r#"{"version":2"#));
    home.run("", "c\nnote 2 3 _\n").shows(&["3 5 ?\n", "Notes in row 2, column 3: 6 7.", "none"]);
    assert!(home.read("data/puzzle.json").starts_with(r#"{"version":1"#));
}

fn answer() -> impl Strategy<Value = Vec<u8>> {
    let words = "[1-7]|[1-4]|s|restart|note [1-3] [1-3] [1-9]|[1-3] [1-3] -?[0-9]/[0-9]|[1-9] [1-9] ([1-9]|_)|[1-4] [1-4]|[-0-9 ,;\\[\\]]{0,24}|hint|undo|redo|show|reveal|menu|help|y|c|a|f|swap [1-9] [1-9]|put [1-3] [1-3] [1-9_]|undo mistake";
    prop_oneof![8 => words.prop_map(String::into_bytes), 1 => prop::collection::vec(any::<u8>(), 0..12)]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_input_panics_or_hangs_the_game(answers in prop::collection::vec(answer(), 0..80)) {
        let game = run("--seed 1 --no-save", answers.join(&b'\n'));
        prop_assert_eq!((game.code, game.err.as_str()), (0, ""));
        prop_assert!(game.out.lines().last().unwrap().starts_with("Thanks for playing."));
    }
}
