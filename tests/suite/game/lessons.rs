//! Option 4, which teaches a method of building a magic square.

use crate::support::*;

#[test]
fn a_lesson_gives_the_rule_for_each_miss_and_builds_what_make_does() {
    play("", "4|3|1 1|3 2|2 2|1 3|2 2|2 1|3 2|1 1|2 2|3 3|1 1|2 3|hint|hint").shows(&[
        "Not there. 1 starts in the middle of the bottom row.",
        "Not there. Down and right from 1 leaves the bottom",
        "Not there. Down and right from 2 leaves the side",
        "Not there. Down and right from 3 is blocked",
        "Yes! From 4, go one down and one to the right.",
        "Not there. 6 is in the bottom right corner",
        "9 goes in row 1, column 2.",
        LO_SHU,
        "4 9 2     8 3 4",
        "Choose s",
        "Wins: 0  Losses: 0",
    ]);
    play("", "4|4|1 1|4 4|1 2|undo").shows(&[
        "Not there.",
        "jumps",
        "Yes!",
        "2 stays",
        "Took back 2",
        "Where does 2 go?",
    ]);
    for order in 3..=9 {
        play("", &format!("4|{order}|reveal"))
            .shows(&["The finished", &run(&format!("make {order}"), "").out]);
    }
    play("", "4|6").shows(&["Stage 1", "Stage 2", "8 with 35, 5 with 32 and 4 with 31", "Stage 3"]);
}
