//! `check --puzzle` on answers that are written as grids, for one puzzle or for a whole sheet.

use rand::seq::IndexedRandom;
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
        let mut files = Vec::new();
        let mut expected = Vec::new();
        for name in NAMES {
            let mut titles: Vec<&str> = [Some(name), style.date].into_iter().flatten().collect();
            let mut text: String =
                titles.iter().map(|&title| style.line(vec![title.into()], order)).collect();
            let is_labelled = is_numbered || puzzles.len() > 1 && !style.has_gaps;
            titles.extend(is_labelled.then_some("Puzzle 1"));
            for (puzzle, number) in puzzles.iter().zip(1..) {
                let answer = pupil(name, puzzle, &mut random);
                if is_labelled {
                    text += &style.line(vec![format!("Puzzle {number}")], order);
                }
                text += &style.grid(&answer, puzzle);
                expected.push((titles.join(", "), answer.result));
            }
            files.push(text);
        }
        // With one puzzle the class shares a file, and with several each pupil has their own.
        let files = if puzzles.len() == 1 { vec![files.concat()] } else { files };
        let (home, mut command) = (Home::new(), "check --format json".to_string());
        for puzzle in puzzles {
            command += &format!(" --puzzle {}", puzzle["id"].as_str().unwrap());
        }
        for (number, text) in files.iter().enumerate() {
            home.write(&format!("{number}.csv"), text);
            command += &format!(" {number}.csv");
        }
        let lines = home.run(&command, "").json_lines();
        assert_eq!(lines.len(), expected.len(), "{command}\n{}", files.concat());
        for (line, (name, result)) in lines.iter().zip(&expected) {
            let is_fair = line["result"] == *result || line["result"] == "unreadable";
            let text = home.read(line["file"].as_str().unwrap());
            assert!(line["name"] == *name && is_fair, "{result}: {line}\n{text}");
        }
        marked_in_full += usize::from(lines.iter().all(|line| line["result"] != "unreadable"));
    }
    assert!(100 * marked_in_full >= 95 * CLASSES, "{marked_in_full} of {CLASSES}");
}

#[test]
fn with_several_puzzles_a_file_is_one_pupils_work() {
    let (first, second) = ("12 21 9\n11 14 17\n19 7 16\n", "22 31 19\n21 24 27\n29 17 26\n");
    let home = Home::new();
    for (file, text) in [
        ("a.txt", format!("Ada\nMonday 12 October\n{first}\n{second}")),
        ("b.txt", format!("Bo\n{first}\nCy\n{second}")),
        ("d.txt", "Di\n_ _ 9\n_ 14 17\n19 7 16\nQ2\n22 31 19\n21 24 27\n29 17 25\nThe end".into()),
        ("e.txt", format!("Ed\nPuzzle 1\n12 21 9\n11 14\nPuzzle 2\n{second}")),
        ("f.txt", format!("Flo\n{second}")),
    ] {
        home.write(file, text);
    }
    let marked = home.run(&format!("check --puzzle {FIRST} --puzzle {SECOND} *.txt"), "");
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
        format!("Ada\n12 21 9\n11 14 17\n19 7 16\n\n{}", framed(&in_rows(&cells), Frame::Spaces));
    run(&format!("check --puzzle {FIRST} --puzzle {}", large["id"].as_str().unwrap()), text)
        .shows(&["Ada: 2 of 2 right"])
        .exits(0);
    run(&format!("check --puzzle {FIRST} --puzzle {FIRST}"), LO_SHU).refuses("Give each ID once");
}

#[test]
fn a_grid_with_a_slip_is_unreadable_and_one_with_totals_is_not() {
    for (name, text, expected) in [
        ("a doubled row", "12 21 9\n12 21 9\n11 14 17\n19 7 16", "unreadable"),
        ("a dropped row", "12 21 9\n19 7 16", "unreadable"),
        ("a cell too many", "12 21 9\n11 14 14 17\n19 7 16", "unreadable"),
        (
            "two grids that touch",
            "12 21 9\n11 14 17\n19 7 16\n12 21 9\n11 14 17\n19 7 18",
            "unreadable",
        ),
        ("its own wrong totals", "12 21 9 42\n11 14 17 42\n19 7 18 44\n42 42 44", "wrong"),
        ("totals after =", "12 21 9 = 42\n11 14 17 = 42\n19 7 18 = 42", "wrong"),
        ("labels", ",A,B,C\n1,12,21,9\n2,11,14,17\n3,19,7,16", "right"),
        ("padding to nine columns", "12,21,9,,,,,,\n11,14,17,,,,,,\n19,7,16,,,,,,", "right"),
        ("a stated name", "Name,Ada,\n12,21,9\n11,14,17\n19,7,16", "right"),
    ] {
        let marked = run(&format!("check --format json --puzzle {FIRST}"), text);
        assert_eq!(marked.json()["result"], expected, "{name}: {}", marked.out);
    }
}

#[test]
fn no_line_of_text_is_dropped_from_a_file_of_grids() {
    let text = format!("Week 3\n\nAda\n{LO_SHU}\nBo\n\nCy\n{LO_SHU}\n#Di\n{LO_SHU}Sum: 15\n\nEd\n");
    let marked = run("check --puzzle 3-49xx5xxxx", text);
    snapshot("marking_names_of_grids", marked.out + &marked.err);
}
