//! Option 2, which checks a famous square or a list that the player types.

use crate::support::*;

#[test]
fn a_verdict_shows_its_arithmetic_and_a_swap() {
    play("", "2|4 9 2 7 5 3 8 1 6").shows(&[
        NOT_MAGIC,
        "  Column 1: 4 + 7 + 8 = 19, 4 too many.\n  Column 3: 2 + 3 + 6 = 11, 4 too few.\n",
        "Swap 7 (row 2, column 1) and 3 (row 2, column 3)",
    ]);
    let counting: Vec<String> = (1..=81).map(|value| value.to_string()).collect();
    play("", &format!("2|{}", counting.join(" "))).shows(&["11 more lines are off."]).lacks("Swap");
    play("", "2|6")
        .shows(&[NOT_MAGIC, "33 on every line", "Repeated: 10 and 14."])
        .lacks("too few");
}

#[test]
fn every_preset_has_its_place_verdict_and_story() {
    let presets = cases("game/presets.json");
    assert_eq!(presets.len(), 14);
    for (number, preset) in (1..).zip(presets) {
        let game = play("", &format!("2|{number}"));
        game.shows(&[&format!("{number}  {} (", preset["name"].as_str().unwrap())]);
        let ending = game.out.split_once("Here is your square:\n").unwrap().1;
        assert_eq!(ending.contains(MAGIC), preset["kind"] == "magic");
        assert_eq!(ending.contains("semi-magic"), preset["kind"] == "semi-magic");
        assert_eq!(ending.contains("equal sums"), preset["kind"] == "equal-sums");
        for property in ["associative", "bimagic", "most-perfect", "pandiagonal"] {
            assert_eq!(
                ending.contains(property),
                preset["properties"].as_array().unwrap().contains(&property.into())
                    && !ending.contains(LO_SHU)
            );
        }
        // The printout reads back, with or without the dialogue around it.
        let checked = run("check --format json", ending).json();
        assert_eq!(checked["kind"], preset["kind"]);
        assert_eq!(run("check --format json", &game.out).json()["rows"], checked["rows"]);
    }
    play("", "2|1").shows(&[MAGIC, "turtle", "Wins: 1"]);
}

#[test]
fn a_list_of_ones_own_is_held_to_the_rules() {
    play("", "2|1 2 3|1 2 3 4|1 2 3 4 5 6 7 8 10|1 2 3 4 5 6 7 8 99999999999|1 2 3 4 5 6 7 8 8|[[4,9,2],||[3,5,7],|[8,1,6]]")
        .shows(&[INVALID, "3 numbers make no square", INVALID, "2×2", OUT_OF_BOUNDS, "1 to 9", OUT_OF_BOUNDS])
        .shows(&[DUPLICATE, "8 is already in row 3, column 2. Free: 9.", "Continue the list: ", LO_SHU, MAGIC]);
}
