//! Markup that no code page can garble, whatever program it passes through.

/// With a character reference for all that is not ASCII.
pub(super) fn escaped(markup: &str) -> String {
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

/// The program's own text, with a real minus sign for each hyphen before a digit.
pub(super) fn with_minus(text: impl ToString) -> String {
    let mut text = text.to_string();
    for digit in '0'..='9' {
        text = text.replace(&format!("-{digit}"), &format!("−{digit}"));
    }
    text
}
