//! Hints in a puzzle. The first hint gives something to work out, and the second gives the answer.

use std::collections::BTreeSet;

use regex::Regex;

use crate::support::arithmetic::*;
use crate::support::*;

/// For each rule of solving, a phrase that only its first hint has.
pub(super) const RULES: [&str; 11] = [
    phrase::ONE_BLANK,
    "Only one free number suits",
    "nowhere else",
    "try each",
    "all four of its lines",
    "it is full",
    "a third of the sum",
    "three times that",
    "halfway between",
    "share a blank",
    phrase::NO_SHORT_RULE,
];

/// Puzzles that between them need every rule in `RULES`.
pub(super) fn ids() -> Vec<String> {
    let mut ids: Vec<String> = [
        "3-x9x3xxxxx",
        "own-9-x-x-x-x-x-x-12-x-s24",
        "own-9-x-x-x-8-x-x-12-x",
        "own-x-x-x-x-x-m5f2-1-3f4-x",
        "own-26-13-12-x-x-x-21-x-19-16-17-x-x-x-24-x",
    ]
    .map(String::from)
    .into();
    for kind in [
        "--size 4 --level hard",
        "--size 5 --level expert",
        "--practice negative --level hard",
        "--practice decimal --level medium --size 4",
        "--practice fraction --level hard",
        "--practice fraction --level medium",
    ] {
        let puzzles = run(&format!("puzzle {kind} --amount 6 --seed 2 --format json"), "");
        ids.extend(puzzles.json_lines().iter().map(|puzzle| puzzle["id"].as_str().unwrap().into()));
    }
    ids
}

#[test]
fn no_first_hint_states_the_value_and_its_equation_holds_once_the_gap_is_filled() {
    let conclusion = Regex::new(&format!(r"(?:is|make) ({NUMBER})\.\s*$")).unwrap();
    let numbers_that_are_no_values = Regex::new(r"(?:row|column) \d|3×3").unwrap();
    let mut seen = BTreeSet::new();
    for id in ids() {
        let hints = hints_until_solved(&id, 60);
        for pair in hints.chunks(2) {
            let (first, second) = (&pair[0], pair[1].replace("\n  ", " "));
            let value = &conclusion.captures(&second).expect(&second)[1];
            assert!(first.trim_end().ends_with(phrase::ASK_AGAIN), "{first}");
            let (equations, words): (Vec<&str>, Vec<&str>) =
                first.lines().partition(|line| line.contains(" = "));
            let words = words.concat().replace("  ", " ");
            let bare = numbers_that_are_no_values.replace_all(&words, "");
            assert!(!bare.contains(char::is_numeric), "{first}");
            for equation in equations {
                assert_eq!(equation.matches('?').count(), 1, "{first}");
                assert_eq!(check_equations(&equation.replace('?', value)), 1, "{first}");
            }
            seen.extend(RULES.iter().filter(|rule| words.contains(*rule)));
        }
    }
    assert_eq!(seen, RULES.iter().collect());
}

#[test]
fn negative_terms_get_brackets_and_fractions_one_denominator() {
    from_puzzle("own-m3-m2-x-x-m1-x-x-x-x-sm3").hints(2).play().shows(&[
        "-3 + (-2) + ? = -3",
        "-3 + (-2) = -5",
        "-3 - (-5) = 2",
    ]);
    from_puzzle("own-1f6-7f12-x-x-5f12-x-x-x-x-s5f4").hints(2).play().shows(&[
        "1/6 + 7/12 + ? = 5/4",
        "2/12 + 7/12 + ? = 15/12",
        "15/12 - 9/12 = 6/12 = 1/2",
    ]);
}

#[test]
fn through_a_pipe_a_number_alone_answers_the_hint() {
    from_puzzle("3-49xx5xxxx")
        .invalid("2")
        .hint()
        .answer(2)
        .invalid("7")
        .play()
        .shows(&[INVALID, "4 9 2\n", INVALID]);
    from_puzzle("small-x-x-8-7-11-15-x-x-x").hint().answer(32).answer(33).hint().play().shows(&[
        "7 + 11 + 15 = ?",
        "not 32",
        "Right! Every line must make 33",
        "? = 33",
    ]);
}

#[test]
fn of_two_hints_of_one_level_the_shorter_is_given() {
    // Row 1, column 1 can be worked out here too, but from four candidates rather than two.
    run("solve --explain 5-xxxx06x0515xxx14xxx130307xx232101x11", "")
        .shows(&["Step 6 (medium): row 4, column 4", "Of 18 and 24"]);
}
