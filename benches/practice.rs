//! Simulated children play a game of Classic a day, with a question every turn. Questions that are
//! chosen for each child are set beside the fixed order that a named seed gives.
//!
//! The children are a model that learns and forgets, and say nothing of real ones. It shares no
//! figure with the game: here a fact is hard by the size of its numbers, and by chance.

use std::collections::HashMap;

use rules::{Dice, Game, Mode, Progress, Prompt, QuestionSet, Quiz, Random, Seat, Stream};
use store::NamedBoard;

const SETS: [&str; 6] =
    ["sums-10", "sums-20+minus-20", "times-2,5,10", "times-tables", "divide-3,4,8", "sums-100"];
/// Abilities in log-odds, where a set's facts are spread from -3 to 3.
const ABILITIES: [(&str, f32); 3] = [("weak", -1.5), ("middling", 0.0), ("strong", 1.5)];
const SPREAD: f32 = 3.0;
/// How far one child's difficulty with one fact may be from the usual.
const QUIRKS: f32 = 1.0;
const CHILDREN: u64 = 40;
/// The games after the first over which the share of right answers is taken.
const LATER_GAMES: usize = 4;
const MOST_GAMES: usize = 80;
/// A set larger than this is for practising a method, and is not learnt by heart.
const MOST_TO_LEARN: usize = 100;
/// What being asked adds to a fact, in log-odds: for the next few questions, and for longer.
const FRESH: f32 = 2.0;
const LASTING: f32 = 1.0;
/// What is left of the first after one other question, and of the second after a night.
const FADING: f32 = 0.85;
const OVERNIGHT: f32 = 0.99;
/// A set is known when this share of its facts would be recalled this surely, next morning.
const KNOWN: f32 = 0.9;

struct Memory {
    /// The log-odds of recall without practice.
    ease: f32,
    lasting: f32,
    /// How many questions the child had been asked when this last was, if that was today.
    asked_at: Option<usize>,
}

struct Child {
    set: QuestionSet,
    memories: HashMap<Prompt, Memory>,
    progress: Progress,
    asked: usize,
    random: Random,
}

impl Child {
    fn new(set: QuestionSet, ability: f32, seed: u64) -> Self {
        let size = |prompt: &Prompt| match *prompt {
            Prompt::Sum(one, other) | Prompt::Product(one, other) => {
                u32::from(one) * u32::from(other)
            }
            Prompt::Difference(whole, part) => u32::from(whole - part) * u32::from(part),
            Prompt::Quotient(whole, _) | Prompt::Dots(whole) => whole.into(),
            Prompt::Own(_) => 0,
        };
        let (mut prompts, mut random) = (set.prompts(), Random::resume(seed, Stream::Board, 0));
        prompts.sort_by_key(size);
        let count = prompts.len() as f32;
        let memory = |(prompt, place): (Prompt, u16)| {
            let usual = SPREAD * (2.0 * f32::from(place) / count - 1.0);
            let ease = ability - usual + QUIRKS * (2.0 * uniform(&mut random) - 1.0);
            (prompt, Memory { ease, lasting: 0.0, asked_at: None })
        };
        let memories = prompts.into_iter().zip(0..).map(memory).collect();
        Self { set, memories, progress: Progress::default(), asked: 0, random }
    }

    /// Answers, and learns from being told. A fact that is still fresh gains less.
    fn answer(&mut self, prompt: &Prompt, choices: usize) -> bool {
        let memory = self.memories.get_mut(prompt).expect("it is of the set");
        let fresh = memory.asked_at.map_or(0.0, |at| FADING.powi((self.asked - at) as i32));
        let recalls =
            uniform(&mut self.random) < chance(memory.ease + memory.lasting + FRESH * fresh);
        memory.lasting += LASTING * (1.0 - fresh / 2.0);
        memory.asked_at = Some(self.asked);
        self.asked += 1;
        recalls || self.random.below(choices) == 0
    }

    fn sleep(&mut self) {
        for memory in self.memories.values_mut() {
            (memory.lasting, memory.asked_at) = (memory.lasting * OVERNIGHT, None);
        }
    }

    fn knows_the_set(&self) -> bool {
        let known = self.memories.values().filter(|it| chance(it.ease + it.lasting) >= KNOWN);
        known.count() as f32 >= KNOWN * self.memories.len() as f32
    }
}

fn uniform(random: &mut Random) -> f32 {
    random.below(10_000) as f32 / 10_000.0
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Plays one game, and returns it with its answers.
fn play(children: &mut [Child; 2], is_adaptive: bool, seed: u64) -> (Game, Quiz) {
    let seat = |child: &Child| Seat::person("").expect("a name").with_questions(Some(child.set));
    let (board, seats) = (NamedBoard::of_mode(Mode::Classic, 0).board, children.iter().map(seat));
    let mut game =
        Game::new(board, Mode::Classic.rules(), seats.collect(), Dice::new(seed)).expect("a game");
    game.ask_every_turn();
    let mut quiz = Quiz { is_adaptive, ..Quiz::default() };
    children.iter_mut().for_each(|child| child.progress.add_game([]));
    while !game.is_over() {
        let (player, child) = (game.next(), &mut children[game.next()]);
        let wishes =
            is_adaptive.then(|| child.progress.wishes(child.set, &[], false, &mut child.random));
        let posed = quiz.pose(seed, (player, child.set), &[], &wishes.unwrap_or_default());
        let posed = posed.expect("a question").clone();
        let (prompt, choices) = (&posed.question.prompt, posed.question.choices.len());
        let is_right = child.answer(prompt, choices);
        child.progress.add(prompt, is_right);
        quiz.answer(player, (posed.right + usize::from(!is_right)) % choices);
        game.answer_for_a_star(is_right);
        game.roll().expect("a roll");
    }
    children.iter_mut().for_each(Child::sleep);
    (game, quiz)
}

/// The share right in the games after the first, and the median of the questions needed to know
/// the set, if half of the children come to know it.
fn measure(set: QuestionSet, ability: f32, is_adaptive: bool) -> (f32, Option<usize>) {
    let is_learnt = set.prompts().len() <= MOST_TO_LEARN;
    let (mut later, mut needed) = (Vec::new(), Vec::new());
    for pair in 0..CHILDREN / 2 {
        let mut children = [0, 1].map(|it| Child::new(set, ability, 2 * pair + it));
        let mut known_after = [None; 2];
        for day in 0..MOST_GAMES {
            if day > LATER_GAMES && (!is_learnt || !known_after.contains(&None)) {
                break;
            }
            let (_, quiz) = play(&mut children, is_adaptive, 1000 * pair + day as u64);
            let counted = quiz.replies.iter().filter(|_| (1..=LATER_GAMES).contains(&day));
            later.extend(counted.map(|reply| reply.is_right()));
            for (child, after) in children.iter().zip(&mut known_after) {
                *after = after.or(child.knows_the_set().then_some(child.asked));
            }
        }
        needed.extend(known_after);
    }
    needed.sort_by_key(|it| it.unwrap_or(usize::MAX));
    let share = later.iter().filter(|&&is_right| is_right).count() as f32 / later.len() as f32;
    (share, needed[needed.len() / 2].filter(|_| is_learnt))
}

/// A weak child on sums against a strong one on tables: the weak one's share of the wins, and the
/// questions that each has in a game.
fn unequal_pair(is_adaptive: bool) -> (f32, f32) {
    let sets = ["sums-10", "times-tables"].map(|it| it.parse().expect("a set"));
    let (pairs, games) = (400, 1 + LATER_GAMES as u64);
    let (mut wins, mut asked) = (0, 0);
    for pair in 0..pairs {
        let mut children =
            [0, 1].map(|it| Child::new(sets[it], ABILITIES[2 * it].1, 2 * pair + it as u64));
        let weak = pair as usize % 2;
        children.swap(0, weak);
        for day in 0..games {
            let (game, quiz) = play(&mut children, is_adaptive, 1000 * pair + day);
            (wins, asked) =
                (wins + usize::from(game.winner() == Some(weak)), asked + quiz.replies.len());
        }
    }
    let games = (pairs * games) as f32;
    (wins as f32 / games, asked as f32 / games / 2.0)
}

fn main() {
    println!(
        "| set | child | right, fixed | right, chosen | to know it, fixed | to know it, chosen | ratio |"
    );
    println!("|---|---|---|---|---|---|---|");
    for name in SETS {
        for (child, ability) in ABILITIES {
            let [(fixed, before), (chosen, after)] =
                [false, true].map(|it| measure(name.parse().expect("a set"), ability, it));
            let ratio = before.zip(after).map(|(before, after)| after as f32 / before as f32);
            let ratio = ratio.map_or("-".to_owned(), |it| format!("{it:.2}x"));
            let [before, after] =
                [before, after].map(|it| it.map_or("-".to_owned(), |it| it.to_string()));
            let [fixed, chosen] = [fixed, chosen].map(|share| 100.0 * share);
            println!(
                "| {name} | {child} | {fixed:.0}% | {chosen:.0}% | {before} | {after} | {ratio} |"
            );
        }
    }
    for (order, is_adaptive) in [("fixed", false), ("chosen", true)] {
        let (wins, asked) = unequal_pair(is_adaptive);
        println!(
            "{order}: a weak child wins {:.1}% against a strong one, with {asked:.1} questions each a game",
            100.0 * wins
        );
    }
}
