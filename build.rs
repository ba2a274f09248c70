//! Lists the files in `scheme/`, for `src/language/source/embedded.rs` to put in the binary, and
//! finds the commit for `--version`.

use std::path::{Path, PathBuf};
use std::process::Command;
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

fn git(arguments: &[&str]) -> Option<String> {
    let ran = Command::new("git").args(arguments).output().ok().filter(|it| it.status.success())?;
    Some(String::from_utf8(ran.stdout).ok()?.trim().into())
}

/// Only a release build has it, since that must then be made again after every commit.
fn commit() -> Option<String> {
    if env::var("PROFILE").ok()? != "release" || !Path::new(".git").exists() {
        return None;
    }
    let log = git(&["rev-parse", "--git-path", "logs/HEAD"])?;
    println!("cargo::rerun-if-changed={log}");
    git(&["rev-parse", "--short", "HEAD"])
}

fn main() -> io::Result<()> {
    let commit = commit().map(|it| format!(" ({it})")).unwrap_or_default();
    println!("cargo::rustc-env=SICP_RUN_VERSION={}{commit}", env!("CARGO_PKG_VERSION"));

    println!("cargo::rerun-if-changed=scheme");
    let mut files = Vec::new();
    list(&env::current_dir()?.join("scheme"), "", &mut files)?;
    files.sort();

    let row = |(name, path): &(String, PathBuf)| format!("({name:?}, include_str!({path:?})),\n");
    let table = format!("&[\n{}]\n", files.iter().map(row).collect::<String>());
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("embedded.rs"), table)
}
