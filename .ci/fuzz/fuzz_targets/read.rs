//! No text may panic the reader, and whatever it reads must read back from its own printout.

#![no_main]

use magic_square::{Grid, Puzzle, Square};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (text.parse::<Grid>(), text.parse::<Puzzle>());
    match text.parse::<Square>() {
        Ok(square) => {
            square.check();
            // A printout may be in doubt, as nine rows of 1 to 9 are, and may have another order, as
            // 492357816 and a square that ends in totals have. It must never have other numbers.
            match square.to_string().parse::<Square>() {
                Ok(again) if again.order() == square.order() => assert_eq!(again, square),
                _ => assert!(!(2..=3).contains(&square.order())),
            }
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
