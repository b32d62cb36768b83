//! Agents' sessions and grants.
