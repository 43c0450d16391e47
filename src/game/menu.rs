//! The outer loop: the menu, a round, and "Play again?".

use super::dialogue::Leave;
use super::score::Score;
use super::setup::Sequel;
use super::typed::Wish;
use super::{
    Expected, Game, MenuLine, Message, Prompt, Refusal, Round, Setup, Stop, Store, Ui, Unfinished,
    typed,
};
use crate::puzzle::Random;

struct Item {
    key: char,
    label: &'static str,
    action: Action,
}

#[derive(Clone, Copy)]
enum Action {
    /// Leads to "Play again?".
    Play(fn(&mut Game) -> Result<Sequel, Leave>),
    /// Stays in view above the next menu.
    Show(fn(&mut Game) -> Result<(), Stop>),
    /// Offered only while a puzzle is kept.
    Continue,
    Quit,
}

const MENU: [Item; 10] = {
    use Action::*;
    [
        Item { key: '1', label: "Enter a square", action: Play(|game| game.enter_square()) },
        Item { key: '2', label: "Use a preset list", action: Play(|game| game.use_preset()) },
        Item { key: '3', label: "Solve a puzzle", action: Play(|game| game.new_puzzle()) },
        Item { key: '4', label: "Learn to build one", action: Play(|game| game.learn()) },
        Item { key: '5', label: "Scores", action: Show(|game| game.show_scores()) },
        Item {
            key: '6',
            label: "Instructions",
            action: Show(|game| game.tell(Message::Instructions)),
        },
        Item {
            key: '7',
            label: "Practise with other numbers",
            action: Play(|game| game.practise()),
        },
        Item {
            key: 's',
            label: "Start here: discover the Lo Shu",
            action: Play(|game| game.discover()),
        },
        Item { key: 'c', label: "Continue", action: Continue },
        Item { key: 'q', label: "Quit", action: Quit },
    ]
};

/// Plays until the game ends, starting at the `first` puzzle if there is one.
pub(crate) fn run(
    ui: &mut dyn Ui,
    store: &mut dyn Store,
    random: Random,
    first: Option<Unfinished>,
) -> Stop {
    let mut game = Game { ui, store, random, score: Score::default(), stats: None };
    let mut turn = game.open(first);
    let stop = loop {
        turn = match turn {
            Ok(follows) => game.menu(follows),
            Err(Leave::Menu) => game.menu(Follows::Round),
            Err(Leave::Game(stop)) => break stop,
        };
    };
    match (game.tell(Message::Farewell(game.score)), stop) {
        (Err(failure), Stop::Quit) => failure,
        (_, stop) => stop,
    }
}

/// What stands above the next menu.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Follows {
    Round,
    Page,
}

impl Game<'_> {
    fn open(&mut self, first: Option<Unfinished>) -> Result<Follows, Leave> {
        let is_newcomer = first.is_none() && self.store.is_empty();
        self.tell(Message::Welcome { is_newcomer })?;
        let Some(first) = first else {
            return Ok(Follows::Round);
        };
        let sequel = self.solve(first)?;
        self.play_on(sequel)
    }

    fn menu(&mut self, follows: Follows) -> Result<Follows, Leave> {
        let unfinished = self.store.unfinished();
        let line = |item: &Item| {
            let task = match item.action {
                Action::Continue => Some(&unfinished.as_ref()?.task),
                _ => None,
            };
            Some(MenuLine {
                key: item.key,
                label: item.label,
                is_main: matches!(item.key, '1' | '2'),
                task,
            })
        };
        let lines: Vec<MenuLine> = MENU.iter().filter_map(line).collect();
        self.tell(Message::Menu { lines: &lines, follows_page: follows == Follows::Page })?;
        let sequel = match self.ask(Prompt::Menu, |answer| choice(answer, &lines))? {
            Action::Play(play) => play(self)?,
            Action::Show(show) => return Ok(show(self).map(|()| Follows::Page)?),
            // Another game may have played on while this menu waited.
            Action::Continue => match self.store.unfinished() {
                Some(latest) => self.solve(latest)?,
                None => return Ok(self.tell(Message::NoLongerKept).map(|()| Follows::Round)?),
            },
            Action::Quit => return Err(Stop::Quit.into()),
        };
        self.play_on(sequel)
    }

    fn show_scores(&mut self) -> Result<(), Stop> {
        let stats = self.store.stats();
        self.tell(Message::Scores(&stats))?;
        self.stats = Some(stats);
        Ok(())
    }

    /// Asks "Play again?" after each round, until the player wants the menu or the end.
    fn play_on(&mut self, mut sequel: Sequel) -> Result<Follows, Leave> {
        loop {
            let Sequel { another, lost } = sequel;
            let can_fix = lost.is_some();
            self.tell(Message::WhatNext { another, can_fix })?;
            let wish = self.ask(Prompt::PlayAgain, |answer| typed::wish(answer, can_fix))?;
            sequel = match (wish, lost.map(Round::reopened), another) {
                (Wish::Menu, ..) => return Ok(Follows::Round),
                (Wish::Quit, ..) => return Err(Stop::Quit.into()),
                (Wish::Fix, Some(round), _) => self.fill_in(round),
                (.., Setup::Entry { order }) => self.fill_in(Round::entry(order)),
                (.., Setup::Preset) => self.use_preset(),
                (.., Setup::Solve(recipe)) => self.start(recipe),
                (.., Setup::OwnSquare) => self.practise(),
            }?;
        }
    }
}

fn choice(answer: &str, offered: &[MenuLine]) -> Result<Action, Refusal> {
    let high = MENU.iter().filter(|item| item.key.is_ascii_digit()).count();
    let is_chosen = |item: &&Item| {
        answer.eq_ignore_ascii_case(&item.key.to_string())
            && offered.iter().any(|line| line.key == item.key)
    };
    match MENU.iter().find(is_chosen) {
        Some(item) => Ok(item.action),
        None => Ok(MENU[typed::number(answer, 1..=high, Expected::Option { high })? - 1].action),
    }
}
