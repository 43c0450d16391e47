//! Tests of how a table is told from the text around it.

use crate::read::test_support::{LO_SHU, assert_each, table};

#[test]
fn a_line_beside_a_short_table_is_blamed_if_it_could_be_the_missing_row() {
    let above_two_rows = |line: &str| table(&format!("{line}\n3 5 7\n8 1 6"));
    let cases = [
        ("four 9 2", "1: NotANumber('four')"),
        ("four nine 2", "1: NotANumber('four')"),
        ("so it is 9 2", "1: NotANumber('so')"),
        ("Week 2", "2: NotSquare { rows: 2, columns: 3 }"),
        ("My own square", "2: NotSquare { rows: 2, columns: 3 }"),
    ];
    assert_each(above_two_rows, &cases);
    let ragged = "3: Ragged { row: this row, found: 2, expected: 3, others: the others have }";
    assert_eq!(table("Week 3 2026\n4 9 2\n3 5\n8 1 6"), ragged);
}

#[test]
fn labelled_rows_are_the_table_unless_bare_ones_do_more_than_number_them() {
    let cases = [
        ("1 2 3\nA 4 9 2\nB 3 5 7\nC 8 1 6", LO_SHU),
        ("4 9 2 3 5 7 8 1 6\nrows: 15 15 15\ncolumns: 15 15 15", LO_SHU),
        ("1 2\n3 4\nrows: 3 7\ncolumns: 4 6", "1 2 / 3 4"),
        ("m = 4 9 2 3 5 7 8 1 6", LO_SHU),
        (",,\n,,\n,,", "_ _ _ / _ _ _ / _ _ _"),
        (",\n,", "NoNumbers"),
        ("Week 2", "OnlyText"),
        ("4-9-2", "1: NotANumber('4-9-2')"),
    ];
    assert_each(table, &cases);
}

#[test]
fn text_inside_the_table_is_a_typo_or_the_title_of_a_second_square() {
    let cases = [
        ("4 9 2\n3 5 7\n8 1 6\nSquare 2\n6 7 2", "5: SecondSquare"),
        ("4 9 2\n3 5 7\n8 1 6\nSet 2 of 3 for 5\n6 7 2", "5: SecondSquare"),
        ("4 9 2\n3 5 7\n8 1 6\n6 seven 2\n1 5 9", "4: NotANumber('seven')"),
        ("4 9 2\nSquare 2\n8 1 6", "2: NotANumber('Square')"),
        ("4\nnine\n2", "2: NotANumber('nine')"),
    ];
    assert_each(table, &cases);
}

#[test]
fn blocks_of_columns_are_joined_only_into_a_wide_square() {
    let blocks = |height: usize, last_row: &str| {
        let rows = "4 5\n".repeat(height - 1);
        table(&format!("{}Columns 4 and 5\n{rows}{last_row}", "1 2 3\n".repeat(height)))
    };
    assert_eq!(blocks(5, "4 5"), ["1 2 3 4 5"; 5].join(" / "));
    assert_eq!(blocks(5, "4"), "6: NotANumber('and')");
    assert_eq!(blocks(6, "4 5"), "7: NotANumber('and')");
    assert_eq!(table("1 2\n3 4\nNext\n5 6\n7 8\nNext\n1\n2"), "4: SecondSquare");
}

#[test]
fn one_line_of_numbers_is_no_square_if_it_may_be_left_over_from_one() {
    let cases = [
        ("7", "7"),
        ("Week\n7", "OnlyText"),
        ("Week\n492357816", LO_SHU),
        ("3\n4-9-2", "2: NotANumber('4-9-2')"),
        ("1 2 3 4\nfrom 1-2-3-4", "1 2 / 3 4"),
        ("1 2 3 4\na b c d\ne f g h\ni j k m", "4: NotANumber('i')"),
        ("1 2 3 4\nsome\nother\nwords", "1 2 / 3 4"),
        ("492 357 816\na b c\nd e f\ng h i", LO_SHU),
    ];
    assert_each(table, &cases);
}

#[test]
fn labelled_lines_outside_may_echo_the_table_but_not_differ_from_it() {
    let below_lo_shu = |lines: &str| table(&format!("4 9 2\n3 5 7\n8 1 6\n{lines}"));
    let cases = [
        ("rows: 4 9 2 3 5 7 8 1 6", LO_SHU),
        ("other: 6 7 2 1 5 9 8 3 4", "4: SecondSquare"),
        ("sums: 15 15 15 15 15 15 15 15", LO_SHU),
    ];
    assert_each(below_lo_shu, &cases);
}

fn above_lo_shu(line: &str) -> String {
    table(&format!("{line}\n4 9 2\n3 5 7\n8 1 6"))
}

#[test]
fn a_rule_or_a_size_is_no_row() {
    for line in ["_____", "+---+---+", "|--:|--:|", "3 x 3", "3 X 3 square", "3 by 3"] {
        assert_eq!(above_lo_shu(line), LO_SHU, "{line}");
    }
    for line in ["_", "1 x 1", "3 x 4", "3 _ 3"] {
        assert_ne!(above_lo_shu(line), LO_SHU, "{line}");
    }
}

#[test]
fn rows_are_numbered_from_1_only_with_a_dot() {
    let cases = [
        ("1. 4 9 2\n2. 3 5 7\n3. 8 1 6", LO_SHU),
        ("1 4 9 2\n2 3 5 7\n3 8 1 6", "1: NotSquare { rows: 3, columns: 4 }"),
        ("1. 4. 9. 2.\n2. 3. 5. 7.\n3. 8. 1. 6.", "1: NotSquare { rows: 3, columns: 4 }"),
    ];
    assert_each(table, &cases);
}

#[test]
fn a_line_beside_the_table_is_a_title_unless_it_looks_like_a_mistyped_row() {
    let cases = [
        ("Week 3 2026", LO_SHU),
        ("12 March 2026", LO_SHU),
        ("12 of 2026", "1: NotANumber('of')"),
        ("4 nine 2", "1: NotANumber('nine')"),
        ("4 9 and so on", "1: NotANumber('and')"),
        ("4 for you", LO_SHU),
        ("l2", "1: NotANumber('l2')"),
        ("4 9x 2 7", "1: NotANumber('9x')"),
        ("4 of 2 7", LO_SHU),
        ("4 9x 2 7 1", LO_SHU),
        ("4 9x 2x 7", LO_SHU),
    ];
    assert_each(above_lo_shu, &cases);
    let cases =
        [("Week 3 2026\n4 9 2", "1: NotANumber('Week')"), ("1 square\n4 9\n3 5", "4 9 / 3 5")];
    assert_each(table, &cases);
}
