//! Option 3 and `play ID`, in which the player fills the blanks of a puzzle.

use crate::support::*;

#[test]
fn a_refused_move_changes_nothing() {
    let game = from_puzzle("3-49xx5xxxx")
        .invalid("1 1 7")
        .invalid("1 1 _")
        .out_of_bounds("4 1 7")
        .out_of_bounds("1 3 10")
        .duplicate("1 3 5")
        .invalid("1 3")
        .show()
        .play();
    assert!(game.reply_to("1 1 _").contains(phrase::IS_A_CLUE));
    assert!(game.reply_to("show").starts_with("4 9 _\n_ 5 _\n_ _ _\n"));
}

#[test]
fn a_wrong_full_board_plays_on_and_can_still_be_won() {
    let wrong = from_puzzle("3-49xx5xxxx")
        .place(1, 3, 2)
        .place(2, 1, 7)
        .place(2, 3, 3)
        .place(3, 1, 8)
        .place(3, 2, 1)
        .place(3, 3, 6);
    // The second hint clears the wrong 7.
    let game = wrong.hints(2).place(2, 3, 7).place(2, 1, 3).play();
    game.accepts_all().shows(&["7 5 3\n8 1 6\n", MAGIC, &phrase::score(1, 0)]);
}

#[test]
fn only_the_second_hint_fills_a_cell() {
    let boards = from_puzzle("3-49xx5xxxx").hint().show().hint().show().play().replies_to("show");
    assert!(boards[0].starts_with("4 9 _\n") && boards[1].starts_with("4 9 2\n"), "{boards:?}");
}

#[test]
fn a_level_is_chosen_by_number_or_name() {
    from_menu()
        .choose(option::PUZZLE)
        .size(3)
        .out_of_bounds("expert")
        .out_of_bounds("4")
        .level("HARD")
        .play()
        .shows(&["3×3 hard"]);
    from_menu().new_puzzle(5, "4").play().shows(&["5×5 expert", "5-", prompt::MOVE]);
}

#[test]
fn a_seed_repeats_the_game() {
    let [first, again, other] = ["--seed 1", "--seed 1", "--seed 2"]
        .map(|seed| launch(seed).new_puzzle(5, "expert").play().out);
    assert!(first == again && first != other);
}

#[test]
fn a_3x3_is_hinted_from_its_centre_only_when_it_has_no_easy_step() {
    from_puzzle("3-x9x3xxxxx").hints(3).play().shows(&[phrase::CENTRE_IS_5, phrase::ONE_BLANK]);
    from_puzzle("3-49xxxxxxx").hints(4).play().shows(&[
        phrase::ONE_BLANK,
        "15 - 13 = 2",
        phrase::CENTRE_IS_5,
    ]);
}

#[test]
fn notes_and_a_restart_can_be_undone_and_notes_are_kept() {
    let home = Home::new();
    let noted =
        from_puzzle("3-49xx5xxxx").note(2, 3, "7 9").note(3, 1, "8").undo().note(2, 3, "9 6");
    noted.place(1, 3, 2).place(2, 1, 3).restart().undo().quit().play_in(&home).shows(&[
        &phrase::notes_in(3, 1, "none"),
        &phrase::notes_in(2, 3, "6 7."),
        "4 9 _\n_ 5 _\n",
        "4 9 2\n3 5 ?\n",
    ]);

    from_menu().continue_newest().note(2, 3, "_").play_in(&home).shows(&[
        "3 5 ?\n",
        &phrase::notes_in(2, 3, "6 7."),
        &phrase::notes_in(2, 3, "none"),
    ]);
}

#[test]
fn notes_work_in_every_round_with_blanks() {
    for (name, start, typed, shown) in [
        ("option 1", from_menu().types("1").types("3"), "6 7", "6 7."),
        ("negatives", from_puzzle("own-x-x-m3-m4-0-4-x-x-x"), "7 -2", "-2 7."),
        ("a number that may repeat", from_puzzle("own-x-x-8-7-11-15-x-x-x"), "8", "8."),
        ("decimals", from_puzzle("own-x-x-0.8-0.7-1.1-1.5-x-x-x"), "1.2 0.5", "0.5 1.2."),
        ("mixed numbers", from_puzzle("own-x-x-2-7f4-11f4-15f4-x-x-x"), "1 1/2, 3", "1 1/2, 3."),
        ("tens", from_puzzle("own-40-90-x-x-x-x-x-x-x-n10t90"), "20 30", "20 30."),
    ] {
        let game = start.note(3, 1, typed).play();
        assert!(game.out.contains(&phrase::notes_in(3, 1, shown)), "{name}: {}", game.out);
    }
}
