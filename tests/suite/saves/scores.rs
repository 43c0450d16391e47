//! Saved scores and the unfinished puzzle: nothing is lost.

use super::*;

#[test]
fn only_unassisted_wins_are_collected_or_timed() {
    let home = Home::new();
    home.run("", "2\n1\ny\n1\n3\nhint\n4 9 2 3 5 7 8 1 6\n").lacks("new find");
    home.run(PUZZLE, format!("hint\nhint\nundo\n{SOLUTION}")).shows(&[MAGIC]).lacks("best time");
    assert_eq!((&home.stats()["wins"], &home.stats()["lo_shu_found"]), (&json!(3), &json!(0)));
    home.run("", WIN).shows(&["A new find! You have 1 of the 8"]);
    home.run("", WIN).lacks("new find");
    home.run("play 3-xxx35x8xx", "1 1 4\n1 2 9\n1 3 2\n2 3 7\n3 2 1\n3 3 6\n")
        .shows(&["A new best time"]);
}

#[test]
fn a_best_time_is_not_set_by_a_puzzle_that_was_seen_or_made_easier() {
    let best = |home: &Home| home.stats()["records"][0]["best_milliseconds"].clone();
    let home = Home::new();
    home.run(PUZZLE, "reveal\n");
    home.run(PUZZLE, SOLUTION).shows(&[MAGIC, "clock does not count"]);
    home.run("play 3-49235781x", "3 3 6\n").shows(&[MAGIC]);
    assert_eq!((best(&home), &home.stats()["unassisted_wins"]), (Value::Null, &json!(2)));

    // What the first release saved keeps its time, though it is a replay.
    let old = Home::new();
    old.write(SCORES, home.read(SCORES).replace(r#","can_set_best":false"#, ""));
    assert!(best(&old).is_u64());

    for (blanks, is_timed) in [("", true), ("--blanks 3", false)] {
        let (home, kind) = (Home::new(), "--practice whole --seed 1");
        let made = run(&format!("puzzle {kind} --blanks 3 --format json"), "").json();
        let put = |at: usize| {
            format!("{} {} {}\n", at / 3 + 1, at % 3 + 1, made["solution"][at / 3][at % 3])
        };
        home.run(&format!("play {kind} {blanks}"), (0..9).map(put).collect::<String>())
            .shows(&[MAGIC]);
        assert_eq!(best(&home).is_u64(), is_timed);
    }
}

#[test]
fn a_long_log_is_counted_whole_and_knows_a_replay() {
    let home = Home::new();
    home.run("", LOSS);
    let loss = home.read(SCORES);
    home.run(PUZZLE, "reveal\n");
    home.write(SCORES, loss.repeat(20_000) + &home.read(SCORES));
    home.run(PUZZLE, format!("{SOLUTION}y\n{WIN}y\n5\n"))
        .shows(&["clock does not count", "2 wins (2 unassisted), 20002 losses"]);
}

#[test]
fn option_2_neither_extends_nor_breaks_a_streak() {
    let home = Home::new();
    home.run("", [WIN, "2\n2\n", "2\n1\n", WIN].join("y\n"));
    assert_eq!(home.stats()["streak"], 2);
    home.run("", LOSS);
    assert_eq!((&home.stats()["streak"], &home.stats()["best_streak"]), (&json!(0), &json!(2)));
}

#[test]
fn no_save_reads_and_writes_nothing() {
    let home = Home::new();
    home.run("--no-save", format!("{WIN}y\n5\n")).shows(&["1 win"]);
    home.run(&format!("{PUZZLE} --no-save"), "1 3 2\n").lacks("kept");
    home.stats();
    assert!(!home.path("data").exists());
    home.run("", WIN);
    home.run(PUZZLE, "1 3 2\n");
    home.run("--no-save", "5\n").shows(&["No rounds yet"]).lacks("Continue");
}

#[test]
fn the_time_of_a_round_includes_the_wait_for_its_moves() {
    let (home, pause) = (Home::new(), std::time::Duration::from_millis(50));
    let moves = ["3\n3\n1\n", "Free numbers", "reveal\n"];
    interrupted(&home, moves, || std::thread::sleep(pause));
    assert!(rounds(&home)[0]["milliseconds"].as_u64().unwrap() >= 50);
}

#[test]
fn eight_games_at_once_keep_every_round() {
    let home = Home::new();
    let input = [WIN, LOSS].repeat(10).join("y\n");
    std::thread::scope(|scope| {
        (0..8).for_each(|_| _ = scope.spawn(|| assert_eq!(home.run("", &input).err, "")))
    });
    assert_eq!((rounds(&home).len(), &home.stats()["wins"]), (160, &json!(80)));
}
