//! Lets input through to Bevy in the order that it came, one step to a frame.
//!
//! Bevy takes a whole frame's input at once, with the focus, the modifiers and what lies under each
//! pointer as they stand at one moment. On a slow machine a quick tap would be lost, letters typed
//! after Tab or a click would land in the old field, and a quick Ctrl+V would type a "v".

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use bevy::ecs::message::{MessageCursor, MessageUpdateSystems};
use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocusSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent as RawEvent;
use winit::keyboard::ModifiersState;

use super::modifiers::{self, Modifiers};
use super::text_keys::{self, MORE_LETTERS};
use crate::engine::input::take_as_a_switch;

/// The most steps that may wait. More is somebody hammering, and the window must not fall behind.
const LONGEST_BACKLOG: usize = 32;

pub(super) fn plugin(app: &mut App) {
    let held = |queue: Res<InputQueue>| queue.held;
    app.init_resource::<InputQueue>()
        .add_message::<Keystroke>()
        .add_message::<RawWinitWindowEvent>()
        .add_systems(
            First,
            (take_in, let_through)
                .chain()
                .after(MessageUpdateSystems)
                .after(TimeSystems)
                .before(PickingSystems::Input),
        )
        .add_systems(
            PreUpdate,
            held.pipe(modifiers::tell_bevy).after(InputSystems).before(InputFocusSystems::Dispatch),
        );
}

/// A key going down, with the modifiers that change its meaning.
#[derive(Message)]
pub struct Keystroke {
    pub key: KeyboardInput,
    pub held: ModifiersState,
}

#[derive(Resource, Default)]
pub struct InputQueue {
    waiting: VecDeque<Input>,
    seen: MessageCursor<WindowEvent>,
    modifiers: Modifiers,
    /// The modifiers of the keys that were let through in this frame.
    held: ModifiersState,
    happened: Range<Duration>,
}

struct Input {
    event: WindowEvent,
    held: ModifiersState,
    happened: Range<Duration>,
}

#[derive(PartialEq)]
enum InputKind {
    /// Input that may change the focus or the screen, and so gets a frame to itself.
    Step,
    Typing,
    Other,
}

impl InputQueue {
    /// When, in real time, this frame's press was made. Events carry no time, so all that is known
    /// is the frames that it came between.
    pub fn happened(&self) -> Range<Duration> {
        self.happened.clone()
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn push(&mut self, mut event: WindowEvent, happened: Range<Duration>) {
        let mut held = self.modifiers.held;
        match &mut event {
            WindowEvent::KeyboardInput(key) => {
                self.modifiers.follow_key(key);
                held = text_keys::simplify(key, held, MORE_LETTERS);
            }
            WindowEvent::KeyboardFocusLost(_) => self.modifiers.correct(ModifiersState::empty()),
            _ => {}
        }
        let input = Input { event, held, happened };
        // Repeats do not queue up, so that a held arrow stops when it is let go.
        let is_repeat = matches!(&input.event, WindowEvent::KeyboardInput(key) if key.repeat);
        if !(is_repeat && input.kind() == InputKind::Step && self.steps() > 0) {
            self.waiting.push_back(input);
        }
    }

    fn steps(&self) -> usize {
        self.waiting.iter().filter(|input| input.kind() == InputKind::Step).count()
    }

    /// Takes this frame's input: one step, or else a run of typing under the same modifiers.
    fn take_frame(&mut self) -> Vec<Input> {
        let mut steps_due = self.steps().saturating_sub(LONGEST_BACKLOG).max(1);
        let (mut frame, mut typing) = (Vec::new(), None);
        while let Some(input) = self.waiting.pop_front_if(|input| match input.kind() {
            _ if steps_due == 0 => false,
            InputKind::Step => typing.is_none(),
            InputKind::Typing => typing.is_none_or(|held| held == input.held),
            InputKind::Other => true,
        }) {
            match input.kind() {
                InputKind::Step => {
                    (steps_due, self.happened) = (steps_due - 1, input.happened.clone())
                }
                InputKind::Typing => typing = Some(input.held),
                InputKind::Other => {}
            }
            self.held = input.held;
            frame.push(input);
        }
        self.held = typing.unwrap_or(self.held);
        frame
    }
}

impl Input {
    fn kind(&self) -> InputKind {
        match &self.event {
            WindowEvent::MouseButtonInput(_) => InputKind::Step,
            WindowEvent::TouchInput(touch) if touch.phase != TouchPhase::Moved => InputKind::Step,
            WindowEvent::Ime(_) => InputKind::Typing,
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => match &key.logical_key {
                Key::Tab | Key::Enter | Key::Space | Key::Escape => InputKind::Step,
                Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight => InputKind::Step,
                other if modifiers::modifier_of(other).is_some() => InputKind::Other,
                _ => InputKind::Typing,
            },
            _ => InputKind::Other,
        }
    }

    /// Whether this is Enter, Space or Tab with more than Shift held. Bevy would still act on it.
    fn is_chord_for_a_button(&self, key: &KeyboardInput) -> bool {
        !(self.held - ModifiersState::SHIFT).is_empty()
            && matches!(key.key_code, KeyCode::Enter | KeyCode::Space | KeyCode::Tab)
    }
}

fn take_in(
    mut queue: ResMut<InputQueue>,
    events: Res<Messages<WindowEvent>>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    time: Res<Time<Real>>,
) {
    let happened = time.elapsed() - time.delta()..time.elapsed();
    // Bevy drops winit's changes of modifier, so they are put back by counting keys.
    let mut changes = VecDeque::new();
    let mut presses = 0;
    for raw in raw_events.read() {
        match &raw.event {
            RawEvent::ModifiersChanged(held) => changes.push_back((presses, held.state())),
            RawEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                presses += usize::from(event.state.is_pressed());
            }
            _ => {}
        }
    }
    let mut presses = 0;
    for event in queue.seen.read(&events).cloned().collect::<Vec<_>>() {
        if matches!(&event, WindowEvent::KeyboardInput(key) if key.state.is_pressed()) {
            while let Some((_, held)) = changes.pop_front_if(|(after, _)| *after <= presses) {
                queue.modifiers.correct(held);
            }
            presses += 1;
        }
        queue.push(event, happened.clone());
    }
    if let Some((_, held)) = changes.pop_back() {
        queue.modifiers.correct(held);
    }
    queue.happened = happened;
}

fn let_through(world: &mut World) {
    world.resource_mut::<Messages<WindowEvent>>().clear();
    world.resource_mut::<Messages<KeyboardInput>>().clear();
    world.resource_mut::<Messages<TouchInput>>().clear();
    world.resource_mut::<Messages<Ime>>().clear();
    world.resource_scope(|world, mut queue: Mut<InputQueue>| {
        for input in queue.take_frame() {
            pass_on(input, world);
        }
        queue.seen.clear(world.resource());
        if !queue.is_empty() {
            world.write_message(RequestRedraw);
        }
    });
}

/// Gives Bevy an event both as a `WindowEvent` and as its own message, since Bevy reads both.
fn pass_on(input: Input, world: &mut World) {
    if take_as_a_switch(&input.event, world) {
        return;
    }
    match &input.event {
        WindowEvent::KeyboardInput(key) => {
            let is_pressed = key.state.is_pressed();
            if is_pressed {
                world.write_message(Keystroke { key: key.clone(), held: input.held });
            }
            if !(is_pressed && input.is_chord_for_a_button(key)) {
                world.write_message(key.clone());
            }
        }
        WindowEvent::TouchInput(touch) => _ = world.write_message(*touch),
        WindowEvent::Ime(composed) => _ = world.write_message(composed.clone()),
        _ => {}
    }
    world.write_message(input.event);
}
