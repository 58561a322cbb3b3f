//! Keys, pointers, touches and gamepads, as the real window would report them.

use bevy::input::ButtonState;
use bevy::input::gamepad::*;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};
use ui::engine::InputQueue;

use super::{Menu, READING, Tester};

impl Tester {
    /// As the real window does, sends an event both by itself and in the stream of them all.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message::<WindowEvent>(event.into());
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.window_mut().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
        self.frames(8);
    }

    pub fn drop_file(&mut self, path_buf: std::path::PathBuf) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
        self.frames(3);
    }

    /// Runs frames until all the input so far has been acted on.
    pub fn take_input(&mut self) {
        self.frames(1);
        self.until(|it| it.get::<InputQueue>().is_empty());
        self.frames(1);
    }

    /// These four send one event, and run no frame.
    pub fn move_mouse(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    pub fn key_at(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
        repeat: bool,
    ) {
        let text = match &logical_key {
            Key::Space => Some(" ".into()),
            Key::Character(text) => Some(text.clone()),
            _ => None,
        };
        let window = self.window;
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat, window });
    }

    /// Clicks wherever the pointer is, and runs no frame.
    pub fn quick_click(&mut self) {
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.move_mouse(position);
        self.frames(1);
    }

    /// Turns the wheel until a control is in the window.
    #[track_caller]
    pub fn scroll_to(&mut self, name: &str) {
        let middle = self.window_mut().size() / 2.0;
        for _ in 0..100 {
            let from_middle = self.place_of(name).y - middle.y;
            if from_middle.abs() < middle.y - 8.0 {
                return;
            }
            self.turn_wheel(middle, -from_middle.signum());
        }
        panic!("{name:?} is out of reach");
    }

    /// Like a person, it pauses before a new control in the same place, or that is a double click.
    #[track_caller]
    pub fn aim_at(&mut self, name: &str) -> Vec2 {
        self.scroll_to(name);
        let (place, control) = (self.place_of(name), format!("{name} in {:?}", self.menu()));
        let last = self.last_pressed.replace((place, control.clone()));
        if last.is_some_and(|last| last.0.distance(place) < 30.0 && last.1 != control) {
            self.wait(0.55);
        }
        place
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let place = self.aim_at(name);
        self.point_at(place);
        self.quick_click();
        self.take_input();
    }

    #[track_caller]
    pub fn click_through(&mut self, route: &[&str]) {
        for control in route {
            self.click(control);
        }
    }

    /// Reads the question first, as somebody who means it does.
    #[track_caller]
    pub fn agree(&mut self, answer: &str) {
        self.wait(READING);
        self.click(answer);
    }

    /// Follows a route to a question, and agrees.
    #[track_caller]
    pub fn confirm(&mut self, route: &[&str], answer: &str) {
        self.click_through(route);
        self.agree(answer);
    }

    /// From a game to Setup.
    #[track_caller]
    pub fn leave_game(&mut self) {
        self.confirm(&["Menu", "New game"], "Start new");
    }

    /// From Setup, whether or not it offers a game to continue.
    #[track_caller]
    pub fn start_new_game(&mut self) {
        let start = if self.says("Continue") { "New game" } else { "Start game" };
        self.click(start);
        if self.menu() != Menu::Closed {
            self.agree("Start new");
        }
    }

    #[track_caller]
    pub fn choose_board(&mut self, name: &str) {
        self.click_through(&["Boards", name]);
        self.frames(2);
    }

    pub fn tap_cell(&mut self, cell: u16) {
        let place = self.place_of_cell(cell);
        self.touch(place, 1);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.point_at(from);
        self.mouse(ButtonState::Pressed);
        self.take_input();
        [0.3, 0.7, 1.0].into_iter().for_each(|share| self.point_at(from.lerp(to, share)));
        self.mouse(ButtonState::Released);
        self.take_input();
    }

    pub fn drag_cells(&mut self, from: u16, to: u16) {
        let [from, to] = [from, to].map(|cell| self.place_of_cell(cell));
        self.drag(from, to);
    }

    /// From Setup to the tile of this name, whichever page it is on.
    #[track_caller]
    pub fn find_in_picker(&mut self, name: &str) {
        self.click("Boards");
        self.frames(2);
        for _ in 0..10 {
            if !self.controls().iter().any(|(label, _)| label == name) {
                self.click("Next page");
            }
        }
        self.click(name);
        self.frames(4);
    }

    /// Presses the right answer to the open question, or a wrong one, and returns the right one.
    pub fn answer(&mut self, rightly: bool) -> String {
        self.until_asked();
        let posed = self.store().saved_game().unwrap().quiz.open.unwrap();
        let choice = if rightly { posed.right } else { usize::from(posed.right == 0) };
        self.click(&posed.question.choices[choice]);
        self.frames(2);
        posed.question.choices[posed.right].clone()
    }

    pub fn turn_wheel(&mut self, position: Vec2, notches: f32) {
        self.point_at(position);
        let (unit, window, phase) = (MouseScrollUnit::Line, self.window, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: notches, window, phase });
        self.take_input();
    }

    /// A touch that lasts for `frames`, which may be none.
    pub fn touch(&mut self, position: Vec2, frames: u32) {
        self.finger(1, TouchPhase::Started, position);
        self.frames(frames);
        self.finger(1, TouchPhase::Ended, position);
        self.take_input();
    }

    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        let place = self.aim_at(name);
        self.touch(place, 2);
    }

    /// Every letter is on the key of A.
    pub fn key_event(&mut self, logical_key: Key, state: ButtonState, repeat: bool) {
        let key_code = match &logical_key {
            Key::Space => KeyCode::Space,
            Key::Enter => KeyCode::Enter,
            Key::Tab => KeyCode::Tab,
            Key::Shift => KeyCode::ShiftLeft,
            Key::Control => KeyCode::ControlLeft,
            Key::Alt => KeyCode::AltLeft,
            Key::Super => KeyCode::SuperLeft,
            Key::Character(_) => KeyCode::KeyA,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        self.key_at(key_code, logical_key, state, repeat);
    }

    pub fn strike(&mut self, key: Key) {
        self.key_event(key.clone(), ButtonState::Pressed, false);
        self.key_event(key, ButtonState::Released, false);
    }

    pub fn key(&mut self, key: Key) {
        self.strike(key);
        self.take_input();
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
        self.take_input();
        self.frames(1);
    }

    #[track_caller]
    pub fn fill_in(&mut self, field: &str, text: &str) {
        self.click(field);
        self.type_text(text);
    }

    /// Presses a key until it has brought the focus to a control.
    #[track_caller]
    pub fn step_to(&mut self, key: Key, name: &str) {
        self.until(|it| {
            it.key(key.clone());
            it.focused() == name
        });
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
            let here = self.focused();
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
