//! The game: its rules and its dialogue, for any front end. It neither words nor draws anything.

pub(crate) mod advice;
mod dialogue;
mod finish;
pub(crate) mod lesson;
mod menu;
mod modes;
mod moves;
pub(crate) mod presets;
mod refusal;
mod round;
pub(crate) mod score;
mod store;
mod typed;
mod ui;

pub(crate) use menu::run;
pub(crate) use moves::{Edit, Event, Move};
pub(crate) use refusal::{Expected, Refusal};
pub(crate) use round::{Round, RoundKind};
pub(crate) use store::{Store, Unfinished};
pub(crate) use typed::MAX_LINE;
pub(crate) use ui::{MenuLine, Message, Outcome, Prompt, Reply, Scene, Stop, Ui};

use crate::puzzle::Random;
use score::{Score, Stats};

/// One run of the game.
struct Game<'a> {
    ui: &'a mut dyn Ui,
    store: &'a mut dyn Store,
    random: Random,
    score: Score,
    /// All rounds ever, read when first needed so that a long history never delays the start.
    stats: Option<Stats>,
}
