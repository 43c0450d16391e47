//! Option 2: a famous square, or the player's own list.

use crate::game::dialogue::Leave;
use crate::game::score::{Mode, Record};
use crate::game::setup::Sequel;
use crate::game::{Aid, Expected, Game, MAX_LINE, Message, Prompt, Setup, Stop, presets, typed};
use crate::square::text::integer;

impl Game<'_> {
    pub(in crate::game) fn use_preset(&mut self) -> Result<Sequel, Leave> {
        let (presets, started) = (presets::all(), self.ui.clock());
        self.tell(Message::Presets(&presets))?;
        loop {
            let answer = self.whole_list()?;
            let chosen = if integer(&answer).is_some() {
                let number =
                    typed::number(&answer, 1..=presets.len(), Expected::up_to(presets.len()));
                number
                    .map(|number| &presets[number - 1])
                    .map(|p| (p.square.clone(), Some(p.story.as_str())))
            } else {
                typed::list(&answer).map(|square| (square, None))
            };
            if let Some((square, story)) = self.accepted(chosen)? {
                let time = self.ui.clock().saturating_sub(started);
                self.finish(Record::new(Mode::Preset, square, 0, time), Aid::None, story)?;
                return Ok(Setup::Preset.into());
            }
        }
    }

    /// An answer that goes on for as long as its brackets are open.
    fn whole_list(&mut self) -> Result<String, Leave> {
        let mut list = self.answer(Prompt::Preset)?;
        let mut open = typed::open_brackets(&list);
        while open > 0 {
            let more = self.answer(Prompt::RestOfList)?;
            open += typed::open_brackets(&more);
            list.extend(["\n", &more]);
            if list.len() > MAX_LINE {
                return Err(Stop::LineTooLong.into());
            }
        }
        Ok(list)
    }
}
