//! Lines typed at the terminal, read in a way that lets a question be taken back.

use std::time::Duration;
use std::{io, thread};

use nix::sys::termios::{self, FlushArg};
use tokio::sync::mpsc;

/// Nobody has read a request in less than this, so what they type meanwhile was meant for something else.
const READING_TIME: Duration = Duration::from_millis(500);

pub struct Keyboard(mpsc::UnboundedReceiver<String>);

impl Keyboard {
    /// A read of standard input cannot be cancelled, so it has a thread that nothing waits for.
    pub fn listen() -> Self {
        let (typed, lines) = mpsc::unbounded_channel();
        thread::spawn(move || {
            io::stdin().lines().map_while(Result::ok).try_for_each(|line| typed.send(line))
        });
        Self(lines)
    }

    /// Call it after showing a request. It forgets all that was typed before, half a line included.
    pub async fn forget(&mut self) {
        let _ = termios::tcdrain(io::stderr());
        tokio::time::sleep(READING_TIME).await;
        let _ = termios::tcflush(io::stdin(), FlushArg::TCIFLUSH);
        while self.0.try_recv().is_ok() {}
    }

    /// `None` at the end of the input. Cancelling this call loses nothing.
    pub async fn line(&mut self) -> Option<String> {
        self.0.recv().await
    }
}
