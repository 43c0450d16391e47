//! `check --puzzle` on tables with one row for each pupil, written as forms and teachers write
//! them.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;

use super::marking::{pupil, spelled};
use crate::support::writing::*;
use crate::support::*;

const NAMES: [&str; 8] =
    ["Ada", "Li, Bo", "Cy \"C\" Lee", "Zoë", "Mean", "#Mary-Jane", "Tom 7B", "李明"];
const COMMENTS: [&str; 5] = ["", "hard :(", "[ok", "1, 2; 3?", "see https://example.org/4"];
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

/// How much of a square each of its columns holds.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Cell,
    Row,
    Square,
}

/// What some columns beside the answer hold.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Extra {
    Solution,
    Question,
    FirstTry,
    Score,
}

/// One field of a pupil's row.
struct Field {
    heading: String,
    value: String,
    is_answer: bool,
}

impl Field {
    fn new(heading: &str, value: impl ToString) -> Self {
        Self { heading: heading.into(), value: value.to_string(), is_answer: false }
    }
}

struct WrittenClass {
    text: String,
    /// The result that each pupil should get, in the order of [`NAMES`].
    results: Vec<&'static str>,
    /// The letters of the answer's columns.
    columns: String,
    /// Whether the headings rule out every other column of numbers.
    is_clear: bool,
}

/// Lays a square out as fields, whose headings start with `heading`.
fn square_fields(cells: &[String], form: Form, heading: &str) -> Vec<Field> {
    let rows: Vec<String> = in_rows(cells).iter().map(|row| row.join("; ")).collect();
    let values = match form {
        Form::Cell => cells.to_vec(),
        Form::Row => rows,
        Form::Square => vec![rows.join("\n")],
    };
    (1..)
        .zip(values)
        .map(|(number, value)| Field::new(&format!("{heading} {number}"), value))
        .collect()
}

fn letters_of(column: usize) -> String {
    let letter = |place: usize| char::from(b'A' + place as u8).to_string();
    if column < 26 { letter(column) } else { letter(column / 26 - 1) + &letter(column % 26) }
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
    use Extra::*;
    let form = *[Form::Cell, Form::Cell, Form::Row, Form::Square].choose(random).unwrap();
    let separators =
        if form == Form::Square { &[",", ";", "\t"][..] } else { &[",", ";", "\t", "|"] };
    let separator = *separators.choose(random).unwrap();
    let extra = [Solution, Question, FirstTry, Score].get(random.random_range(0..6)).copied();
    let [has_margin, has_time, has_comment, is_known, is_before, is_interleaved] =
        [(); 6].map(|()| random.random_bool(0.5));
    let has_heading = random.random_bool(0.8);
    let extra_heading = match (extra, is_known) {
        (Some(Solution), true) => {
            *["Right answer", "Solution", "Answer key"].choose(random).unwrap()
        }
        (Some(Score), true) => "Points - Cell",
        _ => *["Task", "Teacher", "First try", "Antwoord"].choose(random).unwrap(),
    };
    let is_ruled_out = has_heading && is_known && matches!(extra, Some(Solution | Score));
    let given = |field: &str| -> Vec<String> {
        let cells = cells_of(&puzzle[field]).unwrap();
        cells.iter().map(|cell| cell.map_or("_".into(), |value| spell(value, numerals))).collect()
    };
    let mut class = WrittenClass {
        text: String::new(),
        results: Vec::new(),
        columns: String::new(),
        is_clear: extra.is_none() || is_ruled_out,
    };
    for (index, name) in NAMES.iter().enumerate().take(random.random_range(1..=NAMES.len())) {
        let work = pupil(name, puzzle, random);
        let mut answer = square_fields(&spelled(&work, numerals, "_"), form, "Response");
        answer.iter_mut().for_each(|field| field.is_answer = true);
        let others = match extra {
            None => Vec::new(),
            Some(Solution) => square_fields(&given("solution"), form, extra_heading),
            Some(Question) => square_fields(&given("clues"), form, extra_heading),
            Some(FirstTry) => square_fields(
                &spelled(&pupil(name, puzzle, random), numerals, "_"),
                form,
                extra_heading,
            ),
            Some(Score) => vec![Field::new(extra_heading, random.random_range(0..10))],
        };
        let (first, second) = if is_before { (others, answer) } else { (answer, others) };
        let mut fields = Vec::new();
        fields.extend(has_margin.then(|| Field::new("", "")));
        fields
            .extend(has_time.then(|| Field::new("Timestamp", format!("2/16/2026 7:3{index}:57"))));
        fields.push(Field::new("Your name", name));
        if is_interleaved && first.len() == second.len() {
            fields.extend(first.into_iter().zip(second).flat_map(|(a, b)| [a, b]));
        } else {
            fields.extend(first.into_iter().chain(second));
        }
        fields.extend(
            (has_comment && has_heading)
                .then(|| Field::new("Comment", COMMENTS.choose(random).unwrap())),
        );
        if has_heading && (index == 0 || index == 5) {
            if index == 0 && has_margin {
                class.text += "Week 2\n\n";
            }
            class.text += &line_of(fields.iter().map(|field| &field.heading), separator);
        }
        class.text += &line_of(fields.iter().map(|field| &field.value), separator);
        class.results.push(work.result);
        let columns = (0..fields.len()).filter(|&column| fields[column].is_answer);
        class.columns = columns.map(letters_of).collect::<Vec<_>>().join(",");
    }
    class
}

#[test]
fn a_class_is_marked_rightly_or_refused_and_is_always_marked_with_its_columns_named() {
    const CLASSES_FOR_EACH_PUZZLE: usize = 50;
    let mut random = Pcg64Mcg::seed_from_u64(28);
    let home = Home::new();
    for (seed, &(kind, numerals)) in PUZZLES.iter().enumerate() {
        let puzzle = run(&format!("puzzle {kind} --seed {seed} --format json"), "").json();
        let command = format!("check --format json --puzzle {}", puzzle["id"].as_str().unwrap());
        for _ in 0..CLASSES_FOR_EACH_PUZZLE {
            let WrittenClass { text, results, columns, is_clear } =
                write_class(&puzzle, numerals, &mut random);
            let expected: Vec<String> = NAMES
                .iter()
                .zip(&results)
                .map(|(name, result)| format!("{name}: {result}"))
                .collect();
            let marks = |marked: &Run| -> Vec<String> {
                let mark = |line: &Value| {
                    format!(
                        "{}: {}",
                        line["name"].as_str().unwrap_or(""),
                        line["result"].as_str().unwrap()
                    )
                };
                marked.json_lines().iter().map(mark).collect()
            };
            let named = home.run(&format!("{command} --columns {columns}"), &text);
            assert_eq!(
                marks(&named),
                expected,
                "{command} --columns {columns}\n{text}{}",
                named.out
            );

            let found = home.run(&command, &text);
            let changed = results.iter().filter(|&&result| result == "changed").count();
            let most_change_a_clue = results.len() >= 3 && 2 * changed > results.len();
            if is_clear && !most_change_a_clue {
                assert_eq!(marks(&found), expected, "{command}\n{text}{}", found.err);
            } else {
                assert_eq!(found.refuses("--columns").out, "", "{command}\n{text}");
            }
        }
    }
}

/// Each export has these headings before the answers, these values under them, and these headings
/// and values for each question, in which `Q` is its text and `A` the pupil's answer.
#[rustfmt::skip]
const EXPORTS: [[&str; 5]; 5] = [
    ["Google Forms", "Timestamp,Email Address,Score,Name,Class", "2/16/2026 7:37:57,a@example.org,9 / 10,Ada,5", "Q", "A"],
    ["a Google quiz", "Timestamp,Total score,Name,Name [Score],Name [Feedback]", "2/16/2026 7:37:57,28.00 / 30,Ada,-- / 0,", "Q,Q [Score],Q [Feedback]", "A,1.00 / 1,"],
    ["Microsoft Forms", "ID,Start time,Completion time,Email,Name,Vorname", "1,3/4/26 9:00:00,3/4/26 9:04:10,anonymous,,Ada", "Q", "A"],
    ["a Microsoft quiz", "ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,Last modified time", "1,3/4/26 9:00:00,3/4/26 9:04:10,a@example.org,Ada,9,,", "Q,Points - Q,Feedback - Q", "A,1,"],
    ["Moodle", "Last name,First name,Email address,Status,Started,Completed,Duration,Grade/10.00", ",Ada,a@example.org,Finished,4 March 2026,4 March 2026,5 mins 2 secs,10.00", "Question 1,Response 1,Right answer 1", "Type it,A,A"],
];

#[test]
fn the_exports_of_forms_need_no_flag() {
    let cells = ["4", "9", "2", "3", "5", "7", "8", "1", "6"];
    for [product, heading, row, question, answer] in EXPORTS {
        for answers in [&cells[..], &["4 9 2", "3 5 7", "8 1 6"], &["4 9 2 3 5 7 8 1 6"]] {
            let (mut heading, mut row) = (heading.to_string(), row.to_string());
            for value in answers {
                heading += &format!(
                    ",{}",
                    question
                        .replace("Q,", "Next?,")
                        .replace("Q ", "Next? ")
                        .replace("- Q", "- Next?")
                );
                row += &format!(",{}", answer.replace('A', value));
            }
            for separator in [",", ";"] {
                let text = format!("{heading}\n{row}\n").replace(',', separator);
                let marked = run("check --puzzle 3-49xx5xxxx", &text);
                assert!(marked.out.starts_with("Ada: right"), "{product}:\n{text}{}", marked.err);
            }
        }
    }
}

#[test]
fn a_refusal_lists_the_columns_within_80_columns() {
    let long = "Complete the magic square so that every line adds up to 15";
    let (right, other) = ("4 9 2 3 5 7 8 1 6", "2 7 6 9 5 1 4 3 8");
    let mut transcript = String::new();
    for (flags, text) in [
        (
            "",
            format!(
                "Timestamp,Name,{long} (first try),{long} (final)\n2/16/2026 7:37:57,李明,{other},{right}\n2/16/2026 7:39:02,Bo,{right},{right}"
            ),
        ),
        ("", "Name,A,B,C,D,E,F\nAda,2,3,7,8,1,6".into()),
        ("", format!("Name,Answer\nAda,{other}\nBo,{other}\nCy,{right}")),
        ("", "Name,Answer\nAda,2 3 7 8 1 6".into()),
        ("--columns B:C", format!("Ada,{right},{right}")),
        ("--columns D", format!("Ada,{right},{right}")),
    ] {
        let refused = run(&format!("check --puzzle 3-49xx5xxxx {flags}"), text);
        transcript += &format!("{}\n", refused.exits(2).err);
    }
    assert!(transcript.lines().all(|line| console::measure_text_width(line) <= 80), "{transcript}");
    snapshot("marking_refusals", transcript);
}
