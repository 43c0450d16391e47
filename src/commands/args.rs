//! Defines the commands and their flags for clap.
//!
//! The doc comments on the clap types and their fields are the text of `--help`. Notes for
//! programmers on those types are therefore ordinary `//` comments.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Parser, Subcommand, ValueEnum, value_parser};

use super::mark::ColumnList;
use crate::puzzle::{NumberKind, Recipe, SumRange};
use crate::read::{self, Amount, ReadError};
use crate::solve::{Level, ORDERS};
use crate::square::{Goal, NumberChoice};

/// A game that checks, explains and teaches magic squares. With no command, it starts the game.
#[derive(Parser)]
#[command(
    name = "magic-square",
    version,
    after_help = "\
Examples:
  magic-square                            Play
  magic-square check 4 9 2 3 5 7 8 1 6    Is this square magic?
  magic-square help check                 More about one command

Exit codes: 0 yes or done, 1 no, 2 bad input or usage, 3 the search gave up"
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: GameOptions,
    #[command(flatten)]
    pub seed: SeedOption,
}

#[derive(Args, Clone, Copy)]
pub(super) struct SeedOption {
    /// Make the same random choices whenever this number is given
    #[arg(id = "seed", long = "seed", value_name = "NUMBER", display_order = 100)]
    pub number: Option<u64>,
}

#[derive(Args, Clone, Copy)]
pub(super) struct GameOptions {
    /// Print plain text without colours, frames or the board, which suits screen readers
    #[arg(long)]
    pub plain: bool,
    /// Do not load or save scores and puzzles
    #[arg(long)]
    pub no_save: bool,
}

impl GameOptions {
    /// Combines the flags that were written before `play` with those that were written after it.
    pub fn or(self, other: Self) -> Self {
        Self { plain: self.plain || other.plain, no_save: self.no_save || other.no_save }
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play a puzzle without going through the menu
    #[command(
        after_help = "Examples:\n  magic-square play --size 6 --level hard\n  magic-square play 3-49xx5xxxx"
    )]
    Play(PlayOptions),
    /// Say whether squares are magic, and why or why not
    #[command(
        after_help = "Examples:\n  magic-square check 4 9 2 3 5 7 8 1 6\n  magic-square check --any homework/*.csv\n  \
                      magic-square check --puzzle 3-49xx5xxxx answers.csv\n\n\
        Exit codes: 0 all are magic, 1 one is not, 2 one could not be read"
    )]
    Check(CheckOptions),
    /// Complete a partly filled square, or prove that it cannot be done
    #[command(
        after_help = "Examples:\n  echo '4 9 _ / _ _ _ / _ _ _' | magic-square solve --explain\n  \
        echo '_ _ 8 / 7 11 15 / _ _ _' | magic-square solve --any\n\n\
        A blank is 0, _, ., ?, x, NA, NaN, null, None, a letter or an empty cell.\n\
                      With --any or --sum, a cell may be an expression such as 2x+1.\n\
        Exit codes: 0 solved, 1 impossible, 2 bad input, 3 the search gave up"
    )]
    Solve(SolveOptions),
    /// Print puzzles, or a worksheet of them
    #[command(
        after_help = "Examples:\n  magic-square puzzle --size 4 --amount 6 --format html > worksheet.html\n  magic-square puzzle --practice decimal --blanks 4 --amount 6"
    )]
    Puzzle(PuzzleOptions),
    /// Print a magic square
    #[command(
        after_help = "Examples:\n  magic-square make 5\n  magic-square make 4 --sum 100\n  magic-square make 4 --random --format csv"
    )]
    Make(MakeOptions),
    /// Draw the turtle's path through the numbers of a square with up to 32 rows
    #[command(
        after_help = "Example:\n  magic-square make 5 | magic-square draw --format svg > turtle.svg"
    )]
    Draw(DrawOptions),
    /// Add up the neighbours of a number in the square that `make` prints
    #[command(after_help = "Example:\n  printf '5\\n1\\n16\\n' | magic-square adjacent")]
    Adjacent {
        /// Read the size and then the numbers from this file, one on each line. Without a file, they come from standard input, or else from square.in
        file: Option<PathBuf>,
    },
    /// Show your scores
    #[command(after_help = "Example:\n  magic-square stats --format json")]
    Stats {
        #[command(flatten)]
        format: DataFormat,
    },
    /// Print a script that completes these commands in your shell
    #[command(after_help = "Example:\n  source <(magic-square completions bash)")]
    Completions {
        /// Write the script for this shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(super) struct PlayOptions {
    /// Play the puzzle with this ID. Without an ID, you get a new puzzle
    #[arg(conflicts_with_all = ["size", "level", "practice", "blanks", "sum"])]
    pub id: Option<String>,
    /// Play today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with_all = ["id", "size", "level", "practice", "blanks", "sum"])]
    pub daily: bool,
    #[command(flatten)]
    pub kind: PuzzleKind,
    #[command(flatten)]
    pub game: GameOptions,
    #[command(flatten)]
    pub seed: SeedOption,
}

#[derive(Args)]
pub(super) struct CheckOptions {
    /// Give files of squares, or type the numbers here. Give - or nothing to read standard input
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub goal: GoalOptions,
    /// Mark the squares as answers to the puzzle with this ID. Repeat the flag to mark a whole sheet
    #[arg(long, value_name = "ID", conflicts_with_all = ["any", "sum", "numbers", "size"])]
    pub puzzle: Vec<String>,
    /// Name the columns of a class that hold the answers, by their letters, such as E:M or B,D,F
    #[arg(long, value_name = "LETTERS", requires = "puzzle")]
    pub columns: Option<ColumnList>,
    /// Say how many rows each square has, if the text does not make it clear
    #[arg(long, value_name = "N", value_parser = parse_size_to_check)]
    pub size: Option<u16>,
    #[command(flatten)]
    pub format: DataFormat,
}

#[derive(Args)]
pub(super) struct PuzzleOptions {
    #[command(flatten)]
    pub kind: PuzzleKind,
    /// Print this many different puzzles, up to 1000
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1000))]
    pub amount: u16,
    /// Put this heading on the worksheet
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Choose how to print the puzzles. With html, you get a worksheet and a page of answers
    #[arg(long, value_enum, default_value = "text")]
    pub format: PuzzleFormat,
    #[command(flatten)]
    pub seed: SeedOption,
}

#[derive(Args)]
pub(super) struct MakeOptions {
    /// Give the size, such as 5 or 5x5. It can be 1, or 3 to 2000
    #[arg(value_parser = parse_order, allow_negative_numbers = true)]
    pub order: usize,
    #[command(flatten)]
    pub goal: SumOrNumbers,
    /// Pick a magic square at random. The size must be 3 to 9
    #[arg(long)]
    pub random: bool,
    /// Choose how to print the square
    #[arg(long, value_enum, default_value = "text")]
    pub format: SquareFormat,
    #[command(flatten)]
    pub seed: SeedOption,
}

#[derive(Args)]
pub(super) struct DrawOptions {
    /// Give a file with a square, or type the square here. Give - or nothing to read standard input
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    pub square: Vec<PathBuf>,
    /// Choose how to draw the path. The svg picture is animated
    #[arg(long, value_enum, default_value = "text")]
    pub format: PictureFormat,
}

#[derive(Args)]
pub(super) struct SolveOptions {
    /// Give a file, a puzzle's ID or the square itself, with 3 to 9 rows. Give - or nothing to read standard input
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    pub square: Vec<PathBuf>,
    #[command(flatten)]
    pub goal: GoalOptions,
    /// Count the solutions too. The square must hold 1 to n², or numbers that you give
    #[arg(long)]
    pub count: bool,
    /// Stop counting after this many solutions
    #[arg(long, value_name = "N", requires = "count", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..))]
    pub limit: u64,
    /// Give the reasoning, step by step
    #[arg(long)]
    pub explain: bool,
    #[command(flatten)]
    pub format: DataFormat,
}

// These flags choose the goal: which numbers a square may hold, and what its lines must add up to.
// With none of them, the square must hold 1 to n².
#[derive(Args)]
pub(super) struct GoalOptions {
    /// Allow any numbers, as long as every line has the same sum
    #[arg(long, conflicts_with_all = ["sum", "numbers"])]
    any: bool,
    #[command(flatten)]
    fixed: SumOrNumbers,
}

// These are the goal flags without `--any`, which `make` does not take.
#[derive(Args)]
pub(super) struct SumOrNumbers {
    /// Allow any numbers, as long as every line has this sum
    #[arg(long, value_name = "S", value_parser = read::amount, allow_hyphen_values = true)]
    sum: Option<Amount>,
    /// Use these numbers. Give a list, such as 2,4,6,...,18, or the ends of an evenly spaced range, such as 2..18
    #[arg(long, value_name = "NUMBERS", value_parser = read::number_choice, allow_hyphen_values = true)]
    numbers: Option<NumberChoice>,
}

impl GoalOptions {
    pub fn sum(&self) -> Option<Amount> {
        self.fixed.sum
    }

    pub fn goal(self) -> Goal {
        if self.any { Goal::Any } else { self.fixed.goal() }
    }
}

impl SumOrNumbers {
    pub fn goal(self) -> Goal {
        match (self.numbers, self.sum.map(|sum| sum.number)) {
            (Some(numbers), sum) => Goal::Numbers { numbers, sum },
            (None, Some(sum)) => Goal::Sum(sum),
            (None, None) => Goal::Classic,
        }
    }
}

// These flags tell `play` and `puzzle` what kind of puzzle to make.
#[derive(Args)]
pub(super) struct PuzzleKind {
    /// Choose the size, from 3 to 9. You can write 4 or 4x4
    #[arg(long, value_name = "N", default_value_t = *ORDERS.start(), value_parser = parse_puzzle_size)]
    size: usize,
    /// Choose the level by its name, or by a number from 1 to 4
    #[arg(long, value_name = "L", default_value_t = Level::Easy, value_parser = NameParser { parse: parse_level, names: Level::ALL.map(Level::name).into() })]
    level: Level,
    /// Practise with this kind of number. The size must be 3 to 5, or 3 to 4 for small numbers
    #[arg(long, value_name = "NAME", value_parser = NameParser { parse: parse_number_kind, names: NumberKind::ALL.map(NumberKind::name).into() })]
    practice: Option<NumberKind>,
    /// Give a practice puzzle this sum, or a sum in a range such as 20..50
    #[arg(long, value_name = "S", value_parser = parse_sum_range, allow_hyphen_values = true, requires = "practice")]
    sum: Option<SumRange>,
    /// Leave this many blanks in an easy puzzle, or as close to it as possible
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..))]
    blanks: Option<u32>,
}

impl PuzzleKind {
    pub fn recipe(self) -> Recipe {
        Recipe {
            number_kind: self.practice,
            order: self.size,
            level: self.level,
            blanks: self.blanks.map(|blanks| blanks as usize),
            sums: self.sum,
        }
    }
}

// This is the `--format` flag of the commands that print either text or JSON.
#[derive(Args)]
pub(super) struct DataFormat {
    /// Choose how to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,
}

impl DataFormat {
    pub fn is_json(&self) -> bool {
        matches!(self.format, TextOrJson::Json)
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum TextOrJson {
    Text,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum PuzzleFormat {
    Text,
    Json,
    Html,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum SquareFormat {
    Text,
    Csv,
    Json,
    Markdown,
    Latex,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum PictureFormat {
    Text,
    Svg,
}

/// Offers `names` in the help and to shells, but accepts every spelling that `parse` does.
#[derive(Clone)]
struct NameParser<T> {
    parse: fn(&str) -> Result<T, &'static str>,
    names: Vec<&'static str>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for NameParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().copied().map(PossibleValue::new)))
    }
}

fn parse_puzzle_size(text: &str) -> Result<usize, &'static str> {
    read::side_of_size(text).parse().map_err(|_| "choose 3 to 9")
}

fn parse_size_to_check(text: &str) -> Result<u16, &'static str> {
    let size = read::side_of_size(text).parse().ok();
    size.filter(|size| (1..=2000).contains(size)).ok_or("choose 1 to 2,000")
}

fn parse_order(text: &str) -> Result<usize, &'static str> {
    read::side_of_size(text).parse().map_err(|_| "choose 1, or 3 to 2,000")
}

fn parse_level(name: &str) -> Result<Level, &'static str> {
    Level::named(name).ok_or("choose easy, medium, hard or expert")
}

/// Parses a range such as `10..20`, with its ends in either order. A single number such as `15`
/// gives the range from 15 to 15.
fn parse_sum_range(text: &str) -> Result<SumRange, ReadError> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let (first, last) = (read::number(first)?, read::number(last)?);
    Ok(SumRange { low: first.min(last), high: first.max(last) })
}

fn parse_number_kind(name: &str) -> Result<NumberKind, &'static str> {
    NumberKind::named(name).ok_or("choose small, whole, negative, decimal or fraction")
}
