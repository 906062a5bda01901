//! Parses OpenCL C with tree-sitter's C grammar.

use std::ops::Range;

pub use tree_sitter::Node;
use tree_sitter::{Parser, Tree};

use super::identifiers;

/// Replaces a range of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(node: Node<'_>, text: impl Into<String>) -> Self {
        Self {
            range: node.byte_range(),
            text: text.into(),
        }
    }

    pub fn delete(range: Range<usize>) -> Self {
        Self {
            range,
            text: String::new(),
        }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self {
            range: at..at,
            text: text.into(),
        }
    }
}

pub struct Source {
    pub text: String,
    tree: Tree,
}

/// `node` and everything under it, in the order of the text.
pub fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = Some(node.walk());
    std::iter::from_fn(move || {
        let walk = cursor.as_mut()?;
        let current = walk.node();
        if !walk.goto_first_child() {
            while !walk.goto_next_sibling() {
                if !walk.goto_parent() {
                    cursor = None;
                    break;
                }
            }
        }
        Some(current)
    })
}

/// The children that are neither punctuation nor comments.
pub fn named_children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|child| child.kind() != "comment")
        .collect()
}

impl Source {
    pub fn parse(text: &str) -> Self {
        // The grammar sees C qualifiers in place of OpenCL's, padded so that positions agree.
        let mut masked = text.to_owned();
        for word in identifiers(text) {
            let stand_in = match word.as_str().trim_start_matches("__") {
                "global" | "local" | "constant" | "private" => "const",
                "kernel" => "static",
                _ => continue,
            };
            masked.replace_range(word.range(), &format!("{stand_in:0$}", word.len()));
        }
        let mut parser = Parser::new();
        parser
            .set_language(&tree_sitter_c::LANGUAGE.into())
            .expect("the grammar matches the library");
        Self {
            text: text.to_owned(),
            tree: parser
                .parse(masked, None)
                .expect("parsing has no time limit"),
        }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn of(&self, node: Node<'_>) -> &str {
        &self.text[node.byte_range()]
    }

    pub fn all(&self, kind: &'static str) -> impl Iterator<Item = Node<'_>> {
        descendants(self.root()).filter(move |node| node.kind() == kind)
    }

    /// Everything inside functions, which leaves out long tables of constants.
    pub fn code(&self) -> impl Iterator<Item = Node<'_>> {
        named_children(self.root())
            .into_iter()
            .filter(|item| item.kind() != "declaration")
            .flat_map(descendants)
    }

    /// The text of one of a node's fields, or nothing.
    pub fn field(&self, node: Node<'_>, name: &str) -> &str {
        node.child_by_field_name(name)
            .map_or("", |child| self.of(child))
    }

    /// The identifier that a function, parameter or declarator introduces.
    pub fn name_node(node: Node<'_>) -> Option<Node<'_>> {
        let mut inner = node;
        while !matches!(inner.kind(), "identifier" | "type_identifier") {
            let wrapped = matches!(
                inner.kind(),
                "parenthesized_declarator" | "attributed_declarator"
            );
            inner = if wrapped {
                inner.named_child(0)?
            } else {
                inner.child_by_field_name("declarator")?
            };
        }
        Some(inner)
    }

    pub fn name(&self, node: Node<'_>) -> &str {
        Self::name_node(node).map_or("", |name| self.of(name))
    }

    pub fn function(&self, name: &str) -> Option<Node<'_>> {
        self.all("function_definition")
            .find(|&function| self.name(function) == name)
    }

    pub fn calls<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Node<'a>> {
        self.code().filter(move |&call| {
            call.kind() == "call_expression" && self.field(call, "function") == name
        })
    }

    /// The parenthesised parameters of a function's definition or prototype.
    pub fn parameter_list(function: Node<'_>) -> Option<Node<'_>> {
        descendants(function.child_by_field_name("declarator")?)
            .find(|node| node.kind() == "parameter_list")
    }

    /// A function's named parameters.
    pub fn parameters(function: Node<'_>) -> Vec<Node<'_>> {
        let all = Self::parameter_list(function)
            .map(named_children)
            .unwrap_or_default();
        all.into_iter()
            .filter(|parameter| parameter.child_by_field_name("declarator").is_some())
            .collect()
    }

    pub fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
        call.child_by_field_name("arguments")
            .map(named_children)
            .unwrap_or_default()
    }

    pub fn declarators(declaration: Node<'_>) -> Vec<Node<'_>> {
        declaration
            .children_by_field_name("declarator", &mut declaration.walk())
            .collect()
    }

    /// What a declaration or definition says before its first declarator: its qualifiers and type.
    pub fn specifiers(&self, declaration: Node<'_>) -> &str {
        let end = declaration
            .child_by_field_name("declarator")
            .map_or(declaration.end_byte(), |first| first.start_byte());
        self.text[declaration.start_byte()..end].trim_end()
    }

    /// Whether the specifiers hold an OpenCL qualifier, with or without its underscores.
    pub fn is_qualified(&self, declaration: Node<'_>, qualifier: &str) -> bool {
        identifiers(self.specifiers(declaration))
            .any(|word| word.as_str().trim_start_matches("__") == qualifier)
    }

    /// Each array that `function` declares in local memory, with its declaration.
    pub fn local_arrays<'a>(&self, function: Node<'a>) -> Vec<(Node<'a>, Node<'a>)> {
        let declarations = descendants(function)
            .filter(|node| node.kind() == "declaration" && self.is_qualified(*node, "local"));
        let declared = declarations.flat_map(|declaration| {
            Self::declarators(declaration)
                .into_iter()
                .map(move |array| (declaration, array))
        });
        declared
            .filter(|(_, array)| {
                array.kind() == "array_declarator" && !self.of(*array).starts_with('(')
            })
            .collect()
    }

    /// The text after `edits`. One that overlaps an earlier edit is left out.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> String {
        self.edited_range(0..self.text.len(), edits)
    }

    /// Part of the text after `edits`, which lie within it.
    pub fn edited_range(
        &self,
        range: Range<usize>,
        edits: impl IntoIterator<Item = Edit>,
    ) -> String {
        let mut edits: Vec<_> = edits.into_iter().collect();
        edits.sort_by_key(|edit| {
            (
                edit.range.start,
                !edit.range.is_empty(),
                std::cmp::Reverse(edit.range.end),
            )
        });
        let (mut text, mut done) = (String::new(), range.start);
        for edit in edits {
            if edit.range.start >= done {
                text.push_str(&self.text[done..edit.range.start]);
                text.push_str(&edit.text);
                done = edit.range.end;
            }
        }
        text + &self.text[done..range.end]
    }
}
