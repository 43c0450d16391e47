//! What the board says under the square, and what it lights up to go with that.

use console::style;

use crate::game::advice::Advice;
use crate::game::{Event, Message, Round, RoundKind};
use crate::puzzle::step::Reason;
use crate::square::construction::Placement;
use crate::square::text::printable;
use crate::square::{Cell, Line};
use crate::view::dialogue;
use crate::view::explain::{discovery, event, refusal};
use crate::view::layout::{Text, indented};

#[derive(Clone, Debug, Default)]
pub(crate) struct Remark {
    pub text: Text,
    pub(super) cells: Vec<Cell>,
    pub(super) lines: Vec<Line>,
}

impl Remark {
    /// `None` for a message that does not belong on the board.
    pub fn of(message: Message) -> Option<Self> {
        Some(match message {
            Message::Refused(refusal) => Self::saying(indented(refusal::describe(refusal))),
            Message::Help(prompt) => Self::saying(dialogue::help(prompt)),
            Message::Moved(event, round) => {
                let (cells, lines) = lit_by(event);
                Self { text: event::describe(event, round), cells, lines }
            }
            _ => return None,
        })
    }

    /// What a board says before the first move.
    pub fn opening(round: &Round) -> Self {
        Self::saying(if matches!(round.kind(), RoundKind::FirstSquare) {
            discovery::last_step()
        } else {
            indented(event::full_but_wrong(round))
        })
    }

    pub fn saying(text: Text) -> Self {
        Self { text, ..Self::default() }
    }

    /// Under the answer that caused it, which has left the answer line by now.
    pub fn answering(mut self, answer: &str) -> Self {
        const MOST: usize = 60;
        if !self.text.is_empty() {
            let answer = console::truncate_str(&printable(answer), MOST, "…").into_owned();
            self.text
                .insert(0, format!("  {} {}", style("You typed:").dim(), style(answer).cyan()));
        }
        self
    }
}

fn lit_by(event: &Event) -> (Vec<Cell>, Vec<Line>) {
    let cells = match event {
        // Finding the cell is the player's part of this one.
        Event::Pointed(step) if matches!(step.reason, Reason::OnlyPlace(_)) => {
            return (Vec::new(), step.lines());
        }
        Event::Pointed(step) | Event::Reasoned(step) => {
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
        Event::Missed { place, .. } => match place.placement {
            Placement::Jump { from } => vec![from],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    (cells, Vec::new())
}
