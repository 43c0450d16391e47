//! The data folder, which holds the score log and the unfinished puzzles.

mod failures;
mod file_formats;
mod scores;
mod unfinished_puzzles;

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

/// Starts a game, lets `meanwhile` happen once it has printed `sign`, and then gives it the rest.
fn interrupted(home: &Home, [first, sign, rest]: [&str; 3], meanwhile: impl FnOnce()) -> String {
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
