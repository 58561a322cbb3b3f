//! A class with its connections. Each change is stored before any device is told.
//!
//! Everything here may block on the disk, but never on a device.

use super::class_file::ClassFile;
use crate::class::{
    ANSWERS_A_MESSAGE, ClassNews, ClassRequest, ClassStatus, ClassStep, MOST_DEVICES, Sender,
};
use crate::protocol::{ClientMessage, Refusal, ServerMessage};
use crate::roster::VisitorId;
use crate::server::limits::Limits;
use crate::server::listener::Listener;

pub(in crate::server) struct OpenClass {
    file: ClassFile,
    limits: Limits,
    connections: Vec<Connected>,
    /// Whether a sweep has read the class, which makes its number work after a restart.
    is_known: bool,
}

/// One connection, and what it has been told.
struct Connected {
    listener: Listener,
    sender: Sender,
    status: Option<ClassStatus>,
    /// How many of the class's answers the teacher has been sent.
    answers_told: u64,
    is_done: bool,
}

impl OpenClass {
    pub(super) fn new(file: ClassFile, limits: Limits) -> Self {
        Self { file, limits, connections: Vec::new(), is_known: false }
    }

    /// `unless_known` is why the device's address may bring in nobody new.
    pub fn arrive(
        &mut self,
        listener: Listener,
        unless_known: Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let outcome = self.take_in(listener, unless_known);
        self.unload_if_empty();
        outcome
    }

    fn take_in(
        &mut self,
        listener: Listener,
        unless_known: Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let code = self.file.code.clone();
        let class = self.file.class()?;
        let sender = class.sender(listener.secret)?;
        let old =
            self.connections.extract_if(.., |it| it.listener.secret == listener.secret).next();
        if let Some(old) = old {
            // It may be dead, and would take a while to time out. If not, it must not come back.
            old.listener.send(&ServerMessage::Refused(Refusal::OpenedElsewhere));
        } else if sender == Sender::Newcomer {
            unless_known.and(class.check_door())?;
            if self.connections.iter().filter(|it| it.sender == sender).count() >= 2 * MOST_DEVICES
            {
                return Err(Refusal::TooManyConnections);
            }
        }
        let lesson = (!listener.is_returning()).then(|| class.lesson.clone().into());
        listener.send(&ServerMessage::Class(ClassNews::Welcome { code, lesson }));
        self.connections.push(Connected {
            listener,
            sender,
            status: None,
            answers_told: 0,
            is_done: false,
        });
        self.refresh()
    }

    pub fn depart(&mut self, id: VisitorId) {
        self.connections.retain(|it| it.listener.id != id);
        // A failure has been reported, and the next sweep tries again.
        if !self.connections.iter().any(|it| it.sender == Sender::Teacher) {
            self.file.forget_old_answers().ok();
        }
        self.refresh().ok();
        self.unload_if_empty();
    }

    pub fn handle(&mut self, from: VisitorId, sent: ClientMessage) {
        let outcome = match sent {
            ClientMessage::Class(request) => self.carry_out(from, request),
            _ => return self.tell(from, &ServerMessage::Declined(Refusal::NotAllowed)),
        };
        match outcome {
            // With no confirmation, the device sends this request and every later one again.
            Err(why) if why.will_pass() => {
                self.tell(from, &ServerMessage::Refused(why));
                return self.connections.retain(|it| it.listener.id != from);
            }
            Err(why) => self.tell(from, &ServerMessage::Declined(why)),
            Ok(()) => {}
        }
        if let Some(sender) = self.connection(from).map(|device| device.sender)
            && let Ok(class) = self.file.class()
        {
            let confirmed = ClassNews::Confirmed(class.latest_from(sender));
            self.tell(from, &ServerMessage::Class(confirmed));
        }
    }

    fn carry_out(&mut self, from: VisitorId, request: ClassRequest) -> Result<(), Refusal> {
        let device = self.connection(from).ok_or(Refusal::NotAllowed)?;
        device.is_done |= request == ClassRequest::Done;
        let (sender, secret) = (device.sender, device.listener.secret);
        let class = self.file.class()?;
        match (sender, request) {
            (Sender::Device(index), ClassRequest::Report(report)) => {
                class.check_report(index, report)?.map_or(Ok(()), |step| self.file.add(step))?;
                return self.send_answers();
            }
            (Sender::Teacher, ClassRequest::Stored(count)) if count > class.forgotten => {
                return self.file.add(ClassStep::Stored(count));
            }
            (Sender::Teacher, ClassRequest::Command(command)) => class.obey(command)?,
            (Sender::Device(_) | Sender::Newcomer, ClassRequest::Enrol(party)) => {
                class.enrol(secret, &party)?;
            }
            (Sender::Teacher, ClassRequest::Stored(_)) | (_, ClassRequest::Done) => {
                return self.refresh();
            }
            _ => return Err(Refusal::NotAllowed),
        }
        self.file.replace()?;
        self.refresh()
    }

    /// Does the class's housekeeping, and tells whether it still exists.
    pub fn sweep(&mut self) -> bool {
        let age = self.file.journal.age();
        let is_left = self.connections.is_empty() && age >= self.limits.kept_idle;
        if is_left || !std::mem::replace(&mut self.is_known, true) {
            // Answers that the teacher has yet to collect get the longer limit, as a damaged file does.
            let is_collected = self.file.class().is_ok_and(|class| class.waiting.is_empty());
            if is_left && (is_collected || age >= self.limits.kept_playing) {
                return !self.file.remove();
            }
        }
        // A failure has been reported, and the next sweep tries again.
        self.file.forget_old_answers().ok();
        if is_left && self.file.class().is_ok_and(|class| std::mem::take(&mut class.is_door_open)) {
            self.file.replace().ok();
        }
        self.unload_if_empty();
        true
    }

    /// Tells each device how the class stands, if that has changed for it.
    fn refresh(&mut self) -> Result<(), Refusal> {
        let class = self.file.class()?;
        self.connections.retain_mut(|device| match class.sender(device.listener.secret) {
            Ok(sender) => {
                device.sender = sender;
                true
            }
            Err(why) => {
                device.listener.send(&ServerMessage::Refused(why));
                false
            }
        });
        let connected =
            Vec::from_iter(self.connections.iter().map(|device| device.listener.secret));
        let is_playing = |it: &&Connected| matches!(it.sender, Sender::Device(_)) && !it.is_done;
        let playing = self.connections.iter().filter(is_playing).count();
        self.connections.retain_mut(|device| {
            let mut status = class.status_for(device.sender, &connected);
            if device.sender == Sender::Teacher {
                (status.answers, status.devices_playing) = (class.answers(), playing);
            }
            device.status.as_ref() == Some(&status) || {
                device.status = Some(status.clone());
                device.listener.send(&ServerMessage::Class(ClassNews::Status(status)))
            }
        });
        self.send_answers()
    }

    /// Sends the teacher, if she is here, the answers that her connection has not had.
    fn send_answers(&mut self) -> Result<(), Refusal> {
        let class = self.file.class()?;
        self.connections.retain_mut(|device| {
            if device.sender != Sender::Teacher {
                return true;
            }
            let told = std::mem::replace(&mut device.answers_told, class.answers());
            let first = told.clamp(class.forgotten, class.answers());
            let parts =
                class.waiting[(first - class.forgotten) as usize..].chunks(ANSWERS_A_MESSAGE);
            parts.zip((first..).step_by(ANSWERS_A_MESSAGE)).all(|(answers, before)| {
                let news = ClassNews::Answers(before, answers.to_vec());
                device.listener.send(&ServerMessage::Class(news))
            })
        });
        Ok(())
    }

    fn unload_if_empty(&mut self) {
        if self.connections.is_empty() {
            self.file.unload();
        }
    }

    fn connection(&mut self, id: VisitorId) -> Option<&mut Connected> {
        self.connections.iter_mut().find(|it| it.listener.id == id)
    }

    fn tell(&mut self, id: VisitorId, message: &ServerMessage) {
        self.connections.retain(|it| it.listener.id != id || it.listener.send(message));
    }
}
