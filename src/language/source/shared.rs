//! The names that both Rust and the Scheme in `scheme/` use, apart from those of primitives.
//!
//! Each starts with `%`, which keeps it from the user's namespace.

// What a program is in the middle of. Each variable is `()` when that is nothing.

/// The exception handlers that are in force, innermost first.
pub const HANDLERS: &str = "%handlers";
/// The calls of `dynamic-wind` that are in progress.
pub const WINDS: &str = "%winds";
/// The processes of `parallel-execute` that could run.
pub const READY: &str = "%ready";
pub const IN_PROGRESS: [&str; 3] = [HANDLERS, WINDS, READY];

/// The procedure that leaves and enters calls of `dynamic-wind`, until these are the ones in progress.
pub const WIND_TO: &str = "%wind-to";

/// The values of a `define-values`, until they have their names.
pub const HELD: &str = "%held";

// The search that `amb` is making. Each variable is `#f` when there is none.

/// The way back to the latest choice.
pub const BACKTRACK: &str = "%backtrack";
/// Whether the next `amb` starts a new search.
pub const IS_NEW_PROBLEM: &str = "%is-new-problem";

// The evaluators and machines of chapters 4 and 5. Each variable is `#f` when there is none.

/// The procedure that says what an interpreted program or a register machine was doing.
pub const CONTEXT: &str = "%context";
/// The procedure with which a driver loop goes on after an error.
pub const RESTART: &str = "%restart";
/// The procedure that gives a hint and notes for an error.
pub const EXPLAIN: &str = "%explain";
/// It has a hint for a message with one of these in it, even where there is no context.
pub const EXPLAINED: [&str; 3] = ["nbound variable", "nknown procedure type", "o method"];

/// What an entry in a pause must know nothing of.
pub const SET_ASIDE: [&str; 3] = [BACKTRACK, CONTEXT, RESTART];

// Errors and tests.

/// The procedure that hands an error's message to the program's handler.
pub const SIGNAL: &str = "%signal";
/// The names of the procedures that are checks, such as `check-equal?`.
pub const CHECKS: &str = "%checks";
/// The procedure that counts one check as passed or failed.
pub const COUNT_CHECK: &str = "%tally!";
/// The numbers of checks that have passed and failed outside any test suite.
pub const TALLY: [&str; 2] = ["%checks-passed", "%checks-failed"];

// What the expander makes use of.

/// The macro that binds the parameters after `#!optional`.
pub const OPTIONALS: &str = "%optionals";
/// The macro that `stream` is under `#lang racket`.
pub const RACKETS_STREAM: &str = "%lazy-stream";
/// The first element of what `the-environment` gives inside a procedure.
pub const LOCAL_ENVIRONMENT: &str = "%local-environment";
/// The macro that makes the definitions of a `struct`.
pub const DEFINE_STRUCT: &str = "%define-struct";

// The debugger.

/// A vector that keeps the values in a paused program's calls from the collector.
pub const STACK: &str = "%stack";

// The check of exercise 2.42.

/// The procedure that calls `queens`, and gives its boards as a list.
pub const SOLUTIONS: &str = "%solutions";
/// The procedure that wraps another so that its two arguments are exchanged.
pub const SWAPPING: &str = "%swapping";

// The other checks.

/// The procedure that makes a stand-in for a predefined one, which notes that it is called.
pub const WATCHED: &str = "%watched";
/// The names of the stand-ins that have been called.
pub const CALLED: &str = "%called";
/// The procedure with which a check counts the choices that `amb` makes.
pub const ON_EACH_CHOICE: &str = "%on-each-choice!";

// These names are those of `scheme/kit/`.

/// The comparison of a case that names none.
pub const ALIKE: &str = "alike?";
/// The comparison of a prediction that names none.
pub const SAME_VALUE: &str = "same-value?";
/// The procedure that makes one input from a generator.
pub const GENERATE: &str = "%generate";
/// The procedure that makes an input again from its choices, in order to shrink it.
pub const REPLAY: &str = "%replay";
/// The procedure that hands the answer's text to the checks that read it.
pub const SHOW_ANSWER: &str = "%show-answer!";
/// What the answer has been found to lack, in words.
pub const LACK: &str = "%lack";
/// What is wrong with the answer, in words.
pub const COMPLAINT: &str = "%complaint";
/// Why the verdict is in doubt, in words.
pub const DOUBT: &str = "%doubt";
/// What a right answer is told besides, in words.
pub const FINDING: &str = "%finding";
/// Notes for the report.
pub const REMARKS: &str = "%remarks";
