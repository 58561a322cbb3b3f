//! Text as editors really save it, and paths as text.

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};
use serde::Serializer;

/// Decodes UTF-8, UTF-16 or Notepad's "ANSI", and ends every line with `\n`.
pub(super) fn decode(bytes: &[u8]) -> String {
    decode_or(bytes, |_| WINDOWS_1252)
}

/// The same for a spreadsheet's text, which Excel saves in the code page of the computer's language.
pub(super) fn decode_any_code_page(bytes: &[u8]) -> String {
    decode_or(bytes, |bytes| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let guess = detector.guess(None, Utf8Detection::Deny);
        // A short text cannot tell these apart, and Excel writes only the second.
        if guess == ISO_8859_2 { WINDOWS_1250 } else { guess }
    })
}

fn decode_or(bytes: &[u8], code_page: fn(&[u8]) -> &'static Encoding) -> String {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        (None, [1..=127, 0, ..]) => UTF_16LE,
        (None, [0, 1..=127, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => code_page(bytes),
    };
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    // DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Serde refuses a path that is not Unicode, and that must not cost the whole save.
pub(super) fn lossy_path<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}
