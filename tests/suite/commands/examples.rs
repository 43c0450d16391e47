//! The examples in `tests/data/commands/`. Each case has these fields:
//!
//! - `name`, `args` and `text`: what the case is, the arguments, and standard input.
//! - `exit`: the exit code, with either output format.
//! - `answers`: for each line of JSON output, the fields that it must have.
//! - `says` and `never_says`: phrases that the text output must have, and must not have.

use serde_json::Value;

use super::any_numbers::in_lowest_terms;
use crate::support::arithmetic::*;
use crate::support::*;

#[test]
fn check_against_a_puzzle() {
    assert_examples("commands/check-against-a-puzzle.json");
}

#[test]
fn classes() {
    assert_examples("commands/classes.json");
}

#[test]
fn columns() {
    assert_examples("commands/columns.json");
}

#[test]
fn check_one_square() {
    assert_examples("commands/check-one-square.json");
}

#[test]
fn check_several_squares() {
    assert_examples("commands/check-several-squares.json");
}

#[test]
fn easily_misread_squares() {
    assert_examples("commands/easily-misread-squares.json");
}

#[test]
fn lists_and_reasons() {
    assert_examples("commands/lists-and-reasons.json");
}

#[test]
fn no_guessing() {
    assert_examples("commands/no-guessing.json");
}

#[test]
fn solve() {
    assert_examples("commands/solve.json");
}

fn assert_examples(file: &str) {
    for case in cases(file) {
        let (name, text) = (&case["name"], case["text"].as_str().unwrap());
        let words = |field: &str| -> Vec<String> {
            serde_json::from_value(case[field].clone()).unwrap_or_default()
        };
        let [as_text, as_json] = ["text", "json"].map(|format| {
            Home::new()
                .run_with(&[words("args"), vec!["--format".into(), format.into()]].concat(), text)
        });
        assert_eq!(
            [as_text.code, as_json.code].map(Value::from),
            [0, 1].map(|_| case["exit"].clone()),
            "{name}: {}",
            as_text.err
        );
        if let Some(answers) = case["answers"].as_array() {
            assert_eq!(as_json.json_lines().len(), answers.len(), "{name}: {}", as_json.out);
            for (line, answer) in as_json.json_lines().iter().zip(answers) {
                for (field, expected) in answer.as_object().unwrap() {
                    let is_right = if field == "error" {
                        line[field].is_string()
                    } else {
                        in_lowest_terms(&line[field]) == in_lowest_terms(expected)
                    };
                    assert!(is_right, "{name}: {field} in {line}");
                }
            }
        }
        let printed = (as_text.out + &as_text.err).to_lowercase();
        check_equations_if_any(&printed);
        assert!(
            words("says").iter().all(|word| printed.contains(&word.to_lowercase())),
            "{name}: {printed}"
        );
        assert!(
            !words("never_says").iter().any(|word| printed.contains(&word.to_lowercase())),
            "{name}: {printed}"
        );
    }
}
