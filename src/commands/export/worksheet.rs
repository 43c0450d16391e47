//! Puzzles as one printable web page, with the answers on a page of their own.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::ascii::{escaped, with_minus};
use crate::square::{Line, Notation, Number};
use crate::task::{Recipe, Task};
use crate::text::joined;
use crate::view::words;

/// All that decides a sheet.
pub(crate) struct SheetRequest {
    pub recipe: Recipe,
    pub amount: usize,
    pub title: Option<String>,
    pub seed: u64,
}

impl SheetRequest {
    /// The command that prints the same sheet.
    fn command(&self) -> String {
        let Recipe { number_kind, order, level, blanks, sums } = self.recipe;
        let mut words = vec![format!("magic-square puzzle --size {order} --level {level}")];
        words.extend(number_kind.map(|number_kind| format!("--practice {}", number_kind.name())));
        words.extend(sums.map(|sums| format!("--sum {sums}")));
        words.extend(blanks.map(|blanks| format!("--blanks {blanks}")));
        words.extend(self.title.as_deref().map(|title| format!("--title {}", quoted(title))));
        words.push(format!("--amount {} --seed {} --format html", self.amount, self.seed));
        words.join(" ")
    }
}

/// Every shell takes double quotes, but a Unix shell acts on some signs within them.
fn quoted(text: &str) -> String {
    if text.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

/// How squares share a sheet.
struct PageLayout {
    across: usize,
    down: usize,
    side_mm: usize,
}

impl PageLayout {
    fn of_puzzles(order: usize) -> Self {
        match order {
            ..=4 => Self { across: 2, down: 3, side_mm: 54 },
            5..=7 => Self { across: 2, down: 2, side_mm: 73 },
            _ => Self { across: 1, down: 2, side_mm: 81 },
        }
    }

    /// As large as lets them all share one page, or else as small as can be read.
    fn of_answers(order: usize, count: usize) -> Self {
        match (order, count) {
            (_, ..=2) => Self { across: 1, down: 2, side_mm: 84 },
            (_, ..=4) => Self { across: 2, down: 2, side_mm: 76 },
            (_, ..=6) => Self { across: 2, down: 3, side_mm: 52 },
            (..=5, ..=12) => Self { across: 3, down: 4, side_mm: 37 },
            (..=5, _) => Self { across: 4, down: 4, side_mm: 33 },
            _ => Self { across: 3, down: 3, side_mm: 48 },
        }
    }

    fn style(&self, order: usize) -> String {
        format!("--across:{};--cell:{:.1}mm", self.across, self.side_mm as f32 / order as f32)
    }
}

/// The tasks must all be of one kind. Only the answer page names it, and their IDs.
pub(crate) fn page(tasks: &[Task], request: &SheetRequest) -> String {
    const LONG_TITLE: usize = 28;
    let Some(first) = tasks.first() else {
        return String::new();
    };
    let (order, title) = (first.order(), request.title.as_deref().unwrap_or("Magic squares"));
    let (sheet, key) = (PageLayout::of_puzzles(order), PageLayout::of_answers(order, tasks.len()));
    let heading =
        html! { h1 class=[(title.chars().count() > LONG_TITLE).then_some("long")] { (title) } };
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
                        header { (heading) span.name { "Name" } }
                        p { (start) " so that every row, every column and both diagonals have the same sum." }
                        @for &(number, task) in tasks { (question(number, task)) }
                    }
                }
                @for tasks in numbered.chunks(key.across * key.down) {
                    section.answers style=(key.style(order)) {
                        header { (heading) h1 { "Answers" } }
                        p { (words::task(first)) ". To mark answers: " (unbroken("magic-square check --puzzle ID FILE")) }
                        @for &(number, task) in tasks {
                            figure {
                                figcaption { b { "Puzzle " (number) } @if let Task::Practice(_) = task { " · sum " (stacked(task.sum())) } }
                                (table(task, Shown::Answer))
                                p.id { "ID " (task.id()) }
                            }
                        }
                        footer { "Made by magic-square " (env!("CARGO_PKG_VERSION")) " with: " (unbroken(&request.command())) }
                    }
                }
            }
        }
    };
    escaped(&page.into_string())
}

fn question(number: usize, task: &Task) -> Markup {
    html! {
        figure {
            figcaption {
                b { "Puzzle " (number) } " · each line makes "
                @match task.shown_sum() { Some(sum) => b { (stacked(sum)) }, None => span.space {} }
            }
            (table(task, Shown::Clues))
            // With only a few blanks, the list would be the answers.
            @if let Task::Puzzle(puzzle) = task && !puzzle.has_spare_clue() {
                p.free { "Use: " (joined(puzzle.clues().free().iter(), " ")) }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Clues,
    Answer,
}

fn table(task: &Task, shown: Shown) -> Markup {
    let (order, clues, solution) = (task.order(), task.clues(), task.solution());
    let is_wide = match task.sum().notation() {
        Notation::Decimal { .. } => solution.number_width() > 3,
        _ => solution.values().any(|value| value <= Number::from(-10)),
    };
    html! {
        table class=[is_wide.then_some("wide")] {
            @for row in 0..order {
                tr {
                    @for cell in Line::Row(row).cells(order) {
                        @match clues.get(cell) {
                            Some(clue) => td.clue { (stacked(clue)) },
                            None => td { @if shown == Shown::Answer { (stacked(solution.get(cell))) } },
                        }
                    }
                }
            }
        }
    }
}

/// A fraction with its numerator above its denominator, and any whole part before it.
fn stacked(number: Number) -> Markup {
    let number = if number.notation() == Notation::Fraction {
        number.written_as(Notation::Mixed)
    } else {
        number
    };
    let written = with_minus(number);
    let Some((before, below)) = written.split_once('/') else {
        return html! { (written) };
    };
    let (whole, above) = before.split_at(before.rfind(' ').map_or(0, |space| space + 1));
    html! { (whole) span.fraction { span { (above) } span.slash { "/" } span { (below) } } }
}

/// A command in which no line ends between the hyphens of a flag.
fn unbroken(command: &str) -> Markup {
    html! {
        code {
            @for word in command.split_inclusive(' ') {
                @if word.starts_with("--") { span.flag { (word) } } @else { (word) }
            }
        }
    }
}
