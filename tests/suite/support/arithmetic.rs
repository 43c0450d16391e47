//! Checks the arithmetic in the program's output: each equation, and each claim that a line has
//! "too many" or "too few".

use std::sync::LazyLock;

use regex::{Captures, Regex};

pub type Exact = num_rational::Ratio<i128>;

/// A pattern for a number such as `-3`, `2.5`, `2,5`, `7/4` or `1 3/4`.
pub const NUMBER: &str = r"-?\d+(?: \d+/\d+|/\d+|[.,]\d+)?";

/// Parses a number that matches `NUMBER`.
pub fn exact(text: &str) -> Exact {
    if let Some(size) = text.strip_prefix('-') {
        return -exact(size);
    }
    match (text.split_once(' '), text.split_once('/'), text.split_once(['.', ','])) {
        (Some((whole, part)), ..) => exact(whole) + exact(part),
        (_, Some((above, below)), _) => exact(above) / exact(below),
        (.., Some((whole, places))) => {
            exact(whole) + exact(places) / 10_i128.pow(places.len() as u32)
        }
        _ => Exact::from(text.parse::<i128>().unwrap()),
    }
}

/// Works out an expression such as `(13 + 3) ÷ 2`.
fn evaluate(expression: &str) -> Exact {
    static BRACKETS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\(([^()]*)\)").unwrap());
    let mut flat = expression.to_string();
    while flat.contains('(') {
        flat = BRACKETS
            .replace_all(&flat, |inside: &regex::Captures| evaluate(&inside[1]).to_string())
            .into();
    }
    let last = |signs: [&'static str; 2]| {
        signs.into_iter().filter_map(|sign| Some((flat.rfind(sign)?, sign))).max()
    };
    let Some((at, sign)) = last([" + ", " - "]).or(last([" × ", " ÷ "])) else {
        return exact(&flat);
    };
    let (left, right) = (evaluate(&flat[..at]), evaluate(&flat[at + sign.len()..]));
    match sign {
        " + " => left + right,
        " - " => left - right,
        " × " => left * right,
        _ => left / right,
    }
}

/// Replaces each expression in these letters, such as `3p/2-q+1`, by its value.
pub fn in_numbers(text: &str, values: &[(char, i32)]) -> String {
    const TERM: &str = r"([0-9]*)([a-z])(?-u:\b)(?:/([0-9]+))?|([0-9]+(?:/[0-9]+)?)";
    static EXPRESSION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!(r"-?(?-u:\b)(?:{TERM})(?:[-+](?:{TERM}))*")).unwrap());
    static SIGNED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(-?)(?:{TERM})")).unwrap());
    let value = |term: Captures| {
        let number = |at| term.get(at).map(|found| found.as_str()).filter(|text| !text.is_empty());
        let or_one = |at| exact(number(at).unwrap_or("1"));
        let letter = number(3).map_or(1, |letter| {
            values.iter().find(|(name, _)| letter.starts_with(*name)).map_or(0, |named| named.1)
        });
        let size = or_one(2) * i128::from(letter) / or_one(4) * or_one(5);
        if &term[1] == "-" { -size } else { size }
    };
    let total = |found: &Captures| SIGNED.captures_iter(&found[0]).map(value).sum::<Exact>();
    EXPRESSION.replace_all(text, |found: &Captures| total(found).to_string()).into()
}

/// Asserts that the text has equations, and that all are true. Says how many there were. Letters
/// must first be given their values with [`in_numbers`].
#[track_caller]
pub fn check_equations(text: &str) -> usize {
    let with_letter = text.lines().find(|line| line.contains(" = ") && has_expression(line));
    assert_eq!(with_letter, None, "this equation cannot be checked");
    let checked = check_equations_if_any(text);
    assert!(checked > 0, "no equation in:\n{text}");
    checked
}

/// Asserts the equations of plain numbers in a text that need not have any, and counts them.
#[track_caller]
pub fn check_equations_if_any(text: &str) -> usize {
    let lines: Vec<&str> = text.lines().filter(|line| !has_expression(line)).collect();
    let text = &lines.join("\n");
    static EQUATION: LazyLock<Regex> = LazyLock::new(|| {
        let signed = format!(r"(?:\({NUMBER}\)|{NUMBER}|\?)");
        let term = format!(r"(?:\({signed}(?: [-+] {signed})+\)|{signed})");
        let side = format!("{term}(?: [-+×÷] {term})*");
        Regex::new(&format!("{side}(?: = {side})+")).unwrap()
    });
    // The unknown of `16 + 12 = ? + 13` is the value that the next `? =` arrives at.
    static UNKNOWN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"(?s)(is equal:[^=]*)= \?( \+.*?\? = [^=]* = ({NUMBER}))")).unwrap()
    });
    let mut text = UNKNOWN.replace_all(text, "$1= $3$2").to_string();
    for (glyph, fraction) in [('¼', " 1/4"), ('½', " 1/2"), ('⅝', " 5/8"), ('¾', " 3/4")] {
        text = text.replace(glyph, fraction);
    }
    let mut checked = 0;
    for found in EQUATION.find_iter(&text) {
        let equation = found.as_str();
        // A side with a gap is for the player to fill. `game/hints.rs` checks those.
        let sides: Vec<Exact> =
            equation.split(" = ").filter(|side| !side.contains('?')).map(evaluate).collect();
        assert!(sides.iter().all(|side| *side == sides[0]), "{equation} is false in:\n{text}");
        checked += usize::from(sides.len() > 1);
    }
    checked
}

/// Whether the line has a letter next to a digit or a sign, as `2x`, `x+1` and `x = 7` have.
fn has_expression(line: &str) -> bool {
    static LETTER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\d[a-z]\b|\b[a-z](?:[-+)]| [+=])|[-+=] ?[a-z]\b").unwrap());
    LETTER.is_match(line)
}

/// The indexes of the cells of a named line. For example, `row 2` of a 3×3 gives 3, 4 and 5.
pub fn line_named(name: &str, order: usize) -> Vec<usize> {
    let number = || name.rsplit(' ').next().unwrap().parse::<usize>().unwrap() - 1;
    let (start, step) = match name {
        _ if name.starts_with("row") => (number() * order, 1),
        _ if name.starts_with("column") => (number(), order),
        _ if name.ends_with("left") => (0, order + 1),
        _ => (order - 1, order - 1),
    };
    (0..order).map(|index| start + index * step).collect()
}

/// A pattern for the name of a row, a column or a diagonal.
pub const LINE: &str = r"row \d+|column \d+|diagonal from the top (?:left|right)";

/// Asserts every "too many" and "too few" against the cells, and says how many there were.
#[track_caller]
pub fn check_excesses(text: &str, cells: &[Exact], target: Exact) -> usize {
    static CLAIM: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(
            "({LINE})(?::.*,| adds up to .*,| is full with| already has) ({NUMBER}) too (many|few)"
        ))
        .unwrap()
    });
    let text = text.to_lowercase();
    let mut claims = 0;
    for claim in CLAIM.captures_iter(&text) {
        let sum: Exact =
            line_named(&claim[1], cells.len().isqrt()).iter().map(|&at| cells[at]).sum();
        let excess = if &claim[3] == "many" { sum - target } else { target - sum };
        assert!(excess == exact(&claim[2]) && excess > 0.into(), "{} in:\n{text}", &claim[0]);
        claims += 1;
    }
    assert_eq!(
        claims,
        text.matches("too many").count() + text.matches("too few").count(),
        "{text}"
    );
    claims
}

#[test]
fn a_false_equation_is_found() {
    assert_eq!(check_equations("So (13 + 3) ÷ 2 = 8, and 1 1/2 - (-0,5) = 4 × 0.5 = 2."), 2);
    for wrong in [
        "4 + 9 = 14",
        "There is no equation here.",
        "2x + 1 = 7",
        "15 - 4 - 9 = 20",
        "1/2 + 1/3 = 2/5",
        "2 = 2 = 3",
        "The rest is equal: 1 + 5 = ? + 2, so ? = 7 - 2 = 5",
    ] {
        assert!(std::panic::catch_unwind(|| check_equations(wrong)).is_err(), "{wrong}");
    }
}
