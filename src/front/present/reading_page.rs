//! One page with all the answers that a teacher is to read, by exercise and then by student.

use super::marks::label;
use crate::language::source::printable;
use crate::tools::check::submission::account::Work;
use crate::tools::class::mark::{Mark, Part};
use crate::tools::draw::cut;
use crate::tools::draw::svg::escaped;

/// How the page starts, so that an earlier one can be told from any other file.
pub const START: &str = "<!doctype html>\n<!-- Answers to read, from sicp-run -->\n";

const HEAD: &str = r#"<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Answers to read</title>
<style>
  :root { color-scheme: light dark; }
  body { font-family: system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
  h2 { border-bottom: 1px solid gray; margin-top: 3rem; }
  h3, p { margin-bottom: 0.3rem; overflow-wrap: anywhere; }
  pre { white-space: pre-wrap; overflow-wrap: anywhere; margin: 0; padding: 0.8rem; background: #8882; }
</style>
<h1>Answers to read</h1>
"#;

/// `ids` are all the exercises, in the order of the sheet.
pub fn page(marks: &[Mark], ids: &[String]) -> String {
    let mut page = format!("{START}{HEAD}");
    for id in ids {
        let entry = |(at, mark): (usize, &Mark)| {
            let part = mark.parts.iter().find(|part| part.id == *id)?;
            (part.report.is_none() || part.look().is_some()).then(|| entry(mark, part, at))
        };
        let entries: String = marks.iter().enumerate().filter_map(entry).collect();
        if !entries.is_empty() {
            page += &format!("<h2>Exercise {}</h2>\n{entries}", text(id));
        }
    }

    let is_listed =
        |mark: &Mark| mark.parts.iter().any(|it| it.report.is_none() || it.look().is_some());
    page += "<h2>All that each of them handed in</h2>\n";
    for (at, mark) in marks.iter().enumerate().filter(|it| is_listed(it.1)) {
        let files: String = mark.all_work.iter().map(shown).collect();
        page += &format!("<h3 id=\"all-{at}\">{}</h3>\n{files}", text(&label(&mark.student)));
    }
    page
}

/// `at` is the student's place in the class.
fn entry(mark: &Mark, part: &Part, at: usize) -> String {
    let mut entry = format!("<h3>{}</h3>\n", text(&label(&mark.student)));
    entry.extend(part.look().map(|why| format!("<p>Needs a look: {}</p>\n", text(&why))));
    entry.extend(part.work.iter().map(shown));
    if part.work.is_empty() {
        entry += "<p>Nothing is named or headed for this exercise.</p>\n";
    }

    let rest = mark.all_work.iter().filter(|file| !part.work.contains(file));
    let names: Vec<&str> = rest.map(|file| &*file.name).collect();
    if !names.is_empty() {
        let names = text(&cut(&names.join(", "), 300));
        entry += &format!("<p>They wrote more, in <a href=\"#all-{at}\">{names}</a>.</p>\n");
    }
    entry
}

fn shown(work: &Work) -> String {
    let name = format!("<code>{}</code>", text(&work.name));
    let name = if work.is_a_passage { format!("Only a part of {name}") } else { name };
    match &work.text {
        Some(content) => format!("<p>{name}</p>\n<pre>{}</pre>\n", text(content.trim())),
        None => format!("<p>{name} cannot be shown here. Open it from the download.</p>\n"),
    }
}

fn text(users: &str) -> String {
    let lines: Vec<String> =
        users.lines().map(|line| printable(&line.replace('\t', "    "))).collect();
    escaped(&lines.join("\n"))
}
