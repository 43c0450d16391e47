//! What the game asks of a front end, and all that it can say.

use std::io;
use std::time::Duration;

use super::discovery::{Question, Response};
use super::lesson::Stage;
use super::presets::Preset;
use super::score::{News, Score, Stats};
use super::{Aid, Event, Mark, Move, Prompt, Refusal, Round, Setup, Unfinished};
use crate::square::{Judgement, Number};
use crate::task::Task;

/// A front end. It collects input and shows messages, and checks nothing.
pub(crate) trait Ui {
    fn ask(&mut self, prompt: Prompt) -> Result<String, Stop>;

    fn tell(&mut self, message: Message) -> Result<(), Stop>;

    /// A front end with a board answers with keys, or with its own answer line.
    fn ask_move(&mut self, round: &Round) -> Result<Reply, Stop> {
        self.ask(round.prompt())
            .map(|answer| Reply::Typed(Typed { answer, mark: None, is_pasted: false }))
    }

    /// Runs a search that may take a while, without freezing. `round` is how things stand meanwhile.
    fn wait_for(&mut self, round: &Round, search: Search) -> Result<Searched, Stop>;

    /// Time that only goes forward, from any start.
    fn clock(&self) -> Duration;
}

pub(crate) type Search = Box<dyn FnOnce() -> Searched + Send>;

/// A round after a move that took a search, and what came of the move.
pub(crate) struct Searched {
    pub round: Round,
    pub result: Result<Event, Refusal>,
}

pub(crate) enum Reply {
    Typed(Typed),
    Move(Move),
    Menu,
}

pub(crate) struct Typed {
    pub answer: String,
    /// `None` without a board.
    pub mark: Option<Mark>,
    /// Its line break was pasted too, so it may hold numbers but no command.
    pub is_pasted: bool,
}

impl From<Typed> for Reply {
    fn from(typed: Typed) -> Self {
        Self::Typed(typed)
    }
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

#[derive(Clone, Copy)]
pub(crate) enum Message<'a> {
    /// `is_newcomer` while nothing is saved.
    Welcome {
        is_newcomer: bool,
    },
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
    Question(Question),
    Answered(Question, Response),
    Families,
    PracticeLevels,
    /// The player's own square is full, and this is its verdict.
    Checked(&'a Judgement),
    /// The player's own square has many answers.
    LeftOpen {
        order: usize,
    },
    /// A row of it seems too long.
    MixedNumberTip,
    Help(Prompt),
    Refused(&'a Refusal),
    /// The next value starts this row, counted from 0, or returns to it.
    Row(usize),
    /// A round or a lesson starts.
    Opening(&'a Round),
    /// A move has been made, and this is how things stand.
    Moved(&'a Event, &'a Round),
    Finished(&'a Outcome<'a>),
    /// What can be typed at "Play again?".
    WhatNext {
        another: Setup,
        can_fix: bool,
    },
    Stage(&'a Stage),
    /// The player has left a puzzle.
    Left(&'a Task),
    /// It can be continued.
    Kept,
    /// Another game has finished it.
    NoLongerKept,
    Notice(Notice<'a>),
    /// The puzzles that can be continued, newest first.
    KeptList(&'a [Unfinished]),
    Warning(&'a str),
    /// This warning no longer holds.
    Withdrawn(&'a str),
    Farewell(Score),
}

/// Something about the kept puzzles that stays in view for the rest of a round.
#[derive(Clone, Copy)]
pub(crate) enum Notice<'a> {
    /// Another game has played on in this puzzle, and its moves have been taken over.
    Overtaken,
    /// The puzzle starts afresh, and a move will replace what is kept of it.
    KeptAlready,
    /// The oldest puzzle has made room for this one.
    Dropped(&'a Task),
}

pub(crate) struct MenuLine<'a> {
    pub key: char,
    pub label: &'static str,
    /// One of the two things that the game is about.
    pub is_main: bool,
    /// The puzzles that it leads to, newest first.
    pub kept: &'a [Unfinished],
}

/// The end of a round.
pub(crate) struct Outcome<'a> {
    pub judged: &'a Judgement,
    pub story: Option<&'a str>,
    pub aid: Aid,
    pub score: Score,
    pub news: Vec<News>,
    /// What the letters of the player's own square have turned out to be.
    pub letters: Vec<(char, Number)>,
}
