//! Option 7: the player solves a generated exercise, which may use numbers other than 1 to n², or
//! types in a square from their own homework. The menu calls it "Homework and practice".

use crate::game::asking::{LEVEL, Leave, Prompt};
use crate::game::homework::{self, Homework};
use crate::game::next_round::RoundEnd;
use crate::game::{AnswerKind, Game, Message, typed};
use crate::puzzle::{NumberKind, Puzzle, Recipe, Unplayable};
use crate::round::Progress;
use crate::solve::{Level, Question};
use crate::square::Goal;
use crate::view::layout::indented;
use crate::view::pages::outcome;
use crate::view::{Text, words};

const HOMEWORK: Prompt = Prompt::new(
    "Choose the numbers, or type a square of your own",
    "Type your homework, with _ for each blank: _ _ 8 / 7 11 15 / _ _ _\n\
     After it you may add sum 33, or use 7 to 15. 3x3 is an empty square.\n\
     A blank may be a letter, and a cell may be algebra: 2x 9 2 / 3 5 a / x+6 _ _\n\
     With mixed numbers, put commas between the cells: 2, 4 1/2, _\n\
     The Up arrow brings back your last square. On its board, sum 33 works too.\n\
     To practise, type a number or a name from the list.",
)
.taking(AnswerKind::Square);

const SUM: Prompt = Prompt::new(
    "Enter the sum that each line must make",
    "Your clues have many answers. Type what else the question says:\n\
     the sum (24), the numbers to use (2 to 10, 2..18 or a list), or none.\n\
     A range such as 2..18 means evenly spaced numbers: 2, 4, 6 and so on.",
)
.taking(AnswerKind::List);

const USE_TIP: &str = "These numbers can make a magic square. To try, type use and then the list.";
const CHECK_COPY: &str =
    "The answer needs a fraction, 0 or a negative. Check that you copied it right.";

impl Game<'_> {
    /// Asks for a kind of number to practise with, or for a homework square. A full square is only
    /// checked, and then the question is asked again.
    pub(in crate::game) fn practise(&mut self) -> Result<RoundEnd, Leave> {
        self.say(opening())?;
        loop {
            let answer = self.ask_lines(HOMEWORK)?;
            if let Some(number_kind) = NumberKind::named(&answer) {
                return self.practise_with(number_kind);
            }
            let Some(typed) = self.answer_or_report(&answer, homework::read(&answer))? else {
                continue;
            };
            for note in &typed.notes {
                self.tell(Message::News(vec![format!("  Note: {note}")]))?;
            }
            match typed.homework {
                Homework::Full(verdict) => {
                    self.say(outcome::unscored_page(&verdict, self.ui.output_mode()))?;
                    if !verdict.is_magic() && homework::could_be_arranged(&answer) {
                        self.say(indented([USE_TIP]))?;
                    }
                }
                Homework::Question(question) if !question.formulas.is_empty() => {
                    if let Some(round_end) = self.play_algebra(*question)? {
                        return Ok(round_end);
                    }
                }
                Homework::Question(question) => {
                    if let Some(puzzle) = self.puzzle_from_homework(*question)? {
                        if homework::looks_miscopied(&puzzle) {
                            self.tell(Message::News(indented([CHECK_COPY])))?;
                        }
                        return self.start_puzzle(Progress::fresh(puzzle));
                    }
                }
            }
        }
    }

    /// Asks for a size and a level, and plays a new exercise with this kind of number.
    fn practise_with(&mut self, number_kind: NumberKind) -> Result<RoundEnd, Leave> {
        let order = self.ask_size("Practice", number_kind.orders())?;
        self.say(list_of_levels())?;
        let level = self.ask(LEVEL, |answer| typed::level(answer, &Level::OF_ANY_NUMBERS))?;
        let recipe = Recipe { number_kind: Some(number_kind), ..Recipe::classic(order, level) };
        self.play_new_puzzle(recipe.for_play())
    }

    /// Turns the player's homework into a puzzle. If the clues allow many answers and neither
    /// they nor a goal give the sum, it first asks for the sum or the numbers to use. Returns
    /// `None` after telling the player why the square cannot be played.
    pub(super) fn puzzle_from_homework(
        &mut self,
        question: Question,
    ) -> Result<Option<Puzzle>, Leave> {
        let has_full_line = question.clues.full_lines().next().is_some();
        if question.goal != Goal::Any || has_full_line || !question.has_many_answers() {
            return Ok(self.ok_or_report(Puzzle::of_question(&question))?);
        }
        // The range is only an example. It has one number for each cell: 2 to 10 for a 3×3.
        let last = question.clues.cells().len() + 1;
        let advice =
            format!("Give the sum, or the numbers to use (2 to {last}, or a list), or type none.");
        self.ask_for_goal(&question, &advice, |with_goal| Puzzle::of_question(&with_goal)).map(Some)
    }

    /// Asks for the sum or the numbers to use, until `accept` can use the question with that goal.
    pub(super) fn ask_for_goal<T>(
        &mut self,
        question: &Question,
        advice: &str,
        accept: impl Fn(Question) -> Result<T, Unplayable>,
    ) -> Result<T, Leave> {
        self.say(indented([advice]))?;
        self.ask(SUM, |answer| {
            let mut with_goal = question.clone();
            with_goal.set_goal(homework::goal::parse_for(answer, question)?);
            Ok(accept(with_goal)?)
        })
    }
}

/// Says how to type a square of one's own, and lists the kinds of number to practise with.
fn opening() -> Text {
    let entry = |number_kind: NumberKind| {
        let example = match number_kind {
            NumberKind::Small => "0 to 20",
            NumberKind::Whole => "0 to 100",
            NumberKind::Negative => "such as -7 and 12",
            NumberKind::Decimal => "such as 2.5",
            NumberKind::Fraction => "such as 3/4",
        };
        words::described_option(number_kind.menu_number(), number_kind.name(), 10, example)
    };
    let own = [
        "Type your homework, with / between rows and _ for each blank:",
        "  _ _ 8 / 7 11 15 / _ _ _",
        "If it gives a sum, the numbers to use, or algebra, type help.",
        "Or choose numbers to practise with:",
    ];
    [indented(own), NumberKind::ALL.map(entry).into()].concat()
}

fn list_of_levels() -> Text {
    let needs = [
        "the sum is given",
        "a full line gives the sum",
        "use the centre, or two lines that share a blank",
    ];
    let entry = |(level, needs): (Level, &str)| {
        words::described_option(level.number(), level.name(), 8, needs)
    };
    Level::OF_ANY_NUMBERS.into_iter().zip(needs).map(entry).collect()
}
