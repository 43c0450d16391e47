//! Every word that the game tells a player to type, typed on every kind of board.

use std::collections::BTreeSet;

use crate::support::pty::*;
use crate::support::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Entry,
    FirstSquare,
    Fix,
    Puzzle,
    Practice,
    Homework,
    Lesson,
}
use Kind::*;

const OWN: &[Kind] = &[Entry, FirstSquare, Fix];
const SET: &[Kind] = &[Puzzle, Practice, Homework];
const ROUNDS: &[Kind] = &[Entry, FirstSquare, Fix, Puzzle, Practice, Homework];
const ALL: &[Kind] = &[Entry, FirstSquare, Fix, Puzzle, Practice, Homework, Lesson];

/// What is typed, on which boards, and what the screen then shows.
const CASES: &[(&str, &[Kind], &str)] = &[
    ("help", ALL, phrase::END_OF_HELP),
    ("hint", &[Entry, FirstSquare], "become magic"),
    ("hint", &[Fix], phrase::HOW_TO_MEND),
    ("hint", SET, phrase::IS_WRONG),
    ("hint", &[Lesson], "2 goes in row 1, column 3"),
    ("undo", ALL, phrase::TOOK_BACK),
    ("undo\rredo", ALL, " again."),
    ("restart", ALL, phrase::RESTARTED),
    ("restart\rundo", ALL, phrase::RESTART_UNDONE),
    ("show", ALL, phrase::MARGINS),
    ("show", SET, phrase::ID),
    ("swap 6 1", ROUNDS, phrase::SWAPPED),
    ("swap 6 1", &[Lesson], "There is no swap in a lesson"),
    ("restart\rput 3 2 1\rput 3 2 _\rundo", ROUNDS, "Put 1 back in row 3, column 2"),
    ("restart\rput 3 2 1\rundo", ROUNDS, "Took back 1 from row 3, column 2"),
    ("put 3 2 1", &[Lesson], "There is no put in a lesson"),
    ("note 2 3 7 9", &[Puzzle], "Notes in row 2, column 3: 7 9"),
    (
        "note 2 3 7 9",
        &[Entry, FirstSquare, Fix, Practice, Homework, Lesson],
        "There are no notes here",
    ),
    ("undo mistake", OWN, phrase::MISTAKE_UNDONE),
    ("undo mistake", &[Puzzle, Practice, Homework, Lesson], "works only in option 1"),
    ("reveal", OWN, "there is nothing to reveal"),
    ("reveal", SET, phrase::REVEALED),
    ("reveal", &[Lesson], phrase::LESSON_FINISHED),
    ("menu", ALL, prompt::MENU),
    ("quit", ALL, phrase::GOODBYE),
    ("exit", ALL, phrase::GOODBYE),
];

/// A board on which the player has placed 6 and 1, wrongly; in a lesson, just the 1.
fn board(home: &Home, kind: Kind) -> Pty {
    let arguments = match kind {
        Puzzle => "play 3-49xx5xxxx",
        Practice => "play small-x-x-8-7-11-x-x-x-x-s33",
        _ => "",
    };
    let mut game = Pty::start(home, arguments);
    match kind {
        Entry => game
            .choose(option::ENTER_A_SQUARE)
            .answer(prompt::SIZE, "3")
            .answer(prompt::VALUE, "6 2 1"),
        FirstSquare => game
            .choose(option::START_HERE)
            .keys(&"hint\r".repeat(11))
            .answer(prompt::VALUE, "6 2 1"),
        Fix => game
            .choose(option::ENTER_A_SQUARE)
            .answer(prompt::SIZE, "3")
            .answer(prompt::VALUE, "4 9 2 3 5 7 6 1 8")
            .answer(prompt::PLAY_AGAIN, "f"),
        Puzzle => game.sees(prompt::MOVE).keys("6\t1"),
        Practice => game.answer(prompt::MOVE, "6").answer(prompt::MOVE, "1"),
        Homework => game
            .choose(option::HOMEWORK)
            .answer(prompt::HOMEWORK, "_ _ 8 / 7 11 15 / _ _ _")
            .answer(prompt::MOVE, "6")
            .answer(prompt::MOVE, "1"),
        Lesson => game
            .choose(option::LESSON)
            .answer(prompt::SIZE, "3")
            .sees(&phrase::where_does_it_go(1))
            .keys(&arrows("↓↓→\r")),
    };
    game.sees(phrase::BOARD_KEYS).sees(if SET.contains(&kind) { " 1*" } else { " 1 " });
    game
}

/// Each letter must show on the answer line, and do nothing else, before the next is typed.
fn type_slowly(game: &mut Pty, answer: &str) {
    game.wait_until("an empty line", |screen| screen.trim_end().ends_with(':'));
    let above = |screen: &str| screen.trim_end().rsplit_once('\n').unwrap().0.to_string();
    let mut before = None;
    for (end, letter) in answer.char_indices() {
        let shown = format!(": {}", answer[..=end].trim_end());
        game.keys(&letter.to_string())
            .wait_until(&shown, |screen| screen.trim_end().ends_with(&shown));
        let now = above(&game.frame(&shown).contents());
        assert_eq!(before.get_or_insert(now.clone()), &now, "{answer}");
    }
    game.keys("\r");
}

#[test]
fn each_word_does_what_it_says_on_every_board() {
    for &(answers, kinds, result) in CASES {
        for &kind in kinds {
            let home = Home::new();
            let mut game = board(&home, kind);
            answers.split('\r').for_each(|answer| type_slowly(&mut game, answer));
            game.wait_until(&format!("{result}, after {answers:?} in {kind:?}"), |screen| {
                screen.contains(result)
            });
            if ["menu", "quit", "exit"].contains(&answers) && SET.contains(&kind) {
                from_menu()
                    .continue_newest()
                    .play_in(&home)
                    .shows(&["6", "1", prompt::MOVE])
                    .lacks(INVALID);
            }
        }
    }
}

#[test]
fn the_cases_hold_every_word_of_the_instructions_and_of_each_help() {
    // A word starts a line of help or a part of one, or follows "type" or "or".
    let told =
        regex::Regex::new(r"(?m)(?:^  |; |[Tt]ype |, or |hint, |undo or )([a-z]{3,})\b").unwrap();
    let mut text = from_menu().instructions().play().out;
    for &kind in ALL {
        text += &board(&Home::new(), kind).keys("help\r").frame(phrase::END_OF_HELP).contents();
    }
    let prose = ["the", "its", "several", "rubs", "practise", "sum"];
    let words: BTreeSet<&str> = told
        .captures_iter(&text)
        .map(|found| found.get(1).unwrap().as_str())
        .filter(|word| !prose.contains(word))
        .collect();
    let mut tried: BTreeSet<&str> = CASES
        .iter()
        .flat_map(|case| case.0.split('\r'))
        .filter_map(|answer| answer.split(' ').next())
        .collect();
    // The other word for `quit` is for those who guess it.
    tried.remove("exit");
    assert_eq!(words, tried);
}
