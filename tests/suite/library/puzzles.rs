//! The search, the generator and the hints.

use std::collections::HashSet;

use magic_square::{Completion, Grid, Level, Puzzle, Square};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::reference_rules::{Cells, finishes, lines};
use crate::support::*;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn grid(cells: &[i32]) -> Grid {
    let clues: Vec<Option<i32>> =
        cells.iter().map(|&value| Some(value).filter(|&value| value != 0)).collect();
    Grid::from_rows(clues.chunks(cells.len().isqrt())).unwrap()
}

fn extends(square: &[i32], clues: &[i32]) -> bool {
    square.iter().zip(clues).all(|(&value, &clue)| clue == 0 || clue == value)
}

fn is_solved(clues: &Grid) -> bool {
    match clues.complete() {
        Completion::Solved(square) => {
            assert!(square.is_magic() && extends(&rows(&square).concat(), &cells(clues)));
            true
        }
        Completion::Impossible => false,
        other => panic!("{other:?} on {clues:?}"),
    }
}

#[test]
fn the_search_agrees_with_every_known_position() {
    let positions: Vec<Value> =
        data("positions.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let known: Vec<&Value> =
        positions.iter().filter(|position| position["answer"].is_string()).collect();
    assert_eq!(known.len(), 451);
    for position in known {
        let clues: Grid = position["grid"].to_string().parse().unwrap();
        assert_eq!(is_solved(&clues), position["answer"] == "solvable", "{position}");
    }
}

/// Every magic square of order 4, by brute force.
fn all_of_order_4() -> Vec<Cells> {
    const TURNS: [usize; 16] = [0, 1, 2, 3, 4, 8, 12, 6, 9, 5, 7, 13, 10, 11, 14, 15];
    fn fill(turn: usize, cells: &mut Cells, lines: &[Vec<usize>], all: &mut Vec<Cells>) {
        let Some(&cell) = TURNS.get(turn) else { return all.push(cells.clone()) };
        for value in 1..=16 {
            if !cells.contains(&value) {
                cells[cell] = value;
                let fits = |line: &Vec<usize>| {
                    line.iter().any(|&at| cells[at] == 0)
                        || line.iter().map(|&at| cells[at]).sum::<i32>() == 34
                };
                if lines.iter().filter(|line| line.contains(&cell)).all(fits) {
                    fill(turn + 1, cells, lines, all);
                }
                cells[cell] = 0;
            }
        }
    }
    let mut all = Vec::new();
    fill(0, &mut vec![0; 16], &lines(4), &mut all);
    all
}

#[test]
fn at_order_4_the_search_agrees_with_the_full_list() {
    let (all, mut random) = (all_of_order_4(), rand_pcg::Pcg64Mcg::seed_from_u64(4));
    assert_eq!(all.len(), 7040);
    let mut solvable = 0;
    for trial in 0..4000 {
        let mut clues = all.choose(&mut random).unwrap().clone();
        if trial % 2 == 0 {
            clues.swap(random.random_range(0..16), random.random_range(0..16));
        }
        let share = random.random_range(0.3..0.95);
        clues.iter_mut().for_each(|clue| *clue *= i32::from(!random.random_bool(share)));
        let count = all.iter().filter(|square| extends(square, &clues)).count();
        assert_eq!(is_solved(&grid(&clues)), count > 0, "{clues:?}");
        solvable += usize::from(count > 0);
        if trial % 50 < 2 {
            assert_eq!(
                run("solve --count --format json", format!("{clues:?}")).json()["count"],
                count
            );
        }
    }
    assert!((2000..3700).contains(&solvable));
}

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
        let game = run(&format!("play --no-save {}", puzzle.id()), "hint\n".repeat(2 * blanks));
        let (hints, _) =
            game.shows(&[MAGIC, "Wins: 1"]).out.split_once("Here is your square:").unwrap();
        for hint in hints.split("Your move: hint\n").skip(1) {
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
fn of_two_hints_of_one_level_the_shorter_is_given() {
    // Row 1, column 1 can be worked out here too, but from four candidates rather than two.
    run("solve --explain 5-xxxx06x0515xxx14xxx130307xx232101x11", "")
        .shows(&["Step 6 (medium): row 4, column 4", "Of 18 and 24"]);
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
    run("play 3-49XX5XXXX", "").shows(&["4 9 _\n_ 5 _\n_ _ _\n"]);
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
