//! The trail: the assignments that a search has made, so that `amb` can undo them when it goes back.
//!
//! It is a list, newest first. An assignment is a vector of a frame, a place in it and the old
//! value; for a global variable the frame is `#f`. Each choice leaves a mark, which is a pair of the
//! list whose element is the mark before it.

use super::{Result, Runtime};
use crate::language::expand::core::GlobalId;
use crate::language::heap::{Kind, Value};

/// A loop mostly assigns the same few variables again, and only their oldest values matter.
const LOOK_BACK: usize = 16;

#[derive(Clone, Copy)]
pub struct Trail {
    /// The list, and its latest mark. Each is `()` while there is no choice to go back to.
    pub roots: [Value; 2],
    /// The present top-level form has made a choice, or has gone back to one.
    pub is_recording: bool,
}

impl Trail {
    pub const EMPTY: Trail = Trail { roots: [Value::NIL; 2], is_recording: false };
}

#[derive(Clone, Copy)]
pub enum Location {
    Global(GlobalId),
    Local { frame: Value, index: usize },
}

impl Runtime {
    /// Call this just before one of the user's `set!`s, if the trail is recording.
    pub fn note_assignment(&mut self, location: Location) -> Result<()> {
        let [entries, mark] = self.trail.roots;
        let (place, old) = match location {
            // A frame that was made after the latest choice is gone once the search goes back.
            Location::Local { frame, .. } if !self.heap.is_older(frame, mark) => return Ok(()),
            Location::Local { frame, index } => {
                ([frame, Value::from_index(index)], self.heap.variables(frame)[index])
            }
            Location::Global(cell) => {
                ([Value::FALSE, Value::from_index(cell.index())], self.globals.look_up(cell)?)
            }
        };
        let assignment = |entry| self.heap.fields_of(entry, Kind::Vector);
        let mut since_the_mark = self.heap.cars(entries).take(LOOK_BACK).map_while(assignment);
        if !since_the_mark.any(move |earlier| earlier[..2] == place) {
            drop(since_the_mark);
            let entry = self.heap.object(Kind::Vector, &[place[0], place[1], old])?;
            self.trail.roots[0] = self.heap.cons(entry, entries)?;
        }
        Ok(())
    }

    /// Marks a choice, and records the assignments that follow it.
    pub fn mark_trail(&mut self) -> Result<Value> {
        let [entries, earlier] = self.trail.roots;
        let mark = self.heap.cons(earlier, entries)?;
        self.trail = Trail { roots: [mark; 2], is_recording: true };
        Ok(mark)
    }

    /// Undoes the assignments since a mark, and takes that mark away.
    pub fn undo_to(&mut self, mark: Value) {
        let mut entries = self.trail.roots[0];
        while let Some([entry, rest]) = self.heap.pair(entries) {
            if entries == mark {
                self.trail = Trail { roots: [rest, entry], is_recording: entry != Value::NIL };
                return;
            }
            match self.heap.fields_of(entry, Kind::Vector) {
                Some(&[Value::FALSE, cell, old]) => {
                    self.globals.store(GlobalId(cell.index() as u32), old)
                }
                Some(&[frame, index, old]) => self.heap.variables_mut(frame)[index.index()] = old,
                _ => {}
            }
            entries = rest;
        }
        self.trail = Trail::EMPTY;
    }
}
