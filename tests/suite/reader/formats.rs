//! The formats in which one square may be written, and the texts that must be refused. The
//! examples are in `tests/data/reader/`.

use magic_square::{Grid, Square};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn encode(text: &str, encoding: Option<&str>) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        None => text.into(),
        Some("utf-8-sig") => marked.into(),
        Some("utf-16") => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Some("utf-16-le") => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Some("utf-16-be") => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        Some("cp1252") => encoding_rs::WINDOWS_1252.encode(text).0.into(),
        Some(other) => panic!("unknown encoding {other}"),
    }
}

/// The bytes of a case's `text`, in its `encoding` if it has one.
fn input_of(case: &Value) -> Vec<u8> {
    encode(case["text"].as_str().unwrap(), case["encoding"].as_str())
}

#[test]
fn a_full_square_is_read_in_every_format() {
    for case in cases("reader/full-squares.json") {
        let checked = run("check --format json", input_of(&case));
        assert!(case["rows"].is_array(), "{} has no rows to compare with", case["name"]);
        assert_eq!(checked.json()["rows"], case["rows"], "{}: {}", case["name"], checked.err);
    }
}

#[test]
fn a_square_with_blanks_is_read_in_every_format() {
    for case in cases("reader/squares-with-blanks.json") {
        let solved = run("solve --format json", input_of(&case));
        assert_eq!(solved.json()["clues"], case["clues"], "{}", case["name"]);
    }
}

/// In each case, `refused` tells the reader of the file what is wrong, and `names` is a phrase that
/// the program's message must have.
#[test]
fn a_text_without_a_clear_square_is_refused_with_the_cause() {
    for case in cases("reader/refused-texts.json") {
        let checked = run("check --format json", input_of(&case));
        assert!(checked.json()["rows"].is_null(), "{}: {}", case["name"], checked.out);
        checked.refuses(case["names"].as_str().unwrap_or("no numbers"));
    }
}

#[test]
fn the_programs_own_output_reads_back() {
    let lo_shu = json!([[4, 9, 2], [3, 5, 7], [8, 1, 6]]);
    let printouts = [
        run("check", LO_SHU),
        run("check --format json", LO_SHU),
        run("solve --count --explain", "4 9 _ / _ _ _ / _ _ _"),
        from_menu()
            .enter_square(3)
            .numbers("4 9 2")
            .numbers("3 5 7")
            .numbers("8 1 6")
            .stop_playing()
            .play(),
        from_menu()
            .enter_square(3)
            .numbers("4")
            .numbers("9")
            .numbers("2")
            .numbers("3")
            .numbers("5")
            .numbers("7")
            .numbers("8")
            .numbers("1")
            .numbers("6")
            .stop_playing()
            .play(),
    ];
    for printout in printouts {
        assert_eq!(
            run("check --format json", &printout.out).json()["rows"],
            lo_shu,
            "{}",
            printout.out
        );
    }
    let puzzle = run("puzzle --size 5 --seed 3 --format json", "").json();
    assert_eq!(
        run("solve --format json", run("puzzle --size 5 --seed 3", "").out).json()["rows"],
        puzzle["solution"]
    );
}

#[test]
fn what_is_past_a_limit_is_refused_briefly() {
    let order_2001 = ("1 ".repeat(2001) + "\n").repeat(2001);
    let noise: Vec<u8> =
        (0..100_000_u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    let inputs: [(&[u8], &str); 7] = [
        (&b"[".repeat(1_000_000), "nested too deeply"),
        (&b"7".repeat(1_000_000), "past the limit"),
        (&b"1 ".repeat(5_000_000), "order 2,000"),
        (order_2001.as_bytes(), "order 2,000"),
        (&noise, "error: "),
        (b"PK\x03\x04sheet", "workbook"),
        (&b" ".repeat((64 << 20) + 1), "64 MiB"),
    ];
    for (input, cause) in inputs {
        assert!(run("check", input).refuses(cause).err.len() < 200);
    }
}

#[test]
fn the_largest_square_may_have_labels_and_no_more() {
    let row = format!("r{}\n", ",1".repeat(2000));
    assert_eq!(row.repeat(2000).parse::<Square>().unwrap().order(), 2000);
    let empty_cells = format!("1{}\n", ",".repeat(4100)).repeat(1000).parse::<Square>();
    assert!(empty_cells.unwrap_err().to_string().contains("input is too large"));
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused() {
    Home::new().shell("yes 1 | magic-square check").refuses("64 MiB");
    Home::new().shell("magic-square solve /dev/zero").refuses("64 MiB");
    Home::new().shell("magic-square < /dev/zero").refuses("64 KiB");
}

#[test]
fn nine_digits_among_empty_cells_are_read_as_they_are_alone() {
    for text in ["\t\t\t\n\t\t346172598", "346172598"] {
        assert_eq!(rows(&text.parse().unwrap()), [[3, 4, 6], [1, 7, 2], [5, 9, 8]]);
    }
}

/// Any numbers, in one of many combinations of separators, brackets and titles.
fn written_square() -> impl Strategy<Value = (Vec<Vec<String>>, [&'static str; 4])> {
    let rows = (3..7_usize).prop_flat_map(|order| {
        prop::collection::vec(prop::collection::vec("-?[1-9][0-9]{0,3}|0", order), order)
    });
    let styles = vec![
        ["", " ", "\n", ""],
        ["Week 2\r\n\r\n", ",", "\r\n", "\r\n"],
        ["", ";", ";\n", ";"],
        ["", "\t", "\r", ""],
        ["m = [[", ", ", "],\n [", "]]"],
        ["[", " ", "; ", "]"],
        ["| ", " | ", " |\n| ", " |"],
        ["", " ", " / ", ""],
    ];
    (rows, prop::sample::select(styles))
}

fn write(rows: &[Vec<String>], [head, between_cells, between_rows, tail]: [&str; 4]) -> String {
    let rows: Vec<String> = rows.iter().map(|row| row.join(between_cells)).collect();
    format!("{head}{}{tail}", rows.join(between_rows))
}

proptest! {
    #![proptest_config(fixed_cases(2000))]

    #[test]
    fn any_numbers_read_back_in_any_style((rows, style) in written_square()) {
        let numbers = rows.iter().map(|row| row.iter().map(|value| value.parse().unwrap()).collect::<Vec<i32>>());
        prop_assert_eq!(write(&rows, style).parse(), Ok(Square::from_rows(numbers).unwrap()));
    }

    #[test]
    fn one_typo_or_one_cell_too_many_or_too_few_is_never_passed_over(
        (mut rows, style) in written_square(),
        place in any::<(prop::sample::Index, prop::sample::Index)>(),
        typo in prop::option::of("l|1O|five|4x|2\\.5|-|#REF!|1-2"),
        is_longer in any::<bool>(),
    ) {
        let row = place.0.get_mut(&mut rows);
        let column = place.1.index(row.len());
        match typo {
            Some(typo) => row[column] = typo,
            None if is_longer => row.insert(column, "7".into()),
            None => _ = row.remove(column),
        }
        let text = write(&rows, style);
        prop_assert!(text.parse::<Square>().is_err(), "{}", text);
    }

    #[test]
    fn square_and_grid_read_any_text_alike(
        values in (3..6_i32).prop_flat_map(|order| Just((1..=order * order).collect::<Vec<_>>()).prop_shuffle()),
        (_, style) in written_square(),
        noise in "([ ,;\t\n|&/=:\\[\\](){}#-]|<td>|<tr>|\\\\\\\\|é|word){0,2}",
        place in any::<prop::sample::Index>(),
    ) {
        let spell = |row: &[i32]| row.iter().map(i32::to_string).collect();
        let mut text = write(&values.chunks(values.len().isqrt()).map(spell).collect::<Vec<_>>(), style);
        text.insert_str(place.index(text.len() + 1), &noise);
        let of_square = text.parse::<Square>().ok().and_then(|square| {
            Grid::from_rows(square.rows().map(|row| row.iter().map(|&value| Some(value)).collect::<Vec<_>>())).ok()
        });
        let full_grid = text.parse::<Grid>().ok().filter(|grid| grid.rows().flatten().all(|cell| cell.is_some()));
        prop_assert!(of_square.is_some() || !noise.is_empty());
        prop_assert_eq!(of_square, full_grid, "{}", text);
    }
}

proptest! {
    #![proptest_config(fixed_cases(80))]

    #[test]
    fn whatever_make_prints_reads_back(order in prop_oneof![Just(1_usize), 3..12_usize, 3..120_usize], format in "text|csv|json|markdown|latex") {
        let printed = run(&format!("make {order} --format {format}"), "").out;
        prop_assert_eq!(printed.parse(), Ok(Square::magic(order).unwrap()));
    }
}

#[test]
fn a_number_in_accounting_brackets_is_negative() {
    let cases = [
        ("two places", "(4.00),(9.00),(2.00)\n(3.00),(5.00),(7.00)\n(8.00),(1.00),(6.00)", -15),
        ("no places", "(4)\t(9)\t(2)\n(3)\t(5)\t(7)\n(8)\t(1)\t(6)", -15),
        ("decimal commas", "(4,00);(9,00);(2,00)\n(3,00);(5,00);(7,00)\n(8,00);(1,00);(6,00)", -15),
        ("both signs", "(1.00),4.00 ,(3.00)\n(2.00),0.00 ,2.00\n3.00 ,(4.00),1.00", 0),
        ("a question's number", "(1)\n4 9 2\n3 5 7\n8 1 6", 15),
        ("a call", "[[np.float64(4.0),9,2],[3,5,7],[8,1,6]]", 15),
    ];
    for (name, text, sum) in cases {
        let judged = run("check --any --format json", text).json();
        assert!(judged["magic"] == true && judged["target"] == sum, "{name}: {judged}");
    }
}
