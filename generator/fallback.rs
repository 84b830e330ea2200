//! Decides what a call gives when its library or its function is missing.

use crate::discovery::file_names::wildcard;
use crate::generator::model::types::{Signature, Type};
use crate::generator::table::api::Api;
use crate::generator::table::failure::{Answer, Calls, Failures};

pub enum Fallback {
    /// The code for what is missing.
    Status,
    /// Text that says what is missing.
    Reason,
    Nothing,
    /// For a function whose job is to end the process.
    Abort,
    Answer(Answer),
}

/// Fails where the library's row does not say. Zero is no default, because it often means success.
pub fn of(api: &Api, name: &str, signature: &Signature) -> Result<Fallback, String> {
    let (library, Signature { parameters, returns }) = (api.library_of(name), signature);
    let Failures { status, answers } = &api.failures[library];
    let returns_status = status.as_ref().is_some_and(|status| returns.is(status.ty));
    let applies = |calls: &Calls| match *calls {
        Calls::Named(pattern) => wildcard(pattern, name).is_some(),
        _ if returns_status || *returns == Type::Void => false,
        Calls::Returning(ty) => Type::parse(ty).as_ref() == Some(returns),
        Calls::EndingIn(parameter) => parameters.last().is_some_and(|last| last.name == parameter),
    };
    Ok(match (answers.iter().find(|(calls, _)| applies(calls)), returns) {
        (Some(&(_, answer)), _) => Fallback::Answer(answer),
        _ if returns_status => Fallback::Status,
        _ if returns.is_c_string() => Fallback::Reason,
        (None, Type::Void) => Fallback::Nothing,
        (None, Type::Never) => Fallback::Abort,
        _ => {
            return Err(format!(
                "`{name}` returns `{returns}`, and the row of {} does not say what it gives \
                 without the library",
                api.libraries[library].title
            ));
        }
    })
}
