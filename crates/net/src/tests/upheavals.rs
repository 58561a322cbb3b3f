//! Real clients and a real server, which vanish, return, lose their storage and are removed.
//!
//! The seed decides what befalls whom. The dice are the server's own.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use rules::{Day, Finish, Game, Move, Random};
use serde_json::{Value, json};
use store::Store;
use tempfile::TempDir;

use super::*;
use crate::server::{Limits, Rate};

const FAMILIES: u64 = 10;
const GAMES_EACH: usize = 20;
const MOVES_AN_UPHEAVAL: usize = 3;
/// The longest that a game may go without a move.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Upheaval {
    Vanishes,
    Returns,
    LosesStorage,
    IsRemoved,
    ServerRestarts,
}

struct Person {
    name: &'static str,
    storage: TempDir,
    client: Option<Client>,
    /// The games that they have rolled in, by their place among the room's.
    rolled_in: BTreeSet<usize>,
}

struct Family {
    random: Random,
    rooms: TempDir,
    server: Option<Server>,
    link: Option<RoomLink>,
    people: [Person; 3],
    removed: Vec<MemberId>,
    /// The game's moves as the first device to have each numbered event saw them.
    moves: BTreeMap<u64, Vec<Move>>,
    /// The finished games, as a history tells them apart, by the number of their last event.
    finished: BTreeMap<u64, Value>,
    /// What has happened, and whether to the host.
    upheavals: BTreeSet<(Upheaval, bool)>,
}

impl Person {
    fn connect(&mut self, details: impl FnOnce(&Store) -> JoinDetails) {
        let store = Store::at(self.storage.path());
        let mut details = details(&store);
        details.keeps_trying = true;
        let host = RemoteHost::connect(details, &store, at_once(&store), Box::new(|| ()));
        self.client = Some(Client::remote(host.unwrap(), false));
    }

    fn follow(&mut self, link: &RoomLink) {
        let as_new = JoinDetails::as_guest(link.clone(), Party::default());
        self.client = None;
        self.connect(|store| JoinDetails::again(link, store, |_| true).unwrap_or(as_new));
    }

    fn member(&self) -> Option<MemberId> {
        self.client.as_ref()?.state.you
    }

    /// Each game that they rolled in is there, none that they were not seated in, and none twice.
    fn check_history(&self, finished: &BTreeMap<u64, Value>) {
        let file = std::fs::read(self.storage.path().join("history.json")).unwrap_or_default();
        let history: Value = serde_json::from_slice(&file).unwrap_or_default();
        let rows = history["games"].as_array().cloned().unwrap_or_default();
        assert_eq!(BTreeSet::from_iter(rows.iter().map(|it| it["id"].as_str())).len(), rows.len());
        let is_named = |row: &Value| row["players"].as_array().unwrap().contains(&json!(self.name));
        assert!(rows.iter().all(is_named), "{} in {rows:?}", self.name);
        let rows =
            Vec::from_iter(rows.iter().map(|it| json!([it["players"], it["winner"], it["rolls"]])));
        assert!(rows.iter().all(|row| finished.values().any(|it| it == row)));
        for game in finished.values() {
            let alike = || finished.values().enumerate().filter(|(_, it)| *it == game);
            let least = alike().filter(|(place, _)| self.rolled_in.contains(place)).count();
            let kept = rows.iter().filter(|it| *it == game).count();
            assert!(
                (least..=alike().count()).contains(&kept),
                "{} has {game} {kept} times",
                self.name
            );
        }
    }
}

impl Family {
    fn new(seed: u64) -> Self {
        let person = |name| Person {
            name,
            storage: TempDir::new().unwrap(),
            client: None,
            rolled_in: [].into(),
        };
        let mut family = Self {
            random: Random::for_board(seed),
            rooms: TempDir::new().unwrap(),
            server: None,
            link: None,
            people: ["Mia", "Nan", "Sam"].map(person),
            removed: Vec::new(),
            moves: BTreeMap::new(),
            finished: BTreeMap::new(),
            upheavals: BTreeSet::new(),
        };
        let address = family.serve();
        let server = ServerAddress::typed(&address.to_string()).unwrap();
        let team = seed.is_multiple_of(3).then_some(Day::Short);
        let setup = short_setup(Rules { finish: Finish::Pass, team, ..Rules::default() });
        family.people[0].connect(|_| JoinDetails::as_host(server, setup, party(&["Mia"]), 2));
        family
    }

    /// Starts the server, in place of any that is running.
    fn serve(&mut self) -> SocketAddr {
        let listen = self.server.take().map_or((Ipv4Addr::LOCALHOST, 0).into(), |it| it.address);
        let limits = Limits {
            wait_for_the_host: Duration::from_millis(30),
            messages: Rate { at_once: 1, then_every: Duration::ZERO },
            ..Limits::default()
        };
        let start = |_| {
            let folder = self.rooms.path().into();
            let (site, origins, is_at_home) = Default::default();
            let options = ServerOptions { listen, folder, site, origins, is_at_home, warn: drop };
            // Another test's connection may have the port for a moment.
            Server::within(limits, options).inspect_err(|_| std::thread::sleep(PATIENCE / 100)).ok()
        };
        self.server.insert((0..100).find_map(start).unwrap()).address
    }

    fn play(mut self) -> BTreeSet<(Upheaval, bool)> {
        let mut last_move = Instant::now();
        while self.finished.len() < GAMES_EACH {
            let before = self.moves.len();
            (0..self.people.len()).for_each(|who| self.attend(who));
            if self.moves.len() == before {
                let rosters =
                    self.people.each_ref().map(|it| Some(&it.client.as_ref()?.state.roster));
                assert!(last_move.elapsed() < PATIENCE, "stuck with {rosters:#?}");
                std::thread::sleep(Duration::from_millis(2));
            } else {
                last_move = Instant::now();
                if self.random.below(MOVES_AN_UPHEAVAL) == 0 {
                    self.upset();
                }
            }
        }
        self.upheavals
    }

    /// Reads one person's news, and does what they then would.
    fn attend(&mut self, who: usize) {
        let mut has_news = false;
        while let Some(update) = self.people[who].client.as_mut().and_then(Client::poll) {
            has_news = true;
            match update {
                Update::Event(event) => self.compare(who, &event),
                Update::Welcomed { .. } if self.link.is_none() => self.invite(),
                Update::Refused(Refusal::Removed | Refusal::OpenedElsewhere) => {
                    self.people[who].follow(self.link.as_ref().unwrap());
                }
                Update::Refused(why) => panic!("{why:?}"),
                Update::Failed(why) => panic!("{why}"),
                _ => {}
            }
        }
        let Person { name, client: Some(client), rolled_in, .. } = &mut self.people[who] else {
            return;
        };
        let (state, roster, seen) = (&client.state, &client.state.roster, client.state.seen());
        if !has_news || !state.is_loaded() {
            return;
        }
        let is_there = |it: &Member| it.is_present && it.party.seats[0].name() == *name;
        if state.you.is_none() && !roster.members.iter().any(is_there) {
            return client.send(ClientMessage::ChangeParty(party(&[name])));
        }
        let asking = roster.visitors.iter().filter(|it| it.is_asking());
        let mut sent = Vec::from_iter(asking.filter_map(|it| roster.welcome_for(it)));
        let away = state.awaited().filter(|(_, it)| !it.is_present && state.is_in_charge());
        sent.extend(away.map(|(_, it)| ClientMessage::StandIn(it.id)));
        let is_over = state.game().is_some_and(Game::is_over);
        sent.extend((is_over && state.is_in_charge()).then_some(ClientMessage::Start { seen }));
        if let Some(Awaited { player: seat, .. }) = state.own_task() {
            if state.you.is_some_and(|you| !self.removed.contains(&you)) {
                rolled_in.insert(self.finished.range(..seen).count());
            }
            let counter = state.game().and_then(Game::best_counter);
            let action = counter.map_or(Action::Roll, Action::ChooseCounter);
            client.act(Request { seat, action, seen });
        }
        sent.into_iter().for_each(|message| client.send(message));
        client.start_if_all_are_here();
    }

    fn invite(&mut self) {
        self.link = self.people[0].client.as_ref().unwrap().room().unwrap().link.clone();
        self.people[1..].iter_mut().for_each(|guest| guest.follow(self.link.as_ref().unwrap()));
    }

    fn compare(&mut self, who: usize, Event { number, news }: &Event) {
        let person = &self.people[who];
        let game = person.client.as_ref().unwrap().state.game().unwrap();
        if let News::Awaiting(_) | News::Over { .. } = news {
            assert_eq!(self.moves.entry(*number).or_insert(game.moves().to_vec()), game.moves());
        }
        if let News::Over { .. } = news {
            let names = Vec::from_iter(game.seats().iter().map(Seat::name));
            self.finished.insert(*number, json!([names, game.winner(), game.moves().len()]));
            // A device that is behind has yet to hear of the later games.
            if person.member().is_some() && self.finished.keys().last() == Some(number) {
                person.check_history(&self.finished);
            }
        }
    }

    fn upset(&mut self) {
        use Upheaval::*;
        let kinds = [Vanishes, Returns, Returns, LosesStorage, IsRemoved, ServerRestarts];
        let (kind, who) = (kinds[self.random.below(kinds.len())], self.random.below(3));
        let member = self.people[who].member();
        let is_seated = |it: &Person| it.member().is_some_and(|id| !self.removed.contains(&id));
        let other = (0..3).find(|&other| other != who && is_seated(&self.people[other]));
        let is_in_charge =
            |who: usize| self.people[who].client.as_ref().unwrap().state.is_in_charge();
        let link = self.link.clone().unwrap();
        match (kind, other, member) {
            (ServerRestarts, ..) => _ = self.serve(),
            (Returns, ..) => self.people[who].follow(&link),
            (Vanishes, Some(_), _) => self.people[who].client = None,
            (LosesStorage, Some(_), _) => {
                self.people[who].storage = TempDir::new().unwrap();
                self.people[who].follow(&link);
            }
            (IsRemoved, Some(other), Some(member)) if member != HOST && is_in_charge(other) => {
                self.people[other].client.as_mut().unwrap().send(ClientMessage::Remove(member));
                self.people[who].rolled_in.clear();
                self.removed.push(member);
            }
            _ => return,
        }
        self.upheavals.insert((kind, member == Some(HOST)));
    }
}

#[test]
fn whatever_befalls_the_devices_the_host_and_the_server_every_game_ends_alike_for_all() {
    let families = (0..FAMILIES).map(|seed| std::thread::spawn(move || Family::new(seed).play()));
    let upheavals = Vec::from_iter(families).into_iter().flat_map(|it| it.join().unwrap());
    assert_eq!(BTreeSet::from_iter(upheavals).len(), 9, "each kind, and all but one to the host");
}
