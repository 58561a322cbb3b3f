//! The people whom the game knows, and what a parent can do with them.
//!
//! Nobody is ever deleted, and no finished game is changed, so everything here can be undone.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use platform::random_number;
use rules::{
    Accessory, Counter, Outfit, QuestionSet, Seat, WayOfMoving, is_made_up, numbered_name,
    player_key,
};
use serde::{Deserialize, Deserializer, Serialize, de};
use text::{Phrase, bad_name, phrase, shown_name};

use super::notices::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub(crate) u64);

/// Somebody who has played here under a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    #[serde(deserialize_with = "typed_name")]
    pub name: String,
    pub choices: Choices,
    #[serde(default)]
    status: Status,
    /// The accessories that she has been given.
    #[serde(default)]
    pub(crate) given: BTreeSet<Accessory>,
    /// The names of the boards that she has made.
    #[serde(default)]
    pub(crate) boards: BTreeSet<String>,
    /// Her ids on other devices, learned from their backups.
    #[serde(default)]
    other_ids: BTreeSet<PlayerId>,
}

/// What a player brings to any seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub counter: Counter,
    pub wearing: Option<Accessory>,
    pub moving: WayOfMoving,
    pub questions: Option<QuestionSet>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    #[default]
    Present,
    Removed,
    MergedInto(PlayerId),
}

/// Every player that there has been.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Players {
    /// Whoever last played, or was removed or merged, comes first.
    players: Vec<Player>,
    /// Who has had each name, by its [`player_key`], the earliest first.
    #[serde(default)]
    names: BTreeMap<String, Vec<PlayerId>>,
}

fn typed_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    legible(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}

/// The name as a seat would have it, unless that is empty.
pub(crate) fn legible(typed: &str) -> Outcome<String> {
    match Seat::person(typed).map_err(|error| bad_name(&error))?.name() {
        "" => Err(phrase!("player-name-empty")),
        name => Ok(name.to_owned()),
    }
}

impl Choices {
    pub fn outfit(self) -> Outfit {
        Outfit { counter: self.counter, wearing: self.wearing }
    }

    /// These choices, with whichever have changed from `before` to `after`.
    pub fn with_changes(self, before: Self, after: Self) -> Self {
        fn newest<T: PartialEq>(own: T, before: T, after: T) -> T {
            if before == after { own } else { after }
        }
        Self {
            counter: newest(self.counter, before.counter, after.counter),
            wearing: newest(self.wearing, before.wearing, after.wearing),
            moving: newest(self.moving, before.moving, after.moving),
            questions: newest(self.questions, before.questions, after.questions),
        }
    }

    pub(crate) fn of(seat: &Seat) -> Self {
        let Outfit { counter, wearing } = seat.outfit();
        Self { counter, wearing, moving: seat.moving(), questions: seat.questions() }
    }
}

impl Player {
    pub fn merged_into(&self) -> Option<PlayerId> {
        if let Status::MergedInto(id) = self.status { Some(id) } else { None }
    }

    pub fn is_present(&self) -> bool {
        self.status == Status::Present
    }

    /// A seat with her name and all her choices.
    pub fn seat(&self) -> Option<Seat> {
        let Choices { counter, wearing, moving, questions } = self.choices;
        let seat = Seat::person(&self.name).ok()?.with_counter(counter).wearing(wearing);
        Some(seat.with_moving(moving).with_questions(questions))
    }
}

impl Players {
    /// Those who are neither removed nor merged. Whoever played last comes first.
    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.is_present())
    }

    /// Those who are removed or merged, the latest first.
    pub fn gone(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_present())
    }

    /// The present player of this name, in any capitals.
    pub fn named(&self, typed: &str) -> Option<&Player> {
        let key = player_key(typed);
        self.present().find(|player| player_key(&player.name) == key)
    }

    /// The present player of a seat in a game, which may have begun before she was renamed or merged.
    pub fn in_seat(&self, seat: &Seat) -> Option<&Player> {
        let id = *self.after_merges().get(&self.last_called(seat.name())?)?;
        self.get(id).filter(|it| it.is_present() && !seat.is_computer())
    }

    /// The present player of this name, or else whoever had it last.
    pub(crate) fn last_called(&self, name: &str) -> Option<PlayerId> {
        self.named(name).map(|player| player.id).or(self.holders_of(name).last().copied())
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    /// Changes them here, and not on the disk.
    pub fn set_choices(&mut self, id: PlayerId, choices: Choices) {
        self.get_mut(id).into_iter().for_each(|player| player.choices = choices);
    }

    /// Each character that somebody has, as whoever last played with it wears it.
    pub fn outfits(&self) -> Vec<Outfit> {
        let mut seen = HashSet::new();
        let outfits = self.present().map(|player| player.choices.outfit());
        outfits.filter(|outfit| seen.insert(outfit.counter)).collect()
    }

    pub(crate) fn all(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn all_mut(&mut self) -> &mut [Player] {
        &mut self.players
    }

    pub(crate) fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    /// Everybody who has had this name, the earliest first.
    pub(crate) fn holders_of(&self, name: &str) -> &[PlayerId] {
        self.names.get(&player_key(name)).map_or(&[], Vec::as_slice)
    }

    /// Whom each player's games count for: herself, or whoever she has been merged into in the end.
    pub(crate) fn after_merges(&self) -> HashMap<PlayerId, PlayerId> {
        let link = |player: &Player| (player.id, player.merged_into().unwrap_or(player.id));
        let mut links: HashMap<_, _> = self.players.iter().map(link).collect();
        // Each round doubles the steps taken. So it ends even if an edited file has a loop.
        for _ in 0..=links.len().checked_ilog2().unwrap_or(0) {
            links = links.iter().map(|(id, to)| (*id, *links.get(to).unwrap_or(to))).collect();
        }
        links
    }

    pub(crate) fn add(&mut self, id: PlayerId, name: String, choices: Choices) {
        self.names.entry(player_key(&name)).or_default().push(id);
        let (status, given, boards, other_ids) = Default::default();
        self.players.push(Player { id, name, choices, status, given, boards, other_ids });
    }

    /// Puts a seat's player first, and makes one if its name is new.
    pub(crate) fn note(&mut self, seat: &Seat) {
        let known = self.named(seat.name()).map(|player| player.id);
        let id = known.unwrap_or_else(|| PlayerId(random_number()));
        if known.is_none() {
            self.add(id, seat.name().to_owned(), Choices::of(seat));
        }
        self.put_first(id, Status::Present);
    }

    pub(crate) fn rename(&mut self, id: PlayerId, typed: &str) -> Outcome<()> {
        self.check_present(id)?;
        let name = legible(typed)?;
        if is_made_up(&name, &[]) {
            return Err(phrase!("player-name-made-up", name = name));
        }
        if let Some(other) = self.named(&name).filter(|other| other.id != id) {
            return Err(phrase!("player-name-taken", name = shown_name(&other.name)));
        }
        self.set_name(id, name);
        Ok(())
    }

    pub(crate) fn merge(&mut self, id: PlayerId, into: PlayerId) -> Outcome<()> {
        self.check_present(id).and(self.check_present(into))?;
        if id != into {
            self.put_first(id, Status::MergedInto(into));
        }
        Ok(())
    }

    pub(crate) fn remove(&mut self, id: PlayerId) -> Outcome<()> {
        self.check_present(id).map(|()| self.put_first(id, Status::Removed))
    }

    pub(crate) fn bring_back(&mut self, id: PlayerId) -> Outcome<()> {
        let player = self.get(id).ok_or_else(no_such_player)?;
        if !player.is_present() {
            let numbered = (2..).map(|number| numbered_name(&player.name, number));
            let numbered = numbered.filter(|name| !is_made_up(name, &[]));
            let mut names = [player.name.clone()].into_iter().chain(numbered);
            self.set_name(id, names.find(|name| self.named(name).is_none()).unwrap_or_default());
            self.put_first(id, Status::Present);
        }
        Ok(())
    }

    /// Adds those of another device's players who are not here: by id, or else by name. Returns the
    /// id that each of them has here.
    pub(crate) fn take_in(&mut self, theirs: &Self) -> HashMap<PlayerId, PlayerId> {
        let ids =
            |player: &Player| Vec::from_iter(player.other_ids.iter().chain([&player.id]).copied());
        let present_name = |player: &Player| player.is_present().then(|| player_key(&player.name));
        let (mut by_id, mut by_name) = (HashMap::new(), HashMap::new());
        for (index, player) in self.players.iter().enumerate() {
            by_id.extend(ids(player).into_iter().map(|id| (id, index)));
            by_name.extend(present_name(player).map(|key| (key, index)));
        }
        let (first_new, mut here) = (self.players.len(), HashMap::new());
        for player in &theirs.players {
            let same = ids(player).iter().rev().find_map(|id| by_id.get(id));
            let same = same.or_else(|| by_name.get(&present_name(player)?));
            let Some(ours) = same.map(|&index| &mut self.players[index]) else {
                here.insert(player.id, player.id);
                self.players.push(player.clone());
                continue;
            };
            here.insert(player.id, ours.id);
            ours.other_ids.extend((player.id != ours.id).then_some(player.id));
            ours.given.extend(&player.given);
            ours.boards.extend(player.boards.iter().cloned());
        }
        let id_here = |id: &PlayerId| *here.get(id).unwrap_or(id);
        for player in &mut self.players[first_new..] {
            if let Status::MergedInto(into) = &mut player.status {
                *into = id_here(into);
            }
        }
        for (key, holders) in &theirs.names {
            self.names.entry(key.clone()).or_insert_with(|| holders.iter().map(id_here).collect());
        }
        here
    }

    fn check_present(&self, id: PlayerId) -> Outcome<()> {
        self.get(id).filter(|player| player.is_present()).map(drop).ok_or_else(no_such_player)
    }

    fn set_name(&mut self, id: PlayerId, name: String) {
        let holders = self.names.entry(player_key(&name)).or_default();
        holders.extend((holders.last() != Some(&id)).then_some(id));
        if let Some(player) = self.get_mut(id) {
            player.name = name;
        }
    }

    fn put_first(&mut self, id: PlayerId, status: Status) {
        if let Some(index) = self.players.iter().position(|player| player.id == id) {
            self.players[index].status = status;
            self.players[..=index].rotate_right(1);
        }
    }
}

fn no_such_player() -> Phrase {
    phrase!("player-gone")
}
