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
fn the_last_round_points_out_a_slip_at_once_and_at_no_cost() {
    let building = from_menu().start_here().hints(START_HERE_QUESTIONS);
    let game = building
        .numbers("1")
        .undo()
        .numbers("4 9 6")
        .undo()
        .numbers("2 5")
        .undo()
        .numbers("3 5 7 8 1 6")
        .play();
    game.shows(&[
        "1 belongs on an edge",
        "4 too many",
        "5 belongs in the centre",
        phrase::NEW_FIND,
    ]);
    assert_eq!(game.replies_to("undo")[0].lines().count(), 1, "the row is not named again");
}

#[test]
fn a_pair_that_is_given_twice_is_praised_once() {
    let game = from_menu().start_here().hints(7).answer("5 9").answer("9 5").play();
    assert_eq!(game.shows(&["that pair already"]).out.matches(phrase::GOOD_PAIR).count(), 1);
}
