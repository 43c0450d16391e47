//! The results of the daily puzzles, and the days in a row that they make.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::score::Effort;

/// How a day's puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DayResult {
    pub is_win: bool,
    pub effort: Effort,
}

/// The results, each under the date of its puzzle, whenever that was finished.
pub(crate) type Days = BTreeMap<Date, DayResult>;

/// Counts the days in a row whose puzzles were won. Today's may still be open. After a journey west,
/// the latest win may lie up to two days ahead.
pub(crate) fn in_a_row(days: &Days, today: Date) -> usize {
    let recent = today.saturating_sub(1.day())..=today.saturating_add(2.days());
    days.range(recent).next_back().map_or(0, |(&latest, _)| in_a_row_up_to(days, latest))
}

/// Counts the days in a row whose puzzles were won, back from the day `last`.
pub(crate) fn in_a_row_up_to(days: &Days, last: Date) -> usize {
    let is_won = |date: &Date| days.get(date).is_some_and(|result| result.is_win);
    last.series(-1.day()).take_while(is_won).count()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use jiff::civil::date;

    use super::*;
    use crate::round::score::Effort;

    #[test]
    fn days_in_a_row_end_with_a_missed_or_a_lost_day() {
        // Each case gives days of March. A negative one is a day whose puzzle was revealed.
        for (name, finished, today, expected) in [
            ("nothing yet", &[][..], 3, 0),
            ("today is won", &[1, 2, 3], 3, 3),
            ("just after midnight", &[1, 2, 3], 4, 3),
            ("yesterday was missed", &[1, 2, 3], 5, 0),
            ("a new start after a missed day", &[1, 2, 4, 5], 5, 2),
            ("today was revealed", &[1, 2, -3], 3, 0),
            ("yesterday was revealed", &[1, -2, 3], 3, 1),
            ("west across the date line", &[1, 2, 3], 2, 3),
            ("a clock that was far ahead", &[1, 2, 20], 2, 2),
        ] {
            let effort = Effort { time: Duration::ZERO, hints: 0 };
            let result =
                |&day: &i8| (date(2027, 3, day.abs()), DayResult { is_win: day > 0, effort });
            let days: Days = finished.iter().map(result).collect();
            assert_eq!(in_a_row(&days, date(2027, 3, today)), expected, "{name}");
        }
    }
}
