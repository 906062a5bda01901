//! Rules that remove what is never used.

use std::collections::HashMap;

use kernels::syntax::{Edit, Kind, Node, Role, Source, arguments, is_loop, name_of, parameters};

use super::Change;
use super::access::{COMPONENTS, Effects, Store, Variable, holds, is_in_block, statement_of};
use super::statements::remove;

/// Functions, types and tables that nothing else names. `kernels` are the ones that are launched.
pub fn unused_definitions(source: &Source, kernels: &[&str]) -> Vec<Change> {
    let mut tags = HashMap::<&str, usize>::new();
    for tag in source.root().descendants().filter_map(tag_of) {
        *tags.entry(tag).or_default() += 1;
    }
    let is_used = |item: Node<'_>| {
        let header = item.children().filter(|part| part.role() != Role::Body);
        header.flat_map(Node::descendants).any(|node| {
            let is_defined_here = node.child(Role::Body).is_some() || node.kind() == Kind::Enum;
            let is_named_tag = is_defined_here && tag_of(node).is_some_and(|tag| tags[tag] > 1);
            let is_named = node.kind() == Kind::Identifier
                && source.uses_of(node).iter().any(|&word| !holds(item, word));
            is_named_tag || is_named
        })
    };
    let items = source.root().children();
    let unused = items.filter(|&item| !kernels.contains(&name_of(item)) && !is_used(item));
    unused.map(|item| vec![remove(item)]).collect()
}

fn tag_of(node: Node<'_>) -> Option<&str> {
    match node.kind() {
        Kind::Record | Kind::Enum => node.child(Role::Name).map(Node::spelling),
        _ => None,
    }
}

/// Variables that are never read, with the statements that set them.
pub fn dead_variables(source: &Source) -> Vec<Change> {
    let effects = Effects::of(source);
    let dead = |variable: Variable<'_>| {
        let is_local = source.storage_of(variable.identifier).is_local;
        let has_effect = variable.value.is_some_and(|value| effects.has_any(value));
        if has_effect || (is_local && !variable.uses.is_empty()) {
            return None;
        }
        let mut change = vec![remove(variable.declaration)];
        let mut last_store = None;
        for &word in &variable.uses {
            // What a store reads of its own variable goes with it.
            if last_store.is_some_and(|statement| holds(statement, word)) {
                continue;
            }
            let store = Store::through(&variable, word)?;
            if effects.has_any(store.value) || effects.has_any(store.target) {
                return None;
            }
            change.push(remove(store.statement));
            last_store = Some(store.statement);
        }
        Some(change)
    };
    let variables = Variable::all_with_local(source).into_iter();
    variables.filter_map(dead).collect()
}

/// The component or member that a use names, unless it may overlap one of another name.
fn part_of(word: Node<'_>) -> Option<&str> {
    let member = word.ancestors().find(|node| node.kind() != Kind::Paren)?;
    let name = member.child(Role::Name)?.spelling();
    (member.operator() == Some(".") && COMPONENTS.contains(&name)).then_some(name)
}

/// Whether nothing can read what `statement` gives a variable, or one `part` of it.
fn is_never_read(variable: &Variable<'_>, statement: Node<'_>, part: Option<&str>) -> bool {
    let repeats = |outer: Node<'_>| {
        (is_loop(outer) || outer.kind() == Kind::Switch)
            && (variable.declaration.role() == Role::Init || !holds(outer, variable.declaration))
    };
    if statement.ancestors().any(repeats) {
        return false;
    }
    let end = statement.range().end;
    let later = &variable.uses[variable
        .uses
        .partition_point(|word| word.range().start < end)..];
    let overlaps =
        |word: Node<'_>| part.is_none() || part_of(word).is_none_or(|own| Some(own) == part);
    for (at, &word) in later.iter().enumerate() {
        if !overlaps(word) {
            continue;
        }
        let Some(store) = Store::through(variable, word).filter(|store| !store.is_update) else {
            return false;
        };
        let covers = store.target == word || (part.is_some() && part_of(word) == part);
        let always_follows = store
            .statement
            .parent()
            .is_some_and(|block| block.kind() == Kind::Block && holds(block, statement));
        if covers && always_follows {
            let mut own_reads = later[at + 1..]
                .iter()
                .take_while(|&&read| holds(store.statement, read));
            return !own_reads.any(|&read| overlaps(read));
        }
    }
    true
}

/// Values that a private variable loses before anything reads them.
pub fn dead_stores(source: &Source) -> Vec<Change> {
    if source.in_code(Kind::Goto).next().is_some() {
        return Vec::new();
    }
    let effects = Effects::of(source);
    let mut changes = Vec::new();
    for variable in Variable::all(source) {
        if !variable.is_plain() {
            continue;
        }
        if let Some(value) = variable.value
            && !effects.has_any(value)
            && is_never_read(&variable, variable.declaration, None)
        {
            let end = value.range().end;
            changes.push(vec![Edit::delete(variable.identifier.range().end..end)]);
        }
        for &word in &variable.uses {
            if let Some(store) = Store::through(&variable, word)
                && !effects.has_any(store.value)
                && is_never_read(&variable, store.statement, part_of(word))
            {
                changes.push(vec![remove(store.statement)]);
            }
        }
    }
    changes
}

/// The parameters that helper functions never use, with their arguments.
pub fn unused_parameters(source: &Source) -> Vec<Change> {
    let unused = |function: Node<'_>| {
        let identifier = function.declared_name()?;
        let has_prototype = source.declaration_of(identifier) != Some(identifier);
        if function.has_qualifier("kernel") || has_prototype {
            return None;
        }
        let parameters = parameters(function);
        let is_unused = |at: usize| {
            let name = parameters[at].declared_name();
            name.is_none_or(|name| source.uses_of(name).is_empty())
        };
        // The edits for the last two would overlap at their comma, so the last goes later.
        let can_go = |&at: &usize| {
            is_unused(at) && (at + 1 < parameters.len() || at == 0 || !is_unused(at - 1))
        };
        let positions: Vec<_> = (0..parameters.len()).filter(can_go).collect();
        let calls = source
            .uses_of(identifier)
            .into_iter()
            .filter_map(Node::parent);
        let mut change = Vec::new();
        for list in calls.map(arguments).chain([parameters.clone()]) {
            if list.len() != parameters.len() {
                return None;
            }
            change.extend(positions.iter().map(|&at| Edit::delete_item(&list, at)));
        }
        (!change.is_empty()).then_some(change)
    };
    source.functions().filter_map(unused).collect()
}

fn is_empty(statement: Option<Node<'_>>) -> bool {
    statement.is_none_or(|node| {
        matches!(node.kind(), Kind::Block | Kind::Empty) && node.children().len() == 0
    })
}

/// Branches that are never taken, statements that do nothing, and needless braces.
pub fn empty_code(source: &Source) -> Vec<Change> {
    let effects = Effects::of(source);
    let simplify = |node: Node<'_>| match node.kind() {
        Kind::If => simpler_branch(node, &effects),
        Kind::For => {
            let owns_counter = node.child(Role::Init)?.kind() == Kind::Declaration;
            (owns_counter && is_empty(node.child(Role::Body))).then(|| remove(node))
        }
        Kind::Return => unreachable_after(node),
        Kind::Label => {
            let name = |node: Node<'_>| node.child(Role::Name).map(|own| own.text().to_owned());
            let is_used = source
                .in_code(Kind::Goto)
                .any(|own| name(own) == name(node));
            (!is_used && is_in_block(node)).then(|| remove(node))
        }
        Kind::Empty => is_in_block(node).then(|| remove(node)),
        Kind::ExpressionStatement => {
            let value = node.child(Role::Value)?;
            let side = |role| value.child(role).map(Node::text);
            let sets_itself =
                value.operator() == Some("=") && side(Role::Left) == side(Role::Right);
            (sets_itself || !effects.has_any(value)).then(|| remove(node))
        }
        Kind::Block if is_in_block(node) && !would_clash(node) => {
            let (first, last) = (node.children().next(), node.children().next_back());
            let inside = first
                .zip(last)
                .map(|(first, last)| first.range().start..last.range().end);
            Some(Edit::replace(
                node,
                source.text.get(inside.unwrap_or(0..0))?,
            ))
        }
        _ => None,
    };
    source
        .code()
        .filter_map(simplify)
        .map(|edit| vec![edit])
        .collect()
}

/// Deletes the rest of the block that `exit` leaves, unless a label leads there.
fn unreachable_after(exit: Node<'_>) -> Option<Edit> {
    let block = exit.parent().filter(|block| block.kind() == Kind::Block)?;
    let last = block.children().next_back().filter(|&last| last != exit)?;
    let is_label = |node: Node<'_>| matches!(node.kind(), Kind::Case | Kind::Label);
    (!block.descendants().any(is_label)).then(|| Edit::delete(exit.range().end..last.range().end))
}

fn simpler_branch(branch: Node<'_>, effects: &Effects<'_>) -> Option<Edit> {
    let condition = branch.child(Role::Condition)?.without_parens();
    let (then, otherwise) = (branch.child(Role::Then)?, branch.child(Role::Else));
    match (condition.text().parse::<u64>(), otherwise) {
        (Ok(0), None) => Some(remove(branch)),
        (Ok(0), Some(otherwise)) => Some(Edit::replace(branch, otherwise.text())),
        (Ok(_), _) => Some(Edit::replace(branch, then.text())),
        (_, Some(_)) if is_empty(otherwise) => {
            Some(Edit::delete(then.range().end..branch.range().end))
        }
        (_, None) if is_empty(Some(then)) && !effects.has_any(condition) => Some(remove(branch)),
        _ => None,
    }
}

/// Whether a block declares a name that the statement around it mentions too.
fn would_clash(block: Node<'_>) -> bool {
    let declarators = block
        .children()
        .flat_map(|item| item.children_in(Role::Declarator));
    let names: Vec<_> = declarators.map(name_of).collect();
    if names.is_empty() {
        return false;
    }
    let mut tokens = statement_of(block).into_iter().flat_map(Node::tokens);
    tokens.any(|token| {
        names.contains(&token.spelling()) && !block.range().contains(&token.range().start)
    })
}
