//! The page that ends a round: the square, the verdict, the score, and a picture of a turtle that
//! takes a walk to show how the round went.

use console::style;

use crate::round::Assistance;
use crate::round::score::{Effort, LO_SHU_COUNT, Mode, News, Score};
use crate::square::{Goal, Number, Verdict, VerdictKind};
use crate::view::colour::AMBER;
use crate::view::explain::verdict::{self, Audience};
use crate::view::frame;
use crate::view::layout::{
    OutputMode, Text, WindowSize, beside, indented, lines, width, wrap_lines,
};
use crate::view::turtle::{self, Mood};
use crate::view::words::{self, ORDER_4_COUNT};

/// The turtle's progress at the end of its walk. Pass it to get a picture that is not animated.
pub(crate) const WALK_FINISHED: f32 = 1.0;
/// The number of columns between the square and the turtle's picture.
const GAP: usize = 3;

/// Everything that is shown at the end of a round.
pub(crate) struct Outcome<'a> {
    pub verdict: &'a Verdict,
    /// The story of the famous square that the player chose, if the round judged one.
    pub story: Option<&'a str>,
    pub assistance: Assistance,
    /// For a puzzle, the time that it took and the number of hints.
    pub effort: Option<Effort>,
    /// The line that tells others about a daily puzzle that was won.
    pub to_share: Option<String>,
    /// The wins and losses of this run, including this round.
    pub score: Score,
    /// Remarks on the player's collection of squares and best times, such as a new record.
    pub news: Vec<News>,
    /// The value of each blank that the player's homework named with a letter.
    pub letters: Vec<(char, Number)>,
}

/// Draws the square in a frame with its line sums, and highlights two cells if swapping them would
/// make it magic. In plain output, or if the frame is too wide, it writes only the numbers.
pub(crate) fn draw_square(verdict: &Verdict, output_mode: OutputMode) -> Text {
    let OutputMode::Screen(size) = output_mode else {
        return lines(&verdict.square.to_string());
    };
    let framed =
        frame::with_line_sums(verdict, verdict.mending_swap.as_ref().map_or(&[], |swap| swap));
    if width(&framed) <= size.columns { framed } else { lines(&verdict.square.to_string()) }
}

/// Returns the square and its verdict, for a full square that was checked but not played or scored.
pub(crate) fn unscored_page(verdict: &Verdict, output_mode: OutputMode) -> Text {
    let reasons = verdict::reasons(verdict, verdict::MOST_LISTED, output_mode, Audience::Game);
    [draw_square(verdict, output_mode), vec![verdict::headline(verdict)], reasons].concat()
}

/// A square and the turtle's picture, laid out for a page.
pub(crate) struct Illustrated {
    /// The picture, if it goes above the page's heading.
    pub above: Text,
    /// The square, perhaps with the picture beside it.
    pub square: Text,
}

/// Puts the picture beside the square if both fit in `columns`, or above it if it only fits alone.
/// Otherwise the picture is left out.
pub(crate) fn with_turtle(square: Text, picture: Text, columns: usize) -> Illustrated {
    if width(&square) + GAP + width(&picture) <= columns {
        return Illustrated { above: Text::new(), square: beside(&square, &picture, GAP) };
    }
    Illustrated { above: if width(&picture) <= columns { picture } else { Text::new() }, square }
}

/// Returns the whole page. `progress` is how much of its walk the turtle has done, from 0 to 1, and
/// affects only the picture.
pub(crate) fn page(outcome: &Outcome, output_mode: OutputMode, progress: f32) -> Text {
    let verdict = outcome.verdict;
    let heading = heading(verdict);
    let shown = draw_square(verdict, output_mode);
    let OutputMode::Screen(size) = output_mode else {
        return [heading, shown, verdict_and_score(outcome, output_mode, verdict::MOST_LISTED)]
            .concat();
    };

    let mood = match outcome.assistance {
        Assistance::Reveal => Mood::Watching,
        _ => Mood::of(verdict),
    };
    // The turtle walks from 1 to 9 through a winning 3×3. Elsewhere that path would be a scribble.
    let mut picture = turtle::short_walk(mood, progress);
    if mood == Mood::Dancing && verdict.square.order() == 3 {
        let walk = turtle::full_walk(&verdict.square, mood, progress);
        if width(&walk) <= size.columns {
            picture = walk;
        }
    }
    let Illustrated { above, square } = with_turtle(shown, picture, size.columns);
    // "Type f to fix your square" and "Play again?" follow the page, and take a line each. A
    // picture above the heading may scroll out of view.
    let room = size.rows.saturating_sub(heading.len() + square.len() + 2);
    let closing = fitted_verdict_and_score(outcome, WindowSize { rows: room, ..size }, output_mode);
    [above, heading, square, closing].concat()
}

/// Introduces the square. If its sums agree but its numbers are wrong, that is said first.
fn heading(verdict: &Verdict) -> Text {
    let mut text = Text::new();
    if verdict.kind == VerdictKind::EqualSums && verdict.goal == Goal::Classic {
        let largest = verdict.square.order().pow(2);
        text.push(format!("The sums agree, but this game asks for 1 to {largest}, once each."));
    }
    text.push("Here is your square:".into());
    text
}

/// Lists as many of the wrong lines as fit in `room`, but always at least one if there are any.
fn fitted_verdict_and_score(outcome: &Outcome, room: WindowSize, output_mode: OutputMode) -> Text {
    let mut text = Vec::new();
    for most_wrong_lines in (1..=verdict::MOST_LISTED).rev() {
        text = wrap_lines(verdict_and_score(outcome, output_mode, most_wrong_lines), room.columns);
        if text.len() <= room.rows {
            break;
        }
    }
    text
}

/// Writes everything that goes under the square, listing up to `most_wrong_lines` wrong sums.
fn verdict_and_score(outcome: &Outcome, output_mode: OutputMode, most_wrong_lines: usize) -> Text {
    let verdict = outcome.verdict;
    let mut text = vec![verdict::headline(verdict)];
    text.extend(verdict::reasons(verdict, most_wrong_lines, output_mode, Audience::Game));
    text.extend(indented(words::letters(&outcome.letters)));
    text.extend(indented(outcome.story.map(|story| style(story).italic())));
    text.extend(indented(match outcome.assistance {
        Assistance::Reveal => Some("But you revealed it, so this round counts as a loss."),
        Assistance::SecondTry => Some("You fixed it! This is a win with help."),
        Assistance::Hint if verdict.is_magic() => {
            Some("You had a hint, so this is a win with help.")
        }
        Assistance::Hint | Assistance::None => None,
    }));
    text.extend(indented(outcome.effort.map(|effort| {
        format!("Time: {}, with {}.", words::time(effort.time), words::hints(effort.hints))
    })));
    text.extend(indented(
        outcome.news.iter().map(|&news| style(describe_news(news)).color256(AMBER)),
    ));
    text.extend(outcome.to_share.clone());
    text.push(words::score(outcome.score));
    text
}

/// Describes news about the player's best times, or about their collection of the magic squares that
/// they have found. A Lo Shu is a 3×3 magic square of 1 to 9. "Option 1" is the menu's "Enter a
/// square", whose rounds have `Mode::Entry`.
fn describe_news(news: News) -> String {
    match news {
        News::NewSquare { order: 3, found: LO_SHU_COUNT } => {
            "Hooray! A new find, and the last: you have all 8 Lo Shu squares there are!".into()
        }
        News::FoundBefore { found: LO_SHU_COUNT } => {
            "You have all 8 Lo Shu squares already. Can you find one of size 4?".into()
        }
        News::FoundBefore { .. } => {
            "You have this Lo Shu already. Turn it or mirror it to find a new one.".into()
        }
        News::NotCollected(Mode::Entry) => {
            "With help, a Lo Shu is not collected. Enter it again on your own to earn it.".into()
        }
        News::NotCollected(_) => {
            "Only a Lo Shu that you enter is collected: try this one in option 1.".into()
        }
        News::NewSquare { order: 3, found } => {
            format!("A new find! You have {found} of the {LO_SHU_COUNT} Lo Shu squares.")
        }
        News::NewSquare { found, .. } => {
            format!("A new find! You have {found} of the {ORDER_4_COUNT} squares of size 4.")
        }
        News::Replay => "You have seen this answer before, so the clock does not count.".into(),
        News::BestTime { time, before } => {
            let before = before.map(|before| format!(", down from {}", words::time(before)));
            format!(
                "A new best time for this size and level: {}{}.",
                words::time(time),
                before.unwrap_or_default()
            )
        }
    }
}
