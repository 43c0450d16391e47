//! Tests of the rules by which typed homework becomes a question.

use super::letters::{LetterOutlook, outlook, typed_value};
use super::*;
use crate::puzzle::Unplayable;
use crate::round::Refusal;
use crate::solve::{AnyGrid, Obstacle, Question};
use crate::text::joined;

fn question(typed: &str) -> Question {
    match read(typed).unwrap().homework {
        Homework::Question(question) => *question,
        Homework::Full(_) => panic!("{typed} has nothing to find"),
    }
}

fn sum_of(typed: &str) -> Option<i32> {
    let Homework::Question(question) = read(typed).ok()?.homework else { return None };
    Puzzle::of_question(&question).ok()?.shown_sum()?.to_i32()
}

#[test]
fn numbers_without_a_square_get_an_empty_one_of_their_size() {
    for (typed, order) in [
        ("2 to 10", 3),
        ("5~20", 4),
        ("1 to 25", 5),
        ("2 to 18", 3),
        ("3x3 use 10 to 90", 3),
        ("2, 4, 6, ..., 32", 4),
        ("2, 4, 6 .. 18", 3),
        ("2, 4, 6, 8, 10, 12, 14, 16 and 18", 3),
        ("2 4 6 8 10 12 14 16 18 total 30", 3),
        ("use 2 4 6 8 10 12 14 16 18", 3),
        ("even numbers 2 to 50", 5),
        ("Complete a magic square using 1 to 16", 4),
        ("4x4 magic square with the sum 34", 4),
    ] {
        assert_eq!(question(typed).clues, AnyGrid::empty(order), "{typed}");
    }
}

#[test]
fn a_list_may_leave_out_the_clues() {
    for (name, typed, sum) in [
        ("all of them", "_ _ _ / _ 6 _ / _ _ _ use 2 3 4 5 7 8 9 10", Some(18)),
        ("some of them", "5 _ _ / _ 6 _ / _ _ _ use 2 3 4 5 7 8 9 10", Some(18)),
        ("the end of a range", "_ 9 _ / _ _ _ / _ _ _ use 1 to 8", Some(15)),
        ("clues that repeat", "5 5 _ / _ _ _ / _ _ _ use 5 5 5 5 5 5 5", Some(15)),
        ("but not another number", "_ _ _ / _ 5 _ / _ _ _ use 1 2 3 4 5 6 7 8", None),
    ] {
        assert_eq!(sum_of(typed), sum, "{name}");
    }
}

#[test]
fn a_label_that_looks_like_a_goal_is_only_a_label() {
    let plain = question("_ _ 8 / 7 11 15 / _ _ _");
    assert_eq!(question("Make it magic: _ _ 8 / 7 11 15 / _ _ _").clues, plain.clues);
    assert!(read("8 1 6\n3 5 7\n4 9 2\nTotals 15 15 15").is_ok());
}

#[test]
fn an_instruction_is_taken_off_but_a_letter_in_a_cell_stays() {
    let square = "a 9 2x / 3 _ 7 / _ _ b";
    let plain = question(square);
    for (before, after) in [
        ("", " find x"),
        ("", ", solve for a, b and x."),
        ("", ". What is x?"),
        ("", " find x if the sum is 15"),
        ("", " sum 15, work out x"),
        ("Find x. ", ""),
        ("Can this be magic? ", ""),
        ("Complete this magic square ", ""),
    ] {
        let found = question(&format!("{before}{square}{after}"));
        assert_eq!(
            (&found.clues, &found.letters),
            (&plain.clues, &plain.letters),
            "{before}{after}"
        );
        assert_eq!(found.goal == Goal::Sum(15.into()), after.contains("15"), "{after}");
    }
}

#[test]
fn the_goal_is_found_in_the_words_after_a_square() {
    for tail in
        [", with a magic number of 24.", ". Each row must add up to 24", " (sum 24)", "\nSum: 24"]
    {
        assert_eq!(sum_of(&format!("_ _ 7 / _ _ _ / 9 _ _{tail}")), Some(24), "{tail}");
    }
}

#[test]
fn a_figure_that_solve_would_not_take_for_the_sum_is_passed_over_with_a_note() {
    for title in ["Total marks: 20", "Add question 21"] {
        let typed = format!("{title}: 6 _ _ / _ _ _ / _ 3 _");
        assert_eq!(question(&typed).goal, Goal::Any, "{title}");
        assert_eq!(read(&typed).unwrap().notes, [QuestionNote::PassedOver(title.into())]);
    }
    assert_eq!(sum_of("The sum has to be 21: 6 _ _ / _ _ _ / _ 3 _"), Some(21));
}

#[test]
fn a_name_that_starts_like_a_goal_is_no_goal() {
    for name in ["Sumit", "Addison", "Mouse"] {
        assert_eq!(question(&format!("{name}: _ _ 8 / 7 11 15 / _ _ _")).goal, Goal::Any, "{name}");
    }
}

#[test]
fn the_tip_on_the_sum_needs_a_square_before_the_last_number() {
    let has_tip = |typed| matches!(read(typed), Err(Refusal::Invalid(advice)) if advice.contains("is the sum"));
    for typed in ["_ _ 7 / _ _ _ / 9 _ _ 24", "_ _ 7 / _ _ _ / 9 a b target=24"] {
        assert!(has_tip(typed), "{typed}");
    }
    for typed in ["_ _ 7 / _ _ / 9 _ _ 24", "_ _ 7 / _ _ _ / 9 24", "_ _ 7 / _ _ _ / 9 _ _ _"] {
        assert!(!has_tip(typed), "{typed}");
    }
}

#[test]
fn only_a_bare_list_that_has_a_magic_square_could_be_arranged() {
    assert!(could_be_arranged("2 4 6 8 10 12 14 16 18"));
    assert!(could_be_arranged("4 2 6 8 10 12 14 16 18 sum 30"));
    assert!(!could_be_arranged("2 4 6 8 10 12 14 16 19"));
    assert!(!could_be_arranged("2 4 6 / 8 10 12 / 14 16 18"));
}

#[test]
fn plain_clues_with_an_answer_that_is_not_plain_look_miscopied() {
    for (name, typed, expected) in [
        ("a plain answer", "_ _ 8 / 7 11 15 / _ _ _", false),
        ("a negative in the answer", "_ _ 30 / 7 11 15 / _ _ _", true),
        ("a fraction in the answer", "4 _ 2 / _ _ _ / _ _ _ sum 16", true),
        ("a negative clue", "_ _ -3 / 7 11 15 / _ _ _", false),
        ("many answers", "_ _ _ / _ _ _ / _ _ _ sum 16", false),
    ] {
        assert_eq!(
            looks_miscopied(&Puzzle::of_question(&question(typed)).unwrap()),
            expected,
            "{name}"
        );
    }
}

/// Describes what the game would ask, as in `p = 2, q = 3`.
fn asked_for(typed: &str) -> String {
    match outlook(&question(typed)).unwrap() {
        LetterOutlook::Fixed(fixed) => {
            let questions = fixed.questions.iter();
            joined(questions.map(|one| format!("{} = {}", one.letter, one.value)), ", ")
        }
        LetterOutlook::Free { would_sum_fix: true, .. } => "the sum".into(),
        LetterOutlook::Free { .. } => "nothing".into(),
    }
}

#[test]
fn letters_are_asked_for_only_if_the_question_fixes_them() {
    for (name, typed, expected) in [
        ("one letter", "2p 9 2 / 3 5 _ / p+6 _ _", "p = 2"),
        ("in the order of finding", "4 9 2 / 3 5 z+1 / a+z _ _", "z = 6, a = 2"),
        ("a letter that needs the sum", "n+3 _ _ / _ n _ / n-1 _ _", "the sum"),
        ("the sum on the line", "n+3 _ _ / _ n _ / n-1 _ _ sum 21", "n = 7"),
        ("the numbers on the line", "n+3 _ _ / _ n _ / n-1 _ _ use 3 to 11", "n = 7"),
        ("letters that no sum fixes", "a-b _ _ / _ a _ / _ _ _", "nothing"),
    ] {
        assert_eq!(asked_for(typed), expected, "{name}");
    }
}

#[test]
fn the_expressions_become_clues() {
    let Ok(LetterOutlook::Fixed(fixed)) = outlook(&question("2p 9 2 / 3 5 _ / p+6 _ _")) else {
        panic!("p is fixed");
    };
    assert_eq!(fixed.in_numbers.clues, question("4 9 2 / 3 5 _ / 8 _ _").clues);
}

#[test]
fn a_square_with_no_answer_gets_the_plainest_reason() {
    let reason = |typed: &str| match outlook(&question(typed)) {
        Err(Unplayable::Impossible { obstacle, .. }) => obstacle,
        _ => panic!("{typed} has no answer"),
    };
    assert!(matches!(reason("_ _ _ / _ 5 _ / _ _ _ sum 20"), Obstacle::WrongCentre { .. }));
    assert!(matches!(reason("_ _ 7 / _ _ _ / 9 _ _ sum 27"), Obstacle::WrongSum { .. }));
    assert!(matches!(reason("1 2 3 / 4 5 6 / _ _ _"), Obstacle::FullLinesDisagree(_)));
    assert!(matches!(reason("2 36 3 / 9 6 4 / _ _ _"), Obstacle::OnlyProductsAgree(_)));
    assert!(matches!(reason("x+1 9 2 / 3 5 7 / 8 1 x"), Obstacle::LettersClash(_)));
    assert!(matches!(reason("_ 1 2 / 3 _ _ / 4 _ _"), Obstacle::Clash(_)));
}

#[test]
fn a_value_is_typed_alone_or_after_its_letter() {
    let value = |answer| typed_value(answer, 'p', &AnyGrid::empty(3));
    for answer in ["7", "p = 7", "P=7", "p is 7"] {
        assert_eq!(value(answer), Ok(7.into()), "{answer}");
    }
    for answer in ["q = 7", "2p = 7", "7p", "seven"] {
        assert_eq!(
            value(answer),
            Err(Refusal::invalid("Enter one number, such as 7 or p = 7. Or type hint.")),
            "{answer}"
        );
    }
}
