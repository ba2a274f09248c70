//! The calls that led to an error, with their arguments.

use unicode_width::UnicodeWidthStr;

use crate::interpreter::View;
use crate::language::heap::{Tag, Value};
use crate::language::runtime::{Call, Place};
use crate::language::source::{Diagnostic, thousands};
use crate::tools::draw::cut;

const MAX_PLACES_SHOWN: usize = 12;
const MAX_ARGUMENTS: usize = 12;

/// A call gets at least this many columns, however long the rest of its line is.
const LEAST_ROOM: usize = 40;

const UNKNOWN: &str = "<unknown>";

pub fn roughly(count: u64) -> String {
    let tenths = (count + 50_000) / 100_000;
    match count {
        ..1_000_000 => thousands(count),
        _ if tenths < 100 && !tenths.is_multiple_of(10) => {
            format!("about {}.{} million", tenths / 10, tenths % 10)
        }
        _ => format!("about {} million", (count + 500_000) / 1_000_000),
    }
}

/// "in (f 1)", "called from (g 2) (file:3)", and so on outwards. `places` are the user's.
pub fn add(view: &View, error: &mut Diagnostic, places: &[Place]) {
    let Some((innermost, callers)) = places.split_first() else { return };
    let callers = by_line(view, callers);
    let mut trail = Trail { view, notes: Vec::new() };

    if innermost.latest.lambda.is_some() {
        trail.add("in ", innermost, "");
    }
    let hidden = MAX_PLACES_SHOWN - 3..callers.len().saturating_sub(3);
    for (index, (line, place)) in callers.iter().enumerate() {
        if !hidden.contains(&index) {
            trail.add("called from ", place, &format!(" ({line})"));
        } else if index == hidden.start {
            trail.notes.push(format!("... and {} other places ...", hidden.len()));
        }
    }

    error.notes.extend(trail.notes);

    error.lacks_caller = places.last().is_some_and(|place| place.latest.lambda.is_some());
}

/// One procedure's calls from one line are one place, as far as a reader can tell.
fn by_line(view: &View, places: &[Place]) -> Vec<(String, Place)> {
    let mut lines: Vec<(String, Place)> = Vec::new();
    for place in places {
        let line = view.sources.line_of(place.latest.span);
        let code = |place: &Place| place.latest.lambda.as_ref().map(|lambda| lambda.span);
        match lines.iter_mut().rev().take(100).find(|it| it.0 == line && code(&it.1) == code(place))
        {
            Some((_, earlier)) => {
                earlier.count += place.count;
                if place.age > earlier.age {
                    (earlier.first, earlier.age) = (place.first.clone(), place.age);
                }
            }
            None => lines.push((line, place.clone())),
        }
    }
    lines
}

struct Trail<'a> {
    view: &'a View,
    notes: Vec<String>,
}

impl Trail<'_> {
    fn add(&mut self, before: &str, place: &Place, after: &str) {
        if place.count == 1 {
            return self.note(before, &place.latest, after);
        }
        self.note(before, &place.latest, &format!("{after}, {} times", roughly(place.count)));
        if place.first.arguments.iter().any(|&argument| argument != Value::UNASSIGNED) {
            self.note("  the first of those was ", &place.first, "");
        }
    }

    fn note(&mut self, before: &str, call: &Call, after: &str) {
        // A note is set in from the margin, too.
        let room = self.view.host.screen().width.saturating_sub(before.len() + after.width() + 6);

        self.notes
            .push(format!("{before}{}{after}", call_text(self.view, call, room.max(LEAST_ROOM))));
    }
}

/// `(scan '(7 8) 401)`. If that is too long, the longest arguments are cut.
pub fn call_text(view: &View, call: &Call, room: usize) -> String {
    let Some(lambda) = &call.lambda else { return "the top level".into() };
    let (required, rest) = call.arguments.split_at(lambda.required().min(call.arguments.len()));
    let more = rest.iter().flat_map(|&rest| view.heap.cars(rest));
    let mut arguments: Vec<Value> =
        required.iter().copied().chain(more).take(MAX_ARGUMENTS + 1).collect();
    let ending = match rest {
        _ if arguments.len() > MAX_ARGUMENTS => " ...".into(),
        [Value::UNASSIGNED] => format!(" . {UNKNOWN}"),
        _ => String::new(),
    };
    arguments.truncate(MAX_ARGUMENTS);

    let written = |each: usize| {
        let operands: String =
            arguments.iter().map(|&it| format!(" {}", operand(view, it, each))).collect();
        match call.name() {
            Some(name) if !name.text().contains(' ') => format!("({name}{operands}{ending})"),
            name => {
                let what = name.map_or("lambda".into(), |name| name.to_string());
                format!(
                    "a {what}{}{operands}{ending}",
                    if arguments.is_empty() { "" } else { " given" }
                )
            }
        }
    };
    let shares =
        std::iter::successors(Some(room), |share| Some(share * 3 / 4).filter(|&it| it >= 8));
    shares.map(written).find(|text| text.width() <= room).unwrap_or_else(|| cut(&written(8), room))
}

/// A value as one would write it in a call, in about `room` columns.
pub fn operand(view: &View, value: Value, room: usize) -> String {
    if value == Value::UNASSIGNED {
        return UNKNOWN.into();
    }
    if let Some(name) = view.procedure_name(value) {
        return cut(&name.text(), room);
    }
    let is_data = value.has(Tag::Pair) || value == Value::NIL || value.as_symbol().is_some();
    cut(&format!("{}{}", if is_data { "'" } else { "" }, view.brief(value, room)), room)
}
