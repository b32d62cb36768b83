//! What a request's content says of a file that is attached to it. The bytes are kept elsewhere.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::domain::{Digest, Refusal};

/// The most that one attachment may hold.
pub const MAX_ATTACHMENT_BYTES: usize = 20 << 20;
/// The most attachments that a request may have at a time.
pub const MAX_ATTACHMENTS: usize = 20;
const MAX_NAME_BYTES: usize = 255;

/// A file that goes with a request, such as its invoice. All of this is under the request's digest.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Attachment {
    /// What its sender called it, with no folder.
    pub name: String,
    /// What its first bytes say that it is.
    pub media_type: MediaType,
    /// In bytes.
    pub size: u64,
    /// Of its bytes.
    pub sha256: Digest,
}

/// The kinds of file that a browser can show without running them, and all the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub enum MediaType {
    /// A PDF.
    #[serde(rename = "application/pdf")]
    Pdf,
    /// A PNG picture.
    #[serde(rename = "image/png")]
    Png,
    /// A JPEG picture.
    #[serde(rename = "image/jpeg")]
    Jpeg,
    /// A GIF picture.
    #[serde(rename = "image/gif")]
    Gif,
    /// A WebP picture.
    #[serde(rename = "image/webp")]
    Webp,
    /// Anything else, HTML and SVG included. It is only ever a download.
    #[serde(rename = "application/octet-stream")]
    Other,
}

impl MediaType {
    const SHOWN: [Self; 5] = [Self::Pdf, Self::Png, Self::Jpeg, Self::Gif, Self::Webp];

    /// Reads at most the first 1,024 bytes. `verify` does it again, so this is part of the format.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let start = &bytes[..bytes.len().min(1024)];
        // Some programs write a byte order mark or a blank line before a PDF's header.
        let text = start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start).trim_ascii_start();
        match start {
            _ if text.starts_with(b"%PDF-") => Self::Pdf,
            [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => Self::Png,
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Self::Gif,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', b'V', b'P', ..] => Self::Webp,
            _ => Self::Other,
        }
    }

    /// As a `Content-Type` spells it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Pdf => "application/pdf",
            Self::Png => "image/png",
            Self::Jpeg => "image/jpeg",
            Self::Gif => "image/gif",
            Self::Webp => "image/webp",
            Self::Other => "application/octet-stream",
        }
    }

    /// How the names of such files end, the usual way first.
    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Pdf => &[".pdf"],
            Self::Png => &[".png"],
            Self::Jpeg => &[".jpg", ".jpeg"],
            Self::Gif => &[".gif"],
            Self::Webp => &[".webp"],
            Self::Other => &[],
        }
    }

    fn usual_ending(self) -> &'static str {
        self.endings().first().copied().unwrap_or_default()
    }

    fn is_claimed_by(self, name: &str) -> bool {
        let name = name.to_ascii_lowercase();
        self.endings().iter().any(|ending| name.ends_with(ending))
    }

    fn in_words(self) -> &'static str {
        match self {
            Self::Pdf => "PDF",
            Self::Other => "file",
            _ => "picture",
        }
    }
}

impl Attachment {
    /// What an upload of these bytes would give.
    pub(crate) fn of(name: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        Self::check_name(name)?;
        Self::check_size(name, bytes.len())?;
        let (media_type, size) = (MediaType::of(bytes), bytes.len() as u64);
        Ok(Self { name: name.into(), media_type, size, sha256: Digest::of(bytes) })
    }

    pub(crate) fn check_name(name: &str) -> Result<(), Refusal> {
        let is_barred = |c: char| c.is_control() || matches!(c, '/' | '\\');
        if name.trim().is_empty() || name.len() > MAX_NAME_BYTES || name.contains(is_barred) {
            let rule =
                format!("a file's name has 1 to {MAX_NAME_BYTES} bytes, and no slash or control character");
            return Err(Refusal::invalid("attachments", rule));
        }
        Ok(())
    }

    pub(crate) fn check_size(name: &str, size: usize) -> Result<(), Refusal> {
        match size {
            0 => Err(Refusal::invalid("attachments", format!("{name:?} is empty"))),
            1..=MAX_ATTACHMENT_BYTES => Ok(()),
            _ => Err(Refusal::TooLarge(format!(
                "{name:?} is larger than {} MiB, the most that an attachment may be",
                MAX_ATTACHMENT_BYTES >> 20
            ))),
        }
    }

    /// The attachments of one request, which their names and their hashes must each tell apart.
    pub(crate) fn check_all(attachments: &[Self]) -> Result<(), Refusal> {
        if attachments.len() > MAX_ATTACHMENTS {
            return Err(Refusal::invalid(
                "attachments",
                format!("a request may have at most {MAX_ATTACHMENTS}"),
            ));
        }
        for (index, one) in attachments.iter().enumerate() {
            Self::check_name(&one.name)?;
            if let Some(other) = attachments[..index].iter().find(|other| one.clashes_with(other)) {
                let problem =
                    format!("{:?} and {:?} have the same name or the same bytes", other.name, one.name);
                return Err(Refusal::invalid("attachments", problem));
            }
        }
        Ok(())
    }

    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        self.name == other.name || self.sha256 == other.sha256
    }

    /// Adds it to a request's attachments, in the place of any with its name or its bytes.
    pub(crate) fn put_among(self, attachments: &mut Vec<Self>) {
        let place = attachments.iter().take_while(|other| !self.clashes_with(other)).count();
        attachments.retain(|other| !self.clashes_with(other));
        attachments.insert(place, self);
    }

    pub(crate) fn is_same_file(&self, other: &Self) -> bool {
        (self.sha256, self.size, self.media_type) == (other.sha256, other.size, other.media_type)
    }

    pub(crate) fn describes(&self, bytes: &[u8]) -> bool {
        (self.size, self.media_type) == (bytes.len() as u64, MediaType::of(bytes))
            && self.sha256 == Digest::of(bytes)
    }

    /// Says so, if its name promises a PDF or a picture and its bytes are neither.
    pub(crate) fn mislabelling(&self) -> Option<String> {
        let claimed = MediaType::SHOWN.into_iter().find(|kind| kind.is_claimed_by(&self.name))?;
        (self.media_type == MediaType::Other)
            .then(|| format!("not a {}, despite its name", claimed.in_words()))
    }

    /// Its name, with the ending of what it is. A PDF that is called `a.exe` must not be saved as a program.
    pub(crate) fn name_to_save_as(&self) -> String {
        let ending =
            if self.media_type.is_claimed_by(&self.name) { "" } else { self.media_type.usual_ending() };
        format!("{}{ending}", self.name)
    }

    /// Its name in an export, which owes nothing to its sender.
    pub(crate) fn name_in_export(&self) -> String {
        format!("{}{}", self.sha256, self.media_type.usual_ending())
    }

    /// `PDF, 84 KiB`.
    pub(crate) fn kind_and_size(&self) -> String {
        let size = match self.size {
            size @ ..1024 => format!("{size} B"),
            size @ ..0x10_0000 => format!("{} KiB", size.div_ceil(1024)),
            size => format!("{:.1} MiB", size as f64 / f64::from(1 << 20)),
        };
        format!("{}, {size}", self.mislabelling().unwrap_or_else(|| self.media_type.in_words().into()))
    }
}

/// Its name, and enough to tell it from another of that name.
impl fmt::Display for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} ({}, SHA-256 {})", self.name, self.kind_and_size(), self.sha256)
    }
}
