//! A short cut for what large files nearly always are: n lines of n bare integers.
//!
//! It gives what the stages would, several times faster, and leaves anything else to them.

use crate::square::MAX_ORDER;

/// The order and the numbers in reading order, if the text is such a table of order 3 or more.
pub(super) fn table(text: &str) -> Option<(usize, Vec<i32>)> {
    let mut lines =
        text.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).lines().peekable();
    let separator = lines.peek()?.bytes().find(|byte| b",;\t".contains(byte));
    let mut values = Vec::new();
    push_row(lines.next()?.as_bytes(), separator, &mut values)?;
    let order = Some(values.len()).filter(|&order| order >= 3)?;
    for row in 2..=order {
        push_row(lines.next()?.as_bytes(), separator, &mut values)?;
        if values.len() != row * order {
            return None;
        }
    }
    lines.next().is_none().then_some((order, values))
}

fn push_row(mut rest: &[u8], separator: Option<u8>, values: &mut Vec<i32>) -> Option<()> {
    for _ in 0..MAX_ORDER {
        let (value, after) = integer(skip_spaces(rest))?;
        values.push(value);
        rest = match (skip_spaces(after), separator) {
            ([], _) => return Some(()),
            ([next, following @ ..], Some(separator)) if *next == separator => following,
            (following, None) if following.len() < after.len() => following,
            _ => return None,
        };
    }
    None
}

fn skip_spaces(mut bytes: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = bytes {
        bytes = rest;
    }
    bytes
}

/// Up to nine digits, which cannot overflow, and what follows them.
pub(super) fn integer(bytes: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, digits) = bytes.strip_prefix(b"-").map_or((1, bytes), |digits| (-1, digits));
    let (mut length, mut value) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = digits.get(length).filter(|_| length < 9) {
        value = value * 10 + i32::from(digit - b'0');
        length += 1;
    }
    (length > 0).then(|| (sign * value, &digits[length..]))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    #[test]
    fn the_short_cut_agrees_with_the_stages() {
        let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(1);
        let mut taken = 0;
        for _ in 0..20_000 {
            let order = random.random_range(3..=4);
            let usual = *[" ", ",", ";", "\t", ", ", "  "].choose(&mut random).unwrap();
            let mut text = String::new();
            for index in 1..=order * order {
                text += ["0", "1", "2", "3", "00", "-4", "492", "123456789"]
                    .choose(&mut random)
                    .unwrap();
                text += match random.random_range(0..40) {
                    0 => [",", "\t", " ", "", "-", "\r", " \n", ",\n", "\n\n"]
                        .choose(&mut random)
                        .unwrap(),
                    _ if index % order == 0 => "\n",
                    _ => usual,
                };
            }
            if let Some((order, values)) = super::table(&text) {
                taken += 1;
                let cells = values.into_iter().map(Some).collect();
                assert_eq!(super::super::numbers_and_blanks(&text), Ok((order, cells)), "{text:?}");
            }
        }
        assert!(taken > 10_000);
    }
}
