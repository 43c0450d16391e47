//! The menu: the score of this run, the two main options, and the others in a quieter group.

use console::style;

use super::next_round::NextRound;
use crate::puzzle::{Puzzle, Recipe};
use crate::round::score::Score;
use crate::text::dimensions;
use crate::view::colour::BLUE;
use crate::view::layout::{OutputMode, Text, beside, lines, width};
use crate::view::words;

/// The most rows that the menu and its prompt take under a page, in a window 80 columns wide.
pub(super) const MOST_ROWS: usize = 11;
/// The first options, which enter a square and judge a list, stand out from the rest.
const MAIN_OPTIONS: usize = 2;

pub(super) struct MenuLine {
    pub key: char,
    pub label: String,
}

/// The greeting. A newcomer is someone who has nothing saved.
pub(super) fn welcome(is_newcomer: bool) -> Text {
    let mut text = vec![
        style("Welcome to the Magic Square Game").bold().to_string(),
        "Use each number once so that every row, column and diagonal has the same sum.".into(),
    ];
    if is_newcomer {
        let key = style('s').color256(BLUE).bold();
        text.push(format!("New here? Type {key} to discover your first magic square."));
    }
    text
}

pub(super) fn instructions() -> Text {
    let mut text = lines(include_str!("../../assets/instructions.txt"));
    text[0] = style(&text[0]).bold().to_string();
    text
}

/// Writes the menu. `score` is that of this run, and `replay` is the round that Enter starts.
pub(super) fn page(
    options: &[MenuLine],
    score: Score,
    replay: Option<NextRound>,
    output_mode: OutputMode,
) -> Text {
    let mut text = vec![String::new()];
    if score != Score::default() {
        text.push(style(words::run_score(score)).bold().to_string());
    }
    let (main, others) = options.split_at(MAIN_OPTIONS);
    text.extend(main.iter().map(main_option));
    text.push(String::new());
    text.extend(in_columns(others, output_mode));
    text.extend(replay.map(replay_offer));
    text
}

fn main_option(line: &MenuLine) -> String {
    words::option(line.key, &style(&line.label).bold().to_string())
}

fn quiet_option(line: &MenuLine) -> String {
    format!("{:>3}  {}", style(line.key).color256(BLUE), style(&line.label).dim())
}

/// Sets the options in two columns, with "Continue" under them, where its long label has room.
/// Plain output and narrow windows keep one option on each line.
fn in_columns(options: &[MenuLine], output_mode: OutputMode) -> Text {
    let (long, short): (Vec<&MenuLine>, Vec<&MenuLine>) =
        options.iter().partition(|line| line.key == 'c');
    let short: Text = short.into_iter().map(quiet_option).collect();
    let (left, right) = short.split_at(short.len().div_ceil(2));
    let columns = beside(left, right, 1);
    match output_mode {
        OutputMode::Screen(size) if width(&columns) <= size.columns => {
            columns.into_iter().chain(long.into_iter().map(quiet_option)).collect()
        }
        _ => options.iter().map(quiet_option).collect(),
    }
}

/// Words the option that continues the `newest` saved puzzle, and counts the `older` ones.
pub(super) fn continue_label(newest: &Puzzle, older: usize) -> String {
    let label = format!("Continue your {} puzzle", words::puzzle_name(newest));
    if older == 0 { label } else { format!("{label} ({older} more: type c 2, or help)") }
}

/// Says which round Enter starts.
fn replay_offer(replay: NextRound) -> String {
    let round = match replay {
        NextRound::Entry { order } => format!("to fill another {} square", dimensions(order)),
        NextRound::Preset => "to pick another preset".into(),
        NextRound::Puzzle(Recipe { number_kind, order, level, .. }) => {
            format!("for another {} puzzle", words::puzzle_kind(order, level, number_kind))
        }
        NextRound::OwnSquare => "for another homework square".into(),
    };
    format!("Press {} {round}.", style("Enter").color256(BLUE).bold())
}
