//! Nothing that was saved is lost when the game is killed, a file is damaged or a write fails.

use super::*;

#[test]
fn a_kill_loses_neither_a_verdict_nor_a_move() {
    let home = Home::new();
    start_until(&home, from_menu().enter_lo_shu(), MAGIC).kill();
    assert_eq!(home.stats()["wins"], 1);
    start_until(&home, from_puzzle(PUZZLE).place(3, 1, 8), "8 _ _").kill();
    from_menu().continue_newest().play_in(&home).shows(&["4 9 _\n_ 5 _\n8 _ _\n"]);
}

#[cfg(unix)]
#[test]
fn the_drafts_of_killed_games_are_swept_and_nothing_else() {
    let home = Home::with_history();
    let files = [
        (".draft-a1b2c3", "", false),
        (".tmpX1y2Z3", "a letter", true),
        (".draft-stale", "", false),
        ("notes.txt", "", true),
    ];
    files.iter().for_each(|(name, contents, _)| home.write(&format!("data/{name}"), contents));
    let stale = std::fs::File::open(home.path("data/.draft-stale")).unwrap();
    stale.set_modified(std::time::UNIX_EPOCH).unwrap();
    let are_there = || files.map(|(name, ..)| home.path(&format!("data/{name}")).exists());

    let saving = std::fs::File::open(home.path("data")).unwrap();
    saving.lock_shared().unwrap();
    from_menu().play_in(&home).exits(0);
    assert_eq!(are_there(), files.map(|(name, ..)| name != ".draft-stale"));
    saving.unlock().unwrap();
    from_menu().play_in(&home).shows(&[phrase::CONTINUE_YOUR]);
    assert_eq!(are_there(), files.map(|(.., stays)| stays));
}

#[test]
fn lines_that_cannot_be_read_are_skipped_with_a_warning_and_kept() {
    let home = Home::new();
    from_menu().enter_lo_shu().play_in(&home);
    let whole = home.read(SCORES);
    let before = format!(
        "{whole}{}\n{}\n \r\n{}",
        r#"{"version":99,"outcome":"win"}"#,
        "x".repeat(2 << 20),
        &whole[..40]
    );
    home.write(SCORES, &before);
    from_menu().enter_1_to_9().play_in(&home).exits(0);
    let stats = home.run("stats --format json", "");
    assert_eq!((&stats.json()["wins"], &stats.json()["losses"]), (&json!(1), &json!(1)));
    assert!(
        stats.err.contains("line 3 and 1 more (damaged) and line 2 (from a newer version)"),
        "{}",
        stats.err
    );
    assert!(home.read(SCORES).starts_with(&before));
}

#[test]
fn a_round_with_any_one_impossible_field_is_skipped() {
    let home = Home::new();
    from_menu().enter_lo_shu().play_in(&home);
    let whole = rounds(&home).remove(0);
    let faults = [
        json!({"version": 0}),
        json!({"order": 4}),
        json!({"order": 1, "square": [1]}),
        json!({"mode": "puzzle"}),
    ];
    for fault in faults {
        let mut round = whole.clone();
        round.as_object_mut().unwrap().extend(fault.as_object().unwrap().clone());
        home.write(SCORES, format!("{whole}\n{round}\n"));
        assert_eq!(home.stats()["wins"], 1, "{fault}");
    }
}

#[test]
fn an_old_puzzle_file_that_cannot_be_read_is_set_aside_not_overwritten() {
    let good = data("saves/format-1/puzzle.json");
    let noted = data("saves/format-2/puzzle-with-notes.json");
    let practice = data("saves/format-2/puzzle.json");
    let files = [
        ("cut short", good[..30].to_string(), "damaged"),
        ("a changed clue", good.replace("[2,16,", "[1,16,"), "damaged"),
        ("an unknown kind of practice", practice.replace("fraction", "fiction"), "damaged"),
        ("a row too many", good.replace("]],", "],[1,2,3,4]],"), "damaged"),
        ("a note off the board", noted.replace(r#""row":2"#, r#""row":4"#), "damaged"),
        ("a note out of range", noted.replace("[6,7]", "[6,10]"), "damaged"),
        ("an empty note", noted.replace("[6,7]", "[]"), "damaged"),
        ("uneven rows", noted.replace("2],[null,", "2,null],["), "damaged"),
        ("a later format", good.replace(r#""version":1"#, r#""version":99"#), "newer version"),
    ];
    for (name, file, why) in files {
        let home = Home::new();
        home.write(OLD_PUZZLE, &file);
        let game = from_menu().leave_to_menu().play_in(&home);
        assert_eq!(
            game.lacks(phrase::CONTINUE_YOUR).exits(0).err.matches(why).count(),
            1,
            "{name}"
        );
        from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home);
        assert_eq!(home.read("data/puzzle.unreadable-1.json"), file, "{name}");
        from_menu().play_in(&home).shows(&[&phrase::continue_your("3×3")]);
    }
}

#[test]
fn a_puzzle_file_that_cannot_be_read_hides_no_other_and_is_not_overwritten() {
    let good = data("saves/format-4/puzzle.json");
    let id = serde_json::from_str::<Value>(&good).unwrap()["id"].as_str().unwrap().to_string();
    for (name, file, why) in [
        ("cut short", good[..30].to_string(), "damaged"),
        ("another puzzle", data("saves/format-1/puzzle.json"), "damaged"),
        (
            "an undo off the board",
            good.replace(r#"{"put":{"row":"#, r#"{"put":{"row":9"#),
            "damaged",
        ),
        ("a later format", good.replace(r#""version":4"#, r#""version":5"#), "newer version"),
    ] {
        let home = Home::new();
        from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home);
        let path = home.puzzle_file(&id);
        home.write(&path, &file);
        let game = from_menu().help().continue_newest().play_in(&home);
        assert_eq!(game.shows(&["4 9 2\n"]).err.matches(why).count(), 1, "{name}");
        from_puzzle(&id).hint().play_in(&home);
        assert_eq!(home.read(&path.replace(".json", ".unreadable-1.json")), file, "{name}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_costs_one_warning() {
    // A file stands in the folder's place, because permissions would not stop the root user.
    let home = Home::new();
    home.write("data", "");
    let two_wins = from_menu().repeat(2, |script| script.enter_lo_shu().back_to_menu());
    let game = two_wins.new_puzzle(3, "easy").hint().leave_to_menu().scores().play_in(&home);
    assert_eq!(
        game.shows(&[&phrase::score(2, 0), phrase::CONTINUE_YOUR, "2 wins"])
            .lacks(phrase::KEPT)
            .exits(0)
            .err
            .lines()
            .count(),
        1
    );
}

#[cfg(unix)]
#[test]
fn a_full_disk_costs_one_warning_and_nothing_that_was_saved() {
    let home = Home::new();
    from_menu().repeat(4, Script::enter_lo_shu).play_in(&home);
    from_puzzle(PUZZLE).place(1, 3, 2).play_in(&home);
    let (scores, unfinished) = (home.read(SCORES), home.read(&home.puzzle_file(PUZZLE)));
    let moved = from_menu().continue_newest().place(2, 1, 3).leave_to_menu();
    home.write("answers", moved.repeat(3, Script::enter_1_to_9).input());
    // A limit on file size fails a write as a full disk does: at once, or part of the way.
    for kibibytes in [0, 1] {
        let game = home.shell(&format!("ulimit -f {kibibytes}; magic-square < answers"));
        assert_eq!(
            game.shows(&[&phrase::score(0, 3)]).exits(0).err.lines().count(),
            1,
            "{}",
            game.err
        );
        assert!(kibibytes > 0 || home.read(&home.puzzle_file(PUZZLE)) == unfinished);
    }
    assert!(home.read(SCORES).starts_with(&scores) && home.read(SCORES).len() == 1024);
    from_menu().enter_lo_shu().play_in(&home);
    assert_eq!(home.stats()["wins"], 5);
    assert_eq!(std::fs::read_dir(home.path("data")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_a_file_does_not_hang_the_game() {
    let home = Home::new();
    home.shell("mkdir data && mkfifo data/scores.jsonl data/puzzle.json").exits(0);
    assert!(
        from_menu()
            .enter_lo_shu()
            .play_in(&home)
            .shows(&[MAGIC])
            .err
            .contains("not an ordinary file")
    );
}

#[cfg(unix)]
#[test]
fn the_warning_leaves_the_board_when_saving_works_again() {
    let home = Home::new();
    let warning = "cannot be kept";
    home.write("data", "a file in the folder's place");
    let mut game = crate::support::pty::Pty::start(&home, "play 3-49xxxxxxx");
    game.sees(phrase::FREE_NUMBERS).keys("put 1 3 2\r").sees(warning);
    std::fs::remove_file(home.path("data")).unwrap();
    let screen = game.keys("put 2 2 5\r").sees(" 5*").frame(" 5*").contents();
    assert!(!screen.contains(warning), "{screen}");
    assert!(home.path(&home.puzzle_file("3-49xxxxxxx")).exists());
}

#[cfg(unix)]
#[test]
fn a_daily_result_that_could_not_be_saved_is_written_after_the_next_round() {
    let home = Home::new();
    std::fs::create_dir_all(home.path("data/daily.jsonl")).unwrap();
    let mut game = crate::support::pty::Pty::start(&home, "--plain play --daily");
    game.sees(prompt::MOVE).keys("reveal\r").sees(prompt::PLAY_AGAIN);
    std::fs::remove_dir(home.path("data/daily.jsonl")).unwrap();
    game.keys("2\r").sees(prompt::PRESET).keys("1\r").sees("Wins: 1");
    let saved = std::fs::read_to_string(home.path("data/daily.jsonl")).unwrap();
    assert_eq!(saved.matches(r#""won":false"#).count(), 1, "{saved}");
}
