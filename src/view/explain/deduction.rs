//! A deduction in words: first where to look, then the reasoning with its arithmetic.

use crate::puzzle::deduction::{Deduction, Evidence, Limit, Refutation};
use crate::puzzle::{Gap, Grid, Numbers};
use crate::square::Line;
use crate::view::layout::{PAGE_COLUMNS, Text, fit, indented};
use crate::view::words::{self, addition, capital, list, spelled};

const MOST_LINES: usize = 8;
/// More sums than this are no help to read.
const MOST_SUMS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Full,
    Brief,
}

pub(crate) fn pointer(step: &Deduction) -> String {
    let Deduction { cell, value, .. } = step;
    match &step.evidence {
        Evidence::LastBlank(gap) => {
            format!("Look at {}: it has just one blank.", words::line(gap.line))
        }
        Evidence::OnlyCandidate(_) => {
            let lines = list(step.lines().into_iter().map(words::line), "and");
            format!("Look at {cell}. Only one free number suits {lines} at once.")
        }
        Evidence::OnlyPlace(_) => {
            format!("Look at the number {value}. Only one blank can take it.")
        }
        Evidence::WhatIf(..) => {
            format!("Look at {cell}. Two numbers could go there: try each, and see what follows.")
        }
    }
}

/// The reasoning in as much detail as fits in eight lines of a page.
pub(crate) fn reasoning(step: &Deduction) -> Text {
    let (full, brief) = (sentences(step, Detail::Full), sentences(step, Detail::Brief));
    // A list of lines reads badly when it is run together.
    let packed = (!matches!(step.evidence, Evidence::OnlyPlace(_))).then(|| vec![full.join(" ")]);
    let mut layouts = [Some(full), packed, Some(brief.clone())].into_iter().flatten();
    let fits = |text: &Text| fit(indented(text), PAGE_COLUMNS).len() <= MOST_LINES;
    layouts.find(fits).unwrap_or_else(|| vec![brief.join(" ")])
}

/// The reasoning as one paragraph.
pub(crate) fn paragraph(step: &Deduction) -> String {
    sentences(step, Detail::Full).join(" ")
}

fn sentences(step: &Deduction, detail: Detail) -> Text {
    let Deduction { before: grid, cell, value, .. } = step;
    let mut text = match &step.evidence {
        Evidence::LastBlank(gap) => {
            let (target, sum) = (grid.target(), grid.target() - gap.need);
            let (name, terms) = (capital(&words::line(gap.line)), addition(grid.along(gap.line)));
            vec![
                format!("{name} has {terms} = {sum} so far."),
                format!("Its last blank must be {target} - {sum} = {value}."),
            ]
        }
        Evidence::OnlyCandidate(limits) => narrowing(grid, limits, detail),
        Evidence::OnlyPlace(limits) => excluding(grid, *value, limits, detail),
        Evidence::WhatIf(limits, refutation) => {
            [narrowing(grid, limits, detail), supposing(step, refutation, detail)].concat()
        }
    };
    let rest = if matches!(step.evidence, Evidence::OnlyPlace(_)) {
        "Only one blank is outside those lines. "
    } else {
        ""
    };
    text.push(format!("{rest}So {cell} is {value}."));
    text
}

fn needs(grid: &Grid, Gap { line, blanks, need }: Gap) -> String {
    let (name, target) = (capital(&words::line(line)), grid.target());
    let arithmetic =
        if need == target { String::new() } else { format!("{target} - {} = ", target - need) };
    format!("{name} needs {arithmetic}{need} from {} blanks", spelled(blanks))
}

/// How each line in turn cuts down what the cell can be.
fn narrowing(grid: &Grid, limits: &[Limit], detail: Detail) -> Text {
    let free = grid.free();
    if detail == Detail::Brief {
        let left = limits.iter().fold(free, |left, limit| left & limit.allowed);
        let need = |limit: &Limit| format!("{} in {}", limit.gap.need, words::line(limit.gap.line));
        return vec![format!(
            "Only {} can help to make {}.",
            list(left.iter(), "or"),
            list(limits.iter().map(need), "and")
        )];
    }
    let mut left: Option<Numbers> = None;
    let sentence = |limit: &Limit| {
        let Limit { gap, allowed } = *limit;
        let kept = left.map_or(allowed, |left| left & allowed);
        let finding = match left.replace(kept) {
            None => match limit.fillings(free) {
                ways if ways.len() <= MOST_SUMS => format!(
                    "The free numbers offer only {}",
                    list(ways.into_iter().map(addition), "or")
                ),
                _ => format!(
                    "Only these free numbers can be part of that: {}",
                    words::ranges(allowed)
                ),
            },
            Some(earlier) => {
                let those = if earlier.len() <= MOST_SUMS {
                    list(earlier.iter(), "and")
                } else {
                    "those".into()
                };
                let example = |value: i32| {
                    format!("{value} (with {})", addition(limit.partners(value, free)))
                };
                let survivors = if kept.len() <= 3 {
                    list(kept.iter().map(example), "and")
                } else {
                    list(kept.iter(), "and")
                };
                format!("Of {those}, only {survivors} can do that")
            }
        };
        [format!("{}.", needs(grid, gap)), format!("{finding}.")]
    };
    limits.iter().flat_map(sentence).collect()
}

/// Why the number fits in none of these lines.
fn excluding(grid: &Grid, value: i32, limits: &[Limit], detail: Detail) -> Text {
    let reason = |&Limit { gap: Gap { line, blanks, need }, .. }: &Limit| {
        let (name, rest) = (words::line(line), need - value);
        let trouble = match rest {
            _ if detail == Detail::Brief => return format!("{name} ({need} - {value} = {rest})"),
            _ if blanks > 2 => {
                return format!(
                    "Not in {name}: no two other free numbers make {need} - {value} = {rest}."
                );
            }
            _ if rest == value => "the same number again",
            _ if rest < 1 => "which is too small",
            _ if rest > grid.largest() => "which is too big",
            _ => "which is used",
        };
        format!("Not in {name}: its partner would be {need} - {value} = {rest}, {trouble}.")
    };
    let reasons = limits.iter().map(reason);
    match detail {
        Detail::Full => {
            let opening = format!("{value} must go somewhere. Take it from what each line needs:");
            [opening].into_iter().chain(reasons).collect()
        }
        Detail::Brief => vec![format!(
            "{value} must go somewhere, but the free numbers cannot make what it would leave in {}.",
            list(reasons, "or")
        )],
    }
}

fn supposing(
    step: &Deduction,
    Refutation { tried, steps, broken: end }: &Refutation,
    detail: Detail,
) -> Text {
    // From what the margin shows, less what has been supposed.
    let arithmetic = |supposed: &Grid, Gap { line, need, .. }: Gap| {
        let taken = step.before.blanks_in(line).filter_map(|cell| supposed.get(cell));
        let terms: Vec<i32> = [step.before.gap(line).need].into_iter().chain(taken).collect();
        if detail == Detail::Full && terms.len() > 1 {
            format!("{} = {need}", words::joined(terms, " - "))
        } else {
            need.to_string()
        }
    };
    let mut supposed = step.before.with(step.cell, Some(*tried));
    let mut text = vec![format!("Suppose {} is {tried}.", step.cell)];
    for &gap in steps {
        let Some(cell) = supposed.blanks_in(gap.line).next() else { continue };
        let across = if matches!(gap.line, Line::Row(_)) {
            Line::Column(cell.column)
        } else {
            Line::Row(cell.row)
        };
        text.push(format!(
            "Then {} needs {} in {}.",
            words::line(gap.line),
            arithmetic(&supposed, gap),
            words::line(across)
        ));
        supposed.set(cell, Some(gap.need));
    }
    text.push(format!("But then {}.", unfinishable(*end, &arithmetic(&supposed, *end))));
    text
}

/// Why the free numbers cannot finish the line.
pub(crate) fn broken(gap: Gap) -> String {
    unfinishable(gap, &gap.need.to_string())
}

fn unfinishable(Gap { line, blanks, need }: Gap, shown_need: &str) -> String {
    let name = words::line(line);
    match (blanks, need) {
        (0, _) => format!("{name} is full with {}", words::off_by(-need)),
        (_, 0) => format!("{name} has reached its sum with a blank still to fill"),
        (_, ..0) => format!("{name} already has {}", words::off_by(-need)),
        (1, _) => format!("{name} needs {shown_need} in its last blank, and no {need} is left"),
        _ => format!(
            "{name} needs {shown_need}, which no {} of the numbers left make",
            spelled(blanks)
        ),
    }
}
