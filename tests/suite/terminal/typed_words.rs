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
    ("help", ALL, "or quit to end the game"),
    ("hint", &[Entry, FirstSquare], "become magic"),
    ("hint", &[Fix], "to mend it"),
    ("hint", SET, "is wrong"),
    ("hint", &[Lesson], "2 goes in row 1, column 3"),
    ("undo", ALL, "Took back"),
    ("undo\rredo", ALL, " again."),
    ("restart", ALL, "Cleared your numbers"),
    ("restart\rundo", ALL, "Put your numbers back"),
    ("show", ALL, "The margins show"),
    ("show", SET, "ID: "),
    ("swap 6 1", ROUNDS, "Swapped 6 and 1"),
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
    ("undo mistake", OWN, "It can become magic again"),
    ("undo mistake", &[Puzzle, Practice, Homework, Lesson], "works only in option 1"),
    ("reveal", OWN, "there is nothing to reveal"),
    ("reveal", SET, "you revealed it"),
    ("reveal", &[Lesson], "The finished 3×3"),
    ("menu", ALL, "Choose an option:"),
    ("quit", ALL, "Thanks for playing."),
    ("exit", ALL, "Thanks for playing."),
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
        Entry => game.answer("option", "1").answer("size", "3").answer("value", "6 2 1"),
        FirstSquare => {
            game.answer("option", "s").keys(&"hint\r".repeat(11)).answer("value", "6 2 1")
        }
        Fix => game
            .answer("option", "1")
            .answer("size", "3")
            .answer("value", "4 9 2 3 5 7 6 1 8")
            .answer("again", "f"),
        Puzzle => game.sees("move:").keys("6\t1"),
        Practice => game.answer("move", "6").answer("move", "1"),
        Homework => game
            .answer("option", "7")
            .answer("numbers", "_ _ 8 / 7 11 15 / _ _ _")
            .answer("move", "6")
            .answer("move", "1"),
        Lesson => {
            game.answer("option", "4").answer("size", "3").sees("1 go?").keys(&arrows("↓↓→\r"))
        }
    };
    game.sees("> redo").sees(if SET.contains(&kind) { " 1*" } else { " 1 " });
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
                    .shows(&["6", "1", "Your move"])
                    .lacks("Invalid");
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
        text += &board(&Home::new(), kind).keys("help\r").frame("quit to end").contents();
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
