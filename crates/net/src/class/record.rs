//! A class as its server keeps it, and the rules for changing it. It has no file or socket.

use rules::{Seat, player_key};
use serde::{Deserialize, Serialize};
use session::GameSetup;

use super::messages::{
    Answer, Child, ChildId, ClassCommand, ClassStatus, MOST_CHILDREN, MOST_DEVICES,
};
use crate::link::RoomCode;
use crate::party::{Party, free_name};
use crate::protocol::{Refusal, Secret};
use crate::setup_limits::check_lesson;

/// How many children a class remembers, with those who were removed.
const MOST_EVER_ENROLLED: usize = 4 * MOST_CHILDREN;
/// Several times what four children can answer in a school day.
const MOST_ANSWERS_A_DEVICE: usize = 10_000;
/// How many answers wait for a teacher who is away. Devices keep any more until she is back.
const MOST_ANSWERS_WAITING: usize = 20_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Class {
    teacher: Secret,
    pub lesson: GameSetup,
    /// The latest number that it was given.
    pub number: Option<RoomCode>,
    pub is_door_open: bool,
    is_paused: bool,
    is_finished: bool,
    /// In the order of their ids. Here `is_present` only says that a child has a seat.
    children: Vec<Child>,
    devices: Vec<Device>,
    /// How many answers the teacher has stored. They are no longer here.
    pub forgotten: u64,
    /// The answers that come after those.
    pub waiting: Vec<Answer>,
}

#[derive(Serialize, Deserialize)]
struct Device {
    secret: Secret,
    children: Vec<ChildId>,
    /// The number of its latest answer.
    latest: u64,
    answers: usize,
}

/// A change that is frequent, and so is added to the class's file as one line.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ClassStep {
    Answered { device: usize, latest: u64, answers: Vec<Answer> },
    Stored(u64),
}

/// Who is at a connection.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sender {
    Teacher,
    Device(usize),
    /// A device that has given no names.
    Newcomer,
}

impl Class {
    pub fn open(teacher: Secret, lesson: GameSetup) -> Result<Self, Refusal> {
        check_lesson(&lesson)?;
        Ok(Self {
            teacher,
            lesson,
            number: None,
            is_door_open: true,
            is_paused: false,
            is_finished: false,
            children: Vec::new(),
            devices: Vec::new(),
            forgotten: 0,
            waiting: Vec::new(),
        })
    }

    /// Who has this secret. A device whose children have all been removed is refused.
    pub fn sender(&self, secret: Secret) -> Result<Sender, Refusal> {
        match self.devices.iter().position(|device| device.secret == secret) {
            _ if secret == self.teacher => Ok(Sender::Teacher),
            Some(index) if self.has_a_child(&self.devices[index]) => Ok(Sender::Device(index)),
            Some(_) => Err(Refusal::RemovedFromClass),
            None => Ok(Sender::Newcomer),
        }
    }

    pub fn check_door(&self) -> Result<(), Refusal> {
        let why = if self.is_finished { Refusal::ClassFinished } else { Refusal::DoorClosed };
        self.is_door_open.then_some(()).ok_or(why)
    }

    /// What `sender` may know. `connected` has the secret of each connection.
    pub fn status_for(&self, sender: Sender, connected: &[Secret]) -> ClassStatus {
        let devices = match sender {
            Sender::Teacher => &self.devices[..],
            Sender::Device(index) => &self.devices[index..=index],
            Sender::Newcomer => &[],
        };
        let mut children = Vec::new();
        for device in devices {
            let is_connected = connected.contains(&device.secret);
            children.extend(self.children_at(device).map(|child| Child {
                is_present: child.is_present && is_connected,
                ..child.clone()
            }));
        }
        children.sort_by_key(|child| child.id.0);
        let Self { is_door_open, is_paused, is_finished, .. } = *self;
        let (number, others) = (self.number.clone(), ClassStatus::default());
        ClassStatus { number, is_door_open, is_paused, is_finished, children, ..others }
    }

    /// How many answers the class has given.
    pub fn answers(&self) -> u64 {
        self.forgotten.saturating_add(self.waiting.len() as u64)
    }

    /// The number of the latest answer that is stored for `sender`.
    pub fn latest_from(&self, sender: Sender) -> u64 {
        if let Sender::Device(index) = sender { self.devices[index].latest } else { 0 }
    }

    pub fn obey(&mut self, command: ClassCommand) -> Result<(), Refusal> {
        match command {
            ClassCommand::Rename(id, typed) => {
                let seat = Seat::person(&typed).ok().filter(|seat| !seat.name().is_empty());
                let name = seat.ok_or(Refusal::BadName)?.name().to_owned();
                if self.called(&name).is_some_and(|other| other != id) {
                    return Err(Refusal::NameTaken);
                }
                self.child(id)?.name = name;
            }
            ClassCommand::Remove(id) => self.child(id)?.is_removed = true,
            ClassCommand::SetEasier(id, is_easier) => self.child(id)?.is_easier = is_easier,
            ClassCommand::SetPaused(is_paused) => self.is_paused = is_paused && !self.is_finished,
            ClassCommand::SetDoor { is_open } => self.is_door_open = is_open && !self.is_finished,
            ClassCommand::Finish => {
                (self.is_finished, self.is_door_open, self.is_paused) = (true, false, false);
            }
        }
        Ok(())
    }

    /// Seats the party's people at a device, and makes a child of each name that is new there.
    pub fn enrol(&mut self, secret: Secret, party: &Party) -> Result<(), Refusal> {
        let index = self.devices.iter().position(|device| device.secret == secret);
        let mut own = index.map(|index| self.devices[index].children.clone()).unwrap_or_default();
        let people = Vec::from_iter(party.seats.iter().filter(|seat| !seat.is_computer()));
        let is_new = |seat: &&Seat| {
            let is_it = |child: &Child| own.contains(&child.id) && child.was_typed_as(seat.name());
            !self.children.iter().any(is_it)
        };
        let new = Vec::from_iter(people.iter().copied().filter(is_new));
        let devices = self.devices.iter().filter(|device| self.has_a_child(device)).count();
        let children = self.children.iter().filter(|child| !child.is_removed).count();
        if people.is_empty() {
            return Err(Refusal::NotAllowed);
        } else if self.is_finished && !new.is_empty() {
            return Err(Refusal::ClassFinished);
        } else if (index.is_none() && devices >= MOST_DEVICES)
            || children + new.len() > MOST_CHILDREN
            || self.children.len() + new.len() > MOST_EVER_ENROLLED
        {
            return Err(Refusal::ClassFull);
        }
        own.extend(new.into_iter().map(|seat| self.add_child(seat)));
        for child in self.children.iter_mut().filter(|child| own.contains(&child.id)) {
            child.is_present = people.iter().any(|seat| child.was_typed_as(seat.name()));
        }
        match index {
            Some(index) => self.devices[index].children = own,
            None => self.devices.push(Device { secret, children: own, latest: 0, answers: 0 }),
        }
        Ok(())
    }

    /// The step that adds what is new in a device's report, if anything is.
    pub fn check_report(
        &self,
        index: usize,
        report: Vec<(u64, Answer)>,
    ) -> Result<Option<ClassStep>, Refusal> {
        let device = &self.devices[index];
        let (mut latest, mut answers) = (device.latest, Vec::new());
        for (number, answer) in report {
            let child = self.children_at(device).find(|child| child.id == answer.child);
            let child = child.filter(|_| answer.is_short_enough()).ok_or(Refusal::NotAllowed)?;
            answers.extend((number > latest && !child.is_removed).then_some(answer));
            latest = latest.max(number);
        }
        if device.answers.saturating_add(answers.len()) > MOST_ANSWERS_A_DEVICE {
            return Err(Refusal::NotAllowed);
        } else if self.waiting.len() + answers.len() > MOST_ANSWERS_WAITING {
            return Err(Refusal::CannotStore);
        }
        Ok((latest > device.latest).then_some(ClassStep::Answered {
            device: index,
            latest,
            answers,
        }))
    }

    /// Applies a step. `None` if it cannot be this class's.
    pub fn take(&mut self, step: ClassStep) -> Option<()> {
        match step {
            ClassStep::Answered { device, latest, answers } => {
                let device = self.devices.get_mut(device)?;
                device.latest = latest;
                device.answers = device.answers.saturating_add(answers.len());
                self.waiting.extend(answers);
            }
            ClassStep::Stored(count) => {
                let count = count.clamp(self.forgotten, self.answers());
                self.waiting.drain(..(count - self.forgotten) as usize);
                self.forgotten = count;
            }
        }
        Some(())
    }

    /// Adds a child, with a number after a name that another has.
    fn add_child(&mut self, seat: &Seat) -> ChildId {
        let id = ChildId(self.children.len());
        let typed = seat.name().to_owned();
        let name = free_name(&typed, id.0, |name| self.called(name).is_some());
        let (counter, [is_present, is_easier, is_removed]) = (seat.counter(), [false; 3]);
        self.children.push(Child { id, name, typed, counter, is_present, is_easier, is_removed });
        id
    }

    fn called(&self, name: &str) -> Option<ChildId> {
        let key = player_key(name);
        let has_it = |child: &&Child| !child.is_removed && player_key(&child.name) == key;
        self.children.iter().find(has_it).map(|child| child.id)
    }

    fn child(&mut self, id: ChildId) -> Result<&mut Child, Refusal> {
        self.children.get_mut(id.0).ok_or(Refusal::NotAllowed)
    }

    fn children_at<'a>(&'a self, device: &'a Device) -> impl Iterator<Item = &'a Child> {
        device.children.iter().filter_map(|id| self.children.get(id.0))
    }

    fn has_a_child(&self, device: &Device) -> bool {
        self.children_at(device).any(|child| !child.is_removed)
    }
}
