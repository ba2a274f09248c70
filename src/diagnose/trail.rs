//! The calls that led to an error.

use crate::interpreter::Session;
use crate::runtime::{Call, Caller};
use crate::source::{Diagnostic, thousands};

const MAX_CALLS_SHOWN: usize = 12;

pub fn roughly(count: u64) -> String {
    if count < 1_000_000 {
        thousands(count)
    } else {
        format!("about {} million", (count + 500_000) / 1_000_000)
    }
}

/// "in f", "called from g (file:3)", and so on outwards.
pub fn add(session: &Session, error: &mut Diagnostic, calls: &[Call]) {
    let Some((innermost, callers)) = calls.split_first() else { return };
    let times = |call: &Call| match call.count {
        1 => String::new(),
        count => format!(", {} times", roughly(count)),
    };
    let called_from = |call: &Call| {
        let place = session.sources().line_of(call.span);
        format!("called from {} ({place}){}", call.caller, times(call))
    };

    let notes = &mut error.notes;
    if innermost.caller != Caller::TopLevel {
        notes.push(format!("in {}{}", innermost.caller, times(innermost)));
    }
    if callers.len() <= MAX_CALLS_SHOWN {
        notes.extend(callers.iter().map(called_from));
    } else {
        notes.extend(callers[..MAX_CALLS_SHOWN - 3].iter().map(called_from));
        notes.push(format!("... and {} other places ...", callers.len() - MAX_CALLS_SHOWN));
        notes.extend(callers[callers.len() - 3..].iter().map(called_from));
    }
    error.lacks_caller = callers.last().unwrap_or(innermost).caller != Caller::TopLevel;
}
