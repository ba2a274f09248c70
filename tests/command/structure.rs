//! The shape of the source, as `docs/architecture.md` describes it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The files in and below a folder, but not in hidden folders or those that builds make.
fn files(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_string_lossy();
        if path.is_file() {
            found.push(path);
        } else if !name.starts_with('.') && name != "target" && name != "node_modules" {
            found.extend(files(&path));
        }
    }
    found
}

/// The names that follow `prefix` in a file's code: `a` in `prefix a::b`, and both in `prefix {a, b}`.
fn named_after(prefix: &str, file: &Path) -> BTreeSet<String> {
    let text = std::fs::read_to_string(file).unwrap();
    let code: String = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let first_word = |text: &str| -> String {
        text.trim().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect()
    };
    let names = |rest: &str| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').map(first_word).collect(),
        None => vec![first_word(rest)],
    };
    code.split(prefix).skip(1).flat_map(names).collect()
}

fn folders_used_by(folder: &str) -> BTreeSet<String> {
    files(&Path::new("src").join(folder))
        .iter()
        .flat_map(|file| named_after("crate::", file))
        .collect()
}

#[test]
fn a_folder_uses_only_those_above_it_in_the_map() {
    let page = std::fs::read_to_string("docs/architecture.md").unwrap();
    let map = page.split("## Map").nth(1).unwrap().split("\n## ").next().unwrap();
    let order: Vec<&str> =
        map.lines().filter_map(|row| row.strip_prefix("| `")?.split("/`").next()).collect();

    let folders = Path::new("src").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir() && !path.ends_with("tests")) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let place = order.iter().position(|known| *known == name).expect(name);
        for used in folders_used_by(name) {
            assert!(order[..=place].contains(&&*used), "{name}/ uses {used}/");
        }
    }
}

#[test]
fn the_plain_evaluator_and_the_compiler_are_independent() {
    assert!(folders_used_by("eval").contains("runtime"));
    for folder in ["compile", "machine"] {
        assert!(!folders_used_by(folder).contains("eval"), "{folder}/ uses eval/");
    }
}

#[test]
fn no_two_modules_of_the_command_or_the_machine_use_each_other() {
    for folder in ["cli", "machine"] {
        let root = Path::new("src").join(folder);
        let module = |file: &Path| {
            let first = file.strip_prefix(&root).unwrap().iter().next().unwrap();
            Path::new(first).file_stem().unwrap().to_str().unwrap().to_owned()
        };
        let mut uses = BTreeSet::new();
        for file in files(&root) {
            let mut used = named_after(&format!("crate::{folder}::"), &file);
            if file.parent() == Some(&root) || file.ends_with("mod.rs") {
                used.extend(named_after("super::", &file));
            }
            uses.extend(used.into_iter().map(|used| (module(&file), used)));
        }

        assert!(uses.len() > 10);
        for (user, used) in uses.iter().filter(|(user, used)| user != used) {
            assert!(!uses.contains(&(used.clone(), user.clone())), "{folder}: {user} and {used}");
            // The command's `mod.rs` uses every other file, so none may use it.
            let is_module = root.join(used).exists() || root.join(format!("{used}.rs")).exists();
            assert!(folder != "cli" || is_module, "cli/{user} uses {used} from mod.rs");
        }
    }
}

#[test]
fn only_the_command_touches_the_outside() {
    let is_inner = |file: &PathBuf| !file.starts_with("src/cli") && !file.starts_with("src/tests");
    for file in files("src".as_ref()).into_iter().filter(is_inner) {
        let text = std::fs::read_to_string(&file).unwrap();
        for outside in ["std::fs", "std::env", "stdout()", "stdin()", "println!", "Instant"] {
            assert!(!text.contains(outside), "{} has {outside}", file.display());
        }
    }
}

#[test]
fn cargo_install_finds_one_binary_in_the_repository() {
    let has_binary = |manifest: &PathBuf| {
        let is_implied = ["src/main.rs", "src/bin"].map(|it| manifest.with_file_name(it).exists());
        is_implied.contains(&true) || std::fs::read_to_string(manifest).unwrap().contains("[[bin]]")
    };
    let mut manifests = files(".".as_ref());
    manifests.retain(|file| file.ends_with("Cargo.toml") && has_binary(file));
    assert_eq!(manifests, [Path::new("./Cargo.toml")]);
}
