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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Round, Unfinished};

    /// The moves that the intents make in a 4×4, and where the cursor ends.
    fn played(intents: &[Intent]) -> (Vec<Move>, Cell) {
        let round = Round::resume(Unfinished::fresh("4-02x1303x09xxxxxxx04xx".parse().unwrap()));
        let (scene, mut moves) = (Scene::Round(&round), Vec::new());
        let mut controls = Controls::new(scene);
        for &intent in intents {
            let mut next = Some(intent);
            while let Some(intent) = next {
                if let Some(Reply::Move(played)) = controls.act(intent, scene).unwrap() {
                    moves.push(played);
                }
                next = controls.queued.take();
            }
        }
        (moves, controls.cursor)
    }

    #[test]
    fn tab_visits_the_blanks_in_reading_order_and_starts_again() {
        let after = |tabs: usize| played(&vec![Intent::NextBlank; tabs]).1;
        assert_eq!(
            [0, 1, 2, 10, 11].map(after),
            [(0, 1), (1, 0), (1, 2), (3, 3), (0, 1)].map(|(row, column)| Cell::new(row, column))
        );
    }

    #[test]
    fn a_digit_waits_only_if_a_second_could_follow() {
        let put = |value| Move::Put(Cell::new(0, 1), value);
        assert_eq!(played(&[Intent::Digit(1)]).0, []);
        assert_eq!(played(&[Intent::Digit(2)]).0, [put(2)]);
        assert_eq!(played(&[Intent::Digit(1), Intent::Digit(6)]).0, [put(16)]);
        assert_eq!(played(&[Intent::Digit(1), Intent::Clear]).0, []);
        assert_eq!(
            played(&[Intent::Digit(1), Intent::Step(1, 0)]),
            (vec![put(1)], Cell::new(1, 1))
        );
    }

    #[test]
    fn revealing_takes_its_key_twice_in_a_row() {
        assert_eq!(played(&[Intent::Reveal, Intent::Confirm, Intent::Reveal]).0, []);
        assert_eq!(played(&[Intent::Reveal, Intent::Reveal]).0, [Move::Reveal]);
    }
}
