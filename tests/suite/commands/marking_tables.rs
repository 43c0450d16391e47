//! `check --puzzle` on tables with one row for each pupil, written as forms and teachers write
//! them.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;

use crate::support::writing::*;
use crate::support::*;

const NAMES: [&str; 8] =
    ["Ada", "Li, Bo", "Cy \"C\" Lee", "Zoë", "O'Neil", "Mary-Jane", "Tom 7B", "李明"];
const COMMENTS: [&str; 5] = ["", "hard :(", "[ok", "1, 2; 3", "see https://example.org/4"];
const PUZZLES: [(&str, Numerals); 9] = [
    ("", Numerals::Whole),
    ("--size 4", Numerals::Whole),
    ("--size 5", Numerals::Whole),
    ("--practice small", Numerals::Whole),
    ("--practice negative --size 4", Numerals::Whole),
    ("--practice decimal", Numerals::Point),
    ("--practice decimal", Numerals::Comma),
    ("--practice fraction --level medium", Numerals::Improper),
    ("--practice fraction", Numerals::Mixed),
];

#[derive(Clone, Copy, PartialEq)]
enum AnswerFields {
    Cells,
    CellsWithPoints,
    CellsWithModelAnswers,
    Rows,
    Square,
}

struct WrittenClass {
    text: String,
    /// The result that each pupil should get, in the order of [`NAMES`].
    results: Vec<&'static str>,
}

/// Spells an answer that deserves `result`.
fn answer(puzzle: &Value, result: &str, numerals: Numerals, random: &mut Pcg64Mcg) -> Vec<String> {
    let clues = cells_of(&puzzle["clues"]).unwrap();
    let mut cells = cells_of(&puzzle["solution"]).unwrap();
    let (given, own): (Vec<usize>, Vec<usize>) =
        (0..clues.len()).partition(|&at| clues[at].is_some());
    let some_of_own = &own[random.random_range(0..own.len())..];
    match result {
        "wrong" => some_of_own.iter().for_each(|&at| cells[at] = cells[at].map(|value| value + 1)),
        "changed" => cells[given[0]] = cells[given[0]].map(|value| value + 1),
        "unfinished" if random.random_bool(0.3) => given.iter().for_each(|&at| cells[at] = None),
        "unfinished" => some_of_own.iter().for_each(|&at| cells[at] = None),
        _ => {}
    }
    cells.iter().map(|cell| cell.map_or("_".into(), |value| spell(value, numerals))).collect()
}

/// Returns the heading and the value of each field that an answer takes up.
fn answer_fields(cells: &[String], model: &[String], form: AnswerFields) -> Vec<(String, String)> {
    let rows: Vec<String> = in_rows(cells).iter().map(|row| row.join("; ")).collect();
    match form {
        AnswerFields::Square => return vec![("Your square".into(), rows.join("\n"))],
        AnswerFields::Rows => return (1..).map(|row| format!("Row {row}")).zip(rows).collect(),
        _ => {}
    }
    let mut fields = Vec::new();
    for (number, (cell, right)) in (1..).zip(cells.iter().zip(model)) {
        fields.push((format!("Cell {number}"), cell.clone()));
        if form == AnswerFields::CellsWithPoints {
            fields.push((format!("Points - Cell {number}"), u8::from(cell == right).to_string()));
            fields.push((format!("Feedback - Cell {number}"), String::new()));
        } else if form == AnswerFields::CellsWithModelAnswers {
            fields.push((format!("Right answer {number}"), right.clone()));
        }
    }
    fields
}

fn line_of<'a>(fields: impl Iterator<Item = &'a String>, separator: &str) -> String {
    let written = fields.map(|field| {
        if separator != "|" && (field.contains(separator) || field.contains(['"', '\n'])) {
            format!("\"{}\"", field.replace('"', "\"\""))
        } else {
            field.clone()
        }
    });
    let line = written.collect::<Vec<_>>().join(separator);
    if separator == "|" { format!("|{line}|\n") } else { line + "\r\n" }
}

fn write_class(puzzle: &Value, numerals: Numerals, random: &mut Pcg64Mcg) -> WrittenClass {
    use AnswerFields::*;
    let form = *[Cells, Cells, CellsWithPoints, CellsWithModelAnswers, Rows, Square]
        .choose(random)
        .unwrap();
    let separators = if form == Square { &[",", ";", "\t"][..] } else { &[",", ";", "\t", "|"] };
    let separator = *separators.choose(random).unwrap();
    let has_heading = form == CellsWithModelAnswers || random.random_bool(0.7);
    let [has_margin, has_time, has_id, has_class, has_score, has_comment, leaves_empty, is_weak] =
        [(); 8].map(|()| random.random_bool(0.4));
    let model = answer(puzzle, "right", numerals, random);
    let mut class = WrittenClass { text: String::new(), results: Vec::new() };
    for (index, name) in NAMES.iter().enumerate().take(random.random_range(1..=NAMES.len())) {
        let likely = ["wrong", "unfinished", "right", "right"];
        let likely = if is_weak { &likely[..2] } else { &likely };
        let result = if index == 3 { "changed" } else { likely.choose(random).unwrap() };
        let optional = |is_there: bool, heading: &str, value: String| {
            is_there.then(|| (heading.to_string(), value))
        };
        let mut fields = Vec::new();
        fields.extend(optional(has_margin, "", String::new()));
        fields.extend(optional(has_time, "Timestamp", format!("2/16/2026 7:3{index}:57")));
        fields.push(("Your name".into(), name.to_string()));
        fields.extend(optional(has_class && has_heading, "Class", "5B".into()));
        fields.extend(optional(has_id, "ID", (index + 1).to_string()));
        let cells = answer(puzzle, result, numerals, random);
        for (heading, value) in answer_fields(&cells, &model, form) {
            fields
                .push((heading, if leaves_empty && value == "_" { String::new() } else { value }));
        }
        fields.extend(optional(has_score, "Score", random.random_range(0..10).to_string()));
        fields.extend(optional(
            has_comment,
            "Comment",
            COMMENTS.choose(random).unwrap().to_string(),
        ));
        fields.extend(optional(has_margin, "", String::new()));
        if has_heading && (index == 0 || index == 5) {
            if index == 0 && has_margin {
                class.text += "Week 2\n\n";
            }
            class.text += &line_of(fields.iter().map(|(heading, _)| heading), separator);
        }
        class.text += &line_of(fields.iter().map(|(_, value)| value), separator);
        class.results.push(result);
    }
    class
}

#[test]
fn no_pupil_in_a_table_gets_a_wrong_mark_or_name_and_nearly_every_class_is_marked_in_full() {
    const CLASSES_FOR_EACH_PUZZLE: usize = 12;
    let mut random = Pcg64Mcg::seed_from_u64(28);
    let mut not_in_full = Vec::new();
    let puzzles = PUZZLES.repeat(2);
    for (seed, &(kind, numerals)) in puzzles.iter().enumerate() {
        let puzzle = run(&format!("puzzle {kind} --seed {seed} --format json"), "").json();
        let command = format!("check --format json --puzzle {}", puzzle["id"].as_str().unwrap());
        for _ in 0..CLASSES_FOR_EACH_PUZZLE {
            let WrittenClass { text, results } = write_class(&puzzle, numerals, &mut random);
            let lines = run(&command, text.as_str()).json_lines();
            let marked: Vec<&Value> =
                lines.iter().filter(|line| line["result"] != "unreadable").collect();
            for line in &marked {
                let pupil = NAMES.iter().position(|name| line["name"] == *name);
                let is_right = pupil.is_some_and(|pupil| line["result"] == results[pupil]);
                assert!(is_right, "{command}\n{text}\n{line}\nshould be among {results:?}");
            }
            if marked.len() != results.len() {
                assert!(marked.len() < lines.len(), "a pupil was dropped: {command}\n{text}");
                not_in_full.push(format!("{command}\n{text}"));
            }
        }
    }
    let classes = puzzles.len() * CLASSES_FOR_EACH_PUZZLE;
    assert!(20 * not_in_full.len() <= classes, "{}", not_in_full.join("\n"));
}
