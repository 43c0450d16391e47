//! Option 2: the game judges a preset (a famous square) or a whole list that the player types.

use std::collections::BTreeSet;

use console::style;
use serde::Deserialize;

use crate::game::asking::{Leave, Prompt};
use crate::game::finish::FinishedRound;
use crate::game::next_round::{NextRound, RoundEnd};
use crate::game::{AnswerKind, Game, Stop, typed};
use crate::round::score::{Mode, RoundRecord};
use crate::round::{Assistance, Refusal, number_from};
use crate::square::{Square, Verdict};
use crate::text::{dimensions, integer, joined};
use crate::view::{Text, words};

const PRESET: Prompt = Prompt {
    kind: AnswerKind::List,
    list_choices: |game| game.list_presets(),
    ..Prompt::new(
        "Choose a preset, or type a list of your own",
        "Type a preset's number, or a whole square: 4 9 2 3 5 7 8 1 6.",
    )
};

impl Game<'_> {
    /// Lists the presets, and then asks for one.
    pub(in crate::game) fn use_preset(&mut self) -> Result<RoundEnd, Leave> {
        self.list_presets()?;
        self.ask_for_preset()
    }

    fn list_presets(&mut self) -> Result<(), Stop> {
        let entry = |(number, preset): (usize, Preset)| words::option(number, &preview(&preset));
        let mut text: Text = (1..).zip(all_presets()).map(entry).collect();
        text.push(
            "Pick a magic one to win. It needs 1 to n² once each, and one sum on every line."
                .into(),
        );
        self.say(text)
    }

    /// Asks until the player gives a square, and then records and shows its verdict.
    pub(in crate::game) fn ask_for_preset(&mut self) -> Result<RoundEnd, Leave> {
        let presets = all_presets();
        let started = self.ui.clock();
        loop {
            let answer = self.ask_lines(PRESET)?;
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
                    daily: None,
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
        let number = typed::number(answer, 1..=presets.len(), &number_from(1, presets.len()))?;
        &presets[number - 1]
    } else if answer.starts_with(char::is_alphabetic) && !answer.contains(char::is_numeric) {
        preset_named(answer, presets).ok_or(Refusal::Invalid(format!(
            "Enter a number from 1 to {}, or a square such as 4 9 2 3 5 7 8 1 6.",
            presets.len()
        )))?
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

/// Writes a preset's name with enough to judge it by: its numbers or, if they are too many for a
/// line, the sums of its lines.
fn preview(Preset { name, square, .. }: &Preset) -> String {
    const LARGEST_ON_ONE_LINE: usize = 4;
    if square.order() <= LARGEST_ON_ONE_LINE {
        let rows = square.rows().map(|row| joined(row, " "));
        return format!("{name:21} {}", style(joined(rows, " / ")).dim());
    }
    let verdict = square.check();
    let different = |sums: &[i64]| joined(sums.iter().collect::<BTreeSet<_>>(), ", ");
    let straight = different(&[verdict.row_sums(), verdict.column_sums()].concat());
    let sums =
        format!("rows and columns {straight}; diagonals {}", different(&verdict.diagonal_sums()));
    format!("{:34} {}", format!("{name} ({})", dimensions(square.order())), style(sums).dim())
}

struct Preset {
    name: String,
    story: String,
    square: Square,
}

/// Returns the presets of `assets/presets.json`, in the order of the file.
fn all_presets() -> Vec<Preset> {
    #[derive(Deserialize)]
    struct Listed {
        name: String,
        story: String,
        rows: Vec<Vec<i32>>,
    }
    // The file is compiled in and a test plays every preset, so parsing cannot fail unnoticed.
    let entries: Vec<Listed> =
        serde_json::from_str(include_str!("../../../assets/presets.json")).unwrap_or_default();
    let preset = |Listed { name, story, rows }| {
        Some(Preset { name, story, square: Square::from_rows(rows).ok()? })
    };
    entries.into_iter().filter_map(preset).collect()
}
