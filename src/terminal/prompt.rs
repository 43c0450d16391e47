//! One line of input on a terminal, through dialoguer.
//!
//! Only `Input` is used, and it validates nothing: `Select` ignores digits, `Confirm` leaves its
//! Enter for the next prompt, and `validate_with` erases the refusal from the screen.

use std::panic;

use console::{Term, measure_text_width, style};
use dialoguer::{Completion, Input};

use super::event_queue::EventQueue;
use super::input_event::InputEvent;
use super::output::{window_size, write};
use crate::game::{MAX_LINE, Prompt, Stop};
use crate::text::printable;
use crate::view::colour::BLUE;
use crate::view::dialogue;

/// dialoguer drops tabs, which would make 816 of a pasted `8⇥1⇥6`. A tab does ask for a
/// completion, though, and that can be a sign that stands for it.
struct TabCompletion;

const TAB_PLACEHOLDER: char = '»';
const ERASE_LINE_ABOVE: &str = "\x1b[A\x1b[2K";

impl Completion for TabCompletion {
    fn get(&self, typed: &str) -> Option<String> {
        Some(format!("{typed}{TAB_PLACEHOLDER}"))
    }
}

pub(super) fn ask(events: &mut EventQueue, question: Prompt) -> Result<String, Stop> {
    let prompt = dialogue::prompt(question);
    let answer = events
        .read_line(move || read(prompt, question.takes_a_table()))
        .inspect_err(|_| _ = write("\n"))?;
    // dialoguer has erased only the last line of an answer that wrapped.
    let width = measure_text_width(prompt) + ": ".len() + measure_text_width(&answer);
    let wrapped_lines = ((width - 1) / window_size().columns).min(window_size().rows);
    write(&ERASE_LINE_ABOVE.repeat(wrapped_lines))?;
    if answer.len() > MAX_LINE {
        return Err(Stop::LineTooLong);
    }
    // An empty line leaves no trace: a paste with CRLF has one after every row.
    if !answer.trim().is_empty() {
        write(&format!("{prompt}: {}\n", style(printable(&answer)).color256(BLUE)))?;
    }
    Ok(answer.replace(TAB_PLACEHOLDER, "\t"))
}

fn read(prompt: &str, takes_a_table: bool) -> InputEvent {
    let input = || {
        let input = Input::<String>::new().with_prompt(prompt).allow_empty(true).report(false);
        // The right arrow runs a completer too, so only the prompts that need one have it.
        let input = if takes_a_table { input.completion_with(&TabCompletion) } else { input };
        input.interact_text_on(&Term::stdout())
    };
    // dialoguer divides by zero in a window shrunk to one column. That costs the line, not the game.
    match panic::catch_unwind(input) {
        Ok(Ok(answer)) => InputEvent::Line(answer),
        Ok(Err(dialoguer::Error::IO(error))) => error.into(),
        Err(_) => InputEvent::Line(String::new()),
    }
}
