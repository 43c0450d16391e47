//! Turns the bytes of a file into text.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{ReadError, ReadErrorKind};

/// Decodes a file. A byte order mark decides the encoding, and is removed. Without one, the file is
/// UTF-16 if it has a NUL byte, UTF-8 if it is valid as such, and otherwise Windows-1252.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    // These are the first bytes of zipped office files, older office files, rich text and PDF.
    const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"];
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(ReadErrorKind::Document.into());
    }
    // In UTF-16, a digit or a line break has a NUL byte on one side, which shows the byte order.
    if bytes.contains(&0) {
        let is_low_byte_first = bytes.ends_with(&[0]) || bytes.get(1) == Some(&0);
        let encoding = if is_low_byte_first { UTF_16LE } else { UTF_16BE };
        return Ok(encoding.decode(&bytes).0.into());
    }
    match String::from_utf8(bytes) {
        Ok(text) if text.starts_with('\u{feff}') => Ok(UTF_8.decode(text.as_bytes()).0.into()),
        Ok(text) => Ok(text),
        Err(error) => Ok(WINDOWS_1252.decode(error.as_bytes()).0.into()),
    }
}
