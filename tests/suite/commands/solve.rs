//! `solve`, which fills the blanks of a square with the numbers 1 to n².

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn solve_completes_counts_and_explains() {
    let clues = json!([[4, 9, null], [null, null, null], [null, null, null]]);
    let solved = json!({"status": "solved", "clues": clues, "rows": [[4, 9, 2], [3, 5, 7], [8, 1, 6]], "sum": 15, "unique": true});
    assert_eq!(run("solve --format json", "4 9 0 0 0 0 0 0 0").exits(0).json(), solved);
    assert_eq!(run("solve", clues.to_string()).out, LO_SHU);

    let steps = run("solve --explain --format json", clues.to_string()).json()["steps"].clone();
    let reason = steps[0]["reason"].as_str().unwrap();
    assert!(reason.contains("4 + 9 = 13") && reason.contains("15 - 13 = 2"), "{reason}");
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
    run("solve", "1 2 _ _ _ _ _ _ _").exits(1);
    run("solve", "1 2 3 4 5 6 7 8 9").exits(1);
    run("solve", LO_SHU).exits(0);
    run("solve", "4 _ _ _ 4 _ _ _ _")
        .refuses("4 is repeated: in row 1, column 1 and in row 2, column 2");
    run("solve", "_ 10 _ _ _ _ _ _ _").refuses("10 in row 1, column 2 is out of range");
    run("solve", "_ ".repeat(100)).refuses("3×3 to 9×9");
}

#[test]
fn solve_takes_an_id_and_the_other_commands_count_the_squares() {
    assert_eq!(run("solve 3-49xx5xxxx", "").out, LO_SHU);
    run("solve 3-49xx5xxx", "").refuses("8 cells");
    run("draw", [LO_SHU; 3].join("\n")).refuses("3 squares");
    run("solve", "4 9 _\n_ 5 _\n_ _ _\n\n8 1 _\n_ 5 _\n_ _ _\n").refuses("2 squares");
}
