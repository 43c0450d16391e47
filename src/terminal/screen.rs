//! The user interface for a capable terminal. It prints prompts and pages in colour, opens a
//! [`Board`] for each round, and animates the turtle on the page that shows a round's outcome.
//! The turtle is a drawing that walks through the square, from its smallest number to its largest.

use std::io;
use std::time::{Duration, Instant};

use console::style;

use super::board::Board;
use super::event_queue::EventQueue;
use super::output::{window_size, write, write_lines};
use super::system::{self, TerminalGuard};
use super::{message, prompt};
use crate::game::{AnswerKind, Message, Reply, SearchJob, SearchResult, Stop, Ui};
use crate::round::Round;
use crate::round::score::Score;
use crate::view::pages::outcome::{self, Outcome};
use crate::view::{self, OutputMode, Text};

const ERASE_LINE: &str = "\r\x1b[K";
/// How long the turtle's animation lasts. With the drawing, the prompt waits under half a second.
const WALK_DURATION: Duration = Duration::from_millis(350);
const FRAME_DURATION: Duration = Duration::from_millis(25);
/// The most progress that a frame may show. Full progress is reserved for the final page.
const ALMOST_WALKED: f32 = 0.999;

pub(crate) struct ScreenUi {
    /// The board, while a round is being played.
    board: Option<Board>,
    /// The score of this run when the latest round started.
    score: Score,
    events: EventQueue,
    guard: TerminalGuard,
    /// Whether a lesson page has been printed since the last prompt. If so, the next page waits for
    /// Enter, so that it does not push that page off the screen.
    is_page_unread: bool,
    /// The height of the scores or the instructions, if they were printed since the last prompt.
    rows_above_menu: Option<usize>,
    last_square: prompt::LastSquare,
    /// The news that was printed since the last prompt. A board that opens now would hide it, so
    /// that board repeats it.
    unread_news: Text,
}

impl ScreenUi {
    pub fn open() -> io::Result<Self> {
        let events = EventQueue::open()?;
        system::wait_for_foreground()?;
        Ok(Self {
            board: None,
            score: Score::default(),
            events,
            guard: TerminalGuard::new()?,
            is_page_unread: false,
            rows_above_menu: None,
            last_square: prompt::LastSquare::default(),
            unread_news: Text::new(),
        })
    }

    /// Prints the outcome of a round in full, and then animates the turtle on it. The animation is
    /// skipped if the page is too tall for the window, and ends as soon as a key is pressed.
    fn show_outcome(&mut self, finished: &Outcome) -> Result<(), Stop> {
        let started = Instant::now();
        let size = window_size();
        let page = |progress: f32| {
            view::wrap_lines(
                outcome::page(finished, OutputMode::Screen(size), progress),
                size.columns,
            )
        };
        let final_page = page(outcome::WALK_FINISHED);
        if final_page.len() >= size.rows || system::is_input_waiting() {
            return write_lines(&final_page);
        }
        let mut shown = page(0.0);
        write_lines(&shown)?;
        loop {
            // The sleep gives `Ok(true)` if no event, such as a resize, cut it short.
            let slept = self.events.sleep(FRAME_DURATION);
            if window_size() != size {
                // A resize may have rewrapped the page, so it is printed afresh rather than
                // patched.
                return slept.and_then(|_| write_lines(&final_page));
            }
            let is_cut_short = !matches!(slept, Ok(true)) || system::is_input_waiting();
            if is_cut_short || started.elapsed() >= WALK_DURATION {
                return redraw(&shown, &final_page).and(slept).map(drop);
            }
            let next = page(started.elapsed().div_duration_f32(WALK_DURATION).min(ALMOST_WALKED));
            redraw(&shown, &next)?;
            shown = next;
        }
    }

    /// Waits for Enter if a menu of this height and its prompt would push the top of the scores or
    /// the instructions out of the window.
    fn let_page_be_read(&mut self, menu_rows: usize) -> Result<(), Stop> {
        let Some(page_rows) = self.rows_above_menu.take() else {
            return Ok(());
        };
        if page_rows + menu_rows < window_size().rows || system::is_input_waiting() {
            return Ok(());
        }
        self.wait_for_enter()
    }

    fn wait_for_enter(&mut self) -> Result<(), Stop> {
        write(&style("Press Enter to go on.").dim().to_string())?;
        let pressed = loop {
            match self.events.read_key() {
                Ok(Some(console::Key::Enter | console::Key::Char(' ' | 'q'))) => break Ok(()),
                Ok(_) => {}
                Err(stop) => break Err(stop),
            }
        };
        write(ERASE_LINE).and(pressed)
    }
}

impl Drop for ScreenUi {
    fn drop(&mut self) {
        self.board = None;
        // The reading thread may be changing the terminal's settings right now. It must finish
        // before the guard restores the original settings.
        if self.guard.divert_reader() {
            self.events.wait_for_reader();
        }
    }
}

fn wrapped_height(text: &[String]) -> usize {
    view::wrap_lines(text.to_vec(), window_size().columns).len()
}

/// Turns the page `shown` into `next` by rewriting the lines that differ. The page must end just
/// above the terminal's text cursor.
fn redraw(shown: &[String], next: &[String]) -> Result<(), Stop> {
    let mut codes = String::new();
    for (index, (old, new)) in shown.iter().zip(next).rev().enumerate() {
        if old != new {
            // These codes move up, erase the line, write the new one and move back down.
            let rows_up = index + 1;
            codes += &format!("\x1b[{rows_up}A\x1b[2K{new}\r\x1b[{rows_up}B");
        }
    }
    write(&codes)
}

impl Ui for ScreenUi {
    fn ask(&mut self, prompt: &str, kind: AnswerKind) -> Result<String, Stop> {
        self.is_page_unread = false;
        self.unread_news.clear();
        prompt::ask(&mut self.events, prompt, kind, &mut self.last_square)
    }

    fn output_mode(&self) -> OutputMode {
        OutputMode::Screen(window_size())
    }

    fn tell(&mut self, message: Message) -> Result<(), Stop> {
        if self.board.as_mut().is_some_and(|board| board.show(&message)) {
            return Ok(());
        }
        if let Some(board) = self.board.take() {
            board.close()?;
        }
        match message {
            Message::Finished(finished) => return self.show_outcome(finished),
            // The rest of a paste must not answer the prompts that follow.
            Message::Refused(_) => system::discard_input(),
            Message::RoundStarted(round, score) => {
                self.score = score;
                let board = self.board.insert(Board::open(round, self.score)?);
                board.add_to_opening(std::mem::take(&mut self.unread_news));
                return Ok(());
            }
            Message::News(ref news) => self.unread_news.extend_from_slice(news),
            Message::Page(ref page) => self.rows_above_menu = Some(wrapped_height(page)),
            Message::Menu(ref menu) => self.let_page_be_read(wrapped_height(menu))?,
            Message::LessonPage(_) => {
                let must_wait = self.is_page_unread;
                self.is_page_unread = true;
                if must_wait {
                    self.wait_for_enter()?;
                }
            }
            _ => {}
        }
        write_lines(&message::lines_of(message, self.output_mode()))
    }

    fn ask_move(&mut self, round: &Round) -> Result<Reply, Stop> {
        let board = match self.board.take() {
            Some(board) => board,
            None => Board::open(round, self.score)?,
        };
        self.board.insert(board).next_move(round, &mut self.events)
    }

    fn wait_for(&mut self, round: &Round, search: SearchJob) -> Result<SearchResult, Stop> {
        self.events.wait_for(search, || {
            self.board.as_mut().map_or(Ok(()), |board| board.show_thinking(round))
        })
    }

    fn clock(&self) -> Duration {
        self.events.clock()
    }
}
