//! The game in a pseudo-terminal.

use magic_square::{Level, Puzzle, Square};

use crate::support::pty::*;
use crate::support::*;

const PUZZLE: &str = "play 4-02x1303x09xxxxxxx04xx";
const KEYS: &str = "> redo";

fn entering(home: &Home, size: &str) -> Pty {
    let mut game = Pty::start(home, "");
    game.answer("option", "1").answer("size", size).sees("Row 1");
    game
}

#[test]
fn a_full_round_with_a_refusal_under_its_answer() {
    let home = Home::new();
    let mut game = entering(&home, "3");
    game.answer("value", "10")
        .sees(&format!("You typed: 10\n  {OUT_OF_BOUNDS}"))
        .answer("value", "4 9 2")
        .sees("Row 2");
    game.answer("value", "3 5 7")
        .sees("Row 3")
        .answer("value", "8 1 6")
        .sees("The turtle dances!")
        .sees("Play again?");
    assert!(
        [MAGIC, "│  3 │  5 │  7 │   15 ✓", "↗ 15 ✓", "↘ 15 ✓", "15✓  15✓  15✓"]
            .iter()
            .all(|piece| game.text().contains(piece))
    );
    game.answer("Play again?", "n").ends(0).sees("Thanks for playing. Wins: 1  Losses: 0");
}

#[test]
fn a_square_is_built_by_the_lessons_method_lost_by_a_swap_and_fixed() {
    for order in [3, 9] {
        let (home, values) = (Home::new(), rows(&Square::magic(order).unwrap()).concat());
        let mut game = entering(&home, &order.to_string());
        let (mut mark, mut keys) = (0, String::new());
        for value in 1..=values.len() as i32 {
            let at = values.iter().position(|&held| held == value).unwrap();
            // Down and right only: the mark wraps.
            keys += &DOWN.repeat((order + at / order - mark / order) % order);
            keys += &RIGHT.repeat((order + at % order - mark % order) % order);
            keys += &format!("{}\r", if value < 3 { 3 - value } else { value });
            let mut after = (1..values.len()).map(|step| (at + step) % values.len());
            mark = after.find(|&next| values[next] > value).unwrap_or(at);
        }
        game.keys(&keys)
            .sees(NOT_MAGIC)
            .answer("Play again?", "f")
            .answer("value", "swap 1 2")
            .sees("Wins: 1  Losses: 1");
        game.answer("Play again?", "a").sees("Row 1, column 1").keys("\x04").ends(0);
    }
}

#[test]
fn any_cell_can_be_changed_and_no_key_leaves_characters_behind() {
    let home = Home::new();
    let mut game = entering(&home, "3");
    game.keys("4 8 2\r").keys(UP).keys(RIGHT).sees("[ 8 ]").keys("9 3\r").sees("│  3  │[ · ]│");
    game.keys(LEFT).keys("\x7f").sees("2 │[ · ]│  ·  │");
    game.keys("77\x15\x1b[1;5D\x1bOP\x1b[15~\x1b[H\x013\t5 x\x177 8 1 6\r").sees(MAGIC);
}

#[test]
fn a_slow_hint_says_that_it_is_thinking_and_hears_ctrl_c() {
    let puts: String = (0..)
        .zip(UNDECIDED.split_whitespace())
        .filter(|(_, value)| *value != "0")
        .map(|(at, value)| format!("put {} {} {value}\r", at / 9 + 1, at % 9 + 1))
        .collect();
    for arguments in ["", "--plain"] {
        let home = Home::new();
        let mut game = Pty::start(&home, arguments);
        game.answer("option", "1").answer("size", "9").keys(&puts).keys("hint\r").sees("Thinking…");
        game.keys("\x03").ends(130).sees("Thanks for playing.");
        assert!(!game.raw().contains("gave up"));
    }
}

#[test]
fn a_pasted_spreadsheet_keeps_its_tabs_and_rows() {
    let home = Home::new();
    entering(&home, "3")
        .keys("8\t1\t6\r\n3\t5\t7\r\n4\t9\t2\r\n")
        .sees(MAGIC)
        .answer("Play again?", "n")
        .ends(0);
}

#[test]
fn a_refusal_discards_the_rest_of_a_paste() {
    let home = Home::new();
    let mut game = entering(&home, "3");
    game.keys("8\t1\t6\r\n3\tx\t7\r\n4\t9\t2\r\n").sees("Nothing was placed");
    game.answer("value", "3 5 7").sees("Row 3").answer("value", "4 9 2").sees(MAGIC);
}

#[test]
fn pasted_text_is_never_a_command() {
    let home = Home::new();
    let mut game = Pty::start(&home, PUZZLE);
    game.sees(KEYS).paste("Great!! quux 16\r").sees("You typed: Great!! quux 16");
    game.keys("\x1b]11;rgb:1!!/q\x1b\\\x1b]10;!!\x07\x1b[M!!q\x1b[<0;1;6M\x1b[3$")
        .keys("5")
        .sees("[ 5*]");

    let mut game = entering(&home, "3");
    game.paste("8\t1\t6\r\nquit\r\n4\t9\t2\r\n").sees("You typed: quit").sees("Row 2, column 1");
    game.paste("undo").sees("square: undo").keys("\r").sees("Took back 6");
    game.paste("6\r3 5 7\r4 9 2\rn\r")
        .sees(MAGIC)
        .answer("Play again?", "y")
        .answer("option", "q")
        .ends(0);

    let mut game = Pty::start(&home, "play small-x-x-8-7-11-15-x-x-x");
    game.sees(KEYS).paste("!!q\r").sees("You typed: !!q").paste("12\r13\r").sees("13*");
    assert_eq!(home.stats()["losses"], 0);
}

#[test]
fn a_paste_that_never_ends_is_forgotten_after_a_pause() {
    let home = Home::new();
    let mut game = Pty::start(&home, PUZZLE);
    game.sees(KEYS).keys("\x1b[200~");
    std::thread::sleep(std::time::Duration::from_millis(1500));
    game.keys("5").sees("[ 5*]");
}

#[test]
fn keys_do_nothing_behind_a_window_that_is_too_small() {
    let home = Home::new();
    let mut game = Pty::start(&home, PUZZLE);
    game.sees(KEYS).resize(30, 9).sees("too small").keys("16??!!q").sees("Choose an option");
    Pty::start(&home, PUZZLE).sees(KEYS).resize(30, 9).sees("too small").keys("\x04").ends(0);
    assert!(!home.path("data").exists());
}

#[test]
fn no_color_counts_only_when_it_is_not_empty_and_then_wins() {
    for (setting, has_colour) in [
        ("NO_COLOR=", true),
        ("NO_COLOR=1 CLICOLOR_FORCE=1", false),
        ("CLICOLOR=0", false),
        ("CLICOLOR=0 CLICOLOR_FORCE=1", true),
    ] {
        let home = Home::new();
        let words =
            ["env"].into_iter().chain(setting.split(' ')).chain([PROGRAM, "check", "492357816"]);
        assert_eq!(
            Pty::spawn(&home, words, (80, 24)).ends(0).sees(MAGIC).raw().contains("\x1b[32m"),
            has_colour,
            "{setting}"
        );
    }
}

#[test]
fn a_9x9_and_its_verdict_fit_in_80x24() {
    let magic = rows(&Square::magic(9).unwrap()).concat();
    let mut swapped = magic.clone();
    swapped.swap(0, 44);
    for (values, verdict) in [(magic, MAGIC), (swapped, NOT_MAGIC), ((1..=81).collect(), NOT_MAGIC)]
    {
        let home = Home::new();
        let mut game = entering(&home, "9");
        game.answer("value", &format!("{values:?}")).sees("Play again?");
        assert!(
            ["Here is your square:", "╭", "🐢", verdict, "Wins: "]
                .iter()
                .all(|piece| game.text().contains(piece)),
            "{}",
            game.text()
        );
    }
}

#[test]
fn the_turtle_walks_unless_keys_are_waiting() {
    let home = Home::new();
    let turtles = |answers: &str| {
        let mut game = Pty::start(&home, "");
        game.answer("option", "2")
            .answer("preset", answers)
            .sees("Play again?")
            .raw()
            .matches('🐢')
            .count()
    };
    assert!(turtles("1") > 2 && turtles("1\r ") == 1);
}

#[test]
fn a_narrow_window_gets_the_small_turtle_above_the_square() {
    let home = Home::new();
    let mut game = Pty::spawn(&home, [PROGRAM], (30, 40));
    let screen = game.answer("option", "2").keys("8\r").frame("Play again?").contents();
    assert!(
        screen.find('🐢') < screen.find("Here is your square:") && screen.contains("dances"),
        "{screen}"
    );
}

#[test]
fn the_instructions_and_the_menu_share_one_screen() {
    let home = Home::new();
    Pty::start(&home, "")
        .answer("option", "6")
        .sees("Typos cost nothing")
        .answer("option", "")
        .wait_until("both", |screen| screen.contains("How to play") && screen.contains("q  Quit"));
}

#[test]
fn plain_mode_sends_no_escape_codes_and_no_color_no_colours() {
    let home = Home::new();
    let plain: [(&[&str], _); 3] = [
        (&[PROGRAM, "--plain"], (80, 24)),
        (&["env", "TERM=dumb", PROGRAM], (80, 24)),
        (&[PROGRAM], (20, 2)),
    ];
    for (words, size) in plain {
        let mut game = Pty::spawn(&home, words.iter().copied(), size);
        game.keys("2\r1\rn\r").ends(0);
        assert!(game.raw().contains("4 9 2\r\n3 5 7") && !game.raw().contains('\x1b'));
    }
    let mut game =
        Pty::spawn(&home, ["env", "NO_COLOR=1", PROGRAM, "play", "3-49xx5xxxx"], (80, 24));
    game.sees(KEYS)
        .keys("2")
        .keys(DOWN)
        .sees("│  4  │  9  │  2* │")
        .sees("│[ · ]│")
        .keys("?")
        .sees("▲")
        .keys("!!")
        .sees("Play again?");
    assert!(!game.raw().split("\x1b[").skip(1).any(|code| {
        code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
    }));
}

#[test]
fn the_same_moves_by_keys_and_by_lines_give_the_same_result() {
    let puzzle = Puzzle::generate(6, Level::Hard, 1).unwrap();
    let (mut keys, mut lines) = (String::new(), String::new());
    let first = puzzle.clues().rows().flatten().position(|clue| clue.is_none()).unwrap();
    let mut at = (first / 6 + 1, first % 6 + 1);
    for (row, (clues, values)) in (1..).zip(puzzle.clues().rows().zip(puzzle.solution().rows())) {
        for (column, (_, value)) in
            (1..).zip(clues.iter().zip(values)).filter(|(_, (clue, _))| clue.is_none())
        {
            let there = [
                UP.repeat(at.0 - 1),
                LEFT.repeat(at.1 - 1),
                DOWN.repeat(row - 1),
                RIGHT.repeat(column - 1),
            ]
            .concat();
            at = (row, column);
            keys += &format!("{there}{value}\r");
            lines += &format!("{row} {column} {value}\n");
            if row < 3 {
                keys += &format!("\x7f<<>>\x7f{value}\r");
                lines += &format!(
                    "{row} {column} _\nundo\nundo\nredo\nredo\n{row} {column} _\n{row} {column} {value}\n"
                );
            }
        }
    }
    let (keyed, typed, arguments) = (Home::new(), Home::new(), format!("play {}", puzzle.id()));
    Pty::start(&keyed, &arguments)
        .sees(KEYS)
        .keys(&keys)
        .sees(MAGIC)
        .answer("Play again?", "n")
        .ends(0);
    typed.run(&arguments, lines).shows(&[MAGIC]);
    let round = |home: &Home| {
        let round: serde_json::Value =
            serde_json::from_str(&home.read("data/scores.jsonl")).unwrap();
        ["puzzle", "square", "outcome", "assisted"].map(|field| round[field].clone())
    };
    assert_eq!(round(&keyed), round(&typed));
}

#[test]
fn two_digits_make_one_number_and_unknown_keys_do_nothing() {
    let home = Home::new();
    let mut game = Pty::start(&home, PUZZLE);
    game.sees(KEYS).keys("1").sees("[1_ ]").keys("6").sees("[16*]").sees("✓");
    game.keys("5")
        .sees("[ 5*]")
        .keys("17")
        .sees(OUT_OF_BOUNDS)
        .keys("9")
        .sees("already in row 2, column 2");
    // Ctrl-Right, Shift-Up, F5, F1, Alt-7, and then an arrow in its other spelling.
    game.keys("\x1b[1;5C\x1b[1;2A\x1b[15~\x1bOP\x1b7").keys("\x1bOB").sees("[ 9 ]").sees("  5* ");
    game.keys("7").sees("is a clue").keys("\x1b").keys("[").keys("A").sees("[ 5*]");
    game.keys("1").keys(RIGHT).sees("│  1* │[13 ]").keys("<").sees("( 5*)");
    game.keys(LEFT).keys("\x1b[3~").sees("[ · ]");
    game.keys("!").sees("Press ! again").keys("?").sees("[ ? ]").keys("?").sees("34 - 18 = 16");
    assert!(!game.raw().contains("\x1b[2J"));
}

#[test]
fn the_board_follows_the_window() {
    let home = Home::new();
    let mut game = Pty::start(&home, "play --size 9 --level expert --seed 1");
    game.sees(KEYS).sees("Free numbers").keys("??").sees("So row");
    game.resize(40, 10).sees("too small").shrink_unseen(1, 1).resize(62, 24).sees("Free numbers: ");
    game.resize(120, 40)
        .wait_until("the panel", |screen| {
            !screen.contains("Free numbers:") && screen.contains(KEYS)
        })
        .sees("So row");
    game.keys("q\r")
        .sees("ID:\n9-")
        .sees("kept")
        .answer("option", "c")
        .sees(KEYS)
        .keys("\x04")
        .ends(0);
}

#[test]
fn a_prompt_survives_a_window_of_one_column() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.sees("Choose an option:")
        .keys("12")
        .sees("12")
        .shrink_unseen(1, 24)
        .keys("\x7fq\r")
        .ends(0);
}

#[test]
fn a_lesson_is_finished_by_keys_alone() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.answer("option", "4")
        .answer("size", "3")
        .sees("Where does 1 go?")
        .keys("\r")
        .sees("Not there.");
    for (next, steps) in (2..).zip(["↓↓→", "↑↑→", "↓←←", "↑", "↓→", "↓→", "↑", "↓←←"])
    {
        game.keys(&arrows(steps)).keys("\r").sees(&format!("Where does {next} go?"));
    }
    game.keys(&arrows("↑↑→\r")).sees("The finished 3×3").sees("Press Enter").keys("\r");
    game.sees("All eight").answer("Play again?", "n").ends(0).sees("Wins: 0  Losses: 0");
}

#[test]
fn a_command_says_what_it_is_waiting_for() {
    let home = Home::new();
    Pty::start(&home, "check")
        .sees("Waiting for a square")
        .keys("4 9 2\r3 5 7\r8 1 6\r\x04")
        .ends(0)
        .sees("↘ 15 ✓");
    home.write("square.in", "3\n5\n");
    Pty::start(&home, "adjacent").ends(0).sees("40");
}
