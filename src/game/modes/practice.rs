//! Option 7: exercises with other numbers, or the player's own homework.

use crate::algebra::{AnyGrid, Exercise, Family, Unplayable};
use crate::game::dialogue::Leave;
use crate::game::setup::Ending;
use crate::game::{Expected, Game, Message, Prompt, Refusal, Unfinished, typed};
use crate::question::{Recipe, Task};
use crate::read::{self, Allowed, Wanted};
use crate::square::Goal;
use crate::square::text::integer;

impl Game<'_> {
    pub(in crate::game) fn practise(&mut self) -> Result<Ending, Leave> {
        self.tell(Message::Families)?;
        loop {
            let answer = self.long_answer(Prompt::Family, lacks_rows)?;
            if let Some(family) = Family::named(&answer) {
                return self.practise_with(family);
            }
            let own = match self.accepted_answer(&answer, clues(&answer))? {
                Some(clues) => self.own_exercise(clues)?,
                None => None,
            };
            if let Some(exercise) = own {
                return self.solve(Unfinished::fresh(Task::Practice(exercise)));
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
        self.start(Recipe { family: Some(family), order, level, blanks: None }.for_play())
    }

    /// Asks for the sum if that is all that the clues lack. `None` once it has told why they will not do.
    fn own_exercise(&mut self, clues: AnyGrid) -> Result<Option<Exercise>, Leave> {
        let mut exercise = Exercise::new(None, clues.clone(), None);
        if exercise == Err(Unplayable::NeedsSum) {
            let sum = self.ask(Prompt::Sum, |answer| typed::any_number(answer, &clues))?;
            exercise = Exercise::new(None, clues, Some(sum));
        }
        Ok(self
            .accepted(exercise.map_err(|why| Refusal::Invalid(Expected::Solvable(why.into()))))?)
    }
}

fn clues(answer: &str) -> Result<AnyGrid, Refusal> {
    if !answer.contains([' ', '\t', '\n', ',', ';', '|']) {
        let refusal =
            if integer(answer).is_some() { Refusal::OutOfBounds } else { Refusal::Invalid };
        return Err(refusal(Expected::Family));
    }
    let cells = read::one(answer, Wanted::clues(Allowed::AnyNumbers))
        .map_err(|error| Refusal::Invalid(Expected::Readable(error)))?
        .cells;
    let refusal = Refusal::Invalid(Expected::ListSize { order: cells.order() });
    AnyGrid::new(cells.into_vec()).with_zeros_read_for(&Goal::Any).or(Err(refusal))
}

/// Whether the text is the first rows of a square that is typed or pasted a row a line.
fn lacks_rows(text: &str) -> bool {
    let widths: Vec<usize> = text.lines().map(read::cells_in_row).collect();
    (3..=8).contains(&widths[0])
        && widths.len() < widths[0]
        && widths.iter().all(|&width| width == widths[0])
}
