//! Tests of the rules of a round, without any front end.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::lesson::next_value;
use super::*;
use crate::solve::Completion;

impl Round {
    /// The start of the puzzle with this ID, for the tests of any layer.
    pub fn of_id(id: &str) -> Self {
        Self::resume(Progress::fresh(id.parse().unwrap()))
    }
}

/// Returns a 3×3 puzzle whose clues are 4 and 9 at the start of the top row, and 5 in the centre.
fn puzzle() -> Round {
    Round::of_id("3-49xx5xxxx")
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut round = puzzle();
    let (clue, blank) = (Cell::new(0, 0), Cell::new(0, 2));
    let refused = [
        Move::Put(clue, 1.into()),
        Move::Clear(clue),
        Move::Put(blank, 10.into()),
        Move::Put(blank, 9.into()),
        Move::Fill { from: None, values: vec![1.into(); 2] },
    ];
    for played in refused {
        assert!(round.apply(played).is_err());
        assert_eq!((round.grid(), round.work.done().len()), (puzzle().grid(), 0));
    }
}

#[test]
fn a_hint_points_again_after_any_change() {
    let mut round = puzzle();
    assert!(matches!(round.apply(Move::Hint), Ok(Event::FirstHint(_))));
    round.apply(Move::Put(Cell::new(2, 2), 6.into())).unwrap();
    assert!(matches!(round.apply(Move::Hint), Ok(Event::FirstHint(_))));
    assert!(matches!(round.apply(Move::Hint), Ok(Event::SecondHint(_))));
    round.apply(Move::Undo).unwrap();
    assert_eq!(round.hints(), 3);
}

#[test]
fn a_fix_is_not_charged_with_the_hints_of_the_first_try() {
    let mut round = Round::entry(3);
    round.apply(Move::Hint).unwrap();
    assert_eq!([round.hints(), round.reopened().hints()], [1, 0]);
}

#[test]
fn the_earliest_wrong_entry_is_named_first() {
    let mut round = puzzle();
    round.apply(Move::Put(Cell::new(2, 2), 1.into())).unwrap();
    round.apply(Move::Put(Cell::new(0, 2), 3.into())).unwrap();
    assert!(matches!(
        round.apply(Move::Hint),
        Ok(Event::WrongEntry { cell: Cell { row: 2, .. }, .. })
    ));
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut round = puzzle();
    for played in
        [Move::Put(Cell::new(0, 2), 1.into()), Move::Undo, Move::Put(Cell::new(0, 2), 2.into())]
    {
        round.apply(played).unwrap();
    }
    assert_eq!(round.apply(Move::Redo), Ok(Event::NothingToRedo));
}

#[test]
fn in_a_lesson_redo_goes_no_further_than_the_player_has_been() {
    let mut lesson = Round::lesson(5);
    for played in [Move::Hint, Move::Hint, Move::Undo, Move::Undo, Move::Redo, Move::Redo] {
        lesson.apply(played).unwrap();
    }
    assert_eq!(
        (lesson.apply(Move::Redo), next_value(lesson.grid())),
        (Ok(Event::NothingToRedo), 3)
    );
}

#[test]
fn in_a_lesson_only_the_next_number_can_be_placed() {
    let mut lesson = Round::lesson(3);
    let refusal = Err(Refusal::invalid("The numbers go in one by one, and 1 is next."));
    assert_eq!(lesson.apply(Move::Put(Cell::new(2, 1), 2.into())), refusal);
    assert_eq!(lesson.apply(Move::Put(Cell::new(0, 0), 2.into())), refusal);
}

fn any_move() -> impl Strategy<Value = Move> {
    let (cell, value) = (
        || (0..16_usize).prop_map(|index| Cell::at(index, 4)),
        || (0..18_i32).prop_map(Number::from),
    );
    prop_oneof![
        (proptest::option::of(cell()), value())
            .prop_map(|(from, value)| Move::Fill { from, values: vec![value] }),
        (cell(), value()).prop_map(|(cell, value)| Move::Put(cell, value)),
        cell().prop_map(Move::Clear),
        (value(), value()).prop_map(|(first, second)| Move::Swap(first, second)),
        proptest::sample::select(vec![Move::Undo, Move::UndoMistake, Move::Hint]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Default::default() })]

    #[test]
    fn undo_restores_every_earlier_state(moves in proptest::collection::vec(any_move(), 0..60)) {
        let (mut round, mut earlier) = (Round::entry(4), Vec::new());
        for played in moves {
            let mut expected = round.grid().clone();
            match round.apply(played) {
                Ok(Event::Undone(_)) => expected = earlier.pop().unwrap(),
                Ok(Event::MistakeUndone(_)) => {
                    while expected.to_classic().unwrap().complete() == Completion::Impossible {
                        expected = earlier.pop().unwrap();
                    }
                }
                Ok(Event::Changed | Event::Filled(_) | Event::Swapped(_)) if *round.grid() != expected => {
                    earlier.push(std::mem::replace(&mut expected, round.grid().clone()));
                }
                _ => {}
            }
            prop_assert_eq!(round.grid(), &expected);
        }
        while let Some(state) = earlier.pop() {
            round.apply(Move::Undo).unwrap();
            prop_assert_eq!(round.grid(), &state);
        }
        prop_assert_eq!(round.apply(Move::Undo), Ok(Event::NothingToUndo));
    }
}

#[test]
fn of_two_numbers_that_have_traded_places_one_is_the_suspect() {
    let mut round = puzzle();
    let values = [2, 7, 3, 8, 1, 6].map(Number::from).to_vec();
    round.apply(Move::Fill { from: None, values }).unwrap();
    assert_eq!(round.suspect_cell(), Some(Cell::new(1, 2)));
    round.apply(Move::Put(Cell::new(1, 2), 7.into())).unwrap();
    assert!(round.suspect_cell().is_none() && round.final_verdict().is_some());
}
