//! Stores a file as it arrives, and finds it again for the command that names it.

use std::pin::pin;
use std::time::Duration;
use std::{io, iter};

use futures_util::{Stream, StreamExt, stream};
use sha2::{Digest as _, Sha256};
use tokio::runtime::Handle;
use uuid::Uuid;

use crate::domain::{Digest, Principal, Refusal};
use crate::evidence::{Attachment, MAX_ATTACHMENT_BYTES, MediaType};
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::{Error, Ledger, Session};
use crate::store::{Sql, StoreError, uploads};

const CHUNK_BYTES: usize = 512 << 10;
/// How long an upload has to arrive and to be attached.
const LIFETIME: Duration = Duration::from_secs(3600);
/// What one principal may have uploaded and not attached. A file that is still arriving counts as the largest.
const MAX_UNATTACHED_FILES: u64 = 200;
const MAX_UNATTACHED_BYTES: u64 = 500 << 20;

/// A sender who hangs up gets their room back at once.
struct DiscardOnDrop {
    ledger: Ledger,
    upload: Option<Uuid>,
}

impl Drop for DiscardOnDrop {
    fn drop(&mut self) {
        if let (Some(upload), Ok(runtime)) = (self.upload, Handle::try_current()) {
            let ledger = self.ledger.clone();
            runtime.spawn(async move { uploads::discard(ledger.sql(), upload).await });
        }
    }
}

impl Session {
    /// Stores a file, for you to name within the hour in the `attachments` of a submission or an amendment.
    pub async fn upload(&self, name: &str, bytes: &[u8]) -> Result<Attachment, Error> {
        self.upload_stream(name, stream::iter(iter::once(Ok(bytes)))).await
    }

    /// As [`Self::upload`], for a file that comes in parts. No connection is held while a part is awaited.
    pub async fn upload_stream(
        &self,
        name: &str,
        parts: impl Stream<Item = io::Result<impl AsRef<[u8]>>>,
    ) -> Result<Attachment, Error> {
        if self.authority().await?.active(self.name()).is_none_or(Principal::is_auditor) {
            return Err(Refusal::forbidden("an auditor changes nothing").into());
        }
        Attachment::check_name(name)?;
        self.ledger.sweep_uploads().await?;
        let (sql, upload) = (self.ledger.sql(), Uuid::new_v4());
        uploads::begin(sql, upload, self.name(), MAX_ATTACHMENT_BYTES as u64, LIFETIME).await?;
        let mut abandoned = DiscardOnDrop { ledger: self.ledger.clone(), upload: Some(upload) };
        let received = self.receive(upload, name, parts).await;
        if received.is_err() {
            // If this fails too, the sweep does it.
            let _ = uploads::discard(sql, upload).await;
        }
        abandoned.upload = None;
        received
    }

    async fn receive(
        &self,
        upload: Uuid,
        name: &str,
        parts: impl Stream<Item = io::Result<impl AsRef<[u8]>>>,
    ) -> Result<Attachment, Error> {
        self.ensure_room().await?;
        let (sql, mut parts) = (self.ledger.sql(), pin!(parts));
        let (mut hasher, mut size, mut media_type) = (Sha256::new(), 0, None);
        let (mut chunk, mut number) = (Vec::new(), 0);
        while let Some(part) = parts.next().await {
            let cut_short =
                |error| Refusal::invalid("attachments", format!("{name:?} did not arrive whole: {error}"));
            let part = part.map_err(cut_short)?;
            let mut rest = part.as_ref();
            size += rest.len();
            if size > 0 {
                Attachment::check_size(name, size)?;
            }
            hasher.update(rest);
            while let Some((filling, after)) = rest.split_at_checked(CHUNK_BYTES - chunk.len()) {
                chunk.extend_from_slice(filling);
                media_type.get_or_insert_with(|| MediaType::of(&chunk));
                uploads::add_chunk(sql, upload, number, &chunk).await?;
                chunk.clear();
                (rest, number) = (after, number + 1);
            }
            chunk.extend_from_slice(rest);
        }
        Attachment::check_size(name, size)?;
        if !chunk.is_empty() {
            uploads::add_chunk(sql, upload, number, &chunk).await?;
        }
        let attachment = Attachment {
            name: name.into(),
            media_type: media_type.unwrap_or_else(|| MediaType::of(&chunk)),
            size: size as u64,
            sha256: Digest(hasher.finalize().into()),
        };
        match uploads::finish(sql, upload, &attachment).await? {
            true => Ok(attachment),
            false => {
                Err(Refusal::invalid("attachments", format!("{name:?} took over an hour to arrive")).into())
            }
        }
    }

    /// An upload is counted once it has begun, so that those which begin together cannot all slip in.
    async fn ensure_room(&self) -> Result<(), Error> {
        let held = uploads::unattached(self.ledger.sql(), self.name()).await?;
        if held.files > MAX_UNATTACHED_FILES || held.bytes > MAX_UNATTACHED_BYTES {
            return Err(Refusal::TooLarge(format!(
                "you may have {MAX_UNATTACHED_FILES} files or {} MiB that no request has; attach those that you \
                 have uploaded, or wait an hour until they are deleted",
                MAX_UNATTACHED_BYTES >> 20
            ))
            .into());
        }
        Ok(())
    }

    /// Gives each command the caller's own uploads of the files that it names. The writer refuses it if one is
    /// lacking, since only the writer knows whether it is a replay, and what its request already has.
    pub(in crate::ledger) async fn find_uploads(
        &self,
        sql: &impl Sql,
        commands: &mut [Prepared],
    ) -> Result<(), StoreError> {
        let named = Vec::from_iter(commands.iter().flat_map(Prepared::attachments));
        if named.is_empty() {
            return Ok(());
        }
        let mut found =
            uploads::own(self.ledger.context().id.on(sql), self.name(), &named).await?.into_iter();
        for command in commands {
            let files = command.attachments().iter().zip(&mut found);
            command.uploads = files.filter_map(|(file, upload)| Some((file.sha256, upload?))).collect();
        }
        Ok(())
    }
}

impl Ledger {
    /// Deletes the uploads that no request has taken in time. A server does this by itself, and so does each upload.
    pub async fn sweep_uploads(&self) -> Result<(), Error> {
        Ok(uploads::sweep(self.sql()).await?)
    }
}
