//! Tests what each key does on each kind of board.

use super::*;
use crate::round::{Aim, Cursor, Move, NeedsDisplay, Round};

const PUZZLE: &str = "4-02x1303x09xxxxxxx04xx";
const PRACTICE: &str = "small-x-x-8-7-11-15-x-x-x";
/// The cell where the cursor starts in [`PUZZLE`].
const FIRST_BLANK: Cell = Cell::new(0, 1);

/// The moves and typed answers that some keys produced, and the board's state afterwards.
struct Played {
    moves: Vec<Move>,
    answers: Vec<(String, Option<Cursor>)>,
    state: BoardState,
}

/// Presses one key for each character of `keys`. `⌫` is Backspace, `⎋` is Esc and `\x17` is Ctrl-W.
/// The moves are made on a copy of the round.
fn played(round: &Round, keys: &str) -> Played {
    let (mut controls, mut moves, mut answers) = (Controls::new(round), Vec::new(), Vec::new());
    let mut round = round.clone();
    for key in keys.chars() {
        controls.queued.push_back(match key {
            '\t' => KeyPress::Tab,
            '\r' => KeyPress::Enter,
            '⌫' => KeyPress::Backspace,
            '⎋' => KeyPress::Escape,
            '↑' => KeyPress::Arrow(Direction::Up),
            '↓' => KeyPress::Arrow(Direction::Down),
            '←' => KeyPress::Arrow(Direction::Left),
            '→' => KeyPress::Arrow(Direction::Right),
            '\x17' => KeyPress::Control('w'),
            _ => KeyPress::Character(key),
        });
        while let Some(press) = controls.queued.pop_front() {
            match controls.press(press, &round).unwrap() {
                Some(Reply::Move(played)) => {
                    if let Ok(event) = round.apply(played.clone()) {
                        controls.follow(&event, &round);
                    }
                    moves.push(played);
                }
                Some(Reply::Typed(typed)) => answers.push((typed.answer, typed.cursor)),
                Some(Reply::Menu) | None => {}
            }
        }
    }
    Played { moves, answers, state: controls.state }
}

fn in_puzzle(keys: &str) -> Played {
    played(&Round::of_id(PUZZLE), keys)
}

fn every_board() -> [Round; 4] {
    [Round::entry(4), Round::of_id(PUZZLE), Round::of_id(PRACTICE), Round::lesson(3)]
}

#[test]
fn tab_and_space_visit_the_blanks_in_reading_order_and_start_again() {
    assert_eq!(in_puzzle("\t").state.cursor.cell, Cell::new(1, 0));
    assert_eq!(in_puzzle("\t ").state.cursor.cell, Cell::new(1, 2));
    assert_eq!(in_puzzle(&"\t".repeat(11)).state.cursor.cell, FIRST_BLANK);
}

#[test]
fn the_cursor_wraps_around_every_edge() {
    assert_eq!(in_puzzle("↑").state.cursor.cell, Cell::new(3, 1));
    assert_eq!(in_puzzle("←←").state.cursor.cell, Cell::new(0, 3));
    assert_eq!(in_puzzle("↓↓↓↓").state.cursor.cell, FIRST_BLANK);
    assert_eq!(in_puzzle("→→→").state.cursor.cell, Cell::new(0, 0));
}

#[test]
fn on_every_board_a_letter_does_nothing_until_enter() {
    for round in every_board() {
        for letter in 'a'..='z' {
            let Played { moves, answers, state } = played(&round, &letter.to_string());
            assert!(moves.is_empty() && answers.is_empty(), "{letter}");
            assert_eq!(
                (state.line, state.cursor.cell),
                (letter.into(), played(&round, "").state.cursor.cell)
            );
        }
    }
}

#[test]
fn on_every_board_the_hint_undo_and_redo_keys_act_only_on_an_empty_line() {
    for round in every_board() {
        assert_eq!(played(&round, "?<>").moves, [Move::Hint, Move::Undo, Move::Redo]);
        assert_eq!(played(&round, "a?<>").state.line, "a?<>");
    }
}

#[test]
fn on_every_board_esc_empties_the_line_and_then_tells_how_to_leave() {
    for round in every_board() {
        let emptied = played(&round, "hin⎋").state;
        assert_eq!((emptied.line.as_str(), emptied.notice), ("", None));
        assert_eq!(played(&round, "1⎋⎋").state.notice, Some(KeyNotice::HowToLeave));
    }
}

#[test]
fn an_arrow_enters_a_number_but_not_a_word() {
    let practice = Round::of_id(PRACTICE);
    let number = played(&practice, "12↓");
    assert_eq!(number.answers, [("12".into(), Some(Cursor::on(Cell::new(0, 0))))]);
    assert_eq!(number.state.cursor.cell, Cell::new(1, 0));
    assert_eq!(played(&practice, "hi↓").state.line, "hi");
}

#[test]
fn from_size_4_every_first_digit_waits() {
    let put = |value: i32| [Move::Fill { from: Some(FIRST_BLANK), values: vec![value.into()] }];
    assert_eq!(in_puzzle("2").moves, []);
    assert_eq!(in_puzzle("25").moves, put(25));
    assert_eq!(in_puzzle("2 ").moves, put(2));
    assert_eq!(in_puzzle("1").moves, []);
    assert_eq!(in_puzzle("1⌫").moves, []);
    assert_eq!(in_puzzle("16").moves, put(16));
    assert_eq!(in_puzzle("1\r").moves, put(1));
    assert_eq!(in_puzzle("1↓").moves, put(1));
    assert_eq!(in_puzzle("1↓").state.cursor.cell, Cell::new(1, 1));
}

#[test]
fn from_size_4_only_space_or_tab_moves_the_cursor_on_after_a_number() {
    for keys in ["16", "5\r"] {
        assert_eq!(in_puzzle(keys).state.cursor.cell, FIRST_BLANK, "{keys:?}");
    }
    for keys in ["16 ", "16\t", "5 ", "5\t"] {
        assert_eq!(in_puzzle(keys).state.cursor.cell, Cell::new(1, 0), "{keys:?}");
    }
    assert_eq!(played(&Round::of_id("3-49xx5xxxx"), "2 3 ").state.cursor.cell, Cell::new(1, 2));
}

#[test]
fn the_cursor_stays_after_a_note_or_a_refused_number() {
    for keys in [".5 6 ", ".16  ", "25"] {
        assert_eq!(in_puzzle(keys).state.cursor.cell, FIRST_BLANK, "{keys:?}");
    }
}

#[test]
fn backspace_in_an_empty_cell_goes_back_through_the_numbers_placed() {
    let Played { moves, state, .. } = in_puzzle("16 5 ⌫⌫");
    assert_eq!(moves[2..], [Move::Clear(Cell::new(1, 0)), Move::Clear(FIRST_BLANK)]);
    assert_eq!(state.cursor.cell, FIRST_BLANK);
}

#[test]
fn revealing_a_puzzle_takes_its_key_twice_in_a_row() {
    assert_eq!(in_puzzle("! !").answers, []);
    assert_eq!(in_puzzle("!!").answers[0].0, "reveal");
}

#[test]
fn a_one_letter_command_works_only_in_the_rounds_that_have_it() {
    assert_eq!(in_puzzle("u\rR\r").moves, [Move::Undo, Move::Redo]);
    assert_eq!(in_puzzle("n\r").state.cursor.aim, Aim::Notes);
    assert_eq!(in_puzzle("m\r").state.needs, NeedsDisplay::Hidden);
    assert_eq!(in_puzzle("x\r").answers[0].0, "x");
    assert_eq!(played(&Round::entry(3), "u\r").answers[0].0, "u");
}

#[test]
fn the_line_can_be_edited_and_clears_a_cell_only_when_empty() {
    let typed = |keys| played(&Round::entry(3), keys);
    assert_eq!(typed("4\t9 22⌫").state.line, "4 9 2");
    assert_eq!(typed("4 9 é2 \x17").state.line, "4 9 ");
    assert_eq!(typed("4⌫").moves, []);
    assert_eq!(typed("4⌫⌫").moves, [Move::Clear(Cell::new(0, 0))]);
}

#[test]
fn the_line_has_a_limit_and_ctrl_d_ends_only_an_empty_one() {
    let round = Round::entry(3);
    let goes_on = |typed: usize, press: KeyPress| {
        let mut controls = Controls::new(&round);
        controls.state.line = "4".repeat(typed);
        controls.press(press, &round).is_ok()
    };
    let (key, paste) = (|| KeyPress::Character('4'), || KeyPress::Paste("4 9".into()));
    assert!(goes_on(MAX_LINE - 1, key()) && !goes_on(MAX_LINE, key()));
    assert!(goes_on(MAX_LINE - 3, paste()) && !goes_on(MAX_LINE - 2, paste()));
    assert!(goes_on(1, KeyPress::Control('d')) && !goes_on(0, KeyPress::Control('d')));
}

#[test]
fn a_dot_toggles_notes_among_whole_numbers_and_starts_a_decimal_among_others() {
    assert_eq!(in_puzzle(".7 ").moves, [Move::Note(FIRST_BLANK, vec![7.into()])]);
    assert_eq!(in_puzzle(".⌫").moves, [Move::Note(FIRST_BLANK, Vec::new())]);
    assert_eq!(in_puzzle("..⌫").moves, [Move::Clear(FIRST_BLANK)]);
    assert_eq!(played(&Round::of_id(PRACTICE), ".").state.cursor.aim, Aim::Notes);
    let fractions = Round::of_id("fraction-1f3-3f4-1f6-x-5f12-x-x-x-1f2");
    assert_eq!(played(&fractions, ".5").state.line, ".5");
    assert_eq!(played(&fractions, "#").state.cursor.aim, Aim::Notes);
}

#[test]
fn in_option_1_the_cursor_goes_to_where_the_next_value_belongs() {
    let mut round = Round::entry(3);
    let mut controls = Controls::new(&round);
    controls.state.cursor.cell = Cell::new(2, 1);
    controls.last_submitted = Some("put 2 2 5".into());
    let event = round.apply(Move::Put(Cell::CENTRE_OF_3, 5.into())).unwrap();
    controls.follow(&event, &round);
    assert_eq!(controls.state.cursor.cell, Cell::new(0, 0), "the first blank");
    let event = round.apply(Move::Undo).unwrap();
    controls.follow(&event, &round);
    assert_eq!(controls.state.cursor.cell, Cell::CENTRE_OF_3, "the cell that undo has emptied");
}

#[test]
fn after_a_second_hint_the_cursor_leaves_the_cell_that_it_filled() {
    let mut round = Round::of_id(PRACTICE);
    let mut controls = Controls::new(&round);
    while round.grid().blanks().count() == 5 {
        let event = round.apply(Move::Hint).unwrap();
        controls.follow(&event, &round);
    }
    assert_eq!(round.grid().get(controls.state.cursor.cell), None);
}
