//! Follows a file that another program is writing.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Result;

/// Unlike a pipe, a file never holds its writer up, and needs no thread to drain it.
pub(crate) struct Tail {
    reader: BufReader<File>,
    unfinished_line: Vec<u8>,
    lines: Vec<String>,
}

impl Tail {
    /// A nameless file in `folder`: the end to follow, and the end to write to.
    pub fn create(folder: &Path) -> Result<(Self, File)> {
        let file = NamedTempFile::new_in(folder)?;
        let reader = BufReader::new(file.reopen()?);
        Ok((Self { reader, unfinished_line: Vec::new(), lines: Vec::new() }, file.into_file()))
    }

    /// Every whole line so far.
    pub fn lines(&mut self) -> Result<&[String]> {
        while self.reader.read_until(b'\n', &mut self.unfinished_line)? > 0 {
            if let Some(line) = self.unfinished_line.strip_suffix(b"\n") {
                self.lines.push(String::from_utf8_lossy(line).into_owned());
                self.unfinished_line.clear();
            }
        }
        Ok(&self.lines)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_line_is_not_read_until_it_is_whole() -> Result {
        let (mut tail, mut file) = Tail::create(&std::env::temp_dir())?;
        let (start, end) = "one\nZoë\n".as_bytes().split_at(7);
        file.write_all(start)?;
        assert_eq!(tail.lines()?, ["one"]);
        file.write_all(end)?;
        assert_eq!(tail.lines()?, ["one", "Zoë"]);
        Ok(())
    }
}
