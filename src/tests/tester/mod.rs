//! A headless game, and the hands and eyes to play it with. Its users get the prelude too.

mod background;
mod hands;
mod rooms;
mod senses;
mod voice;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::query::{ReadOnlyQueryData, ReleaseStateQueryData};
use bevy::ecs::system::RunSystemOnce;
use bevy::gilrs::GilrsPlugin;
pub(super) use bevy::input::keyboard::Key;
use bevy::input_focus::InputFocus;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy::winit::WinitPlugin;
use clap::Parser;
use tempfile::TempDir;

use self::background::{ManualRunner, Printed};
pub(super) use self::rooms::{free_port, together};
use self::voice::MockVoice;
use crate::add_game;
use crate::board::{BoardMap, BoardView};
use crate::game::GameClient;
use crate::launch::Launch;
pub(super) use crate::playback::Shown;
pub(super) use crate::prelude::*;
use flags::WindowFlags;
use platform::WorkerPool;
use rules::Game;
use ui::engine::{Answer, FileChooser, FileShower, Services};

pub const FRAME: Duration = Duration::from_millis(50);
/// The seconds that it takes to read a question.
pub const READING: f32 = 1.1;
/// Two people on the Classic board.
pub const TWO: &str = "--player Red --player Blue --seed 1";
/// With these Red wins on the Classic board in seven turns, and Blue takes the ladder on 4.
pub const QUICK_WIN: &str = "--dice 1,2,6,2,6,1,1,2,4,1,6,2,3";

pub struct Tester {
    pub app: App,
    pub folder: Arc<TempDir>,
    pub has_quit: bool,
    pub workers: Arc<ManualRunner>,
    pub disk: Arc<ManualRunner>,
    pub printed: Printed,
    pub voice: MockVoice,
    window: Entity,
    pad: Option<Entity>,
    /// The place and the name of the control that was last clicked or tapped.
    last_pressed: Option<(Vec2, String)>,
}

impl Tester {
    pub fn new(flags: &str) -> Self {
        Self::in_folder(Arc::new(tempfile::tempdir().unwrap()), flags)
    }

    /// Runs until a person is first asked to do something.
    #[track_caller]
    pub fn waiting(flags: &str) -> Self {
        let mut tester = Self::new(flags);
        tester.until_asked();
        tester
    }

    /// From Setup, with the first player moving in this way.
    pub fn moving(way: &str, flags: &str) -> Self {
        let mut tester = Self::new(flags);
        tester.click_through(&["Player 1's counter", way, "Done", "Start game"]);
        tester
    }

    /// Starts again on the same data folder. The old game is given no chance to tidy up.
    pub fn relaunch(self, flags: &str) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::in_folder(folder, flags)
    }

    pub fn in_folder(folder: Arc<TempDir>, flags: &str) -> Self {
        Self::launch(folder, flags, false)
    }

    /// With a file in its data folder, whose path follows the last of `flags`.
    pub fn with_file(flags: &str, name: &str, contents: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        std::fs::write(&file, contents).unwrap();
        Self::in_folder(Arc::new(folder), &format!("{flags} {}", file.display()))
    }

    /// With workers that share no memory with the game.
    pub fn with_workers_apart(flags: &str) -> Self {
        Self::launch(Arc::new(tempfile::tempdir().unwrap()), flags, true)
    }

    fn launch(folder: Arc<TempDir>, flags: &str, are_workers_apart: bool) -> Self {
        text::Language::in_use().put_in_use_on_this_thread();
        let flags = WindowFlags::parse_from(["game"].into_iter().chain(flags.split_whitespace()));
        let (store, printed) = (Store::at(folder.path()), Printed::default());
        let launch = Launch::new(&flags, &store, &[], || Box::new(printed.clone())).unwrap();
        let [workers, disk] = [(); 2].map(|()| Arc::new(ManualRunner::default()));
        let pool = are_workers_apart.then(|| workers.clone() as Arc<dyn WorkerPool>);
        let services = Services::new(store, workers.clone(), pool, disk.clone());
        let window = Window { resolution: (1280, 800).into(), ..default() };
        let no_graphics = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            ui::engine::BevyPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(RenderPlugin { render_creation: no_graphics.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<GilrsPlugin>(),
        );
        // Despawning a sprite needs this, and without graphics Bevy leaves it out.
        app.add_plugins(bevy::render::sync_world::SyncWorldPlugin);
        app.insert_resource(rooms::on_loopback(Vec::new()));
        add_game(&mut app, &services, launch);
        senses::listen(&mut app);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.insert_resource(FileChooser(|_, workers| workers.start(|| Answer::Cancelled)))
            .insert_resource(FileShower(|_| false));
        let voice = MockVoice::default();
        app.insert_resource(voice.opener());
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut tester = Self {
            app,
            folder,
            has_quit: false,
            workers,
            disk,
            printed,
            voice,
            window,
            pad: None,
            last_pressed: None,
        };
        tester.frames(4);
        tester
    }

    pub fn store(&self) -> Store {
        Store::at(self.folder.path())
    }

    /// Writes a file in the data folder, and gives its path.
    pub fn write(&self, name: &str, contents: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
            self.has_quit |= self.app.should_exit().is_some();
            self.workers.catch_up();
            self.disk.catch_up();
            self.voice.pass_a_frame();
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        self.frames((seconds / FRAME.as_secs_f32()).ceil() as u32);
    }

    #[track_caller]
    pub fn until(&mut self, is_reached: impl Fn(&mut Self) -> bool) {
        for _ in 0..5000 {
            if is_reached(self) {
                return;
            }
            self.frames(1);
        }
        panic!("it never happened; the screen says {:?}", self.texts());
    }

    #[track_caller]
    pub fn until_turn(&mut self, turn: Turn) {
        self.until(|it| it.turn() == Some(turn));
    }

    /// Waits until a person may roll, choose, count, answer or leave the Won screen.
    #[track_caller]
    pub fn until_asked(&mut self) {
        self.until(|it| match it.turn() {
            Some(Turn::Waiting | Turn::Choosing | Turn::Counting | Turn::Answering) => {
                it.get::<Shown>().is_persons_go()
            }
            _ => it.state() == GameState::Won,
        });
        self.wait(if self.state() == GameState::Won { 2.1 } else { 0.45 });
    }

    pub fn roll(&mut self) {
        self.until_asked();
        self.key(Key::Space);
    }

    /// Rolls, and waits for this part of a turn.
    #[track_caller]
    pub fn roll_until(&mut self, turn: Turn) {
        self.roll();
        self.until_turn(turn);
    }

    /// Rolls this many times, and waits until a person is asked again.
    #[track_caller]
    pub fn play_rolls(&mut self, count: u32) {
        (0..count).for_each(|_| self.roll());
        self.until_asked();
    }

    pub fn close_dialogs(&mut self) {
        while self.menu() != Menu::Closed {
            self.key(Key::Escape);
        }
    }

    /// Does `act` whenever a person is asked to, until somebody wins.
    pub fn play_out(&mut self, act: impl Fn(&mut Self)) {
        for _ in 0..500 {
            self.until_asked();
            if self.state() == GameState::Won {
                return;
            }
            act(self);
        }
        panic!("the game never ended");
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn prefs(&mut self) -> Mut<'_, Prefs> {
        self.app.world_mut().resource_mut()
    }

    pub fn window_mut(&mut self) -> Mut<'_, Window> {
        self.app.world_mut().get_mut(self.window).unwrap()
    }

    pub fn state(&self) -> GameState {
        *self.get::<State<GameState>>().get()
    }

    pub fn menu(&self) -> Menu {
        *self.get::<State<Menu>>().get()
    }

    pub fn turn(&self) -> Option<Turn> {
        self.app.world().get_resource::<Shown>().map(|shown| shown.turn)
    }

    /// The real game, however far ahead of the screen.
    pub fn game(&self) -> Game {
        self.get::<GameClient>().with_local_host(|host| host.session.state.game.clone()).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        self.game().seats().iter().map(|seat| seat.name().to_owned()).collect()
    }

    /// What a system with this query would find.
    pub fn query<D>(&mut self) -> std::vec::IntoIter<D::Item<'_, 'static>>
    where
        D: ReadOnlyQueryData + ReleaseStateQueryData,
    {
        let mut query = self.app.world_mut().query::<D>();
        Vec::from_iter(query.iter(self.app.world()).map(D::release_state)).into_iter()
    }

    pub fn entities<C: Component>(&mut self) -> Vec<Entity> {
        let mut entities = Vec::from_iter(self.query::<(Entity, &C)>().map(|(entity, _)| entity));
        entities.sort();
        entities
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.entities::<C>().len()
    }

    /// Every text that can be seen.
    pub fn texts(&mut self) -> Vec<String> {
        let texts = self.query::<(&Text, &ComputedNode, &InheritedVisibility)>();
        let seen = texts.filter(|(_, node, visible)| visible.get() && !node.is_empty());
        seen.map(|(text, ..)| text.0.clone()).collect()
    }

    pub fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        assert!(self.says(words), "{words:?} is not among {:?}", self.texts());
    }

    /// The controls that can be reached, and where they are.
    pub fn controls(&mut self) -> Vec<(String, Rect)> {
        let list = |reachable: Reachable| -> Vec<(String, Rect)> {
            reachable.iter().map(|control| (control.label.in_english(), control.place)).collect()
        };
        self.app.world_mut().run_system_once(list).unwrap()
    }

    #[track_caller]
    pub fn place_of(&mut self, name: &str) -> Vec2 {
        let controls = self.controls();
        let found = controls.iter().find(|(other, _)| other == name);
        found.unwrap_or_else(|| panic!("no {name:?} among {controls:?}")).1.center()
    }

    pub fn place_of_cell(&mut self, cell: u16) -> Vec2 {
        self.place_on_board(self.get::<BoardMap>().centre(cell))
    }

    /// `place` is in the board's units.
    pub fn place_on_board(&mut self, place: Vec2) -> Vec2 {
        let world = self.app.world_mut();
        let mut boards = world.query_filtered::<&GlobalTransform, With<BoardView>>();
        let in_world = boards.single(world).unwrap().transform_point(place.extend(0.0));
        self.window_mut().size() / 2.0 + Vec2::new(in_world.x, -in_world.y)
    }

    pub fn focused(&self) -> String {
        let entity = self.get::<InputFocus>().get().unwrap();
        self.app.world().get::<Spoken>(entity).unwrap().label.to_string()
    }
}
