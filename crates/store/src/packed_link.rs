//! A small file inside a link: compressed, and spelt in letters that any address may have.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// In bytes. The largest board, with the most words that cannot be compressed, is shorter.
const LONGEST_LINK: usize = 250_000;
pub(crate) const LONGEST_FILE: usize = 250_000;
const BEST_COMPRESSION: u8 = 9;

pub(crate) enum BadLink {
    Missing,
    Damaged,
    TooLong,
}

pub(crate) fn pack(file: &[u8]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(file, BEST_COMPRESSION))
}

/// The file that follows `mark`, in a link that may stand in a sentence or be broken into lines.
pub(crate) fn unpack(text: &str, mark: &str) -> Result<Vec<u8>, BadLink> {
    if text.len() > LONGEST_LINK {
        return Err(BadLink::TooLong);
    }
    let (_, rest) = text.split_once(mark).ok_or(BadLink::Missing)?;
    let is_code = |it: &u8| it.is_ascii_alphanumeric() || b"-_".contains(it);
    let mut code: Vec<u8> =
        rest.bytes().filter(|it| !b"\r\n".contains(it)).take_while(is_code).collect();
    // Compressed data knows its own end, so whatever follows it only has to decode.
    code.resize(code.len().next_multiple_of(4), b'A');
    let packed = BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| BadLink::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, LONGEST_FILE).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => BadLink::TooLong,
        _ => BadLink::Damaged,
    })
}
