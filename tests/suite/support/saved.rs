//! Finds the files of unfinished puzzles in a test's data folder.

use serde_json::Value;

use super::Home;

impl Home {
    /// The name of the file in which the puzzle with this ID is kept.
    pub fn puzzle_file(&self, id: &str) -> String {
        format!("data/puzzles/{}.json", sha1_smol::Sha1::from(id).digest())
    }

    pub fn kept(&self, id: &str) -> Value {
        self.read(&self.puzzle_file(id)).parse().unwrap()
    }
}
