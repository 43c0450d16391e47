//! Menu entry `s`, "Start here": a series of small questions leads a beginner to the Lo Shu, the
//! 3×3 magic square of 1 to 9.

use std::collections::BTreeSet;

use console::style;

use crate::game::asking::{Leave, Prompt};
use crate::game::discovery::{Inquiry, QUESTIONS, Response};
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message};
use crate::round::Round;
use crate::view::colour::BLUE;
use crate::view::layout::{Text, indented, lines};

const ANSWER: Prompt = Prompt::new(
    "Your answer",
    "Answer the question above. Mistakes cost nothing.\n\
     Press Enter for a little help, or type hint to be told the answer.",
);

impl Game<'_> {
    /// Asks each question until it is answered or given away, and then lets the player build the
    /// square.
    pub(in crate::game) fn discover(&mut self) -> Result<RoundEnd, Leave> {
        for question in &QUESTIONS {
            self.say(pose(question))?;
            let mut found = BTreeSet::new();
            let settled = loop {
                match question
                    .respond(&self.ask_line(Prompt { takes_empty: true, ..ANSWER })?, &mut found)
                {
                    Response::Settled(text) => break text,
                    Response::TryAgain(text) => self.say(indented([text]))?,
                }
            };
            // The board would hide the reply to the last question, so it is told as news.
            self.tell(Message::News(indented([settled])))?;
        }
        self.play_entry(Round::first_square())
    }
}

fn pose(question: &Inquiry) -> Text {
    let mut text = vec![String::new()];
    text.extend(lines(question.introduction));
    text.extend(question.picture.lines().map(|line| format!("    {}", style(line).color256(BLUE))));
    text.push(style(question.asked).bold().to_string());
    text
}
