//! The game in a pseudo-terminal, where it draws a board and reads single keys.

mod correcting;
mod editing;
mod hints;
mod keys;
mod output_modes;
mod pasting;
mod prompts;
mod screens;
mod signals;
mod typed_words;
mod window;

use crate::support::pty::*;
use crate::support::*;

const PUZZLE: &str = "play 4-02x1303x09xxxxxxx04xx";
/// Starts the game, and goes to the empty board of option 1.
fn start_entering(home: &Home, size: &str) -> Pty {
    let mut game = Pty::start(home, "");
    game.choose(option::ENTER_A_SQUARE).answer(prompt::SIZE, size).sees(&phrase::row(1));
    game
}
