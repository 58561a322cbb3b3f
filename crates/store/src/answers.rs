//! What each player has answered: a file for each game, from which their progress is worked out.
//!
//! An answer has its number in its game, so it counts once however often it is added.

use std::collections::{HashMap, HashSet};

use platform::milliseconds_since_1970;
use rules::{Progress, Prompt, QuestionSet};
use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::Folder;
use super::format::{FileKind, Format, fingerprint};
use super::notices::Outcome;
use super::players::{Player, PlayerId, Players};
use super::saved_game::SavedGame;

pub(crate) const ANSWERS: &str = "answers";

/// The answers that were given at one device in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameAnswers {
    pub game: String,
    /// When the latest was given. It puts the games in order.
    at_ms: u64,
    pub seats: Vec<SeatAnswers>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatAnswers {
    pub seat: usize,
    /// As it was typed.
    name: String,
    player: Option<PlayerId>,
    pub set: QuestionSet,
    answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Answer {
    number: usize,
    prompt: Prompt,
    right: bool,
}

impl Format for GameAnswers {
    const KIND: FileKind = FileKind::Answers;
    const VERSION: u64 = 1;
}

impl SeatAnswers {
    pub fn answers(&self) -> impl Iterator<Item = (&Prompt, bool)> {
        self.answers.iter().map(|answer| (&answer.prompt, answer.right))
    }
}

impl GameAnswers {
    /// Those of every seat that has questions.
    pub fn of(saved: &SavedGame) -> Self {
        Self::at_a_device(saved, |seat| Some(saved.game.seats()[seat].name()))
    }

    /// Those of the seats that `typed_name` has a name for.
    pub fn at_a_device<'a>(
        saved: &SavedGame,
        typed_name: impl Fn(usize) -> Option<&'a str>,
    ) -> Self {
        let of_seat = |seat: usize| {
            let answer =
                |((prompt, right), number)| Answer { number, prompt: Prompt::clone(prompt), right };
            Some(SeatAnswers {
                seat,
                name: typed_name(seat)?.to_owned(),
                player: None,
                set: saved.game.seats()[seat].questions()?,
                answers: saved.quiz.answers_of(seat).zip(0..).map(answer).collect(),
            })
        };
        let seats = (0..saved.game.seats().len()).filter_map(of_seat).collect();
        Self { game: saved.id.clone(), at_ms: saved.saved_at_ms, seats }
    }

    pub fn count(&self) -> usize {
        self.seats.iter().map(|seat| seat.answers.len()).sum()
    }

    /// Gives each seat the player that `find` finds, and drops a seat that has none.
    pub(crate) fn marked(
        mut self,
        find: impl Fn((&str, Option<PlayerId>)) -> Option<PlayerId>,
    ) -> Self {
        self.seats.iter_mut().for_each(|seat| seat.player = find((&seat.name, seat.player)));
        self.seats.retain(|seat| seat.player.is_some() && !seat.answers.is_empty());
        self
    }

    /// Adds the answers that are not here yet, and returns how many those were. Two copies that
    /// resume one game may have different answers under one number, and then both count.
    fn add(&mut self, other: Self) -> usize {
        let before = self.count();
        for mut theirs in other.seats {
            let Some(ours) = self.seats.iter_mut().find(|it| it.seat == theirs.seat) else {
                self.seats.push(theirs);
                continue;
            };
            let known = HashSet::<_>::from_iter(&ours.answers);
            theirs.answers.retain(|answer| !known.contains(answer));
            ours.answers.append(&mut theirs.answers);
        }
        if self.count() > before {
            self.at_ms = self.at_ms.max(other.at_ms);
        }
        self.count() - before
    }

    fn emptied(&self) -> Self {
        Self { game: self.game.clone(), at_ms: 0, seats: Vec::new() }
    }

    /// A room names its games, so the name is not trusted as a path.
    pub(crate) fn file_name(&self) -> String {
        format!("{:016x}.json", fingerprint(self.game.as_bytes()))
    }
}

impl Store {
    /// Stores the answers of those seats that have known players.
    pub fn add_answers(&self, given: &GameAnswers) {
        if given.count() > 0 {
            let given = GameAnswers { at_ms: milliseconds_since_1970(), ..given.clone() };
            self.change(|folder| {
                let players = folder.known_players();
                folder.add_answers(given.marked(|(name, _)| players.last_called(name)))
            });
        }
    }

    /// Each present player who has answered anything, in the order of their names.
    pub fn progress(&self) -> Vec<(Player, Progress)> {
        let folder = self.lock();
        let players = folder.known_players();
        let mut all = folder.progress(&players, None);
        let with_progress = |player: &Player| Some((player.clone(), all.remove(&player.id)?));
        let mut listed = Vec::from_iter(players.present().filter_map(with_progress));
        listed.sort_by_cached_key(|(player, _)| player.name.to_lowercase());
        listed
    }

    /// The progress of each of a game's seats, from all other games.
    pub fn progress_before(&self, given: &GameAnswers) -> Vec<Progress> {
        let folder = self.lock();
        let players = folder.known_players();
        let (all, merges) = (folder.progress(&players, Some(&given.game)), players.after_merges());
        let of_seat = |seat: &SeatAnswers| all.get(merges.get(&players.last_called(&seat.name)?)?);
        given.seats.iter().map(|seat| of_seat(seat).cloned().unwrap_or_default()).collect()
    }
}

impl Folder<'_> {
    /// Returns how many of them were new.
    pub(crate) fn add_answers(&self, given: GameAnswers) -> Outcome<usize> {
        let path = self.path(ANSWERS).join(given.file_name());
        let mut stored = self.read(&path)?.unwrap_or_else(|| given.emptied());
        let added = stored.add(given);
        if added > 0 {
            self.write(&path, &stored)?;
        }
        Ok(added)
    }

    /// Every game's answers, the earliest first. The saves are read too, since a kill may have come
    /// between the writing of a save and that of its answers.
    pub(crate) fn all_answers(&self, players: &Players) -> Vec<GameAnswers> {
        let of_save =
            |(_, saved)| GameAnswers::of(&saved).marked(|(name, _)| players.last_called(name));
        let saved = self.every_game().into_iter().map(of_save);
        let stored = self.read_all::<GameAnswers>(ANSWERS).into_iter().map(|(_, given)| given);
        let mut games = HashMap::new();
        for given in stored.chain(saved) {
            games.entry(given.game.clone()).or_insert_with(|| given.emptied()).add(given);
        }
        let mut games = Vec::from_iter(games.into_values().filter(|given| given.count() > 0));
        games.sort_by(|one, other| (one.at_ms, &one.game).cmp(&(other.at_ms, &other.game)));
        games
    }

    fn progress(&self, players: &Players, but_for: Option<&str>) -> HashMap<PlayerId, Progress> {
        let (merges, mut all) = (players.after_merges(), HashMap::<_, Progress>::new());
        for given in self.all_answers(players).iter().filter(|it| Some(&*it.game) != but_for) {
            for seat in &given.seats {
                if let Some(id) = players.look_up((&seat.name, seat.player), &merges) {
                    all.entry(id).or_default().add_game(seat.answers());
                }
            }
        }
        all
    }
}
