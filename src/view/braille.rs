//! A canvas for drawing in a terminal. It uses Braille characters, each of which is a block of dots
//! two across and four down.

use console::{Style, measure_text_width};

use super::layout::Text;

/// The position `(x, y)` of a dot, counted from the top left of the canvas.
pub(crate) type Dot = (usize, usize);

/// One character of the canvas.
#[derive(Clone, Default)]
struct Tile {
    /// One bit for each of the eight dots.
    dots: u8,
    style: Style,
    /// Text that is shown instead of the dots. A label that is several characters wide is stored in
    /// its first tile, and the other tiles that it covers hold an empty string.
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
    /// Makes an empty canvas that is just large enough to hold the dot `(x, y)`.
    pub fn reaching((x, y): Dot) -> Self {
        Self { rows: vec![vec![Tile::default(); x / 2 + 1]; y / 4 + 1] }
    }

    /// Draws a dot. All the dots in one character take the style of the latest.
    pub fn dot(&mut self, (x, y): Dot, style: &Style) {
        // Unicode gives each dot of a Braille character a bit. They are listed by row and column.
        const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let tile = &mut self.rows[y / 4][x / 2];
        tile.dots |= BITS[y % 4][x % 2];
        tile.style = style.clone();
    }

    /// Writes `text` so that it ends in the character that holds the dot. Any label that it
    /// overlaps is removed whole.
    pub fn label(&mut self, (x, y): Dot, text: &str, style: &Style) {
        let row = &mut self.rows[y / 4];
        let width = measure_text_width(text).min(row.len());
        let start = (x / 2 + 1).saturating_sub(width);
        let is_covered = |tile: &Tile| tile.label.as_deref() == Some("");
        // `first..end` is the new label's range, widened to take in the labels that it overlaps.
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

/// Returns the dots of a straight line, including both ends.
pub(crate) fn line(from: Dot, to: Dot) -> impl ExactSizeIterator<Item = Dot> {
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    // Adding `steps / 2` makes the division round to the nearest dot.
    let between =
        move |a: usize, b: usize, step: usize| (a * (steps - step) + b * step + steps / 2) / steps;
    (0..steps + 1).map(move |step| (between(from.0, to.0, step), between(from.1, to.1, step)))
}
