//! Initialisers, with designators and with braces left out.

use super::Checker;
use crate::error::{Result, WarningKind, invalid, unsupported, within};
use crate::lex::literal;
use crate::limits::Limit;
use crate::syntax::{Kind, Node, Role};
use crate::typed::{ExprKind, Initializer};
use crate::types::{Scalar, Type};

/// An aggregate that a list is filling, and which of its parts comes next.
#[derive(Clone, Copy)]
struct Level {
    ty: Type,
    offset: usize,
    next: usize,
}

impl Level {
    fn new((ty, offset): (Type, usize)) -> Self {
        let next = 0;
        Self { ty, offset, next }
    }
}

pub(super) fn string_bytes(node: Node<'_>) -> Vec<u8> {
    let pieces = node
        .tokens()
        .map(|token| literal::unquote(token.spelling()));
    pieces.flatten().chain([0]).collect()
}

impl<'a> Checker<'a> {
    /// Also gives the type, since an array may take its length from its initialiser.
    pub(super) fn initializer(&mut self, ty: Type, node: Node<'a>) -> Result<(Type, Initializer)> {
        let mut initializer = Initializer {
            parts: Vec::new(),
            zeroes_rest: node.kind() == Kind::InitializerList || self.is_text_for(ty, node),
        };
        let length = self.initialize(ty, 0, node, &mut initializer)?;
        let ty = match self.types().array(ty) {
            Some((element, None)) => {
                let types = &mut self.out.module.types;
                types.array_of(element, Some(length), node.span())?
            }
            _ => ty,
        };
        Ok((ty, initializer))
    }

    fn is_text_for(&self, ty: Type, node: Node<'_>) -> bool {
        node.kind() == Kind::String
            && matches!(
                self.types().array(ty),
                Some((Type::Scalar(Scalar::I8 | Scalar::U8), _))
            )
    }

    /// Gives how many parts of the object were reached.
    fn initialize(
        &mut self,
        ty: Type,
        offset: usize,
        node: Node<'a>,
        out: &mut Initializer,
    ) -> Result<usize> {
        if self.is_text_for(ty, node) {
            return Ok(self.text(ty, offset, node, out));
        }
        if node.kind() != Kind::InitializerList {
            let value = self.value(node)?;
            out.parts.push((offset, self.coerce(value, ty)?));
            return Ok(1);
        }
        let is_whole = |first: Node<'_>| {
            self.is_text_for(ty, first)
                || matches!(ty, Type::Scalar(_) | Type::Pointer(_) | Type::Opaque(_))
        };
        match node.children().next() {
            Some(first) if is_whole(first) && first.kind() != Kind::Designated => {
                self.initialize(ty, offset, first, out)
            }
            _ => self.list(Level::new((ty, offset)), node, out),
        }
    }

    fn text(&mut self, ty: Type, offset: usize, node: Node<'a>, out: &mut Initializer) -> usize {
        let bytes = string_bytes(node);
        let room = self.types().size(ty).unwrap_or(bytes.len());
        let element = self.types().array(ty).map_or(ty, |(element, _)| element);
        for (index, &byte) in bytes.iter().take(room).enumerate() {
            let bits = crate::arith::wrap(element.element(), byte.into());
            let value = self.add(ExprKind::Constant(bits), element, node.span());
            out.parts.push((offset + index, value));
        }
        bytes.len()
    }

    /// The type and offset of the part that comes next, or `None` if the aggregate is full.
    fn next_part(&self, level: Level) -> Option<(Type, usize)> {
        if let Some(record) = self.types().record(level.ty) {
            let member = record.members.get(level.next)?;
            return Some((member.ty, level.offset + member.offset));
        }
        let (element, length) = match level.ty {
            Type::Vector(scalar, width) => (Type::Scalar(scalar), Some(width.into())),
            ty => self.types().array(ty)?,
        };
        let offset = level.offset + level.next * self.types().size(element)?;
        let has_room = length.is_none_or(|length| level.next < length);
        has_room.then_some((element, offset))
    }

    /// Moves on by `parts`, and out of every inner aggregate that is then full.
    fn advance(&self, levels: &mut Vec<Level>, mut parts: usize) {
        while let Some(level) = levels.last_mut() {
            level.next = match self.types().record(level.ty) {
                Some(record) if record.is_union => record.members.len(),
                _ => level.next + parts,
            };
            if self.next_part(*level).is_some() || levels.len() == 1 {
                return;
            }
            levels.pop();
            parts = 1;
        }
    }

    fn list(&mut self, whole: Level, node: Node<'a>, out: &mut Initializer) -> Result<usize> {
        let (mut levels, mut reached) = (vec![whole], 0);
        for mut item in node.children() {
            if item.kind() == Kind::Designated {
                levels = self.designate(whole, item)?;
                item = item.part(Role::Value);
                if levels[0].next < reached && item.kind() == Kind::InitializerList {
                    self.require_untouched(&levels, item, out)?;
                }
            }
            let Some(part) = self.next_part(levels[levels.len() - 1]) else {
                let message = "the initialiser has more elements than the object";
                self.warn(WarningKind::ExcessInitializer, item.span(), message);
                continue;
            };
            reached = reached.max(levels[0].next + 1);
            let parts = self.element(part, item, &mut levels, out)?;
            self.advance(&mut levels, parts);
        }
        Ok(reached)
    }

    fn require_untouched(&self, levels: &[Level], item: Node<'a>, out: &Initializer) -> Result<()> {
        let Some((ty, start)) = self.next_part(levels[levels.len() - 1]) else {
            return Ok(());
        };
        let range = start..start + self.types().size(ty).unwrap_or(0);
        if out.parts.iter().any(|(offset, _)| range.contains(offset)) {
            return unsupported(item.span(), "an aggregate that is initialised twice");
        }
        Ok(())
    }

    /// Puts one item into `part` or, where braces were left out, into the first part of that.
    /// Gives how many parts of the innermost level it fills.
    fn element(
        &mut self,
        mut part: (Type, usize),
        item: Node<'a>,
        levels: &mut Vec<Level>,
        out: &mut Initializer,
    ) -> Result<usize> {
        let is_text = item.kind() == Kind::String;
        let value = match item.kind() {
            Kind::InitializerList | Kind::String => None,
            _ => Some(self.value(item)?),
        };
        loop {
            let (ty, offset) = part;
            // A vector is none. Its braces cannot be left out, so a scalar in its place is widened.
            let is_aggregate = matches!(ty, Type::Array(_) | Type::Record(_));
            let level = levels[levels.len() - 1];
            match value.map(|value| (value, self.ty(value))) {
                None if !is_text || !is_aggregate || self.is_text_for(ty, item) => {
                    return self.initialize(ty, offset, item, out).map(|_| 1);
                }
                Some((value, given @ Type::Vector(scalar, _)))
                    if level.ty.is_vector()
                        && ty == Type::Scalar(scalar)
                        && level.next + given.width() <= level.ty.width() =>
                {
                    out.parts.push((offset, value));
                    return Ok(given.width());
                }
                Some((value, given)) if given == ty || !is_aggregate => {
                    out.parts.push((offset, self.coerce(value, ty)?));
                    return Ok(1);
                }
                _ => {}
            }
            levels.push(Level::new(part));
            match self.next_part(Level::new(part)) {
                Some(first) => part = first,
                None => return invalid(item.span(), "an empty aggregate needs braces"),
            }
        }
    }

    fn designate(&mut self, whole: Level, node: Node<'a>) -> Result<Vec<Level>> {
        let mut levels = Vec::new();
        let mut part = Some((whole.ty, whole.offset));
        for step in node.children().filter(|step| step.role() != Role::Value) {
            let indices = match (step.role(), part) {
                (Role::Index, Some((Type::Array(_), _))) => {
                    let index = self.count(step)?;
                    within(Limit::ObjectBytes, index, step.span())?;
                    Some(vec![index])
                }
                (Role::Name, Some((ty, _))) => self
                    .member_path(ty, step.symbol())
                    .map(|path| path.iter().map(|&(index, _)| index).collect()),
                _ => None,
            };
            let Some(indices) = indices else {
                return invalid(node.span(), "the object has no such part");
            };
            for next in indices {
                let Some(outer) = part else { break };
                let level = Level {
                    next,
                    ..Level::new(outer)
                };
                levels.push(level);
                part = self.next_part(level);
            }
        }
        match part {
            Some(_) => Ok(levels),
            None => invalid(node.span(), "the object has no such part"),
        }
    }
}
