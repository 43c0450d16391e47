//! `check --puzzle` on answers that are written as grids, for one puzzle or for a whole sheet.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;

use super::marking::{NAMES, Pupil, pupil, spelled};
use crate::support::arithmetic::Exact;
use crate::support::writing::*;
use crate::support::*;

const FIRST: &str = "whole-12-21-x-11-x-x-x-x-x-s42";
const SECOND: &str = "whole-22-31-x-21-x-x-x-x-x-s72";

/// How all the grids of one class are written.
struct Style {
    separator: &'static str,
    numerals: Numerals,
    date: Option<&'static str>,
    left_margin: usize,
    top_margin: usize,
    has_totals: bool,
    has_gaps: bool,
}

impl Style {
    fn random(numerals: Numerals, random: &mut Pcg64Mcg) -> Self {
        let separator = *[" ", ",", ";", "\t"].choose(random).unwrap();
        let widest_margin = if separator == " " { 0 } else { 2 };
        let dates = [None, None, Some("Monday 12 October"), Some("12/10/2026"), Some("3 May 2026")];
        Self {
            separator,
            numerals,
            date: *dates.choose(random).unwrap(),
            left_margin: random.random_range(0..=widest_margin),
            top_margin: random.random_range(0..=widest_margin),
            has_totals: random.random_bool(0.3),
            has_gaps: random.random_bool(0.7),
        }
    }

    fn line(&self, mut cells: Vec<String>, order: usize) -> String {
        if self.separator != " " {
            cells.resize(self.left_margin + order + usize::from(self.has_totals), String::new());
        }
        cells.join(self.separator) + "\n"
    }

    fn grid(&self, pupil: &Pupil, puzzle: &Value) -> String {
        let rows =
            in_rows(&spelled(pupil, self.numerals, if self.separator == " " { "_" } else { "" }));
        let order = rows.len();
        let sum: Exact = cells_of(&puzzle["solution"]).unwrap()[..order].iter().flatten().sum();
        let mut text = self.line(Vec::new(), order).repeat(self.top_margin);
        for row in rows {
            let mut cells = [vec![String::new(); self.left_margin], row].concat();
            if self.has_totals {
                cells.push(spell(sum, self.numerals));
            }
            text += &self.line(cells, order);
        }
        text + &self.line(Vec::new(), order).repeat(usize::from(self.has_gaps))
    }
}

#[test]
fn no_pupil_of_a_generated_class_gets_a_wrong_mark_or_name() {
    const CLASSES: usize = 200;
    let mut random = Pcg64Mcg::seed_from_u64(28);
    let kinds = [
        ("--size 4", Numerals::Whole),
        ("--size 5", Numerals::Whole),
        ("--practice whole", Numerals::Whole),
        ("--practice negative --size 4", Numerals::Whole),
        ("--practice decimal", Numerals::Point),
        ("--practice fraction --level medium", Numerals::Improper),
    ];
    let sheets = kinds.map(|(kind, numerals)| {
        (
            run(&format!("puzzle {kind} --amount 3 --seed 1 --format json"), "").json_lines(),
            numerals,
        )
    });
    let mut marked_in_full = 0;
    for _ in 0..CLASSES {
        let (sheet, numerals) = sheets.choose(&mut random).unwrap();
        let puzzles = &sheet[..*[1, 1, 3].choose(&mut random).unwrap()];
        let order = cells_of(&puzzles[0]["clues"]).unwrap().len().isqrt();
        let style = Style::random(*numerals, &mut random);
        let is_numbered = random.random_bool(0.5);
        let (mut text, mut expected) = (String::new(), Vec::new());
        for name in NAMES {
            for heading in [Some(name), style.date].into_iter().flatten() {
                text += &style.line(vec![heading.into()], order);
            }
            let mut grids = Vec::new();
            for (puzzle, number) in puzzles.iter().zip(1..) {
                let answer = pupil(name, puzzle, &mut random);
                let mut grid = style.grid(&answer, puzzle);
                if is_numbered || puzzles.len() > 1 && !style.has_gaps {
                    grid.insert_str(0, &style.line(vec![format!("Puzzle {number}")], order));
                }
                grids.push(grid);
                expected.push(answer);
            }
            grids.shuffle(&mut random);
            text += &grids.concat();
        }
        let flags: Vec<String> = puzzles
            .iter()
            .map(|puzzle| format!("--puzzle {}", puzzle["id"].as_str().unwrap()))
            .collect();
        let lines = run(&format!("check --format json {}", flags.join(" ")), &text).json_lines();
        assert_eq!(lines.len(), expected.len(), "{flags:?}\n{text}");
        for (line, pupil) in lines.iter().zip(&expected) {
            let is_fair = line["result"] == pupil.result || line["result"] == "unreadable";
            assert!(line["name"] == pupil.name && is_fair, "{}: {line}\n{text}", pupil.result);
        }
        marked_in_full += usize::from(lines.iter().all(|line| line["result"] != "unreadable"));
    }
    assert!(100 * marked_in_full >= 95 * CLASSES, "{marked_in_full} of {CLASSES}");
}

#[test]
fn each_pupil_of_a_sheet_has_one_line() {
    let (first, second) = ("12 21 9\n11 14 17\n19 7 16\n", "22 31 19\n21 24 27\n29 17 26\n");
    let home = Home::new();
    home.write(
        "class.txt",
        format!(
            "Ada\n{second}\n{first}\nBo\n{second}\nCy\nabsent\n\nDi\n_ _ 9\n_ 14 17\n19 7 16\n\n\
             22 31 19\n21 24 27\n29 17 25\n\nEd\nPuzzle 1\n12 21 9\n11 14\nPuzzle 2\n{second}"
        ),
    );
    home.write("flo.txt", format!("Flo\nMonday 12 October\n{first}\n{second}"));
    let marked =
        home.run(&format!("check --puzzle {FIRST} --puzzle {SECOND} class.txt flo.txt"), "");
    snapshot("marking_a_sheet_of_grids", marked.out + &marked.err);
}

#[test]
fn the_clues_show_where_a_grid_with_an_empty_edge_lies() {
    let class = "Ada,,,\n,,,\n,12,21,\n,11,,\n,,,\nBo,,,\n,,,\n,,,\n,,,\n\
                 Cy,,,\n,,,9\n,,14,17\n,19,7,16\nDi,,,\n,,,\n,5,,\n,,,\n";
    let marked = run(&format!("check --puzzle {FIRST}"), class);
    snapshot("marking_padded_grids", marked.out + &marked.err);
}

#[test]
fn a_sheet_may_mix_sizes_but_not_repeat_a_puzzle() {
    let large = run("puzzle --size 4 --seed 1 --format json", "").json();
    let cells: Vec<String> = cells_of(&large["solution"])
        .unwrap()
        .into_iter()
        .map(|cell| spell(cell.unwrap(), Numerals::Whole))
        .collect();
    let text =
        format!("Ada\n{}\n\n12 21 9\n11 14 17\n19 7 16\n", framed(&in_rows(&cells), Frame::Spaces));
    run(&format!("check --puzzle {FIRST} --puzzle {}", large["id"].as_str().unwrap()), text)
        .shows(&["Ada: 2 of 2 right"])
        .exits(0);
    run(&format!("check --puzzle {FIRST} --puzzle {FIRST}"), LO_SHU).refuses("Give each ID once");
}

#[test]
fn a_name_is_told_from_labels_and_no_row_is_borrowed() {
    let cases = [
        ("letters for the puzzles", "Ada\na)\nF\nb)\nS", "Ada: 2 of 2"),
        ("praise between them", "Ada\nF\nWell done\nPuzzle 2\nS", "Ada: 2 of 2"),
        ("a class under the name", "Ada\n5B\nF\n\nS", "Ada: 2 of 2"),
        ("a gap under each name", "Ada\n\nF\nBo\n\nS", "Bo: 1 of 2"),
        (
            "a list",
            "Ada\nPuzzle 1: 12 21 9 11 14 17 19 7 16\nPuzzle 2: 22 31 19 21 24 27 29 17 26",
            "Ada: 2 of 2",
        ),
        ("a short grid that touches", "Ada\n12 21 9\n11 14 17\nS", "5 rows of 3"),
    ];
    for (name, short, expected) in cases {
        let text = short
            .replace('F', "12 21 9\n11 14 17\n19 7 16")
            .replace('S', "22 31 19\n21 24 27\n29 17 26");
        let marked = run(&format!("check --puzzle {FIRST} --puzzle {SECOND}"), text);
        assert!(marked.out.contains(expected), "{name}: {}", marked.out);
    }
}

#[test]
fn a_name_on_the_first_line_with_no_grid_gets_a_note_but_a_title_does_not() {
    let is_noted = |first_line: &str, [second, third]: [&str; 2]| {
        let text = format!("{first_line}\n\n{second}\n{LO_SHU}\n\n{third}\n{LO_SHU}");
        let marked = run("check --puzzle 3-49xx5xxxx", text);
        assert!(marked.out.contains("2 answers: 2 right."), "{first_line}: {}", marked.out);
        marked.err.contains(&format!("line 1 {}", phrase::PASSED_OVER))
    };
    let (first_names, full_names) = (["Bo", "Cy"], ["Bo Li", "Cy Lee"]);
    for (name, others) in [
        ("Ada", first_names),
        ("李明", first_names),
        ("Mary-Jane O'Neil", full_names),
        ("Ada van Dijk", full_names),
        ("ada", ["bo", "cy"]),
        ("Name: Ada", ["Name: Bo", "Name: Cy"]),
    ] {
        assert!(is_noted(name, others), "{name}");
    }
    for (title, others) in [
        ("Homework", first_names),
        ("Fractions", first_names),
        ("Oak Tree", first_names),
        ("Oak", full_names),
        ("Spring Test", full_names),
        ("Mrs Khan", full_names),
        ("Room 12", full_names),
        ("Handed in late", full_names),
        ("Oak", ["Name: Bo", "Name: Cy"]),
    ] {
        assert!(!is_noted(title, others), "{title}");
    }
}
