//! Random squares of expressions, with and without brackets, labels and margins. None may be
//! misread, and only a margin may be refused.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::support::*;

const SAMPLES: usize = 300;

/// Writes an expression that has this `value` when the letter k has the value `k`.
fn expression(value: i32, k: i32, random: &mut Pcg64Mcg) -> String {
    let shift = random.random_range(1..5);
    match random.random_range(0..7) {
        0 => format!("k{:+}", value - k),
        1 => format!("{}-k", value + k),
        2 => format!("(k{:+})", value - k),
        3 => format!("(k{:+})/2", 2 * value - k),
        4 => format!("-(k{:+})", -value - k),
        5 if value % 2 == 0 => format!("2(k{:+})", value / 2 - k),
        _ => format!("3(k + {shift}){:+}", value - 3 * (k + shift)),
    }
}

/// Writes the cells with one or more expressions among them, and perhaps a letter for a blank.
fn cells(square: [[i32; 3]; 3], k: i32, random: &mut Pcg64Mcg) -> Vec<Vec<String>> {
    let number = |value: i32| if value < 0 { format!("({value})") } else { value.to_string() };
    let mut rows: Vec<Vec<String>> = square.iter().map(|row| row.map(number).to_vec()).collect();
    if random.random_bool(0.4) {
        rows[random.random_range(0..3)][random.random_range(0..3)] = "m".into();
    }
    for _ in 0..random.random_range(1..3) {
        let (row, column) = (random.random_range(0..3), random.random_range(0..3));
        rows[row][column] = expression(square[row][column], k, random);
    }
    rows
}

fn table(mut rows: Vec<Vec<String>>, random: &mut Pcg64Mcg) -> String {
    let separator = *[" ", ",", ", ", ";", "\t", " | "].choose(random).unwrap();
    let mut frames = vec![None, None];
    frames.push(Some((["A", "B", "C"], ["1", "2", "3"])));
    frames.push(Some((["1", "2", "3"], ["A", "B", "C"])));
    frames.push(Some((["a", "b", "c"], ["p", "q", "r"])));
    if [",", ";", "\t"].contains(&separator) {
        frames.push(Some(([""; 3], [""; 3])));
    }
    if let Some((above, beside)) = frames.choose(random).unwrap() {
        for (row, label) in rows.iter_mut().zip(beside) {
            row.insert(0, label.to_string());
        }
        rows.insert(0, [""].iter().chain(above).map(|label| label.to_string()).collect());
    }
    rows.iter().map(|row| row.join(separator) + "\n").collect()
}

#[test]
fn squares_of_expressions_are_never_misread() {
    let mut random = Pcg64Mcg::seed_from_u64(7);

    for _ in 0..SAMPLES {
        let (start, k) = (random.random_range(-8..20), random.random_range(1..12));
        let square = [[4, 9, 2], [3, 5, 7], [8, 1, 6]].map(|row| row.map(|cell| cell + start));
        let text = table(cells(square, k, &mut random), &mut random);
        let solved = run("solve --any --format json", &text);
        // Without a size, a margin cannot be told from blanks, so the reader must refuse it.
        if solved.err.contains("margin") {
            assert!(
                text.lines().next().unwrap().trim_matches([',', ';', '\t']).is_empty(),
                "{text}"
            );
        } else {
            let answer = solved.json();
            assert_eq!(answer["rows"], json!(square), "{text}");
            assert_eq!(answer["letters"]["k"], k, "{text}");
        }
    }
}
