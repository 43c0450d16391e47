//! The outer loop of the game: it shows the menu, plays the chosen option, and asks "Play again?".

use console::style;
use jiff::civil::Date;

use super::asking::{Leave, Prompt};
use super::menu_page::{self, MenuLine};
use super::next_round::{NextRound, RoundEnd};
use super::{Game, Message, Missing, PuzzleKey, Stop, Store, Ui, move_words, typed, typed_move};
use crate::round::score::Score;
use crate::round::{Progress, Refusal, Round};
use crate::solve::Random;
use crate::text::integer;
use crate::view::colour::BLUE;
use crate::view::layout::{indented, lines};
use crate::view::pages::scores;
use crate::view::words;

const OPTION: Prompt = Prompt {
    list_choices: |game| game.list_kept_puzzles(),
    ..Prompt::new(
        "Choose an option",
        "Type an option's number or letter. If you are new, start with s.",
    )
};

const PLAY_AGAIN: Prompt = Prompt::new(
    "Play again? (y/n)",
    "Type y to play again from the menu, or n to end the game.\n\
     Type a for another round like this one, without the menu.\n\
     An option of the menu works here too: 1 enters a square, and 2 uses a list.",
);

struct MenuItem {
    key: char,
    label: &'static str,
    action: Action,
}

#[derive(Clone, Copy)]
enum Action {
    /// Plays a round or a lesson, which is followed by "Play again?".
    Play(fn(&mut Game) -> Result<RoundEnd, Leave>),
    /// Plays a round like the last one.
    Another(NextRound),
    /// Shows a page, which stays in view above the next menu.
    Show(fn(&mut Game) -> Result<(), Stop>),
    /// Continues the unfinished puzzle at this index, where 0 is the newest.
    Continue(usize),
    Quit,
}

const MENU: [MenuItem; 11] = {
    use Action::*;
    [
        MenuItem { key: '1', label: "Enter a square", action: Play(|game| game.enter_square()) },
        MenuItem { key: '2', label: "Use a preset list", action: Play(|game| game.use_preset()) },
        MenuItem { key: '3', label: "Solve a puzzle", action: Play(|game| game.new_puzzle()) },
        MenuItem { key: '4', label: "Learn to build one", action: Play(|game| game.learn()) },
        MenuItem { key: '5', label: "Scores", action: Show(|game| game.show_scores()) },
        MenuItem {
            key: '6',
            label: "Instructions",
            action: Show(|game| game.tell(Message::Page(menu_page::instructions()))),
        },
        MenuItem { key: '7', label: "Homework and practice", action: Play(|game| game.practise()) },
        MenuItem {
            key: 's',
            label: "Start here: your first magic square",
            action: Play(|game| game.discover()),
        },
        MenuItem { key: 'd', label: "Today's puzzle", action: Play(|game| game.play_daily()) },
        MenuItem { key: 'c', label: "Continue", action: Continue(0) },
        MenuItem { key: 'q', label: "Quit", action: Quit },
    ]
};

/// An answer to "Play again?". "Yes" gives `Menu`, while `Another` skips the menu and starts a
/// round like the last one.
enum PlayAgainChoice {
    Menu,
    Another,
    /// Goes on with the square that was just lost, to make it magic.
    Fix(Box<Round>),
    /// Does what a menu entry does, without showing the menu first.
    FromMenu(Action),
}

/// Where the game starts.
pub(crate) enum Start {
    Menu,
    Puzzle(Box<Progress>),
    Daily,
}

/// Plays until the game ends, and returns why it ended.
pub(crate) fn run(
    ui: &mut dyn Ui,
    store: &mut dyn Store,
    random: Random,
    today: &dyn Fn() -> Date,
    start: Start,
) -> Stop {
    let mut game = Game { ui, store, random, today, score: Score::default(), stats: None };
    let mut next = game.welcome(start);
    let stop = loop {
        next = match next {
            Ok(round_end) => game.play_again(round_end),
            Err(Leave::Menu) => game.menu(None),
            Err(Leave::Game(stop)) => break stop,
        };
    };
    // A failure to say goodbye is reported only if the game was ending normally.
    let farewell = format!("Thanks for playing. {}", words::score(game.score));
    match (game.say(vec![farewell]), stop) {
        (Err(failure), Stop::Quit) => failure,
        (_, stop) => stop,
    }
}

impl Game<'_> {
    fn welcome(&mut self, start: Start) -> Result<RoundEnd, Leave> {
        let is_newcomer = matches!(start, Start::Menu) && self.store.is_empty();
        self.say(menu_page::welcome(is_newcomer))?;
        match start {
            Start::Menu => Err(Leave::Menu),
            Start::Puzzle(first) => self.start_puzzle(*first),
            Start::Daily => self.play_daily(),
        }
    }

    /// Shows the menu and acts on the answer. An empty answer starts `replay`, if there is one.
    fn menu(&mut self, replay: Option<NextRound>) -> Result<RoundEnd, Leave> {
        let kept = self.kept_puzzles();
        let mut options = Vec::new();
        for MenuItem { key, label, action } in MENU {
            let label = match (action, &kept.newest) {
                (Action::Continue(_), None) => continue,
                (Action::Continue(_), Some(newest)) => {
                    menu_page::continue_label(newest, kept.keys.len() - 1)
                }
                _ if key == 'd' => self.daily_label(label),
                _ => label.into(),
            };
            options.push(MenuLine { key, label });
        }
        let page = menu_page::page(&options, self.score, replay, self.ui.output_mode());
        self.tell(Message::Menu(page))?;
        let prompt = Prompt { takes_empty: replay.is_some(), ..OPTION };
        let action = self.ask(prompt, |answer| match replay {
            // The presets are listed again, because the menu has pushed them out of view.
            Some(NextRound::Preset) if answer.is_empty() => {
                Ok(Action::Play(|game| game.use_preset()))
            }
            Some(replay) if answer.is_empty() => Ok(Action::Another(replay)),
            _ => menu_choice(answer, kept.keys.len()),
        })?;
        self.act(action, &kept.keys)
    }

    /// Carries out a menu choice. `kept` is the list of saved unfinished puzzles that the player
    /// chose from.
    fn act(&mut self, action: Action, kept: &[PuzzleKey]) -> Result<RoundEnd, Leave> {
        match action {
            Action::Play(play) => play(self),
            Action::Another(NextRound::Entry { order }) => self.play_entry(Round::entry(order)),
            Action::Another(NextRound::Preset) => self.ask_for_preset(),
            Action::Another(NextRound::Puzzle(recipe)) => self.play_new_puzzle(recipe),
            Action::Another(NextRound::OwnSquare) => self.practise(),
            Action::Show(show) => {
                show(self)?;
                Err(Leave::Menu)
            }
            // The puzzle is read again, because another copy of the program may have changed it
            // while the prompt waited.
            Action::Continue(index) => match self.store.open(&kept[index]) {
                Ok(latest) => self.continue_puzzle(latest),
                Err(Missing::Finished) => {
                    self.say(lines("That puzzle has been finished in another window."))?;
                    Err(Leave::Menu)
                }
                // The store has given a warning that says why.
                Err(Missing::Unreadable) => Err(Leave::Menu),
            },
            Action::Quit => Err(Stop::Quit.into()),
        }
    }

    fn show_scores(&mut self) -> Result<(), Stop> {
        let stats = self.store.stats();
        let page = scores::fitted_page(&stats, self.ui.output_mode(), menu_page::MOST_ROWS);
        self.stats = Some(stats);
        self.tell(Message::Page(page))
    }

    fn play_again(&mut self, RoundEnd { another, lost }: RoundEnd) -> Result<RoundEnd, Leave> {
        if lost.is_some() {
            let key = style('f').color256(BLUE).bold();
            self.say(indented([format!("Type {key} to fix your square.")]))?;
        }
        let kept = self.kept_puzzles().keys;
        let choose = |answer: &str| play_again_choice(answer, lost.as_ref(), kept.len());
        match self.ask(PLAY_AGAIN, choose)? {
            PlayAgainChoice::Menu => self.menu(Some(another)),
            PlayAgainChoice::Another => self.act(Action::Another(another), &kept),
            PlayAgainChoice::Fix(round) => self.play_entry(*round),
            PlayAgainChoice::FromMenu(action) => self.act(action, &kept),
        }
    }
}

/// Parses a menu choice: a key (`3`), a word (`scores`), or `c 2` for the second newest unfinished
/// puzzle. `kept` is how many puzzles can be continued.
fn menu_choice(answer: &str, kept: usize) -> Result<Action, Refusal> {
    let answer = answer.to_ascii_lowercase();
    let key = match answer.as_str() {
        "start" => "s",
        "scores" => "5",
        "daily" | "today" => "d",
        "homework" => "7",
        "continue" | "c" => "c 1",
        other => other,
    };
    if kept > 0
        && let Some(place) = key.strip_prefix('c')
        && integer(place.trim()).is_some()
    {
        let advice = match kept {
            1 => "Only one puzzle is kept. To continue it, enter c.".into(),
            _ => format!("Enter c and a number from 1 to {kept}, or help for the list."),
        };
        let place = typed::number(place.trim(), 1..=kept, &advice)?;
        return Ok(Action::Continue(place - 1));
    }
    if let Some(item) = MENU.iter().find(|item| item.key.to_string() == key) {
        return Ok(item.action);
    }
    let high = MENU.iter().filter(|item| item.key.is_ascii_digit()).count();
    let advice =
        format!("Enter a number from 1 to {high}, or a letter from the menu. To quit, enter q.");
    Ok(MENU[typed::number(key, 1..=high, &advice)? - 1].action)
}

/// Parses the answer to "Play again?", which may also be any menu choice. If there is a `lost`
/// square, `fix` reopens it, and a `swap` or a `put` reopens it and makes that move.
fn play_again_choice(
    answer: &str,
    lost: Option<&Round>,
    kept: usize,
) -> Result<PlayAgainChoice, Refusal> {
    let answer = answer.to_ascii_lowercase();
    if let Some(lost) = lost {
        let mut fix = Box::new(lost.clone().reopened());
        if matches!(move_words::name_in(&answer), Some("swap" | "put")) {
            fix.apply(typed_move::parse(&answer, &fix, None)?)?;
            return Ok(PlayAgainChoice::Fix(fix));
        }
        if answer == "f" || answer == "fix" {
            return Ok(PlayAgainChoice::Fix(fix));
        }
    }
    match answer.as_str() {
        "y" | "yes" => Ok(PlayAgainChoice::Menu),
        "n" | "no" => Ok(PlayAgainChoice::FromMenu(Action::Quit)),
        "a" | "another" => Ok(PlayAgainChoice::Another),
        _ => match menu_choice(&answer, kept) {
            Ok(action) => Ok(PlayAgainChoice::FromMenu(action)),
            Err(refusal @ Refusal::OutOfBounds(_)) if answer.starts_with('c') => Err(refusal),
            Err(_) => {
                let fix = if lost.is_some() { "f to fix the square, " } else { "" };
                Err(Refusal::Invalid(format!(
                    "Enter {fix}a for another round, y for the menu, or n to stop."
                )))
            }
        },
    }
}
