//! The die is fair, and a seed means the same rolls for ever.

use super::*;

/// Worked out with a separate implementation of ChaCha8. These must never change.
const PINNED: [(u64, &str); 3] = [
    (0, "6244366522412534232551452225452163565533456435543355522634116161111325"),
    (7, "3222233542631641421461134411232336541131541226126416651615221362416511"),
    (u64::MAX, "5566133615245524456616213124254416254336116544545454635216513155235256"),
];

fn rolls(mut dice: Dice, count: usize) -> String {
    (0..count).map(|_| roll_dice(&mut dice, Die::Usual).to_string()).collect()
}

/// Pearson's statistic for counts that should be equal.
fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn a_seed_gives_the_same_rolls_in_every_release() {
    for (seed, pinned) in PINNED {
        assert_eq!(rolls(Dice::new(seed), pinned.len()), pinned);
    }
}

#[test]
fn given_rolls_come_before_the_seeded_ones() {
    let (seed, pinned) = PINNED[1];
    let dice = Dice::new(seed).starting_with([3, 4, 5].map(face));
    assert_eq!(rolls(dice, 3 + pinned.len()), format!("345{pinned}"));
}

#[test]
fn a_face_is_one_to_six_however_it_is_made() {
    for pips in 0..=u8::MAX {
        let expected = (1..=6).contains(&pips).then_some(pips);
        assert_eq!(Face::new(pips).ok().map(Face::get), expected);
        assert_eq!(format!(" {pips} ").parse().ok().map(Face::get), expected);
        assert_eq!(serde_json::from_str(&pips.to_string()).ok().map(Face::get), expected);
    }
    for text in ["", "7", "-1", "2.5", "257", "six"] {
        let refusal = text.parse::<Face>().unwrap_err();
        assert_eq!(refusal, FaceError(text.into()));
    }
}

#[test]
fn a_person_and_the_computer_roll_every_face_evenly() {
    let mut counts = [[0; 6]; 2];
    for seed in 0.. {
        let seats = vec![Seat::person("Red").unwrap()];
        let mut game = Game::new(classic(), USUAL, seats, Dice::new(seed)).unwrap();
        while game.winner().is_none() {
            let made = play_roll(&mut game);
            counts[made.player][usize::from(made.roll.get() - 1)] += 1;
        }
        if counts[1].iter().sum::<u32>() >= 60_000 {
            break;
        }
    }
    // A fair die passes this limit 999 times in 1,000.
    assert!(counts.iter().all(|counts| chi_squared(counts) < 20.5), "{counts:?}");
}

#[test]
fn a_roll_says_nothing_of_the_next() {
    let (mut dice, mut pairs) = (Dice::new(1), [0; 36]);
    for _ in 0..36_000 {
        let [first, second] =
            [(); 2].map(|()| usize::from(roll_dice(&mut dice, Die::Usual).get() - 1));
        pairs[6 * first + second] += 1;
    }
    // Independent rolls pass this limit 999 times in 1,000.
    assert!(chi_squared(&pairs) < 66.6, "{pairs:?}");
}

#[test]
fn the_small_die_shows_one_two_and_three_evenly() {
    let (mut dice, mut counts) = (Dice::new(1), [0_u32; 6]);
    (0..6_000).for_each(|_| counts[usize::from(roll_dice(&mut dice, Die::Small).get()) - 1] += 1);
    assert!(counts[..3].iter().all(|count| count.abs_diff(2_000) < 120), "{counts:?}");
    assert_eq!(counts[3..], [0; 3]);
}

#[test]
fn three_snakes_in_a_row_stop_the_small_die() {
    let walled = board(4, 3, &[], &[[5, 1], [6, 1], [7, 1]]);
    assert_eq!(walled.check_playable(&USUAL), Ok(()));
    assert_eq!(walled.check_playable(&SMALL), Err(Unplayable::Unfinishable(vec![0, 1, 2, 3, 4])));
}
