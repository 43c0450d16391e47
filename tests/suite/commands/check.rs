//! The commands, their flags, exit codes and JSON fields. These are promised for good.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn make_gives_the_classic_squares() {
    assert_eq!(run("make 1", "").out, "1\n");
    assert_eq!(run("make 3", "").out, LO_SHU);
    assert_eq!(run("make 4", "").out, "16  2  3 13\n 5 11 10  8\n 9  7  6 12\n 4 14 15  1\n");
    assert!(run("make 5", "").out.starts_with("11 18 25  2  9\n"));
    let six = "35,1,6,26,19,24\n3,32,7,21,23,25\n31,9,2,22,27,20\n8,28,33,17,10,15\n30,5,34,12,14,16\n4,36,29,13,18,11\n";
    assert_eq!(run("make 6 --format csv", "").out, six);
    assert!(
        run("make 10 --format csv", "")
            .out
            .starts_with("92,99,1,8,15,67,74,51,58,40\n98,80,7,14,16,73,55,57,64,41\n4,81,88,")
    );
    assert_eq!(run("make 3 --format json", "").json(), json!([[4, 9, 2], [3, 5, 7], [8, 1, 6]]));
}

#[test]
fn make_refuses_with_the_reason() {
    run("make 2", "").refuses("would have to be equal");
    for order in ["0", "-1", "2001", "x", "99999999999999999999999"] {
        run(&format!("make {order}"), "").refuses("3 to 2,000");
    }
    run("make 10 --random", "").refuses("3 to 9");
}

#[test]
fn make_random_repeats_with_a_seed_and_varies_without() {
    let made = |arguments: &str| run(&format!("make 7 --random {arguments}"), "").out;
    assert_eq!(made("--seed 5"), made("--seed 5"));
    assert_ne!(made(""), made(""));
    run("check", made("")).exits(0);
}

#[test]
fn adjacent_reads_a_file_standard_input_or_square_in() {
    let (home, sums) = (Home::new(), "58\n79\n56\n0\n");
    home.run("adjacent", "").refuses("no square.in");
    home.write("square.in", include_str!("../../../assets/square.in"));
    assert_eq!(home.run("adjacent", "").out, sums);
    assert_eq!(home.run("adjacent square.in", "3\n5\n").out, sums);
    assert_eq!(home.run("adjacent", "5 1 16 23 35").out, sums);
    assert_eq!(
        home.run("adjacent", "\u{feff}3\r\n\r\n 5 \r\n-1\r\n0\r\n99999999999999999999\r\n4").out,
        "40\n0\n0\n0\n17\n"
    );
    assert_eq!(home.run("adjacent", "5\n1\n\n1 6\n").refuses("line 4: '1 6'").out, "");
    home.run("adjacent", "2\n1\n").refuses("order 2");
    home.run("adjacent", "2001\n1\n").refuses("2,000");
    home.run("adjacent -", "").refuses("no numbers");
}

#[test]
fn check_gives_every_field_of_every_verdict() {
    for mut case in cases("commands/check-verdicts.json") {
        let fields = case.as_object_mut().unwrap();
        let why = fields.remove("why");
        fields.extend([
            ("file".into(), Value::Null),
            ("line".into(), 1.into()),
            ("name".into(), Value::Null),
        ]);
        let checked = run("check --format json", case["rows"].to_string());
        assert_eq!(checked.json(), case, "{why:?}");
        checked.exits(i32::from(case["magic"] == false));
        run("check", case["rows"].to_string()).exits(checked.code);
    }
}

#[test]
fn check_goes_on_past_a_bad_file() {
    let home = Home::new();
    home.write("a.txt", LO_SHU);
    home.write("b.txt", "1 2 3 4 5 6 7 8 9");
    home.run("check a.txt a.txt", "").exits(0);
    home.run("check b.txt a.txt", "").exits(1).shows(&[
        "b.txt:\n",
        NOT_MAGIC,
        "a.txt:\n",
        MAGIC,
        "2 files: 1 magic, 1 not magic.",
    ]);
    let lines = home
        .run("check gone.txt . - a.txt --format json", "x")
        .refuses("gone.txt: there is no such file")
        .json_lines();
    assert_eq!(
        lines[0],
        json!({"file": "gone.txt", "error": "there is no such file. Check the name and the folder"})
    );
    assert!(lines[1]["error"].is_string() && lines[2]["file"].is_null());
    assert_eq!((&lines[3]["file"], &lines[3]["magic"]), (&json!("a.txt"), &json!(true)));
}

#[test]
fn check_points_out_a_row_and_a_column_of_totals() {
    run("check", "4 9 2 15 / 3 5 7 15 / 8 1 6 15 / 15 15 15 45")
        .shows(&["look like totals"])
        .exits(1);
    run("check", "0 ".repeat(16)).shows(&[NOT_MAGIC]).lacks("totals");
}

#[test]
fn check_takes_the_square_as_arguments_unless_they_name_files() {
    for square in [
        "4 9 2 3 5 7 8 1 6",
        "[[4,9,2],[3,5,7],[8,1,6]]",
        "4,9,2 3,5,7 8,1,6",
        "[[4, 9, 2], [3, 5, 7], [8, 1, 6]]",
        "4 9 2 / 3 5 7 / 8 1 6",
    ] {
        run(&format!("check {square}"), "").shows(&[LO_SHU, MAGIC]).exits(0);
    }
    assert_eq!(run("check -1 4 -3 -2 0 2 3 -4 1 --format json", "").json()["kind"], "equal-sums");
    run("check 4 9 2 3 five 7 8 1 6", "").refuses("'five' is not a number");
    run("check 4,9,2,3 5,7 8,1,6", "").refuses("equally long");
    let home = Home::new();
    home.write("7", LO_SHU);
    assert_eq!(home.run("check 7 --format json", "").json()["file"], "7");
    home.write("-7.5", LO_SHU);
    assert_eq!(home.run("check --format json -- -7.5", "").json()["file"], "-7.5");
    assert_eq!(run("check --any -.5 --format json", "").json()["rows"], json!([["-0.5"]]));
    run("check -1.5x", "").refuses("unexpected argument");
}

#[test]
fn check_prints_a_square_only_up_to_order_32() {
    let [small, large] = [32, 33].map(|order| run(&format!("make {order}"), "").out);
    run("check", &small).shows(&[&small, MAGIC]);
    assert!(run("check", &large).shows(&["33×33", MAGIC]).out.len() < 300);
    assert_eq!(run("check --format json", &large).json()["rows"].as_array().unwrap().len(), 33);
    run("draw", small).exits(0);
    run("draw", large).refuses("up to 32");
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let home = Home::new();
    home.write("a\x1b[2J\u{9b}", LO_SHU);
    for arguments in [
        "check a\x1b[2J\u{9b} b\x1b[2J",
        "check a\x1b[2J\u{9b} --format json",
        "make \x1b[2J",
        "play \x1b[2J",
    ] {
        let ran = home.run(arguments, "");
        let printed = ran.out + &ran.err;
        assert!(!printed.is_empty() && !printed.contains(['\x1b', '\u{9b}']), "{arguments:?}");
    }
}

#[test]
fn solve_completes_counts_and_explains() {
    let clues = json!([[4, 9, null], [null, null, null], [null, null, null]]);
    let solved =
        json!({"status": "solved", "clues": clues, "rows": [[4, 9, 2], [3, 5, 7], [8, 1, 6]]});
    assert_eq!(run("solve --format json", "4 9 0 0 0 0 0 0 0").exits(0).json(), solved);
    assert_eq!(run("solve", clues.to_string()).out, LO_SHU);

    let steps = run("solve --explain --format json", clues.to_string()).json()["steps"].clone();
    let reason =
        "Row 1 has 4 + 9 = 13 so far. Its last blank must be 15 - 13 = 2. So row 1, column 3 is 2.";
    assert_eq!(
        steps[0],
        json!({"row": 1, "column": 3, "value": 2, "level": "easy", "reason": reason})
    );
    assert_eq!(steps.as_array().unwrap().len(), 7);
    run("solve --explain", "_ ".repeat(9)).shows(&["search takes over"]);

    let count = |arguments: &str, cells: usize| {
        let counted = run(&format!("solve --format json --count {arguments}"), "_ ".repeat(cells))
            .exits(0)
            .json();
        (counted["count"].as_u64().unwrap(), counted["exact"].as_bool().unwrap())
    };
    assert_eq!(
        [count("", 9), count("--limit 8", 9), count("--limit 7", 9)],
        [(8, true), (8, true), (7, false)]
    );
    assert_eq!([count("", 16), count("", 25)], [(7040, true), (10_000, false)]);
}

#[test]
fn solve_tells_the_impossible_from_bad_clues() {
    let impossible = run("solve --count --format json", "1 _ _ _ _ _ _ _ _").exits(1).json();
    assert_eq!(
        [&impossible["status"], &impossible["rows"], &impossible["count"]],
        [&json!("impossible"), &Value::Null, &json!(0)]
    );
    run("solve", "1 2 _ _ _ _ _ _ _").exits(1).shows(&["Row 1 needs 12"]);
    run("solve", "1 2 3 4 5 6 7 8 9").exits(1);
    run("solve", LO_SHU).exits(0);
    run("solve", "4 _ _ _ 4 _ _ _ _")
        .refuses("4 is repeated: in row 1, column 1 and in row 2, column 2");
    run("solve", "_ 10 _ _ _ _ _ _ _").refuses("10 in row 1, column 2 is out of range");
    run("solve", "_ ".repeat(100)).refuses("3×3 to 9×9");
}

#[test]
fn solve_says_unknown_when_the_search_gives_up() {
    let solved = run("solve --format json", UNDECIDED).exits(3).json();
    assert_eq!((&solved["status"], &solved["rows"]), (&json!("unknown"), &Value::Null));
}

#[test]
fn puzzle_prints_different_puzzles_and_says_when_they_run_out() {
    let default = run("puzzle --format json", "").json();
    assert_eq!(
        default.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["clues", "id", "level", "order", "solution"]
    );
    assert_eq!((&default["order"], &default["level"]), (&json!(3), &json!("easy")));

    for (arguments, expected) in [("--level hard", 96), ("--size 4", 200)] {
        let made = run(&format!("puzzle --amount 200 --format json {arguments}"), "");
        let ids: std::collections::HashSet<String> =
            made.json_lines().iter().map(|puzzle| puzzle["id"].to_string()).collect();
        assert_eq!((ids.len(), made.out.lines().count(), made.code), (expected, expected, 0));
        assert_eq!(made.err.contains("only 96"), expected == 96);
    }
    run("puzzle --level expert", "").refuses("size 3 has no expert");
    run("play --level 4", "").refuses("size 3 has no expert");
    run("puzzle --size 10", "").refuses("3 to 9");
    run("puzzle --amount 1001", "").refuses("1000");
}

#[test]
fn a_worksheet_has_each_puzzle_and_then_the_answers() {
    let arguments = "puzzle --size 4 --amount 7 --seed 1 --format";
    let sheet = run(&format!("{arguments} html"), "");
    for puzzle in run(&format!("{arguments} json"), "").json_lines() {
        sheet.shows(&["<b>34</b>", "<h1>Answers</h1>", puzzle["id"].as_str().unwrap()]);
    }
    assert_eq!(sheet.lacks("http").out.matches("<table>").count(), 14);
    assert_eq!(sheet.out.matches("<section").count(), 3);
}

#[test]
fn draw_shows_the_sums_the_path_and_the_verdict() {
    run("draw", LO_SHU).shows(&["15 ✓", "🐢", "dances", MAGIC]).lacks("\x1b").exits(0);
    run("draw", "1 2 3 4 5 6 7 8 9").shows(&["6 ✗", "lost", NOT_MAGIC]).exits(0);
    for square in ["1", "1 2 3 4", "5 5 5 5 5 5 5 5 5", "-2147483648 0 2147483647 7", LO_SHU] {
        run("draw", square).exits(0);
        let picture = run("draw --format svg", square);
        picture
            .shows(&["<svg xmlns=", "<animateMotion", "</svg>"])
            .lacks("NaN")
            .lacks("href")
            .exits(0);
        assert_eq!(picture.out.matches("<line ").count(), square.split_whitespace().count() - 1);
    }
}

#[test]
fn every_command_has_its_flags_and_an_example() {
    let commands = [
        ("", "--plain --no-save --seed --help --version"),
        ("play", "--size --level --practice --sum --blanks --plain --no-save --seed --help"),
        ("check", "--any --sum --numbers --puzzle --size --format --seed --help"),
        ("solve", "--any --sum --numbers --count --limit --explain --format --seed --help"),
        (
            "puzzle",
            "--size --level --practice --sum --blanks --amount --title --format --seed --help",
        ),
        ("make", "--sum --numbers --random --format --seed --help"),
        ("draw", "--format --seed --help"),
        ("adjacent", "--seed --help"),
        ("stats", "--format --seed --help"),
        ("completions", "--seed --help"),
    ];
    for (command, flags) in commands {
        let help = run(&format!("{command} --help"), "");
        let options = help
            .shows(&["Example", &format!("magic-square {command}")])
            .exits(0)
            .out
            .split_once("Options:")
            .unwrap()
            .1;
        let listed = options
            .split_once("\nExample")
            .unwrap()
            .0
            .split_whitespace()
            .filter(|word| word.starts_with("--"));
        assert_eq!(listed.collect::<Vec<_>>().join(" "), flags, "{command}");
    }
    assert_eq!(run("--version", "").out, format!("magic-square {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&format!("completions {shell}"), "").shows(&["adjacent"]).exits(0);
    }
    run("chek", "").refuses("check");
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    for command in [
        "magic-square make 500",
        "magic-square puzzle --size 9 --amount 1000",
        "yes 6 | magic-square",
    ] {
        let piped = Home::new().shell(&format!("{command} | head -n 1; exit ${{PIPESTATUS[-2]}}"));
        assert_eq!(piped.exits(0).err, "");
    }
    Home::new().shell("magic-square make 3 > /dev/full").refuses("cannot write");
}
