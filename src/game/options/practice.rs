//! Option 7: exercises with other numbers, or the player's own homework.

use crate::game::asking::Leave;
use crate::game::homework::{self, Homework};
use crate::game::next_round::Ending;
use crate::game::{Expected, Game, Message, Prompt, Refusal, Unfinished, typed};
use crate::practice::{Exercise, Family, Unplayable};
use crate::square::Goal;
use crate::task::question::Question;
use crate::task::{Recipe, Task};

impl Game<'_> {
    pub(in crate::game) fn practise(&mut self) -> Result<Ending, Leave> {
        self.tell(Message::Families)?;
        loop {
            let answer = self.long_answer(Prompt::Family)?;
            if let Some(family) = Family::named(&answer) {
                return self.practise_with(family);
            }
            match self.accepted_answer(&answer, homework::read(&answer))? {
                Some(Homework::Full(judged)) => self.tell(Message::Checked(&judged))?,
                Some(Homework::Question(question)) => {
                    if let Some(exercise) = self.own_exercise(*question)? {
                        return self.solve(Unfinished::fresh(Task::Practice(exercise)));
                    }
                }
                None => {}
            }
        }
    }

    fn practise_with(&mut self, family: Family) -> Result<Ending, Leave> {
        let size = |answer: &str| {
            typed::size_within(answer, family.orders(), Expected::PracticeSize(family))
        };
        let order = self.ask(Prompt::PracticeSize(family), size)?;
        self.tell(Message::PracticeLevels)?;
        let level = self.ask(Prompt::Level, |answer| {
            typed::level_among(answer, &Exercise::LEVELS, Expected::PracticeLevel)
        })?;
        self.start(
            Recipe { family: Some(family), order, level, blanks: None, sums: None }.for_play(),
        )
    }

    /// Asks what else is given, if the clues leave it open. `None` once it has told why they will not do.
    fn own_exercise(&mut self, mut question: Question) -> Result<Option<Exercise>, Leave> {
        if !question.is_open() {
            return Ok(self.accepted(question.to_exercise().map_err(unplayable))?);
        }
        self.tell(Message::LeftOpen { order: question.clues.order() })?;
        let exercise = self.ask(Prompt::Sum, |answer| {
            question.goal = homework::goal(answer, &question.clues)?;
            match question.to_exercise() {
                // With a sum, a slip in the clues is as likely, so the square is asked for again.
                Err(why) if matches!(question.goal, Goal::Numbers { .. }) => Err(unplayable(why)),
                result => Ok(result),
            }
        })?;
        Ok(self.accepted(exercise.map_err(unplayable))?)
    }
}

fn unplayable(why: Unplayable) -> Refusal {
    Refusal::Unplayable(why.into())
}
