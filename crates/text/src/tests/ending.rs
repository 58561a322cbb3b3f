//! Places and awards in words.

use rules::{Award, Awarded};

#[test]
fn places_are_ordinal() {
    assert_eq!([1, 2, 3, 4].map(|it| crate::place(it).to_string()), ["1st", "2nd", "3rd", "4th"]);
    assert_eq!(crate::finished("Red".into(), 2).to_string(), "Red is second!");
}

#[test]
fn an_awards_words_fit_on_its_sticker() {
    for award in Award::ALL {
        assert!(crate::award_title(award).to_string().len() <= 14, "{award:?}");
        for figure in [0, 1, 999] {
            let reason = crate::award_reason(Awarded { award, figure }).to_string();
            assert!(reason.len() <= 24, "{reason}");
        }
    }
}
