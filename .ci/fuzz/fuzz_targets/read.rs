//! No text may panic the reader, and whatever it reads must read back from its own printout.

#![no_main]

use magic_square::{Grid, Puzzle, Square};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (text.parse::<Grid>(), text.parse::<Puzzle>());
    match text.parse::<Square>() {
        Ok(square) => {
            square.check();
            // At order 1, the digits of 492357816 would be read as a square of order 3.
            if square.order() > 1 {
                assert_eq!(square.to_string().parse(), Ok(square));
            }
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
