//! Writes known squares in the many ways that people do.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use serde_json::Value;

use super::arithmetic::{Exact, exact};

/// How a number is written. One and a half may be `1.5`, `1,5`, `3/2`, `1 1/2`, `1-1/2` or `1½`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numerals {
    Whole,
    Point,
    Comma,
    Improper,
    Mixed,
    Hyphen,
    Glyph,
    Latex,
}

/// How the cells are laid out as a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    Spaces,
    Aligned,
    Commas,
    Semicolons,
    Tabs,
    Bars,
    Ruled,
    Underscores,
    Markdown,
    Latex,
    Html,
    List,
    Slashes,
    OneLine,
    DoubleSpaced,
    Wiki,
    Yaml,
    Matlab,
    RowLabels,
    Spreadsheet,
}

pub const NUMERALS: [Numerals; 8] = {
    use Numerals::*;
    [Whole, Point, Comma, Improper, Mixed, Hyphen, Glyph, Latex]
};

pub const FRAMES: [Frame; 20] = {
    use Frame::*;
    [
        Spaces,
        Aligned,
        Commas,
        Semicolons,
        Tabs,
        Bars,
        Ruled,
        Underscores,
        Markdown,
        Latex,
        Html,
        List,
        Slashes,
        OneLine,
        DoubleSpaced,
        Wiki,
        Yaml,
        Matlab,
        RowLabels,
        Spreadsheet,
    ]
};

/// Whether anyone would combine these styles. Nobody separates decimal commas by commas, or mixed
/// numbers by single spaces.
pub fn go_together(numerals: Numerals, frame: Frame) -> bool {
    match numerals {
        Numerals::Comma => !matches!(frame, Frame::Commas | Frame::List | Frame::Matlab),
        Numerals::Mixed => !has_single_spaces(frame),
        _ => true,
    }
}

pub fn has_single_spaces(frame: Frame) -> bool {
    use Frame::*;
    matches!(frame, Spaces | Slashes | DoubleSpaced | Yaml | Matlab | RowLabels)
}

/// Random, different numbers for a square. They are quarters, unless the style is `Whole`.
pub fn numbers(order: usize, numerals: Numerals, random: &mut Pcg64Mcg) -> Vec<Exact> {
    let parts = if numerals == Numerals::Whole { 1 } else { 4 };
    let lowest = *[-12, 1, 1, 7].choose(random).unwrap();
    let steps = rand::seq::index::sample(random, 2 * order * order, order * order);
    steps.iter().map(|step| Exact::new(lowest + step as i128, parts)).collect()
}

/// Writes a number in the given style.
pub fn spell(value: Exact, numerals: Numerals) -> String {
    let (sign, size) = if value < 0.into() { ("-", -value) } else { ("", value) };
    let part = size.fract();
    let whole = if size < 1.into() { String::new() } else { size.trunc().to_string() };
    let decimal = (*value.numer() as f64 / *value.denom() as f64).to_string();
    match numerals {
        _ if value.is_integer() => value.to_string(),
        Numerals::Point => decimal,
        Numerals::Comma => decimal.replace('.', ","),
        Numerals::Mixed if !whole.is_empty() => format!("{sign}{whole} {part}"),
        Numerals::Hyphen if !whole.is_empty() => format!("{sign}{whole}-{part}"),
        Numerals::Glyph => {
            format!("{sign}{whole}{}", ["¼", "½", "¾"][(part * 4).to_integer() as usize - 1])
        }
        Numerals::Latex => format!("{sign}{whole}\\frac{{{}}}{{{}}}", part.numer(), part.denom()),
        _ => value.to_string(),
    }
}

/// Lays the rows out as a table, with a line break at the end.
pub fn framed(rows: &[Vec<String>], frame: Frame) -> String {
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap();
    let table = |start: &str, between: &str, end: &str| -> Vec<String> {
        rows.iter().map(|row| format!("{start}{}{end}", row.join(between))).collect()
    };
    let padded = |start: &str, between: &str, end: &str| -> Vec<String> {
        let pad = |row: &Vec<String>| {
            row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>()
        };
        rows.iter().map(|row| format!("{start}{}{end}", pad(row).join(between))).collect()
    };
    let rule = |joint: &str, dash: &str| {
        format!("{joint}{}", (dash.repeat(width + 2) + joint).repeat(rows[0].len()))
    };
    let numbered = |lines: Vec<String>, word: &str| {
        let lines = (1..).zip(lines).map(|(number, line)| format!("{word}{number}{line}"));
        lines.collect::<Vec<_>>().join("\n")
    };
    let order = rows[rows.len() / 2].len();
    let boxed = padded("| ", " | ", " |");
    let text = match frame {
        Frame::Spaces => table("", " ", "").join("\n"),
        Frame::Aligned => padded("", "  ", "").join("\n"),
        Frame::Commas => table("", ",", "").join("\r\n"),
        Frame::Semicolons => table("", ";", "").join("\n"),
        Frame::Tabs => table("", "\t", "").join("\n"),
        Frame::Bars => boxed.join("\n"),
        Frame::Ruled => {
            format!("{0}\n{1}\n{0}", rule("+", "-"), boxed.join(&format!("\n{}\n", rule("+", "-"))))
        }
        Frame::Underscores => {
            let bottom = rule("|", "_");
            format!(
                " {}\n{}\n{bottom}",
                "_".repeat(bottom.len() - 2),
                boxed.join(&format!("\n{}\n", rule("|", "-")))
            )
        }
        Frame::Markdown => format!("{}\n{}\n{}", rule("|", " "), rule("|", "-"), boxed.join("\n")),
        Frame::Latex => {
            format!("\\begin{{pmatrix}}\n{}\n\\end{{pmatrix}}", table("", " & ", r" \\").join("\n"))
        }
        Frame::Html => format!(
            "<table>\n{}\n</table>",
            table("<tr><td>", "</td><td>", "</td></tr>").join("\n")
        ),
        Frame::List => format!("[{}]", table("[", ", ", "]").join(", ")),
        Frame::Slashes => table("", " ", "").join(" / "),
        Frame::OneLine => table("", "  ", "").join("  "),
        Frame::DoubleSpaced => table("", " ", "").join("\n\n") + "\n",
        Frame::Wiki => format!("{{|\n|-\n{}\n|}}", table("| ", " || ", "").join("\n|-\n")),
        Frame::Yaml => table("- - ", "\n  - ", "").join("\n"),
        Frame::Matlab => format!("A = [{}];", table("", " ", "").join("; ")),
        Frame::RowLabels => numbered(table(": ", " ", ""), "Row "),
        Frame::Spreadsheet => {
            let letters: String = ('A'..).take(order).map(|letter| format!("\t{letter}")).collect();
            format!("{letters}\n{}", numbered(table("\t", "\t", ""), ""))
        }
    };
    text + "\n"
}

/// A way to leave a cell blank that this frame can show.
pub fn blank_mark(frame: Frame, random: &mut Pcg64Mcg) -> &'static str {
    use Frame::*;
    let has_empty_cells = matches!(
        frame,
        Commas
            | Semicolons
            | Tabs
            | Bars
            | Ruled
            | Underscores
            | Markdown
            | Latex
            | Html
            | Wiki
            | Spreadsheet
    );
    if has_empty_cells && random.random_bool(0.3) {
        return "";
    }
    ["_", "?", "x", ".", "*", "-", "–", "·", "□", "☐", "a", "___"].choose(random).unwrap()
}

pub fn in_rows(cells: &[String]) -> Vec<Vec<String>> {
    cells.chunks(cells.len().isqrt()).map(<[String]>::to_vec).collect()
}

/// The cells of a JSON square, in reading order.
pub fn cells_of(rows: &Value) -> Option<Vec<Option<Exact>>> {
    let cells = rows.as_array()?.iter().flat_map(|row| row.as_array().unwrap());
    Some(
        cells
            .map(|cell| {
                if cell.is_null() { None } else { Some(exact(cell.to_string().trim_matches('"'))) }
            })
            .collect(),
    )
}
