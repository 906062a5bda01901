//! Clears away what a change leaves behind: dead code, empty blocks and trivial arithmetic.
//!
//! Compilers do the same at once, so it seldom affects a fault, and it needs no trial of its own.

use std::collections::HashMap;

use super::engine::Change;
use super::expressions::is_target;
use super::functions::without_item;
use super::statements::remove;
use super::variables::Variable;
use crate::syntax::{Edit, Node, Source, descendants, identifiers, named_children};

/// Far more than any source needs: a guard against two rules undoing each other.
const MOST_ROUNDS: usize = 200;

/// Applies every rule until none has anything left. `kernels` are the ones that are launched.
pub fn fully(mut text: String, kernels: &[&str]) -> String {
    for _ in 0..MOST_ROUNDS {
        let source = Source::parse(&text);
        let rules: [&dyn Fn() -> Vec<Change>; 5] = [
            &|| unused_definitions(&source, &|name| kernels.contains(&name)),
            &|| split_declarations(&source),
            &|| dead_variables(&source),
            &|| unused_parameters(&source),
            &|| [empty_code(&source), arithmetic(&source)].concat(),
        ];
        // One rule's edits may rely on what another removes, so only the last two, which are local, share a round.
        let Some(changes) = rules
            .iter()
            .map(|rule| rule())
            .find(|changes| !changes.is_empty())
        else {
            break;
        };
        text = source.edited(changes.concat());
    }
    text
}

/// The rules' changes one by one, for a fault that tidying all at once would hide.
pub fn each_rule(source: &Source) -> Vec<Change> {
    [
        unused_definitions(source, &|_| false),
        dead_variables(source),
        unused_parameters(source),
        empty_code(source),
        arithmetic(source),
    ]
    .concat()
}

fn word_counts(text: &str) -> HashMap<&str, usize> {
    let mut counts = HashMap::new();
    identifiers(text).for_each(|word| *counts.entry(word.as_str()).or_default() += 1);
    counts
}

fn unused_definitions(source: &Source, is_launched: &dyn Fn(&str) -> bool) -> Vec<Change> {
    let counts = word_counts(&source.text);
    let is_unused = |node: &Node<'_>| {
        let name = if node.kind().starts_with("preproc") {
            source.field(*node, "name")
        } else {
            source.name(*node)
        };
        let is_one = matches!(
            node.kind(),
            "function_definition" | "preproc_def" | "preproc_function_def" | "type_definition"
        ) || (node.kind() == "declaration" && Source::declarators(*node).len() == 1);
        is_one && counts.get(name) == Some(&1) && !is_launched(name)
    };
    named_children(source.root())
        .into_iter()
        .filter(is_unused)
        .map(|node| vec![Edit::replace(node, "\n")])
        .collect()
}

fn split_declarations(source: &Source) -> Vec<Change> {
    let split = |declaration: Node<'_>| {
        let declarators = Source::declarators(declaration);
        let separate = declarators.iter().map(|&declarator| {
            format!(
                "{} {};",
                source.specifiers(declaration),
                source.of(declarator)
            )
        });
        (declarators.len() > 1 && declaration.parent()?.kind() == "compound_statement")
            .then(|| vec![Edit::replace(declaration, separate.collect::<String>())])
    };
    source.all("declaration").filter_map(split).collect()
}

fn has_effect(source: &Source, node: Node<'_>) -> bool {
    descendants(node).any(|inner| match inner.kind() {
        "assignment_expression" | "update_expression" => true,
        "call_expression" => !["get_", "("]
            .iter()
            .any(|start| source.field(inner, "function").starts_with(start)),
        _ => false,
    })
}

/// Variables that are never read, with the statements that set them.
fn dead_variables(source: &Source) -> Vec<Change> {
    let in_macros: Vec<_> = source
        .all("preproc_arg")
        .flat_map(|body| identifiers(source.of(body)))
        .map(|word| word.as_str())
        .collect();
    let dead = |variable: Variable<'_>| {
        let store = |word: Node<'_>| {
            let statement = std::iter::successors(Some(word), Node::parent)
                .find(|node| node.kind().ends_with("statement") || node.kind() == "declaration")?;
            let assignment = statement
                .named_child(0)
                .filter(|node| node.kind() == "assignment_expression")?;
            let sets_it = variable.uses.iter().any(|&other| {
                other.start_byte() == assignment.start_byte() && is_target(source, other)
            });
            (sets_it && !has_effect(source, assignment.child_by_field_name("right")?))
                .then(|| remove(statement))
        };
        let stores: Option<Change> = variable.uses.iter().map(|&word| store(word)).collect();
        let is_pure = !in_macros.contains(&variable.name)
            && variable
                .value
                .is_none_or(|value| !has_effect(source, value));
        stores
            .filter(|_| is_pure)
            .map(|stores| [stores, vec![remove(variable.declaration)]].concat())
    };
    Variable::all(source).into_iter().filter_map(dead).collect()
}

/// The unused parameters of the first function that has any, with their arguments.
fn unused_parameters(source: &Source) -> Vec<Change> {
    let counts = word_counts(&source.text);
    let unused = |function: Node<'_>| {
        let (name, parameters, used) = (
            source.name(function),
            Source::parameters(function),
            word_counts(source.field(function, "body")),
        );
        let is_unused = |at: &usize| !used.contains_key(source.name(parameters[*at]));
        // Two neighbours would both claim the comma between them, so one of them waits for the next round.
        let positions: Vec<_> = (0..parameters.len())
            .filter(is_unused)
            .filter(|at| at + 1 < parameters.len() || *at == 0 || !is_unused(&(at - 1)))
            .collect();
        if positions.is_empty() || source.is_qualified(function, "kernel") {
            return None;
        }
        let lists: Vec<_> = source
            .calls(name)
            .map(Source::arguments)
            .chain([parameters.clone()])
            .collect();
        let is_seen_whole = counts.get(name) == Some(&lists.len())
            && lists.iter().all(|list| list.len() == parameters.len());
        is_seen_whole.then(|| {
            lists
                .iter()
                .flat_map(|list| positions.iter().map(|&at| without_item(list, at)))
                .collect()
        })
    };
    source
        .all("function_definition")
        .find_map(unused)
        .into_iter()
        .collect()
}

fn empty_code(source: &Source) -> Vec<Change> {
    let is_empty = |node: Option<Node<'_>>| {
        node.is_none_or(|node| {
            matches!(node.kind(), "compound_statement" | "expression_statement")
                && named_children(node).is_empty()
        })
    };
    let empty_functions: Vec<_> = source
        .all("function_definition")
        .filter(|function| is_empty(function.child_by_field_name("body")))
        .map(|function| source.name(function))
        .collect();
    let simplify = |node: Node<'_>| {
        let field = |name| node.child_by_field_name(name);
        let in_block = || {
            node.parent()
                .is_some_and(|parent| parent.kind() == "compound_statement")
        };
        let condition = source
            .field(node, "condition")
            .trim_matches(['(', ')'])
            .parse::<u64>()
            .ok();
        Some(match node.kind() {
            "else_clause" if is_empty(node.named_child(0)) => Edit::replace(node, ""),
            "if_statement" if condition == Some(0) => Edit::replace(
                node,
                field("alternative")
                    .and_then(|clause| clause.named_child(0))
                    .map_or("{}", |body| source.of(body)),
            ),
            "if_statement" if condition.is_some() => {
                Edit::replace(node, source.field(node, "consequence"))
            }
            "if_statement"
                if is_empty(field("consequence"))
                    && field("alternative").is_none()
                    && !has_effect(source, node) =>
            {
                remove(node)
            }
            "for_statement"
                if is_empty(field("body"))
                    && field("initializer").is_some_and(|start| start.kind() == "declaration") =>
            {
                remove(node)
            }
            "expression_statement"
                if node.named_child(0).is_some_and(|call| {
                    empty_functions.contains(&source.field(call, "function"))
                }) =>
            {
                remove(node)
            }
            "expression_statement"
                if in_block() && !has_effect(source, node) && !node.has_error() =>
            {
                remove(node)
            }
            "expression_statement"
                if node.named_child(0).is_some_and(|set| {
                    source.field(set, "operator") == "="
                        && source.field(set, "left") == source.field(set, "right")
                }) =>
            {
                remove(node)
            }
            "compound_statement" if in_block() && !would_clash(source, node) => Edit::replace(
                node,
                &source.text[node.start_byte() + 1..node.end_byte() - 1],
            ),
            _ => return None,
        })
    };
    source
        .code()
        .filter_map(simplify)
        .map(|edit| vec![edit])
        .collect()
}

/// Whether a block declares a name that the block around it mentions too.
fn would_clash(source: &Source, block: Node<'_>) -> bool {
    let mut declared = named_children(block)
        .into_iter()
        .filter(|node| node.kind() == "declaration")
        .flat_map(Source::declarators);
    let mentions = |node: Node<'_>, name: &str| {
        identifiers(source.of(node))
            .filter(|word| word.as_str() == name)
            .count()
    };
    declared.any(|declarator| {
        block.parent().is_some_and(|outer| {
            mentions(outer, source.name(declarator)) > mentions(block, source.name(declarator))
        })
    })
}

fn precedence(source: &Source, node: Node<'_>) -> usize {
    let levels: [&[&str]; 10] = [
        &["||"],
        &["&&"],
        &["|"],
        &["^"],
        &["&"],
        &["==", "!="],
        &["<", ">", "<=", ">="],
        &["<<", ">>"],
        &["+", "-"],
        &["*", "/", "%"],
    ];
    match node.kind() {
        "comma_expression" => 0,
        "assignment_expression" => 1,
        "conditional_expression" => 2,
        "binary_expression" => {
            3 + levels
                .iter()
                .position(|level| level.contains(&source.field(node, "operator")))
                .unwrap_or(0)
        }
        "unary_expression" | "pointer_expression" | "cast_expression" | "sizeof_expression"
        | "update_expression" => 13,
        _ => 14,
    }
}

fn are_needless(source: &Source, parentheses: Node<'_>) -> Option<bool> {
    let (inner, parent) = (parentheses.named_child(0)?, parentheses.parent()?);
    let (own, outer) = (precedence(source, inner), precedence(source, parent));
    Some(match parent.kind() {
        "parenthesized_expression" => true,
        "argument_list" | "init_declarator" | "assignment_expression" | "return_statement" => {
            own > 1
        }
        "subscript_expression" if parent.child_by_field_name("index") == Some(parentheses) => {
            own > 0
        }
        // Compilers warn of mixed bitwise and logical operators without parentheses.
        "binary_expression" => {
            own >= 13
                || (own >= 11
                    && outer >= 8
                    && outer != 10
                    && (own > outer || (own == outer && parent.child(0) == Some(parentheses))))
        }
        "conditional_expression"
        | "unary_expression"
        | "pointer_expression"
        | "field_expression"
        | "subscript_expression" => own == 14,
        _ => false,
    })
}

fn arithmetic(source: &Source) -> Vec<Change> {
    let simplify = |node: Node<'_>| {
        let text = match node.kind() {
            "parenthesized_expression" if are_needless(source, node)? => {
                format!(" {} ", source.of(node.named_child(0)?))
            }
            "pointer_expression" => {
                let inner = source
                    .of(node)
                    .strip_prefix('*')?
                    .trim()
                    .trim_start_matches('(')
                    .trim()
                    .strip_prefix('&')?
                    .trim_end_matches(')')
                    .trim();
                identifiers(inner)
                    .next()
                    .filter(|word| word.as_str() == inner)?
                    .as_str()
                    .to_owned()
            }
            "binary_expression" => {
                let (left, operator, right) = (
                    source.field(node, "left"),
                    source.field(node, "operator"),
                    source.field(node, "right"),
                );
                match (
                    left.parse::<u16>().ok().map(u32::from),
                    operator,
                    right.parse::<u16>().ok().map(u32::from),
                ) {
                    (Some(a), "+", Some(b)) => (a + b).to_string(),
                    (Some(a), "*", Some(b)) => (a * b).to_string(),
                    (Some(a), "-", Some(b)) => a.checked_sub(b)?.to_string(),
                    (Some(a), "/", Some(b)) => a.checked_div(b)?.to_string(),
                    (Some(a), "%", Some(b)) => a.checked_rem(b)?.to_string(),
                    (_, "+" | "-", Some(0)) | (_, "*" | "/", Some(1)) => left.to_owned(),
                    (Some(0), "+", _) | (Some(1), "*", _) => right.to_owned(),
                    (_, "%", Some(1)) | (Some(0), "*", _) | (_, "*", Some(0))
                        if !has_effect(source, node) =>
                    {
                        "0".to_owned()
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(vec![Edit::replace(node, text)])
    };
    source.code().filter_map(simplify).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::format;

    #[test]
    fn dead_code_goes_and_live_code_stays() {
        let source = "#define UNUSED 1
            __constant float table[1] = {0};
            void idle(int a) {}
            void put(int spare, __global float *to, int at, int extra, int more) { to[(at + 0) * 1] = (at - (at - 1)) * (2 + 1); }
            __kernel void other(__global float *out) { out[0] = table[0]; }
            __kernel void k(__global float *out) {
              int dead = 1, me = get_local_id(0);
              dead = dead + me;
              if (me) { idle(me); } else {}
              { put(dead * 0, out, *(&me), 2, 3); }
            }";
        let wanted = "void put(__global float *to, int at) {\n  to[at] = (at - (at - 1)) * 3;\n}\n__kernel void k(__global float *out) {\n  int me = get_local_id(0);\n  put(out, me);\n}\n";
        assert_eq!(format(&fully(source.to_owned(), &["k"])), wanted);
    }
}
