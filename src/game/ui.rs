//! What the game asks of a front end, and all that it can say.

use std::io;
use std::time::Duration;

use super::discovery::{DiscoveryQuestion, Response};
use super::lesson::LessonPage;
use super::presets::Preset;
use super::score::{News, Score, Stats};
use super::{Assistance, Cursor, Event, Move, NextRound, Prompt, Refusal, Round, UnfinishedTask};
use crate::square::{Judgement, Number};
use crate::task::Task;

/// A front end. It collects input and shows messages, and checks nothing.
pub(crate) trait Ui {
    fn ask(&mut self, prompt: Prompt) -> Result<String, Stop>;

    fn tell(&mut self, message: Message) -> Result<(), Stop>;

    /// A front end with a board answers with keys, or with its own answer line.
    fn ask_move(&mut self, round: &Round) -> Result<Reply, Stop> {
        self.ask(round.prompt())
            .map(|answer| Reply::Typed(TypedLine { answer, cursor: None, is_pasted: false }))
    }

    /// Runs a search that may take a while, without freezing. `round` is how things stand meanwhile.
    fn wait_for(&mut self, round: &Round, search: SearchJob) -> Result<SearchResult, Stop>;

    /// Time that only goes forward, from any start.
    fn clock(&self) -> Duration;
}

pub(crate) type SearchJob = Box<dyn FnOnce() -> SearchResult + Send>;

/// A round after a move that took a search, and what came of the move.
pub(crate) struct SearchResult {
    pub round: Round,
    pub result: Result<Event, Refusal>,
}

pub(crate) enum Reply {
    Typed(TypedLine),
    Move(Move),
    Menu,
}

pub(crate) struct TypedLine {
    pub answer: String,
    /// `None` without a board.
    pub cursor: Option<Cursor>,
    /// Its line break was pasted too, so it may hold numbers but no command.
    pub is_pasted: bool,
}

impl From<TypedLine> for Reply {
    fn from(typed: TypedLine) -> Self {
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
    Question(DiscoveryQuestion),
    Answered(DiscoveryQuestion, Response),
    NumberKinds,
    PracticeLevels,
    /// The player's own square is full, and this is its verdict.
    Checked(&'a Judgement),
    /// The player's own square has many answers.
    ManyAnswers {
        order: usize,
    },
    /// A row of it seems too long.
    MixedNumberTip,
    Help(Prompt),
    Refused(&'a Refusal),
    /// The next value starts this row, counted from 0, or returns to it.
    Row(usize),
    /// A round or a lesson starts.
    RoundStarted(&'a Round),
    /// A move has been made, and this is how things stand.
    Moved(&'a Event, &'a Round),
    Finished(&'a Outcome<'a>),
    /// What can be typed at "Play again?".
    WhatNext {
        another: NextRound,
        can_fix: bool,
    },
    LessonPage(&'a LessonPage),
    /// The player has left a puzzle.
    Left(&'a Task),
    /// It can be continued.
    Kept,
    /// Another game has finished it.
    NoLongerKept,
    Notice(SaveNotice<'a>),
    /// The puzzles that can be continued, newest first.
    KeptList(&'a [UnfinishedTask]),
    Warning(&'a str),
    /// This warning no longer holds.
    WarningWithdrawn(&'a str),
    Farewell(Score),
}

/// Something about the kept puzzles that stays in view for the rest of a round.
#[derive(Clone, Copy)]
pub(crate) enum SaveNotice<'a> {
    /// Another game has played on in this puzzle, and its moves have been taken over.
    ContinuedElsewhere,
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
    pub kept: &'a [UnfinishedTask],
}

/// The end of a round.
pub(crate) struct Outcome<'a> {
    pub judgement: &'a Judgement,
    pub story: Option<&'a str>,
    pub assistance: Assistance,
    pub score: Score,
    pub news: Vec<News>,
    /// What the letters of the player's own square have turned out to be.
    pub letters: Vec<(char, Number)>,
}
