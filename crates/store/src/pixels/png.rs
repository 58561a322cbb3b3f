//! PNG, which can be decoded a row at a time.

use std::io::{BufRead, Seek};

use png::{Decoder, DecodingError, Reader, Transformations};
use text::{Phrase, phrase};

use super::shrinker::Shrinker;
use super::size::Size;

/// The pixels, and any Exif data.
pub(super) fn decode(
    file: impl BufRead + Seek,
    max_side: u32,
) -> Result<(Shrinker, Option<Vec<u8>>), Phrase> {
    let (mut reader, size) = read_header(file)?;
    let exif = reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec);
    let channels = reader.output_color_type().0.samples();
    let mut shrinker = Shrinker::new(size, channels, size.within(max_side));
    if reader.info().interlaced {
        // No row is complete until the last pass.
        let mut whole = vec![0; size.width * size.height * channels];
        reader.next_frame(&mut whole).map_err(damaged)?;
        shrinker.add_rows(&whole);
    } else {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            shrinker.add_rows(row.data());
        }
    }
    Ok((shrinker, exif))
}

pub(super) fn read_header<R: BufRead + Seek>(file: R) -> Result<(Reader<R>, Size), Phrase> {
    let mut decoder = Decoder::new(file);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let size = Size::checked(header.width as usize, header.height as usize, header.interlaced)?;
    Ok((decoder.read_info().map_err(damaged)?, size))
}

fn damaged(_: DecodingError) -> Phrase {
    phrase!("picture-damaged")
}
