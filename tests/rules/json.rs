//! What is kept of a caller's JSON, and what is refused.

use crate::evidence::{Json, JsonError};

#[test]
fn only_white_space_between_values_is_dropped() {
    let json: Json =
        " {\n \"a b\": [9007199254740993, 1.10, 1e999],\t\"\\\\\": \"\\u0000 \\\" é\" } ".parse().unwrap();
    assert_eq!(json.as_str(), r#"{"a b":[9007199254740993,1.10,1e999],"\\":"\u0000 \" é"}"#);
}

#[test]
fn a_key_may_not_repeat_in_one_object_however_it_is_escaped() {
    assert_eq!(r#"{"x":[{"a":1,"\u0061":2}]}"#.parse::<Json>(), Err(JsonError::RepeatedKey("a".into())));
    assert_eq!(r#"{"a":{"b":[]},"b":1,"a":2}"#.parse::<Json>(), Err(JsonError::RepeatedKey("a".into())));
    assert!(r#"{"a":{"a":"a"},"b":[{"a":1},{"a":":"}]}"#.parse::<Json>().is_ok());
}

#[test]
fn nesting_stops_at_the_limit() {
    let nested = |depth: usize| format!("{{\"a\":{}{}}}", "[".repeat(depth - 1), "]".repeat(depth - 1));
    assert!(nested(64).parse::<Json>().is_ok());
    assert_eq!(nested(65).parse::<Json>(), Err(JsonError::TooDeep));
    assert_eq!(nested(500_000).parse::<Json>(), Err(JsonError::TooDeep));
}
