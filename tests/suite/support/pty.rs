//! The real program in a pseudo-terminal. Tests wait for what is on the screen, never for a time.

use std::io::{Read, Write};
use std::sync::{Arc, Condvar, Mutex};

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{Home, PATIENCE, PROGRAM, phrase, prompt};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// Replaces each of `↑↓→←` by the escape sequence that a terminal sends for that key.
pub fn arrows(keys: &str) -> String {
    keys.replace('↑', UP).replace('↓', DOWN).replace('→', RIGHT).replace('←', LEFT)
}

/// What the program has written so far, both as bytes and as an emulated screen.
struct Display {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    has_ended: bool,
}

/// A running program, with the keyboard and the screen of its terminal.
pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    display: Arc<(Mutex<Display>, Condvar)>,
    settings_found: String,
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, ..PtySize::default() }
}

fn command<'a>(home: &Home, words: impl IntoIterator<Item = &'a str>) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.into_iter().map(Into::into).collect());
    command.cwd(home.folder());
    command.env("MAGIC_SQUARE_DIR", home.path("data"));
    command.env("TERM", "xterm-256color");
    ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"]
        .into_iter()
        .for_each(|name| command.env_remove(name));
    command
}

/// Closes the terminal, as closing its window does, once the program has written `ready`.
pub fn exit_code_after_closing(home: &Home, words: &[&str], ready: &str) -> u32 {
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child = pair.slave.spawn_command(command(home, words.iter().copied())).unwrap();
    drop(pair.slave);
    let (mut output, mut written) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !written.ends_with(ready.as_bytes()) {
        let mut byte = [0];
        output.read_exact(&mut byte).unwrap();
        written.extend(byte);
    }
    drop((output, pair.master));
    child.wait().unwrap().exit_code()
}

impl Pty {
    /// Starts the program at 80×24.
    pub fn start(home: &Home, arguments: &str) -> Self {
        Self::spawn(home, [PROGRAM].into_iter().chain(arguments.split_whitespace()), (80, 24))
    }

    pub fn spawn<'a>(
        home: &Home,
        words: impl IntoIterator<Item = &'a str>,
        (columns, rows): (u16, u16),
    ) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let settings_found = format!("{:?}", pair.master.get_termios().unwrap());
        let child = pair.slave.spawn_command(command(home, words)).unwrap();

        let parser = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        let display = Arc::new((
            Mutex::new(Display { parser, bytes: Vec::new(), has_ended: false }),
            Condvar::new(),
        ));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), display.clone());
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            loop {
                let length = output.read(&mut chunk).unwrap_or(0);
                let mut display = shared.0.lock().unwrap();
                display.parser.process(&chunk[..length]);
                display.bytes.extend(&chunk[..length]);
                display.has_ended = length == 0;
                shared.1.notify_all();
                if length == 0 {
                    return;
                }
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            display,
            settings_found,
        }
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the prompt is the last thing on the screen, then answers it.
    #[track_caller]
    pub fn answer(&mut self, prompt: &str, answer: &str) -> &mut Self {
        let is_asked = |screen: &str| {
            let screen = screen.trim_end();
            screen.ends_with(':') && screen.lines().last().is_some_and(|line| line.contains(prompt))
        };
        self.wait_while(prompt, |display| {
            let screen = display.parser.screen();
            screen.hide_cursor() || !is_asked(&screen.contents())
        });
        self.wait_until(prompt, is_asked);
        // Wait for the echo of the answer. Until then, this prompt could be mistaken for the next.
        let asked = self.text();
        self.keys(&format!("{answer}\r")).wait_while("the echo", |display| {
            !answer.is_empty() && display.parser.screen().contents() == asked
        });
        self
    }
    /// Waits for the menu, and chooses one of the constants in `option`.
    #[track_caller]
    pub fn choose(&mut self, option: &str) -> &mut Self {
        self.answer(prompt::MENU, option)
    }

    /// Waits until the text is on the screen. Text that was there before counts too.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let screen = self.wait_while(what, |display| !holds(&display.parser.screen().contents()));
        assert!(holds(&screen), "never saw {what:?} on:\n{screen}");
        self
    }

    /// Waits until the screen shows the text and the program has finished drawing, and returns
    /// that screen.
    #[track_caller]
    pub fn frame(&mut self, text: &str) -> vt100::Screen {
        let is_ready = |screen: &vt100::Screen| {
            let (contents, (row, column)) = (screen.contents(), screen.cursor_position());
            let is_drawn = match screen.alternate_screen() {
                true => {
                    !screen.hide_cursor()
                        || contents.contains(phrase::TOO_SMALL) && row == screen.size().0.get() - 1
                }
                false => {
                    column > 0
                        && [": ", phrase::PRESS_ENTER].iter().any(|end| contents.ends_with(end))
                }
            };
            is_drawn && contents.contains(text)
        };
        let seen = self.wait_while(text, |display| !is_ready(display.parser.screen()));
        assert!(seen.contains(text), "never saw {text:?} on:\n{seen}");
        self.screen()
    }

    /// Waits while the condition holds and the program runs, and returns the text on the screen.
    /// It panics if `PATIENCE` runs out, so that a wait can never pass by timing out.
    #[track_caller]
    fn wait_while(&self, what: &str, is_waiting: impl Fn(&Display) -> bool) -> String {
        let (display, changed) = &*self.display;
        let is_waiting = |display: &mut Display| !display.has_ended && is_waiting(display);
        let (display, wait) =
            changed.wait_timeout_while(display.lock().unwrap(), PATIENCE, is_waiting).unwrap();
        let text = display.parser.screen().contents();
        drop(display);
        assert!(!wait.timed_out(), "gave up waiting for {what:?} on:\n{text}");
        text
    }

    pub fn screen(&self) -> vt100::Screen {
        self.display.0.lock().unwrap().parser.screen().clone()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Everything that the program has written, including escape codes.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.display.0.lock().unwrap().bytes).into()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.display
            .0
            .lock()
            .unwrap()
            .parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Tells the program that the window has this size, but leaves the emulator as it is, because
    /// the emulator cannot be very narrow.
    pub fn resize_for_program_only(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.child.process_id().unwrap() as i32), signal).unwrap();
        self
    }

    /// Signals the job that has the terminal.
    pub fn signal_foreground(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.master.process_group_leader().unwrap()), signal).unwrap();
        self
    }

    pub fn wait_until_stopped(&mut self) -> &mut Self {
        let status = waitpid(
            Pid::from_raw(self.child.process_id().unwrap() as i32),
            Some(WaitPidFlag::WUNTRACED),
        );
        assert!(matches!(status, Ok(WaitStatus::Stopped(..))), "{status:?}");
        self
    }

    /// Waits until the program has written the text, even if it has left the screen again.
    #[track_caller]
    pub fn wait_until_written(&mut self, text: &str) -> &mut Self {
        self.wait_while(text, |display| !String::from_utf8_lossy(&display.bytes).contains(text));
        assert!(self.raw().contains(text), "never wrote {text:?}:\n{}", self.text());
        self
    }

    /// Pastes text as a terminal does: between paste markers, if the program has asked for them.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        let marked = format!("\x1b[200~{text}\x1b[201~");
        self.keys(if self.screen().bracketed_paste() { &marked } else { text })
    }

    /// Waits for the end, and asserts the exit code and that the terminal is as it was found.
    #[track_caller]
    pub fn ends(&mut self, code: u32) -> &mut Self {
        let text = self.wait_while("the program to end", |_| true);
        assert_eq!(self.child.wait().unwrap().exit_code(), code, "{text}");
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.settings_found);
        assert!(
            !self.screen().hide_cursor()
                && !self.screen().alternate_screen()
                && !self.screen().bracketed_paste()
        );
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
