//! What went too deep, or used up a program's memory, steps or time.

use super::hints;
use super::trail::roughly;
use crate::interpreter::View;
use crate::language::heap::Stop;
use crate::language::runtime::{Fault, Place};
use crate::language::source::{Diagnostic, thousands};

const ASK_FOR_A_BASE_CASE: &str = "is there a base case, and does each call move towards it?";

/// What to look for after a recursion has gone too deep, and what to do if the program is right.
pub fn help_with_depth(view: &View, advice: Option<String>) -> String {
    let advice = advice.map_or(ASK_FOR_A_BASE_CASE.into(), |advice| advice + ".");
    match view.host.has_flags() {
        true => format!(
            "{advice} If it really goes this deep, raise --max-depth from {}",
            thousands(view.max_depth as u64)
        ),
        false => advice,
    }
}

pub fn explain_depth(view: &View, calls: &mut Vec<Place>, error: &mut Diagnostic) {
    start_at_the_recursion(calls);
    error.message = format!(
        "the recursion{} is more than {} calls deep",
        in_procedure(calls),
        thousands(view.max_depth as u64)
    );
    error.help = Some(help_with_depth(view, hints::endless(view, calls)));
}

/// The call that met the limit is by chance; the one that fills the stack is to blame.
fn start_at_the_recursion(calls: &mut Vec<Place>) {
    let most = calls.iter().map(|call| call.count).max().unwrap_or(0);
    calls.drain(..calls.iter().position(|call| call.count > most / 2).unwrap_or(0));
}

fn in_procedure(calls: &[Place]) -> String {
    let culprit = calls.iter().find_map(|call| call.latest.name());
    culprit.map_or(String::new(), |name| format!(" in `{name}`"))
}

/// `depth` is the most calls that are in progress at any one place.
pub fn explain(
    view: &View,
    stop: Stop,
    fault: &Fault,
    depth: u64,
    calls: &mut Vec<Place>,
    error: &mut Diagnostic,
) {
    let heap = &view.heap;
    let most = calls.iter().map(|call| call.count).max().unwrap_or(0);
    let is_recursion = depth > 1000 && view.stack_bytes() > 2 * heap.bytes();
    // The library's `map` goes as deep as its list is long, and then the list is to blame.
    let is_deep = is_recursion || (most > 1000 && view.stack_bytes() > heap.bytes() / 16);
    if stop == Stop::Memory && is_deep {
        start_at_the_recursion(calls);
    }

    let culprit = in_procedure(calls);
    let primitive = fault
        .primitive
        .as_ref()
        .map(|call| view.primitives[call.number].name)
        .filter(|name| !name.starts_with('%'));
    let is_one_request = heap.bytes_in_use() < (heap.limit / 4).min(32 << 20);

    // What happened, what to look for, and what to do if the program is right.
    let (what, help, remedy) = match (stop, primitive) {
        (Stop::Memory, _) if is_recursion => (
            format!(": the recursion{culprit} is {} calls deep", roughly(depth)),
            Some(ASK_FOR_A_BASE_CASE),
            Some("If it really goes this deep, raise --max-memory"),
        ),
        (Stop::Memory, _) if is_deep => (
            format!(
                ": data takes {} MB, and the recursion{culprit}, {} calls deep, takes {} MB",
                heap.bytes() >> 20,
                roughly(depth),
                view.stack_bytes() >> 20
            ),
            Some("is there more data than you meant to make, or does the recursion never end?"),
            Some("If it really needs this much, raise --max-memory"),
        ),
        (Stop::Memory, Some(name)) if is_one_request => (
            format!(": the result of `{name}`{culprit} would not fit"),
            None,
            Some("the limit is set by --max-memory"),
        ),

        (Stop::Memory, _) => (
            format!(": the data made{culprit} keeps growing"),
            Some(
                "is there more of it than you meant to make, or does a loop allocate without ever ending?",
            ),
            Some("If it really needs this much, raise --max-memory"),
        ),
        _ => (culprit, Some("does each loop move towards its end?"), None),
    };
    let remedy = remedy.filter(|_| view.host.has_flags());
    let help: Vec<&str> = help.into_iter().chain(remedy).collect();
    error.message += &what;
    error.help = hints::endless(view, calls).or((!help.is_empty()).then(|| help.join(" ")));
}
