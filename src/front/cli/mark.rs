//! `mark`: a row for each student of a class, feedback for each, and the site's gradebook.

use std::path::{Path, PathBuf};

use super::arguments::{MarkClass, SheetFormat};
use super::batch::on_all_cores;
use super::class::Class;
use super::examiner::Examiner;
use super::feedback::Feedback;
use super::status::{Outcome, Status, cannot_write};
use super::{console, exercises, files, sheet};
use crate::front::present::{marks, reading_page};
use crate::language::runtime::Overwrite;
use crate::tools::class::gradebook::Gradebook;
use crate::tools::class::mark::{Mark, Student, TeachersMarks};
use crate::tools::class::spreadsheet::Spreadsheet;
use crate::tools::exercises::Number;

pub fn mark(arguments: &MarkClass, examiner: Examiner) -> Outcome {
    let by_hand = arguments.by_hand.as_deref().map_or(Ok(Vec::new()), exercises::by_hand)?;
    let exercises = exercises::to_check(arguments.rules.exercise.as_deref(), &by_hand)?;
    // Whatever can be refused is refused before any work is done.
    let class = Class::open(&arguments.dir)?;
    let mut ids: Vec<String> =
        exercises.iter().map(|it| it.id.clone()).chain(by_hand.clone()).collect();
    ids.sort_by_key(|id| (Number::parse(id).is_none(), Number::parse(id)));
    let new_sheet = arguments.sheet.as_deref().filter(|path| !path.exists());
    let teachers = match (&arguments.sheet, new_sheet) {
        (_, Some(path)) => prepare_sheet(path, arguments).map(|()| None)?,
        (Some(path), None) => Some(read_sheet(path, &ids, &class)?),
        (None, None) => None,
    };
    let gradebook =
        arguments.gradebook.as_ref().map(|path| gradebook(path, &class, arguments)).transpose()?;
    let feedback =
        arguments.feedback.as_ref().map(|place| Feedback::prepare(place, &class, &arguments.dir));
    let feedback = feedback.transpose()?;

    let names: Vec<String> = class.members.iter().map(|it| it.student.name.clone()).collect();
    let mut batch = on_all_cores(&names, examiner.signals, |index| {
        let member = &class.members[index];
        let submission = class.submission(member, examiner.max_memory());
        let mut mark = examiner.mark(&member.student, &submission, &exercises, &by_hand);
        mark.teachers = teachers.as_ref().and_then(|all| all[index].clone());
        (index, mark)
    });
    let (places, marks): (Vec<usize>, Vec<Mark>) = batch.finished.drain(..).unzip();
    show(&marks, &class, arguments.format);
    if teachers.is_some() {
        console::to_standard_error(&marks::still_empty(&marks));
    }
    if let Some(feedback) = feedback {
        feedback.write(places.into_iter().zip(marks.iter().map(marks::feedback)))?;
    }

    // A sheet or a gradebook with only some of the marks could be taken for a whole one.
    batch.outcome()?;
    if let Some(path) = new_sheet {
        write_sheet(path, &marks, &ids)?;
    }
    let Some((gradebook, copy)) = gradebook else { return Ok(()) };
    let (bytes, notes) = gradebook.filled(&marks);
    files::write(&copy, bytes, Overwrite::No).map_err(|why| cannot_write(&copy, why))?;
    console::to_standard_error(&format!("Wrote {}. {}\n", copy.display(), notes.join("\n")));
    Ok(())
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

/// The page of answers to read is written beside the sheet.
fn page_beside(sheet: &Path) -> PathBuf {
    sheet
        .with_file_name(format!("{}-answers.html", sheet.file_stem().unwrap_or_default().display()))
}

fn prepare_sheet(path: &Path, arguments: &MarkClass) -> Outcome {
    let page = page_beside(path);
    let is_ours =
        |(_, bytes): (PathBuf, Vec<u8>)| bytes.starts_with(reading_page::START.as_bytes());
    let why = if arguments.gradebook.is_some() || arguments.feedback.is_some() {
        format!(
            "there is no {} yet; leave out --gradebook and --feedback to have it written",
            path.display()
        )
    } else if files::is_inside(path, &arguments.dir) {
        format!("the sheet must be outside {}", arguments.dir.display())
    } else if page.exists() && !files::read(&page).is_ok_and(is_ours) {
        format!("{} exists, and is not an earlier page of answers", page.display())
    } else {
        return Ok(());
    };
    Err(Status::WRONG_CALL.because(why))
}

fn write_sheet(path: &Path, marks: &[Mark], ids: &[String]) -> Outcome {
    let page = page_beside(path);
    files::write(&page, reading_page::page(marks, ids), Overwrite::Yes)
        .map_err(|why| cannot_write(&page, why))?;
    files::write(path, sheet::to_fill_in(marks, ids), Overwrite::No)
        .map_err(|why| cannot_write(path, why))?;
    console::to_standard_error(&format!(
        "Read the answers in {}, and fill in {}. Then give this command again, with --gradebook or --feedback.\n",
        page.display(),
        path.display()
    ));
    Ok(())
}

fn read_sheet(path: &Path, ids: &[String], class: &Class) -> Outcome<Vec<Option<TeachersMarks>>> {
    let students: Vec<&Student> = class.members.iter().map(|it| &it.student).collect();
    let read = spreadsheet(path).and_then(|it| sheet::read(&it, ids, &students));
    read.map_err(|why| Status::WRONG_CALL.because(format!("cannot use {}: {why}", path.display())))
}

fn spreadsheet(path: &Path) -> Result<Spreadsheet, String> {
    Spreadsheet::read(&files::read(path).map_err(|why| why.to_string())?.1)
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
    let copy = path
        .with_file_name(format!("{}-marked.csv", path.file_stem().unwrap_or_default().display()));
    if copy.exists() {
        return Err(refuse(format!(
            "{} exists, and may have your changes; move or remove it",
            copy.display()
        )));
    }
    let read =
        spreadsheet(path).and_then(|it| Gradebook::new(it, site, arguments.column.as_deref()));
    Ok((read.map_err(refuse)?, copy))
}
