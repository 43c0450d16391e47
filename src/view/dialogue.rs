//! The text of the game's prompts, lists of choices and notices.

use console::style;

use super::colour::BLUE;
use super::layout::{Text, indented, lines};
use super::words;
use crate::game::presets::Preset;
use crate::game::{MOST_KEPT, SaveNotice};
use crate::puzzle::NumberKind;
use crate::round::{Progress, Prompt};
use crate::solve::Level;
use crate::text::{count, dimensions};

/// Returns the words of a prompt, without the closing `: `.
pub(crate) fn prompt(prompt: Prompt) -> String {
    let words = match prompt {
        Prompt::Menu => "Choose an option",
        Prompt::Size => "Enter the size of your square (between 3 and 9)",
        Prompt::Value => "Enter a value for the square",
        Prompt::Preset => "Choose a preset, or type a list of your own",
        Prompt::RestOfList => "Continue the list",
        Prompt::Level => "Choose a level",
        Prompt::Move | Prompt::LessonMove | Prompt::PracticeMove | Prompt::HomeworkMove => {
            "Your move"
        }
        Prompt::NumberKind => "Choose the numbers, or type a square of your own",
        Prompt::PracticeSize(NumberKind::Small) => {
            "Enter the size of your square (between 3 and 4)"
        }
        Prompt::PracticeSize(_) => "Enter the size of your square (between 3 and 5)",
        Prompt::NextRow => "Next row",
        Prompt::Sum => "Enter the sum that each line must make",
        Prompt::Letter(letter) => return format!("Enter the value of {letter}"),
        Prompt::Answer => "Your answer",
        Prompt::PlayAgain => "Play again? (y/n)",
    };
    words.into()
}

pub(super) fn welcome(is_newcomer: bool) -> Text {
    let mut text = vec![
        style("Welcome to the Magic Square Game").bold().to_string(),
        "Use each number once so that every row, column and diagonal has the same sum.".into(),
    ];
    if is_newcomer {
        text.push(format!(
            "New here? Type {} to discover your first magic square.",
            style('s').color256(BLUE).bold()
        ));
    }
    text
}

/// Formats one line of a menu: the key `1` and the name `easy` give `  1  easy`.
pub(super) fn option(key: impl std::fmt::Display, name: &str) -> String {
    format!("{:>3}  {name}", style(key).color256(BLUE).bold())
}

pub(super) fn instructions() -> Text {
    let mut text = lines(include_str!("../../assets/instructions.txt"));
    text[0] = style(&text[0]).bold().to_string();
    text
}

pub(super) fn presets(presets: &[Preset]) -> Text {
    let entry = |(number, preset): (usize, &Preset)| {
        option(number, &format!("{} ({})", preset.name, dimensions(preset.square.order())))
    };
    let mut text: Text = (1..).zip(presets).map(entry).collect();
    text.push("Pick one that you think is magic. If it is, you win.".into());
    text
}

/// Lists the puzzle levels that are offered for this order, with the reasoning that each needs.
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

/// Says how to type a square of one's own, and lists the kinds of number to practise with.
pub(super) fn number_kinds() -> Text {
    let entry = |number_kind: NumberKind| {
        let example = match number_kind {
            NumberKind::Small => "0 to 20",
            NumberKind::Whole => "0 to 100",
            NumberKind::Negative => "such as -7 and 12",
            NumberKind::Decimal => "such as 2.5",
            NumberKind::Fraction => "such as 3/4",
        };
        option(
            number_kind.menu_number(),
            &format!("{:10}{}", number_kind.name(), style(example).dim()),
        )
    };
    let own = [
        "Type your homework, with / between rows and _ or a letter for each blank:",
        "  _ _ 8 / 7 11 15 / a b c",
        "  _ _ 7 / _ _ _ / 9 _ _ sum 24    if the question gives the sum",
        "  2x 9 2 / 3 5 _ / x+6 _ _        if it has algebra",
        "  use 2 to 10                     for an empty square with these numbers",
        "Or choose numbers to practise with:",
    ];
    [indented(own), NumberKind::ALL.map(entry).into()].concat()
}

pub(super) fn use_tip() -> Text {
    indented(["These numbers can make a magic square. To try, type use and then the list."])
}

pub(super) fn check_copy() -> Text {
    indented(["The answer needs a fraction, 0 or a negative. Check that you copied it right."])
}

/// Asks for more facts about a square that the player typed, because its clues have many answers.
pub(super) fn ask_sum_or_numbers(order: usize) -> Text {
    // The range in the text is only an example. It has one number per cell: 2 to 10 for a 3×3.
    let last = order * order + 1;
    indented([format!(
        "Give the sum, or the numbers to use (2 to {last}, or a list), or type none."
    )])
}

pub(super) fn practice_levels() -> Text {
    let needs = [
        "the sum is given",
        "a full line gives the sum",
        "use the centre, or two lines that share a blank",
    ];
    let entry = |(level, needs): (Level, &str)| {
        option(level.number(), &format!("{level:8}{}", style(needs).dim()))
    };
    Level::OF_ANY_NUMBERS.into_iter().zip(needs).map(entry).collect()
}

pub(super) fn fix_offer() -> Text {
    indented([format!("Type {} to fix your square.", style('f').color256(BLUE).bold())])
}

/// Lists the saved, unfinished puzzles, each with the command that continues it, such as `c 2`.
pub(super) fn kept_list(kept: &[Progress]) -> Text {
    let mut text = Vec::new();
    for (number, unfinished) in (1..).zip(kept) {
        let key = style(format!("c {number:<2}")).color256(BLUE).bold();
        let blanks = count(unfinished.grid.blanks().count(), "blank", "blanks");
        text.push(format!(
            "  {key}  your {} puzzle, with {blanks} left",
            words::puzzle_name(&unfinished.puzzle)
        ));
    }
    text
}

pub(crate) fn notice(notice: SaveNotice) -> String {
    match notice {
        SaveNotice::ContinuedElsewhere => {
            "This puzzle was continued in another window. Those moves are here now.".into()
        }
        SaveNotice::FinishedElsewhere => {
            "This puzzle was finished in another window. Your moves here are not saved.".into()
        }
        SaveNotice::KeptAlready => {
            "You began this puzzle before. A move restarts it; c at the menu continues it.".into()
        }
        SaveNotice::NewSum => {
            "A new sum was picked for this round. A saved puzzle does not keep --sum.".into()
        }
        SaveNotice::Dropped(puzzle) => {
            format!(
                "Only {MOST_KEPT} puzzles are kept, so the oldest is gone: your {}.",
                words::puzzle_name(puzzle)
            )
        }
    }
}

/// The line that is shown while the player waits for a search.
pub(crate) const THINKING: &str = "  Thinking…";

pub(crate) fn warning(warning: &str) -> String {
    format!("Warning: {warning}")
}
