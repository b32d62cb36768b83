//! Splits the stream of an XLS workbook into its records, and a record into its fields. See \[MS-XLS\] 2.1.4.

use encoding_rs::Encoding;

use crate::files::table::TableError;

const CONTINUE: u16 = 0x003C;

/// How a workbook stores its text.
#[derive(Clone, Copy)]
pub(super) enum Strings {
    /// Since Excel 97.
    Unicode,
    /// In Excel 5 and 95.
    CodePage(&'static Encoding),
}

/// What is left of a record's fields, and of the stream after it.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub kind: u16,
    fields: &'a [u8],
    after: &'a [u8],
}

fn cut_short() -> TableError {
    TableError::damaged("a record is cut short")
}

impl<'a> Record<'a> {
    pub fn first_of(stream: &'a [u8]) -> Result<Self, TableError> {
        let (&[a, b, c, d], rest) = stream.split_first_chunk().ok_or_else(cut_short)?;
        let (fields, after) =
            rest.split_at_checked(u16::from_le_bytes([c, d]).into()).ok_or_else(cut_short)?;
        Ok(Self { kind: u16::from_le_bytes([a, b]), fields, after })
    }

    pub fn following(self) -> Result<Self, TableError> {
        Self::first_of(self.after)
    }

    /// How many bytes are left, not counting any continuation.
    pub fn remaining(&self) -> usize {
        self.fields.len()
    }

    /// Whether nothing is left, even in a continuation.
    pub fn is_finished(&self) -> bool {
        self.fields.is_empty() && !self.after.starts_with(&CONTINUE.to_le_bytes())
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], TableError> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.take(1)?[0];
        }
        Ok(bytes)
    }

    pub fn u8(&mut self) -> Result<u8, TableError> {
        self.bytes().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, TableError> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, TableError> {
        self.bytes().map(u32::from_le_bytes)
    }

    pub fn skip(&mut self, mut count: usize) -> Result<(), TableError> {
        while count > 0 {
            count -= self.take(count)?.len();
        }
        Ok(())
    }

    /// A string whose length takes one byte.
    pub fn short_string(&mut self, strings: Strings) -> Result<String, TableError> {
        let length = self.u8()?;
        self.characters(length.into(), strings)
    }

    /// A string whose length takes two bytes.
    pub fn string(&mut self, strings: Strings) -> Result<String, TableError> {
        let length = self.u16()?;
        self.characters(length.into(), strings)
    }

    fn characters(&mut self, length: usize, strings: Strings) -> Result<String, TableError> {
        let Strings::CodePage(encoding) = strings else { return self.unicode(length) };
        let mut bytes = Vec::new();
        while bytes.len() < length {
            bytes.extend(self.take(length - bytes.len())?);
        }
        Ok(encoding.decode_without_bom_handling(&bytes).0.into_owned())
    }

    fn unicode(&mut self, length: usize) -> Result<String, TableError> {
        const WIDE: u8 = 1;
        const PHONETIC: u8 = 4;
        const RICH: u8 = 8;
        // Some writers end an empty string at its length.
        if length == 0 && self.is_finished() {
            return Ok(String::new());
        }
        let mut flags = self.u8()?;
        let font_runs = if flags & RICH == 0 { 0 } else { self.u16()? };
        let phonetic_bytes = if flags & PHONETIC == 0 { 0 } else { self.u32()? };
        let mut units = Vec::new();
        while units.len() < length {
            // Characters that go on in a continuation say again how wide they are.
            if self.fields.is_empty() {
                flags = self.u8()?;
            } else {
                units.push(if flags & WIDE == 0 { self.u8()?.into() } else { self.u16()? });
            }
        }
        self.skip(4 * usize::from(font_runs))?;
        self.skip(phonetic_bytes as usize)?;
        Ok(String::from_utf16_lossy(&units))
    }

    /// At least one byte and at most `count`, which is not 0. Goes on into a continuation if it must.
    fn take(&mut self, count: usize) -> Result<&'a [u8], TableError> {
        while self.fields.is_empty() {
            let next = self.following().ok().filter(|next| next.kind == CONTINUE).ok_or_else(cut_short)?;
            (self.fields, self.after) = (next.fields, next.after);
        }
        let (taken, rest) = self.fields.split_at(count.min(self.fields.len()));
        self.fields = rest;
        Ok(taken)
    }
}
