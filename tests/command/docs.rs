//! Runs the `console` examples in the README and `docs/`. `TRYCMD=overwrite` updates their output.

use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn examples_are_true() {
    let cases = trycmd::TestCases::new();
    cases
        .env("LC_ALL", "C.UTF-8")
        .env("TERM", "xterm")
        .env("COLUMNS", "80")
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn the_pictures_are_what_is_drawn() {
    for (picture, arguments) in [
        ("square-limit", &["-e", "(paint (square-limit wave 4) \"out.svg\")"][..]),
        ("search", &["explain", "--svg", "out.svg"]),
        ("accounts", &["env", "accounts.scm", "--svg", "out.svg"]),
    ] {
        let folder = crate::common::Folder::with(&[(
            "accounts.scm",
            include_str!("../../docs/examples/accounts.scm"),
        )]);
        folder.run(arguments);
        let path = format!("docs/{picture}.svg");
        if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
            std::fs::write(&path, folder.read("out.svg")).unwrap();
        }
        assert!(folder.read("out.svg") == std::fs::read_to_string(&path).unwrap(), "{path}");
    }
}

/// A `repl` example is a command, and then entries after their prompts, each with what it prints.
/// A first line of `...` stands for what the files print.
#[test]
fn sessions_at_the_prompt_are_true() {
    for page in
        ["README.md", "docs/getting-started.md", "docs/debugging.md", "docs/exercise-2.42.md"]
    {
        let text = std::fs::read_to_string(page).unwrap();
        let examples: Vec<&str> =
            text.split("```repl\n").skip(1).map(|it| it.split("```").next().unwrap()).collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let (command, lines) = example.split_once('\n').unwrap();
            let (mut entries, mut expected) = (String::new(), String::new());
            for line in lines.split_inclusive('\n') {
                match line.strip_prefix("> ").or(line.strip_prefix("paused> ")) {
                    Some(entry) => entries += entry,
                    None => expected += line,
                }
            }
            let arguments: Vec<&str> = command.split(' ').skip(2).collect();
            let printed = printed(&arguments, &entries);
            match expected.strip_prefix("...\n") {
                Some(end) => assert!(printed.ends_with(&format!("\n{end}")), "{page}: {printed}"),
                None => assert_eq!(printed, expected, "{page}"),
            }
        }
    }
}

/// Output and errors together, in the order in which they came.
fn printed(arguments: &[&str], entries: &str) -> String {
    let (reader, writer) = std::io::pipe().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_sicp-run"))
        .args(arguments)
        .envs([("COLUMNS", "80"), ("NO_COLOR", "1")])
        .stdin(Stdio::piped())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(entries.as_bytes()).unwrap();
    let printed = std::io::read_to_string(reader).unwrap();
    child.wait().unwrap();
    printed
}
