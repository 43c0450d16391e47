//! Replaces the symbols that are missing from the fonts of the classic Windows console: ticks,
//! stars, braille, round corners and a few others.

/// Rewrites `text` at the same width in symbols that the Consolas font has. For example, `15 ✓`
/// becomes `15 √`.
pub(crate) fn with_classic_symbols(text: &str) -> String {
    let mut classic = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '✓' => classic.push('√'),
            '✗' => classic.push('X'),
            '★' => classic.push('*'),
            '↗' => classic.push('/'),
            '↘' => classic.push('\\'),
            '◀' => classic.push('◄'),
            '╭' => classic.push('┌'),
            '╮' => classic.push('┐'),
            '╰' => classic.push('└'),
            '╯' => classic.push('┘'),
            // The turtle emoji is two columns wide, so its replacement ends with a space.
            '🐢' => classic.push_str("@ "),
            // These are the braille patterns with at least one dot, which the game draws pictures
            // with.
            '\u{2801}'..='\u{28ff}' => classic.push('·'),
            _ => classic.push(c),
        }
    }
    classic
}

#[cfg(test)]
mod tests {
    use console::measure_text_width;

    use super::*;

    #[test]
    fn every_symbol_has_an_equally_wide_replacement_in_the_classic_font() {
        // These are the characters beyond Latin-1 that the game uses from Windows Glyph List 4, a
        // set that the console's fonts cover.
        const IN_THE_FONT: &str = "…−–←↑→↓√●▲◄─│┌┐└┘├┤┬┴┼═";
        let screens = [
            include_str!("../../tests/suite/snapshots/screen_verdicts.snap"),
            "✓ ✗ ★ ↗ ↘ ◀ ▲ ● ╭╮╰╯ 🐢 ⢸",
        ];
        for line in screens.iter().flat_map(|screen| screen.lines()) {
            let classic = with_classic_symbols(line);
            assert!(classic.chars().all(|c| c <= 'ÿ' || IN_THE_FONT.contains(c)), "{classic}");
            assert_eq!(measure_text_width(&classic), measure_text_width(line), "{line}");
        }
        assert_eq!(with_classic_symbols("15 ✓  16 ✗"), "15 √  16 X");
    }
}
