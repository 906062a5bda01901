//! Passes that take typedefs, private aggregates and vectors apart.

use std::collections::BTreeMap;

use kernels::syntax::{Edit, Kind, Node, Role, Source, arguments, owner_of};
use referee::Type;

use super::Change;
use super::access::{COMPONENTS, Variable};
use super::arithmetic::integer;
use super::names::FreeNames;
use super::structs::{item_of, position_of};

/// The first name that a declaration introduces, if it is a typedef.
pub fn typedef_name(declaration: Node<'_>) -> Option<Node<'_>> {
    if !declaration.has_qualifier("typedef") {
        return None;
    }
    declaration.declared_name()
}

/// Writes out each typedef that only gives another name to a type.
pub fn expand_typedefs(source: &Source) -> Vec<Change> {
    let expand = |typedef: Node<'_>| {
        let name = typedef_name(typedef)?;
        let words = typedef.child(Role::Specifiers)?.children();
        let words: Vec<_> = words
            .map(Node::text)
            .filter(|&word| word != "typedef")
            .collect();
        let text = words.join(" ");
        if name.parent()?.kind() != Kind::InitDeclarator || text.contains('{') {
            return None;
        }
        let uses = source.uses_of(name).into_iter();
        Some(uses.map(|word| Edit::replace(word, &text)).collect())
    };
    source.all(Kind::Declaration).filter_map(expand).collect()
}

/// Gives each part of a private array, struct or vector a variable, if all its uses name one part.
pub fn split_aggregates(source: &Source) -> Vec<Change> {
    let mut names = FreeNames::outside(&source.text);
    let split = |variable: Variable<'_>| {
        let types = source.program().ok()?.types();
        let whole = source.type_of(variable.identifier)?;
        let is_aggregate = matches!(whole, Type::Array(_) | Type::Record(_) | Type::Vector(..));
        let is_list = |value: Node<'_>| value.kind() == Kind::InitializerList;
        if !is_aggregate || !variable.value.is_none_or(is_list) {
            return None;
        }
        let (mut parts, mut declarations, mut change) =
            (BTreeMap::new(), String::new(), Vec::new());
        for word in &variable.uses {
            let part = word.parent()?;
            let suffix = match part.kind() {
                Kind::Subscript => integer(part.child(Role::Index)?)?.to_string(),
                Kind::Member => {
                    let member = part.child(Role::Name)?.text();
                    if whole.is_vector() && !COMPONENTS.contains(&member) {
                        return None;
                    }
                    format!("_{member}")
                }
                _ => return None,
            };
            if !parts.contains_key(&suffix) {
                let name = names.like(&format!("{}{suffix}", variable.name()));
                declarations += &types.declaration(source.type_of(part)?, &name);
                if let Some(list) = variable.value {
                    let item = item_of(list, position_of(source, part)?)?;
                    declarations += &format!(" = {}", item.text());
                }
                declarations.push(';');
                parts.insert(suffix.clone(), name);
            }
            change.push(Edit::replace(part, &parts[&suffix]));
        }
        change.push(Edit::replace(variable.declaration, declarations));
        Some(change)
    };
    Variable::all(source)
        .into_iter()
        .filter_map(split)
        .collect()
}

/// Replaces the `.name` or `->name` of a member.
fn after_operand(member: Node<'_>, text: &str) -> Option<Edit> {
    Some(Edit {
        range: member.child(Role::Operand)?.range().end..member.range().end,
        text: text.to_owned(),
    })
}

fn scalar_of(word: &str) -> Option<&str> {
    let base = word
        .strip_suffix("16")
        .or_else(|| word.strip_suffix(['2', '3', '4', '8']))?;
    let signed = base.strip_prefix('u').unwrap_or(base);
    let scalars = ["char", "short", "int", "long", "half", "float", "double"];
    scalars.contains(&signed).then_some(base)
}

fn scalar_types(under: Node<'_>) -> Change {
    let words = under
        .descendants()
        .filter(|node| node.kind() == Kind::TypeName);
    words
        .filter_map(|word| Some(Edit::replace(word, scalar_of(word.text())?)))
        .collect()
}

/// Drops the components that `member` picks from a vector.
fn whole_vector(source: &Source, member: Node<'_>) -> Option<Edit> {
    let whole = source.type_of(member.child(Role::Operand)?)?;
    if !whole.is_vector() {
        return None;
    }
    after_operand(member, "")
}

/// Turns all vectors into scalars, or else the vectors of one variable or parameter.
pub fn vectors_to_scalars(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for kept in [0, 1] {
        let mut change = scalar_types(source.root());
        change.extend(
            source
                .in_code(Kind::Member)
                .filter_map(|node| whole_vector(source, node)),
        );
        for literal in source.all(Kind::VectorLiteral) {
            let parts = arguments(literal);
            if let Some(part) = parts.get(kept).or(parts.first()) {
                let (outer, inner) = (literal.range(), part.range());
                let replace = |range, text: &str| Edit {
                    range,
                    text: text.to_owned(),
                };
                change.push(replace(outer.start..inner.start, "("));
                change.push(replace(inner.end..outer.end, ")"));
            }
        }
        changes.push(change);
    }
    let declared = source
        .in_code(Kind::Identifier)
        .filter(|name| name.role() == Role::Declarator);
    for name in declared {
        let words = owner_of(name).and_then(|owner| owner.child(Role::Specifiers));
        let mut change = words.map(scalar_types).unwrap_or_default();
        if change.is_empty() {
            continue;
        }
        for word in source.uses_of(name) {
            let is_path = |node: &Node<'_>| {
                matches!(node.kind(), Kind::Paren | Kind::Subscript | Kind::Unary)
            };
            let user = word.ancestors().find(|node| !is_path(node));
            let member = user.filter(|user| user.kind() == Kind::Member);
            change.extend(member.and_then(|member| whole_vector(source, member)));
        }
        changes.push(change);
    }
    changes.retain(|change| !change.is_empty());
    changes.dedup();
    changes
}
