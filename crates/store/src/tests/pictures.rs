//! Pictures of boards.

use art::Raster;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};
use text::Phrase;

use crate::{Picture, load_picture};

/// White on the left and black on the right, with enough grain to be worth compressing.
fn scan() -> RgbImage {
    RgbImage::from_fn(160, 80, |x, y| Rgb([if x < 80 { 230 } else { 0 } + (x * y % 23) as u8; 3]))
}

/// A different colour in each quarter.
fn quarters() -> DynamicImage {
    let level = |is_lit: bool| if is_lit { 220 } else { 30 };
    RgbImage::from_fn(320, 160, |x, y| Rgb([level(x < 160), level(y < 80), 90])).into()
}

fn encoded(format: ImageFormat) -> Vec<u8> {
    file_of(&scan().into(), format)
}

fn file_of(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn write_turned(mut encoder: impl ImageEncoder, orientation: Orientation) {
    let mut exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".to_vec();
    exif.extend([orientation.to_exif(), 0, 0, 0, 0, 0, 0, 0]);
    encoder.set_exif_metadata(exif).unwrap();
    quarters().write_with_encoder(encoder).unwrap();
}

#[track_caller]
fn assert_looks_like(pixels: &Raster, whole: &DynamicImage, max_side: u32) {
    let wanted = whole.thumbnail(max_side, max_side).into_rgba8();
    assert_eq!((pixels.width, pixels.height), wanted.dimensions());
    let errors = pixels.rgba.iter().zip(wanted.iter()).map(|(a, b)| usize::from(a.abs_diff(*b)));
    assert!(errors.sum::<usize>() < 3 * wanted.len());
}

fn load(bytes: &[u8], max_side: u32) -> Result<Raster, String> {
    with_picture(bytes, |picture| load_picture(picture, max_side))
}

fn with_picture<T>(
    bytes: &[u8],
    read: impl Fn(&Picture) -> Result<T, Phrase>,
) -> Result<T, String> {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("scan.png");
    std::fs::write(&path, bytes).unwrap();
    read(&Picture { path, margin: 0.0 }).map_err(|why| why.to_string())
}

#[test]
fn a_picture_is_scaled_down_but_never_up_whatever_its_file_is_called() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        for (max_side, size) in [(40, (40, 20)), (4000, (160, 80))] {
            let Raster { width, height, rgba } = load(&encoded(format), max_side).unwrap();
            assert_eq!(((width, height), rgba.len() as u32), (size, width * height * 4));
        }
    }
}

#[test]
fn a_photo_is_upright_at_every_size_however_it_was_taken() {
    for orientation in (1..=8).filter_map(Orientation::from_exif) {
        let (mut jpeg, mut png, mut upright) = (Vec::new(), Vec::new(), quarters());
        write_turned(JpegEncoder::new(&mut jpeg), orientation);
        write_turned(PngEncoder::new(&mut png), orientation);
        upright.apply_orientation(orientation);
        for max_side in [28, 40, 80, 160, 200, 320] {
            assert_looks_like(&load(&jpeg, max_side).unwrap(), &upright, max_side);
            assert_looks_like(&load(&png, max_side).unwrap(), &upright, max_side);
        }
    }
}

#[test]
fn grey_clear_and_deep_pictures_keep_their_colours() {
    let grey = DynamicImage::from(quarters().into_luma8());
    let mut clear = quarters().into_rgba8();
    clear.pixels_mut().for_each(|pixel| pixel[3] = pixel[0]);
    let clear = DynamicImage::from(clear);
    for (image, format) in [
        (grey.clone(), ImageFormat::Jpeg),
        (grey, ImageFormat::Png),
        (clear.to_luma_alpha8().into(), ImageFormat::Png),
        (clear.to_rgba16().into(), ImageFormat::Png),
        (clear, ImageFormat::Png),
    ] {
        for max_side in [40, 320] {
            assert_looks_like(&load(&file_of(&image, format), max_side).unwrap(), &image, max_side);
        }
    }
}

#[test]
fn a_thumbnail_averages_fine_lines_and_a_sliver_keeps_a_pixel() {
    let lines = RgbImage::from_fn(999, 3, |x, _| Rgb([if x % 2 == 0 { 200 } else { 0 }; 3]));
    let Raster { width, height, rgba } =
        load(&file_of(&lines.into(), ImageFormat::Png), 70).unwrap();
    assert_eq!((width, height), (70, 1));
    assert!(rgba.chunks(4).all(|pixel| pixel[0].abs_diff(100) < 8), "{rgba:?}");
}

#[test]
fn a_check_reads_only_the_header() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let bytes = encoded(format);
        assert_eq!(with_picture(&bytes[..bytes.len() / 2], Picture::check), Ok(()));
        assert!(with_picture(&bytes[..20], Picture::check).unwrap_err().contains("damaged"));
    }
}

#[test]
fn any_phones_photo_is_allowed_and_a_larger_one_is_refused_by_its_header() {
    const BASELINE: u8 = 0xc0;
    const PROGRESSIVE: u8 = 0xc2;
    let check = |kind: u8, sides: [u16; 2]| {
        let mut bytes = encoded(ImageFormat::Jpeg);
        let frame = bytes.windows(2).position(|marker| marker == [0xff, BASELINE]).unwrap();
        bytes[frame + 1] = kind;
        bytes[frame + 5..frame + 9].copy_from_slice(sides.map(u16::to_be_bytes).as_flattened());
        with_picture(&bytes, Picture::check)
    };
    for sides in [[6_144, 8_192], [9_000, 12_000], [12_288, 16_384]] {
        assert_eq!(check(BASELINE, sides), Ok(()));
    }
    assert_eq!(check(PROGRESSIVE, [6_944, 9_280]), Ok(()));
    assert!(check(BASELINE, [15_812; 2]).unwrap_err().contains("over 250 megapixels"));
    assert!(check(PROGRESSIVE, [8_367; 2]).unwrap_err().contains("over 70 megapixels"));
}

#[test]
fn a_picture_cut_short_is_damaged() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let bytes = encoded(format);
        let complaint = load(&bytes[..bytes.len() * 2 / 3], 100).map(drop).unwrap_err();
        assert!(complaint.contains("scan.png: it is damaged"), "{complaint}");
    }
}

#[test]
fn another_kind_of_picture_is_named_as_the_cause() {
    assert!(load(b"GIF89a", 100).unwrap_err().contains("not a PNG or JPEG"));
}
