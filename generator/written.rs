//! Reads the names in the written Rust that modules include.

use quote::ToTokens;
use std::collections::BTreeSet;
use syn::buffer::{Cursor, TokenBuffer};

/// Every identifier in the code, and none of its comments.
pub fn names(code: &impl ToTokens) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    add_names(&mut names, TokenBuffer::new2(code.to_token_stream()).begin());
    names
}

fn add_names(names: &mut BTreeSet<String>, mut cursor: Cursor) {
    while let Some((_, next)) = cursor.token_tree() {
        if let Some((inside, ..)) = cursor.any_group() {
            add_names(names, inside);
        }
        names.extend(cursor.ident().map(|(name, _)| name.to_string()));
        cursor = next;
    }
}
