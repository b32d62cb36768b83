//! Controls: what is accepted comes back from the log's JSON unchanged, and a refusal names a real line.
#![no_main]

use countersign::fuzzing::{Contact, Controls};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(source) = str::from_utf8(input) else { return };
    match Controls::parse(source) {
        Ok(controls) => {
            let recorded = serde_json::to_string(&controls).unwrap();
            assert_eq!(serde_json::from_str::<Controls>(&recorded).unwrap(), controls);
            assert!(Contact::all_in(source).unwrap().keys().eq(controls.principals.keys()));
        }
        Err(error) => assert!((1..=source.split('\n').count()).contains(&error.line)),
    }
});
