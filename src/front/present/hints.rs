//! An exercise's hints, one at a time.

use crate::language::read::layout;
use crate::tools::exercises::Exercise;

/// The hint at a place, counted from 0, or the last one. `more` says how to ask for the next.
pub fn as_text(exercise: &Exercise, at: usize, width: usize, more: &str) -> String {
    let count = exercise.hints.len();
    let at = at.min(count.saturating_sub(1));
    let Some(hint) = exercise.hints.get(at) else {
        return format!("Exercise {} has no hint.\n", exercise.id);
    };
    let text = format!("Hint {} of {count} for exercise {}: {hint}", at + 1, exercise.id);
    let more = if at + 1 < count && !more.is_empty() { format!("{more}\n") } else { String::new() };
    format!("{}\n{more}", layout::wrap(&text, width.min(100)))
}
