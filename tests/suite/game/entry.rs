//! Option 1, in which the player types a square and the game checks it.

use crate::support::*;

/// The files hold the classic game's own lines. Our game adds only indented lines of help to them.
#[test]
fn the_classic_games_replay_line_for_line() {
    for name in ["1-lo-shu", "2-counting", "3-duerer", "4-refusals", "5-duplicates"] {
        let transcript = data(&format!("game/classic-transcripts/{name}.txt"));
        let prompts = transcript.lines().filter(|line| line.starts_with("Enter"));
        let answers = prompts.map(|line| line.rsplit(": ").next().unwrap());
        let game = answers.fold(from_menu().choose(option::ENTER_A_SQUARE), Script::types).play();
        let score =
            if transcript.contains(MAGIC) { phrase::score(1, 0) } else { phrase::score(0, 1) };
        let (_, round) = game.before(&score).split_once(prompt::MENU).unwrap();
        let without_help: Vec<&str> =
            round.lines().skip(2).filter(|line| !line.starts_with("  ")).collect();
        assert_eq!(without_help, transcript.lines().collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn a_number_may_be_written_in_many_ways() {
    run("", "\u{feff}1\r\n ３ \r\n+4\t09,２\r\n[3; 5; 7]\r\n(8 1 6)")
        .shows(&[LO_SHU, MAGIC])
        .accepts_all();
}

#[test]
fn an_answer_with_anything_but_numbers_places_nothing() {
    for junk in ["$4", "4 <oops> 9", "4 // 9", "\\hline 4", "**4**", "4 # nine"] {
        let game = from_menu().enter_square(3).invalid(junk).show().play();
        assert!(game.reply_to("show").starts_with("_ _ _\n_ _ _\n_ _ _\n"), "{junk}");
    }
    let puzzle = from_puzzle("3-49xx5xxxx").invalid("1 3 $2").show().play();
    assert!(puzzle.reply_to("show").starts_with("4 9 _\n"));
    let practice = from_puzzle("small-x-x-8-7-11-15-x-x-x").invalid("1 1 $12").show().play();
    assert!(practice.reply_to("show").starts_with(" _  _  8\n"));
}

#[test]
fn a_row_without_spaces_is_refused_with_advice() {
    from_menu()
        .enter_square(3)
        .out_of_bounds("492")
        .play()
        .shows(&["spaces between them: 4 9 2\n"]);
}

#[test]
fn a_line_is_placed_whole_or_not_at_all() {
    from_menu()
        .enter_square(3)
        .out_of_bounds("4 10 2")
        .invalid("4 x")
        .duplicate("4 9 4")
        .invalid("1 2 3 4 5 6 7 8 9 1")
        .numbers("4 9 2")
        .duplicate("3 9")
        .numbers("3 5 7 8 1 6")
        .play()
        .shows(&[LO_SHU, MAGIC]);
}

#[test]
fn undo_crosses_rows_and_show_tells_what_each_line_needs() {
    let game = from_menu()
        .enter_square(3)
        .undo()
        .numbers("4 9 1")
        .undo()
        .show()
        .numbers("2")
        .numbers("3 5 7 8 1 6")
        .play();
    let [rows, columns, free] = ["2, 15, 15", "11, 6, 15", "1, 2, 3, 5-8"];
    game.shows(&[
        &phrase::row(2),
        &phrase::row(1),
        "4 9 _\n_ _ _\n_ _ _\n",
        rows,
        columns,
        free,
        MAGIC,
    ]);
}

/// What a hint tells the player to type: the number after "Try", or the move at the hint's end.
fn suggested_by(hint: &str) -> &str {
    match hint.split_once(phrase::TRY) {
        Some((_, rest)) => rest.split(' ').next().unwrap(),
        None => hint.rsplit_once("type ").expect(hint).1.trim_end(),
    }
}

#[test]
fn following_hints_from_an_empty_square_wins() {
    let mut script = from_menu().enter_square(5);
    for _ in 0..25 {
        let hint = script.clone().hint().play().reply_to("hint");
        assert!(hint.contains(phrase::CAN_BECOME_MAGIC), "{hint}");
        script = script.numbers(suggested_by(&hint));
    }
    script.play().shows(&[MAGIC]);
}

#[test]
fn option_1_reads_a_number_as_option_2_does() {
    for (name, list) in [
        ("decimal points and an exponent", "4.0 9.00 2e0 3 5 7 8 1 6"),
        ("decimal commas", "4,00;9,00;2,00;3;5;7;8;1;6"),
        ("quotes and slashes", "'4' 9 2 / 3 5 7 / 8 1 6"),
        ("bars", "4|9|2|3|5|7|8|1|6"),
    ] {
        let game = from_menu().enter_square(3).numbers(list).back_to_menu().check_list(list).play();
        assert!(game.out.contains(&phrase::score(2, 0)), "{name}:\n{}", game.out);
    }
    from_menu()
        .enter_square(3)
        .numbers("4,9;2")
        .invalid("1/2")
        .invalid("2.5")
        .numbers("3 5 7 8 1 6")
        .play()
        .shows(&[MAGIC]);
}

#[test]
fn a_fixed_square_is_a_loss_and_then_an_assisted_win() {
    let home = Home::new();
    from_menu()
        .enter_square(3)
        .numbers("4 9 2 3 5 7 8 6 1")
        .fix()
        .swap(4, 9)
        .undo_mistake()
        .numbers("1 6")
        .invalid("f")
        .play_in(&home)
        .shows(&[&phrase::score(0, 1), "Took back 3 moves", &phrase::score(1, 1)])
        .lacks(phrase::NEW_FIND);
    let stats = home.stats();
    assert_eq!([&stats["wins"], &stats["unassisted_wins"], &stats["losses"]], [1, 0, 1]);
}

#[test]
fn a_preset_cannot_be_fixed() {
    from_menu().check_preset(2).invalid("f").play().shows(&[NOT_MAGIC]);
}

#[test]
fn typing_what_each_hint_ends_with_wins_from_any_mess() {
    let enter = |size: usize| from_menu().enter_square(size);
    for (name, mut script) in [
        ("wrong from the first cell", enter(3).numbers("5 1 9 2 3 4")),
        ("scattered cells and a swap", enter(3).put(3, 3, 9).put(1, 2, 4).swap(9, 4)),
        ("a 4×4", enter(4).put(4, 4, 1).numbers("2 3 4 5 6").swap(2, 6)),
        ("a lost square that is being fixed", from_menu().enter_1_to_9().fix()),
    ] {
        let is_won = (0..25).any(|_| {
            let hint = script.clone().hint().play().reply_to("hint");
            script = script.clone().types(suggested_by(&hint));
            script.play().accepts_all().out.contains(MAGIC)
        });
        assert!(is_won, "{name}:\n{}", script.input());
    }
}
