//! Option 2, which checks a famous square or a list that the player types.

use crate::support::*;

#[test]
fn a_verdict_counts_the_lines_that_it_leaves_out_and_offers_no_useless_swap() {
    let counting: Vec<String> = (1..=81).map(|value| value.to_string()).collect();
    from_menu()
        .check_list(&counting.join(" "))
        .play()
        .shows(&["11 more lines"])
        .lacks(phrase::SUGGESTED_SWAP);
}

#[test]
fn a_square_with_equal_sums_and_repeats_has_no_line_blamed() {
    let sagrada_familia = from_menu().check_preset(6).play();
    sagrada_familia.shows(&[NOT_MAGIC, "33", "10 and 14"]).lacks(phrase::TOO_FEW);
}

#[test]
fn every_preset_has_its_place_verdict_and_story() {
    let presets = cases("game/presets.json");
    assert_eq!(presets.len(), 14);
    for (number, preset) in (1..).zip(presets) {
        let game = from_menu().check_preset(number).play();
        game.shows(&[&format!("{number}  {} ", preset["name"].as_str().unwrap())]);
        let ending = game.after(phrase::YOUR_SQUARE).trim_start_matches('\n');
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
        assert_eq!(
            run("check --format json", game.after(prompt::PRESET)).json()["rows"],
            checked["rows"]
        );
    }
    from_menu().check_preset(1).play().shows(&[MAGIC, "turtle", &phrase::score(1, 0)]);
}

#[test]
fn a_list_of_ones_own_is_held_to_the_rules_and_may_span_lines() {
    from_menu()
        .choose(option::PRESETS)
        .invalid("1 2 3")
        .invalid("1 2 3 4")
        .out_of_bounds("1 2 3 4 5 6 7 8 10")
        .out_of_bounds("1 2 3 4 5 6 7 8 99999999999")
        .duplicate("1 2 3 4 5 6 7 8 8")
        .types("[[4,9,2],")
        .types("")
        .types("[3,5,7],")
        .types("[8,1,6]]")
        .play()
        .shows(&[prompt::REST_OF_LIST, LO_SHU, MAGIC]);
}

#[test]
fn a_preset_can_be_chosen_by_its_whole_name_and_other_words_cost_nothing() {
    let game = from_menu().choose(option::PRESETS).invalid("shu").types("lo shu").play();
    assert!(game.reply_to("shu").contains("1 to 14"), "{}", game.out);
    game.shows(&[LO_SHU, MAGIC, "Wins: 1  Losses: 0"]);
}
