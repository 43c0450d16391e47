//! `Grid::complete`, the search that fills blanks, compared with known answers and with brute
//! force.

use magic_square::{Completion, Grid};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::reference_rules::{Cells, lines};
use crate::support::*;

fn grid(cells: &[i32]) -> Grid {
    let clues: Vec<Option<i32>> =
        cells.iter().map(|&value| Some(value).filter(|&value| value != 0)).collect();
    Grid::from_rows(clues.chunks(cells.len().isqrt())).unwrap()
}

/// Whether the square has all of the clues, where 0 is a blank.
fn extends(square: &[i32], clues: &[i32]) -> bool {
    square.iter().zip(clues).all(|(&value, &clue)| clue == 0 || clue == value)
}

/// Whether the search finds a square. Any square that it finds must be magic and keep the clues.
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
    /// The cells are filled in this order, which completes lines early.
    const ORDER: [usize; 16] = [0, 1, 2, 3, 4, 8, 12, 6, 9, 5, 7, 13, 10, 11, 14, 15];

    /// `completed[turn]` lists the lines whose last cell is filled on that turn.
    fn fill(turn: usize, cells: &mut Cells, completed: &[Vec<Vec<usize>>], all: &mut Vec<Cells>) {
        let Some(&cell) = ORDER.get(turn) else { return all.push(cells.clone()) };
        let mut values = 1..=16;
        for line in &completed[turn] {
            let needed = 34 - line.iter().map(|&at| cells[at]).sum::<i32>();
            if !values.contains(&needed) {
                return;
            }
            values = needed..=needed;
        }
        for value in values {
            if !cells.contains(&value) {
                cells[cell] = value;
                fill(turn + 1, cells, completed, all);
                cells[cell] = 0;
            }
        }
    }

    let mut completed = vec![Vec::new(); 16];
    for line in lines(4) {
        let last_turn = ORDER.iter().rposition(|cell| line.contains(cell)).unwrap();
        completed[last_turn].push(line);
    }
    let mut all = Vec::new();
    fill(0, &mut vec![0; 16], &completed, &mut all);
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
