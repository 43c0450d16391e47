//! Where to guess next.

use super::node::{Layout, MAX_BLANKS, Node};
use crate::puzzle::lines::MAX_LINES;
use crate::puzzle::number_set::bits;

/// How much the fullness of the crossing lines counts, found by trial on hard positions.
const KNOCK_ON: f32 = 6.0;

/// The blank whose candidates are being tried, or `None` when the node is a solution.
pub(super) fn blank_to_guess(node: &mut Node, layout: &Layout) -> Option<usize> {
    node.guessing = node.guessing.or_else(|| tightest_blank(node, layout));
    node.guessing
}

/// The open blank with the fewest candidates for its *pull*: how nearly full its lines are, and
/// the lines that cross those. Filling it soonest closes lines, and so ends a wrong path early.
fn tightest_blank(node: &Node, layout: &Layout) -> Option<usize> {
    let fullness = node.blanks.map(|blanks| 1.0 / f32::from(blanks.max(1)));
    let lines = |blank: usize| layout.lines_of_blank[blank].iter();

    let (mut own_pull, mut line_pull) = ([0.0; MAX_BLANKS], [0.0; MAX_LINES]);
    for blank in bits(node.open) {
        own_pull[blank] = lines(blank).map(|line| fullness[line]).sum::<f32>();
        lines(blank).for_each(|line| line_pull[line] += own_pull[blank]);
    }

    let mut tightest: Option<(f32, usize)> = None;
    for blank in bits(node.open) {
        let crossing = |line: usize| {
            let others = f32::from(node.blanks[line].max(2) - 1);
            fullness[line] * ((line_pull[line] - own_pull[blank]) / others - fullness[line])
        };
        let pull = own_pull[blank] + KNOCK_ON * lines(blank).map(crossing).sum::<f32>();
        let slack = node.candidates[blank].len() as f32 / (pull * pull);
        if tightest.is_none_or(|(least, _)| slack < least) {
            tightest = Some((slack, blank));
        }
    }
    tightest.map(|(_, blank)| blank)
}
