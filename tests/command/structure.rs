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

type Module = Vec<String>;

fn module_of(file: &Path) -> Module {
    let parts = file
        .with_extension("")
        .iter()
        .skip(1)
        .map(|it| it.display().to_string())
        .collect::<Vec<_>>();
    parts.into_iter().filter(|part| part != "mod").collect()
}

/// The paths that `text` starts with: `a::b` and `a::c::d` in `a::{b, c::d};`. Also what follows them.
fn paths(text: &str) -> (Vec<Module>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        while !rest.starts_with('}') {
            let (more, after) = paths(rest.trim_start_matches(','));
            all.extend(more);
            rest = &after[after.find([',', '}']).unwrap()..];
        }
        return (all, &rest[1..]);
    }
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap());
    let (inner, rest) = rest.strip_prefix("::").map_or((vec![Vec::new()], rest), paths);
    (inner.into_iter().map(|inner| [vec![name.into()], inner].concat()).collect(), rest)
}

/// Each module, with each path that it names.
fn paths_used() -> Vec<(Module, Module)> {
    let mut found = Vec::new();
    for file in files("src".as_ref()) {
        let user = module_of(&file);
        let text = std::fs::read_to_string(&file).unwrap();
        let code: String = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for (prefix, base) in [("crate::", &[][..]), ("super::", &user[..user.len() - 1])] {
            for (at, _) in code.match_indices(prefix) {
                let named = paths(&code[at + prefix.len()..]).0;
                found.extend(named.iter().map(|path| (user.clone(), [base, path].concat())));
            }
        }
    }
    found
}

/// Each module that uses another in the same folder, with that other. A subfolder counts as one.
fn uses() -> BTreeSet<(Module, Module)> {
    let modules: Vec<Module> = files("src".as_ref()).iter().map(|file| module_of(file)).collect();
    let siblings = |(user, used): (Module, Module)| {
        let fork = user.iter().zip(&used).position(|(a, b)| a != b)?;
        let pair = (user[..=fork].to_vec(), used[..=fork].to_vec());
        modules.contains(&pair.1).then_some(pair)
    };
    paths_used().into_iter().filter_map(siblings).collect()
}

/// Whether a module is in a folder such as `language/heap`.
fn is_in(module: &Module, folder: &str) -> bool {
    (module.join("/") + "/").starts_with(&format!("{folder}/"))
}

#[test]
fn no_modules_use_each_other_in_a_circle_at_any_depth() {
    let mut uses = uses();
    assert!(uses.iter().any(|(user, _)| is_in(user, "tools/check/queens")));

    // Whatever is in no circle falls away, from one end or the other.
    for _ in 0..uses.len() {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = uses.iter().cloned().unzip();
        uses.retain(|(user, other)| used.contains(user) && users.contains(other));
    }
    assert_eq!(uses, BTreeSet::new());
}

#[test]
fn a_folder_uses_only_those_above_it_in_the_map() {
    let page = std::fs::read_to_string("docs/architecture.md").unwrap();
    let map = page.split("## Map").nth(1).unwrap().split("\n## ").next().unwrap();
    let order: Vec<&str> =
        map.lines().filter_map(|row| row.strip_prefix("| `")?.split("/`").next()).collect();

    let place = |module: &Module| order.iter().position(|folder| is_in(module, folder));
    for (user, used) in paths_used() {
        assert!(user.len() == 1 || place(&user).is_some(), "{user:?} is not in the map");
        assert!(user.len() == 1 || place(&used) <= place(&user), "{user:?} uses {used:?}");
    }
}

#[test]
fn the_plain_evaluator_and_the_compiler_are_independent() {
    let uses = |user: &str, used: &str| {
        paths_used().iter().any(|pair| is_in(&pair.0, user) && is_in(&pair.1, used))
    };
    assert!(uses("fast", "language/runtime"));
    assert!(!uses("fast", "language/eval"));
}

#[test]
fn only_the_command_touches_the_outside() {
    let is_inner = |file: &PathBuf| !file.starts_with("src/front/cli");
    for file in files("src".as_ref()).into_iter().filter(is_inner) {
        let text = std::fs::read_to_string(&file).unwrap();
        for outside in ["std::fs", "std::env", "stdout()", "stdin()", "println!", "Instant"] {
            assert!(!text.contains(outside), "{} has {outside}", file.display());
        }
    }
}

#[test]
fn scheme_keeps_to_100_columns() {
    let mut too_wide = Vec::new();
    for file in ["scheme", "tests", "benches"].iter().flat_map(|folder| files(folder.as_ref())) {
        // The samples of stored formats stay as they were written.
        if file.extension() == Some("scm".as_ref()) && !file.starts_with("tests/files") {
            let bytes = std::fs::read(&file).unwrap();
            let text = String::from_utf8_lossy(&bytes);
            let wide = (1..).zip(text.lines()).filter(|(_, line)| line.chars().count() > 100);
            too_wide.extend(wide.map(|(number, _)| format!("{}:{number}", file.display())));
        }
    }
    assert_eq!(too_wide, [""; 0]);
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
