//! Passes that inline functions and macros.

use super::engine::Change;
use super::expressions::is_target;
use crate::syntax::{Edit, Node, Source, descendants, identifiers, named_children};

/// Removes one item of a comma-separated list, with its comma.
pub fn without_item(items: &[Node<'_>], position: usize) -> Edit {
    let item = items[position];
    Edit::delete(match (items.get(position + 1), position.checked_sub(1)) {
        (Some(next), _) => item.start_byte()..next.start_byte(),
        (None, Some(before)) => items[before].end_byte()..item.end_byte(),
        (None, None) => item.byte_range(),
    })
}

pub fn expand_macros(source: &Source) -> Vec<Change> {
    let expand = |definition: Node<'_>| {
        let (name, value) = (
            source.field(definition, "name"),
            source.field(definition, "value").trim(),
        );
        let uses = identifiers(&source.text).filter(|word| {
            word.as_str() == name && !definition.byte_range().contains(&word.start())
        });
        uses.map(|word| Edit {
            range: word.range(),
            text: format!(" {value} "),
        })
        .chain([Edit::replace(definition, "\n")])
        .collect()
    };
    source.all("preproc_def").map(expand).collect()
}

/// The call with the function's body in its place. Its meaning may shift, which the trial allows for.
fn inline(source: &Source, function: Node<'_>, call: Node<'_>) -> Option<Change> {
    let (body, parameters, arguments) = (
        function.child_by_field_name("body")?,
        Source::parameters(function),
        Source::arguments(call),
    );
    if parameters.len() != arguments.len() || body.byte_range().contains(&call.start_byte()) {
        return None;
    }
    let words: Vec<_> = descendants(body)
        .filter(|node| node.kind() == "identifier")
        .collect();
    let uses = |name: &str| {
        words
            .iter()
            .copied()
            .filter(|&word| source.of(word) == name)
            .collect::<Vec<_>>()
    };
    let caller = std::iter::successors(Some(call), Node::parent)
        .find(|node| node.kind() == "function_definition")?;
    let is_taken = |name: &str| identifiers(source.of(caller)).any(|word| word.as_str() == name);
    let free_name = |name: &str| {
        let numbered = (2..).map(|number| format!("{name}_{number}"));
        [name.to_owned()]
            .into_iter()
            .chain(numbered)
            .find(|name| !is_taken(name))
            .expect("the numbers do not run out")
    };
    let (mut edits, mut copies) = (Vec::new(), String::new());
    for (&parameter, &argument) in parameters.iter().zip(&arguments) {
        let (name, mut text) = (source.name(parameter), format!("({})", source.of(argument)));
        let is_plain = matches!(
            argument.kind(),
            "identifier" | "number_literal" | "pointer_expression"
        );
        if uses(name).iter().any(|&word| is_target(source, word))
            || (!is_plain && uses(name).len() > 1)
        {
            let renamed = source.edited_range(
                parameter.byte_range(),
                [Edit::replace(
                    Source::name_node(parameter)?,
                    free_name(name),
                )],
            );
            copies += &format!("{renamed} = {text};");
            text = free_name(name);
        }
        edits.extend(
            uses(name)
                .into_iter()
                .map(|word| Edit::replace(word, text.clone())),
        );
    }
    for declarator in descendants(body)
        .filter(|node| node.kind() == "declaration")
        .flat_map(Source::declarators)
    {
        let name = source.name(declarator);
        edits.extend(
            uses(name)
                .into_iter()
                .map(|word| Edit::replace(word, free_name(name))),
        );
    }
    let part = |range: std::ops::Range<usize>| {
        source.edited_range(
            range.clone(),
            edits
                .iter()
                .filter(|edit| range.contains(&edit.range.start))
                .cloned(),
        )
    };
    let statement = std::iter::successors(Some(call), Node::parent)
        .find(|node| node.kind().ends_with("statement") || node.kind() == "declaration")?;
    let result = named_children(body)
        .pop()
        .filter(|last| last.kind() == "return_statement");
    let before =
        part(body.start_byte() + 1..result.map_or(body.end_byte() - 1, |exit| exit.start_byte()));
    let value = result
        .and_then(|exit| exit.named_child(0))
        .map(|value| format!("({})", part(value.byte_range())));
    let rest = if call.parent() == Some(statement) && statement.kind() == "expression_statement" {
        String::new()
    } else {
        source.edited_range(statement.byte_range(), [Edit::replace(call, value?)])
    };
    let braced = statement.kind() != "declaration";
    Some(vec![Edit::replace(
        statement,
        if braced {
            format!("{{ {copies} {before} {rest} }}")
        } else {
            format!("{copies} {before} {rest}")
        },
    )])
}

fn inlining(source: &Source, most_calls: usize) -> Vec<Change> {
    let mut changes = Vec::new();
    for function in source.all("function_definition") {
        let calls: Vec<_> = source.calls(source.name(function)).collect();
        if calls.len() <= most_calls {
            changes.extend(
                calls
                    .into_iter()
                    .filter_map(|call| inline(source, function, call)),
            );
        }
    }
    changes
}

/// These leave the source no longer than it was.
pub fn inline_single_calls(source: &Source) -> Vec<Change> {
    inlining(source, 1)
}

pub fn inline_any_call(source: &Source) -> Vec<Change> {
    inlining(source, 4)
}
