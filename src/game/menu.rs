//! The outer loop: the menu, a round, and "Play again?".

use super::dialogue::Leave;
use super::score::Score;
use super::{Expected, Game, Message, Prompt, Refusal, Stop, Store, Ui, Unfinished, typed};
use crate::puzzle::{Puzzle, Random};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Enter,
    Preset,
    Puzzle,
    Learn,
    Scores,
    Instructions,
    Continue,
    Quit,
}

/// Options 1 to 6.
const NUMBERED: [Choice; 6] = [
    Choice::Enter,
    Choice::Preset,
    Choice::Puzzle,
    Choice::Learn,
    Choice::Scores,
    Choice::Instructions,
];

/// Plays until the game ends, starting at the `first` puzzle if there is one.
pub(crate) fn run(
    ui: &mut dyn Ui,
    store: &mut dyn Store,
    random: Random,
    first: Option<Puzzle>,
) -> Stop {
    let mut game = Game { ui, store, random, score: Score::default(), stats: None };
    let mut turn = game.open(first);
    let stop = loop {
        turn = match turn {
            Ok(follows) => game.menu(follows),
            Err(Leave::Menu) => game.menu(Follows::Round),
            Err(Leave::Game(stop)) => break stop,
        };
    };
    match (game.tell(Message::Farewell(game.score)), stop) {
        (Err(failure), Stop::Quit) => failure,
        (_, stop) => stop,
    }
}

/// What stands above the next menu.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Follows {
    Round,
    Page,
}

impl Game<'_> {
    fn open(&mut self, first: Option<Puzzle>) -> Result<Follows, Leave> {
        self.tell(Message::Welcome)?;
        let Some(puzzle) = first else {
            return Ok(Follows::Round);
        };
        self.solve_puzzle(Unfinished::fresh(puzzle))?;
        self.play_again()
    }

    fn menu(&mut self, follows: Follows) -> Result<Follows, Leave> {
        let unfinished = self.store.unfinished();
        let puzzle = unfinished.as_ref().map(|unfinished| &unfinished.puzzle);
        self.tell(Message::Menu { unfinished: puzzle, follows_page: follows == Follows::Page })?;
        match self.ask(Prompt::Menu, |answer| choice(answer, puzzle.is_some()))? {
            Choice::Enter => self.enter_square()?,
            Choice::Preset => self.use_preset()?,
            Choice::Puzzle => self.new_puzzle()?,
            Choice::Continue => self.solve_puzzle(unfinished.ok_or(Leave::Menu)?)?,
            Choice::Learn => self.learn()?,
            Choice::Scores => {
                let stats = self.store.stats();
                self.tell(Message::Scores(&stats))?;
                self.stats = Some(stats);
                return Ok(Follows::Page);
            }
            Choice::Instructions => {
                self.tell(Message::Instructions)?;
                return Ok(Follows::Page);
            }
            Choice::Quit => return Err(Stop::Quit.into()),
        }
        self.play_again()
    }

    fn play_again(&mut self) -> Result<Follows, Leave> {
        if self.ask(Prompt::PlayAgain, typed::wants_more)? {
            Ok(Follows::Round)
        } else {
            Err(Stop::Quit.into())
        }
    }
}

fn choice(answer: &str, can_continue: bool) -> Result<Choice, Refusal> {
    let high = NUMBERED.len();
    match answer {
        "q" | "Q" => Ok(Choice::Quit),
        "c" | "C" if can_continue => Ok(Choice::Continue),
        _ => Ok(NUMBERED[typed::number(answer, 1..=high, Expected::Option { high })? - 1]),
    }
}
