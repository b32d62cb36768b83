//! Folds a log in order.
