//! Asking until an answer is taken. Every prompt goes through here, so all behave alike.

use super::{Game, Message, Move, Prompt, Refusal, Reply, Scene, Stop, typed};

/// A way out of whatever is being played.
pub(super) enum Leave {
    Menu,
    Game(Stop),
}

impl From<Stop> for Leave {
    fn from(stop: Stop) -> Self {
        Self::Game(stop)
    }
}

impl Game<'_> {
    /// Tells the message, after any warning that the store has.
    pub(super) fn tell(&mut self, message: Message) -> Result<(), Stop> {
        for warning in self.store.take_warnings() {
            self.ui.tell(Message::Warning(&warning))?;
        }
        self.ui.tell(message)
    }

    /// Deals with the answers that any prompt takes, and hands back the others, tidied.
    pub(super) fn unless_common_word(
        &mut self,
        answer: &str,
        help: Message,
    ) -> Result<Option<String>, Leave> {
        let answer = typed::tidy(answer);
        match answer.to_ascii_lowercase().as_str() {
            "" => {}
            "help" => self.tell(help)?,
            "menu" => return Err(Leave::Menu),
            "quit" => return Err(Stop::Quit.into()),
            _ => return Ok(Some(answer)),
        }
        Ok(None)
    }

    pub(super) fn answer(&mut self, prompt: Prompt) -> Result<String, Leave> {
        loop {
            let answer = self.ui.ask(prompt)?;
            if let Some(answer) = self.unless_common_word(&answer, Message::Help(prompt))? {
                return Ok(answer);
            }
        }
    }

    /// Tells of a refusal, and hands back anything else.
    pub(super) fn accepted<T>(&mut self, result: Result<T, Refusal>) -> Result<Option<T>, Stop> {
        match result {
            Ok(taken) => Ok(Some(taken)),
            Err(refusal) => self.tell(Message::Refused(&refusal)).map(|()| None),
        }
    }

    /// Asks until `take` takes an answer.
    pub(super) fn ask<T>(
        &mut self,
        prompt: Prompt,
        mut take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T, Leave> {
        loop {
            let answer = self.answer(prompt)?;
            if let Some(taken) = self.accepted(take(&answer))? {
                return Ok(taken);
            }
        }
    }

    /// The next move in a puzzle or a lesson, whether it is typed or keyed.
    pub(super) fn next_move(&mut self, scene: Scene) -> Result<Move, Leave> {
        let (order, next, help) = match scene {
            Scene::Round(round) => (round.grid().order(), None, Message::Help(Prompt::Move)),
            Scene::Lesson(lesson) => {
                (lesson.grid().order(), Some(lesson.next_value()), Message::LessonHelp)
            }
        };
        loop {
            let answer = match self.ui.ask_move(scene)? {
                Reply::Move(played) => return Ok(played),
                Reply::Menu => return Err(Leave::Menu),
                Reply::Typed(answer) => answer,
            };
            if let Some(answer) = self.unless_common_word(&answer, help)?
                && let Some(played) = self.accepted(typed::board_move(&answer, order, next))?
            {
                return Ok(played);
            }
        }
    }
}
