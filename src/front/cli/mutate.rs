//! `mutate`: tests a check, by trying it on small changes to a right answer.

use super::arguments::Mutate;
use super::batch::on_all_cores;
use super::examiner::Examiner;
use super::sandbox::{Held, Sandbox};
use super::status::{Outcome, Status, succeed_if};
use super::{console, exercises, files};
use crate::language::source::{counted, plain_path, printable};
use crate::tools::check::Verdict;
use crate::tools::check::mutants::mutants;
use crate::tools::check::submission::file::File;

pub fn mutate(arguments: &Mutate, examiner: Examiner) -> Outcome {
    let refuse = |why: String| Status::WRONG_CALL.because(why);
    let [exercise] = &exercises::to_check(arguments.rules.exercise.as_deref(), &[])?[..] else {
        return Err(refuse("give --exercise just one exercise".into()));
    };
    let path = &arguments.file;
    let (name, text) = (path.display().to_string(), files::read_text(path)?);
    let check = |text: &str| {
        let held = Held::from_iter([(plain_path(path), text.into())]);
        let sandbox = Sandbox { held: held.into(), ..Sandbox::open(path) };
        examiner.check_file(&File::new(path, path, Some(text.into())), exercise, &sandbox)
    };

    let report = check(&text);
    if report.verdict != Verdict::Correct {
        return Err(refuse(format!(
            "the answer must be right, but {name} is {}: {}",
            report.verdict.word(),
            report.message
        )));
    }
    let mut all = mutants(&text).map_err(|error| refuse(error.message))?;
    // Each has an equal chance to be among them, and the seed says which are.
    let every = arguments.every;
    all = all.into_iter().skip((examiner.seed() % every as u64) as usize).step_by(every).collect();

    let places: Vec<String> = all.iter().map(|mutant| format!("{name}:{}", mutant.line)).collect();
    let batch =
        on_all_cores(&places, examiner.signals, |index| (index, check(&all[index].text).verdict));
    let survivors = batch.finished.iter().filter(|(_, verdict)| *verdict == Verdict::Correct);
    let lines: Vec<String> = survivors
        .map(|&(at, _)| {
            printable(&format!("{}: {} => {}", places[at], all[at].old, all[at].new)) + "\n"
        })
        .collect();
    console::say(&lines.concat());
    batch.outcome()?;
    console::say(&format!("{} of {} passed.\n", lines.len(), counted(all.len(), "mutant")));
    succeed_if(lines.is_empty())
}
