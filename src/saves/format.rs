//! What all saved entries share: a format version, and the way that numbers are written.
//!
//! An entry is one JSON object: a line of the score log, or an unfinished puzzle.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer};

use crate::read;
use crate::square::Number;

/// The format that is written. The older ones are only read, and `docs/saved-data.md` describes
/// each.
pub(super) const LATEST_VERSION: u64 = 4;
/// The most bytes that are read for one entry. Real entries are far smaller.
pub(super) const MAX_ENTRY_BYTES: u64 = 1 << 24;

pub(super) fn is_known_version(version: u64) -> bool {
    (1..=LATEST_VERSION).contains(&version)
}

/// Why a saved entry cannot be used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UnreadableReason {
    Damaged,
    /// The entry is in a format that is newer than this release.
    Newer,
}

impl UnreadableReason {
    /// Words the warning for a file of puzzles.
    pub fn warning(self, path: &Path) -> String {
        let why = match self {
            Self::Newer => "is from a newer version",
            Self::Damaged => "is damaged",
        };
        format!("{} {why}, so it cannot be continued. The file is kept.", path.display())
    }
}

/// Parses `bytes` as JSON and passes the entry to `accept`, which returns `None` if its version or
/// its contents are invalid.
pub(super) fn parse_entry<Entry: DeserializeOwned, T>(
    bytes: &[u8],
    accept: impl FnOnce(Entry) -> Option<T>,
) -> Result<T, UnreadableReason> {
    #[derive(Deserialize)]
    struct VersionOnly {
        version: u64,
    }
    // An editor may have added a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Some(accepted) = serde_json::from_slice(bytes).ok().and_then(accept) {
        return Ok(accepted);
    }
    match serde_json::from_slice(bytes) {
        Ok(VersionOnly { version }) if version > LATEST_VERSION => Err(UnreadableReason::Newer),
        _ => Err(UnreadableReason::Damaged),
    }
}

pub(super) fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}

/// The serde default for a field that is written only when it is false.
pub(super) fn default_true() -> bool {
    true
}

/// Tells serde to leave out a field that is true. serde passes the field by reference.
pub(super) fn is_true(value: &bool) -> bool {
    *value
}

/// Reads a number in the form that it is serialised in: `7` for a whole number, and a string such
/// as `"2.5"` or `"7/4"` for any other.
impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NumberVisitor;
        impl Visitor<'_> for NumberVisitor {
            type Value = Number;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a whole number, or a decimal or fraction in quotes")
            }

            fn visit_i64<E: de::Error>(self, value: i64) -> Result<Number, E> {
                i32::try_from(value).map(Number::from).map_err(E::custom)
            }

            fn visit_u64<E: de::Error>(self, value: u64) -> Result<Number, E> {
                i32::try_from(value).map(Number::from).map_err(E::custom)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Number, E> {
                read::number(text).map_err(E::custom)
            }
        }
        deserializer.deserialize_any(NumberVisitor)
    }
}
