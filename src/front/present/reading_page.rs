//! One page with all the answers that a teacher is to read, by exercise and then by student.

use super::marks::label;
use crate::language::source::printable;
use crate::tools::check::submission::account::Work;
use crate::tools::class::mark::Mark;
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
        let entry = |mark: &Mark| {
            let (_, readings) = mark.to_read.iter().find(|(exercise, _)| exercise == id)?;
            let doubt = mark
                .reports
                .iter()
                .find(|it| it.exercise == *id)
                .and_then(|it| it.needs_a_look.as_deref());
            let mut entry = format!("<h3>{}</h3>\n", text(&label(&mark.student)));
            entry.extend(doubt.map(|doubt| format!("<p>Needs a look: {}</p>\n", text(doubt))));
            entry.extend(readings.is_empty().then_some("<p>No answer was found.</p>\n"));
            Some(entry + &readings.iter().map(shown).collect::<String>())
        };
        let entries: String = marks.iter().filter_map(entry).collect();
        if !entries.is_empty() {
            page += &format!("<h2>Exercise {}</h2>\n{entries}", text(id));
        }
    }
    page
}

fn shown(reading: &Work) -> String {
    let name = format!("<code>{}</code>", text(&reading.name));
    match &reading.text {
        Some(content) => format!("<p>{name}</p>\n<pre>{}</pre>\n", text(content.trim())),
        None => format!("<p>{name} cannot be shown here. Open it from the download.</p>\n"),
    }
}

fn text(users: &str) -> String {
    let lines: Vec<String> =
        users.lines().map(|line| printable(&line.replace('\t', "    "))).collect();
    escaped(&lines.join("\n"))
}
