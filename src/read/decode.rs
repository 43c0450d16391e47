//! Bytes to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Cause, ReadError};

/// How much of the start decides the encoding, and whether this is text at all.
const SAMPLE: usize = 4096;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    // Zipped and older office files, rich text, and PDF.
    const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"];
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(Cause::Document.into());
    }
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    let mut text = match marked.or_else(|| unmarked_utf16(&bytes)) {
        Some(encoding) if encoding != UTF_8 => encoding.decode(&bytes).0.into_owned(),
        _ => String::from_utf8(bytes).or_else(|error| code_page(error.as_bytes()))?,
    };
    // Decoding reserves room for the worst case.
    text.shrink_to_fit();
    if is_binary(&text) { Err(Cause::Binary.into()) } else { Ok(text) }
}

/// An accented byte grows up to threefold, and no title has millions of them.
fn code_page(bytes: &[u8]) -> Result<String, Cause> {
    const MAX_ACCENTED: usize = 8 << 20;
    if bytes.iter().filter(|byte| !byte.is_ascii()).count() > MAX_ACCENTED {
        return Err(Cause::Binary);
    }
    Ok(WINDOWS_1252.decode(bytes).0.into_owned())
}

/// Digits and separators in UTF-16 have a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| {
        let every_other = bytes.iter().take(SAMPLE).skip(first).step_by(2);
        every_other.filter(|&&byte| byte == 0).count()
    };
    match (zeros(0), zeros(1)) {
        _ if !bytes.len().is_multiple_of(2) => None,
        (even, odd) if odd > 4 * even => Some(UTF_16LE),
        (even, odd) if even > 4 * odd => Some(UTF_16BE),
        _ => None,
    }
    .filter(|_| zeros(0) + zeros(1) > bytes.len().min(SAMPLE) / 16)
}

fn is_binary(text: &str) -> bool {
    let is_odd = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\x1b';
    let odd = text.chars().take(SAMPLE).filter(is_odd).count();
    text.contains('\0') || odd > 4 + text.len().min(SAMPLE) / 32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unmarked_utf16_needs_many_zeros_and_nearly_all_on_one_side() {
        let encoding = |even: usize, odd: usize, length: usize| {
            let zero_if = |is_zero: bool| if is_zero { 0 } else { b'4' };
            let pairs = (0..).flat_map(|pair| [zero_if(pair < even), zero_if(pair < odd)]);
            unmarked_utf16(&pairs.take(length).collect::<Vec<u8>>())
        };
        assert_eq!([encoding(2, 9, 40), encoding(2, 8, 40)], [Some(UTF_16LE), None]);
        assert_eq!([encoding(9, 2, 40), encoding(8, 2, 40)], [Some(UTF_16BE), None]);
        assert_eq!([encoding(0, 5, 64), encoding(0, 4, 64)], [Some(UTF_16LE), None]);
        assert_eq!(encoding(0, 20, 41), None);
    }

    #[test]
    fn a_few_control_characters_are_text_and_more_are_binary() {
        let with = |controls: &str| is_binary(&format!("{controls:4<64}"));
        assert_eq!([6, 7, 20].map(|count| with(&"\x01".repeat(count))), [false, true, true]);
        assert!(with("\0") && !with(&"\x1b\t\n".repeat(20)));
    }
}
