//! Passes that delete or unwrap statements.

use kernels::syntax::{Edit, Kind, Node, Role, Source, function_name};
use referee::Space;

use super::Change;
use super::access::{Effects, Variable, assigned_by, is_in_block, statement_of};

/// Removes a statement. One that is another's whole body leaves an empty block.
pub fn remove(statement: Node<'_>) -> Edit {
    let rest = match statement.role() {
        Role::Item => "",
        Role::Init => ";",
        _ => "{}",
    };
    Edit::replace(statement, rest)
}

pub fn is_barrier(value: Node<'_>) -> bool {
    function_name(value).ends_with("barrier")
}

/// Last first: what is computed late is needed by less.
fn deleting<'a>(statements: impl Iterator<Item = Node<'a>>) -> Vec<Change> {
    let mut changes: Vec<_> = statements.map(|one| vec![remove(one)]).collect();
    changes.reverse();
    changes
}

/// Deletes the statements whose expression is `chosen`.
fn deleting_simple(source: &Source, chosen: impl Fn(Node<'_>) -> bool) -> Vec<Change> {
    let statements = source.in_code(Kind::ExpressionStatement);
    deleting(statements.filter(|statement| statement.child(Role::Value).is_some_and(&chosen)))
}

/// Calls of the source's own functions, each of which may take a whole function with it.
pub fn delete_calls(source: &Source) -> Vec<Change> {
    deleting_simple(source, |value| source.is_own_call(value))
}

pub fn is_output(source: &Source, value: Node<'_>) -> bool {
    let is_global_pointer = |node: &Node<'_>| {
        let types = source.program().ok().map(|program| program.types());
        let pointee = types
            .zip(source.type_of(*node))
            .and_then(|(types, ty)| types.pointee(ty));
        pointee.is_some_and(|pointee| pointee.space == Space::Global)
    };
    let wholes = std::iter::successors(assigned_by(value), |part| part.child(Role::Operand));
    wholes.skip(1).any(|whole| is_global_pointer(&whole))
}

/// Stores to global memory. Tidying takes with each all that only it needed.
pub fn delete_outputs(source: &Source) -> Vec<Change> {
    deleting_simple(source, |value| is_output(source, value))
}

pub fn delete_simple(source: &Source) -> Vec<Change> {
    deleting_simple(source, |value| !is_barrier(value))
}

/// Apart from the rest, as one missing barrier would spoil a whole run of good deletions.
pub fn delete_barriers(source: &Source) -> Vec<Change> {
    deleting_simple(source, is_barrier)
}

/// Barriers that directly follow another just like them.
pub fn delete_repeated_barriers(source: &Source) -> Vec<Change> {
    let mut repeated = Vec::new();
    for block in source.in_code(Kind::Block) {
        for (first, next) in block.children().zip(block.children().skip(1)) {
            if first.text() == next.text() && next.child(Role::Value).is_some_and(is_barrier) {
                repeated.push(next);
            }
        }
    }
    deleting(repeated.into_iter())
}

pub fn delete_compound(source: &Source) -> Vec<Change> {
    let is_plain = |kind| matches!(kind, Kind::Block | Kind::Empty | Kind::ExpressionStatement);
    let statements = source.code().filter(|node| node.kind().is_statement());
    deleting(statements.filter(|statement| !is_plain(statement.kind())))
}

/// Declarations, members of structs, and anything at all at the top level.
pub fn delete_declarations(source: &Source) -> Vec<Change> {
    let inner = source
        .all(Kind::Declaration)
        .filter(|&node| is_in_block(node));
    deleting(inner.chain(source.root().children()))
}

/// Each variable that a call sets, with the statements that name it. A copy cannot go without the wait for its event, nor that without it.
pub fn delete_results_of_calls(source: &Source) -> Vec<Change> {
    let variables = Variable::all(source).into_iter();
    let is_call =
        |value: Node<'_>| value.kind() == Kind::Call && Effects::of(source).has_any(value);
    let results = variables.filter(|variable| variable.value.is_some_and(is_call));
    let deleted = |variable: Variable<'_>| {
        let users = variable.uses.iter().filter_map(|&word| statement_of(word));
        users.chain([variable.declaration]).map(remove).collect()
    };
    results.map(deleted).collect()
}

/// Whether a statement is a branch that does nothing but leave.
fn is_guard(statement: Node<'_>) -> bool {
    let then = statement.child(Role::Then).into_iter();
    let mut inside = then
        .flat_map(Node::descendants)
        .filter(|node| node.kind() != Kind::Block);
    let is_exit =
        |node: Node<'_>| matches!(node.kind(), Kind::Return | Kind::Break | Kind::Continue);
    statement.kind() == Kind::If && inside.next().is_some_and(is_exit) && inside.next().is_none()
}

/// Branches by which work-items with nothing to do leave early.
pub fn delete_guards(source: &Source) -> Vec<Change> {
    deleting(source.code().filter(|&node| is_guard(node)))
}

/// Replaces a branch or a loop by its first body.
pub fn unwrap(source: &Source) -> Vec<Change> {
    let unwrapped = |node: Node<'_>| {
        let body = match node.kind() {
            Kind::If if !is_guard(node) => node.child(Role::Then)?,
            Kind::For | Kind::While | Kind::Do => node.child(Role::Body)?,
            _ => return None,
        };
        // The body is left as it is, so that what it holds can be unwrapped at the same time.
        let (outer, inner) = (node.range(), body.range());
        let start = node.child(Role::Init).map_or("", Node::text);
        let replace = |range, text| Edit { range, text };
        Some(vec![
            replace(outer.start..inner.start, format!("{{ {start} ")),
            replace(inner.end..outer.end, " }".to_owned()),
        ])
    };
    source.code().filter_map(unwrapped).collect()
}

/// Replaces a `switch` by the statements of all its cases.
pub fn unwrap_switches(source: &Source) -> Vec<Change> {
    let unwrapped = |switch: Node<'_>| {
        let body = switch.child(Role::Body)?;
        let is_jump = |item: &Node<'_>| matches!(item.kind(), Kind::Case | Kind::Break);
        let mut edits: Change = body.children().filter(is_jump).map(remove).collect();
        edits.push(Edit::delete(switch.range().start..body.range().start));
        Some(edits)
    };
    source.in_code(Kind::Switch).filter_map(unwrapped).collect()
}

/// Replaces a branch by what follows its `else`, and drops its `else`.
pub fn unwrap_else(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for branch in source.in_code(Kind::If) {
        if let (Some(then), Some(otherwise)) = (branch.child(Role::Then), branch.child(Role::Else))
        {
            changes.push(vec![Edit::replace(branch, otherwise.text())]);
            changes.push(vec![Edit::delete(then.range().end..branch.range().end)]);
        }
    }
    changes
}

/// Attributes and qualifiers that a kernel can do without.
pub fn drop_qualifiers(source: &Source) -> Vec<Change> {
    let is_optional = |node: &Node<'_>| match node.kind() {
        Kind::Attributes => true,
        Kind::Qualifier => {
            let word = node.spelling().trim_matches('_');
            ["restrict", "const", "inline", "static", "volatile"].contains(&word)
        }
        _ => false,
    };
    let optional = source.root().descendants().filter(is_optional);
    optional
        .map(|node| vec![Edit::replace(node, " ")])
        .collect()
}

/// Braces around a single statement.
pub fn drop_braces(source: &Source) -> Vec<Change> {
    let bare = |block: Node<'_>| {
        if block.children().len() != 1 || block.parent()?.kind() == Kind::Function {
            return None;
        }
        let only = block.children().next()?;
        (only.kind() != Kind::Declaration).then(|| vec![Edit::replace(block, only.text())])
    };
    source.in_code(Kind::Block).filter_map(bare).collect()
}
