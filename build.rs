//! Lists the files in `scheme/`, for `src/language/source/embedded.rs` to put in the binary.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// `within` is the folder's path from `scheme/`, ending in a slash.
fn list(folder: &Path, within: &str, found: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = format!("{within}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{name}/"), found)?;
        } else if name.ends_with(".scm") || name.ends_with(".txt") {
            found.push((name, entry.path()));
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=scheme");
    let mut files = Vec::new();
    list(&env::current_dir()?.join("scheme"), "", &mut files)?;
    files.sort();

    let row = |(name, path): &(String, PathBuf)| format!("({name:?}, include_str!({path:?})),\n");
    let table = format!("&[\n{}]\n", files.iter().map(row).collect::<String>());
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("embedded.rs"), table)
}
