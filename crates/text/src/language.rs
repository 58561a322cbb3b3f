//! A language's messages, and the language that is in use.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::sync::{OnceLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

macro_rules! built_in {
    ($($tag:literal),*) => {
        [$(Translation {
            tag: Cow::Borrowed($tag),
            source: Cow::Borrowed(include_str!(concat!("../../../assets/text/", $tag, ".ftl"))),
            beneath: None,
            messages: OnceLock::new(),
        }),*]
    };
}

/// In the order of the picker.
static BUILT_IN: [Translation; 12] =
    built_in!["en", "es", "pt", "fr", "de", "id", "ru", "ar", "hi", "bn", "zh", "ja"];

static IN_USE: RwLock<Option<Language>> = RwLock::new(None);
thread_local!(static ON_THIS_THREAD: Cell<Option<Language>> = const { Cell::new(None) });

struct Translation {
    tag: Cow<'static, str>,
    source: Cow<'static, str>,
    /// What is asked for a message that this one lacks. English is asked last.
    beneath: Option<Language>,
    /// Read when they are first needed.
    messages: OnceLock<FluentBundle<FluentResource>>,
}

#[derive(Clone, Copy)]
pub struct Language(&'static Translation);

impl Language {
    pub fn english() -> Self {
        Self(&BUILT_IN[0])
    }

    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(Self)
    }

    /// From somebody's own file, which need not have every message. It is kept until the program ends.
    pub(crate) fn over(beneath: Option<Self>, tag: String, source: String) -> Self {
        let (tag, source, messages) = (tag.into(), source.into(), OnceLock::new());
        Self(Box::leak(Box::new(Translation { tag, source, beneath, messages })))
    }

    /// That of every phrase that is shown.
    pub fn in_use() -> Self {
        let everywhere = || *IN_USE.read().unwrap_or_else(PoisonError::into_inner);
        ON_THIS_THREAD.get().or_else(everywhere).unwrap_or_else(Self::english)
    }

    pub fn put_in_use(self) {
        match ON_THIS_THREAD.get() {
            Some(_) => self.put_in_use_on_this_thread(),
            None => *IN_USE.write().unwrap_or_else(PoisonError::into_inner) = Some(self),
        }
    }

    /// From then on this thread has a language of its own, as each of the tests that run side by
    /// side needs.
    pub fn put_in_use_on_this_thread(self) {
        ON_THIS_THREAD.set(Some(self));
    }

    /// Such as `pt`.
    pub fn tag(self) -> &'static str {
        &self.0.tag
    }

    pub fn source(self) -> &'static str {
        &self.0.source
    }

    /// A message that no file has reads as its id.
    pub(crate) fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let languages = std::iter::successors(Some(self), |it| it.0.beneath);
        let worded = languages.chain([Self::english()]).find_map(|language| {
            let messages = language.messages();
            let pattern = messages.get_message(id)?.value()?;
            Some(messages.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
        });
        worded.unwrap_or_else(|| id.to_owned())
    }

    fn messages(self) -> &'static FluentBundle<FluentResource> {
        self.0.messages.get_or_init(|| {
            let resource = FluentResource::try_new(self.source().to_owned());
            let locale = self.tag().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
            bundle
        })
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}
