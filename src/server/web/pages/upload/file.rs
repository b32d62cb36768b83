//! A file on its way from a form, through a preview, to the ledger.
//!
//! The server keeps nothing in between. The preview's form carries the file, so any server can take it, and nobody has
//! to choose it again.

use axum::body::Bytes;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use maud::{Markup, html};
use serde::Serialize;
use tokio::runtime::Handle;

use crate::client::ClientError;
use crate::files::table::Limits;
use crate::server::web::{Form, Visitor};
use crate::{Digest, Json, Refusal, Session};

/// In base64 it must still fit in a form.
pub const MAX_FILE_MIB: usize = 16;
/// Lower than the command line's, since the server's memory is shared.
pub const LIMITS: Limits = Limits { bytes: 64 << 20, rows: 250_000, row_bytes: 64 << 10 };

#[derive(Clone)]
pub struct ChosenFile {
    pub name: String,
    pub bytes: Bytes,
}

impl ChosenFile {
    /// The field in which one is chosen.
    pub fn field(kinds: &str) -> Markup {
        html! {
            label.field {
                span { "File " small { (kinds) ", up to " (MAX_FILE_MIB) " MiB" } }
                input type="file" name="file" required;
            }
        }
    }

    /// The one that was just chosen, or else the one that a preview carried.
    pub fn of(form: &Form) -> Result<Self, Refusal> {
        let file = match (form.file("file"), BASE64_STANDARD.decode(form.text("content"))) {
            (Some(file), _) => Self { name: file.name.clone(), bytes: file.bytes.clone() },
            (None, Ok(bytes)) if !bytes.is_empty() => {
                Self { name: form.text("name").into(), bytes: bytes.into() }
            }
            _ => return Err(Refusal::invalid("file", "choose a file that is not empty")),
        };
        if file.bytes.len() > MAX_FILE_MIB << 20 {
            return Err(Refusal::TooLarge(format!(
                "a page takes {MAX_FILE_MIB} MiB. The command line takes larger files"
            )));
        }
        Ok(file)
    }

    /// A preview's form, which carries the file. `action` previews it again, and `previewed` stands for what is shown.
    pub fn form(&self, visitor: &Visitor, action: &str, previewed: Option<Digest>, inside: Markup) -> Markup {
        html! {
            form.stack method="post" action=(action) enctype="multipart/form-data" {
                (visitor.csrf_field())
                // A form's first button is what Enter presses, and Enter must write nothing.
                button hidden {}
                (inside)
                input type="hidden" name="name" value=(self.name);
                input type="hidden" name="previewed" value=[previewed];
                input type="hidden" name="content" value=(BASE64_STANDARD.encode(&self.bytes));
            }
        }
    }
}

/// Stands for a plan, so that a click carries out only the one that was shown.
pub fn digest_of(plan: &impl Serialize) -> Digest {
    Digest::of(Json::holding(plan).as_str().as_bytes())
}

/// A long file takes seconds and much memory. So it waits for its turn and gets a thread of its own, where the work
/// is finished even if the browser hangs up, as it does on a second click.
pub async fn in_turn<T: Send + 'static, E: From<ClientError> + Send + 'static>(
    visitor: &Visitor,
    work: impl AsyncFnOnce(Session) -> Result<T, E> + Send + 'static,
) -> Result<T, E> {
    let turn = visitor.site.lists.turn().await.map_err(|busy| ClientError::Server(busy.into()))?;
    let (session, runtime) = (visitor.session.clone(), Handle::current());
    let done = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        runtime.block_on(work(session))
    });
    done.await.map_err(|_| ClientError::invalid("it could not be read; save it again in another format"))?
}
