//! The album's maps of facts, a page for each topic. They fill in as the facts become known.

use art::{Raster, Theme};
use rules::{Progress, QuestionSet, Topic, TopicProgress};
use serde::{Deserialize, Serialize};

use crate::prelude::*;

const HEADING_HEIGHT: f32 = 26.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct FactMap(TopicProgress);

impl Subject for FactMap {
    fn paint(&self, theme: &Theme, room: UVec2) -> Raster {
        rasterise_inside(&art::fact_map(&self.0, room.x as f32 / room.y as f32, theme), room)
    }
}

/// The topics that she has begun or, before any, an empty map of the first in her `set`.
pub(super) fn maps(progress: &Progress, set: Option<QuestionSet>) -> Vec<FactMap> {
    let mut topics = progress.topics();
    if topics.is_empty() {
        let first = set.and_then(|set| set.topics().find(|&topic| topic != Topic::Own));
        topics.push(progress.of_topic(first.unwrap_or(Topic::Sums(10))));
    }
    topics.into_iter().map(FactMap).collect()
}

pub(super) fn page(shape: Shape) -> impl Bundle {
    let showing = || bind_some(|pages: &Pages<FactMap>| pages.showing(1).first().cloned());
    let heading = fitted(showing().map(|it| text::topic_progress(&it.0)), Size::Body, Tone::Ink);
    let heading = (row().centred().high(HEADING_HEIGHT).rigid(), children![heading]);
    let map = (block().stretchy(), children![picture(showing().map(Picture::of), covering())]);
    let (node, words) = match shape {
        Shape::Low => (block().gap(GAP), column().stretchy().justified(JustifyContent::Center)),
        _ => (column().gap(TIGHT_GAP), column().gap(0.0).rigid()),
    };
    (node.stretchy(), children![map, (words, children![heading, page_arrows::<FactMap>(1)])])
}
