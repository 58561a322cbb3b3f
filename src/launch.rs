//! Turns the command line and the remembered settings into the first screen. Bad input is refused
//! here, before any window opens.

use std::io::Write;

use art::Theme;
use flags::{BadInput, WindowFlags};
use net::{Bookmark, LocalHost, Party, check_setup, tidy_tickets};
use platform::IS_A_BROWSER;
use store::{BoardDraft, Settings};
use text::comma_list;
use ui::engine::{CurrentLanguage, LanguageChoices, SettingsOnDisk, Sizing, first_size};

use super::board::paint_board_ahead;
use super::game::{self, ClassEntrance, KnownPlayers, NextGame, RoomEntrance, Transcript};
use super::screens::{Draft, EditBoard, expected_preview};
use crate::prelude::*;

pub(crate) struct Launch {
    remembered: Settings,
    /// The remembered settings, as the flags change them for this launch.
    pub settings: Settings,
    languages: LanguageChoices,
    sizing: Sizing,
    next_game: NextGame,
    draft: Draft,
    players: KnownPlayers,
    first_game: Option<LocalHost>,
    first_room: Option<RoomEntrance>,
    first_draft: Option<BoardDraft>,
    opens_invite: bool,
    /// Whether to go back to any class that was being taught.
    looks_for_a_class: bool,
    json: Transcript,
}

impl Launch {
    /// `locales` are the system's. `stdout` is asked for only with `--json`.
    pub fn new(
        flags: &WindowFlags,
        store: &Store,
        locales: &[String],
        stdout: impl FnOnce() -> Box<dyn Write + Send>,
    ) -> Result<Self, BadInput> {
        let remembered = store.settings();
        let languages = store.languages();
        let languages = LanguageChoices { systems: languages.suiting(locales), languages };
        // From here on, a refusal is in the player's language.
        languages.chosen_in(&remembered).put_in_use();
        let named = flags.language.as_deref().map(|typed| languages.languages.named(typed));
        let named = named.transpose().map_err(BadInput)?.inspect(|it| it.put_in_use());
        let settings = Settings {
            language: named.map_or(remembered.language.clone(), |it| it.tag().to_owned()),
            theme: flags.theme.as_deref().map_or(Ok(remembered.theme.clone()), theme_id)?,
            speed: flags.speed.unwrap_or(remembered.speed),
            window_size: flags.size.or(remembered.window_size),
            fullscreen: flags.fullscreen || (remembered.fullscreen && flags.size.is_none()),
            ..remembered.clone()
        };
        let game = &flags.game;
        let mut next_game = NextGame::new(game, store);
        game.check()?;
        flags.room.check_beside(game)?;
        let bookmark = game.resumes_the_latest().then(|| Bookmark::latest(store)?.link()).flatten();
        let resumed = if bookmark.is_some() { None } else { game.resumed_game(store)? };
        let seats = game.seats();
        let mut draft = Draft::remembered(&settings, store, &mut next_game);
        if game.rules.any_given() || seats.is_some() {
            (draft.mode, draft.rules) = (game.rules.mode(), game.rules.chosen_rules());
            (draft.is_bedtime, draft.hop_by_hand) = (false, false);
            let board = game.rules.chosen_board(store)?;
            draft.show(board.unwrap_or_else(|| next_game.board(draft.mode)));
        }
        draft.level = game.level.unwrap_or(draft.level);
        draft.real_die = game.real_die || (draft.real_die && seats.is_none());
        match &seats {
            Some(_) if flags.room.are_given() => {
                let own = game.own_seats();
                draft.seat(&own);
                draft.take_to_a_room().players = own.len();
            }
            Some(seats) => draft.seat(seats),
            None if flags.room.are_given() => _ = draft.take_to_a_room(),
            None => {}
        }
        let players = KnownPlayers(if game.auto { default() } else { store.players() });
        draft.recognise(&players);
        let questions = game.questions()?;
        if game.ask.is_some() || questions.is_some() || seats.is_some() {
            draft.ask = game.ask.unwrap_or_default();
        }
        if let Some(questions) = questions {
            draft.change_questions(None, |_| Some(questions.set));
            draft.question_file = questions.file.or(draft.question_file.take());
            draft.keep_choices_unsaved();
        }
        let first_room = way_in(flags, &mut draft, &next_game)?.or(bookmark.map(RoomEntrance::to));
        // With no game or room asked for, a launch goes back to a podium or a board that was not left.
        let is_plain = first_room.is_none() && !draft.is_wanted && !game.auto;
        let first_game = match (resumed, seats.filter(|_| first_room.is_none())) {
            (Some(saved), _) => Some(next_game.resume(saved)),
            (None, Some(_)) => {
                let mut host = next_game.start(draft.setup(&next_game), &draft.players()?)?;
                if host.claim_save() {
                    store.notify(phrase!("play-old-game-kept"));
                }
                Some(host)
            }
            (None, None) if is_plain => store.ending().map(|won| next_game.resume(won)),
            (None, None) => None,
        };
        let first_draft =
            (is_plain && first_game.is_none()).then(|| store.take_open_draft()).flatten();
        let json = Transcript::new(game.json.then(stdout));
        let sizing = Sizing::new(&settings, flags.size.is_some());
        Ok(Self {
            remembered,
            settings,
            languages,
            sizing,
            next_game,
            draft,
            players,
            looks_for_a_class: is_plain && first_game.is_none() && first_draft.is_none(),
            first_game,
            opens_invite: matches!(first_room, Some(RoomEntrance::Host { .. })),
            first_room,
            first_draft,
            json,
        })
    }

    /// Goes on with whatever a process that lost its graphics was doing.
    #[cfg(not(target_family = "wasm"))]
    pub fn going_on(store: &Store, locales: &[String]) -> Result<Self, BadInput> {
        let with =
            |flags: &WindowFlags| Self::new(flags, store, locales, || Box::new(std::io::sink()));
        let mut flags = WindowFlags::default();
        let mut launch = with(&flags)?;
        store.notify(phrase!("crash-started-again"));
        if net::JoinDetails::left_open_at_home(store).is_some() {
            launch.opens_invite = true;
        } else if launch.first_game.is_none() && launch.first_draft.is_none() {
            flags.game.resume = Some(None);
            launch = with(&flags).unwrap_or(launch);
        }
        Ok(launch)
    }

    fn first_world(&self) -> BoardsWorld {
        let first = self.first_game.as_ref().map(|host| &host.session.state.board);
        BoardsWorld::of(first.unwrap_or(self.draft.board.named()))
    }

    /// Starts painting the first screen, on the core that is idle while the graphics start.
    pub fn paint_ahead(&self, world: &mut World, scale: f32, workers: &Workers) {
        let (size, theme) =
            (first_size(&self.settings), self.first_world().unless_chosen(&self.settings));
        ui::paint_scenery_ahead(world, size, scale, theme, workers);
        let board = self.draft.board.clone();
        match expected_preview(size, scale) {
            _ if self.first_game.is_some() => {}
            Some(room) => paint_board_ahead(world, board, room, theme, workers),
            None if IS_A_BROWSER => {}
            None => _ = workers.start_regardless(move || board.prepare()),
        }
    }

    pub fn install(self, world: &mut World) {
        world.insert_resource(self.first_world());
        world.insert_resource(self.first_world().unless_chosen(&self.settings));
        world.insert_resource(SettingsOnDisk::new(self.remembered, self.settings.clone()));
        world.insert_resource(CurrentLanguage(self.languages.chosen_in(&self.settings)));
        world.insert_resource(self.languages);
        world.insert_resource(Prefs(self.settings));
        world.insert_resource(self.sizing);
        world.insert_resource(self.next_game);
        world.insert_resource(self.draft);
        world.insert_resource(self.players);
        world.insert_resource(self.json);
        if let Some(host) = self.first_game {
            game::begin(world, host);
        }
        if let Some(draft) = self.first_draft {
            world.trigger(EditBoard { draft, is_new: false });
            world.flush();
        }
        if self.opens_invite {
            world.resource_mut::<NextState<Menu>>().set(Menu::Invite);
        }
        if let Some(way) = self.first_room {
            game::enter_room(way, world);
        }
        if self.looks_for_a_class {
            game::teach(ClassEntrance::LeftOpen, world);
        }
        world.resource::<Disk>().run(|store| {
            store.tidy();
            tidy_tickets(store);
        });
    }
}

/// How to enter the room that the flags name, if any. A guest who names no player is first shown
/// the room, unless nobody is there to press Join.
fn way_in(
    flags: &WindowFlags,
    draft: &mut Draft,
    next: &NextGame,
) -> Result<Option<RoomEntrance>, BadInput> {
    let (room, given) = (flags.room.clone(), flags.game.own_seats());
    if let Some(server) = room.host.clone() {
        let seating = draft.take_to_a_room();
        (seating.is_host, seating.players) = (true, if room.watch { 0 } else { seating.players });
        let (setup, party) = (draft.setup(next), draft.party(true, next));
        check_setup(&setup)?;
        let guests = Some(room.guests(party.seats.len())?);
        return Ok(Some(RoomEntrance::Host {
            server: Some(server),
            setup: setup.into(),
            party,
            guests,
        }));
    }
    let takes_seats = !room.watch && (flags.game.auto || !given.is_empty());
    let party = if takes_seats { draft.party(false, next) } else { Party::default() };
    Ok(room.join.clone().map(|link| RoomEntrance::Follow {
        link,
        party,
        only_watches: room.watch,
        // A visitor's ticket suits too, so that a reload does not have to knock again.
        suits: Box::new(move |party| {
            room.mean(&given, party) || (!takes_seats && party.seats.is_empty())
        }),
    }))
}

fn theme_id(typed: &str) -> Result<String, BadInput> {
    let theme = Theme::named(&typed.to_lowercase()).ok_or_else(|| {
        let themes = comma_list(Theme::all().iter().map(|theme| theme.id.as_str().into()));
        BadInput(phrase!("theme-unknown", typed = format!("{typed:?}"), themes = themes))
    })?;
    Ok(theme.id.clone())
}
