//! Playing on the board with digits, arrows and single keys.

use magic_square::{Level, Puzzle, Square};

use super::{PUZZLE, start_entering};
use crate::support::pty::*;
use crate::support::*;

#[test]
fn a_full_round_with_a_refusal_under_its_answer() {
    let home = Home::new();
    let mut game = start_entering(&home, "3");
    game.answer(prompt::VALUE, "10")
        .sees(&format!("{} 10\n  {OUT_OF_BOUNDS}", phrase::YOU_TYPED))
        .answer(prompt::VALUE, "4 9 2")
        .sees(&phrase::row(2));
    game.answer(prompt::VALUE, "3 5 7")
        .sees(&phrase::row(3))
        .answer(prompt::VALUE, "8 1 6")
        .sees(phrase::TURTLE_DANCES)
        .sees(prompt::PLAY_AGAIN);
    assert!(game.text().contains(MAGIC), "{}", game.text());
    game.answer(prompt::PLAY_AGAIN, "n").ends(0).sees(&format!(
        "{} {}",
        phrase::GOODBYE,
        phrase::score(1, 0)
    ));
}

#[test]
fn a_square_is_built_by_the_lessons_method_lost_by_a_swap_and_fixed() {
    let cases = [3, 9];
    in_parallel(cases, |order| {
        let (home, values) = (Home::new(), rows(&Square::magic(order).unwrap()).concat());
        let mut game = start_entering(&home, &order.to_string());
        let (mut cursor, mut keys) = (0, String::new());
        for value in 1..=values.len() as i32 {
            let at = values.iter().position(|&held| held == value).unwrap();
            // The cursor wraps at the edges, so Down and Right reach every cell.
            keys += &DOWN.repeat((order + at / order - cursor / order) % order);
            keys += &RIGHT.repeat((order + at % order - cursor % order) % order);
            keys += &format!("{}\r", if value < 3 { 3 - value } else { value });
            let mut after = (1..values.len()).map(|step| (at + step) % values.len());
            cursor = after.find(|&next| values[next] > value).unwrap_or(at);
        }
        game.keys(&keys)
            .sees(NOT_MAGIC)
            .answer(prompt::PLAY_AGAIN, "f")
            .answer(prompt::VALUE, "swap 1 2")
            .sees(&phrase::score(1, 1));
        game.answer(prompt::PLAY_AGAIN, "a").sees(&phrase::cell(1, 1)).keys("\x04").ends(0);
    });
}

#[test]
fn any_cell_can_be_changed_and_no_key_leaves_characters_behind() {
    let home = Home::new();
    let mut game = start_entering(&home, "3");
    game.keys("4 8 2\r").keys(UP).keys(RIGHT).sees("[ 8 ]").keys("9 3\r").sees("│  3  │[ · ]│");
    game.keys(LEFT).keys("\x7f").sees("2 │[ · ]│  ·  │");
    game.keys("77\x15\x1b[1;5D\x1bOP\x1b[15~\x1b[H\x013\t5 x\x177 8 1 6\r").sees(MAGIC);
}

#[test]
fn a_slow_hint_says_that_it_is_thinking_and_hears_ctrl_c() {
    let puts: String = (0..)
        .zip(data("undecided.txt").split_whitespace())
        .filter(|(_, value)| *value != "0")
        .map(|(at, value)| format!("put {} {} {value}\r", at / 9 + 1, at % 9 + 1))
        .collect();
    let cases = ["", "--plain"];
    in_parallel(cases, |arguments| {
        let home = Home::new();
        let mut game = Pty::start(&home, arguments);
        game.choose(option::ENTER_A_SQUARE)
            .answer(prompt::SIZE, "9")
            .keys(&puts)
            .keys("hint\r")
            .sees("Thinking…");
        game.keys("\x03").ends(130).sees(phrase::GOODBYE);
        assert!(!game.raw().contains(phrase::GAVE_UP));
    });
}

#[test]
fn the_same_moves_by_keys_and_by_lines_give_the_same_result() {
    let puzzle = Puzzle::generate(6, Level::Hard, 1).unwrap();
    let (mut keys, mut lines) = (String::new(), String::new());
    for (row, (clues, values)) in (1..).zip(puzzle.clues().rows().zip(puzzle.solution().rows())) {
        for (column, (_, value)) in
            (1..).zip(clues.iter().zip(values)).filter(|(_, (clue, _))| clue.is_none())
        {
            keys += &format!("{value}\r");
            lines += &format!("{row} {column} {value}\n");
            if row < 3 {
                keys += &format!("\x7f<<>>\x1b[3~{value}\r");
                lines += &format!(
                    "{row} {column} _\nundo\nundo\nredo\nredo\n{row} {column} _\n{row} {column} {value}\n"
                );
            }
            keys += "\t";
        }
    }
    let (keyed, typed, arguments) = (Home::new(), Home::new(), format!("play {}", puzzle.id()));
    Pty::start(&keyed, &arguments)
        .sees(phrase::BOARD_KEYS)
        .keys(keys.trim_end_matches('\t'))
        .sees(MAGIC)
        .answer(prompt::PLAY_AGAIN, "n")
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
    game.sees(phrase::BOARD_KEYS).keys("1").sees("[1_ ]").keys("6\t").sees("│ 16* │").sees("✓");
    game.keys("25")
        .sees(OUT_OF_BOUNDS)
        .keys("9\r")
        .sees(&format!("{} row 2, column 2", phrase::ALREADY_PLACED));
    // Ctrl-Right, Shift-Up, F5, F1, Alt-7, and then an arrow in its other spelling.
    game.keys("\x1b[1;5C\x1b[1;2A\x1b[15~\x1bOP\x1b7").keys("\x1bOC").sees("[ 9 ]");
    game.keys("7\r").sees(phrase::IS_A_CLUE).keys("\x1b").keys("[").keys("A").sees("[16*]");
    game.keys("1").keys(RIGHT).sees("│  1* │[13 ]").keys("<").sees("(16*)");
    game.keys(LEFT).keys("\x1b[3~").sees("[ · ]");
    game.keys("!")
        .sees(phrase::PRESS_AGAIN_TO_REVEAL)
        .keys("?")
        .sees("[ ? ]")
        .keys("?")
        .sees("34 - 18 = 16");
    assert!(!game.raw().contains("\x1b[2J"));
}

#[test]
fn a_lesson_is_finished_by_keys_alone() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.choose(option::LESSON)
        .answer(prompt::SIZE, "3")
        .sees(&phrase::where_does_it_go(1))
        .keys("\r")
        .sees(phrase::NOT_THERE);
    for (next, steps) in (2..).zip(["↓↓→", "↑↑→", "↓←←", "↑", "↓→", "↓→", "↑", "↓←←"])
    {
        game.keys(&arrows(steps)).keys("\r").sees(&phrase::where_does_it_go(next));
    }
    game.keys(&arrows("↑↑→\r")).sees(phrase::LESSON_FINISHED).sees(phrase::PRESS_ENTER).keys("\r");
    game.sees(phrase::ALL_EIGHT).answer(prompt::PLAY_AGAIN, "n").ends(0).sees(&phrase::score(0, 0));
}

#[test]
fn a_number_and_an_arrow_fill_the_marked_cell_and_move_on_from_it() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.choose(option::ENTER_A_SQUARE)
        .answer(prompt::SIZE, "3")
        .sees(&phrase::row(1))
        .keys(&arrows("4↓3↓"));
    game.sees("1 │  4  │").sees("2 │  3  │").sees("3 │[ · ]│");
    game.keys(&arrows("4→"))
        .sees(&format!("{} row 1", phrase::ALREADY_PLACED))
        .sees(&phrase::cell(3, 1));
}
