//! A game through a pipe, written as named steps:
//!
//! ```text
//! from_menu().enter_square(3).out_of_bounds("10").numbers("4 9 2").hint().quit().play()
//! ```
//!
//! Each step adds a line of input, and `play` runs the real program on all the lines.

use std::fmt::Display;

use super::{DUPLICATE, Home, INVALID, MAGIC, OUT_OF_BOUNDS, Run, option, phrase, prompt};

/// The number of questions in "Start here".
pub const START_HERE_QUESTIONS: usize = 11;

#[derive(Clone, Debug)]
pub struct Script {
    arguments: String,
    answers: Vec<Answer>,
}

#[derive(Clone, Debug)]
struct Answer {
    line: String,
    /// The sentence with which the game must refuse this answer.
    refusal: Option<&'static str>,
}

/// Starts the game without arguments, so that the first step answers the menu.
pub fn from_menu() -> Script {
    launch("")
}

/// Starts the game on the puzzle with this ID.
pub fn from_puzzle(id: &str) -> Script {
    launch(&format!("play {id}"))
}

/// Starts the game with these arguments, which are separated by spaces.
pub fn launch(arguments: &str) -> Script {
    Script { arguments: arguments.into(), answers: Vec::new() }
}

/// Asks for hints until the puzzle is won, which must take `most` at most, and returns each hint.
#[track_caller]
pub fn hints_until_solved(id: &str, most: usize) -> Vec<String> {
    let game = from_puzzle(id).with_flags("--no-save").hints(most).play();
    game.shows(&[MAGIC, &phrase::score(1, 0)]);
    let moves = game.exchanges().into_iter().filter(|exchange| exchange.prompt == prompt::MOVE);
    let without_verdict = |reply: &str| reply.split(phrase::YOUR_SQUARE).next().unwrap().into();
    let hints: Vec<String> = moves.map(|exchange| without_verdict(&exchange.reply)).collect();
    assert!(!hints.is_empty(), "{}", game.out);
    hints
}

/// Playing the script.
impl Script {
    /// Plays the game with an empty data folder.
    #[track_caller]
    pub fn play(&self) -> Run {
        self.play_in(&Home::new())
    }

    /// Plays the game, and asserts that each step that names a refusal got that refusal.
    #[track_caller]
    pub fn play_in(&self, home: &Home) -> Run {
        let game = home.run(&self.arguments, self.input());
        let exchanges = game.exchanges();
        for (index, Answer { line, refusal }) in self.answers.iter().enumerate() {
            let Some(refusal) = refusal else { continue };
            let is_refused = exchanges.get(index).is_some_and(|exchange| {
                exchange.answer == line && exchange.reply.starts_with(refusal)
            });
            assert!(is_refused, "{line:?} did not get {refusal:?} in:\n{}", game.out);
        }
        game
    }

    /// The answers as standard input, one on each line.
    pub fn input(&self) -> String {
        self.answers.iter().map(|answer| format!("{}\n", answer.line)).collect()
    }

    pub fn arguments(&self) -> impl Iterator<Item = &str> {
        self.arguments.split_whitespace()
    }

    /// Adds arguments, such as `--no-save`, to the command line.
    pub fn with_flags(mut self, flags: &str) -> Self {
        self.arguments += &format!(" {flags}");
        self
    }
}

/// Steps for any prompt.
impl Script {
    /// Types any text, as one answer for each of its lines.
    pub fn types(mut self, text: impl Display) -> Self {
        let text = text.to_string();
        let answers = text.split('\n').map(|line| Answer { line: line.into(), refusal: None });
        self.answers.extend(answers);
        self
    }

    /// Types an answer that the game must refuse with this sentence.
    pub fn refused(mut self, line: &str, refusal: &'static str) -> Self {
        self.answers.push(Answer { line: line.into(), refusal: Some(refusal) });
        self
    }

    /// Adds the same steps `count` times.
    pub fn repeat(self, count: usize, steps: impl Fn(Self) -> Self) -> Self {
        (0..count).fold(self, |script, _| steps(script))
    }

    pub fn invalid(self, line: &str) -> Self {
        self.refused(line, INVALID)
    }

    pub fn out_of_bounds(self, line: &str) -> Self {
        self.refused(line, OUT_OF_BOUNDS)
    }

    pub fn duplicate(self, line: &str) -> Self {
        self.refused(line, DUPLICATE)
    }

    pub fn help(self) -> Self {
        self.types("help")
    }

    pub fn leave_to_menu(self) -> Self {
        self.types("menu")
    }

    pub fn quit(self) -> Self {
        self.types("quit")
    }
}

/// Steps at the menu, and at the questions that set up a round.
impl Script {
    /// Chooses one of the constants in `option`.
    pub fn choose(self, option: &str) -> Self {
        self.types(option)
    }

    pub fn size(self, size: impl Display) -> Self {
        self.types(size)
    }

    pub fn level(self, level: &str) -> Self {
        self.types(level)
    }

    pub fn enter_square(self, size: usize) -> Self {
        self.choose(option::ENTER_A_SQUARE).size(size)
    }

    pub fn check_preset(self, number: usize) -> Self {
        self.choose(option::PRESETS).types(number)
    }

    pub fn check_list(self, list: &str) -> Self {
        self.choose(option::PRESETS).types(list)
    }

    pub fn new_puzzle(self, size: usize, level: &str) -> Self {
        self.choose(option::PUZZLE).size(size).level(level)
    }

    pub fn lesson(self, size: usize) -> Self {
        self.choose(option::LESSON).size(size)
    }

    pub fn scores(self) -> Self {
        self.choose(option::SCORES)
    }

    pub fn instructions(self) -> Self {
        self.choose(option::INSTRUCTIONS)
    }

    pub fn practice(self, kind: &str, size: usize, level: &str) -> Self {
        self.choose(option::HOMEWORK).types(kind).size(size).level(level)
    }

    pub fn homework(self, square: &str) -> Self {
        self.choose(option::HOMEWORK).types(square)
    }

    /// Tells the game the sum or the numbers that the homework gives, or "none".
    pub fn given(self, sum_or_numbers: &str) -> Self {
        self.types(sum_or_numbers)
    }

    pub fn start_here(self) -> Self {
        self.choose(option::START_HERE)
    }

    /// Answers a question of "Start here", or the question in a hint.
    pub fn answer(self, answer: impl Display) -> Self {
        self.types(answer)
    }

    pub fn continue_newest(self) -> Self {
        self.choose(option::CONTINUE)
    }

    /// Continues the unfinished puzzle at this place in the list, where 1 is the newest.
    pub fn continue_older(self, place: usize) -> Self {
        self.types(format!("{} {place}", option::CONTINUE))
    }
}

/// Steps in a round. Rows and columns count from 1.
impl Script {
    /// Fills the next cells of a square that the player is entering.
    pub fn numbers(self, numbers: impl Display) -> Self {
        self.types(numbers)
    }

    /// Fills a cell of a puzzle. The value "_" clears the cell.
    pub fn place(self, row: usize, column: usize, value: impl Display) -> Self {
        self.types(format!("{row} {column} {value}"))
    }

    /// Fills a cell with the word `put`, which also works while entering a square.
    pub fn put(self, row: usize, column: usize, value: impl Display) -> Self {
        self.types(format!("put {row} {column} {value}"))
    }

    /// Tells a lesson where the next number goes.
    pub fn point_at(self, row: usize, column: usize) -> Self {
        self.types(format!("{row} {column}"))
    }

    pub fn swap(self, first: i32, second: i32) -> Self {
        self.types(format!("swap {first} {second}"))
    }

    pub fn note(self, row: usize, column: usize, notes: &str) -> Self {
        self.types(format!("note {row} {column} {notes}"))
    }

    pub fn hint(self) -> Self {
        self.types("hint")
    }

    pub fn hints(self, count: usize) -> Self {
        self.repeat(count, Self::hint)
    }

    pub fn show(self) -> Self {
        self.types("show")
    }

    pub fn undo(self) -> Self {
        self.types("undo")
    }

    pub fn undo_mistake(self) -> Self {
        self.types("undo mistake")
    }

    pub fn redo(self) -> Self {
        self.types("redo")
    }

    pub fn restart(self) -> Self {
        self.types("restart")
    }

    pub fn reveal(self) -> Self {
        self.types("reveal")
    }

    /// Places a 3×3 square's values in reading order, starting at the top left.
    pub fn place_all(self, values: impl IntoIterator<Item = impl Display>) -> Self {
        let cells = values.into_iter().enumerate();
        cells.fold(self, |script, (at, value)| script.place(at / 3 + 1, at % 3 + 1, value))
    }
}

/// Steps at "Play again?".
impl Script {
    pub fn back_to_menu(self) -> Self {
        self.types("y")
    }

    pub fn another_round(self) -> Self {
        self.types("a")
    }

    pub fn fix(self) -> Self {
        self.types("f")
    }

    pub fn stop_playing(self) -> Self {
        self.types("n")
    }
}

/// Whole rounds, from the menu to "Play again?".
impl Script {
    /// Wins a round.
    pub fn enter_lo_shu(self) -> Self {
        self.enter_square(3).numbers("4 9 2 3 5 7 8 1 6")
    }

    /// Loses a round.
    pub fn enter_1_to_9(self) -> Self {
        self.enter_square(3).numbers("1 2 3 4 5 6 7 8 9")
    }
}
