//! All that is printed through a pipe, compared whole with `snapshots/`.

use crate::support::*;

const EXPERT: &str = "play 4-xx1510011408xxxxxxxxx";

/// A game from the first answer on: the welcome and the menu are in a snapshot of their own.
fn game(answers: &str) -> String {
    let game = play("--seed 1", answers);
    game.out[game.exits(0).out.find("Choose an option").unwrap()..].into()
}

#[test]
fn menu_and_instructions() {
    snapshot("menu", play("", "help|x|0|6|q").out);
}

#[test]
fn entering_a_square() {
    snapshot(
        "entry",
        game(
            "1|help|2|3|help|undo|x|10|4 9 4|4 9|9|hint|1|show|hint|undo|2 7 5|hint|undo|undo|\
             3 5 7 8 1 6 2|3 5 7 8 1 6|help|maybe|n",
        ),
    );
}

#[test]
fn editing_and_fixing_a_square() {
    let answers = "1|3×3|undo mistake|put 3 2 1|put 3 2|put 4 1 1|put 1 1 1|swap 1|swap 1 2|swap 1 1|swap 1 10|4.0 9|\
                   undo mistake|put 1 1 9|swap 4 9|hint|undo|put 3 2 _|7 2|undo mistake|2 7 5 3 8 1 6|x|f|5|hint|swap 7 and 3|f|a|quit";
    snapshot("editing", game(answers));
    snapshot("overfull", game("1|3|9 8|put 2 1 6|show|quit"));
}

#[test]
fn dead_ends() {
    let hint = |answers: &str| {
        let game = game(&format!("1|{answers}|hint"));
        format!(
            "{answers}\n{}\n",
            game.split(": hint\n").nth(1).unwrap().split("Enter").next().unwrap()
        )
    };
    let entries = [
        "3|1 5 9",
        "3|4 9 2 3 7",
        "3|9 8",
        "3|8 7",
        "3|1 2",
        "3|4 5 6 9 1",
        "4|16 3 2 12",
        "4|1 2 3",
        "3|put 2 2 5|put 3 3 1",
    ];
    snapshot("dead_ends", entries.map(hint).concat());
}

#[test]
fn presets_and_lists() {
    snapshot(
        "presets",
        game(
            "2|help|15|1 2 3|1 2 3 4|1 2 3 4 5 6 7 8 10|1 2 3 4 5 6 7 8 8|[[4,9,2],|help|[7,5,3],[8,1,6]]|n",
        ),
    );
}

#[test]
fn a_puzzle_with_mistakes() {
    let answers = "help|restart|note 2|note 1 1 3|note 1 3 10|1 1 7|4 1 7|1 3|redo|1 3 3|1 3 _|undo|undo|redo|redo|1 3 2|2 1 7|2 3 3|3 1 8|\
                   3 2 1|3 3 6|2 3 7|note 2 3 7|show|hint|hint|restart|undo|menu|c|reveal|n";
    snapshot("puzzle", play("play 3-49xx5xxxx", answers).out);
    snapshot("levels", game("3|3|help|expert|x|menu|3|4|5"));
}

#[test]
fn hints_of_every_rule() {
    snapshot("centre", play("play 3-x9x3xxxxx", "hint|hint").out);
    let hints = |arguments: &str| {
        let game = run(arguments, "hint\n".repeat(40)).out;
        game[game.find("Puzzle:").unwrap()..game.find("Play again?").unwrap()].to_string()
    };
    snapshot("hints", hints(EXPERT));
}

#[test]
fn practice() {
    let refused = "7|help|6|roman|1/0 2 3 / _ _ _ / _ _ _|4 9 2 / 3 5 7 / 8 1 6|1 _ / _ _|11 12 13 / 20 _ _ / 30 _ _|\
                   1 _ _|help|_ _ _|_ _ _|menu|7|9 _ _ / _ _ _ / 8 _ _|help|x|24|menu";
    let played = "7|small|5|menu|7|fractions|6|3|expert|1|help|x|1 1 five|show|reveal|y|7|16 _ 12 / _ _ _ / _ 13 _|\
                  show|hint|hint|hint|hint|hint|show|menu|q";
    snapshot("practice", game(refused) + &game(played));
}

#[test]
fn start_here() {
    let answers = "s|help|x|8|354|60|11|12|8|12|10|5|4|40|50|9|44|45|45|5|12|14|15|2|3|8|9|4|2|4|3|3|2|\
                   x|2|7 7|1 9|10 4|7 8|2 3|5 9|8 6|1 9 2 8|hint|1|4|15|5|maybe|yes|no|4 9 2|menu|q";
    snapshot("start_here", game(answers));
}

#[test]
fn lessons() {
    snapshot(
        "lesson_3",
        game("4|3|help|undo|1 1|3 2|x|2 2|1 3|hint|undo|redo|hint|hint|hint|hint|show|reveal|n"),
    );
    snapshot("lesson_4", game("4|4|1 1|4 4|1 2|reveal|n"));
    snapshot("lesson_6", game("4|6|n"));
}

#[test]
fn homework() {
    let refused = "7|8 _ 6|_ 5 _|4 _|x+1 _ _ / _ 5 _ / _ _ _|2 36 3 / 9 6 4 / _ _ _|7 12 _ / _ _ _ / _ _ _|help|1 to 12|4 5 6|1 to 9|4 to 12, sum 27|\
                   product 216|multiples of 3|soon|4 to 12|1 3 3|hint|menu|7|2 4 1/2 1|menu|q";
    let open = "7|3x3|24|hint|hint|hint|hint|1 2 8|reveal|7|4 9 2 / 3 5 7 / 8 6 1|a 9 b / _ 5 _ / c _ 6|reveal|n";
    snapshot("homework", game(refused) + &game(open));
}
