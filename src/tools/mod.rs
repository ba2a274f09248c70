//! The teaching tools. They explain a program's errors, show it at work, and check exercises.

pub mod draw;

pub mod diagnose;

pub mod see;

#[cfg(feature = "present")]
pub mod exercises;

#[cfg(feature = "present")]
pub mod check;

#[cfg(feature = "cli")]
pub mod class;
