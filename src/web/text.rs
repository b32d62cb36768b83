//! Users' text, as text.
