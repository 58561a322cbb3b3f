//! Sends the log to the browser's console, and a panic to the page.

use std::fmt::{Debug, Write};

use bevy::log::tracing::field::Field;
use bevy::log::tracing::{Event, Level, Subscriber};
use bevy::log::tracing_subscriber::filter::Targets;
use bevy::log::tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use bevy::log::tracing_subscriber::registry;
use bevy::log::tracing_subscriber::util::SubscriberInitExt;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use platform::page;

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::fail(&format!("the graphics failed: {error:?}"));
        RenderErrorPolicy::StopRendering
    }));
}

/// Logs to the console, in place of Bevy's log, which colours each line and marks the timeline.
pub(crate) fn use_the_console() {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    let asked_for = page::log_targets().into_iter().map(|target| (target, Level::DEBUG));
    let targets = Targets::new().with_default(Level::ERROR).with_targets(asked_for);
    registry().with(targets).with(Console).init();
}

struct Console;

impl<S: Subscriber> Layer<S> for Console {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut line = format!("{}:", event.metadata().target());
        event.record(&mut |_: &Field, value: &dyn Debug| _ = write!(line, " {value:?}"));
        page::log(&line, *event.metadata().level() == Level::ERROR);
    }
}

/// In place of standard output. Each write is a whole line.
pub(super) struct ConsoleLines;

impl std::io::Write for ConsoleLines {
    fn write(&mut self, line: &[u8]) -> std::io::Result<usize> {
        page::log(String::from_utf8_lossy(line).trim_end(), false);
        Ok(line.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
