//! The export, as one ZIP file. It is whole before its first byte is sent, and never in memory.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;

use axum::response::Response;
use tokio::sync::Semaphore;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Error;
use crate::api::Problem;
use crate::server::api::reports::send_file;
use crate::server::web::{PageError, Visitor};

/// Each takes room on the disk for two copies of the log.
static PERMITS: Semaphore = Semaphore::const_new(2);
const BUSY: &str = "the server is busy with other exports; try again in a while";
/// Past this a member needs ZIP64, even if compression makes it a little larger.
const LARGE_BYTES: u64 = 3 << 30;

pub async fn download(visitor: Visitor) -> Result<Response, PageError> {
    visitor.session.oversight().await?;
    let permit = PERMITS.try_acquire().map_err(|_| Problem::rate_limited(BUSY))?;
    let (ledger, folder) = (visitor.session.ledger(), tempfile::tempdir().map_err(failed)?);
    let events = ledger
        .export_up_to(visitor.site.app.witnessed_checkpoint(ledger, false).await?, folder.path())
        .await?;
    // The work holds the permit and the folder, since it may outlive a caller who hangs up.
    let packing = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        pack(folder.path())
    });
    let (archive, length) = packing.await.map_err(io::Error::from).flatten().map_err(failed)?;
    Ok(send_file(
        archive,
        length,
        "application/zip",
        &format!("{}-export-{events}-events.zip", ledger.name()),
    ))
}

fn failed(error: io::Error) -> Error {
    Error::Export(format!(
        "cannot use a temporary file: {error}; set TMPDIR to a folder with room for two copies of the log"
    ))
}

/// Returns the archive, ready to be read, and its length.
fn pack(folder: &Path) -> io::Result<(File, u64)> {
    let mut archive = ZipWriter::new(tempfile::tempfile()?);
    add_folder(&mut archive, folder, "")?;
    let mut file = archive.finish()?;
    let length = file.metadata()?.len();
    file.rewind()?;
    Ok((file, length))
}

fn add_folder(archive: &mut ZipWriter<File>, folder: &Path, prefix: &str) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, about) = (format!("{prefix}{}", entry.file_name().to_string_lossy()), entry.metadata()?);
        if about.is_dir() {
            add_folder(archive, &entry.path(), &format!("{name}/"))?;
        } else {
            archive.start_file(name, SimpleFileOptions::default().large_file(about.len() > LARGE_BYTES))?;
            io::copy(&mut File::open(entry.path())?, archive)?;
        }
    }
    Ok(())
}
