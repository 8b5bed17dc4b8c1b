//! What can be told of the text, or of a line, as a whole.

use crate::read::formats::{Format, format_of};
use crate::read::problem::Problem;
use queenstep_search::text::{numbered_lines, plain};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const PROMPTS: [&str; 9] = ["$", "%", ">", ">>>", "?-", "ps", "in", "❯", "➜"];

// In each of these lists, `|` separates the items.
const CRASHES: &str = "traceback (|error:|exception:|exception\n|exception in thread|\
    memoryerror|assertionerror|implementederror|overflowerror|runtime error|bus error|\
    unhandled exception|keyboardinterrupt|panic:| panicked at|segmentation fault|sigsegv|sigabrt|\
    core dumped|\nabort|abort trap|killed\n|killed:|killed  |terminate called|stack smashing|\
    stack overflow|overflowed its stack|time limit exceeded|memory limit exceeded|exit code -";
const CUTS: &str = " more item|truncated|output limit exceeded";
const TAGS: &str = "<br>|<br/|<br /|</p>|</div>|</pre>|</span>|</td>|</code>|<html";
const DECLARATIONS: &str = "def |class |import |#include|public |function |func |fn |package |void |int main|return |print(";

fn starts_with_any(line: &str, starts: &str) -> bool {
    starts.split('|').any(|start| line.starts_with(start))
}

/// The first line that holds one of the signs.
fn line_with(text: &str, signs: &str) -> Option<usize> {
    let at = signs.split('|').filter_map(|sign| text.find(sign)).min()?;
    Some(
        text.as_bytes()[..=at]
            .iter()
            .filter(|&&it| it == b'\n')
            .count(),
    )
}

/// The text, plain, unboxed and in lower case, unless it is not the output of a whole run.
pub(super) fn screened(raw: &str) -> Result<String, Problem> {
    if let Some(format) = format_of(raw) {
        return Err(Problem::NotText(format));
    }
    let text: String = numbered_lines(raw).map(|it| plain(it.1) + "\n").collect();
    // One line that looks like code may be chance.
    let mut code = (1..).zip(text.lines()).filter(|it| is_source(it.1.trim()));
    let source = code.next();
    let source = source.filter(|it| it.1.starts_with("def ") || code.next().is_some());
    let text = format!("\n{}", text.to_lowercase());
    match (line_with(&text, CRASHES), source.map(|it| it.0)) {
        // A traceback quotes source, and source names errors, so the first of the two decides.
        (Some(line), source) if source.is_none_or(|it| it > line) => Err(Problem::Crash { line }),
        (_, Some(line)) => Err(Problem::Source { line }),
        _ if line_with(&text, TAGS).is_some() => Err(Problem::NotText(Format::Document("HTML"))),
        _ => match line_with(&text, CUTS) {
            Some(line) => Err(Problem::CutOff { line }),
            None => Ok(text.lines().skip(1).map(without_boxes).collect()),
        },
    }
}

fn without_boxes(line: &str) -> String {
    let row = Some(line.trim()).filter(|it| !is_furniture(it) && !is_border(it));
    row.and_then(unboxed).unwrap_or_else(|| line.into()) + "\n"
}

fn is_source(line: &str) -> bool {
    let is_block = line.ends_with([':', '{'])
        && starts_with_any(line, "for |if |while |else|for(|if(")
        && ["(", "==", " in ", "else"]
            .iter()
            .any(|it| line.contains(it));
    line.len() > 6 && (is_block || line.ends_with(");") || starts_with_any(line, DECLARATIONS))
}

pub(crate) fn is_python(text: &str) -> bool {
    let is_block =
        |line: &str| line.ends_with(':') && starts_with_any(line, "def |class |for |while ");
    let mut lines = text.lines().take(2000).map(str::trim);
    lines.any(|line| is_block(line) || line.starts_with("print("))
}

/// Whether it reads like a README or a report: it has a Markdown heading, or two sentences.
pub(super) fn is_document(text: &str) -> bool {
    let is_heading = |line: &str| {
        let title = line.trim_start_matches('#');
        // `# of solutions: 92` is a label, and `# q # #` a row.
        let is_label = title.contains("solution") && title.contains([':', '=']);
        let has_word = title.split(' ').any(|it| it.len() > 3);
        line.starts_with('#')
            && title.starts_with(' ')
            && has_word
            && !line.ends_with('#')
            && !is_label
    };
    let is_sentence = |it: &&str| {
        let words = it
            .split(' ')
            .filter(|it| it.len() > 1 && it.starts_with(char::is_alphabetic));
        it.trim_end().ends_with('.')
            && !it.contains("..")
            && !it.contains("press ")
            && words.count() > 2
    };
    let lines = || text.lines().take(200).map(str::trim);
    // A program's progress repeats one sentence with other numbers.
    let sentences = lines()
        .flat_map(|line| line.split_inclusive(". "))
        .filter(is_sentence);
    let mut wordings = sentences.map(|it| it.trim().replace(|it: char| it.is_ascii_digit(), ""));
    let first = wordings.next();
    wordings.any(|it| Some(it) != first)
        || lines().any(|it| is_heading(it) || it.starts_with("readme"))
}

/// A shell's prompt, a code fence, or the heading of a table's columns.
pub(super) fn is_furniture(line: &str) -> bool {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let is_path = first.len() > 4 && first.contains(['@', '\\']) && first.contains(['$', ':', '>']);
    let has_command =
        rest.is_empty() || rest.contains(|it: char| it.is_ascii_lowercase() && it != 'q');
    let is_prompt = (is_path || PROMPTS.contains(&first))
        && has_command
        && (first != "in" || rest.starts_with('['));
    let is_ruler = first == "#" && starts_with_any(rest.trim(), "0 1 2 3|1 2 3 4");
    let letters = line.chars().filter(|it| *it != ' ' && !BARS.contains(it));
    let names_files = letters.zip('a'..).all(|(letter, file)| letter == file) && line.contains('d');
    let is_header = is_ruler || names_files || rest.trim_start().starts_with("(index)");
    is_prompt || is_header || line.starts_with("```")
}

pub(super) fn is_border(line: &str) -> bool {
    let is_drawing =
        |char| "+-|: ─━═│┃║┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝┏┳┓┣╋┫┗┻┛╭╮╰╯╒╤╕╞╪╡╘╧╛╟╫╢╤╧".contains(char);
    let strokes = ["─", "━", "═", "+-", "|--", "| --", "|:-", "-------------"];
    line.chars().all(is_drawing) && strokes.iter().any(|it| line.contains(it))
}

/// Takes the bars or boxes out of a row like `| |Q|` or `[ ][Q]`, and writes `␣` for a blank cell.
/// Bars around several cells part boards that stand side by side, as wide gaps do.
fn unboxed(line: &str) -> Option<String> {
    // A prompt may stand before the first row.
    let row = line.rsplit_once([':', '?']).map(|it| it.1.trim());
    let line = row
        .filter(|it| it.starts_with(BARS) || it.starts_with('['))
        .unwrap_or(line);
    let is_box = |cell: &str| cell.contains('[') && cell.trim().chars().count() <= 2;
    if line.ends_with(']') && line.len() > 8 && line.split_terminator(']').all(is_box) {
        let joined = line.replace("] [", "|").replace("][", "|");
        return unboxed(&joined.replace(['[', ']'], "|"));
    }
    let (first, _) = line.split_once(BARS)?;
    let (inner, last) = line.rsplit_once(BARS)?;
    // Outside the outer bars there is nothing, or the row's number.
    let is_margin = |piece: &str| piece.trim().bytes().all(|byte| byte.is_ascii_digit());
    let is_repeat = last.trim() == first.trim() && line.contains(['.', 'q']);
    let is_closed = last.is_empty() || (is_repeat && is_margin(last));
    let is_opened = is_margin(first) && (is_closed || first.is_empty() || inner == first);
    let pieces = if is_closed { inner } else { line }.split(BARS);
    let pieces = pieces.skip(is_opened.into()).map(str::trim);
    let is_cell = |piece: &str| piece.chars().nth(1).is_none() || is_margin(piece);
    let has_cells = pieces.clone().all(is_cell);
    let mut row = String::new();
    for piece in pieces {
        let is_blank = has_cells && piece.is_empty();
        row += if is_blank { "␣" } else { piece };
        row += if has_cells { " " } else { "    " };
    }
    Some(row)
}
