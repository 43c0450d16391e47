//! Menu entry `s`, "Start here": a series of small questions leads a beginner to the Lo Shu, the
//! 3×3 magic square of 1 to 9.

use crate::game::asking::Leave;
use crate::game::discovery::{QUESTIONS, Response};
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message};
use crate::round::{Prompt, Round};
use crate::solve::classic::NumberSet;

impl Game<'_> {
    /// Asks each question until it is answered or given away, and then lets the player build the
    /// square.
    pub(in crate::game) fn discover(&mut self) -> Result<RoundEnd, Leave> {
        for question in QUESTIONS {
            self.tell(Message::Question(question))?;
            let mut found = NumberSet::NONE;
            loop {
                let response = question.respond(&self.ask_answer()?, &mut found);
                self.tell(Message::Answered(question, response))?;
                if matches!(response, Response::Right | Response::AnswerRequested) {
                    break;
                }
            }
        }
        self.play_entry(Round::first_square())
    }

    /// Asks for the answer to a question. An empty line is returned too, as it asks for a nudge.
    fn ask_answer(&mut self) -> Result<String, Leave> {
        loop {
            let line = self.ui.ask(Prompt::Answer)?;
            if line.trim().is_empty() {
                return Ok(String::new());
            }
            if let Some(answer) = self.handle_common_word(&line, Prompt::Answer)? {
                return Ok(answer);
            }
        }
    }
}
