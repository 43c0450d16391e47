//! The arrow-key board: it turns intents into the game's moves, and checks none of them.

use super::inbox::Inbox;
use super::keys::{Decoder, Intent};
use super::system::{self, Guard};
use super::{write, write_lines};
use crate::app::output::window;
use crate::game::{Event, Message, Move, Reply, Scene, Stop};
use crate::square::Cell;
use crate::view::screen::board::{BoardView, Pending, Remark};
use crate::view::{self, Text, dialogue};

/// To the alternate screen without a cursor, and back.
const ENTER: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE: &str = "\x1b[?25h\x1b[?1049l";

/// While there is a board, the terminal is on its alternate screen.
pub(super) struct Board {
    cursor: Cell,
    pending: Pending,
    /// What a key still has to do, after it has finished a pending number.
    queued: Option<Intent>,
    decoder: Decoder,
    remark: Remark,
    is_remark_seen: bool,
    warnings: Text,
}

impl Board {
    pub fn open(scene: Scene) -> Result<Self, Stop> {
        write(ENTER)?;
        Ok(Self {
            cursor: scene.grid().blanks().next().unwrap_or_default(),
            pending: Pending::Nothing,
            queued: None,
            decoder: Decoder::default(),
            remark: Remark::default(),
            is_remark_seen: true,
            warnings: Vec::new(),
        })
    }

    /// Takes the message if it belongs on the board.
    pub fn show(&mut self, message: Message) -> bool {
        if let Message::Moved(Event::Taught { step, .. }, _) = message {
            self.cursor = step.cell;
        }
        match (message, Remark::of(message)) {
            (Message::Warning(warning), _) => self.warnings.push(dialogue::warning(warning)),
            (_, Some(remark)) => (self.remark, self.is_remark_seen) = (remark, false),
            (_, None) => return false,
        }
        true
    }

    /// Returns to the normal screen, with what should not vanish with the board.
    pub fn close(mut self) -> Result<(), Stop> {
        let mut text = std::mem::take(&mut self.warnings);
        if !self.is_remark_seen {
            text.append(&mut self.remark.text);
        }
        drop(self);
        write_lines(&view::fit(text, window().columns))
    }

    pub fn next_move(
        &mut self,
        scene: Scene,
        inbox: &mut Inbox,
        guard: &Guard,
    ) -> Result<Reply, Stop> {
        loop {
            let intent = match self.queued.take() {
                Some(intent) => Some(intent),
                None => {
                    if !system::is_input_waiting() {
                        self.draw(scene)?;
                    }
                    inbox.key()?.and_then(|key| self.decoder.decode(key))
                }
            };
            match intent {
                Some(Intent::Suspend) => {
                    write(LEAVE)?;
                    guard.suspend();
                    write(ENTER)?;
                }
                Some(intent) => {
                    if let Some(reply) = self.act(intent, scene)? {
                        return Ok(reply);
                    }
                }
                None => {}
            }
        }
    }

    /// Overwrites each line in place. Clearing the screen first would flicker.
    fn draw(&mut self, scene: Scene) -> Result<(), Stop> {
        let Self { cursor, pending, remark, warnings, .. } = &*self;
        let size = window();
        let text =
            BoardView { scene, cursor: *cursor, pending: *pending, remark, warnings }.draw(size);
        let placed = |(row, line): (usize, &String)| {
            // Erasing after a full line would take its last character.
            let erase =
                if console::measure_text_width(line) < size.columns { "\x1b[K" } else { "" };
            format!("\x1b[{row}H{line}{erase}")
        };
        self.is_remark_seen = true;
        write(&(1..).zip(&text).map(placed).collect::<String>())
    }

    fn act(&mut self, intent: Intent, scene: Scene) -> Result<Option<Reply>, Stop> {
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

impl Drop for Board {
    fn drop(&mut self) {
        // A terminal that cannot be written to has no screen to restore.
        let _ = write(LEAVE);
    }
}
