//! Unfinished puzzles are kept and can be continued, even when several games share the folder.

use super::*;

const FIRST: &str = "3-49xx5xxxx";
const SECOND: &str = "4-02x1303x09xxxxxxx04xx";
const THIRD: &str = "small-x-x-8-7-11-15-x-x-x";

/// A folder in which `FIRST`, `SECOND` and `THIRD` were each left after one move, in that order.
fn home_with_three_puzzles() -> Home {
    let home = Home::new();
    from_puzzle(FIRST).place(1, 3, 2).play_in(&home);
    from_puzzle(SECOND).place(1, 2, 16).play_in(&home);
    from_puzzle(THIRD).place(1, 1, 12).play_in(&home);
    home
}

#[test]
fn c_continues_the_newest_and_c_2_the_one_before() {
    let home = home_with_three_puzzles();
    from_menu()
        .help()
        .out_of_bounds("c 4")
        .continue_older(3)
        .reveal()
        .types("c2")
        .leave_to_menu()
        .continue_newest()
        .play_in(&home)
        .shows(&[
            "Continue your 3×3 medium small-number puzzle (2 more: type c 2, or help)",
            "c 3   your 3×3 easy puzzle, with 5 blanks left",
            OUT_OF_BOUNDS,
            "4 9 2\n_ 5 _\n",
            " 2 16 13  3\n",
            &phrase::continue_your("4×4 hard"),
            &phrase::more_kept(1),
            " 2 16 13  3\n",
        ]);
}

#[test]
fn the_oldest_of_thirty_puzzles_is_still_kept() {
    let home = Home::new();
    from_puzzle(FIRST).place(1, 3, 2).play_in(&home);
    launch("--seed 1")
        .repeat(29, |script| script.new_puzzle(4, "easy").hint().leave_to_menu())
        .continue_older(30)
        .play_in(&home)
        .shows(&[&phrase::more_kept(29), "4 9 2\n_ 5 _\n"]);
}

#[test]
fn starting_a_kept_puzzle_afresh_changes_nothing_before_a_move() {
    let home = home_with_three_puzzles();
    from_puzzle(FIRST).show().leave_to_menu().continue_older(3).play_in(&home).shows(&[
        "4 9 _\n",
        "began this puzzle before",
        "4 9 2\n",
    ]);
}

#[test]
fn undo_brings_back_the_numbers_of_a_puzzle_that_was_started_again() {
    let homework = || from_menu().homework("_ _ 8 / 7 11 15 / _ _ _");
    for start in [homework, || from_puzzle("own-x-x-8-7-11-15-x-x-x")] {
        let home = Home::new();
        homework().place(1, 1, 12).place(1, 2, 13).note(3, 1, "14").play_in(&home);
        let again = start().place(3, 3, 10).play_in(&home);
        again.shows(&[" _  _  8\n"]).lacks("12 13");
        snapshot("started_again", again.after("Practice:"));
        from_menu()
            .continue_newest()
            .undo()
            .undo()
            .play_in(&home)
            .shows(&["12 13  8\n 7 11 15\n ?  _  _\n"]);
    }
}

#[test]
fn undo_and_redo_go_on_where_they_were_left() {
    let home = Home::new();
    let moves = from_puzzle(FIRST).place(1, 3, 3).place(2, 1, 2).types("swap 2 3").place(3, 3, 6);
    moves.undo().play_in(&home);
    from_menu()
        .continue_newest()
        .types("redo")
        .undo()
        .undo()
        .play_in(&home)
        .shows(&["4 9 2\n3 5 _\n_ _ 6\n", "4 9 3\n2 5 _\n_ _ _\n"]);
}

#[test]
fn a_puzzle_that_is_taken_over_keeps_the_other_games_time() {
    let home = Home::new();
    from_puzzle(FIRST).place(1, 3, 2).play_in(&home);
    let waiting = start_until(&home, from_menu().continue_newest(), phrase::ID);
    from_menu().continue_newest().place(2, 1, 3).play_in(&home);
    let mut kept = home.kept(FIRST);
    kept["milliseconds"] = 600_000.into();
    home.write(&home.puzzle_file(FIRST), kept.to_string());
    waiting.finish(Script::reveal);
    let round: serde_json::Value = home.read("data/scores.jsonl").parse().unwrap();
    assert!(round["milliseconds"].as_u64().unwrap() >= 600_000);
}

#[cfg(unix)]
#[test]
fn eight_games_at_once_keep_every_puzzle() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for seed in 0..8 {
            let home = &home;
            scope.spawn(move || {
                launch(&format!("play --size 5 --seed {seed}")).hint().play_in(home)
            });
        }
    });
    from_menu().play_in(&home).shows(&[&phrase::more_kept(7)]);
}

#[test]
fn a_puzzle_is_kept_from_its_first_move_until_it_is_finished() {
    let home = Home::new();
    from_menu().invalid(option::CONTINUE).play_in(&home);
    from_puzzle(PUZZLE).hint().place(1, 3, 2).quit().play_in(&home).shows(&[phrase::KEPT]);
    launch("play --size 4").show().undo().types("nonsense").play_in(&home);
    launch("play --size 4").reveal().play_in(&home);
    solve(from_menu().continue_newest()).back_to_menu().play_in(&home).shows(&[
        phrase::CONTINUE_YOUR,
        "4 9 2\n_ 5 _\n",
        MAGIC,
    ]);
    assert!(rounds(&home)[1]["assisted"] == true && !home.path(&home.puzzle_file(PUZZLE)).exists());
    from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home);
    launch("play --size 4").hint().play_in(&home);
    from_menu().play_in(&home).shows(&[&phrase::continue_your("4×4")]);
}

#[test]
fn neither_leaving_nor_an_idle_move_replaces_newer_work() {
    let home = Home::new();
    from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home);
    let idle = start_until(&home, from_menu().continue_newest(), phrase::ID);
    from_menu().continue_newest().place(2, 1, 3).play_in(&home);
    let newer = home.read(&home.puzzle_file(PUZZLE));
    idle.finish(|no_moves| no_moves);
    from_puzzle("4-02x1303x09xxxxxxx04xx").place(1, 2, "_").play_in(&home);
    assert_eq!(home.read(&home.puzzle_file(PUZZLE)), newer);
}

#[test]
fn a_game_that_has_waited_goes_on_from_the_newer_moves() {
    for waits_on_the_board in [false, true] {
        let home = Home::new();
        from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home);
        let waiting = match waits_on_the_board {
            true => start_until(&home, from_menu().continue_newest(), phrase::ID),
            false => start_until(&home, from_menu(), phrase::END_OF_MENU),
        };
        from_menu().continue_newest().place(2, 1, 3).place(2, 3, 7).place(3, 1, 8).play_in(&home);
        let printed = waiting.finish(|script| {
            if waits_on_the_board { script } else { script.continue_newest() }.place(3, 3, 6)
        });
        assert_eq!(printed.contains(phrase::OTHER_WINDOW), waits_on_the_board);
        from_menu().continue_newest().play_in(&home).shows(&["4 9 2\n3 5 7\n8 _ 6\n"]);
    }
}

#[test]
fn a_puzzle_that_another_game_has_finished_is_no_longer_offered() {
    let home = Home::new();
    from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home);
    let waiting = start_until(&home, from_menu(), phrase::END_OF_MENU);
    from_menu().continue_newest().reveal().play_in(&home);
    let printed = waiting.finish(Script::continue_newest);
    assert!(printed.contains(&format!("finished in {}", phrase::OTHER_WINDOW)), "{printed}");
    assert!(!printed.contains(phrase::CONTINUE_YOUR), "{printed}");
}

#[test]
fn starting_a_kept_puzzle_afresh_remembers_its_hints() {
    let home = Home::new();
    from_puzzle(PUZZLE).hints(4).play_in(&home);
    solve(from_puzzle(PUZZLE)).play_in(&home).shows(&[MAGIC]).lacks(phrase::BEST_TIME);
    assert_eq!(rounds(&home)[0]["assisted"], true);
}

#[test]
fn a_puzzle_that_another_game_has_won_is_not_kept_again() {
    for was_kept in [false, true] {
        let home = Home::new();
        if was_kept {
            from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home);
        }
        let waiting = start_until(&home, from_puzzle(PUZZLE), phrase::ID);
        solve(from_puzzle(PUZZLE)).play_in(&home).shows(&[MAGIC]);
        let printed = waiting.finish(|script| script.place(2, 1, 3).place(2, 3, 7));
        assert_eq!(printed.matches(phrase::OTHER_WINDOW).count(), 1, "{printed}");
        from_menu().play_in(&home).lacks(phrase::CONTINUE_YOUR);

        // A game that starts after the win is a new try, and is kept.
        from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home).shows(&[phrase::KEPT]);
    }
}

#[test]
fn giving_a_sum_does_not_destroy_earlier_work_with_that_sum() {
    let home = Home::new();
    from_puzzle("own-x-x-8-7-11-15-x-x-x-s33").place(1, 1, 12).place(1, 2, 13).play_in(&home);
    from_puzzle("own-x-x-8-7-11-15-x-x-x")
        .place(3, 3, 10)
        .types("sum 33")
        .place(3, 2, 9)
        .play_in(&home);
    let undone = from_menu().continue_newest().repeat(3, Script::undo).play_in(&home);
    undone.shows(&[" _  9 10\n", "12 13  8\n"]);
}

#[test]
fn homework_that_is_won_by_correcting_its_sum_is_not_offered_again() {
    let home = Home::new();
    let mut script = from_menu().homework("9 _ _ / _ _ _ / _ _ _ sum 42");
    for (index, value) in (1..).zip([4, 11, 10, 8, 6, 5, 12, 7]) {
        script = script.place(index / 3 + 1, index % 3 + 1, value);
    }
    script.types("sum 24").play_in(&home).shows(&[MAGIC]);
    from_menu().play_in(&home).shows(&[prompt::MENU]).lacks("Continue");
}
