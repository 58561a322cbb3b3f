//! Whole games between several programs, and what they refuse.

use serde_json::json;

use super::*;

#[test]
fn three_programs_and_a_watching_host_print_the_same_game() {
    let home = Home::new();
    let (_server, url) = Running::server(&home, ANY_PORT);
    let flags = "--watch --guests 3 --board bunny-hop --pick --play-on";
    let (host, link) = Running::host(&home, &url, flags);
    assert!(link.starts_with(&format!("{url}/#")));
    let guests = ["--player Sam", "--player Sam", "--player <b>Zoë --computer Bot"]
        .map(|seats| Running::start(&home, &format!("play --join {link} --auto {seats}")));
    let game = host.whole_game();
    let mut names: Vec<String> = serde_json::from_value(game[0]["players"].clone()).unwrap();
    names.sort();
    assert_eq!(names, ["<b>Zoë", "Bot", "Sam", "Sam 2"]);
    assert_eq!(game.last().unwrap()["place"], 4);
    for guest in guests {
        assert_eq!(guest.whole_game(), game);
    }
}

#[test]
fn a_guest_is_asked_the_hosts_questions_in_a_language_of_their_own() {
    let (hosts, guests) = (Home::new(), Home::new());
    let ladders = "[[1, 7], [2, 8], [3, 9], [4, 10], [5, 11], [6, 12]]";
    hosts.write("steps.toml", format!("columns = 5\nrows = 4\nladders = {ladders}"));
    hosts.write("sky.csv", "Sky?,blue,green\n");
    let (_server, url) = Running::server(&hosts, ANY_PORT);
    let (mut host, link) =
        Running::host(&hosts, &url, "--player Red --board steps.toml --questions sky.csv");
    let answers = "blue\n".repeat(500);
    host.type_in(&answers);
    let run = guests.snl_fed(&format!("play --join {link} --player Blau --language de"), &answers);
    run.ok().says(&["Es spielen:", "Sky?", "gewinnt"]);
    host.until("won");
    let answered =
        json!({"event": "answered", "player": 1, "right": true, "answer": "blue", "given": "blue"});
    assert!(host.printed.contains(&answered));
    guests.snl("history").ok().says(&["Red", "Blau"]);
}

#[test]
fn a_guest_who_leaves_is_told_the_way_back_and_finds_the_same_seat() {
    let home = Home::new();
    let (_server, url) = Running::server(&home, ANY_PORT);
    let (host, link) = Running::host(&home, &url, "--player Red --auto");
    let way_back = format!("snl play --join \"{link}\"");
    home.snl_fed(&format!("play --join {link} --player Blue"), "\n\n").ok().says(&[
        "Blue rolled",
        "Blue rolled",
        &way_back,
    ]);
    let rest = home.snl(&format!("play --join {link} --auto --json")).json_lines();
    let game = host.whole_game();
    assert_eq!((&rest[0]["positions"], &rest[1..]), (&game[5]["positions"], &game[6..]));
}

#[test]
fn a_question_file_that_is_longer_than_a_message_plays() {
    let rows: String =
        (0..9000).map(|it| format!("What is {it} and nothing at all?,{it}\n")).collect();
    let home = Home::with("long.csv", &rows);
    let (_server, url) = Running::server(&home, ANY_PORT);
    let (host, link) = Running::host(&home, &url, "--watch --questions long.csv");
    let run = home.snl_fed(&format!("play --join {link} --player Blue"), &"a\n".repeat(2000));
    run.ok().says(&["and nothing at all?"]);
    host.whole_game();
}

#[test]
fn a_guest_who_comes_between_games_waits_for_the_next_and_then_gives_up_their_seat() {
    let home = Home::with("tiny.toml", TINY);
    let (_server, url) = Running::server(&home, ANY_PORT);
    let (host, link) =
        Running::host(&home, &url, "--player Red --auto --board tiny.toml --guests 0");
    host.whole_game();
    let guest = Running::start(&home, &format!("play --join {link} --player Blue --auto"));

    let store = store::Store::at(home.path("data"));
    let details = net::JoinDetails::again(&net::RoomLink::typed(&link).unwrap(), &store, |it| {
        it.seats[0].name() == "Red"
    });
    let room =
        net::RemoteHost::connect(details.unwrap(), &store, net::at_once(&store), Box::new(|| ()));
    let mut host = net::Client::remote(room.unwrap(), true);
    let until_members = |host: &mut net::Client, count| {
        while !host.state.is_loaded() || host.state.roster.members.len() != count {
            host.wait(PATIENCE).unwrap();
            host.advance(None);
        }
    };
    until_members(&mut host, 2);
    host.send(net::ClientMessage::Start { seen: host.state.seen() });
    until_members(&mut host, 1);
    let game = guest.whole_game();
    assert_eq!(
        (&game[0]["players"], &game[0]["positions"]),
        (&json!(["Blue", "Red"]), &json!([0, 0]))
    );
}

#[test]
fn what_cannot_work_is_refused_with_its_cause() {
    let home = Home::new();
    let (server, url) = Running::server(&home, ANY_PORT);
    let (_host, link) = Running::host(&home, &url, "--player A --player B --player C");
    let host = |flags: &str| home.snl(&format!("play --host {url} --player Red {flags}"));
    for flag in ["--seed 1", "--dice 6", "--real-die"] {
        host(flag).refused("only the server rolls");
    }
    host("--guests 4").refused("not enough seats");

    let join = |link: &str, flags| home.snl(&format!("play --join {link} --player D {flags}"));
    join(&link, "--player E").refused("not enough seats");
    join(&link, "--board bunny-hop").refused("cannot be used with");
    join(&url, "").refused("a room's link is");
    join(&format!("{url}/#000000000000"), "").refused("no such room");

    let port = url.rsplit(':').next().unwrap();
    home.snl("serve --listen 0").refused("another server is using");
    Home::new().snl(&format!("serve --listen {port}")).refused("cannot listen on 127.0.0.1");
    home.snl("serve --listen example.org").refused("a numbered address");
    home.snl("serve --web data").refused("no index.html");
    drop(server);
    join(&link, "").refused("cannot reach");
}

#[test]
fn two_families_with_a_maya_each_keep_their_own() {
    let (hosts, guests) = (Home::with("tiny.toml", TINY), Home::new());
    let (_server, url) = Running::server(&hosts, ANY_PORT);
    let (mut host, link) = Running::host(&hosts, &url, "--player Maya --board tiny.toml");
    let rolls = "\n".repeat(500);
    host.type_in(&rolls);
    guests.snl_fed(&format!("play --join {link} --player Maya"), &rolls).ok().says(&["Maya 2"]);
    host.until("won");
    for (home, names) in [(hosts, ["Maya", "Maya 2"]), (guests, ["Maya", "Maya"])] {
        let store = store::Store::at(home.path("data"));
        let players = store.players();
        assert!(
            players.present().map(|it| (&*it.name, store.album(it.id).games)).eq([("Maya", 1)])
        );
        let mut rows = Vec::from_iter(store.wins().into_iter().map(|row| row.name));
        rows.sort();
        assert_eq!(rows, names);
    }
}
