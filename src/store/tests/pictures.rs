//! Pictures of boards.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};

use crate::store::picture::Pixels;
use crate::store::{Picture, load_picture};

/// White on the left and black on the right, with enough grain to be worth compressing.
fn scan() -> RgbImage {
    RgbImage::from_fn(160, 80, |x, y| Rgb([if x < 80 { 230 } else { 0 } + (x * y % 23) as u8; 3]))
}

fn encoded(format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    scan().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn load(bytes: &[u8], max_side: u32) -> Result<Pixels, String> {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("scan.png");
    std::fs::write(&path, bytes).unwrap();
    load_picture(&Picture { path, margin: 0.0 }, max_side).map_err(|why| why.to_string())
}

#[test]
fn a_picture_is_scaled_down_but_never_up_whatever_its_file_is_called() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        for (max_side, size) in [(40, (40, 20)), (4000, (160, 80))] {
            let Pixels { width, height, rgba } = load(&encoded(format), max_side).unwrap();
            assert_eq!(((width, height), rgba.len() as u32), (size, width * height * 4));
        }
    }
}

#[test]
fn a_photo_taken_sideways_is_turned_upright() {
    const TURN_CLOCKWISE: &[u8] =
        b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(TURN_CLOCKWISE.to_vec()).unwrap();
    scan().write_with_encoder(encoder).unwrap();
    let Pixels { width, height, rgba } = load(&bytes, 4000).unwrap();
    assert_eq!((width, height), (80, 160));
    assert!(rgba[0] > 200 && rgba[rgba.len() - 4] < 50, "white is now at the top");
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut bytes = encoded(ImageFormat::Jpeg);
    let frame = bytes.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice(&[7_072_u16.to_be_bytes(); 2].concat());
    assert!(load(&bytes, 100).unwrap_err().contains("over 50 megapixels"));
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
