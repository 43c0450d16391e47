//! The menu, "Play again?", and the score and collection that run from one round to the next.

use crate::support::*;

#[test]
fn play_again_takes_what_the_menu_takes() {
    let game = from_menu()
        .enter_lo_shu()
        .check_preset(1)
        .enter_lo_shu()
        .invalid("8")
        .invalid(option::CONTINUE)
        .types("scores")
        .play();
    game.shows(&[&phrase::score(3, 0), phrase::SCORES]);
    assert_eq!(game.before(phrase::SCORES).matches(phrase::END_OF_MENU).count(), 1);
}

#[test]
fn the_menu_takes_a_word_in_place_of_an_option() {
    for (word, option) in [
        ("Start", option::START_HERE),
        ("scores", option::SCORES),
        ("homework", option::HOMEWORK),
        ("exit", option::QUIT),
    ] {
        let [by_word, by_option] = [word, option]
            .map(|answer| from_menu().types(answer).play().accepts_all().reply_to(answer));
        assert_eq!(by_word, by_option);
    }
}

#[test]
fn a_move_at_play_again_starts_fixing_the_square() {
    let lost = from_menu().enter_square(3).numbers("4 9 2 3 5 7 8 6 1");
    let swapped = lost.clone().out_of_bounds("swap 6 10").swap(6, 1).play();
    swapped.shows(&[phrase::SUGGESTED_SWAP, phrase::FIXED]);
    assert!(swapped.reply_to("swap 6 1").starts_with(phrase::YOUR_SQUARE));

    let edited = lost.put(3, 3, "_").undo().swap(1, 6).play();
    edited.shows(&[phrase::FIX_TITLE, "8 6 _\n", MAGIC]);
}

#[test]
fn another_round_of_presets_lists_them_only_on_request() {
    let listings = |script: Script| script.play().out.matches(phrase::FIRST_PRESET).count();
    let second_round = from_menu().check_preset(1).another_round();
    assert_eq!(listings(second_round.clone()), 1);
    assert_eq!(listings(second_round.help()), 2);
}

#[test]
fn a_lo_shu_that_is_not_new_to_the_collection_says_why_and_the_eighth_is_celebrated() {
    let home = Home::new();
    from_menu()
        .check_preset(1)
        .scores()
        .play_in(&home)
        .shows(&[phrase::NOT_COLLECTED_AS_PRESET])
        .lacks(phrase::COLLECTION)
        .lacks("associative");
    from_menu()
        .enter_square(3)
        .hint()
        .numbers("4 9 2 3 5 7 8 1 6")
        .play_in(&home)
        .shows(&[phrase::NOT_COLLECTED_WITH_HELP]);
    from_menu().enter_lo_shu().enter_lo_shu().scores().play_in(&home).shows(&[
        phrase::NEW_FIND,
        "Turn it or mirror it",
        phrase::COLLECTION,
    ]);

    let mut script = from_menu();
    for digits in
        ["834159672", "618753294", "276951438", "294753618", "438951276", "816357492", "672159834"]
    {
        script = script.enter_square(3).numbers(digits.replace("", " "));
    }
    script.enter_lo_shu().play_in(&home).shows(&[
        "7 of the 8",
        "Hooray!",
        "all 8 Lo Shu squares already",
    ]);
}

#[test]
fn the_score_runs_on_and_only_finished_rounds_count() {
    let won = from_menu().enter_lo_shu().back_to_menu();
    let lost = won.check_preset(2).types("YES");
    let abandoned = lost.enter_square(3).numbers("1").leave_to_menu();
    let taught = abandoned.lesson(3).reveal().back_to_menu();
    let game = taught.check_preset(1).stop_playing().play();
    game.shows(&[&phrase::score(1, 0), &phrase::score(1, 1), &phrase::score(2, 1)])
        .shows(&[prompt::PLAY_AGAIN, phrase::GOODBYE, &phrase::score(2, 1)])
        .lacks("\x1b")
        .exits(0);
}

#[test]
fn another_round_is_of_the_same_kind_and_asks_no_questions() {
    let puzzle = from_menu().new_puzzle(5, "hard").reveal().another_round().play();
    assert!(puzzle.reply_to("a").contains("5×5 hard"));
    assert_eq!(puzzle.last_prompt(), prompt::MOVE);
    assert_eq!(from_menu().check_preset(1).another_round().play().last_prompt(), prompt::PRESET);

    // After a lesson, the next round is a square of the same size for the player to enter.
    let after_lesson =
        from_menu().lesson(4).reveal().another_round().out_of_bounds("17").numbers("16").play();
    assert_eq!(
        (after_lesson.reply_to("16").as_str(), after_lesson.last_prompt()),
        ("", prompt::VALUE)
    );
    from_menu()
        .enter_1_to_9()
        .another_round()
        .out_of_bounds("10")
        .play()
        .shows(&[OUT_OF_BOUNDS, "1 to 9"]);
}

#[test]
fn a_misspelt_level_gets_a_suggestion_and_only_expert_is_said_to_be_lacking() {
    let asked = from_menu().choose(option::PUZZLE).size(3);
    let game = asked.invalid("eazy").invalid("banana").out_of_bounds("expert").play();
    assert!(game.reply_to("eazy").contains("Did you mean easy?"));
    for (answer, names_expert) in [("eazy", false), ("banana", false), ("expert", true)] {
        assert_eq!(game.reply_to(answer).contains("no expert"), names_expert, "{answer}");
    }
}

#[test]
fn the_menu_shows_the_score_of_this_run_once_a_round_is_played() {
    let game = from_menu().enter_lo_shu().back_to_menu().enter_1_to_9().back_to_menu().play();
    assert!(!game.before(MAGIC).contains("Score:"));
    game.shows(&["Score: 1 win, 0 losses", "Score: 1 win, 1 loss"]);
}

#[test]
fn leaving_a_square_says_that_it_is_not_kept_only_if_it_holds_a_number() {
    let empty = from_menu().enter_square(3);
    empty.clone().leave_to_menu().play().lacks("not kept");
    empty.numbers("4 9").leave_to_menu().play().shows(&["half-typed square was not kept"]);
}
