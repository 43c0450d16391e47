//! What all of the game's prompts have in common: the words that they take, how they refuse an
//! answer, and that no input breaks them.

use proptest::prelude::*;

use crate::support::*;

/// A script that stops at each prompt that asks for a number in a range.
fn prompts_for_a_number() -> Vec<Script> {
    let choose = |option: &str| from_menu().choose(option);
    vec![
        from_menu(),
        choose(option::ENTER_A_SQUARE),
        from_menu().enter_square(3),
        choose(option::PRESETS),
        choose(option::PUZZLE),
        choose(option::PUZZLE).size(4),
        choose(option::LESSON),
        choose(option::HOMEWORK).types("whole"),
        choose(option::HOMEWORK).types("whole").size(3),
    ]
}

/// A script that stops at each of the remaining prompts.
fn other_prompts() -> Vec<Script> {
    vec![
        from_menu().check_preset(1),
        from_menu().check_list("[[4,"),
        from_menu().new_puzzle(3, "1"),
        from_menu().lesson(3),
        from_menu().choose(option::HOMEWORK),
        from_menu().homework("1 _ _"),
        from_menu().practice("1", 3, "1"),
        from_menu().start_here(),
        from_menu().start_here().hints(2),
    ]
}

#[test]
fn a_prompt_for_a_number_refuses_with_one_line_of_advice_and_asks_again() {
    let huge = "9".repeat(30);
    let not_numbers = ["abc", "5x", "4.5", "z"].map(|answer| (answer, INVALID));
    let out_of_range = ["0", "-3", &huge].map(|answer| (answer, OUT_OF_BOUNDS));
    for script in prompts_for_a_number() {
        let prompt = script.play().last_prompt();
        for (answer, refusal) in not_numbers.into_iter().chain(out_of_range) {
            let game = script.clone().refused(answer, refusal).play();
            let reply = game.reply_to(answer);
            let advice = reply.strip_prefix(&format!("{refusal}\n")).unwrap();
            assert!(advice.starts_with("  ") && advice.lines().count() == 1, "{}", game.out);
            assert_eq!(game.last_prompt(), prompt);
        }
    }
}

#[test]
fn every_prompt_takes_empty_lines_help_menu_quit_and_the_end_of_input() {
    for script in prompts_for_a_number().into_iter().chain(other_prompts()) {
        let words = ["", "  ", "HELP", " menu ", "Quit", "never read"];
        let game = words.into_iter().fold(script.clone(), Script::types).play();
        assert!(game.accepts_all().exits(0).reply_to("HELP").contains(phrase::END_OF_HELP));
        assert!(game.reply_to("Quit").starts_with(phrase::GOODBYE));
        assert_eq!(game.lacks("never read").last_prompt(), prompt::MENU);

        assert!(script.play().exits(0).reply_to("").contains(phrase::GOODBYE));
    }
}

#[test]
fn a_line_past_the_limit_ends_the_game_with_a_reason() {
    let longest = " ".repeat(64 * 1024 - 1) + "q";
    run("", format!("{longest}\r\n")).exits(0);
    run("", format!(" {longest}\n")).refuses("64 KiB").shows(&[phrase::GOODBYE]);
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
    #![proptest_config(fixed_cases(150))]

    #[test]
    fn no_input_panics_or_hangs_the_game(answers in prop::collection::vec(answer(), 0..80)) {
        let game = run("--seed 1 --no-save", answers.join(&b'\n'));
        prop_assert_eq!((game.code, game.err.as_str()), (0, ""));
        prop_assert!(game.out.lines().last().unwrap().starts_with(phrase::GOODBYE));
    }
}

#[test]
fn outside_a_round_a_word_for_a_move_says_that_it_does_not_apply() {
    let only_in_a_round = |word: &str| format!("{word} works only while you fill a square.");
    let choices = [option::ENTER_A_SQUARE, option::PRESETS, option::HOMEWORK]
        .map(|option| from_menu().choose(option));
    for script in choices.into_iter().chain([from_menu(), from_menu().check_preset(1)]) {
        let game = script.invalid("hint").types("exit").play();
        game.shows(&[&only_in_a_round("Hint")]);
        assert!(game.reply_to("exit").starts_with(phrase::GOODBYE));
    }
    from_menu().start_here().undo().play().shows(&[&only_in_a_round("Undo")]);
}
