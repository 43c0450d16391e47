//! What stands beside the board's square, or under it in a narrow window.

use console::style;

use crate::game::Scene;
use crate::puzzle::Numbers;
use crate::view::explain::lesson;
use crate::view::layout::{Text, beside, fit, indented, width};
use crate::view::typed;

/// Room for the margins. They change in width, and the panel should not move.
const MARGIN_COLUMNS: usize = 12;

pub(super) fn attach(framed: Text, scene: Scene, columns: usize) -> Text {
    let start = framed.iter().find_map(|line| frame_width(line)).unwrap_or(0) + MARGIN_COLUMNS;
    let (panel, brief) = match scene {
        Scene::Round(round) => match round.free() {
            Some(free) => {
                (free_numbers(free, columns.saturating_sub(start)), typed::free_numbers(free))
            }
            None => return framed,
        },
        Scene::Lesson(lesson) => {
            let question = style(lesson::question(lesson)).bold().to_string();
            (vec![String::new(), String::new(), question.clone()], question)
        }
    };
    if start + width(&panel) <= columns && panel.len() <= framed.len() {
        beside(&framed, &panel, start.saturating_sub(width(&framed)))
    } else {
        [framed, fit(indented([brief]), columns)].concat()
    }
}

/// How far the frame reaches, if this is its top line.
fn frame_width(line: &str) -> Option<usize> {
    line.find('╮').map(|corner| console::measure_text_width(&line[..corner]) + 1)
}

fn free_numbers(free: Numbers, columns: usize) -> Text {
    let across = ((columns + 1) / 3).clamp(1, 9);
    let numbers: Text = free.iter().map(|value| format!("{value:>2}")).collect();
    let rows = numbers.chunks(across).map(|row| style(row.join(" ")).cyan().to_string());
    let title = if numbers.is_empty() { "" } else { "Free numbers" };
    [String::new(), title.into()].into_iter().chain(rows).collect()
}
