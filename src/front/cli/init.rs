//! `init`: writes the files to start from.

use std::collections::BTreeMap;
use std::path::Path;

use super::status::{Outcome, cannot_write};
use super::{console, exercises, files};
use crate::language::runtime::{FileError, Overwrite};
use crate::language::source::counted;
use crate::tools::check::cases::Exercise;
use crate::tools::see::queens::starter::starter_files;

pub fn init(folder: &Path) -> Outcome {
    write_new(folder, &starter_files())?;
    let [queens, exercise] = ["queens.scm", "exercise.scm"].map(|name| folder.join(name));
    let [queens, exercise] = [queens.display(), exercise.display()];
    console::say(&format!(
        "\nYour file is {exercise}. Fill it in, and then:\n\
         \x20   sicp-run {exercise}\n\
         \x20   sicp-run check {exercise}\n\
         \nThe other files are worked answers, so open them only if you want to see one:\n\
         \x20   sicp-run {queens}\n"
    ));
    Ok(())
}

pub fn stubs(folder: &Path, choice: &str) -> Outcome {
    let exercises = exercises::to_start(choice)?;
    let has_file = choice.split(',').chain([choice]).any(|part| Path::new(part.trim()).is_file());
    let stub = |exercise: &Exercise| {
        (exercise.file_name(), exercise.stub(if has_file { choice } else { &exercise.id }))
    };
    let stubs: Vec<(String, String)> = exercises.iter().map(stub).collect();
    let sections: BTreeMap<String, &str> =
        exercises.iter().flat_map(Exercise::section_files).collect();
    let sections = sections.into_iter().map(|(name, text)| (name, text.into()));
    write_new(folder, &stubs.iter().cloned().chain(sections).collect::<Vec<_>>())?;

    let target = if let [(only, _)] = &stubs[..] { folder.join(only) } else { folder.into() };
    let checked = exercises.iter().filter(|it| it.has_check).map(|it| it.id.as_str());
    let command = match checked.collect::<Vec<_>>() {
        checked if checked.is_empty() => format!("-i {}", folder.join(&stubs[0].0).display()),
        checked if checked.len() < stubs.len() && !has_file => {
            format!("check --exercise {} {}", checked.join(","), target.display())
        }
        _ => format!("check --exercise {choice} {}", target.display()),
    };
    console::say(&format!("Then:  sicp-run {command}\n"));
    Ok(())
}

/// Writes those of the files that are not there, and says which were.
fn write_new(folder: &Path, names_and_texts: &[(String, impl AsRef<str>)]) -> Outcome {
    let mut kept = Vec::new();
    for (name, text) in names_and_texts {
        let path = folder.join(name);
        let made = std::fs::create_dir_all(path.parent().unwrap_or(folder));
        match made
            .map_err(files::file_error)
            .map(|()| files::write(&path, text.as_ref(), Overwrite::No))
        {
            Ok(Ok(())) => {}
            Ok(Err(FileError::Exists)) => kept.push(name.as_str()),
            Ok(Err(why)) | Err(why) => return Err(cannot_write(&path, why)),
        }
    }

    let written = counted(names_and_texts.len() - kept.len(), "file");
    console::say(&format!("Wrote {written} to {}\n", folder.display()));
    if !kept.is_empty() {
        console::say(&format!("Already there, and left alone: {}\n", kept.join(", ")));
    }
    Ok(())
}
