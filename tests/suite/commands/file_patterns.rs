//! What the shells and spreadsheets of other systems hand to the program.

use crate::support::*;

#[test]
fn a_star_that_the_shell_has_left_finds_the_files_that_a_teacher_sees() {
    let home = Home::new();
    for name in ["ada.csv", "bo.csv"] {
        home.write(&format!("Class [4B]/{name}"), LO_SHU);
    }
    for hidden in ["desktop.ini", "Thumbs.db", "~$ada.csv", ".DS_Store"] {
        home.write(&format!("Class [4B]/{hidden}"), "[.ShellClassInfo]");
    }
    for pattern in ["Class [4B]/*", "Class [4B]/*.csv"] {
        home.run_with(&["check", pattern], "").shows(&[": 2 magic, 0 not magic."]).exits(0);
    }
    home.run_with(&["check", "Class [4B]/*.txt"], "").refuses("there is no such file");
}

#[test]
fn a_blank_or_a_title_is_no_pattern() {
    let home = Home::new();
    home.write("a", LO_SHU);
    home.run("solve 4 9 ? ? ? ? ? ? ?", "").shows(&["8 1 6"]).exits(0);
    assert!(home.run_with(&["puzzle", "--title", "*"], "").out.starts_with("*\n"));
}

#[test]
fn accounting_format_is_negative() {
    let cases = [
        ("two places", "(4.00),(9.00),(2.00)\n(3.00),(5.00),(7.00)\n(8.00),(1.00),(6.00)", -15),
        ("no places", "(4)\t(9)\t(2)\n(3)\t(5)\t(7)\n(8)\t(1)\t(6)", -15),
        ("decimal commas", "(4,00);(9,00);(2,00)\n(3,00);(5,00);(7,00)\n(8,00);(1,00);(6,00)", -15),
        ("both signs", "(1.00),4.00 ,(3.00)\n(2.00),0.00 ,2.00\n3.00 ,(4.00),1.00", 0),
        ("a question's number", "(1)\n4 9 2\n3 5 7\n8 1 6", 15),
        ("a call", "[[np.float64(4.0),9,2],[3,5,7],[8,1,6]]", 15),
    ];
    for (name, text, sum) in cases {
        let judged = run("check --any --format json", text).json();
        assert!(judged["magic"] == true && judged["target"] == sum, "{name}: {judged}");
    }
}

#[cfg(unix)]
#[test]
fn the_warning_leaves_the_board_when_saving_works_again() {
    let home = Home::new();
    home.write("data", "a file in the folder's place");
    let mut game = crate::support::pty::Pty::start(&home, "play 3-49xxxxxxx");
    game.sees("Free numbers").keys("put 1 3 2\r").sees("cannot be kept");
    std::fs::remove_file(home.path("data")).unwrap();
    game.keys("put 2 2 5\r").wait_until("no warning", |screen| !screen.contains("Warning"));
    assert!(home.path("data/puzzle.json").exists());
}
