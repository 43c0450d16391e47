//! The interface between the game and a front end: the [`Ui`] trait, the replies that the game
//! receives, and the messages that it sends.

use std::io;
use std::time::Duration;

use crate::round::score::Score;
use crate::round::{Cursor, Event, Move, Refusal, Round};
use crate::view::pages::outcome::Outcome;
use crate::view::{OutputMode, Text, words};

/// A front end. It collects input and shows messages, and leaves the rules to the game.
pub(crate) trait Ui {
    fn ask(&mut self, prompt: &str, kind: AnswerKind) -> Result<String, Stop>;

    /// How text has to be laid out just now.
    fn output_mode(&self) -> OutputMode;

    fn tell(&mut self, message: Message) -> Result<(), Stop>;

    /// Asks for a move. By default this reads a line; a front end with a board also takes keys.
    fn ask_move(&mut self, round: &Round) -> Result<Reply, Stop> {
        self.ask(words::move_prompt(round), AnswerKind::Short)
            .map(|answer| Reply::Typed(TypedLine { answer, cursor: None, is_pasted: false }))
    }

    /// Runs a search that may take a while, and stays responsive. `round` may be drawn meanwhile.
    fn wait_for(&mut self, round: &Round, search: SearchJob) -> Result<SearchResult, Stop>;

    /// Returns the time since some fixed moment. It never goes backwards.
    fn clock(&self) -> Duration;
}

/// What sort of answer a prompt takes, which decides how its line is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerKind {
    /// A number or a word.
    Short,
    /// A list of numbers, which may be pasted from a spreadsheet.
    List,
    /// A homework square, or its first row.
    Square,
    /// A further line of a list or a square.
    NextRow,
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

/// What the game can tell the player. The kinds of text differ in how a screen keeps them in view.
pub(crate) enum Message<'a> {
    Text(Text),
    /// Text that still matters in the next round. A board that would hide it repeats it.
    News(Text),
    /// The scores or the instructions, which the next menu must not push out of view.
    Page(Text),
    Menu(Text),
    /// A page that waits until the page before it has been read.
    LessonPage(Text),
    /// The help of a round, in several wordings from the longest to the shortest.
    Help(Vec<Text>),
    Refused(&'a Refusal),
    /// The next value goes in this row, counted from 0, which is not the row last announced.
    Row(usize),
    /// A round or a lesson starts, with the score of this run so far.
    RoundStarted(&'a Round, Score),
    /// A move had this result, and left the round in this state.
    Moved(&'a Event, &'a Round),
    Finished(&'a Outcome<'a>),
    /// News about the saved puzzles, which stays in view for the rest of a round.
    Notice(&'a str),
    /// The store had trouble with reading or saving.
    Warning(&'a str),
    /// This warning no longer holds.
    WarningWithdrawn(&'a str),
}
