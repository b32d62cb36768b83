//! Server-sent events: neither the pieces that a stream arrives in nor its kind of line end changes them.
#![no_main]

#[path = "../../../src/client/remote/event_stream.rs"]
mod event_stream;

use countersign_fuzz::Choices;
use event_stream::{Event, EventStream};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((mut choices, bytes)) = Choices::split_off(input) else { return };
    let events = read([bytes]);

    assert!(events == read(bytes.chunks(choices.one_of(&[1, 2, 3, 5, 16, 101]))));
    assert!(events.iter().all(|event| !event.name.contains(['\r', '\n']) && !event.data.contains('\r')));
    let with_line_feeds = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let rewritten = with_line_feeds.replace('\n', choices.one_of(&["\r\n", "\r", "\n"]));
    assert!(events == read([rewritten.as_bytes()]));
});

fn read<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
    let mut stream = EventStream::default();
    pieces.into_iter().flat_map(|piece| Vec::from_iter(stream.feed(piece))).collect()
}
