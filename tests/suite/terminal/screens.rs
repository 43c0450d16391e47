//! The look of the game. Whole screens, most of them 80×24, are compared with `snapshots/`.

use vt100::{Color, Screen};

use super::PUZZLE;
use crate::support::pty::*;
use crate::support::*;

const NINE: &str = "play 9-x6720x0578x75572169x16275413x48xx06x7015x40xx265644x298011xx38xx37xxxx74766368252330xx0828500477xxx58420134x45xx52x3931x596462x2410";

/// A game in a terminal, and the screenshots that have been taken of it.
struct Screenshots {
    game: Pty,
    frames: Vec<Screen>,
    _home: Home,
}

impl Screenshots {
    fn start(home: Home, arguments: &str) -> Self {
        let mut game = Pty::start(&home, arguments);
        game.frame(if arguments.is_empty() { prompt::MENU } else { phrase::BOARD_KEYS });
        Self { game, frames: Vec::new(), _home: home }
    }

    #[track_caller]
    fn answer(&mut self, prompt: &str, answer: &str) -> &mut Self {
        self.game.answer(prompt, answer);
        self
    }

    #[track_caller]
    fn choose(&mut self, option: &str) -> &mut Self {
        self.answer(prompt::MENU, option)
    }

    /// Presses the keys, waits for `sign`, and takes a screenshot.
    #[track_caller]
    fn capture(&mut self, keys: &str, sign: &str) -> &mut Self {
        self.frames.push(self.game.keys(keys).frame(sign));
        self
    }

    /// Compares the text of all the screenshots with a snapshot.
    #[track_caller]
    fn match_snapshot(&self, name: &str) {
        snapshot(name, self.joined(|screen| screen.rows(0, u16::MAX).collect()));
    }

    /// Joins the screenshots into one text, using `rows` to write out each of them.
    fn joined(&self, rows: impl Fn(&Screen) -> Vec<String>) -> String {
        let frame = |screen: &Screen| {
            let rows: Vec<String> = rows(screen).iter().map(|row| row.trim_end().into()).collect();
            format!(
                "{}\n{}\n",
                "═".repeat(screen.size().1.get().into()),
                rows.join("\n").trim_end()
            )
        };
        self.frames.iter().map(frame).collect()
    }
}

/// The rows of a screen, with each run of styled text written as `‹style text›`. A style is a
/// colour, then `!` for bold, `~` for dim, `/` for italic and `^` for inverse.
fn coloured(screen: &Screen) -> Vec<String> {
    let style = |cell: &vt100::Cell| {
        let name = |colour: Color| match colour {
            Color::Idx(index @ ..8) => {
                ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]
                    [usize::from(index)]
                .into()
            }
            Color::Idx(index) => index.to_string(),
            _ => String::new(),
        };
        let marks =
            [(cell.bold(), "!"), (cell.dim(), "~"), (cell.italic(), "/"), (cell.inverse(), "^")];
        let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
        name(cell.fgcolor()) + &marks + &name(cell.bgcolor())
    };
    let (rows, columns) = screen.size();
    let row = |row| {
        let cells: Vec<_> =
            (0..columns.get()).filter_map(|column| screen.cell(row, column)).collect();
        let run = |run: &[&vt100::Cell]| {
            let text: String = run.iter().map(|cell| cell.contents()).collect();
            if style(run[0]).is_empty() { text } else { format!("‹{} {text}›", style(run[0])) }
        };
        cells.chunk_by(|a, b| style(a) == style(b)).map(run).collect()
    };
    (0..rows.get()).map(row).collect()
}

#[test]
fn menu_instructions_and_scores() {
    Screenshots::start(Home::with_history(), "")
        .capture("", prompt::MENU)
        .choose(option::INSTRUCTIONS)
        .capture("", phrase::INSTRUCTIONS)
        .choose(option::SCORES)
        .capture("", phrase::SCORES)
        .match_snapshot("screen_menu");
}

#[test]
fn entering_losing_and_fixing_a_square() {
    Screenshots::start(Home::new(), "")
        .choose(option::ENTER_A_SQUARE)
        .answer(prompt::SIZE, "3x3")
        .answer(prompt::VALUE, "4 9 1")
        .capture("9\r", phrase::ALREADY_PLACED)
        .capture("hint\r", phrase::CANNOT_BECOME_MAGIC)
        .capture("help\r3 5", &format!("{} 3 5", prompt::VALUE))
        .capture("\x15undo\r2 7 5 3 8 1 6\r", prompt::PLAY_AGAIN)
        .capture("f\r", phrase::FIX_TITLE)
        .capture("hint\r", phrase::HOW_TO_MEND)
        .capture("swap 7 3\r", phrase::FIXED)
        .match_snapshot("screen_entry");
}

#[test]
fn entering_a_large_square() {
    let counting: Vec<i32> = (1..=81).collect();
    let mut screens = Screenshots::start(Home::new(), "");
    screens
        .choose(option::ENTER_A_SQUARE)
        .answer(prompt::SIZE, "9")
        .answer(prompt::VALUE, &format!("{:?}", &counting[..20]))
        .answer(prompt::VALUE, "hint");
    screens.capture(&format!("{:?}", &counting[20..]), "81]");
    screens.game.resize(40, 12);
    screens.capture("\x15x\r", INVALID);
    screens.match_snapshot("screen_entry_9");
}

#[test]
fn verdicts() {
    let counting: Vec<i32> = (1..=81).collect();
    Screenshots::start(Home::new(), "")
        .choose(option::PRESETS)
        .capture("", prompt::PRESET)
        .capture("1\r", &phrase::score(1, 0))
        .answer(prompt::PLAY_AGAIN, "a")
        .answer(prompt::PRESET, "6")
        .capture("", &phrase::score(1, 1))
        .answer(prompt::PLAY_AGAIN, "y")
        .choose(option::PRESETS)
        .answer(prompt::PRESET, &format!("{counting:?}"))
        .capture("", &phrase::score(1, 2))
        .answer(prompt::PLAY_AGAIN, "a")
        .answer(prompt::PRESET, "3 5 7 4 9 2 8 1 6")
        .capture("", &phrase::score(1, 3))
        .match_snapshot("screen_verdicts");
}

#[test]
fn a_puzzle() {
    Screenshots::start(Home::new(), PUZZLE)
        .capture("", phrase::BOARD_KEYS)
        .capture("1", phrase::SECOND_DIGIT)
        .capture("59\r", phrase::ALREADY_PLACED)
        .capture("?", phrase::IS_WRONG)
        .capture("<?", phrase::LOOK_AT)
        .capture("???", &format!("{} 3", phrase::HINT_CONCLUSION))
        .capture("!", phrase::PRESS_AGAIN_TO_REVEAL)
        .capture("!", prompt::PLAY_AGAIN)
        .match_snapshot("screen_puzzle");
}

#[test]
fn a_large_puzzle_in_windows_of_all_sizes() {
    let mut screens = Screenshots::start(Home::new(), NINE);
    screens.capture("??", phrase::HINT_CONCLUSION);
    for (columns, rows, sign) in [
        (62, 24, format!("{}:", phrase::FREE_NUMBERS).as_str()),
        (40, 10, phrase::TOO_SMALL),
        (100, 40, phrase::BOARD_KEYS),
    ] {
        screens.game.resize(columns, rows);
        screens.capture("", sign);
    }
    screens.match_snapshot("screen_windows");
}

#[test]
fn notes_and_restart() {
    Screenshots::start(Home::new(), PUZZLE)
        .capture("16\t.7 8 10 11 12\t5 6 ", "column 3: 5 6")
        .capture(".restart\r", phrase::RESTARTED)
        .capture("\x1b", phrase::HOW_TO_LEAVE)
        .capture("help\r", phrase::END_OF_HELP)
        .capture("show\r", phrase::ID)
        .match_snapshot("screen_notes");
}

#[test]
fn notes_in_a_large_puzzle() {
    Screenshots::start(Home::new(), NINE)
        .capture(".9\t12", "row 1, column 4: 12")
        .capture(&"\t1219".repeat(9), "row 4, column 1")
        .match_snapshot("screen_notes_9");
}

#[test]
fn start_here() {
    let mut screens = Screenshots::start(Home::new(), "");
    screens
        .choose(option::START_HERE)
        .answer(prompt::ANSWER, "12")
        .answer(prompt::ANSWER, "4")
        .answer(prompt::ANSWER, "45")
        .answer(prompt::ANSWER, "15")
        .capture("", phrase::CENTRE_QUESTION);
    for _ in 0..7 {
        screens.answer(prompt::ANSWER, "hint");
    }
    screens
        .capture("", phrase::NOW_BUILD)
        .capture("2\r", &phrase::cell(1, 2))
        .match_snapshot("screen_start");
}

#[test]
fn practice() {
    // Twelfths make the widest board.
    let id = "fraction-17f12-5f3-x-x-x-5f4-x-1f6-19f12-3f2-x-25f12-x-1-x-1f3-x-7f4-2-5f6-11f6-x-23f12-x-2f3";
    Screenshots::start(Home::new(), &format!("play {id}"))
        .capture("show\r?", phrase::LOOK_AT)
        .capture("?", phrase::HINT_CONCLUSION)
        .capture("!!", prompt::PLAY_AGAIN)
        .answer(prompt::PLAY_AGAIN, "y")
        .choose(option::HOMEWORK)
        .answer(prompt::HOMEWORK, "-1 _ _")
        .answer(prompt::NEXT_ROW, "_ _ _")
        .answer(prompt::NEXT_ROW, "_ -2 _")
        .answer(prompt::SUM, "-1.5")
        .capture("1\r0,5\r", "0,5*")
        .capture("1/0\r", phrase::DIVIDES_BY_ZERO)
        .match_snapshot("screen_practice");
}

#[test]
fn the_scores_of_every_size_and_mode_fit_above_the_menu() {
    let home = Home::with_history();
    for order in 3..=9 {
        from_menu().new_puzzle(order, "easy").reveal().play_in(&home);
        if order < 6 {
            from_menu().practice("whole", order, "easy").reveal().play_in(&home);
        }
    }
    // The same rounds as unassisted wins, so that each has a best time.
    let times = regex::Regex::new(r#""milliseconds":\d+"#).unwrap();
    let losses = home.read("data/scores.jsonl");
    let wins = times.replace_all(&losses, r#""milliseconds":187000"#).replace("loss", "win");
    home.write("data/scores.jsonl", losses.clone() + &wins.repeat(12));
    Screenshots::start(home, "")
        .choose(option::SCORES)
        .capture("", phrase::SCORES)
        .match_snapshot("screen_scores");
}

#[test]
fn lessons() {
    Screenshots::start(Home::new(), "")
        .choose(option::LESSON)
        .answer(prompt::SIZE, "3")
        .capture("", &phrase::where_does_it_go(1))
        .capture("??\r", phrase::NOT_THERE)
        .capture("!", phrase::PRESS_ENTER)
        .capture("\r", prompt::PLAY_AGAIN)
        .answer(prompt::PLAY_AGAIN, "y")
        .choose(option::LESSON)
        .answer(prompt::SIZE, "4")
        .capture("\r", phrase::NOT_THERE)
        .capture("menu\r", prompt::MENU)
        .choose(option::LESSON)
        .answer(prompt::SIZE, "6")
        .capture("\r", phrase::SECOND_STAGE)
        .match_snapshot("screen_lessons");
}

#[test]
fn colours() {
    let mut screens = Screenshots::start(Home::with_history(), "play 3-49xx5xxxx");
    screens.capture("23?", phrase::LOOK_AT).capture("!!", prompt::PLAY_AGAIN);
    screens
        .answer(prompt::PLAY_AGAIN, "y")
        .choose(option::PRESETS)
        .answer(prompt::PRESET, "4 9 2 7 5 3 8 1 6")
        .capture("", &phrase::score(0, 2));
    screens
        .answer(prompt::PLAY_AGAIN, "y")
        .choose(option::PRESETS)
        .answer(prompt::PRESET, "1")
        .capture("", &phrase::score(1, 2));
    screens.answer(prompt::PLAY_AGAIN, "y").choose(option::SCORES).capture("", phrase::SCORES);
    snapshot("screen_colours", screens.joined(coloured));
}

#[test]
fn colours_of_the_menu_a_lesson_and_a_hint() {
    let mut lesson = Screenshots::start(Home::new(), "");
    lesson
        .capture("", prompt::MENU)
        .choose(option::LESSON)
        .answer(prompt::SIZE, "3")
        .capture("?", &phrase::where_does_it_go(2));
    let mut puzzle = Screenshots::start(Home::new(), PUZZLE);
    puzzle.capture(".?", phrase::LOOK_AT);
    snapshot("screen_colours_of_help", lesson.joined(coloured) + &puzzle.joined(coloured));
}

#[test]
fn homework_with_numbers_and_letters() {
    Screenshots::start(Home::new(), "")
        .choose(option::HOMEWORK)
        .answer(prompt::HOMEWORK, "a _ _ / _ b _ / _ _ 3")
        .capture("", prompt::SUM)
        .capture("2 to 10\r", phrase::FREE_NUMBERS)
        .capture("?", phrase::ASK_AGAIN)
        .capture(&"?".repeat(15), prompt::PLAY_AGAIN)
        .match_snapshot("screen_homework");
}

#[test]
fn a_board_repeats_the_news_that_it_hides() {
    let algebra = "2p 9 2 / 3 5 _ / p+6 _ _";
    Screenshots::start(Home::new(), "")
        .choose(option::HOMEWORK)
        .answer(prompt::HOMEWORK, algebra)
        .answer(prompt::LETTER, "hint")
        .capture("", "What is p?")
        .answer(prompt::LETTER, "hint")
        .capture("", phrase::BOARD_KEYS)
        .capture("help\r", phrase::END_OF_HELP)
        .answer(prompt::MOVE, "menu")
        .choose(option::HOMEWORK)
        .answer(prompt::HOMEWORK, algebra)
        .answer(prompt::LETTER, "2")
        .capture("", phrase::BOARD_KEYS)
        .answer(prompt::MOVE, "menu")
        .choose(option::HOMEWORK)
        .answer(prompt::HOMEWORK, "_ _ 30 / 7 11 15 / _ _ _")
        .capture("", phrase::BOARD_KEYS)
        .match_snapshot("screen_homework_news");
}
