//! The text that the player sees after typing `help` at a prompt.

use super::layout::{Text, indented};
use crate::round::Prompt;

const HOW_TO_LEAVE: &str = "Type menu to go back to the menu, or quit to end the game.";

const PUT: &str = "put 3 2 1     puts 1 in row 3, column 2, and put 3 2 _ clears that cell";
const SWAP: &str = "swap 6 1      makes 6 and 1 trade places";
const UNDO: &str = "undo          takes back a move; redo makes it again; restart clears all";
const UNDO_MISTAKE: &str = "undo mistake  goes back to when the square could still become magic";
const NOTE: &str = "note 2 3 7 9  pencils 7 and 9 into row 2, column 3, or rubs them out";
const ENTRY_HINT: &str = "hint          offers a number; show tells what each line needs";
const HINT: &str = "hint          says where to look, then Enter helps more; show gives totals";
const SUM: &str = "sum 24        tells the game the sum that your question gives";
const REVEAL: &str = "reveal        shows the solution, and counts as a loss";
const LESSON_HINT: &str = "hint          places the number, and says why";
const LESSON_SHOW: &str = "show          tells how the square stands";
const LESSON_REVEAL: &str = "reveal        places all the rest";

/// Returns the help for a prompt where every answer is typed as a line.
pub(super) fn for_prompt(prompt: Prompt) -> Text {
    let instruction = match prompt {
        Prompt::Menu => "Type an option's number or letter. If you are new, start with s.",
        Prompt::Size => "Type how many rows the square has, from 3 to 9. Start with 3.",
        Prompt::Value => "Type the next number, or several with spaces between them.",
        Prompt::Preset => "Type a preset's number, or a whole square: 4 9 2 3 5 7 8 1 6.",
        Prompt::RestOfList => "A bracket is still open. Type the rest of the list, and close it.",
        Prompt::Answer => {
            "Answer the question above. Mistakes cost nothing.\n\
             Press Enter for a little help, or type hint to be told the answer."
        }
        Prompt::Level => "Type a level's number or its name.",
        Prompt::Move | Prompt::PracticeMove | Prompt::HomeworkMove => {
            "Type a row, a column and a number: 2 3 7 puts 7 in row 2, column 3."
        }
        Prompt::LessonMove => "2 3 says that the next number goes in row 2, column 3.",
        Prompt::NumberKind => {
            "Type your homework, with _ for each blank: _ _ 8 / 7 11 15 / _ _ _\n\
             After it you may add sum 33, or use 7 to 15. 3x3 is an empty square.\n\
             With mixed numbers, put commas between the cells: 2, 4 1/2, _\n\
             The Up arrow brings back your last square. On its board, sum 33 works too.\n\
             To practise, type a number or a name from the list."
        }
        Prompt::PracticeSize(_) => "Type how many rows the square has. Start with 3.",
        Prompt::NextRow => "Type the next row of your square, with _ for each blank.",
        Prompt::Letter(_) => {
            "Type the number that the letter stands for. Mistakes cost nothing.\n\
             Type hint to see an equation, and hint again to see it solved."
        }
        Prompt::Sum => {
            "Your clues have many answers. Type what else the question says:\n\
 the sum (24), the numbers to use (2 to 10, 2..18 or a list), or none.\n\
 A range such as 2..18 means evenly spaced numbers: 2, 4, 6 and so on."
        }
        Prompt::PlayAgain => {
            "Type y to play again from the menu, or n to end the game.\n\
             Type a for another round like this one, without the menu.\n\
             An option of the menu works here too: 1 enters a square, and 2 uses a list."
        }
    };
    with_commands(instruction, prompt)
}

/// Returns the help for a prompt on the full-screen board, where the arrow keys move a cursor. The
/// full wording comes first, and then one that only names the words, for a board with little room.
pub(super) fn on_board(prompt: Prompt) -> Vec<Text> {
    const KEYS: &str = "Keys: Tab next blank, Backspace clear, ? hint, < undo, > redo";
    const PUZZLE_SYNONYMS: &str =
        "Also: back and oops mean undo, give up means reveal, pause means menu.";
    let (instruction, keys, words, synonyms);
    match prompt {
        Prompt::Value => {
            instruction = "Type the next number, or several with spaces, and press Enter.";
            keys = format!("{KEYS}, arrows move");
            words = "hint, show, undo, undo mistake, redo, restart, put, swap";
            synonyms = "Also: back and oops mean undo.";
        }
        Prompt::Move => {
            instruction = "Move to a cell with the arrows, and type its number.";
            keys = format!("{KEYS}, . notes");
            words = "hint, show, undo, redo, restart, put, swap, note, reveal";
            synonyms = PUZZLE_SYNONYMS;
        }
        Prompt::PracticeMove | Prompt::HomeworkMove => {
            instruction = "Move to a cell with the arrows, type its number, and press Enter.";
            keys = KEYS.into();
            words = if prompt == Prompt::HomeworkMove {
                "hint, sum, show, undo, redo, restart, put, swap, reveal"
            } else {
                "hint, show, undo, redo, restart, put, swap, reveal"
            };
            synonyms = PUZZLE_SYNONYMS;
        }
        Prompt::LessonMove => {
            instruction = "Move to where the next number goes, and press Enter.";
            keys = KEYS.into();
            words = "hint, show, undo, redo, restart, reveal";
            synonyms = "Also: back and oops mean undo, give up means reveal.";
        }
        _ => return vec![for_prompt(prompt)],
    }
    let mut full = with_commands(&format!("{instruction}\n{keys}"), prompt);
    // The synonyms go above the last line, which says how to leave.
    full.insert(full.len() - 1, format!("  {synonyms}"));
    let words = format!("Words: {words}");
    let brief = indented([instruction, &keys, &words, synonyms, HOW_TO_LEAVE]);
    let briefest = indented([&words, HOW_TO_LEAVE]);
    vec![full, brief, briefest]
}

/// Follows `instruction` with the commands that work at the prompt, and with how to leave.
fn with_commands(instruction: &str, prompt: Prompt) -> Text {
    let commands: &[&str] = match prompt {
        Prompt::Value => &[ENTRY_HINT, UNDO, UNDO_MISTAKE, PUT, SWAP],
        Prompt::Move => &[HINT, UNDO, PUT, SWAP, NOTE, REVEAL],
        Prompt::PracticeMove => &[HINT, UNDO, PUT, SWAP, REVEAL],
        Prompt::HomeworkMove => &[HINT, SUM, UNDO, PUT, SWAP, REVEAL],
        Prompt::LessonMove => &[LESSON_HINT, UNDO, LESSON_SHOW, LESSON_REVEAL],
        _ => &[],
    };
    indented(instruction.lines().chain(commands.iter().copied()).chain([HOW_TO_LEAVE]))
}
