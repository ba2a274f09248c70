//! How like one name is to another: the one measure, for hints and for finding an answer.

use super::Symbol;

/// These are in order, from the least alike to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// They have a good part in common: `fib-iter` and `fast-fib`.
    Kindred,
    /// It has the wanted name inside it: `my-reverse`, `reverse2`, `mycar`; but not `carmichael`.
    Extended,
    /// A slip of the fingers away, or the same but for capitals and marks: `lenght`, `last_pair`.
    Slip,
}

/// Nobody mistypes a longer name, and comparing takes the square of the length.
const MAX_LENGTH: usize = 100;

pub fn likeness(name: &str, wanted: &str) -> Likeness {
    match () {
        _ if name.len().max(wanted.len()) > MAX_LENGTH => Likeness::None,
        _ if slips(name, wanted).is_some() => Likeness::Slip,
        _ if extends(name, wanted) => Likeness::Extended,
        _ if strsim::sorensen_dice(name, wanted) >= 0.3 => Likeness::Kindred,
        _ => Likeness::None,
    }
}

/// The name that is most like the wanted one, if any is like enough. Of equals, the first.
pub fn nearest<T: AsRef<str>>(
    wanted: &str,
    names: impl IntoIterator<Item = T>,
    least: Likeness,
) -> Option<T> {
    let rank = |name: T| {
        let likeness = likeness(name.as_ref(), wanted);
        let distance = (likeness >= least).then(|| strsim::osa_distance(name.as_ref(), wanted))?;
        Some(((std::cmp::Reverse(likeness), distance), name))
    };
    names.into_iter().filter_map(rank).min_by_key(|(rank, _)| *rank).map(|(_, name)| name)
}

fn letters(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', '?', '!'], "")
}

fn slips(name: &str, wanted: &str) -> Option<usize> {
    let (name, wanted) = (letters(name), letters(wanted));
    let allowed = match wanted.chars().count() {
        0 => return None,
        1..3 => 0,
        length => (length / 4).clamp(1, 3),
    };
    Some(strsim::osa_distance(&name, &wanted)).filter(|&distance| distance <= allowed)
}

/// Whether it is the wanted name as someone might choose to write it: `my-reverse`, `equals?`,
/// `reverse-deep` or `count-distinct-pairs`.
pub fn is_variant(name: &str, wanted: &str) -> bool {
    let words = |name: &str| name.split(['-', '_']).map(letters).collect::<Vec<_>>();
    let (theirs, ours) = (words(name), words(wanted));
    let has_each_word = ours.len() > 1 && ours.iter().all(|word| theirs.contains(word));
    (has_each_word || likeness(name, wanted) >= Likeness::Extended) && !is_jumbled(name, wanted)
}

/// Two letters have changed places, as in `revrese`. Nobody chooses such a name.
pub fn is_jumbled(name: &str, wanted: &str) -> bool {
    name.len() < MAX_LENGTH
        && strsim::osa_distance(name, wanted) == 1
        && strsim::levenshtein(name, wanted) == 2
}

/// A short name must stand apart from the letters around it.
fn extends(name: &str, wanted: &str) -> bool {
    let tidy = |name: &str| name.to_lowercase().replace('_', "-").replace(['?', '!'], "");
    let (name, wanted) = (tidy(name), tidy(wanted));
    let name = name.strip_prefix("my").unwrap_or(&name);
    let stands_apart = |at: usize| {
        !name[..at].ends_with(char::is_alphabetic)
            && !name[at + wanted.len()..].starts_with(char::is_alphabetic)
    };
    match wanted.len() {
        0 => false,
        1..6 => name.match_indices(&wanted).any(|(at, _)| stands_apart(at)),
        _ => letters(name).contains(&letters(&wanted)),
    }
}

#[test]
fn names_are_graded_by_likeness() {
    for (name, wanted, grade) in [
        ("lenght", "length", Likeness::Slip),
        ("Last_Pair", "last-pair", Likeness::Slip),
        ("mycar", "car", Likeness::Extended),
        ("reverse-iter", "reverse", Likeness::Extended),
        ("make-pair", "last-pair", Likeness::Kindred),
        ("carmichael", "car", Likeness::Kindred),
        ("-", "?", Likeness::None),
    ] {
        assert_eq!(likeness(name, wanted), grade, "{name}");
    }
}

/// The candidate that is most like `wanted`: a slip of the fingers away, or with more around it.
pub fn near_miss(wanted: &str, candidates: impl IntoIterator<Item = Symbol>) -> Option<Symbol> {
    let spellings = candidates.into_iter().map(Symbol::text);
    nearest(wanted, spellings, Likeness::Extended).map(|name| Symbol::new(&name))
}
