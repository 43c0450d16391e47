//! Tests of the rules by which a table is read.

use super::read;
use crate::commands::mark::class::{Class, PupilWork};
use crate::commands::mark::key::AnswerKey;
use crate::task::Task;
use crate::text::joined;

/// Writes out `RIGHT`, `WRONG` and `CELLS` in a table, and reads it. The clues are 4, 9 and 5.
fn class_in(table: &str) -> Result<Option<Class>, String> {
    let task: Task = "3-49xx5xxxx".parse().unwrap();
    let text = table
        .replace("RIGHT", "4,9,2,3,5,7,8,1,6")
        .replace("WRONG", "4,9,2,7,5,3,8,1,6")
        .replace("CELLS", "A1,A2,A3,B1,B2,B3,C1,C2,C3");
    read(&text, &[AnswerKey::of(&task)]).map_err(|failure| failure.0)
}

/// Describes each pupil as in `Ada 2 4923578_6`: the name, the line and the cells.
fn describe(table: &str) -> String {
    let class = class_in(table).unwrap().expect(table);
    let pupils = class.pupils.iter().map(|pupil| {
        let answer = &pupil.answers[0];
        let work = match &answer.work {
            PupilWork::Grid(grid) => {
                let spelled = grid.cells().iter().map(|cell| cell.map(|value| value.to_string()));
                joined(spelled.map(|cell| cell.unwrap_or("_".into())), "")
            }
            PupilWork::Unreadable(cause) => format!("({cause})"),
        };
        format!("{} {} {work}", pupil.name.as_deref().unwrap_or("nobody"), answer.line)
    });
    joined(pupils, "; ").replace("492357816", "right").replace("492753816", "wrong")
}

fn notes_on(table: &str) -> Vec<String> {
    let class = class_in(table).unwrap().expect(table);
    class.notes.into_iter().map(|note| note.sentence).collect()
}

fn assert_each(cases: &[(&str, &str, &str)]) {
    for (name, table, expected) in cases {
        assert_eq!(describe(table), *expected, "{name}");
    }
}

#[test]
fn nothing_in_one_field_affects_another() {
    assert_each(&[
        ("an unclosed quote", "Ada,RIGHT,\"oh\nBo,WRONG,ok\n", "Ada 1 right; Bo 2 wrong"),
        ("two stray quotes", "Ada,RIGHT,\"oh\nBo,WRONG,5\"\n", "Ada 1 right; Bo 2 wrong"),
        ("line breaks", "\"A\r\nK\",RIGHT\r\n\r\nBo,WRONG", "A K 1 right; Bo 4 wrong"),
        ("a named separator", "sep=;\nAda;4;9;2,0;3;5;7;8;1;", "Ada 2 492,035781_"),
        ("a bar in Markdown", "|A\\|B|4|9|2|3|5|7|8|1|6|", "A|B 1 right"),
    ]);
}

#[test]
fn the_columns_are_found_by_the_clues_or_the_solution() {
    assert_each(&[
        ("numbers on both sides", "Ada,4,RIGHT,9", "Ada 1 right"),
        ("a model answer", "Ada,WRONG,RIGHT", "Ada 1 wrong"),
        ("only the blanks, and a model answer", "Ada,,,2,3,,7,8,6,1,RIGHT", "Ada 1 __23_7861"),
        ("a row in each field", "Name,a,b,c\nAda,4 9 2,\"3,5,7\",", "Ada 2 492357___"),
        ("one field", "Ada,4 9 2 / 3 5 7 / 8 1 6", "Ada 1 right"),
        ("no fit", "Ada,7,2,7,6,9,5,1,4,3,8,late", "Ada 1 276951438"),
        ("no answer at all", "Name,CELLS\nAda,,,,,,,,,", "Ada 2 _________"),
    ]);
}

#[test]
fn without_a_heading_the_columns_are_named_only_if_others_stand_between_them() {
    assert!(notes_on("Ada,RIGHT").is_empty());
    let with_points = notes_on("Ada,4,1,9,1,2,1,3,1,5,1,7,1,8,1,1,1,6,1");
    assert_eq!(with_points, ["the answers are read from columns 2 to 18"]);
}

#[test]
fn totals_between_the_rows_of_a_square_are_not_its_cells() {
    assert_each(&[
        ("the magic sum", "Ada,4,9,2,15,3,5,7,15,8,1,6,15", "Ada 1 right"),
        ("totals before the rows", "Ada,15,4,9,2,15,3,5,7,15,8,1,6", "Ada 1 right"),
        ("a total that is wrong", "Ada,4,9,2,14,3,5,7,16,8,1,6,15", "Ada 1 right"),
        ("the sums of wrong rows", "Ada,4,9,1,14,2,5,3,10,6,7,8,21", "Ada 1 491253678"),
        ("empty columns", "Ada,4,9,2,,3,5,7,,8,1,6", "Ada 1 right"),
        ("a total and an empty column", "Ada,4,9,2,15,,3,5,7,15,,8,1,6,15", "Ada 1 right"),
        ("spaced columns", "Ada,4,,9,,2,,15,,3,,5,,7,,15,,8,,1,,6,,15", "Ada 1 right"),
        (
            "one longer row",
            "Name,CELLS\nAda,WRONG\nBo,4,9,2,15,3,5,7,15,8,1,6,15",
            "Ada 2 wrong; Bo 3 right",
        ),
        (
            "no points for blanks",
            "Ada,4,0,9,0,2,0,3,0,5,0,7,0,8,0,1,0,6,0,,,\nBo,,0,,0,,0,,0,,0,,0,,0,,0,,0,1,0,6",
            "Ada 1 right; Bo 2 _________",
        ),
        (
            "empty headings over the gaps of a weak class",
            "Name,a,b,c,,d,e,f,,g,h,i\nAda,4,9,1,,2,5,3,,6,7,8",
            "Ada 2 491253678",
        ),
        (
            "totals that are headed but not filled in",
            "Name,a,b,c,Sum 1,d,e,f,Sum 2,g,h,i\nAda,4,9,1,,2,5,3,,6,7,8",
            "Ada 2 491253678",
        ),
        ("a misplaced number, and no totals", "Ada,4,9,,,,5,,,,,", "Ada 1 49___5___"),
    ]);
    let notes = notes_on("Name,a,b,c,Sum,d,e,f,Sum,g,h,i\nAda,4,9,2,15,3,5,7,15,8,1,6");
    let span = "'a' to 'i', without the columns between the square's rows";
    assert_eq!(notes[1], format!("the answers are read from {span}"));
}

#[test]
fn a_row_that_differs_from_the_others_in_having_totals_is_refused() {
    let (with, without) = ("4,9,2,15,3,5,7,15,8,1,6,15", "RIGHT,,,");
    assert_each(&[
        (
            "only one has totals",
            &format!("A,{without}\nB,{without}\nC,{with}"),
            "A 1 right; B 2 right; C 3 (line 3: this answer has totals between its rows, unlike the others. Remove them)",
        ),
        (
            "only one has none",
            &format!("A,{with}\nB,{with}\nC,{without}"),
            "A 1 right; B 2 right; C 3 (line 3: this answer has no columns between its rows, unlike the others. Line it up with them)",
        ),
    ]);
}

#[test]
fn a_heading_may_number_the_cells_with_other_columns_between_them() {
    let with_models = joined((1..=9).map(|cell| format!("{cell},Right answer")), ",");
    assert_each(&[
        (
            "row totals",
            "Name,1,2,3,Sum,4,5,6,Sum,7,8,9,Sum\nAda,4,9,2,15,3,5,7,15,8,1,6,15",
            "Ada 2 right",
        ),
        (
            "model answers",
            &format!("Name,{with_models}\nAda,4,4,9,9,2,2,7,3,5,5,3,7,8,8,1,1,6,6"),
            "Ada 2 wrong",
        ),
    ]);
}

#[test]
fn a_ragged_row_is_read_or_explained() {
    assert_each(&[
        ("a typed list", "Name,CELLS\nAda,RIGHT\nBo: WRONG", "Ada 2 right; Bo 3 wrong"),
        ("a title set apart", "Name,CELLS\n5B,,\n\nA,RIGHT\nB,WRONG", "A 4 right; B 5 wrong"),
        ("no comment", "Name,CELLS,Note\nAda,RIGHT,ok\nBo,WRONG", "Ada 2 right; Bo 3 wrong"),
        (
            "a comma in a name",
            "Name,Class,CELLS\nAda,5B,RIGHT\nLi, Bo,5B,WRONG",
            "Ada 2 right; Li, Bo 3 wrong",
        ),
        (
            "a cell too few",
            "Name,CELLS\nAda,RIGHT\nBo,4,9,2,3,5,8,1,6",
            "Ada 2 right; Bo 3 (line 3: this row has 9 columns, but the others have 10)",
        ),
    ]);
}

#[test]
fn the_name_comes_from_the_columns_that_are_headed_so() {
    assert_each(&[
        ("two columns", "Vorname,Class name,Nachname,CELLS\nA,5B,K,RIGHT", "A K 2 right"),
        ("an address", "Email,Name,CELLS\na@b.c,anonymous,RIGHT", "a@b.c 2 right"),
        ("a quiz", "Name,Name [Score],Points - Name,CELLS\nAda,-- / 0,0,RIGHT", "Ada 2 right"),
        ("a number", "Student,CELLS\n007,RIGHT", "007 2 right"),
        ("a line above", "Ada\nRIGHT\nBo\nWRONG", "Ada 2 right; Bo 4 wrong"),
    ]);
}

#[test]
fn the_notes_name_the_columns_and_each_row_that_is_passed_over() {
    let table = "Week 2\nName,CELLS\nAda,RIGHT\nName,CELLS\nBo\nClass average,RIGHT";
    assert_eq!(describe(table), "Ada 3 right");
    let expected = [
        "the names are read from 'Name'",
        "the answers are read from 'A1' to 'C3'",
        "line 5 was passed over: it is not divided into columns",
        "line 6 was passed over: it holds totals or averages",
    ];
    assert_eq!(notes_on(table), expected);
}

#[test]
fn columns_are_given_by_their_numbers_if_one_end_has_no_heading() {
    for (heading, span) in [
        ("Name,Row 1,,,Row 2,,,Row 3,,", "columns 2 to 10 (the first is headed 'Row 1')"),
        ("Name,,,,,,,,,End", "columns 2 to 10 (the last is headed 'End')"),
        ("Name,,,,,,,,,,Mark", "columns 2 to 10"),
    ] {
        let notes = notes_on(&format!("{heading}\nAda,RIGHT"));
        assert_eq!(notes[1], format!("the answers are read from {span}"));
    }
}

#[test]
fn a_table_without_answers_in_its_rows_is_refused() {
    let in_columns = joined([4, 9, 2, 3, 5, 7, 8, 1, 6].map(|n| format!("cell,{n},{n}")), "\n");
    for (table, cause) in [
        (format!(",Ada,Bo\n{in_columns}"), "line 2: this table has a column for each pupil"),
        ("Name,Class,Age,Town,Club,Mark\nAda,5B,9,Ely,chess,7".into(), "line 1: no columns"),
    ] {
        let refusal = class_in(&table).err().unwrap();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

#[test]
fn grids_and_lists_are_left_to_the_reader() {
    let large = (0..9).map(|row| joined((1..=9).map(|column| 9 * row + column), ","));
    for text in [
        "4,9,2\n3,5,7\n8,1,6",
        "Name,Ada\n,A,B,C,Total\nRow 1,4,9,2,15\nRow 2,3,5,7,15\nRow 3,8,1,6,15",
        "Name,Ada,,,,,,,,\n,4,9,2,,,,,,\n,3,5,7,,,,,,\n,8,1,6,,,,,,",
        "Ada,,,,,,,,,\n,4,9,2,,,,,,\n,3,5,7,,,,,,\n,8,1,6,,,,,,",
        "Ada: RIGHT\nBo: WRONG",
        "Ada: 4 9 2; 3 5 7; 8 1 6",
        "[[4,9,2],[3,5,7],[8,1,6]]",
        "Ada,RIGHT\nBo\n4,9,2\n3,5,7\n8,1,6",
        &joined(large, "\n"),
    ] {
        assert!(class_in(text).unwrap().is_none(), "{text}");
    }
}
