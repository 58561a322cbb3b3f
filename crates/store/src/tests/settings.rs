//! Of settings that were edited by hand, whatever can be understood is kept.

use proptest::prelude::*;
use rules::testing::seeded;
use rules::{Counter, Day, Die, Jumps, Level, MAX_SEATS, Rules};
use serde_json::{Value, json};

use super::{assert_told_once, store_with};
use crate::format::{decode, encode};
use crate::settings_file::SettingsFile;
use crate::{BoardSource, SeatSettings, Settings, Speed, Store};

const SAMPLE: &str = include_str!("../../../../tests/formats/settings-1.json");

fn read(file: &Value) -> SettingsFile {
    decode(file.to_string().as_bytes()).unwrap()
}

#[test]
fn a_team_and_the_small_die_are_remembered_and_can_be_turned_off_again() {
    let typed =
        json!({ "rules": { "team": "yes", "die": "3", "bump": true }, "hop_by_hand": true });
    let (_dir, store) = store_with("settings.json", typed.to_string());
    let team = Rules { team: Some(Day::Usual), die: Die::Small, bump: true, ..Rules::default() };
    assert_eq!(
        store.settings(),
        Settings { rules: team, hop_by_hand: true, ..Settings::default() }
    );
    for rules in [Rules::default(), Rules { team: Some(Day::Short), ..team }] {
        store.save_settings(&Settings { rules, ..Settings::default() });
        assert_eq!(Store::at(store.data_dir()).settings().rules, rules);
    }
}

#[test]
fn any_case_quotes_and_numbers_out_of_range_are_understood() {
    let file = json!({
        "speed": "Fast", "volume": 300, "theme": "Night", "Muted": "yes", "showChances": 1,
        "window_size": "800 x 600", "board": "Bunny Hop",
        "rules": { "jumps": "Ladder then snake", "bump": "TRUE" },
        "seats": ["Zoë", { "name": 7, "counter": "Cat", "computer": true }],
    });
    let (_dir, store) = store_with("settings.json", file.to_string());
    let expected = Settings {
        speed: Speed::Fast,
        volume: 100,
        theme: "night".into(),
        muted: true,
        show_chances: true,
        window_size: Some([800, 600]),
        board: Some(BoardSource::BuiltIn("Bunny Hop".into())),
        rules: Rules { jumps: Jumps::LadderThenSnake, bump: true, ..Rules::default() },
        seats: vec![
            SeatSettings { name: "Zoë".into(), ..SeatSettings::person(Counter::Fox) },
            SeatSettings {
                name: "7".into(),
                computer: Some(Level::Best),
                ..SeatSettings::person(Counter::Cat)
            },
        ],
        ..Settings::default()
    };
    assert_eq!((store.settings(), store.take_notices()), (expected, vec![]));
}

#[test]
fn a_volume_is_the_nearest_that_there_is() {
    for (volume, nearest) in [(json!(-5), 0), (json!(35.4), 35), (json!("40%"), 40)] {
        assert_eq!(read(&json!({ "volume": volume })).settings.volume, nearest);
    }
}

#[test]
fn a_value_that_makes_no_sense_is_named_and_costs_only_itself() {
    let file = json!({ "speed": "warp", "muted": true, "rules": { "finish": [], "pick": true } });
    let (_dir, store) = store_with("settings.json", file.to_string());
    let rules = Rules { pick: true, ..Rules::default() };
    assert_eq!(store.settings(), Settings { muted: true, rules, ..Settings::default() });
    assert_told_once(&store, "settings finish, speed in");
}

#[test]
fn an_unknown_key_is_written_back() {
    let (_dir, store) =
        store_with("settings.json", r#"{"version": 1, "note": "mine", "Volume": 5}"#);
    store.save_settings(&Settings { muted: true, ..store.settings() });
    let file = std::fs::read(store.path("settings.json")).unwrap();
    let file: Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(
        [&file["note"], &file["volume"], &file["Volume"]],
        [&json!("mine"), &json!(5), &json!(null)]
    );
}

#[test]
fn two_copies_keep_each_others_changes() {
    let (_dir, one) = super::empty_store();
    let other = Store::at(one.data_dir());
    let [mut ones, mut others] = [one.settings(), other.settings()];
    (ones.volume, ones.rules.bump, ones.board) = (10, true, Some(BoardSource::Shuffle));
    one.save_settings(&ones);
    (others.muted, others.rules.pick) = (true, true);
    other.save_settings(&others);
    ones.volume = 70;
    one.save_settings(&ones);
    let rules = Rules { pick: true, ..ones.rules };
    assert_eq!(other.settings(), Settings { muted: true, rules, ..ones });
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "\\PC{0,6}|Fast|NIGHT|easy|inf|9x9".prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 12, 6, |inner| {
        let entry = ("name|counter|finish|file|built-in|other", inner.clone());
        prop_oneof![
            prop::collection::vec(inner, 0..6).prop_map(Value::from),
            prop::collection::vec(entry, 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_value_under_one_key_leaves_the_others_and_gives_settings_that_last(
        place: prop::sample::Index,
        value in any_json(),
    ) {
        let mut file: Value = serde_json::from_str(SAMPLE).unwrap();
        let mut before = serde_json::to_value(read(&file).settings).unwrap();
        let keys: Vec<String> = before.as_object().unwrap().keys().cloned().collect();
        let key = place.get(&keys);
        file[key] = value;
        let edited = read(&file);
        let after = serde_json::to_value(&edited.settings).unwrap();
        before[key] = after[key].clone();
        prop_assert_eq!(before, after);

        let Settings { volume, seats, .. } = &edited.settings;
        prop_assert!(*volume <= 100 && (1..=MAX_SEATS).contains(&seats.len()));
        let again: SettingsFile = decode(&encode(&edited).unwrap()).unwrap();
        prop_assert_eq!(again.settings, edited.settings);
    }
}
