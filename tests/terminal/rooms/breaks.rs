//! Games that are killed again and again, and one over a slow link.

use std::io::Read;
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread::{sleep, spawn};
use std::time::Instant;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;

const KILLS: usize = 100;
const DELAY: Duration = Duration::from_millis(300);

/// The positions after each move, as the server's file has them in the end.
fn stored_positions(home: &Home, link: &str) -> Vec<Value> {
    let file = home.path(format!("data/rooms/{}.jsonl", link.split_once('#').unwrap().1));
    let text = std::fs::read_to_string(file).unwrap();
    let mut lines = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let earlier = lines.next().unwrap()["game"]["moves"].as_array().unwrap().clone();
    let events = lines.flat_map(|step| step["events"].as_array().unwrap().clone());
    let later = events.filter_map(|event| event["news"].get("moved").cloned());
    let positions = earlier.into_iter().chain(later).map(|made| made["positions"].clone());
    [serde_json::json!([0, 0])].into_iter().chain(positions).collect()
}

/// Each run goes on from no earlier than the last had shown, with no move left out or changed.
fn assert_nothing_lost(shown: &[Value], stored: &[Value]) {
    let shown = Vec::from_iter(shown.iter().filter(|line| line["positions"].is_array()));
    let mut reached = 0;
    for run in shown.chunk_by(|_, next| next["event"] == "move") {
        let fits = |part: &[Value]| part.iter().eq(run.iter().map(|line| &line["positions"]));
        let skipped = stored[reached..].windows(run.len()).position(fits);
        reached +=
            skipped.unwrap_or_else(|| panic!("{run:?} is not in {stored:?}")) + run.len() - 1;
    }
    assert_eq!(reached, stored.len() - 1, "the last move was shown");
}

#[test]
fn a_hundred_kills_of_the_server_or_a_player_lose_no_roll_that_was_shown() {
    let (home, mut random) = (Home::new(), ChaCha8Rng::seed_from_u64(1));
    let (mut server, url) = Running::server(&home, ANY_PORT);
    let mut kills = 0;
    while kills < KILLS {
        let homes = [Home::new(), Home::new()];
        let (host, link) = Running::host(&homes[0], &url, "--player Red");
        let join = |seat: usize| {
            let flags = format!("play --join {link} --player {}", ["Red", "Blue"][seat]);
            let mut player = Running::start(&homes[seat], &flags);
            player.until("start");
            player
        };
        let (mut players, mut shown) = ([host, join(1)], [Vec::new(), Vec::new()]);
        let mut has_seen_the_win = None;
        while players.iter_mut().all(|player| player.child.try_wait().unwrap().is_none()) {
            players.iter().for_each(|player| player.type_in("\n\n"));
            // Half of the kills come among the rolls, and the others leave time to reconnect.
            let longest = if random.random() { 6_000 } else { 250_000 };
            sleep(Duration::from_micros(random.random_range(0..longest)));
            match random.random_range(0..3) {
                seat @ (0 | 1) => {
                    players[seat].child.kill().unwrap();
                    shown[seat].extend(players[seat].game());
                    // A guest who came back after that would wait for another game.
                    if shown[seat].iter().any(|line| line["event"] == "won") {
                        has_seen_the_win = Some(seat);
                        break;
                    }
                    players[seat] = join(seat);
                }
                _ => {
                    drop(server);
                    (server, _) = Running::server(&home, url.trim_start_matches("http://"));
                }
            }
            kills += 1;
        }
        for seat in (0..players.len()).filter(|&it| has_seen_the_win != Some(it)) {
            shown[seat].extend(players[seat].finish());
        }
        let stored = stored_positions(&home, &link);
        assert!(stored.last().unwrap().as_array().unwrap().contains(&100.into()));
        shown.iter().for_each(|shown| assert_nothing_lost(shown, &stored));
    }
}

fn pass_on_late(mut from: TcpStream, mut to: TcpStream) {
    let (sender, on_their_way) = channel();
    spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            sender.send((Instant::now() + DELAY, buffer[..length].to_vec())).ok();
        }
    });
    spawn(move || {
        for (due, bytes) in on_their_way {
            sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes).ok();
        }
        to.shutdown(Shutdown::Write).ok();
    });
}

#[test]
fn a_guest_who_is_300_ms_away_sees_the_same_game() {
    let home = Home::with("tiny.toml", TINY);
    let (_server, url) = Running::server(&home, ANY_PORT);
    let (host, link) =
        Running::host(&home, &url, "--player Red --auto --board tiny.toml --finish pass");
    let far_away = TcpListener::bind(ANY_PORT).unwrap();
    let slow_link = link.replace(&url, &far_away.local_addr().unwrap().to_string());
    let guest = Running::start(&home, &format!("play --join {slow_link} --player Blue --auto"));
    let (near, _) = far_away.accept().unwrap();
    let far = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
    pass_on_late(near.try_clone().unwrap(), far.try_clone().unwrap());
    pass_on_late(far, near);
    assert_eq!(guest.whole_game(), host.whole_game());
}
