//! Addresses and links, as people type and paste them.

use std::collections::HashSet;

use proptest::prelude::*;
use rules::testing::seeded;

use super::*;
use crate::home::likeliest;

#[test]
fn an_address_finds_its_socket() {
    for (typed, socket) in [
        ("http://127.0.0.1:8080", "ws://127.0.0.1:8080/room"),
        ("192.168.1.5:8080", "ws://192.168.1.5:8080/room"),
        ("[::1]:8080/", "ws://[::1]:8080/room"),
        ("localhost", "ws://localhost/room"),
        (" Example.org\n", "wss://example.org/room"),
        ("HTTPS://example.org:443/Snakes/index.html?seed=1", "wss://example.org/Snakes/room"),
        ("wss://example.org:8443/a#b", "wss://example.org:8443/a/room"),
    ] {
        assert_eq!(ServerAddress::typed(typed).unwrap().socket(), socket);
    }
    for typed in ["", "ftp://example.org", "two words", "http://", "a:99999", "https://me@a.org"] {
        assert_eq!(ServerAddress::typed(typed), None, "{typed}");
    }
}

#[test]
fn a_link_is_read_from_a_sentence_or_as_it_was_copied_by_hand() {
    for typed in ["<https://a.org/#01ABCDEFGH2Z>.", "a.org#olab-cdef-gh2z"] {
        assert_eq!(RoomLink::typed(typed).unwrap().to_string(), "https://a.org/#01ABCDEFGH2Z");
    }
    for typed in ["https://a.org/", "a.org#01ABCDEFGH2", "a.org#board=eNqrVspL", "#01ABCDEFGH2Z"] {
        assert_eq!(RoomLink::typed(typed), None, "{typed}");
    }
}

#[test]
fn a_classs_number_follows_its_address_in_a_link_or_after_a_space() {
    for typed in ["a.org#482913", " a.org  482 913\n", "https://a.org/#482%20913", "a.org ٤٨٢٩١٣"]
    {
        assert_eq!(RoomLink::typed(typed).unwrap().to_string(), "https://a.org/#482913");
    }
    for typed in ["482913", "a.org 48291", "a.org#4829134829", "a.org 01ABCDEFGH2Z"] {
        assert_eq!(RoomLink::typed(typed), None, "{typed}");
    }
}

#[test]
fn a_link_by_way_of_another_site_leads_to_the_same_room() {
    let link = RoomLink::typed("https://a.org/#01ABCDEFGH2Z").unwrap();
    assert_eq!(link.at_site("https://a.org/"), link.to_string());
    let far = link.at_site("https://b.org/game/");
    assert_eq!(far, "https://b.org/game/#join=https://a.org/#01ABCDEFGH2Z");
    for typed in [far.replace("#01", "%2301"), far] {
        assert_eq!(RoomLink::typed(&typed).as_ref(), Some(&link));
    }
}

#[test]
fn the_address_at_home_is_the_one_that_a_router_gave() {
    let best = |all: &str| {
        likeliest(all.split(' ').map(|it| it.parse().unwrap())).map(|it| it.to_string())
    };
    assert_eq!(best("127.0.0.1 172.17.0.1 192.168.56.1 169.254.3.4 10.0.0.7").unwrap(), "10.0.0.7");
    assert_eq!(best("100.64.0.9 172.20.0.5 10.8.0.2 192.168.1.23").unwrap(), "192.168.1.23");
    assert_eq!(best("127.0.0.1"), None);
}

#[test]
fn every_place_of_a_code_takes_all_32_letters() {
    let codes: Vec<String> = (0..2000).map(|_| RoomCode::random().to_string()).collect();
    for place in 0..12 {
        let letters: HashSet<u8> = codes.iter().map(|code| code.as_bytes()[place]).collect();
        assert_eq!(letters.len(), 32);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_link_that_is_read_is_written_to_read_the_same(
        typed in r"(https?://|wss://|)(a\.org|\[::1\]|10\.0\.0\.1|\PC{0,5})(:80|:443|:9|)(/[a-z./%?]{0,6}|)[# ]([0-9a-z]{12}|[0-9 ]{5,11}|\PC{0,14})"
    ) {
        if let Some(link) = RoomLink::typed(&typed) {
            prop_assert_eq!(RoomLink::typed(&link.to_string()), Some(link));
        }
    }
}
