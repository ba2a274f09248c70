//! `completions` and `man`, both made from the grammar of the command line.

use super::status::{Outcome, Status};
use super::{arguments, console};

pub fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut arguments::command(), "sicp-run", &mut script);
    console::say(&String::from_utf8_lossy(&script));
    Ok(())
}

pub fn page() -> Outcome {
    let mut page = Vec::new();
    let rendered = clap_mangen::Man::new(arguments::command()).render(&mut page);
    rendered.map_err(|error| Status::FAILURE.because(error.to_string()))?;
    console::say(&String::from_utf8_lossy(&page));
    Ok(())
}
