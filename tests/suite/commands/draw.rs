//! `draw`, which shows a square with its sums and the path through its numbers.

use crate::support::*;

#[test]
fn draw_shows_the_sums_the_path_and_the_verdict() {
    run("draw", LO_SHU).shows(&["15 ✓", "🐢", phrase::TURTLE_DANCES, MAGIC]).lacks("\x1b").exits(0);
    run("draw", "1 2 3 4 5 6 7 8 9").shows(&["6 ✗", phrase::TURTLE_IS_LOST, NOT_MAGIC]).exits(0);
    for square in ["1", "1 2 3 4", "5 5 5 5 5 5 5 5 5", "-2147483648 0 2147483647 7", LO_SHU] {
        run("draw", square).exits(0);
        let picture = run("draw --format svg", square);
        picture
            .shows(&["<svg xmlns=", "<animateMotion", "</svg>"])
            .lacks("NaN")
            .lacks("href")
            .exits(0);
        assert_eq!(picture.out.matches("<line ").count(), square.split_whitespace().count() - 1);
    }
}

#[test]
fn draw_takes_cells_as_arguments_and_drops_no_bracket() {
    run("draw 4 9 2 3 5 7 8 1 6", "").shows(&[MAGIC]).exits(0);
    run("draw 4 9 2(x+1) 3 5 7 8 1 6", "").refuses("2(x+1)");
    assert!("4 9 2(x+1)\n3 5 7\n8 1 6".parse::<magic_square::Square>().is_err());
}
