//! What each tool does to a square, whichever device points at it.

use rules::Edit;
use text::comma_list;

use super::document::Document;
use super::tool_state::{Held, Tool};
use crate::prelude::*;

impl Document {
    pub(super) fn take_up(&mut self, tool: Tool) {
        self.tool_state.tool = tool;
        self.let_go();
    }

    /// Uses the current tool on a square, as for a click.
    pub(super) fn use_tool(&mut self, cell: Cell, commands: &mut Commands) {
        match (self.tool_state.tool, self.tool_state.held) {
            (Tool::Jumps, Some(held)) => self.put_down(held.over(cell), cell, commands),
            _ if cell == 0 => {}
            (Tool::Jumps, None) => self.pick_up(cell, commands),
            (Tool::Stamp(special), _) => {
                _ = self.edit(Edit::Stamp(cell, special), Sound::Sticker, commands)
            }
            (Tool::Words, _) => commands.set_state(Menu::Words(cell)),
            (Tool::RubOut, _) => _ = self.rub_out(Edit::RubOut(cell), commands),
        }
    }

    pub(super) fn pick_up(&mut self, cell: Cell, commands: &mut Commands) {
        let board = self.board();
        let old = board.jump_from(cell).or_else(|| board.jumps().find(|jump| jump.to == cell));
        if old.is_none() && cell == board.cells() {
            self.refuse(commands);
        } else if old.is_some() || cell != 0 {
            (self.tool_state.held, self.tool_state.remark) =
                (Some(Held { lifted_from: cell, old, at: None }), None);
            commands.trigger(Play(Sound::Click));
        }
    }

    fn put_down(&mut self, held: Held, cell: Cell, commands: &mut Commands) {
        let new = held.put_on(cell);
        if cell == held.lifted_from || new.from == new.to || new.from == 0 {
            return self.let_go();
        }
        let edit = held.old.map_or(Edit::Add(new), |old| Edit::Replace { old, new });
        if self.edit(edit, if new.is_ladder() { Sound::Ladder } else { Sound::Slide }, commands) {
            self.tool_state.newest = Some(new);
        }
    }

    /// Makes an edit that removes something, and tells whether anything was there.
    pub(super) fn rub_out(&mut self, edit: Edit, commands: &mut Commands) -> bool {
        self.edit(edit, Sound::Bump, commands)
    }

    /// Makes an edit, with its sound, and tells whether it changed anything.
    fn edit(&mut self, edit: Edit, sound: Sound, commands: &mut Commands) -> bool {
        // The one rule that a tool can break is that the last square is the finish.
        let Ok(board) = self.board().edited(edit) else {
            self.refuse(commands);
            return false;
        };
        let is_changed = board != *self.board();
        self.let_go();
        if is_changed {
            self.change(None, |design| design.board = board);
            commands.trigger(Play(sound));
            commands.trigger(Announce(what_is_on(self.board(), self.tool_state.cursor)));
        }
        is_changed
    }

    fn refuse(&mut self, commands: &mut Commands) {
        self.let_go();
        self.tool_state.remark = Some(phrase!("editor-last-is-finish"));
        commands.trigger(Play(Sound::Blocked));
    }
}

/// Says what is on a square, for a screen reader.
pub(super) fn what_is_on(board: &Board, cell: Cell) -> Phrase {
    let jumps = board.jumps().filter(|jump| jump.from == cell || jump.to == cell).map(text::jump);
    let words = text::words_on(board, cell);
    let things: Vec<_> = jumps
        .chain(board.special_on(cell).map(|it| text::special(it, &default())))
        .chain(words)
        .collect();
    let square = if cell == 0 { phrase!("editor-start") } else { cell.into() };
    if things.is_empty() {
        square
    } else {
        phrase!("editor-square", cell = square, things = comma_list(things))
    }
}
