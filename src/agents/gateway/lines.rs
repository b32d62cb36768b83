//! MCP's framing on a pipe: one message to a line. Each pipe has a thread, which never keeps the process from ending.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::thread;

use tokio::sync::{mpsc, oneshot};

use super::message::Message;
use crate::bounded::MAX_TEXT_BYTES;

/// How many messages may wait for a slow reader.
pub const BACKLOG: usize = 64;

/// A line that is too long or is not UTF-8 is an error, after which the next one is read.
pub fn read(pipe: impl Read + Send + 'static) -> mpsc::Receiver<io::Result<String>> {
    let (lines, received) = mpsc::channel(1);
    thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        loop {
            let mut line = Vec::new();
            let line = match pipe.by_ref().take(MAX_TEXT_BYTES as u64).read_until(b'\n', &mut line) {
                Ok(0) | Err(_) => return,
                Ok(MAX_TEXT_BYTES) if !line.ends_with(b"\n") => {
                    let _ = pipe.skip_until(b'\n');
                    Err(io::Error::other(format!("a message is larger than {} MiB", MAX_TEXT_BYTES >> 20)))
                }
                Ok(_) if line.trim_ascii().is_empty() => continue,
                Ok(_) => String::from_utf8(line).map_err(io::Error::other),
            };
            if lines.blocking_send(line).is_err() {
                return;
            }
        }
    });
    received
}

/// The pipe is closed once every sender has been dropped and all is written. The second value then ends.
pub fn write(mut pipe: impl Write + Send + 'static) -> (mpsc::Sender<Message>, oneshot::Receiver<()>) {
    let (messages, mut queued) = mpsc::channel::<Message>(BACKLOG);
    let (finish, finished) = oneshot::channel();
    thread::spawn(move || {
        while let Some(message) = queued.blocking_recv() {
            if pipe.write_all(format!("{message}\n").as_bytes()).and_then(|()| pipe.flush()).is_err() {
                break;
            }
        }
        let _ = finish.send(());
    });
    (messages, finished)
}
