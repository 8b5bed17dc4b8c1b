//! Undoes what editors, terminals and word processors do to pasted text.

/// The lines of `text`, numbered from 1, whichever of LF, CRLF and CR ends them.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text
        .split('\n')
        .flat_map(|line| line.trim_end_matches(['\r', '\0']).split('\r'));
    (1..).zip(lines)
}

/// A line with plain spaces, quotes, dashes and dots, and without invisible marks or colour codes.
pub(crate) fn plain(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    let mut chars = line.chars();
    while let Some(char) = chars.next() {
        match char {
            '\u{1b}' => drop(chars.find(char::is_ascii_alphabetic)),
            // What is left of UTF-16 and its byte order mark after being read as UTF-8 or Latin-1.
            '\0' | '\u{fffd}' | 'ÿ' | 'þ' => {}
            '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\u{1a}' => {}
            '…' => plain.push_str("..."),
            '“' | '”' | '„' | '«' | '»' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '–' | '−' => plain.push('-'),
            _ if char.is_whitespace() => plain.push(' '),
            _ => plain.push(char),
        }
    }
    plain
}
