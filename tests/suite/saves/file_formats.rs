//! Files that earlier releases saved still open, and new files have the same fields.

use super::*;

#[test]
fn files_of_format_1_open_whole() {
    let home = Home::with_history();
    let record = |mode: &str,
                  order: u8,
                  level: Value,
                  [wins, unassisted_wins, losses]: [u8; 3],
                  best: Value| {
        json!({"mode": mode, "order": order, "level": level, "wins": wins, "unassisted_wins": unassisted_wins, "losses": losses, "best_milliseconds": best})
    };
    let records = [
        record("entry", 3, Value::Null, [2, 1, 1], Value::Null),
        record("preset", 3, Value::Null, [0, 0, 1], Value::Null),
        record("puzzle", 3, json!("easy"), [2, 1, 1], json!(41_250)),
        record("entry", 4, Value::Null, [1, 1, 0], Value::Null),
    ];
    let expected = json!({"wins": 5, "unassisted_wins": 3, "losses": 3, "streak": 2, "best_streak": 3, "lo_shu_found": 1, "order_4_found": 1, "records": records});
    assert_eq!(home.stats(), expected);
    let game = from_menu().scores().continue_newest().reveal().play_in(&home);
    game.shows(&[
        &phrase::continue_your("4×4 hard"),
        phrase::BEST_TIME,
        "41.2s",
        "1 of 8",
        " 2 16 13  3\n",
    ]);
    assert_eq!(game.err, "");
    let last = rounds(&home).pop().unwrap();
    assert!(last["hints"] == 2 && last["milliseconds"].as_u64().unwrap() >= 73_500);
}

#[test]
fn files_of_format_2_open_whole() {
    let home = Home::new();
    home.write(SCORES, data("saves/format-2/scores.jsonl"));
    home.write(OLD_PUZZLE, data("saves/format-2/puzzle.json"));
    let figures = |record: &Value| {
        json!([
            record["mode"],
            record["level"],
            record["wins"],
            record["losses"],
            record["best_milliseconds"]
        ])
    };
    let records: Vec<Value> =
        home.stats()["records"].as_array().unwrap().iter().map(figures).collect();
    assert_eq!(
        json!(records),
        json!([
            ["puzzle", "easy", 1, 0, null],
            ["practice", "easy", 0, 1, null],
            ["practice", "medium", 2, 0, 61_500]
        ])
    );
    let game = from_menu()
        .continue_newest()
        .place(2, 3, "7/12")
        .place(3, 1, "2/3")
        .place(3, 2, "1/12")
        .play_in(&home);
    assert_eq!(
        game.shows(&[&phrase::continue_your("3×3 medium fraction"), "0.25 5/12", MAGIC]).err,
        ""
    );
    home.write(OLD_PUZZLE, data("saves/format-2/puzzle-with-notes.json"));
    from_menu()
        .continue_newest()
        .play_in(&home)
        .shows(&["4 9 2\n_ 5 ?\n", &phrase::notes_in(2, 3, "6 7.")]);
    let last = rounds(&home).pop().unwrap();
    assert_eq!(
        [&last["version"], &last["hints"], &last["square"][0]],
        [&json!(4), &json!(1), &json!("1/3")]
    );
}

#[test]
fn a_round_is_written_with_the_fields_of_the_fixtures() {
    let home = Home::new();
    from_menu().enter_lo_shu().play_in(&home);
    let keys = |line: &str| {
        serde_json::from_str::<Value>(line)
            .unwrap()
            .as_object()
            .unwrap()
            .keys()
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(
        keys(&home.read(SCORES)),
        keys(data("saves/format-1/scores.jsonl").lines().next().unwrap())
    );
    let round = &rounds(&home)[0];
    assert_eq!(round["version"], 4);
    assert_eq!(round["square"], json!([4, 9, 2, 3, 5, 7, 8, 1, 6]));
    assert!(round["at"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
}

#[test]
fn files_of_format_3_open_whole() {
    let home = home_of_format_3();
    let game = from_menu()
        .continue_older(3)
        .leave_to_menu()
        .continue_older(3)
        .leave_to_menu()
        .continue_older(3)
        .play_in(&home);
    game.shows(&["4 9 2\n_ 5 ?\n", &phrase::notes_in(2, 3, "6 7"), " 2 16 13  3\n", "12  _  8\n"]);
    assert_eq!(game.err, "");
}

#[test]
fn open_rounds_of_format_3_open_whole() {
    let home = Home::new();
    home.write("data/puzzles.json", data("saves/format-3/open-rounds.json"));
    let game = from_menu().continue_older(2).leave_to_menu().continue_older(2).play_in(&home);
    game.shows(&[
        "7 a b\n",
        phrase::FREE_NUMBERS,
        "4, 5, 6, 9-12",
        &phrase::must_add_up_to("24"),
        "5 _ _\n",
    ]);
    assert_eq!(game.err, "");
}

/// A folder with three unfinished puzzles. From the newest, they are practice, a 4×4 and a 3×3.
fn home_of_format_3() -> Home {
    let home = Home::new();
    for file in ["puzzle.json", "puzzles.json"] {
        home.write(&format!("data/{file}"), data(&format!("saves/format-3/{file}")));
    }
    home
}

#[test]
fn files_of_format_4_open_whole() {
    let (home, file) = (Home::new(), data("saves/format-4/puzzle.json"));
    let fixture: Value = file.parse().unwrap();
    let id = fixture["id"].as_str().unwrap();
    home.write(&home.puzzle_file(id), &file);
    home.write(SCORES, data("saves/format-4/scores.jsonl"));
    assert_eq!(home.stats()["wins"], 1);
    from_menu().continue_newest().undo().types("redo").play_in(&home).shows(&[phrase::KEPT]);
    let mut written = home.kept(id);
    written["milliseconds"] = fixture["milliseconds"].clone();
    assert_eq!(written, fixture);
}

#[test]
fn an_imported_puzzle_that_is_finished_does_not_come_back() {
    let home = home_of_format_3();
    from_menu().continue_newest().reveal().play_in(&home);
    from_menu().play_in(&home).shows(&[&phrase::continue_your("4×4 hard"), &phrase::more_kept(1)]);
    assert_eq!(home.read("data/puzzles.imported-1.json"), data("saves/format-3/puzzles.json"));
}

#[test]
fn an_import_that_is_cut_short_at_any_step_loses_nothing() {
    let (whole, listing) = (home_of_format_3(), |home: &Home| from_menu().help().play_in(home).out);
    let expected = listing(&whole);
    let ids = ["small-x-x-8-7-11-15-x-x-x", "4-02x1303x09xxxxxxx04xx", PUZZLE];
    for steps_done in 0..=ids.len() + 1 {
        let home = home_of_format_3();
        let modified =
            |home: &Home, name: &str| home.path(name).metadata().unwrap().modified().unwrap();
        let set_modified = |name: &str, time| {
            std::fs::File::options()
                .write(true)
                .open(home.path(name))
                .unwrap()
                .set_modified(time)
                .unwrap()
        };
        for old in ["puzzle", "puzzles"] {
            set_modified(
                &format!("data/{old}.json"),
                modified(&whole, &format!("data/{old}.imported-1.json")),
            );
        }
        for name in ids.iter().take(steps_done).map(|id| home.puzzle_file(id)) {
            home.write(&name, whole.read(&name));
            set_modified(&name, modified(&whole, &name));
        }
        if steps_done > ids.len() {
            std::fs::remove_file(home.path("data/puzzles.json")).unwrap();
        }
        assert_eq!(listing(&home), expected, "after {steps_done} steps");
        assert_eq!(ids.map(|id| home.kept(id)), ids.map(|id| whole.kept(id)));
    }
}

#[test]
fn old_puzzles_are_offered_even_if_they_cannot_be_imported() {
    let home = home_of_format_3();
    home.write("data/puzzles", "a file in the folder's place");
    from_menu().continue_older(2).play_in(&home).shows(&[" 2 16 13  3\n"]);
    assert_eq!(home.read("data/puzzles.json"), data("saves/format-3/puzzles.json"));
}

#[test]
fn the_import_follows_what_format_2_did_beside_the_list_of_format_3() {
    let home = home_of_format_3();
    home.write(OLD_PUZZLE, data("saves/format-2/puzzle.json"));
    from_menu()
        .play_in(&home)
        .shows(&[&phrase::continue_your("3×3 medium fraction"), &phrase::more_kept(3)]);

    // Such a release finishes a puzzle by logging the round and deleting `puzzle.json`.
    let (home, elsewhere) = (home_of_format_3(), Home::new());
    from_puzzle("small-x-x-8-7-11-15-x-x-x").reveal().play_in(&elsewhere);
    home.write(SCORES, elsewhere.read(SCORES));
    std::fs::remove_file(home.path(OLD_PUZZLE)).unwrap();
    from_menu().play_in(&home).shows(&[&phrase::continue_your("4×4 hard"), &phrase::more_kept(1)]);
}

#[test]
fn an_old_list_that_cannot_be_read_is_set_aside_and_the_newest_puzzle_stays() {
    let home = home_of_format_3();
    home.write("data/puzzles.json", "{\"version\":3,");
    let game = from_menu().continue_newest().play_in(&home);
    assert!(game.shows(&["12  _  8\n"]).err.contains("is damaged"));
    assert_eq!(home.read("data/puzzles.unreadable-1.json"), "{\"version\":3,");
}
