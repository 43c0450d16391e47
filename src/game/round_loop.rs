//! The loop that plays a round of any kind: it asks for a move, makes it, and shows what it did.

use super::asking::{Leave, leave_if_asked};
use super::saving::Saving;
use super::{Game, Message, Reply, SearchResult, Stop, TypedLine, round_help, typed, typed_move};
use crate::round::{Event, Move, Round};
use crate::square::Verdict;
use crate::view::OutputMode;

impl Game<'_> {
    /// Plays a round that has been started until it is over, and returns its verdict. With
    /// `saving`, the round is saved after each move.
    pub(super) fn play_round(
        &mut self,
        round: &mut Round,
        mut saving: Option<&mut Saving>,
    ) -> Result<Verdict, Leave> {
        let mut announced_row = None;
        loop {
            if let Some(verdict) = round.final_verdict() {
                return Ok(verdict);
            }
            if round.is_entry() {
                self.announce_row(round, &mut announced_row)?;
            }
            let played = self.next_move(round)?;
            if let Some(saving) = &mut saving {
                self.catch_up_with_other_games(round, saving)?;
            }
            // A refused move has no event, and `make_move` has already told the player why.
            let Some(event) = self.make_move(round, played)? else { continue };
            if let Some(saving) = &mut saving {
                self.save_if_changed(round, saving)?;
            }
            self.tell(Message::Moved(&event, round))?;
        }
    }

    /// Names the row of the first blank, where the next number goes, whenever that row changes.
    fn announce_row(&mut self, round: &Round, announced: &mut Option<usize>) -> Result<(), Stop> {
        let current = round.grid().blanks().next().map(|cell| cell.row);
        match std::mem::replace(announced, current) {
            earlier if earlier == current => Ok(()),
            _ => current.map_or(Ok(()), |row| self.tell(Message::Row(row))),
        }
    }

    /// Waits for the player's next move, which is either a key on the board or a typed line.
    fn next_move(&mut self, round: &Round) -> Result<Move, Leave> {
        loop {
            let line = match self.ui.ask_move(round)? {
                Reply::Move(played) => return Ok(played),
                Reply::Menu => return Err(Leave::Menu),
                Reply::Typed(line) => line,
            };
            if let Some(played) = self.move_in_line(line, round)? {
                return Ok(played);
            }
        }
    }

    /// Returns the move that a line makes, or `None` after the line has had another reply.
    fn move_in_line(&mut self, line: TypedLine, round: &Round) -> Result<Option<Move>, Leave> {
        let answer = typed::tidy(&line.answer);
        if answer.is_empty() {
            return Ok((!line.is_pasted && round.can_nudge()).then_some(Move::Nudge));
        }
        // A pasted line is read only as numbers, so that pasted text cannot run a command.
        if line.is_pasted {
            return Ok(self.ok_or_report(typed_move::parse_numbers(
                &answer,
                round,
                line.cursor,
            ))?);
        }
        leave_if_asked(&answer)?;
        if answer.eq_ignore_ascii_case("pause") && round.puzzle().is_some() {
            return Err(Leave::Menu);
        }
        if answer.eq_ignore_ascii_case("help") {
            self.tell(Message::Help(match self.ui.output_mode() {
                OutputMode::Plain => vec![round_help::in_plain_mode(round)],
                OutputMode::Screen(_) => round_help::on_board(round),
            }))?;
            return Ok(None);
        }
        Ok(self.ok_or_report(typed_move::parse(&answer, round, line.cursor))?)
    }

    /// Applies a move and returns what it did, or shows why it is refused and returns `None`. A
    /// move that needs a search is handed to the front end, which stays responsive meanwhile.
    fn make_move(&mut self, round: &mut Round, played: Move) -> Result<Option<Event>, Stop> {
        if !round.needs_search(&played) {
            return self.ok_or_report(round.apply(played));
        }
        let mut taken = round.split_off_for_search();
        let search = move || {
            let result = taken.apply(played);
            SearchResult { round: taken, result }
        };
        let searched = self.ui.wait_for(round, Box::new(search))?;
        *round = searched.round;
        self.ok_or_report(searched.result)
    }
}
