//! The search, the generator, the reader and the saved scores. `docs/performance.md` has results.
//!
//! `cargo bench -- FILE…` times the search on other files of positions instead.

#![allow(clippy::print_stdout, reason = "the report goes to a terminal")]

use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use magic_square::{Completion, Grid, Level, Puzzle, Square};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

fn main() -> Result {
    let files: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    if !files.is_empty() {
        return files.iter().try_for_each(|file| search(file));
    }
    search(&format!("{DATA}/positions.jsonl"))?;
    generation();
    practice()?;
    reading()?;
    other_numbers()?;
    marking()?;
    daily()?;
    unfinished_puzzles()?;
    commands()
}

fn time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = black_box(work());
    (started.elapsed(), result)
}

fn median(mut work: impl FnMut() -> Result) -> Result<Duration> {
    let mut times = Vec::new();
    for _ in 0..15 {
        let (took, result) = time(&mut work);
        result?;
        times.push(took);
    }
    times.sort();
    Ok(times[times.len() / 2])
}

fn search(file: &str) -> Result {
    let mut sets: BTreeMap<String, Vec<(Duration, Completion)>> = BTreeMap::new();
    for line in std::fs::read_to_string(file)?.lines() {
        let position: serde_json::Value = serde_json::from_str(line)?;
        let grid: Grid = position["grid"].to_string().parse()?;
        sets.entry(position["set"].to_string()).or_default().push(time(|| grid.complete()));
    }
    for (set, results) in sets {
        let decided = || results.iter().filter(|(_, result)| *result != Completion::Unknown);
        let within = |limit: u128| decided().filter(|(took, _)| took.as_millis() < limit).count();
        let times = || results.iter().map(|&(took, _)| took);
        println!(
            "{set}: of {}, {} decided in 100 ms, {} in 1 s, {} at all; slowest {:.0?}, total {:.0?}",
            results.len(),
            within(100),
            within(1000),
            decided().count(),
            times().max().unwrap_or_default(),
            times().sum::<Duration>(),
        );
    }
    Ok(())
}

fn generation() {
    println!("a puzzle, 95th percentile of 200, from easy to expert:");
    for order in 3..=9 {
        let percentile = |level: Level| {
            let made = (0..200).map(|seed| time(|| Puzzle::generate(order, level, seed)));
            let mut times: Vec<Duration> =
                made.filter(|(_, puzzle)| puzzle.is_ok()).map(|(took, _)| took).collect();
            times.sort();
            times.get(189).copied()
        };
        let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
        println!(
            "  order {order}: {:.1?}",
            levels.into_iter().filter_map(percentile).collect::<Vec<_>>()
        );
    }
}

/// Through the program, so starting it is included.
fn practice() -> Result {
    let folder = tempfile::tempdir()?;
    let mut slowest = (Duration::ZERO, String::new());
    for kind in ["small", "whole", "negative", "decimal", "fraction"] {
        for (order, level) in (3..=if kind == "small" { 4 } else { 5 })
            .flat_map(|order| ["easy", "medium", "hard"].map(|level| (order, level)))
        {
            let name = format!("puzzle --practice {kind} --size {order} --level {level}");
            let made = |seed: u32| {
                let (took, result) = time(|| {
                    run_once(
                        folder.path(),
                        &format!("{name} --seed {seed}").split(' ').collect::<Vec<_>>(),
                        "",
                    )
                });
                result.map(|()| took)
            };
            let mut times: Vec<Duration> = (0..100).map(made).collect::<Result<_>>()?;
            times.sort();
            slowest = slowest.max((times[94], name));
        }
    }
    println!(
        "an exercise, 95th percentile of 100: {:.1?} for the slowest kind, {}",
        slowest.0, slowest.1
    );
    Ok(())
}

fn reading() -> Result {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("square.txt");
    // Bars between the cells take the text through all the reader's stages.
    for (form, separator) in [("a plain table", " "), ("a table with bars", " | ")] {
        let cost = |order: usize| {
            let square = Square::magic(order)?;
            let row =
                |row: &[i32]| row.iter().map(i32::to_string).collect::<Vec<_>>().join(separator);
            std::fs::write(&file, square.rows().map(row).collect::<Vec<_>>().join("\n"))?;
            run(folder.path(), &["check", &file.to_string_lossy()], "")
        };
        // Order 2,000 has ten times the cells of order 632.
        let (small, large) = (cost(632)?, cost(2000)?);
        let ratio = large.div_duration_f64(small);
        println!("check on {form}: {large:.0?} at order 2,000, {ratio:.1} times order 632");
    }
    let sound = Square::magic(1000)?.to_string();
    let damaged = sound.replacen('\n', " oops\n", 2);
    let read = median(|| Ok(sound.parse::<Square>().map(drop)?))?;
    let refused = median(|| Ok(damaged.parse::<Square>().err().map(drop).ok_or("it was read")?))?;
    println!("a typo at order 1,000: {:.1} times none", refused.div_duration_f64(read));
    Ok(())
}

fn other_numbers() -> Result {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    // The last row and column are blank, so that every line takes part.
    let square = Square::magic(9)?;
    let cell = |(row, column, value): (usize, usize, i32)| {
        if row.max(column) == 8 { "_ ".into() } else { format!("{value}/12 ") }
    };
    let cells = square.rows().enumerate().flat_map(|(row, values)| {
        values.iter().enumerate().map(move |(column, &value)| (row, column, value))
    });
    let clues: String = cells.map(cell).collect();
    let sparse: String = clues
        .split_inclusive(' ')
        .enumerate()
        .map(|(index, cell)| if index % 2 == 0 { cell } else { "_ " })
        .collect();
    let (one, many) =
        (run(folder, &["solve", "--any"], &clues)?, run(folder, &["solve", "--any"], &sparse)?);
    println!("a 9×9 of fractions: {one:.1?} with one answer, {many:.1?} with many");

    let formulas: String = sparse.replace("/12", "x+1/2");
    println!("a 9×9 with expressions: {:.1?}", run(folder, &["solve", "--any"], &formulas)?);
    for (order, given) in [(4, "50"), (9, "500"), (9, "none"), (9, "1 to 81")] {
        let opening = format!("7\n{order}x{order}\n{given}\n1 1 7\n");
        let (without, with) = (
            run(folder, &["--no-save"], &opening)?,
            run(folder, &["--no-save"], &(opening + "hint\n"))?,
        );
        println!(
            "a hint in an open {order}×{order}, given {given}: {:.1?}",
            with.saturating_sub(without)
        );
    }

    let file = folder.join("squares.txt");
    let cost = |count: usize| {
        std::fs::write(&file, format!("{}\n\n", Square::magic(3)?).repeat(count))?;
        run(folder, &["check", &file.to_string_lossy()], "")
    };
    let (few, many) = (cost(10_000)?, cost(100_000)?);
    println!(
        "check on 100,000 squares: {many:.0?}, {:.1} times 10,000",
        many.div_duration_f64(few)
    );
    Ok(())
}

fn marking() -> Result {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("class.csv");
    let arguments = ["check", "--puzzle", "3-49xx5xxxx", &file.to_string_lossy()];
    let cost = |pupils: usize| -> Result<(Duration, Option<f64>)> {
        let rows: String =
            (0..pupils).map(|number| format!("Pupil {number},4,9,2,3,5,7,8,1,6\n")).collect();
        std::fs::write(&file, format!("Name,A1,A2,A3,B1,B2,B3,C1,C2,C3\n{rows}"))?;
        Ok((run(folder.path(), &arguments, "")?, peak_memory(folder.path(), &arguments)?))
    };
    let ((few, few_memory), (many, many_memory)) = (cost(10_000)?, cost(100_000)?);
    let memory = match few_memory.zip(many_memory) {
        Some((few, many)) => format!(" and {:.1} times the memory", many / few),
        None => String::new(),
    };
    println!(
        "marking 100,000 pupils: {many:.0?}, {:.1} times the time{memory} of 10,000",
        many.div_duration_f64(few)
    );
    Ok(())
}

/// Returns the most memory that the program held, in KiB, or `None` on a system other than Linux.
/// The program must print more than a pipe holds, so that it is still running when it is measured.
fn peak_memory(folder: &Path, arguments: &[&str]) -> Result<Option<f64>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_magic-square"));
    command.args(arguments).env("MAGIC_SQUARE_DIR", folder);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut output = child.stdout.take().ok_or("no pipe")?;
    let mut peak = None;
    while output.read(&mut [0; 4096])? > 0 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
        let status = status.unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = line.and_then(|line| line.split_whitespace().next()?.parse().ok()).or(peak);
    }
    child.wait()?;
    Ok(peak)
}

fn run(folder: &Path, arguments: &[&str], input: &str) -> Result<Duration> {
    median(|| run_once(folder, arguments, input))
}

fn run_once(folder: &Path, arguments: &[&str], input: &str) -> Result {
    let mut command = Command::new(env!("CARGO_BIN_EXE_magic-square"));
    command
        .args(arguments)
        .env("MAGIC_SQUARE_DIR", folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut child = command.spawn()?;
    child.stdin.take().ok_or("no pipe")?.write_all(input.as_bytes())?;
    if child.wait()?.success() { Ok(()) } else { Err("the program failed".into()) }
}

fn daily() -> Result {
    let mut slowest = Duration::ZERO;
    for date in jiff::civil::date(2027, 1, 1).series(jiff::Span::new().days(1)).take(365) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_magic-square"));
        command.args(["play", "--daily", "--no-save"]).env("MAGIC_SQUARE_DATE", date.to_string());
        let (took, output) = time(|| command.stdin(Stdio::null()).output());
        if !output?.status.success() {
            return Err("the program failed".into());
        }
        slowest = slowest.max(took);
    }
    println!("the daily puzzle, slowest of 365 days: {slowest:.1?}");
    Ok(())
}

fn unfinished_puzzles() -> Result {
    let (one, thousand) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let (one, thousand) = (one.path(), thousand.path());
    let begin_puzzle = "3\n5\neasy\nhint\nmenu\n";
    run_once(one, &["--seed", "1"], begin_puzzle)?;
    run_once(thousand, &["--seed", "1"], &begin_puzzle.repeat(1000))?;
    let moves = "1 3 2\n1 3 _\n".repeat(25);
    for (work, arguments, input) in
        [("the menu", &[][..], ""), ("50 moves", &["play", "3-49xx5xxxx"], &moves)]
    {
        let (few, many) = (run(one, arguments, input)?, run(thousand, arguments, input)?);
        let ratio = many.div_duration_f64(few);
        println!("{work}: {many:.1?} with 1,000 unfinished puzzles, {ratio:.2} times one");
    }
    Ok(())
}

fn commands() -> Result {
    let (empty, full) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let (empty, full) = (empty.path(), full.path());
    println!("counting order 4: {:.0?}", run(empty, &["solve", "--count"], &"_ ".repeat(16))?);

    let numbers: String = (1..=100_000).map(|step| format!("{}\n", step * 39)).collect();
    let (one, many) = (
        run(empty, &["adjacent"], "1999\n1\n")?,
        run(empty, &["adjacent"], &format!("1999\n{numbers}"))?,
    );
    println!(
        "adjacent at order 1,999: {many:.0?} for 100,000 numbers, {:.1} times one",
        many.div_duration_f64(one)
    );

    // Real rounds of every size, repeated.
    for order in 3..=9 {
        let square = Square::magic(order)?;
        run(full, &[], &format!("1\n{order}\n{square}\ny\n3\n{order}\n1\nreveal\n"))?;
    }
    let log = full.join("scores.jsonl");
    let rounds = std::fs::read_to_string(&log)?;
    std::fs::write(log, rounds.split_inclusive('\n').cycle().take(100_000).collect::<String>())?;
    let (fresh, veteran) = (run(empty, &[], "")?, run(full, &[], "")?);
    println!(
        "start to end of input: {veteran:.1?} with 100,000 rounds, {:.2} times none",
        veteran.div_duration_f64(fresh)
    );
    println!("stats on 100,000 rounds: {:.0?}", run(full, &["stats"], "")?);

    let cost = |moves: usize| {
        run(empty, &["--no-save"], &format!("1\n9\n{}", "5\nput 1 1 _\n".repeat(moves / 2)))
    };
    let (few, many) = (cost(2_000)?, cost(20_000)?);
    println!("20,000 moves in a round: {many:.0?}, {:.1} times 2,000", many.div_duration_f64(few));

    let win = format!("1\n3\n{}\nn\n", Square::magic(3)?);
    let (fresh, veteran) = (run(empty, &[], &win)?, run(full, &[], &win)?);
    println!(
        "a first win: {veteran:.1?} with 100,000 rounds, {:.2} times none",
        veteran.div_duration_f64(fresh)
    );
    Ok(())
}
