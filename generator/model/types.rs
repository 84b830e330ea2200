//! Types as a tree, and as the Rust source that spells them.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// The result of a function that has none.
    Void,
    /// The result of a function that does not return.
    Never,
    /// The type of a macro for a string.
    Text,
    /// A declared type or a primitive.
    Named(String),
    Pointer {
        is_const: bool,
        to: Box<Type>,
    },
    Array {
        of: Box<Type>,
        length: u32,
    },
    /// A pointer to a function, which may be null.
    Callback(Box<Signature>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub parameters: Vec<Field>,
    pub returns: Type,
}

/// A struct's field or a function's parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    pub doc: String,
}

impl Field {
    pub fn new(name: &str, ty: Type) -> Self {
        Self { name: name.to_owned(), ty, doc: String::new() }
    }
}

impl Type {
    pub fn named(name: &str) -> Self {
        Type::Named(name.to_owned())
    }

    pub fn name(&self) -> Option<&str> {
        if let Type::Named(name) = self { Some(name) } else { None }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name() == Some(name)
    }

    pub fn pointee(&self) -> Option<&Type> {
        if let Type::Pointer { to, .. } = self { Some(to) } else { None }
    }

    /// Whether it is `*const c_char`.
    pub fn is_c_string(&self) -> bool {
        matches!(self, Type::Pointer { is_const: true, to } if to.is("c_char"))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader(text);
        reader.ty().filter(|_| reader.0.is_empty())
    }

    /// Adds every name that it mentions.
    pub fn names<'a>(&'a self, names: &mut Vec<&'a str>) {
        match self {
            Type::Void | Type::Never | Type::Text => {}
            Type::Named(name) => names.push(name),
            Type::Pointer { to: inner, .. } | Type::Array { of: inner, .. } => inner.names(names),
            Type::Callback(signature) => signature.names(names),
        }
    }
}

impl Signature {
    pub fn names<'a>(&'a self, names: &mut Vec<&'a str>) {
        for parameter in &self.parameters {
            parameter.ty.names(names);
        }
        self.returns.names(names);
    }
}

/// What is left of a text that is being parsed.
pub struct Reader<'a>(pub &'a str);

impl<'a> Reader<'a> {
    /// Passes over `start`, if the text has it.
    pub fn skip(&mut self, start: &str) -> bool {
        let Some(rest) = self.0.strip_prefix(start) else { return false };
        self.0 = rest;
        true
    }

    pub fn expect(&mut self, start: &str) -> Option<()> {
        self.skip(start).then_some(())
    }

    /// A name or a number. A bit-field's name has a dot.
    pub fn word(&mut self) -> Option<&'a str> {
        let is_part = |it: &u8| it.is_ascii_alphanumeric() || b"_.".contains(it);
        let end = self.0.bytes().take_while(is_part).count();
        let word;
        (word, self.0) = self.0.split_at(end);
        (end > 0).then_some(word)
    }

    pub fn number(&mut self) -> Option<u32> {
        self.word()?.parse().ok()
    }

    pub fn ty(&mut self) -> Option<Type> {
        Some(match self.0.as_bytes() {
            [b'*', ..] => {
                let is_const = !self.skip("*mut ") && self.expect("*const ").map(|()| true)?;
                Type::Pointer { is_const, to: Box::new(self.ty()?) }
            }
            [b'[', ..] => {
                self.expect("[")?;
                let of = Box::new(self.ty()?);
                self.expect("; ")?;
                let length = self.number()?;
                self.expect("]")?;
                Type::Array { of, length }
            }
            [b'O', ..] if self.skip("Option<unsafe extern \"C\" fn") => {
                let signature = self.signature()?;
                self.expect(">")?;
                Type::Callback(Box::new(signature))
            }
            [b'&', ..] if self.skip("&CStr") => Type::Text,
            [b'!', ..] if self.skip("!") => Type::Never,
            _ => Type::named(self.word()?),
        })
    }

    /// `(a: A) -> R`
    pub fn signature(&mut self) -> Option<Signature> {
        self.expect("(")?;
        let parameters = self.fields(")")?;
        let returns = if self.skip(" -> ") { self.ty()? } else { Type::Void };
        Some(Signature { parameters, returns })
    }

    /// `a: A, b: B`, and then `end`.
    pub fn fields(&mut self, end: &str) -> Option<Vec<Field>> {
        let mut fields = Vec::new();
        while let Some(name) = self.word() {
            self.expect(": ")?;
            fields.push(Field::new(name, self.ty()?));
            self.skip(", ");
        }
        self.skip(end).then_some(fields)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Void => f.write_str("()"),
            Type::Never => f.write_str("!"),
            Type::Text => f.write_str("&CStr"),
            Type::Named(name) => f.write_str(name),
            Type::Pointer { is_const: true, to } => write!(f, "*const {to}"),
            Type::Pointer { is_const: false, to } => write!(f, "*mut {to}"),
            Type::Array { of, length } => write!(f, "[{of}; {length}]"),
            Type::Callback(signature) => write!(f, "Option<unsafe extern \"C\" fn{signature}>"),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.ty)
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})", list(&self.parameters))?;
        if self.returns == Type::Void { Ok(()) } else { write!(f, " -> {}", self.returns) }
    }
}

/// `a: A, b: B`
pub fn list(fields: &[Field]) -> String {
    fields.iter().map(Field::to_string).collect::<Vec<_>>().join(", ")
}
