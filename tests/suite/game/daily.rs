//! The daily puzzle. Each test passes its date in.

use crate::support::*;

fn on(date: &str, home: &Home, script: Script) -> Run {
    let mut command = home.command(PROGRAM);
    command.env("MAGIC_SQUARE_DATE", date).args(script.arguments());
    Run::of(command, script.input().as_bytes())
}

fn id_in(game: &Run) -> String {
    game.after(phrase::ID).lines().next().unwrap().into()
}

/// Adds the moves that solve the puzzle with this ID.
fn solved(script: Script, id: &str) -> Script {
    let puzzle: magic_square::Puzzle = id.parse().unwrap();
    let mut script = script;
    for (row, (clues, answers)) in puzzle.clues().rows().zip(puzzle.solution().rows()).enumerate() {
        for column in (0..clues.len()).filter(|&column| clues[column].is_none()) {
            script = script.place(row + 1, column + 1, answers[column]);
        }
    }
    script
}

fn win(date: &str, home: &Home) -> Run {
    let id = id_in(&on(date, home, launch("play --daily")));
    on(date, home, solved(from_menu().choose("d"), &id))
}

#[test]
fn a_week_has_the_same_seven_puzzles_on_every_system() {
    let mut week = String::new();
    for day in 4..=10 {
        let date = format!("2027-01-{day:02}");
        let game = on(&date, &Home::new(), launch("play --daily"));
        assert_eq!(id_in(&game), id_in(&on(&date, &Home::new(), launch("--seed 5").choose("d"))));
        let title = game.after(phrase::PUZZLE_TITLE).split('.').next().unwrap();
        week += &format!("{date}{title} {}\n", id_in(&game));
    }
    snapshot("daily_week", week);
}

#[test]
fn a_win_gives_a_line_to_share_and_is_shown_again() {
    let home = Home::new();
    win("2027-02-28", &home).shows(&["1 day in a row"]);
    let second = win("2027-03-01", &home);
    second.shows(&["Today's puzzle (1 day in a row)", "2027-03-01: 4×4 easy", "2 days in a row"]);
    let again = on("2027-03-01", &home, from_menu().choose("d"));
    on("2027-03-02", &home, from_menu().choose("d").reveal()).lacks("Magic Square 2027");
    let revealed = on("2027-03-02", &home, from_menu().choose("d"));
    snapshot(
        "daily",
        [second.after(phrase::YOUR_SQUARE), &again.reply_to("d"), &revealed.reply_to("d")].concat(),
    );
}

#[test]
fn a_puzzle_that_is_finished_after_midnight_counts_for_its_own_day() {
    let home = Home::new();
    let id = id_in(&on("2027-12-31", &home, from_menu().choose("d").hint()));
    on("2028-01-01", &home, solved(from_menu().continue_newest(), &id))
        .shows(&["2027-12-31", "1 hint"]);
    win("2028-01-01", &home).shows(&["2 days in a row"]);
    on("2027-12-31", &home, from_menu()).shows(&["(2 days in a row)"]);
    on("2028-01-03", &home, from_menu()).lacks("in a row");
}

#[test]
fn a_late_win_shares_its_own_days_in_a_row() {
    let home = Home::new();
    let id = id_in(&on("2027-03-01", &home, from_menu().choose("d").hint()));
    on("2027-03-02", &home, from_menu().choose("d").reveal());
    on("2027-03-02", &home, solved(from_menu().continue_newest(), &id))
        .shows(&["2027-03-01", "1 day in a row"]);
}

#[test]
fn an_unfinished_one_is_continued() {
    let home = Home::new();
    on("2027-01-04", &home, from_menu().choose("d").hints(2));
    let kept = on("2027-01-04", &home, from_menu().continue_newest()).reply_to("c");
    assert_eq!(on("2027-01-04", &home, from_menu().choose("d")).reply_to("d"), kept);
}

#[cfg(unix)]
#[test]
fn the_date_is_the_local_one() {
    // These two zones are 26 hours apart, so their dates always differ.
    let id = |zone: &str| {
        id_in(&Home::new().shell(&format!("TZ='{zone}' magic-square play --daily < /dev/null")))
    };
    assert_ne!(id("<+14>-14"), id("<-12>12"));
    on("tomorrow", &Home::new(), from_menu()).refuses("MAGIC_SQUARE_DATE");
}
