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
fn the_player_is_told_when_the_oldest_of_twenty_goes() {
    let home = Home::new();
    from_puzzle(FIRST).place(1, 3, 2).play_in(&home);
    launch("--seed 1")
        .repeat(19, |script| script.new_puzzle(4, "easy").hint().leave_to_menu())
        .play_in(&home)
        .shows(&[&phrase::more_kept(19)])
        .lacks(phrase::OLDEST_IS_GONE);
    from_puzzle(SECOND).hint().leave_to_menu().play_in(&home).shows(&[
        phrase::OLDEST_IS_GONE,
        "3×3 easy",
        &phrase::more_kept(19),
    ]);
}

#[test]
fn starting_a_kept_puzzle_afresh_warns_and_changes_nothing_before_a_move() {
    let home = home_with_three_puzzles();
    from_puzzle(FIRST).show().leave_to_menu().continue_older(3).play_in(&home).shows(&[
        "4 9 _\n",
        "began this puzzle before",
        "4 9 2\n",
    ]);
}

#[test]
fn what_an_older_release_does_to_the_newest_puzzle_is_followed() {
    let home = home_with_three_puzzles();
    home.write("data/puzzle.json", data("saves/format-2/puzzle.json"));
    from_menu()
        .play_in(&home)
        .shows(&[&phrase::continue_your("3×3 medium fraction"), &phrase::more_kept(3)]);

    // An older release finishes a puzzle by logging the round and deleting `puzzle.json`.
    let (home, elsewhere) = (home_with_three_puzzles(), Home::new());
    from_puzzle(THIRD).reveal().play_in(&elsewhere);
    home.write("data/scores.jsonl", elsewhere.read("data/scores.jsonl"));
    std::fs::remove_file(home.path("data/puzzle.json")).unwrap();
    from_menu().play_in(&home).shows(&[&phrase::continue_your("4×4 hard"), &phrase::more_kept(1)]);
}

#[test]
fn a_list_that_cannot_be_read_is_set_aside_and_the_newest_puzzle_stays() {
    let home = home_with_three_puzzles();
    home.write("data/puzzles.json", "{\"version\":3,");
    assert!(
        from_menu()
            .continue_newest()
            .place(1, 2, 13)
            .play_in(&home)
            .shows(&["12  _  8\n"])
            .err
            .contains("is damaged")
    );
    assert_eq!(home.read("data/puzzles.unreadable-1.json"), "{\"version\":3,");
}

#[test]
fn a_puzzle_that_is_taken_over_keeps_the_other_games_time() {
    let home = Home::new();
    from_puzzle(FIRST).place(1, 3, 2).play_in(&home);
    let waiting = start_until(&home, from_menu().continue_newest(), phrase::ID);
    from_menu().continue_newest().place(2, 1, 3).play_in(&home);
    let mut kept: serde_json::Value = home.read("data/puzzle.json").parse().unwrap();
    kept["milliseconds"] = 600_000.into();
    home.write("data/puzzle.json", kept.to_string());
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
    assert!(rounds(&home)[1]["assisted"] == true && !home.path(UNFINISHED).exists());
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
    let newer = home.read(UNFINISHED);
    idle.finish(|no_moves| no_moves);
    from_puzzle("4-02x1303x09xxxxxxx04xx").place(1, 2, "_").play_in(&home);
    assert_eq!(home.read(UNFINISHED), newer);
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
