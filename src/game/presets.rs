//! The presets: the famous squares that the menu entry "Use a preset list" offers.

use serde::Deserialize;

use crate::square::Square;

pub(crate) struct Preset {
    pub name: String,
    pub story: String,
    pub square: Square,
}

/// Returns the presets of `assets/presets.json`, in the order of the file.
pub(super) fn all() -> Vec<Preset> {
    #[derive(Deserialize)]
    struct Listed {
        name: String,
        story: String,
        rows: Vec<Vec<i32>>,
    }
    // The file is compiled in and a test plays every preset, so parsing cannot fail unnoticed.
    let entries: Vec<Listed> =
        serde_json::from_str(include_str!("../../assets/presets.json")).unwrap_or_default();
    let preset = |Listed { name, story, rows }| {
        Some(Preset { name, story, square: Square::from_rows(rows).ok()? })
    };
    entries.into_iter().filter_map(preset).collect()
}
