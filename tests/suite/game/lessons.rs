//! Option 4, which teaches a method of building a magic square.

use crate::support::*;

#[test]
fn a_miss_gets_the_rule_that_the_right_cell_then_confirms() {
    let cases = [
        ("the first number", (1, 1), (3, 2)),
        ("off the bottom", (2, 2), (1, 3)),
        ("off the side", (2, 2), (2, 1)),
        ("blocked by a number", (3, 2), (1, 1)),
        ("a plain step", (3, 1), (2, 2)),
        ("a plain step to the corner", (3, 1), (3, 3)),
        ("out of the corner", (1, 1), (2, 3)),
    ];
    let mut script = from_menu().lesson(3);
    for (name, miss, right) in cases {
        script = script.point_at(miss.0, miss.1).point_at(right.0, right.1);
        let game = script.play();
        let [.., missed, placed, _] = &game.exchanges()[..] else { panic!("{name}") };
        let (_, rule) =
            missed.reply.lines().next().unwrap().split_once(phrase::NOT_THERE).expect(name);
        assert!(rule.len() > 20 && placed.reply.contains(rule), "{name}:\n{}", game.out);
        assert!(!placed.reply.contains(phrase::NOT_THERE), "{name}:\n{}", game.out);
    }
    script.hints(2).play().shows(&[phrase::LESSON_FINISHED, LO_SHU, &phrase::score(0, 0)]);
}

#[test]
fn undo_in_a_4x4_lesson_asks_for_the_same_number_again() {
    let game = from_menu().lesson(4).point_at(4, 4).point_at(1, 2).undo().play();
    game.shows(&[&phrase::where_does_it_go(3), phrase::TOOK_BACK, &phrase::where_does_it_go(2)]);
}

#[test]
fn a_lesson_builds_the_square_that_make_prints() {
    for size in 3..=9 {
        let made = run(&format!("make {size}"), "");
        from_menu()
            .lesson(size)
            .reveal()
            .play()
            .shows(&[phrase::LESSON_FINISHED, &made.exits(0).out]);
    }
}
