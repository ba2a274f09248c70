//! A class's work, as a folder or a zip, divided by student.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::archive::Archive;
use super::files;
use super::status::{Outcome, Status, refuse_missing};
use super::submission::{Gathering, Submission, from_disk};
use crate::tools::class::mark::Student;
use crate::tools::class::sites::{self, Label, Site, Upload};

pub struct Class {
    path: PathBuf,
    zip: Option<Mutex<Archive<BufReader<std::fs::File>>>>,
    pub site: Option<Site>,
    pub members: Vec<Member>,
    /// What is in a site's download, but is no student's.
    pub strays: Vec<String>,
}

#[derive(Default)]
pub struct Member {
    pub student: Student,
    pub upload: Option<Upload>,
    /// What their files are shown as being in.
    home: PathBuf,
    /// Each with its path in there. With none, `home` is on the disk.
    files: Vec<(Entry, PathBuf)>,
}

/// A file of the download: its number if that is a zip, and its path.
type Entry = (usize, PathBuf);

impl Class {
    pub fn open(path: &Path) -> Outcome<Class> {
        refuse_missing([&path])?;
        let refuse = |why: String| {
            Status::WRONG_CALL.because(format!("cannot search {}: {why}", path.display()))
        };
        let mut class = Class {
            path: path.into(),
            zip: None,
            site: None,
            members: Vec::new(),
            strays: Vec::new(),
        };
        if path.is_dir() {
            class.read_folder().map_err(|why| refuse(why.to_string()))?;
        } else if files::is_zip(path) {
            class.read_zip().map_err(refuse)?;
        } else {
            return Err(refuse("it is neither a folder nor a .zip".into()));
        }
        if class.members.is_empty() {
            return Err(refuse("it is empty, and should have an entry for each student".into()));
        }
        Ok(class)
    }

    fn read_folder(&mut self) -> std::io::Result<()> {
        // A folder that cannot be searched is its own student's trouble, and links could lead anywhere.
        let found = files::below_that(&self.path, &|_| true)
            .unwrap_or_default()
            .into_iter()
            .filter(|it| !it.is_symlink());
        let entry = |file: PathBuf| Some((0, file.strip_prefix(&self.path).ok()?.to_owned()));
        let found: Vec<Entry> = found.filter_map(entry).filter(is_a_students).collect();
        if !self.divide_as_a_site(&found) {
            let member =
                |home: PathBuf| Member { student: named(&home), home, ..Member::default() };
            self.members = files::entries(&self.path)?
                .into_iter()
                .filter(|it| !files::is_hidden(it))
                .map(member)
                .collect();
        }
        Ok(())
    }

    fn read_zip(&mut self) -> Result<(), String> {
        let file = std::fs::File::open(&self.path).map_err(|why| why.to_string())?;
        let archive = Archive::open(BufReader::new(file))?;
        let mut entries = archive.entries();
        entries.retain(is_a_students);
        self.zip = Some(Mutex::new(archive));
        if self.divide_as_a_site(&entries) {
            return Ok(());
        }

        // Zipping a folder puts that folder at the top.
        if let Some((top, mut inside)) = unwrapped(&entries) {
            inside.retain(is_a_students);
            if self.divide_as_a_site(&inside) {
                return Ok(());
            } else if self.path.file_stem() == Some(top.as_os_str()) {
                entries = inside;
            }
        }
        let mut members: BTreeMap<PathBuf, Member> = BTreeMap::new();
        for entry in entries {
            let (top, rest) = split(&entry.1);
            let member =
                || Member { student: named(&top), home: self.path.join(&top), ..Member::default() };
            members.entry(top.clone()).or_insert_with(member).files.push((entry, rest));
        }
        self.members = members.into_values().collect();
        Ok(())
    }

    fn divide_as_a_site(&mut self, entries: &[Entry]) -> bool {
        let paths: Vec<&Path> = entries.iter().map(|(_, path)| &**path).collect();
        let Some((site, labels)) = Site::of_download(&paths) else { return false };
        let mut members: BTreeMap<(String, String), Member> = BTreeMap::new();
        for (entry, label) in entries.iter().zip(labels) {
            let Some(Label { student, path, upload }) = label else {
                self.strays.push(split(&entry.1).0.display().to_string());
                continue;
            };
            let id = student.id.clone().unwrap_or_default();
            let home = self.path.join(format!("{}_{id}", student.name));
            let member = members.entry((student.name.clone(), id));
            let member = member.or_insert(Member { student, home, ..Member::default() });
            let uploads = member.upload.take().into_iter().chain(upload);
            member.upload = uploads.min_by_key(|it| it.misleading_name.is_some());
            member.files.push((entry.clone(), path));
        }
        self.strays.dedup();
        (self.site, self.members) = (Some(site), members.into_values().collect());
        true
    }

    pub fn submission(&self, member: &Member, max_memory: usize) -> Submission {
        let mut gathering = Gathering::default();
        if member.files.is_empty() {
            gathering.search(&member.home, files::name_of(&member.home).as_ref());
        }
        for ((index, entry), own) in &member.files {
            let read = &mut |room| match &self.zip {
                Some(zip) => zip.lock().expect("reading does not panic").read(*index, room),
                None => from_disk(&self.path.join(entry), room),
            };
            match own.file_name() {
                Some(_) => gathering.hold(&member.home.join(own), own, 0, read),
                None => gathering.hold(&member.home, entry, 0, read),
            }
        }

        for (_, own) in member.files.iter().rev().filter(|_| self.site == Some(Site::Canvas)) {
            if let Some(first) = sites::first_name(own) {
                gathering.alias(&member.home.join(own), &member.home.join(first));
            }
        }
        gathering.finish(&member.student.name, Some(&member.home), max_memory)
    }
}

/// What is hidden inside a student's folder is still theirs.
fn is_a_students((_, path): &Entry) -> bool {
    !files::is_hidden(&split(path).0)
}

fn named(entry: &Path) -> Student {
    Student { name: files::name_of(entry), ..Student::default() }
}

/// A path's first part, and the rest.
fn split(path: &Path) -> (PathBuf, PathBuf) {
    (path.iter().take(1).collect(), path.iter().skip(1).collect())
}

/// The one folder that all the entries are in, and their paths within it.
fn unwrapped(entries: &[Entry]) -> Option<(PathBuf, Vec<Entry>)> {
    let (top, _) = split(&entries.first()?.1);
    let inside = |(index, path): &Entry| {
        let (first, rest) = split(path);
        (first == top && rest.file_name().is_some()).then_some((*index, rest))
    };
    let inside = entries.iter().map(inside).collect::<Option<_>>()?;
    Some((top, inside))
}
