//! Puzzles as one printable web page, with the answers on a page of their own.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::question::Task;
use crate::square::{Line, Notation, Number};
use crate::view::words;

/// How squares share a sheet.
struct Sheet {
    across: usize,
    down: usize,
    side_mm: usize,
}

impl Sheet {
    fn of_puzzles(order: usize) -> Self {
        match order {
            ..=4 => Self { across: 2, down: 3, side_mm: 48 },
            5..=7 => Self { across: 2, down: 2, side_mm: 73 },
            _ => Self { across: 1, down: 2, side_mm: 81 },
        }
    }

    fn of_answers(order: usize) -> Self {
        match order {
            ..=5 => Self { across: 4, down: 4, side_mm: 36 },
            _ => Self { across: 3, down: 3, side_mm: 52 },
        }
    }

    fn style(&self, order: usize) -> String {
        format!("--across:{};--cell:{:.1}mm", self.across, self.side_mm as f32 / order as f32)
    }
}

/// The tasks must all be of one kind. Only the answer page names their level.
pub(crate) fn page(tasks: &[Task], title: Option<&str>) -> String {
    const LONG_TITLE: usize = 28;
    let Some(first) = tasks.first() else {
        return String::new();
    };
    let (order, title) = (first.order(), title.unwrap_or("Magic squares"));
    let (sheet, key) = (Sheet::of_puzzles(order), Sheet::of_answers(order));
    let numbered: Vec<(usize, &Task)> = (1..).zip(tasks).collect();
    let start = match first {
        Task::Puzzle(_) => format!("Use each number from 1 to {} once,", order * order),
        Task::Practice(_) => "Fill in the blanks,".into(),
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("../../../assets/worksheet.css"))) }
            }
            body {
                @for tasks in numbered.chunks(sheet.across * sheet.down) {
                    section style=(sheet.style(order)) {
                        header { h1 class=[(title.chars().count() > LONG_TITLE).then_some("long")] { (title) } span.name { "Name" } }
                        p { (start) " so that every row, every column and both diagonals have the same sum." }
                        @for &(number, task) in tasks { (question(number, task)) }
                    }
                }
                @for tasks in numbered.chunks(key.across * key.down) {
                    section.answers style=(key.style(order)) {
                        header { h1 { "Answers" } span { (words::task(first)) } }
                        p { "The clues are shaded." }
                        @for &(number, task) in tasks {
                            figure {
                                figcaption { b { "Puzzle " (number) } @if let Task::Practice(_) = task { " · sum " (stacked(task.sum())) } }
                                (table(task, true))
                            }
                        }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn question(number: usize, task: &Task) -> Markup {
    html! {
        figure {
            figcaption {
                b { "Puzzle " (number) } " · each line makes "
                @match task.shown_sum() { Some(sum) => b { (stacked(sum)) }, None => span.space {} }
            }
            (table(task, false))
            // With only a few blanks, the list would be the answers.
            @if let Task::Puzzle(puzzle) = task && !puzzle.has_spare_clue() {
                p.free { "Use: " (words::joined(puzzle.clues().free().iter(), " ")) }
            }
            p.id { "ID " (task.id()) }
        }
    }
}

fn table(task: &Task, has_answers: bool) -> Markup {
    let (order, clues, solution) = (task.order(), task.clues(), task.solution());
    let is_wide = matches!(task, Task::Practice(_))
        && solution.number_width() > 3
        && task.sum().notation() != Notation::Fraction;
    html! {
        table class=[is_wide.then_some("wide")] {
            @for row in 0..order {
                tr {
                    @for cell in Line::Row(row).cells(order) {
                        @match clues.get(cell) {
                            Some(clue) => td.clue { (stacked(clue)) },
                            None => td { @if has_answers { (stacked(solution.get(cell))) } },
                        }
                    }
                }
            }
        }
    }
}

/// A fraction with its numerator above its denominator; any other number as it is.
fn stacked(number: Number) -> Markup {
    html! {
        @match number.to_string().split_once('/') {
            Some((above, below)) => span.fraction { span { (above) } span.slash { "/" } span { (below) } },
            None => (number),
        }
    }
}
