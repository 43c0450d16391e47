//! Gives each grid its pupil's name, and notes the names that have no grid.

use super::find::Contents;
use super::heading::{Caption, Heading};
use super::title;
use crate::commands::mark::class::{ClassNote, PupilAnswer};
use crate::commands::mark::key::AnswerKey;
use crate::text::quote;

pub(super) struct NamedGrid {
    pub caption: Caption,
    pub answer: PupilAnswer,
}

/// Names each grid after its label or the headings above it. The reader's notes, and a note for
/// each name with no grid under it, are added to `notes` in the order of the text.
pub(super) fn name_grids(
    contents: Contents,
    keys: &[AnswerKey],
    notes: &mut Vec<ClassNote>,
) -> Vec<NamedGrid> {
    // Above the only grid of a text, the lines that are not chosen are titles and not other pupils.
    let has_several_grids = contents.grids.len() > 1;
    let are_names_spaced = names(&contents.headings).next().is_some_and(|first| first.is_above_gap);
    let has_title = starts_with_title(&contents.headings);
    let mut remaining = &contents.headings[..];
    let mut grids: Vec<NamedGrid> = Vec::new();
    for found in contents.grids {
        let headings = take_down_to(found.answer.line, &mut remaining);
        let above = HeadingsAbove { headings, are_names_spaced };
        if has_several_grids {
            let absent = above.names_without_grid().filter(|name| name.line > 1 || !has_title);
            notes.extend(absent.map(no_square_note));
        }
        notes.extend(found.notes);
        // The reader may have taken the label from the nearest heading, even if that is a date.
        let label = found.label.filter(|label| !above.includes(label));
        let caption = if keys.len() > 1 {
            above.caption_among_several_puzzles(label)
        } else {
            above.caption_for_one_puzzle(label, grids.last())
        };
        grids.push(NamedGrid { caption, answer: found.answer });
    }
    if grids.iter().any(|grid| grid.caption.name.is_some()) {
        notes.extend(names(remaining).map(no_square_note));
    }
    notes.dedup();
    grids
}

/// Whether the first line of the text reads like a name, but is more probably a title.
fn starts_with_title(headings: &[Heading]) -> bool {
    let names: Vec<&Heading> = names(headings).collect();
    let [first, later @ ..] = &names[..] else { return false };
    first.line == 1 && !title::is_pupil(first, later)
}

/// Removes the headings on or above `line` from the start of `headings`, and returns them.
fn take_down_to<'a>(line: usize, headings: &mut &'a [Heading]) -> &'a [Heading] {
    let (above, below) = headings.split_at(headings.partition_point(|next| next.line <= line));
    *headings = below;
    above
}

/// The headings between a grid and the grid before it.
struct HeadingsAbove<'a> {
    headings: &'a [Heading],
    /// Whether the first name of the text has an empty line under it. Later names are then written
    /// in the same way, although that makes them look like remarks on the grid before.
    are_names_spaced: bool,
}

impl HeadingsAbove<'_> {
    fn includes(&self, text: &str) -> bool {
        self.headings.iter().any(|heading| heading.text == text)
    }

    /// Returns the heading that names the pupil: one such as `Name: Ada`, or else the lowest name.
    fn pupil(&self) -> Option<&Heading> {
        let best = names(self.headings).max_by_key(|name| (name.is_stated_name, name.line));
        if best.is_none() && self.are_names_spaced {
            return self.headings.first().filter(|first| first.caption.name.is_some());
        }
        best
    }

    fn puzzle(&self) -> Option<usize> {
        self.headings.iter().rev().find_map(|heading| heading.caption.puzzle)
    }

    /// Returns the names above the pupil's own.
    fn names_without_grid(&self) -> impl Iterator<Item = &Heading> {
        let pupil_line = self.pupil().map_or(0, |pupil| pupil.line);
        names(self.headings).filter(move |name| name.line < pupil_line)
    }

    /// Takes the name and the puzzle's number from the grid's label, or else from the headings. A
    /// grid may be left without a name, and then belongs to the pupil before it.
    fn caption_among_several_puzzles(&self, label: Option<String>) -> Caption {
        let label = label.map(|label| Caption::of(&label)).unwrap_or_default();
        Caption {
            name: label.name.or_else(|| self.pupil()?.caption.name.clone()),
            puzzle: label.puzzle.or(self.puzzle()),
        }
    }

    /// Finds the best text to show beside a grid's result, when each grid gets a line of its own.
    fn caption_for_one_puzzle(&self, label: Option<String>, before: Option<&NamedGrid>) -> Caption {
        let name = label
            .or_else(|| Some(self.pupil()?.text.clone()))
            .or_else(|| self.name_carried_over(&before?.caption))
            .or_else(|| self.title());
        Caption { name, puzzle: self.puzzle() }
    }

    /// Returns the name of the grid before, if the puzzles' numbers rise from that grid to this
    /// one, as in `Ada`, `Puzzle 1`, a grid, `Puzzle 2`, a grid.
    fn name_carried_over(&self, before: &Caption) -> Option<String> {
        let name = before.name.as_ref()?;
        let is_later_puzzle = self.puzzle()? > before.puzzle?;
        // For want of a pupil's name, the grid before may have been named `Puzzle 1`.
        let is_pupil = !name.ends_with(char::is_numeric);
        if is_later_puzzle && is_pupil { Some(name.clone()) } else { None }
    }

    /// Returns the heading directly above the grid, if it has a word and is not a remark.
    fn title(&self) -> Option<String> {
        let nearest = self.headings.last()?;
        let is_title = !nearest.is_remark && nearest.text.contains(char::is_alphabetic);
        if is_title { Some(nearest.text.clone()) } else { None }
    }
}

/// Returns the headings that may be pupils' names.
fn names(headings: &[Heading]) -> impl Iterator<Item = &Heading> {
    headings.iter().filter(|heading| heading.caption.name.is_some() && !heading.is_remark)
}

fn no_square_note(name: &Heading) -> ClassNote {
    ClassNote::passed_over(name.line, &format!("there is no square under {}", quote(&name.text)))
}
