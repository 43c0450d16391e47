//! `Puzzle`: a generated puzzle has one answer, is as hard as its level says, and keeps its ID.

use std::collections::HashSet;

use super::reference_rules::finishes;
use crate::support::*;
use magic_square::{Level, Puzzle, Square};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// This many puzzles of each size and level, each with the index of its level.
fn samples(seeds: u64) -> impl Iterator<Item = (usize, Puzzle)> {
    let kinds = (3..=9)
        .flat_map(|order| (0..4).map(move |level| (order, level)))
        .filter(|&kind| kind != (3, 3));
    kinds.flat_map(move |(order, level)| {
        (0..seeds).map(move |seed| (level, Puzzle::generate(order, LEVELS[level], seed).unwrap()))
    })
}

#[test]
fn a_puzzle_is_unique_of_its_level_and_has_no_spare_clue() {
    for (level, puzzle) in samples(2) {
        let (id, clues) = (puzzle.id(), cells(puzzle.clues()));
        let counted = run("solve --count --format json", format!("{clues:?}")).json();
        assert_eq!((&counted["count"], &counted["exact"]), (&1.into(), &true.into()), "{id}");
        assert_eq!(counted["rows"], serde_json::json!(rows(puzzle.solution())));
        assert_eq!(puzzle.level(), LEVELS[level]);
        assert!(finishes(&clues, level) && (level == 0 || !finishes(&clues, level - 1)), "{id}");
        for place in (0..clues.len()).filter(|&place| clues[place] != 0) {
            let mut fewer = clues.clone();
            fewer[place] = 0;
            assert!(!finishes(&fewer, level), "{id} can spare cell {place}");
        }
        assert_eq!(id.parse(), Ok(puzzle));
    }
}

#[test]
fn hints_alone_finish_every_puzzle_and_each_fits_a_page() {
    for (_, puzzle) in samples(6) {
        let blanks = puzzle.id().matches('x').count();
        for hint in hints_until_solved(&puzzle.id(), 2 * blanks) {
            assert!(
                hint.lines().count() <= 20 && hint.lines().all(|line| line.chars().count() <= 80),
                "{hint}"
            );
        }
    }
}

#[test]
fn from_size_4_a_puzzle_needs_its_own_rule_twice_and_no_hint_is_wide() {
    let lines = regex::Regex::new(
        r"(?:Not in|Then|then|\.|^) ?(?i:the )?((?i:row|column) \d|diagonal from the top \w+)[ :]",
    )
    .unwrap();
    for (level, puzzle) in samples(6).filter(|(_, puzzle)| puzzle.clues().order() > 3) {
        let steps =
            run(&format!("solve {} --explain --format json", puzzle.id()), "").json()["steps"]
                .clone();
        let steps = steps.as_array().unwrap();
        let uses = steps.iter().filter(|step| step["level"] == puzzle.level().to_string()).count();
        assert!(
            uses >= if (puzzle.clues().order(), level) == (4, 3) { 1 } else { 2 },
            "{}",
            puzzle.id()
        );
        for reason in steps.iter().map(|step| step["reason"].as_str().unwrap()) {
            let named: HashSet<String> =
                lines.captures_iter(reason).map(|found| found[1].to_lowercase()).collect();
            assert!((1..=5).contains(&named.len()), "{reason}");
        }
    }
}

#[test]
fn every_released_id_keeps_its_level() {
    let released = data("released-puzzle-ids.txt");
    for (id, level) in released.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(
            id.parse::<Puzzle>().map(|puzzle| (puzzle.id(), puzzle.level().to_string())),
            Ok((id.into(), level.into()))
        );
    }
    assert_eq!(released.lines().count(), 81);
}

#[test]
fn puzzles_come_from_really_random_squares() {
    let solutions = |order: usize, seeds: u64| -> HashSet<Square> {
        (0..seeds)
            .map(|seed| Puzzle::generate(order, Level::Easy, seed).unwrap().solution().clone())
            .collect()
    };
    assert_eq!(solutions(3, 100).len(), 8);
    // An even draw of 1,000 from 7,040 has about 930 different ones.
    assert!(solutions(4, 1000).len() > 880);
}

#[test]
fn an_id_keeps_its_meaning_and_a_bad_one_is_refused() {
    let puzzle: Puzzle = "4-02x1303x09xxxxxxx04xx".parse().unwrap();
    assert_eq!(cells(puzzle.clues()), [2, 0, 13, 3, 0, 9, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0]);
    assert_eq!(puzzle.level(), Level::Hard);
    from_puzzle("3-49XX5XXXX").play().shows(&["4 9 _\n_ 5 _\n_ _ _\n"]);
    for (id, cause) in [
        ("lo-shu", "such as"),
        ("3-49xx5xxx", "8 cells"),
        ("3-44xx5xxxx", "repeated"),
        ("3-40xx5xxxx", "out of range"),
        ("3-492357816", "no blank"),
        ("3-xxxx5xxxx", "one solution"),
        ("3-12345678x", "one solution"),
        ("4-é", "such as"),
    ] {
        run(&format!("play {id}"), "").refuses(cause);
    }
}

#[test]
fn the_library_makes_the_puzzles_that_players_get() {
    for (order, level) in
        [(3, Level::Easy), (3, Level::Hard), (4, Level::Expert), (6, Level::Medium)]
    {
        let flags = format!("--size {order} --level {level} --seed 5");
        let id = Puzzle::generate(order, level, 5).unwrap().id();
        crate::support::run(&format!("play {flags}"), "").shows(&[&id]);
    }
}
