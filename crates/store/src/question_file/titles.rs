//! What a column's title says that it holds, in any of the game's languages.

use std::collections::HashMap;

use icu_normalizer::DecomposingNormalizerBorrowed;
use rules::with_plain_digits;
use text::{Language, phrase};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};

/// The letters that label choices, in order, as [`words`] spells them.
const ALPHABETS: [&str; 10] = [
    "abcdefgh",
    "абвгде",
    "ابجده",
    "कखगघङ",
    "अबसद",
    "কখগঘঙ",
    "アイウエオ",
    "あいうえお",
    "甲乙丙丁戊",
    "一二三四五六",
];
const LAST_NUMBER: usize = 20;
/// What follows one of these is advice on filling the column in.
const BEFORE_ADVICE: [&str; 6] = ["\n", "(", "（", "[", " - ", " – "];
/// In bytes. A longer cell is a sentence, and no title.
const LONGEST_TITLE: usize = 80;

/// What a title means. The earlier overrules the later: "Answer explanation" is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Meaning {
    Other,
    Explanation,
    Wrong,
    Right,
    Choice,
    Answer,
    Number,
    Question,
    /// The front of a card in a word list, or a language.
    Term,
    Definition,
}

/// The B of "Option B", or the 2 of "Answer 2".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label {
    /// An index into [`ALPHABETS`], or `None` for a number.
    pub alphabet: Option<usize>,
    /// The number, or the letter's place in its alphabet, counting from 1.
    pub place: usize,
}

impl Label {
    /// Reads a label from one word, as [`words`] gives it.
    pub fn of(word: &str) -> Option<Self> {
        if let Ok(place @ ..=LAST_NUMBER) = word.parse() {
            return Some(Self { alphabet: None, place });
        }
        let letter: char = word.parse().ok()?;
        ALPHABETS.iter().enumerate().find_map(|(alphabet, letters)| {
            let place = letters.chars().position(|it| it == letter)? + 1;
            Some(Self { alphabet: Some(alphabet), place })
        })
    }

    /// Splits "B) Frog" into its label and its text.
    pub fn before(text: &str) -> Option<(Self, &str)> {
        let ends = [')', '）', '.', '．', ':', '：', '、', '-'];
        let (label, rest) = text.trim_start_matches(['(', '（']).split_once(ends)?;
        let [word] = &words(label)[..] else { return None };
        Some((Self::of(word)?, rest.trim_start())).filter(|_| !rest.is_empty())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Title {
    pub meaning: Option<Meaning>,
    /// Whether it has nothing but words that we know, and so is surely a title.
    pub is_exact: bool,
    pub label: Option<Label>,
    /// Its words without the label, run together.
    pub stem: String,
}

impl Title {
    pub fn is_surely(&self, meaning: Meaning) -> bool {
        self.is_exact && self.meaning == Some(meaning)
    }
}

/// The titles that the languages' files list.
pub(super) struct Vocabulary(HashMap<String, Meaning>);

impl Vocabulary {
    pub fn new() -> Self {
        // A word that is in two lists belongs to the later.
        let lists = [
            (Meaning::Other, phrase!("questions-heading-other")),
            (Meaning::Term, phrase!("questions-heading-term")),
            (Meaning::Definition, phrase!("questions-heading-definition")),
            (Meaning::Number, phrase!("questions-heading-number")),
            (Meaning::Explanation, phrase!("questions-heading-explanation")),
            (Meaning::Choice, phrase!("questions-heading-choice")),
            (Meaning::Wrong, phrase!("questions-heading-wrong")),
            (Meaning::Question, phrase!("questions-heading-question")),
            (Meaning::Answer, phrase!("questions-heading-answer")),
            (Meaning::Right, phrase!("questions-heading-right")),
        ];
        let mut meanings = HashMap::new();
        for (meaning, list) in lists {
            for language in Language::built_in().chain([Language::in_use()]) {
                let list = list.in_language(language);
                meanings.extend(list.split(',').map(|title| (words(title).concat(), meaning)));
            }
        }
        meanings.remove("");
        Self(meanings)
    }

    /// Whether it is a word such as "option", which may stand before a label.
    pub fn names_a_choice(&self, word: &str) -> bool {
        matches!(self.0.get(word), Some(Meaning::Choice | Meaning::Answer))
    }

    pub fn title(&self, cell: &str) -> Title {
        let end = BEFORE_ADVICE.iter().filter_map(|it| cell.find(it)).filter(|&it| it > 0).min();
        let (name, advice) = cell.split_at(end.unwrap_or(cell.len()));
        if name.len() > LONGEST_TITLE {
            return Title::default();
        }
        let (words, label) = self.without_label(words(name));
        let stem = words.concat();
        let exact = self.0.get(&stem).copied();
        let mut found = self.found_in(&words);
        // "Answer (wrong)"
        let remark = self.0.get(&self::words(advice).concat());
        found.extend(remark.filter(|it| matches!(it, Meaning::Right | Meaning::Wrong)));
        found.extend(name.contains(['#', '№']).then_some(Meaning::Number));
        let meaning = match (found.into_iter().min(), label) {
            (Some(Meaning::Answer), Some(_)) => Some(Meaning::Choice),
            (None, Some(_)) if stem.is_empty() => Some(Meaning::Choice),
            (Some(Meaning::Term | Meaning::Definition), _) => exact,
            (meaning, _) => meaning,
        };
        Title { meaning, is_exact: exact.is_some() && meaning.is_some(), label, stem }
    }

    /// The meaning of the whole title or else those of its words.
    fn found_in(&self, words: &[String]) -> Vec<Meaning> {
        let stem = words.concat();
        if let Some(&meaning) = self.0.get(&stem) {
            return vec![meaning];
        }
        if stem.contains(is_unspaced) {
            let within = |title: &&String| title.contains(is_unspaced) && stem.contains(*title);
            return self.0.keys().filter(within).map(|title| self.0[title]).collect();
        }
        let pairs = words.windows(2).map(<[String]>::concat);
        words.iter().cloned().chain(pairs).filter_map(|it| self.0.get(&it).copied()).collect()
    }

    fn without_label(&self, mut words: Vec<String>) -> (Vec<String>, Option<Label>) {
        if self.0.contains_key(&words.concat()) {
            return (words, None);
        }
        let ends = [words.len().saturating_sub(1), 0];
        if let Some(at) =
            ends.into_iter().find(|&at| words.get(at).and_then(|word| Label::of(word)).is_some())
        {
            let label = Label::of(&words.remove(at));
            return (words, label);
        }
        // "optiona", or "選択肢ア"
        let mut stem = words.concat();
        let label = stem.pop().and_then(|last| Label::of(&last.to_string()));
        if label.is_some() && self.names_a_choice(&stem) {
            (vec![stem], label)
        } else {
            (words, None)
        }
    }
}

fn is_unspaced(letter: char) -> bool {
    matches!(letter.script(), Script::Han | Script::Hiragana | Script::Katakana)
}

/// The text's words, in small letters and plain digits, with no accents. `correctOption2` is three.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = with_plain_digits(&DecomposingNormalizerBorrowed::new_nfkd().normalize(text));
    let is_accent = |it: &char| {
        it.general_category_group() == GeneralCategoryGroup::Mark
            && (!it.is_alphabetic() || it.script() == Script::Inherited)
    };
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in text.chars().filter(|it| !is_accent(it) && *it != '\u{640}') {
        let begins_word = (last.is_lowercase() && letter.is_uppercase())
            || last.is_numeric() != letter.is_numeric()
            || is_unspaced(last) != is_unspaced(letter) && (last.is_ascii() || letter.is_ascii());
        spaced.extend(begins_word.then_some(' '));
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}
