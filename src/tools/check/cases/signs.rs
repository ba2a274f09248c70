//! What marks a file as an answer to an exercise, where nothing gives the number.

use rustc_hash::FxHashMap;

use super::reading::Reading;

#[derive(Clone, Default)]
pub struct Signs {
    /// The names that the book gives to this exercise, and to nothing else.
    pub own_names: Vec<String>,
    /// The number of parameters of each name that is asked for, if that is fixed.
    pub parameters: Vec<Option<usize>>,
    /// The words of the exercise's summary and names.
    pub words: Vec<String>,
    /// The words that no other exercise has.
    pub own_words: Vec<String>,
}

impl Signs {
    pub fn new(summary: &str, reading: &Reading) -> Signs {
        let slots = &reading.slots;
        let asked = slots.iter().filter(|it| it.is_named).map(|it| &it.name);
        let names: Vec<String> = slots.iter().map(|slot| slot.name.to_string()).collect();
        let text = format!("{summary} {}", names.join(" ")).to_lowercase();
        let mut words: Vec<String> =
            text.split(|c: char| !c.is_alphabetic()).map(String::from).collect();
        words.sort();
        words.dedup();
        Signs {
            own_names: asked
                .chain(reading.reads.iter().flatten())
                .map(|it| it.to_string())
                .collect(),
            parameters: slots.iter().map(|slot| Some(slot.header.items()?.len() - 1)).collect(),
            words,
            own_words: Vec::new(),
        }
    }

    pub fn of_queens() -> Signs {
        let parts = crate::tools::see::queens::PARTS.into_iter();
        let words = ["eight", "n", "queen", "queens", "nqueens", "puzzle"].map(String::from);
        Signs {
            own_names: parts.chain(["queens"]).map(String::from).collect(),
            parameters: vec![None, Some(3), Some(2)],
            own_words: words[2..5].into(),
            words: words.into(),
        }
    }

    pub fn tell_apart(all: &mut [&mut Signs]) {
        let mut uses: FxHashMap<String, usize> = FxHashMap::default();
        all.iter()
            .flat_map(|it| &it.words)
            .for_each(|word| *uses.entry(word.clone()).or_default() += 1);
        for signs in all {
            let is_own = |word: &&String| word.len() > 3 && uses[*word] == 1;
            signs.own_words = signs.words.iter().filter(is_own).cloned().collect();
        }
    }
}
