//! Laws of the reader, the printer and arithmetic.

use std::cell::Cell;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use proptest::prelude::*;
use proptest::sample::select;

use super::{EAGER, PLAIN, USUAL, outcome, seeded, session};
use sicp_run::internals::interpreter::decode::decode;
use sicp_run::internals::language::heap::{Heap, Kind, Style, Value};
use sicp_run::internals::language::number::Number;
use sicp_run::internals::language::read::{Dialect, parse};

#[derive(Clone, Debug)]
enum Data {
    Number(Number),
    Char(char),
    String(String),
    Symbol(String),
    Boolean(bool),
    Vector(Vec<Data>),
    List(Vec<Data>, Option<Box<Data>>),
}

fn build(heap: &mut Heap, data: &Data) -> Value {
    let mut each = |items: &[Data]| items.iter().map(|item| build(heap, item)).collect::<Vec<_>>();
    match data {
        Data::Number(number) => heap.new_number(number.clone()),
        Data::Char(character) => Ok((*character).into()),
        Data::String(text) => heap.new_string(text),
        Data::Symbol(name) => heap.intern(name),
        Data::Boolean(truth) => Ok((*truth).into()),
        Data::Vector(items) => {
            let items = each(items);
            heap.object(Kind::Vector, &items)
        }
        Data::List(items, tail) => {
            let items = each(items);
            let tail = tail.as_ref().map_or(Value::NIL, |tail| build(heap, tail));
            heap.list(&items, tail)
        }
    }
    .unwrap()
}

/// Integers at and around each size at which the representation changes.
fn edge() -> impl Strategy<Value = BigInt> {
    (
        select(&[0, 1, 14, 15, 28, 29, 30, 31, 32, 53, 62, 63, 64, 65, 128][..]),
        -2..=2i32,
        any::<bool>(),
    )
        .prop_map(|(bits, offset, negative)| {
            (BigInt::from(if negative { -1 } else { 1 }) << bits) + offset
        })
}

#[test]
fn what_is_written_reads_back_equal() {
    let text = || {
        prop::collection::vec(
            prop_oneof![
                any::<char>(),
                select(&['.', '1', '|', '#', '\\', '"', '’', '−', 'ﬁ', ' ', '“', '+', 'e'][..])
            ],
            0..5,
        )
        .prop_map(String::from_iter)
    };

    let atom = prop_oneof![
        edge().prop_map(|n| Data::Number(n.into())),
        (edge(), 1..1000i32).prop_map(|(n, d)| Data::Number(BigRational::new(n, d.into()).into())),
        any::<f64>().prop_map(|x| Data::Number(Number::Real(x))),
        (any::<i32>(), -25..25)
            .prop_map(|(n, e)| Data::Number(Number::Real(f64::from(n) * 10f64.powi(e)))),
        any::<char>().prop_map(Data::Char),
        text().prop_map(Data::String),
        text().prop_map(Data::Symbol),
        any::<bool>().prop_map(Data::Boolean),
    ];

    let data = atom.prop_recursive(4, 20, 4, |inner| {
        let items = || prop::collection::vec(inner.clone(), 0..4);
        prop_oneof![
            items().prop_map(Data::Vector),
            (items(), prop::option::of(inner.clone()))
                .prop_map(|(items, tail)| Data::List(items, tail.map(Box::new)))
        ]
    });

    let check = |(data, dialect): (Data, Dialect)| {
        let mut session = session(USUAL).0;
        let runtime = session.runtime();
        runtime.dialect = dialect;
        let value = build(&mut runtime.heap, &data);
        let written = runtime.printer(Style::Write, usize::MAX).print(value).unwrap();
        let forms = parse(&written, Default::default())
            .map_err(|error| TestCaseError::fail(format!("{written}: {error}")))?;
        let read = runtime.heap.new_datum(&forms[0], &[]).unwrap();
        prop_assert!(forms.len() == 1 && runtime.heap.equal(value, read).unwrap(), "{}", written);
        Ok(())
    };
    seeded(3000).run(&(data, select(&[Dialect::Book, Dialect::Racket][..])), check).unwrap();
}

#[test]
fn arithmetic_agrees_with_big_integers_at_every_boundary() {
    let check = |(a, b): (BigInt, BigInt)| {
        let truth = |truth: bool| if truth { "#t" } else { "#f" }.to_owned();
        let mut laws = vec![
            ("(+ A B)", (&a + &b).to_string()),
            ("(- A B)", (&a - &b).to_string()),
            ("(* A B)", (&a * &b).to_string()),
            ("(abs (- A B))", (&a - &b).magnitude().to_string()),
            ("(abs A)", a.magnitude().to_string()),
            ("(- A)", (-&a).to_string()),
            ("(gcd A B)", a.gcd(&b).to_string()),
            ("(sqrt (* A A))", a.magnitude().to_string()),
            ("(< A B)", truth(a < b)),
            ("(>= A B)", truth(a >= b)),
            ("(= A B)", truth(a == b)),
            ("(eqv? (+ A B) (+ B A))", truth(true)),
        ];
        if b != BigInt::ZERO {
            laws.extend([
                ("(quotient A B)", (&a / &b).to_string()),
                ("(remainder A B)", (&a % &b).to_string()),
                ("(modulo A B)", a.mod_floor(&b).to_string()),
                ("(/ A B)", BigRational::new(a.clone(), b.clone()).to_string()),
            ]);
        }
        for way in [USUAL, EAGER, PLAIN] {
            let mut session = session(way).0;
            for (law, wanted) in &laws {
                // As variables, and as constants, which have instructions of their own.
                for body in [law.to_string(), law.replace('B', &b.to_string())] {
                    prop_assert_eq!(
                        &outcome(&mut session, &format!("((lambda (A B) {body}) {a} {b})")),
                        wanted,
                        "{}",
                        body
                    );
                }
            }
        }
        Ok(())
    };
    seeded(1500).run(&(edge(), edge()), check).unwrap();
}

#[test]
fn rationals_agree_with_the_library_and_are_in_lowest_terms() {
    let product = || (edge(), -12..=12i32).prop_map(|(n, factor)| n * factor);
    let ratio = || {
        (product(), product()).prop_filter_map("zero", |(top, bottom)| {
            (bottom != BigInt::ZERO).then(|| BigRational::new(top, bottom))
        })
    };

    let check = |(x, y): (BigRational, BigRational)| {
        let mut laws = vec![("+", &x + &y), ("-", &x - &y), ("*", &x * &y)];
        laws.extend((*y.numer() != BigInt::ZERO).then(|| ("/", &x / &y)));
        let mut session = session(USUAL).0;
        for (operator, wanted) in laws {
            prop_assert_eq!(
                outcome(&mut session, &format!("({operator} {x} {y})")),
                wanted.to_string()
            );
        }
        prop_assert_eq!(outcome(&mut session, &format!("(- {x} {x})")), "0");
        Ok(())
    };
    seeded(2000).run(&(ratio(), ratio()), check).unwrap();
}

#[test]
fn any_jumble_of_tokens_gets_a_value_or_a_placed_error() {
    let words = "( ( ( ( ) ) ) ) ' ` , ,@ . #( #; [ ] x y 1 \"s\" #\\a ... _ else => define lambda let let* letrec do cond case if set! \
                 quote begin define-syntax syntax-rules let-syntax struct define-record-type cons-stream require provide car apply eval “ ’ #| \n";
    let jumble = prop::collection::vec(select(words.split(' ').collect::<Vec<_>>()), 0..14);
    let check = |words: Vec<&str>| {
        let text = format!("({}", words.join(" "));
        let missing = text.matches('(').count().saturating_sub(text.matches(')').count());
        let mut session = session(USUAL).0;
        session.allow_steps(Some(100_000));
        let result = outcome(&mut session, &(text + &")".repeat(missing)));
        prop_assert!(
            !result.starts_with("error") || result.starts_with("error: test:"),
            "{}",
            result
        );
        Ok(())
    };
    seeded(5000).run(&jumble, check).unwrap();
}

#[test]
fn a_damaged_file_of_drrackets_is_read_or_refused() {
    let file = include_bytes!("../files/drracket.rkt");
    let pieces =
        ["", " ", "0", "1", "9", "99999999999", "-1", "(", ")", "#\"", "\"", "\\", "#|", "\n", "é"];
    let edits = prop::collection::vec((0..file.len(), 0..4usize, select(pieces.to_vec())), 1..4);
    let read = Cell::new(0);
    let check = |(edits, length): (Vec<(usize, usize, &str)>, Option<usize>)| {
        let mut bytes = file.to_vec();
        for (at, length, piece) in edits {
            bytes.splice(at.min(bytes.len())..(at + length).min(bytes.len()), piece.bytes());
        }
        bytes.truncate(length.unwrap_or(usize::MAX));
        if let Ok(text) = decode(&bytes) {
            prop_assert!(!text.contains(['\r', '\0']));
            read.update(|count| count + 1);
        }
        Ok(())
    };
    let cases = std::env::var("PROPTEST_CASES").map_or(5000, |cases| cases.parse().unwrap());
    seeded(cases).run(&(edits, prop::option::weighted(0.1, 0..file.len())), check).unwrap();
    assert!(read.get() > cases / 10 && read.get() < cases * 9 / 10, "{read:?}");
}
