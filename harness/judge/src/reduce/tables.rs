//! Passes for arrays that have an initialiser.

use std::collections::HashSet;

use kernels::syntax::{Edit, Kind, Node, Role, Source, is_target};

use super::Change;
use super::arithmetic::enclosed;

/// Of a long table, only so many different items are put in place of a read.
const MOST_ITEMS: usize = 3;

/// Drops the end of each long initialiser, whose elements are then 0. The shortest come first.
pub fn shorten_lists(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for list in source.all(Kind::InitializerList) {
        let items = Vec::from_iter(list.children());
        let counts = (0..usize::BITS).map(|power| 1 << power);
        for count in counts.take_while(|&count| items.len() > 4 && count < items.len()) {
            let rest = items[count - 1].range().end..list.range().end - 1;
            changes.push(vec![Edit::delete(rest)]);
        }
    }
    changes
}

fn list_of<'a>(source: &'a Source, array: Node<'_>) -> Option<Node<'a>> {
    let mut outer = source.declaration_of(array)?.ancestors();
    let value = outer
        .find(|own| own.kind() == Kind::InitDeclarator)?
        .child(Role::Value)?;
    (value.kind() == Kind::InitializerList).then_some(value)
}

/// Puts an array's own items in place of a read, where the fault lies in what is done with the value.
pub fn reads_to_items(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for read in source
        .in_code(Kind::Subscript)
        .filter(|&own| !is_target(own))
    {
        let list = read
            .child(Role::Operand)
            .and_then(|own| list_of(source, own));
        let (mut seen, items) = (HashSet::new(), list.into_iter().flat_map(Node::children));
        let items = items.filter(|item| item.kind().is_expression() && seen.insert(item.text()));
        let replacing = |item| vec![Edit::replace(read, enclosed(item))];
        changes.extend(items.take(MOST_ITEMS).map(replacing));
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kernel(items: &str, value: &str) -> String {
        format!("constant int t[6] = {{{items}}}; kernel void k(global int *o) {{ *o = {value}; }}")
    }

    fn changed(find: fn(&Source) -> Vec<Change>) -> Vec<String> {
        let source = Source::parse(&kernel("7, 7, 8, 7, 7, 8,", "t[*o]"));
        Vec::from_iter(find(&source).into_iter().map(|own| source.edited(own)))
    }

    #[test]
    fn a_table_loses_its_end_and_a_read_gives_way_to_each_item() {
        let shorter = ["7", "7, 7", "7, 7, 8, 7"].map(|items| kernel(items, "t[*o]"));
        assert_eq!(changed(shorten_lists), shorter);
        let direct = ["(7)", "(8)"].map(|value| kernel("7, 7, 8, 7, 7, 8,", value));
        assert_eq!(changed(reads_to_items), direct);
    }
}
