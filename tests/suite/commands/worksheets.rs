//! `puzzle --format html`, which prints a worksheet and its answers.

use super::practice_puzzles::blanks;
use super::puzzle::puzzles_from;
use crate::support::*;

#[test]
fn only_the_answer_page_has_the_ids_and_the_kind_and_both_are_ascii() {
    let arguments = "--practice negative --amount 6 --seed 5 --title Zoë";
    let sheet = run(&format!("puzzle --format html {arguments}"), "").out;
    let (pupils, answers) =
        sheet.split_once("</style>").unwrap().1.split_once("class=\"answers\"").unwrap();
    assert!(sheet.is_ascii() && answers.contains("Zo&#235;</h1>") && pupils.contains("&#8722;"));
    assert!(!pupils.contains("negative") && !pupils.contains("ID") && !pupils.contains(">-"));
    assert!(
        puzzles_from(arguments)
            .iter()
            .all(|puzzle| answers.contains(puzzle["id"].as_str().unwrap()))
    );
    let picture = run("draw --format svg", "-1 4 -3 -2 0 2 3 -4 1").out;
    assert!(picture.is_ascii() && picture.contains(">&#8722;4<"));
}

#[cfg(unix)]
#[test]
fn the_footers_command_needs_no_quotes_and_saves_the_same_sheet_without_its_title() {
    for kind in ["negative --sum -9..-3", "fraction --sum 3/2", "decimal --sum 1.5"] {
        let arguments = format!("puzzle --practice {kind} --amount 3 --seed 4 --format html");
        let sheet = run(&format!("{arguments} --title Ada's$5!"), "").out;
        let command = sheet.rsplit_once("<code>").unwrap().1.split_once("</code>").unwrap().0;
        let command = command.replace("<span class=\"flag\">", "").replace("</span>", "");
        let command = command.replace("&gt;", ">");
        assert!(!command.contains(['\'', '&', '$', '!']), "{command}");
        let saved = Home::new().shell(&format!("{command} && echo saved && cat sheet.html")).out;
        assert_eq!(saved, format!("saved\n{}", run(&arguments, "").out), "{kind}");
    }
}

#[test]
fn all_squares_of_a_sheet_have_one_size_of_digit() {
    for kind in ["whole", "negative", "decimal", "fraction"] {
        let sheet =
            run(&format!("puzzle --practice {kind} --amount 12 --seed 1 --format html"), "");
        let tables = sheet.out.split("<table").skip(1);
        let classes: Vec<&str> = tables.map(|table| table.split_once('>').unwrap().0).collect();
        assert_eq!(classes, [classes[0]; 24], "{kind}");
    }
}

#[test]
fn a_worksheet_has_each_puzzle_and_then_the_answers() {
    let arguments = "--size 4 --amount 7 --seed 1";
    let sheet = run(&format!("puzzle {arguments} --format html"), "");
    for puzzle in puzzles_from(arguments) {
        sheet.shows(&["<b>34</b>", "<h1>Answers</h1>", puzzle["id"].as_str().unwrap()]);
    }
    assert_eq!(sheet.lacks("http").out.matches("<table>").count(), 14);
    assert_eq!(sheet.out.matches("<section").count(), 3);
}

#[test]
fn a_title_stays_text_and_a_question_page_has_no_answer() {
    let title = "<script>&amp;\"x\"</h1>";
    let sheet = run(
        &format!("puzzle --practice negative --level hard --seed 7 --format html --title {title}"),
        "",
    );
    let (questions, answers) = sheet
        .lacks("<script")
        .out
        .split_once("</style>")
        .unwrap()
        .1
        .split_once("<section class=\"answers")
        .unwrap();
    let puzzle = &puzzles_from("--practice negative --level hard --seed 7")[0];
    assert!(
        questions.contains("&lt;script&gt;&amp;amp;")
            && !questions.contains("hard")
            && answers.contains("hard")
    );
    assert_eq!(questions.matches("<td></td>").count(), blanks(puzzle));
    assert!(
        questions.contains("makes <span class=\"space\"></span>")
            && answers.contains(&format!("sum {}<", puzzle["sum"]).replace('-', "&#8722;"))
    );
    run("puzzle --blanks 1 --format html", "").shows(&["Puzzle 1"]).lacks(phrase::NUMBERS_TO_USE);
}

#[test]
fn a_sheet_gives_long_numbers_and_large_squares_more_room() {
    let sheet = |arguments: &str| run(&format!("puzzle --seed 1 --format html {arguments}"), "");
    let is_wide = |kind: &str| {
        sheet(&format!("--practice {kind} --amount 9")).out.contains("<table class=\"wide\"")
    };
    assert!(is_wide("decimal") && is_wide("negative"), "0.25 and -12 need smaller type");
    assert!(!is_wide("whole") && !is_wide("fraction"), "a fraction is stacked");
    let pages = |size: usize| {
        sheet(&format!("--size {size} --amount 6")).out.matches("<section style").count()
    };
    assert_eq!([4, 5, 8].map(pages), [1, 2, 3]);
}
