//! `adjacent`, which adds up the neighbours of a number in a magic square.

use crate::support::*;

#[test]
fn adjacent_reads_a_file_standard_input_or_square_in() {
    let (home, sums) = (Home::new(), "58\n79\n56\n0\n");
    home.run("adjacent", "").refuses("no square.in");
    home.write("square.in", include_str!("../../../assets/square.in"));
    assert_eq!(home.run("adjacent", "").out, sums);
    assert_eq!(home.run("adjacent square.in", "3\n5\n").out, sums);
    assert_eq!(home.run("adjacent", "5 1 16 23 35").out, sums);
    assert_eq!(
        home.run("adjacent", "\u{feff}3\r\n\r\n 5 \r\n-1\r\n0\r\n99999999999999999999\r\n4").out,
        "40\n0\n0\n0\n17\n"
    );
    assert_eq!(home.run("adjacent", "5\n1\n\n1 6\n").refuses("line 4: '1 6'").out, "");
    home.run("adjacent", "2\n1\n").refuses("order 2");
    home.run("adjacent", "2001\n1\n").refuses("2,000");
    home.run("adjacent -", "").refuses("no numbers");
}
