//! Turns bytes into text: `encoding_rs` decodes, and `chardetng` tells the older code pages apart.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::TableError;

/// The detector is far slower than the reader, so it gets this much, from the first byte that is not ASCII.
const MAX_DETECTED_BYTES: usize = 1 << 20;

/// The text, and the name of its encoding: the one given, or else the one that the bytes suggest.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    encoding: Option<&str>,
) -> Result<(Cow<'a, str>, &'static str), TableError> {
    let encoding = match encoding {
        Some(name) => Encoding::for_label_no_replacement(name.as_bytes())
            .ok_or_else(|| TableError::UnknownEncoding(name.to_owned()))?,
        None => detect(bytes),
    };
    // A byte-order mark overrules both.
    let (mut text, encoding, malformed) = encoding.decode(bytes);
    if malformed {
        return Err(TableError::WrongEncoding(encoding.name()));
    }
    // Decoding takes room for the worst case, which is three times the usual one.
    if let Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }
    Ok((text, encoding.name()))
}

pub(crate) fn detect(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    match bytes {
        // Neither library knows UTF-16 without a mark, as `iconv -t UTF-16LE` writes it.
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // The detector knows languages, and takes a column of pound signs for Japanese or Russian. Published
        // British lists stop reading once their amounts are saved with the sign.
        _ if bytes.windows(3).any(is_pound_sign) => WINDOWS_1252,
        _ => {
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MAX_DETECTED_BYTES);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], false);
            // A country's domain is the detector's way to take a hint. Without one, it takes the few stray
            // characters of published English lists for Polish or Chinese, which changes payees' names.
            detector.guess(Some(b"uk"), Utf8Detection::Deny)
        }
    }
}

/// Byte A3 with no letter on either side, so not a part of a word in another code page.
fn is_pound_sign(bytes: &[u8]) -> bool {
    let is_no_letter = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphabetic();
    matches!(bytes, [before, 0xA3, after] if is_no_letter(before) && is_no_letter(after))
}
