//! Windows that play together, through a real server on loopback.

use rules::WayOfMoving;

use super::tester::*;
use crate::game::{Contact, CurrentRoom};

pub(super) fn room(tester: &Tester) -> &CurrentRoom {
    tester.get()
}

pub(super) fn players(tester: &Tester) -> Vec<(String, Counter)> {
    let seats = room(tester).roster.seats();
    seats.iter().map(|(_, seat)| (seat.name().to_owned(), seat.counter())).collect()
}

pub(super) fn is_asked(tester: &mut Tester) -> bool {
    tester.turn() == Some(Turn::Waiting) && tester.get::<Shown>().is_persons_go()
}

/// Red hosts and Blue is the guest, at the start of a short game.
pub(super) fn started(host_flags: &str) -> [Tester; 2] {
    let mut host = Tester::hosting(&format!("--board bunny-hop --speed instant {host_flags}"));
    host.fill_in("Player 1's name", "Red");
    let link = host.invite();
    let mut guest = Tester::new(&format!("--join {link} --player Blue --speed instant --json"));
    together([&mut host, &mut guest], |[host, _]| host.says("Blue"));
    host.click("Start game");
    together([&mut host, &mut guest], |[host, guest]| {
        is_asked(host) && guest.says("Waiting for Red")
    });
    [host, guest]
}

/// Whoever is asked rolls, until all see the podium.
pub(super) fn play_out<const N: usize>(mut testers: [&mut Tester; N]) {
    while testers.iter().any(|it| it.state() != GameState::Won) {
        together(testers.each_mut().map(|it| &mut **it), |all| {
            all.iter_mut().any(|it| is_asked(it))
                || all.iter().all(|it| it.state() == GameState::Won)
        });
        for tester in testers.iter_mut() {
            if is_asked(tester) {
                tester.roll();
            }
        }
    }
}

#[test]
fn a_guest_follows_the_link_sees_the_hosts_board_and_joins_under_their_own_name() {
    let mut host = Tester::hosting("");
    let link = host.invite();
    host.expect("Only installed games can join");
    let mut guest = Tester::new("");
    guest.join(&link);
    host.click("Done");
    host.choose_board("Bunny Hop");
    together([&mut host, &mut guest], |[_, guest]| guest.says("Bunny Hop"));
    assert!(!guest.says("House rules") && players(&host).len() == 1);

    guest.expect("You are invited");
    guest.fill_in("Your name", "Zoë");
    guest.click("Join");
    together([&mut host, &mut guest], |[host, guest]| {
        host.says("Zoë") && guest.says("Waiting to start")
    });
    guest.click("3 players");
    together([&mut host, &mut guest], |[host, _]| players(host).len() == 4);
    let (names, counters): (Vec<_>, std::collections::HashSet<_>) =
        players(&host).into_iter().unzip();
    assert_eq!(
        (names, counters.len()),
        (["Player 1", "Zoë", "Player 3", "Player 4"].map(String::from).into(), 4)
    );
    assert!(host.controls().iter().all(|(name, _)| name != "2 players"));
}

#[test]
fn two_players_and_a_watcher_see_one_game_and_play_again_keeps_the_room() {
    let [mut host, mut guest] = started("--json");
    let link = room(&host).invitation().unwrap();
    let mut watcher = Tester::new(&format!("--join {link} --watch --speed instant"));
    guest.click("Waiting for Red…");
    play_out([&mut host, &mut guest, &mut watcher]);
    let moves = |tester: &Tester| tester.get::<Shown>().game.moves().to_vec();
    assert_eq!([moves(&guest), moves(&watcher)], [moves(&host), moves(&host)]);
    assert_eq!(host.printed.events(), [&["room".to_owned()][..], &guest.printed.events()].concat());
    assert_eq!([&host, &guest, &watcher].map(|it| it.store().wins().len()), [2, 2, 0]);

    host.wait(9.0);
    host.click("Play again");
    together([&mut host, &mut guest, &mut watcher], |[_, guest, watcher]| {
        is_asked(guest) && watcher.says("Waiting for Blue")
    });
}

#[test]
fn a_menu_that_is_open_stops_nobody_else() {
    let [mut host, mut guest] = started("");
    host.roll();
    host.click("Menu");
    together([&mut host, &mut guest], |[_, guest]| is_asked(guest));
    guest.roll();
    together([&mut host, &mut guest], |[_, guest]| guest.get::<Shown>().game.moves().len() == 2);
    host.click("Resume");
    together([&mut host, &mut guest], |[host, _]| is_asked(host));
    assert_eq!(host.get::<Shown>().positions, guest.get::<Shown>().positions);
}

#[test]
fn a_host_that_was_killed_continues_on_the_same_port_and_the_guest_comes_back_by_itself() {
    let [mut host, mut guest] = started("");
    host.roll();
    together([&mut host, &mut guest], |[_, guest]| is_asked(guest));
    let (before, folder) = (guest.get::<Shown>().positions.clone(), host.folder.clone());
    drop(host);
    together([&mut guest], |[guest]| guest.says("Connecting"));
    let mut host = Tester::in_folder(folder, "--speed instant");
    host.click("Continue");
    together([&mut host, &mut guest], |[host, guest]| {
        host.says("Waiting for Blue") && guest.says("Roll dice")
    });
    assert_eq!(host.get::<Shown>().positions, before);
    play_out([&mut host, &mut guest]);
    assert!(!host.relaunch("").says("Continue"));
}

#[test]
fn the_computer_stands_in_for_a_guest_who_has_left_until_they_continue() {
    let [mut host, mut guest] = started("");
    guest.click_through(&["Menu", "Leave"]);
    guest.expect("Your seat is kept");
    guest.agree("Leave");
    host.roll();
    together([&mut host, &mut guest], |[host, _]| host.says("Let the computer play for Blue"));
    host.expect("Blue is not connected");
    host.wait(1.5);
    host.click("Let the computer play for Blue");
    together([&mut host], |[host]| is_asked(host));
    let stand_in = phrase!("lobby-stands-in", name = "Blue").to_string();
    let mut cards = host.all::<Spoken>().into_iter().filter_map(|it| it.setting);
    assert!(cards.any(|it| it.to_string() == stand_in));
    guest.click("Continue");
    together([&mut host, &mut guest], |[_, guest]| guest.says("Waiting for Red"));
    guest.expect("The computer played for you");
    host.roll();
    together([&mut host, &mut guest], |[_, guest]| is_asked(guest));
    assert_eq!(guest.get::<Shown>().game.moves().len(), 3);
}

#[test]
fn a_guest_who_is_removed_is_told_and_a_room_that_is_closed_listens_no_more() {
    let [mut host, mut guest] = started("");
    let link = room(&host).link.clone().unwrap();
    host.confirm(&["Menu", "Players", "Remove Blue"], "Remove");
    together([&mut host, &mut guest], |[_, guest]| guest.says("has removed you"));
    guest.frames(5);
    assert_eq!((guest.state(), guest.says("Continue")), (GameState::Setup, false));

    host.confirm(&["Menu", "Close room"], "Close room");
    host.frames(5);
    assert!(std::net::TcpStream::connect(link.server.origin().replace("http://", "")).is_err());
    host.click("Start game");
    assert_eq!(host.names(), ["Red", "Player 2"]);
}

#[test]
fn a_rooms_finished_game_offers_no_seed_and_no_restart_even_once_the_room_has_closed() {
    let [mut host, mut guest] = started("");
    play_out([&mut host, &mut guest]);
    host.confirm(&["Menu", "Close room"], "Close room");
    together([&mut host, &mut guest], |[_, guest]| guest.says("has been closed"));
    guest.wait(10.0);
    guest.click("Story");
    guest.until(|it| it.says("1 of 3"));
    guest.click_through(&["Next page"; 2]);
    guest.expect("Ladders and bites");
    assert!(!guest.says("Seed"));
    guest.click_through(&["Close", "Menu"]);
    assert!(guest.says("New game") && !guest.says("Restart"));
}

#[test]
fn a_reaction_is_acted_on_every_screen_and_then_goes() {
    let [mut host, mut guest] = started("");
    guest.click_through(&["Say something", "Uh-oh!"]);
    together([&mut host, &mut guest], |both| both.iter_mut().all(|it| it.says("Uh-oh!")));
    host.wait(3.0);
    assert!(!host.says("Uh-oh!"));
}

#[test]
fn each_device_keeps_its_way_of_moving_and_only_the_one_who_is_asked_can_answer() {
    let mut host = Tester::hosting("--questions dots --speed instant");
    let link = host.invite();
    let mut guest = Tester::new(&format!("--join {link} --speed instant"));
    together([&mut guest], |[guest]| room(guest).setup.is_some());
    guest.click_through(&["Close", "Player 1's counter", "Hop it myself", "Done", "Join"]);
    together([&mut host, &mut guest], |[host, _]| players(host).len() == 2);
    host.click("Start game");
    let mut has_counted = false;
    while guest.turn() != Some(Turn::Answering) || !has_counted {
        together([&mut host, &mut guest], |both| both.iter().any(|it| it.turn().is_some()));
        assert_ne!(host.turn(), Some(Turn::Counting));
        has_counted |= guest.turn() == Some(Turn::Counting);
        for tester in [&mut host, &mut guest] {
            tester.wait(0.5);
            match tester.app.world().get_resource::<Shown>().and_then(|it| it.asking.clone()) {
                Some(asking) if !has_counted => tester.click(&asking.question.choices[0]),
                _ if tester.state() == GameState::Won && room(tester).is_host() => {
                    tester.wait(9.0);
                    tester.click("Play again");
                }
                None if tester.state() == GameState::Playing => tester.key(Key::Space),
                _ => {}
            }
        }
    }
    together([&mut host, &mut guest], |both| {
        both.iter().all(|it| it.turn() == Some(Turn::Answering))
    });
    let [mut asked, mut other] =
        if host.get::<Shown>().is_persons_go() { [host, guest] } else { [guest, host] };
    let choices = asked.get::<Shown>().asking.clone().unwrap().question.choices;
    for (tester, choice) in [(&mut other, 0), (&mut asked, 1)] {
        tester.wait(1.0);
        tester.click(&choices[choice]);
    }
    let given = |it: &Tester| Some(it.get::<Shown>().asking.clone()?.reply?.given);
    together([&mut asked, &mut other], |[_, other]| given(other).is_some());
    assert_eq!(given(&other).as_ref(), Some(&choices[1]));
}

#[test]
fn the_flags_open_a_room_that_starts_by_itself_and_auto_rolls_only_for_its_own_seats() {
    let mut server = Tester::hosting("");
    let address = server.invite().split('#').next().unwrap().to_owned();
    let flags = "--speed instant --json --auto";
    let mut host = Tester::new(&format!(
        "--host {address} --guests 1 --player Red --pick --board bunny-hop {flags}"
    ));
    together([&mut host], |[host]| room(host).link.is_some());
    let link = room(&host).invitation().unwrap();
    let mut guest = Tester::new(&format!("--join {link} --player Blue --speed instant"));
    together([&mut host, &mut guest], |[host, guest]| {
        is_asked(guest) && host.says("Waiting for Blue")
    });
    drop(guest.relaunch(""));
    together([&mut host], |[host]| host.says("Let the computer play for Blue"));
    assert_eq!(host.printed.events(), ["room", "start", "move"]);
}

#[test]
fn a_server_that_cannot_be_reached_leads_to_the_choice_of_another() {
    let mut host = Tester::hosting("");
    host.prefs().server = format!("127.0.0.1:{}", free_port());
    host.click_through(&["Play together", "Invite"]);
    together([&mut host], |[host]| host.says("cannot reach"));
    host.wait(1.0);
    host.click("At home");
    together([&mut host], |[host]| room(host).contact == Contact::Inside);
    assert_eq!((host.menu(), host.prefs().server.as_str()), (Menu::Invite, ""));
}

#[test]
fn a_visit_changes_the_remembered_players_only_as_they_themselves_do() {
    let mut host = Tester::hosting("");
    let link = host.invite();
    let mut guest = Tester::new("");
    for (field, name) in [("Player 1's name", "Pink"), ("Player 2's name", "Gold")] {
        guest.fill_in(field, name);
    }
    guest.wait(1.0);
    let mut remembered = guest.store().settings().seats;
    let mut guest = guest.relaunch(&format!("--join {link}"));
    together([&mut guest], |[guest]| room(guest).setup.is_some());
    guest.click_through(&["Close", "1 player"]);
    guest.click_through(&["Player 1's counter", "Character", "Hop it myself", "Done", "Join"]);
    together([&mut host, &mut guest], |[host, _]| host.says("Pink"));
    guest.wait(1.0);

    let mut guest = guest.relaunch(&format!("--join {link}"));
    together([&mut guest], |[guest]| guest.says("Waiting to start"));
    assert_eq!(players(&guest)[1..], [("Pink".to_owned(), Counter::Frog)]);
    guest.confirm(&["Leave"], "Leave");
    guest.wait(1.0);
    remembered[0].moving = WayOfMoving::Hop;
    assert_eq!(guest.store().settings().seats, remembered);
    together([&mut host], |[host]| players(host).len() == 1);
}

#[test]
fn invite_opens_a_room_again_that_was_killed_and_a_guest_who_could_not_say_goodbye_has_their_seat()
{
    let mut host = Tester::hosting("");
    let link = host.invite();
    let mut guest = Tester::new(&format!("--join {link} --player Blue"));
    together([&mut host, &mut guest], |[host, guest]| {
        host.says("Blue") && guest.says("Waiting to")
    });
    let folder = host.folder.clone();
    drop(host);
    together([&mut guest], |[guest]| guest.says("Connecting"));
    guest.confirm(&["Leave"], "Leave");

    let mut host = Tester::in_folder(folder, "");
    assert_eq!(host.invite(), link);
    let mut guest = guest.relaunch(&format!("--join {link}"));
    together([&mut guest], |[guest]| guest.says("Waiting to"));
    assert_eq!(players(&guest).len(), 2);
}

#[test]
fn a_game_that_began_and_was_closed_between_two_frames_leaves_nothing_in_setup() {
    let mut host = Tester::hosting("--speed instant");
    let link = host.invite();
    let mut guest = Tester::new(&format!("--join {link} --player Blue"));
    together([&mut host, &mut guest], |[host, guest]| {
        host.says("Blue") && guest.says("Waiting to")
    });
    host.click("Start game");
    together([&mut host], |[host]| is_asked(host));
    host.confirm(&["Menu", "Players", "Menu", "Close room"], "Close room");
    together([&mut guest], |[guest]| guest.says("has been closed"));
    assert_eq!((guest.state(), guest.turn()), (GameState::Setup, None));
}
