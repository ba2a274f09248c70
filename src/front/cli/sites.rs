//! How the courses' sites name the files in a download. docs/teaching.md says where each rule is from.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;
use rustc_hash::FxHashMap;

use crate::tools::check::file_names::pattern;
use crate::tools::check::marking::Student;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Canvas,
    Moodle,
}

/// What a site's name for a file says.
pub struct Label {
    pub student: Student,
    /// As the student had it.
    pub path: PathBuf,
    /// What stands after the name, in that of a file that is to be uploaded for this student.
    pub upload_key: Option<String>,
}

impl Site {
    /// The site that every one of the paths fits, with the label of each.
    pub fn of_download(paths: &[&Path]) -> Option<(Site, Vec<Label>)> {
        [Site::Moodle, Site::Canvas].into_iter().find_map(|site| {
            let labels: Vec<Label> =
                paths.iter().map(|path| site.label(path)).collect::<Option<_>>()?;
            let mut names = FxHashMap::default();
            let has_one_name = |Label { student, .. }: &Label| {
                *names.entry(student.id.clone()).or_insert(student.name.clone()) == student.name
            };
            (!labels.is_empty() && labels.iter().all(has_one_name)).then_some((site, labels))
        })
    }

    fn label(self, path: &Path) -> Option<Label> {
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        match self {
            Site::Canvas => canvas(&parts[0]).filter(|_| parts.len() == 1),
            Site::Moodle => moodle(&parts.join("/")),
        }
    }
}

/// `doeann_LATE_1001_50001_ex1.3.scm`, `doeann_1001_text.html` or `anon_Xy3aB_50001_ex1.3.scm`.
fn canvas(name: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> = pattern!(
        r"^(?:(LATE_)?(anon_[[:alnum:]]+)|([^A-Z .]*?)_(LATE_)?(\d+))_(?:(\d+)_(.+)|((?:text|link)\.html))$"
    );
    let parts = NAME.captures(name)?;
    let part = |at: usize| parts.get(at).map(|found| found.as_str());
    let id = part(2).or(part(5))?;
    Some(Label {
        student: Student {
            name: part(3).unwrap_or(id).into(),
            id: Some(id.into()),
            is_late: Some(part(1).or(part(4)).is_some()),
        },
        path: part(7).or(part(8))?.into(),
        upload_key: part(5).zip(part(6)).map(|(id, file)| format!("{id}_{file}")),
    })
}

/// `Ann Doe_71_assignsubmission_file/ex1.3.scm`, with `_` or `_/` in the place of the slash.
fn moodle(path: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> =
        pattern!(r"^([^/]+)_(\d+)_assignsubmission_[a-z0-9]+(?:_?/|_)(.+)$");
    let parts = NAME.captures(path)?;
    Some(Label {
        student: Student { name: parts[1].into(), id: Some(parts[2].into()), is_late: None },
        path: parts[3].into(),
        upload_key: Some(format!("{}_assignsubmission_file", &parts[2])),
    })
}

/// The name that a file had, if Canvas may have added `-1` or `-2` when it was handed in again.
pub fn first_name(path: &Path) -> Option<PathBuf> {
    static NAME: LazyLock<Regex> = pattern!(r"^(.+)-\d+(\.\w+)$");
    let name = path.file_name()?.to_string_lossy();
    NAME.captures(&name).map(|parts| path.with_file_name(format!("{}{}", &parts[1], &parts[2])))
}
