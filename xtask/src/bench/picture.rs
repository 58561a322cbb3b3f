//! Tells whether the display shows a known picture.

use std::io::{self, Read};

/// Glyphs round differently from run to run, by fewer bytes than this.
const TOO_MANY_DIFFERENCES: usize = 10;
const CHUNK_BYTES: usize = 64 * 1024;

/// Stops reading as soon as it knows, to leave the processor to the program being timed.
pub(super) fn matches(mut display: impl Read, picture: &[u8]) -> io::Result<bool> {
    let mut buffer = vec![0; CHUNK_BYTES];
    let mut differences = 0;
    for wanted in picture.chunks(CHUNK_BYTES) {
        let shown = &mut buffer[..wanted.len()];
        display.read_exact(shown)?;
        if shown != wanted {
            differences +=
                shown.iter().zip(wanted).filter(|(shown, wanted)| shown != wanted).count();
        }
        if differences >= TOO_MANY_DIFFERENCES {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_bytes_may_differ_in_the_whole_picture() -> io::Result<()> {
        let picture = vec![0; TOO_MANY_DIFFERENCES * CHUNK_BYTES];
        let mut shown = picture.clone();
        shown.iter_mut().step_by(CHUNK_BYTES).for_each(|byte| *byte = 1);
        assert!(!matches(&shown[..], &picture)?);
        shown[0] = 0;
        assert!(matches(&shown[..], &picture)?);
        Ok(())
    }
}
