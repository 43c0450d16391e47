//! Tests of the reader's rules, made through its entry points.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::square::Number;
use crate::text::joined;

/// Runs `describe` on each pair of input and expected output, and reports every pair that fails.
#[track_caller]
pub fn assert_each(describe: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .map(|&(text, expected)| (text, describe(text), expected))
        .filter(|(_, found, expected)| found != expected)
        .map(|(text, found, expected)| format!("{text:?} gives {found:?}, not {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Describes each square of a text by its rows, or else by its error's line and cause.
fn describe(text: &str, options: ReadOptions) -> String {
    let describe_one = |found: FoundSquare| match found.reading {
        Ok(reading) => {
            let order = reading.cells.order();
            let spell =
                |cell: &Option<Number>| cell.map_or("_".into(), |number| number.to_string());
            let cells = reading.cells.into_vec();
            joined(cells.chunks(order).map(|row| joined(row.iter().map(spell), " ")), " / ")
        }
        Err(error) => {
            let cause = format!("{:?}", error.cause());
            let name = cause.split(['(', ' ']).next().unwrap();
            format!("{}: {name}", error.line().unwrap_or(0))
        }
    };
    joined(
        all_squares(&text.replace('§', LO_SHU_ROWS), options).squares.into_iter().map(describe_one),
        "; ",
    )
}

/// In the texts below, `§` stands for these rows.
const LO_SHU_ROWS: &str = "4 9 2\n3 5 7\n8 1 6";
const LO_SHU: &str = "4 9 2 / 3 5 7 / 8 1 6";
const TWO_LO_SHUS: &str = "4 9 2 / 3 5 7 / 8 1 6; 4 9 2 / 3 5 7 / 8 1 6";

fn full(text: &str) -> String {
    describe(text, ReadOptions::filled(AllowedNumbers::AnyNumbers))
}

fn with_blanks(text: &str) -> String {
    describe(text, ReadOptions::with_blanks(AllowedNumbers::Expressions))
}

#[test]
fn a_comment_goes_but_what_only_starts_like_one_stays() {
    let cases = [
        ("4 9 2 // top 1\n# [1, 2, 3]\n3 5 7 % 15\n8 /* 2 */ 1 6", LO_SHU),
        ("4 % 9 % 2 %\n3 % 5 % 7 %\n8 % 1 % 6 %", LO_SHU),
        ("4 9 2\n3 #N/A 7\n8 1 6", "2: NotANumber"),
        ("§\n# second\n§", TWO_LO_SHUS),
    ];
    assert_each(full, &cases);
    assert_each(with_blanks, &[("4 9 */* 5 */8 * 6", "4 9 _ / _ 5 _ / 8 _ 6")]);
}

#[test]
fn markup_never_runs_two_numbers_together_or_drops_a_factor() {
    let page = |cell: &str| {
        full(&format!(
            "<table><tr><td>4<td>9<td>2\n<tr><td>3<td>{cell}<td>7\n<tr><td>8<td>1<td>6</table>"
        ))
    };
    assert_each(
        page,
        &[("<b>5</b>", LO_SHU), ("2<sup>3</sup>", "2: NotANumber"), ("<s>4</s>5", "2: NotANumber")],
    );
    let matrix = |before: &str| {
        full(&format!(r"{before}\begin{{pmatrix}}4&9&2\\3&5&7\\8&1&6\end{{pmatrix}}"))
    };
    assert_each(matrix, &[("M = ", LO_SHU), ("3", "1: Factor"), (r"\frac{1}{2}", "1: Factor")]);
}

#[test]
fn code_around_a_list_is_left_out_unless_it_changes_the_numbers() {
    let around = |code: &str| full(&code.replace('@', "[[4,9,2],[3,5,7],[8,1,6]]"));
    let cases = [
        ("m <- np.array(@, dtype='int32').reshape(-1, 3)", LO_SHU),
        ("Exercise 3 - @", LO_SHU),
        ("row_sums = [[15,15,15],[15,15,15]]\n@", LO_SHU),
        ("@ / 10", "1: Factor"),
        ("np.array(@) + 1", "1: Factor"),
        ("k * np.array(@)", "1: Factor"),
        ("m = 10 - @", "1: Factor"),
        ("m = -@", "1: Factor"),
        ("2@", "1: BesideList"),
    ];
    assert_each(around, &cases);
}

#[test]
fn a_line_beside_a_table_is_a_title_unless_it_looks_like_a_row() {
    let above = |line: &str| full(&format!("{line}\n§"));
    let titles = [
        "Week 3 2026",
        "12 March 2026",
        "3 by 3",
        "Numbers 1 - 9",
        "5B",
        "2a",
        "1.",
        "12 / 3 / 2026",
        "ID: 123456789",
    ];
    assert_each(above, &titles.map(|title| (title, LO_SHU)));
    assert_each(
        above,
        &[("4 nine 2", "1: NotANumber"), ("l2", "1: NotANumber"), ("4 9", "1: Ragged")],
    );
}

#[test]
fn the_pieces_of_a_table_are_joined_or_refused_together() {
    let cases = [
        ("4 9 2\n3 5 7\n\n8 1 6", LO_SHU),
        ("4 9 2\n\n3 5 7\n3 5 7\n\n8 1 6", "4: DoubledRow"),
        ("4 9 2\n\n3 5 7\n\n8 1 6\n\n\n4 9 2\n\n3 5 7\n\n8 1 6", TWO_LO_SHUS),
        ("4 9 2\nSquare 2\n8 1 6", "2: NotANumber"),
        ("four 9 2\n3 5 7\n8 1 6", "1: NotANumber"),
        ("4 9 2\n3 5 7\n\n15 20 10", "1: NotSquare"),
        ("a) §\nb) §", TWO_LO_SHUS),
        ("§\n0 0", LO_SHU),
        ("1 2\n0 0", "1 2 / 0 0"),
    ];
    assert_each(full, &cases);
}

#[test]
fn a_row_of_a_damaged_9x9_is_never_a_square_of_its_own() {
    let square = Square::magic(9).unwrap().to_string();
    let rows: Vec<&str> = square.lines().collect();
    for (name, text) in [
        ("a dropped row", rows[1..].join("\n")),
        ("a doubled row", format!("{}\n{square}", rows[0])),
        ("words after a row", format!("{}\nsee below\n{}", rows[0], rows[1..].join("\n"))),
        ("an empty line and a dropped row", format!("{}\n\n{}", rows[0], rows[2..].join("\n"))),
    ] {
        assert!(!full(&text).contains(" / "), "{name}");
    }
}

#[test]
fn spaces_join_all_mixed_numbers_or_none() {
    let cases = [
        ("2 4 1/2 1\n1 1/2 2 3\n4 1 3", "2 4 1/2 1 / 1 1/2 2 3 / 4 1 3"),
        ("2 9/2 1\n3 2 7/2\n4 1/2 3", "2 9/2 1 / 3 2 7/2 / 4 1/2 3"),
        ("2 4 1/2 1\n3 2 7\n4 1/2 3", "3: AmongMixedNumbers"),
        ("2  4 1/2\n3  2  7\n4  1  3", "1: AmongMixedNumbers"),
    ];
    assert_each(full, &cases);
}

#[test]
fn labels_come_off_only_if_they_go_in_order_and_leave_a_square() {
    let cases = [
        ("a 4 9 2\nb 3 5 7\nc 8 1 _", "4 9 2 / 3 5 7 / 8 1 _"),
        ("a 4 9 2\nk 3 5 7\nc 8 1 _", "1: NotSquare"),
        ("A,B,C,\n4,9,,\n,5,,\n,,6,", "4 9 _ / _ 5 _ / _ _ 6"),
        ("a b c\nd 5 7\ne 1 6", "_ _ _ / _ 5 7 / _ 1 6"),
        ("Top,4,,\nMiddle,,,\nBottom,,,6", "4 _ _ / _ _ _ / _ _ 6"),
        (",A,B,C,D\n1,,,,\n2,,9,7,\n3,,5,,\n4,,,6,", "_ _ _ _ / _ 9 7 _ / _ 5 _ _ / _ _ 6 _"),
    ];
    assert_each(with_blanks, &cases);
}

#[test]
fn empty_edges_are_trimmed_only_where_one_square_is_left() {
    let cases = [
        (",,9,2\n,,5,7\n,,1,6", "_ 9 2 / _ 5 7 / _ 1 6"),
        (",9,2,\n,5,7,\n,1,6,", "1: UnclearEdge"),
        ("4,9,,\n,5,,\n,,6,\n,,,", "1: EmptyEdges"),
        ("4,9,\n,5,,\n,,6", "2: Ragged"),
        ("4\t9\t_\n\t_\t5\t_\n\t_\t_\t6", "4 9 _ / _ 5 _ / _ _ 6"),
    ];
    assert_each(with_blanks, &cases);
}

#[test]
fn totals_come_off_only_if_they_are_exact_or_set_apart() {
    let cases = [
        ("4 9 2 | 15\n3 5 7 | 15\n8 1 6 | 15\n------\n15 15 15", LO_SHU),
        (",A,B,C,Sum\n1,4,9,2,15\n2,3,5,7,15\n3,8,1,6,15\nTotal,15,15,15,45", LO_SHU),
        ("-1 4 -3 0\n-2 0 2 0\n3 -4 1 0\n0 0 0 0", "-1 4 -3 / -2 0 2 / 3 -4 1"),
        ("0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", "0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"),
        ("4 9 2 15\n3 5 7 15\n3 5 7 15\n8 1 6 15", "4: DoubtfulTotals"),
    ];
    assert_each(full, &cases);
    assert_each(with_blanks, &[("4 _ _ 15\n_ 5 _ 15\n_ _ _ 15\n15 15 15 _", "4: DoubtfulTotals")]);
}

#[test]
fn a_letter_after_each_number_is_a_unit_and_otherwise_algebra() {
    let cases = [
        ("8m _ 6m / _ 0 _ / _ _ -4m", "8 _ 6 / _ 0 _ / _ _ -4"),
        ("8 m _ 6 m / _ _ _ / _ _ 4 m", "8 _ 6 / _ _ _ / _ _ 4"),
        ("-£8 _ £6 / _ _ _ / _ _ £0.5", "-8 _ 6 / _ _ _ / _ _ 0.5"),
        ("2m 9 m+1 / _ _ _ / _ _ _", "_ 9 _ / _ _ _ / _ _ _"),
        ("2m m 3m / _ _ _ / _ _ _", "_ _ _ / _ _ _ / _ _ _"),
        ("8 m 6 / _ _ _ / _ _ 4", "8 _ 6 / _ _ _ / _ _ 4"),
        ("8cm 9 6cm / _ _ _ / _ _ _", "1: MixedUnits"),
        ("8m _ 6g / _ _ _ / _ _ _", "1: MixedUnits"),
    ];
    assert_each(with_blanks, &cases);
}

#[test]
fn a_mark_before_three_digits_needs_another_number_to_explain_it() {
    let first_row =
        |row: &str| full(&format!("{row}\n{row}\n{row}")).split(" / ").next().unwrap().to_string();
    let cases = [
        ("4.000 9.000 2.000", "4 9 2"),
        ("1.125 2.5 3", "1.125 2.5 3"),
        ("1.125 2 3", "1: Thousands"),
        ("1,125;2,5;3", "1,125 2,5 3"),
        ("1,125;2,250;3,375", "1: Thousands"),
    ];
    assert_each(first_row, &cases);
}

#[test]
fn a_name_is_the_last_text_before_a_square_or_the_title_above_it() {
    let name = |text: &str| {
        let options = ReadOptions::filled(AllowedNumbers::WholeNumbers);
        let last = all_squares(&text.replace('§', LO_SHU_ROWS), options).squares.pop().unwrap();
        last.name.unwrap_or("none".into())
    };
    let cases = [
        ("1/2/2026,\"Smith, Ada\",4,9,2,3,5,7,8,1,6", "Smith, Ada"),
        ("Ada Li 4 9 2 3 5 7 8 1 6", "Ada Li"),
        ("Ada: 4 9 2 / 3 5 7 / 8 1 6", "Ada"),
        ("## Ada\n\n|A|B|C|\n|-|-|-|\n|4|9|2|\n|3|5|7|\n|8|1|6|", "Ada"),
        ("Name: Zoë,,\r\n4,9,2\r\n3,5,7\r\n8,1,6", "Zoë"),
        ("Ada\nRow 1: §", "Ada"),
        ("§\nWell done!\n\n§", "none"),
        ("Ada\n§\n\n§", "none"),
    ];
    assert_each(name, &cases);
}

#[test]
fn the_fast_path_agrees_with_the_stages() {
    let options = ReadOptions::filled(AllowedNumbers::WholeNumbers);
    let plain = Square::magic(36).unwrap().to_string();
    let with_totals = joined(
        (0..34).map(|row| if row < 33 { "1 ".repeat(33) + "33" } else { "33 ".repeat(34) }),
        "\n",
    );
    for (name, text, is_fast) in [
        ("rows", plain.clone(), true),
        ("text around", format!("Ada\n\n# week 2\n{plain}\nThe end\n"), true),
        ("one column", joined(plain.split_whitespace(), "\r\n"), true),
        ("one row", joined(plain.split_whitespace(), ";"), true),
        ("a row with a word above", format!("five{}\n{plain}", " 1".repeat(35)), false),
        ("totals", with_totals, false),
        ("a square on each line", format!("{}\n", joined(1..=36, " ")).repeat(36), false),
    ] {
        let summary = |contents: Contents| {
            let describe = |found: FoundSquare| {
                (found.line, found.name, found.reading.map(|reading| reading.cells))
            };
            contents.squares.into_iter().map(describe).collect::<Vec<_>>()
        };
        assert_eq!(large_plain_table(&text, options).is_some(), is_fast, "{name}");
        assert_eq!(
            summary(all_squares(&text, options)),
            summary(through_stages(&text, options).unwrap()),
            "{name}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_square_is_found_whatever_junk_follows_it(junk in "(-?[0-9]{1,2}|1/2|[ ,;:\t\n\r|/=+_.xAé½⁄−£]|\n|\\]\\]|<table>|</table>|---|sum |Row 1|4 9 2\n){0,30}") {
        let text = format!("0.4 0.9 0.2\n0.3 0.5 0.7\n0.8 0.1 0.6\n\n6 7 2\n1 5 9\n8 3 4\n\n{junk}");
        let found = all_squares(&text, ReadOptions::filled(AllowedNumbers::AnyNumbers)).squares;
        prop_assert!(found.len() > 1 && found[0].reading.is_ok() && found.is_sorted_by_key(|found| found.line));
        if let Ok(found) = one_square(&junk, ReadOptions::with_blanks(AllowedNumbers::Expressions)) {
            prop_assert_eq!(found.reading.cells.order().pow(2), found.reading.cells.into_vec().len());
        }
    }
}
