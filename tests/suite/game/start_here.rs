//! Option s, which leads a beginner to the Lo Shu by a series of questions.

use crate::support::*;

#[test]
fn every_question_is_short_and_a_hint_leads_on() {
    let questions =
        from_menu().start_here().repeat(START_HERE_QUESTIONS, |script| script.answer(999).hint());
    let game = questions.numbers("2 7 6 9 5 1 4 3 8").play();
    game.shows(&[phrase::CENTRE_IS_5, prompt::VALUE, MAGIC, phrase::NEW_FIND]);
    for text in
        [option::START_HERE, "999", "hint"].into_iter().flat_map(|answer| game.replies_to(answer))
    {
        assert!(text.split_whitespace().count() <= 60, "{text}");
        assert!(text.lines().all(|line| line.chars().count() < 80), "{text}");
    }
}

#[test]
fn every_question_can_be_left() {
    for answered in 0..START_HERE_QUESTIONS {
        let script = from_menu().start_here().hints(answered);
        let ended = script.play();
        assert_eq!(
            ended.shows(&[phrase::GOODBYE, &phrase::score(0, 0)]).exits(0).last_prompt(),
            prompt::ANSWER
        );
        assert_eq!(
            script.leave_to_menu().choose(option::QUIT).play().exits(0).last_prompt(),
            prompt::MENU
        );
    }
}

#[test]
fn the_welcome_points_to_start_here_only_while_nothing_is_saved() {
    let home = Home::new();
    from_menu().check_preset(1).play_in(&home).shows(&[phrase::NEW_HERE, prompt::MENU]);
    from_menu().play_in(&home).shows(&[phrase::WELCOME]).lacks(phrase::NEW_HERE);
}

#[test]
fn the_last_round_refuses_a_slip_and_says_why() {
    let building = from_menu().start_here().hints(START_HERE_QUESTIONS);
    let game = building
        .numbers("1")
        .numbers("4 9 6")
        .numbers("4 9 2")
        .numbers("3 5 7")
        .numbers("8 1 6")
        .play();
    game.shows(&["1 belongs on an edge", "4 too many", phrase::NEW_FIND]);
    snapshot("first_square", game.after("1 cannot go in a corner.\n"));
}

#[test]
fn a_player_who_types_numbers_at_random_always_wins() {
    use rand::{RngExt, SeedableRng};
    for seed in 0..100 {
        let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
        let mut script = launch("--no-save").start_here().hints(START_HERE_QUESTIONS);
        for _ in 0..500 {
            let numbers =
                (0..random.random_range(1..=2)).map(|_| random.random_range(0..=10).to_string());
            script = script.numbers(numbers.collect::<Vec<_>>().join(" "));
        }
        let game = script.play();
        let first_round = game.before(prompt::PLAY_AGAIN);
        assert!(first_round.contains(&phrase::score(1, 0)), "seed {seed}: {first_round}");
    }
}

#[test]
fn a_pair_that_is_given_twice_is_praised_once() {
    let game = from_menu().start_here().hints(7).answer("5 9").answer("9 5").play();
    assert_eq!(game.shows(&["that pair already"]).out.matches(phrase::GOOD_PAIR).count(), 1);
}

#[test]
fn the_given_5_is_not_a_half_typed_square() {
    let building = || from_menu().start_here().hints(START_HERE_QUESTIONS);
    building().leave_to_menu().play().lacks("half-typed");
    building().numbers("4").leave_to_menu().play().shows(&["half-typed"]);
}
