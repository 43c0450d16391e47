//! Asks for one line of input on a terminal, using the `dialoguer` crate.
//!
//! Only dialoguer's `Input` is used, and without validation. Its `Select` ignores digits, `Confirm`
//! leaves its Enter for the next prompt, and `validate_with` erases the refusal from the screen.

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

/// Preserves the tabs in a pasted spreadsheet row. dialoguer drops tabs, which would turn `8⇥1⇥6`
/// into `816`. A tab does ask for a completion, though, so this one appends [`TAB_PLACEHOLDER`].
struct TabCompletion;

/// Stands for a tab while the line is being edited.
const TAB_PLACEHOLDER: char = '»';
/// Moves the text cursor up one line (`A`) and erases that whole line (`2K`).
const ERASE_LINE_ABOVE: &str = "\x1b[A\x1b[2K";

impl Completion for TabCompletion {
    fn get(&self, typed: &str) -> Option<String> {
        Some(format!("{typed}{TAB_PLACEHOLDER}"))
    }
}

/// Reads the answer to a prompt, and then prints the prompt again with the answer in colour.
pub(super) fn ask(events: &mut EventQueue, question: Prompt) -> Result<String, Stop> {
    let prompt = dialogue::prompt(question);
    let answer = events
        .read_line(move || read(prompt, question.takes_a_table()))
        .inspect_err(|_| _ = write("\n"))?;
    // If the answer wrapped, dialoguer has erased only its last line, so the rest is erased here.
    let width = measure_text_width(prompt) + ": ".len() + measure_text_width(&answer);
    let wrapped_lines = ((width - 1) / window_size().columns).min(window_size().rows);
    write(&ERASE_LINE_ABOVE.repeat(wrapped_lines))?;
    if answer.len() > MAX_LINE {
        return Err(Stop::LineTooLong);
    }
    // An empty answer is not printed, because a paste with CRLF line endings has one after every
    // row.
    if !answer.trim().is_empty() {
        write(&format!("{prompt}: {}\n", style(printable(&answer)).color256(BLUE)))?;
    }
    Ok(answer.replace(TAB_PLACEHOLDER, "\t"))
}

/// Runs dialoguer's line editor. `takes_a_table` says whether spreadsheet cells may be pasted.
fn read(prompt: &str, takes_a_table: bool) -> InputEvent {
    let input = || {
        let input = Input::<String>::new().with_prompt(prompt).allow_empty(true).report(false);
        // The right arrow also asks for a completion, so only the prompts that need tabs get one.
        let input = if takes_a_table { input.completion_with(&TabCompletion) } else { input };
        input.interact_text_on(&Term::stdout())
    };
    // dialoguer panics with a division by zero if the window shrinks to one column. Catching the
    // panic loses the typed line but keeps the game running.
    match panic::catch_unwind(input) {
        Ok(Ok(answer)) => InputEvent::Line(answer),
        Ok(Err(dialoguer::Error::IO(error))) => error.into(),
        Err(_) => InputEvent::Line(String::new()),
    }
}
