//! Removes the heading of a table, and the labels of its rows.

use crate::read::blocks::Block;
use crate::read::field::FieldKind;
use crate::read::lines::kind::leading_words;
use crate::read::lines::{LineKind, TextLine, order_on_one_line, without_empty_ends};
use crate::read::options::BlankPolicy;

/// Removes a first row that is a heading whatever stands under it: one in Markdown that is
/// empty, counts from 1 or goes on from `A`, or one above squares that each stand on a line.
pub fn remove_heading(block: &mut Block) {
    let is_dashes =
        |row: &TextLine| row.separator == '|' && row.fields.iter().all(|&field| field == "-");
    if block.rows.len() > block.width && !block.has_ruled_heading && is_dashes(&block.rows[1]) {
        block.rows.remove(1);
        block.has_ruled_heading = true;
    }
    let [top, second, ..] = &block.rows[..] else { return };
    let is_numbering = counts_from(1, &top.fields) && !continues_count(top, second)
        || are_letters(&top.fields) && top.fields[0] == "A";
    let is_empty = without_empty_ends(&top.fields).is_empty();
    let is_above_squares = order_on_one_line(second.cells().len()).is_some()
        && leading_words(&second.fields) > 0
        && (are_letters(top.cells()) || top.fields[0].eq_ignore_ascii_case("name"));
    let is_as_wide = top.fields.len() == second.fields.len();
    if block.has_ruled_heading && is_as_wide && (is_numbering || is_empty) || is_above_squares {
        block.rows.remove(0);
    }
    block.has_ruled_heading = false;
}

/// Removes a heading, a column of labels, or both. Letters and numbers are labels only if they go
/// in order, and only if the table is square without them.
pub fn remove_labels(block: &mut Block, blanks: BlankPolicy) {
    remove_words(&mut block.rows);
    let [top, body @ ..] = &block.rows[..] else { return };
    let order = body.len();
    let has_widths =
        |rows: &[TextLine], width: usize| rows.iter().all(|row| row.fields.len() == width);
    if order >= 3 && has_widths(body, order + 1) && heads_labelled_rows(top, body) {
        block.rows.remove(0);
        remove_first_column(&mut block.rows);
    } else if order >= 3
        && (has_widths(body, order) && is_heading(top, &body[0], order)
            || heads_with_letters(top, body, blanks))
    {
        block.rows.remove(0);
    } else if order >= 2
        && (has_widths(&block.rows, order + 2)
            || block.has_totals_below && has_widths(&block.rows, order + 3))
    {
        let side = first_column(&block.rows);
        let is_bullet = matches!(side[0], "-" | "*" | "•")
            || blanks == BlankPolicy::Refused && FieldKind::of(side[0]) == FieldKind::Letter;
        let is_bullets = is_bullet && side.iter().all(|&mark| mark == side[0]);
        let is_numbering = counts_from(0, &side) || counts_from(1, &side) && has_heading(block);
        if are_letters(&side) || is_numbering || is_bullets {
            remove_first_column(&mut block.rows);
        }
    }
}

/// Removes the words before each row, if every row has some and they are not all the same. Under a
/// heading, the first row need not. A name may also stand alone in an empty margin.
fn remove_words(rows: &mut [TextLine]) {
    let counts: Vec<usize> = rows.iter().map(|row| leading_words(&row.fields)).collect();
    let is_in_margin =
        |row: &TextLine| row.fields.first() == Some(&"") && row.fields.len() > rows.len();
    let are_all_labelled =
        rows.iter().zip(&counts).all(|(row, &count)| count > 0 || is_in_margin(row));
    let is_under_heading = rows.len() > 3 && counts[1..].iter().all(|&count| count > 0);
    let differ = rows.windows(2).any(|pair| pair[0].fields.first() != pair[1].fields.first())
        || rows[0].cells().len() == rows.len();
    // Between separators a label is one field, so a row with more words than the last has a stray
    // one.
    let has_stray_word = rows[0].separator != ' '
        && counts.iter().any(|&count| count > counts[counts.len() - 1].max(1));
    if counts.iter().all(|&count| count == 0)
        || has_stray_word
        || !(are_all_labelled || is_under_heading)
        || !differ
    {
        return;
    }
    for (row, count) in rows.iter_mut().zip(counts) {
        let margin = usize::from(row.fields.first() == Some(&""));
        row.fields.drain(..count.max(margin));
    }
}

/// Whether `top` heads a table whose rows start with labels, as in a spreadsheet's `,A,B,C` above
/// `1,4,9,2`. The heading may lack the corner.
fn heads_labelled_rows(top: &TextLine, body: &[TextLine]) -> bool {
    let are_labels =
        |fields: &[&str]| are_letters(fields) || counts_from(0, fields) || counts_from(1, fields);
    let heading = match &top.fields[..] {
        heading if heading.len() == body.len() => heading,
        [corner, heading @ ..] if heading.len() == body.len() && is_corner(corner) => heading,
        _ => return false,
    };
    let side = first_column(body);
    are_labels(heading) && are_labels(&side)
}

fn is_corner(field: &str) -> bool {
    matches!(FieldKind::of(field), FieldKind::Empty | FieldKind::Word)
}

/// Whether `top` is one row too many above a square of this order, and can only be its heading or
/// its order.
fn is_heading(top: &TextLine, first_row: &TextLine, order: usize) -> bool {
    let is_index = counts_from(0, top.cells()) && !continues_count(top, first_row);
    let states_order =
        top.fields[0] == order.to_string() && without_empty_ends(&top.fields).len() == 1;
    top.cells().len() == order && (is_index || states_order)
}

/// Whether `top` has a letter above each column of the square that `body` holds, perhaps among
/// empty margins. Where letters may be blanks, they must go in order.
fn heads_with_letters(top: &TextLine, body: &[TextLine], blanks: BlankPolicy) -> bool {
    let letters = without_empty_ends(top.cells());
    let is_letter = |field: &&str| FieldKind::of(field) == FieldKind::Letter;
    let has_letters = match blanks {
        BlankPolicy::Allowed => are_letters(letters),
        BlankPolicy::Refused => letters.iter().all(is_letter),
    };
    let is_under_letters = |row: &TextLine| {
        let mut columns = row.fields.iter().zip(top.cells());
        columns.all(|(field, heading)| field.is_empty() || !heading.is_empty())
    };
    has_letters && letters.len() == body.len() && body.iter().all(is_under_letters)
}

/// Whether a line of text above the block has a field for each of its columns.
fn has_heading(block: &Block) -> bool {
    let order = block.rows.len();
    let mut above = block.above.iter().rev().filter(|line| line.kind != LineKind::Rule);
    above
        .next()
        .is_some_and(|line| (order..=block.rows[0].fields.len()).contains(&line.fields.len()))
}

fn first_column<'a>(rows: &[TextLine<'a>]) -> Vec<&'a str> {
    rows.iter().map(|row| row.fields[0]).collect()
}

fn remove_first_column(rows: &mut [TextLine]) {
    for row in rows {
        row.fields.remove(0);
    }
}

fn counts_from(start: usize, fields: &[&str]) -> bool {
    fields.len() >= 3 && fields.iter().zip(start..).all(|(field, place)| field.parse() == Ok(place))
}

/// Whether the second row counts on from the first, as in a square that is filled in order.
fn continues_count(first: &TextLine, second: &TextLine) -> bool {
    let last = first.fields.last().and_then(|last| last.parse::<usize>().ok());
    last.is_some_and(|last| counts_from(last.saturating_add(1), &second.fields))
}

/// Whether the fields are letters that follow each other in the alphabet, such as `A`, `B` and `C`.
fn are_letters(fields: &[&str]) -> bool {
    let letter =
        |field: &str| field.parse::<char>().ok().filter(|c| c.is_alphabetic()).map(u32::from);
    let are_neighbours =
        |pair: &[&str]| letter(pair[0]).is_some_and(|a| letter(pair[1]) == Some(a + 1));
    fields.len() >= 3 && fields.windows(2).all(are_neighbours)
}
