//! What the game asks of a front end, and all that it can say.

use std::io;
use std::time::Duration;

use super::lesson::{Lesson, Stage};
use super::presets::Preset;
use super::score::{News, Score, Stats};
use super::{Event, Move, Refusal, Round};
use crate::puzzle::{Grid, Puzzle};
use crate::square::Square;

/// A front end. It collects input and shows messages, and checks nothing.
pub(crate) trait Ui {
    fn ask(&mut self, prompt: Prompt) -> Result<String, Stop>;

    fn tell(&mut self, message: Message) -> Result<(), Stop>;

    /// Asks for a move in a puzzle or a lesson. A front end with a board answers with keys.
    fn ask_move(&mut self, _scene: Scene) -> Result<Reply, Stop> {
        self.ask(Prompt::Move).map(Reply::Typed)
    }

    /// Time that only goes forward, from any start.
    fn clock(&self) -> Duration;
}

pub(crate) enum Reply {
    Typed(String),
    Move(Move),
    Menu,
}

/// Why the game ends.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The player said so, or the input ended.
    Quit,
    /// Ctrl-C or another signal, by its number.
    Signal(u8),
    LineTooLong,
    Io(io::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    Menu,
    Size,
    Value,
    Preset,
    RestOfList,
    Level,
    Move,
    PlayAgain,
}

/// A square that is being filled.
#[derive(Clone, Copy)]
pub(crate) enum Scene<'a> {
    Round(&'a Round),
    Lesson(&'a Lesson),
}

impl<'a> Scene<'a> {
    pub fn grid(self) -> &'a Grid {
        match self {
            Self::Round(round) => round.grid(),
            Self::Lesson(lesson) => lesson.grid(),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Message<'a> {
    Welcome,
    /// `follows_page` asks a screen to keep the page above in view.
    Menu {
        lines: &'a [MenuLine<'a>],
        follows_page: bool,
    },
    Instructions,
    Scores(&'a Stats),
    Presets(&'a [Preset]),
    Levels {
        order: usize,
    },
    Help(Prompt),
    LessonHelp,
    Refused(&'a Refusal),
    /// The next value starts this row, counted from 0, or returns to it.
    Row(usize, &'a Round),
    /// A puzzle or a lesson starts.
    Opening(Scene<'a>),
    /// A move has been made, and this is how things stand.
    Moved(&'a Event, Scene<'a>),
    Finished(&'a Outcome<'a>),
    Stage(&'a Stage),
    /// The player has left a puzzle that can be continued.
    Kept,
    Warning(&'a str),
    Farewell(Score),
}

pub(crate) struct MenuLine<'a> {
    pub key: char,
    pub label: &'static str,
    /// The puzzle that it leads to.
    pub puzzle: Option<&'a Puzzle>,
}

/// The end of a round.
pub(crate) struct Outcome<'a> {
    pub square: &'a Square,
    pub story: Option<&'a str>,
    /// The square is a puzzle's solution that the player gave up on.
    pub was_revealed: bool,
    pub was_hinted: bool,
    pub score: Score,
    pub news: Option<News>,
}
