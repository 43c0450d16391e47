//! Tests of the choice between readings, made through the reader's entry points.

use super::test_support::{LO_SHU, assert_each, describe_cells};
use super::*;
use crate::square::AnySquare;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_square_is_found_whatever_junk_follows_it(junk in "(-?[0-9]{1,2}|1/2|[ ,;\t\n\r|/=+_.xAé½⁄−]|\n|\\]\\]|<table>|</table>|---|4 9 2\n){0,30}") {
        let text = format!("0.4 0.9 0.2\n0.3 0.5 0.7\n0.8 0.1 0.6\n\n6 7 2\n1 5 9\n8 3 4\n\n{junk}");
        let found: Vec<FoundSquare> = all_squares(&text, ReadOptions::filled(AllowedNumbers::AnyNumbers)).collect();
        prop_assert!(found.len() > 1 && found[0].reading.is_ok() && found.is_sorted_by_key(|found| found.line));
        if let Ok(SquareReading { cells, .. }) = one_square(&junk, ReadOptions::with_blanks(AllowedNumbers::AnyNumbers)) {
            prop_assert_eq!(cells.order().pow(2), cells.into_vec().len());
        }
    }
}

#[test]
fn asking_for_one_square_reports_the_count_or_the_error() {
    let (good, bad) = ("4 9 2\n3 5 7\n8 1 6\n", "4 9 2\n3 five 7\n8 1 6\n");
    let cause = |parts: &[&str]| {
        one_square(&parts.join("\n"), ReadOptions::filled(AllowedNumbers::WholeNumbers))
            .unwrap_err()
    };
    assert_eq!(cause(&[good, bad]).cause(), &ReadErrorKind::NotANumber("'five'".into()));
    assert_eq!(cause(&[good, bad, good]).cause(), &ReadErrorKind::Several(2));
}

#[test]
fn a_stray_number_is_a_part_of_its_own_only_after_an_empty_line() {
    let count = |end: &str| {
        all_squares(
            &format!("4 9 2\n3 5 7\n8 1 6{end}"),
            ReadOptions::filled(AllowedNumbers::WholeNumbers),
        )
        .len()
    };
    assert_eq!(["\n7", "\n\n7", "\n\n\n7", "\r\n7"].map(count), [1, 2, 2, 1]);
}

#[test]
fn each_square_under_a_wrong_order_blames_that_line() {
    let text = format!("Set A\n4\n{}\n3\n{0}", "4 9 2\n3 5 7\n8 1 6\n".repeat(2));
    let found: Vec<FoundSquare> = all_squares(
        &text,
        ReadOptions { size: Some(3), ..ReadOptions::filled(AllowedNumbers::WholeNumbers) },
    )
    .collect();
    assert_eq!(found.iter().map(|found| found.line).collect::<Vec<_>>(), [3, 6, 11, 14]);
    let error = found[1].reading.as_ref().err().unwrap().to_string();
    assert!(error.starts_with("line 2: this line says the order is 4"), "{error}");
}

#[test]
fn rows_may_be_squares_if_the_first_two_share_most_numbers() {
    let size = |order: usize, shared: usize| {
        let value =
            |cell: Cell| cell.column + cell.row * order * usize::from(cell.column >= shared);
        order_if_rows_are_squares(&AnySquare::Whole(Square::from_fn(order, |cell| {
            value(cell) as i32
        })))
    };
    assert_eq!([size(9, 5), size(16, 9)], [Some(3), Some(4)]);
    assert_eq!([size(9, 4), size(16, 8), size(4, 4), size(10, 10)], [None; 4]);
}

/// Describes each square of a text by its rows and the lines of its notes, or else by its error.
fn readings(text: &str) -> String {
    let describe = |found: FoundSquare| match found.reading {
        Ok(SquareReading { cells, notes, .. }) => {
            let order = cells.order();
            let rows: Vec<String> = cells.into_vec().chunks(order).map(describe_cells).collect();
            let notes: String = notes.iter().map(|note| format!(" (line {})", note.line)).collect();
            rows.join(" / ") + &notes
        }
        Err(error) => format!("{:?}", error.cause()).replace('"', ""),
    };
    all_squares(text, ReadOptions::with_blanks(AllowedNumbers::AnyNumbers))
        .map(describe)
        .collect::<Vec<_>>()
        .join("; ")
}

#[test]
fn letters_and_signs_are_blanks_only_where_they_cannot_be_labels() {
    let cases = [
        ("a 4 9 2\nb 3 5 7\nc 8 1 _", "4 9 2 / 3 5 7 / 8 1 _"),
        ("- 4 9 2\n- 3 5 7\n- 8 1 6", LO_SHU),
        ("a b c\nd 5 7\ne 1 6", "_ _ _ / _ 5 7 / _ 1 6"),
        ("- - -\n3 □ 7\n* 1 6", "_ _ _ / 3 _ 7 / _ 1 6"),
        ("a 9 2\n3 five 7\n8 1 c", "NotANumber('five')"),
    ];
    assert_each(readings, &cases);
}

#[test]
fn a_whole_number_keeps_its_decimal_places_only_among_decimals() {
    assert_each(readings, &[("2.0 1 3 4", "2 1 / 3 4"), ("2.0 1 3 4.5", "2.0 1 / 3 4.5")]);
}

#[test]
fn mixed_numbers_and_decimals_stay_whole_even_if_their_pieces_make_a_square() {
    let cases = [
        (
            "1 1/2 2 1/2 3 1/2 4 1/2 5 1/2 6 1/2 7 1/2 8 9",
            "1 1/2 2 1/2 3 1/2 / 4 1/2 5 1/2 6 1/2 / 7 1/2 8 9",
        ),
        ("1,5 2,5 3,5 4,5 5,5 6,5 7,5 8 9", "1,5 2,5 3,5 / 4,5 5,5 6,5 / 7,5 8 9"),
    ];
    assert_each(readings, &cases);
}

#[test]
fn a_line_that_is_passed_over_is_named_and_a_square_never_is() {
    let cases = [
        ("4 9 2\n3 5 7\n8 1 6\n2-7-6", "4 9 2 / 3 5 7 / 8 1 6 (line 4)"),
        (
            "4 9 2\n3 5 7\n8 1 6\nBo: 4 9 2 3 5 7 8 1 6",
            "4 9 2 / 3 5 7 / 8 1 6; 4 9 2 / 3 5 7 / 8 1 6",
        ),
        (
            "4 9 2\n3 5 7\n8 1 6\nBo\na 7 b\n9 c d\ne f 8",
            "4 9 2 / 3 5 7 / 8 1 6; _ 7 _ / 9 _ _ / _ _ 8",
        ),
    ];
    assert_each(readings, &cases);
}

#[test]
fn an_ambiguous_mark_is_read_alike_in_a_long_text() {
    let text = " ".repeat(2 << 20) + "4 9 2\n3 b 7\n8 1 6";
    assert_eq!(readings(&text), "4 9 2 / 3 _ 7 / 8 1 6");
}

#[test]
fn a_pupil_who_left_everything_blank_does_not_vanish() {
    let (full, empty) = ("Ada,4,9,2,3,5,7,8,1,6\n", "Bo,,,,,,,,,\n");
    assert_eq!(
        all_squares(
            &[full, empty, full].concat(),
            ReadOptions::filled(AllowedNumbers::WholeNumbers)
        )
        .len(),
        3
    );
    assert_eq!(readings(&[full, full, empty].concat()), format!("{LO_SHU} (line 3); {LO_SHU}"));
}

#[test]
fn a_class_may_have_quoted_names_and_empty_rows_at_its_end() {
    let class = "\"Smith, Ada\",4,9,2,3,5,7,8,1,6\nBo,4,9,2,3,5,7,8,1,6\n,,,,,,,,,\n";
    assert_eq!(readings(class), [LO_SHU; 2].join("; "));
}
