//! What the entries of all the files share: a version, and the way that numbers are written.

use std::fmt;
use std::time::Duration;

use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer};

use crate::read;
use crate::square::Number;

/// The newest format. An entry gets the oldest that holds it, so that older releases read it too.
/// `docs/saved-data.md` describes each.
pub(super) const LATEST_VERSION: u64 = 3;
/// Far more than a line of the log or a puzzle file takes.
pub(super) const MAX_ENTRY_BYTES: u64 = 1 << 20;

pub(super) fn is_known_version(version: u64) -> bool {
    (1..=LATEST_VERSION).contains(&version)
}

/// Why an entry is passed over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UnreadableReason {
    Damaged,
    Newer,
}

/// Parses an entry, and has `accept` check its version and its meaning.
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

/// For a field that is written only when it is false.
pub(super) fn default_true() -> bool {
    true
}

/// For serde, which hands over a reference.
pub(super) fn is_true(value: &bool) -> bool {
    *value
}

/// The reverse of the JSON that the commands print.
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
