//! Option 3 and `play ID`, in which the player fills the blanks of a puzzle.

use crate::support::*;

#[test]
fn puzzle_moves_are_checked_and_a_wrong_full_board_plays_on() {
    play(
        "play 3-49xx5xxxx",
        "1 1 7|1 1 _|4 1 7|1 3 10|1 3 5|1 3|1 3 3|1 3 _|undo|undo|redo|redo|redo",
    )
    .shows(&[
        "is a clue",
        "is a clue",
        OUT_OF_BOUNDS,
        "from 1 to 3",
        OUT_OF_BOUNDS,
        DUPLICATE,
        INVALID,
    ])
    .shows(&[
        "4 9 3\n",
        "4 9 _\n",
        "Put 3 back",
        "Took back 3",
        "Put 3 in",
        "Cleared row 1, column 3",
        "nothing to redo",
    ]);
    play("play 3-49xx5xxxx", "1 3 2|2 1 7|2 3 3|3 1 8|3 2 1|3 3 6|hint|hint|2 3 7|2 1 3")
        .shows(&[
            "The board is full",
            "Column 1: 4 + 7 + 8 = 19",
            "The 7 in row 2, column 1 is wrong",
            "Cleared the wrong 7",
        ])
        .shows(&[MAGIC, "Wins: 1  Losses: 0"]);
}

#[test]
fn a_puzzle_hint_points_first_and_reveal_is_a_loss() {
    play("play 3-49xx5xxxx", "hint|show|hint|reveal").shows(&[
        "Look at row 1",
        "4 9 _\n",
        "Row 1 has 4 + 9 = 13",
        "15 - 13 = 2",
        LO_SHU,
        "loss",
        "Wins: 0  Losses: 1",
    ]);
}

#[test]
fn a_level_is_chosen_by_number_or_name_and_a_seed_repeats_the_game() {
    play("", "3|3|expert|4|HARD").shows(&[
        OUT_OF_BOUNDS,
        "Size 3 has no expert",
        OUT_OF_BOUNDS,
        "3×3 hard",
    ]);
    let [first, again, other] =
        ["--seed 1", "--seed 1", "--seed 2"].map(|seed| play(seed, "3|5|4"));
    first.shows(&["5×5 expert", "ID: 5-", "Your move: "]);
    assert!(first.out == again.out && first.out != other.out);
}

#[test]
fn a_3x3_with_no_easy_step_starts_from_its_centre() {
    play("play 3-x9x3xxxxx", "hint|hint|hint").shows(&[
        "Look at the centre",
        "four sums of 15",
        "the centre is 5",
        "just one blank",
    ]);
    play("play 3-49xxxxxxx", "hint|hint|hint|hint").shows(&[
        "just one blank",
        "column 3 is 2",
        "the centre is 5",
    ]);
}

#[test]
fn notes_and_a_restart_can_be_undone_and_notes_are_kept() {
    let home = Home::new();
    let moves = "note 2 3 7 9|note 3 1 8|undo|note 2 3 9 6|1 3 2|2 1 3|restart|undo|quit"
        .replace('|', "\n");
    home.run("play 3-49xx5xxxx", moves).shows(&[
        "row 3, column 1: none",
        "column 3: 6 7.",
        "4 9 _\n_ 5 ?\n",
        "4 9 2\n3 5 ?\n",
    ]);
    assert!(home.read("data/puzzle.json").starts_with(r#"{"version":2"#));
    home.run("", "c\nnote 2 3 _\n").shows(&["3 5 ?\n", "Notes in row 2, column 3: 6 7.", "none"]);
    assert!(home.read("data/puzzle.json").starts_with(r#"{"version":1"#));
}
