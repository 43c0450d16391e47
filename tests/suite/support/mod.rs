//! Helpers that run the real program, always with a temporary data folder.
//!
//! - `run` runs a command, and `Script` plays a game through a pipe. Both give a `Run` to assert on.
//! - `pty::Pty` plays a game in a pseudo-terminal.
//! - `Home` is the temporary folder, for tests that need files or more than one run.
//! - `prompt`, `option` and `phrase` name the words of the game.

pub mod arithmetic;
#[cfg(unix)]
pub mod pty;
mod saved;
mod script;
pub mod squares;
mod wording;
pub mod writing;

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub use script::*;
pub use wording::*;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_magic-square");
/// How long a test waits for the program. Only a hang takes this long: the slowest run, which
/// spends the search's whole budget, can take a minute on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(180);

pub const LO_SHU: &str = "4 9 2\n3 5 7\n8 1 6\n";

/// A temporary folder in which the program runs. The saved data goes into its `data` subfolder.
pub struct Home(TempDir);

/// The exit code, standard output and standard error of a finished program.
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// A line that the player typed, and all that the game printed before its next prompt.
pub struct Exchange<'a> {
    pub prompt: &'static str,
    pub answer: &'a str,
    pub reply: String,
}

impl Home {
    /// The folder is in memory where the system offers that, because the game waits for the disk
    /// after each move that it saves.
    pub fn new() -> Self {
        Self(TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap())
    }

    /// A folder with the rounds and the unfinished puzzle that the first release saved.
    pub fn with_history() -> Self {
        let home = Self::new();
        for file in ["scores.jsonl", "puzzle.json"] {
            home.write(&format!("data/{file}"), data(&format!("saves/format-1/{file}")));
        }
        home
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command.current_dir(self.folder()).env("MAGIC_SQUARE_DIR", self.path("data"));
        command
    }

    /// Runs the program with these space-separated arguments.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(PROGRAM);
        command.args(arguments.split(' ').filter(|argument| !argument.is_empty()));
        Run::of(command, input.as_ref())
    }

    /// Runs the program with arguments that may contain spaces.
    pub fn run_with(
        &self,
        arguments: &[impl AsRef<std::ffi::OsStr>],
        input: impl AsRef<[u8]>,
    ) -> Run {
        let mut command = self.command(PROGRAM);
        command.args(arguments);
        Run::of(command, input.as_ref())
    }

    /// Runs a shell script that can call `magic-square`.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let folder = Path::new(PROGRAM).parent().unwrap().display();
        let mut command = self.command("bash");
        command
            .args(["-c", script])
            .env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        Run::of(command, b"")
    }

    /// The saved scores, as `stats --format json` prints them.
    pub fn stats(&self) -> Value {
        self.run("stats --format json", "").json()
    }
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().run(arguments, input)
}

impl Run {
    pub fn of(command: std::process::Command, input: &[u8]) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .timeout(PATIENCE)
            .output()
            .unwrap();
        Self {
            code: output.status.code().expect("the program hung or was killed"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Splits a game's output at its prompts. Through a pipe, the game echoes each answer after
    /// the prompt. A last prompt that met the end of the input has an empty answer.
    pub fn exchanges(&self) -> Vec<Exchange<'_>> {
        let mut exchanges = Vec::new();
        for line in self.out.lines() {
            if let Some(prompt) = prompt::ALL.iter().find(|prompt| line.starts_with(*prompt)) {
                let answer = line.split_once(": ").map_or("", |(_, answer)| answer);
                exchanges.push(Exchange { prompt, answer, reply: String::new() });
            } else if let Some(exchange) = exchanges.last_mut() {
                exchange.reply += &format!("{line}\n");
            }
        }
        exchanges
    }

    /// What the game printed each time that the player typed this answer, which must have happened.
    #[track_caller]
    pub fn replies_to(&self, answer: &str) -> Vec<String> {
        let exchanges = self.exchanges().into_iter().filter(|exchange| exchange.answer == answer);
        let replies: Vec<String> = exchanges.map(|exchange| exchange.reply).collect();
        assert!(!replies.is_empty(), "{answer:?} was never asked for in:\n{}", self.out);
        replies
    }

    /// What the game printed the last time that the player typed this answer.
    #[track_caller]
    pub fn reply_to(&self, answer: &str) -> String {
        self.replies_to(answer).pop().unwrap()
    }

    /// The prompt at which the game was waiting when its input ended.
    pub fn last_prompt(&self) -> &'static str {
        self.exchanges().last().unwrap().prompt
    }

    /// The output after the first place where it has this piece.
    #[track_caller]
    pub fn after(&self, piece: &str) -> &str {
        self.out.split_once(piece).unwrap_or_else(|| panic!("no {piece:?} in:\n{}", self.out)).1
    }

    /// The output before the first place where it has this piece.
    #[track_caller]
    pub fn before(&self, piece: &str) -> &str {
        self.out.split_once(piece).unwrap_or_else(|| panic!("no {piece:?} in:\n{}", self.out)).0
    }

    /// Asserts that the game refused none of the player's answers.
    #[track_caller]
    pub fn accepts_all(&self) -> &Self {
        self.lacks(INVALID).lacks(OUT_OF_BOUNDS).lacks(DUPLICATE)
    }

    /// Asserts that the output has these pieces, in this order. A `shows` that is chained to this
    /// one looks only at the output after the last piece.
    #[track_caller]
    pub fn shows(&self, pieces: &[&str]) -> Shown<'_> {
        Shown { run: self, rest: &self.out }.shows(pieces)
    }

    /// Asserts that the piece is nowhere in the output.
    #[track_caller]
    pub fn lacks(&self, piece: &str) -> &Self {
        assert!(!self.out.contains(piece), "{piece:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    /// Asserts exit code 2, with a message that has this piece.
    #[track_caller]
    pub fn refuses(&self, piece: &str) -> &Self {
        assert!(self.err.contains(piece), "no {piece:?} in: {}", self.err);
        self.exits(2)
    }
}

/// A `Run` whose output has been matched up to some point.
pub struct Shown<'a> {
    run: &'a Run,
    rest: &'a str,
}

impl Shown<'_> {
    /// Asserts that these pieces follow the ones that were matched before, in this order.
    #[track_caller]
    pub fn shows(mut self, pieces: &[&str]) -> Self {
        for piece in pieces {
            let Some((_, rest)) = self.rest.split_once(piece) else {
                panic!("no {piece:?} after the earlier pieces in:\n{}{}", self.out, self.err)
            };
            self.rest = rest;
        }
        self
    }
}

impl Deref for Shown<'_> {
    type Target = Run;

    fn deref(&self) -> &Run {
        self.run
    }
}

#[test]
#[should_panic(expected = "after the earlier pieces")]
fn a_chained_shows_does_not_start_again_at_the_top() {
    let run = Run { code: 0, out: "first second".into(), err: String::new() };
    run.shows(&["second"]).shows(&["first"]);
}

/// Compares the text with `snapshots/NAME.snap`. Every equation in it must hold, too.
#[track_caller]
pub fn snapshot(name: &str, text: impl AsRef<str>) {
    let text = text.as_ref();
    arithmetic::check_equations_if_any(text);
    insta::with_settings!({
        snapshot_path => "../snapshots",
        prepend_module_to_snapshot => false,
        omit_expression => true,
        filters => vec![(r"(size and level: |Time: | in )[0-9]+\.[0-9]s", "$1[time]")],
    }, { insta::assert_snapshot!(name, text) });
}

/// Reads a file under `tests/data/`.
pub fn data(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name))
        .unwrap()
}

/// Reads a JSON list of cases under `tests/data/`.
pub fn cases(name: &str) -> Vec<Value> {
    serde_json::from_str(&data(name)).unwrap()
}

/// Runs each case on a thread of its own. This suits cases that mostly wait, as games in a terminal
/// do for the turtle's walk.
#[cfg(unix)]
pub fn in_parallel<T: Send>(cases: impl IntoIterator<Item = T>, test: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| test(case));
        }
    });
}

/// Settings with which proptest tries the same cases on every run.
pub fn fixed_cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(15);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn rows(square: &magic_square::Square) -> Vec<Vec<i32>> {
    square.rows().map(<[i32]>::to_vec).collect()
}

/// The grid's cells in reading order, with 0 for a blank.
pub fn cells(grid: &magic_square::Grid) -> Vec<i32> {
    grid.rows().flatten().map(|cell| cell.unwrap_or(0)).collect()
}
