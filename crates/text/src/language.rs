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

/// The built-in translations, in the order that the language picker lists them.
static BUILT_IN: [Translation; 12] =
    built_in!["en", "es", "pt", "fr", "de", "id", "ru", "ar", "hi", "bn", "zh", "ja"];

static IN_USE: RwLock<Language> = RwLock::new(Language(&BUILT_IN[0]));
thread_local!(static ON_THIS_THREAD: Cell<Option<Language>> = const { Cell::new(None) });

struct Translation {
    tag: Cow<'static, str>,
    source: Cow<'static, str>,
    /// The fallback for messages that this translation lacks. English is the last resort.
    beneath: Option<Language>,
    /// Parsed from `source` when first needed.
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

    /// A language from a user's file, falling back on `beneath`. It lives until the program ends.
    pub(crate) fn over(beneath: Option<Self>, tag: String, source: String) -> Self {
        let (tag, source, messages) = (tag.into(), source.into(), OnceLock::new());
        Self(Box::leak(Box::new(Translation { tag, source, beneath, messages })))
    }

    /// The language in which phrases are shown: this thread's if it has one, or else the program's.
    pub fn in_use() -> Self {
        let everywhere = || *IN_USE.read().unwrap_or_else(PoisonError::into_inner);
        ON_THIS_THREAD.get().unwrap_or_else(everywhere)
    }

    pub fn put_in_use(self) {
        match ON_THIS_THREAD.get() {
            Some(_) => self.put_in_use_on_this_thread(),
            None => *IN_USE.write().unwrap_or_else(PoisonError::into_inner) = self,
        }
    }

    /// Sets the language for this thread alone, so that tests running in parallel do not clash.
    pub fn put_in_use_on_this_thread(self) {
        ON_THIS_THREAD.set(Some(self));
    }

    /// The language tag, such as `pt`.
    pub fn tag(self) -> &'static str {
        &self.0.tag
    }

    pub fn source(self) -> &'static str {
        &self.0.source
    }

    /// Formats a message, trying each fallback in turn. One that no file has reads as its id.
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
