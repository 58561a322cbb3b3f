//! Writes the board, or a whole game, to a file, to print and play on paper.

use std::path::PathBuf;

use art::{Export, ExportError, Format, Paper, Raster, Theme};
use serde::{Deserialize, Serialize};
use store::{ExportOptions, usual_paper};
use ui::engine::FileShower;

use super::board_in_use::BoardInUse;
use super::setting_widgets::on_or_off;
use crate::board::BoardArt;
use crate::game::KnownPlayers;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 760.0, squat: 620.0, tall: 440.0 };
const PREVIEW: ByEveryShape<f32> =
    ByEveryShape { wide: 300.0, squat: 240.0, low: 190.0, tall: 250.0, narrow: 180.0 };
const HINT_HEIGHT: f32 = 42.0;
const FORMATS: [Format; 3] = [Format::Pdf, Format::Png, Format::Svg];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PrintChoices { is_kit: true, paper: usual_paper(), is_low_ink: false })
        .add_systems(OnEnter(Menu::Print), |mut commands: Commands| {
            commands.insert_resource(Written(None))
        })
        .add_systems(Update, while_open(Menu::Print, spawn_choices));
}

#[derive(Resource)]
struct PrintChoices {
    is_kit: bool,
    paper: Paper,
    is_low_ink: bool,
}

/// The last file that was written since the dialog opened.
#[derive(Resource)]
struct Written(Option<PathBuf>);

#[derive(PartialEq, Serialize, Deserialize)]
struct InLowInk(BoardArt);

impl Subject for InLowInk {
    fn paint(&self, _: &Theme, room: UVec2) -> Raster {
        self.0.paint(Theme::low_ink(), room)
    }
}

fn spawn_choices(mut commands: Commands, in_use: Res<BoardInUse>, shape: Res<Shape>) {
    let (shape, art) = (*shape, BoardArt::whole(in_use.art.named().clone()));
    let preview = bind(move |choices: &PrintChoices| match choices.is_low_ink {
        true => Picture::of(InLowInk(art.clone())),
        false => Picture::of(art.clone()),
    });
    let hint = bind(|choices: &PrintChoices| match choices.is_kit {
        true => phrase!("print-kit-hint"),
        false => phrase!("print-board-hint"),
    });
    let hint = (
        row().high(HINT_HEIGHT).padded_sides(GAP),
        children![fitted_paragraph(hint, Size::Snug, Tone::InkSoft, Justify::Start)],
    );
    let choices = children![contents(shape), paper_and_ink(shape), hint, formats(shape)];
    let page = illustrated(preview, PREVIEW[shape], choices, shape);
    commands.spawn(dialog(phrase!("print-title"), WIDTH[shape], Spawn(page)));
}

fn contents(shape: Shape) -> impl Bundle {
    let options = vec![
        (true, button("kit", phrase!("print-kit"))),
        (false, button("board-only", phrase!("print-board-only"))),
    ];
    let choose = |it: &mut PrintChoices, is_kit| it.is_kit = is_kit;
    let options = segments(options, bind(|it: &PrintChoices| it.is_kit), choose);
    group(phrase!("print-what"), options, shape)
}

fn paper_and_ink(shape: Shape) -> impl Bundle {
    let size = |paper: Paper| {
        (paper, button(paper.keyword(), phrase!("print-paper-name", id = paper.keyword())))
    };
    let choose = |it: &mut PrintChoices, paper| it.paper = paper;
    let sizes = segments(Paper::ALL.map(size).into(), bind(|it: &PrintChoices| it.paper), choose);
    let is_low = bind(|it: &PrintChoices| it.is_low_ink);
    let ink = button("low-ink", phrase!("print-low-ink"))
        .spoken(on_or_off(phrase!("print-low-ink"), is_low.clone()))
        .chosen(is_low)
        .on_press(|_: On<Activate>, mut choices: ResMut<PrintChoices>| choices.is_low_ink ^= true);
    group(
        phrase!("print-paper"),
        (row().gap(2.0 * GAP), children![(column().stretchy(), children![sizes]), ink]),
        shape,
    )
}

fn formats(shape: Shape) -> impl Bundle {
    let formats = FORMATS.map(|format| {
        let plan =
            button(format.extension(), Phrase::from(format.extension().to_uppercase())).stretchy();
        let is_usual = format == FORMATS[0];
        let plan = if is_usual { plan.kind(ButtonKind::Primary) } else { plan };
        let plan = if shape == Shape::Wide { plan.icon(Icon::Print) } else { plan };
        let press = move |_: On<Activate>, mut commands: Commands| {
            commands.run_system_cached_with(export, format)
        };
        (plan.on_press(press), DefaultFocus(is_usual))
    });
    let open = button("open", phrase!("print-open"))
        .kind(bind(|it: &Written| ButtonKind::Plain.resting_unless(it.0.is_some())))
        .stretchy()
        .on_press(show_written);
    (row().gap(TIGHT_GAP), Children::spawn((spawn_all(formats), Spawn(open))))
}

#[derive(Component)]
struct Drawing(Format);

/// Draws the file on a worker and then saves it, so that no roll waits for the disk meanwhile.
fn export(
    In(format): In<Format>,
    mut commands: Commands,
    (in_use, players): (Res<BoardInUse>, Res<KnownPlayers>),
    choices: Res<PrintChoices>,
    theme: Res<CurrentTheme>,
    workers: Res<Workers>,
    under_way: Query<&Drawing>,
) {
    if under_way.iter().all(|drawing| drawing.0 != format) {
        let options = ExportOptions {
            theme: if choices.is_low_ink { Theme::low_ink() } else { theme.0 },
            format,
            paper: choices.paper,
            kit: (choices.is_kit && format == Format::Pdf).then_some(in_use.rules),
            outfits: players.outfits(),
        };
        let board = in_use.art.named().clone();
        let drawing = workers.paint((board, options), |(board, options)| {
            (board.export(options), text::board_name(&board.name).to_string())
        });
        let save = move |(drawn, name), world: &mut World| save(drawn, name, format, world);
        commands.spawn((Drawing(format), drawing.then(save)));
    }
}

fn save(drawn: Result<Export, ExportError>, name: String, format: Format, world: &mut World) {
    let Export { bytes, warning } = match drawn {
        Ok(export) => export,
        Err(ExportError(cause)) => {
            return world.trigger(Notice(phrase!("print-not-drawn", cause = cause)));
        }
    };
    let write = move |store: &Store| {
        store.write_export(&name, format.extension(), &bytes).map_err(|why| {
            phrase!("print-failed", folder = store.export_dir(), cause = text::file_fault(&why))
        })
    };
    let writing = world.resource::<Disk>().run(write);
    world.spawn(writing.then(|written, world| match written {
        Ok(file) => {
            world.trigger(Notice(phrase!("print-saved", file = file.as_path())));
            world.insert_resource(Written(Some(file)));
        }
        Err(why) => world.trigger(Notice(why)),
    }));
    warning.into_iter().for_each(|warning| world.trigger(Notice(warning)));
}

fn show_written(
    _: On<Activate>,
    mut commands: Commands,
    written: Res<Written>,
    shower: Res<FileShower>,
    workers: Res<Workers>,
) {
    if let (Some(file), FileShower(show)) = (written.0.clone(), *shower) {
        commands.spawn(workers.start(move || (show(&file), file)).then(
            |(is_shown, file), world| {
                if !is_shown {
                    world.trigger(Notice(phrase!("print-not-opened", file = file.as_path())));
                }
            },
        ));
    }
}
