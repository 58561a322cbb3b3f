//! Fuzzing: whatever arrives is refused, or is safe to act on.

use proptest::prelude::*;
use proptest::sample::Index;
use rules::testing::seeded;
use rules::{QuestionSet, awards};
use serde_json::{Value, json};
use session::json::write_news;

use super::*;
use crate::protocol::{Greeting, PROTOCOL, decode, encode};

fn setup() -> GameSetup {
    let question_file = file_of(vec![row("?", "a", &["b"])]);
    let setup = short_setup(Rules::default());
    GameSetup { questions: Some(QuestionSet::OWN), question_file, ..setup }
}

fn greeting() -> Value {
    let join = JoinRequest::Open { setup: Box::new(setup()), party: party(&["Red", "Blue"]) };
    json!(Greeting { protocol: PROTOCOL, secret: Secret::random(), join, seen: Some(3) })
}

fn places_in(value: &Value, here: String) -> Vec<String> {
    let inside: Vec<(String, &Value)> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    let deeper = inside.into_iter().flat_map(|(key, it)| places_in(it, format!("{here}/{key}")));
    deeper.chain([here.clone()]).collect()
}

/// Changes to a sound message reach much further than noise does.
pub(super) fn changes() -> impl Strategy<Value = Vec<(Index, Value)>> {
    let odd =
        [json!(null), json!(true), json!([]), json!({}), json!(-1), json!(u64::MAX), json!(65535)];
    let value = prop_oneof![
        4 => (0..24u8).prop_map(Value::from),
        2 => prop::sample::select(odd.to_vec()),
        1 => ".{0,30}".prop_map(Value::from),
    ];
    prop::collection::vec((any::<Index>(), value), 1..3)
}

pub(super) fn changed(mut message: Value, changes: Vec<(Index, Value)>) -> String {
    for (place, value) in changes {
        let places = places_in(&message, String::new());
        *message.pointer_mut(place.get::<String>(&places)).unwrap() = value;
    }
    message.to_string()
}

#[test]
fn a_setup_has_no_place_for_a_seed_a_real_die_or_a_picture() {
    assert!(Greeting::decode(&greeting().to_string()).is_ok());
    for (place, key) in
        [("", "seed"), ("", "real_die"), ("/board", "picture"), ("/board", "source")]
    {
        let mut message = greeting();
        message.pointer_mut(&format!("/join/open/setup{place}")).unwrap()[key] = json!(1);
        assert_eq!(Greeting::decode(&message.to_string()).err(), Some(Refusal::BadMessage));
    }
}

#[test]
fn a_name_that_could_not_be_typed_and_endless_brackets_are_refused() {
    let named = |name: &str| greeting().to_string().replace("Blue", name);
    let brackets = format!(r#"{{"protocol":{PROTOCOL},"join":{}"#, "[".repeat(200_000));
    for text in [named(r"\u001b[2J"), named(&"x".repeat(21)), brackets] {
        assert_eq!(Greeting::decode(&text).err(), Some(Refusal::BadMessage));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_greeting_with_bytes_changed_is_refused_or_can_be_written_again(
        (place, length, noise) in (any::<Index>(), 0..9usize, ".{0,6}")
    ) {
        let mut text = greeting().to_string();
        let start = place.index(text.len());
        text.replace_range(start..text.len().min(start + length), &noise);
        if let Ok(greeting) = Greeting::decode(&text) {
            prop_assert!(Greeting::decode(&encode(&greeting)).is_ok());
        }
    }

    #[test]
    fn any_setup_that_is_accepted_gives_events_that_a_device_can_follow(changes in changes()) {
        let Ok(Greeting { secret, join: JoinRequest::Open { setup, party }, .. }) =
            Greeting::decode(&changed(greeting(), changes))
        else { return Ok(()) };
        let Ok(mut room) = Room::open(secret, *setup, party) else { return Ok(()) };
        let Ok(_) = room.handle(HOST, ClientMessage::Start { seen: 0 }, &[]) else { return Ok(()) };
        (0..12).for_each(|_| drop(step(&mut room)));
        let told = encode(&told_after(&room, Some(0)));
        prop_assert!(follow(&decode::<Vec<Event>>(&told).unwrap()));
    }

    #[test]
    fn any_setup_or_party_that_is_set_can_be_told_and_stored(changes in changes(), kind in 0..2usize) {
        let mut room = started(setup());
        let sent = [ClientMessage::ChangeSetup(setup().into()), ClientMessage::ChangeParty(party(&["Red", "Gold"]))];
        if let Ok(sent) = decode(&changed(json!(sent[kind]), changes)) {
            room.handle(HOST, sent, &[]).ok();
        }
        room.handle(HOST, ClientMessage::Start { seen: latest(&room).number }, &[]).ok();
        prop_assert!(follow(&told_after(&room, None)));
        prop_assert!(Room::restore(decode(&encode(&room.record())).unwrap(), Vec::new()).is_ok());
    }

    #[test]
    fn no_order_from_a_guest_moves_the_hosts_counter(changes in changes(), kind in 0..3usize) {
        let mut room = started(setup());
        let before = latest(&room);
        let seen = before.number;
        let sent = [act(0, Action::Answer(0), seen), act(1, Action::Roll, seen), ClientMessage::Remove(HOST)];
        if let Ok(sent) = decode(&changed(json!(sent[kind]), changes)) {
            room.handle(GUEST, sent, &[HOST, GUEST]).ok();
        }
        prop_assert_eq!(latest(&room), before);
    }

    #[test]
    fn a_device_survives_whatever_a_server_tells(changes in changes()) {
        let sample = include_str!("../../../../tests/formats/room-1.jsonl");
        let mut lines = sample.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let mut events = lines.next().unwrap()["room"]["recent"].as_array().unwrap().clone();
        events.extend(lines.flat_map(|step| step["events"].as_array().unwrap().clone()));
        prop_assert!(follow(&serde_json::from_value::<Vec<Event>>(json!(events)).unwrap()));
        if let Ok(events) = decode::<Vec<Event>>(&changed(json!(events), changes)) {
            follow(&events);
        }
    }
}

/// As a device does, and tells whether every event fitted.
fn follow(events: &[Event]) -> bool {
    let Some(Event { news: News::Started { game, .. }, .. }) = events.first() else { return false };
    let mut game = *game.clone();
    events.iter().all(|Event { news, .. }| {
        let fits = news.apply_to(&mut game).is_ok();
        fits && write_news(&mut Vec::new(), news).is_ok()
            && awards(&game).len() == game.seats().len()
    })
}
