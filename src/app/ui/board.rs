//! The arrow-key board: it reads keys, and draws on the alternate screen.

use super::controls::Controls;
use super::inbox::Inbox;
use super::keys::{Decoder, Intent};
use super::system::{self, Guard};
use super::{write, write_lines};
use crate::app::output::window;
use crate::game::{Event, Message, Reply, Scene, Stop};
use crate::view::screen::board::{BoardView, Remark};
use crate::view::{self, Text, dialogue};

/// To the alternate screen without a cursor, and back.
const ENTER: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE: &str = "\x1b[?25h\x1b[?1049l";

/// While there is a board, the terminal is on its alternate screen.
pub(super) struct Board {
    controls: Controls,
    decoder: Decoder,
    remark: Remark,
    is_remark_seen: bool,
    warnings: Text,
}

impl Board {
    pub fn open(scene: Scene) -> Result<Self, Stop> {
        write(ENTER)?;
        Ok(Self {
            controls: Controls::new(scene),
            decoder: Decoder::default(),
            remark: Remark::default(),
            is_remark_seen: true,
            warnings: Vec::new(),
        })
    }

    /// Takes the message if it belongs on the board.
    pub fn show(&mut self, message: Message) -> bool {
        if let Message::Moved(Event::Taught { step, .. }, _) = message {
            self.controls.cursor = step.cell;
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
            let intent = match self.controls.queued.take() {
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
                    if let Some(reply) = self.controls.act(intent, scene)? {
                        return Ok(reply);
                    }
                }
                None => {}
            }
        }
    }

    /// Overwrites each line in place. Clearing the screen first would flicker.
    fn draw(&mut self, scene: Scene) -> Result<(), Stop> {
        let Self { controls: Controls { cursor, pending, .. }, remark, warnings, .. } = &*self;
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
}

impl Drop for Board {
    fn drop(&mut self) {
        // A terminal that cannot be written to has no screen to restore.
        let _ = write(LEAVE);
    }
}
