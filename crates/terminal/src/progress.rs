//! `snl progress`: what each player knows, and keeps missing.

use std::io::Write;

use clap::Args;
use flags::BadInput;
use rules::{Fact, Progress, Prompt};
use session::json;
use store::{Player, Store, progress_csv};
use text::{Phrase, phrase, shown_name};

use super::Failure;
use super::style::{self, STRONG, paint};

#[derive(Args)]
pub(crate) struct Flags {
    /// Only this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// Print one JSON object for each player and question
    #[arg(long, conflicts_with = "csv")]
    json: bool,

    /// Print the same for a spreadsheet
    #[arg(long)]
    csv: bool,
}

pub(crate) fn run(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let mut all = store.progress();
    if let Some(typed) = &flags.player {
        let unknown = || BadInput(phrase!("flag-no-player", typed = &**typed));
        let id = store.players_without_writing().named(typed).ok_or_else(unknown)?.id;
        all.retain(|(player, _)| player.id == id);
    }
    if flags.csv {
        return Ok(std::io::stdout().write_all(&progress_csv(&all))?);
    } else if flags.json {
        for (Player { name, .. }, progress) in &all {
            for (prompt, Fact { right, wrong, .. }) in progress.facts() {
                json::print(&serde_json::json!({
                    "player": name,
                    "question": prompt.to_string(),
                    "right": right,
                    "wrong": wrong,
                }))?;
            }
        }
        return Ok(());
    }
    let reports = Vec::from_iter(all.iter().map(report));
    let words =
        if all.is_empty() { phrase!("progress-none").to_string() } else { reports.join("\n\n") };
    Ok(writeln!(anstream::stdout(), "{words}")?)
}

fn report((player, progress): &(Player, Progress)) -> String {
    let mut lines =
        vec![format!("{}  {}", paint(STRONG, shown_name(&player.name)), text::progress(progress))];
    lines
        .extend(progress.topics().into_iter().map(|it| format!("  {}", text::topic_progress(&it))));
    let row = |(prompt, fact): (&Prompt, &Fact)| {
        [Phrase::verbatim(prompt), fact.right.into(), fact.wrong.into()]
    };
    let rows = Vec::from_iter(progress.hardest().into_iter().map(row));
    let heading = [phrase!("progress-hardest"), phrase!("csv-right"), phrase!("csv-wrong")];
    lines.extend((!rows.is_empty()).then(|| format!("\n{}", style::table(heading, &rows))));
    lines.join("\n")
}
