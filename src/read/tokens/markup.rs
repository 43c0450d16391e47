//! Recognises comments, colour codes, HTML, LaTeX, wiki tables and YAML lists. Most markup is
//! ignored, but some separates cells or rows: `<td>` acts as a bar, and `\\` as a line break.

use super::chunk::classify_chunk;
use super::token::{Nesting, Separator, TokenKind};

/// How many bytes ahead the end of a tag or an entity is looked for. The limit keeps the time
/// linear in the length of the text.
const MAX_LOOKAHEAD: usize = 400;
const BAR: TokenKind = TokenKind::Separator(Separator::Bar);

/// Remembers which markup is open while the lexer moves through a text.
#[derive(Default)]
pub struct MarkupScanner {
    /// Whether the scanner is inside an HTML table row, where line breaks and tabs separate
    /// nothing.
    is_in_row: bool,
    /// The end of an HTML row gives two tokens, a bar and a line break. This is true between them.
    is_row_ending: bool,
    /// Whether the scanner is inside a YAML list of lists, where one row covers several lines.
    is_in_yaml: bool,
    /// Whether a comment was never closed. After that, the end of a comment is not searched for
    /// again, which keeps the time linear.
    has_unclosed_comment: bool,
    /// The offset of the brace that closes the current `\textbf{` or similar command.
    wrapper_end: Option<usize>,
}

impl MarkupScanner {
    /// Returns the length of the markup at the offset `at` and the token that it stands for, or
    /// `None` if there is no markup there.
    pub fn markup_at(&mut self, text: &str, at: usize) -> Option<(usize, TokenKind)> {
        let rest = &text[at..];
        let dropped = |length: usize| (length, TokenKind::Ignored);
        match rest.as_bytes()[0] {
            b'\n' | b'\r' | b'\t' if self.is_in_row => Some(dropped(1)),
            b'#' | b'%' if starts_comment(&text[..at], rest) => Some(dropped(rest_of_line(rest))),
            b'/' if rest.starts_with("//") => Some(dropped(rest_of_line(rest))),
            b'/' if rest.starts_with("/*") => self.comment_length(rest, "*/").map(dropped),
            // MATLAB continues a line with `...`.
            b'.' if rest.starts_with("...") && text[..at].trim_end_matches(' ').ends_with(';') => {
                Some(dropped(3))
            }
            b'{' | b'|' if is_wiki_border(rest) => Some(dropped(rest_of_line(rest))),
            b'-' if starts_yaml_row(rest) && starts_line(&text[..at]) => {
                self.is_in_yaml = true;
                // The four bytes are the `- - ` that starts the row.
                Some((4, TokenKind::LineBreak))
            }
            b'\n' | b'\r' if self.is_in_yaml => {
                let item = next_yaml_item(rest);
                self.is_in_yaml = item.is_some();
                item
            }
            b'"' => quoted_text_length(&text[..at], rest).map(|length| (length, TokenKind::Word)),
            b'\x1b' => colour_code_length(rest).map(dropped),
            b'&' => entity(rest),
            b'<' => self.tag(rest),
            b'\\' => Some(self.latex(rest, at)),
            b'}' if self.wrapper_end == Some(at) => Some(dropped(1)),
            _ => None,
        }
    }

    /// Returns the length of the comment that `rest` starts with, including its `closing` mark.
    fn comment_length(&mut self, rest: &str, closing: &str) -> Option<usize> {
        let end = if self.has_unclosed_comment { None } else { rest.find(closing) };
        self.has_unclosed_comment = end.is_none();
        Some(end? + closing.len())
    }

    /// Reads the HTML or MathML tag that `rest` starts with, and returns its length and its token.
    fn tag(&mut self, rest: &str) -> Option<(usize, TokenKind)> {
        for (opening, closing) in
            [("<!--", "-->"), ("<style", "</style>"), ("<script", "</script>")]
        {
            if rest.starts_with(opening) {
                return Some((self.comment_length(rest, closing)?, TokenKind::Ignored));
            }
        }
        // A `[` before the `>` shows that this is not a tag but a program's output, such as
        // `<Matrix [[4, 9, 2]…`.
        let length = 1 + length_through(&rest[1..], |byte| matches!(byte, b'>' | b'<' | b'['))?;
        let inside = rest[1..length].strip_suffix('>')?;
        let name =
            inside.split([' ', '\n', '\r']).next()?.trim_end_matches('/').to_ascii_lowercase();
        let kind = match name.as_str() {
            // R and pandas print a missing value as `<NA>`.
            "na" => TokenKind::Blank,
            "td" | "th" | "mtd" => BAR,
            "tr" | "mtr" | "/tr" | "/mtr" | "/table" => {
                if self.is_in_row && !self.is_row_ending {
                    self.is_row_ending = true;
                    // A length of 0 makes the lexer read this tag again, for the line break.
                    return Some((0, BAR));
                }
                (self.is_in_row, self.is_row_ending) = (!name.starts_with('/'), false);
                TokenKind::LineBreak
            }
            "br" | "/p" | "/div" | "/li" | "/h1" | "/h2" | "/title" | "pre" | "/pre"
                if !self.is_in_row =>
            {
                TokenKind::LineBreak
            }
            _ if name.trim_start_matches(['/', '!', '?']).starts_with(char::is_alphabetic) => {
                TokenKind::Ignored
            }
            _ => return None,
        };
        Some((length, kind))
    }
}

/// Whether the `#` or `%` that `rest` starts with begins a comment. It does in `# top`, but not in
/// a spreadsheet's `#REF!`, Lisp's `#2A(` or PARI's `%1 =`.
fn starts_comment(before: &str, rest: &str) -> bool {
    let after = &rest[1..];
    let is_set_apart = after.starts_with(' ') || !before.ends_with([',', ';', '\t', '(', '[']);
    let is_data = after.starts_with(['(', '[']) || after.starts_with("2A(");
    let is_result = rest.starts_with('%') && after.starts_with(|c: char| c.is_ascii_digit());
    let name = after.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let is_error_value = name.len() < after.len() && name.starts_with(['!', '?', '/']);
    is_set_apart && !is_data && !is_result && !is_error_value
}

/// Returns the length of a quoted CSV field such as `"Smith, Ada"`, whose comma is not a separator.
fn quoted_text_length(before: &str, rest: &str) -> Option<usize> {
    let is_edge = |side: Option<char>| side.is_none_or(|c| ",;\t\r\n".contains(c));
    if !is_edge(before.chars().next_back()) {
        return None;
    }
    let length = 1 + length_through(&rest[1..], |byte| b"\"\r\n[{(".contains(&byte))?;
    let inside = rest[1..length].strip_suffix('"')?;
    // `NA` marks a blank, so `"4,NA,2"` is a row of cells and not a name.
    let has_word = inside
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().count() > 1 && word != "NA");
    if has_word && inside.contains([',', ';']) && is_edge(rest[length..].chars().next()) {
        Some(length)
    } else {
        None
    }
}

/// Returns the length of a terminal's escape sequence, such as `\x1b[1;32m`.
fn colour_code_length(rest: &str) -> Option<usize> {
    let parameters = rest.strip_prefix("\x1b[")?;
    let after = parameters.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    if after.starts_with(|c: char| c.is_ascii_alphabetic()) {
        Some(rest.len() - after.len() + 1)
    } else {
        None
    }
}

fn starts_line(before: &str) -> bool {
    before.trim_end_matches(' ').chars().next_back().is_none_or(|c| matches!(c, '\n' | '\r'))
}

/// Whether `rest` starts with the `{|` that opens a wiki's table, or the `|}` that closes it.
fn is_wiki_border(rest: &str) -> bool {
    rest.starts_with("{|")
        || rest
            .strip_prefix("|}")
            .is_some_and(|after| after.is_empty() || after.starts_with(['\n', '\r']))
}

/// Whether `rest` starts a row of a YAML list of lists: `- - 4`, with an indented `- 9` on the next
/// line. Without that second line, the dashes may be blanks.
fn starts_yaml_row(rest: &str) -> bool {
    if !rest.starts_with("- - ") || rest[4..].starts_with("- ") {
        return false;
    }
    let Some(length) = length_through(rest, |byte| byte == b'\n') else {
        return false;
    };
    let mut next_line = rest[length..].split('\n').next().unwrap_or_default().split_whitespace();
    rest[length..].starts_with(' ') && next_line.next() == Some("-") && next_line.count() == 1
}

/// Reads the line break, indent and dash before the next cell of a YAML row as one comma.
fn next_yaml_item(rest: &str) -> Option<(usize, TokenKind)> {
    let indent = length_through(rest, |byte| !matches!(byte, b'\n' | b'\r' | b' '))? - 1;
    let item = rest[indent..].strip_prefix("- ").filter(|item| !item.starts_with("- "))?;
    Some((rest.len() - item.len(), TokenKind::Separator(Separator::Comma)))
}

fn rest_of_line(rest: &str) -> usize {
    rest.find(['\n', '\r']).unwrap_or(rest.len())
}

/// Returns the length up to and including the first byte for which `is_last` is true.
fn length_through(rest: &str, is_last: impl Fn(u8) -> bool) -> Option<usize> {
    rest.bytes().take(MAX_LOOKAHEAD).position(is_last).map(|last| last + 1)
}

/// Reads an HTML entity. A space such as `&nbsp;` is ignored, and any other entity is a word.
fn entity(rest: &str) -> Option<(usize, TokenKind)> {
    const SPACES: [&str; 3] = ["&nbsp;", "&#160;", "&thinsp;"];
    if let Some(space) = SPACES.iter().find(|space| rest.starts_with(**space)) {
        return Some((space.len(), TokenKind::Ignored));
    }
    let length =
        1 + length_through(&rest[1..], |byte| !byte.is_ascii_alphanumeric() && byte != b'#')?;
    // In `4&9;`, the `&` and the `;` are separators, so an entity cannot start with a digit.
    let is_entity = rest.as_bytes()[length - 1] == b';' && !rest.as_bytes()[1].is_ascii_digit();
    if is_entity { Some((length, TokenKind::Word)) } else { None }
}

impl MarkupScanner {
    /// Reads the LaTeX command that `rest` starts with, and returns its length and its token. The
    /// escapes `\n` and `\t` of a quoted string are read here too.
    fn latex(&mut self, rest: &str, at: usize) -> (usize, TokenKind) {
        let letters = rest[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
        let symbol = rest[1..].starts_with(|c: char| c.is_ascii_punctuation());
        let (command, after) = rest.split_at(1 + letters + usize::from(symbol));
        match &command[1..] {
            "\\" if has_unit(after) => {
                (command.len() + group_length(after, b'[', b']').unwrap_or(0), TokenKind::LineBreak)
            }
            "\\" => (command.len(), TokenKind::LineBreak),
            "cr" | "n" => (command.len(), TokenKind::LineBreak),
            "t" => (command.len(), TokenKind::Separator(Separator::Tab)),
            "_" => (command.len(), TokenKind::Blank),
            "begin" | "end" | "cline" | "setcounter" => {
                let mut length = command.len();
                while let Some(more) = group_length(&rest[length..], b'{', b'}')
                    .or_else(|| group_length(&rest[length..], b'[', b']'))
                {
                    length += more;
                }
                (length, TokenKind::LineBreak)
            }
            "textbf" | "mathbf" | "textit" | "mathit" | "text" | "mathrm" | "boxed" | "emph"
            | "num" => match group_length(after, b'{', b'}') {
                Some(length) => {
                    self.wrapper_end = Some(at + command.len() + length - 1);
                    (command.len() + 1, TokenKind::Ignored)
                }
                None => (command.len(), TokenKind::Word),
            },
            "frac" | "dfrac" | "tfrac" => {
                let length = command.len() + fraction_arguments_length(after);
                (length, classify_chunk(&rest[..length], Nesting::Outside))
            }
            "hline" | "toprule" | "midrule" | "bottomrule" | "left" | "right" | "quad"
            | "qquad" | "centering" => (command.len(), TokenKind::Ignored),
            _ if letters == 0 => (command.len(), TokenKind::Ignored),
            _ => (command.len(), TokenKind::Word),
        }
    }
}

/// Returns the length of the `{1}{2}` or `12` that follows a `\frac`.
fn fraction_arguments_length(after: &str) -> usize {
    let Some(above) = group_length(after, b'{', b'}') else {
        return after.bytes().take(2).take_while(u8::is_ascii_digit).count();
    };
    above + group_length(&after[above..], b'{', b'}').unwrap_or(0)
}

/// Whether the text after a `\\` starts with a length such as `[2pt]`, and not with a list such as
/// `[2]`.
fn has_unit(after: &str) -> bool {
    after.bytes().take(8).take_while(|&byte| byte != b']').any(|byte| byte.is_ascii_alphabetic())
}

/// Returns the length of the bracketed group that `rest` starts with: `{a{b}}c` gives 6.
fn group_length(rest: &str, open: u8, close: u8) -> Option<usize> {
    if rest.as_bytes().first() != Some(&open) {
        return None;
    }
    let mut depth = 0;
    let last = rest.bytes().take(MAX_LOOKAHEAD / 4).position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    last.map(|last| last + 1)
}

#[cfg(test)]
mod tests {
    use super::MAX_LOOKAHEAD;
    use crate::read::test_support::{assert_each, tokens};

    #[test]
    fn a_comment_vanishes_but_what_only_starts_like_one_stays() {
        let cases = [
            ("4 // top 1\n9", "4 ¶ 9"),
            ("4 /* 1\n2 */9 /**/2", "4 9 2"),
            ("4 / 9 /* 1 */ 2", "4 / 9 2"),
            ("4 /* 9", "4 / w 9"),
            ("4,# top\n9 #top\n2 %top\n3 #1\n5 #!top\n7 #TOP", "4 , ¶ 9 ¶ 2 ¶ 3 ¶ 5 ¶ 7"),
            ("4,#top", "4 , w"),
            ("4 #REF! #N/A #NAME?", "4 w w w"),
            ("#2A(4) #(9) %1 = 2", "w ( 4 ) w ( 9 ) w : 2"),
            ("4; ...\n9 ...", "4 ; ¶ 9 w"),
            ("\x1b[1;32m4\x1b[0m 9", "4 9"),
        ];
        assert_each(tokens, &cases);
    }

    #[test]
    fn only_the_tags_of_rows_cells_and_lines_separate_anything() {
        let cases = [
            ("<tr><td>4</td>\n\t<th>9<br></th></tr>2", "| 4 | 9 | ¶ 2"),
            ("<tr><td>4<tr><td>9</table>2\n3", "| 4 | ¶ | 9 | ¶ 2 ¶ 3"),
            ("<b>4</b><br/>9</p>2", "4 ¶ 9 ¶ 2"),
            ("<!-- 1 -->4<style>p {}</style>9<script>1</script>2", "4 9 2"),
            ("4 <NA> 2", "4 _ 2"),
            ("4 <9> 2", "4 w 2"),
            ("<Matrix [4]>", "w ( 4 ) w"),
            ("4&nbsp;9 &amp; &#39; 2", "4 9 w w 2"),
            ("4&9; 2 & 3;", "4 & 9 ; 2 & 3 ;"),
            ("4 &a b; 9", "4 & w w ; 9"),
        ];
        assert_each(tokens, &cases);
    }

    #[test]
    fn latex_gives_its_cells_and_its_row_ends() {
        let cases = [
            (r"\begin{array}[t]{|c|*{2}{c}}\hline 4 & 9 \\ 2 \end{array}", "4 & 9 ¶ 2 ¶"),
            (r"4 \\[2pt] 9 \\[2] a", "4 ¶ 9 ¶ ( 2 ) w"),
            (r"4 \cr 9\n2\t3", "4 ¶ 9 ¶ 2 ⇥ 3"),
            (r"\textbf{4} \, \_ \pi \textbf 9", "4 _ w w 9"),
        ];
        assert_each(tokens, &cases);
        assert_eq!(tokens(&format!(r"\text{{{}}}", " ".repeat(MAX_LOOKAHEAD))), "w ( )");
    }

    #[test]
    fn wiki_borders_vanish_and_yaml_items_become_rows() {
        let cases = [
            ("{| border=1\n| 4\n|}\n9\n|}", "| 4 ¶ 9 ¶"),
            ("|} 4", "| ) 4"),
            ("- - 4\n  - 9\n- - 3\n  - 5\n7", "4 , 9 ¶ 3 , 5 ¶ 7"),
            ("4 - - 9", "4 w w 9"),
            ("- - - 4", "w w w 4"),
        ];
        assert_each(tokens, &cases);
    }
}
