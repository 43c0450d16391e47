//! The text that the player sees after typing `help` during a round.

use super::asking::HOW_TO_LEAVE;
use super::move_words;
use crate::round::{Round, RoundKind};
use crate::text::joined;
use crate::view::Text;
use crate::view::board::state::notes_key;
use crate::view::layout::indented;

/// Returns the help for a round in which every move is typed as a line.
pub(super) fn in_plain_mode(round: &Round) -> Text {
    let instruction = match round.kind() {
        RoundKind::Entry(_) => "Type the next number, or several with spaces between them.",
        RoundKind::Puzzle(_) => {
            "Type a row, a column and a number: 2 3 7 puts 7 in row 2, column 3."
        }
        RoundKind::Lesson => "2 3 says that the next number goes in row 2, column 3.",
    };
    indented([instruction].into_iter().chain(lines_of_words(round)).chain([HOW_TO_LEAVE]))
}

/// Returns the help for the board. The full wording comes first, and then shorter ones for a board
/// with little room.
pub(super) fn on_board(round: &Round) -> Vec<Text> {
    let instruction = match round.kind() {
        RoundKind::Entry(_) => "Type the next number, or several with spaces, and press Enter.",
        RoundKind::Puzzle(_) if round.allows_any_number() => {
            "Move to a cell with the arrows, type its number, and press Enter."
        }
        RoundKind::Puzzle(_) => "Move to a cell with the arrows, and type its number.",
        RoundKind::Lesson => "Move to where the next number goes, and press Enter.",
    };
    let notes = notes_key(round).map(|key| format!(", {key} notes")).unwrap_or_default();
    let keys = format!("Keys: Tab next blank, Backspace clear, ? hint, < undo, > redo{notes}");
    let names =
        format!("Words: {}", joined(move_words::of_round(round).map(|word| word.name), ", "));
    let synonyms = synonyms(round);
    let full = [instruction, &keys]
        .into_iter()
        .chain(lines_of_words(round))
        .chain([synonyms.as_str(), HOW_TO_LEAVE]);
    vec![
        indented(full),
        indented([instruction, &keys, &names, &synonyms, HOW_TO_LEAVE]),
        indented([&names, HOW_TO_LEAVE]),
    ]
}

fn lines_of_words<'a>(round: &Round) -> impl Iterator<Item = &'a str> {
    move_words::of_round(round).map(|word| word.help).filter(|line| !line.is_empty())
}

/// Lists the other names of the words, as in `Also: back or oops for undo.`
fn synonyms(round: &Round) -> String {
    let with_others = move_words::of_round(round).filter(|word| !word.other_names.is_empty());
    let entries =
        with_others.map(|word| format!("{} for {}", word.other_names.join("/"), word.name));
    let pause = round.puzzle().map(|_| "pause for menu".to_string());
    format!("Also: {}.", joined(entries.chain(pause), ", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::round::Round;
    use crate::round::score::Score;
    use crate::view::WindowSize;
    use crate::view::board::BoardView;
    use crate::view::board::remark::Remark;
    use crate::view::board::state::BoardState;

    #[test]
    fn the_full_help_fits_under_a_3x3() {
        let puzzles = ["3-49xx5xxxx", "own-x-x-8-7-11-15-x-x-x"].map(Round::of_id);
        for round in [Round::entry(3), Round::lesson(3)].iter().chain(&puzzles) {
            let (remark, state) = (&Remark::of_wordings(on_board(round)), &BoardState::default());
            let view = BoardView { round, state, remark, warnings: &[], score: Score::default() };
            let text = view.draw(WindowSize { columns: 80, rows: 24 });
            assert!(on_board(round)[0].iter().all(|line| text.contains(line)), "{text:#?}");
        }
    }
}
