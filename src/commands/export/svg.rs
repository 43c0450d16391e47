//! The turtle's picture as a self-contained SVG.
//!
//! Every shape is written in its finished state, and the animations only lead up to that. So a
//! viewer that cannot animate shows the whole picture.

use maud::{Markup, html};

use super::ascii::{escaped, with_minus};
use crate::square::{Cell, Judgement, Line};
use crate::text::joined;
use crate::view::explain::verdict;
use crate::view::turtle;

const WIDTH: f32 = 760.0;
const HEIGHT: f32 = 800.0;
/// The grid's top left corner, and its side.
const LEFT: f32 = 100.0;
const TOP: f32 = 150.0;
const SIDE: f32 = 540.0;

const INK: &str = "#22303c";
const GREEN: &str = "#17803d";
const RED: &str = "#c62f2f";
const AMBER: &str = "#a86400";

type Point = (f32, f32);

struct Drawing<'a> {
    judgement: &'a Judgement,
    /// The side of a cell.
    pitch: f32,
    path: Vec<Cell>,
}

pub(crate) fn picture(judgement: &Judgement) -> String {
    let square = &judgement.square;
    let pitch = SIDE / square.order() as f32;
    let drawing = Drawing { judgement, pitch, path: turtle::path(square) };
    let (headline, summary) =
        (verdict::sentence(judgement), with_minus(verdict::summary(judgement)));
    let (ink, paper) = if judgement.is_magic() { (GREEN, "#fffdf4") } else { (RED, "#f5f5f7") };
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } width=(WIDTH) height=(HEIGHT)
            role="img" font-number_kind="'Segoe UI', Helvetica, Arial, sans-serif" text-anchor="middle" fill=(INK) {
            title { (headline) }
            desc { (summary) " A turtle walks from the smallest number to the largest." }
            rect width=(WIDTH) height=(HEIGHT) rx="24" fill=(paper) {}
            text x=(WIDTH / 2.0) y="62" font-size="36" font-weight="bold" fill=(ink) { (headline) }
            text x=(WIDTH / 2.0) y="96" font-size="18" { (summary) }
            (drawing.grid(ink))
            (drawing.trail())
            (drawing.numbers())
            (drawing.sums())
            (drawing.turtle())
        }
    };
    escaped(&picture.into_string())
}

/// Two decimals are finer than any screen.
fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

impl Drawing<'_> {
    fn centre(&self, cell: Cell) -> Point {
        let along = |place: usize| (place as f32 + 0.5) * self.pitch;
        (round(LEFT + along(cell.column)), round(TOP + along(cell.row)))
    }

    /// One step for each number: the last takes the turtle off it.
    fn duration(&self) -> String {
        format!("{}s", round((self.path.len() as f32 * 0.5).min(12.0)))
    }

    fn colour(&self, step: usize) -> String {
        const RAINBOW: [[f32; 3]; 6] = [
            [226.0, 64.0, 64.0],
            [240.0, 150.0, 20.0],
            [84.0, 176.0, 60.0],
            [20.0, 164.0, 190.0],
            [64.0, 100.0, 226.0],
            [164.0, 70.0, 206.0],
        ];
        if !self.judgement.is_magic() {
            return "#8a8f99".into();
        }
        let place = step as f32 / self.path.len() as f32 * (RAINBOW.len() - 1) as f32;
        let (from, to) = (RAINBOW[place as usize], RAINBOW[place as usize + 1]);
        let [red, green, blue] =
            [0, 1, 2].map(|part| (from[part] + (to[part] - from[part]) * place.fract()) as u8);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// The cells, tinted along each line that is off.
    fn grid(&self, ink: &str) -> Markup {
        let order = self.judgement.square.order();
        let rule = |place: usize| {
            let (x, y) =
                (round(LEFT + place as f32 * self.pitch), round(TOP + place as f32 * self.pitch));
            format!("M{x} {TOP}v{SIDE}M{LEFT} {y}h{SIDE}")
        };
        let tint = |line: Line| {
            let side = round(self.pitch);
            let corner = |cell: Cell| {
                (round(self.centre(cell).0 - side / 2.0), round(self.centre(cell).1 - side / 2.0))
            };
            line.cells(order)
                .map(corner)
                .map(|(x, y)| format!("M{x} {y}h{side}v{side}h-{side}z"))
                .collect::<String>()
        };
        html! {
            rect x=(LEFT) y=(TOP) width=(SIDE) height=(SIDE) fill="#fff" {}
            @for line in self.judgement.lines_off() { path d=(tint(line)) fill=(RED) fill-opacity="0.09" {} }
            path d=((1..order).map(rule).collect::<String>()) stroke="#d5d9de" fill="none" {}
            rect x=(LEFT) y=(TOP) width=(SIDE) height=(SIDE) rx="4" fill="none" stroke=(ink) stroke-width="3" {}
        }
    }

    fn trail(&self) -> Markup {
        let share = |step: usize| format!("{:.4}", step as f32 / self.path.len() as f32);
        html! {
            g stroke-width=(round((self.pitch / 20.0).clamp(0.7, 7.0))) stroke-opacity="0.8" {
                @for (step, pair) in self.path.windows(2).enumerate() {
                    @let (from, to) = (self.centre(pair[0]), self.centre(pair[1]));
                    @let length = (to.0 - from.0).hypot(to.1 - from.1).ceil();
                    line x1=(from.0) y1=(from.1) x2=(to.0) y2=(to.1) stroke=(self.colour(step)) stroke-dasharray=(length) {
                        animate attributeName="stroke-dashoffset" dur=(self.duration())
                            values={ (length) ";" (length) ";0;0" }
                            keyTimes={ "0;" (share(step)) ";" (share(step + 1)) ";1" } {}
                    }
                }
            }
        }
    }

    fn numbers(&self) -> Markup {
        // Rings around so many numbers would hide the trail.
        let is_crowded = self.judgement.square.order() > 12;
        let digits = self.judgement.square.number_width().max(2) as f32;
        let radius = round((self.pitch * (0.13 + 0.07 * digits).min(0.48)).min(36.0));
        let size = round(radius * 2.5 / digits.max(2.1));
        html! {
            g font-size=(size) font-weight="bold" {
                @for (step, &cell) in self.path.iter().enumerate() {
                    @let (x, y) = self.centre(cell);
                    @if is_crowded {
                        circle cx=(x) cy=(y) r=(round(radius * 0.8)) fill="#fff" fill-opacity="0.6" {}
                    } @else {
                        circle cx=(x) cy=(y) r=(radius) fill="#fff" stroke=(self.colour(step)) stroke-width=(round(radius / 9.0)) {}
                    }
                    text x=(x) y=(round(y + size * 0.35)) { (with_minus(self.judgement.square.get(cell))) }
                }
            }
        }
    }

    fn sums(&self) -> Markup {
        let order = self.judgement.square.order();
        let digits = Line::all(order)
            .map(|line| self.judgement.sum(line).to_string().len())
            .max()
            .unwrap_or(1) as f32;
        let size = round(
            (self.pitch.min(90.0) * 1.5 / (digits + 1.0)).min(130.0 / (digits + 2.0)).min(24.0),
        );
        let (right, below) = (LEFT + SIDE + 14.0, TOP + SIDE + 14.0 + size);
        let sum = |line: Line| {
            let (mark, ink) = verdict::mark(self.judgement, line, [GREEN, AMBER, RED]);
            let (x, y, arrow) = match line {
                Line::Row(row) => (right, self.centre(Cell::new(row, 0)).1 + size * 0.35, ""),
                Line::Column(column) => (self.centre(Cell::new(0, column)).0, below, ""),
                Line::Diagonal => (right - 8.0, below, "↘\u{fe0e} "),
                Line::AntiDiagonal => (right - 8.0, TOP - 12.0, "↗\u{fe0e} "),
            };
            let is_column = matches!(line, Line::Column(_));
            html! {
                text x=(x) y=(round(y)) fill=(ink) text-anchor=[(!is_column).then_some("start")] {
                    (arrow) (with_minus(self.judgement.sum(line)))
                    @if is_column { tspan x=(x) dy="1.2em" { (mark) } } @else { " " (mark) }
                }
            }
        };
        html! { g font-size=(size) font-weight="bold" { @for line in Line::all(order) { (sum(line)) } } }
    }

    fn turtle(&self) -> Markup {
        let mut stops: Vec<Point> = self.path.iter().map(|&cell| self.centre(cell)).collect();
        let last = stops[stops.len() - 1];
        let aside = (self.pitch * 0.45).clamp(16.0, 56.0);
        let rest = (last.0 + aside, last.1 - aside);
        stops.push(rest);
        // The walk is told from the resting place, where a still picture has the turtle.
        let walk = stops
            .iter()
            .map(|stop| format!("{},{}", round(stop.0 - rest.0), round(stop.1 - rest.1)));
        let (skin, shell) =
            if self.judgement.is_magic() { ("#7cc46a", "#2e7d32") } else { ("#b4b9a8", "#6f7566") };
        html! {
            g transform={ "translate(" (round(rest.0)) " " (round(rest.1)) ")" } {
                g {
                    animateMotion dur=(self.duration()) values=(joined(walk, ";")) calcMode="linear" rotate="auto" fill="freeze" {}
                    g transform={ "scale(" (round(aside / 42.0)) ")" } fill=(skin) stroke="#1d3b1f" stroke-width="1.2" {
                        path d="M-16 -3 L-27 0 L-16 3z" {}
                        @for (x, y, turn) in [(11, -14, -50), (11, 14, 50), (-12, -13, 50), (-12, 13, -50)] {
                            ellipse rx="8" ry="4.5" transform={ "translate(" (x) " " (y) ") rotate(" (turn) ")" } {}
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
