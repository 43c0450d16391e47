//! Cuts pupils' work into sections of rows, for marking. The stages run as far as the labels, and
//! leave margins and totals to the caller, which knows the puzzle's clues.

use super::blocks::{Block, Blocks, group_into_blocks};
use super::error::ReadError;
use super::field::FieldKind;
use super::lines::{LineKind, TextLine, label_words, split_into_lines};
use super::options::{AllowedNumbers, ReadOptions};
use super::shape::{self, BlockContents, Shaped};
use super::squares::without_marks;

pub(crate) struct Sections {
    pub sections: Vec<Section>,
    /// The text after the last row.
    pub below: Vec<Title>,
}

/// Some neighbouring rows, or a square that stood on one line, and the text above.
pub(crate) struct Section {
    pub titles: Vec<Title>,
    /// The line of the first row.
    pub line: usize,
    pub rows: Result<Vec<WrittenRow>, ReadError>,
}

/// A line of text or a label, without the marks around it.
pub(crate) struct Title {
    pub line: usize,
    pub text: String,
}

pub(crate) struct WrittenRow {
    pub line: usize,
    pub fields: Vec<String>,
}

/// Cuts a text into sections. `order` is that of the largest square that it should hold.
pub(crate) fn sections(text: &str, order: usize) -> Result<Sections, ReadError> {
    let options =
        ReadOptions { size: Some(order), ..ReadOptions::with_blanks(AllowedNumbers::AnyNumbers) };
    let text = super::plain_rows(text)?;
    let Blocks { blocks, below } =
        group_into_blocks(split_into_lines(&text, options.blanks)?, options);
    let mut sections = Vec::new();
    for block in blocks {
        let titles = titles_among(&block.above, !sections.is_empty());
        let start = sections.len();
        sections.extend(sections_of(block, options));
        if let Some(first) = sections.get_mut(start) {
            first.titles.splice(0..0, titles);
        }
    }
    Ok(Sections { below: titles_among(&below, !sections.is_empty()), sections })
}

fn sections_of(mut block: Block, options: ReadOptions) -> Vec<Section> {
    let first = &block.rows[0];
    let (line, label) = (first.number, first.label);
    let has_own_label = block.rows.get(1).is_some_and(|second| second.label.is_empty());
    let label = if has_own_label && !label_words::names_row(label) { label } else { "" };
    // A name may stand in the margin beside the first row.
    let has_no_name_below =
        block.rows.iter().skip(1).all(|row| row.cells().len() == row.fields.len());
    let name = first
        .fields
        .first()
        .filter(|&field| has_no_name_below && FieldKind::of(field) == FieldKind::Word);
    let name = name.copied();
    block.rows.iter_mut().for_each(|row| row.tail = "");
    match shape::contents_of(block, options) {
        Ok(BlockContents::Table { block, .. }) => {
            let removed_name = name.filter(|name| block.rows[0].fields.first() != Some(name));
            let titles =
                [label].into_iter().chain(removed_name).filter_map(|text| title(line, text));
            let rows = block.rows.iter().map(|row| written_row(row.number, &row.fields));
            vec![Section { titles: titles.collect(), line, rows: Ok(rows.collect()) }]
        }
        Ok(BlockContents::Squares(squares)) => squares.into_iter().map(section_of_square).collect(),
        Err(error) => vec![Section { titles: Vec::new(), line, rows: Err(error) }],
    }
}

fn section_of_square(Shaped { line, label, table }: Shaped) -> Section {
    let rows = table.map(|table| {
        let fields: Vec<&str> = table.fields().map(|field| field.text).collect();
        fields.chunks(table.order).map(|row| written_row(line, row)).collect()
    });
    Section { titles: title(line, label).into_iter().collect(), line, rows }
}

fn written_row(line: usize, fields: &[&str]) -> WrittenRow {
    WrittenRow { line, fields: fields.iter().map(|field| field.to_string()).collect() }
}

/// Returns every line that has words or figures, apart from the sums and the working that follow a
/// grid. A lone number is such a sum only if it touches the grid.
fn titles_among(lines: &[TextLine], is_after_grid: bool) -> Vec<Title> {
    let mut titles = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_about_grid = match line.kind {
            LineKind::Sums | LineKind::Working => line.text.contains(char::is_numeric),
            LineKind::Size => lines[..index].iter().all(|above| above.kind == LineKind::Rule),
            _ => false,
        };
        let is_written = line.is_remark() || line.kind == LineKind::Size;
        if is_written && !(is_about_grid && is_after_grid && titles.is_empty()) {
            titles.extend(title(line.number, &[line.label, line.text, line.tail].concat()));
        }
    }
    titles
}

fn title(line: usize, text: &str) -> Option<Title> {
    let text = without_marks(text);
    if text.contains(char::is_alphanumeric) { Some(Title { line, text }) } else { None }
}
