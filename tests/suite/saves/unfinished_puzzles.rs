//! Several unfinished puzzles, also when an older release shares the folder.

use super::*;

const FIRST: &str = "play 3-49xx5xxxx";
const SECOND: &str = "play 4-02x1303x09xxxxxxx04xx";
const THIRD: &str = "play small-x-x-8-7-11-15-x-x-x";

fn with_three() -> Home {
    let home = Home::new();
    home.run(FIRST, "1 3 2\n");
    home.run(SECOND, "1 2 16\n");
    home.run(THIRD, "1 1 12\n");
    home
}

#[test]
fn c_continues_the_newest_and_c_2_the_one_before() {
    let home = with_three();
    home.run("", "help\nc 4\nc 3\nreveal\nc2\nmenu\nc\n").shows(&[
        "Continue your 3×3 medium small-number puzzle (2 more: type c 2, or help)",
        "c 3   your 3×3 easy puzzle, with 5 blanks left",
        OUT_OF_BOUNDS,
        "4 9 2\n_ 5 _\n",
        " 2 16 13  3\n",
        "Continue your 4×4 hard puzzle (1 more",
        " 2 16 13  3\n",
    ]);
}

#[test]
fn the_player_is_told_when_the_oldest_of_twenty_goes() {
    let home = Home::new();
    home.run(FIRST, "1 3 2\n");
    home.run("--seed 1", "3\n4\n1\nhint\nmenu\n".repeat(19)).shows(&["(19 more"]).lacks("gone");
    home.run(SECOND, "hint\nmenu\n").shows(&["the oldest is gone: your 3×3 easy", "(19 more"]);
}

#[test]
fn starting_a_kept_puzzle_afresh_warns_and_changes_nothing_before_a_move() {
    let home = with_three();
    home.run(FIRST, "show\nmenu\nc 3\n").shows(&["4 9 _\n", "begun this one before", "4 9 2\n"]);
}

#[test]
fn what_an_older_release_does_to_the_newest_puzzle_is_followed() {
    let home = with_three();
    home.write("data/puzzle.json", data("saves/format-2/puzzle.json"));
    home.run("", "").shows(&["medium fraction puzzle (3 more"]);

    // It finishes a puzzle by logging the round and deleting `puzzle.json`.
    let (home, elsewhere) = (with_three(), Home::new());
    elsewhere.run(THIRD, "reveal\n");
    home.write("data/scores.jsonl", elsewhere.read("data/scores.jsonl"));
    std::fs::remove_file(home.path("data/puzzle.json")).unwrap();
    home.run("", "").shows(&["Continue your 4×4 hard puzzle (1 more"]);
}

#[test]
fn a_list_that_cannot_be_read_is_set_aside_and_the_newest_puzzle_stays() {
    let home = with_three();
    home.write("data/puzzles.json", "{\"version\":3,");
    assert!(home.run("", "c\n1 2 13\n").shows(&["12  _  8\n"]).err.contains("is damaged"));
    assert_eq!(home.read("data/puzzles.unreadable-1.json"), "{\"version\":3,");
}

#[test]
fn a_puzzle_that_is_taken_over_keeps_the_other_games_time() {
    let home = Home::new();
    home.run(FIRST, "1 3 2\n");
    interrupted(&home, ["c\n", "ID: ", "reveal\n"], || {
        home.run("", "c\n2 1 3\n");
        let mut kept: serde_json::Value = home.read("data/puzzle.json").parse().unwrap();
        kept["milliseconds"] = 600_000.into();
        home.write("data/puzzle.json", kept.to_string());
    });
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
            scope.spawn(move || home.run(&format!("play --size 5 --seed {seed}"), "hint\n"));
        }
    });
    home.run("", "").shows(&["(7 more"]);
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
