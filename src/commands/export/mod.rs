//! The output formats that other programs open: JSON, SVG, HTML worksheets and tables.

mod ascii;
pub(crate) mod json;
pub(crate) mod svg;
pub(crate) mod table;
pub(crate) mod worksheet;
