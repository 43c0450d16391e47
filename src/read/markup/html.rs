//! Rewrites the tables of a web page as plain rows, and removes all other tags.

use crate::read::marks::{CELL_START, ROW_END, TABLE_EDGE, keep_line_breaks};
use crate::text::has_any_of;

/// The entities that can stand in or between cells.
const ENTITIES: [(&str, &str); 6] = [
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&minus;", "-"),
    ("&pound;", "£"),
    ("&euro;", "€"),
    ("&amp;", "&"),
];

pub fn is_in(text: &str) -> bool {
    has_any_of(text, "<&")
        && ["</", "<br", "<BR", "<td", "<TD", "&nbsp;"].iter().any(|sign| text.contains(sign))
}

pub fn to_rows(text: &str) -> String {
    let mut page = Page { output: String::with_capacity(text.len()), row: None };
    let mut rest = text;
    while let Some(start) = rest.find('<') {
        page.write_text(&rest[..start]);
        rest = &rest[start..];
        let Some(tag) = Tag::at_start_of(rest) else {
            page.write_text("<");
            rest = &rest[1..];
            continue;
        };
        page.write_tag(&tag.name);
        page.leave_out(&rest[..tag.length]);
        rest = &rest[tag.length..];
    }
    page.write_text(rest);
    page.end_row();
    page.output
}

struct Tag {
    /// The name in lower case, with its slash if it closes an element: `td` or `/td`.
    name: String,
    /// The length in bytes. For a comment, a style or a script, it includes the contents.
    length: usize,
}

impl Tag {
    fn at_start_of(text: &str) -> Option<Self> {
        let inside = &text[1..];
        let name_length = inside.find(|c: char| c.is_whitespace() || "<>".contains(c))?;
        let name = inside[..name_length].trim_end_matches('/').to_ascii_lowercase();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)) {
            return None;
        }
        let end_of = |mark: &str| text.find(mark).map_or(text.len(), |start| start + mark.len());
        let length = match name.as_str() {
            "style" | "script" => end_of(&format!("</{name}>")),
            _ if name.starts_with("!--") => end_of("-->"),
            _ => {
                let end = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
                end + "<>".len()
            }
        };
        Some(Self { name, length })
    }
}

/// The rewritten page so far.
struct Page {
    output: String,
    /// The row that is open, if one is.
    row: Option<OpenRow>,
}

#[derive(Default)]
struct OpenRow {
    has_cells: bool,
    /// The line breaks inside the row, which are written after it.
    line_breaks: String,
}

impl Page {
    fn write_text(&mut self, text: &str) {
        let mut text = text.to_string();
        if text.contains('&') {
            for (entity, character) in ENTITIES {
                text = text.replace(entity, character);
            }
        }
        if self.row.is_none() && !text.trim().is_empty() {
            self.output.push_str(&text);
            return;
        }
        self.output.push_str(&text.replace('\n', " "));
        self.leave_out(&text);
    }

    fn write_tag(&mut self, name: &str) {
        match name {
            "td" | "th" | "mtd" => {
                self.row.get_or_insert_default().has_cells = true;
                self.output.push(CELL_START);
            }
            "tr" | "mtr" => {
                self.end_row();
                self.row = Some(OpenRow::default());
            }
            "/tr" | "/mtr" => self.end_row(),
            "table" | "/table" | "mtable" | "/mtable" => {
                self.end_row();
                self.output.push_str(TABLE_EDGE);
            }
            "br" | "/p" | "/div" | "/li" | "/title" | "/h1" | "/h2" | "/h3"
                if self.row.is_none() =>
            {
                self.output.push(ROW_END);
            }
            // The text of these elements must not run into the number before it: 2³ is not 23.
            "sup" => self.output.push('^'),
            "del" | "s" | "strike" => self.output.push_str(" struck out "),
            _ => self.output.push(' '),
        }
    }

    fn leave_out(&mut self, text: &str) {
        match &mut self.row {
            Some(row) if row.has_cells => keep_line_breaks(text, &mut row.line_breaks),
            _ => keep_line_breaks(text, &mut self.output),
        }
    }

    fn end_row(&mut self) {
        self.output.push(ROW_END);
        if let Some(row) = self.row.take() {
            self.output.push_str(&row.line_breaks);
        }
    }
}
