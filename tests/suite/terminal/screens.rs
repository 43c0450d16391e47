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
        game.frame(if arguments.is_empty() { "Choose an option:" } else { "> redo" });
        Self { game, frames: Vec::new(), _home: home }
    }

    /// Answers prompts, given as `word of the prompt=answer|…`.
    fn answers(&mut self, answers: &str) -> &mut Self {
        for (prompt, answer) in answers.split('|').filter_map(|pair| pair.split_once('=')) {
            self.game.answer(prompt, answer);
        }
        self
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
        .shot("", "Choose an option:")
        .shot("6\r", "How to play")
        .shot("5\r", "Your scores")
        .is("screen_menu");
}

#[test]
fn entering_losing_and_fixing_a_square() {
    Film::of(Home::new(), "")
        .answers("option=1|size=3x3|value=4 9 1")
        .shot("9\r", "already")
        .shot("hint\r", "no longer")
        .shot("help\r3 5", "square: 3 5")
        .shot("\x15undo\r2 7 5 3 8 1 6\r", "Play again?")
        .shot("f\r", "Fix your")
        .shot("hint\r", "to mend it")
        .shot("swap 7 3\r", "You fixed it")
        .is("screen_entry");
}

#[test]
fn entering_a_large_square() {
    let counting: Vec<i32> = (1..=81).collect();
    let mut film = Film::of(Home::new(), "");
    film.answers("option=1|size=9").answers(&format!("value={:?}|value=hint", &counting[..20]));
    film.shot(&format!("{:?}", &counting[20..]), "81]");
    film.game.resize(40, 12);
    film.shot("\x15x\r", "Invalid");
    film.is("screen_entry_9");
}

#[test]
fn verdicts() {
    let counting: Vec<i32> = (1..=81).collect();
    Film::of(Home::new(), "")
        .answers("option=2")
        .shot("", "Choose a preset")
        .shot("1\r", "Wins: 1  Losses: 0\n")
        .answers("again=a|preset=6")
        .shot("", "Losses: 1\n")
        .answers(&format!("again=y|option=2|preset={counting:?}"))
        .shot("", "Losses: 2\n")
        .answers("again=a|preset=3 5 7 4 9 2 8 1 6")
        .shot("", "Losses: 3\n")
        .is("screen_verdicts");
}

#[test]
fn a_puzzle() {
    Film::of(Home::new(), PUZZLE)
        .shot("", "> redo")
        .shot("1", "second digit")
        .shot("5\t9", "already")
        .shot("?", "is wrong")
        .shot("<?", "Look at")
        .shot("???", "So row 3")
        .shot("!", "Press ! again")
        .shot("!", "Play again?")
        .is("screen_puzzle");
}

#[test]
fn a_large_puzzle_in_windows_of_all_sizes() {
    let mut film = Film::of(Home::new(), NINE);
    film.shot("??", "So row");
    for (columns, rows, sign) in
        [(62, 24, "Free numbers: "), (40, 10, "too small"), (100, 40, "> redo")]
    {
        film.game.resize(columns, rows);
        film.shot("", sign);
    }
    film.is("screen_windows");
}

#[test]
fn notes_and_restart() {
    Film::of(Home::new(), PUZZLE)
        .shot("16\t.7812\t56", "2, column 3: 5 6")
        .shot(".restart\r", "Cleared your numbers")
        .shot("\x1b", "To leave")
        .shot("help\r", "trade places")
        .shot("show\r", "ID: ")
        .is("screen_notes");
}

#[test]
fn notes_in_a_large_puzzle() {
    Film::of(Home::new(), NINE)
        .shot(".9\t12", "Notes in row 1, column 4: 12")
        .shot(&"\t1219".repeat(9), "r4 c1")
        .is("screen_notes_9");
}

#[test]
fn start_here() {
    let mut film = Film::of(Home::new(), "");
    film.answers("option=s|answer=12|answer=4|answer=45|answer=15").shot("", "the centre (*)");
    film.answers(&["answer=hint"; 7].join("|"))
        .shot("", "Now build")
        .shot("2\r", "column 2\n")
        .is("screen_start");
}

#[test]
fn practice() {
    // Twelfths make the widest board.
    let id = "fraction-17f12-5f3-x-x-x-5f4-x-1f6-19f12-3f2-x-25f12-x-1-x-1f3-x-7f4-2-5f6-11f6-x-23f12-x-2f3";
    Film::of(Home::new(), &format!("play {id}"))
        .shot("show\r?", "Look at")
        .shot("?", "So row")
        .shot("!!", "Play again?")
        .answers("again=y|option=7|numbers=-1 _ _|row=_ _ _|row=_ -2 _|sum=-1.5")
        .shot("1\r0,5\r", "0,5*")
        .shot("1/0\r", "zero")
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
    Film::of(home, "").shot("5\r", "Your scores").is("screen_scores");
}

#[test]
fn lessons() {
    Film::of(Home::new(), "")
        .answers("option=4|size=3")
        .shot("", "Where does 1 go?")
        .shot("??\r", "Not there.")
        .shot("!", "Press Enter")
        .shot("\r", "Play again?")
        .answers("again=y|option=4|size=4")
        .shot("\r", "Not there.")
        .shot("menu\r", "Choose an option:")
        .answers("option=4|size=6")
        .shot("\r", "Stage 2")
        .is("screen_lessons");
}

#[test]
fn colours() {
    let mut film = Film::of(Home::with_history(), "play 3-49xx5xxxx");
    film.shot("2\t3?", "Look at").shot("!!", "Play again?");
    film.answers("again=y|option=2|preset=4 9 2 7 5 3 8 1 6").shot("", "Losses: 2\n");
    film.answers("again=y|option=2|preset=1").shot("", "Wins: 1  Losses: 2\n");
    film.answers("again=y|option=5").shot("", "Your scores");
    snapshot("screen_colours", film.written(coloured));
}

#[test]
fn colours_of_the_menu_a_lesson_and_a_hint() {
    let mut lesson = Film::of(Home::new(), "");
    lesson.shot("", "option:").answers("option=4|size=3").shot("?", "Where does 2 go?");
    let mut puzzle = Film::of(Home::new(), PUZZLE);
    puzzle.shot(".?", "Look");
    snapshot("screen_colours_of_help", lesson.written(coloured) + &puzzle.written(coloured));
}

#[test]
fn homework_with_numbers_and_letters() {
    Film::of(Home::new(), "")
        .answers("option=7|numbers=a _ _ / _ b _ / _ _ 3")
        .shot("", "Enter the sum")
        .shot("2 to 10\r", "Free numbers")
        .shot("?", "Ask again")
        .shot(&"?".repeat(15), "Play again?")
        .is("screen_homework");
}
