//! Prompts, menus and help.

use console::style;

use super::layout::{Look, PAGE_COLUMNS, Text, in_a_row, indented, lines};
use super::words;
use crate::algebra::{Exercise, Family};
use crate::game::presets::Preset;
use crate::game::{MenuLine, Prompt, Setup};
use crate::puzzle::Level;
use crate::question::Recipe;

/// The prompt, without its closing `: `.
pub(crate) fn prompt(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::Menu => "Choose an option",
        Prompt::Size => "Enter the size of your square (between 3 and 9)",
        Prompt::Value => "Enter a value for the square",
        Prompt::Preset => "Choose a preset, or type a list of your own",
        Prompt::RestOfList => "Continue the list",
        Prompt::Level => "Choose a level",
        Prompt::Move | Prompt::LessonMove | Prompt::PracticeMove => "Your move",
        Prompt::Family => "Choose the numbers, or type a square of your own",
        Prompt::PracticeSize(Family::Small) => "Enter the size of your square (between 3 and 4)",
        Prompt::PracticeSize(_) => "Enter the size of your square (between 3 and 5)",
        Prompt::NextRow => "Next row",
        Prompt::Sum => "Enter the sum that each line must make",
        Prompt::Answer => "Your answer",
        Prompt::PlayAgain => "Play again? (y/n)",
    }
}

pub(super) fn welcome(is_newcomer: bool) -> Text {
    let mut text = vec![
        style("Welcome to the Magic Square Game").bold().to_string(),
        "Use each number once so that every row, column and diagonal has the same sum.".into(),
    ];
    text.extend(is_newcomer.then(|| {
        format!("New here? Type {} to discover your first magic square.", style('s').cyan().bold())
    }));
    text
}

fn option(key: impl std::fmt::Display, name: &str) -> String {
    format!("{:>3}  {name}", style(key).cyan().bold())
}

/// With the empty line above it, and its prompt.
pub(super) const BRIEF_MENU_ROWS: usize = 6;

/// A brief menu takes four lines, and leaves the rest of the screen to the page above it.
pub(super) fn menu(lines: &[MenuLine], follows_page: bool, look: Look) -> Text {
    let is_brief =
        follows_page && matches!(look, Look::Screen(size) if size.columns >= PAGE_COLUMNS);
    let line = |&MenuLine { key, label, is_main, task }: &MenuLine| match task.filter(|_| !is_brief)
    {
        Some(task) => option(key, &format!("{label} your {} puzzle", words::task(task))),
        None if is_main => option(key, &style(label).bold().to_string()),
        None => option(key, label),
    };
    let mut options: Text = lines.iter().map(line).collect();
    if is_brief {
        options = in_a_row(options.chunks(4).map(<[String]>::to_vec), 2);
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

pub(super) fn families() -> Text {
    let entry = |family: Family| {
        let example = match family {
            Family::Small => "0 to 20",
            Family::Whole => "0 to 100",
            Family::Negative => "such as -7 and 12",
            Family::Decimal => "such as 2.5",
            Family::Fraction => "such as 3/4",
        };
        option(family.number(), &format!("{:10}{}", family.name(), style(example).dim()))
    };
    let own = "  Your own square has _ for each blank: _ _ 8 / 7 11 15 / _ _ _";
    Family::ALL.map(entry).into_iter().chain([own.into()]).collect()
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
    Exercise::LEVELS.into_iter().zip(needs).map(entry).collect()
}

const ANYWHERE: &str = "Type menu to go back to the menu, or quit to end the game.";

pub(super) fn help(prompt: Prompt) -> Text {
    let here = match prompt {
        Prompt::Menu => "Type an option's number or letter. If you are new, start with s.",
        Prompt::Size => "Type how many rows the square has, from 3 to 9. Start with 3.",
        Prompt::Value => {
            "Type the next number, or several with spaces between them.\n\
             put 3 2 1  puts 1 in row 3, column 2, and put 3 2 _ clears that cell\n\
             swap 6 1   makes 6 and 1 trade places\n\
             undo       takes back one move; undo mistake goes back to before a mistake\n\
             hint       tells whether it can still be magic; show prints the square"
        }
        Prompt::Preset => "Type a preset's number, or a whole square: 4 9 2 3 5 7 8 1 6.",
        Prompt::RestOfList => "A bracket is still open. Type the rest of the list, and close it.",
        Prompt::Answer => {
            "Answer the question above, or type hint to be told. Mistakes cost nothing."
        }
        Prompt::Level => "Type a level's number or its name.",
        Prompt::Move => {
            "2 3 7 puts 7 in row 2, column 3, and 2 3 _ clears that cell.\n\
             note 2 3 7 9 pencils 7 and 9 into that cell, or rubs them out.\n\
             undo    takes back a move, and redo makes it again; restart clears them all\n\
             show    prints the square, your notes, and what each line needs\n\
             hint    says where to look; asked again, it fills a cell and explains\n\
             reveal  shows the solution, and counts as a loss"
        }
        Prompt::LessonMove => {
            "2 3 says that the next number goes in row 2, column 3.\n\
             hint    places it for you, and says why\n\
             undo    takes a number back\n\
             reveal  places all the rest"
        }
        Prompt::Family => {
            "Type a number or a name from the list.\n\
             Or type your homework, with _ for each blank: _ _ 8 / 7 11 15 / _ _ _\n\
             With mixed numbers, put commas between the cells: 2, 4 1/2, _"
        }
        Prompt::PracticeSize(_) => "Type how many rows the square has. Start with 3.",
        Prompt::NextRow => "Type the next row of your square, with _ for each blank.",
        Prompt::Sum => "Your clues leave the sum open, so the question must give it. Type it here.",
        Prompt::PracticeMove => {
            "2 3 7 puts 7 in row 2, column 3, and 2 3 _ clears that cell.\n\
             undo    takes back a move, and redo makes it again; restart clears them all\n\
             show    prints the square, and how each line stands\n\
             hint    says where to look; asked again, it does the arithmetic\n\
             reveal  shows the solution, and counts as a loss"
        }
        Prompt::PlayAgain => {
            "Type a for another round like this one, y for the menu, or n to end the game."
        }
    };
    indented(here.lines().chain([ANYWHERE]))
}

pub(super) fn what_next(another: Setup, can_fix: bool) -> Text {
    let another = match another {
        Setup::Entry { order } => format!("to enter a new {}", words::size(order)),
        Setup::Preset => "for another list".into(),
        Setup::Solve(Recipe { family: None, order, level, .. }) => {
            format!("for another {} puzzle", words::kind(order, level, None))
        }
        Setup::Solve(_) => "for another like it".into(),
        Setup::OwnSquare => "for another square".into(),
    };
    let choices = [("f", "to fix it"), ("a", &another), ("y", "for the menu"), ("n", "to quit")];
    let offered = choices.iter().skip(usize::from(!can_fix));
    let offered = offered.map(|(key, result)| format!("{} {result}", style(key).cyan().bold()));
    indented([format!("Type {}.", words::joined(offered, ", "))])
}

pub(crate) const OVERTAKEN: &str =
    "This puzzle went on in another window. Those moves are here now.";
pub(crate) const THINKING: &str = "  Thinking…";

pub(crate) fn warning(warning: &str) -> String {
    format!("Warning: {warning}")
}
