//! Passes that replace expressions by simpler ones. Outer expressions come before inner ones.

use super::engine::Change;
use super::statements::remove;
use crate::syntax::{Edit, Node, Source, descendants, named_children};

/// Whether `node` is assigned to, or has its address taken, as a whole or through a member.
pub fn is_target(source: &Source, node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else {
        return false;
    };
    match parent.kind() {
        "assignment_expression" => parent.child_by_field_name("left") == Some(node),
        "update_expression" => true,
        "pointer_expression" => source.field(parent, "operator") == "&",
        "field_expression" | "parenthesized_expression" => is_target(source, parent),
        _ => false,
    }
}

/// Expressions whose value is used, and that could give way to another.
fn values(source: &Source) -> impl Iterator<Item = Node<'_>> {
    source.code().filter(|&node| {
        let Some(parent) = node
            .parent()
            .filter(|_| node.kind().ends_with("_expression") || node.kind() == "identifier")
        else {
            return false;
        };
        let is_part = ["function", "declarator"]
            .iter()
            .any(|field| parent.child_by_field_name(field) == Some(node))
            || (parent.kind() == "subscript_expression"
                && parent.child_by_field_name("argument") == Some(node))
            || matches!(
                parent.kind(),
                "expression_statement"
                    | "field_expression"
                    | "pointer_expression"
                    | "declaration"
                    | "preproc_def"
            );
        let is_flags = node.kind() == "identifier" && source.of(node).starts_with("CLK_");
        !is_part
            && !is_flags
            && !is_target(source, node)
            && !matches!(
                node.kind(),
                "parenthesized_expression" | "assignment_expression"
            )
    })
}

fn replacing(node: Node<'_>, text: impl Into<String>) -> Change {
    vec![Edit::replace(node, text)]
}

fn loads(source: &Source) -> impl Iterator<Item = Node<'_>> {
    let is_load = |node: &Node<'_>| match node.kind() {
        "field_expression" => node
            .child_by_field_name("argument")
            .is_some_and(|whole| whole.kind() == "subscript_expression"),
        kind => kind == "subscript_expression",
    };
    values(source).filter(is_load)
}

/// Reads of memory, each of which may be the last use of a buffer.
pub fn loads_to_constants(source: &Source) -> Vec<Change> {
    loads(source).map(|load| replacing(load, "1")).collect()
}

/// Makes all work-items read one element, so that the stores to the others can go.
pub fn fixed_loads(source: &Source) -> Vec<Change> {
    let indices = loads(source).filter_map(|load| {
        load.child_by_field_name("index").or_else(|| {
            load.child_by_field_name("argument")?
                .child_by_field_name("index")
        })
    });
    let fix = |(index, constant): (Node<'_>, &str)| {
        descendants(index)
            .filter(|node| node.kind() == "identifier")
            .map(|word| Edit::replace(word, constant))
            .collect()
    };
    indices
        .flat_map(|index| [(index, "0"), (index, "1")])
        .map(fix)
        .filter(|change: &Change| !change.is_empty())
        .collect()
}

/// Puts one store, to the element that a load reads, in place of all earlier stores to its array.
/// Together they may fill what the work-items read, so that none of them can go alone.
pub fn merge_stores(source: &Source) -> Vec<Change> {
    let merge = |load: Node<'_>| {
        let is_earlier_store = |access: &Node<'_>| {
            access.end_byte() < load.start_byte()
                && source.field(*access, "argument") == source.field(load, "argument")
                && is_target(source, *access)
        };
        let stores: Vec<_> = source
            .all("subscript_expression")
            .filter(is_earlier_store)
            .collect();
        let (last, others) = stores
            .split_last()
            .filter(|(_, others)| !others.is_empty())?;
        let statements = others.iter().filter_map(|store| {
            store
                .parent()?
                .parent()
                .filter(|statement| statement.kind() == "expression_statement")
        });
        Some(
            statements
                .map(remove)
                .chain([Edit::replace(*last, source.of(load))])
                .collect::<Change>(),
        )
        .filter(|edits| edits.len() > 1)
    };
    loads(source).filter_map(merge).collect()
}

/// Each table of constants with all its reads. One can be most of a source, and slow down every try.
pub fn drop_tables(source: &Source) -> Vec<Change> {
    let drop = |table: Node<'_>| {
        let start = format!("{}[", source.name(table));
        let reads = loads(source).filter(|&load| source.of(load).starts_with(&start));
        reads
            .map(|load| Edit::replace(load, "1"))
            .chain([Edit::replace(table, "")])
            .collect()
    };
    named_children(source.root())
        .into_iter()
        .filter(|&item| item.kind() == "declaration" && source.of(item).contains('['))
        .map(drop)
        .collect()
}

pub fn indices_to_zero(source: &Source) -> Vec<Change> {
    let indices = source
        .all("subscript_expression")
        .filter_map(|access| access.child_by_field_name("index"));
    indices
        .filter(|&index| source.of(index) != "0")
        .map(|index| replacing(index, "0"))
        .collect()
}

pub fn to_operands(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in values(source).chain(source.all("comma_expression")) {
        let mut operands = match node.kind() {
            "binary_expression"
            | "unary_expression"
            | "conditional_expression"
            | "comma_expression" => named_children(node),
            "cast_expression" => Vec::from_iter(node.child_by_field_name("value")),
            "call_expression" if !source.field(node, "function").starts_with("get_") => {
                Source::arguments(node)
            }
            _ => continue,
        };
        operands.retain(|operand| operand.kind() != "number_literal");
        changes.extend(
            operands
                .into_iter()
                .map(|operand| replacing(node, format!("({})", source.of(operand)))),
        );
    }
    let compound = source
        .all("assignment_expression")
        .filter_map(|assignment| assignment.child_by_field_name("operator"));
    changes.extend(
        compound
            .filter(|&operator| source.of(operator) != "=")
            .map(|operator| replacing(operator, "=")),
    );
    changes
}

pub fn to_constants(source: &Source) -> Vec<Change> {
    values(source)
        .flat_map(|node| ["0", "1"].map(|constant| replacing(node, constant)))
        .collect()
}

pub fn smaller_numbers(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for number in source.all("number_literal") {
        let simpler = match source
            .of(number)
            .trim_end_matches(['u', 'U'])
            .parse::<u64>()
        {
            Ok(value) => [1, 2, 4, value / 2]
                .into_iter()
                .filter(|&smaller| (1..value).contains(&smaller))
                .collect(),
            Err(_) => vec![1, 2],
        };
        changes.extend(
            simpler
                .into_iter()
                .map(|value| replacing(number, value.to_string())),
        );
    }
    changes
}
