//! A headless game, and the hands and eyes to play it with.

use std::sync::Arc;
use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::{AudioPlugin, Volume};
use bevy::ecs::system::RunSystemOnce;
use bevy::gilrs::GilrsPlugin;
use bevy::input::ButtonState;
use bevy::input::gamepad::*;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use clap::Parser;
use tempfile::TempDir;

use crate::flags::WindowFlags;
pub(super) use crate::gui::GameState;
use crate::gui::add_game;
use crate::gui::input::{Control, Reachable};
use crate::gui::jobs::Workers;
use crate::gui::launch::Launch;
pub(super) use crate::gui::menus::Menu;
pub(super) use crate::gui::playing::{Shown, Turn, TurnOrder};
use crate::rules::Game;
use crate::store::Store;

pub const FRAME: Duration = Duration::from_millis(50);
/// Two people on the Classic board.
pub const TWO: &str = "--player Red --player Blue --seed 1";
/// With these Red wins on the Classic board in seven turns, and Blue takes the ladder on 4.
pub const QUICK_WIN: &str = "--dice 1,2,6,2,6,1,1,2,4,1,6,2,3";

pub struct Tester {
    pub app: App,
    pub folder: Arc<TempDir>,
    pub has_quit: bool,
    window: Entity,
    pad: Option<Entity>,
}

impl Tester {
    pub fn new(flags: &str) -> Self {
        Self::in_folder(Arc::new(tempfile::tempdir().unwrap()), flags)
    }

    /// Starts again on the same data folder. The old game is given no chance to tidy up.
    pub fn relaunch(self, flags: &str) -> Self {
        Self::in_folder(self.folder, flags)
    }

    pub fn in_folder(folder: Arc<TempDir>, flags: &str) -> Self {
        let flags = WindowFlags::parse_from(["game"].into_iter().chain(flags.split_whitespace()));
        let launch = Launch::new(&flags, Store::at(folder.path())).unwrap();
        let window = Window { resolution: (1280, 800).into(), ..default() };
        let no_graphics = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(RenderPlugin { render_creation: no_graphics.into(), ..default() })
                .set(AudioPlugin { global_volume: Volume::SILENT.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>()
                .disable::<GilrsPlugin>()
                .disable::<TerminalCtrlCHandlerPlugin>(),
        );
        // Despawning a sprite needs this, and without graphics Bevy leaves it out.
        app.add_plugins(bevy::render::sync_world::SyncWorldPlugin);
        add_game(&mut app, launch);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut tester = Self { app, folder, has_quit: false, window, pad: None };
        tester.frames(4);
        tester
    }

    pub fn store(&self) -> Store {
        Store::at(self.folder.path())
    }

    /// Background work ends between frames, so that every run is the same.
    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
            self.has_quit |= self.app.should_exit().is_some();
            while self.get::<Workers>().are_busy() {
                std::thread::sleep(Duration::from_millis(1));
            }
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

    /// Waits until a person may roll, choose or leave the Won screen.
    #[track_caller]
    pub fn until_asked(&mut self) {
        self.until(|it| match it.turn() {
            Some(Turn::Waiting | Turn::Choosing) => it.get::<TurnOrder>().is_persons_roll(),
            _ => it.state() == GameState::Won,
        });
        self.wait(0.45);
    }

    pub fn roll(&mut self) {
        self.until_asked();
        self.key(Key::Space);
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

    pub fn state(&self) -> GameState {
        *self.get::<State<GameState>>().get()
    }

    pub fn menu(&self) -> Menu {
        *self.get::<State<Menu>>().get()
    }

    pub fn turn(&self) -> Option<Turn> {
        self.app.world().get_resource::<State<Turn>>().map(|turn| *turn.get())
    }

    pub fn game(&self) -> &Game {
        self.get::<TurnOrder>().game()
    }

    pub fn names(&self) -> Vec<&str> {
        self.game().seats().iter().map(|seat| seat.name()).collect()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    /// Every text that can be seen.
    pub fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ComputedNode, &InheritedVisibility)>();
        let seen = texts.iter(world).filter(|(_, node, visible)| visible.get() && !node.is_empty());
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
            reachable.iter().map(|(_, name, rect)| (name.to_owned(), rect)).collect()
        };
        self.app.world_mut().run_system_once(list).unwrap()
    }

    #[track_caller]
    pub fn place_of(&mut self, name: &str) -> Vec2 {
        let controls = self.controls();
        let found = controls.iter().find(|(other, _)| other == name);
        found.unwrap_or_else(|| panic!("no {name:?} among {controls:?}")).1.center()
    }

    pub fn focused(&self) -> &str {
        let entity = self.get::<InputFocus>().get().unwrap();
        &self.app.world().get::<Control>(entity).unwrap().0
    }

    /// As the real window does, sends an event both by itself and in the stream of them all.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message::<WindowEvent>(event.into());
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
        self.frames(8);
    }

    pub fn drop_file(&mut self, path_buf: std::path::PathBuf) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
        self.frames(3);
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.frames(1);
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let place = self.place_of(name);
        self.point_at(place);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
            self.frames(1);
        }
        self.frames(1);
    }

    /// A touch that lasts for `frames`, which may be none.
    pub fn touch(&mut self, position: Vec2, frames: u32) {
        for (phase, frames) in [(TouchPhase::Started, frames), (TouchPhase::Ended, 2)] {
            self.send(TouchInput { phase, position, window: self.window, force: None, id: 1 });
            self.frames(frames);
        }
    }

    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        let place = self.place_of(name);
        self.touch(place, 2);
    }

    /// Sends one key event, and runs no frame.
    pub fn key_event(&mut self, logical_key: Key, state: ButtonState, repeat: bool) {
        let (key_code, text) = match &logical_key {
            Key::Space => (KeyCode::Space, Some(" ".into())),
            Key::Enter => (KeyCode::Enter, None),
            Key::Tab => (KeyCode::Tab, None),
            Key::Character(text) => (KeyCode::KeyA, Some(text.clone())),
            _ => (KeyCode::Unidentified(NativeKeyCode::Unidentified), None),
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window: self.window,
        });
    }

    pub fn strike(&mut self, key: Key) {
        self.key_event(key.clone(), ButtonState::Pressed, false);
        self.key_event(key, ButtonState::Released, false);
    }

    pub fn key(&mut self, key: Key) {
        self.strike(key);
        self.frames(2);
    }

    /// Types it all within one frame.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.strike(match letter {
                ' ' => Key::Space,
                '\t' => Key::Tab,
                _ => Key::Character(letter.to_string().into()),
            });
        }
        self.frames(3 + text.matches('\t').count() as u32);
    }

    fn pad(&mut self) -> Entity {
        let world = self.app.world_mut();
        *self.pad.get_or_insert_with(|| world.spawn(Gamepad::default()).id())
    }

    pub fn press_pad(&mut self, button: GamepadButton) {
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(self.pad(), button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(event));
            self.frames(1);
        }
    }

    pub fn flick_stick(&mut self, axis: GamepadAxis, push: f32) {
        for value in [push, push, 0.0] {
            let event = RawGamepadAxisChangedEvent::new(self.pad(), axis, value);
            self.app.world_mut().write_message(RawGamepadEvent::Axis(event));
            self.frames(1);
        }
    }

    /// Steers to a control with the direction pad alone, and presses it.
    #[track_caller]
    pub fn pad_to(&mut self, name: &str) {
        for _ in 0..20 {
            if self.focused() == name {
                self.press_pad(GamepadButton::South);
                return self.frames(1);
            }
            let here = self.focused().to_owned();
            let way = self.place_of(name) - self.place_of(&here);
            self.press_pad(match (way.y.abs() > 20.0, way.y > 0.0, way.x > 0.0) {
                (true, true, _) => GamepadButton::DPadDown,
                (true, false, _) => GamepadButton::DPadUp,
                (false, _, true) => GamepadButton::DPadRight,
                (false, _, false) => GamepadButton::DPadLeft,
            });
        }
        panic!("the pad cannot reach {name:?}; it ends on {:?}", self.focused());
    }
}
