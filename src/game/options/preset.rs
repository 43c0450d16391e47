//! Option 2: a famous square, or the player's own list.

use crate::game::asking::Leave;
use crate::game::finish::FinishedRound;
use crate::game::next_round::RoundEnd;
use crate::game::score::{Mode, RoundRecord};
use crate::game::{Assistance, Expected, Game, Message, NextRound, Prompt, presets, typed};
use crate::square::Judgement;
use crate::text::integer;

impl Game<'_> {
    pub(in crate::game) fn use_preset(&mut self) -> Result<RoundEnd, Leave> {
        self.tell(Message::Presets(&presets::all()))?;
        self.ask_for_preset()
    }

    pub(in crate::game) fn ask_for_preset(&mut self) -> Result<RoundEnd, Leave> {
        let (presets, started) = (presets::all(), self.ui.clock());
        loop {
            let answer = self.ask_lines(Prompt::Preset)?;
            let chosen = if integer(&answer).is_some() {
                let number =
                    typed::number(&answer, 1..=presets.len(), Expected::up_to(presets.len()));
                number
                    .map(|number| &presets[number - 1])
                    .map(|p| (p.square.clone(), Some(p.story.as_str())))
            } else {
                typed::list(&answer).map(|square| (square, None))
            };
            if let Some((square, story)) = self.answer_or_report(&answer, chosen)? {
                let time = self.ui.clock().saturating_sub(started);
                let judgement = Judgement::classic(square);
                self.finish(FinishedRound {
                    record: RoundRecord::new(Mode::Preset, &judgement, Assistance::None, 0, time),
                    judgement: &judgement,
                    assistance: Assistance::None,
                    story,
                    letters: &[],
                })?;
                return Ok(NextRound::Preset.into());
            }
        }
    }
}
