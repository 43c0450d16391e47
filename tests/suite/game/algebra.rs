//! Homework with expressions in option 7: the questions about the letters, and their hints.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use regex::Regex;

use crate::support::arithmetic::*;
use crate::support::squares::random_square;
use crate::support::*;

const ONE_LETTER: &str = "2p 9 2 / 3 5 _ / p+6 _ _";

/// Writes a random magic square with blanks, and with expressions in `p` and `q`. One in three is
/// followed by its sum.
fn algebra_square(order: usize, values: [i32; 2], random: &mut Pcg64Mcg) -> String {
    let square = random_square(order, random);
    let mut cell = |number: &i32| match random.random_range(0..10) {
        0..5 => "_".to_string(),
        5..8 => number.to_string(),
        _ => {
            let (which, factor) = (random.random_range(0..2), random.random_range(1..4));
            format!("{factor}{}{:+}", ['p', 'q'][which], number - factor * values[which])
        }
    };
    let cells: Vec<String> = square.iter().map(&mut cell).collect();
    let rows = cells.chunks(order).map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ");
    if random.random_ratio(1, 3) {
        return format!("{rows} sum {}", square[..order].iter().sum::<i32>());
    }
    rows
}

fn in_p_and_q(text: &str, [p, q]: [i32; 2]) -> String {
    in_numbers(text, &[('p', p), ('q', q)])
}

#[test]
fn hints_alone_finish_200_squares_with_true_equations_and_no_early_value() {
    let mut random = Pcg64Mcg::seed_from_u64(7);
    let (mut finished, mut beyond_two_lines) = (0, 0);
    let early_value = Regex::new(r"(?m)^ *(?:So )?(?:[pq] = -?\d+|-?\d+ = [pq])\.?$").unwrap();
    for trial in 0..2000 {
        let values = [random.random_range(-3..12), random.random_range(1..9)];
        let square = algebra_square([3, 4][trial % 2], values, &mut random);
        let script = launch("--no-save").homework(&square).hints(5).given("none");
        let game = script.hints(40).play();
        let exchanges = game.exchanges();
        let hints: Vec<_> = exchanges.iter().filter(|hint| hint.prompt == prompt::LETTER).collect();
        if hints.is_empty() {
            game.lacks("no answer");
            continue;
        }
        let letters = ['p', 'q'].into_iter().filter(|&letter| square.contains(letter));
        assert_eq!(hints.len(), 2 * letters.count(), "{}", game.out);
        for pair in hints.chunks(2) {
            let (first, second) = (&pair[0].reply, &pair[1].reply);
            assert!(!early_value.is_match(first), "{}", game.out);
            if first.contains("No two lines") {
                beyond_two_lines += 1;
                continue;
            }
            let second: Vec<_> = second.lines().take_while(|line| line.starts_with("  ")).collect();
            assert!(check_equations(&in_p_and_q(first, values)) > 0, "{}", game.out);
            assert!(check_equations(&in_p_and_q(&second.join("\n"), values)) > 1, "{}", game.out);
        }
        game.shows(&[MAGIC]);
        finished += 1;
        if finished == 200 {
            break;
        }
    }
    assert!(finished == 200 && beyond_two_lines < 30, "{finished} and {beyond_two_lines}");
}

#[test]
fn a_wrong_value_gets_two_sides_that_are_worked_out_correctly_and_differ() {
    let mut random = Pcg64Mcg::seed_from_u64(8);
    let sides =
        Regex::new(r"(?m)^  Left side: (?:.* = )?(.*)\n  Right side: (?:.* = )?(.*)$").unwrap();
    let mut checked = 0;
    for trial in 0..90 {
        let square = algebra_square([3, 4][trial % 2], [5, 6], &mut random);
        let wrong = ["-7", "2.5", "1/3"][trial % 3];
        let game = launch("--no-save").homework(&square).types(wrong).play();
        if game.exchanges()[2].prompt != prompt::LETTER {
            continue;
        }
        let reply = game.reply_to(wrong);
        let Some(found) = sides.captures(&reply) else {
            assert!(reply.contains("Try again"), "{reply}");
            continue;
        };
        check_equations_if_any(&found[0]);
        assert_ne!(found[1], found[2], "{}", game.out);
        checked += 1;
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn a_wrong_value_both_hints_and_the_squares_that_cannot_be_played() {
    let script = from_menu()
        .homework("a-b _ _ / _ a _ / a+c _ _")
        .types("x x+1 x+2 / x+4 x+5 x+7 / _ _ _")
        .types("n+3 n-4 n+1\nn-2 n n+2\nn-1 n+4 n-3")
        .given("15")
        .types("n = 5")
        .types(ONE_LETTER)
        .help()
        .invalid("q = 2")
        .types("5")
        .hints(2);
    let game = script.play();
    check_equations(&in_numbers(&game.reply_to("5"), &[('p', 2)]));
    snapshot("algebra", game.after("such as 3/4\n"));
}

#[test]
fn a_hint_for_a_letter_counts_for_the_round() {
    let stats_after = |hints| {
        let home = Home::new();
        let script = from_menu().homework("2p 9 2 / 3 5 7 / p+6 1 _").hints(hints).types("2");
        script.place(3, 3, 6).play_in(&home).shows(&[MAGIC]);
        home.stats()["unassisted_wins"].clone()
    };
    assert_eq!([stats_after(0), stats_after(1)], [1, 0]);
}

#[test]
fn the_hints_for_each_way_of_finding_a_letter() {
    let hinted = |square: &str, values: &[(char, i32)]| {
        let game = from_menu().homework(square).hints(2 * values.len()).play();
        let text = game.after("such as 3/4\n").split("Practice:").next().unwrap();
        check_equations(&in_numbers(text, values));
        text.to_string()
    };
    let transcripts = [
        hinted("4 9 2 / 3 5 z+1 / a+z _ _", &[('a', 2), ('z', 6)]),
        hinted("n+3 _ _ / _ n _ / n-1 _ _ use 3 to 11", &[('n', 7)]),
        hinted("2x 3 2y / y+1 7 9 / 6 2x+1 y", &[('x', 5), ('y', 4)]),
        hinted("_ 3p _ / 3 _ 7 / _ p-2 _", &[('p', 3)]),
        hinted("2p _ _ 13 / _ _ _ _ / _ _ _ _ / 4 _ _ 1 sum 34", &[('p', 8)]),
    ];
    snapshot("algebra_hints", transcripts.concat());
}

#[test]
fn a_wrong_value_is_told_where_each_term_comes_from() {
    let reply = |square: &str| from_menu().homework(square).types("1").play().reply_to("1");
    let replies = ["2n _ 6 / _ 5 _ / n _ _", "2x 3 2y / y+1 7 9 / 6 2x+1 y"].map(reply);
    snapshot("algebra_wrong_values", replies.join("\n"));
}

#[test]
fn a_repeated_letter_is_one_number_unless_the_numbers_are_given() {
    let (tied, separate) = ("n 3 _ / _ n _ / _ 7 _ sum 15", "n 9 n / _ 5 _ / _ _ 6 use 1 to 9");
    let reply = |typed: &str| from_menu().homework(typed).play().reply_to(typed);
    snapshot("repeated_letter", reply(tied) + &reply(separate));
    from_menu().homework(tied).types("5").play().shows(&["n = 5"]);
    from_menu().homework("n _ _ / _ n _ / _ _ _").given("1 to 9").hints(20).play().shows(&[MAGIC]);
    from_menu().homework("x x 8 / 7 11 15 / x x x").play().lacks("Note:");
}

#[test]
fn a_hint_for_a_letter_still_counts_after_a_reveal() {
    launch("--no-save").homework(ONE_LETTER).hint().reveal().play().shows(&["with 1 hint."]);
}
