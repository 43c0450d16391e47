//! The game, and `play`.

use std::io::{self, IsTerminal};

use crate::app::args::{GameOptions, PuzzleKind};
use crate::app::output::is_screen;
use crate::app::saves::Saves;
use crate::app::ui::{Plain, Terminal};
use crate::app::{Exit, Failure};
use crate::game::{self, Stop, Ui};
use crate::puzzle::{self, Puzzle, Random};

pub(super) fn puzzle(
    id: Option<String>,
    kind: PuzzleKind,
    options: GameOptions,
    mut random: Random,
) -> Result<Exit, Failure> {
    let first = match id {
        Some(id) => id.parse()?,
        None => puzzle::generate(kind.size, kind.level, &mut random)?,
    };
    game(options, random, Some(first))
}

pub(super) fn game(
    options: GameOptions,
    random: Random,
    first: Option<Puzzle>,
) -> Result<Exit, Failure> {
    let mut ui: Box<dyn Ui> = if !options.plain && io::stdin().is_terminal() && is_screen() {
        Box::new(Terminal::open()?)
    } else {
        Box::new(Plain::open()?)
    };
    match game::run(ui.as_mut(), &mut Saves::new(options.no_save), random, first) {
        Stop::Quit => Ok(Exit::Yes),
        Stop::Signal(number) => Ok(Exit::Signal(number)),
        Stop::LineTooLong => {
            Err(Failure("an answer was longer than 64 KiB, which is the limit".into()))
        }
        Stop::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Exit::Yes),
        Stop::Io(error) => Err(Failure(format!("the game cannot read or write: {error}"))),
    }
}
