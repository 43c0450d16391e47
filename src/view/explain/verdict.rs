//! A verdict in words, with its arithmetic.

use console::style;

use crate::square::{Line, Property, Square, Verdict, VerdictKind};
use crate::view::layout::{Look, Text, indented};
use crate::view::words::{self, addition, capital, count, off_by};

/// How many lines that are off, or numbers that are wrong, are spelled out.
pub(crate) const HANDFUL: usize = 5;
/// Longer sums are given without their terms.
const MOST_TERMS: usize = 12;

pub(crate) fn sentence(verdict: &Verdict) -> &'static str {
    if verdict.is_magic() { "This is a magic square!!" } else { "This is not a magic square." }
}

pub(crate) fn headline(verdict: &Verdict) -> String {
    let headline = style(sentence(verdict)).bold();
    if verdict.is_magic() { headline.green() } else { headline.red() }.to_string()
}

/// The mark of a line in the margin, and its ink: right, equal to the others, or off.
pub(crate) fn mark<Ink>(
    verdict: &Verdict,
    line: Line,
    [right, equal, off]: [Ink; 3],
) -> (&'static str, Ink) {
    match verdict.kind() {
        VerdictKind::EqualSums => ("✓", equal),
        _ if verdict.is_off(line) => ("✗", off),
        _ => ("✓", right),
    }
}

/// The reasons, indented, with at most `most_off` of the lines that are off.
pub(crate) fn reasons(square: &Square, verdict: &Verdict, most_off: usize, look: Look) -> Text {
    let mut text = vec![summary(square, verdict)];
    text.extend(verdict.properties().iter().map(|&property| explain(property, square.order())));
    if square.has_totals() {
        text.push("The last row and column look like totals. If so, leave them out.".into());
    }
    text.extend(wrong_numbers(square, verdict));
    text.extend(lines_off(square, verdict, most_off, look));
    if let Some([a, b]) = verdict.mending_swap() {
        let (first, second) = (square.get(a), square.get(b));
        text.push(format!("Swap {first} ({a}) and {second} ({b}) to make it magic."));
    }
    indented(text)
}

pub(crate) fn summary(square: &Square, verdict: &Verdict) -> String {
    let (target, first) = (verdict.target(), verdict.sum(Line::Row(0)));
    let largest = square.values().len();
    match verdict.kind() {
        VerdictKind::Magic => format!("Every row, column and diagonal adds up to {target}."),
        VerdictKind::EqualSums => format!(
            "It has equal sums, {first} on every line, but the numbers are not 1 to {largest}."
        ),
        VerdictKind::SemiMagic => {
            let missed = verdict.diagonal_sums().iter().filter(|&&sum| sum != first).count();
            let diagonals =
                if missed == 1 { "one diagonal does not" } else { "the diagonals do not" };
            format!("It is semi-magic: all rows and columns make {first}, but {diagonals}.")
        }
        VerdictKind::NotMagic => {
            format!("Each row, column and diagonal should add up to {target}.")
        }
    }
}

fn explain(property: Property, order: usize) -> String {
    let pair = order * order + 1;
    let meaning = match property {
        Property::Associative => format!("numbers opposite through the centre add up to {pair}"),
        Property::Bimagic => "square every number, and the lines still agree".into(),
        Property::MostPerfect => {
            format!("every 2×2 block adds up to {}, even across the edges", 2 * pair)
        }
        Property::Pandiagonal => "the diagonals that wrap around the edges add up too".into(),
    };
    format!("It is {}: {meaning}.", style(property.name()).cyan())
}

fn wrong_numbers(square: &Square, verdict: &Verdict) -> Option<String> {
    let outside = format!("Outside 1 to {}", square.values().len());
    let faults = [
        ("Repeated", verdict.repeated()),
        (&outside, verdict.out_of_range()),
        ("Missing", verdict.missing()),
    ];
    let fault = |(name, values): (&str, &[i32])| match values.len() {
        0 => None,
        length if length <= 2 * HANDFUL => Some(format!("{name}: {}.", words::list(values, "and"))),
        length => Some(format!(
            "{name}: {} and {} more.",
            words::joined(&values[..HANDFUL], ", "),
            length - HANDFUL
        )),
    };
    Some(words::joined(faults.into_iter().filter_map(fault), " "))
        .filter(|faults| !faults.is_empty())
}

/// The arithmetic of the lines that are off, then how many more there are.
pub(crate) fn lines_off(square: &Square, verdict: &Verdict, most: usize, look: Look) -> Text {
    let arithmetic = |&line: &Line| {
        let name = match (line, look) {
            // As in the margins.
            (Line::Diagonal, Look::Screen(_)) => "Diagonal ↘".into(),
            (Line::AntiDiagonal, Look::Screen(_)) => "Diagonal ↗".into(),
            _ => capital(words::line(line).trim_start_matches("the ")),
        };
        let (sum, excess) = (verdict.sum(line), off_by(verdict.sum(line) - verdict.target()));
        match square.order() {
            2..=MOST_TERMS => {
                format!("{name}: {} = {sum}, {excess}.", addition(square.along(line)))
            }
            _ => format!("{name} adds up to {sum}, {excess}."),
        }
    };
    let off = verdict.lines_off();
    let mut text: Text = off.iter().take(most).map(arithmetic).collect();
    if off.len() > most {
        text.push(format!("{} off.", count(off.len() - most, "more line is", "more lines are")));
    }
    text
}
