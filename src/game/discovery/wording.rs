//! The words and pictures of "Start here", a series of questions that leads a beginner to the Lo
//! Shu, the 3×3 magic square of 1 to 9. The questions and their answers are in `mod.rs`.
//!
//! Keep the text short: the player should read at most 60 words between two questions.

use console::style;

use crate::game::discovery::{
    CellPosition, DiscoveryQuestion, FULL_ROW, PairFault, ROW_ENDS, Response, pairs_with,
};
use crate::square::Cell;
use crate::text::{capitalize, count, joined, list};
use crate::view::colour::BLUE;
use crate::view::layout::{Text, indented, lines};
use crate::view::words::addition;

/// Shows a question: a blank line, an introduction if it has one, a picture, and what is asked.
pub(crate) fn question(question: DiscoveryQuestion) -> Text {
    let row = |cells: [String; 3]| vec![format!("[{}]", cells.join("] ["))];
    let (introduction, picture, asked): (&str, Text, String) = match question {
        DiscoveryQuestion::AddRow => (
            "In a magic square, every line adds up to the same number.\nLet us find one! Stuck? Press Enter for help. Typing hint gives the answer.",
            row(FULL_ROW.map(|value| value.to_string())),
            "What does this row add up to?".into(),
        ),
        DiscoveryQuestion::FillBlank => (
            "",
            row([ROW_ENDS[0].to_string(), "?".into(), ROW_ENDS[1].to_string()]),
            format!(
                "This row must make {} too. What is missing?",
                DiscoveryQuestion::AddRow.answer()
            ),
        ),
        DiscoveryQuestion::Total => (
            "Our square will hold 1 to 9, once each.",
            lines("1+9  2+8  3+7  4+6  5"),
            "What do all nine numbers add up to?".into(),
        ),
        DiscoveryQuestion::EachRow => (
            "",
            lines("[_][_][_] → ?\n[_][_][_] → ?\n[_][_][_] → ?"),
            "Three rows share 45 equally. What must each row add up to?".into(),
        ),
        DiscoveryQuestion::LinesThrough(position) => (
            if position == CellPosition::Centre {
                "A line is a row (across), a column (down), or a diagonal (corner to corner)."
            } else {
                ""
            },
            grid_with_star(position),
            format!("How many lines pass through {} (*)?", position_name(position)),
        ),
        DiscoveryQuestion::PairsWith(number) => (
            "",
            row([number.to_string(), "?".into(), "?".into()]),
            format!("Which pairs make 15 with {number}? Type a pair, with a space between."),
        ),
        DiscoveryQuestion::Centre => (
            "",
            lines_per_number_table(),
            "The centre is on 4 lines. Which number must go there?".into(),
        ),
        DiscoveryQuestion::CanOneTakeACorner => (
            "",
            lines("[1][_][_]\n[_][5][_]\n[_][_][_]"),
            "A corner is on 3 lines. Can 1 go in a corner: yes or no?".into(),
        ),
    };
    let picture = picture.into_iter().map(|line| format!("    {}", style(line).color256(BLUE)));
    [
        vec![String::new()],
        lines(introduction),
        picture.collect(),
        vec![style(asked).bold().to_string()],
    ]
    .concat()
}

fn position_name(position: CellPosition) -> &'static str {
    match position {
        CellPosition::Centre => "the centre",
        CellPosition::Corner => "a corner",
        CellPosition::Edge => "an edge",
    }
}

/// Draws an empty 3×3 grid with a `*` in the cell at `position`.
fn grid_with_star(position: CellPosition) -> Text {
    let cell = |cell: Cell| if cell == position.cell() { "[*]" } else { "[_]" };
    (0..3).map(|row| (0..3).map(|column| cell(Cell::new(row, column))).collect()).collect()
}

/// Groups 1 to 9 by how many sums of 15 each number is in, with rows such as
/// `2,4,6,8  can be on 3 lines`.
fn lines_per_number_table() -> Text {
    let row = |sums: usize| {
        let numbers = (1..=9).filter(|&number| pairs_with(number).len() == sums);
        format!("{:7}  can be on {sums} lines", joined(numbers, ","))
    };
    (2..=4).map(row).collect()
}

/// Words the reply to what the player typed for a question.
pub(crate) fn response(question: DiscoveryQuestion, response: Response) -> Text {
    indented([match response {
        Response::Right => format!("{} {}", style("Right!").green(), answer_with_reason(question)),
        Response::AnswerRequested => answer_with_reason(question),
        Response::Stuck => nudge(question),
        Response::Wrong(said) => help_for_wrong_answer(question, said),
        Response::MorePairs(left) => {
            format!("{} Find {}.", style("Good!").green(), count(left, "more pair", "more pairs"))
        }
        Response::SamePair => "You have that pair already. Find a different one.".into(),
        Response::WrongPair(_, PairFault::OutOfRange) => "We only have the numbers 1 to 9.".into(),
        Response::WrongPair(_, PairFault::Repeats(twice)) => {
            format!("That needs {twice} twice, and we have each number once.")
        }
        Response::WrongPair([first, second], PairFault::Makes(sum)) => {
            let given =
                if let DiscoveryQuestion::PairsWith(number) = question { number } else { 0 };
            let change = if sum > 15 { "smaller" } else { "larger" };
            format!("{given} + {first} + {second} = {sum}, not 15. Try a {change} pair.")
        }
        Response::NoMove(word) => format!(
            "{} works only while you fill a square. Answer, or press Enter for help.",
            capitalize(word)
        ),
        Response::Unclear => match question {
            DiscoveryQuestion::PairsWith(_) => {
                "Type two numbers with a space between them, or press Enter for help.".into()
            }
            DiscoveryQuestion::CanOneTakeACorner => {
                "Type yes or no, or press Enter for help.".into()
            }
            _ => "Type one number, or press Enter for help.".into(),
        },
    }])
}

/// Gives the right answer to a question with its reason, as in
/// `3 lines: a row, a column and one diagonal.`
fn answer_with_reason(question: DiscoveryQuestion) -> String {
    let answer = question.answer();
    match question {
        DiscoveryQuestion::AddRow => format!("{} = {answer}.", addition(FULL_ROW)),
        DiscoveryQuestion::FillBlank => format!(
            "It is {answer}: {} = {}.",
            addition([ROW_ENDS[0].into(), answer, ROW_ENDS[1].into()]),
            DiscoveryQuestion::AddRow.answer()
        ),
        DiscoveryQuestion::Total => format!("Four tens and a five make {answer}."),
        DiscoveryQuestion::EachRow => {
            format!("45 ÷ 3 = {answer}. So every line must make {answer}.")
        }
        DiscoveryQuestion::LinesThrough(CellPosition::Centre) => {
            format!("{answer} lines: a row, a column and both diagonals.")
        }
        DiscoveryQuestion::LinesThrough(CellPosition::Corner) => {
            format!("{answer} lines: a row, a column and one diagonal.")
        }
        DiscoveryQuestion::LinesThrough(CellPosition::Edge) => {
            format!("{answer} lines: a row and a column.")
        }
        DiscoveryQuestion::PairsWith(number) => {
            let pairs = pairs_with(number).into_iter().map(|pair| joined(pair, "+"));
            format!(
                "The pairs are {}. So {number} can be on {answer} lines, and no more.",
                list(pairs, "and")
            )
        }
        DiscoveryQuestion::Centre => {
            format!("Only {answer} can be on 4 lines, so the centre is {answer}.")
        }
        DiscoveryQuestion::CanOneTakeACorner => "1 cannot go in a corner.".into(),
    }
}

/// Chooses the help for the wrong answer `said`. The numbers in the patterns are the results of
/// likely mistakes. For example, a player who says 60 for the row 3, 5, 4 has multiplied, and one
/// who says 354 has read the row as one number.
fn help_for_wrong_answer(question: DiscoveryQuestion, said: i64) -> String {
    let help = match (question, said) {
        (DiscoveryQuestion::AddRow, 7..=9) => "That is only two of them. Add all three numbers.",
        (DiscoveryQuestion::AddRow, 354) => {
            "Those are three numbers, not one. Add them: 3 + 5 + 4."
        }
        (DiscoveryQuestion::AddRow, 60) => "You multiplied. Add them: 3 + 5 + 4.",
        (DiscoveryQuestion::FillBlank, 8) => {
            "8 is what the row has already. How many more make 12?"
        }
        (DiscoveryQuestion::FillBlank, 12 | 20) => {
            "12 is the whole row. Take away the 2 and the 6."
        }
        (DiscoveryQuestion::FillBlank, 6 | 10) => {
            "You took away only one number. Take both 2 and 6 from 12."
        }
        (DiscoveryQuestion::Total, 40) => "That is the four pairs. Add the 5 that is left over.",
        (DiscoveryQuestion::Total, 50) => "Close! The 5 has no partner, so count it just once.",
        (DiscoveryQuestion::Total, 9 | 10) => {
            "Add them all up: each of the four pairs makes 10, and then there is the 5."
        }
        (DiscoveryQuestion::EachRow, 45) => {
            "45 is all three rows together. Share it into three equal parts."
        }
        (DiscoveryQuestion::EachRow, 5) => {
            "That shares 45 among nine cells. Share it among three rows."
        }
        (DiscoveryQuestion::EachRow, 12) => {
            "Our practice rows made 12, but 3 × 12 = 36. We need 45."
        }
        (DiscoveryQuestion::LinesThrough(CellPosition::Centre), 2) => {
            "That is the row and the column. Count the diagonals too."
        }
        (DiscoveryQuestion::LinesThrough(CellPosition::Centre), 3) => {
            "Nearly! There are two diagonals, like an X."
        }
        (DiscoveryQuestion::LinesThrough(CellPosition::Centre), 8) => {
            "A line goes right through the centre, so count each just once."
        }
        (DiscoveryQuestion::LinesThrough(CellPosition::Corner), 2) => {
            "That is the row and the column. Does a diagonal start there too?"
        }
        (DiscoveryQuestion::LinesThrough(CellPosition::Corner), 4) => {
            "Only one of the two diagonals reaches this corner."
        }
        (DiscoveryQuestion::LinesThrough(CellPosition::Edge), 3 | 4) => {
            "A diagonal goes from corner to corner, so it misses this cell."
        }
        (DiscoveryQuestion::Centre, 1..=9) => {
            return format!(
                "{said} can be on only {} lines. The centre is on 4.",
                pairs_with(said as i32).len()
            );
        }
        (
            DiscoveryQuestion::AddRow
            | DiscoveryQuestion::FillBlank
            | DiscoveryQuestion::Total
            | DiscoveryQuestion::EachRow,
            _,
        ) => {
            return format!("Not quite. {}", nudge(question));
        }
        _ => return nudge(question),
    };
    help.into()
}

/// Gives a small step towards the answer, for a player who is stuck or has made no likely mistake.
fn nudge(question: DiscoveryQuestion) -> String {
    let nudge = match question {
        DiscoveryQuestion::AddRow => "3 + 5 = 8. Now add 4.",
        DiscoveryQuestion::FillBlank => "2 + 6 = 8. Count on from 8 to 12.",
        DiscoveryQuestion::Total => "Each of the four pairs makes 10. Then add the 5.",
        DiscoveryQuestion::EachRow => "Three times which number makes 45? Try counting in fives.",
        DiscoveryQuestion::LinesThrough(_) => {
            "Put a finger on the *. Can you go across? Down? From corner to corner?"
        }
        DiscoveryQuestion::PairsWith(number) => {
            return format!(
                "I need two numbers that add up to {}. Type them with a space between.",
                15 - number
            );
        }
        DiscoveryQuestion::Centre => {
            "Choose one of the numbers from 1 to 9. Which can be on 4 lines?"
        }
        DiscoveryQuestion::CanOneTakeACorner => {
            "Think back: 1 had only two pairs. Is that enough for 3 lines?"
        }
    };
    nudge.into()
}
