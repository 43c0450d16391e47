//! Every word that the game tells a player to type, typed on every kind of board.

use std::collections::BTreeSet;

use Board::*;

use crate::support::pty::*;
use crate::support::*;

/// The kinds of round that have a board.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Board {
    Entry,
    Fix,
    Puzzle,
    Practice,
    Homework,
    Lesson,
}

const WITHOUT_CLUES: &[Board] = &[Entry, Fix];
const WITH_CLUES: &[Board] = &[Puzzle, Practice, Homework];
const ALL_BUT_LESSON: &[Board] = &[Entry, Fix, Puzzle, Practice, Homework];
const ALL: &[Board] = &[Entry, Fix, Puzzle, Practice, Homework, Lesson];

/// The lines that are typed, the boards on which they are typed, and a phrase that the last line
/// must bring to the screen.
type Case = (&'static [&'static str], &'static [Board], &'static str);

const CASES: &[Case] = &[
    (&["help"], ALL, phrase::END_OF_HELP),
    (&["hint"], &[Entry], "become magic"),
    (&["hint"], &[Fix], phrase::HOW_TO_MEND),
    (&["hint"], WITH_CLUES, phrase::IS_WRONG),
    (&["hint"], &[Lesson], "2 goes in row 1, column 3"),
    (&["undo"], ALL, phrase::TOOK_BACK),
    (&["undo", "redo"], ALL, phrase::REDONE),
    (&["restart"], ALL, phrase::RESTARTED),
    (&["restart", "undo"], ALL, phrase::RESTART_UNDONE),
    (&["show"], ALL, phrase::MARGINS),
    (&["show"], WITH_CLUES, phrase::ID),
    (&["swap 6 1"], ALL_BUT_LESSON, phrase::SWAPPED),
    (&["swap 6 1"], &[Lesson], "does not work in a lesson"),
    (&["restart", "put 3 2 1", "put 3 2 _", "undo"], ALL_BUT_LESSON, "1 back in row 3, column 2"),
    (&["restart", "put 3 2 1", "undo"], ALL_BUT_LESSON, "1 from row 3, column 2"),
    (&["put 3 2 1"], &[Lesson], "does not work in a lesson"),
    (&["restart", "note 3 3 7"], ALL_BUT_LESSON, "°"),
    (&["note 2 3 7 9"], &[Lesson], "does not work in a lesson"),
    (&["undo mistake"], WITHOUT_CLUES, phrase::MISTAKE_UNDONE),
    (&["undo mistake"], &[Puzzle, Practice, Homework, Lesson], "works only in option 1"),
    (&["reveal"], WITHOUT_CLUES, "there is nothing to reveal"),
    (&["reveal"], WITH_CLUES, phrase::REVEALED),
    (&["reveal"], &[Lesson], phrase::LESSON_FINISHED),
    (&["menu"], ALL, prompt::MENU),
    (&["quit"], ALL, phrase::GOODBYE),
    (&["exit"], ALL, phrase::GOODBYE),
];

/// Starts a board on which the player has wrongly placed 6 and 1. In a lesson, only 1 is placed.
fn start_with_two_moves(home: &Home, board: Board) -> Pty {
    let arguments = match board {
        Puzzle => "play 3-49xx5xxxx",
        Practice => "play small-x-x-8-7-11-x-x-x-x-s33",
        _ => "",
    };
    let mut game = Pty::start(home, arguments);
    match board {
        Entry => game
            .choose(option::ENTER_A_SQUARE)
            .answer(prompt::SIZE, "3")
            .answer(prompt::VALUE, "6 2 1")
            .sees("│  6  │  2  │  1  │"),
        Fix => game
            .choose(option::ENTER_A_SQUARE)
            .answer(prompt::SIZE, "3")
            .answer(prompt::VALUE, "4 9 2 3 5 7 6 1 8")
            .answer(prompt::PLAY_AGAIN, "f")
            .sees("│  6  │  1  │[ 8 ]│"),
        Puzzle => game.sees(prompt::MOVE).keys("61").sees(" 1*"),
        Practice => game.answer(prompt::MOVE, "6").answer(prompt::MOVE, "1").sees(" 1*"),
        Homework => game
            .choose(option::HOMEWORK)
            .answer(prompt::HOMEWORK, "_ _ 8 / 7 11 15 / _ _ _")
            .answer(prompt::MOVE, "6")
            .answer(prompt::MOVE, "1")
            .sees(" 1*"),
        Lesson => game
            .choose(option::LESSON)
            .answer(prompt::SIZE, "3")
            .sees(&phrase::where_does_it_go(1))
            .keys(&arrows("↓↓→\r"))
            .sees(&phrase::where_does_it_go(2)),
    };
    game.sees(phrase::BOARD_KEYS);
    game
}

/// Types a line letter by letter, and then presses Enter. Each letter must appear at the prompt
/// and change nothing else, so none may act as a command key. Returns the screen before Enter.
fn type_slowly(game: &mut Pty, line: &str) -> String {
    game.wait_until("an empty prompt", |screen| screen.trim_end().ends_with(':'));
    let mut screens = Vec::new();
    for (end, letter) in line.char_indices() {
        let typed = format!(": {}", line[..=end].trim_end());
        game.keys(&letter.to_string())
            .wait_until(&typed, |screen| screen.trim_end().ends_with(&typed));
        let screen = game.frame(&typed).contents();
        let (above_prompt, _) = screen.trim_end().rsplit_once('\n').unwrap();
        screens.push(above_prompt.to_string());
        assert_eq!(screens[0], above_prompt, "while typing {line:?}");
    }
    game.keys("\r");
    screens.swap_remove(0)
}

fn assert_words_work_on(board: Board) {
    let cases = CASES.iter().filter(|(_, boards, _)| boards.contains(&board));
    in_parallel(cases, |&(lines, _, result)| {
        let case = format!("{result:?} after {lines:?} on {board:?}");
        let home = Home::new();
        let mut game = start_with_two_moves(&home, board);
        let mut before = String::new();
        for line in lines {
            before = type_slowly(&mut game, line);
        }
        assert!(!before.contains(result), "{case} was there already:\n{before}");
        // `REDONE` is also the end of "Please try again.", so a refusal must not count for it.
        game.wait_until(&case, |screen| match result {
            phrase::REDONE => screen.contains(result) && !screen.contains(INVALID),
            _ => screen.contains(result),
        });

        if matches!(lines, ["menu" | "quit" | "exit"]) && WITH_CLUES.contains(&board) {
            let kept = match board {
                Puzzle => "4 9 6\n1 5 _\n_ _ _\n",
                Practice => " 6  1  8\n 7 11  _\n _  _  _\n",
                _ => " 6  1  8\n 7 11 15\n _  _  _\n",
            };
            from_menu().continue_newest().play_in(&home).shows(&[kept, prompt::MOVE]);
        }
    });
}

#[test]
fn each_word_does_what_it_says_on_every_board() {
    ALL.iter().for_each(|&board| assert_words_work_on(board));
}

#[test]
fn the_cases_hold_every_word_of_the_instructions_and_of_each_help() {
    // A word starts a line of help or a part of one, or follows "type" or "or".
    let told =
        regex::Regex::new(r"(?m)(?:^  |; |[Tt]ype |, or |hint, |undo or )([a-z]{3,})\b").unwrap();
    let mut text = from_menu().instructions().play().out;
    for &board in ALL {
        text += &start_with_two_moves(&Home::new(), board)
            .keys("help\r")
            .frame(phrase::END_OF_HELP)
            .contents();
    }
    // The pattern also catches these words, which are not commands.
    let prose = ["the", "its", "several", "rubs", "practise", "sum", "type"];
    let words: BTreeSet<&str> = told
        .captures_iter(&text)
        .map(|found| found.get(1).unwrap().as_str())
        .filter(|word| !prose.contains(word))
        .collect();
    let mut tried: BTreeSet<&str> = CASES
        .iter()
        .flat_map(|(lines, ..)| lines.iter())
        .filter_map(|answer| answer.split(' ').next())
        .collect();
    // No help mentions `exit`, which is there for players who guess it.
    tried.remove("exit");
    assert_eq!(words, tried);
}
