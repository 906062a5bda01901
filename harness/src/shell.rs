//! Text for a terminal, and words for commands that users paste into a shell.

use std::collections::BTreeMap;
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

/// `text` with the home folder as `~`, since reports get shared.
pub fn without_home(text: &str) -> String {
    match env::home_dir().filter(|home| home.parent().is_some()) {
        Some(home) if Path::new(text) == home => "~".to_owned(),
        Some(home) => text.replace(&*home.join("").to_string_lossy(), "~/"),
        None => text.to_owned(),
    }
}

/// `NAME=value` for each variable, to stand in front of a command. `~/` in a value is the home folder.
pub fn assignments(variables: &BTreeMap<String, String>) -> Vec<String> {
    let quote = |part: &str| {
        if part.is_empty() {
            String::new()
        } else {
            word(part)
        }
    };
    let assign = |(name, value): (&String, &String)| {
        let parts: Vec<_> = value.split("~/").map(quote).collect();
        format!("{name}={}", parts.join("\"$HOME\"/"))
    };
    variables.iter().map(assign).collect()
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
