//! Passes that turn loops, switches and jumps into plain branches. A fault that any condition sets
//! off then reduces to one form, whichever the kernel had.

use kernels::syntax::{Edit, Kind, Node, Role, Source, is_loop};

use super::Change;
use super::statements::remove;

/// The jump with which the first arm of a branch ends, if the branch has no other arm.
fn final_jump(branch: Node<'_>) -> Option<Node<'_>> {
    let then = branch.child(Role::Then)?;
    let last = match then.kind() {
        Kind::Block => then.children().next_back()?,
        _ => then,
    };
    let is_jump = matches!(
        last.kind(),
        Kind::Return | Kind::Break | Kind::Continue | Kind::Goto
    );
    (is_jump && last.child(Role::Value).is_none() && branch.child(Role::Else).is_none())
        .then_some(last)
}

/// `if (c) { a; return; } b;` becomes `if (c) { a; } else { b; }`, and so for the other jumps.
fn as_else(branch: Node<'_>) -> Option<Change> {
    let (jump, block) = (final_jump(branch)?, branch.parent()?);
    let later = block.children().skip_while(|&item| item != branch).skip(1);
    let label = |node: Node<'_>| node.child(Role::Name).map(|name| name.text().to_owned());
    let is_target = |item: &Node<'_>| item.kind() == Kind::Label && label(*item) == label(jump);
    let last = later.take_while(|item| !is_target(item)).last()?;
    (block.kind() == Kind::Block).then(|| {
        let (opening, closing) = (Edit::after(branch, " else {"), Edit::after(last, " }"));
        vec![remove(jump), opening, closing]
    })
}

/// Every jump but a `break`, without which its loop might never end.
pub fn jumps_to_branches(source: &Source) -> Vec<Change> {
    let is_break = |branch| final_jump(branch).is_some_and(|jump| jump.kind() == Kind::Break);
    let branches = source.in_code(Kind::If).filter(|&own| !is_break(own));
    branches.filter_map(as_else).collect()
}

/// Runs the body of a loop once at most. A `break` at the body's top level skips the rest of it.
pub fn loops_to_branches(source: &Source) -> Vec<Change> {
    let as_branch = |node: Node<'_>| {
        let body = node.child(Role::Body)?;
        let start = node.child(Role::Init).map_or("", Node::text);
        let head = match node.child(Role::Condition) {
            Some(condition) if node.kind() != Kind::Do => {
                format!("{{ {start} if ({}) ", condition.text())
            }
            _ => format!("{{ {start} "),
        };
        let (outer, inner) = (node.range(), body.range());
        let replace = |range, text| Edit { range, text };
        let mut change = vec![
            replace(outer.start..inner.start, head),
            replace(inner.end..outer.end, " }".to_owned()),
        ];
        change.extend(body.children().find_map(as_else).into_iter().flatten());
        Some(change)
    };
    let loops = source.code().filter(|&node| is_loop(node));
    loops.filter_map(as_branch).collect()
}

/// Runs the body of an innermost loop twice, for a fault that takes a second round to show.
pub fn unroll_twice(source: &Source) -> Vec<Change> {
    let unrolled = |node: Node<'_>| {
        let body = node.child(Role::Body)?;
        let text = |role| node.child(role).map_or("", Node::text);
        let (start, step, round) = (text(Role::Init), text(Role::Step), body.text());
        let rounds = format!("{{ {start} {{ {round} }} {step}; {{ {round} }} }}");
        (!body.descendants().any(is_loop)).then(|| vec![Edit::replace(node, rounds)])
    };
    let loops = source.code().filter(|&node| is_loop(node));
    loops.filter_map(unrolled).collect()
}

/// The same for a loop that is made of a label and a `goto` back to it.
pub fn repeat_in_place_of_jumps(source: &Source) -> Vec<Change> {
    let repeated = |branch: Node<'_>| {
        let name = final_jump(branch)?.child(Role::Name)?.text();
        let is_target = |item: &Node<'_>| {
            item.kind() == Kind::Label
                && item.child(Role::Name).is_some_and(|own| own.text() == name)
        };
        let label = branch.parent()?.children().find(is_target)?;
        let round = source.text.get(label.range().end..branch.range().start)?;
        let again = Edit::replace(branch, format!("{{ {round} }}"));
        (!round.contains("goto")).then(|| vec![again])
    };
    source.in_code(Kind::If).filter_map(repeated).collect()
}

/// For each case, a branch on its value that holds the statements of all cases.
pub fn switches_to_branches(source: &Source) -> Vec<Change> {
    let mut changes = Vec::new();
    for switch in source.in_code(Kind::Switch) {
        let (Some(selector), Some(body)) =
            (switch.child(Role::Condition), switch.child(Role::Body))
        else {
            continue;
        };
        let is_jump = |item: &Node<'_>| matches!(item.kind(), Kind::Case | Kind::Break);
        for value in body.children().filter(is_jump) {
            let Some(value) = value.child(Role::Value) else {
                continue;
            };
            let mut change: Change = body.children().filter(is_jump).map(remove).collect();
            change.push(Edit {
                range: switch.range().start..body.range().start,
                text: format!("if (({}) == {}) ", selector.text(), value.text()),
            });
            changes.push(change);
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_of_a_condition_becomes_a_branch() {
        type Find = fn(&Source) -> Vec<Change>;
        let all: [(Find, &str, &str); 7] = [
            (
                repeat_in_place_of_jumps,
                "again: *o += 1; if (--n) goto again;",
                "again: *o += 1; { *o += 1; }",
            ),
            (
                unroll_twice,
                "for (int i = 0; i < n; i++) *o += i;",
                "{ int i = 0; { *o += i; } i++; { *o += i; } }",
            ),
            (
                jumps_to_branches,
                "if (n) { *o = 1; return; } *o = 2;",
                "if (n) { *o = 1; } else { *o = 2; }",
            ),
            (
                jumps_to_branches,
                "if (n) goto past; *o = 1; past: *o += 2;",
                "if (n) {} else { *o = 1; } past: *o += 2;",
            ),
            (
                loops_to_branches,
                "for (int i = 0; i < n; i++) *o = i;",
                "{ int i = 0; if (i < n) *o = i; }",
            ),
            (
                loops_to_branches,
                "for (int i = 0;; i++) { if (i >= n) break; *o = i; }",
                "{ int i = 0; { if (i >= n) {} else { *o = i; } } }",
            ),
            (
                switches_to_branches,
                "switch (n % 2) { case 1: *o = 1; break; }",
                "if ((n % 2) == 1) { *o = 1; }",
            ),
        ];
        let kernel = |body| format!("kernel void k(global int *o, int n) {{ {body} }}");
        for (find, before, after) in all {
            let source = Source::parse(&kernel(before));
            let changed = source.edited(find(&source).remove(0));
            assert_eq!(changed.replace(' ', ""), kernel(after).replace(' ', ""));
        }
    }
}
