//! What each key does on a board: presses in, replies out. It neither draws nor reads.

use super::keys::Press;
use crate::game::advice::Advice;
use crate::game::{
    Change, Event, MAX_LINE, Move, Needs, Prompt, Reply, Round, RoundKind, Stop, Typed, lesson,
};
use crate::square::Cell;
use crate::view::screen::state::{BoardState, Pending};

pub(super) struct Controls {
    pub state: BoardState,
    /// What a key still has to do after it has finished a pending number, or the rest of a paste.
    pub queued: Option<Press>,
    /// The typed answer that the game is dealing with.
    pub last_answer: Option<String>,
    /// The latest key that acted at once on an answer line, and how things were before it.
    shortcut: Option<(char, BoardState)>,
}

impl Controls {
    pub fn new(round: &Round) -> Self {
        let state = BoardState {
            cursor: round.grid().blanks().next().unwrap_or_default(),
            answer: ((round.prompt() == Prompt::Value) || (round.prompt() == Prompt::PracticeMove))
                .then(String::new),
            needs: round.needs_at_start(),
            ..BoardState::default()
        };
        Self { state, queued: None, last_answer: None, shortcut: None }
    }

    pub fn press(&mut self, press: Press, round: &Round) -> Result<Option<Reply>, Stop> {
        self.last_answer = None;
        // No number starts with one of these, so in practice they need no Enter.
        let is_shortcut = matches!(press, Press::Tab)
            || matches!(press, Press::Character(key) if "?!hjklmqrux".contains(key.to_ascii_lowercase()));
        match self.state.answer.take_if(|answer| {
            !((round.prompt() == Prompt::PracticeMove) && answer.is_empty() && is_shortcut)
        }) {
            Some(mut answer) => {
                self.state.pending = Pending::Nothing;
                let reply = self.on_answer_line(press, &mut answer, round);
                self.state.answer = Some(answer);
                reply
            }
            None => {
                self.shortcut = if let Press::Character(key) = press {
                    Some((key, self.state.clone()))
                } else {
                    None
                };
                self.on_square(press, round)
            }
        }
    }

    /// Moves the cursor to where the player will want it after a move.
    pub fn follow(&mut self, event: &Event, round: &Round) {
        let (grid, cursor) = (round.grid(), self.state.cursor);
        self.state.cursor = match *event {
            Event::Taught { place, .. } => place.cell,
            Event::Filled(last) => grid.blanks_after(last).next().unwrap_or(last),
            Event::Reasoned(_)
                if (round.prompt() == Prompt::PracticeMove) && grid.get(cursor).is_some() =>
            {
                grid.blanks_after(cursor).next().unwrap_or(cursor)
            }
            _ if round.prompt() != Prompt::Value => cursor,
            Event::Advised(Advice::Possible { cell, .. })
            | Event::Undone(Change::Edit { cell, before: None, .. }) => cell,
            // After a command, plain values go on in reading order.
            Event::Changed | Event::Rewound(_) | Event::Undone(_) if self.last_answer.is_some() => {
                grid.blanks().next().unwrap_or(cursor)
            }
            _ => cursor,
        };
    }

    fn on_answer_line(
        &mut self,
        press: Press,
        answer: &mut String,
        round: &Round,
    ) -> Result<Option<Reply>, Stop> {
        match press {
            Press::Backspace | Press::Delete if answer.is_empty() => {
                return Ok(Some(Reply::Move(Move::Clear(self.state.cursor))));
            }
            Press::Control('d') if answer.is_empty() => return Err(Stop::Quit),
            Press::Enter => return Ok(Some(self.submit(answer, false))),
            Press::Paste(text) if answer.len() + text.len() > MAX_LINE => {
                return Err(Stop::LineTooLong);
            }
            Press::Paste(text) => {
                let Some((line, rest)) = text.split_once('\n') else {
                    answer.push_str(&text);
                    return Ok(None);
                };
                answer.push_str(line);
                self.queued = Some(rest)
                    .filter(|rest| !rest.is_empty())
                    .map(|rest| Press::Paste(rest.into()));
                return Ok(Some(self.submit(answer, true)));
            }
            Press::Character(_) | Press::Tab if answer.len() >= MAX_LINE => {
                return Err(Stop::LineTooLong);
            }
            Press::Character(c) => answer.push(c),
            Press::Tab if !answer.is_empty() => answer.push(' '),
            Press::Backspace => _ = answer.pop(),
            Press::Control('u') => answer.clear(),
            Press::Control('w') => {
                answer.truncate(answer.trim_end().rfind(' ').map_or(0, |space| space + 1))
            }
            Press::Arrow(down, right) => self.step(down, right, round),
            Press::Tab | Press::Delete | Press::Control(_) => {}
        }
        Ok(None)
    }

    fn submit(&mut self, answer: &mut String, is_pasted: bool) -> Reply {
        let mut answer = std::mem::take(answer);
        // A player who types a whole word finds that its first letter has acted already.
        if let Some((key, before)) = self.shortcut.take() {
            match format!("{key}{answer}").to_ascii_lowercase().as_str() {
                "undo" | "redo" => answer.clear(),
                word @ ("hint" | "help" | "menu" | "reveal" | "restart") => {
                    (answer, self.state) = (word.into(), before)
                }
                _ => {}
            }
        }
        self.last_answer = Some(answer.clone());
        Reply::Typed(Typed { answer, marked: Some(self.state.cursor), is_pasted })
    }

    fn on_square(&mut self, press: Press, round: &Round) -> Result<Option<Reply>, Stop> {
        use Press::*;
        let (grid, cursor) = (round.grid(), self.state.cursor);
        let is_pencilling = self.state.is_pencilling;
        let put = |value: u8| match i32::from(value).into() {
            value if is_pencilling => Move::Note(cursor, vec![value]),
            value => Move::Put(cursor, value),
        };
        let press = with_letters_as_arrows(press);
        let digit =
            if let Character(digit @ '0'..='9') = press { Some(digit as u8 - b'0') } else { None };
        let played = match (std::mem::take(&mut self.state.pending), digit, press, round.kind()) {
            (Pending::Digit(first), Some(second), ..) => put(10 * first + second),
            (Pending::Digit(_), _, Backspace | Delete | Character('u'), _) => return Ok(None),
            // Any other key finishes the number first.
            (Pending::Digit(only), _, press, _) => {
                self.queued = Some(press);
                put(only)
            }
            // A digit waits only if some number of this square has it in front.
            (_, Some(digit), _, RoundKind::Puzzle(_) | RoundKind::Practice(_))
                if 10 * usize::from(digit.max(1)) <= grid.cells().len() =>
            {
                self.state.pending = Pending::Digit(digit);
                return Ok(None);
            }
            (_, Some(digit), _, RoundKind::Puzzle(_) | RoundKind::Practice(_)) => put(digit),
            (.., Enter | Character(' '), RoundKind::Lesson) => {
                Move::Put(cursor, lesson::next_value(grid).into())
            }
            (.., Backspace | Delete, _) if is_pencilling && grid.get(cursor).is_none() => {
                Move::Note(cursor, Vec::new())
            }
            (.., Character('x'), RoundKind::Puzzle(_) | RoundKind::Practice(_)) => Move::Restart,
            (.., Backspace | Delete, RoundKind::Puzzle(_) | RoundKind::Practice(_)) => {
                Move::Clear(cursor)
            }
            (.., Character('u') | Backspace | Delete, _) => Move::Undo,
            (.., Character('r'), _) => Move::Redo,
            (.., Character('?'), _) => Move::Hint,
            (Pending::Reveal, _, Character('!'), _) | (.., Character('!'), RoundKind::Lesson) => {
                Move::Reveal
            }
            (.., Character('q'), _) => return Ok(Some(Reply::Menu)),
            (.., Control('d'), _) => return Err(Stop::Quit),
            (.., press, _) => {
                self.adjust(press, round);
                return Ok(None);
            }
        };
        Ok(Some(Reply::Move(played)))
    }

    /// The keys that make no move.
    fn adjust(&mut self, press: Press, round: &Round) {
        let state = &mut self.state;
        match (press, round.kind()) {
            (Press::Arrow(down, right), _) => self.step(down, right, round),
            (Press::Tab, _) => {
                state.cursor =
                    round.grid().blanks_after(state.cursor).next().unwrap_or(state.cursor)
            }
            (Press::Paste(_), _) => state.pending = Pending::Paste,
            (Press::Character('!'), _) => state.pending = Pending::Reveal,
            (Press::Character('n'), _) if round.prompt() == Prompt::Move => {
                state.is_pencilling = !state.is_pencilling
            }
            (Press::Character('m'), RoundKind::Puzzle(_) | RoundKind::Practice(_)) => {
                state.needs = if state.needs == Needs::Shown { Needs::Hidden } else { Needs::Shown }
            }
            _ => {}
        }
    }

    /// The cursor wraps around the edges, as the lesson's numbers do.
    fn step(&mut self, down: isize, right: isize, round: &Round) {
        let (order, Cell { row, column }) = (round.order(), self.state.cursor);
        let step = |place: usize, by: isize| (place + order).saturating_add_signed(by) % order;
        self.state.cursor = Cell::new(step(row, down), step(column, right));
    }
}

fn with_letters_as_arrows(press: Press) -> Press {
    let Press::Character(letter) = press else {
        return press;
    };
    match letter.to_ascii_lowercase() {
        'h' => Press::Arrow(0, -1),
        'j' => Press::Arrow(1, 0),
        'k' => Press::Arrow(-1, 0),
        'l' => Press::Arrow(0, 1),
        other => Press::Character(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The moves that the keys make, and how they leave the board. `<` is Backspace.
    fn played(round: &Round, keys: &str) -> (Vec<Move>, BoardState) {
        let mut moves = Vec::new();
        let mut controls = Controls::new(round);
        for key in keys.chars() {
            let mut next = Some(match key {
                '\t' => Press::Tab,
                '<' => Press::Backspace,
                '\x15' => Press::Control('u'),
                '\x17' => Press::Control('w'),
                _ => Press::Character(key),
            });
            while let Some(press) = next {
                if let Some(Reply::Move(played)) = controls.press(press, round).unwrap() {
                    moves.push(played);
                }
                next = controls.queued.take();
            }
        }
        (moves, controls.state)
    }

    fn in_puzzle(keys: &str) -> (Vec<Move>, (usize, usize)) {
        let round = Round::of_id("4-02x1303x09xxxxxxx04xx");
        let (moves, state) = played(&round, keys);
        (moves, (state.cursor.row, state.cursor.column))
    }

    #[test]
    fn tab_visits_the_blanks_in_reading_order_and_starts_again() {
        let after = |tabs: usize| in_puzzle(&"\t".repeat(tabs)).1;
        assert_eq!([0, 1, 2, 10, 11].map(after), [(0, 1), (1, 0), (1, 2), (3, 3), (0, 1)]);
    }

    #[test]
    fn the_cursor_wraps_around_every_edge() {
        assert_eq!(
            ["k", "hh", "jjjj", "LLL"].map(|keys| in_puzzle(keys).1),
            [(3, 1), (0, 3), (0, 1), (0, 0)]
        );
    }

    #[test]
    fn a_digit_waits_only_if_a_second_could_follow() {
        let put = |value: i32| vec![Move::Put(Cell::new(0, 1), value.into())];
        assert_eq!(
            ["1", "2", "16", "1<"].map(|keys| in_puzzle(keys).0),
            [vec![], put(2), put(16), vec![]]
        );
        assert_eq!(in_puzzle("1j"), (put(1), (1, 1)));
    }

    #[test]
    fn revealing_takes_its_key_twice_in_a_row() {
        assert_eq!(["! !", "!!"].map(|keys| in_puzzle(keys).0), [vec![], vec![Move::Reveal]]);
    }

    #[test]
    fn the_answer_line_can_be_edited_and_clears_a_cell_only_when_empty() {
        let typed = |keys| played(&Round::entry(3), keys);
        let lines = ["4\t9 22<", "4 9 é2 \x17", "4 9\x15hq", "4\x17"]
            .map(|keys| typed(keys).1.answer.unwrap());
        assert_eq!(lines, ["4 9 2", "4 9 ", "hq", ""]);
        assert_eq!([typed("4<").0, typed("4<<").0], [vec![], vec![Move::Clear(Cell::new(0, 0))]]);
    }

    #[test]
    fn the_answer_line_has_a_limit_and_ctrl_d_ends_only_an_empty_one() {
        let round = Round::entry(3);
        let goes_on = |typed: usize, press: Press| {
            let mut controls = Controls::new(&round);
            controls.state.answer = Some("4".repeat(typed));
            controls.press(press, &round).is_ok()
        };
        let (key, paste) = (|| Press::Character('4'), || Press::Paste("4 9".into()));
        assert!(goes_on(MAX_LINE - 1, key()) && !goes_on(MAX_LINE, key()));
        assert!(goes_on(MAX_LINE - 3, paste()) && !goes_on(MAX_LINE - 2, paste()));
        assert!(goes_on(1, Press::Control('d')) && !goes_on(0, Press::Control('d')));
        assert_eq!(played(&round, "\t4").1.answer.unwrap(), "4");
    }

    #[test]
    fn while_pencilling_backspace_clears_the_notes_of_a_blank() {
        let (blank, clue) = (Cell::new(0, 1), Cell::new(0, 0));
        assert_eq!(
            ["n<", "nh<", "nn<"].map(|keys| in_puzzle(keys).0),
            [[Move::Note(blank, Vec::new())], [Move::Clear(clue)], [Move::Clear(blank)]]
        );
    }

    #[test]
    fn the_cursor_follows_a_move_to_where_the_next_one_goes() {
        let after = |mut round: Round, cursor: usize, is_typed: bool, moves: Vec<Move>| {
            let mut controls = Controls::new(&round);
            let event = moves.into_iter().map(|played| round.apply(played).unwrap()).last();
            controls.state.cursor = Cell::at(cursor, 3);
            controls.last_answer = is_typed.then(String::new);
            controls.follow(&event.unwrap(), &round);
            controls.state.cursor.index(3)
        };
        let put = || Move::Put(Cell::new(1, 1), 5.into());
        assert_eq!(
            [true, false].map(|is_typed| after(Round::entry(3), 7, is_typed, vec![put()])),
            [0, 7]
        );
        assert_eq!(after(Round::entry(3), 7, true, vec![put(), Move::Undo]), 4);

        let practice = || Round::of_id("small-x-13-8-7-11-15-14-9-x-s33");
        assert_eq!(
            [0, 8].map(|cursor| after(practice(), cursor, false, vec![Move::Hint; 2])),
            [8, 8]
        );
    }
}
