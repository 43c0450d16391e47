//! Random squares, written in every combination of number style and table style. Each must be read
//! exactly or refused, and never misread.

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
        let values = numbers(random.random_range(3..=5), numerals, random);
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

/// What `check --any` prints for each sample, and all that it says on standard error.
fn checked(samples: &[Sample]) -> (Vec<Vec<Value>>, String) {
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
    (results, run.err)
}

/// Asserts that no text was misread, and that at most one in twenty was refused.
#[track_caller]
fn assert_mostly_read(misread: &[String], refused: &[String], all: usize) {
    assert!(misread.is_empty(), "misread:\n{}", misread.join("=====\n"));

    assert!(
        20 * refused.len() <= all,
        "{} of {all} refused:\n{}",
        refused.len(),
        refused.join("=====\n")
    );
}

#[test]
fn full_squares_alone_or_several_are_read_exactly_or_refused() {
    let mut random = Pcg64Mcg::seed_from_u64(20);
    let mut samples = Vec::new();
    for style in styles() {
        for count in [1, 1, 1, 1, 2, 2, 3, 3, 4, 4] {
            samples.push(sample(style, count, &mut random));
        }
    }
    let (mut misread, mut refused) = (Vec::new(), Vec::new());
    for (sample, results) in samples.iter().zip(checked(&samples).0) {
        let read: Vec<_> = results.iter().filter_map(|result| cells_of(&result["rows"])).collect();
        let is_passed_over = read != sample.squares && read.len() == results.len();
        if is_passed_over || !read.iter().all(|square| sample.squares.contains(square)) {
            misread.push(sample.text.clone());
        } else if read != sample.squares {
            refused.push(sample.text.clone());
        }
    }
    assert_mostly_read(&misread, &refused, samples.len());
}

#[test]
fn squares_with_blanks_of_any_mark_are_read_exactly_or_refused() {
    let (mut random, home) = (Pcg64Mcg::seed_from_u64(21), Home::new());
    let styles = styles().repeat(6);
    let (mut misread, mut refused) = (Vec::new(), Vec::new());
    for &(numerals, frame) in &styles {
        let mark = blank_mark(frame, &mut random);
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
        if solved.code == 2 {
            refused.push(text);
        } else if cells_of(&solved.json()["clues"]) != Some(clues) {
            misread.push(text);
        }
    }
    assert_mostly_read(&misread, &refused, styles.len());
}

#[test]
fn a_damaged_square_never_gets_a_silent_verdict_on_another() {
    let mut random = Pcg64Mcg::seed_from_u64(22);
    let mut samples = Vec::new();
    for (numerals, frame) in styles().repeat(12) {
        let mut sample = sample((numerals, frame), random.random_range(0..=1), &mut random);
        let values = numbers(random.random_range(3..=4), numerals, &mut random);
        let mut rows =
            in_rows(&values.iter().map(|&value| spell(value, numerals)).collect::<Vec<_>>());
        let (row, column) =
            (random.random_range(0..rows.len()), random.random_range(0..rows.len()));
        match random.random_range(0..5) {
            0 => {
                rows[row][column] =
                    ["five", "1O", "4x", "£4", "#REF!"].choose(&mut random).unwrap().to_string()
            }
            1 => _ = rows[row].remove(column),
            // Among single spaces, a cell too many may rightly make `2 1/2` a mixed number.
            2 if !matches!(frame, Frame::Spaces | Frame::Slashes) => {
                rows[row].insert(column, "7.5".into())
            }
            3 => _ = rows.remove(row),
            _ => rows[row] = vec!["?".into(); rows.len()],
        }
        sample.text += &format!("Bo\n{}", framed(&rows, frame));
        samples.push(sample);
    }
    let mut silent = Vec::new();
    let (results, said) = checked(&samples);
    for (index, (sample, results)) in samples.iter().zip(results).enumerate() {
        let is_noted = said.contains(&format!("Note: {index}.txt at line"));
        let is_refused = results.iter().any(|result| result["error"].is_string());
        let mut read = results.iter().filter_map(|result| cells_of(&result["rows"]));
        let is_right = is_refused && read.all(|square| sample.squares.contains(&square));
        if !is_right && !is_noted {
            silent.push(sample.text.clone());
        }
    }
    assert!(silent.is_empty(), "{}", silent.join("=====\n"));
}
