//! How the courses' sites name the files in a download. docs/teaching.md says where each rule is from.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::mark::Student;
use crate::tools::check::submission::file_names::{is_scheme, is_text, pattern};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Canvas,
    Moodle,
}

/// What a site's name for a file says.
pub struct Label {
    pub student: Student,
    /// This is the path that the student gave it.
    pub path: PathBuf,
    pub upload: Option<Upload>,
}

/// How to name a file that is to be uploaded for a student.
pub struct Upload {
    /// What the name must start with.
    pub start: String,
    /// The name that Canvas will give the file, if that is not the name of a text.
    pub misleading_name: Option<String>,
}

impl Site {
    /// The site that nearly all of the paths fit, with the label of each that does.
    pub fn of_download(paths: &[&Path]) -> Option<(Site, Vec<Option<Label>>)> {
        [Site::Moodle, Site::Canvas].into_iter().find_map(|site| {
            let labels: Vec<Option<Label>> = paths.iter().map(|path| site.label(path)).collect();
            let strays = paths.iter().zip(&labels).filter(|it| it.1.is_none());
            let strays: FxHashSet<_> = strays.map(|(path, _)| path.iter().next()).collect();
            let fitting = labels.iter().flatten().count();
            let mut names = FxHashMap::default();
            let has_one_name = |Label { student, .. }: &Label| {
                *names.entry(student.id.clone()).or_insert(student.name.clone()) == student.name
            };
            let is_so =
                fitting >= 1.max(2 * strays.len()) && labels.iter().flatten().all(has_one_name);
            is_so.then_some((site, labels))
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
/// As Canvas does, this takes the first two numbers between underscores for the ids.
fn canvas(name: &str) -> Option<Label> {
    const PAGE: &str = r"(?<page>(?:text|link)\.html)";
    static STUDENT: LazyLock<Regex> = pattern!(
        r"^(?<name>[^A-Z .]*?)_(?<late>LATE_)?(?<id>\d+)_(?:(?<file>\d+)_(?<path>.+)|{PAGE})$"
    );
    static ANONYMOUS: LazyLock<Regex> =
        pattern!(r"^(?<late>LATE_)?(?<id>anon_[[:alnum:]]+)_(?:(?<file>\d+)_(?<path>.+)|{PAGE})$");
    let parts = [&ANONYMOUS, &STUDENT].iter().find_map(|it| it.captures(name))?;
    let part = |name: &str| parts.name(name).map(|found| found.as_str());
    let (id, path) = (part("id")?, Path::new(part("path").or(part("page"))?));

    // In an upload, a number in the name would be taken for an id.
    let inert = |name: &str| match name.split('_').any(|word| word.parse::<u64>().is_ok()) {
        true => format!("{}-_", name.replace('_', "-")),
        false => format!("{name}_"),
    };
    let upload = |file: &str| Upload {
        start: format!("{}{id}_{file}", part("name").map_or(String::new(), inert)),
        misleading_name: (!is_scheme(path) && !is_text(path)).then(|| path.display().to_string()),
    };
    let name = part("name").unwrap_or(id).into();
    Some(Label {
        student: Student { name, id: Some(id.into()), is_late: Some(part("late").is_some()) },
        path: path.into(),
        upload: part("file").map(upload),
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
        upload: Some(Upload {
            start: format!("{}_{}_assignsubmission_file", &parts[1], &parts[2]),
            misleading_name: None,
        }),
    })
}

/// The name that a file had, if Canvas may have added `-1` or `-2` when it was handed in again.
pub fn first_name(path: &Path) -> Option<PathBuf> {
    static NAME: LazyLock<Regex> = pattern!(r"^(.+)-\d+(\.\w+)$");
    let name = path.file_name()?.to_string_lossy();
    NAME.captures(&name).map(|parts| path.with_file_name(format!("{}{}", &parts[1], &parts[2])))
}
