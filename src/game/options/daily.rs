//! Menu entry `d`: the puzzle of the day, and the line with which a player shares a win.

use jiff::civil::Date;

use crate::game::asking::Leave;
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message};
use crate::puzzle::{Recipe, daily};
use crate::round::Progress;
use crate::round::days::{self, DayResult, Days};
use crate::text::count;
use crate::view::layout::lines;
use crate::view::words;

impl Game<'_> {
    /// Starts or continues today's puzzle. If it is finished, this shows the result and returns to
    /// the menu.
    pub(in crate::game) fn play_daily(&mut self) -> Result<RoundEnd, Leave> {
        let date = (self.today)();
        let all = self.store.days();
        if let Some(&result) = all.get(&date) {
            let text = match line_to_share(date, result, &all) {
                Some(line) => vec![
                    "You have solved today's puzzle. There is a new one tomorrow.".into(),
                    line,
                ],
                None => lines("You revealed today's puzzle. There is a new one tomorrow."),
            };
            self.tell(Message::Page(text))?;
            return Err(Leave::Menu);
        }
        let puzzle = daily::puzzle(date);
        let start =
            self.store.kept_with_id(&puzzle.id()).unwrap_or_else(|| Progress::fresh(puzzle));
        self.continue_puzzle(Progress { daily: Some(date), ..start })
    }

    /// Words the menu's line, as in `Today's puzzle (3 days in a row)`.
    pub(in crate::game) fn daily_label(&mut self, label: &str) -> String {
        let all = self.store.days();
        // Finding the time zone takes a moment, which a player without results need not wait for.
        let in_a_row = if all.is_empty() { 0 } else { days::in_a_row(&all, (self.today)()) };
        if in_a_row == 0 { label.into() } else { format!("{label} ({})", days_in_a_row(in_a_row)) }
    }

    /// Saves the result of a daily puzzle, and returns the line to share if it is a win.
    pub(in crate::game) fn finish_day(&mut self, date: Date, result: DayResult) -> Option<String> {
        self.store.add_day(date, result);
        let all = self.store.days();
        // Another copy of the program may have finished the puzzle first.
        let first = all.get(&date).copied().unwrap_or(result);
        line_to_share(date, first, &all)
    }
}

/// Words the line with which a player shares a win, and returns `None` for a revealed puzzle. The
/// line has no number of the square, so it gives nothing away.
fn line_to_share(date: Date, result: DayResult, all: &Days) -> Option<String> {
    let DayResult { is_win, effort } = result;
    let Recipe { order, level, .. } = daily::recipe(date);
    let kind = words::puzzle_kind(order, level, None);
    let (time, hints) = (words::time(effort.time), words::hints(effort.hints));
    let in_a_row = days_in_a_row(days::in_a_row_up_to(all, date));
    is_win.then(|| format!("Magic Square {date}: {kind} in {time}, {hints}, {in_a_row}"))
}

fn days_in_a_row(days: usize) -> String {
    format!("{} in a row", count(days, "day", "days"))
}
