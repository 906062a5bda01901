//! A pass that writes out a value as soon as a kernel has it, and drops all that follows.
//!
//! A wrong index or condition may reach the output only through arrays, loops and barriers. None of
//! those can go while it takes that way, though the fault needs none.

use kernels::syntax::{Edit, Kind, Node, Role, Source, function_name, is_target};

use super::Change;
use super::access::{holds, is_in_block};
use super::statements::{is_output, remove};

/// Whether `node` computes a number, where a fault could make that wrong.
fn is_computed(source: &Source, node: Node<'_>) -> bool {
    let computes = match node.kind() {
        Kind::Binary | Kind::Cast | Kind::Conditional | Kind::Unary => true,
        Kind::Call => !function_name(node).starts_with("get_"),
        _ => false,
    };
    let is_number = |ty| matches!(ty, referee::Type::Scalar(_));
    computes && !is_target(node) && source.type_of(node).is_some_and(is_number)
}

/// The indices and conditions that `statement` itself computes, and the offsets of its pointers.
fn steering_values<'a>(source: &Source, statement: Node<'a>) -> Vec<Node<'a>> {
    let is_pointer = |node: Node<'_>| source.type_of(node).is_some_and(|ty| ty.is_pointer());
    let steers = |node: Node<'_>| {
        matches!(node.role(), Role::Index | Role::Condition)
            || node.parent().is_some_and(is_pointer)
    };
    let is_own = |node: Node<'_>| node.ancestors().find(|&own| is_in_block(own)) == Some(statement);
    let nodes = statement.descendants();
    let steering = nodes.filter(|&node| steers(node) && is_own(node));
    let values = steering.map(Node::without_parens);
    values.filter(|&node| is_computed(source, node)).collect()
}

fn in_kernel(source: &Source, kernel: Node<'_>) -> Option<Vec<Change>> {
    let outputs = kernel.descendants().filter(|&node| is_output(source, node));
    let target = outputs.last()?.child(Role::Left)?;
    let statements = Vec::from_iter(kernel.descendants().filter(|&node| is_in_block(node)));
    let mut changes = Vec::new();
    for (position, &statement) in statements.iter().enumerate() {
        let later = statements[position + 1..].iter();
        let later = later.filter(|&&own| !holds(statement, own));
        let deletions: Change = later.map(|&own| remove(own)).collect();
        let values = steering_values(source, statement).into_iter();
        for value in values.filter(|&value| !holds(target, value)) {
            let output = format!("{} = {};", target.text(), value.text());
            let output = Edit::replace(statement, output);
            changes.push([vec![output], deletions.clone()].concat());
        }
    }
    Some(changes)
}

/// The earliest first, as that drops the most.
pub fn output_early(source: &Source) -> Vec<Change> {
    let kernels = source.kernels();
    let changes = kernels.filter_map(|kernel| in_kernel(source, kernel));
    changes.flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use kernels::syntax::format;

    #[test]
    fn each_index_and_condition_can_become_the_output() {
        let kernel = |body| format(&format!("kernel void k(global int *o, int n) {{ {body} }}"));
        let source = Source::parse(&kernel(
            "int p[2] = {0, 0}; if (n > 1) { p[n % 2] = 1; n++; } o[1] = p[0];",
        ));
        let changes = output_early(&source).into_iter();
        let changed = Vec::from_iter(changes.map(|change| format(&source.edited(change))));
        let wanted = [
            "int p[2] = {0, 0}; o[1] = n > 1;",
            "int p[2] = {0, 0}; if (n > 1) { o[1] = n % 2; }",
        ];
        assert_eq!(changed, wanted.map(kernel));
    }
}
