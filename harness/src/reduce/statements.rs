//! Passes that delete or unwrap statements.

use super::engine::Change;
use crate::syntax::{Edit, Node, Source, descendants, identifiers, named_children};

/// Removes a statement. One that is another's whole body leaves an empty block.
pub fn remove(statement: Node<'_>) -> Edit {
    let in_list = statement.parent().is_none_or(|parent| {
        parent.kind().starts_with("preproc")
            || matches!(parent.kind(), "compound_statement" | "translation_unit")
    });
    Edit::replace(statement, if in_list { "" } else { "{}" })
}

fn is_barrier(source: &Source, statement: Node<'_>) -> bool {
    source.of(statement).starts_with("barrier")
}

/// Last first: what is computed late is needed by less.
fn deleting<'a>(statements: impl Iterator<Item = Node<'a>>) -> Vec<Change> {
    let mut changes: Vec<_> = statements
        .map(|statement| vec![remove(statement)])
        .collect();
    changes.reverse();
    changes
}

/// Calls of the source's own functions, each of which may take a whole function with it.
pub fn delete_calls(source: &Source) -> Vec<Change> {
    let functions: Vec<_> = source
        .all("function_definition")
        .map(|function| source.name(function))
        .collect();
    let is_own_call = |statement: &Node<'_>| {
        statement
            .named_child(0)
            .is_some_and(|call| functions.contains(&source.field(call, "function")))
    };
    deleting(source.all("expression_statement").filter(is_own_call))
}

pub fn delete_simple(source: &Source) -> Vec<Change> {
    deleting(
        source
            .all("expression_statement")
            .filter(|&statement| !is_barrier(source, statement)),
    )
}

/// Apart from the rest, as one missing barrier would spoil a whole run of good deletions.
pub fn delete_barriers(source: &Source) -> Vec<Change> {
    deleting(
        source
            .all("expression_statement")
            .filter(|&statement| is_barrier(source, statement)),
    )
}

pub fn delete_compound(source: &Source) -> Vec<Change> {
    let kinds = [
        "if_statement",
        "for_statement",
        "while_statement",
        "do_statement",
        "switch_statement",
        "return_statement",
        "break_statement",
        "continue_statement",
    ];
    deleting(descendants(source.root()).filter(|node| kinds.contains(&node.kind())))
}

/// Declarations, and anything at all at the top level.
pub fn delete_declarations(source: &Source) -> Vec<Change> {
    let is_local = |node: &Node<'_>| {
        node.parent()
            .is_some_and(|parent| parent.kind() == "compound_statement")
    };
    deleting(
        source
            .all("declaration")
            .filter(is_local)
            .chain(named_children(source.root())),
    )
}

/// Replaces a branch or a loop by one of its bodies.
pub fn unwrap(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in descendants(source.root()) {
        let text = match node.kind() {
            "if_statement" => source.field(node, "consequence").to_owned(),
            "while_statement" | "do_statement" => source.field(node, "body").to_owned(),
            "for_statement" => format!(
                "{{ {}; {} }}",
                source.field(node, "initializer").trim_end_matches(';'),
                source.field(node, "body")
            ),
            "else_clause" => {
                let otherwise = named_children(node)
                    .first()
                    .map_or("", |&body| source.of(body));
                changes.extend(
                    node.parent()
                        .map(|branch| vec![Edit::replace(branch, otherwise)]),
                );
                String::new()
            }
            _ => continue,
        };
        changes.push(vec![Edit::replace(node, text)]);
    }
    changes
}

/// Attributes, pragmas and qualifiers that a kernel can do without.
pub fn drop_qualifiers(source: &Source) -> Vec<Change> {
    let attributes = source
        .all("attribute_specifier")
        .chain(source.all("preproc_call"))
        .map(|node| node.byte_range());
    let words = identifiers(&source.text).filter(|word| {
        ["restrict", "const", "inline", "static", "volatile"].contains(&word.as_str())
    });
    attributes
        .chain(words.map(|word| word.range()))
        .map(|range| vec![Edit::delete(range)])
        .collect()
}

/// Braces around a single statement.
pub fn drop_braces(source: &Source) -> Vec<Change> {
    let bare = |block: Node<'_>| match named_children(block)[..] {
        [only]
            if only.kind() != "declaration" && block.parent()?.kind() != "function_definition" =>
        {
            Some(vec![Edit::replace(block, source.of(only))])
        }
        _ => None,
    };
    source.all("compound_statement").filter_map(bare).collect()
}
