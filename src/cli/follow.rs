//! `list --follow`.
