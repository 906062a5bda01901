//! What a kernel is made of, by name. Those of a reduced kernel are what its fault needs.
//!
//! Baselines store these names. A special construct comes with the general one, as a loop does with
//! `branch`, so a kernel that could be simplified to another holds all that the other does.

use std::collections::BTreeSet;

use referee::{Scalar, Space, Type};

use super::{Launch, Trace};
use crate::syntax::{Kind, Node, Role, Source, function_name, is_loop, owner_of};

pub type Constructs = BTreeSet<String>;

/// What a fault needs if it needs nothing else.
const ANY_KERNEL: &str = "any-kernel";
/// So many kernels have these that the arithmetic beside them may be what tells two faults apart.
const COMMON: [&str; 3] = ["barrier", "local-memory", "branch"];
/// Each is in few kernels, and none comes with another.
const UNUSUAL: [&str; 9] = [
    "3-vector",
    "atomic",
    "conditional-barrier",
    "constant-memory",
    "global-offset",
    "group-function",
    "narrow-group",
    "noinline",
    "pointer-choice",
];

/// Whether a second fault of one driver is unlikely to need all of these too.
pub fn are_distinctive(needs: &Constructs) -> bool {
    UNUSUAL.iter().filter(|own| needs.contains(**own)).count() >= 2
}

/// The constructs of a trace, by how much they say.
#[derive(Default)]
struct Survey {
    /// Control flow, memory, types, calls and the shape of the launch.
    structure: Constructs,
    /// Doubles, and the rarer operators where they compute a value and no index or condition.
    arithmetic: Constructs,
    /// Every other operator, and floats.
    rest: Constructs,
}

impl Trace {
    /// All that its kernels and launches have. `None` if the front end cannot read them.
    pub fn constructs(&self) -> Option<Constructs> {
        let survey = Survey::of(self)?;
        let all = [survey.structure, survey.arithmetic, survey.rest].into_iter();
        Some(all.flatten().chain([ANY_KERNEL.to_owned()]).collect())
    }

    /// Those that are no arithmetic.
    pub fn structure(&self) -> Option<Constructs> {
        Some(Survey::of(self)?.structure)
    }

    /// Whether it has a construct, arithmetic aside, that `structure` lacks.
    pub fn goes_beyond(&self, structure: &Constructs) -> bool {
        self.structure()
            .is_some_and(|own| !own.is_subset(structure))
    }

    /// The constructs that say most. Arithmetic and plain branches count only where little else is
    /// there, as each reduction leaves others of them behind.
    pub fn telling_constructs(&self) -> Option<Constructs> {
        let mut survey = Survey::of(self)?;
        let mut telling = survey.structure;
        // It costs no instruction, and the generator puts it around many calls on vectors.
        if telling.len() > 2 {
            telling.remove("reinterpret");
        }
        let is_within = |names: &[&str]| telling.iter().all(|own| names.contains(&&**own));
        let (is_common, is_bare) = (is_within(&COMMON), is_within(&["branch"]));
        if is_common {
            telling.append(&mut survey.arithmetic);
        } else {
            telling.remove("branch");
        }
        if is_bare {
            telling.append(&mut survey.rest);
        }
        if telling.is_empty() {
            telling.insert(ANY_KERNEL.to_owned());
        }
        Some(telling)
    }
}

impl Survey {
    fn of(trace: &Trace) -> Option<Self> {
        let (mut survey, mut seen) = (Self::default(), BTreeSet::new());
        for launch in &trace.launches {
            survey.launch(launch);
            if seen.insert((launch.source, &launch.options)) {
                let source = Source::built_with(&trace.sources[launch.source], &launch.options);
                source.program().ok()?;
                survey.source(&source);
            }
        }
        Some(survey)
    }

    fn note(&mut self, name: &str) {
        self.structure.insert(name.to_owned());
    }

    fn launch(&mut self, launch: &Launch) {
        if launch.global.iter().skip(1).any(|&size| size > 1) {
            self.note("second-axis");
        }
        if launch.local.first() == Some(&1) && launch.local.iter().any(|&size| size > 1) {
            self.note("narrow-group");
        }
        if launch.offset.iter().any(|&first| first > 0) {
            self.note("global-offset");
        }
        let options = launch.options.split_whitespace();
        for option in options.filter(|option| option.starts_with("-cl-")) {
            self.note(option);
        }
    }

    fn source(&mut self, source: &Source) {
        for node in source.root().descendants() {
            self.control(node);
            self.operator(source, node);
            self.value(source, node);
            match (node.kind(), node.spelling().trim_matches('_')) {
                (Kind::Call, _) => self.call(source, node),
                (Kind::Attribute, name) | (Kind::Qualifier, name @ ("volatile" | "restrict")) => {
                    self.note(name);
                }
                _ => {}
            }
        }
        self.barriers(source);
    }

    fn control(&mut self, node: Node<'_>) {
        let is_target = |outer: &Node<'_>| is_loop(*outer) || outer.kind() == Kind::Switch;
        let name = match node.kind() {
            Kind::If => "branch",
            Kind::For | Kind::While | Kind::Do => "loop",
            Kind::Switch => "switch",
            Kind::Goto => "goto",
            Kind::Continue => "continue",
            Kind::Break if node.ancestors().find(is_target).is_some_and(is_loop) => "break",
            Kind::Function if may_end_with_no_value(node) => return self.note("missing-return"),
            Kind::Return if is_early_return(node) => "early-return",
            _ => return,
        };
        self.note(name);
        self.note("branch");
    }

    fn call(&mut self, source: &Source, call: Node<'_>) {
        match function_name(call) {
            _ if source.is_own_call(call) => self.note("call"),
            name if name.starts_with("get_") || name.ends_with("barrier") => {}
            name if name.starts_with("atom") => self.note("atomic"),
            name if name.contains("_group_") => self.note("group-function"),
            // The width and the type are constructs of their own.
            name if name.starts_with("convert_") => self.note("convert"),
            name if name.starts_with("as_") => self.note("reinterpret"),
            name => self.note(name.trim_end_matches(|last: char| last.is_ascii_digit())),
        }
    }

    fn barriers(&mut self, source: &Source) {
        let mut waiting = Vec::new();
        // A function is declared before its callers, and mostly defined there too.
        for function in source.functions() {
            let is_barrier = |node: &Node<'_>| {
                let name = function_name(*node);
                name.ends_with("barrier") || waiting.contains(&name)
            };
            let barriers: Vec<_> = function.descendants().filter(is_barrier).collect();
            for &barrier in &barriers {
                self.barrier(function, barrier);
            }
            if !barriers.is_empty() {
                waiting.extend(function.declared_name().map(Node::spelling));
            }
        }
    }

    fn barrier(&mut self, function: Node<'_>, barrier: Node<'_>) {
        self.note("barrier");
        let is_in = |wanted: fn(Node<'_>) -> bool| barrier.ancestors().any(wanted);
        let (in_loop, in_switch) = (is_in(is_loop), is_in(|own| own.kind() == Kind::Switch));
        let mut before = function.descendants().take_while(|&node| node != barrier);
        let is_skipped = before.any(|node| matches!(node.kind(), Kind::Return | Kind::Goto));
        if in_loop || in_switch || is_skipped || is_in(|own| own.kind() == Kind::If) {
            self.note("conditional-barrier");
        }
        if in_loop {
            self.note("barrier-in-loop");
        }
        if in_switch {
            self.note("barrier-in-switch");
        }
    }

    fn operator(&mut self, source: &Source, node: Node<'_>) {
        let name = match (node.kind(), node.operator()) {
            (Kind::Conditional, _) => "?:",
            (Kind::Unary, Some("-")) if !is_number(node.child(Role::Operand)) => "negation",
            (Kind::Unary, Some(sign @ ("~" | "!"))) | (Kind::Binary, Some(sign)) => sign,
            (Kind::Assignment, Some(sign)) if sign != "=" => sign.trim_end_matches('='),
            _ => return,
        };
        let is_rare = ["/", "%", "<<", ">>", "&", "|", "^", "~", "negation"].contains(&name);
        let steers = |part: Node<'_>| {
            matches!(part.role(), Role::Index | Role::Condition | Role::Step)
                || (part.kind() == Kind::Binary
                    && source.type_of(part).is_some_and(Type::is_pointer))
        };
        match is_rare && !steers(node) && !node.ancestors().any(steers) {
            true => self.arithmetic.insert(name.to_owned()),
            false => self.rest.insert(name.to_owned()),
        };
    }

    /// What the type of an expression says.
    fn value(&mut self, source: &Source, node: Node<'_>) {
        let Some(ty) = node.kind().is_expression().then(|| source.type_of(node)) else {
            return;
        };
        let types = source.program().ok().map(|program| program.types());
        let declared = source.declaration_of(node);
        match ty {
            Some(Type::Vector(scalar, width)) => {
                self.note("vector");
                if width == 3 {
                    self.note("3-vector");
                }
                self.scalar(node, scalar);
            }
            Some(Type::Scalar(scalar)) => self.scalar(node, scalar),
            Some(Type::Record(_)) => self.note("struct"),
            Some(pointer @ Type::Pointer(_)) => {
                match types.and_then(|types| types.pointee(pointer)) {
                    Some(pointee) if pointee.space == Space::Local => self.note("local-memory"),
                    Some(pointee) if pointee.space == Space::Private => {
                        self.note("private-pointer");
                    }
                    _ => {}
                }
                if node.kind() == Kind::Conditional {
                    self.note("pointer-choice");
                }
            }
            _ => {}
        }
        if let Some(name) = declared {
            let storage = source.storage_of(name);
            if storage.reaches_local {
                self.note("local-memory");
            } else if owner_of(name).is_some_and(|owner| owner.has_qualifier("constant")) {
                self.note("constant-memory");
            } else if storage.is_array {
                self.note("private-array");
            }
        }
    }

    fn scalar(&mut self, node: Node<'_>, scalar: Scalar) {
        // An id is a `size_t`, and so is whatever is computed from it.
        let is_named = matches!(node.kind(), Kind::Name | Kind::Subscript | Kind::Cast);
        match (scalar.is_float(), scalar.size()) {
            (true, 8) => drop(self.arithmetic.insert("double".to_owned())),
            (true, _) => drop(self.rest.insert("float".to_owned())),
            (false, 8) if is_named && !is_only_stored_to(node) => self.note("64-bit-integer"),
            (false, 1 | 2) if scalar != Scalar::Bool => self.note("narrow-integer"),
            _ => {}
        }
    }
}

/// The type of a kernel's output says nothing of how a value was computed.
fn is_only_stored_to(node: Node<'_>) -> bool {
    let store = node.parent().filter(|own| own.operator() == Some("="));
    node.kind() == Kind::Subscript && store.is_some_and(|own| own.children().next() == Some(node))
}

fn is_number(node: Option<Node<'_>>) -> bool {
    node.is_some_and(|node| node.without_parens().kind() == Kind::Number)
}

/// That is legal until the value is used, but compilers warn of it and take the end for unreachable.
fn may_end_with_no_value(function: Node<'_>) -> bool {
    let words = function.child(Role::Specifiers).into_iter();
    let is_void = words
        .flat_map(Node::children)
        .any(|word| word.text() == "void");
    let body = function.children().find(|own| own.kind() == Kind::Block);
    let last = body.and_then(|body| body.children().next_back());
    !is_void && last.is_none_or(|last| last.kind() != Kind::Return)
}

fn is_early_return(statement: Node<'_>) -> bool {
    let body = statement.parent().filter(|block| {
        block.children().next_back() == Some(statement)
            && block
                .parent()
                .is_some_and(|own| own.kind() == Kind::Function)
    });
    body.is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A `|||` ends the helpers.
    fn trace(text: &str, local: &[usize]) -> Trace {
        let (helpers, body) = text.split_once("|||").unwrap_or(("", text));
        let source = format!("{helpers} kernel void k(global uint *o, uint n) {{ {body} }}");
        let launch = Launch {
            source: 0,
            kernel: "k".to_owned(),
            offset: Vec::new(),
            global: local.to_vec(),
            local: local.to_vec(),
            args: Vec::new(),
            options: String::new(),
            then: Vec::new(),
        };
        Trace {
            sources: vec![source],
            launches: vec![launch],
            ..Trace::default()
        }
    }

    #[test]
    fn arithmetic_tells_kernels_apart_only_where_their_structure_does_not() {
        for (text, wanted) in [
            ("*o = 1;", "any-kernel"),
            ("o[n % 2] = n * 3;", "% *"),
            ("barrier(1); o[n % 2] = -n * 3;", "barrier negation"),
            ("local uint a[2]; a[0] = n; *o = a[0];", "local-memory"),
            ("*o = (uchar)(n >> 2);", "narrow-integer"),
            ("*o = mul_hi(n, n ^ 1);", "mul_hi"),
            ("local ulong a[1]; a[0] = n;", "local-memory"),
            (
                "local ulong a[1]; *o = a[0];",
                "64-bit-integer local-memory",
            ),
            ("*o = as_int2(clz((uint2)(n))).x;", "clz vector"),
            (
                "uint p[2] = {n, 1}; *o = *(n ? p : &n);",
                "pointer-choice private-array private-pointer",
            ),
            (
                "void f() { barrier(1); } ||| while (n--) f();",
                "barrier barrier-in-loop call conditional-barrier loop",
            ),
            (
                "if (n) return; barrier(1);",
                "barrier conditional-barrier early-return",
            ),
            ("switch (n) { case 0: break; }", "switch"),
            ("int f(int a) { return a; } ||| *o = f(n);", "call"),
            (
                "int f(int a) { if (a) return a; } ||| *o = f(1);",
                "call early-return missing-return",
            ),
        ] {
            let trace = trace(text, &[2]);
            let telling = trace.telling_constructs().unwrap();
            assert!(telling.is_subset(&trace.constructs().unwrap()));
            assert_eq!(Vec::from_iter(telling).join(" "), wanted, "{text}");
        }
    }

    #[test]
    fn the_shape_of_a_launch_counts_and_a_source_that_cannot_be_read_has_none() {
        let of = |local| trace("*o = 1;", local).telling_constructs().unwrap();
        assert_eq!(Vec::from_iter(of(&[2, 3])), ["second-axis"]);
        assert_eq!(Vec::from_iter(of(&[1, 3])), ["narrow-group", "second-axis"]);
        assert_eq!(trace("*o = missing;", &[1]).constructs(), None);
    }
}
