//! Joins the runs of rows that belong to one table, although other lines stand between them.

use std::collections::HashSet;

use super::{Block, are_different_forms, blame, sums};
use crate::read::lines::{LineKind, TextLine, order_on_one_line};

/// What a run is to the block above it.
enum Relation {
    /// More of its rows, after empty lines or rules.
    MoreRows,
    /// More of its rows, after text that does not belong there.
    RowsAfterText,
    /// More of its columns, which is how MATLAB and R print a wide matrix.
    MoreColumns,
    Totals,
    Separate,
}

pub fn join_pieces(runs: Vec<Block<'_>>) -> Vec<Block<'_>> {
    let mut blocks: Vec<Block> = Vec::new();
    for mut run in runs {
        let Some(block) = blocks.last_mut() else {
            blocks.push(run);
            continue;
        };
        match relation(block, &run) {
            Relation::MoreRows => {
                block.has_ruled_heading = block.rows.len() == 1 && is_one_rule(&run.above);
                block.spacing = block.spacing.max(run.above.len());
                block.width = block.width.max(run.width);
                block.rows.append(&mut run.rows);
            }
            Relation::RowsAfterText => {
                let text = run.above.iter().find(|line| line.is_remark());
                block.fault = block.fault.take().or(text.map(blame));
                block.rows.append(&mut run.rows);
            }
            Relation::MoreColumns => {
                block.width += run.width;
                for (row, more) in block.rows.iter_mut().zip(run.rows) {
                    row.fields.extend(more.fields);
                }
            }
            Relation::Totals => block.has_totals_below = true,
            Relation::Separate => blocks.push(run),
        }
    }
    blocks
}

fn relation(block: &Block, run: &Block) -> Relation {
    use LineKind::*;
    let between = &run.above;
    let has_only = |kinds: &[LineKind]| between.iter().all(|line| kinds.contains(&line.kind));
    if continues_columns(block, run) {
        return Relation::MoreColumns;
    }
    if has_only(&[Empty, Rule, TableEdge]) && is_totals(block, run) {
        return Relation::Totals;
    }
    if block.has_totals_below || between.is_empty() || are_different_forms(block.width, run.width) {
        return Relation::Separate;
    }
    if has_only(&[Empty, Rule, Comment]) && continues_rows(block, run) {
        return Relation::MoreRows;
    }
    if has_only(&[Empty, Rule, Text, Sums, Working]) && is_interrupted(block, run) {
        return Relation::RowsAfterText;
    }
    Relation::Separate
}

fn is_one_rule(lines: &[TextLine]) -> bool {
    matches!(lines, [only] if only.kind == LineKind::Rule)
}

/// Whether the run has a heading such as `Columns 14 through 20` or `[,14]` that counts on from the
/// block's last column.
fn continues_columns(block: &Block, run: &Block) -> bool {
    let Some(heading) = run.above.iter().rfind(|line| line.kind != LineKind::Empty) else {
        return false;
    };
    let heading = heading.text.trim_start();
    let Some(numbers) = heading.strip_prefix("Column").or(heading.strip_prefix("[,")) else {
        return false;
    };
    let first = numbers.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    first == Some(&(block.width + 1).to_string()) && block.rows.len() == run.rows.len()
}

/// Whether the run is one row that holds the sums of the block's lines.
fn is_totals(block: &Block, run: &Block) -> bool {
    let ([row], height) = (&run.rows[..], block.rows.len()) else {
        return false;
    };
    if !(2..=block.width + 1).contains(&height) || run.width < 2 || run.width > 2 * block.width + 2
    {
        return false;
    }
    // Any row counts as totals under the only rule of a table, as it does under a written addition.
    let is_under_only_rule = is_one_rule(&run.above) && block.spacing == 0;
    let is_as_wide = (block.width - 1..=block.width + 2).contains(&run.width);
    if is_under_only_rule && is_as_wide && order_on_one_line(run.width).is_none() {
        return true;
    }
    if height >= 3 && sums::are_column_sums(row, &block.rows) {
        return true;
    }
    let is_set_apart = run.above.len() > block.spacing;
    if sums::repeats_one_number(row) {
        return !block.is_short() || sums::is_far_larger(row, &block.rows);
    }
    is_set_apart && block.is_short() && sums::is_far_larger(row, &block.rows)
}

/// Decides whether a run goes on with the block, after empty lines or rules. It does if neither is
/// tall enough by itself, or if every row of the block stands apart in the same way.
fn continues_rows(block: &Block, run: &Block) -> bool {
    let (height, more) = (block.rows.len(), run.rows.len());
    if height == 1 && is_one_rule(&run.above) {
        return true;
    }
    if block.width == 1 && run.width == 1 {
        return block.is_short() || run.is_short();
    }
    let rules = run.above.iter().filter(|line| line.kind == LineKind::Rule).count();
    let starts_new_frame = rules > 1 && block.spacing > 0;
    // Two tall pieces are two tables, or two bands of squares side by side, unless they are uneven
    // parts of one square.
    let are_uneven_parts = height != more && block.width == run.width && height + more == run.width;
    if starts_new_frame || height >= 3 && more >= 3 && !are_uneven_parts {
        return false;
    }
    run.is_short() && (block.is_short() || run.above.len() <= block.spacing)
}

/// Whether the block and the run are too short by themselves, and together are at most one square.
fn is_interrupted(block: &Block, run: &Block) -> bool {
    if block.width == 1 && run.width == 1 {
        return block.is_short() || run.is_short();
    }
    let height = block.rows.len() + run.rows.len();
    if block.width != run.width || height > block.width {
        return false;
    }
    if order_on_one_line(block.width).is_none() {
        return true;
    }
    // Rows of this width could each be a square under its title. Squares would share some numbers.
    let above: HashSet<&&str> = block.rows.iter().flat_map(TextLine::cells).collect();
    height + 1 >= block.width
        && !run.rows.iter().flat_map(TextLine::cells).any(|cell| above.contains(cell))
}
