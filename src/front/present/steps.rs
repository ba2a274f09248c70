//! The steps of the substitution model, as text or JSON.

use anstyle::Style;
use serde_json::{Map, Value as Json, json};
use unicode_width::UnicodeWidthStr;

use super::table;
use crate::language::runtime::Outside;
use crate::language::source::{counted, printable, thousands};
use crate::tools::see::steps::{Ending, Line, Run};

const MAX_LINE: usize = 400;
/// Rules stand in one column, unless a line is longer than this.
const RULE_COLUMN: usize = 56;

/// The part that is rewritten next is in square brackets, which Scheme reads as parentheses.
pub fn as_text(run: &Run, is_brief: bool) -> String {
    let widths = run.lines.iter().map(|line| line.text.width());
    let column = widths.filter(|width| *width <= RULE_COLUMN).max().unwrap_or(0);
    let mut text = String::new();
    for (index, line) in run.lines.iter().enumerate() {
        if index + 1 == run.lines.len() && run.left_out > 0 {
            text += &format!("; {} not shown\n", counted(run.left_out, "more step"));
        }
        text.extend(line.definitions.iter().map(|definition| shortened(definition) + "\n"));
        text += &if is_brief { shortened(&line.text) } else { marked(line, column) };
        text += "\n";
    }

    text.extend(ending(&run.ending).map(|why| format!("; {}\n", printable(&why))));
    text.extend(totals(run).map(|totals| format!("; {totals}\n")));
    text
}

/// How often each procedure was applied.
pub fn totals(run: &Run) -> Option<String> {
    let count =
        |(name, count): &(String, u64)| format!("{} {}", printable(name), thousands(*count));
    let counts: Vec<String> = run.calls.iter().map(count).collect();
    (!counts.is_empty()).then(|| format!("applied: {}", counts.join(", ")))
}

fn shortened(line: &str) -> String {
    let (shown, rest) = line.split_at(line.floor_char_boundary(MAX_LINE));
    match rest.chars().count() {
        0 => printable(shown),
        more => format!("{}...[{}]", printable(shown), counted(more, "more character")),
    }
}

fn marked(line: &Line, column: usize) -> String {
    let Some((place, rule)) = &line.next else { return shortened(&line.text) };
    let dim = Style::new().dimmed();
    let rule = format!(
        "{}  {dim}; {}{dim:#}",
        " ".repeat(column.saturating_sub(line.text.width())),
        printable(rule)
    );
    if line.text.len() > MAX_LINE {
        return shortened(&line.text) + &rule;
    }

    let [before, part, after] = [0..place.start, place.clone(), place.end..line.text.len()]
        .map(|it| printable(&line.text[it]));
    let inside = part.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    let part = inside.map_or(part.clone(), |inside| format!("[{inside}]"));
    let bold = Style::new().bold().underline();
    format!("{before}{bold}{part}{bold:#}{after}{rule}")
}

/// Why the last line is not a value. An error is shown as errors are.
pub fn ending(ending: &Ending) -> Option<String> {
    Some(match ending {
        Ending::Value | Ending::Failed(_) => return None,
        Ending::Repeats => "this has come back to itself, so it will never end".into(),
        Ending::TooLong => "stopped here: it goes on for longer than can be shown".into(),
        Ending::TooLarge => "stopped here: the next expression is too large to show".into(),
        Ending::Changes(what) => format!(
            "the substitution model ends here: `{what}` changes something, so a name can no longer be \
             replaced by its value (section 3.1.3). `sicp-run env` and `,env` show the environment model"
        ),
        Ending::Reads(outside) => format!(
            "the substitution model ends here: this reads the {}, so the same expression may have \
             another value each time (section 3.1.3)",
            if *outside == Outside::Clock { "clock" } else { "input" }
        ),
        Ending::Sameness => {
            "the substitution model ends here: it cannot tell whether two things that are \
                             written alike are the same object (section 3.1.3). `sicp-run env` can"
                .into()
        }
        Ending::Unwritable(value) => {
            format!("stopped here: the value {value} cannot be written as an expression")
        }
    })
}

pub fn as_json(run: &Run) -> String {
    let steps: Json = run.lines.iter().map(|line| &*line.whole).collect();
    let calls: Map<String, Json> =
        run.calls.iter().map(|(name, count)| (name.clone(), json!(count))).collect();
    let mut json = json!({"version": 1, "steps": steps, "calls": calls});
    if run.left_out > 0 {
        json["left_out"] = run.left_out.into();
    }
    if let Ending::Failed(error) = &run.ending {
        json["stopped"] = error.message.clone().into();
    } else if let Some(why) = ending(&run.ending) {
        json["stopped"] = why.into();
    }
    table::json(json)
}
