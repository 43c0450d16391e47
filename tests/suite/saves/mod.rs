//! The data folder, which holds the score log and the unfinished puzzles.

mod failures;
mod file_formats;
mod scores;
mod unfinished_puzzles;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::support::*;

const PUZZLE: &str = "3-49xx5xxxx";
const SCORES: &str = "data/scores.jsonl";
/// The file in which formats 1 to 3 keep the newest puzzle.
const OLD_PUZZLE: &str = "data/puzzle.json";

fn rounds(home: &Home) -> Vec<Value> {
    home.read(SCORES).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Starts `script` and waits until the game has printed `sign`. The game's input stays open.
fn start_until(home: &Home, script: Script, sign: &str) -> WaitingGame {
    let mut command = home.command(PROGRAM);
    command.args(script.arguments()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.as_mut().unwrap().write_all(script.input().as_bytes()).unwrap();
    let mut output = BufReader::new(process.stdout.take().unwrap());
    let is_shown = output.by_ref().lines().any(|line| line.unwrap().contains(sign));
    let game = WaitingGame { process, output };
    assert!(is_shown, "the game never printed {sign:?}");
    game
}

/// A game that is waiting for input, while the test does something else in its data folder.
struct WaitingGame {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl WaitingGame {
    /// Plays the remaining steps, and returns what the game printed after the wait.
    fn finish(mut self, steps: impl FnOnce(Script) -> Script) -> String {
        let input = steps(from_menu()).input();
        self.process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let printed = std::io::read_to_string(self.output).unwrap();
        assert!(self.process.wait().unwrap().success());
        printed
    }

    fn kill(mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Adds the moves that solve `PUZZLE`.
fn solve(script: Script) -> Script {
    script.place(1, 3, 2).place(2, 1, 3).place(2, 3, 7).place(3, 1, 8).place(3, 2, 1).place(3, 3, 6)
}
