//! The editor's document: the board that is being made, and its undo history.

use std::collections::VecDeque;

use art::Quad;
use store::{BoardDraft, Design};

use super::tool_state::ToolState;
use crate::prelude::*;

const MOST_UNDOS: usize = 500;

#[derive(Resource)]
pub(crate) struct Document {
    draft: BoardDraft,
    /// The design that the document began with, if it is a new one.
    untouched: Option<Design>,
    past: VecDeque<Design>,
    future: Vec<Design>,
    /// The run of changes that the last one belonged to.
    run: Option<Run>,
    pub(super) tool_state: ToolState,
    pub(super) panel: Panel,
}

/// Changes that follow one another, and are undone together.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Run {
    Name,
    Words(Cell),
    Size,
    Corner(usize),
}

/// What is offered beside the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Panel {
    Tools,
    Size,
    World,
    /// The grid is being put over a photo.
    LineUp,
}

impl Document {
    pub(super) fn new(draft: BoardDraft, is_new: bool) -> Self {
        let is_lining_up = draft.design.photo_to_straighten().is_some();
        Self {
            untouched: is_new.then(|| draft.design.clone()),
            past: VecDeque::new(),
            future: Vec::new(),
            run: None,
            tool_state: ToolState::default(),
            panel: if is_lining_up { Panel::LineUp } else { Panel::Tools },
            draft,
        }
    }

    pub(super) fn draft(&self) -> &BoardDraft {
        &self.draft
    }

    pub fn design(&self) -> &Design {
        &self.draft.design
    }

    pub fn board(&self) -> &Board {
        &self.design().board
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.untouched.as_ref() == Some(self.design())
    }

    pub(super) fn change(&mut self, run: Option<Run>, change: impl FnOnce(&mut Design)) {
        let before = self.design().clone();
        change(&mut self.draft.design);
        if before == *self.design() {
            return;
        }
        if run.is_none() || run != self.run {
            if self.past.len() == MOST_UNDOS {
                self.past.pop_front();
            }
            self.past.push_back(before);
        }
        self.run = run;
        self.future.clear();
        self.let_go();
    }

    /// Makes a change that follows from the last one, and is no undo step of its own.
    pub(super) fn complete(&mut self, change: impl FnOnce(&mut Design)) {
        change(&mut self.draft.design);
    }

    /// Resizes the board. Within one run, what a smaller size cut off comes back with a larger.
    pub(super) fn resize(&mut self, columns: u16, rows: u16, cells: Option<Cell>) {
        let first = self.past.back().filter(|_| self.run == Some(Run::Size));
        let resized = first.unwrap_or(self.design()).board.resized(columns, rows, cells);
        self.change(Some(Run::Size), |design| design.board = resized);
    }

    pub(super) fn move_grid(&mut self, run: Option<Run>, moved: impl FnOnce(Quad) -> Quad) {
        self.change(run, |design| {
            if let Some(photo) = &mut design.photo {
                let grid = moved(photo.grid);
                design.picture.take_if(|_| grid != photo.grid);
                photo.grid = grid;
            }
        });
    }

    pub(super) fn show(&mut self, panel: Panel) {
        (self.panel, self.run, self.tool_state.corner) = (panel, None, 0);
        self.let_go();
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(before) = self.past.pop_back() {
            let undone = self.go_to(before);
            self.future.push(undone);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(after) = self.future.pop() {
            let left = self.go_to(after);
            self.past.push_back(left);
        }
    }

    fn go_to(&mut self, design: Design) -> Design {
        let left = std::mem::replace(&mut self.draft.design, design);
        let has_lost_photo = self.panel == Panel::LineUp && self.design().photo.is_none();
        self.show(if has_lost_photo { Panel::Tools } else { self.panel });
        left
    }

    /// Drops any held end of a jump, which may be gone, and keeps the cursor on the board.
    pub(super) fn let_go(&mut self) {
        (self.tool_state.held, self.tool_state.remark) = (None, None);
        self.tool_state.cursor = self.tool_state.cursor.clamp(1, self.board().cells());
    }
}
