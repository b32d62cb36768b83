//! Takes in the files that go with requests, and gives them out.
//!
//! A file is first uploaded, and then named in a submission or an amendment. A hash is no key to anything: a command
//! may name only what its caller uploaded or its request already has, and a reader must name a request.

mod download;
mod upload;

pub use download::Download;
