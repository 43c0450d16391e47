//! Squares of other numbers than 1 to n², as they pass between `make`, `check` and `solve`.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::arithmetic::*;
use crate::support::*;

/// Rewrites each number in a JSON value as a fraction in lowest terms, so that `"0.5"` and `"2/4"`
/// compare equal.
pub fn in_lowest_terms(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(in_lowest_terms).collect(),
        Value::Number(number) => number.to_string().into(),
        Value::String(text)
            if text.ends_with(char::is_numeric) && !text.contains(char::is_alphabetic) =>
        {
            exact(text).to_string().into()
        }
        other => other.clone(),
    }
}

fn cells(rows: &Value) -> Vec<Exact> {
    let rows = in_lowest_terms(rows);
    let cells = rows.as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    cells.map(|cell| exact(cell.as_str().unwrap())).collect()
}

#[test]
fn numbers_may_be_listed_in_any_order_and_their_answers_are_counted_up_to_the_limit() {
    let evens: Vec<String> = (1..=16).rev().map(|half| (2 * half).to_string()).collect();
    assert_eq!(
        run(&format!("make 4 --numbers {}", evens.join(",")), "").exits(0).out,
        run("make 4 --numbers 2..32", "").out
    );
    let count = |limit: usize| {
        let primes = "--numbers 5,17,29,47,59,71,89,101,113";
        let counted =
            run(&format!("solve {primes} --count --limit {limit} --format json"), "_ ".repeat(9))
                .json();
        json!([counted["count"], counted["exact"]])
    };
    assert_eq!(count(7), json!([7, false]), "there are eight answers");
    assert_eq!(count(8), json!([8, true]), "the limit is just enough");
    assert_eq!(count(9), json!([8, true]), "the limit is more than enough");
    run("make 32 --numbers 0.5..512", "").exits(0);
    run("make 33 --numbers 0.5..1088.5", "").refuses("32");
}

#[cfg(unix)]
#[test]
fn a_quoted_argument_may_be_a_mixed_number_or_a_square_to_solve() {
    Home::new()
        .shell(
            "magic-square check --any '2 1/4' '3 1/2' '1 3/4' 2 '2 1/2' 3 '3 1/4' '1 1/2' '2 3/4'",
        )
        .shows(&["7 1/2"])
        .exits(0);
    assert_eq!(Home::new().shell("magic-square solve '4 9 _ / _ _ _ / _ _ _'").out, LO_SHU);
}

fn sum() -> impl Strategy<Value = String> {
    "-?[1-9][0-9]{0,2}(|/[2-9]|\\.[0-9]{1,2}|,[1-9]|½)"
}

proptest! {
    #![proptest_config(fixed_cases(60))]

    #[test]
    fn a_made_square_reads_back_and_every_sum_about_it_is_true(
        order in 3..10_usize,
        sum in sum(),
        format in "text|csv|json|markdown|latex",
        blanks in prop::collection::vec(any::<prop::sample::Index>(), 1..9),
        seed in any::<u32>(),
    ) {
        let make = |format: &str| run(&format!("make {order} --sum {sum} --random --seed {seed} --format {format}"), "");
        let checked = run(&format!("check --sum {sum} --format json"), make(&format).out).exits(0).json();
        assert_eq!((in_lowest_terms(&checked["rows"]), &checked["repeated"]), (in_lowest_terms(&make("json").json()), &json!([])));

        let (mut values, target) = (cells(&checked["rows"]), exact(in_lowest_terms(&checked["target"]).as_str().unwrap()));
        let mut written: Vec<String> = values.iter().map(Exact::to_string).collect();
        blanks.iter().for_each(|blank| *blank.get_mut(&mut written) = "_".into());
        let solved = run("solve --any --explain --format json", written.join(" ")).exits(0).json();
        for step in solved["steps"].as_array().unwrap() {
            let place = step["row"].as_u64().zip(step["column"].as_u64());
            let expected = place.map_or(target, |(row, column)| values[(row as usize - 1) * order + column as usize - 1]);
            assert_eq!(in_lowest_terms(&step["value"]), expected.to_string());
            assert!(check_equations(step["reason"].as_str().unwrap()) > 0);
        }
        assert!(cells(&solved["rows"]) == values || solved["unique"] == false);

        let slip = blanks[0].index(values.len());
        values[slip] += 1;
        let verdict = run("check --any", values.iter().map(|value| format!("{value} ")).collect::<String>());
        let (row, column) = (slip / order, slip % order);
        let through = 2 + usize::from(row == column) + usize::from(row + column == order - 1);
        assert_eq!(check_excesses(&verdict.exits(1).out, &values, target), through);
        check_equations(&verdict.out);
    }
}
