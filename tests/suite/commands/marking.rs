//! `check --puzzle`, which marks the answers of a class to one puzzle, in whatever form they come.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;

use crate::support::arithmetic::Exact;
use crate::support::writing::*;
use crate::support::*;

pub(super) const NAMES: [&str; 8] =
    ["Ada", "Bo Li", "Cy", "Zoë", "O'Neil", "Mary-Jane", "Tom 7B", "李明"];

pub(super) struct Pupil {
    pub name: &'static str,
    pub result: &'static str,
    cells: Vec<Option<Exact>>,
}

/// Makes up an answer to the puzzle that is right, wrong, unfinished or has a changed clue.
pub(super) fn pupil(name: &'static str, puzzle: &Value, random: &mut Pcg64Mcg) -> Pupil {
    let (clues, mut cells) =
        (cells_of(&puzzle["clues"]).unwrap(), cells_of(&puzzle["solution"]).unwrap());
    let (given, own): (Vec<usize>, Vec<usize>) =
        (0..clues.len()).partition(|&at| clues[at].is_some());
    let result = *["right", "wrong", "changed", "unfinished"].choose(random).unwrap();
    match result {
        "wrong" | "changed" => {
            let at = *if result == "wrong" { &own } else { &given }.choose(random).unwrap();
            cells[at] = cells[at].map(|value| value + 1);
        }
        "unfinished" => {
            own.iter().skip(random.random_range(0..own.len())).for_each(|&at| cells[at] = None)
        }
        _ => {}
    }
    Pupil { name, result, cells }
}

pub(super) fn spelled(pupil: &Pupil, numerals: Numerals, blank: &str) -> Vec<String> {
    pupil
        .cells
        .iter()
        .map(|cell| cell.map_or(blank.into(), |value| spell(value, numerals)))
        .collect()
}

/// Writes a pupil's answer as a grid under their name, sometimes with totals or working.
fn as_grid(pupil: &Pupil, sum: Exact, numerals: Numerals, random: &mut Pcg64Mcg) -> String {
    let frame =
        *[Frame::Spaces, Frame::Aligned, Frame::Commas, Frame::Tabs, Frame::Bars, Frame::Ruled]
            .choose(random)
            .unwrap();
    let mut rows = in_rows(&spelled(pupil, numerals, ["_", "?"].choose(random).unwrap()));
    let (order, total) = (rows.len(), spell(sum, numerals));
    let working = format!("{} = {total}\n", rows[0].join(" + "));
    let extra = random.random_range(0..7);
    if extra == 0 || extra == 1 {
        rows.iter_mut().for_each(|row| row.push(total.clone()));
    }
    if extra == 1 || extra == 2 {
        rows.push(vec![total.clone(); order]);
    }
    let under = match extra {
        3 => format!("{total}\n"),
        4 => working,
        _ => String::new(),
    };
    format!("{}\n{}{under}", pupil.name, framed(&rows, frame))
}

#[test]
fn no_answer_of_a_class_is_misjudged_or_missing() {
    let mut random = Pcg64Mcg::seed_from_u64(22);
    let kinds = [
        ("", Numerals::Whole),
        ("--size 4", Numerals::Whole),
        ("--practice small", Numerals::Whole),
        ("--practice negative --size 4", Numerals::Whole),
        ("--practice decimal", Numerals::Point),
        ("--practice fraction --level medium", Numerals::Improper),
    ];
    for (seed, (kind, numerals)) in kinds.repeat(8).into_iter().enumerate() {
        let puzzle = run(&format!("puzzle {kind} --seed {seed} --format json"), "").json();
        // A table in which most pupils change a clue is refused, which another test covers.
        let class = std::iter::repeat_with(|| NAMES.map(|name| pupil(name, &puzzle, &mut random)))
            .find(|class| class.iter().filter(|pupil| pupil.result == "changed").count() < 3)
            .unwrap();
        let solution = cells_of(&puzzle["solution"]).unwrap();
        let sum: Exact = solution[..solution.len().isqrt()].iter().flatten().sum();
        let grids: Vec<String> =
            class.iter().map(|pupil| as_grid(pupil, sum, numerals, &mut random)).collect();
        let between = *[",", ";", "\t"].choose(&mut random).unwrap();
        let headings: Vec<String> =
            (1..=solution.len()).map(|cell| format!("Cell {cell}")).collect();
        let mut table =
            format!("Time{between}Name{between}Class{between}{}\n", headings.join(between));
        for pupil in &class {
            let cells = spelled(pupil, numerals, "").join(between);
            table += &(["3/10/2026 9:00:12", pupil.name, "7", &cells].join(between) + "\r\n");
        }

        let home = Home::new();
        let mut files = vec!["all.txt".to_string(), "form.csv".into()];
        home.write("all.txt", grids.join("\n"));
        home.write("form.csv", table);
        for (number, grid) in grids.iter().enumerate() {
            files.push(format!("{number}.txt"));
            home.write(&format!("{number}.txt"), grid);
        }
        let marked = home.run(
            &format!(
                "check --format json --puzzle {} {}",
                puzzle["id"].as_str().unwrap(),
                files.join(" ")
            ),
            "",
        );
        let lines = marked.json_lines();
        for (line, pupil) in lines.iter().zip(class.iter().cycle()) {
            let text = home.read(line["file"].as_str().unwrap());
            assert!(
                line["name"] == pupil.name && line["result"] == pupil.result,
                "{} is {}: {line}\n{text}",
                pupil.name,
                pupil.result
            );
        }
        assert_eq!(lines.len(), 3 * class.len());
    }
}

#[test]
fn a_bad_id_is_refused_and_one_unreadable_answer_stops_no_other() {
    run("check --puzzle 3-49x", LO_SHU).refuses("3 cells");
    run("check --puzzle 3-49xx5xxxx --any", LO_SHU).refuses("cannot be used with");
    let home = Home::new();
    home.write("a.txt", LO_SHU);
    home.write("b.txt", run("make 4", "").out);
    home.run("check --puzzle 3-49xx5xxxx gone.txt b.txt a.txt", "")
        .shows(&[
            "gone.txt: unreadable",
            "b.txt: unreadable",
            "a.txt: right",
            "1 right, 2 unreadable",
        ])
        .exits(2);
}

#[test]
fn a_zero_is_a_number_and_a_name_cannot_steer_the_terminal() {
    run("check --puzzle 3-49xx5xxxx", "Bo\x1b]0;x\x07\n4 9 0\n3 5 7\n8 1 6")
        .shows(&["wrong in row 1, column 3"])
        .lacks("\x1b");
}

#[test]
fn check_prints_the_names_of_squares_even_without_a_puzzle() {
    let class = "Ada,4,9,2,3,5,7,8,1,6\nBo,4,9,2,3,5,7,8,6,1\n";
    run("check", class).shows(&["Not magic: Bo (line 2)."]);
    assert_eq!(run("check --format json", class).json_lines()[0]["name"], "Ada");
}

#[test]
fn totals_after_one_that_is_left_out_belong_to_their_own_columns() {
    let wrong = "2,16,13,3\n11,9,8,6\n7,5,12,10\n14,1,4,20\n";
    let totals = ",31,37,39\n";
    run("check --puzzle 4-02x1303x09xxxxxxx04xx", format!("{wrong}{totals}"))
        .shows(&["changed"])
        .exits(1);
}

#[test]
fn a_heading_row_is_skipped_and_a_pupil_with_a_remark_is_not() {
    let mark = |first: &str| {
        run(
            "check --puzzle 3-49xx5xxxx",
            format!("{first}\nAda,4,9,2,3,5,7,8,1,6\nBo,4,9,2,3,5,7,8,1,6\n"),
        )
    };
    for heading in [
        "Name,Row 1,,,Row 2,,,Row 3,,",
        ",Top,,,Middle,,,Bottom,,",
        "Name,A1,A2,A3,B1,B2,B3,C1,C2,C3",
    ] {
        mark(heading).shows(&["2 answers: 2 right."]).exits(0);
    }
    for remark in ["Zed,absent,,,,,,,,", "Zed,was away for all of that week,,,,,,,,"] {
        mark(remark).shows(&["Zed: unreadable", "3 answers"]).exits(2);
    }
}

const RIGHT: &str = "4,9,2,3,5,7,8,1,6";
const WRONG: &str = "4,9,2,7,5,3,8,1,6";
const CHANGED: &str = "2,7,6,9,5,1,4,3,8";

#[test]
fn columns_with_known_headings_are_passed_over() {
    for (heading, after) in [
        (",Remark", ","),
        (",Remark", ",good (but late)"),
        (",Total", ",45"),
        (",Mark,Remark", ",6/6,seen"),
    ] {
        let table = format!(
            "Name,Year,a,b,c,d,e,f,g,h,i{heading}\nAda,7,{RIGHT}{after}\nBo,7,{WRONG}{after}\n\
             Cy,7,{CHANGED}{after}\nDi,7,4,9,2,,5,,,,{after}\n"
        );
        let marked = run("check --puzzle 3-49xx5xxxx --format json", table).json_lines();
        let results: Vec<&Value> = marked.iter().map(|line| &line["result"]).collect();
        assert_eq!(results, ["right", "wrong", "changed", "unfinished"], "{heading}");
    }
}

#[test]
fn every_row_below_the_heading_gets_a_result() {
    let dates = format!("Bo{}", ",Apr-15".repeat(9));
    let (hash, total) = (format!("#7 Bo,{RIGHT}"), format!("Total,{WRONG}"));
    for above in ["", "Class 4B,,,,,,,,,\nName,A1,A2,A3,B1,B2,B3,C1,C2,C3\n"] {
        for (row, result) in [
            ("Bo", "Bo: unreadable"),
            ("Bo,absent", "Bo: unreadable"),
            ("Bo,absent,,,,,,,,", "Bo: unreadable"),
            ("Bo,4,9,2,3,7,8,1,6", "Bo: unreadable"),
            (&dates, "Bo: unreadable"),
            (&hash, "#7 Bo: right"),
            (&total, "Total: wrong"),
        ] {
            run("check --puzzle 3-49xx5xxxx", format!("{above}Ada,{RIGHT}\n{row}\nDi,{RIGHT}\n"))
                .shows(&[result, "3 answers"]);
        }
    }
}

#[test]
fn a_row_whose_fields_are_out_of_place_is_not_marked() {
    let class = format!("Name,a,b,c,d,e,f,g,h,i\nAda,{RIGHT}\nBo,7,{RIGHT}\nCy,{RIGHT}\n");
    for flag in ["", "--columns B:J"] {
        run(&format!("check --puzzle 3-49xx5xxxx {flag}"), &class)
            .shows(&["Bo: unreadable", "2 right"]);
    }
}

#[test]
fn a_quote_that_would_swallow_pupils_is_refused() {
    for rest in [format!("Bo,{RIGHT},\nCy,{RIGHT},5\" tall\n"), "Bo,absent\n".into()] {
        let class = format!("Name,a,b,c,d,e,f,g,h,i,Comment\nAda,{RIGHT},\"hard\n{rest}");
        run("check --puzzle 3-49xx5xxxx", class)
            .shows(&["line 2: a quote is never closed"])
            .exits(2);
    }
}

#[test]
fn a_name_in_another_encoding_gets_its_mark_and_one_note() {
    let class =
        [b"Name;Answer\nZo\xeb;", RIGHT.as_bytes(), b"\nRen\xe9;", WRONG.as_bytes()].concat();
    let marked = run("check --puzzle 3-49xx5xxxx", class);
    marked.shows(&["Zo�: right", "Ren�: wrong"]);
    assert_eq!(marked.err.matches("CSV UTF-8").count(), 1);
}

#[test]
fn in_a_typed_list_a_fault_has_its_own_pupils_name() {
    let list = "Ada: 4 9 2 3 5 7 8 1 6\nCy: 4 9 2 3 5 7 8 1\nBo: absent\nDi: 4 9 2 3 5 7 8 1 6\n";
    let marked = run("check --puzzle 3-49xx5xxxx", list);
    marked.shows(&["Ada: right", "Cy: unreadable (line 2"]);
    assert!(marked.err.contains("'Bo: absent', 'Di'"), "{}", marked.err);
}

#[test]
fn a_row_with_too_many_columns_is_refused_by_the_limit_and_stops_no_other_row() {
    const MAX_COLUMNS: usize = 16_384;
    let wide = |separator: &str| ["1"; MAX_COLUMNS + 1].join(separator);
    let (commas, tabs) = (wide(","), wide("\t"));
    let heading = "Name,a,b,c,d,e,f,g,h,i";
    for (name, text, pupil, line, counts) in [
        ("alone", commas.clone(), "The input", 1, "1 answer"),
        ("with tabs", format!("Bo\t{tabs}"), "The input", 1, "1 answer"),
        ("among grids", format!("Bo\n{commas}\nAda\n{LO_SHU}"), "The input", 2, "1 answer"),
        ("in a list", format!("Ada,{RIGHT}\r\nBo,{commas}\r\nCy,{RIGHT}"), "Bo", 2, "2 right"),
        ("in a table", format!("{heading}\nAda,{RIGHT}\nBo,{commas}"), "Bo", 3, "1 right"),
    ] {
        let marked = run("check --puzzle 3-49xx5xxxx", text);
        let refusal = format!("{pupil}: unreadable (line {line}: this row has more than 16,384");
        assert!(marked.out.contains(&refusal), "{name}: {}", marked.out);
        marked.shows(&[counts, "1 unreadable."]).exits(2);
    }
}

#[test]
fn a_list_of_answers_on_one_line_may_have_more_commas_than_a_table_has_columns() {
    let list = format!("[{}]", ["[[4,9,2],[3,5,7],[8,1,6]]"; 2000].join(","));
    run("check --puzzle 3-49xx5xxxx", list).shows(&["2000 answers: 2000 right."]).exits(0);
}
