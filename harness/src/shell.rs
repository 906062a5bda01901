//! Text for a terminal, and words for commands that users paste into a shell.

use std::env;
use std::io::Write;
use std::path::Path;

/// Quoting takes no backslash, so it also survives in a C comment.
pub fn word(text: &str) -> String {
    // An id needs no quotes, and reads better without.
    let is_plain = !text.is_empty()
        && text
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "=,-./_:".contains(letter));
    if is_plain {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', r#"'"'"'"#))
    }
}

/// With the home folder as `$HOME`, so that the command also works for whoever gets the report.
pub fn path(path: &Path) -> String {
    match env::home_dir().and_then(|home| path.strip_prefix(home).ok()) {
        Some(inside) => format!("\"$HOME\"/{}", word(&inside.to_string_lossy())),
        None => word(&path.to_string_lossy()),
    }
}

/// Text from a driver or a file, with nothing in it that a terminal or a table would act on.
pub fn plain(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || ['\u{FFFE}', '\u{FFFF}'].contains(&letter),
        " ",
    )
}

/// Prints a message on standard error. A run goes on, and keeps its results, if that is closed or full.
pub fn tell(message: &str) {
    for line in message.lines() {
        drop(writeln!(std::io::stderr(), "{}", plain(line)));
    }
}
