//! A text that is read in chunks, and whether its next chunk is on the way.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::time::Duration;

use ninefold_engine::format::any::{Reader, Run};

const CHUNK: usize = 1 << 16;

/// A pipe that has run dry gets this long to show that its writer was only slow.
const GRACE: Duration = Duration::from_millis(50);

/// Where a text comes from. Nothing is buffered, since [`is_readable`] could not see a buffer.
pub enum Bytes {
    /// Perhaps a pipe or a terminal.
    File(File),
    Memory(Cursor<Vec<u8>>),
    #[cfg(not(unix))]
    Stdin(io::Stdin),
}

impl Bytes {
    #[cfg(unix)]
    pub fn stdin() -> io::Result<Self> {
        use std::os::fd::AsFd;
        Ok(Self::File(io::stdin().as_fd().try_clone_to_owned()?.into()))
    }

    #[cfg(not(unix))]
    pub fn stdin() -> io::Result<Self> {
        Ok(Self::Stdin(io::stdin()))
    }

    fn is_terminal(&self) -> bool {
        match self {
            Self::File(file) => file.is_terminal(),
            Self::Memory(_) => false,
            #[cfg(not(unix))]
            Self::Stdin(stdin) => stdin.is_terminal(),
        }
    }
}

impl Read for Bytes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(buffer),
            Self::Memory(bytes) => bytes.read(buffer),
            #[cfg(not(unix))]
            Self::Stdin(stdin) => stdin.read(buffer),
        }
    }
}

pub struct Text {
    bytes: Bytes,
    reader: Reader,
    buffer: Vec<u8>,
    /// Whether the last chunk ended within a line, so that the writer has more to say.
    is_within_line: bool,
    /// Whether the writer has paused before, as one does who waits for each answer.
    takes_turns: bool,
    /// Whether digits have come since the last chunk that completed a run.
    has_open_digits: bool,
}

impl Text {
    /// A text of which `head` has been read already.
    pub fn new(head: &[u8], rest: Bytes, runs: &mut Vec<Run>) -> Self {
        let mut reader = Reader::new();
        reader.push(head, runs);
        Self {
            bytes: rest,
            reader,
            buffer: vec![0; CHUNK],
            is_within_line: false,
            takes_turns: false,
            has_open_digits: false,
        }
    }

    /// Reads one chunk, and returns the text unless it has ended.
    pub fn read(mut self, runs: &mut Vec<Run>) -> io::Result<Option<Self>> {
        match self.bytes.read(&mut self.buffer) {
            Ok(0) => {
                self.reader.finish(runs);
                return Ok(None);
            }
            Ok(length) => {
                let chunk = &self.buffer[..length];
                self.is_within_line = !chunk.ends_with(b"\n");
                let runs_before = runs.len();
                self.reader.push(chunk, runs);
                self.has_open_digits = runs.len() == runs_before
                    && (self.has_open_digits || chunk.iter().any(u8::is_ascii_digit));
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(Some(self))
    }

    /// Whether a person has entered more than the reader has made sense of so far.
    ///
    /// It knows a pasted grid for an addition only from what follows. A person has been told to end
    /// the input, but a program on a pipe may be waiting for its answer.
    pub fn is_within_paste(&self) -> bool {
        self.has_open_digits && self.bytes.is_terminal()
    }

    /// Whether reading would wait for the writer. One who takes turns is given the grace only once.
    pub fn would_block(&mut self) -> bool {
        let is_waiting = self.takes_turns && !self.is_within_line;
        let grace = if is_waiting { Duration::ZERO } else { GRACE };
        let is_ready = match &self.bytes {
            Bytes::File(file) => is_readable(file, grace),
            Bytes::Memory(_) => true,
            // With no way to ask, a chunk that ends within a line is the sign of more to come.
            #[cfg(not(unix))]
            Bytes::Stdin(_) => self.is_within_line,
        };
        self.takes_turns |= !is_ready;
        !is_ready
    }
}

/// Whether bytes, or the end, come within this time.
#[cfg(unix)]
fn is_readable(file: &File, within: Duration) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let mut watched = [PollFd::new(file, PollFlags::IN)];
    let timeout = Timespec::try_from(within).unwrap_or_default();
    poll(&mut watched, Some(&timeout)).is_ok()
        && watched[0].revents().intersects(PollFlags::IN | PollFlags::HUP)
}

#[cfg(not(unix))]
fn is_readable(file: &File, _: Duration) -> bool {
    file.metadata().is_ok_and(|it| it.is_file())
}
