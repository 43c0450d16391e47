//! Option 4: a lesson.

use crate::game::dialogue::Leave;
use crate::game::lesson::{self, Lesson};
use crate::game::setup::Sequel;
use crate::game::{Game, Message, Prompt, Scene, Setup, typed};

impl Game<'_> {
    pub(in crate::game) fn learn(&mut self) -> Result<Sequel, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        if let Some(mut lesson) = Lesson::new(order) {
            self.tell(Message::Opening(Scene::Lesson(&lesson)))?;
            while !lesson.is_finished() {
                let played = self.next_move(Scene::Lesson(&lesson))?;
                if let Some(event) = self.accepted(lesson.apply(played))? {
                    self.tell(Message::Moved(&event, Scene::Lesson(&lesson)))?;
                }
            }
        }
        for stage in lesson::stages(order) {
            self.tell(Message::Stage(&stage))?;
        }
        Ok(Setup::Entry { order }.into())
    }
}
