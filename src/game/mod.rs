//! The game: its rules, and the order in which it asks and tells things. It reaches the player only
//! through the [`Ui`] trait, and saved data only through the [`Store`] trait.
//!
//! `menu` is the outer loop, `options` has the dialogue of each menu entry, and `round_loop` plays
//! a round for all of them. Start with `options/entry.rs`.
//!
//! The "order" of a square is its number of rows. A "board" is the full-screen front end, which has
//! a cursor.

use jiff::civil::Date;

use crate::round::score::{Score, Stats};
use crate::solve::Random;

mod asking;
mod discovery;
mod figures;
mod finish;
mod homework;
mod menu;
mod menu_page;
mod misheard;
mod move_words;
mod next_round;
mod options;
mod round_help;
mod round_loop;
mod saving;
mod spoken;
mod store;
mod typed;
mod typed_move;
mod ui;

pub(crate) use menu::{Start, run};
pub(crate) use store::{Missing, PuzzleKey, SaveOutcome, Store};
pub(crate) use typed::MAX_LINE;
pub(crate) use ui::{AnswerKind, Message, Reply, SearchJob, SearchResult, Stop, TypedLine, Ui};

/// One run of the game, from the program's start to its exit.
struct Game<'a> {
    ui: &'a mut dyn Ui,
    store: &'a mut dyn Store,
    random: Random,
    /// Gives the local date.
    today: &'a dyn Fn() -> Date,
    /// The wins and losses of this run only.
    score: Score,
    /// The statistics of all saved rounds. They are read when first needed, so that a long history
    /// never delays the start.
    stats: Option<Stats>,
}
