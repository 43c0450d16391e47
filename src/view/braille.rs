//! A canvas of dots, two across and four down in each character.

use console::{Style, measure_text_width};

use super::layout::Text;

pub(crate) type Dot = (usize, usize);

#[derive(Clone, Default)]
struct Tile {
    dots: u8,
    style: Style,
    /// Text in place of the dots; empty under the rest of a wider label.
    label: Option<String>,
}

impl Tile {
    fn text(&self) -> String {
        /// The Braille character with no dots. Each dot sets one of the low eight bits.
        const EMPTY_BRAILLE: u32 = 0x2800;
        if let Some(label) = &self.label {
            return label.clone();
        }
        match char::from_u32(EMPTY_BRAILLE + u32::from(self.dots)) {
            Some(dots) if self.dots != 0 => self.style.apply_to(dots).to_string(),
            _ => " ".into(),
        }
    }
}

pub(crate) struct Canvas {
    rows: Vec<Vec<Tile>>,
}

impl Canvas {
    /// A canvas that reaches to this dot.
    pub fn reaching((x, y): Dot) -> Self {
        Self { rows: vec![vec![Tile::default(); x / 2 + 1]; y / 4 + 1] }
    }

    pub fn dot(&mut self, (x, y): Dot, style: &Style) {
        const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let tile = &mut self.rows[y / 4][x / 2];
        tile.dots |= BITS[y % 4][x % 2];
        tile.style = style.clone();
    }

    /// Writes text that ends at the dot, over any label that is in the way.
    pub fn label(&mut self, (x, y): Dot, text: &str, style: &Style) {
        let row = &mut self.rows[y / 4];
        let width = measure_text_width(text).min(row.len());
        let start = (x / 2 + 1).saturating_sub(width);
        let is_covered = |tile: &Tile| tile.label.as_deref() == Some("");
        let first = (0..=start).rfind(|&index| !is_covered(&row[index])).unwrap_or(0);
        let end =
            (start + width..row.len()).find(|&index| !is_covered(&row[index])).unwrap_or(row.len());
        row[first..end].iter_mut().for_each(|tile| tile.label = None);
        row[start..start + width].iter_mut().for_each(|tile| tile.label = Some(String::new()));
        row[start].label = Some(style.apply_to(text).to_string());
    }

    pub fn text(&self) -> Text {
        self.rows.iter().map(|row| row.iter().map(Tile::text).collect()).collect()
    }
}

/// The dots of a straight line, both ends included.
pub(crate) fn line(from: Dot, to: Dot) -> impl ExactSizeIterator<Item = Dot> {
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    let between =
        move |a: usize, b: usize, step: usize| (a * (steps - step) + b * step + steps / 2) / steps;
    (0..steps + 1).map(move |step| (between(from.0, to.0, step), between(from.1, to.1, step)))
}
