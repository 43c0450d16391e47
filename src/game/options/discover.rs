//! `s`: from nothing to a Lo Shu, by questions.

use crate::game::asking::Leave;
use crate::game::discovery::{QUESTIONS, Response};
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message, Prompt, Round};
use crate::puzzle::NumberSet;

impl Game<'_> {
    pub(in crate::game) fn discover(&mut self) -> Result<RoundEnd, Leave> {
        for question in QUESTIONS {
            self.tell(Message::Question(question))?;
            let mut found = NumberSet::NONE;
            loop {
                let response = question.respond(&self.ask_line(Prompt::Answer)?, &mut found);
                self.tell(Message::Answered(question, response))?;
                if matches!(response, Response::Right | Response::Given) {
                    break;
                }
            }
        }
        self.play_entry(Round::first_square())
    }
}
