//! Reads the size of a square, for the flags and for the game.

/// Returns one side of a size: `3x3`, `3 × 3` and `3 by 3` all give `3`. Any other text, such as
/// `3` or `3x4`, is returned as it is.
pub(crate) fn side_of_size(text: &str) -> &str {
    for between in ["x", "X", "×", "-by-", "by", "By", "BY"] {
        if let Some((high, wide)) = text.split_once(between)
            && high.trim() == wide.trim()
        {
            return high.trim();
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_needs_equal_sides() {
        for size in ["3", "3x3", "3 X 3", "3×3", "3 by 3", "3-by-3"] {
            assert_eq!(side_of_size(size), "3", "{size}");
        }
        assert_eq!(side_of_size("3 by 4"), "3 by 4");
    }
}
