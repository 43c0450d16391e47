//! Saved scores and the unfinished puzzle: nothing is lost.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

const WIN: &str = "1\n3\n4 9 2 3 5 7 8 1 6\n";
const LOSS: &str = "1\n3\n1 2 3 4 5 6 7 8 9\n";
const PUZZLE: &str = "play 3-49xx5xxxx";
const SOLUTION: &str = "1 3 2\n2 1 3\n2 3 7\n3 1 8\n3 2 1\n3 3 6\n";
const SCORES: &str = "data/scores.jsonl";
const UNFINISHED: &str = "data/puzzle.json";

fn rounds(home: &Home) -> Vec<Value> {
    home.read(SCORES).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Kills the game, with its input still open, as soon as it has printed `sign`.
fn kill_at(home: &Home, arguments: &[&str], input: &str, sign: &str) {
    let mut game = home
        .command(PROGRAM)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    game.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    assert!(
        BufReader::new(game.stdout.as_mut().unwrap())
            .lines()
            .any(|line| line.unwrap().contains(sign))
    );
    game.kill().unwrap();
    game.wait().unwrap();
}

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
    let game = home.run("", "5\nc\nreveal\n");
    game.shows(&["Continue your 4×4 hard puzzle", "best time 41.2s", "1 of 8", " 2 16 13  3\n"]);
    assert_eq!(game.err, "");
    let last = rounds(&home).pop().unwrap();
    assert!(last["hints"] == 2 && last["milliseconds"].as_u64().unwrap() >= 73_500);
}

#[test]
fn files_of_format_2_open_whole() {
    let home = Home::new();
    home.write(SCORES, data("saves/format-2/scores.jsonl"));
    home.write(UNFINISHED, data("saves/format-2/puzzle.json"));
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
    let game = home.run("", "c\n2 3 7/12\n3 1 2/3\n3 2 1/12\n");
    assert_eq!(game.shows(&["Continue your 3×3 medium fraction", "0.25 5/12", MAGIC]).err, "");
    home.write(UNFINISHED, data("saves/format-2/puzzle-with-notes.json"));
    home.run("", "c\n").shows(&["4 9 2\n_ 5 ?\n", "Notes in row 2, column 3: 6 7."]);
    let last = rounds(&home).pop().unwrap();
    assert_eq!(
        [&last["version"], &last["hints"], &last["square"][0]],
        [&json!(2), &json!(1), &json!("1/3")]
    );
}

#[test]
fn what_is_written_has_the_fields_of_the_fixtures() {
    let home = Home::new();
    home.run("", WIN);
    home.run(PUZZLE, "1 3 2\n");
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
    assert_eq!(keys(&home.read(UNFINISHED)), keys(&data("saves/format-1/puzzle.json")));
    let round = &rounds(&home)[0];
    assert_eq!(round["version"], 1);
    assert_eq!(round["square"], json!([4, 9, 2, 3, 5, 7, 8, 1, 6]));
    assert!(round["at"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
}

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
fn a_puzzle_is_kept_from_its_first_move_until_it_is_finished() {
    let home = Home::new();
    home.run("", "c\n").shows(&[INVALID]);
    home.run(PUZZLE, "hint\n1 3 2\nquit\n").shows(&["kept"]);
    home.run("play --size 4", "show\nundo\nnonsense\n");
    home.run("play --size 4", "reveal\n");
    home.run("", format!("c\n{SOLUTION}y\n")).shows(&["c  Continue", "4 9 2\n_ 5 _\n", MAGIC]);
    assert!(rounds(&home)[1]["assisted"] == true && !home.path(UNFINISHED).exists());
    home.run(PUZZLE, "1 3 2\n");
    home.run("play --size 4", "hint\n");
    home.run("", "").shows(&["Continue your 4×4"]);
}

#[test]
fn neither_leaving_nor_an_idle_move_replaces_newer_work() {
    let home = Home::new();
    home.run(PUZZLE, "1 3 2\n");
    let mut newer = String::new();
    interrupted(&home, ["c\n", "ID: ", ""], || {
        home.run("", "c\n2 1 3\n");
        newer = home.read(UNFINISHED);
    });
    home.run("play 4-02x1303x09xxxxxxx04xx", "1 2 _\n");
    assert_eq!(home.read(UNFINISHED), newer);
}

/// Starts a game, lets `meanwhile` happen once it has printed `sign`, and then gives it the rest.
pub fn interrupted(
    home: &Home,
    [first, sign, rest]: [&str; 3],
    meanwhile: impl FnOnce(),
) -> String {
    let mut game =
        home.command(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) = (
        game.stdin.take().unwrap(),
        BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap),
    );
    input.write_all(first.as_bytes()).unwrap();
    assert!(lines.any(|line| line.contains(sign)));
    meanwhile();
    input.write_all(rest.as_bytes()).unwrap();
    drop(input);
    let printed = lines.collect::<Vec<_>>().join("\n");
    assert!(game.wait().unwrap().success());
    printed
}

#[test]
fn the_time_of_a_round_includes_the_wait_for_its_moves() {
    let (home, pause) = (Home::new(), std::time::Duration::from_millis(50));
    let moves = ["3\n3\n1\n", "Free numbers", "reveal\n"];
    interrupted(&home, moves, || std::thread::sleep(pause));
    assert!(rounds(&home)[0]["milliseconds"].as_u64().unwrap() >= 50);
}

#[test]
fn a_game_that_has_waited_goes_on_from_the_newer_moves() {
    for turns in [["", "q  Quit", "c\n3 3 6\n"], ["c\n", "ID: ", "3 3 6\n"]] {
        let home = Home::new();
        home.run(PUZZLE, "1 3 2\n");
        let printed = interrupted(&home, turns, || _ = home.run("", "c\n2 1 3\n2 3 7\n3 1 8\n"));
        assert_eq!(printed.contains("another window"), !turns[0].is_empty());
        home.run("", "c\n").shows(&["4 9 2\n3 5 7\n8 _ 6\n"]);
    }
    let home = Home::new();
    home.run(PUZZLE, "1 3 2\n");
    let printed = interrupted(&home, ["", "q  Quit", "c\n"], || _ = home.run("", "c\nreveal\n"));
    assert!(printed.contains("finished in another window") && !printed.contains("Continue"));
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
    home.run("", "").exits(0);
    assert_eq!(are_there(), files.map(|(name, ..)| name != ".draft-stale"));
    saving.unlock().unwrap();
    home.run("", "").shows(&["Continue your"]);
    assert_eq!(are_there(), files.map(|(.., stays)| stays));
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

#[test]
fn a_kill_loses_neither_a_verdict_nor_a_move() {
    let home = Home::new();
    kill_at(&home, &[], WIN, MAGIC);
    assert_eq!(home.stats()["wins"], 1);
    kill_at(&home, &["play", "3-49xx5xxxx"], "3 1 8\n", "8 _ _");
    home.run("", "c\n").shows(&["4 9 _\n_ 5 _\n8 _ _\n"]);
}

#[test]
fn lines_that_cannot_be_read_are_skipped_with_a_warning_and_kept() {
    let home = Home::new();
    home.run("", WIN);
    let whole = home.read(SCORES);
    let before = format!(
        "{whole}{}\n{}\n \r\n{}",
        r#"{"version":99,"outcome":"win"}"#,
        "x".repeat(2 << 20),
        &whole[..40]
    );
    home.write(SCORES, &before);
    home.run("", LOSS).exits(0);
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
    home.run("", WIN);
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
fn a_puzzle_file_that_cannot_be_read_is_set_aside_not_overwritten() {
    let (good, noted) =
        (data("saves/format-1/puzzle.json"), data("saves/format-2/puzzle-with-notes.json"));
    let files = [
        (good[..30].to_string(), "damaged"),
        (good.replace("[2,16,", "[1,16,"), "damaged"),
        (data("saves/format-2/puzzle.json").replace("fraction", "fiction"), "damaged"),
        (good.replace("]],", "],[1,2,3,4]],"), "damaged"),
        (noted.replace(r#""row":2"#, r#""row":4"#), "damaged"),
        (noted.replace("[6,7]", "[6,10]"), "damaged"),
        (noted.replace("[6,7]", "[]"), "damaged"),
        (noted.replace("2],[null,", "2,null],["), "damaged"),
        (good.replace(r#""version":1"#, r#""version":99"#), "newer version"),
    ];
    let home = Home::new();
    for (number, (file, why)) in (1..).zip(files) {
        home.write(UNFINISHED, &file);
        let game = home.run("", "menu\n");
        assert_eq!(game.lacks("Continue").exits(0).err.matches(why).count(), 1);
        home.run(PUZZLE, "1 3 2\n");
        assert_eq!(home.read(&format!("data/puzzle.unreadable-{number}.json")), file);
        home.run("", "").shows(&["Continue your 3×3"]);
    }
}

#[test]
fn a_folder_that_cannot_be_written_costs_one_warning() {
    // A file in the folder's place stops even an administrator.
    let home = Home::new();
    home.write("data", "");
    let game = home.run("", format!("{WIN}y\n{WIN}y\n3\n3\n1\nhint\nmenu\n5\n"));
    assert_eq!(
        game.shows(&["Wins: 2", "Continue", "2 wins"])
            .lacks("is kept")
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
    home.run("", [WIN; 4].join("y\n"));
    home.run(PUZZLE, "1 3 2\n");
    let (scores, unfinished) = (home.read(SCORES), home.read(UNFINISHED));
    home.write("answers", format!("c\n2 1 3\nmenu\n{}", [LOSS; 3].join("y\n")));
    // A limit on file size fails a write as a full disk does: at once, or part of the way.
    for kibibytes in [0, 1] {
        let game = home.shell(&format!("ulimit -f {kibibytes}; magic-square < answers"));
        assert_eq!(game.shows(&["Losses: 3"]).exits(0).err.lines().count(), 1, "{}", game.err);
        assert!(kibibytes > 0 || home.read(UNFINISHED) == unfinished);
    }
    assert!(home.read(SCORES).starts_with(&scores) && home.read(SCORES).len() == 1024);
    home.run("", WIN);
    assert_eq!(home.stats()["wins"], 5);
    assert_eq!(std::fs::read_dir(home.path("data")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_a_file_does_not_hang_the_game() {
    let home = Home::new();
    home.shell("mkdir data && mkfifo data/scores.jsonl data/puzzle.json").exits(0);
    assert!(home.run("", WIN).shows(&[MAGIC]).err.contains("not an ordinary file"));
}
