//! `check`: a verdict on each file or each exercise, or for Gradescope a score for them all.

use std::path::PathBuf;

use super::arguments::{Check, ErrorFormat, ReportFormat};
use super::batch::{Batch, on_all_cores};
use super::examiner::{Assignment, Examiner};
use super::sandbox::Sandbox;
use super::status::{Outcome, Status, refuse_missing, succeed_if};
use super::submission::{Gathering, Submission};
use super::{console, exercises, files, watch};
use crate::front::present::{marks, verdicts};
use crate::interpreter::sections;
use crate::tools::check::submission::evidence::exercises_of;
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::{file_names, supplied};
use crate::tools::check::{Report, Verdict};
use crate::tools::class::mark::Student;
use crate::tools::exercises::{Exercise, Number};

/// What the command line asks for.
struct Request<'a> {
    paths: Vec<PathBuf>,
    choice: Option<String>,
    root: Option<&'a PathBuf>,
}

pub fn check(arguments: &Check, examiner: Examiner) -> Outcome {
    let (choices, mut paths): (Vec<PathBuf>, Vec<PathBuf>) =
        arguments.paths.iter().cloned().partition(|it| exercises::is_a_choice(it));
    paths.extend(paths.is_empty().then(|| ".".into()));
    let choices = choices.iter().map(|it| it.display().to_string());
    let choice = choices.chain(arguments.rules.exercise.clone()).reduce(|a, b| format!("{a},{b}"));
    let request = Request { paths, choice, root: arguments.root.as_ref() };

    let run = || once(&request, arguments.format, examiner);
    if arguments.watch {
        refuse_missing(&request.paths)?;
        return watch::again_and_again(&request.paths, examiner.signals, run);
    }
    run()
}

fn once(request: &Request, format: ReportFormat, examiner: Examiner) -> Outcome {
    // A teacher's description may be what has changed, so it is read each time.
    let exercises = exercises::to_check(request.choice.as_deref(), &[])?;
    if let ReportFormat::Gradescope = format {
        return for_gradescope(request, &exercises, examiner);
    }
    refuse_missing(request.paths.iter().chain(request.root))?;
    let has_folder = request.paths.iter().any(|path| path.is_dir());
    let is_by_exercise = exercises.len() > 1
        || request.paths.iter().any(|path| files::is_zip(path))
        || (has_folder && request.choice.is_some());
    let batch = match request.choice {
        _ if is_by_exercise => by_exercise(request, &exercises, examiner),
        Some(_) => by_file(request, Some(&exercises[0]), examiner)?,
        None => by_file(request, None, examiner)?,
    };

    let reports = &batch.finished;
    let has_others = reports.iter().any(|it| it.exercise != Number::QUEENS.to_string());
    console::say(&match (format, &reports[..]) {
        (ReportFormat::Json, _) => verdicts::as_json(reports),
        (ReportFormat::Csv, _) => verdicts::as_csv(reports, request.choice.is_some() || has_others),
        (_, []) => String::new(),
        _ if examiner.settings.error_format == ErrorFormat::Short => verdicts::for_editors(reports),
        (_, [_, _, ..]) if is_by_exercise => verdicts::exercise_table(reports),
        _ => verdicts::as_text(reports, console::screen()),
    });
    batch.outcome()?;
    succeed_if(reports.iter().all(|report| report.verdict == Verdict::Correct))
}

/// Each file is checked for the `chosen` exercise, or else for those that it is for.
fn by_file(
    request: &Request,
    chosen: Option<&Exercise>,
    examiner: Examiner,
) -> Outcome<Batch<Report>> {
    let mut jobs: Vec<(File, Exercise)> = Vec::new();
    let mut unchecked = None;
    for path in source_files(&request.paths)? {
        let file = File::new(&path, &path, files::text_of(&path));
        for exercise in chosen.map_or_else(|| meant_by(&file), |it| Ok(vec![it.clone()]))? {
            match exercise.has_check {
                true => jobs.push((file.clone(), exercise)),
                false => unchecked = Some(exercise.id),
            }
        }
    }
    if let (Some(id), true) = (unchecked, jobs.is_empty()) {
        return Err(exercises::no_check(&id));
    }
    jobs.sort_by_key(|(_, exercise)| exercise.number());

    let root = request.root.map(|root| root.canonicalize().unwrap_or(root.into()));
    let names: Vec<String> = jobs.iter().map(|(file, _)| file.path.display().to_string()).collect();
    Ok(on_all_cores(&names, examiner.signals, |index| {
        let (file, exercise) = &jobs[index];
        examiner.check_file(
            file,
            exercise,
            &Sandbox { root: root.clone(), ..Sandbox::open(&file.path) },
        )
    }))
}

/// A file that is for no other exercise is taken for exercise 2.42.
fn meant_by(file: &File) -> Outcome<Vec<Exercise>> {
    if let Some(exercise) = exercises::handed_out_with(file)? {
        return Ok(vec![exercise]);
    }
    let mut numbers = exercises_of(file);
    numbers.extend(numbers.is_empty().then_some(Number::QUEENS));
    Ok(numbers.into_iter().map(Exercise::of_the_book).collect())
}

fn by_exercise(request: &Request, exercises: &[Exercise], examiner: Examiner) -> Batch<Report> {
    let submission = submission(&request.paths, request.root, examiner);
    let names: Vec<String> = exercises.iter().map(|it| format!("exercise {}", it.id)).collect();
    let report = |index: usize| examiner.answer(&submission, &exercises[index]).report();
    on_all_cores(&names, examiner.signals, report)
}

/// One reader's files. Their answers may read nothing outside the `root`.
pub fn submission(paths: &[PathBuf], root: Option<&PathBuf>, examiner: Examiner) -> Submission {
    let mut gathering = Gathering::default();
    for path in paths {
        // A file that is named is not hidden, wherever it lies.
        let hidden = path.ancestors().skip(1).find(|it| files::is_hidden(it));
        gathering.search(path, hidden.and_then(|it| path.strip_prefix(it).ok()).unwrap_or(path));
    }
    gathering.finish(&paths[0].display().to_string(), root.map(|it| &**it), examiner.max_memory())
}

/// Of a folder's files, those that `init` wrote are nobody's answers, unless there are no others.
fn source_files(paths: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in paths {
        let refuse = |message: String| Status::WRONG_CALL.because(message);
        let mut found = files::below(path)
            .map_err(|error| refuse(format!("cannot search {}: {error}", path.display())))?;
        found.retain(|file| file == path || file_names::is_scheme(file));
        if found.is_empty() {
            return Err(refuse(format!(
                "there is no .scm, .rkt or .ss file in {}",
                path.display()
            )));
        }

        let is_given = |file: &PathBuf| {
            sections::copied_in(file).is_some()
                || files::text_of(file).is_some_and(|text| supplied::is_given(file, &text))
        };
        let (given, own): (Vec<PathBuf>, Vec<PathBuf>) = found.into_iter().partition(is_given);
        all.extend(if own.is_empty() { given } else { own });
    }
    Ok(all)
}

/// Whatever is found or not, the output is a result that Gradescope can show.
fn for_gradescope(request: &Request, exercises: &[Exercise], examiner: Examiner) -> Outcome {
    let own_folder = match &request.paths[..] {
        [only] if only.is_dir() => Some(only),
        _ => None,
    };
    let submission = submission(&request.paths, request.root.or(own_folder), examiner);
    let names = [submission.contents.name.clone()];
    let mark = |_| {
        examiner.mark(
            &Student::default(),
            &submission,
            Assignment { exercises, ..Assignment::default() },
        )
    };
    let batch = on_all_cores(&names, examiner.signals, mark);
    batch.outcome()?;

    let mark = &batch.finished[0];
    console::say(&marks::as_gradescope(mark));
    succeed_if(mark.points() == mark.most_points())
}
