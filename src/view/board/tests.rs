//! Tests where the parts of the board stand, and when they are shown.

use console::strip_ansi_codes;

use super::*;
use crate::round::score::Score;
use crate::round::{Move, NeedsDisplay, Refusal, Round};
use crate::square::{Cell, Number};
use crate::text::joined;

const WINDOW: WindowSize = WindowSize { columns: 80, rows: 24 };
const PUZZLE: &str = "3-49xx5xxxx";
const EXERCISE: &str = "small-x-x-8-7-11-15-x-x-x";

fn small_boards() -> [Round; 4] {
    [Round::entry(3), Round::of_id(PUZZLE), Round::of_id(EXERCISE), Round::lesson(3)]
}

fn drawn(round: &Round, remark: &Remark, score: Score) -> Text {
    let state = BoardState { needs: NeedsDisplay::Shown, ..BoardState::default() };
    let view = BoardView { round, state: &state, remark, warnings: &[], score };
    view.draw(WINDOW).iter().map(|line| strip_ansi_codes(line).into_owned()).collect()
}

fn screen(round: &Round) -> String {
    drawn(round, &Remark::default(), Score::default()).join("\n")
}

fn bottom_border(text: &Text) -> usize {
    text.iter().position(|line| line.contains('╰')).unwrap()
}

#[test]
fn a_board_that_is_playable_is_whole_and_stays_playable_in_a_larger_window() {
    let remark = Remark::of_text(vec!["A remark.".into(); 3]);
    for round in &small_boards() {
        let state = BoardState { needs: NeedsDisplay::Shown, ..BoardState::default() };
        let score = Score { wins: 2, losses: 1 };
        let view = BoardView { round, state: &state, remark: &remark, warnings: &[], score };
        for (columns, rows) in
            (16..60).step_by(3).flat_map(|columns| (2..26).map(move |rows| (columns, rows)))
        {
            let Some(text) = view.draw_if_playable(WindowSize { columns, rows }) else { continue };
            assert!(width(&text) <= columns && text.len() <= rows, "{columns}×{rows}: {text:#?}");
            assert!(view.fits(WindowSize { columns, rows: rows + 1 }), "{columns}×{rows}");
        }
        assert!(view.fits(WindowSize { columns: 59, rows: 20 }));
    }
}

#[test]
fn the_prompt_is_near_the_square_and_a_long_remark_moves_only_the_prompt() {
    for round in &small_boards() {
        let calm = drawn(round, &Remark::opening(round), Score::default());
        let bottom = bottom_border(&calm);
        assert!(calm.len() - 1 - bottom <= 7, "{calm:#?}");
        for rows in 1..30 {
            let remark = Remark::of_text(vec!["A remark.".into(); rows]);
            let text = drawn(round, &remark, Score::default());
            assert_eq!(text[..=bottom], calm[..=bottom]);
            assert_eq!(text.last(), calm.last());
        }
    }
}

#[test]
fn the_score_is_shown_once_a_round_has_been_played() {
    for round in &small_boards() {
        assert!(!screen(round).contains("Score"));
        let text = drawn(round, &Remark::default(), Score { wins: 2, losses: 1 });
        assert!(text[1].ends_with("Score: 2 wins, 1 loss"), "{text:#?}");
    }
}

#[test]
fn a_mark_and_its_legend_appear_together() {
    let mut round = Round::entry(3);
    assert!(!screen(&round).contains('+'));
    round.apply(Move::Put(Cell::new(0, 0), 9.into())).unwrap();
    let text = screen(&round);
    assert!(text.contains("+6 means") && !text.contains("-1") && !text.contains("+15"), "{text}");
    round.apply(Move::Put(Cell::new(0, 1), 8.into())).unwrap();
    assert!(screen(&round).contains("-2 means"));

    let mut puzzle = Round::of_id(PUZZLE);
    assert!(!screen(&puzzle).contains('*'));
    puzzle.apply(Move::Put(Cell::new(0, 2), 2.into())).unwrap();
    assert!(screen(&puzzle).contains("have a *"));
}

#[test]
fn a_note_is_drawn_in_its_cell_and_is_hidden_while_its_number_is_on_the_board() {
    let mut round = Round::of_id(PUZZLE);
    round.apply(Move::Note(Cell::new(1, 2), vec![6.into(), 7.into(), 8.into()])).unwrap();
    assert!(screen(&round).contains(" 6 7 8°"));
    round.apply(Move::Put(Cell::new(2, 0), 7.into())).unwrap();
    assert!(screen(&round).contains(" 6 8°"));
    round.apply(Move::Undo).unwrap();
    assert!(screen(&round).contains(" 6 7 8°"));
}

#[test]
fn the_answers_of_an_exercise_do_not_change_the_width_of_its_square() {
    let mut round = Round::of_id("own-x-x-96-95-99-x-x-x-x-s297");
    let border = |round: &Round| screen(round).lines().nth(2).unwrap().find('╮');
    let at_start = border(&round);
    round.apply(Move::Reveal).unwrap();
    assert_eq!(border(&round), at_start);
}

#[test]
fn a_refusal_keeps_the_hint_and_its_highlights() {
    let mut round = Round::of_id(PUZZLE);
    let event = round.apply(Move::Hint).unwrap();
    assert!(remark::is_hint(&event));
    let hint = Remark::of_event(&event, &round);
    let both = Remark::of_refusal(&Refusal::invalid("Enter a number."), Some("x")).above(&hint);
    assert!(both.wordings[0].ends_with(&hint.wordings[0]));
    assert_eq!((both.cells, both.lines), (hint.cells, hint.lines));
}

#[test]
fn at_every_size_the_marked_cell_shows_all_its_notes_under_a_long_remark() {
    for order in 3..=9 {
        let mut round = Round::entry(order);
        let all: Vec<Number> = (1..=(order * order).min(20)).map(Number::from).collect();
        for cell in Cell::all(order) {
            round.apply(Move::Note(cell, all.clone())).unwrap();
        }
        let text = drawn(&round, &Remark::of_text(vec!["A remark.".into(); 20]), Score::default());
        let words = text.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(&format!("row 1, column 1: {}.", joined(&all, " "))), "{text:#?}");
        assert!(
            text.len() <= WINDOW.rows && words.contains('╯') && words.contains("Free numbers"),
            "{text:#?}"
        );
    }
}
