//! The files of `mark --sheet`: the teacher's sheet, the one before it, and the page of answers.

use std::path::{Path, PathBuf};

use super::status::{Outcome, Status, cannot_write};
use super::{console, files};
use crate::front::present::{marks, reading_page};
use crate::language::runtime::Overwrite;
use crate::language::source::printable;
use crate::tools::class::mark::{Mark, Student};
use crate::tools::class::sheet::Sheet;
use crate::tools::class::spreadsheet::Spreadsheet;

pub struct SheetFiles<'a> {
    path: &'a Path,
    /// What the sheet held when it was read.
    before: Option<Vec<u8>>,
    pub sheet: Sheet,
}

impl<'a> SheetFiles<'a> {
    /// Makes sure, before any work is done, that nothing but `mark`'s own files will be replaced.
    pub fn open(
        path: &'a Path,
        download: &Path,
        ids: &[String],
        class: &[&Student],
    ) -> Outcome<Self> {
        let refuse = |why: String| {
            Status::WRONG_CALL.because(format!("cannot use {}: {why}", path.display()))
        };
        let is_a_page = |bytes: &[u8]| bytes.starts_with(reading_page::START.as_bytes());
        let is_a_sheet = |bytes: &[u8]| Spreadsheet::read(bytes).is_ok_and(|it| Sheet::is_one(&it));
        let is_in_the_way = |path: &Path, is_ours: &dyn Fn(&[u8]) -> bool| {
            let is_other = path.exists() && !files::read(path).is_ok_and(|it| is_ours(&it.1));
            is_other.then(|| format!("{} exists, and `mark` did not write it", path.display()))
        };
        let in_the_way = is_in_the_way(&page_beside(path), &is_a_page)
            .or_else(|| is_in_the_way(&previous_beside(path), &is_a_sheet));
        if let Some(why) = in_the_way {
            return Err(refuse(why));
        } else if files::is_inside(path, download) {
            return Err(refuse(format!("the sheet must be outside {}", download.display())));
        } else if !path.exists() {
            return Ok(SheetFiles { path, before: None, sheet: Sheet::new(ids, class.len()) });
        }

        let (_, bytes) = files::read(path).map_err(|why| refuse(why.to_string()))?;
        let sheet = Spreadsheet::read(&bytes).and_then(|table| Sheet::open(table, ids, class));
        Ok(SheetFiles { path, before: Some(bytes), sheet: sheet.map_err(refuse)? })
    }

    pub fn write(self, marks: &[Mark], ids: &[String]) -> Outcome {
        let write = |path: &Path, bytes: &[u8], overwrite| {
            files::write(path, bytes, overwrite).map_err(|why| cannot_write(path, why))
        };
        let (page, previous) = (page_beside(self.path), previous_beside(self.path));
        let others = printable(&self.sheet.others.join("; "));
        let now = self.sheet.brought_up_to_date(marks);
        if files::read(self.path).ok().map(|it| it.1) != self.before {
            return Err(cannot_write(self.path, "it was saved during the marking, so mark again"));
        }

        write(&page, reading_page::page(marks, ids).as_bytes(), Overwrite::Yes)?;
        let [path, page] = [self.path, &page].map(Path::display);
        let mut said = match &self.before {
            None => {
                write(self.path, &now, Overwrite::No)?;
                format!("Read the answers in {page}, and fill in {path}. Then mark again.\n")
            }
            Some(before) if *before == now => marks::still_empty(marks),
            Some(before) => {
                write(&previous, before, Overwrite::Yes)?;
                write(self.path, &now, Overwrite::Yes)?;
                format!(
                    "{path} is up to date, so open it again. The one before is {}.\n{}",
                    previous.display(),
                    marks::still_empty(marks)
                )
            }
        };
        if !others.is_empty() {
            said += &format!("In the sheet with no work, so left alone: {others}\n");
        }
        console::to_standard_error(&said);
        Ok(())
    }
}

fn page_beside(sheet: &Path) -> PathBuf {
    files::beside(sheet, "-answers.html")
}

fn previous_beside(sheet: &Path) -> PathBuf {
    files::beside(sheet, "-previous.csv")
}
