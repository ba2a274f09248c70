//! Zip files. They are read in memory, so no entry's name can lead to anything being written.

use std::io::{Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipResult;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::files::{self, Bytes};
use crate::language::source::plain_path;
use crate::tools::check::submission::file_names::is_debris;

pub struct Archive<R>(ZipArchive<R>);

impl<R: Read + Seek> Archive<R> {
    pub fn open(reader: R) -> Result<Archive<R>, String> {
        ZipArchive::new(reader).map(Archive).map_err(|why| why.to_string())
    }

    /// The number and the path of each file, less what a system or a tool has put there.
    pub fn entries(&self) -> Vec<(usize, PathBuf)> {
        let entry = |index: usize| {
            let name = self.0.name_for_index(index)?.ok()?.replace('\\', "/");
            let path = plain_path(Path::new(&name));
            let is_file = !name.ends_with('/') && path.file_name().is_some();
            (is_file && !path.iter().any(is_debris)).then_some((index, path))
        };
        (0..self.0.len()).filter_map(entry).collect()
    }

    pub fn read(&mut self, index: usize, room: u64) -> Result<Bytes, String> {
        let entry = self.0.by_index(index).map_err(|why| why.to_string())?;
        files::read_at_most(entry.size(), entry, room).map_err(|why| why.to_string())
    }
}

pub fn pack(names_and_texts: &[(String, String)]) -> ZipResult<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in names_and_texts {
        writer.start_file(name, SimpleFileOptions::default())?;
        writer.write_all(text.as_bytes())?;
    }
    Ok(writer.finish()?.into_inner())
}
