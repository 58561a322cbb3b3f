//! A name can always be seen and is never too wide, and a real one is never changed.

use proptest::prelude::*;
use rules::Seat;
use rules::testing::seeded;
use unicode_width::UnicodeWidthStr;

use crate::shown_name;

#[test]
fn a_real_name_is_seated_and_shown_whole() {
    let kiss = "👩🏽\u{200d}❤\u{fe0f}\u{200d}💋\u{200d}👨🏿";
    for name in [
        "लक्ष्मी श्रीवास्तव",
        "ज़ोया ख़ाँ",
        "น้ำผึ้ง ศรีสวัสดิ์",
        "Nguyễn Thị Hường",
        "Nguye\u{302}\u{303}n",
        "علی\u{200c}رضا",
        "مُحَمَّد",
        "שִׁמְעוֹן",
        "བསྒྲུབས",
        "လျှို့ဝှက်",
        "ශ්\u{200d}රී",
        "ᾅδης",
        "1\u{fe0f}\u{20e3} 🇮🇳",
        &kiss.repeat(20),
        &"红".repeat(20),
    ] {
        assert_eq!(Seat::person(name).unwrap().name(), name);
        assert_eq!(shown_name(name).to_string(), name);
    }
}

#[test]
fn an_invisible_name_is_shown_as_words() {
    assert_eq!(shown_name("\u{200d}").to_string(), "(no name)");
}

#[test]
fn a_sprawling_name_is_cut_but_keeps_its_end() {
    assert_eq!(shown_name(&"﷽".repeat(20)).to_string(), "﷽﷽…﷽");
    assert_eq!(shown_name(&format!("{} 2", "﷽".repeat(18))).to_string(), "﷽﷽﷽…2");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_stored_name_is_shown_within_forty_columns(
        name in "(\\PC|\u{200d}|[\u{300}-\u{36f}]{9}|ᄀ{30}|(क्){30}|(👨\u{200d}){30}){0,30}",
    ) {
        let shown = shown_name(&name).to_string();
        prop_assert!((1..=40).contains(&shown.width()), "{shown:?}");
    }
}
