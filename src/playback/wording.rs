//! The game on the screen in words: its headline, and what is read out.

use rules::Ending;
use session::{Awaited, Task};
use text::{Phrase, phrase, sentences};

use super::beats::Beat;
use super::counting::Counting;
use super::shown::{Asking, Shown};
use super::wait::Wait;
use crate::state::Turn;

impl Shown {
    /// What is read out to somebody who has just been asked to count or to answer.
    pub fn instructions(&self) -> Option<Phrase> {
        let count = self.counting.as_ref().filter(|it| it.is_new).map(Counting::prompt);
        count.or_else(|| {
            let Asking { question, .. } = self.asking.as_ref()?;
            Some(text::paragraph([
                text::stake(self.name(self.player), &self.game),
                text::read_out(question),
            ]))
        })
    }

    /// What the latest roll did, and what is wanted now.
    pub fn recap(&self) -> Phrase {
        let wanted = match &self.counting {
            Some(counting) => counting.prompt(),
            None if self.turn == Turn::Choosing => self.choice_prompt(),
            None => self.headline(),
        };
        self.report_and(vec![wanted])
    }

    fn report_and(&self, next: Vec<Phrase>) -> Phrase {
        sentences(self.report.iter().map(|remark| remark.0.clone()).chain(next))
    }

    pub fn greeting(&self) -> Phrase {
        let is_new = self.game.moves().is_empty() && self.game.underway().is_none();
        if is_new { text::starting() } else { text::resuming() }
    }

    /// The headline that names the winner, or says how else the game has ended.
    pub fn congratulations(&self) -> Phrase {
        text::ending(&self.game).unwrap_or_else(|| self.winning(self.player))
    }

    /// What a person is asked once the die is down, if there is a choice.
    pub fn choice_prompt(&self) -> Phrase {
        match self.game.team() {
            Some(_) => phrase!("team-who-goes"),
            None => phrase!("play-pick-a-die"),
        }
    }

    /// That prompt, and where each die or counter would lead if the player is to be told.
    fn choices(&self) -> Vec<Phrase> {
        let dice = self.options().into_iter().flatten().map(|it| text::option(&it));
        let counters = self.counter_options().into_iter().map(|it| {
            phrase!("team-option", name = self.name(it.mover()), outlook = text::outlook(&it))
        });
        let outlooks = dice.chain(counters).filter(|_| self.shows_outlooks());
        [self.choice_prompt()].into_iter().chain(outlooks).collect()
    }

    pub(super) fn winning(&self, player: usize) -> Phrase {
        match self.stood_in_for.contains(&player) {
            true => phrase!("lobby-computer-wins", name = self.name(player)),
            false => text::winner(self.name(player)),
        }
    }

    /// Whose turn it is, and why if it is theirs again.
    pub fn headline(&self) -> Phrase {
        let again = self.game.moves().last().and_then(|made| text::rolls_again(&self.game, made));
        match self.turn {
            Turn::Starting => phrase!("play-get-ready"),
            Turn::Over if self.game.ending() == Some(Ending::Nightfall) => {
                phrase!("team-good-night")
            }
            Turn::Over if self.game.winner().is_none() => phrase!("play-well-done-all"),
            Turn::Over if self.game.is_playing_on() => {
                phrase!("play-well-done", name = self.name(self.player))
            }
            Turn::Over => self.congratulations(),
            // The big button offers a stand-in then, so the headline says who is away.
            _ if let Some(away @ Wait::Away { may_ask_for_stand_in: true, .. }) = &self.wait => {
                away.words()
            }
            _ if self.is_team_choosing() => {
                phrase!("team-who-goes-name", name = self.name(self.player))
            }
            _ => again.unwrap_or_else(|| text::turn(self.name(self.player))),
        }
    }
}

impl Beat {
    /// What a screen reader says once it has begun: what the last roll did, and what comes next.
    pub(super) fn announcement(self, shown: &Shown) -> Option<Phrase> {
        let next = match self {
            Self::Greet => vec![shown.greeting()],
            Self::Await(Awaited { task, .. }) => match task {
                Task::Ask => return None,
                Task::Choose | Task::ChooseCounter if shown.is_persons_go() => shown.choices(),
                Task::Choose | Task::ChooseCounter => Vec::new(),
                Task::Hop | Task::Point | Task::Answer => vec![shown.instructions()?],
                Task::Roll | Task::Enter => {
                    text::day_left(&shown.game).into_iter().chain([shown.headline()]).collect()
                }
            },
            Self::Hop { cell, .. } if shown.counting.as_ref().is_some_and(|it| it.hops) => {
                return Some(cell.into());
            }
            Self::Judge { .. } => return shown.report.last().map(|remark| remark.0.clone()),
            Self::End { .. } => Vec::new(),
            _ => return None,
        };
        Some(shown.report_and(next))
    }
}
