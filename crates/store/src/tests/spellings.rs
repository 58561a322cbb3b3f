//! How saves, settings and JSON spell the rules' types.

use std::fmt::Debug;

use rules::{Counter, Entry, Face, Finish, Jump, Jumps, Level, Mode, Motion, Rules, Sixes};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

#[track_caller]
fn is_spelt<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, spelling: Value) {
    assert_eq!(to_value(&value).unwrap(), spelling);
    assert_eq!(from_value::<T>(spelling).unwrap(), value);
}

macro_rules! variants {
    ($kind:ident: $($variant:ident $spelling:literal),+) => {
        $(is_spelt($kind::$variant, json!($spelling));)+
    };
}

#[test]
fn variants_keep_their_spellings() {
    variants!(Finish: Exact "exact", Bounce "bounce", Pass "pass");
    variants!(Jumps: Single "single", LadderThenSnake "ladder-then-snake", Chain "chain");
    variants!(Entry: Any "any", Six "six", One "one");
    variants!(Sixes: Normal "normal", Again "again", ThreeHome "three-home");
    variants!(Mode: Classic "classic", Shuffle "shuffle");
    variants!(Level: Easy "easy", Best "best");
    variants!(Counter:
        Fox "fox", Frog "frog", Chick "chick", Bunny "bunny", Cat "cat", Robot "robot"
    );
    variants!(Motion:
        Walked "walked", Bounced "bounced", NeedsEntry "needs-entry", NeedsExact "needs-exact",
        SentHome "sent-home"
    );
}

#[test]
fn a_jump_is_a_pair_and_a_face_is_a_number() {
    is_spelt(Jump::new(4, 14), json!([4, 14]));
    is_spelt(Face::SIX, json!(6));
    assert!(from_value::<Face>(json!(7)).is_err());
}

#[test]
fn rules_keep_their_keys_and_may_gain_more() {
    let mut rules = Mode::Shuffle.rules();
    (rules.entry, rules.sixes, rules.bump, rules.pick) = (Entry::Six, Sixes::Again, true, true);
    let released = json!({
        "finish": "pass", "jumps": "ladder-then-snake", "entry": "six", "sixes": "again",
        "bump": true, "pick": true,
    });
    let written = to_value(rules).unwrap();
    for (key, value) in released.as_object().unwrap() {
        assert_eq!(&written[key], value, "{key}");
    }
    assert_eq!(from_value::<Rules>(released).unwrap(), rules);
}

#[test]
fn rules_that_are_left_out_are_the_default_ones() {
    assert_eq!(from_value::<Rules>(json!({})).unwrap(), Rules::default());
}
