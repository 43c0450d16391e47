//! The interface between the game and a front end: the [`Ui`] trait, the replies that the game
//! receives, and the messages that it sends. A message holds only data, which `view` words.

use std::io;
use std::time::Duration;

use super::NextRound;
use super::discovery::{DiscoveryQuestion, Response};
use super::letter_news::LetterNews;
use super::presets::Preset;
use crate::puzzle::Puzzle;
use crate::round::lesson::LessonPage;
use crate::round::score::{News, Score, Stats};
use crate::round::{Assistance, Cursor, Event, Move, Progress, Prompt, Refusal, Round};
use crate::solve::QuestionNote;
use crate::square::{Number, Verdict};

/// A front end. It collects input and shows messages, and leaves the rules to the game.
pub(crate) trait Ui {
    fn ask(&mut self, prompt: Prompt) -> Result<String, Stop>;

    fn tell(&mut self, message: Message) -> Result<(), Stop>;

    /// Asks for a move. By default this reads a line; a front end with a board also takes keys.
    fn ask_move(&mut self, round: &Round) -> Result<Reply, Stop> {
        self.ask(round.prompt())
            .map(|answer| Reply::Typed(TypedLine { answer, cursor: None, is_pasted: false }))
    }

    /// Runs a search that may take a while, and stays responsive. `round` may be drawn meanwhile.
    fn wait_for(&mut self, round: &Round, search: SearchJob) -> Result<SearchResult, Stop>;

    /// Returns the time since some fixed moment. It never goes backwards.
    fn clock(&self) -> Duration;
}

/// A slow move, packed so that a front end can run it on another thread.
pub(crate) type SearchJob = Box<dyn FnOnce() -> SearchResult + Send>;

/// A round after a move that took a search, and what came of the move.
pub(crate) struct SearchResult {
    pub round: Round,
    pub result: Result<Event, Refusal>,
}

/// What a front end returns when it is asked for a move.
pub(crate) enum Reply {
    /// A line that the game has yet to parse.
    Typed(TypedLine),
    /// A move that the front end has already recognised, such as a key on the board.
    Move(Move),
    /// The player wants to go back to the menu.
    Menu,
}

pub(crate) struct TypedLine {
    pub answer: String,
    /// The board's cursor, or `None` if there is no board.
    pub cursor: Option<Cursor>,
    /// Whether the line was pasted with its line break. If so, only numbers are read from it, so
    /// that pasted text cannot run a command.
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
    /// The player asked to quit, or the input ended.
    Quit,
    /// Ctrl-C or another signal arrived. This is the signal's number.
    Signal(u8),
    /// An answer was longer than `MAX_LINE`.
    LineTooLong,
    Io(io::Error),
}

/// Everything that the game can tell the player.
#[derive(Clone, Copy)]
pub(crate) enum Message<'a> {
    /// The greeting. `is_newcomer` is set if nothing is saved and the game starts at the menu.
    Welcome {
        is_newcomer: bool,
    },
    Menu(Menu<'a>),
    Instructions,
    Scores(&'a Stats),
    /// The list of ready-made squares that the player can choose to have judged.
    Presets(&'a [Preset]),
    /// The levels of difficulty that are offered for a puzzle with `order` rows.
    Levels {
        order: usize,
    },
    /// A question of "Start here", the lesson that leads a beginner to the 3×3 magic square.
    Question(DiscoveryQuestion),
    /// The game's response of the player's answer to a question of "Start here".
    Answered(DiscoveryQuestion, Response),
    /// The kinds of number that the player can practise with, such as decimals or fractions.
    NumberKinds,
    PracticeLevels,
    /// The verdict on a homework square (one that the player brought and typed in) with no blanks.
    Checked(&'a Verdict),
    /// The clues of a homework square allow many answers.
    ManyAnswers {
        order: usize,
    },
    /// A list that is not magic as it stands could be arranged into a magic square.
    UseTip,
    /// How the player's homework was understood.
    Understood(&'a QuestionNote),
    /// The answer to the player's homework suggests a copying slip.
    CheckCopy,
    /// A step in finding the letters of a homework square with expressions.
    Letters(LetterNews<'a>),
    Help(Prompt),
    Refused(&'a Refusal),
    /// The next value goes in this row, counted from 0, which is not the row last announced.
    Row(usize),
    /// A round or a lesson starts, with the score of this run so far.
    RoundStarted(&'a Round, Score),
    /// A move had this result, and left the round in this state.
    Moved(&'a Event, &'a Round),
    Finished(&'a Outcome<'a>),
    /// The player has just lost with a square, and may correct it.
    FixOffer,
    /// The player has gone back to the menu from a half-typed square, which is not kept.
    EntryDropped,
    LessonPage(&'a LessonPage),
    /// The player has left a puzzle that is not saved, so its ID is the one way back to it.
    Left(&'a Puzzle),
    /// The puzzle that the player has left is saved, and can be continued.
    Kept,
    /// The puzzle that the player chose to continue is gone, as when another copy of the program
    /// has finished it.
    NoLongerKept,
    Notice(SaveNotice<'a>),
    /// The puzzles that can be continued, newest first.
    KeptList(&'a [Progress]),
    /// The store had trouble with reading or saving.
    Warning(&'a str),
    /// This warning no longer holds.
    WarningWithdrawn(&'a str),
    /// The game ends, with the score of this run.
    Farewell(Score),
}

/// News about the saved puzzles, which stays in view for the rest of a round.
#[derive(Clone, Copy)]
pub(crate) enum SaveNotice<'a> {
    /// Another copy of the program has saved moves in this puzzle, and play goes on from them.
    ContinuedElsewhere,
    /// Another copy of the program has finished this puzzle, so moves are no longer saved.
    FinishedElsewhere,
    /// This puzzle starts afresh although it has saved progress, which the first move will replace.
    KeptAlready,
    /// This exercise follows a continued one, whose chosen sum was not saved.
    NewSum,
    /// This puzzle, the oldest one saved, was dropped to make room for the current one.
    Dropped(&'a Puzzle),
}

/// Everything that the menu shows.
#[derive(Clone, Copy)]
pub(crate) struct Menu<'a> {
    pub lines: &'a [MenuLine<'a>],
    /// The wins and losses of this run.
    pub score: Score,
    /// The round that Enter starts, if any.
    pub replay: Option<NextRound>,
}

pub(crate) struct MenuLine<'a> {
    pub key: char,
    pub label: &'static str,
    /// Whether the line stands out, as those for entering a square and for judging a list do.
    pub is_main: bool,
    /// For "Continue", the unfinished puzzles, newest first. It is empty for the other lines.
    pub kept: &'a [Progress],
}

/// Everything that is shown at the end of a round.
pub(crate) struct Outcome<'a> {
    pub verdict: &'a Verdict,
    /// The story of the famous square that the player chose, if the round judged one.
    pub story: Option<&'a str>,
    pub assistance: Assistance,
    /// The wins and losses of this run, including this round.
    pub score: Score,
    /// Remarks on the player's collection of squares and best times, such as a new record.
    pub news: Vec<News>,
    /// The value of each blank that the player's homework named with a letter.
    pub letters: Vec<(char, Number)>,
}
