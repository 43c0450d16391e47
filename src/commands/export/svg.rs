//! Draws a square as a self-contained, animated SVG, in which a turtle walks from the smallest
//! number to the largest and leaves a trail.
//!
//! Every shape is written in its finished state, and the animations only lead up to that state, so
//! a viewer that cannot animate still shows the whole picture. Lengths are in SVG units.

use maud::{Markup, html};

use super::ascii::{escape_non_ascii, with_minus_signs};
use crate::square::{Cell, Line, Verdict};
use crate::text::joined;
use crate::view::explain::verdict;
use crate::view::turtle;

const WIDTH: f32 = 760.0;
const HEIGHT: f32 = 800.0;
/// The grid's top left corner is at `GRID_LEFT`, `GRID_TOP`, and its sides are `GRID_SIDE` long.
const GRID_LEFT: f32 = 100.0;
const GRID_TOP: f32 = 150.0;
const GRID_SIDE: f32 = 540.0;
/// The space between the grid and the sums that stand to its right and under it.
const GAP_BEFORE_SUMS: f32 = 14.0;

const TEXT_COLOUR: &str = "#22303c";
const GREEN: &str = "#17803d";
const RED: &str = "#c62f2f";
const AMBER: &str = "#a86400";
const GREY: &str = "#8a8f99";

/// Text looks centred on a point when its baseline is this fraction of the font size below it.
const BASELINE_SHIFT: f32 = 0.35;
/// In a larger square than this, rings around the numbers would hide the trail.
const MAX_ORDER_WITH_RINGS: usize = 12;

/// An x and a y coordinate. The y axis points down.
type Point = (f32, f32);

struct Drawing<'a> {
    verdict: &'a Verdict,
    /// The width and height of one cell.
    cell_side: f32,
    /// The cells in the order in which the turtle visits them.
    path: Vec<Cell>,
}

/// Builds the whole SVG document: the verdict as a heading, and the square under it.
pub(crate) fn picture(verdict: &Verdict) -> String {
    let square = &verdict.square;
    let cell_side = GRID_SIDE / square.order() as f32;
    let drawing = Drawing { verdict, cell_side, path: turtle::path(square) };
    let (headline, summary) =
        (verdict::sentence(verdict), with_minus_signs(verdict::summary(verdict)));
    let (verdict_colour, background) =
        if verdict.is_magic() { (GREEN, "#fffdf4") } else { (RED, "#f5f5f7") };
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } width=(WIDTH) height=(HEIGHT)
            role="img" font-family="'Segoe UI', Helvetica, Arial, sans-serif" text-anchor="middle" fill=(TEXT_COLOUR) {
            title { (headline) }
            desc { (summary) " A turtle walks from the smallest number to the largest." }
            rect width=(WIDTH) height=(HEIGHT) rx="24" fill=(background) {}
            text x=(WIDTH / 2.0) y="62" font-size="36" font-weight="bold" fill=(verdict_colour) { (headline) }
            text x=(WIDTH / 2.0) y="96" font-size="18" { (summary) }
            (drawing.grid(verdict_colour))
            (drawing.trail())
            (drawing.numbers())
            (drawing.sums())
            (drawing.turtle())
        }
    };
    escape_non_ascii(&picture.into_string())
}

/// Rounds to two decimal places, which keeps the file short and is finer than a screen can show.
fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

impl Drawing<'_> {
    fn centre(&self, cell: Cell) -> Point {
        let offset = |index: usize| (index as f32 + 0.5) * self.cell_side;
        (round(GRID_LEFT + offset(cell.column)), round(GRID_TOP + offset(cell.row)))
    }

    /// Returns the time that the walk takes, such as `4.5s`. There is one step for each number,
    /// because the last step takes the turtle off the largest number.
    fn duration(&self) -> String {
        const SECONDS_PER_STEP: f32 = 0.5;
        const MAX_SECONDS: f32 = 12.0;
        format!("{}s", round((self.path.len() as f32 * SECONDS_PER_STEP).min(MAX_SECONDS)))
    }

    /// Returns the colour of one step, such as `#e24040`. The trail runs through the rainbow if the
    /// square is magic, and is grey if it is not.
    fn trail_colour(&self, step: usize) -> String {
        const RAINBOW: [[f32; 3]; 6] = [
            [226.0, 64.0, 64.0],
            [240.0, 150.0, 20.0],
            [84.0, 176.0, 60.0],
            [20.0, 164.0, 190.0],
            [64.0, 100.0, 226.0],
            [164.0, 70.0, 206.0],
        ];
        if !self.verdict.is_magic() {
            return GREY.into();
        }
        // The step falls between two colours of the rainbow, which are blended.
        let position = step as f32 / self.path.len() as f32 * (RAINBOW.len() - 1) as f32;
        let (from, to) = (RAINBOW[position as usize], RAINBOW[position as usize + 1]);
        let [red, green, blue] = [0, 1, 2].map(|channel| {
            (from[channel] + (to[channel] - from[channel]) * position.fract()) as u8
        });
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// Draws the grid, and tints the cells of each line that has the wrong sum.
    fn grid(&self, border_colour: &str) -> Markup {
        let order = self.verdict.square.order();
        let grid_lines = |index: usize| {
            let (x, y) = (
                round(GRID_LEFT + index as f32 * self.cell_side),
                round(GRID_TOP + index as f32 * self.cell_side),
            );
            format!("M{x} {GRID_TOP}v{GRID_SIDE}M{GRID_LEFT} {y}h{GRID_SIDE}")
        };
        let cells_outline = |line: Line| {
            let side = round(self.cell_side);
            let corner = |cell: Cell| {
                (round(self.centre(cell).0 - side / 2.0), round(self.centre(cell).1 - side / 2.0))
            };
            line.cells(order)
                .map(corner)
                .map(|(x, y)| format!("M{x} {y}h{side}v{side}h-{side}z"))
                .collect::<String>()
        };
        html! {
            rect x=(GRID_LEFT) y=(GRID_TOP) width=(GRID_SIDE) height=(GRID_SIDE) fill="#fff" {}
            @for line in self.verdict.lines_off() { path d=(cells_outline(line)) fill=(RED) fill-opacity="0.09" {} }
            path d=((1..order).map(grid_lines).collect::<String>()) stroke="#d5d9de" fill="none" {}
            rect x=(GRID_LEFT) y=(GRID_TOP) width=(GRID_SIDE) height=(GRID_SIDE) rx="4" fill="none" stroke=(border_colour) stroke-width="3" {}
        }
    }

    /// Draws a line for each step of the walk. Each line is one dash as long as itself, and the
    /// animation slides that dash into view while the turtle takes the step.
    fn trail(&self) -> Markup {
        let time_fraction = |step: usize| format!("{:.4}", step as f32 / self.path.len() as f32);
        html! {
            g stroke-width=(round((self.cell_side / 20.0).clamp(0.7, 7.0))) stroke-opacity="0.8" {
                @for (step, pair) in self.path.windows(2).enumerate() {
                    @let (from, to) = (self.centre(pair[0]), self.centre(pair[1]));
                    @let length = (to.0 - from.0).hypot(to.1 - from.1).ceil();
                    line x1=(from.0) y1=(from.1) x2=(to.0) y2=(to.1) stroke=(self.trail_colour(step)) stroke-dasharray=(length) {
                        animate attributeName="stroke-dashoffset" dur=(self.duration())
                            values={ (length) ";" (length) ";0;0" }
                            keyTimes={ "0;" (time_fraction(step)) ";" (time_fraction(step + 1)) ";1" } {}
                    }
                }
            }
        }
    }

    /// Draws each number on a white disc. The disc grows, and the font shrinks, with the length of
    /// the longest number.
    fn numbers(&self) -> Markup {
        let is_crowded = self.verdict.square.order() > MAX_ORDER_WITH_RINGS;
        // The radius is 13% of a cell's side and 7% more for each digit, but the disc stays inside
        // its cell. The font size then makes the digits fit across the disc.
        let digits = self.verdict.square.number_width().max(2) as f32;
        let radius = round((self.cell_side * (0.13 + 0.07 * digits).min(0.48)).min(36.0));
        let font_size = round(radius * 2.5 / digits.max(2.1));
        html! {
            g font-size=(font_size) font-weight="bold" {
                @for (step, &cell) in self.path.iter().enumerate() {
                    @let (x, y) = self.centre(cell);
                    @if is_crowded {
                        circle cx=(x) cy=(y) r=(round(radius * 0.8)) fill="#fff" fill-opacity="0.6" {}
                    } @else {
                        circle cx=(x) cy=(y) r=(radius) fill="#fff" stroke=(self.trail_colour(step)) stroke-width=(round(radius / 9.0)) {}
                    }
                    text x=(x) y=(round(y + font_size * BASELINE_SHIFT)) { (with_minus_signs(self.verdict.square.get(cell))) }
                }
            }
        }
    }

    /// Writes the sum of each row to its right, of each column under it, and of each diagonal at
    /// its right end. A mark and a colour show whether the sum is correct.
    fn sums(&self) -> Markup {
        let order = self.verdict.square.order();
        let digits = Line::all(order)
            .map(|line| self.verdict.sum(line).to_string().len())
            .max()
            .unwrap_or(1) as f32;
        // The font size has three limits: a sum must fit under its column, it must fit in the right
        // margin with its mark, and it is never above 24.
        let font_size = round(
            (self.cell_side.min(90.0) * 1.5 / (digits + 1.0)).min(130.0 / (digits + 2.0)).min(24.0),
        );
        let right = GRID_LEFT + GRID_SIDE + GAP_BEFORE_SUMS;
        let below = GRID_TOP + GRID_SIDE + GAP_BEFORE_SUMS + font_size;
        let sum = |line: Line| {
            let (mark, colour) = verdict::tick_or_cross(self.verdict, line, [GREEN, AMBER, RED]);
            let (x, y, arrow) = match line {
                Line::Row(row) => {
                    (right, self.centre(Cell::new(row, 0)).1 + font_size * BASELINE_SHIFT, "")
                }
                Line::Column(column) => (self.centre(Cell::new(0, column)).0, below, ""),
                // U+FE0E asks for the arrow to be drawn as text, not as an emoji.
                Line::Diagonal => (right - 8.0, below, "↘\u{fe0e} "),
                Line::AntiDiagonal => (right - 8.0, GRID_TOP - 12.0, "↗\u{fe0e} "),
            };
            let is_column = matches!(line, Line::Column(_));
            html! {
                text x=(x) y=(round(y)) fill=(colour) text-anchor=[(!is_column).then_some("start")] {
                    (arrow) (with_minus_signs(self.verdict.sum(line)))
                    @if is_column { tspan x=(x) dy="1.2em" { (mark) } } @else { " " (mark) }
                }
            }
        };
        html! { g font-size=(font_size) font-weight="bold" { @for line in Line::all(order) { (sum(line)) } } }
    }

    /// Draws the turtle, which walks along the path and comes to rest beside the last number.
    fn turtle(&self) -> Markup {
        /// The turtle is drawn at full size when it rests this far across and up from the last
        /// number. It shrinks and grows with that distance.
        const FULL_SIZE_OFFSET: f32 = 42.0;
        let mut stops: Vec<Point> = self.path.iter().map(|&cell| self.centre(cell)).collect();
        let last = stops[stops.len() - 1];
        let rest_offset = (self.cell_side * 0.45).clamp(16.0, 56.0);
        let rest = (last.0 + rest_offset, last.1 - rest_offset);
        stops.push(rest);
        // The stops are given relative to the resting place, because that is where the turtle is
        // drawn when there is no animation.
        let walk = stops
            .iter()
            .map(|stop| format!("{},{}", round(stop.0 - rest.0), round(stop.1 - rest.1)));
        let (skin, shell) =
            if self.verdict.is_magic() { ("#7cc46a", "#2e7d32") } else { ("#b4b9a8", "#6f7566") };
        html! {
            g transform={ "translate(" (round(rest.0)) " " (round(rest.1)) ")" } {
                g {
                    animateMotion dur=(self.duration()) values=(joined(walk, ";")) calcMode="linear" rotate="auto" fill="freeze" {}
                    g transform={ "scale(" (round(rest_offset / FULL_SIZE_OFFSET)) ")" } fill=(skin) stroke="#1d3b1f" stroke-width="1.2" {
                        // The turtle faces right. Its parts are the tail, the legs, the head, the
                        // eyes, the shell and the pattern on the shell.
                        path d="M-16 -3 L-27 0 L-16 3z" {}
                        @for (x, y, angle) in [(11, -14, -50), (11, 14, 50), (-12, -13, 50), (-12, 13, -50)] {
                            ellipse rx="8" ry="4.5" transform={ "translate(" (x) " " (y) ") rotate(" (angle) ")" } {}
                        }
                        ellipse cx="23" rx="8.5" ry="7" {}
                        path d="M26 -3.2h.1M26 3.2h.1" stroke-width="2.6" stroke-linecap="round" {}
                        ellipse rx="19" ry="15" fill=(shell) {}
                        path d="M-8 0l4 -6h8l4 6l-4 6h-8zM-8 0h-10M8 0h10M-4 -6l-5 -7M4 -6l5 -7M-4 6l-5 7M4 6l5 7" fill="none" stroke=(skin) {}
                    }
                }
            }
        }
    }
}
