//! The languages that there are to choose from.

use unic_langid::LanguageIdentifier;

use super::language::Language;
use super::lists::comma_list;
use super::printable::excerpt;
use super::proofreading::{Mistake, proofread};
use crate::{Phrase, phrase};

#[derive(Clone, Debug)]
pub struct Languages(Vec<Language>);

impl Default for Languages {
    fn default() -> Self {
        Self(Language::built_in().collect())
    }
}

impl Languages {
    pub fn all(&self) -> &[Language] {
        &self.0
    }

    /// Lays a file over the language that it corrects, or adds a language. Messages with mistakes
    /// are left out. `None` if `tag` is not a language's.
    pub fn add(&mut self, tag: &str, source: &str) -> Option<Vec<Mistake>> {
        let tag = identifier(tag).filter(|it| it.language.as_str().len() <= 3)?.to_string();
        let (mut sound, mistakes) = proofread(source);
        let beneath = self.find(&tag);
        let place = self.0.iter().position(|it| it.tag() == tag);
        if place.is_none() {
            // Of two messages with one id, the later counts.
            sound.insert_str(0, &format!("language-name = {tag}\n"));
        }
        let language = Language::over(beneath, tag, sound);
        match place {
            Some(place) => self.0[place] = language,
            None => self.0.push(language),
        }
        Some(mistakes)
    }

    /// Finds a language by a tag or a locale, such as `pt`, `pt-BR` or `pt_BR.UTF-8`.
    pub fn find(&self, locale: &str) -> Option<Language> {
        let wanted = identifier(locale)?;
        let tagged = |tag: &str| self.0.iter().copied().find(|it| it.tag() == tag);
        tagged(&wanted.to_string()).or_else(|| tagged(wanted.language.as_str()))
    }

    /// Finds a language as [`Self::find`] does, or by its own name.
    pub fn named(&self, typed: &str) -> Result<Language, Phrase> {
        let is_called = |it: &Language| it.name().to_lowercase() == typed.trim().to_lowercase();
        self.find(typed).or_else(|| self.0.iter().copied().find(is_called)).ok_or_else(|| {
            let tags = comma_list(self.0.iter().map(|it| Phrase::keyword(it.tag())));
            phrase!("language-unknown", typed = format!("{:?}", excerpt(typed)), tags = tags)
        })
    }

    /// The first of the system's locales that there is a language for.
    pub fn suiting(&self, locales: &[String]) -> Language {
        let mut wanted = locales.iter().take_while(|it| !matches!(it.as_str(), "C" | "POSIX"));
        wanted.find_map(|locale| self.find(locale)).unwrap_or(self.0[0])
    }
}

fn identifier(locale: &str) -> Option<LanguageIdentifier> {
    locale.trim().split(['.', '@']).next()?.parse().ok()
}

impl Language {
    /// The language's name, as its own speakers write it.
    pub fn name(self) -> String {
        phrase!("language-name").in_language(self)
    }
}
