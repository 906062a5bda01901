//! Emulated driver faults. Each rewrites whatever source it is given, as a faulty compiler would.

use serde::{Deserialize, Serialize};

use crate::syntax::{Edit, Node, Source, identifiers};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, clap::ValueEnum, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// Exchanges through local memory lose the first element of each array.
    LocalOffset,
}

impl Fault {
    pub fn apply(self, text: &str) -> String {
        match self {
            Self::LocalOffset => lose_first_local_element(text),
        }
    }
}

/// Each kernel lists its local arrays, and hands the list down to every function, for its barriers.
fn lose_first_local_element(text: &str) -> String {
    let source = Source::parse(text);
    let barriers = identifiers(text).filter(|word| word.as_str() == "barrier");
    let mut edits: Vec<_> = barriers
        .map(|word| Edit::insert(word.start(), "emulated_"))
        .collect();
    if edits.is_empty() {
        return text.to_owned();
    }
    let prepend = |list: Node<'_>, item: &str, is_empty: bool| match is_empty {
        true => Edit::replace(list, format!("({item})")),
        false => Edit::insert(list.start_byte() + 1, format!("{item}, ")),
    };
    let declare = |declaration: Node<'_>, declarator: Node<'_>| {
        let name = source.name(declarator);
        let size = if source.field(declaration, "type") == "void" {
            "1".to_owned()
        } else {
            format!("sizeof *{name}")
        };
        format!(" emulated_declare(emulated, (__local uchar *){name}, {size});")
    };
    for function in source.all("function_definition") {
        let (name, Some(body)) = (source.name(function), function.child_by_field_name("body"))
        else {
            continue;
        };
        if source.is_qualified(function, "kernel") {
            let mut opening = " emulated_locals emulated[1]; emulated->count = 0;".to_owned();
            let passed = Source::parameters(function)
                .into_iter()
                .filter(|&parameter| source.is_qualified(parameter, "local"));
            opening.extend(passed.map(|parameter| declare(parameter, parameter)));
            edits.push(Edit::insert(body.start_byte() + 1, opening));
            let arrays = source.local_arrays(function).into_iter();
            edits.extend(arrays.map(|(declaration, array)| {
                Edit::insert(declaration.end_byte(), declare(declaration, array))
            }));
            continue;
        }
        let is_empty = Source::parameters(function).is_empty();
        let declarators = source
            .all("function_declarator")
            .filter(|&declarator| source.name(declarator) == name);
        let lists =
            declarators.filter_map(|declarator| declarator.child_by_field_name("parameters"));
        edits.extend(lists.map(|list| prepend(list, "emulated_locals *emulated", is_empty)));
        // A macro that names itself is not expanded again, so this reaches calls inside macros too.
        let forward = if is_empty {
            format!("{name}() {name}(emulated)")
        } else {
            format!("{name}(...) {name}(emulated, __VA_ARGS__)")
        };
        let first = source
            .all("function_declarator")
            .find(|&declarator| source.name(declarator) == name)
            .unwrap_or(function);
        edits.push(Edit::insert(
            first.end_byte(),
            format!("\n#define {forward}\n"),
        ));
        let later = source
            .all("function_declarator")
            .filter(|&declarator| declarator != first && source.name(declarator) == name);
        edits.extend(
            later
                .filter_map(Source::name_node)
                .map(|later| Edit::replace(later, format!("({name})"))),
        );
    }
    include_str!("fault.cl").to_owned() + &source.edited(edits)
}
