//! Writes a worksheet: one printable web page with the puzzles first, and their answers on separate
//! sheets of paper after them.

use std::collections::BTreeSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::ascii::{escape_non_ascii, with_minus_signs};
use crate::puzzle::{Origin, Puzzle, Recipe};
use crate::square::{Line, Notation, Number};
use crate::text::joined;
use crate::view::words;

/// Everything that decides what is on a worksheet. The same request always gives the same sheet.
pub(crate) struct SheetRequest {
    pub recipe: Recipe,
    /// The number of puzzles.
    pub amount: usize,
    pub title: Option<String>,
    pub seed: u64,
}

impl SheetRequest {
    /// Builds the command line that prints this sheet again, for the footer. It leaves out the
    /// title, because no way of quoting a text works in every shell.
    fn command(&self) -> String {
        let Recipe { number_kind, order, level, blanks, sums } = self.recipe;
        let mut words = vec![format!("magic-square puzzle --size {order} --level {level}")];
        words.extend(number_kind.map(|number_kind| format!("--practice {}", number_kind.name())));
        words.extend(sums.map(|sums| format!("--sum {sums}")));
        words.extend(blanks.map(|blanks| format!("--blanks {blanks}")));
        words.push(format!("--amount {} --seed {} --format html", self.amount, self.seed));
        words.push("> sheet.html".into());
        words.join(" ")
    }
}

/// How many squares go across and down one printed page, and how large each square is.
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

    /// Chooses the largest size at which all `count` answers fit on one page. If they do not fit at
    /// any readable size, it chooses the smallest readable one.
    /// The sizes leave room on Letter paper for a title of two lines and for the longest IDs.
    fn of_answers(order: usize, count: usize) -> Self {
        match (order, count) {
            (_, ..=2) => Self { across: 1, down: 2, side_mm: 84 },
            (_, ..=4) => Self { across: 2, down: 2, side_mm: 76 },
            (_, ..=6) => Self { across: 2, down: 3, side_mm: 46 },
            (..=5, ..=12) => Self { across: 3, down: 4, side_mm: 33 },
            (..=5, _) => Self { across: 4, down: 4, side_mm: 29 },
            _ => Self { across: 3, down: 3, side_mm: 41 },
        }
    }

    fn squares_per_page(&self) -> usize {
        self.across * self.down
    }

    /// Sets the CSS variables that `worksheet.css` reads, as in `--across:2;--cell:18.0mm`.
    fn style(&self, order: usize) -> String {
        format!("--across:{};--cell:{:.1}mm", self.across, self.side_mm as f32 / order as f32)
    }
}

/// The numbers that belong in the blanks, in ascending order.
fn missing_numbers(puzzle: &Puzzle) -> BTreeSet<Number> {
    puzzle.clues.blanks().map(|cell| puzzle.solution.get(cell)).collect()
}

/// Builds the whole HTML document. The puzzles must all be of one kind and order. Their kind and
/// their IDs are printed only with the answers.
pub(crate) fn page(puzzles: &[Puzzle], request: &SheetRequest) -> String {
    /// A longer title than this gets the CSS class `long`.
    const MAX_SHORT_TITLE_CHARS: usize = 20;
    let Some(first) = puzzles.first() else {
        return String::new();
    };
    let (order, title) = (first.order(), request.title.as_deref().unwrap_or("Magic squares"));
    let (puzzle_layout, answer_layout) =
        (PageLayout::of_puzzles(order), PageLayout::of_answers(order, puzzles.len()));
    let heading = html! { h1 class=[(title.chars().count() > MAX_SHORT_TITLE_CHARS).then_some("long")] { (title) } };
    let digit_class = digit_class(puzzles);
    let numbered: Vec<(usize, &Puzzle)> = (1..).zip(puzzles).collect();
    let instruction = match first.origin {
        Origin::Classic => format!("Use each number from 1 to {} once,", order * order),
        Origin::Practice(_) | Origin::Homework => "Fill in the blanks,".into(),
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
                @for puzzles in numbered.chunks(puzzle_layout.squares_per_page()) {
                    section style=(puzzle_layout.style(order)) {
                        header { (heading) span.name { "Name" } span.date { "Date" } }
                        p { (instruction) " so that every row, every column and both diagonals have the same sum." }
                        @for &(number, puzzle) in puzzles { (puzzle_figure(number, puzzle, digit_class)) }
                    }
                }
                @for puzzles in numbered.chunks(answer_layout.squares_per_page()) {
                    section.answers style=(answer_layout.style(order)) {
                        header { (heading) h1 { "Answers" } }
                        p { (words::puzzle_name(first)) ". To mark answers: " (command_markup("magic-square check --puzzle ID FILE")) ". For the whole sheet, repeat " (command_markup("--puzzle ID")) " for each puzzle." }
                        @for &(number, puzzle) in puzzles {
                            figure {
                                figcaption { b { "Puzzle " (number) } @if puzzle.origin != Origin::Classic { " · sum " (number_markup(puzzle.sum)) } }
                                (table(puzzle, TableContent::Answer, digit_class))
                                p.id { "ID " (puzzle.id()) }
                            }
                        }
                        footer { "Made by magic-square " (env!("CARGO_PKG_VERSION")) " with: " (command_markup(&request.command())) }
                    }
                }
            }
        }
    };
    escape_non_ascii(&page.into_string())
}

/// Chooses the CSS class that makes the digits small enough for the longest number on the sheet.
/// Every table gets the same class, so that all digits have one size.
fn digit_class(puzzles: &[Puzzle]) -> Option<&'static str> {
    if puzzles.iter().any(has_long_number) {
        return Some("wide");
    }
    puzzles.iter().any(has_fraction).then_some("fractions")
}

/// Whether the answer holds a number such as 12.5 or -10.
fn has_long_number(puzzle: &Puzzle) -> bool {
    let solution = &puzzle.solution;
    match puzzle.sum.notation() {
        Notation::Decimal { .. } => solution.number_width() > 3,
        _ => solution.values().any(|value| value <= Number::from(-10)),
    }
}

fn has_fraction(puzzle: &Puzzle) -> bool {
    puzzle.solution.values().any(|value| value.to_string().contains('/'))
}

/// Builds one puzzle as the pupil sees it: a caption, the clues, and perhaps the numbers to use.
fn puzzle_figure(number: usize, puzzle: &Puzzle, digit_class: Option<&str>) -> Markup {
    html! {
        figure {
            figcaption {
                b { "Puzzle " (number) } " · each line makes "
                @match puzzle.shown_sum() { Some(sum) => b { (number_markup(sum)) }, None => span.space {} }
            }
            (table(puzzle, TableContent::Clues, digit_class))
            // A puzzle with more clues than its level needs gets no list of the missing numbers,
            // because with few blanks the list would give the answers away.
            @if puzzle.origin == Origin::Classic && !puzzle.has_spare_clue() {
                p.free { "Use: " (joined(missing_numbers(puzzle), " ")) }
            }
        }
    }
}

/// Whether a table shows only the clues, or the whole answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TableContent {
    Clues,
    Answer,
}

fn table(puzzle: &Puzzle, content: TableContent, digit_class: Option<&str>) -> Markup {
    let (order, clues, solution) = (puzzle.order(), &puzzle.clues, &puzzle.solution);
    html! {
        table class=[digit_class] {
            @for row in 0..order {
                tr {
                    @for cell in Line::Row(row).cells(order) {
                        @match clues.get(cell) {
                            Some(clue) => td.clue { (number_markup(clue)) },
                            None => td { @if content == TableContent::Answer { (number_markup(solution.get(cell))) } },
                        }
                    }
                }
            }
        }
    }
}

/// Writes a number as a textbook would. A fraction has its numerator above its denominator, after
/// any whole part, so `7/4` is shown as 1¾.
fn number_markup(number: Number) -> Markup {
    let number = if number.notation() == Notation::Fraction {
        number.written_as(Notation::Mixed)
    } else {
        number
    };
    let written = with_minus_signs(number);
    let Some((before_slash, denominator)) = written.split_once('/') else {
        return html! { (written) };
    };
    let (whole, numerator) =
        before_slash.split_at(before_slash.rfind(' ').map_or(0, |space| space + 1));
    html! { (whole) span.fraction { span { (numerator) } span.slash { "/" } span { (denominator) } } }
}

/// Marks up a command so that the browser does not break a line inside a flag such as `--size`.
fn command_markup(command: &str) -> Markup {
    html! {
        code {
            @for word in command.split_inclusive(' ') {
                @if word.starts_with("--") { span.flag { (word) } } @else { (word) }
            }
        }
    }
}
