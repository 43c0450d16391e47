//! File patterns such as `*.csv`. Shells on Windows do not expand them, so the program does.

use crate::support::*;

#[test]
fn an_unexpanded_star_matches_the_visible_files() {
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
fn a_blank_or_a_title_is_not_taken_for_a_file_pattern() {
    let home = Home::new();
    home.write("a", LO_SHU);
    home.run("solve 4 9 ? ? ? ? ? ? ?", "").shows(&["8 1 6"]).exits(0);
    assert!(home.run_with(&["puzzle", "--title", "*"], "").out.starts_with("*\n"));
}
