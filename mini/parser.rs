//! The parser makes lists out of tokens. A program is data, so there is no other syntax tree.

use logos::{Lexer, Logos};

use crate::error::{Error, Result};
use crate::lexer::Token;
use crate::value::{MAX_NESTING, Value};

/// A token, or a sign that the text at that place is no token.
type Lexed = std::result::Result<Token, ()>;

pub struct Parser<'text> {
    lexer: Lexer<'text, Token>,
    /// The byte at which the latest expression starts.
    start: usize,
}

/// A parser gives the expressions of its text, one after another.
impl Iterator for Parser<'_> {
    type Item = Result<Value>;

    fn next(&mut self) -> Option<Result<Value>> {
        let token = self.lexer.next()?;
        self.start = self.lexer.span().start;
        Some(self.expression(token, 0))
    }
}

impl Parser<'_> {
    pub fn new(text: &str) -> Parser<'_> {
        Parser { lexer: Token::lexer(text), start: 0 }
    }

    /// The line on which the latest expression starts, for an error message.
    pub fn line(&self) -> usize {
        1 + self.lexer.source()[..self.start].matches('\n').count()
    }

    /// Reads the expression that starts with the token `first`.
    fn expression(&mut self, first: Lexed, nesting: usize) -> Result<Value> {
        if nesting > MAX_NESTING {
            return Err(Error::NestedTooDeeply(MAX_NESTING));
        }

        let text = self.lexer.slice();
        match first.map_err(|()| Error::Unreadable(text.into()))? {
            Token::Open => self.rest_of_list(nesting + 1),
            Token::Close => Err(Error::UnexpectedClose),
            Token::Boolean if matches!(text, "#t" | "#true") => Ok(Value::Boolean(true)),
            Token::Boolean if matches!(text, "#f" | "#false") => Ok(Value::Boolean(false)),
            Token::Boolean => Err(Error::Unreadable(text.into())),
            Token::Integer => text.parse().map(Value::Integer).map_err(|_| Error::Overflow),
            Token::String => Ok(Value::String(text.trim_matches('"').into())),
            Token::Name => Ok(Value::Symbol(text.into())),
            Token::Quote => {
                let next = self.lexer.next().ok_or(Error::Unfinished)?;
                let quoted = self.expression(next, nesting + 1)?;
                Ok(Value::list(&[Value::Symbol("quote".into()), quoted]))
            }
        }
    }

    fn rest_of_list(&mut self, nesting: usize) -> Result<Value> {
        let mut items = Vec::new();
        loop {
            match self.lexer.next().ok_or(Error::Unfinished)? {
                Ok(Token::Close) => return Ok(Value::list(&items)),
                first => items.push(self.expression(first, nesting)?),
            }
        }
    }
}
