//! The menu: the score of this run, the two main options, and the others in a quieter group.

use console::style;

use crate::game::{Menu, MenuLine, NextRound};
use crate::puzzle::Recipe;
use crate::round::score::Score;
use crate::text::dimensions;
use crate::view::colour::BLUE;
use crate::view::layout::{OutputMode, Text, beside, width};
use crate::view::{dialogue, words};

/// The most rows that the menu and its prompt take under a page, in a window 80 columns wide.
pub(crate) const MOST_ROWS: usize = 11;
/// The first six of the quieter options stand in two columns of this many rows.
const COLUMN_ROWS: usize = 3;

pub(crate) fn page(menu: Menu, output_mode: OutputMode) -> Text {
    let mut text = vec![String::new()];
    if menu.score != Score::default() {
        text.push(style(words::run_score(menu.score)).bold().to_string());
    }
    text.extend(menu.lines.iter().filter(|line| line.is_main).map(main_option));
    text.push(String::new());
    let others = menu.lines.iter().filter(|line| !line.is_main).map(quiet_option).collect();
    text.extend(in_columns(others, output_mode));
    text.extend(menu.replay.map(replay_offer));
    text
}

fn main_option(line: &MenuLine) -> String {
    dialogue::option(line.key, &style(line.label).bold().to_string())
}

fn quiet_option(line: &MenuLine) -> String {
    format!("{:>3}  {}", style(line.key).color256(BLUE), style(label(line)).dim())
}

/// Sets the first options in two columns, and leaves the rest under them, where a long label has
/// room. Plain output and narrow windows keep one option on each line.
fn in_columns(options: Text, output_mode: OutputMode) -> Text {
    let OutputMode::Screen(size) = output_mode else {
        return options;
    };
    let Some((paired, rest)) = options.split_at_checked(2 * COLUMN_ROWS) else {
        return options;
    };
    let (left, right) = paired.split_at(COLUMN_ROWS);
    let columns = beside(left, right, 1);
    if width(&columns) > size.columns {
        return options;
    }
    [columns, rest.to_vec()].concat()
}

/// Words one option. The option that continues a saved puzzle also says which puzzle that is.
fn label(line: &MenuLine) -> String {
    let label = line.label;
    match line.kept {
        [] => label.into(),
        [only] => format!("{label} your {} puzzle", words::puzzle_name(&only.puzzle)),
        [newest, older @ ..] => format!(
            "{label} your {} puzzle ({} more: type c 2, or help)",
            words::puzzle_name(&newest.puzzle),
            older.len()
        ),
    }
}

/// Says which round Enter starts.
fn replay_offer(replay: NextRound) -> String {
    let round = match replay {
        NextRound::Entry { order } => format!("to fill another {} square", dimensions(order)),
        NextRound::Preset => "to pick another preset".into(),
        NextRound::Puzzle(Recipe { number_kind, order, level, .. })
        | NextRound::PuzzleWithNewSum(Recipe { number_kind, order, level, .. }) => {
            format!("for another {} puzzle", words::puzzle_kind(order, level, number_kind))
        }
        NextRound::OwnSquare => "for another homework square".into(),
    };
    format!("Press {} {round}.", style("Enter").color256(BLUE).bold())
}
