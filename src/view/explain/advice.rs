//! The wording of advice on a square that the player is entering: whether it can still become
//! magic, and what to do if it cannot.
//!
//! A dead end is the move after which no magic square was possible. The Lo Shu is the 3×3 magic
//! square of 1 to 9.

use super::candidates;
use crate::round::Change;
use crate::round::advice::{Advice, DeadEnd, LoShuMistake};
use crate::text::{count, sentence};
use crate::view::layout::Text;

/// Answers a request for a hint. If the square can still become magic, the text suggests a number.
/// If it cannot, the text names the move to blame and a way to mend it. `is_full` says that the
/// square has no blank.
pub(super) fn hint(advice: &Advice, is_full: bool) -> Text {
    let (dead_end, swap) = match advice {
        Advice::Possible { cell, value } => {
            return vec![format!("It can still become magic. Try {value} in {cell}, for example.")];
        }
        Advice::Unknown => {
            return vec![
                "I do not know whether it can still become magic: the search gave up.".into(),
            ];
        }
        Advice::Impossible(dead_end, swap) => (dead_end, swap),
    };
    let DeadEnd { ref change, undos, is_certain, broken, is_out_of_place } = **dead_end;
    let or_before = if is_certain { "" } else { ", if not before" };
    // A full square is never called impossible, because enough swaps can always make it magic.
    let (now, since) = match (is_full, swap) {
        (true, None) => ("No single swap makes it magic.", "It first went wrong"),
        (true, Some(_)) => ("One swap makes it magic.", "It first went wrong"),
        (false, _) => ("It can no longer become magic.", "It became impossible"),
    };
    let mut text = vec![now.into(), format!("{since} with {}{or_before}.", change_name(change))];
    // The reason is a line that the move left unfinishable, or a number where no Lo Shu has it.
    if let Some(gap) = broken {
        text.push(sentence(candidates::why_unfinishable(gap)));
    } else if is_out_of_place {
        text.push("In a 3×3, 5 is always in the centre and the corners are even.".into());
    }
    text.push(match swap {
        Some([(_, first), (_, second)]) => {
            format!("One way to mend it is to type swap {first} {second}")
        }
        None => format!("To take back {}, type undo mistake", count(undos, "move", "moves")),
    });
    text
}

/// Says why the numbers placed in a 3×3 cannot be part of a Lo Shu.
pub(super) fn lo_shu_mistake(mistake: LoShuMistake) -> String {
    match mistake {
        LoShuMistake::OutOfPlace(value) if value % 2 == 0 => {
            format!("{value} is even, so it belongs in a corner.")
        }
        LoShuMistake::OutOfPlace(value) => {
            format!("{value} belongs on an edge, between two corners.")
        }
        LoShuMistake::UnfinishableLine(gap) => {
            format!("With that, {}.", candidates::why_unfinishable(gap))
        }
        LoShuMistake::NoSingleCause => "The lines cannot all make 15 from here.".into(),
    }
}

/// Reports that `undo mistake` took back every move from the dead end onwards.
pub(super) fn mistake_undone(&DeadEnd { ref change, undos, is_certain, .. }: &DeadEnd) -> Text {
    let outlook = if is_certain {
        "It can become magic again."
    } else {
        "I do not know whether that is enough: the search gave up."
    };
    vec![
        format!("Took back {}, to before {}.", count(undos, "move", "moves"), change_name(change)),
        outlook.into(),
    ]
}

/// Names a move inside a sentence, as in `the swap of 2 and 7`.
fn change_name(change: &Change) -> String {
    match change {
        Change::Edit { cell, after, .. } => {
            after.map_or(format!("the change to {cell}"), |value| format!("the {value} in {cell}"))
        }
        Change::Note(..) | Change::Restart(..) => "that move".into(),
        Change::Swap([(_, first), (_, second)]) => format!("the swap of {first} and {second}"),
    }
}
