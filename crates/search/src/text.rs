//! Undoes what editors, terminals and word processors do to pasted text.

/// The lines of `text`, numbered from 1, whichever of LF, CRLF and CR ends them.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // What is left of UTF-16's byte order mark after being read as UTF-8 or Latin-1.
    let is_wide = text.chars().take(5).any(|char| char == '\0');
    let lines = text
        .trim_start_matches(|char| is_wide && "\u{fffd}ÿþ".contains(char))
        .split('\n')
        .flat_map(|line| line.trim_end_matches(['\r', '\0']).split('\r'));
    (1..).zip(lines)
}

/// A line with plain spaces, quotes, dashes and dots, and without invisible marks or colour codes.
pub fn plain(line: &str) -> String {
    if line.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return line.into();
    }
    let mut plain = String::with_capacity(line.len());
    let mut chars = line.chars();
    while let Some(char) = chars.next() {
        match char {
            // A window's title, and then a colour or a move of the cursor.
            '\u{1b}' if chars.as_str().starts_with(']') => {
                let end = chars.find(|&char| char == '\u{7}' || char == '\u{1b}');
                end.filter(|&char| char == '\u{1b}').map(|_| chars.next());
            }
            '\u{1b}' => drop(chars.find(char::is_ascii_alphabetic)),
            '\0'
            | '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\u{1a}' => {}
            '…' => plain.push_str("..."),
            '“' | '”' | '„' | '«' | '»' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '–' | '−' => plain.push('-'),
            // The full-width forms of ASCII.
            '！'..='～' => plain.push(char::from((char as u32 - 0xfee0) as u8)),
            '、' => plain.push(','),

            '。' => plain.push('.'),
            _ if char.is_whitespace() => plain.push(' '),
            _ => plain.push(char),
        }
    }
    plain
}
