//! The questions of "Start here", each with all its words.
//!
//! Keep the text short: the player should read at most 60 words between two questions.

pub(in crate::game) struct Inquiry {
    pub introduction: &'static str,
    pub picture: &'static str,
    pub asked: &'static str,
    pub(super) expected: Expected,
    /// The answer, with the reason for it.
    pub(super) reason: &'static str,
    /// A small step towards the answer, for a player who is stuck.
    pub(super) nudge: &'static str,
    /// The wrong answers that likely mistakes give, each with the help for that mistake.
    pub(super) mistakes: &'static [(&'static [i64], &'static str)],
}

/// The right answer to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    /// The result of a calculation.
    Result(i64),
    /// The middle number of a row, which the player may write out as `2+4+6=12`.
    Middle(i64),
    /// A count of lines.
    Lines(i64),
    /// Every pair that makes 15 with this number.
    PairsWith(i64),
    /// The number that goes in the centre.
    Centre(i64),
    No,
}

const COUNT_LINES: &str = "Put a finger on the *. Can you go across? Down? From corner to corner?";

pub(in crate::game) const QUESTIONS: [Inquiry; 11] = [
    Inquiry {
        introduction: "In a magic square, every line adds up to the same number.\n\
            Let us find one! Stuck? Press Enter for help. Typing hint gives the answer.",
        picture: "[3] [5] [4]",
        asked: "What does this row add up to?",
        expected: Expected::Result(12),
        reason: "3 + 5 + 4 = 12.",
        nudge: "3 + 5 = 8. Now add 4.",
        mistakes: &[
            (&[7, 8, 9], "That is only two of them. Add all three numbers."),
            (&[354], "Those are three numbers, not one. Add them: 3 + 5 + 4."),
            (&[60], "You multiplied. Add them: 3 + 5 + 4."),
        ],
    },
    Inquiry {
        introduction: "",
        picture: "[2] [?] [6]",
        asked: "This row must make 12 too. What is missing?",
        expected: Expected::Middle(4),
        reason: "It is 4: 2 + 4 + 6 = 12.",
        nudge: "2 + 6 = 8. Count on from 8 to 12.",
        mistakes: &[
            (&[8], "8 is what the row has already. How many more make 12?"),
            (&[12, 20], "12 is the whole row. Take away the 2 and the 6."),
            (&[6, 10], "You took away only one number. Take both 2 and 6 from 12."),
        ],
    },
    Inquiry {
        introduction: "Our square will hold 1 to 9, once each.",
        picture: "1+9  2+8  3+7  4+6  5",
        asked: "What do all nine numbers add up to?",
        expected: Expected::Result(45),
        reason: "Four tens and a five make 45.",
        nudge: "Each of the four pairs makes 10. Then add the 5.",
        mistakes: &[
            (&[40], "That is the four pairs. Add the 5 that is left over."),
            (&[50], "Close! The 5 has no partner, so count it just once."),
            (
                &[9, 10],
                "Add them all up: each of the four pairs makes 10, and then there is the 5.",
            ),
        ],
    },
    Inquiry {
        introduction: "",
        picture: "[_][_][_] → ?\n[_][_][_] → ?\n[_][_][_] → ?",
        asked: "Three rows share 45 equally. What must each row add up to?",
        expected: Expected::Result(15),
        reason: "45 ÷ 3 = 15. So every line must make 15.",
        nudge: "Three times which number makes 45? Try counting in fives.",
        mistakes: &[
            (&[45], "45 is all three rows together. Share it into three equal parts."),
            (&[5], "That shares 45 among nine cells. Share it among three rows."),
            (&[12], "Our practice rows made 12, but 3 × 12 = 36. We need 45."),
        ],
    },
    Inquiry {
        introduction: "A line is a row (across), a column (down), or a diagonal (corner to corner).",
        picture: "[_][_][_]\n[_][*][_]\n[_][_][_]",
        asked: "How many lines pass through the centre (*)?",
        expected: Expected::Lines(4),
        reason: "4 lines: a row, a column and both diagonals.",
        nudge: COUNT_LINES,
        mistakes: &[
            (&[2], "That is the row and the column. Count the diagonals too."),
            (&[3], "Nearly! There are two diagonals, like an X."),
            (&[8], "A line goes right through the centre, so count each just once."),
        ],
    },
    Inquiry {
        introduction: "",
        picture: "[*][_][_]\n[_][_][_]\n[_][_][_]",
        asked: "How many lines pass through a corner (*)?",
        expected: Expected::Lines(3),
        reason: "3 lines: a row, a column and one diagonal.",
        nudge: COUNT_LINES,
        mistakes: &[
            (&[2], "That is the row and the column. Does a diagonal start there too?"),
            (&[4], "Only one of the two diagonals reaches this corner."),
        ],
    },
    Inquiry {
        introduction: "",
        picture: "[_][*][_]\n[_][_][_]\n[_][_][_]",
        asked: "How many lines pass through an edge (*)?",
        expected: Expected::Lines(2),
        reason: "2 lines: a row and a column.",
        nudge: COUNT_LINES,
        mistakes: &[(&[3, 4], "A diagonal goes from corner to corner, so it misses this cell.")],
    },
    Inquiry {
        introduction: "",
        picture: "[1] [?] [?]",
        asked: "Which pairs make 15 with 1? Type a pair, with a space between.",
        expected: Expected::PairsWith(1),
        reason: "The pairs are 5+9 and 6+8. So 1 can be on 2 lines, and no more.",
        nudge: "I need two numbers that add up to 14. Type them with a space between.",
        mistakes: &[],
    },
    Inquiry {
        introduction: "",
        picture: "[5] [?] [?]",
        asked: "Which pairs make 15 with 5? Type a pair, with a space between.",
        expected: Expected::PairsWith(5),
        reason: "The pairs are 1+9, 2+8, 3+7 and 4+6. So 5 can be on 4 lines, and no more.",
        nudge: "I need two numbers that add up to 10. Type them with a space between.",
        mistakes: &[],
    },
    Inquiry {
        introduction: "",
        picture: "1,3,7,9  can be on 2 lines\n2,4,6,8  can be on 3 lines\n5        can be on 4 lines",
        asked: "The centre is on 4 lines. Which number must go there?",
        expected: Expected::Centre(5),
        reason: "Only 5 can be on 4 lines, so the centre is 5.",
        nudge: "Choose one of the numbers from 1 to 9. Which can be on 4 lines?",
        mistakes: &[],
    },
    Inquiry {
        introduction: "",
        picture: "[1][_][_]\n[_][5][_]\n[_][_][_]",
        asked: "A corner is on 3 lines. Can 1 go in a corner: yes or no?",
        expected: Expected::No,
        reason: "1 cannot go in a corner.",
        nudge: "Think back: 1 had only two pairs. Is that enough for 3 lines?",
        mistakes: &[],
    },
];
