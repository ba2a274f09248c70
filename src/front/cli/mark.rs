//! `mark`: a row for each student of a class, feedback for each, and the site's gradebook.

use std::path::{Path, PathBuf};

use super::arguments::{MarkClass, SheetFormat};
use super::batch::on_all_cores;
use super::class::Class;
use super::examiner::{Assignment, Examiner};
use super::feedback::Feedback;
use super::sheet::SheetFiles;
use super::status::{Outcome, Status, cannot_write};
use super::{console, exercises, files};
use crate::front::present::marks;
use crate::language::runtime::Overwrite;
use crate::tools::class::gradebook::Gradebook;
use crate::tools::class::mark::{Mark, Student};
use crate::tools::class::spreadsheet::Spreadsheet;
use crate::tools::exercises::Number;

pub fn mark(arguments: &MarkClass, examiner: Examiner) -> Outcome {
    let by_hand = arguments.by_hand.as_deref().map_or(Ok(Vec::new()), exercises::by_hand)?;
    let exercises = exercises::to_check(arguments.rules.exercise.as_deref(), &by_hand)?;
    let mut ids: Vec<String> =
        exercises.iter().map(|it| it.id.clone()).chain(by_hand.clone()).collect();
    ids.sort_by_key(|id| (Number::parse(id).is_none(), Number::parse(id)));
    let assignment = Assignment {
        exercises: &exercises,
        by_hand: &by_hand,
        weights: &arguments.weights,
        is_read_by_a_person: arguments.sheet.is_some(),
    };

    // Whatever can be refused is refused before any work is done.
    refuse_what_does_not_fit(arguments, &ids)?;
    let class = Class::open(&arguments.dir)?;
    let students: Vec<&Student> = class.members.iter().map(|it| &it.student).collect();
    let open_sheet = |path| SheetFiles::open(path, &arguments.dir, &ids, &students);
    let sheet = arguments.sheet.as_deref().map(open_sheet).transpose()?;
    let gradebook =
        arguments.gradebook.as_ref().map(|path| gradebook(path, &class, arguments)).transpose()?;
    let feedback =
        arguments.feedback.as_ref().map(|place| Feedback::prepare(place, &class, &arguments.dir));
    let feedback = feedback.transpose()?;

    let names: Vec<String> = students.iter().map(|it| it.name.clone()).collect();
    let batch = on_all_cores(&names, examiner.signals, |index| {
        let submission = class.submission(&class.members[index], examiner.max_memory());
        let mut mark = examiner.mark(students[index], &submission, assignment);
        sheet.iter().for_each(|it| it.sheet.apply_to(index, &mut mark));
        mark
    });
    let marks = &batch.finished;
    show(marks, &class, arguments.format);

    // A file with only some of the marks could be taken for a whole one.
    batch.outcome()?;
    sheet.map_or(Ok(()), |it| it.write(marks, &ids))?;
    feedback.map_or(Ok(()), |it| it.write(marks.iter().map(marks::feedback)))?;
    let Some((gradebook, copy)) = gradebook else { return Ok(()) };
    let (bytes, notes) = gradebook.filled(marks);
    files::write(&copy, bytes, Overwrite::No).map_err(|why| cannot_write(&copy, why))?;
    console::to_standard_error(&format!("Wrote {}. {}\n", copy.display(), notes.join("\n")));
    Ok(())
}

fn refuse_what_does_not_fit(arguments: &MarkClass, ids: &[String]) -> Outcome {
    let hands_back = arguments.gradebook.is_some() || arguments.feedback.is_some();
    let why = if let Some((id, _)) = arguments.weights.iter().find(|it| !ids.contains(&it.0)) {
        format!("--weights names {id}, which neither --exercise nor --by-hand does")
    } else if let Some(sheet) = arguments.sheet.as_ref().filter(|it| hands_back && !it.exists()) {
        let sheet = sheet.display();
        format!("there is no {sheet} yet; leave out --gradebook and --feedback to have it written")
    } else {
        return Ok(());
    };
    Err(Status::WRONG_CALL.because(why))
}

fn show(marks: &[Mark], class: &Class, format: SheetFormat) {
    let site = class.site.map(|site| format!("{site:?}"));
    let download = marks::Download { site: site.as_deref(), strays: &class.strays };
    console::say(&match format {
        SheetFormat::Text => marks::as_text(marks, download),
        SheetFormat::Json => marks::as_json(marks, download),
        SheetFormat::Csv => marks::as_csv(marks),
    });
    if let SheetFormat::Csv = format {
        console::to_standard_error(&marks::summary(marks, download));
    }
}

/// The path is that of the gradebook's copy.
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
    let copy = files::beside(path, "-marked.csv");
    if copy.exists() {
        return Err(refuse(format!(
            "{} exists, and may have your changes; move or remove it",
            copy.display()
        )));
    }
    let (_, bytes) = files::read(path).map_err(|why| refuse(why.to_string()))?;
    let read = Spreadsheet::read(&bytes)
        .and_then(|table| Gradebook::new(table, site, arguments.column.as_deref()));
    Ok((read.map_err(refuse)?, copy))
}
