//! The wording of a verdict: whether a full square is magic, and the arithmetic that shows why.
//!
//! A line is "off" if its sum is not `Verdict::expected`. That is usually the target, the sum
//! that the goal calls for, but in a square with the wrong numbers it may be another sum that most
//! lines share.

use console::style;

use crate::solve::result::only_products_agree;
use crate::square::{Goal, Line, Property, ValueList, Verdict, VerdictKind};
use crate::text::{capitalize, count, joined, list};
use crate::view::colour::BLUE;
use crate::view::layout::{OutputMode, Text, indented};
use crate::view::words::{self, addition, off_by};

/// How many items are written out when a list of wrong lines or wrong numbers is cut short. A list
/// of numbers is cut only if it has more than twice this many.
pub(crate) const MOST_LISTED: usize = 5;
/// The sum of a line with more cells than this is given without its terms.
const MOST_TERMS: usize = 12;

/// The remark on a square whose lines have the same product, but not the same sum.
pub(super) const PRODUCTS_AGREE: &str =
    "The products agree, but squares that multiply are not covered here.";

/// Who reads a verdict: a player in the game, or the user of a command such as `check`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Game,
    Command,
}

/// Says whether the square is magic, without any colour.
pub(crate) fn sentence(verdict: &Verdict) -> &'static str {
    if verdict.is_magic() { "This is a magic square!!" } else { "This is not a magic square." }
}

/// Says whether the square is magic, in bold green or bold red.
pub(crate) fn headline(verdict: &Verdict) -> String {
    let headline = style(sentence(verdict)).bold();
    if verdict.is_magic() { headline.green() } else { headline.red() }.to_string()
}

/// Chooses the tick or cross that stands beside a line, and one of the three colours passed in:
/// `right` if the line makes the target, `equal` if it only agrees with the other lines, and `off`
/// if it is off.
pub(crate) fn tick_or_cross<Ink>(
    verdict: &Verdict,
    line: Line,
    [right, equal, off]: [Ink; 3],
) -> (&'static str, Ink) {
    if verdict.is_off(line) {
        ("✗", off)
    } else if verdict.sum(line) == verdict.target {
        ("✓", right)
    } else {
        ("✓", equal)
    }
}

/// Writes the indented text under the headline: a summary, any special properties, the wrong
/// numbers, at most `most_off` of the lines that are off, and advice.
pub(crate) fn reasons(
    verdict: &Verdict,
    most_off: usize,
    output_mode: OutputMode,
    audience: Audience,
) -> Text {
    let square = &verdict.square;
    let mut text = vec![summary(verdict)];
    // The game leaves out the properties of a 3×3. Every magic one is associative, so the player
    // would read the same remark after each win.
    if audience == Audience::Command || square.order() > 3 {
        text.extend(
            verdict.properties.iter().map(|&property| explain_property(property, square.order())),
        );
    }
    text.extend(wrong_numbers(verdict));
    // If all the lines have the same sum, the summary has given it, so no line is listed.
    if verdict.kind != VerdictKind::EqualSums {
        text.extend(lines_off(verdict, most_off, output_mode));
    }
    if !verdict.is_magic()
        && only_products_agree(Line::all(square.order()), |line| square.values_in(line))
    {
        text.push(PRODUCTS_AGREE.into());
    }
    if let Some([a, b]) = verdict.mending_swap {
        let (first, second) = (square.get(a), square.get(b));
        text.push(format!("Swap {first} ({a}) and {second} ({b}) to make it magic."));
    }
    if verdict.goal == Goal::Classic && !verdict.number_faults.missing.is_empty() {
        let largest = square.order().pow(2);
        match audience {
            Audience::Command => {
                text.push("To judge it by its sums alone, use magic-square check --any.".into())
            }
            // The game has said this above the square.
            Audience::Game if verdict.kind == VerdictKind::EqualSums => {}
            Audience::Game => text.push(format!("This game asks for 1 to {largest}, once each.")),
        }
    }
    indented(text)
}

/// Sums up the line sums in a sentence or two, as in
/// `Every row, column and diagonal adds up to 15.`
pub(crate) fn summary(verdict: &Verdict) -> String {
    let Verdict { target, expected, .. } = verdict;
    let first_row_sum = verdict.sum(Line::Row(0));
    match verdict.kind {
        VerdictKind::Magic => format!("Every row, column and diagonal adds up to {first_row_sum}."),
        VerdictKind::EqualSums => {
            let trouble = match verdict.goal {
                Goal::Classic => {
                    format!("the numbers are not 1 to {}", verdict.square.order().pow(2))
                }
                Goal::Numbers { .. } => "these are not the numbers asked for".into(),
                Goal::Sum(_) | Goal::Any => format!("the sum should be {target}"),
            };
            format!("It has equal sums, {first_row_sum} on every line, but {trouble}.")
        }
        VerdictKind::SemiMagic if first_row_sum == *expected => {
            let missed = [Line::Diagonal, Line::AntiDiagonal].map(|line| verdict.is_off(line));
            let diagonals =
                if missed == [true; 2] { "the diagonals do not" } else { "one diagonal does not" };
            format!("It is semi-magic: all rows and columns make {first_row_sum}, but {diagonals}.")
        }
        _ => {
            if verdict.goal != Goal::Any && expected == target {
                return format!("Each row, column and diagonal should add up to {target}.");
            }
            let (all, off) = (verdict.sums.len(), verdict.lines_off().len());
            format!(
                "All {all} lines should have the same sum. {} up to {expected}.",
                count(all - off, "adds", "add")
            )
        }
    }
}

/// Names a special property of a magic square of this order, and says what it means.
fn explain_property(property: Property, order: usize) -> String {
    let pair_sum = order * order + 1;
    let meaning = match property {
        Property::Associative => {
            format!("numbers opposite through the centre add up to {pair_sum}")
        }
        Property::Bimagic => "square every number, and the lines still agree".into(),
        Property::MostPerfect => {
            format!("every 2×2 block adds up to {}, even across the edges", 2 * pair_sum)
        }
        Property::Pandiagonal => "the diagonals that wrap around the edges add up too".into(),
    };
    format!("It is {}: {meaning}.", style(property.name()).color256(BLUE))
}

/// Lists the numbers that are repeated, not allowed or missing, as in `Repeated: 4. Missing: 7.`
/// Returns `None` if there are none.
fn wrong_numbers(verdict: &Verdict) -> Option<String> {
    let (repeated, outside) = match verdict.goal {
        Goal::Classic => ("Repeated", format!("Outside 1 to {}", verdict.square.order().pow(2))),
        Goal::Numbers { .. } => ("Repeated", "Not asked for".into()),
        Goal::Any | Goal::Sum(_) => ("Repeated, which is allowed here", String::new()),
    };
    let number_faults = &verdict.number_faults;
    let faults = [
        (repeated, &number_faults.repeated),
        (&outside, &number_faults.out_of_range),
        ("Missing", &number_faults.missing),
    ];
    let mut sentences = Vec::new();
    for (label, values) in faults {
        if !values.is_empty() {
            sentences.push(labelled_list(label, values));
        }
    }
    if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
}

/// Writes numbers after a label, as in `Missing: 2 and 7.` Of a long list, it writes only the first
/// few numbers and says how many more there are.
fn labelled_list(label: &str, values: &ValueList) -> String {
    if values.len() <= 2 * MOST_LISTED {
        return format!("{label}: {}.", list(values.iter(), "and"));
    }
    let first_few = joined(values.iter().take(MOST_LISTED), ", ");
    format!("{label}: {first_few} and {} more.", values.len() - MOST_LISTED)
}

/// Shows the arithmetic of at most `most` lines that are off, as in
/// `Row 1: 4 + 9 + 3 = 16, 1 too many.`, and then says how many more are off.
pub(crate) fn lines_off(verdict: &Verdict, most: usize, output_mode: OutputMode) -> Text {
    let arithmetic = |&line: &Line| {
        let name = match (line, output_mode) {
            // These arrows match the ones in the margins of the drawn square.
            (Line::Diagonal, OutputMode::Screen(_)) => "Diagonal ↘".into(),
            (Line::AntiDiagonal, OutputMode::Screen(_)) => "Diagonal ↗".into(),
            _ => capitalize(words::line_name(line).trim_start_matches("the ")),
        };
        let (sum, excess) = (verdict.sum(line), off_by(verdict.excess(line)));
        match verdict.square.order() {
            2..=MOST_TERMS => {
                format!("{name}: {} = {sum}, {excess}.", addition(verdict.square.values_in(line)))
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
