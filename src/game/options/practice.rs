//! Option 7: the player solves a generated exercise, which may use numbers other than 1 to n², or
//! types in a square from their own homework. The menu calls it "Homework and practice".

use crate::game::asking::Leave;
use crate::game::homework::{self, Homework};
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message, typed};
use crate::puzzle::{NumberKind, Puzzle, Recipe};
use crate::round::{Expected, Progress, Prompt, Refusal};
use crate::solve::{Level, Question};
use crate::square::Goal;

impl Game<'_> {
    /// Asks for a kind of number to practise with, or for a homework square. A full square is only
    /// checked, and then the question is asked again.
    pub(in crate::game) fn practise(&mut self) -> Result<RoundEnd, Leave> {
        self.tell(Message::NumberKinds)?;
        loop {
            let answer = self.ask_lines(Prompt::NumberKind)?;
            if let Some(number_kind) = NumberKind::named(&answer) {
                return self.practise_with(number_kind);
            }
            let Some(typed) = self.answer_or_report(&answer, homework::read(&answer))? else {
                continue;
            };
            for note in &typed.notes {
                self.tell(Message::Understood(note))?;
            }
            match typed.homework {
                Homework::Full(verdict) => {
                    self.tell(Message::Checked(&verdict))?;
                    if !verdict.is_magic() && homework::could_be_arranged(&answer) {
                        self.tell(Message::UseTip)?;
                    }
                }
                Homework::Question(question) if !question.formulas.is_empty() => {
                    if let Some(start) = self.find_letters(*question)? {
                        return self.play_puzzle(start);
                    }
                }
                Homework::Question(question) => {
                    if let Some(exercise) = self.exercise_from_homework(*question)? {
                        if homework::looks_miscopied(&exercise) {
                            self.tell(Message::CheckCopy)?;
                        }
                        return self.play_puzzle(Progress::fresh(exercise));
                    }
                }
            }
        }
    }

    /// Asks for a size and a level, and plays a new exercise with this kind of number.
    fn practise_with(&mut self, number_kind: NumberKind) -> Result<RoundEnd, Leave> {
        let size = |answer: &str| {
            typed::size_within(answer, number_kind.orders(), Expected::PracticeSize(number_kind))
        };
        let order = self.ask(Prompt::PracticeSize(number_kind), size)?;
        self.tell(Message::PracticeLevels)?;
        let level = self.ask(Prompt::Level, |answer| {
            typed::level_among(answer, &Level::OF_ANY_NUMBERS, Expected::PracticeLevel)
        })?;
        self.play_new_puzzle(
            Recipe { number_kind: Some(number_kind), order, level, blanks: None, sums: None }
                .for_play(),
        )
    }

    /// Turns the player's homework into an exercise. If the clues allow many answers and no goal
    /// came with them, it first asks for the sum or the numbers to use. Returns `None` after
    /// telling the player why the square cannot be played.
    pub(super) fn exercise_from_homework(
        &mut self,
        mut question: Question,
    ) -> Result<Option<Puzzle>, Leave> {
        if question.goal != Goal::Any || !question.has_many_answers() {
            return Ok(self.ok_or_report(Puzzle::of_question(&question).map_err(Refusal::from))?);
        }
        self.tell(Message::ManyAnswers { order: question.clues.order() })?;
        let exercise = self.ask(Prompt::Sum, |answer| {
            question.set_goal(homework::goal::parse_for(answer, &question)?);
            match Puzzle::of_question(&question) {
                // If a list of numbers does not fit, this prompt is repeated.
                Err(why) if matches!(question.goal, Goal::Numbers { .. }) => Err(why.into()),
                // After any other answer the clues may be mistyped, so a failure is passed out of
                // this prompt, and the whole square is asked for again.
                result => Ok(result),
            }
        })?;
        Ok(self.ok_or_report(exercise.map_err(Refusal::from))?)
    }
}
