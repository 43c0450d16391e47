//! The scores page.

use console::{Alignment, style};

use crate::game::score::{LO_SHU_SQUARES, Mode, Recent, Stats, Tally};
use crate::puzzle::Level;
use crate::square::Square;
use crate::square::construction::build;
use crate::view::layout::{Look, Text, in_a_row, indented, lines, pad};
use crate::view::words::{self, ORDER_4_SQUARES, count, joined};

/// The table and the collection need this much; a narrower window gets lists.
const TABLE_COLUMNS: usize = 80;

pub(crate) fn page(stats: &Stats, look: Look) -> Text {
    let is_drawn = matches!(look, Look::Screen(size) if size.columns >= TABLE_COLUMNS);
    let mut text = vec![heading("Your scores")];
    if stats.tallies.is_empty() {
        text.push("  No rounds yet. Enter a square or solve a puzzle to start your record.".into());
    } else {
        let (score, unassisted_wins) = (stats.score(), stats.unassisted_wins());
        let (wins, losses) =
            (count(score.wins, "win", "wins"), count(score.losses, "loss", "losses"));
        let Stats { streak, best_streak, .. } = stats;
        text.push(format!("  {wins} ({unassisted_wins} unassisted), {losses}. Streak: {streak}. Best streak: {best_streak}."));
        text.extend(
            if is_drawn { [table(stats), chart(stats)] } else { [list(stats), letters(stats)] }
                .concat(),
        );
    }
    text.extend(collection(stats, is_drawn));
    text
}

fn heading(text: &str) -> String {
    style(text).bold().to_string()
}

fn name(mode: Mode) -> &'static str {
    match mode {
        Mode::Entry => "entered",
        Mode::Preset => "preset",
        Mode::Puzzle(level) => level.name(),
    }
}

fn list(stats: &Stats) -> Text {
    let entry = |(&(order, mode), tally): (&(usize, Mode), &Tally)| {
        let puzzle = if mode.level().is_some() { " puzzles" } else { "" };
        let best = tally.best_time.map(|time| format!(", best time {}", words::time(time)));
        let (score, unassisted) = (tally.score, tally.unassisted_wins);
        let record = format!("{} won ({unassisted} unassisted), {} lost", score.wins, score.losses);
        format!(
            "{} {}{puzzle}: {record}{}",
            words::size(order),
            name(mode),
            best.unwrap_or_default()
        )
    };
    indented(stats.tallies.iter().map(entry))
}

/// A line for each size that has been played, and a second for its best times.
fn table(stats: &Stats) -> Text {
    let modes: Vec<Mode> =
        [Mode::Entry, Mode::Preset].into_iter().chain(Level::ALL.map(Mode::Puzzle)).collect();
    let row = |label: &str, cell: &dyn Fn(Mode) -> String| {
        let cells =
            modes.iter().map(|&mode| pad(&format!(" {}", cell(mode)), 12, Alignment::Right));
        format!("  {}{}", pad(label, 5, Alignment::Left), cells.collect::<String>())
            .trim_end()
            .to_string()
    };
    let mut orders: Vec<usize> = stats.tallies.keys().map(|&(order, _)| order).collect();
    orders.dedup();
    let mut text = vec![
        format!("{} {}", heading("Record:"), style("wins (unassisted wins) and losses").dim()),
        row("", &|mode| style(name(mode)).dim().to_string()),
    ];
    for order in orders {
        let tally = |mode: Mode| stats.tallies.get(&(order, mode));
        text.push(row(&words::size(order), &|mode| match tally(mode) {
            Some(Tally { score, unassisted_wins, .. }) => {
                format!("{}W({unassisted_wins}) {}L", score.wins, score.losses)
            }
            None => style("·").dim().to_string(),
        }));
        let best = |mode: Mode| tally(mode).and_then(|tally| tally.best_time);
        if modes.iter().any(|&mode| best(mode).is_some()) {
            let time =
                |mode: Mode| best(mode).map(|time| style(words::time(time)).yellow().to_string());
            text.push(row(&style(" best").dim().to_string(), &|mode| {
                time(mode).unwrap_or_default()
            }));
        }
    }
    text
}

fn last_rounds(stats: &Stats) -> String {
    format!("Last {}", count(stats.recent.len(), "round", "rounds"))
}

fn letters(stats: &Stats) -> Text {
    let letter = |round: &Recent| if round.is_win { 'W' } else { 'L' };
    vec![format!(
        "  {}, oldest first: {}",
        last_rounds(stats),
        joined(stats.recent.iter().map(letter), " ")
    )]
}

/// A bar for each round, as high as its square is large.
fn chart(stats: &Stats) -> Text {
    const BARS: [&str; 7] = ["▂", "▃", "▄", "▅", "▆", "▇", "█"];
    let bars = |is_win: bool| {
        let bar = |round: &Recent| {
            let bar = style(BARS[round.order.clamp(3, 9) - 3]);
            match round.is_win {
                won if won != is_win => style("·").dim(),
                true => bar.green(),
                false => bar.red(),
            }
        };
        joined(stats.recent.iter().map(bar), " ")
    };
    vec![
        format!(
            "{} {}",
            heading(&(last_rounds(stats) + ":")),
            style("a larger square has a taller bar").dim()
        ),
        format!("  won   {}", bars(true)),
        format!("  lost  {}", bars(false)),
    ]
}

fn collection(stats: &Stats, is_drawn: bool) -> Text {
    let (lo_shu, order_4) = (stats.lo_shu_found.len(), stats.order_4_found.len());
    let found = format!(
        "{lo_shu} of {LO_SHU_SQUARES} Lo Shu squares, and {order_4} of the {ORDER_4_SQUARES} of size 4"
    );
    let mut text = vec![format!("{} {found}", heading("Collection:"))];
    let all = build(3).symmetries();
    if is_drawn {
        let slot = |square: &Square| -> Text {
            match stats.lo_shu_found.contains(square) {
                true => lines(&square.to_string())
                    .iter()
                    .map(|row| style(row).green().to_string())
                    .collect(),
                false => ["· · ·", "· ? ·", "· · ·"].map(|row| style(row).dim().to_string()).into(),
            }
        };
        text.extend(indented(in_a_row(all.iter().map(slot), 4)));
    } else {
        let found = all.iter().filter(|square| stats.lo_shu_found.contains(square));
        text.extend(indented(found.map(|square| square.to_string().replace('\n', " / "))));
    }
    text
}
