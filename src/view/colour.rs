//! Colours that can be read on white and on black, as indexes into a terminal's palette of 256.
//!
//! The basic cyan and yellow are too pale on white, and Windows PowerShell turns the basic magenta
//! into the blue of its background.

/// The colour of what the player has typed, or can type.
pub(crate) const BLUE: u8 = 31;
/// The colour of what a hint or a verdict points at, and of news at the end of a round.
pub(super) const AMBER: u8 = 130;
/// The colour of pencil notes, and of the `x` marks in a lesson.
pub(super) const PURPLE: u8 = 133;
/// The colours of the trail that the turtle draws through a magic square, from start to end.
pub(super) const RAINBOW: [u8; 10] = [167, 166, 130, 100, 64, 29, 31, 32, 99, 133];

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the relative luminance, as the WCAG accessibility guidelines define it, of a colour
    /// in the terminal's 6×6×6 colour cube (indexes 16 to 231).
    fn luminance(index: u8) -> f64 {
        // A channel has six steps: 0, 95, 135, 175, 215 and 255. The other numbers are WCAG's.
        let linear = |step: u8| {
            let level = f64::from(55 + 40 * step) / 255.0;
            if step == 0 { 0.0 } else { ((level + 0.055) / 1.055).powf(2.4) }
        };
        let cube = index - 16;
        0.2126 * linear(cube / 36) + 0.7152 * linear(cube / 6 % 6) + 0.0722 * linear(cube % 6)
    }

    #[test]
    fn every_colour_stands_out_on_white_on_black_and_on_powershells_blue() {
        for colour in [BLUE, AMBER, PURPLE].into_iter().chain(RAINBOW) {
            // Each background is listed with its luminance. WCAG adds 0.05 to both luminances, and
            // asks for a ratio of at least 3 for large text and graphics.
            for (name, paper) in [("white", 1.0), ("black", 0.0), ("#012456", 0.019)] {
                let (ink, paper) = (luminance(colour) + 0.05, paper + 0.05_f64);
                let contrast = ink.max(paper) / ink.min(paper);
                assert!(contrast >= 3.0, "{colour} on {name}: {contrast:.1}");
            }
        }
    }
}
