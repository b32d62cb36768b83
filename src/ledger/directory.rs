//! How to reach and recognise people.
