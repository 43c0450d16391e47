//! The first stage, which turns the bytes of a file into text.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use super::error::{ReadError, ReadErrorKind};

/// Decodes a file as UTF-8, or as UTF-16 if its byte order mark says so. Each byte that does not
/// fit the encoding becomes `�`.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    // These are the first bytes of zipped office files, older office files, rich text and PDF.
    const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"];
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(ReadErrorKind::Document.into());
    }
    Ok(UTF_8.decode(bytes).0)
}
