//! The score log: which rounds count as wins, streaks, finds and best times.

use super::*;

#[test]
fn only_unassisted_wins_are_collected_or_timed() {
    let home = Home::new();
    from_menu()
        .check_preset(1)
        .back_to_menu()
        .enter_square(3)
        .hint()
        .numbers("4 9 2 3 5 7 8 1 6")
        .play_in(&home)
        .lacks(phrase::NEW_FIND);
    solve(from_puzzle(PUZZLE).hints(2).undo())
        .play_in(&home)
        .shows(&[MAGIC])
        .lacks(phrase::BEST_TIME);
    assert_eq!((&home.stats()["wins"], &home.stats()["lo_shu_found"]), (&json!(3), &json!(0)));
    from_menu().enter_lo_shu().play_in(&home).shows(&[phrase::NEW_FIND, "1 of the 8"]);
    from_menu().enter_lo_shu().play_in(&home).lacks(phrase::NEW_FIND);
    from_puzzle("3-xxx35x8xx")
        .place(1, 1, 4)
        .place(1, 2, 9)
        .place(1, 3, 2)
        .place(2, 3, 7)
        .place(3, 2, 1)
        .place(3, 3, 6)
        .play_in(&home)
        .shows(&[phrase::BEST_TIME]);
}

#[test]
fn a_best_time_is_not_set_by_a_puzzle_that_was_seen_or_made_easier() {
    let best = |home: &Home| home.stats()["records"][0]["best_milliseconds"].clone();
    let home = Home::new();
    from_puzzle(PUZZLE).reveal().play_in(&home);
    solve(from_puzzle(PUZZLE)).play_in(&home).shows(&[MAGIC, phrase::CLOCK_DOES_NOT_COUNT]);
    from_puzzle("3-49235781x").place(3, 3, 6).play_in(&home).shows(&[MAGIC]);
    assert_eq!((best(&home), &home.stats()["unassisted_wins"]), (Value::Null, &json!(2)));

    // What the first release saved keeps its time, though it is a replay.
    let old = Home::new();
    old.write(SCORES, home.read(SCORES).replace(r#","can_set_best":false"#, ""));
    assert!(best(&old).is_u64());

    for (blanks, is_timed) in [("", true), ("--blanks 3", false)] {
        let (home, kind) = (Home::new(), "--practice whole --seed 1");
        let made = run(&format!("puzzle {kind} --blanks 3 --format json"), "").json();
        let solution = (0..9).map(|at| &made["solution"][at / 3][at % 3]);
        launch(&format!("play {kind} {blanks}")).place_all(solution).play_in(&home).shows(&[MAGIC]);
        assert_eq!(best(&home).is_u64(), is_timed);
    }
}

#[test]
fn a_long_log_is_counted_whole_and_knows_a_replay() {
    let home = Home::new();
    from_menu().enter_1_to_9().play_in(&home);
    let loss = home.read(SCORES);
    from_puzzle(PUZZLE).reveal().play_in(&home);
    home.write(SCORES, loss.repeat(20_000) + &home.read(SCORES));
    solve(from_puzzle(PUZZLE))
        .back_to_menu()
        .enter_lo_shu()
        .back_to_menu()
        .scores()
        .play_in(&home)
        .shows(&[phrase::CLOCK_DOES_NOT_COUNT, "2 wins (2 without help), 20002 losses"]);
}

#[test]
fn option_2_neither_extends_nor_breaks_a_streak() {
    let home = Home::new();
    from_menu().enter_lo_shu().check_preset(2).check_preset(1).enter_lo_shu().play_in(&home);
    assert_eq!(home.stats()["streak"], 2);
    from_menu().enter_1_to_9().play_in(&home);
    assert_eq!((&home.stats()["streak"], &home.stats()["best_streak"]), (&json!(0), &json!(2)));
}

#[test]
fn no_save_reads_and_writes_nothing() {
    let home = Home::new();
    launch("--no-save").enter_lo_shu().back_to_menu().scores().play_in(&home).shows(&["1 win"]);
    from_puzzle(PUZZLE).with_flags("--no-save").place(1, 3, 2).play_in(&home).lacks(phrase::KEPT);
    home.stats();
    assert!(!home.path("data").exists());
    from_menu().enter_lo_shu().play_in(&home);
    from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home);
    launch("--no-save")
        .scores()
        .play_in(&home)
        .shows(&[phrase::NO_ROUNDS])
        .lacks(phrase::CONTINUE_YOUR);
}

#[test]
fn the_time_of_a_round_includes_the_wait_for_its_moves() {
    let (home, pause) = (Home::new(), std::time::Duration::from_millis(50));
    let game = start_until(&home, from_menu().new_puzzle(3, "easy"), phrase::FREE_NUMBERS);
    std::thread::sleep(pause);
    game.finish(Script::reveal);
    assert!(rounds(&home)[0]["milliseconds"].as_u64().unwrap() >= 50);
}

#[test]
fn eight_games_at_once_keep_every_round() {
    let home = Home::new();
    let script = from_menu()
        .repeat(10, |script| script.enter_lo_shu().back_to_menu().enter_1_to_9().back_to_menu());
    std::thread::scope(|scope| {
        (0..8).for_each(|_| _ = scope.spawn(|| assert_eq!(script.play_in(&home).err, "")))
    });
    assert_eq!((rounds(&home).len(), &home.stats()["wins"]), (160, &json!(80)));
}
