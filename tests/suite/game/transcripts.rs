//! The wording of the game. Each test plays a game through a pipe, and compares all of its output
//! with a file in `snapshots/`.

use crate::support::*;

/// Plays the script, and returns the output from the first prompt on. The welcome and the menu
/// before that prompt are in a snapshot of their own.
#[track_caller]
fn transcript(script: Script) -> String {
    let game = script.with_flags("--seed 1").play();
    [prompt::MENU, game.exits(0).after(prompt::MENU)].concat()
}

#[test]
fn menu_and_instructions() {
    snapshot(
        "menu",
        from_menu()
            .help()
            .invalid("x")
            .out_of_bounds("0")
            .instructions()
            .choose(option::QUIT)
            .play()
            .out,
    );
}

#[test]
fn entering_a_square() {
    let script = from_menu()
        .choose(option::ENTER_A_SQUARE)
        .help()
        .out_of_bounds("2")
        .size(3)
        .help()
        .undo()
        .invalid("x")
        .out_of_bounds("10")
        .duplicate("4 9 4")
        .numbers("4 9")
        .duplicate("9")
        .hint()
        .numbers("1")
        .show()
        .hint()
        .undo()
        .numbers("2 7 5")
        .hint()
        .undo()
        .undo()
        .invalid("3 5 7 8 1 6 2")
        .numbers("3 5 7 8 1 6")
        .help()
        .invalid("maybe")
        .stop_playing();
    snapshot("entry", transcript(script));
}

#[test]
fn editing_and_fixing_a_square() {
    let script = from_menu()
        .choose(option::ENTER_A_SQUARE)
        .size("3×3")
        .undo_mistake()
        .put(3, 2, 1)
        .invalid("put 3 2")
        .out_of_bounds("put 4 1 1")
        .duplicate("put 1 1 1")
        .invalid("swap 1")
        .invalid("swap 1 2")
        .invalid("swap 1 1")
        .out_of_bounds("swap 1 10")
        .numbers("4.0 9")
        .undo_mistake()
        .duplicate("put 1 1 9")
        .swap(4, 9)
        .hint()
        .undo()
        .put(3, 2, "_")
        .numbers("7 2")
        .undo_mistake()
        .numbers("2 7 5 3 8 1 6")
        .invalid("x")
        .fix()
        .invalid("5")
        .hint()
        .types("swap 7 and 3")
        .invalid("f")
        .another_round()
        .quit();
    snapshot("editing", transcript(script));
    snapshot(
        "overfull",
        transcript(from_menu().enter_square(3).numbers("9 8").put(2, 1, 6).show().quit()),
    );
}

#[test]
fn hints_at_a_dead_end() {
    let enter = |size: usize, numbers: &str| from_menu().enter_square(size).numbers(numbers);
    let cases = [
        ("An odd number in a corner", enter(3, "1 5 9")),
        ("A column that is over its sum", enter(3, "4 9 2 3 7")),
        ("A 9 in a corner, in a row that is over its sum", enter(3, "9 8")),
        ("A row that has its sum too early", enter(3, "8 7")),
        ("A 1 in a corner, in a row that cannot reach its sum", enter(3, "1 2")),
        ("The 5 on an edge", enter(3, "4 5 6 9 1")),
        ("A full row that is under its sum", enter(4, "16 3 2 12")),
        ("A row that needs too large a number", enter(4, "1 2 3")),
        ("Cells filled out of order", from_menu().enter_square(3).put(2, 2, 5).put(3, 3, 1)),
    ];
    let hints =
        cases.map(|(name, script)| format!("{name}\n{}\n", script.hint().play().reply_to("hint")));
    snapshot("dead_ends", hints.concat());
}

#[test]
fn presets_and_lists() {
    let script = from_menu()
        .choose(option::PRESETS)
        .help()
        .out_of_bounds("15")
        .invalid("1 2 3")
        .invalid("1 2 3 4")
        .out_of_bounds("1 2 3 4 5 6 7 8 10")
        .duplicate("1 2 3 4 5 6 7 8 8")
        .types("[[4,9,2],")
        .help()
        .types("[7,5,3],[8,1,6]]")
        .stop_playing();
    snapshot("presets", transcript(script));
}

#[test]
fn a_puzzle_with_mistakes() {
    let script = from_puzzle("3-49xx5xxxx")
        .help()
        .restart()
        .invalid("note 2")
        .invalid("note 1 1 3")
        .out_of_bounds("note 1 3 10")
        .invalid("1 1 7")
        .out_of_bounds("4 1 7")
        .invalid("1 3")
        .redo()
        .place(1, 3, 3)
        .place(1, 3, "_")
        .undo()
        .undo()
        .redo()
        .redo()
        .place(1, 3, 2)
        .place(2, 1, 7)
        .place(2, 3, 3)
        .place(3, 1, 8)
        .place(3, 2, 1)
        .place(3, 3, 6)
        .duplicate("2 3 4")
        .place(3, 1, 6)
        .invalid("note 2 3 7")
        .show()
        .hints(2)
        .restart()
        .undo()
        .leave_to_menu()
        .continue_newest()
        .reveal()
        .stop_playing();
    snapshot("puzzle", script.play().out);
    let script = from_menu()
        .choose(option::PUZZLE)
        .size(3)
        .help()
        .out_of_bounds("expert")
        .invalid("x")
        .leave_to_menu()
        .choose(option::PUZZLE)
        .size(4)
        .out_of_bounds("5");
    snapshot("levels", transcript(script));
}

#[test]
fn hints_of_every_rule() {
    snapshot("centre", from_puzzle("3-x9x3xxxxx").hints(2).play().out);
    let expert = from_puzzle("4-xx1510011408xxxxxxxxx").hints(40).play();
    let (_, round) = expert.before(prompt::PLAY_AGAIN).split_once(phrase::PUZZLE_TITLE).unwrap();
    snapshot("hints", [phrase::PUZZLE_TITLE, round].concat());
}

#[test]
fn practice() {
    let refused = from_menu()
        .choose(option::HOMEWORK)
        .help()
        .out_of_bounds("6")
        .invalid("roman")
        .invalid("1/0 2 3 / _ _ _ / _ _ _")
        .types("4 9 2 / 3 5 7 / 8 1 6")
        .invalid("1 _ / _ _")
        .types("11 12 13 / 20 _ _ / 30 _ _")
        .types("1 _ _")
        .help()
        .types("_ _ _")
        .types("_ _ _")
        .leave_to_menu()
        .homework("9 _ _ / _ _ _ / 8 _ _")
        .help()
        .invalid("x")
        .given("24")
        .leave_to_menu();
    let played = from_menu()
        .choose(option::HOMEWORK)
        .types("small")
        .out_of_bounds("5")
        .leave_to_menu()
        .choose(option::HOMEWORK)
        .types("fractions")
        .out_of_bounds("6")
        .size(3)
        .out_of_bounds("expert")
        .level("1")
        .help()
        .invalid("x")
        .invalid("1 1 five")
        .show()
        .reveal()
        .back_to_menu()
        .homework("16 _ 12 / _ _ _ / _ 13 _")
        .show()
        .hints(5)
        .show()
        .leave_to_menu()
        .choose(option::QUIT);
    snapshot("practice", transcript(refused) + &transcript(played));
}

#[test]
fn start_here() {
    let script = from_menu()
        .start_here()
        .help()
        .answer("x")
        .answer(8)
        .answer(354)
        .answer(60)
        .answer(11)
        .answer(12)
        .answer(8)
        .answer(12)
        .answer(10)
        .answer(5)
        .answer(4)
        .answer(40)
        .answer(50)
        .answer(9)
        .answer(44)
        .answer(45)
        .answer(45)
        .answer(5)
        .answer(12)
        .answer(14)
        .answer(15)
        .answer(2)
        .answer(3)
        .answer(8)
        .answer(9)
        .answer(4)
        .answer(2)
        .answer(4)
        .answer(3)
        .answer(3)
        .answer(2)
        .answer("x")
        .answer(2)
        .answer("7 7")
        .answer("1 9")
        .answer("10 4")
        .answer("7 8")
        .answer("2 3")
        .answer("5 9")
        .answer("8 6")
        .answer("1 9 2 8")
        .hint()
        .answer(1)
        .answer(4)
        .answer(15)
        .answer(5)
        .answer("maybe")
        .answer("yes")
        .answer("no")
        .numbers("4 9 2")
        .leave_to_menu()
        .choose(option::QUIT);
    snapshot("start_here", transcript(script));
}

#[test]
fn lessons() {
    let script = from_menu()
        .lesson(3)
        .help()
        .undo()
        .point_at(1, 1)
        .point_at(3, 2)
        .invalid("x")
        .point_at(2, 2)
        .point_at(1, 3)
        .hint()
        .undo()
        .redo()
        .hints(4)
        .show()
        .reveal()
        .stop_playing();
    snapshot("lesson_3", transcript(script));
    let script =
        from_menu().lesson(4).point_at(1, 1).point_at(4, 4).point_at(1, 2).reveal().stop_playing();
    snapshot("lesson_4", transcript(script));
    snapshot("lesson_6", transcript(from_menu().lesson(6).stop_playing()));
}

#[test]
fn homework() {
    let refused = from_menu()
        .homework("8 _ 6")
        .types("_ 5 _")
        .invalid("4 _")
        .types("2 36 3 / 9 6 4 / _ _ _")
        .types("7 12 _ / _ _ _ / _ _ _")
        .help()
        .given("1 to 12")
        .given("4 5 6")
        .given("1 to 9")
        .given("4 to 12, sum 27")
        .invalid("product 216")
        .invalid("multiples of 3")
        .invalid("soon")
        .given("4 to 12")
        .out_of_bounds("1 3 3")
        .hint()
        .leave_to_menu()
        .homework("2 4 1/2 1")
        .leave_to_menu()
        .choose(option::QUIT);
    let open = from_menu()
        .homework("3x3")
        .given("24")
        .hints(4)
        .duplicate("1 2 8")
        .reveal()
        .homework("4 9 2 / 3 5 7 / 8 6 1")
        .types("a 9 b / _ 5 _ / c _ 6")
        .reveal()
        .stop_playing();
    snapshot("homework", transcript(refused) + &transcript(open));
}

#[test]
fn homework_with_its_sum_or_its_numbers() {
    let script = from_menu()
        .choose(option::HOMEWORK)
        .help()
        .invalid("sum 24")
        .invalid("use the first nine odd numbers")
        .invalid("_ _ 7 / _ _ _ / 9 _ _ target 24")
        .invalid("a+b _ _ / _ a _ / a-2b _ _, a = 5, b = 1")
        .types("_ _ 7 / _ _ _ / 9 _ _ sum 27")
        .types("2 4 6 8 10 12 14 16 18")
        .types("use 2 4 6 8 10 12 14 16 18")
        .invalid("sum 24")
        .leave_to_menu()
        .homework("_ _ 30 / 7 11 15 / _ _ _")
        .help()
        .invalid("sum")
        .types("sum 30")
        .types("sum 33")
        .hint();
    snapshot("homework_goals", transcript(script));
}
