//! Option 2: the game judges a preset (a famous square) or a whole list that the player types.

use crate::game::asking::Leave;
use crate::game::finish::FinishedRound;
use crate::game::next_round::RoundEnd;
use crate::game::presets::{self, Preset};
use crate::game::{Game, Message, NextRound, typed};
use crate::round::score::{Mode, RoundRecord};
use crate::round::{Assistance, Expected, Prompt, Refusal};
use crate::square::{Square, Verdict};
use crate::text::integer;

impl Game<'_> {
    /// Lists the presets, and then asks for one.
    pub(in crate::game) fn use_preset(&mut self) -> Result<RoundEnd, Leave> {
        self.tell(Message::Presets(&presets::all()))?;
        self.ask_for_preset()
    }

    /// Asks until the player gives a square, and then records and shows its verdict.
    pub(in crate::game) fn ask_for_preset(&mut self) -> Result<RoundEnd, Leave> {
        let presets = presets::all();
        let started = self.ui.clock();
        loop {
            let answer = self.ask_lines(Prompt::Preset)?;
            let chosen = choose_square(&answer, &presets);
            if let Some(ChosenSquare { square, story }) = self.answer_or_report(&answer, chosen)? {
                let time = self.ui.clock().saturating_sub(started);
                let verdict = Verdict::classic(square);
                self.finish(FinishedRound {
                    record: RoundRecord::new(Mode::Preset, &verdict, Assistance::None, 0, time),
                    verdict: &verdict,
                    assistance: Assistance::None,
                    story,
                    letters: &[],
                })?;
                return Ok(NextRound::Preset.into());
            }
        }
    }
}

struct ChosenSquare<'a> {
    square: Square,
    /// The story of a famous square. The player's own list has none.
    story: Option<&'a str>,
}

/// Reads one integer as the number of a preset, words as its name, and any other answer as the
/// player's own list.
fn choose_square<'a>(answer: &str, presets: &'a [Preset]) -> Result<ChosenSquare<'a>, Refusal> {
    let preset = if integer(answer).is_some() {
        let number = typed::number(answer, 1..=presets.len(), Expected::up_to(presets.len()))?;
        &presets[number - 1]
    } else if answer.starts_with(char::is_alphabetic) && !answer.contains(char::is_numeric) {
        preset_named(answer, presets)
            .ok_or(Refusal::Invalid(Expected::PresetOrList { presets: presets.len() }))?
    } else {
        return Ok(ChosenSquare { square: typed::list(answer)?, story: None });
    };
    Ok(ChosenSquare { square: preset.square.clone(), story: Some(&preset.story) })
}

/// Finds the preset with this whole name, in any letter case. A part of a name is not enough,
/// because a stray word could then lose a round.
fn preset_named<'a>(name: &str, presets: &'a [Preset]) -> Option<&'a Preset> {
    presets.iter().find(|preset| preset.name.to_lowercase() == name.to_lowercase())
}
