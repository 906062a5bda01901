//! A pass that takes a struct out of a source, with the ways to find a part's initial value.

use kernels::syntax::{Edit, Kind, Node, Role, Source, name_of};
use referee::Type;

use super::Change;
use super::aggregates::typedef_name;
use super::arithmetic::integer;
use super::statements::remove;

/// A struct or union that the source defines at its top level.
struct Definition<'a> {
    source: &'a Source,
    declaration: Node<'a>,
    record: Node<'a>,
}

impl<'a> Definition<'a> {
    fn all(source: &'a Source) -> impl Iterator<Item = Self> {
        source.root().children().filter_map(move |declaration| {
            let mut words = declaration.child(Role::Specifiers)?.children();
            let record = words.find(|word| word.child(Role::Body).is_some())?;
            Some(Self {
                source,
                declaration,
                record,
            })
        })
    }

    /// Such as `struct pair`, for this record or for a mention of one.
    fn tag(record: Node<'_>) -> Option<String> {
        let keyword = record.tokens().next()?.spelling();
        Some(format!(
            "{keyword} {}",
            record.child(Role::Name)?.spelling()
        ))
    }

    fn defines(&self, ty: Type) -> bool {
        let name = self.source.program().ok().map(|own| own.types().name(ty));
        let typedef = typedef_name(self.declaration).and_then(|own| self.source.type_of(own));
        matches!(ty, Type::Record(_)) && (typedef == Some(ty) || name == Self::tag(self.record))
    }

    /// Whether `member` is a `.name` or `->name` of this struct.
    fn has(&self, member: Node<'_>) -> bool {
        let whole = || {
            let ty = self.source.type_of(member.child(Role::Operand)?)?;
            let pointee = self.source.program().ok()?.types().pointee(ty);
            Some(pointee.map_or(ty, |to| to.ty))
        };
        whole().is_some_and(|ty| self.defines(ty))
    }

    fn position_of(&self, member: Node<'_>) -> Option<usize> {
        let name = member.child(Role::Name)?.spelling();
        let declarations = self.record.child(Role::Body)?.children();
        let mut declarators = declarations.flat_map(|own| own.children_in(Role::Declarator));
        declarators.position(|own| name_of(own) == name)
    }

    /// Wherever its tag or its typedef stands for it.
    fn mentions(&self) -> Vec<Node<'a>> {
        let tag = Self::tag(self.record);
        let is_same = |other: &Node<'_>| tag.is_some() && Self::tag(*other) == tag;
        let tags = self.source.all(Kind::Record).filter(is_same);
        let typedefs = typedef_name(self.declaration).map(|name| self.source.uses_of(name));
        let all = tags.chain(typedefs.into_iter().flatten());
        all.filter(|&mention| mention != self.record).collect()
    }

    /// The initialisers of this struct in `value`, which initialises a `ty`.
    fn lists_in(&self, value: Node<'a>, ty: Type) -> Vec<Node<'a>> {
        let array = (self.source.program().ok()).and_then(|own| own.types().array(ty));
        match array {
            _ if value.kind() != Kind::InitializerList => Vec::new(),
            Some((element, _)) => {
                let items = value.children();
                Vec::from_iter(items.flat_map(|item| self.lists_in(item, element)))
            }
            None => Vec::from_iter(self.defines(ty).then_some(value)),
        }
    }

    fn lists(&self) -> Vec<Node<'a>> {
        let lists_of = |declarator: Node<'a>| {
            let ty = self.source.type_of(declarator.declared_name()?)?;
            Some(self.lists_in(declarator.child(Role::Value)?, ty))
        };
        let declarators = self.source.all(Kind::InitDeclarator);
        declarators.filter_map(lists_of).flatten().collect()
    }

    /// Lets the first member that the code names stand for the struct. Of an array, that is its first element.
    fn unwrapped(&self) -> Option<Change> {
        let members = self.source.in_code(Kind::Member);
        let members = Vec::from_iter(members.filter(|&member| self.has(member)));
        let (ty, position) = match members.first() {
            Some(&first) => {
                let ty = self.source.type_of(element_of(self.source, first))?;
                (Some(ty), self.position_of(first)?)
            }
            None => (None, 0),
        };
        let types = self.source.program().ok()?.types();
        let text = ty.map_or("int".to_owned(), |ty| types.name(ty));
        let mentions = self.mentions().into_iter();
        let mut change: Change = mentions.map(|own| Edit::replace(own, &text)).collect();
        for member in members {
            let start = member.child(Role::Operand)?.range().end;
            let is_arrow = member.operator() == Some("->");
            change.push(Edit {
                range: start..element_of(self.source, member).range().end,
                text: if is_arrow { "[0]" } else { "" }.to_owned(),
            });
        }
        for list in self.lists() {
            let mut item = item_of(list, position).filter(|_| ty.is_some());
            while !matches!(ty, Some(Type::Record(_)))
                && let Some(inner) = item.filter(|own| own.kind() == Kind::InitializerList)
            {
                item = item_of(inner, 0);
            }
            change.push(Edit::replace(list, item.map_or("0", Node::text)));
        }
        change.push(remove(self.declaration));
        Some(change)
    }
}

/// `member` with the subscripts that follow it, if it is an array.
fn element_of<'a>(source: &Source, mut member: Node<'a>) -> Node<'a> {
    while let Some(Type::Array(_)) = source.type_of(member)
        && let Some(outer) = member.parent().filter(|own| own.kind() == Kind::Subscript)
    {
        member = outer;
    }
    member
}

/// The item at `position` in an initialiser that names none of its items.
pub fn item_of(list: Node<'_>, position: usize) -> Option<Node<'_>> {
    let has_names = list.children().any(|own| own.kind() == Kind::Designated);
    list.children().nth(position).filter(|_| !has_names)
}

/// Which item of an initialiser belongs to a member, or to an element with a constant index.
pub fn position_of(source: &Source, part: Node<'_>) -> Option<usize> {
    match part.child(Role::Index) {
        Some(index) => integer(index)?.try_into().ok(),
        None => (Definition::all(source).find(|own| own.has(part)))?.position_of(part),
    }
}

pub fn unwrap_structs(source: &Source) -> Vec<Change> {
    let definitions = Definition::all(source);
    definitions.filter_map(|own| own.unwrapped()).collect()
}

#[cfg(test)]
mod tests {
    use super::super::aggregates::split_aggregates;
    use super::*;
    use kernels::syntax::format;

    fn kernel(types: &str, body: &str) -> String {
        format(&format!(
            "{types} kernel void k(global int *o, int n) {{ {body} }}"
        ))
    }

    #[test]
    fn a_member_stands_for_its_struct_and_keeps_its_initial_value() {
        for (types, before, after) in [
            (
                "typedef struct { float a; int b; } pair;",
                "pair p = {1, 2}; pair *q = &p; *o = q->b;",
                "int p = 2; int *q = &p; *o = q[0];",
            ),
            (
                "struct rows { char a, b[2]; };",
                "struct rows r[2] = {{1, {2, 3}}, {4, {5, 6}}}; *o = r[n].b[1];",
                "char r[2] = {2, 5}; *o = r[n];",
            ),
            (
                "struct idle { int a[2]; };",
                "struct idle i = {{1, 2}}; i = i;",
                "int i = 0; i = i;",
            ),
        ] {
            let source = Source::parse(&kernel(types, before));
            let changed = source.edited(unwrap_structs(&source).concat());
            assert_eq!(format(&changed), kernel("", after));
        }
    }

    #[test]
    fn the_parts_of_an_aggregate_keep_their_initial_values() {
        let types = "struct rows { int a, b[2]; };";
        let before = "struct rows r = {1, {2, 3}}; int p[2] = {4, 5}; *o = r.b[n] + p[1];";
        let after = "int r_b[2] = {2, 3}; int p1 = 5; *o = r_b[n] + p1;";
        let source = Source::parse(&kernel(types, before));
        let changed = source.edited(split_aggregates(&source).concat());
        assert_eq!(format(&changed), kernel(types, after));
    }
}
