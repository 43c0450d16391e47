//! The scores page.

use std::collections::BTreeMap;

use console::{Alignment, style};

use crate::game::score::{LO_SHU_SQUARES, Mode, Recent, Score, Stats, Tally};
use crate::square::Square;
use crate::square::construction::build;
use crate::view::layout::{Look, Size, Text, fit, in_a_row, indented, lines, pad, width};
use crate::view::words::{self, ORDER_4_SQUARES, count, joined};

/// The table and the collection need this much; a narrower window gets lists.
const TABLE_COLUMNS: usize = 80;

/// How much a screen shows, from most to least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Full,
    NoPictures,
    Brief,
    NoChart,
}

/// On a screen, in as much detail as leaves `spare_rows` for what follows.
pub(crate) fn page(stats: &Stats, look: Look, spare_rows: usize) -> Text {
    let Look::Screen(size @ Size { columns: TABLE_COLUMNS.., .. }) = look else {
        return page_with(stats, None);
    };
    let mut pages = [Detail::Full, Detail::NoPictures, Detail::Brief]
        .into_iter()
        .map(|detail| fit(page_with(stats, Some(detail)), size.columns));
    pages
        .find(|page| page.len() + spare_rows <= size.rows)
        .unwrap_or_else(|| page_with(stats, Some(Detail::NoChart)))
}

/// Without a `detail`, in lists.
fn page_with(stats: &Stats, detail: Option<Detail>) -> Text {
    let mut text = vec![heading("Your scores")];
    if stats.tallies.is_empty() {
        text.push("  No rounds yet. Enter a square or solve a puzzle to start your record.".into());
    } else {
        let (score, unassisted_wins) = (stats.score(), stats.unassisted_wins());
        let (wins, losses) =
            (count(score.wins, "win", "wins"), count(score.losses, "loss", "losses"));
        let Stats { streak, best_streak, .. } = stats;
        text.push(format!("  {wins} ({unassisted_wins} unassisted), {losses}. Streak: {streak}. Best streak: {best_streak}."));
        text.extend(match detail {
            None => [list(stats), letters(stats)].concat(),
            Some(Detail::NoChart) => table(stats, Detail::NoChart),
            Some(detail) => [table(stats, detail), chart(stats)].concat(),
        });
    }
    text.extend(collection(stats, detail));
    text
}

fn heading(text: &str) -> String {
    style(text).bold().to_string()
}

fn name(mode: Mode) -> &'static str {
    match mode {
        Mode::Entry => "entered",
        Mode::Preset => "preset",
        Mode::Puzzle(level) | Mode::Practice(level) => level.name(),
    }
}

fn list(stats: &Stats) -> Text {
    let entry = |(&(order, mode), tally): (&(usize, Mode), &Tally)| {
        let puzzle = match mode {
            Mode::Entry | Mode::Preset => "",
            Mode::Puzzle(_) => " puzzles",
            Mode::Practice(_) => " practice",
        };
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

/// A line for each size that has been played, and for each that has been practised. In full, best
/// times have a line of their own.
fn table(stats: &Stats, detail: Detail) -> Text {
    const COLUMNS: [&str; 6] = ["entered", "preset", "easy", "medium", "hard", "expert"];
    let mut groups: BTreeMap<(bool, usize), [Option<&Tally>; 6]> = BTreeMap::new();
    for (&(order, mode), tally) in &stats.tallies {
        let column = COLUMNS.iter().position(|&column| column == name(mode)).unwrap_or(0);
        groups.entry((matches!(mode, Mode::Practice(_)), order)).or_default()[column] = Some(tally);
    }
    let time =
        |tally: &Tally| tally.best_time.map(|time| style(words::time(time)).yellow().to_string());
    let record = |tally: &Tally| {
        let (Score { wins, losses }, unassisted) = (tally.score, tally.unassisted_wins);
        match detail {
            Detail::Full | Detail::NoPictures => format!("{wins}W({unassisted}) {losses}L"),
            Detail::Brief | Detail::NoChart => {
                joined([format!("{wins}-{losses}")].into_iter().chain(time(tally)), " ")
            }
        }
    };
    let mut rows: Vec<(String, [String; 6])> =
        vec![(String::new(), COLUMNS.map(|name| style(name).dim().to_string()))];
    for ((is_practice, order), tallies) in groups {
        let label = words::size(order) + if is_practice { " practice" } else { "" };
        rows.push((label, tallies.map(|tally| tally.map_or(style("·").dim().to_string(), record))));
        let times = tallies.map(|tally| tally.and_then(time).unwrap_or_default());
        if detail <= Detail::NoPictures && times.iter().any(|time| !time.is_empty()) {
            rows.push((style(" best").dim().to_string(), times));
        }
    }
    let column = |index: usize| {
        let cells: Text = rows.iter().map(|(_, cells)| cells[index].clone()).collect();
        cells.iter().map(|cell| pad(cell, width(&cells), Alignment::Right)).collect::<Text>()
    };
    let blocks = || {
        [rows.iter().map(|(label, _)| label.clone()).collect()]
            .into_iter()
            .chain((0..COLUMNS.len()).map(column))
    };
    let mut spacings = (2..=4).rev().map(|gap| indented(in_a_row(blocks(), gap)));
    let table = spacings
        .find(|table| width(table) <= TABLE_COLUMNS)
        .unwrap_or_else(|| indented(in_a_row(blocks(), 1)));
    let key = if detail <= Detail::NoPictures {
        "wins (unassisted wins) and losses"
    } else {
        "wins-losses, and the best time"
    };
    [vec![format!("{} {}", heading("Record:"), style(key).dim())], table].concat()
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

fn collection(stats: &Stats, detail: Option<Detail>) -> Text {
    let (lo_shu, order_4) = (stats.lo_shu_found.len(), stats.order_4_found.len());
    let found = format!(
        "{lo_shu} of {LO_SHU_SQUARES} Lo Shu squares, and {order_4} of the {ORDER_4_SQUARES} of size 4"
    );
    let mut text = vec![format!("{} {found}", heading("Collection:"))];
    let all = build(3).symmetries();
    if detail == Some(Detail::Full) {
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
    } else if detail.is_none() {
        let found = all.iter().filter(|square| stats.lo_shu_found.contains(square));
        text.extend(indented(found.map(|square| square.to_string().replace('\n', " / "))));
    }
    text
}
