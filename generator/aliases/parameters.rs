//! Tells from their names whether two lists of parameters are in another order. Types cannot tell
//! it: a source and a destination have the same.

use crate::generator::model::types::Signature;

pub fn same_order(ours: &Signature, theirs: &Signature) -> bool {
    let [ours, theirs] =
        [ours, theirs].map(|it| Vec::from_iter(it.parameters.iter().map(|field| &*field.name)));
    ours == theirs || swapped(&ours, &theirs).is_none()
}

/// Two positions whose names agree better across the lists than in place.
fn swapped(ours: &[&str], theirs: &[&str]) -> Option<(usize, usize)> {
    let count = ours.len().min(theirs.len());
    let differing =
        Vec::from_iter((0..count).filter(|&it| !ours[it].eq_ignore_ascii_case(theirs[it])));
    let [ours, theirs] =
        [ours, theirs].map(|names| Vec::from_iter(names.iter().copied().map(words)));
    let shared =
        |a: usize, b: usize| ours[a].iter().filter(|word| theirs[b].contains(word)).count();
    let mut positions = differing.iter().flat_map(|&a| differing.iter().map(move |&b| (a, b)));
    positions.find(|&(a, b)| shared(a, b) + shared(b, a) > shared(a, a) + shared(b, b))
}

/// `hSrcNode_out` has the words `src`, `node` and `out`. One letter marks a handle or a pointer, except
/// at the end, as in `gridDimX`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut follows_lowercase) = (String::new(), false);
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && follows_lowercase {
            spaced.push('_');
        }
        spaced.push(letter.to_ascii_lowercase());
        follows_lowercase = letter.is_ascii_lowercase();
    }
    let name = spaced.strip_prefix("h_").or(spaced.strip_prefix("p_")).unwrap_or(&spaced);
    let words = name.split('_').filter(|word| !word.is_empty());
    words.map(|word| synonym(word).to_owned()).collect()
}

/// One word for each end of a copy, an edge or a span of time.
fn synonym(word: &str) -> &str {
    match word {
        "source" | "from" => "src",
        "dest" | "destination" | "to" => "dst",
        "stop" => "end",
        _ => word,
    }
}
