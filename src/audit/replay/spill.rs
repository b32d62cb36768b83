//! Lists of records by key, in an unnamed temporary file, behind an index that never grows.
//!
//! The file is a hash table of chains: each record points to the one before it in its bucket. Memory holds
//! only the end of each chain, and a filter that answers most looks for a new key without a read.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::os::unix::fs::FileExt;

type Key = [u8; 16];

/// The key, where the bucket's record before this one ends, and the length of the body.
const TRAILER_BYTES: usize = 32;

const BUCKETS_OF_A_PAGE: usize = 256;

/// Where each bucket's last record ends, and a Bloom filter of its keys.
type Page = [[u64; 2]; BUCKETS_OF_A_PAGE];

pub struct Spill {
    /// Each is made at its first write. Zeroed memory that is read first costs two page faults, and the second
    /// interrupts the other cores.
    pages: Vec<Option<Box<Page>>>,
    buckets: u64,
    /// Seeded at random, so that a forged log cannot crowd one bucket.
    hasher: RandomState,
    /// Made when the tail first overflows.
    file: Option<File>,
    file_bytes: u64,
    /// The records that are not in the file yet.
    tail: Vec<u8>,
    tail_limit: usize,
}

impl Spill {
    /// One that takes about this many bytes of memory.
    pub fn within(room: usize) -> Self {
        let buckets = (room / size_of::<[u64; 2]>()).max(1);
        Self {
            pages: vec![None; buckets.div_ceil(BUCKETS_OF_A_PAGE)],
            buckets: buckets as u64,
            hasher: RandomState::new(),
            file: None,
            file_bytes: 0,
            tail: Vec::new(),
            tail_limit: room / 32,
        }
    }

    /// The bucket of a key, and its three bits in that bucket's filter.
    fn place(&self, key: Key) -> (usize, u64) {
        let hash = self.hasher.hash_one(u128::from_le_bytes(key));
        let bits = [0, 6, 12].into_iter().fold(0, |bits, shift| bits | 1 << (hash >> shift & 63));
        (((hash >> 18) % self.buckets) as usize, bits)
    }

    /// Adds one record, which is these parts joined.
    pub fn add(&mut self, key: Key, parts: &[&[u8]]) -> io::Result<()> {
        let (bucket, bits) = self.place(key);
        let page = self.pages[bucket / BUCKETS_OF_A_PAGE]
            .get_or_insert_with(|| Box::new([[0; 2]; BUCKETS_OF_A_PAGE]));
        let [previous, filter] = page[bucket % BUCKETS_OF_A_PAGE];
        let length: u64 = parts.iter().map(|part| part.len() as u64).sum();
        let trailer: [&[u8]; 3] = [&key, &previous.to_le_bytes(), &length.to_le_bytes()];
        parts.iter().chain(&trailer).for_each(|part| self.tail.extend_from_slice(part));
        page[bucket % BUCKETS_OF_A_PAGE] = [self.file_bytes + self.tail.len() as u64, filter | bits];
        if self.tail.len() > self.tail_limit {
            let file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
            self.file.insert(file).write_all(&self.tail)?;
            self.file_bytes += self.tail.len() as u64;
            self.tail.clear();
        }
        Ok(())
    }

    /// The records under a key, the earliest first.
    pub fn records(&self, key: Key) -> io::Result<Vec<Vec<u8>>> {
        let (bucket, bits) = self.place(key);
        let Some(page) = &self.pages[bucket / BUCKETS_OF_A_PAGE] else { return Ok(Vec::new()) };
        let ([mut end, filter], mut records) = (page[bucket % BUCKETS_OF_A_PAGE], Vec::new());
        while end > 0 && filter & bits == bits {
            let (mut trailer, body_end) = ([0; TRAILER_BYTES], end - TRAILER_BYTES as u64);
            self.read(body_end, &mut trailer)?;
            let number = |at: usize| u64::from_le_bytes(std::array::from_fn(|index| trailer[at + index]));
            if trailer.starts_with(&key) {
                let mut body = vec![0; number(24) as usize];
                self.read(body_end - number(24), &mut body)?;
                records.push(body);
            }
            end = number(16);
        }
        records.reverse();
        Ok(records)
    }

    /// A record is wholly in the file or wholly in the tail.
    fn read(&self, start: u64, bytes: &mut [u8]) -> io::Result<()> {
        match &self.file {
            Some(file) if start < self.file_bytes => file.read_exact_at(bytes, start),
            _ => {
                bytes.copy_from_slice(&self.tail[(start - self.file_bytes) as usize..][..bytes.len()]);
                Ok(())
            }
        }
    }
}
