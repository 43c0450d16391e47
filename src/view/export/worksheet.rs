//! Puzzles as one printable web page, with the answers on a page of their own.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::puzzle::Puzzle;
use crate::square::Line;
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

/// The puzzles must all be of one order and level.
pub(crate) fn page(puzzles: &[Puzzle]) -> String {
    let Some(first) = puzzles.first() else {
        return String::new();
    };
    let (order, kind) = (first.clues().order(), words::puzzle(first));
    let (sheet, key) = (Sheet::of_puzzles(order), Sheet::of_answers(order));
    let numbered: Vec<(usize, &Puzzle)> = (1..).zip(puzzles).collect();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Magic squares: " (kind) }
                style { (PreEscaped(include_str!("../../../assets/worksheet.css"))) }
            }
            body {
                @for puzzles in numbered.chunks(sheet.across * sheet.down) {
                    section style=(sheet.style(order)) {
                        header { h1 { "Magic squares" } span.name { "Name" } }
                        p {
                            "Use each number from 1 to " (order * order)
                            " once, so that every row, every column and both diagonals have the same sum."
                        }
                        @for &(number, puzzle) in puzzles { (question(number, puzzle)) }
                    }
                }
                @for puzzles in numbered.chunks(key.across * key.down) {
                    section.answers style=(key.style(order)) {
                        header { h1 { "Answers" } span { (kind) } }
                        p { "The clues are shaded." }
                        @for &(number, puzzle) in puzzles {
                            figure { figcaption { b { "Puzzle " (number) } } (table(puzzle, true)) }
                        }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn question(number: usize, puzzle: &Puzzle) -> Markup {
    let clues = puzzle.clues();
    html! {
        figure {
            figcaption { b { "Puzzle " (number) } " · " (puzzle.level()) " · each line makes " b { (clues.target()) } }
            (table(puzzle, false))
            p.free { "Use: " (words::joined(clues.free().iter(), " ")) }
            p.id { "ID " (puzzle.id()) }
        }
    }
}

fn table(puzzle: &Puzzle, has_answers: bool) -> Markup {
    let order = puzzle.clues().order();
    html! {
        table {
            @for row in 0..order {
                tr {
                    @for cell in Line::Row(row).cells(order) {
                        @match puzzle.clues().get(cell) {
                            Some(clue) => td.clue { (clue) },
                            None => td { @if has_answers { (puzzle.solution().get(cell)) } },
                        }
                    }
                }
            }
        }
    }
}
