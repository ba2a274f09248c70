//! The one table of how far a check may trust what it has found.
//!
//! Whatever passes is `correct`. What a failure means depends on the reason why that file, and that
//! definition in it, were taken for the answer.

/// What a failure means.
#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    /// It is the answer, so the verdict is `wrong` or `error`.
    Sure,
    /// It may be the answer, so the verdict is `unclear`.
    Unsure,
    /// It is probably something else, so it is passed over.
    Unlikely,
}

/// Why a file, or a passage of it, may hold the answer. The strongest reason is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The exercise's number is in the file's name, its folders or a heading.
    Number,
    /// The file defines a name that the book gives to this exercise alone.
    OwnName,
    /// The file has the topic in its name, or defines nearly such a name.
    Hint,
    /// The file has a definition that fits, by a common name or by its number of arguments.
    Shape,
}

/// Why a definition may be the answer. The strongest reason is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// The student named it with `--entry`.
    Entry,
    /// It has the name that the stub has.
    Name,
    NearName,
    /// It has the stub's name, but stands inside another definition.
    Inner,
    /// It takes the right number of arguments.
    Shape,
    /// It is a top-level expression, where a value is asked for.
    Expression,
    /// It has a name from the book's text, so it may be a mere copy.
    TextsName,
}

impl Evidence {
    pub fn certainty(self) -> Certainty {
        match self {
            Evidence::Number | Evidence::OwnName => Certainty::Sure,
            Evidence::Hint => Certainty::Unsure,
            Evidence::Shape => Certainty::Unlikely,
        }
    }
}

impl Basis {
    /// `is_named` says that the book gives the answer a name.
    pub fn certainty(self, is_named: bool) -> Certainty {
        match self {
            Basis::Entry | Basis::Name => Certainty::Sure,
            Basis::Shape if is_named => Certainty::Unlikely,
            Basis::NearName | Basis::Inner | Basis::Shape | Basis::Expression => Certainty::Unsure,
            Basis::TextsName => Certainty::Unlikely,
        }
    }
}
