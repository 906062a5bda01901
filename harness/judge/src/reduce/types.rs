//! Passes that leave plainer types, so that a signature has only those that the fault needs.

use kernels::syntax::{Edit, Kind, Source, tokens};

use super::Change;

const INTEGERS: [&str; 3] = ["char", "short", "long"];

/// `word` with `int` for `integer`, if it is such a type or a conversion to one, as `convert_uchar3_sat` is.
fn with_int(word: &str, integer: &str) -> Option<String> {
    let (before, after) = word.split_once(integer)?;
    let is_type = ["", "as_", "convert_"].contains(&before.trim_end_matches('u'))
        && ["", "_sat"].contains(&after.trim_start_matches(|own: char| own.is_ascii_digit()));
    is_type.then(|| format!("{before}int{after}"))
}

/// Gives all integers of one width 32 bits. A kernel's parameters keep theirs, as its launch has data for them.
pub fn integers_to_int(source: &Source) -> Vec<Change> {
    let inside = source.kernels().flat_map(|kernel| kernel.descendants());
    let lists = inside.filter(|node| node.kind() == Kind::ParameterList);
    let kept = Vec::from_iter(lists.map(|list| list.range()));
    let widen = |integer| {
        let edits = tokens(&source.text).filter_map(|token| {
            let (range, text) = (token.range(), with_int(token.as_str(), integer)?);
            let is_kept = kept.iter().any(|list| list.contains(&range.start));
            (!is_kept).then_some(Edit { range, text })
        });
        Some(Vec::from_iter(edits)).filter(|edits| !edits.is_empty())
    };
    INTEGERS.into_iter().filter_map(widen).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_and_conversions_change_but_not_names_or_parameters() {
        let source = Source::parse(
            "kernel void k(global char *out) { uchar3 chars = convert_uchar3_sat((long3)(1)); }",
        );
        assert_eq!(
            source.edited(integers_to_int(&source).concat()),
            "kernel void k(global char *out) { uint3 chars = convert_uint3_sat((int3)(1)); }"
        );
    }
}
