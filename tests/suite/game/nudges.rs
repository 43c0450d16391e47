//! The nudge between the two hints, which an empty line or a wrong answer brings.

use std::collections::BTreeSet;

use regex::Regex;

use super::hints::{RULES, ids};
use crate::support::arithmetic::*;
use crate::support::*;

/// Plays a task through a pipe, and returns the reply to each line.
fn replies(id: &str, lines: &[&str]) -> Vec<String> {
    let out = run(&format!("play {id}"), lines.join("\n") + "\n").out;
    let prompt = Regex::new(r"(?m)^Your move.*\n").unwrap();
    prompt.split(&out).skip(1).map(String::from).collect()
}

#[test]
fn every_kind_of_step_has_a_true_nudge_that_does_not_state_the_value() {
    let conclusion =
        Regex::new(&format!(r"(?:is|make) ({NUMBER})\.\s*$|With ({NUMBER}) in")).unwrap();
    let result = Regex::new(&format!(r"(?:= |needs |fits is )({NUMBER})")).unwrap();
    let kinds = [
        &RULES[..],
        &["you may choose", "only one lets you finish", "the sum is three times the centre"],
    ]
    .concat();
    let mut ids = ids();
    ids.extend(OTHER_IDS.map(String::from));
    let (mut seen, mut equations) = (BTreeSet::new(), 0);
    for id in ids {
        let steps = hints_until_solved(&id, 60).len() / 2;
        for three in replies(&id, &["hint", "", "hint"].repeat(steps)).chunks_exact(3) {
            let [first, nudge, second] = [0, 1, 2].map(|at| three[at].replace("\n  ", " "));
            let second = second.lines().next().unwrap().replace("  ", " ");
            let found = conclusion.captures(&second).expect(&second);
            let value = exact(found.get(1).or(found.get(2)).unwrap().as_str());
            let added: Vec<&str> =
                three[1].lines().filter(|line| !three[0].contains(line)).collect();
            assert!(added.len() >= 2, "{nudge}");
            equations += check_equations_if_any(&three[1]);
            for stated in result.captures_iter(&added.join(" ")) {
                assert_ne!(exact(&stated[1]), value, "{nudge}");
            }
            let first = first.replace("  ", " ");
            seen.extend(kinds.iter().filter(|kind| first.contains(*kind)));
        }
    }
    assert!(equations > 20, "{equations}");
    assert_eq!(seen, kinds.iter().collect());
}

/// Tasks with many answers, with given numbers, and with a total that equals the value.
const OTHER_IDS: [&str; 3] = [
    "open-x-x-x-x-5-x-x-x-2",
    "own-2-4-x-x-4-x-x-x-x-s12",
    "open-2-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-n2t17",
];

#[test]
fn a_wrong_answer_is_placed_and_nudged_until_it_is_replaced() {
    let lines = ["hint", "", "its 7", "7", "", "8", "oops", "idk", "hnit", "2", "", "pause"];
    let out = run("play 3-49xx5xxxx", lines.join("\n") + "\n").out;
    snapshot("nudges", &out[..out.find("pause").unwrap()]);
}

#[test]
fn after_a_wrong_answer_a_hint_points_at_it() {
    assert!(replies("3-49xx5xxxx", &["hint", "7", "hint"])[2].contains("is wrong"));
}

#[test]
fn a_choice_is_wrong_only_if_it_leaves_no_answer() {
    // With the numbers 2 to 10, the corners take the odd ones.
    for corner in [2, 3, 4, 5, 7, 8, 9, 10] {
        let replies = replies("open-x-x-x-x-6-x-x-x-x-n2t10", &["hint", &corner.to_string()]);
        assert!(replies[0].contains("you may choose"), "{}", replies[0]);
        assert_eq!(replies[1].contains(&format!("Not {corner}.")), corner % 2 == 0, "{corner}");
    }
}

#[test]
fn a_centre_that_needs_thirds_is_asked_for_as_a_fraction() {
    let nudge = |sum| {
        let square = format!("_ 4 _ / _ _ _ / _ _ _ sum {sum}");
        launch("--no-save").homework(&square).hint().types("6.67").play()
    };
    snapshot("nudge_for_thirds", nudge("20").after("6.67\n"));
    for exact in ["21", "1.5"] {
        nudge(exact).shows(&["Three equal numbers"]).lacks("write a fraction");
    }
}
