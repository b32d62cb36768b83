//! Tells a request's story.
