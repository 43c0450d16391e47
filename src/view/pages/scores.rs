//! The scores page: wins, losses, best times, and the collection of squares that the player has
//! found. A Lo Shu square is one of the eight magic squares of order 3.

use std::collections::BTreeMap;

use console::style;

use crate::round::score::{LO_SHU_COUNT, Mode, Score, Stats, Tally};
use crate::square::construction::build;
use crate::text::{count, dimensions};
use crate::view::layout::{
    OutputMode, PAGE_COLUMNS, Text, indented, lines, side_by_side, wrap_lines,
};
use crate::view::words::{self, ORDER_4_COUNT};

/// Returns the whole page, however long it is.
pub(crate) fn page(stats: &Stats, output_mode: OutputMode) -> Text {
    [totals(stats), by_mode(stats), collection(stats), found_squares(stats, output_mode)].concat()
}

/// Returns the fullest version of the page that leaves `spare_rows` of the window free. The first
/// cut is to give one line for each size, and the second is to leave out the squares that were
/// found. Plain output is never cut.
pub(crate) fn fitted_page(stats: &Stats, output_mode: OutputMode, spare_rows: usize) -> Text {
    let whole = page(stats, output_mode);
    let OutputMode::Screen(size) = output_mode else {
        return whole;
    };
    let brief = [totals(stats), by_size(stats), collection(stats)].concat();
    let with_squares = [brief.clone(), found_squares(stats, output_mode)].concat();
    for text in [whole, with_squares] {
        if wrap_lines(text.clone(), size.columns).len() + spare_rows <= size.rows {
            return text;
        }
    }
    brief
}

fn totals(stats: &Stats) -> Text {
    let heading = style("Your scores for all time").bold().to_string();
    if stats.tallies.is_empty() {
        let start = "  No rounds yet. Enter a square or solve a puzzle to start your record.";
        return vec![heading, start.into()];
    }
    let mut text =
        vec![heading, format!("  {}.", wins_and_losses(stats.score(), stats.unassisted_wins()))];
    if stats.best_streak > 0 {
        text.push(format!(
            "  Wins in a row: {} now, and {} at best.",
            stats.streak, stats.best_streak
        ));
    }
    text
}

/// Writes a score such as `2 wins (1 without help), 1 loss`, and leaves out any part that is zero.
fn wins_and_losses(score: Score, unassisted_wins: u64) -> String {
    let mut parts = Vec::new();
    if score.wins > 0 {
        let mut wins = count(score.wins, "win", "wins");
        if unassisted_wins > 0 {
            wins += &format!(" ({unassisted_wins} without help)");
        }
        parts.push(wins);
    }
    if score.losses > 0 {
        parts.push(count(score.losses, "loss", "losses"));
    }
    parts.join(", ")
}

/// Writes a line for each size and way of playing, such as `4×4 hard puzzles: 2 wins`.
fn by_mode(stats: &Stats) -> Text {
    let mut text = Vec::new();
    for (&(order, mode), tally) in &stats.tallies {
        let name = match mode {
            Mode::Entry => "squares that you entered".into(),
            Mode::Preset => "presets and lists".into(),
            Mode::Puzzle(level) => format!("{level} puzzles"),
            Mode::Practice(level) => format!("{level} practice"),
        };
        let mut line = format!(
            "  {} {name}: {}",
            dimensions(order),
            wins_and_losses(tally.score, tally.unassisted_wins)
        );
        if let Some(time) = tally.best_time {
            line += &format!(", best time {}", words::time(time));
        }
        text.push(line);
    }
    text
}

/// Writes a line for each size, adding up all the ways of playing.
fn by_size(stats: &Stats) -> Text {
    let mut sizes: BTreeMap<usize, Tally> = BTreeMap::new();
    for (&(order, _), tally) in &stats.tallies {
        let total = sizes.entry(order).or_default();
        total.score.wins += tally.score.wins;
        total.score.losses += tally.score.losses;
        total.unassisted_wins += tally.unassisted_wins;
    }
    let mut text = Vec::new();
    for (order, total) in sizes {
        text.push(format!(
            "  {}: {}",
            dimensions(order),
            wins_and_losses(total.score, total.unassisted_wins)
        ));
    }
    text.push("  For each level and its best time, run magic-square stats.".into());
    text
}

/// Says how many different squares of order 3 and of order 4 the player has found.
fn collection(stats: &Stats) -> Text {
    let mut parts = Vec::new();
    if !stats.lo_shu_found.is_empty() {
        parts.push(format!("{} of {LO_SHU_COUNT} Lo Shu squares", stats.lo_shu_found.len()));
    }
    if !stats.order_4_found.is_empty() {
        parts.push(format!(
            "{} of the {ORDER_4_COUNT} squares of size 4",
            stats.order_4_found.len()
        ));
    }
    if parts.is_empty() {
        return Vec::new();
    }
    vec![format!("{} {}", style("Collection:").bold(), parts.join(", and "))]
}

/// Shows the Lo Shu squares that the player has found: side by side on a wide screen, and otherwise
/// one to a line, as in `4 9 2 / 3 5 7 / 8 1 6`.
fn found_squares(stats: &Stats, output_mode: OutputMode) -> Text {
    let mut found = build(3).symmetries();
    found.retain(|square| stats.lo_shu_found.contains(square));
    match output_mode {
        OutputMode::Screen(size) if size.columns >= PAGE_COLUMNS => {
            // Four columns of spaces separate one square from the next.
            let rows = side_by_side(found.iter().map(|square| lines(&square.to_string())), 4);
            indented(rows.iter().map(|row| style(row).green()))
        }
        _ => indented(found.iter().map(|square| square.to_string().replace('\n', " / "))),
    }
}
