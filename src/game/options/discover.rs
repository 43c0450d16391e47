//! Menu entry `s`, "Start here": a series of small questions leads a beginner to the Lo Shu, the
//! 3×3 magic square of 1 to 9.

use crate::game::asking::Leave;
use crate::game::discovery::{QUESTIONS, Response};
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message, Prompt, Round};
use crate::puzzle::NumberSet;

impl Game<'_> {
    /// Asks each question until it is answered or given away, and then lets the player build the
    /// square.
    pub(in crate::game) fn discover(&mut self) -> Result<RoundEnd, Leave> {
        for question in QUESTIONS {
            self.tell(Message::Question(question))?;
            let mut found = NumberSet::NONE;
            loop {
                let response = question.respond(&self.ask_line(Prompt::Answer)?, &mut found);
                self.tell(Message::Answered(question, response))?;
                if matches!(response, Response::Right | Response::AnswerRequested) {
                    break;
                }
            }
        }
        self.play_entry(Round::first_square())
    }
}
