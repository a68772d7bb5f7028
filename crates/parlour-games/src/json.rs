//! Reads JSON into anything that serde can build, and says only whether it could.
//!
//! serde_json's reader explains its errors and parses every number as it finds it, which costs
//! each page a tenth of its budget. Writing is cheap, and is left to serde_json.

use std::fmt::{self, Display};

use serde::de::value::StringDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};

/// As in serde_json. It keeps a damaged text from overflowing the stack.
const DEEPEST: u8 = 128;

/// The value in `text`, unless it is not JSON or not a `T`.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    let mut reader = Reader { rest: text, depth: 0, is_first: false, in_key: false };
    T::deserialize(&mut reader).ok().filter(|_| reader.peek().is_none())
}

#[derive(Debug)]
struct Unreadable;

impl Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unreadable JSON")
    }
}

impl std::error::Error for Unreadable {}

impl de::Error for Unreadable {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

type Result<T> = std::result::Result<T, Unreadable>;

struct Reader<'a> {
    rest: &'a str,
    depth: u8,
    /// Whether a list or an object has just opened, so that no comma is due.
    is_first: bool,
    /// JSON quotes a key even if it is a number.
    in_key: bool,
}

impl<'a> Reader<'a> {
    fn peek(&mut self) -> Option<u8> {
        self.rest = self.rest.trim_ascii_start();
        self.rest.bytes().next()
    }

    fn take(&mut self, word: &str) -> bool {
        self.peek();
        self.rest.strip_prefix(word).inspect(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, word: &str) -> Result<()> {
        self.take(word).then_some(()).ok_or(Unreadable)
    }

    fn open(&mut self, bracket: &str) -> Result<()> {
        (self.depth, self.is_first) = (self.depth + 1, true);
        if self.depth > DEEPEST { Err(Unreadable) } else { self.expect(bracket) }
    }

    fn close(&mut self, bracket: &str) -> Result<()> {
        (self.depth, self.is_first) = (self.depth - 1, false);
        self.expect(bracket)
    }

    /// Whether the open list or object has another item.
    fn has_next(&mut self) -> Result<bool> {
        if matches!(self.peek(), Some(b']' | b'}')) {
            return Ok(false);
        }
        if std::mem::take(&mut self.is_first) { Ok(true) } else { self.expect(",").map(|()| true) }
    }

    fn digits(&mut self) -> Result<&'a str> {
        let is_quoted = self.in_key && self.take("\"");
        self.peek();
        let length = self.rest.bytes().take_while(|byte| b"0123456789+-.eE".contains(byte)).count();
        let (digits, rest) = self.rest.split_at_checked(length).ok_or(Unreadable)?;
        self.rest = rest;
        let is_number = match digits.strip_prefix('-').unwrap_or(digits).as_bytes() {
            [b'0', b'0'..=b'9', ..] => false,
            bytes @ ([b'0'..=b'9'] | [b'0'..=b'9', .., b'0'..=b'9']) => {
                bytes.windows(2).all(|pair| pair[0] != b'.' || pair[1].is_ascii_digit())
            }
            _ => false,
        };
        (is_number && (!is_quoted || self.take("\""))).then_some(digits).ok_or(Unreadable)
    }

    fn number<T: std::str::FromStr>(&mut self) -> Result<T> {
        self.digits()?.parse().or(Err(Unreadable))
    }

    fn text(&mut self) -> Result<String> {
        self.expect("\"")?;
        let (mut text, mut chars) = (String::new(), self.rest.chars());
        while let Some(c) = chars.next() {
            text.push(match c {
                '"' => {
                    self.rest = chars.as_str();
                    return Ok(text);
                }
                '\\' => escaped(&mut chars).ok_or(Unreadable)?,
                ..' ' => break,
                plain => plain,
            });
        }
        Err(Unreadable)
    }

    fn skip(&mut self) -> Result<()> {
        let (opening, closing) = match self.peek() {
            Some(b'[') => ("[", "]"),
            Some(b'{') => ("{", "}"),
            Some(b'"') => return self.text().map(drop),
            _ if self.take("null") || self.take("true") || self.take("false") => return Ok(()),
            _ => return self.digits().map(drop),
        };
        self.open(opening)?;
        while self.has_next()? {
            if opening == "{" {
                self.text()?;
                self.expect(":")?;
            }
            self.skip()?;
        }
        self.close(closing)
    }
}

/// The character that follows a backslash. One beyond U+FFFF comes as two escapes.
fn escaped(chars: &mut std::str::Chars) -> Option<char> {
    fn unit(chars: &mut std::str::Chars) -> Option<u32> {
        (0..4).try_fold(0, |unit, _| Some(unit * 16 + chars.next()?.to_digit(16)?))
    }
    match chars.next()? {
        'u' => char::from_u32(match unit(chars)? {
            high @ 0xD800..0xDC00 if chars.next() == Some('\\') && chars.next() == Some('u') => {
                let low = unit(chars)?.checked_sub(0xDC00).filter(|&low| low < 0x400)?;
                0x10000 + (high - 0xD800) * 0x400 + low
            }
            whole => whole,
        }),
        'b' => Some('\u{8}'),
        'f' => Some('\u{C}'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        same => matches!(same, '"' | '\\' | '/').then_some(same),
    }
}

/// Methods that hand what `$read` gives to the visitor's `$visit`.
macro_rules! read_with {
    ($read:ident, $visit:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.$read()?)
        }
    )*};
}

/// Methods that are another's under a name, a length or a list of fields that JSON has no use for.
macro_rules! same_as {
    ($other:ident: $($method:ident($($unused:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value> {
            self.$other(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Reader<'_> {
    type Error = Unreadable;

    read_with!(number, visit_u64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    read_with!(number, visit_i64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    read_with!(number, visit_u128: deserialize_u128);
    read_with!(number, visit_i128: deserialize_i128);
    read_with!(number, visit_f64: deserialize_f32 deserialize_f64);
    read_with!(text, visit_string: deserialize_char deserialize_str deserialize_string deserialize_identifier);
    same_as!(deserialize_unit: deserialize_unit_struct(&str));
    same_as!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(&str, usize) deserialize_bytes() deserialize_byte_buf());
    same_as!(deserialize_map: deserialize_struct(&str, &[&str]));

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.peek() {
            Some(b'[') => self.deserialize_seq(visitor),
            Some(b'{') => self.deserialize_map(visitor),
            Some(b'"') => self.deserialize_string(visitor),
            Some(b'n') => self.deserialize_unit(visitor),
            Some(b't' | b'f') => self.deserialize_bool(visitor),
            _ => match self
                .digits()
                .map(|digits| (digits.parse(), digits.parse(), digits.parse()))?
            {
                (Ok(whole), ..) => visitor.visit_u64(whole),
                (_, Ok(negative @ ..0), _) => visitor.visit_i64(negative),
                (.., fraction) => visitor.visit_f64(fraction.or(Err(Unreadable))?),
            },
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.take("true") || self.expect("false").map(|()| false)?)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.expect("null").and_then(|()| visitor.visit_unit())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.take("null") { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.open("[")?;
        let value = visitor.visit_seq(&mut *self)?;
        self.close("]").map(|()| value)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.open("{")?;
        let value = visitor.visit_map(&mut *self)?;
        self.close("}").map(|()| value)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        if self.peek() == Some(b'"') {
            return visitor.visit_enum(StringDeserializer::new(self.text()?));
        }
        self.open("{")?;
        let value = visitor.visit_enum(de::value::MapAccessDeserializer::new(&mut *self))?;
        self.close("}").map(|()| value)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.skip().and_then(|()| visitor.visit_unit())
    }
}

impl<'de> de::SeqAccess<'de> for Reader<'_> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.has_next()?.then(|| seed.deserialize(self)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Reader<'_> {
    type Error = Unreadable;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.in_key = self.has_next()?;
        let key = self.in_key.then(|| seed.deserialize(&mut *self)).transpose();
        self.in_key = false;
        key
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        self.expect(":").and_then(|()| seed.deserialize(self))
    }
}
