//! What all of the game's prompts have in common: the words that they take, how they refuse an
//! answer, and that no input breaks them.

use proptest::prelude::*;

use crate::support::*;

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

#[test]
fn outside_a_round_a_word_for_a_move_says_that_it_does_not_apply() {
    for before in ["", "1|", "2|", "7|", "2|1|"] {
        play("", &format!("{before}hint|exit")).shows(&[
            INVALID,
            "Hint works only while you fill a square.",
            "Thanks",
        ]);
    }
    play("", "s|undo").shows(&["Undo works only while you fill a square."]);
}
