//! A class that is taught from this device: opening it, polling it, and what the screens may know.

use bevy::window::ExitSystems;
use net::{
    ClassCommand, ClassDetails, ClassStatus, ClassTable, RoomLink, ServerAddress, Teacher,
    TeacherUpdate,
};
use platform::KeepAwake;
use session::GameSetup;
use text::file_fault;

use super::client::disk_queue;
use super::hosting::{Hosted, Hosting};
use super::joining::leave_room;
use super::room::passed_on;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentClass>()
        .add_observer(|tell: On<TellClass>, it: If<Res<Teaching>>| it.teacher.send(tell.0.clone()))
        .add_systems(
            Update,
            take_updates.in_set(Stage::Receive).run_if(resource_exists::<Teaching>),
        )
        .add_systems(OnExit(GameState::Teaching), leave)
        .add_systems(Last, leave.after(ExitSystems).run_if(on_message::<AppExit>));
}

#[derive(Resource)]
struct Teaching {
    teacher: Teacher,
    hosted: Option<Hosted>,
    _awake: KeepAwake,
}

/// The class on the whiteboard.
#[derive(Resource, Default)]
pub(crate) struct CurrentClass {
    pub link: Option<RoomLink>,
    pub lesson: Option<GameSetup>,
    pub status: ClassStatus,
    pub table: ClassTable,
    pub is_connected: bool,
    /// Whether this game is the server, and cannot give tablets the browser game.
    pub lacks_site: bool,
}

impl CurrentClass {
    pub fn invitation(&self) -> Option<String> {
        self.link.as_ref().map(passed_on)
    }
}

#[derive(Event)]
pub(crate) struct TellClass(pub ClassCommand);

/// Which class to teach.
pub(crate) enum ClassEntrance {
    /// A new one with this title, at home without a server.
    New(Option<ServerAddress>, String, Box<GameSetup>),
    /// That of an earlier table, for which late answers may be waiting.
    Again(Box<ClassTable>),
    /// One that was not finished before a kill or a reload, if there is any.
    LeftOpen,
}

#[derive(Component)]
struct Opening;

/// Opens the class, and then shows its whiteboard.
pub(crate) fn teach(way: ClassEntrance, world: &mut World) {
    if world.query::<&Opening>().iter(world).next().is_some() {
        return;
    }
    let hosting = world.get_resource::<Hosting>().cloned();
    let (queue, alarm) = (disk_queue(world), world.resource::<Workers>().alarm.clone());
    let open = move |store: &Store| {
        let Some((details, hosted)) = prepare(way, hosting, store)? else { return Ok(None) };
        let teacher = Teacher::connect(details, queue, Box::new(move || alarm.ring()));
        Ok(Some((teacher.map_err(|error| file_fault(&error))?, hosted)))
    };
    let opening = world.resource::<Disk>().run(open);
    world.spawn((Opening, opening.then(settle)));
}

fn settle(opened: Result<Option<(Teacher, Option<Hosted>)>, Phrase>, world: &mut World) {
    match opened {
        Ok(Some((teacher, hosted))) => {
            leave_room(world);
            let (table, lacks_site) =
                (teacher.table.clone(), hosted.as_ref().is_some_and(|it| !it.has_site));
            world.insert_resource(CurrentClass { table, lacks_site, ..default() });
            world.insert_resource(Teaching { teacher, hosted, _awake: KeepAwake::start() });
            world.resource_mut::<NextState<GameState>>().set(GameState::Teaching);
            world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
        }
        Ok(None) => {}
        Err(why) => world.trigger(class_notice(why)),
    }
}

/// Finds or makes the class's details, and starts its server if that is to run here.
fn prepare(
    way: ClassEntrance,
    hosting: Option<Hosting>,
    store: &Store,
) -> Result<Option<(ClassDetails, Option<Hosted>)>, Phrase> {
    let start = |port| hosting.clone().unwrap_or_default().start(port, store);
    let (mut details, hosted) = match way {
        ClassEntrance::New(server, title, lesson) => {
            let (server, hosted) = match server {
                Some(server) => (server, None),
                None => start(None).map(|it| (it.address.clone(), Some(it)))?,
            };
            let details = ClassDetails::new(server, &title, *lesson, store);
            (details.map_err(|why| Phrase::from(&why))?, hosted)
        }
        ClassEntrance::Again(table) => {
            (ClassDetails::again(&table, store).ok_or(phrase!("class-table-in-use"))?, None)
        }
        ClassEntrance::LeftOpen => match ClassDetails::left_open(store) {
            Some(details) => (details, None),
            None => return Ok(None),
        },
    };
    let hosted =
        hosted.map(Ok).or_else(|| details.home_port.map(|port| start(Some(port)))).transpose()?;
    if let Some(hosted) = &hosted {
        (details.server, details.public_address) =
            (hosted.own_address.clone(), hosted.address.clone());
        #[cfg(not(target_family = "wasm"))]
        details.home_port.replace(hosted.port());
    }
    Ok(Some((details, hosted)))
}

fn take_updates(
    mut commands: Commands,
    mut teaching: ResMut<Teaching>,
    mut class: ResMut<CurrentClass>,
) {
    let updates = Vec::from_iter(std::iter::from_fn(|| teaching.teacher.poll()));
    if !updates.is_empty() {
        let Teacher { link, lesson, status, table, .. } = &teaching.teacher;
        (class.link, class.status, class.table) = (link.clone(), status.clone(), table.clone());
        if class.lesson.is_none() {
            class.lesson.clone_from(lesson);
        }
    }
    for update in updates {
        let ended = match update {
            TeacherUpdate::Refused(why) => (&why).into(),
            TeacherUpdate::Failed(why) => why,
            TeacherUpdate::Declined(why) => {
                commands.trigger(class_notice(&why));
                continue;
            }
            _ => {
                class.is_connected = !matches!(update, TeacherUpdate::Interrupted(_));
                continue;
            }
        };
        commands.trigger(class_notice(ended));
        commands.set_state(GameState::Setup);
        commands.set_state(Menu::Class);
    }
}

/// Disconnects. A class that has not been finished stays open, and the next launch goes back to it.
fn leave(world: &mut World) {
    if let Some(Teaching { teacher, hosted, .. }) = world.remove_resource() {
        world.resource::<Disk>().run(move |_| {
            teacher.leave();
            drop(hosted);
        });
    }
}

fn class_notice(reason: impl Into<Phrase>) -> Notice {
    Notice(phrase!("class-cannot", reason = reason))
}
