//! Regular expressions that are compiled when they are first used.

use std::sync::OnceLock;

use regex_lite::{Captures, Regex};

/// A regular expression that can be a `static`. Matching is slow, so patterns are only tried on
/// short texts, or at the start of a long one.
pub struct Pattern {
    source: &'static str,
    compiled: OnceLock<Regex>,
}

impl Pattern {
    pub const fn new(source: &'static str) -> Self {
        Self { source, compiled: OnceLock::new() }
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.regex().is_match(text)
    }

    pub fn captures<'a>(&self, text: &'a str) -> Option<Captures<'a>> {
        self.regex().captures(text)
    }

    /// Returns what follows the first match.
    pub fn after_match<'a>(&self, text: &'a str) -> Option<&'a str> {
        Some(&text[self.regex().find(text)?.end()..])
    }

    #[expect(clippy::expect_used, reason = "each source is a literal that the tests compile")]
    fn regex(&self) -> &Regex {
        self.compiled.get_or_init(|| Regex::new(self.source).expect("a valid pattern"))
    }
}
