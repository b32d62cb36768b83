//! Real approval histories.
