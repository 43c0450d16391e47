//! The game, and `play`.

use std::io::{self, IsTerminal};

use crate::algebra::Recipe;
use crate::app::args::GameOptions;
use crate::app::output::is_screen;
use crate::app::saves::Saves;
use crate::app::ui::{Plain, Terminal};
use crate::app::{Exit, Failure};
use crate::game::{self, Stop, Ui, Unfinished};
use crate::puzzle::Random;

pub(super) fn puzzle(
    id: Option<String>,
    recipe: Recipe,
    options: GameOptions,
    mut random: Random,
) -> Result<Exit, Failure> {
    let first = match id {
        Some(id) => id.parse()?,
        None => recipe.for_play().make(&mut random)?,
    };
    let mut first = Unfinished::fresh(first);
    // An ID does not tell how the blanks of an exercise were chosen.
    first.is_timed &= recipe.blanks.is_none() || recipe.family.is_none();
    game(options, random, Some(first))
}

pub(super) fn game(
    options: GameOptions,
    random: Random,
    first: Option<Unfinished>,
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
