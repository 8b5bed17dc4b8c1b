//! Names a file that is not plain text, from how it begins. A byte that is not UTF-8 arrives as U+FFFD.

/// What a file is, in words that complete "The output is …".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Document(&'static str),
    Notebook,
    Picture,
    Archive(&'static str),
    Binary,
}
use Format::*;

const WORD: Format = Document("a Word file or another packed document");

const SIGNATURES: &[(&str, Format)] = &[
    ("{\\rtf", Document("RTF")),
    ("%PDF-", Document("a PDF file")),
    ("PK\u{3}\u{4}", WORD),
    ("\u{fffd}\u{fffd}\u{11}", WORD),
    ("\u{fffd}PNG", Picture),
    ("GIF87a", Picture),
    ("GIF89a", Picture),
    ("II*\0", Picture),
    ("MM\0*", Picture),
    ("<svg", Picture),
    ("Rar!\u{1a}", Archive("a rar")),
    ("7z\u{fffd}", Archive("a 7z")),
    ("\u{1f}\u{fffd}\u{8}", Archive("a gzip or tar.gz")),
    ("BZh", Archive("a bzip2")),
    ("\u{fffd}7zXZ", Archive("an xz")),
];

/// These signatures are not at the file's very start.
const MARKERS: &[(&str, Format)] = &[
    ("\0ustar", Archive("a tar")),
    ("JFIF\0", Picture),
    ("Exif\0", Picture),
    ("WEBPVP8", Picture),
    ("ftyphei", Picture),
    ("ftypavif", Picture),
    ("\n<svg", Picture),
    ("\"cell_type\"", Notebook),
    ("\"nbformat\"", Notebook),
];

/// None for plain text.
pub(crate) fn format_of(raw: &str) -> Option<Format> {
    let start = raw.trim_start().trim_start_matches('\u{feff}');
    let start: String = start.chars().take(600).collect();
    let signed = SIGNATURES.iter().find(|it| start.starts_with(it.0));
    let marked = || MARKERS.iter().find(|it| start.contains(it.0));
    if let Some(&(_, format)) = signed.or_else(marked) {
        return Some(format);
    }
    // UTF-16 that was read as UTF-8 has one or two zeros in a row, and never four.
    let is_binary = start.contains("\0\0\0\0") && !start.trim_end_matches('\0').is_empty();
    let is_bitmap = is_binary && start.starts_with("BM");
    let is_jpeg = start.starts_with("\u{fffd}\u{fffd}\u{fffd}\u{fffd}\0");
    (is_bitmap || is_jpeg)
        .then_some(Picture)
        .or(is_binary.then_some(Binary))
}

impl Format {
    pub fn name(self) -> String {
        match self {
            Document(name) => name.into(),
            Notebook => "a Jupyter notebook".into(),
            Picture => "a picture".into(),
            Archive(kind) => format!("{kind} archive"),
            Binary => "a binary file".into(),
        }
    }

    /// How to get plain text in its place.
    pub fn remedy(self) -> &'static str {
        match self {
            Document(_) => "Open it, and copy the text that it shows.",
            Notebook => "Export it as a .py file, or copy what it printed.",
            Picture | Binary => "Copy what the program printed, as text.",
            Archive(_) => "Unpack it, or use a zip.",
        }
    }
}
