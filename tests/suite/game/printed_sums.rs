//! Every sum that a verdict, a hint or a lesson prints is worked out again and must be true.

use std::sync::LazyLock;

use magic_square::{Level, Puzzle};
use proptest::prelude::*;
use proptest::sample::Index;
use regex::Regex;

use crate::support::arithmetic::*;
use crate::support::*;

fn exactly(cells: &[i32]) -> Vec<Exact> {
    cells.iter().map(|&value| Exact::from(i128::from(value))).collect()
}

fn target(cells: &[i32]) -> Exact {
    Exact::new((cells.len().isqrt() * (cells.len() + 1)) as i128, 2)
}

/// Checks every sum and every "too many" or "too few" in the text against the cells, where 0 is a
/// blank. Returns how many it checked.
fn check_claims(text: &str, cells: &[i32]) -> usize {
    check_equations_if_any(text) + check_excesses(text, &exactly(cells), target(cells))
}

/// The cells after the trial moves of a hint that says "Suppose row 1, column 2 is 7. Then ...".
/// Any other hint leaves them as they are.
fn cells_after_trial(hint: &str, cells: &[i32]) -> Vec<i32> {
    static SUPPOSE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"Suppose row (\d), column (\d) is (\d+)").unwrap());
    static THEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"Then (?:the )?({LINE}) needs [^.]*?(\d+) in ({LINE})")).unwrap()
    });
    let (mut cells, order) = (cells.to_vec(), cells.len().isqrt());
    if let Some(found) = SUPPOSE.captures(hint) {
        let [row, column, value] = found.extract().1.map(|number| number.parse::<usize>().unwrap());
        cells[(row - 1) * order + column - 1] = value as i32;
    }
    for (_, [line, value, across]) in THEN.captures_iter(hint).map(|found| found.extract()) {
        let line = line_named(line, order);
        let crossing = line_named(across, order).into_iter().find(|at| line.contains(at)).unwrap();
        assert_eq!(std::mem::replace(&mut cells[crossing], value.parse().unwrap()), 0, "{hint}");
        assert_eq!(
            line.iter().map(|&at| exactly(&cells)[at]).sum::<Exact>(),
            target(&cells),
            "{hint}"
        );
    }
    cells
}

/// Checks each "row 2 needs 15 - 4 = 11" against the cells, and counts them.
fn check_needs(hint: &str, cells: &[i32]) -> usize {
    static NEEDS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!(r"({LINE}) needs [^.]*?(\d+) from")).unwrap());
    let mut claims = 0;
    for (_, [line, need]) in NEEDS.captures_iter(&hint.to_lowercase()).map(|found| found.extract())
    {
        let sum: Exact =
            line_named(line, cells.len().isqrt()).iter().map(|&at| exactly(cells)[at]).sum();
        assert_eq!(target(cells) - sum, exact(need), "{hint}");
        claims += 1;
    }
    claims
}

/// Checks why each "its partner would be 12 - 6 = 6" is said to be no good, and counts them.
fn check_partners(hint: &str, cells: &[i32]) -> usize {
    static PARTNER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"partner would be \d+ - (\d+) = (-?\d+), ([^.]+)").unwrap());
    let claims = PARTNER.captures_iter(hint).map(|found| found.extract().1);
    let check = |[value, partner, trouble]: &[&str; 3]| {
        let number: i32 = partner.parse().unwrap();
        let is_true = match *trouble {
            "the same number again" => value == partner,
            "which is too small" => number < 1,
            "which is too big" => number > cells.len() as i32,
            "which is used" => number > 0 && cells.contains(&number),
            _ => false,
        };
        assert!(is_true, "{hint}");
    };
    claims.inspect(check).count()
}

/// The counts show that the patterns still match the wording of the hints.
#[test]
fn every_claim_about_a_partner_or_a_need_is_true() {
    let (mut partners, mut needs) = (0, 0);
    for seed in 0..80 {
        let puzzle = Puzzle::generate(4, Level::Hard, seed).unwrap();
        for_each_step(&puzzle, |reason, cells| {
            partners += check_partners(reason, cells);
            needs += check_needs(reason, cells);
        });
    }
    assert!(partners >= 20 && needs >= 20, "{partners} partners and {needs} needs");
}

/// Calls `visit` with each reason that `solve --explain` gives and with the cells before that
/// step. Returns the solved cells.
fn for_each_step(puzzle: &Puzzle, mut visit: impl FnMut(&str, &[i32])) -> Vec<i32> {
    let mut cells = cells(puzzle.clues());
    let (order, explained) =
        (cells.len().isqrt(), run("solve --explain --format json", format!("{cells:?}")).json());
    for step in explained["steps"].as_array().unwrap() {
        let [row, column, value] =
            ["row", "column", "value"].map(|field| step[field].as_u64().unwrap() as usize);
        visit(step["reason"].as_str().unwrap(), &cells);
        cells[(row - 1) * order + column - 1] = value as i32;
    }
    cells
}

proptest! {
    #![proptest_config(fixed_cases(30))]

    #[test]
    fn every_printed_sum_is_true(
        order in 4..8_usize,
        level in prop::sample::select(vec![Level::Medium, Level::Hard, Level::Expert]),
        seed in any::<u64>(),
        [a, b, end] in any::<[Index; 3]>(),
        stray in -99..0,
    ) {
        let puzzle = Puzzle::generate(order, level, seed).unwrap();
        let mut sums = 0;
        let mut cells = for_each_step(&puzzle, |reason, cells| {
            check_needs(reason, cells);
            sums += check_claims(reason, &cells_after_trial(reason, cells));
        });
        prop_assert!(sums >= order);
        assert!(check_equations(&hints_until_solved(&puzzle.id(), 99).concat()) > 0);

        let (a, end) = (a.index(cells.len()), 1 + end.index(cells.len() - 1));
        cells.swap(a, (a + 1 + b.index(order * order - 1)) % (order * order));
        assert!(check_claims(&run("check", format!("{cells:?}")).out, &cells) >= 4);
        let mut entered = cells.clone();
        entered[end..].fill(0);
        let begun = from_menu().enter_square(order).numbers(format!("{:?}", &cells[..end]));
        check_claims(&begun.hint().play().reply_to("hint"), &entered);

        cells[a] = stray;
        assert!(check_claims(&run("check", format!("{cells:?}")).out, &cells) >= 4);
    }
}

#[test]
fn every_sum_in_the_lessons_and_the_instructions_is_true() {
    let lessons: String =
        (3..=9).map(|size| from_menu().lesson(size).reveal().play().out).collect();
    let others = from_menu()
        .instructions()
        .start_here()
        .repeat(START_HERE_QUESTIONS, |script| script.answer(0).hint());
    assert!(check_equations(&(lessons + &others.play().out)) >= 8);
}
