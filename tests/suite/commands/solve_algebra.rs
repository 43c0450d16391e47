//! `solve` with any numbers, and with letters and expressions such as `x+1` in the cells.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use regex::Regex;
use serde_json::{Value, json};

use crate::support::arithmetic::*;
use crate::support::squares::random_square;
use crate::support::writing::cells_of;
use crate::support::*;

fn solved(flags: &str, text: &str) -> Value {
    run(&format!("solve {flags} --format json"), text).json()
}

/// Works out `3a/2-b+1`, or `(x+1) + 2n + (-3)`, with these values for its letters.
fn value_of(formula: &str, letters: &BTreeMap<char, Exact>) -> Exact {
    static TERM: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(-?)(?:([\d.]*)([a-z])|([\d.]+))(?:/(\d+))?").unwrap());
    let mut total = Exact::from(0);
    for found in TERM.captures_iter(formula) {
        let part = |index: usize| found.get(index).map_or("", |part| part.as_str());
        let number = |text: &str| if text.is_empty() { 1.into() } else { exact(text) };
        let letter = part(3).chars().next().map_or(1.into(), |letter| letters[&letter]);
        let size = number(part(2)) * letter * number(part(4)) / number(part(5));
        total += if part(1) == "-" { -size } else { size };
    }
    total
}

fn has_equal_sums(cells: &[Exact]) -> bool {
    let order = cells.len().isqrt();
    let mut names: Vec<String> =
        (1..=order).flat_map(|place| [format!("row {place}"), format!("column {place}")]).collect();
    names.extend(["left".into(), "right".into()]);
    let sum = |name: &String| line_named(name, order).iter().map(|&at| cells[at]).sum::<Exact>();
    names.iter().map(sum).collect::<HashSet<_>>().len() == 1
}

#[test]
fn an_answer_in_numbers_or_formulas_has_equal_sums_and_keeps_its_clues_for_any_letters() {
    let mut random = Pcg64Mcg::seed_from_u64(21);
    let (mut in_numbers, mut in_formulas) = (0, 0);
    for trial in 0..150 {
        let order = [3, 3, 4, 5][trial % 4];
        // Each cell is a × (one magic square) - b × (another) + (a third), so the sums are equal.
        let [of_a, of_b, rest] = [(); 3].map(|()| random_square(order, &mut random));
        let a = random.random_range(1..6);
        let mut written = Vec::new();
        for at in 0..order * order {
            let formula = format!("{}a-{}b+{}", of_a[at], of_b[at], rest[at]);
            written.push(match random.random_range(0..10) {
                0..3 => "_".into(),
                3 if trial % 3 > 0 => (of_a[at] * a - of_b[at] * 2 + rest[at]).to_string(),
                _ => formula,
            });
        }
        let answer = solved("--any --explain", &written.join(" "));
        let mut letters: BTreeMap<char, Exact> =
            [('a', Exact::new(17, 3)), ('b', (-11).into())].into();
        for (letter, value) in answer["letters"].as_object().into_iter().flatten() {
            letters.insert(letter.parse().unwrap(), exact(value.to_string().trim_matches('"')));
        }
        let rows = answer["rows"].as_array().unwrap();
        let cells: Vec<String> =
            rows.iter().flat_map(|row| row.as_array().unwrap()).map(Value::to_string).collect();
        let values: Vec<Exact> = cells.iter().map(|cell| value_of(cell, &letters)).collect();
        assert!(has_equal_sums(&values), "{written:?}");

        let has_formulas = cells.concat().contains(['a', 'b']);
        let is_settled = answer["letters"].as_object().is_some_and(|fixed| fixed.len() == 2);
        if is_settled || has_formulas && trial % 3 == 0 {
            for (clue, value) in written.iter().zip(&values).filter(|(clue, _)| *clue != "_") {
                assert_eq!(value_of(clue, &letters), *value, "{written:?}");
            }
            assert_comparisons_hold(&answer, &letters, &values);
            *(if has_formulas { &mut in_formulas } else { &mut in_numbers }) += 1;
        }
    }
    assert!(in_numbers > 20 && in_formulas > 20, "{in_numbers} and {in_formulas}");
}

/// Asserts the equations of each step that compares two lines, with these values for the letters.
fn assert_comparisons_hold(answer: &Value, letters: &BTreeMap<char, Exact>, cells: &[Exact]) {
    static EQUATION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\. (?:So )?((?:\? \+ )?[-+\d() ab/]+) = ([-+\d() ab/]+)").unwrap()
    });
    for step in answer["steps"].as_array().unwrap() {
        let place = step["row"].as_u64().zip(step["column"].as_u64());
        let gap = place.map(|(row, column)| {
            cells[(row as usize - 1) * cells.len().isqrt() + column as usize - 1]
        });
        let reason = step["reason"].as_str().unwrap();
        if !reason.contains("so far")
            && !reason.contains("left side")
            && !reason.contains("halfway")
        {
            for (_, [left, right]) in EQUATION.captures_iter(reason).map(|found| found.extract()) {
                let gap = if left.contains('?') { gap.unwrap() } else { 0.into() };
                assert_eq!(gap + value_of(left, letters), value_of(right, letters), "{reason}");
            }
        }
    }
}

#[test]
fn a_letter_is_given_only_if_it_is_one_number_in_all_answers() {
    assert_eq!(solved("--any", "a b _ / _ _ _ / 12 5 10")["letters"], json!({"a": 8, "b": 13}));
    assert_eq!(solved("", "a _ _ / _ b _ / _ _ 6")["letters"], json!({"a": 4, "b": 5}));
    assert_eq!(solved("", "_ a _ / _ b _ / _ _ 6")["letters"], json!({"b": 5}));
    assert_eq!(solved("--sum 27", "x x+5 _ / _ _ _ / _ _ _")["rows"][2][2], "18-x");
}

#[test]
fn an_expression_may_have_spaces_or_brackets_where_its_cell_is_clear() {
    for text in [
        "x + 1, x + 6, _\n_, x + 2, _\n12, _, 10",
        "| x + 1 | 2(x-1)+1 | |\n| | x+2 | |\n| 12 | | 10 |",
        "x + 1  x + 6  _\n_  x + 2  _\n12  _  10",
    ] {
        assert_eq!(solved("--any", text)["letters"], json!({"x": 7}), "{text}");
    }
    assert_eq!(solved("--any", "8 + a + 6\nb + 9 + c\n12 + d + 10")["letters"]["a"], 13);
    run("solve --any", "1O 9 _ / _ 5 _ / _ _ 6").refuses("'1O' is not a number");
}

#[test]
fn of_many_answers_to_positive_clues_a_positive_one_is_shown() {
    let mut random = Pcg64Mcg::seed_from_u64(22);
    for trial in 0..200 {
        let order = 3 + trial % 2;
        let square = random_square(order, &mut random);
        let clues: Vec<String> = square
            .iter()
            .map(|value| if random.random_bool(0.25) { value.to_string() } else { "_".into() })
            .collect();
        let sum: i32 = square[..order].iter().sum();
        let flags = if trial % 4 < 2 { format!("--sum {sum}") } else { "--any".into() };
        let cells: Vec<Exact> = cells_of(&solved(&flags, &clues.join(" "))["rows"])
            .unwrap()
            .into_iter()
            .flatten()
            .collect();
        assert!(
            has_equal_sums(&cells)
                && cells.iter().all(|cell| cell.is_integer() && *cell > 0.into()),
            "{flags} {clues:?}"
        );
    }
}
