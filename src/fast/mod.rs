//! Speed, and nothing else: a compiler and its register machine. They must give the results that
//! the plain evaluator gives.

pub mod compile;

pub mod machine;
