//! The exercises that a choice such as `2.17`, `2.33-2.42`, `1.11,2.17`, `3` or `all` names.

use std::ops::RangeInclusive;

use super::number::Number;

/// The numbers come in the order of the book, and each comes once.
pub fn numbers(choice: &str) -> Result<Vec<Number>, String> {
    let ranges: Vec<_> = choice.split(',').map(range).collect::<Result<_, _>>()?;
    let is_chosen = |number: &Number| ranges.iter().any(|range| range.contains(number));
    Ok(Number::all().filter(is_chosen).collect())
}

/// Whether a part of a choice is the whole book or whole chapters, and so names no one exercise.
pub fn is_broad(part: &str) -> bool {
    !part.contains('.')
}

fn range(part: &str) -> Result<RangeInclusive<Number>, String> {
    let part = part.trim();
    let (first, last) = match part {
        "all" => ("1", "5"),
        _ => part.split_once(['-', '–']).unwrap_or((part, part)),
    };
    let Some((first, last)) = end(first, 1).zip(end(last, 99)) else {
        return Err(format!(
            "`{part}` is not an exercise's number, a chapter's, a range of them, `all` or a file"
        ));
    };
    if !Number::all().any(|number| (first..=last).contains(&number)) {
        return Err(format!("the book has no exercise {part}"));
    }
    Ok(first..=last)
}

/// One end of a range. A chapter's number stands for this `exercise` in it.
fn end(text: &str, exercise: u32) -> Option<Number> {
    Number::parse(text.trim()).or_else(|| Number::new(text.trim().parse().ok()?, exercise))
}
