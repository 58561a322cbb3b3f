//! Questions and their answers in words.

use rules::{
    Game, Jump, Mastery, Progress, Prompt, Question, QuestionSet, Reply, STARS_FOR_A_CHARM, Topic,
    TopicProgress,
};

use super::lists::{comma_list, sentences};
use crate::{Phrase, phrase};

/// Tells the player what the answer decides: climbing a ladder, escaping a snake, or a star.
pub fn stake(name: impl Into<Phrase>, game: &Game) -> Phrase {
    match game.jump_ahead() {
        Some(jump) if jump.is_ladder() => phrase!("question-for-ladder", name = name),
        Some(_) => phrase!("question-for-snake", name = name),
        None if game.has_a_charm(game.next()) => phrase!("question-for-fun", name = name),
        None => phrase!("question-for-star", name = name),
    }
}

/// A player's stars or charm, if they can earn any.
pub fn stars(game: &Game, player: usize) -> Option<Phrase> {
    Some(match game.stars(player)? {
        STARS_FOR_A_CHARM => phrase!("stars-charm"),
        stars => phrase!("stars-count", stars = stars, most = STARS_FOR_A_CHARM),
    })
}

/// A prompt in words, to be read out. It does not say how many dots there are.
pub fn question(prompt: &Prompt) -> Phrase {
    match *prompt {
        Prompt::Dots(_) => phrase!("question-dots"),
        Prompt::Sum(first, second) => phrase!("question-sum", first = first, second = second),
        Prompt::Product(first, second) => {
            phrase!("question-product", first = first, second = second)
        }
        Prompt::Difference(first, second) => {
            phrase!("question-difference", first = first, second = second)
        }
        Prompt::Quotient(first, second) => {
            phrase!("question-quotient", first = first, second = second)
        }
        Prompt::Own(ref text) => text.as_str().into(),
    }
}

/// A question as it is listed, from how a [`Prompt`] writes it. Dots are given as their number.
pub fn written(question: &str) -> Phrase {
    match question.chars().all(|it| it == '●' || it == ' ') {
        true => phrase!("question-dots-counted", count = question.matches('●').count()),
        false => question.into(),
    }
}

/// A question and its choices, to be read out.
pub fn read_out(Question { prompt, choices }: &Question) -> Phrase {
    let mut choices: Vec<Phrase> = choices.iter().map(|choice| choice.as_str().into()).collect();
    let last = choices.pop().unwrap_or_default();
    phrase!(
        "question-read-out",
        question = question(prompt),
        choices = comma_list(choices),
        last = last
    )
}

pub fn topic(topic: Topic) -> Phrase {
    match topic {
        Topic::Dots => phrase!("questions-dots"),
        Topic::Sums(most) => phrase!("questions-sums", most = most),
        Topic::Minus(most) => phrase!("questions-minus", most = most),
        Topic::TimesTables => phrase!("questions-times-tables"),
        Topic::Times(table) => phrase!("questions-times", tables = table),
        Topic::Divide(table) => phrase!("questions-divide", tables = table),
        Topic::Own => phrase!("questions-own"),
    }
}

/// A set's topics, with its tables listed together.
pub fn topics(set: QuestionSet) -> Vec<Phrase> {
    let (mut others, mut times, mut divide) = (Vec::new(), Vec::new(), Vec::new());
    for each in set.topics() {
        match each {
            Topic::Times(table) => times.push(table.into()),
            Topic::Divide(table) => divide.push(table.into()),
            _ => others.push(topic(each)),
        }
    }
    others.extend(
        (!times.is_empty()).then(|| phrase!("questions-times", tables = comma_list(times))),
    );
    others.extend(
        (!divide.is_empty()).then(|| phrase!("questions-divide", tables = comma_list(divide))),
    );
    others
}

pub fn verdict(reply: &Reply) -> Phrase {
    match reply.is_right() {
        true => phrase!("question-right"),
        false => phrase!("question-wrong", answer = reply.answer.as_str()),
    }
}

/// The verdict, and then the question's explanation if it has one.
pub fn explained_verdict(reply: &Reply) -> Phrase {
    sentences([verdict(reply)].into_iter().chain(reply.explanation.as_deref().map(Phrase::from)))
}

/// What became of a counter that stayed where a jump starts.
pub fn stayed(jump: Jump) -> Phrase {
    match jump.is_ladder() {
        true => phrase!("question-ladder-missed"),
        false => phrase!("question-snake-escaped"),
    }
}

/// "Red: 3 of 5 right".
pub fn score(name: impl Into<Phrase>, player: usize, replies: &[Reply]) -> Phrase {
    let own = || replies.iter().filter(|reply| reply.player == player);
    let (asked, right) = (own().count(), own().filter(|reply| reply.is_right()).count());
    phrase!("question-score", name = name, right = right, asked = asked)
}

/// "12, not 11".
pub fn correction(reply: &Reply) -> Phrase {
    phrase!("question-correction", answer = reply.answer.as_str(), given = reply.given.as_str())
}

pub fn mastery(mastery: Mastery) -> Phrase {
    match mastery {
        Mastery::Missed => phrase!("progress-missed"),
        Mastery::Learning => phrase!("progress-learning"),
        Mastery::Known => phrase!("progress-known"),
    }
}

/// "Known: 12, learning: 5, missed: 2".
pub fn progress(progress: &Progress) -> Phrase {
    let [known, learning, missed] =
        [Mastery::Known, Mastery::Learning, Mastery::Missed].map(|it| progress.count(it));
    phrase!("progress-counts", known = known, learning = learning, missed = missed)
}

/// "Sums to 10: 12 of 45 known".
pub fn topic_progress(progress: &TopicProgress) -> Phrase {
    let (name, known, all) = (topic(progress.topic), progress.known(), progress.total());
    phrase!("progress-topic", topic = name, known = known, all = all)
}
