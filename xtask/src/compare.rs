//! Compares two folders of screenshots, pixel for pixel.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use window_driver::Size;

use crate::tools::{self, COMPARE};

/// A few pixels of text round differently from run to run, by one level in 255.
const ROUNDING_PERCENT: f64 = 0.5;

#[derive(clap::Args)]
pub struct Flags {
    /// A folder that `screenshots` wrote
    before: PathBuf,

    /// Another, whose differences/ is given pictures that mark the differences in red
    after: PathBuf,
}

enum Verdict {
    Same,
    Differs { pixels: u64, of: u64 },
    Resized(Size, Size),
    OnlyBefore,
    OnlyAfter,
}

pub fn run(flags: Flags) -> Result<()> {
    let pictures = &pictures_in(&flags.before)? | &pictures_in(&flags.after)?;
    tools::require(&[COMPARE])?;
    let out = flags.after.join("differences");
    let (mut same, mut any_marked) = (0, false);
    for picture in &pictures {
        let verdict = judge(&flags, picture, &out.join(picture))?;
        same += usize::from(matches!(verdict, Verdict::Same));
        any_marked |= matches!(verdict, Verdict::Differs { .. });
        println!("{:<44} {}", picture.display(), verdict.in_words());
    }
    println!("{same} of {} pictures are the same.", pictures.len());
    if any_marked {
        println!("The differences are marked in {}", out.display());
    }
    Ok(())
}

/// Each `SIZE/NAME.png`. Sheets only repeat them, and strips depend on timing.
fn pictures_in(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut pictures = BTreeSet::new();
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()));
    for entry in entries? {
        let size = entry?.file_name();
        if size.to_string_lossy().parse::<Size>().is_ok() {
            for file in fs::read_dir(folder.join(&size))? {
                pictures.insert(Path::new(&size).join(file?.file_name()));
            }
        }
    }
    pictures.retain(|picture| picture.extension().is_some_and(|ending| ending == "png"));
    ensure!(!pictures.is_empty(), "there are no screenshots in {}", folder.display());
    Ok(pictures)
}

fn judge(flags: &Flags, picture: &Path, difference: &Path) -> Result<Verdict> {
    let files = [flags.before.join(picture), flags.after.join(picture)];
    // One from an earlier comparison would mislead.
    fs::remove_file(difference).ok();
    let (before, after) = match files.each_ref().map(|file| file.exists()) {
        [true, true] => (fs::read(&files[0])?, fs::read(&files[1])?),
        [true, false] => return Ok(Verdict::OnlyBefore),
        [false, _] => return Ok(Verdict::OnlyAfter),
    };
    let size_of = |png| png_size(png).with_context(|| format!("{} is no PNG", picture.display()));
    let (size, new_size) = (size_of(&before)?, size_of(&after)?);
    if size != new_size {
        return Ok(Verdict::Resized(size, new_size));
    }
    if before == after {
        return Ok(Verdict::Same);
    }
    let pixels = mark_differences(&files, difference)?;
    if pixels == 0 {
        fs::remove_file(difference)?;
        return Ok(Verdict::Same);
    }
    Ok(Verdict::Differs { pixels, of: u64::from(size.width) * u64::from(size.height) })
}

/// Returns how many pixels differ.
fn mark_differences(files: &[PathBuf; 2], difference: &Path) -> Result<u64> {
    fs::create_dir_all(difference.with_file_name(""))?;
    let mut compare = COMPARE.command()?;
    compare.args(["-precision", "12", "-metric", "AE", "-fuzz", &format!("{ROUNDING_PERCENT}%")]);
    let output = compare.args(files).arg(difference).output()?;
    let said = String::from_utf8_lossy(&output.stderr);
    // Its status is 1 for pictures that differ.
    match (output.status.code(), parse_count(&said)) {
        (Some(0 | 1), Some(pixels)) => Ok(pixels),
        _ => bail!("cannot compare {}: {}", files[1].display(), said.trim()),
    }
}

/// ImageMagick 7 adds a share in brackets.
fn parse_count(said: &str) -> Option<u64> {
    said.split_whitespace().next()?.parse::<f64>().ok().map(|count| count.round() as u64)
}

fn png_size(png: &[u8]) -> Option<Size> {
    let header = png.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR")?;
    let (width, rest) = header.split_first_chunk()?;
    Some(Size {
        width: u32::from_be_bytes(*width),
        height: u32::from_be_bytes(*rest.first_chunk()?),
    })
}

impl Verdict {
    fn in_words(&self) -> String {
        match *self {
            Self::Same => "same".to_owned(),
            Self::Differs { pixels, of } => {
                format!("{:.3}% ({pixels} px)", 100.0 * pixels as f64 / of as f64)
            }
            Self::Resized(before, after) => format!("was {before}, is {after}"),
            Self::OnlyBefore => "only before".to_owned(),
            Self::OnlyAfter => "only after".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_read_however_imagemagick_writes_it() {
        let counts = ["1024000", "1.024e+06", "1024000 (0.5)", "compare: no"].map(parse_count);
        assert_eq!(counts, [Some(1_024_000), Some(1_024_000), Some(1_024_000), None]);
    }

    #[test]
    fn a_size_is_read_from_a_whole_png_header() {
        let png = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x05\0\0\0\x03\x20";
        assert_eq!(png_size(png), Some(Size::USUAL));
        assert_eq!((png_size(&png[..20]), png_size(b"GIF89a")), (None, None));
    }

    #[test]
    fn a_difference_too_small_for_a_share_still_shows() {
        assert_eq!(Verdict::Differs { pixels: 2, of: 1_024_000 }.in_words(), "0.000% (2 px)");
    }
}
