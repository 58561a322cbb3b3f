//! The typefaces that come with the game. `scripts/subset-fonts` makes those for other scripts.

use text::Language;

macro_rules! typeface {
    ($name:literal) => {
        include_bytes!(concat!("../../../assets/fonts/", $name, ".ttf"))
    };
}

pub static FONT: &[u8] = typeface!("Fredoka-SemiBold");
/// The typeface to fall back on, which has Cyrillic and more of Latin.
pub static WIDER_FONT: &[u8] = typeface!("Nunito-ExtraBold");
/// Devanagari, Bengali, Arabic, Chinese and Japanese. None has Latin letters or digits.
#[cfg(not(target_family = "wasm"))]
pub static SCRIPT_FONTS: [&[u8]; 5] = [
    typeface!("Baloo2-Bold"),
    typeface!("BalooDa2-Bold"),
    typeface!("BalooBhaijaan2-Bold"),
    typeface!("NotoSansSC-Bold"),
    typeface!("MPLUSRounded1c-Bold"),
];
/// Empty in a browser, which fetches these fonts when they are wanted.
#[cfg(target_family = "wasm")]
pub static SCRIPT_FONTS: [&[u8]; 0] = [];

/// Reorders `fonts`, which ends with an item for each of [`SCRIPT_FONTS`], to try Japanese before
/// Chinese in Japanese. The two write many of the same characters differently.
pub fn in_order_for<T>(language: Language, fonts: &mut [T]) {
    if let (true, [_, _, .., chinese, japanese]) = (language.tag().starts_with("ja"), fonts) {
        std::mem::swap(chinese, japanese);
    }
}
