//! Interned names: equal spellings are one small number.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use rustc_hash::FxHashMap;

/// Belongs to the thread that made it, as an interpreter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub u32);

#[derive(Default)]
struct Table {
    spellings: Vec<Rc<str>>,
    symbols: FxHashMap<Rc<str>, Symbol>,
}

thread_local!(static TABLE: RefCell<Table> = RefCell::default());

impl Symbol {
    pub fn new(spelling: &str) -> Symbol {
        Symbol::existing(spelling).unwrap_or_else(|| {
            let symbol = Symbol::uninterned(spelling);
            let spelling = symbol.text();
            TABLE.with_borrow_mut(|table| table.symbols.insert(spelling, symbol));
            symbol
        })
    }

    /// A symbol that its spelling does not lead to.
    pub fn uninterned(spelling: &str) -> Symbol {
        TABLE.with_borrow_mut(|table| {
            table.spellings.push(spelling.into());
            Symbol(table.spellings.len() as u32 - 1)
        })
    }

    pub fn existing(spelling: &str) -> Option<Symbol> {
        TABLE.with_borrow(|table| table.symbols.get(spelling).copied())
    }

    pub fn text(self) -> Rc<str> {
        TABLE.with_borrow(|table| table.spellings[self.0 as usize].clone())
    }

    /// Whether this is one of the blanks that the book leaves in its exercises, such as `<??>`.
    pub fn is_blank(self) -> bool {
        let name = self.text();
        let inside = name
            .strip_prefix(['<', '⟨', '〈'])
            .and_then(|rest| rest.strip_suffix(['>', '⟩', '〉']));
        inside.is_some_and(|marks| marks.len() >= 2 && marks.bytes().all(|mark| mark == b'?'))
    }

    pub fn is(self, spelling: &str) -> bool {
        &*self.text() == spelling
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}
