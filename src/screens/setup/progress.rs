//! For an adult: what each player knows, and keeps missing.

use rules::{Fact, Progress, Prompt, TopicProgress};
use store::{Player, Settings, progress_csv};

use crate::menus::{LISTING_WIDTH, Listed, listing, read_records, save_table};
use crate::prelude::*;

/// How many of a player's hardest questions are listed. The spreadsheet has them all.
const HARDEST: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Progress), read_records(Menu::Progress, read))
        .add_systems(Update, while_open(Menu::Progress, spawn_dialog));
}

fn read(store: &Store, _: &Settings) -> Vec<Listed> {
    let mut lines = Vec::from_iter(store.progress().iter().flat_map(lines_of));
    lines.extend(lines.is_empty().then(|| Listed::Words(phrase!("progress-none"))));
    lines
}

fn lines_of((player, progress): &(Player, Progress)) -> Vec<Listed> {
    let (outfit, name) = (player.choices.outfit(), text::shown_name(&player.name));
    let topic = |it: TopicProgress| {
        Listed::Bar(text::topic_progress(&it), it.known() as f32 / it.total() as f32)
    };
    let hard = |(prompt, &Fact { right, wrong, .. }): (&Prompt, &Fact)| {
        Listed::Pair(
            text::written(&prompt.to_string()),
            phrase!("progress-tally", right = right, wrong = wrong),
        )
    };
    let mut lines = vec![Listed::Person(outfit, name, Some(text::progress(progress)))];
    lines.extend(progress.topics().into_iter().map(topic));
    let hardest = progress.hardest();
    lines.extend((!hardest.is_empty()).then(|| Listed::Words(phrase!("progress-hardest"))));
    lines.extend(hardest.into_iter().take(HARDEST).map(hard));
    lines
}

fn spawn_dialog(mut commands: Commands, shape: Res<Shape>) {
    let save = save_table("progress", *shape, |_| |store: &Store| progress_csv(&store.progress()));
    commands.spawn(dialog(
        phrase!("progress-title"),
        LISTING_WIDTH,
        Spawn(listing(*shape, 0, save)),
    ));
}
