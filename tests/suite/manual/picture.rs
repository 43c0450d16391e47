//! The README's picture must show two real screens of the game. `.ci/picture` redraws it.

use maud::{Markup, html};
use vt100::{Cell, Color, Screen};

use crate::support::pty::Pty;
use crate::support::*;

const COLUMNS: u16 = 62;
const ROWS: u16 = 19;
/// The width and height of a character, and the margin of a window, in pixels.
const WIDTH: u16 = 9;
const HEIGHT: u16 = 18;
const EDGE: u16 = 14;
const PAPER: &str = "#1d2129";

fn colour(colour: Color) -> Option<String> {
    const BASIC: [&str; 8] =
        [PAPER, "#f47067", "#6bd275", "#f0c75e", "#6cb6ff", "#dcbdfb", "#56d4dd", "#e6edf3"];
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        Color::Idx(index @ ..8) => Some(BASIC[usize::from(index)].into()),
        Color::Idx(index @ 16..232) => Some(format!(
            "rgb({},{},{})",
            level((index - 16) / 36),
            level((index - 16) / 6 % 6),
            level((index - 16) % 6)
        )),
        _ => None,
    }
}

/// Draws one character. Box lines and Braille dots become shapes, so that they join up in any
/// font.
fn character(cell: &Cell, x: u16, y: u16) -> Markup {
    let (mut ink, mut paper) =
        (colour(cell.fgcolor()).unwrap_or("#e6edf3".into()), colour(cell.bgcolor()));
    if cell.inverse() {
        paper = Some(std::mem::replace(&mut ink, PAPER.into()));
    }
    let (c, opacity) =
        (cell.contents().chars().next().unwrap_or(' '), cell.dim().then_some("0.55"));
    let arms = [("─╮╯┤┬┴┼", "h-4.5"), ("─╭╰├┬┴┼", "h4.5"), ("│╰╯├┤┴┼", "v-9"), ("│╭╮├┤┬┼", "v9")];
    let mut shape: String = arms
        .iter()
        .filter(|arm| arm.0.contains(c))
        .map(|arm| format!("M{}.5 {}{}", x + 4, y + 9, arm.1))
        .collect();
    let dots = (c as u32).checked_sub(0x2800).filter(|&dots| dots < 256).unwrap_or(0);
    for (bit, (across, down)) in
        [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)].into_iter().enumerate()
    {
        if dots >> bit & 1 == 1 {
            shape += &format!(
                "M{} {}h.1",
                f32::from(x) + 2.25 + 4.5 * across as f32,
                f32::from(y) + 2.25 + 4.5 * down as f32
            );
        }
    }
    html! {
        @if let Some(paper) = paper { rect x=(x) y=(y) width=(WIDTH + 1) height=(HEIGHT) fill=(paper) {} }
        @if !shape.is_empty() {
            path d=(shape) stroke=(ink) opacity=[opacity] stroke-width=[(dots > 0).then_some(2.6)] stroke-linecap=[(dots > 0).then_some("round")] {}
        } @else if c != ' ' {
            text x=(x) y=(y + 14) fill=(ink) opacity=[opacity] font-weight=[cell.bold().then_some("bold")] { (cell.contents()) }
        }
    }
}

/// Draws a screen as a window, starting at the row that contains `top`.
fn window(screen: &Screen, top: &str, left: u16) -> Markup {
    let first = screen.rows(0, COLUMNS).position(|row| row.contains(top)).unwrap() as u16;
    html! {
        rect x=(left) width=(COLUMNS * WIDTH + 2 * EDGE) height=(ROWS * HEIGHT + 2 * EDGE) rx="10" fill=(PAPER) {}
        @for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
            @if let Some(cell) = screen.cell(first + row, column) { (character(cell, left + EDGE + column * WIDTH, EDGE + row * HEIGHT)) }
        }
    }
}

#[test]
fn the_readmes_picture_is_the_real_game() {
    let home = Home::new();
    let start = |arguments: &'static str| {
        Pty::spawn(
            &home,
            [PROGRAM].into_iter().chain(arguments.split_whitespace()),
            (COLUMNS, ROWS),
        )
    };
    let half_entered = start("--no-save")
        .choose(option::ENTER_A_SQUARE)
        .answer(prompt::SIZE, "3")
        .answer(prompt::VALUE, "4 9 2 3 5")
        .frame("+7");
    let win = start("")
        .choose(option::ENTER_A_SQUARE)
        .answer(prompt::SIZE, "3")
        .answer(prompt::VALUE, "4 9 2 3 5 7 8 1 6")
        .frame(prompt::PLAY_AGAIN);
    let side = COLUMNS * WIDTH + 2 * EDGE;
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (2 * side + EDGE) " " (ROWS * HEIGHT + 2 * EDGE) } role="img"
            font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15" {
            title { "Option 1: a square half entered, and the finished Lo Shu with the turtle's walk" }
            (window(&half_entered, "Your 3×3 square", 0)) (window(&win, phrase::YOUR_SQUARE, side + EDGE))
        }
    };
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/game.svg");
    if std::env::var_os("REDRAW_PICTURE").is_some() {
        std::fs::write(path, &picture.0).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == picture.0,
        "the game has changed: run .ci/picture"
    );
}
