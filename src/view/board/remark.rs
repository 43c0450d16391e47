//! What the board says under the square, and what it lights up to go with that.

use console::style;

use crate::game::advice::Advice;
use crate::game::{EntryKind, Event, Prompt, Refusal, Round, RoundKind};
use crate::square::construction::PlacementRule;
use crate::square::{Cell, Line};
use crate::text::printable;
use crate::view::colour::BLUE;
use crate::view::explain::{discovery, event, refusal, step};
use crate::view::layout::{Text, WindowSize, indented, wrap_lines};
use crate::view::{help, words};

#[derive(Clone, Debug, Default)]
pub(crate) struct Remark {
    /// The same thing said in fewer and fewer lines. The board shows the first that fits.
    pub(super) wordings: Vec<Text>,
    pub(super) cells: Vec<Cell>,
    pub(super) lines: Vec<Line>,
}

impl Remark {
    pub fn of_text(text: Text) -> Self {
        Self { wordings: vec![text], ..Self::default() }
    }

    /// What a board says before the first move.
    pub fn opening(round: &Round) -> Self {
        if matches!(round.kind(), RoundKind::Entry(EntryKind::FirstSquare)) {
            return Self::of_text(discovery::last_step());
        }
        let mut text = event::full_but_wrong(round);
        if text.is_empty() {
            text.extend(event::open_rule(round).map(String::from));
        }
        Self::of_text(indented(text))
    }

    pub fn help(prompt: Prompt) -> Self {
        Self::of_text(help::on_board(prompt))
    }

    pub fn of_event(event: &Event, round: &Round) -> Self {
        let (cells, lines) = highlighted_by(event);
        let wordings = match event {
            Event::Shown => vec![explain_margins(round)],
            Event::SecondHint(step) => step::wordings(step).into_iter().map(indented).collect(),
            _ => vec![event::describe(event, round)],
        };
        Self { wordings, cells, lines }
    }

    /// Under the answer that was refused, which has left the answer line by now.
    pub fn of_refusal(refusal: &Refusal, answer: Option<&str>) -> Self {
        const MOST_COLUMNS: usize = 60;
        let mut text = refusal::describe(refusal);
        if let Some(answer) = answer {
            let answer = console::truncate_str(&printable(answer), MOST_COLUMNS, "…").into_owned();
            text.insert(
                0,
                format!("{} {}", style("You typed:").dim(), style(answer).color256(BLUE)),
            );
        }
        Self::of_text(indented(text))
    }

    /// The first wording that fits, or else the last.
    pub fn within(&self, room: WindowSize) -> Text {
        let mut text = Vec::new();
        for wording in &self.wordings {
            text = wrap_lines(wording.clone(), room.columns);
            if text.len() <= room.rows {
                break;
            }
        }
        text
    }
}

/// What `show` adds to a board, besides the margins.
fn explain_margins(round: &Round) -> Text {
    let margins = match round.sum() {
        Some(sum) => format!("The margins show what each line needs to reach {sum}."),
        None => "The margins show what each line has so far.".into(),
    };
    let mut text = vec![margins];
    text.extend(round.task().map(words::id));
    indented(text)
}

fn highlighted_by(event: &Event) -> (Vec<Cell>, Vec<Line>) {
    let cells = match event {
        Event::FirstHint(step) | Event::SecondHint(step) | Event::MissedSum(_, step) => {
            return (step.cell.into_iter().collect(), step.lines());
        }
        Event::WrongEntry { cell, .. } | Event::Advised(Advice::Possible { cell, .. }) => {
            vec![*cell]
        }
        Event::Swapped(places) | Event::Advised(Advice::Impossible(_, Some(places))) => {
            places.map(|(cell, _)| cell).into()
        }
        Event::Advised(Advice::Impossible(dead_end, None)) => dead_end.change.cells(),
        Event::Undone(change) | Event::Redone(change) => change.cells(),
        Event::MissedInLesson { place, .. } => match place.rule {
            PlacementRule::Jump { from } => vec![from],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    (cells, Vec::new())
}
