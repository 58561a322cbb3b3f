//! The states that say which screen and dialog are showing, and which part of a turn.

use bevy::prelude::*;
use ui::Dialogs;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<GameState>().init_state::<Menu>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum GameState {
    #[default]
    Setup,
    Playing,
    Won,
    /// A board is being made.
    Editing,
    /// A class's whiteboard.
    Teaching,
}

/// The part of a turn that is on the screen. It is a field of `Shown`, because a Bevy state would
/// change a frame later than the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Starting,
    Waiting,
    Rolling,
    /// Between two dice, or between a team's counters.
    Choosing,
    /// A person is finding the squares of their move.
    Counting,
    Answering,
    Moving,
    Over,
}

/// The open dialog. One is open at a time, over any screen, and playback pauses beneath it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Menu {
    #[default]
    Closed,
    Pause,
    HowToPlay,
    Settings,
    Access,
    Language,
    Print,
    Share,
    EarlierGames,
    /// Deleting the earlier game at this place in their list.
    ConfirmDeleteGame(usize),
    Backup,
    /// Ending a game early.
    ConfirmFinish,
    ConfirmRestart,
    /// Leaving a game for Setup.
    ConfirmLeave,
    ConfirmQuit,
    ConfirmNewGame,
    HouseRules,
    Questions,
    /// The tables to multiply and divide by.
    Tables,
    Progress,
    /// Opening or pasting somebody's own questions.
    OwnQuestions,
    /// Those questions, to be looked over.
    Sheet,
    SheetColumns,
    /// What this column of the sheet holds.
    SheetColumn(usize),
    Boards,
    Surprise,
    /// What else can be done with the chosen board.
    BoardActions,
    DeletedBoards,
    /// Keys for the name of the board that is being made.
    BoardName,
    /// Keys for the words on this square of it.
    Words(u16),
    /// The known players, to choose this seat's from.
    Who(usize),
    /// The album of this seat's player.
    Album(usize),
    /// Renaming, merging or removing this seat's player.
    ChangePlayer(usize),
    /// Keys for their new name.
    RenamePlayer(usize),
    /// Whom they are to be merged with.
    MergePlayer(usize),
    /// The removed and merged players, reached from this seat.
    GonePlayers(usize),
    /// The character and way of moving of this seat's player.
    Player(usize),
    /// Keys for the name of this seat's player.
    Keyboard(usize),
    Story,
    /// Invite or Join.
    PlayTogether,
    Invite,
    /// Asks for the address of a server that is far away.
    Server,
    Join,
    /// Asks somebody who has followed a room's link who they are.
    Arrival,
    /// Who is in the room, and the door.
    Visitors,
    React,
    ConfirmLeaveRoom,
    ConfirmCloseRoom,
    ConfirmRemove,
    /// Starting a class, and the earlier lessons and tables.
    Class,
    EarlierTable,
    /// Deleting the lesson or table at this place in their list.
    ConfirmForget(usize),
    /// Warns that the table of the class on the whiteboard is private.
    ConfirmTable,
    Table,
    Children,
    Child,
    /// Keys for that child's name.
    ChildKeys,
    ConfirmRemoveChild,
    ConfirmFinishClass,
    /// Who is at a pupil's device.
    Pupils,
    /// Keys for the name of this seat's pupil.
    PupilKeys(usize),
}

impl Menu {
    pub fn needs_a_room(self) -> bool {
        use Menu::*;
        matches!(self, Invite | Arrival | Visitors | React | Pupils | PupilKeys(_))
            || matches!(self, ConfirmLeaveRoom | ConfirmCloseRoom | ConfirmRemove)
    }

    /// Whether whatever is dropped or pasted on it is questions.
    pub fn takes_questions(self) -> bool {
        use Menu::*;
        matches!(self, Questions | OwnQuestions | Sheet | SheetColumns | SheetColumn(_))
    }
}

impl Dialogs for Menu {
    fn back(self) -> Self {
        match self {
            Self::Closed | Self::HowToPlay | Self::Settings | Self::Language => Self::Pause,
            Self::EarlierGames | Self::Backup => Self::Pause,
            Self::ConfirmFinish | Self::ConfirmRestart | Self::ConfirmLeave => Self::Pause,
            Self::Album(seat) | Self::GonePlayers(seat) => Self::Who(seat),
            Self::ChangePlayer(seat) => Self::Album(seat),
            Self::RenamePlayer(seat) | Self::MergePlayer(seat) => Self::ChangePlayer(seat),
            Self::Access => Self::Settings,
            Self::Join => Self::PlayTogether,
            Self::ConfirmDeleteGame(_) => Self::EarlierGames,
            Self::Surprise | Self::BoardActions => Self::Boards,
            Self::DeletedBoards => Self::BoardActions,
            Self::OwnQuestions | Self::Sheet | Self::Tables | Self::Progress => Self::Questions,
            Self::Class => Self::Questions,
            Self::EarlierTable | Self::ConfirmForget(_) => Self::Class,
            Self::Child => Self::Children,
            Self::ChildKeys | Self::ConfirmRemoveChild => Self::Child,
            Self::PupilKeys(_) => Self::Pupils,
            Self::SheetColumns => Self::Sheet,
            Self::SheetColumn(_) => Self::SheetColumns,
            _ => Self::Closed,
        }
    }
}
