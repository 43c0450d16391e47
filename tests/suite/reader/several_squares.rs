//! Several squares in one text: each is found on its line, and a damaged one spoils no other.

use magic_square::Square;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::support::*;

/// What stands above each square, with `K` for its place and `N` for its order.
const HEADINGS: [&str; 14] = [
    "\n",
    "\n\n",
    "\nK.\n",
    "\nK)\n",
    "\nN\n",
    "\nN N\n",
    "N\n",
    "Square K\n",
    "Set (K)\n",
    "m[K] =\n",
    "\nSet A (N, N)\n",
    "\nCase #K:\n\n",
    "\nWeek K; page 7\n",
    "\n-----\n\n",
];
/// What stands before, between and after the cells of a row.
const ROWS: [[&str; 3]; 4] = [["", " ", ""], ["", ",", ""], ["", "\t", ""], ["| ", " | ", " |"]];
const ENDINGS: [&str; 4] = ["", "\n", "\nThe end\n", "\n\nChecked by the teacher\n"];

proptest! {
    #![proptest_config(fixed_cases(250))]

    #[test]
    fn each_square_or_its_damage_is_reported_on_its_own_line(
        orders in prop::collection::vec(3..6_usize, 2..5),
        heading in select(&HEADINGS[..]),
        [before, between, after] in select(&ROWS[..]),
        ending in select(&ENDINGS[..]),
        damage in prop::option::of((any::<[Index; 2]>(), select(&["five", "4x", "99999999999"][..]))),
    ) {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for (place, &order) in orders.iter().enumerate() {
            text += &heading.replace('K', &(place + 1).to_string()).replace('N', &order.to_string());
            let (square, line) = (rows(&Square::magic(order).unwrap()), text.lines().count() + 1);
            let mut cells: Vec<String> = square.concat().iter().map(i32::to_string).collect();
            expected.push(match damage.filter(|([which, _], _)| which.index(orders.len()) == place) {
                Some(([_, cell], typo)) => {
                    let at = cell.index(cells.len());
                    cells[at] = typo.into();
                    Err(format!("line {}: '{typo}'", line + at / order))
                }
                None => Ok(json!([line, square])),
            });
            text.extend(cells.chunks(order).map(|row| format!("{before}{}{after}\n", row.join(between))));
        }
        text += ending;

        let found = run("check --format json", &text).json_lines();
        prop_assert_eq!(found.len(), expected.len(), "{}", text);
        for (found, expected) in found.iter().zip(expected) {
            let is_right = match expected {
                Ok(square) => square == json!([found["line"], found["rows"]]),
                Err(start) => found.get("error").and_then(Value::as_str).is_some_and(|error| error.starts_with(&start)),
            };
            prop_assert!(is_right, "{found} in\n{text}");
        }
    }
}
