//! Passes that remove or merge variables.

use super::engine::Change;
use super::expressions::is_target;
use super::statements::remove;
use crate::syntax::{Edit, Node, Source, descendants, identifiers, named_children, tokens};

/// A value of more tokens than this is copied to no more than one use.
const SHORT_VALUE: usize = 4;

/// A variable that has a declaration to itself inside a function.
pub struct Variable<'a> {
    pub declaration: Node<'a>,
    pub declarator: Node<'a>,
    pub name: &'a str,
    pub value: Option<Node<'a>>,
    /// Every later mention in its block.
    pub uses: Vec<Node<'a>>,
}

impl<'a> Variable<'a> {
    pub fn all(source: &'a Source) -> Vec<Self> {
        let mut variables = Vec::new();
        for block in source.all("compound_statement") {
            let declarations: Vec<_> = named_children(block)
                .into_iter()
                .filter(|node| node.kind() == "declaration")
                .collect();
            let words: Vec<_> = descendants(block)
                .take_while(|_| !declarations.is_empty())
                .filter(|node| matches!(node.kind(), "identifier" | "type_identifier"))
                .collect();
            for declaration in declarations {
                let [whole] = Source::declarators(declaration)[..] else {
                    continue;
                };
                let (name, value) = (source.name(whole), whole.child_by_field_name("value"));
                let declarator = value
                    .and(whole.child_by_field_name("declarator"))
                    .unwrap_or(whole);
                let uses = words.iter().copied().filter(|&word| {
                    word.start_byte() >= declaration.end_byte() && source.of(word) == name
                });
                variables.push(Self {
                    declaration,
                    declarator,
                    name,
                    value,
                    uses: uses.collect(),
                });
            }
        }
        variables
    }

    /// The statement `name = value;` of which `word` is the left side.
    fn assignment(source: &Source, word: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        let assignment = word.parent().filter(|parent| {
            parent.child_by_field_name("left") == Some(word)
                && source.field(*parent, "operator") == "="
        })?;
        Some((
            assignment
                .parent()
                .filter(|statement| statement.kind() == "expression_statement")?,
            assignment.child_by_field_name("right")?,
        ))
    }

    /// The type, as far as the text tells.
    fn kind(&self, source: &Source) -> String {
        format!(
            "{} {}",
            source.specifiers(self.declaration),
            self.declarator.kind()
        )
    }
}

fn propagating(source: &Source, is_worthwhile: fn(usize, usize) -> bool) -> Vec<Change> {
    let propagate = |variable: Variable<'_>| {
        let (writes, reads): (Vec<_>, Vec<_>) = variable
            .uses
            .iter()
            .partition(|&&word| is_target(source, word));
        let (statement, value) = match (variable.value, &writes[..]) {
            (Some(value), []) => (None, value),
            (None, [write]) => Variable::assignment(source, *write)
                .map(|(statement, value)| (Some(statement), value))?,
            _ => return None,
        };
        let text = format!("({})", source.of(value));
        let is_possible = variable.declarator.kind() != "array_declarator"
            && identifiers(&text).all(|word| word.as_str() != variable.name);
        let edits = reads
            .iter()
            .map(|&word: &Node<'_>| Edit::replace(word, text.clone()))
            .chain(statement.map(remove));
        (is_possible
            && !reads.is_empty()
            && is_worthwhile(tokens(source.of(value)).count(), reads.len()))
        .then(|| edits.collect())
    };
    Variable::all(source)
        .into_iter()
        .filter_map(propagate)
        .collect()
}

/// Puts the value of a variable that is set once in its place. Tidying then removes the declaration.
pub fn propagate(source: &Source) -> Vec<Change> {
    propagating(source, |tokens, uses| tokens == 1 || uses == 1)
}

pub fn propagate_freely(source: &Source) -> Vec<Change> {
    propagating(source, |tokens, uses| tokens <= SHORT_VALUE && uses <= 2)
}

/// Gives each pointer's initial value a cast. Without one, a change of type is an error that most compilers let pass.
pub fn cast_pointers(source: &Source) -> Vec<Change> {
    let cast = |variable: Variable<'_>| {
        let value = variable.value.filter(|value| {
            variable.declarator.kind() == "pointer_declarator" && value.kind() != "cast_expression"
        })?;
        Some(vec![Edit::replace(
            value,
            format!(
                "({} *)({})",
                source.specifiers(variable.declaration),
                source.of(value)
            ),
        )])
    };
    Variable::all(source).into_iter().filter_map(cast).collect()
}

/// `T x; x = value;` becomes `T x = value;`, where the assignment is in the same block.
pub fn initialise_at_declaration(source: &Source) -> Vec<Change> {
    let merge = |variable: Variable<'_>| {
        let (statement, value) = Variable::assignment(
            source,
            *variable.uses.first().filter(|_| variable.value.is_none())?,
        )?;
        let text = format!(
            "{} = {};",
            source.of(variable.declaration).trim_end_matches(';'),
            source.of(value)
        );
        (statement.parent() == variable.declaration.parent())
            .then(|| vec![remove(variable.declaration), Edit::replace(statement, text)])
    };
    Variable::all(source)
        .into_iter()
        .filter_map(merge)
        .collect()
}

/// Lets an earlier variable or parameter of the same type stand in for a later one.
pub fn unify(source: &Source) -> Vec<Change> {
    let variables = Variable::all(source);
    let mut changes = Vec::new();
    for (at, variable) in variables
        .iter()
        .enumerate()
        .filter(|(_, variable)| !variable.uses.is_empty())
    {
        let is_visible = |other: &&Variable<'_>| {
            other.declaration.parent().is_some_and(|block| {
                block
                    .byte_range()
                    .contains(&variable.declaration.start_byte())
            })
        };
        let alike = variables[..at].iter().filter(is_visible).filter(|other| {
            other.kind(source) == variable.kind(source) && other.name != variable.name
        });
        changes.extend(alike.take(2).map(|other| {
            variable
                .uses
                .iter()
                .map(|&word| Edit::replace(word, other.name))
                .collect()
        }));
    }
    changes
}

fn scalar_of(word: &str) -> Option<&str> {
    let base = word
        .strip_suffix("16")
        .or_else(|| word.strip_suffix(['2', '3', '4', '8']))?;
    ["float", "double", "int", "uint"]
        .contains(&base)
        .then_some(base)
}

/// Turns all vectors into scalars, or else the vectors of one variable or parameter.
pub fn vectors_to_scalars(source: &Source) -> Vec<Change> {
    let types = |range: std::ops::Range<usize>| -> Change {
        let words = identifiers(&source.text).filter(|word| range.contains(&word.start()));
        words
            .filter_map(|word| {
                Some(Edit {
                    range: word.range(),
                    text: scalar_of(word.as_str())?.to_owned(),
                })
            })
            .collect()
    };
    let components = |name: Option<&str>| -> Change {
        let root = |access: Node<'_>| {
            identifiers(source.of(access))
                .next()
                .map(|word| word.as_str())
        };
        let accesses = source
            .all("field_expression")
            .filter(|&access| ["x", "y", "z", "w"].contains(&source.field(access, "field")));
        let chosen = accesses.filter(|&access| name.is_none() || root(access) == name);
        chosen
            .filter_map(|access| {
                Some(Edit::delete(
                    access.child_by_field_name("argument")?.end_byte()..access.end_byte(),
                ))
            })
            .collect()
    };
    let declarations = source
        .all("declaration")
        .chain(source.all("parameter_declaration"));
    let each = declarations.map(|declaration| {
        (
            types(declaration.byte_range()),
            Some(source.name(declaration)),
        )
    });
    let all = [(types(0..source.text.len()), None)]
        .into_iter()
        .chain(each);
    all.filter(|(types, _)| !types.is_empty())
        .map(|(types, name)| [types, components(name)].concat())
        .collect()
}

/// `T a; T b;` becomes `T a, b;`.
pub fn join_declarations(source: &Source) -> Vec<Change> {
    let join = |first: Node<'_>| {
        let next = first.next_named_sibling().filter(|next| {
            next.kind() == "declaration" && source.specifiers(*next) == source.specifiers(first)
        })?;
        let is_short = source.of(first).len() + source.of(next).len() < 72;
        is_short.then(|| {
            Some(vec![Edit {
                range: first.end_byte() - 1..next.child_by_field_name("declarator")?.start_byte(),
                text: ", ".to_owned(),
            }])
        })?
    };
    source.all("declaration").filter_map(join).collect()
}
