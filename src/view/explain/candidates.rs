//! The wording of reasoning about which numbers can go where in a square of given numbers.
//!
//! A free number is one that is not in the square yet. The candidates of a cell are the free
//! numbers that could still go in it. A line needs the magic sum less the numbers that it holds.
//! The partners of a candidate are other free numbers that finish a line together with it.

use crate::solve::step::{Exclusion, LineNeed, Narrowing, RestFault, Trial, TrialNeed};
use crate::square::{Cell, Line, Number, ranges};
use crate::text::{capitalize, list};
use crate::view::layout::Text;
use crate::view::words::{self, addition, spelled, subtraction};

/// A list of sums, or of earlier candidates, is written out only if it has at most this many items.
const MOST_LISTED: usize = 6;
/// Candidates are shown with their partners only if there are at most this many candidates.
const MOST_WITH_PARTNERS: usize = 3;

/// How much of the working an explanation shows. `Brief` is for a window with little room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Full,
    Brief,
}

/// Explains how each line through a cell, in turn, leaves the cell fewer candidates.
pub(super) fn narrow_down(narrowings: &[Narrowing], detail: Detail) -> Text {
    if detail == Detail::Brief {
        let kept = narrowings.last().map_or(&[][..], |last| &last.kept);
        let needs = narrowings
            .iter()
            .map(|Narrowing { gap, .. }| format!("{} in {}", gap.need, words::line_name(gap.line)));
        return vec![format!(
            "Only {} can help to make {}.",
            list(kept.iter(), "or"),
            list(needs, "and")
        )];
    }
    let mut text = Text::new();
    for (index, narrowing) in narrowings.iter().enumerate() {
        text.push(what_line_needs(narrowing));
        text.push(match narrowings[..index].last() {
            None => what_line_allows(narrowing),
            Some(earlier) => what_line_keeps(&earlier.kept, narrowing),
        });
    }
    text
}

/// Says what a line lacks, as in `Row 2 needs 34 - 9 = 25 from three blanks.`
fn what_line_needs(narrowing: &Narrowing) -> String {
    let Narrowing { gap: LineNeed { line, blanks, need, .. }, sum, so_far, .. } = *narrowing;
    let arithmetic =
        if need == sum { String::new() } else { format!("{} = ", subtraction([sum, so_far])) };
    let name = capitalize(&words::line_name(line));
    format!("{name} needs {arithmetic}{need} from {} blanks.", spelled(blanks))
}

/// Says which free numbers can make what a line needs, as in
/// `The free numbers offer only 2 + 9 or 5 + 6.`
fn what_line_allows(Narrowing { ways, kept, .. }: &Narrowing) -> String {
    if ways.len() <= MOST_LISTED {
        return format!("The free numbers offer only {}.", list(ways.iter().map(addition), "or"));
    }
    format!("Only these free numbers can be part of that: {}.", ranges(kept.iter().copied()))
}

/// Says which of the `earlier` candidates also fit a further line.
fn what_line_keeps(earlier: &[Number], Narrowing { ways, kept, .. }: &Narrowing) -> String {
    let those = if earlier.len() <= MOST_LISTED { list(earlier, "and") } else { "those".into() };
    let kept = if kept.len() <= MOST_WITH_PARTNERS {
        list(kept.iter().map(|value| with_partners(value, ways)), "and")
    } else {
        list(kept, "and")
    };
    format!("Of {those}, only {kept} can do that.")
}

/// Writes a candidate with the other numbers of the first way that has it, as in `4 (with 9 + 12)`.
fn with_partners(value: &Number, ways: &[Vec<Number>]) -> String {
    let mut own = ways.iter().filter(|way| way.contains(value));
    let Some(first) = own.next() else { return value.to_string() };
    let partners = addition(first.iter().filter(|&other| other != value));
    let example = if own.next().is_some() { ", for example" } else { "" };
    format!("{value} (with {partners}{example})")
}

/// Explains why `value` can go in none of the lines in `exclusions`.
pub(super) fn rule_out_lines(value: Number, exclusions: &[Exclusion], detail: Detail) -> Text {
    let remainder = |Exclusion { gap, rest, .. }: &Exclusion| {
        format!("{} = {rest}", subtraction([gap.need, value]))
    };
    if detail == Detail::Brief {
        let lines = exclusions.iter().map(|exclusion| {
            format!("{} ({})", words::line_name(exclusion.gap.line), remainder(exclusion))
        });
        return vec![format!(
            "{value} must go somewhere, but the free numbers cannot make what it would leave in {}.",
            list(lines, "or")
        )];
    }
    let mut text = vec![format!("{value} must go somewhere. Take it from what each line needs:")];
    for exclusion in exclusions {
        let rest = remainder(exclusion);
        let fault = match exclusion.fault {
            RestFault::NoPair => format!("no two other free numbers make {rest}"),
            RestFault::SameNumber => format!("its partner would be {rest}, the same number again"),
            RestFault::TooSmall => format!("its partner would be {rest}, which is too small"),
            RestFault::TooBig => format!("its partner would be {rest}, which is too big"),
            RestFault::Used => format!("its partner would be {rest}, which is used"),
        };
        text.push(format!("Not in {}: {fault}.", words::line_name(exclusion.gap.line)));
    }
    text
}

/// Explains why a candidate fails: it supposes that the candidate is in `cell`, lists the numbers
/// that this forces, and ends with the line that then cannot be finished.
pub(super) fn follow_trial(cell: Cell, trial: &Trial, detail: Detail) -> Text {
    let mut text = vec![format!("Suppose {cell} is {}.", trial.tried)];
    for forced in &trial.forced {
        let line = forced.need.gap.line;
        let crossing_line = match line {
            Line::Row(_) => Line::Column(forced.cell.column),
            _ => Line::Row(forced.cell.row),
        };
        let need = need_with_working(&forced.need, detail);
        text.push(format!(
            "Then {} needs {need} in {}.",
            words::line_name(line),
            words::line_name(crossing_line)
        ));
    }
    let need = need_with_working(&trial.broken, detail);
    text.push(format!("But then {}.", why_unfinishable_showing(trial.broken.gap, &need)));
    text
}

/// Writes what a line needs during a trial. If it needed 25 before, and the trial has put 7 and 12
/// in it, the full form is `25 - 7 - 12 = 6` and the brief form is `6`.
fn need_with_working(need: &TrialNeed, detail: Detail) -> String {
    if detail == Detail::Brief || need.supposed.is_empty() {
        return need.gap.need.to_string();
    }
    format!("{} = {}", subtraction([&need.before].into_iter().chain(&need.supposed)), need.gap.need)
}

/// Says why the free numbers cannot finish a line, as in `row 1 already has 2 too many`. The caller
/// adds the capital letter and the full stop.
pub(crate) fn why_unfinishable(gap: impl Into<LineNeed>) -> String {
    let gap = gap.into();
    why_unfinishable_showing(gap, &gap.need.to_string())
}

/// Says why a line cannot be finished, and writes what the line needs as `shown_need`, which may
/// include working such as `25 - 7 = 18`.
fn why_unfinishable_showing(gap: LineNeed, shown_need: &str) -> String {
    let LineNeed { line, blanks, need, are_numbers_positive } = gap;
    let name = words::line_name(line);
    let excess = words::off_by(need.negated());
    if blanks == 0 {
        format!("{name} is full with {excess}")
    } else if are_numbers_positive && need == Number::ZERO {
        format!("{name} has reached its sum with a blank still to fill")
    } else if are_numbers_positive && need < Number::ZERO {
        format!("{name} already has {excess}")
    } else if blanks == 1 {
        format!("{name} needs {shown_need} in its last blank, and no {need} is left")
    } else {
        format!("{name} needs {shown_need}, which no {} of the numbers left make", spelled(blanks))
    }
}
