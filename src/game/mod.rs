//! The game: its rules, and the order in which it asks and tells things. It reaches the player only
//! through the [`Ui`] trait, and saved data only through the [`Store`] trait.
//!
//! `menu` is the outer loop, `options` has the dialogue of each menu entry, and `round` has the
//! rules for filling one square. Start with `options/entry.rs`.
//!
//! The "order" of a square is its number of rows. A "task" is a puzzle or an exercise: a square
//! with some cells given as clues. A "board" is the full-screen front end, which has a cursor.

pub(crate) mod advice;
mod asking;
pub(crate) mod discovery;
mod expected;
mod finish;
mod history;
mod homework;
pub(crate) mod lesson;
mod letter_news;
mod menu;
mod misheard;
mod move_word;
mod moves;
mod next_round;
mod options;
pub(crate) mod presets;
mod prompt;
mod refusal;
mod round;
pub(crate) mod score;
mod spoken;
mod store;
mod typed;
mod typed_move;
mod ui;

pub(crate) use expected::Expected;
pub(crate) use history::{Change, Notes};
pub(crate) use letter_news::LetterNews;
pub(crate) use menu::run;
pub(crate) use move_word::MoveWord;
pub(crate) use moves::{Aim, Cursor, Event, Move};
pub(crate) use next_round::NextRound;
pub(crate) use prompt::Prompt;
pub(crate) use refusal::Refusal;
pub(crate) use round::{EntryKind, LineStatus, NeedsDisplay, Round, RoundKind};
pub(crate) use score::Assistance;
pub(crate) use store::{MOST_KEPT, SaveOutcome, Store, UnfinishedTask};
pub(crate) use typed::MAX_LINE;
pub(crate) use ui::{
    Menu, MenuLine, Message, Outcome, Reply, SaveNotice, SearchJob, SearchResult, Stop, TypedLine,
    Ui,
};

use crate::puzzle::Random;
use score::{Score, Stats};

/// One run of the game, from the program's start to its exit.
struct Game<'a> {
    ui: &'a mut dyn Ui,
    store: &'a mut dyn Store,
    random: Random,
    /// The wins and losses of this run only.
    score: Score,
    /// The statistics of all saved rounds. They are read when first needed, so that a long history
    /// never delays the start.
    stats: Option<Stats>,
}
