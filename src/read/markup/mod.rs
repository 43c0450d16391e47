//! The stage that rewrites tables in HTML, LaTeX, wiki markup and YAML as plain rows. Each format
//! has a step of its own, which runs only if the text shows a sign of that format.

mod html;
mod latex;
mod wiki;
mod yaml;

use std::borrow::Cow;

use super::error::ReadError;

pub fn to_rows(mut text: Cow<'_, str>) -> Result<Cow<'_, str>, ReadError> {
    if html::is_in(&text) {
        text = html::to_rows(&text).into();
    }
    if text.contains('\\') {
        text = latex::to_rows(&text)?.into();
    }
    if text.contains("{|") {
        text = wiki::to_rows(&text).into();
    }
    if text.contains("- ") {
        text = yaml::to_rows(&text).into();
    }
    Ok(text)
}
