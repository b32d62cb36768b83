//! Signing in, and the guards around the pages.
