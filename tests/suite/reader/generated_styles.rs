//! Random squares, written in every combination of number style and table style. Each must be read
//! exactly, and the same square with one slip must be refused.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;

use crate::support::arithmetic::Exact;
use crate::support::writing::*;
use crate::support::*;

const HEADINGS: [&str; 7] =
    ["", "", "Ada\n", "Week 3, 2026\n\n", "Question 2:\n", "Set B\n", "12/3/2026\n"];
const ENDINGS: [&str; 4] = ["", "", "Well done!\n", "\nChecked on 3 May 2026\n"];

struct Sample {
    text: String,
    squares: Vec<Vec<Option<Exact>>>,
}

fn styles() -> Vec<(Numerals, Frame)> {
    let all = NUMERALS.into_iter().flat_map(|numerals| FRAMES.map(|frame| (numerals, frame)));
    all.filter(|&(numerals, frame)| go_together(numerals, frame)).collect()
}

/// Sometimes puts a question's label, such as `b)`, before the first row of the square.
fn labelled(square: String, frame: Frame, random: &mut Pcg64Mcg) -> String {
    let Some(label) = ["b) ", "iv) ", "3) "].get(random.random_range(0..12)) else {
        return square;
    };
    match frame {
        Frame::Spaces | Frame::Aligned | Frame::Bars | Frame::Slashes | Frame::OneLine => {
            format!("{label}{square}")
        }
        Frame::Ruled | Frame::Underscores => square.replacen('\n', &format!("\n{label}"), 1),
        _ => square,
    }
}

/// A text with `count` squares. The first is in the given style, and the others may be in any.
fn sample(mut style: (Numerals, Frame), count: usize, random: &mut Pcg64Mcg) -> Sample {
    let mut sample = Sample { text: String::new(), squares: Vec::new() };
    for _ in 0..count {
        let (numerals, frame) = style;
        let values = numbers(*[3, 3, 4, 5, 9].choose(random).unwrap(), numerals, random);
        let cells: Vec<String> = values.iter().map(|&value| spell(value, numerals)).collect();
        sample.text += HEADINGS.choose(random).unwrap();
        sample.text += &labelled(framed(&in_rows(&cells), frame), frame, random);
        sample.text += ENDINGS.choose(random).unwrap();
        sample.text += "\n";
        sample.squares.push(values.into_iter().map(Some).collect());
        if random.random_bool(0.5) {
            style = *styles().choose(random).unwrap();
        }
    }
    sample
}

/// What `check --any` prints for each sample.
fn checked(samples: &[Sample]) -> Vec<Vec<Value>> {
    let home = Home::new();
    let mut arguments = "check --any --format json".to_string();
    for (index, sample) in samples.iter().enumerate() {
        home.write(&format!("{index}.txt"), &sample.text);
        arguments += &format!(" {index}.txt");
    }
    let run = home.run(&arguments, "");
    let mut results = vec![Vec::new(); samples.len()];
    for line in run.json_lines() {
        let index: usize = line["file"].as_str().unwrap().trim_end_matches(".txt").parse().unwrap();
        results[index].push(line);
    }
    results
}

#[test]
fn full_squares_alone_or_several_are_read_exactly() {
    let mut random = Pcg64Mcg::seed_from_u64(20);
    let mut samples = Vec::new();
    for style in styles() {
        for count in [1, 1, 1, 1, 2, 2, 3, 3, 4, 4] {
            samples.push(sample(style, count, &mut random));
        }
    }
    let mut failures = Vec::new();
    for (sample, results) in samples.iter().zip(checked(&samples)) {
        let read: Option<Vec<_>> = results.iter().map(|result| cells_of(&result["rows"])).collect();
        if read.as_ref() != Some(&sample.squares) {
            failures.push(sample.text.as_str());
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("=====\n"));
}

#[test]
fn squares_with_blanks_of_any_mark_are_read_exactly() {
    let (mut random, home) = (Pcg64Mcg::seed_from_u64(21), Home::new());
    let styles = styles().repeat(4);
    let mut failures = Vec::new();
    for &(numerals, frame) in &styles {
        let mark = blank_mark(frame, &mut random);
        // In YAML, a dash starts an item.
        let mark = if frame == Frame::Yaml { "_" } else { mark };
        let values = numbers(random.random_range(3..=4), numerals, &mut random);
        // The fifth cell is always blank, because a 0 is read as a blank if there is no other.
        let clue =
            |(index, value)| if index == 4 || random.random_bool(0.4) { None } else { Some(value) };
        let clues: Vec<Option<Exact>> = values.into_iter().enumerate().map(clue).collect();
        let cells: Vec<String> = clues
            .iter()
            .map(|clue| clue.map_or(mark.into(), |value| spell(value, numerals)))
            .collect();
        let heading = HEADINGS.choose(&mut random).unwrap().to_string();
        let text = heading + &labelled(framed(&in_rows(&cells), frame), frame, &mut random);
        let solved = home.run("solve --any --format json", &text);
        let is_margin = mark.is_empty() && solved.err.contains("margin");
        if !is_margin && (solved.code == 2 || cells_of(&solved.json()["clues"]) != Some(clues)) {
            failures.push(text + &solved.err);
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("=====\n"));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    DroppedCell,
    AddedCell,
    DroppedRow,
    AddedRow,
    DoubledRow,
    Word,
    Typo,
}

impl Slip {
    const ALL: [Self; 7] = {
        use Slip::*;
        [DroppedCell, AddedCell, DroppedRow, AddedRow, DoubledRow, Word, Typo]
    };

    fn make(self, rows: &mut Vec<Vec<String>>, random: &mut Pcg64Mcg) {
        let order = rows.len();
        let (row, column) = (random.random_range(0..order), random.random_range(0..order));
        let mut pick = |texts: &[&str]| texts.choose(random).unwrap().to_string();
        match self {
            Self::DroppedCell => _ = rows[row].remove(column),
            Self::AddedCell => rows[row].insert(column, pick(&["7", "0", "0.25"])),
            Self::DroppedRow => _ = rows.remove(row),
            Self::AddedRow => {
                rows.insert(row + column % 2, rows[column].iter().rev().cloned().collect())
            }
            Self::DoubledRow => rows.insert(row, rows[row].clone()),
            Self::Word => rows[row][column] = pick(&["five", "no", "Ten"]),
            Self::Typo => rows[row][column] = pick(&["1O", "l", "4x", "£4", "#REF!", "5-", "?"]),
        }
    }
}

/// Half of the texts have a sound square above the damaged one, which may still get its verdict.
#[test]
fn no_slip_gives_a_verdict_on_a_square_that_was_not_written() {
    let mut random = Pcg64Mcg::seed_from_u64(22);
    let mut samples = Vec::new();
    for (numerals, frame) in styles().repeat(4) {
        for slip in Slip::ALL {
            // Among single spaces, `3 1/2` is one cell if that makes a square, so a row with a cell
            // too many may be a sound row.
            let has_fractions =
                !matches!(numerals, Numerals::Whole | Numerals::Point | Numerals::Comma);
            if slip == Slip::AddedCell && has_fractions && has_single_spaces(frame) {
                continue;
            }
            let mut sample = sample((numerals, frame), random.random_range(0..=1), &mut random);
            let values =
                numbers(*[3, 3, 4, 5, 9].choose(&mut random).unwrap(), numerals, &mut random);
            let cells: Vec<String> = values.iter().map(|&value| spell(value, numerals)).collect();
            let mut rows = in_rows(&cells);
            slip.make(&mut rows, &mut random);
            sample.text += &format!("Bo\n{}", framed(&rows, frame));
            samples.push(sample);
        }
    }
    let mut failures = Vec::new();
    for (sample, results) in samples.iter().zip(checked(&samples)) {
        let names_line = |result: &Value| {
            result["error"].as_str().is_some_and(|error| error.starts_with("line "))
        };
        let mut read = results.iter().filter_map(|result| cells_of(&result["rows"]));
        if !results.iter().any(names_line) || !read.all(|square| sample.squares.contains(&square)) {
            failures.push(sample.text.as_str());
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("=====\n"));
}
