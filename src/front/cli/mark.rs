//! `mark`: a row for each student of a class, feedback for each, and the site's gradebook.

use std::path::{Path, PathBuf};

use super::arguments::{MarkClass, SheetFormat};
use super::batch::on_all_cores;
use super::class::Class;
use super::examiner::Examiner;
use super::feedback::Feedback;
use super::gradebook::Gradebook;
use super::status::{Outcome, Status, cannot_write};
use super::{console, files};
use crate::front::present::marks;
use crate::language::runtime::Overwrite;
use crate::language::source::decode;
use crate::tools::check::marking::Mark;

pub fn mark(arguments: &MarkClass, examiner: &Examiner) -> Outcome {
    let class = Class::open(&arguments.dir)?;
    let gradebook =
        arguments.gradebook.as_ref().map(|path| gradebook(path, &class, arguments)).transpose()?;
    let feedback = arguments
        .feedback
        .as_ref()
        .map(|place| Feedback::prepare(place, &class, &arguments.dir))
        .transpose()?;

    let names: Vec<String> = class.members.iter().map(|it| it.student.name.clone()).collect();
    let mut batch = on_all_cores(&names, examiner.signals, |index| {
        let member = &class.members[index];
        (index, examiner.mark(&member.student, &class.submission(member)))
    });
    let (places, marks): (Vec<usize>, Vec<Mark>) = batch.finished.drain(..).unzip();
    let site = class.site.map(|site| format!("{site:?}"));
    console::say(&match arguments.format {
        SheetFormat::Text => marks::as_text(&marks, site.as_deref()),
        SheetFormat::Json => marks::as_json(&marks, site.as_deref()),
        SheetFormat::Csv => marks::as_csv(&marks),
    });
    if let SheetFormat::Csv = arguments.format {
        console::to_standard_error(&marks::summary(&marks, site.as_deref()));
    }
    if let Some(feedback) = feedback {
        feedback.write(places.into_iter().zip(marks.iter().map(marks::feedback)))?;
    }

    // A gradebook with only some of the marks could be taken for a whole one.
    batch.outcome()?;
    let Some((gradebook, copy)) = gradebook else { return Ok(()) };
    let (text, notes) = gradebook.filled(&marks);
    files::write(&copy, text, Overwrite::No).map_err(|why| cannot_write(&copy, why))?;
    console::to_standard_error(&format!("Wrote {}. {}\n", copy.display(), notes.join("\n")));
    Ok(())
}

/// It is read before any work is done. The path is that of its copy.
fn gradebook(path: &Path, class: &Class, arguments: &MarkClass) -> Outcome<(Gradebook, PathBuf)> {
    let refuse = |why: String| {
        Status::WRONG_CALL.because(format!("cannot fill in {}: {why}", path.display()))
    };
    let site = class.site.ok_or_else(|| {
        refuse(format!(
            "{} is not as Canvas or Moodle makes a download, so it has no ids",
            arguments.dir.display()
        ))
    })?;
    let copy = path
        .with_file_name(format!("{}-marked.csv", path.file_stem().unwrap_or_default().display()));
    if copy.exists() {
        return Err(refuse(format!(
            "{} exists, and may have your changes; move or remove it",
            copy.display()
        )));
    }
    let (_, bytes) = files::read(path).map_err(|why| refuse(why.to_string()))?;
    let decoded = decode(&bytes).map_err(|_| refuse("it is not text; save it as CSV".into()))?;
    Ok((Gradebook::read(&decoded.text, site, arguments.column.as_deref()).map_err(refuse)?, copy))
}
