//! `Square` and `Grid`: building them, checking them, and their errors.

use magic_square::{Grid, GridError, OrderError, ShapeError, Square};
use proptest::prelude::*;

use crate::support::*;

fn each_arrangement(values: &mut [i32], fixed: usize, visit: &mut impl FnMut(&[i32])) {
    if fixed == values.len() {
        visit(values);
    }
    for other in fixed..values.len() {
        values.swap(fixed, other);
        each_arrangement(values, fixed + 1, visit);
        values.swap(fixed, other);
    }
}

#[test]
fn exactly_8_arrangements_of_1_to_9_are_magic() {
    let (mut all, mut magic) = (0, 0);
    each_arrangement(&mut [1, 2, 3, 4, 5, 6, 7, 8, 9], 0, &mut |values| {
        all += 1;
        magic += usize::from(Square::from_rows(values.chunks(3)).unwrap().is_lo_shu());
    });
    assert_eq!((all, magic), (362_880, 8));
}

#[test]
fn the_constructions_are_magic_at_every_order() {
    for order in (3..=200).chain([1, 1998, 1999, 2000]) {
        assert!(Square::magic(order).unwrap().is_magic(), "{order}");
    }
    assert!(!Square::magic(4).unwrap().is_lo_shu());
}

#[test]
fn a_verdict_gives_every_figure_behind_it() {
    let verdict = Square::from_rows([[1, 2, 2], [4, 5, 6], [7, 8, 20]]).unwrap().check();
    assert_eq!((verdict.target(), verdict.is_magic()), (15, false));
    assert_eq!([verdict.row_sums(), verdict.column_sums()], [[5, 15, 35], [12, 15, 28]]);
    assert_eq!(verdict.diagonal_sums(), [26, 14]);
    assert_eq!(
        [verdict.repeated(), verdict.missing(), verdict.out_of_range()],
        [&[2][..], &[3, 9], &[20]]
    );
}

#[test]
fn a_value_has_an_adjacent_sum_only_if_the_square_holds_it() {
    let lo_shu: Square = LO_SHU.parse().unwrap();
    assert_eq!([5, 4, 10].map(|value| lo_shu.adjacent_sum(value)), [Some(40), Some(17), None]);
}

#[test]
fn errors_say_which_rule_was_broken() {
    assert_eq!(Square::magic(0), Err(OrderError::OutOfRange(0)));
    assert_eq!(Square::magic(2001), Err(OrderError::OutOfRange(2001)));
    assert_eq!(Square::from_rows(Vec::<Vec<i32>>::new()), Err(ShapeError::Empty));
    let ragged = Square::from_rows([vec![1, 2], vec![3]]);
    assert!(matches!(ragged, Err(ShapeError::RowLength { row: 2, length: 1, order: 2, .. })));
    let error = |text: &str| text.parse::<Grid>().unwrap_err();
    assert_eq!(error("1 2 3 4"), GridError::Order(2));
    assert!(matches!(
        error("1 _ _ _ _ 1 _ _ _"),
        GridError::Repeated { value: 1, row: 2, column: 3, first_row: 1, first_column: 1, .. }
    ));
    assert!(matches!(
        error("_ -4 _ _ _ _ _ _ _"),
        GridError::OutOfRange { value: -4, row: 1, column: 2, largest: 9, .. }
    ));
}

/// A magic square with a few cells swapped or overwritten.
fn nearly_magic() -> impl Strategy<Value = Square> {
    let change = (
        any::<prop::sample::Index>(),
        any::<prop::sample::Index>(),
        prop::option::weighted(0.3, any::<i32>()),
    );
    (3..10_usize, prop::collection::vec(change, 0..3)).prop_map(|(order, changes)| {
        let mut values = rows(&Square::magic(order).unwrap()).concat();
        for (a, b, value) in changes {
            let (a, b) = (a.index(values.len()), b.index(values.len()));
            values.swap(a, b);
            values[a] = value.unwrap_or(values[a]);
        }
        Square::from_rows(values.chunks(order)).unwrap()
    })
}

proptest! {
    #![proptest_config(fixed_cases(1000))]

    #[test]
    fn turning_or_mirroring_never_changes_a_verdict(square in nearly_magic()) {
        let turned = (0..square.order()).map(|column| square.rows().rev().map(|row| row[column]).collect::<Vec<_>>());
        let essence = |square: &Square| {
            let verdict = square.check();
            (verdict.kind(), verdict.properties().to_vec(), verdict.repeated().to_vec(), verdict.missing().to_vec())
        };
        prop_assert_eq!(essence(&Square::from_rows(turned).unwrap()), essence(&square));
        prop_assert_eq!(essence(&Square::from_rows(square.rows().rev()).unwrap()), essence(&square));
    }
}
