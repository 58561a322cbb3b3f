//! `snl class`, and its pupils.

use std::collections::BTreeMap;
use std::thread::sleep;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::*;

const PUPILS: usize = 30;
const ROUNDS: usize = 40;

/// The right and the wrong answers of each name to each question.
type Table = BTreeMap<(String, String), [u64; 2]>;

impl Running {
    /// Gives the teacher, the class's link and its link by number.
    fn class(home: &Home, url: &str, flags: &str) -> (Self, [String; 2]) {
        let mut teacher =
            Self::start(home, &format!("class --host {url} --report table.csv {flags}"));
        let room = teacher.until("room");
        let [link, pin] = ["link", "pin"].map(|key| room[key].as_str().unwrap().to_owned());
        (teacher, [link, format!("{url}/#{pin}")])
    }

    /// Ends its input, and waits for it to succeed.
    fn end_input(&mut self) -> Vec<Value> {
        self.child.stdin = None;
        self.finish()
    }
}

fn report(home: &Home) -> Table {
    let text = std::fs::read_to_string(home.path("table.csv")).unwrap();
    let row = |line: &str| {
        let cells = Vec::from_iter(line.split(','));
        ((cells[0].into(), cells[1].into()), [2, 3].map(|column| cells[column].parse().unwrap()))
    };
    text.lines().skip(1).map(row).collect()
}

/// Adds what a pupil answered, from all that their programs printed. They always choose the first
/// answer. One that a kill kept from being printed counts unless its question came again.
fn add_answers(name: &str, printed: &[Value], table: &mut Table) {
    let printed = Vec::from_iter(printed.iter().filter(|line| line["event"] != "start"));
    for pair in printed.windows(2) {
        if pair[0]["event"] == "question"
            && ["answered", "move"].iter().any(|it| pair[1]["event"] == *it)
        {
            let text = pair[0]["text"].as_str().unwrap();
            let product: u32 = text.split(" × ").map(|it| it.parse::<u32>().unwrap()).product();
            let is_wrong = pair[0]["choices"][0] != json!(product.to_string());
            table.entry((name.into(), text.into())).or_default()[usize::from(is_wrong)] += 1;
        }
    }
}

#[test]
fn the_table_of_thirty_pupils_equals_what_they_answered_whoever_is_killed() {
    // A board so long that no game ends.
    let (home, desk) = (Home::new(), Home::with("long.toml", "columns = 20\nrows = 20"));
    let (mut server, url) = Running::server(&home, ANY_PORT);
    let lesson = "--board long.toml --die 3 --questions times-tables --ask turn";
    let (mut teacher, links) = Running::class(&desk, &url, lesson);
    let tablets = [(); PUPILS].map(|()| Home::new());
    let name = |pupil: usize| format!("Red{pupil}");
    let join = |pupil: usize| {
        let flags = format!("play --join {} --player {}", links[pupil % 2], name(pupil));
        let mut running = Running::start(&tablets[pupil], &flags);
        running.until("start");
        running
    };
    let (mut pupils, mut printed) =
        (Vec::from_iter((0..PUPILS).map(join)), vec![Vec::new(); PUPILS]);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..ROUNDS {
        // Each line is a roll, or the first answer.
        pupils.iter().for_each(|pupil| pupil.type_in("a\na\na\n"));
        for _ in 0..3 {
            sleep(Duration::from_micros(random.random_range(0..80_000)));
            match random.random_range(0..8) {
                0 => {
                    drop(server);
                    sleep(Duration::from_micros(random.random_range(0..200_000)));
                    (server, _) = Running::server(&home, url.trim_start_matches("http://"));
                }
                1 => {
                    drop(teacher);
                    let again;
                    (teacher, again) = Running::class(&desk, &url, lesson);
                    assert_eq!(again, links);
                }
                _ => {
                    let pupil = random.random_range(0..PUPILS);
                    pupils[pupil].child.kill().unwrap();
                    printed[pupil].extend(pupils[pupil].game());
                    pupils[pupil] = join(pupil);
                }
            }
        }
    }
    let mut answered = Table::new();
    pupils.iter().for_each(|pupil| pupil.type_in("a\n"));
    for (pupil, running) in pupils.iter_mut().enumerate() {
        printed[pupil].extend(running.end_input());
        add_answers(&name(pupil), &printed[pupil], &mut answered);
    }
    teacher.end_input();
    assert!(answered.values().flatten().sum::<u64>() > (PUPILS * ROUNDS / 2) as u64);
    assert_eq!(report(&desk), answered);
}

#[test]
fn the_end_of_the_teachers_input_ends_a_game_that_waits_and_keeps_nothing_of_its_pupils() {
    let (home, desk, tablet) =
        (Home::new(), Home::with("one.csv", "Two and two?,four,five"), Home::new());
    let (_server, url) = Running::server(&home, ANY_PORT);
    let (mut teacher, [_, by_number]) =
        Running::class(&desk, &url, "--questions one.csv --ask turn --team");
    tablet.snl_fed("play --player Green --player Gold", "\n").ok();
    let family = || {
        ["games", "history", "progress"].map(|it| tablet.snl(&format!("{it} --json")).ok().stdout)
    };
    let before = family();
    let mut pupil =
        Running::start(&tablet, &format!("play --join {by_number} --player Red --player Blue"));
    assert!(pupil.until("start")["day"].is_number());
    pupil.type_in("five\n");
    let answered = json!({
        "event": "answered", "name": "Red", "text": "Two and two?", "right": false, "answer": "four", "given": "five",
    });
    assert_eq!(teacher.until("answered"), &answered);

    teacher.type_in("remove nobody\nrename red Light Red\n");
    pupil.until("answered");
    assert_eq!(pupil.until("start")["players"], json!(["Light Red", "Blue"]));
    teacher.type_in("rename light red Pink\n");
    teacher.end_input();
    assert_eq!(pupil.finish().last().unwrap()["event"], "ended");
    let rows = [(("Blue", ""), [0, 0]), (("Pink", "Two and two?"), [0, 1])];
    assert_eq!(
        report(&desk),
        rows.map(|((name, text), counts)| ((name.into(), text.into()), counts)).into()
    );
    assert_eq!(family(), before);
    assert!(!std::fs::read_to_string(tablet.path("data/players.json")).unwrap().contains("Blue"));
    tablet
        .snl(&format!("play --join {by_number} --player Red"))
        .refused("no class has that number");
}

#[test]
fn a_class_that_cannot_be_held_is_refused_before_it_opens() {
    let home = Home::new();
    let (server, url) = Running::server(&home, ANY_PORT);
    let class = |flags: &str| home.snl(&format!("class --host {url} {flags}"));
    class("").refused("--questions");
    class("--questions dots --report nowhere/table.csv").refused("cannot write");
    drop(server);
    class("--questions dots --report table.csv").refused("cannot reach");
    assert!(!home.path("table.csv").exists());
}
