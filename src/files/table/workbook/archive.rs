//! Opens the ZIP archive of an XLSX or ODS workbook, within limits.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::files::table::TableError;

const MAX_PARTS: usize = 10_000;

pub(in crate::files::table) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    indexes: HashMap<String, usize>,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, TableError> {
        if bytes.windows(4).filter(|start| *start == b"PK\x01\x02").count() > MAX_PARTS {
            return Err(TableError::damaged("it has too many parts"));
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(TableError::damaged)?;
        let named = |index| Some((key(&zip.name_for_index(index)?.ok()?), index));
        let indexes = (0..zip.len()).filter_map(named).collect();
        Ok(Self { zip, indexes })
    }

    pub fn has(&self, name: &str) -> bool {
        self.indexes.contains_key(&key(name))
    }

    pub fn part(&mut self, name: &str) -> Result<impl Read + use<'_, 'a>, TableError> {
        let index = self.indexes.get(&key(name)).ok_or_else(|| TableError::damaged("a part is missing"))?;
        self.zip.by_index(*index).map_err(TableError::damaged)
    }

    /// The unpacked size of each part. The declared sizes can be trusted, since `zip` fails a read that goes
    /// past one.
    pub fn sizes(&self) -> impl Iterator<Item = u64> {
        (0..self.zip.len()).filter_map(|index| Some(self.zip.by_index_data(index).ok()?.size()))
    }

    /// The unpacked size of all parts, if it is within the limit.
    pub fn size_within(&self, max_bytes: usize) -> Result<usize, TableError> {
        let size = usize::try_from(self.sizes().fold(0, u64::saturating_add));
        size.ok().filter(|&size| size <= max_bytes).ok_or(TableError::UnpacksTooLarge(max_bytes))
    }

    /// Visits every part that can be opened, even one whose name another has too.
    pub fn for_each_part(
        &mut self,
        mut visit: impl FnMut(&mut dyn Read) -> Result<(), TableError>,
    ) -> Result<(), TableError> {
        for index in 0..self.zip.len() {
            if let Ok(mut part) = self.zip.by_index(index) {
                visit(&mut part)?;
            }
        }
        Ok(())
    }
}

/// Writers differ in the case and the slashes of a part's name.
fn key(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
}
