//! Asking until an answer is taken. Every prompt goes through here, so all behave alike.

use super::{
    Event, Game, Message, Move, Prompt, Refusal, Reply, Round, Scene, Stop, typed, typed_move,
};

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

    /// The next move, whether it is typed or keyed.
    pub(super) fn next_move(&mut self, scene: Scene) -> Result<Move, Leave> {
        let help = match scene {
            Scene::Round(_) => Message::Help(scene.prompt()),
            Scene::Lesson(_) => Message::LessonHelp,
        };
        loop {
            let (answer, marked) = match self.ui.ask_move(scene)? {
                Reply::Move(played) => return Ok(played),
                Reply::Menu => return Err(Leave::Menu),
                Reply::Typed { answer, marked } => (answer, marked),
            };
            if let Some(answer) = self.unless_common_word(&answer, help)?
                && let Some(played) = self.accepted(typed_move::parse(&answer, scene, marked))?
            {
                return Ok(played);
            }
        }
    }

    /// Asks until the round takes a move.
    pub(super) fn take_turn(&mut self, round: &mut Round) -> Result<Event, Leave> {
        loop {
            let played = self.next_move(Scene::Round(round))?;
            let result;
            if played.may_search() {
                let mut copy = round.clone();
                let job = move || {
                    let result = copy.apply(played);
                    (copy, result)
                };
                (*round, result) = self.ui.think(Scene::Round(round), Box::new(job))?;
            } else {
                result = round.apply(played);
            }
            if let Some(event) = self.accepted(result)? {
                return Ok(event);
            }
        }
    }
}
