//! The `draw` command: draws a line through the cells of a square, from its smallest number to its
//! largest. The picture shows the line as the trail of a walking turtle.

use super::args::{DrawOptions, PictureFormat};
use super::exit::{Exit, Failure};
use super::export::svg;
use super::input::InputSource;
use super::output::Output;
use super::report::{self, MAX_SHOWN_ORDER};
use crate::read::{self, AllowedNumbers, OneSquare, ReadOptions};
use crate::square::{Goal, Verdict};

pub(super) fn run(options: DrawOptions, output: &mut Output) -> Result<Exit, Failure> {
    let DrawOptions { square: arguments, format } = options;
    let source = InputSource::one_from_arguments(&arguments)?;
    let OneSquare { reading, remarks } =
        read_square(&source).map_err(|failure| source.with_file_name(failure))?;
    source.note_skipped_lines(&remarks);
    let square = reading.cells.into_square();
    if square.order() > MAX_SHOWN_ORDER {
        let cause = format!(
            "this square has order {}, and the turtle draws up to {MAX_SHOWN_ORDER}",
            square.order()
        );
        return Err(source.with_file_name(Failure(cause)));
    }
    let verdict = Verdict::new(square, &Goal::Classic)?;
    match format {
        PictureFormat::Text => output.text(report::drawing(&verdict))?,
        PictureFormat::Svg => output.line(svg::picture(&verdict))?,
    }
    Ok(Exit::Yes)
}

fn read_square(source: &InputSource) -> Result<OneSquare, Failure> {
    let bytes = source.read_bytes("a square")?;
    Ok(read::one_square(&read::decode(&bytes)?, ReadOptions::filled(AllowedNumbers::WholeNumbers))?)
}
