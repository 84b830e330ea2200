//! Structs that C both packs and aligns, which no one `repr` of Rust does.

use super::clang::Cursor;
use super::normalise::Items;
use crate::generator::model::item::{Item, Kind, Layout, PACKED};
use crate::generator::model::types::{Field, Type};
use clang_sys::{CXCursor_AlignedAttr, CXCursor_PackedAttr, CXCursor_StructDecl};

pub struct Packing {
    alignment: u32,
    /// The alignment that it has without either attribute, if that moves no field.
    natural: Option<u32>,
}

impl Packing {
    /// For a struct, or a typedef that defines one.
    pub fn of(cursor: Cursor) -> Option<Self> {
        let mut children = cursor.children();
        if cursor.kind() != CXCursor_StructDecl {
            children = children.iter().find(|it| it.kind() == CXCursor_StructDecl)?.children();
        }
        let has = |attribute| children.iter().any(|child| child.kind() == attribute);
        if !has(CXCursor_PackedAttr) || !has(CXCursor_AlignedAttr) {
            return None;
        }
        let (alignment, mut natural) = (cursor.alignment()?, Some(1));
        for field in cursor.fields().into_iter().filter(|field| !field.is_bit_field()) {
            let wanted = field.alignment()?;
            let stays = field.offset()? % wanted == 0 && wanted <= alignment;
            natural = natural.filter(|_| stays).map(|so_far| wanted.max(so_far));
        }
        Some(Self { alignment, natural })
    }

    /// Where packing moves a field, the fields go into a packed struct inside the aligned one.
    pub fn apply(&self, items: &mut Items, name: &str) {
        let Some(item) = items.get_mut(name) else { return };
        let Kind::Record { layout, fields, .. } = &mut item.kind else { return };
        let is_implied = self.natural == Some(self.alignment);
        *layout = if is_implied { Layout::Natural } else { Layout::Aligned(self.alignment) };
        if self.natural.is_none() {
            let inner = format!("{name}__bindgen_ty_0");
            let fields = std::mem::replace(fields, vec![Field::new(PACKED, Type::named(&inner))]);
            let kind = Kind::Record { is_union: false, layout: Layout::Packed(1), fields };
            let item = Item { borrowed: item.borrowed, ..Item::new(&inner, kind) };
            items.insert(inner, item);
        }
    }
}
