//! Prepares text for SVG and HTML. Both are written in pure ASCII, so that a shell or an editor
//! that assumes another encoding cannot garble them.

/// Replaces each character outside ASCII with a character reference, so `3×3` becomes `3&#215;3`.
pub(super) fn escape_non_ascii(markup: &str) -> String {
    let mut ascii = String::new();
    for c in markup.chars() {
        if c.is_ascii() {
            ascii.push(c);
        } else {
            ascii += &format!("&#{};", u32::from(c));
        }
    }
    ascii
}

/// Replaces each hyphen before a digit with a real minus sign, so `-4` becomes `−4`. It is not
/// meant for the user's own text, in which such a hyphen may be part of a name.
pub(super) fn with_minus_signs(text: impl ToString) -> String {
    let mut text = text.to_string();
    for digit in '0'..='9' {
        text = text.replace(&format!("-{digit}"), &format!("−{digit}"));
    }
    text
}
