//! The cursor and the half-typed number: intents in, moves out. It neither draws nor reads.

use super::keys::Intent;
use crate::game::{Move, Reply, Scene, Stop};
use crate::square::Cell;
use crate::view::screen::board::Pending;

pub(super) struct Controls {
    pub cursor: Cell,
    pub pending: Pending,
    /// What a key still has to do, after it has finished a pending number.
    pub queued: Option<Intent>,
}

impl Controls {
    pub fn new(scene: Scene) -> Self {
        let cursor = scene.grid().blanks().next().unwrap_or_default();
        Self { cursor, pending: Pending::Nothing, queued: None }
    }

    pub fn act(&mut self, intent: Intent, scene: Scene) -> Result<Option<Reply>, Stop> {
        let (grid, cursor) = (scene.grid(), self.cursor);
        let put = |value: u8| Move::Put(cursor, value.into());
        let played = match (std::mem::take(&mut self.pending), intent, scene) {
            (Pending::Digit(first), Intent::Digit(second), _) => put(10 * first + second),
            (Pending::Digit(_), Intent::Clear | Intent::Undo, _) => return Ok(None),
            // Any other key finishes the number first.
            (Pending::Digit(only), ..) => {
                self.queued = Some(intent);
                put(only)
            }
            // A digit waits only if some number of this square has it in front.
            (_, Intent::Digit(digit), Scene::Round(_))
                if 10 * i32::from(digit.max(1)) <= grid.largest() =>
            {
                self.pending = Pending::Digit(digit);
                return Ok(None);
            }
            (_, Intent::Digit(digit), Scene::Round(_)) => put(digit),
            (_, Intent::Confirm, Scene::Lesson(lesson)) => {
                Move::Put(cursor, lesson.next_value().into())
            }
            (_, Intent::Clear, Scene::Round(_)) => Move::Clear(cursor),
            (_, Intent::Undo, _) | (_, Intent::Clear, Scene::Lesson(_)) => Move::Undo,
            (_, Intent::Redo, _) => Move::Redo,
            (_, Intent::Hint, _) => Move::Hint,
            (Pending::Reveal, Intent::Reveal, _) | (_, Intent::Reveal, Scene::Lesson(_)) => {
                Move::Reveal
            }
            (_, Intent::Reveal, _) => {
                self.pending = Pending::Reveal;
                return Ok(None);
            }
            (_, Intent::Leave, _) => return Ok(Some(Reply::Menu)),
            (_, Intent::Quit, _) => return Err(Stop::Quit),
            (_, Intent::Step(down, right), _) => {
                let step =
                    |place: usize, by: isize| place.saturating_add_signed(by).min(grid.order() - 1);
                self.cursor = Cell::new(step(cursor.row, down), step(cursor.column, right));
                return Ok(None);
            }
            (_, Intent::NextBlank, _) => {
                let later = grid.blanks().find(|&blank| blank > cursor);
                self.cursor = later.or(grid.blanks().next()).unwrap_or(cursor);
                return Ok(None);
            }
            (_, Intent::Digit(_) | Intent::Confirm | Intent::Suspend, _) => return Ok(None),
        };
        Ok(Some(Reply::Move(played)))
    }
}
