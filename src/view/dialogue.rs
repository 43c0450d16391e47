//! Prompts, menus, help and refusals.

use console::style;

use super::Text;
use super::words::{self, capital, indented, lines};
use crate::game::presets::Preset;
use crate::game::{Expected, Prompt, Refusal};
use crate::puzzle::{Level, Puzzle};

/// The prompt, without its closing `: `.
pub(crate) fn prompt(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::Menu => "Choose an option",
        Prompt::Size => "Enter the size of your square (between 3 and 9)",
        Prompt::Value => "Enter a value for the square",
        Prompt::Preset => "Choose a preset, or type a list of your own",
        Prompt::RestOfList => "Continue the list",
        Prompt::Level => "Choose a level",
        Prompt::Move => "Your move",
        Prompt::PlayAgain => "Play again? (y/n)",
    }
}

pub(super) fn welcome() -> Text {
    vec![
        style("Welcome to the Magic Square Game").bold().to_string(),
        "Use each number once so that every row, column and diagonal has the same sum.".into(),
    ]
}

fn option(key: impl std::fmt::Display, name: &str) -> String {
    format!("{:>3}  {name}", style(key).cyan().bold())
}

/// A brief menu takes three lines, and leaves the rest of the screen to the page above it.
pub(super) fn menu(unfinished: Option<&Puzzle>, is_brief: bool) -> Text {
    let resume = unfinished.map(|puzzle| format!("Continue your {} puzzle", words::puzzle(puzzle)));
    let names = [
        "Enter a square",
        "Use a preset list",
        "Solve a puzzle",
        "Learn to build one",
        "Scores",
        "Instructions",
    ];
    let mut options: Text = (1..).zip(names).map(|(key, name)| option(key, name)).collect();
    options.extend(resume.map(|name| option('c', if is_brief { "Continue" } else { &name })));
    options.push(option('q', "Quit"));
    if is_brief {
        options = words::in_a_row(options.chunks(3).map(<[String]>::to_vec), 2);
    }
    [vec![String::new()], options].concat()
}

pub(super) fn instructions() -> Text {
    let mut text = lines(include_str!("../../assets/instructions.txt"));
    text[0] = style(&text[0]).bold().to_string();
    text
}

pub(super) fn presets(presets: &[Preset]) -> Text {
    let entry = |(number, preset): (usize, &Preset)| {
        option(number, &format!("{} ({})", preset.name, words::size(preset.square.order())))
    };
    (1..).zip(presets).map(entry).collect()
}

pub(super) fn levels(order: usize) -> Text {
    let entry = |&level: &Level| {
        let needs = match level {
            Level::Easy => "some line always has just one blank",
            Level::Medium => "find the pairs that fit lines with two blanks",
            Level::Hard => "weigh up lines with three blanks too",
            Level::Expert => "try a number, and see where it leads",
        };
        option(level.number(), &format!("{level:8}{}", style(needs).dim()))
    };
    Level::offered(order).iter().map(entry).collect()
}

pub(super) const ANYWHERE: &str = "Type menu to go back to the menu, or quit to end the game.";

pub(super) fn help(prompt: Prompt) -> Text {
    let here = match prompt {
        Prompt::Menu => "Type an option's number or letter. Option 6 explains the game.",
        Prompt::Size => "Type how many rows the square has, from 3 to 9. Start with 3.",
        Prompt::Value => {
            "Type the next number, or several with spaces between them.\n\
             undo  takes back the last number\n\
             show  prints the square so far, and what each line needs\n\
             hint  tells whether it can still be magic, and how"
        }
        Prompt::Preset => "Type a preset's number, or a whole square: 4 9 2 3 5 7 8 1 6.",
        Prompt::RestOfList => "A bracket is still open. Type the rest of the list, and close it.",
        Prompt::Level => "Type a level's number or its name.",
        Prompt::Move => {
            "2 3 7 puts 7 in row 2, column 3, and 2 3 _ clears that cell.\n\
             undo    takes back a move, and redo makes it again\n\
             show    prints the square, and what each line needs\n\
             hint    says where to look; asked again, it fills a cell and explains\n\
             reveal  shows the solution, and counts as a loss"
        }
        Prompt::PlayAgain => "Type y for the menu, or n to end the game.",
    };
    indented(here.lines().chain([ANYWHERE]))
}

pub(crate) fn warning(warning: &str) -> String {
    format!("Warning: {warning}")
}

/// The refusal, and one line that helps.
pub(super) fn refusal(refusal: &Refusal) -> Text {
    let (headline, help) = explain(refusal);
    vec![style(headline).red().to_string(), format!("  {help}")]
}

fn explain(refusal: &Refusal) -> (&'static str, String) {
    match refusal {
        Refusal::Invalid(expected) => ("Invalid input. Please try again.", remedy(expected)),
        Refusal::OutOfBounds(expected) => {
            ("Value out of bounds. Please try again.", remedy(expected))
        }
        &Refusal::Duplicate { value, at, free } => {
            let place =
                at.map_or("is on that line twice".into(), |cell| format!("is already in {cell}"));
            let free = if free.is_empty() {
                "No number is free: clear a cell first".into()
            } else {
                format!("Free: {}", words::ranges(free))
            };
            (
                "Error: this value already exists in the square. Enter a different value.",
                format!("{value} {place}. {free}."),
            )
        }
        Refusal::WholeLine(refusal) => {
            let (headline, help) = explain(refusal);
            (headline, format!("{help} Nothing was placed."))
        }
    }
}

fn remedy(expected: &Expected) -> String {
    match expected {
        Expected::Number { low, high } => format!("Enter a number from {low} to {high}."),
        Expected::Option { high } => format!("Enter a number from 1 to {high}. To quit, enter q."),
        Expected::YesOrNo => "Enter y to play again, or n to stop.".into(),
        &Expected::Level { order } => {
            let offered = Level::offered(order);
            let lacking = if offered.contains(&Level::Expert) {
                ""
            } else {
                " Size 3 has no expert puzzles."
            };
            format!(
                "Enter a number from 1 to {}, or {}.{lacking}",
                offered.len(),
                words::list(offered, "or")
            )
        }
        Expected::Place { order } => format!("Rows and columns go from 1 to {order}."),
        Expected::PuzzleMove => {
            "Enter a row, a column and a number, such as 2 3 7. Or type help.".into()
        }
        Expected::LessonMove { next } => {
            format!("Enter the row and the column where {next} goes, such as 2 3.")
        }
        Expected::AtMost { cells_left } => {
            format!("Only {} left.", words::count(cells_left, "cell is", "cells are"))
        }
        Expected::NotAClue(cell) => {
            format!("{} is a clue, and clues cannot change.", capital(&cell.to_string()))
        }
        Expected::ReadableList(error) => {
            format!("{}.", capital(error.cause().to_string().trim_end_matches('?')))
        }
        Expected::ListSize { order } => {
            format!("That list is {}. Enter one from 3×3 to 9×9.", words::size(*order))
        }
        Expected::ListValues { high } => {
            format!("A list of this size takes the numbers from 1 to {high}.")
        }
    }
}
