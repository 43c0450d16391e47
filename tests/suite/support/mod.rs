//! Runs the real program, always with a data folder of its own.

pub mod arithmetic;
#[cfg(unix)]
pub mod pty;
pub mod squares;
pub mod writing;

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_magic-square");
/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const LO_SHU: &str = "4 9 2\n3 5 7\n8 1 6\n";
pub const MAGIC: &str = "This is a magic square!!";
pub const NOT_MAGIC: &str = "This is not a magic square.";
pub const INVALID: &str = "Invalid input. Please try again.";
pub const OUT_OF_BOUNDS: &str = "Value out of bounds. Please try again.";
pub const DUPLICATE: &str =
    "Error: this value already exists in the square. Enter a different value.";

/// A position that the search gives up on.
pub const UNDECIDED: &str = "
     0  0  0 66  0 59  4 68 36
     0 47 25 56 22 62  0 44 72
    67 76  0 18  0  0  0  0 27
    50  0  5  0  0  0 49 52  0
    37 42 63 33 77  0 73 14 24
     0 74 80  0  0  0 64 69  2
    16 12 53  0 79 15  0  0  0
     0  0  0 57 10 70  0 11 58
     0 78  0  0 20 60 19  0 34";

/// A folder that is both the current one and the home of the saved data.
pub struct Home(TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With the rounds and the unfinished puzzle that the first release saved.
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

    pub fn stats(&self) -> Value {
        self.run("stats --format json", "").json()
    }
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().run(arguments, input)
}

/// Plays a game whose answers are separated by `|`.
pub fn play(arguments: &str, answers: &str) -> Run {
    run(arguments, answers.replace('|', "\n") + "\n")
}

impl Run {
    fn of(command: std::process::Command, input: &[u8]) -> Self {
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

    /// Asserts that the output has these pieces, in this order.
    #[track_caller]
    pub fn shows(&self, pieces: &[&str]) -> &Self {
        let mut rest = self.out.as_str();
        for piece in pieces {
            rest = rest
                .split_once(piece)
                .unwrap_or_else(|| panic!("no {piece:?} in turn in:\n{}{}", self.out, self.err))
                .1;
        }
        self
    }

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

/// Compares the text with `snapshots/NAME.snap`. Every equation in it must hold, too.
#[cfg(unix)]
#[track_caller]
pub fn snapshot(name: &str, text: impl AsRef<str>) {
    let text = text.as_ref();
    arithmetic::check_equations(text);
    insta::with_settings!({
        snapshot_path => "../snapshots",
        prepend_module_to_snapshot => false,
        omit_expression => true,
        filters => vec![(r"(size and level: )[0-9]+\.[0-9]s", "$1[time]")],
    }, { insta::assert_snapshot!(name, text) });
}

pub fn data(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name))
        .unwrap()
}

pub fn cases(name: &str) -> Vec<Value> {
    serde_json::from_str(&data(name)).unwrap()
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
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

/// In reading order, with 0 for a blank.
pub fn cells(grid: &magic_square::Grid) -> Vec<i32> {
    grid.rows().flatten().map(|cell| cell.unwrap_or(0)).collect()
}
