//! Every language is whole, and a faulty file costs only its faulty messages.

use proptest::prelude::*;
use rules::testing::seeded;

use crate::proofreading::{ENGLISH, arguments_by_message, proofread};
use crate::{Language, Languages, board_name, phrase, shown_name, winner};

fn language(tag: &str) -> Language {
    Languages::default().find(tag).unwrap()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    for language in Language::built_in() {
        assert_eq!(proofread(language.source()).1, [], "{language:?}");
        let messages = arguments_by_message(language.source());
        for (id, english) in ENGLISH.iter() {
            let own = messages.get(id).unwrap_or_else(|| panic!("{language:?} lacks {id}"));
            assert!(
                own.shown.is_superset(&english.shown),
                "{language:?} leaves a part out of {id}"
            );
        }
    }
}

#[test]
fn a_count_takes_each_of_its_languages_forms() {
    let forms = |tag: &str, counts: &[u32]| {
        let worded =
            |&minutes: &u32| phrase!("ago-minutes", minutes = minutes).in_language(language(tag));
        let mut forms: Vec<_> =
            counts.iter().map(|it| worded(it).replace(char::is_numeric, "")).collect();
        forms.dedup();
        forms.len()
    };
    assert_eq!(
        [forms("ru", &[1, 2, 5]), forms("ru", &[1, 21]), forms("ru", &[5, 11, 12])],
        [3, 1, 1]
    );
    assert_eq!(
        [forms("ar", &[1, 2, 3, 11]), forms("de", &[1, 2]), forms("ja", &[1, 2])],
        [4, 2, 1]
    );
}

#[test]
fn a_locale_finds_its_language_and_an_unknown_one_gets_english() {
    let suiting = |locales: &[&str]| {
        Languages::default().suiting(&Vec::from_iter(locales.iter().map(|&it| it.to_owned()))).tag()
    };
    for (locale, tag) in
        [("pt_BR", "pt"), ("de_AT.UTF-8@euro", "de"), ("zh-Hans-CN", "zh"), ("FR", "fr")]
    {
        assert_eq!(suiting(&[locale]), tag);
    }
    assert_eq!(suiting(&["sw-KE", "", "ar-EG", "en"]), "ar");
    assert_eq!([suiting(&[]), suiting(&["sw-KE"]), suiting(&["C", "de"])], ["en"; 3]);
}

#[test]
fn only_the_names_that_the_game_gave_are_translated() {
    let russian = language("ru");
    for given in [shown_name("Player 2"), shown_name("Computer 2"), board_name("My Coral Reef 3")] {
        assert!(!given.in_language(russian).contains(|c: char| c.is_ascii_alphabetic()), "{given}");
    }
    for own in ["Player 9", "Computer 02", "Player", "Classical"] {
        assert_eq!([shown_name(own), board_name(own)].map(|it| it.in_language(russian)), [own; 2]);
    }
}

#[test]
fn in_arabic_a_latin_name_and_a_sum_keep_their_own_order() {
    language("ar").put_in_use_on_this_thread();
    let sum = phrase!("move-walked", from = 23_u8, face = 4_u8, to = 27_u8);
    assert_eq!(sum.on_screen(), "\u{200f}\u{2066}23 + 4 = 27\u{2069}");
    assert_eq!(sum.to_string(), "23 + 4 = 27");
    assert!(winner("Red").on_screen().contains("\u{2068}Red\u{2069}"));
}

#[test]
fn a_file_corrects_a_language_and_its_mistakes_fall_back() {
    let mut languages = Languages::default();
    let file = "# Ours\nmenu-quit = Tschüss\nmenu-title = { $x }\nmenu-voice = {\nmenu-qiut = a\n\
                move-winner =\n\t{ $name }!\nui-close = { menu-quit }\n";
    let lines: Vec<_> = languages.add("DE", file).unwrap().iter().map(|it| it.line).collect();
    assert_eq!((lines, languages.all().len()), (vec![3, 4, 5, 8], 12));
    let ours = languages.find("de_DE").unwrap();
    assert_eq!(
        [phrase!("menu-quit"), winner("Red")].map(|it| it.in_language(ours)),
        ["Tschüss", "Red!"]
    );
    for kept in [phrase!("menu-title"), phrase!("menu-voice"), phrase!("ui-close")] {
        assert_eq!(kept.in_language(ours), kept.in_language(language("de")));
    }
}

#[test]
fn a_new_language_falls_back_on_its_parent_or_on_english() {
    let mut languages = Languages::default();
    languages.add("nl", "language-name = Nederlands").unwrap();
    languages.add("pt_PT", "").unwrap();
    let [dutch, european] = ["nederlands", "pt-PT"].map(|it| languages.named(it).unwrap());
    assert_eq!(
        (phrase!("menu-quit").in_language(dutch), european.name()),
        ("Quit".into(), "pt-PT".into())
    );
    assert_eq!(winner("Red").in_language(european), winner("Red").in_language(language("pt")));
    assert_eq!(languages.add("my words", ""), None);
}

#[test]
fn endless_brackets_are_a_mistake_like_any_other() {
    assert_eq!(proofread(&format!("menu-quit = {}", "{".repeat(500_000))).1.len(), 1);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_kept_of_any_file_has_no_mistakes(
        file in r#"(move-winner|menu-quit| = |\{|\}|\$name| ->|\*?\[one\]|\n|\n  |\t|"|\\u|#|\(|\.|\PC){0,30}"#,
    ) {
        let kept = proofread(&file).0;
        prop_assert_eq!(proofread(&kept), (kept.clone(), Vec::new()));
        let mut languages = Languages::default();
        languages.add("de", &file);
        prop_assert!(!phrase!("ui-close").in_language(languages.find("de").unwrap()).is_empty());
    }
}
