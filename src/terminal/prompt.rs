//! Asks for one line of input on a terminal, with `dialoguer` if the answer is short, and otherwise
//! with the line editor.
//!
//! Only dialoguer's `Input` is used, and without validation. Its `Select` ignores digits, `Confirm`
//! leaves its Enter for the next prompt, and `validate_with` erases the refusal from the screen.

use std::panic;

use console::{Term, measure_text_width, style};
use dialoguer::Input;

use super::event_queue::EventQueue;
use super::input_event::InputEvent;
use super::line_editor;
use super::output::{window_size, write};
use crate::game::{AnswerKind, MAX_LINE, Stop};
use crate::view::colour::BLUE;

/// Moves the text cursor up one line (`A`) and erases that whole line (`2K`).
const ERASE_LINE_ABOVE: &str = "\x1b[A\x1b[2K";

/// The homework square that was typed last, which the Up arrow brings back.
#[derive(Default)]
pub(super) struct LastSquare {
    lines: Vec<String>,
    /// Whether a further row would belong to this square.
    is_open: bool,
}

impl LastSquare {
    /// Keeps the answer if it starts or continues a square. A word or a number alone does neither.
    fn note(&mut self, kind: AnswerKind, answer: &str) {
        let is_word = answer.trim().chars().all(char::is_alphanumeric);
        match kind {
            AnswerKind::Square | AnswerKind::NextRow if is_word => {}
            AnswerKind::Square => *self = Self { lines: vec![answer.into()], is_open: true },
            AnswerKind::NextRow if self.is_open => self.lines.push(answer.into()),
            _ => self.is_open = false,
        }
    }

    /// Writes the square on one line. A `/` can join only rows whose cells have spaces between
    /// them.
    fn on_one_line(&self) -> String {
        let is_plain = |line: &String| {
            line.chars().all(|c| c.is_ascii_alphanumeric() || " _?./-".contains(c))
                && !line.contains("--")
        };
        self.lines.join(if self.lines.iter().all(is_plain) { " / " } else { "\n" })
    }
}

/// Reads the answer to a prompt, and then prints the prompt again with the answer in colour.
pub(super) fn ask(
    events: &mut EventQueue,
    prompt: &str,
    kind: AnswerKind,
    last_square: &mut LastSquare,
) -> Result<String, Stop> {
    let earlier = (kind == AnswerKind::Square).then(|| last_square.on_one_line());
    let answer = match kind {
        AnswerKind::Short => read_short_answer(events, prompt),
        _ => line_editor::read(events, prompt, earlier.as_deref().filter(|text| !text.is_empty())),
    };
    let answer = answer.inspect_err(|_| _ = write("\n"))?;
    if answer.len() > MAX_LINE {
        return Err(Stop::LineTooLong);
    }
    // An empty answer is not printed, because a paste with CRLF line endings has one after every
    // row.
    if !answer.trim().is_empty() {
        write(&format!("{prompt}: {}\n", style(line_editor::visible(&answer)).color256(BLUE)))?;
    }
    last_square.note(kind, &answer);
    Ok(answer)
}

/// Reads a number or a word with dialoguer, and leaves the screen as it was.
fn read_short_answer(events: &mut EventQueue, prompt: &str) -> Result<String, Stop> {
    let owned_prompt = prompt.to_string();
    let answer = events.read_line(move || run_dialoguer(&owned_prompt))?;
    // If the answer wrapped, dialoguer has erased only its last line, so the rest is erased here.
    let width = measure_text_width(prompt) + ": ".len() + measure_text_width(&answer);
    let wrapped_lines = ((width - 1) / window_size().columns).min(window_size().rows);
    write(&ERASE_LINE_ABOVE.repeat(wrapped_lines))?;
    Ok(answer)
}

fn run_dialoguer(prompt: &str) -> InputEvent {
    let input = || {
        Input::<String>::new()
            .with_prompt(prompt)
            .allow_empty(true)
            .report(false)
            .interact_text_on(&Term::stdout())
    };
    // dialoguer panics with a division by zero if the window shrinks to one column. Catching the
    // panic loses the typed line but keeps the game running.
    match panic::catch_unwind(input) {
        Ok(Ok(answer)) => InputEvent::Line(answer),
        Ok(Err(dialoguer::Error::IO(error))) => error.into(),
        Err(_) => InputEvent::Line(String::new()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_square_is_kept_on_one_line() {
        use AnswerKind::{NextRow, Short, Square};
        let cases = [
            ("rows", &[(Square, "8 _ 6"), (NextRow, "_ 5 _")][..], "8 _ 6 / _ 5 _"),
            ("rows with commas", &[(Square, "8,,6"), (NextRow, ",5,")], "8,,6\n,5,"),
            ("a newer square", &[(Square, "8 _ 6"), (Square, "4 _ 2")], "4 _ 2"),
            ("other answers", &[(Square, "8 _ 6"), (Short, "1 to 9"), (Square, "help")], "8 _ 6"),
        ];
        for (name, answers, expected) in cases {
            let mut last_square = LastSquare::default();
            for &(prompt, answer) in answers {
                last_square.note(prompt, answer);
            }
            assert_eq!(last_square.on_one_line(), expected, "{name}");
        }
    }
}
