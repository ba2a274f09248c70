//! `hint` and `answer`, which give outside `study` what two of its keys give.

use std::path::PathBuf;

use super::folder::Folder;
use crate::front::cli::examiner::Examiner;
use crate::front::cli::status::{Outcome, Status, refuse_missing};
use crate::front::cli::{check, console, exercises};
use crate::front::present::hints;
use crate::tools::exercises::{Exercise, Number};

pub fn hint(choice: &str, which: usize) -> Outcome {
    let [chosen] = &exercises::all(choice)?[..] else {
        return Err(Status::WRONG_CALL.because("name just one exercise, such as 2.17".into()));
    };
    let more = format!("For another:  sicp-run hint {choice} {}", which + 1);
    console::say(&hints::as_text(&chosen.exercise, which - 1, console::screen().width, &more));
    Ok(())
}

pub fn answer(places: &[PathBuf], examiner: Examiner) -> Outcome {
    let (path, number) = folder_and_exercise(places)?;
    let number = number
        .ok_or_else(|| Status::WRONG_CALL.because("name an exercise, such as 2.17".into()))?;
    refuse_missing([&path])?;
    let exercise = Exercise::of_the_book(number);

    let is_finished = match exercise.has_check {
        true => {
            let submission = check::submission(&[path], None, examiner);
            examiner.answer(&submission, &exercise).report().earns_a_point()
        }
        false => Folder::new(&path, examiner).standings(&[number])?[0].1.is_finished(),
    };
    if !is_finished {
        let how = match exercise.has_check {
            true => format!("`sicp-run check {number}` says what is amiss"),
            false => format!("`sicp-run study {number}` has the key for that"),
        };
        return Err(Status::FAILURE.because(format!("{} {how}", why_not_yet(&exercise))));
    }
    show_worked_answer(&exercise);
    Ok(())
}

pub(super) fn why_not_yet(exercise: &Exercise) -> String {
    let when = match exercise.has_check {
        true => "is correct",
        false => "has been written, and marked as done",
    };
    format!("The worked answer to {} is shown once your own {when}.", exercise.id)
}

pub(super) fn show_worked_answer(exercise: &Exercise) {
    console::say(&format!("\n{}", exercise.worked_answer().unwrap_or_default()));
}

/// They may come in either order, and the folder is this one unless another is named.
pub(super) fn folder_and_exercise(places: &[PathBuf]) -> Outcome<(PathBuf, Option<Number>)> {
    let number = |path: &PathBuf| Number::parse(path.to_str()?).filter(|_| !path.is_dir());
    let refuse = |why: String| Err(Status::WRONG_CALL.because(why));
    let folders: Vec<&PathBuf> = places.iter().filter(|it| number(it).is_none()).collect();
    let numbers: Vec<Number> = places.iter().filter_map(number).collect();
    match (&folders[..], &numbers[..]) {
        ([_, _, ..], _) | (_, [_, _, ..]) => {
            refuse("name one folder and one exercise, at most".into())
        }
        (_, [number]) if !number.is_in_the_book() => {
            refuse(format!("the book has no exercise {number}"))
        }
        ([file], _) if file.is_file() => {
            refuse(format!("{} is a file, and not a folder", file.display()))
        }
        _ => Ok((folders.first().map_or(".".into(), |&it| it.clone()), numbers.first().copied())),
    }
}
