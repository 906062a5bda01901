//! Passes that replace expressions by simpler ones. Outer expressions come before inner ones.

use kernels::syntax::{Edit, Kind, Node, Role, Source, arguments, function_name, is_target};
use referee::{Scalar, Type};

use super::Change;
use super::access::statement_of;
use super::arithmetic::{enclosed, integer};
use super::exchanges::is_in_local_memory;
use super::statements::remove;

/// Whether `node` is an expression whose value is used, and that could give way to another.
fn is_value(node: Node<'_>) -> bool {
    let is_fixed = matches!(
        node.kind(),
        Kind::Paren | Kind::Assignment | Kind::Number | Kind::Character | Kind::String
    );
    if !node.kind().is_expression() || is_fixed || node.spelling().starts_with("CLK_") {
        return false;
    }
    let is_part = node.parent().is_none_or(|parent| match parent.kind() {
        Kind::Subscript => node.role() == Role::Operand,
        Kind::Unary => parent.operator() == Some("*"),
        kind => matches!(
            kind,
            Kind::ExpressionStatement | Kind::Member | Kind::Attribute
        ),
    });
    !is_part && !is_target(node)
}

fn values(source: &Source) -> impl Iterator<Item = Node<'_>> {
    source.code().filter(|&node| is_value(node))
}

/// Replaces a value by a constant, written so that the code around it keeps its types.
fn to_constant(source: &Source, value: Node<'_>, constant: &str) -> Option<Change> {
    let call = value.parent().and_then(Node::parent);
    let picks_overload =
        call.is_some_and(|call| call.kind() == Kind::Call && !source.is_own_call(call));
    let text = match (source.type_of(value), source.program()) {
        (Some(ty @ (Type::Scalar(_) | Type::Vector(..))), Ok(program))
            if picks_overload && !ty.is_integer() =>
        {
            format!("({})({constant})", program.types().name(ty))
        }
        (Some(Type::Scalar(_) | Type::Vector(..)) | None, _) => constant.to_owned(),
        _ => return None,
    };
    Some(vec![Edit::replace(value, text)])
}

/// The subscript in a read of an element, or of a member of one.
fn element_of(load: Node<'_>) -> Option<Node<'_>> {
    match load.kind() {
        Kind::Subscript => Some(load),
        Kind::Member => element_of(load.child(Role::Operand)?),
        _ => None,
    }
}

fn loads(source: &Source) -> impl Iterator<Item = Node<'_>> {
    values(source).filter(|&node| element_of(node).is_some())
}

/// Reads of inputs, each of which may be the last use of a buffer.
pub fn inputs_to_constants(source: &Source) -> Vec<Change> {
    let inputs = loads(source).filter(|&load| !is_in_local_memory(source, load));
    inputs
        .filter_map(|load| to_constant(source, load, "1"))
        .collect()
}

/// Reads of local memory, each of which may be the last use of an earlier pass.
pub fn exchanges_to_constants(source: &Source) -> Vec<Change> {
    let reads = loads(source).filter(|&load| is_in_local_memory(source, load));
    reads
        .filter_map(|load| to_constant(source, load, "1"))
        .collect()
}

/// Once one work-group is left, its id is 0.
pub fn group_ids_to_zero(source: &Source) -> Vec<Change> {
    let ids = source.calls("get_group_id");
    ids.map(|call| vec![Edit::replace(call, "0")]).collect()
}

/// Makes all work-items read one element, so that the stores to the others can go.
pub fn fixed_loads(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for index in loads(source).filter_map(|load| element_of(load)?.child(Role::Index)) {
        for constant in ["0", "1"] {
            let varying = index
                .descendants()
                .filter(|node| matches!(node.kind(), Kind::Name | Kind::Call));
            changes.push(varying.map(|node| Edit::replace(node, constant)).collect());
        }
    }
    changes.retain(|change: &Change| !change.is_empty());
    changes
}

/// Puts one store, to the element that a load reads, in place of all earlier stores to its array.
/// Together they may fill what the work-items read, so that none of them can go alone.
pub fn merge_stores(source: &Source) -> Vec<Change> {
    let targets: Vec<_> = source
        .in_code(Kind::Subscript)
        .filter(|&node| is_target(node))
        .collect();
    let merge = |load: Node<'_>| {
        let load = element_of(load)?;
        let array = load.child(Role::Operand)?.text();
        let is_earlier_store = |store: &Node<'_>| {
            store.range().end < load.range().start
                && store
                    .child(Role::Operand)
                    .is_some_and(|own| own.text() == array)
        };
        let stores: Vec<_> = targets.iter().copied().filter(is_earlier_store).collect();
        let (last, others) = stores.split_last()?;
        let statements = others.iter().filter_map(|&store| statement_of(store));
        let mut change: Change = statements.map(remove).collect();
        change.push(Edit::replace(*last, load.text()));
        (change.len() > 1).then_some(change)
    };
    loads(source).filter_map(merge).collect()
}

/// Each table of constants with all its reads. One can be most of a source, and slow down every try.
pub fn drop_tables(source: &Source) -> Vec<Change> {
    let dropped = |table: Node<'_>| {
        let name = table
            .declared_name()
            .filter(|&name| source.storage_of(name).is_array)?;
        let mut change = vec![remove(table)];
        for word in source.uses_of(name) {
            let load = word.ancestors().find(|&outer| is_value(outer))?;
            change.extend(to_constant(source, load, "1")?);
        }
        Some(change)
    };
    source.root().children().filter_map(dropped).collect()
}

pub fn indices_to_zero(source: &Source) -> Vec<Change> {
    let indices = source
        .in_code(Kind::Subscript)
        .filter_map(|node| node.child(Role::Index));
    let indices = indices.filter(|index| index.text() != "0");
    indices
        .map(|index| vec![Edit::replace(index, "0")])
        .collect()
}

fn operands(node: Node<'_>) -> Vec<Node<'_>> {
    let mut operands = match node.kind() {
        Kind::Binary | Kind::Comma => node.children().collect(),
        Kind::Conditional => node.children().skip(1).collect(),
        Kind::Unary if matches!(node.operator(), Some("*" | "&")) => Vec::new(),
        Kind::Unary | Kind::Cast => Vec::from_iter(node.child(Role::Operand)),
        Kind::Subscript if is_index(node) => Vec::from_iter(node.child(Role::Index)),
        Kind::Call if function_name(node).starts_with("get_") => Vec::new(),
        _ => arguments(node),
    };
    if node.kind() != Kind::Conditional {
        operands.retain(|operand| operand.kind() != Kind::Number);
    }
    operands
}

pub fn to_operands(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in source.code() {
        let gives_vector = node.kind() == Kind::Call && node.role() == Role::Operand;
        if is_value(node) || gives_vector || node.kind() == Kind::Comma {
            let replacing = |operand| vec![Edit::replace(node, enclosed(operand))];
            changes.extend(operands(node).into_iter().map(replacing));
        } else if let (Some(left), Some(right)) = (node.child(Role::Left), node.child(Role::Right))
            && node.kind() == Kind::Assignment
            && node.operator() != Some("=")
        {
            let (range, text) = (left.range().end..right.range().start, " = ".to_owned());
            changes.push(vec![Edit { range, text }]);
        }
    }
    changes
}

/// Puts one variable or load in place of all that a statement computes from several.
pub fn stored_values_to_operands(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for assignment in source.in_code(Kind::Assignment) {
        let Some(value) = assignment.child(Role::Right) else {
            continue;
        };
        let is_real = |node: Node<'_>| {
            let scalar = source.type_of(node).and_then(Type::scalar);
            scalar.is_some_and(Scalar::is_float)
        };
        let is_leaf = |node: &Node<'_>| {
            let is_read = matches!(node.kind(), Kind::Name | Kind::Subscript | Kind::Member);
            is_read && is_value(*node) && is_real(*node)
        };
        let leaves: Vec<_> = value.descendants().filter(is_leaf).collect();
        if let [first, .., last] = leaves[..] {
            changes.extend([first, last].map(|leaf| vec![Edit::replace(value, leaf.text())]));
        }
    }
    changes.reverse();
    changes
}

fn is_index(value: Node<'_>) -> bool {
    value.role() == Role::Index || value.ancestors().any(|outer| outer.role() == Role::Index)
}

/// The whole of what a statement stores. It may be the last use of much else.
pub fn stored_values_to_constants(source: &Source) -> Vec<Change> {
    let is_stored = |value: &Node<'_>| {
        let parent = value.parent().map(Node::kind);
        matches!(parent, Some(Kind::Assignment | Kind::InitDeclarator))
    };
    let stored = values(source).filter(is_stored);
    stored
        .filter_map(|value| to_constant(source, value, "1"))
        .collect()
}

pub fn to_constants(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for value in values(source) {
        let is_typed_constant = matches!(value.kind(), Kind::Cast | Kind::VectorLiteral)
            && operands(value).is_empty()
            && arguments(value).len() <= 1
            && value
                .parent()
                .is_some_and(|list| list.kind() == Kind::ArgumentList);
        // A lone name in an index reads as well as a number.
        if is_typed_constant || (value.kind() == Kind::Name && is_index(value)) {
            continue;
        }
        changes.extend(
            ["0", "1"]
                .iter()
                .filter_map(|constant| to_constant(source, value, constant)),
        );
    }
    changes
}

/// Each built-in function that is left becomes part of a signature.
pub fn built_ins_to_constants(source: &Source) -> Vec<Change> {
    let is_built_in = |value: &Node<'_>| {
        let is_call = value.kind() == Kind::Call && !source.is_own_call(*value);
        is_call && !function_name(*value).starts_with("get_")
    };
    let replaced = |call| ["0", "1"].map(|constant| to_constant(source, call, constant));
    let calls = values(source).filter(is_built_in);
    calls.flat_map(replaced).flatten().collect()
}

/// Replaces an integer that is read from somewhere, where 0 and 1 will not do. The fault may need the
/// largest number of the source, which has only gone a long way round, or any with bits in each byte.
pub fn reads_to_large_numbers(source: &Source) -> Vec<Change> {
    let largest = source.in_code(Kind::Number).filter_map(integer).max();
    let largest = largest.filter(|&own| own > 1).map(|own| own.to_string());
    let is_read = |value: &Node<'_>| {
        let reads = match value.kind() {
            Kind::Subscript | Kind::Member => true,
            Kind::Unary => value.operator() == Some("*"),
            _ => source.is_own_call(*value),
        };
        reads && source.type_of(*value).is_some_and(Type::is_integer)
    };
    let replaced = |value| {
        let numbers = largest.as_deref().into_iter().chain(["0x87654321u"]);
        numbers.filter_map(move |number| to_constant(source, value, number))
    };
    values(source).filter(is_read).flat_map(replaced).collect()
}

pub fn smaller_numbers(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for number in source.all(Kind::Number) {
        let digits = number.text().trim_end_matches(['u', 'U']);
        let mut simpler = match digits.parse::<u64>() {
            Ok(value) => {
                let powers = (0..u64::BITS).map(|power| 1 << power);
                powers.take_while(|&smaller| smaller < value).collect()
            }
            Err(_) => vec![1, 2],
        };
        // Only the length of an array is worth a search, and the referee refuses one too short.
        if number.role() != Role::Size && integer(number).is_some() {
            simpler.truncate(2);
        }
        let replacing = |value: u64| vec![Edit::replace(number, value.to_string())];
        changes.extend(simpler.into_iter().map(replacing));
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_gives_way_to_the_largest_number_of_the_source_and_to_one_with_many_bits() {
        let kernel = |value| {
            format!(
                "kernel void k(global int *o) {{ int2 v = (int2)(3, 300); *o = (char){value}; }}"
            )
        };
        let source = Source::parse(&kernel("v.y"));
        let changes = reads_to_large_numbers(&source).into_iter();
        let changed = Vec::from_iter(changes.map(|change| source.edited(change)));
        assert_eq!(changed, ["300", "0x87654321u"].map(kernel));
    }
}
