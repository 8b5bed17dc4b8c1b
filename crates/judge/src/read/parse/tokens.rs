//! Cuts a line, in lower case, into tokens. A number is read whole, and quotes hold a row together.

pub(super) const QUEENS: [char; 4] = ['q', '♛', '♕', '👑'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Comma,
    /// A semicolon or a quote that ends a row.
    End,
    /// `:`, `=` or an arrow.
    Mark,
    /// Three spaces or more.
    WideGap,
    Number(i64),
    /// Four digits or more: a number, or a cell for each digit.
    Digits(&'a str),
    /// One cell that is no number.
    Symbol(&'a str),
    /// Several cells with nothing between them.
    Row(&'a str),
    /// One chess square or more.
    Squares(&'a str),
    /// `8x8` or `8-queens`.
    Size(i64),
    Word(&'a str),
}
use Token::*;

impl Token<'_> {
    pub fn value(self) -> Option<i64> {
        match self {
            Number(value) => Some(value),
            Digits(digits) => number(digits),
            _ => None,
        }
    }

    pub fn is_cell(self) -> bool {
        matches!(
            self,
            Number(_) | Digits(_) | Symbol(_) | Row(_) | Squares(_)
        )
    }
}

pub(super) fn tokens_of(line: &str) -> Vec<Token<'_>> {
    // A semicolon parts cells in `1;3;0;2`, and rows in `0 1; 1 0`.
    let has_rows = line.contains(';') && line.split(';').any(|it| it.trim().contains([' ', ',']));
    let (mut tokens, mut rest, mut is_in_quote) = (Vec::new(), line, false);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let token;
        (token, rest) = match first {
            ' ' if after.starts_with("  ") => (WideGap, after.trim_start()),
            ' ' => {
                rest = after;
                continue;
            }
            // Go writes a list's type before it: `[][]int{`.
            '[' if ["][]", "]int", "]string"]
                .iter()
                .any(|it| after.starts_with(it)) =>
            {
                (Comma, &after[1..])
            }
            '-' | '=' if after.starts_with('>') => (Mark, &after[1..]),
            '[' | '(' | '{' => (Open, after),
            ']' | ')' | '}' => (Close, after),
            ';' if has_rows => (End, after),
            ',' | ';' => (Comma, after),
            ':' | '=' | '→' => (Mark, after),
            '"' | '\'' => match after.split_once(first).filter(|_| !is_in_quote) {
                Some((text, rest)) if !text.trim().contains(ends_word) => (quoted(text), rest),
                pair => {
                    is_in_quote = pair.is_some();
                    (End, after)
                }
            },
            _ => word(rest),
        };
        tokens.push(token);
    }
    tokens
}

fn ends_word(char: char) -> bool {
    matches!(
        char,
        '[' | ']' | '(' | ')' | '{' | '}' | ' ' | ',' | ';' | ':' | '=' | '→' | '"' | '\''
    )
}

fn quoted(text: &str) -> Token<'_> {
    match classify(text.trim()) {
        Symbol(_) | Word("") if text.len() > 3 && text.contains(' ') => Row(text),
        Word("") => Symbol("␣"),
        token => token,
    }
}

/// The token that starts the text, and the rest.
fn word(text: &str) -> (Token<'_>, &str) {
    // Some scripts put no space between a word and a number.
    let is_script = |it: char| !it.is_ascii() && it.is_alphabetic();
    let starts_number = text.starts_with(|it: char| it.is_ascii_digit());
    let starts_script = text.starts_with(is_script);
    let ends = |it: char| {
        ends_word(it) || (starts_number && is_script(it)) || (starts_script && it.is_ascii_digit())
    };
    let (word, mut rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    let other_side = |sign: &&str| rest.strip_prefix(*sign)?.strip_prefix(word);
    match classify(word) {
        Number(side @ 1..) => {
            if let Some(rest) = [" x ", " × ", " * ", " by "].iter().find_map(other_side) {
                return (Size(side), rest);
            }
            // The `,200` of `14,200`.
            while rest.starts_with(',')
                && rest[1..].bytes().take_while(u8::is_ascii_digit).count() == 3
            {
                rest = &rest[4..];
            }
            (classify(&text[..text.len() - rest.len()]), rest)
        }
        // `np.int64(1)` is a number. In `Out[1]` and `solution(s)` only the word matters.
        Word(_) => match argument(rest) {
            Some((inner, rest)) if word.starts_with("np.") || word == "some" => {
                (classify(inner), rest)
            }
            found => (Word(word), found.map_or(rest, |it| it.1)),
        },
        token => (token, rest),
    }
}

fn argument(text: &str) -> Option<(&str, &str)> {
    let inside = text
        .strip_prefix(['(', '['])
        .filter(|_| !text.starts_with("[]"))?;
    let (inner, rest) = inside.split_at(inside.find(ends_word)?);
    Some((inner, rest.strip_prefix([')', ']'])?))
}

/// A whole number, even as `1.0`, `1.0e+00`, `14,200` or `92!`.
fn number(word: &str) -> Option<i64> {
    let word = word.trim_end_matches(['.', '!']);
    let word = word.strip_suffix("e+00").unwrap_or(word);
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let digits = whole.strip_prefix('-').unwrap_or(whole);
    let is_whole = digits.starts_with(|it: char| it.is_ascii_digit())
        && digits.bytes().all(|it| it.is_ascii_digit() || it == b',')
        && fraction.bytes().all(|it| it == b'0');
    is_whole.then(|| whole.replace(',', "").parse().unwrap_or(i64::MAX))
}

/// The rank and the file, from 1, of each square in `a4`, `qa4` or `a2b4c1d3`.
pub(super) fn squares(word: &str) -> impl Iterator<Item = Option<[i64; 2]>> {
    let is_file = |it| matches!(it, 'a'..='m');
    let files = word.chars().filter(move |&it| is_file(it));
    let ranks = word.split(is_file).skip(1);
    files.zip(ranks).map(|(file, rank)| {
        let rank = number(rank.trim_end_matches(QUEENS)).filter(|it| (1..=13).contains(it))?;
        Some([rank, file as i64 - 'a' as i64 + 1])
    })
}

fn size(word: &str) -> Option<i64> {
    let (side, other) = word.split_once(['x', '×', '*', '-'])?;
    let side = number(side).filter(|&side| side > 1)?;
    (number(other) == Some(side) || other.starts_with('q')).then_some(side)
}

/// A row is made of two symbols. One with a slip in it must be refused later, not taken for a word.
fn is_row(word: &str) -> bool {
    let (length, has_queen) = (word.chars().count(), word.contains(QUEENS));
    let letters = word.chars().filter(|it| it.is_alphabetic()).count();
    let mut others = word.chars().filter(|&it| !word.starts_with(it));
    let second = others.next();
    if others.any(|it| Some(it) != second) {
        has_queen && (word.starts_with('.') || 2 * letters <= length)
    } else {
        length > 3 || !word.contains(char::is_alphanumeric) || (has_queen && word != "qs")
    }
}

fn classify(word: &str) -> Token<'_> {
    let has_file = || {
        matches!(
            word.trim_start_matches(QUEENS).as_bytes(),
            [b'a'..=b'm', b'1'..=b'9', ..]
        )
    };
    match (word, number(word)) {
        _ if word.len() > 3 && word.bytes().all(|it| it.is_ascii_digit()) => Digits(word),
        (_, Some(value)) => Number(value),
        ("", _) => Word(word),
        ("true", _) => Symbol("1"),
        ("false", _) => Symbol("0"),
        ("none" | "null" | "nil", _) => Symbol("∅"),
        _ if word.chars().nth(1).is_none() => Symbol(word),
        // Lab manuals number each queen: `Q3`.
        _ if word
            .strip_prefix('q')
            .is_some_and(|it| it.parse().is_ok_and(|it: u8| it <= 13)) =>
        {
            Symbol("q")
        }
        _ if has_file() && squares(word).all(|it| it.is_some()) => Squares(word),
        _ => size(word).map_or_else(|| if is_row(word) { Row(word) } else { Word(word) }, Size),
    }
}
