//! The menu and "Play again?".

use crate::support::*;

const WIN: &str = "3|4 9 2 3 5 7 8 1 6";
const ONE_SWAP_OFF: &str = "1|3|4 9 2 3 5 7 8 6 1";

#[test]
fn play_again_takes_what_the_menu_takes() {
    let game = play("", &format!("1|{WIN}|2|1|1|{WIN}|8|c|scores"));
    game.shows(&["Wins: 3", INVALID, INVALID, "Your scores"]);
    assert_eq!(game.out.split_once("Your scores").unwrap().0.matches("q  Quit").count(), 1);
}

#[test]
fn the_menu_takes_words() {
    for (word, result) in [
        ("Start", "Let us find one!"),
        ("scores", "Your scores"),
        ("homework", "type a square of your own"),
        ("exit", "option: exit\nThanks"),
    ] {
        play("", word).shows(&[result]).lacks(INVALID);
    }
}

#[test]
fn the_swap_of_a_verdict_can_be_typed_at_once() {
    play("", &format!("{ONE_SWAP_OFF}|swap 6 10|swap 6 1")).shows(&[
        "Swap 6 (",
        OUT_OF_BOUNDS,
        "(y/n): swap 6 1\nHere is",
        "You fixed it",
    ]);
    play("", &format!("{ONE_SWAP_OFF}|put 3 3 _|undo|swap 1 6")).shows(&[
        "Fix your",
        "8 6 _\n",
        "Put 1 back",
        MAGIC,
    ]);
}

#[test]
fn after_a_the_presets_are_listed_only_on_request() {
    let listings = |answers: &str| play("", answers).out.matches("Lo Shu (3×3)").count();
    assert_eq!(listings("2|1|a"), 1);
    assert_eq!(listings("2|1|a|help"), 2);
}

#[test]
fn a_lo_shu_that_is_not_new_to_the_collection_says_why_and_the_eighth_is_celebrated() {
    let home = Home::new();
    let after = |answers: &str| home.run("", answers.replace('|', "\n"));
    after("2|1|5").shows(&["try this one in option 1"]).lacks("Collection").lacks("associative");
    after("1|3|hint|4 9 2 3 5 7 8 1 6").shows(&["Enter it again on your own"]);
    after(&format!("1|{WIN}|1|{WIN}|5")).shows(&[
        "A new find",
        "Turn it or mirror it",
        "Collection",
    ]);
    let others =
        ["834159672", "618753294", "276951438", "294753618", "438951276", "816357492", "672159834"];
    let rounds = others.map(|digits| format!("1|3|{}", digits.replace("", " ")));
    after(&format!("{}|1|{WIN}", rounds.join("|"))).shows(&[
        "7 of the 8",
        "Hooray!",
        "all 8 Lo Shu squares already",
    ]);
}

#[test]
fn the_score_runs_on_and_only_finished_rounds_count() {
    play("", "1|3|4 9 2 3 5 7 8 1 6|y|2|2|YES|1|3|1|menu|4|3|reveal|y|2|1|n")
        .shows(&[
            "Wins: 1  Losses: 0",
            "Wins: 1  Losses: 1",
            "Wins: 2  Losses: 1\n",
            "Play again? (y/n): n\n",
        ])
        .shows(&["Thanks for playing. Wins: 2  Losses: 1\n"])
        .lacks("\x1b")
        .exits(0);
}

#[test]
fn the_instructions_lead_back_to_the_menu() {
    play("", "6|q").shows(&[
        "4 + 9 + 2 = 15",
        "undo",
        "loss",
        "  1  Enter a square",
        "Choose an option: q",
    ]);
}

#[test]
fn a_starts_another_of_the_same_kind_without_a_question() {
    let after = |answers: &str| {
        play("", &format!("{answers}|a")).out.rsplit_once("(y/n): a\n").unwrap().1.to_string()
    };
    assert!(after("3|5|hard|reveal").starts_with("Puzzle: 5×5 hard"));
    assert!(after("4|5|reveal").starts_with("Row 1\nEnter a value"));
    assert!(after("2|1").contains("Choose a preset"));
    play("", "4|4|reveal|a|17|menu|1|3|1 2 3 4 5 6 7 8 9|a|10").shows(&["1 to 16", "1 to 9"]);
}
