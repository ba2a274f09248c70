//! The language: text becomes syntax, syntax becomes core forms, and `eval` gives them their meaning.
//!
//! Each folder uses only the ones above it. A test holds the source to that order.

pub mod source;

pub mod number;

pub mod read;

pub mod expand;

pub mod heap;

pub mod runtime;

pub mod primitives;

pub mod eval;
