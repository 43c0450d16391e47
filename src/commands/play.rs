//! Starts the game, either at its menu or, with the `play` command, at a puzzle.

use std::io::{self, IsTerminal};

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::args::{GameOptions, PlayOptions};
use super::exit::{Exit, Failure};
use crate::game::{self, Start, Stop, Ui};
use crate::round::Progress;
use crate::saves::Saves;
use crate::solve::{Random, seeded};
use crate::terminal::output::is_screen;
use crate::terminal::{PlainUi, ScreenUi};

/// The signal that a program gets when its terminal closes. It has this number on every Unix.
const SIGHUP: u8 = 1;
/// The Unix error code for a read or a write on a terminal that has closed.
const EIO: i32 = 5;

/// Returns the date that `MAGIC_SQUARE_DATE` gives in place of the system's, if it is set.
fn date_from_environment() -> Result<Option<Date>, Failure> {
    let date = std::env::var_os("MAGIC_SQUARE_DATE").filter(|date| !date.is_empty());
    let parsed = date.map(|date| date.to_string_lossy().parse()).transpose();
    parsed.map_err(|_| Failure("MAGIC_SQUARE_DATE must be a date such as 2027-01-31".into()))
}

/// Starts the game at its menu, as the program does when it is given no command.
pub(super) fn run_from_menu(options: GameOptions, seed: u64) -> Result<Exit, Failure> {
    run_game(options, seeded(seed), Start::Menu)
}

/// Starts the game at the puzzle with the given ID, or at a new puzzle. `flags_before` holds the
/// flags that were written before the word `play`.
pub(super) fn run(
    options: PlayOptions,
    flags_before: GameOptions,
    seed: u64,
) -> Result<Exit, Failure> {
    if options.daily {
        return run_game(flags_before.or(options.game), seeded(seed), Start::Daily);
    }
    let recipe = options.kind.recipe();
    let mut random = seeded(seed);
    let puzzle = match options.id {
        Some(id) => id.parse()?,
        None => recipe.for_play().make(&mut random)?,
    };
    let mut first = Progress::fresh(puzzle).with_sums(recipe.sums);
    first.can_set_best &= !recipe.chooses_blanks_of_exercise();
    run_game(flags_before.or(options.game), random, Start::Puzzle(first.into()))
}

/// Runs the game until it stops, and turns the reason into an exit code.
fn run_game(options: GameOptions, random: Random, start: Start) -> Result<Exit, Failure> {
    let given_date = date_from_environment()?;
    let today = || given_date.unwrap_or_else(|| ZonedDateTime::now().date());
    let started_at_terminal = io::stdin().is_terminal();
    let mut ui: Box<dyn Ui> = if !options.plain && started_at_terminal && is_screen() {
        Box::new(ScreenUi::open()?)
    } else {
        Box::new(PlainUi::open()?)
    };
    let stop = game::run(ui.as_mut(), &mut Saves::for_game(options.no_save), random, &today, start);
    // When the terminal closes, a read or a write fails before SIGHUP arrives, and the signal may
    // never come. The program then exits as if it had got the signal.
    let is_terminal_gone = !io::stdin().is_terminal()
        || matches!(&stop, Stop::Io(error) if cfg!(unix) && error.raw_os_error() == Some(EIO));
    match stop {
        Stop::Quit | Stop::Io(_) if started_at_terminal && is_terminal_gone => {
            Ok(Exit::Signal(SIGHUP))
        }
        Stop::Quit => Ok(Exit::Yes),
        Stop::Signal(number) => Ok(Exit::Signal(number)),
        Stop::LineTooLong => {
            Err(Failure("an answer was longer than 64 KiB, which is the limit".into()))
        }
        // A closed pipe, as after `| head`, only means that no more output is wanted.
        Stop::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Exit::Yes),
        Stop::Io(error) => Err(Failure(format!("the game cannot read or write: {error}"))),
    }
}
