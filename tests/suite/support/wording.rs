//! The program's words that tests wait for or look for.
//!
//! Whole sentences are pinned by the files in `snapshots/`. Any other test that needs to recognise
//! one of them uses a constant from here. To reword a sentence, update the snapshots and then the
//! constant, if there is one. A phrase that no snapshot has, and only one test, stays in that test.

/// Defines constants that must each be found in a snapshot. Without that check, a test that says
/// `lacks(PHRASE)` would go on passing after the phrase was reworded.
macro_rules! found_in_snapshots {
    ($($(#[$comment:meta])* $name:ident = $text:literal;)*) => {
        $($(#[$comment])* pub const $name: &str = $text;)*
        pub const ALL: &[&str] = &[$($name),*];
    };
}

// These sentences come from the classic game, and must never change.
pub const MAGIC: &str = "This is a magic square!!";
pub const NOT_MAGIC: &str = "This is not a magic square.";
pub const INVALID: &str = "Invalid input. Please try again.";
pub const OUT_OF_BOUNDS: &str = "Value out of bounds. Please try again.";
pub const DUPLICATE: &str =
    "Error: this value already exists in the square. Enter a different value.";

/// How each prompt begins. `Run::exchanges` finds the player's answers by these.
pub mod prompt {
    found_in_snapshots! {
        MENU = "Choose an option:";
        SIZE = "Enter the size of your square";
        VALUE = "Enter a value for the square:";
        PRESET = "Choose a preset";
        REST_OF_LIST = "Continue the list:";
        LEVEL = "Choose a level:";
        HOMEWORK = "Choose the numbers";
        NEXT_ROW = "Next row:";
        SUM = "Enter the sum";
        LETTER = "Enter the value of";
        MOVE = "Your move:";
        ANSWER = "Your answer:";
        PLAY_AGAIN = "Play again?";
    }
}

/// What the player types to choose each option of the menu.
pub mod option {
    pub const ENTER_A_SQUARE: &str = "1";
    pub const PRESETS: &str = "2";
    pub const PUZZLE: &str = "3";
    pub const LESSON: &str = "4";
    pub const SCORES: &str = "5";
    pub const INSTRUCTIONS: &str = "6";
    pub const HOMEWORK: &str = "7";
    pub const START_HERE: &str = "s";
    pub const CONTINUE: &str = "c";
    pub const QUIT: &str = "q";
}

/// A few words by which a screen or a message can be recognised.
pub mod phrase {
    found_in_snapshots! {
        // The menu and its pages.
        WELCOME = "Welcome";
        NEW_HERE = "New here?";
        END_OF_MENU = "q  Quit";
        CONTINUE_YOUR = "Continue your";
        INSTRUCTIONS = "How to play";
        END_OF_INSTRUCTIONS = "Typos cost nothing";
        SCORES = "Your scores";
        NO_ROUNDS = "No rounds yet";
        COLLECTION = "Collection";
        FIRST_PRESET = "1  Lo Shu";
        END_OF_HELP = "or quit to end the game";
        GOODBYE = "Thanks for playing.";

        // The board.
        /// The list of keys under the board. Tests wait for it to know that the board is drawn.
        BOARD_KEYS = "help or menu";
        PUZZLE_TITLE = "Puzzle:";
        OWN_SQUARE_TITLE = "your own 3×3";
        FIX_TITLE = "Fix your";
        ID = "ID: ";
        FREE_NUMBERS = "Free numbers";
        SUM_IS_HIDDEN = "must have the same sum";
        MARGINS = "The margins show";
        TOO_SMALL = "too small";
        SECOND_DIGIT = "second digit";
        PRESS_AGAIN_TO_REVEAL = "Press ! again";
        HOW_TO_LEAVE = "To leave";
        PRESS_ENTER = "Press Enter to go on.";

        // Replies to moves.
        YOU_TYPED = "You typed:";
        NOTHING_PLACED = "Nothing was placed";
        IS_A_CLUE = "is a clue";
        ALREADY_PLACED = "is already in";
        DIVIDES_BY_ZERO = "zero";
        TOOK_BACK = "Took back";
        REDONE = " again.";
        SWAPPED = "Swapped";
        RESTARTED = "Cleared your numbers";
        RESTART_UNDONE = "Put your numbers back";
        MISTAKE_UNDONE = "It can become magic again";
        NOTES_IN = "Notes in";
        KEPT = "Saved.";

        // Hints.
        CAN_BECOME_MAGIC = "can still become magic";
        CANNOT_BECOME_MAGIC = "can no longer become magic";
        /// A hint's suggested number follows these words.
        TRY = "Try ";
        HOW_TO_MEND = "to mend it";
        IS_WRONG = "is wrong";
        LOOK_AT = "Look at";
        ASK_AGAIN = "Press Enter for more help.";
        HINT_CONCLUSION = "So row";
        ONE_BLANK = "just one blank";
        CENTRE_IS_5 = "the centre is 5";
        FREE_CHOICE = "you may choose";
        RIGHT = "Right!";

        // Homework and practice.
        USE_TIP = "type use and then the list";
        CHECK_COPY = "Check that you copied it right";
        NO_ANSWER = "has no answer";
        SUM_TAKEN = "Hints will use that";

        // Lessons and "Start here".
        NOT_THERE = "Not there.";
        SECOND_STAGE = "Stage 2";
        LESSON_FINISHED = "The finished";
        ALL_EIGHT = "All eight";
        CENTRE_QUESTION = "the centre (*)";
        GOOD_PAIR = "Good!";
        NOW_BUILD = "Now build";

        // The end of a round.
        YOUR_SQUARE = "Here is your square:";
        TURTLE_DANCES = "The turtle dances!";
        TURTLE_IS_LOST = "The turtle is lost";
        SUGGESTED_SWAP = "Swap ";
        TOO_FEW = "too few";
        FIXED = "You fixed it";
        REVEALED = "you revealed it";
        NOT_COLLECTED_WITH_HELP = "Enter it again on your own";
        NOT_COLLECTED_AS_PRESET = "try this one in option 1";
        BEST_TIME = "best time";

        // The commands.
        NUMBERS_TO_USE = "Use:";
    }

    // No snapshot has these, and more than one test needs them.
    pub const NEW_FIND: &str = "A new find";
    pub const CLOCK_DOES_NOT_COUNT: &str = "clock does not count";
    pub const BY_ALGEBRA: &str = "Algebra on";
    pub const NO_SHORT_RULE: &str = "No short rule";
    pub const OTHER_WINDOW: &str = "another window";
    pub const GAVE_UP: &str = "the search gave up";

    /// The running score, as in "Wins: 2  Losses: 1".
    pub fn score(wins: u32, losses: u32) -> String {
        format!("Wins: {wins}  Losses: {losses}")
    }

    /// The line above the prompt that names the row being entered.
    pub fn row(row: usize) -> String {
        format!("Row {row}")
    }

    /// The line above the prompt that names the cell under the cursor.
    pub fn cell(row: usize, column: usize) -> String {
        format!("Row {row}, column {column}")
    }

    /// The question that a lesson asks about each number.
    pub fn where_does_it_go(number: usize) -> String {
        format!("Where does {number} go?")
    }

    pub fn must_add_up_to(sum: &str) -> String {
        format!("must add up to {sum}")
    }

    /// The menu's offer to continue a puzzle such as "4×4 hard".
    pub fn continue_your(puzzle: &str) -> String {
        format!("{CONTINUE_YOUR} {puzzle}")
    }

    /// How the menu counts the unfinished puzzles other than the newest.
    pub fn more_kept(count: usize) -> String {
        format!("({count} more")
    }

    pub fn notes_in(row: usize, column: usize, notes: &str) -> String {
        format!("{NOTES_IN} row {row}, column {column}: {notes}")
    }
}

#[test]
fn each_phrase_is_still_in_a_snapshot() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite/snapshots");
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let snapshots: String = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let phrases = prompt::ALL.iter().chain(phrase::ALL);
    let missing: Vec<_> = phrases.filter(|phrase| !snapshots.contains(*phrase)).collect();
    assert!(missing.is_empty(), "update these in support/wording.rs: {missing:?}");
}
