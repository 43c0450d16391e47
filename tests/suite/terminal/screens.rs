//! Whole screens at 80×24, compared with `snapshots/`.

use vt100::{Color, Screen};

use super::PUZZLE;
use crate::support::pty::*;
use crate::support::*;

const NINE: &str = "play 9-x6720x0578x75572169x16275413x48xx06x7015x40xx265644x298011xx38xx37xxxx74766368252330xx0828500477xxx58420134x45xx52x3931x596462x2410";

/// One game, and the screens that were kept of it.
struct Film {
    game: Pty,
    frames: Vec<Screen>,
    _home: Home,
}

impl Film {
    fn of(home: Home, arguments: &str) -> Self {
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

    /// Presses the keys, and keeps the screen that shows `sign`.
    #[track_caller]
    fn shot(&mut self, keys: &str, sign: &str) -> &mut Self {
        self.frames.push(self.game.keys(keys).frame(sign));
        self
    }

    #[track_caller]
    fn is(&self, name: &str) {
        snapshot(name, self.written(|screen| screen.rows(0, u16::MAX).collect()));
    }

    fn written(&self, rows: impl Fn(&Screen) -> Vec<String>) -> String {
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

/// The rows with each run of styled text as `‹style text›`.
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
    Film::of(Home::with_history(), "")
        .shot("", prompt::MENU)
        .choose(option::INSTRUCTIONS)
        .shot("", phrase::INSTRUCTIONS)
        .choose(option::SCORES)
        .shot("", phrase::SCORES)
        .is("screen_menu");
}

#[test]
fn entering_losing_and_fixing_a_square() {
    Film::of(Home::new(), "")
        .choose(option::ENTER_A_SQUARE)
        .answer(prompt::SIZE, "3x3")
        .answer(prompt::VALUE, "4 9 1")
        .shot("9\r", phrase::ALREADY_PLACED)
        .shot("hint\r", phrase::CANNOT_BECOME_MAGIC)
        .shot("help\r3 5", &format!("{} 3 5", prompt::VALUE))
        .shot("\x15undo\r2 7 5 3 8 1 6\r", prompt::PLAY_AGAIN)
        .shot("f\r", phrase::FIX_TITLE)
        .shot("hint\r", phrase::HOW_TO_MEND)
        .shot("swap 7 3\r", phrase::FIXED)
        .is("screen_entry");
}

#[test]
fn entering_a_large_square() {
    let counting: Vec<i32> = (1..=81).collect();
    let mut film = Film::of(Home::new(), "");
    film.choose(option::ENTER_A_SQUARE)
        .answer(prompt::SIZE, "9")
        .answer(prompt::VALUE, &format!("{:?}", &counting[..20]))
        .answer(prompt::VALUE, "hint");
    film.shot(&format!("{:?}", &counting[20..]), "81]");
    film.game.resize(40, 12);
    film.shot("\x15x\r", INVALID);
    film.is("screen_entry_9");
}

#[test]
fn verdicts() {
    let counting: Vec<i32> = (1..=81).collect();
    Film::of(Home::new(), "")
        .choose(option::PRESETS)
        .shot("", prompt::PRESET)
        .shot("1\r", &phrase::score(1, 0))
        .answer(prompt::PLAY_AGAIN, "a")
        .answer(prompt::PRESET, "6")
        .shot("", &phrase::score(1, 1))
        .answer(prompt::PLAY_AGAIN, "y")
        .choose(option::PRESETS)
        .answer(prompt::PRESET, &format!("{counting:?}"))
        .shot("", &phrase::score(1, 2))
        .answer(prompt::PLAY_AGAIN, "a")
        .answer(prompt::PRESET, "3 5 7 4 9 2 8 1 6")
        .shot("", &phrase::score(1, 3))
        .is("screen_verdicts");
}

#[test]
fn a_puzzle() {
    Film::of(Home::new(), PUZZLE)
        .shot("", phrase::BOARD_KEYS)
        .shot("1", phrase::SECOND_DIGIT)
        .shot("5\t9", phrase::ALREADY_PLACED)
        .shot("?", phrase::IS_WRONG)
        .shot("<?", phrase::LOOK_AT)
        .shot("???", &format!("{} 3", phrase::HINT_CONCLUSION))
        .shot("!", phrase::PRESS_AGAIN_TO_REVEAL)
        .shot("!", prompt::PLAY_AGAIN)
        .is("screen_puzzle");
}

#[test]
fn a_large_puzzle_in_windows_of_all_sizes() {
    let mut film = Film::of(Home::new(), NINE);
    film.shot("??", phrase::HINT_CONCLUSION);
    for (columns, rows, sign) in [
        (62, 24, format!("{}:", phrase::FREE_NUMBERS).as_str()),
        (40, 10, phrase::TOO_SMALL),
        (100, 40, phrase::BOARD_KEYS),
    ] {
        film.game.resize(columns, rows);
        film.shot("", sign);
    }
    film.is("screen_windows");
}

#[test]
fn notes_and_restart() {
    Film::of(Home::new(), PUZZLE)
        .shot("16\t.7812\t56", &phrase::notes_in(2, 3, "5 6"))
        .shot(".restart\r", phrase::RESTARTED)
        .shot("\x1b", phrase::HOW_TO_LEAVE)
        .shot("help\r", phrase::END_OF_HELP)
        .shot("show\r", phrase::ID)
        .is("screen_notes");
}

#[test]
fn notes_in_a_large_puzzle() {
    Film::of(Home::new(), NINE)
        .shot(".9\t12", &phrase::notes_in(1, 4, "12"))
        .shot(&"\t1219".repeat(9), "r4 c1")
        .is("screen_notes_9");
}

#[test]
fn start_here() {
    let mut film = Film::of(Home::new(), "");
    film.choose(option::START_HERE)
        .answer(prompt::ANSWER, "12")
        .answer(prompt::ANSWER, "4")
        .answer(prompt::ANSWER, "45")
        .answer(prompt::ANSWER, "15")
        .shot("", phrase::CENTRE_QUESTION);
    for _ in 0..7 {
        film.answer(prompt::ANSWER, "hint");
    }
    film.shot("", phrase::NOW_BUILD).shot("2\r", &phrase::cell(1, 2)).is("screen_start");
}

#[test]
fn practice() {
    // Twelfths make the widest board.
    let id = "fraction-17f12-5f3-x-x-x-5f4-x-1f6-19f12-3f2-x-25f12-x-1-x-1f3-x-7f4-2-5f6-11f6-x-23f12-x-2f3";
    Film::of(Home::new(), &format!("play {id}"))
        .shot("show\r?", phrase::LOOK_AT)
        .shot("?", phrase::HINT_CONCLUSION)
        .shot("!!", prompt::PLAY_AGAIN)
        .answer(prompt::PLAY_AGAIN, "y")
        .choose(option::HOMEWORK)
        .answer(prompt::HOMEWORK, "-1 _ _")
        .answer(prompt::NEXT_ROW, "_ _ _")
        .answer(prompt::NEXT_ROW, "_ -2 _")
        .answer(prompt::SUM, "-1.5")
        .shot("1\r0,5\r", "0,5*")
        .shot("1/0\r", phrase::DIVIDES_BY_ZERO)
        .is("screen_practice");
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
    Film::of(home, "").choose(option::SCORES).shot("", phrase::SCORES).is("screen_scores");
}

#[test]
fn lessons() {
    Film::of(Home::new(), "")
        .choose(option::LESSON)
        .answer(prompt::SIZE, "3")
        .shot("", &phrase::where_does_it_go(1))
        .shot("??\r", phrase::NOT_THERE)
        .shot("!", phrase::PRESS_ENTER)
        .shot("\r", prompt::PLAY_AGAIN)
        .answer(prompt::PLAY_AGAIN, "y")
        .choose(option::LESSON)
        .answer(prompt::SIZE, "4")
        .shot("\r", phrase::NOT_THERE)
        .shot("menu\r", prompt::MENU)
        .choose(option::LESSON)
        .answer(prompt::SIZE, "6")
        .shot("\r", phrase::SECOND_STAGE)
        .is("screen_lessons");
}

#[test]
fn colours() {
    let mut film = Film::of(Home::with_history(), "play 3-49xx5xxxx");
    film.shot("2\t3?", phrase::LOOK_AT).shot("!!", prompt::PLAY_AGAIN);
    film.answer(prompt::PLAY_AGAIN, "y")
        .choose(option::PRESETS)
        .answer(prompt::PRESET, "4 9 2 7 5 3 8 1 6")
        .shot("", &phrase::score(0, 2));
    film.answer(prompt::PLAY_AGAIN, "y")
        .choose(option::PRESETS)
        .answer(prompt::PRESET, "1")
        .shot("", &phrase::score(1, 2));
    film.answer(prompt::PLAY_AGAIN, "y").choose(option::SCORES).shot("", phrase::SCORES);
    snapshot("screen_colours", film.written(coloured));
}

#[test]
fn colours_of_the_menu_a_lesson_and_a_hint() {
    let mut lesson = Film::of(Home::new(), "");
    lesson
        .shot("", prompt::MENU)
        .choose(option::LESSON)
        .answer(prompt::SIZE, "3")
        .shot("?", &phrase::where_does_it_go(2));
    let mut puzzle = Film::of(Home::new(), PUZZLE);
    puzzle.shot(".?", phrase::LOOK_AT);
    snapshot("screen_colours_of_help", lesson.written(coloured) + &puzzle.written(coloured));
}

#[test]
fn homework_with_numbers_and_letters() {
    Film::of(Home::new(), "")
        .choose(option::HOMEWORK)
        .answer(prompt::HOMEWORK, "a _ _ / _ b _ / _ _ 3")
        .shot("", prompt::SUM)
        .shot("2 to 10\r", phrase::FREE_NUMBERS)
        .shot("?", phrase::ASK_AGAIN)
        .shot(&"?".repeat(15), prompt::PLAY_AGAIN)
        .is("screen_homework");
}
