//! Arriving in a room, asking for a seat, and the host's door.

use super::rooms::{is_asked, play_out, players, room, started};
use super::tester::*;

/// A device with nothing stored, which has followed the link.
fn arriving(host: &mut Tester, until_it_says: &str) -> Tester {
    let link = room(host).invitation().unwrap();
    let mut visitor = Tester::new(&format!("--join {link} --speed instant"));
    together([host, &mut visitor], |[_, visitor]| visitor.says(until_it_says));
    visitor
}

#[test]
fn a_player_who_has_lost_their_storage_asks_for_their_seat_and_one_press_gives_it() {
    let [mut host, guest] = started("");
    drop(guest);
    host.roll();
    let mut phone = arriving(&mut host, "I am Blue");
    phone.expect("Red has invited you");
    phone.click("I am Blue");
    together([&mut host, &mut phone], |[host, _]| host.says("Blue asks for their seat back"));
    phone.expect("Asking the host");
    host.agree("Give seat");
    together([&mut host, &mut phone], |[_, phone]| is_asked(phone) && phone.menu() == Menu::Closed);
    play_out([&mut host, &mut phone]);
    assert_eq!((players(&host).len(), phone.store().wins().len()), (2, 2));
}

#[test]
fn tapping_for_a_roll_lets_nobody_in() {
    let [mut host, guest] = started("");
    drop(guest);
    let mut phone = arriving(&mut host, "I am Blue");
    phone.click("I am Blue");
    together([&mut host, &mut phone], |[host, _]| host.menu() == Menu::Visitors);
    let place = host.place_of("Give seat");
    host.touch(Vec2::ZERO, 1);
    (0..20).for_each(|_| host.touch(place, 4));
    together([&mut host, &mut phone], |_| true);
    assert_eq!(room(&phone).you, None);
}

#[test]
fn after_a_removal_a_new_device_knocks_and_the_others_keep_their_characters() {
    let mut host = Tester::hosting("");
    let link = host.invite();
    host.click("Done");
    let mut first = Tester::new(&format!("--join {link} --player Blue"));
    together([&mut host, &mut first], |[host, _]| host.says("Blue"));
    let mut second = Tester::new(&format!("--join {link} --player Gold"));
    together([&mut host, &mut second], |[_, second]| second.says("Waiting to start"));
    let gold = players(&second)[2].clone();
    let folder = first.folder.clone();
    drop(first);
    host.confirm(&["Remove Blue"], "Remove");
    together([&mut host, &mut second], |[_, second]| players(second).len() == 2);
    let mut removed = Tester::in_folder(folder, &format!("--join {link}"));
    together([&mut removed], |[it]| it.says("has removed you"));

    let mut late = arriving(&mut host, "The door is closed");
    assert!(!late.says("Gold"));
    late.fill_in("Your name", "Pink");
    late.click("Knock");
    together([&mut host, &mut late], |[host, _]| host.says("Pink is at the door"));
    host.agree("Let in");
    together([&mut host, &mut late, &mut second], |[_, late, _]| late.says("Waiting to start"));
    assert_eq!((players(&late)[1].clone(), late.menu()), (gold, Menu::Closed));
}

#[test]
fn a_fifth_is_told_that_the_room_is_full_and_sees_join_once_there_is_a_seat() {
    let mut host = Tester::hosting("--speed instant");
    let link = host.invite();
    let mut three = Tester::new(&format!("--join {link} --player A --player B --player C"));
    together([&mut host, &mut three], |[host, _]| players(host).len() == 4);
    let mut fifth = arriving(&mut host, "This room is full. You are watching");
    host.click("Start game");
    together([&mut host, &mut fifth], |[_, it]| {
        it.turn().is_some() && it.says("This room is full")
    });
    host.confirm(&["Menu", "Players", "Remove A"], "Remove");
    together([&mut host, &mut fifth], |[_, fifth]| fifth.menu() == Menu::Arrival);
    fifth.click_through(&["Only watch", "Join", "Join"]);
    together([&mut host, &mut fifth], |[_, fifth]| fifth.says("You will play in the next game"));
}

#[test]
fn the_host_sees_a_watcher_and_sends_them_away() {
    let [mut host, _guest] = started("");
    let mut stranger = arriving(&mut host, "has invited you");
    together([&mut host], |[host]| !room(host).roster.visitors.is_empty());
    host.click("Who is here");
    host.expect("Visitor 1 is watching");
    host.agree("Send Visitor 1 away");
    together([&mut host, &mut stranger], |[host, stranger]| {
        stranger.says("has removed you") && host.says("The door is closed")
    });
    assert_eq!(stranger.turn(), None);
}

#[test]
fn a_server_on_the_wrong_folder_costs_nobody_their_seat() {
    let [host, mut guest] = started("");
    let (link, folder) = (room(&host).link.clone().unwrap(), host.folder.clone());
    drop(host);
    together([&mut guest], |[guest]| guest.says("Connecting"));
    let elsewhere = tempfile::tempdir().unwrap();
    let home =
        net::Home { only_address: Some([127, 0, 0, 1].into()), ports: Vec::new(), site: None };
    let wrong = home.reopen(link.server.port(), &Store::at(elsewhere.path())).unwrap();
    together([&mut guest], |[guest]| guest.says("no such room"));
    drop(wrong);

    let mut host = Tester::in_folder(folder, "--speed instant");
    host.click("Continue");
    together([&mut host], |[host]| is_asked(host));
    guest.click_through(&["Menu", "Earlier games", "Continue game 1"]);
    together([&mut host, &mut guest], |[_, guest]| guest.says("Waiting for Red"));
    assert_eq!(players(&guest).len(), 2);
}

#[test]
fn a_room_that_cannot_be_reached_at_first_is_tried_until_it_can() {
    let mut host = Tester::hosting("");
    let (link, folder) = (host.invite(), host.folder.clone());
    drop(host);
    let mut guest = Tester::new(&format!("--join {link}"));
    together([&mut guest], |[guest]| guest.says("Use the same Wi-Fi"));
    let mut host = Tester::in_folder(folder, "");
    host.invite();
    together([&mut host, &mut guest], |[_, guest]| guest.says("You are invited"));
}

#[test]
fn when_nobody_comes_the_host_is_told_of_the_firewall() {
    let mut host = Tester::hosting("");
    host.invite();
    assert!(!host.says("firewall"));
    host.wait(41.0);
    host.expect(&format!(
        "firewall must allow port {}",
        room(&host).link.as_ref().unwrap().server.port()
    ));
}
