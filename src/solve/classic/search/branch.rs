//! Chooses the blank at which the search guesses next.

use super::node::{Layout, Node};
use crate::solve::classic::grid::{MAX_CELLS, MAX_LINES};
use crate::solve::classic::number_set::bits;

/// The weight of the crossing lines in a blank's pull, relative to the blank's own lines. The value
/// was found by experiment on hard positions.
const CROSSING_WEIGHT: f32 = 6.0;

/// Returns the blank to guess at, or `None` if the node is a solution. The node remembers the
/// choice until it next propagates.
pub(super) fn blank_to_guess(node: &mut Node, layout: &Layout) -> Option<usize> {
    node.guessing = node.guessing.or_else(|| tightest_blank(node, layout));
    node.guessing
}

/// Finds the unfilled blank with the lowest ratio of candidates to the square of its *pull*.
///
/// A line's fullness is 1 divided by its number of blanks. A blank's pull is the total fullness of
/// its own lines, plus a weighted term for the lines that cross those at their other blanks.
/// Filling a blank with a high pull completes lines soonest, so a wrong guess fails early.
fn tightest_blank(node: &Node, layout: &Layout) -> Option<usize> {
    let fullness = node.blanks.map(|blanks| 1.0 / f32::from(blanks.max(1)));
    let lines = |blank: usize| bits(layout.lines_of_blank[blank]);

    let (mut own_pull, mut line_pull) = ([0.0; MAX_CELLS], [0.0; MAX_LINES]);
    for blank in bits(node.open) {
        own_pull[blank] = lines(blank).map(|line| fullness[line]).sum::<f32>();
        lines(blank).for_each(|line| line_pull[line] += own_pull[blank]);
    }

    let mut tightest: Option<(f32, usize)> = None;
    for blank in bits(node.open) {
        // This is the mean pull that the other blanks of `line` get from their other lines, times
        // the fullness of `line`. `max(2)` avoids a division by zero.
        let crossing = |line: usize| {
            let others = f32::from(node.blanks[line].max(2) - 1);
            fullness[line] * ((line_pull[line] - own_pull[blank]) / others - fullness[line])
        };
        let pull = own_pull[blank] + CROSSING_WEIGHT * lines(blank).map(crossing).sum::<f32>();
        let ratio = node.candidates[blank].len() as f32 / (pull * pull);
        if tightest.is_none_or(|(least, _)| ratio < least) {
            tightest = Some((ratio, blank));
        }
    }
    tightest.map(|(_, blank)| blank)
}
