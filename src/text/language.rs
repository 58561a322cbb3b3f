//! One language's messages, read from its Fluent file.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(super) const ENGLISH: &str = include_str!("../../assets/text/en.ftl");

pub(super) struct Language(FluentBundle<FluentResource>);

impl Language {
    pub fn english() -> &'static Self {
        static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new("en", ENGLISH));
        &LANGUAGE
    }

    /// A faulty message is left out, and the rest are kept.
    fn new(tag: &str, source: &str) -> Self {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }

    /// A message that is missing reads as its id.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.0.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
            }
            None => id.to_owned(),
        }
    }
}
