//! The product from outside: the command, a real terminal, and the public Rust interface.
//! They are one test program, because each program takes time to link.

mod accounting;
mod again;
mod answers;
mod book;
mod classes;
mod command_line;
mod common;
mod debugger;
mod depth;
mod descriptions;
mod docs;
mod editing;
mod exercises;
mod faithful;
mod finding;
mod interpreted;
mod library;
mod marking;
mod mini;
mod mutants;
mod newcomer;
mod paths;
mod pictures;
mod plain_evaluator;
mod queens;
mod remarking;
mod sections;
mod session;
mod sheet;
mod steps;
mod structure;
mod study;
#[cfg(unix)]
mod terminal;
mod workbench;
