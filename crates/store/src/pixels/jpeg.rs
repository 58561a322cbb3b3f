//! JPEG, which can be decoded straight to a fraction of its size.

use std::io::{BufRead, Seek};

use text::{Phrase, file_fault, phrase};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::{ZByteReaderTrait, ZCursor};
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::shrinker::Shrinker;
use super::size::Size;

/// The smallest first. The scales between these are slower than decoding in full.
const SCALES: [JpegScale; 3] = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half];
const CHANNELS: usize = 3;

/// The pixels, and any Exif data.
pub(super) fn decode(
    mut file: impl BufRead + Seek,
    max_side: u32,
) -> Result<(Shrinker, Option<Vec<u8>>), Phrase> {
    // A picture that is too large is refused before it is read.
    read_header(&mut file)?;
    let mut bytes = Vec::new();
    file.rewind()
        .and_then(|()| file.read_to_end(&mut bytes))
        .map_err(|error| file_fault(&error))?;
    if is_unfinished(&bytes) {
        return Err(phrase!("picture-damaged"));
    }
    let (mut decoder, whole) = read_header(ZCursor::new(&bytes))?;
    let wanted = whole.within(max_side);
    let reduced = SCALES.into_iter().find_map(|scale| {
        let (width, height) = decoder.scaled_dimensions(scale)?;
        (width >= wanted.width && height >= wanted.height)
            .then_some((scale, Size { width, height }))
    });
    let size = reduced.map_or(whole, |(_, size)| size);
    let mut rgb = vec![0; size.width * size.height * CHANNELS];
    match reduced {
        Some((scale, _)) => decoder.decode_scaled_into(scale, &mut rgb),
        None => decoder.decode_into(&mut rgb),
    }
    .map_err(fault)?;
    let exif = decoder.exif().cloned();
    // Its buffers can be as large as the picture.
    drop(decoder);
    let mut shrinker = Shrinker::new(size, CHANNELS, wanted);
    shrinker.add_rows(&rgb);
    Ok((shrinker, exif))
}

pub(super) fn read_header<T: ZByteReaderTrait>(file: T) -> Result<(JpegDecoder<T>, Size), Phrase> {
    // Cameras and scanners bend the standard, and the limit on size is ours.
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(file, options);
    decoder.decode_headers().map_err(fault)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let size = Size::checked(width, height, decoder.buffers_all_coefficients() == Some(true))?;
    Ok((decoder, size))
}

fn fault(error: DecodeErrors) -> Phrase {
    match error {
        DecodeErrors::Unsupported(_) => phrase!("picture-unknown-format"),
        _ => phrase!("picture-damaged"),
    }
}

/// Whether the file stops before its end marker. The decoder would fill the rest in with grey.
fn is_unfinished(bytes: &[u8]) -> bool {
    const START: [u8; 2] = [0xff, 0xd8];
    const PIXELS: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let Some(mut rest) = bytes.strip_prefix(&START) else { return false };
    // The segments before the pixels can hold a thumbnail, with an end marker of its own.
    while let &[0xff, marker, high, low, ..] = rest
        && !matches!(marker, PIXELS | 0xff)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END)
}
