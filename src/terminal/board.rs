//! The interactive board: the full-screen display on which a round is played.
//!
//! This file reads keys and writes frames. [`Controls`] decides what each key does, and
//! [`BoardView`] lays out each frame. The *answer line* is the last line of a frame, where the
//! player types.

use console::measure_text_width;

use super::alternate_screen::AlternateScreen;
use super::controls::Controls;
use super::event_queue::EventQueue;
use super::keys::{KeyDecoder, KeyPress};
use super::output::{window_size, write, write_lines};
use super::system;
use crate::game::{Message, Reply, Stop};
use crate::round::Round;
use crate::round::score::Score;
use crate::view::board::BoardView;
use crate::view::board::remark::{self, Remark};
use crate::view::{self, Text, WindowSize, words};

/// This code and the next act on the terminal's text cursor, not on the cell in focus.
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

pub(super) struct Board {
    /// Dropping this guard returns the terminal to its normal screen.
    _screen: AlternateScreen,
    controls: Controls,
    decoder: KeyDecoder,
    /// The board's message to the player, such as a hint or the reason that a move was refused.
    remark: Remark,
    /// The latest hint, while it still applies. It is shown again under a refusal.
    hint: Option<Remark>,
    score: Score,
    /// False while a new remark has not been drawn. Such a remark is printed if the board closes.
    is_remark_seen: bool,
    /// The warnings and notices that stay on the board, and are printed again when it closes.
    warnings: Text,
    last_fit: Option<WindowFit>,
}

/// Records whether the board fitted in a window of a certain size.
struct WindowFit {
    window: WindowSize,
    fits_window: bool,
}

impl Board {
    pub fn open(round: &Round, score: Score) -> Result<Self, Stop> {
        Ok(Self {
            _screen: AlternateScreen::enter()?,
            controls: Controls::new(round),
            decoder: KeyDecoder::default(),
            remark: Remark::opening(round),
            hint: None,
            score,
            is_remark_seen: true,
            warnings: Vec::new(),
            last_fit: None,
        })
    }

    /// Shows these lines above the remark with which the board opens.
    pub fn add_to_opening(&mut self, news: Text) {
        if !news.is_empty() {
            self.remark = Remark::of_text(news).above(&self.remark);
        }
    }

    /// Shows the message in the next frame and returns true, or returns false if it is not a
    /// message that a board shows.
    pub fn show(&mut self, message: &Message) -> bool {
        match *message {
            Message::Warning(warning) => self.warnings.push(words::warning(warning)),
            Message::WarningWithdrawn(warning) => {
                self.warnings.retain(|shown| *shown != words::warning(warning))
            }
            Message::Notice(notice) => {
                self.warnings.retain(|earlier| *earlier != notice);
                self.warnings.push(notice.into());
            }
            // The board's answer line already says which row comes next.
            Message::Row(_) => {}
            Message::Help(ref wordings) => self.set_remark(Remark::of_wordings(wordings.clone())),
            Message::Moved(event, round) => {
                self.controls.follow(event, round);
                let remark = Remark::of_event(event, round);
                if remark::is_hint(event) {
                    self.hint = Some(remark.clone());
                } else if round.hint_target().is_none() {
                    self.hint = None;
                }
                self.set_remark(remark);
            }
            Message::Refused(refusal) => {
                // After a refused row, the rest of a paste is dropped, or its rows would land in
                // the wrong places.
                if self.controls.last_submitted.is_some() {
                    self.controls.queued.clear();
                    system::discard_input();
                }
                let answer = self.controls.last_submitted.as_deref();
                let refused = Remark::of_refusal(refusal, answer);
                self.set_remark(match &self.hint {
                    Some(hint) => refused.above(hint),
                    None => refused,
                });
            }
            _ => return false,
        }
        true
    }

    fn set_remark(&mut self, remark: Remark) {
        self.remark = remark;
        self.is_remark_seen = false;
    }

    /// Returns to the normal screen, and prints the warnings and any remark that was never drawn.
    pub fn close(mut self) -> Result<(), Stop> {
        let mut text = std::mem::take(&mut self.warnings);
        if !self.is_remark_seen {
            text.extend(self.remark.fitted_to(window_size()));
        }
        drop(self);
        write_lines(&view::wrap_lines(text, window_size().columns))
    }

    /// Handles key presses until one of them gives a reply for the game. The board is redrawn
    /// whenever no input is waiting.
    pub fn next_move(&mut self, round: &Round, events: &mut EventQueue) -> Result<Reply, Stop> {
        loop {
            let Some(press) = self.controls.queued.pop_front() else {
                if !system::is_input_waiting() {
                    self.draw(round)?;
                }
                let presses = self.decoder.read(events)?.into_iter();
                // The board's line is edited only at its end.
                self.controls
                    .queued
                    .extend(presses.filter(|press| !matches!(press, KeyPress::Jump(_))));
                continue;
            };
            if press == KeyPress::Control('z') {
                events.suspend()?;
            } else if self.fits_window(round) {
                if let Some(reply) = self.controls.press(press, round)? {
                    return Ok(reply);
                }
            } else if matches!(press, KeyPress::Character('q' | 'Q')) {
                // While the window is too small to show the board, the only moves are to leave the
                // round or to quit.
                return Ok(Reply::Menu);
            } else if press == KeyPress::Control('d') {
                return Err(Stop::Quit);
            }
        }
    }

    /// Tells the player that a search is still running.
    pub fn show_thinking(&mut self, round: &Round) -> Result<(), Stop> {
        self.remark = Remark::of_text(vec![words::THINKING.into()]);
        self.draw(round)
    }

    fn view<'a>(&'a self, round: &'a Round) -> BoardView<'a> {
        BoardView {
            round,
            state: &self.controls.state,
            remark: &self.remark,
            warnings: &self.warnings,
            score: self.score,
        }
    }

    /// Whether the board fits in the window. The last result is reused until the window is resized
    /// or the board is drawn, so that keys typed ahead do not each cost a layout.
    fn fits_window(&mut self, round: &Round) -> bool {
        let size = window_size();
        match &self.last_fit {
            Some(fit) if fit.window == size => fit.fits_window,
            _ => self.check_fit(round, size),
        }
    }

    /// Works out whether the board fits in `window`, and remembers the result.
    fn check_fit(&mut self, round: &Round, window: WindowSize) -> bool {
        let fits_window = self.view(round).fits(window);
        self.last_fit = Some(WindowFit { window, fits_window });
        fits_window
    }

    /// Draws a frame, and leaves the text cursor at the end of the answer line. Each line is
    /// overwritten in place, because clearing the screen first would flicker.
    fn draw(&mut self, round: &Round) -> Result<(), Stop> {
        let size = window_size();
        let text = self.view(round).draw(size);
        let fits_window = self.check_fit(round, size);
        let mut frame = HIDE_CURSOR.to_string();
        for row in 1..=size.rows {
            let line = text.get(row - 1).map_or("", String::as_str);
            // `ESC [ K` erases the rest of the line. After a line that fills the window's width, it
            // would erase the last character.
            let erase = if measure_text_width(line) < size.columns { "\x1b[K" } else { "" };
            frame += &format!("\x1b[{row}H{line}{erase}");
        }
        if let Some(answer_line) = text.last()
            && fits_window
        {
            frame += &format!(
                "\x1b[{};{}H{SHOW_CURSOR}",
                text.len(),
                measure_text_width(answer_line) + 1
            );
        }
        self.is_remark_seen = true;
        write(&frame)
    }
}
