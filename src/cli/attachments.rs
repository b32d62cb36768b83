//! `attachment` and `invoices`, and the files that `submit` and `amend` take.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::options::ServerOptions;
use super::table::Table;
use super::{Console, Fault, text};
use crate::atomic_file::{Draft, ORDINARY};
use crate::client::{Client, Remote};
use crate::payments::invoices::{self, Matched, Payment, Summary};
use crate::{Attachment, MAX_ATTACHMENT_BYTES, bounded};

/// Files that are fit to attach. All are read before any is sent.
pub struct Files(Vec<(Attachment, Vec<u8>)>);

impl Files {
    pub fn read(paths: &[PathBuf]) -> Result<Self, Fault> {
        let (mut files, mut attachments) = (Vec::new(), Vec::new());
        for path in paths {
            let bytes = bounded::read_file(path, MAX_ATTACHMENT_BYTES).map_err(Fault::in_file(path))?;
            let attachment = Attachment::of(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes)?;
            attachments.push(attachment.clone());
            Attachment::check_all(&attachments)?;
            files.push((attachment, bytes));
        }
        Ok(Self(files))
    }

    /// Uploads those that the request lacks, and returns what it is to have.
    pub async fn upload(self, client: &Remote, held: &[Attachment]) -> Result<Vec<Attachment>, Fault> {
        let mut attachments = held.to_vec();
        self.0.iter().for_each(|(file, _)| file.clone().put_among(&mut attachments));
        Attachment::check_all(&attachments)?;
        for (file, bytes) in self.0 {
            if !held.iter().any(|other| other.is_same_file(&file)) {
                client.upload(&file.name, bytes).await?;
            }
        }
        Ok(attachments)
    }
}

/// The attachment that a name picks out.
pub fn named<'a>(attachments: &'a [Attachment], name: &str) -> Result<&'a Attachment, Fault> {
    attachments.iter().find(|file| file.name == name).ok_or_else(|| {
        let names = text::list(attachments.iter().map(|file| format!("{:?}", file.name)));
        let has = if names.is_empty() { "none" } else { &names };
        Fault::other("not_found", format!("the request has no attachment {name:?}; it has {has}"))
    })
}

#[derive(Args)]
pub struct Save {
    /// The request's id, or the start of it
    id: String,
    /// The attachment's name or SHA-256, unless there is only one. A hash also finds one that was replaced
    name: Option<String>,
    /// The file to write, which must be new
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    server: ServerOptions,
}

impl Save {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let request = client.request(client.resolve(&self.id).await?).await?;
        let sha256 = match (&self.name, &request.attachments[..]) {
            (Some(name), all) => name.parse().or_else(|_| named(all, name).map(|file| file.sha256))?,
            (None, [only]) => only.sha256,
            (None, []) => return Err(Fault::other("not_found", "the request has no attachment")),
            (None, all) => {
                return Err(Fault::usage(format!("name one of its attachments: {}", text::list(all))));
            }
        };
        let bytes = client.attachment(request.id, sha256).await?;
        create(&self.out, &bytes).map_err(Fault::in_file(&self.out))?;
        let file = self.out.display().to_string();
        let saved = serde_json::json!({ "file": file, "size": bytes.len(), "sha256": sha256 });
        console.result(&saved, || [format!("Wrote {} to {file}.", text::count(bytes.len(), "byte"))]);
        Ok(())
    }
}

fn create(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut draft = Draft::new(path, ORDINARY)?;
    draft.write_all(bytes)?;
    draft.create()
}

#[derive(Args)]
pub struct Invoices {
    /// A ZIP whose files have their payments' references in their names
    #[arg(value_name = "ZIP")]
    file: PathBuf,
    /// The payment run
    #[arg(long)]
    run: String,
    /// Also attach to payments that have votes, which voids those
    #[arg(long)]
    void_votes: bool,
    /// Say what would be attached, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    server: ServerOptions,
}

impl Invoices {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let zip =
            bounded::read_file(&self.file, bounded::MAX_DATA_BYTES).map_err(Fault::in_file(&self.file))?;
        let invoices = invoices::Invoices::read(&zip).map_err(Fault::in_file(&self.file))?;
        drop(zip);
        let plan = invoices.plan(&client, &self.run, self.void_votes).await?;
        let summary = match self.dry_run {
            true => plan.summary().clone(),
            false => plan.execute(&client, console.observer()).await.map_err(|cut| {
                let attached = text::count(cut.done.matched.len(), "file");
                console.hint(format!("It stopped after {attached}. Run it again to do the rest."));
                cut.error
            })?,
        };
        console.result(&summary, || {
            lines(&summary, if self.dry_run { "would be attached" } else { "attached" })
        });
        Ok(())
    }
}

fn lines(summary: &Summary, attached: &str) -> Vec<String> {
    let Summary { matched, already_attached, ambiguous, left, payments_without } = summary;
    let payment =
        |Payment { id, payee, reference }: &Payment| format!("{} ({payee}, {reference})", text::short(*id));
    let mut table = Table::new(&["FILE", "OUTCOME"]);
    for Matched { file, payment: to, replaces, voids_votes, no_longer_passes } in matched {
        let replacing = if *replaces { ", in place of one of that name" } else { "" };
        let voiding = match (*voids_votes, no_longer_passes) {
            (0, false) => String::new(),
            (0, true) => ", which no longer passes without a vote".into(),
            (votes, _) => format!(", which voids {}", text::count(votes, "vote")),
        };
        table.row([file, &format!("{attached} to {}{replacing}{voiding}", payment(to))]);
    }
    for it in already_attached {
        table.row([&it.file, &format!("was already attached to {}", payment(&it.payment))]);
    }
    for it in ambiguous {
        table.row([&it.file, &format!("ambiguous: {}", text::list(it.payments.iter().map(payment)))]);
    }
    left.iter().for_each(|it| table.row([&it.file, &format!("left: {}", it.why)]));
    let totals = format!(
        "{} {attached}, {} ambiguous, {} left. Payments with no attachment: {}.",
        text::count(matched.len(), "file"),
        text::number(ambiguous.len()),
        text::number(left.len()),
        text::number(*payments_without)
    );
    [table.lines(), vec![totals]].concat()
}
