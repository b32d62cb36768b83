//! Reads an attachment. Whoever can write to the tables can withhold one, and cannot pass another off as it.

use sha2::{Digest as _, Sha256};

use crate::domain::{Digest, Refusal, RequestId};
use crate::evidence::Attachment;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Ledger, Session};
use crate::store::{StoreError, uploads};

/// An attachment's bytes, a part at a time. It holds no connection.
#[derive(Debug)]
pub struct Download {
    ledger: Ledger,
    request: RequestId,
    attachment: Attachment,
    /// The hash of each part, from when the whole was checked.
    parts: Vec<Digest>,
    next: i32,
}

impl Session {
    /// Opens a file that a request has, or had before an amendment. For whoever may see that request.
    pub async fn attachment(&self, id: RequestId, sha256: Digest) -> Result<Download, Error> {
        let (_, stored, _) = self.stream(id).await?;
        let attachment = stored.attachments().rfind(|file| file.sha256 == sha256).ok_or(Refusal::NotFound)?;
        Download::open(&self.ledger, id, attachment.clone()).await
    }
}

impl Download {
    /// Reads it through once, so that not one byte is given out unless all are those that the log names.
    pub(in crate::ledger) async fn open(
        ledger: &Ledger,
        request: RequestId,
        attachment: Attachment,
    ) -> Result<Self, Error> {
        let mut download = Self { ledger: ledger.clone(), request, attachment, parts: Vec::new(), next: 0 };
        let (mut hasher, mut size) = (Sha256::new(), 0);
        while size < download.attachment.size
            && let Some(part) = download.read().await?.filter(|part| !part.is_empty())
        {
            hasher.update(&part);
            size += part.len() as u64;
            download.parts.push(Digest::of(&part));
        }
        if Digest(hasher.finalize().into()) != download.attachment.sha256 {
            return Err(download.why_not().await);
        }
        Ok(Self { next: 0, ..download })
    }

    /// What it is.
    pub fn attachment(&self) -> &Attachment {
        &self.attachment
    }

    /// The next part, or `None` after the last.
    pub async fn next(&mut self) -> Result<Option<Vec<u8>>, Error> {
        let Some(&expected) = self.parts.get(self.next as usize) else { return Ok(None) };
        match self.read().await? {
            Some(part) if Digest::of(&part) == expected => Ok(Some(part)),
            _ => Err(self.why_not().await),
        }
    }

    /// All that is left of it.
    pub async fn bytes(mut self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        while let Some(part) = self.next().await? {
            bytes.extend(part);
        }
        Ok(bytes)
    }

    async fn read(&mut self) -> Result<Option<Vec<u8>>, StoreError> {
        let part = uploads::chunk(self.ledger.sql(), self.request, self.attachment.sha256, self.next).await?;
        self.next += 1;
        Ok(part)
    }

    /// Bytes that are not there have either just been erased, or been tampered with.
    async fn why_not(&self) -> Error {
        let Self { request, attachment: Attachment { sha256, .. }, .. } = self;
        match StoredRequest::load(self.ledger.sql(), *request).await {
            Ok(Some(stored)) if stored.request.erased.is_some() => Refusal::NotFound.into(),
            Ok(_) => StoreError::Corrupt(format!(
                "the attachment {sha256} of request {request} is missing or was changed"
            ))
            .into(),
            Err(error) => error.into(),
        }
    }
}
