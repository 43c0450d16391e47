//! `check`, which says whether each square in its files or arguments is magic.

use serde_json::{Value, json};

use crate::support::*;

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

#[test]
fn a_batch_names_at_most_50_squares_that_are_not_magic() {
    let summary = |count: usize| run("check --size 3", "1 2 3 4 5 6 7 8 9\n".repeat(count));
    summary(50).shows(&["49 and line 50."]);
    summary(51).shows(&["line 50 and 1 more."]);
}
