//! Reads server-sent events from bytes that arrive in pieces of any size, in bounded memory.

use std::mem::take;

/// The last event of a response repeats all of its output, so it can be large.
const MAX_DATA_BYTES: usize = 4 << 20;

#[derive(Default, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub struct Event {
    pub name: String,
    /// Cut off at a few megabytes.
    pub data: String,
}

#[derive(Default)]
pub struct EventStream {
    line: Vec<u8>,
    event: Event,
    /// A line feed that comes next belongs to the line that has just ended.
    follows_a_return: bool,
    has_begun: bool,
}

impl EventStream {
    /// The events that these bytes finish. One that the stream leaves unfinished is never given.
    pub fn feed<'a>(&'a mut self, bytes: &'a [u8]) -> impl Iterator<Item = Event> + 'a {
        bytes.iter().filter_map(|&byte| self.push(byte))
    }

    fn push(&mut self, byte: u8) -> Option<Event> {
        match (std::mem::replace(&mut self.follows_a_return, byte == b'\r'), byte) {
            (true, b'\n') => {}
            (_, b'\r' | b'\n') => return self.end_line(),
            _ if self.line.len() < MAX_DATA_BYTES => self.line.push(byte),
            _ => {}
        }
        None
    }

    fn end_line(&mut self) -> Option<Event> {
        let bytes = take(&mut self.line);
        let text = String::from_utf8_lossy(&bytes);
        let line = if self.has_begun { &text } else { text.trim_start_matches('\u{feff}') };
        self.has_begun = true;
        if line.is_empty() {
            let mut event = take(&mut self.event);
            return event.data.pop().map(|_last_line_feed| event);
        }
        let (field, value) = line.split_once(':').unwrap_or((line, ""));
        let value = value.strip_prefix(' ').unwrap_or(value);
        match field {
            "event" => self.event.name = value.into(),
            "data" if self.event.data.len() < MAX_DATA_BYTES => self.event.data.extend([value, "\n"]),
            _ => {}
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
        let mut stream = EventStream::default();
        pieces.into_iter().flat_map(|piece| Vec::from_iter(stream.feed(piece))).collect()
    }

    #[test]
    fn the_events_are_the_same_wherever_the_stream_is_split() {
        let text = "\u{feff}event: a\r\ndata: Zoë\r\ndata:  株\r\n\r\n: keep-alive\n\nevent: no data\n\n\
                    id: 7\rdata\r\revent:b\ndata:{\"x\":1}\n\ndata: unfinished\n";
        let expected = [("a", "Zoë\n 株"), ("", ""), ("b", "{\"x\":1}")]
            .map(|(name, data)| Event { name: name.into(), data: data.into() });

        assert_eq!(read(text.as_bytes().chunks(1)), expected);
        for place in 0..=text.len() {
            assert_eq!(read(<[_; 2]>::from(text.as_bytes().split_at(place))), expected, "at {place}");
        }
    }

    #[test]
    fn a_huge_event_is_cut_and_spoils_no_other() {
        let text = format!("data: {}\nevent: big\n\ndata: small\n\n", "x".repeat(MAX_DATA_BYTES + 100));

        let events = read([text.as_bytes()]);

        assert!(events[0].name == "big" && events[0].data.len() <= MAX_DATA_BYTES);
        assert_eq!(events[1].data, "small");
    }
}
