//! The rules of each level, written a second time from the manual. The tests in `puzzles.rs` use
//! them to check the game's own rules, with which they share no code.

/// The cells of a square in reading order, with 0 for a blank.
pub type Cells = Vec<i32>;

/// The indexes of the cells of every row, column and diagonal.
pub fn lines(n: usize) -> Vec<Vec<usize>> {
    let line = |start: usize, step: usize| (0..n).map(|index| start + index * step).collect();
    (0..n)
        .flat_map(|index| [line(index * n, 1), line(index, n)])
        .chain([line(0, n + 1), line(n - 1, n - 1)])
        .collect()
}

/// For each line, the indexes of its blanks and the sum that they must make.
fn gaps(cells: &Cells) -> Vec<(Vec<usize>, i32)> {
    let n = cells.len().isqrt();
    let gap = |line: Vec<usize>| {
        let need = (n * (n * n + 1) / 2) as i32 - line.iter().map(|&at| cells[at]).sum::<i32>();
        (line.into_iter().filter(|&at| cells[at] == 0).collect(), need)
    };
    lines(n).into_iter().map(gap).collect()
}

fn unused(cells: &Cells) -> Vec<i32> {
    (1..=cells.len() as i32).filter(|value| !cells.contains(value)).collect()
}

/// Whether `count` different items of the sorted `numbers` can add up to `sum`.
fn makes(numbers: &[i32], count: usize, sum: i32) -> bool {
    match (count, numbers) {
        (0, _) => sum == 0,
        (1, _) => numbers.contains(&sum),
        (_, [rest @ .., last]) if last * count as i32 >= sum && sum > 0 => {
            makes(rest, count - 1, sum - last) || makes(rest, count, sum)
        }
        _ => false,
    }
}

fn with(cells: &Cells, (at, value): (usize, i32)) -> Cells {
    let mut cells = cells.clone();
    cells[at] = value;
    cells
}

/// The moves that fill the last blank of a line, each as an index and a value.
fn easy(cells: &Cells) -> Vec<(usize, i32)> {
    gaps(cells)
        .into_iter()
        .filter(|(blanks, _)| blanks.len() == 1)
        .map(|(blanks, need)| (blanks[0], need))
        .collect()
}

/// For each blank, the numbers that fit all of its lines that have at most `most_blanks` blanks.
fn candidates(cells: &Cells, most_blanks: usize) -> Vec<(usize, Vec<i32>)> {
    let (gaps, unused) = (gaps(cells), unused(cells));
    let allows = |at: usize, value: i32| {
        let others: Vec<i32> = unused.iter().copied().filter(|&other| other != value).collect();
        let mut through =
            gaps.iter().filter(|(blanks, _)| blanks.contains(&at) && blanks.len() <= most_blanks);
        through.all(|(blanks, need)| makes(&others, blanks.len() - 1, need - value))
    };
    let blanks = (0..cells.len()).filter(|&at| cells[at] == 0);
    blanks
        .map(|at| (at, unused.iter().copied().filter(|&value| allows(at, value)).collect()))
        .collect()
}

/// A forced move: a blank with one candidate, or a number with one possible place.
fn single(candidates: &[(usize, Vec<i32>)]) -> Option<(usize, i32)> {
    let places =
        |value: &i32| candidates.iter().filter(|(_, values)| values.contains(value)).count();
    candidates.iter().find_map(|(at, values)| {
        Some((*at, *values.iter().find(|value| values.len() == 1 || places(value) == 1)?))
    })
}

/// Whether some line becomes impossible within this many easy moves.
fn fails(cells: &Cells, steps: usize) -> bool {
    let unused = unused(cells);
    gaps(cells).iter().any(|(blanks, need)| !makes(&unused, blanks.len(), *need))
        || steps > 0 && easy(cells).into_iter().any(|step| fails(&with(cells, step), steps - 1))
}

/// The expert rule: of two candidates for a blank, one soon fails, so the other is right.
fn what_if(cells: &Cells) -> Option<(usize, i32)> {
    candidates(cells, 3).into_iter().filter(|(_, values)| values.len() == 2).find_map(
        |(at, pair)| {
            (0..2)
                .find(|&tried| fails(&with(cells, (at, pair[tried])), 4))
                .map(|tried| (at, pair[1 - tried]))
        },
    )
}

/// Whether the rules up to `level`, counted from 0, fill every blank.
pub fn finishes(cells: &Cells, level: usize) -> bool {
    let step = (0..=level).find_map(|rule| match rule {
        0 => easy(cells).pop(),
        1 | 2 => single(&candidates(cells, rule + 1)),
        _ => what_if(cells),
    });
    step.map_or(!cells.contains(&0), |step| finishes(&with(cells, step), level))
}
