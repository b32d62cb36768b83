//! The file that keeps a log's head outside the database: torn, out of reach, and shared by two servers.

use std::{
    fs,
    path::{Path, PathBuf},
    pin::pin,
};

use countersign::{Claim, Command, Database, Error, Keys, Ledger, StoreError};
use futures_util::{FutureExt, future::join_all};

use crate::{
    office::{Office, payment, until},
    story::code,
};

/// The place of the file's newer line, and the size that it gives.
fn newest(data_dir: &Path) -> (usize, u64) {
    let text = fs::read_to_string(data_dir.join("keys/main.head")).unwrap();
    let field = |line: &str, nth| line.split(' ').nth(nth).unwrap().parse::<u64>().unwrap();
    let (place, line) = text.lines().enumerate().max_by_key(|(_, line)| field(line, 1)).unwrap();
    (place, field(line, 2))
}

pub fn saved_size(data_dir: &Path) -> u64 {
    newest(data_dir).1
}

impl Office {
    pub fn saved_size(&self) -> u64 {
        saved_size(self.folder.path())
    }

    async fn anchored() -> Self {
        let office = Self::open().await;
        office.database.save_heads_in(&office.keys);
        office
    }

    /// As another server on the same data folder has it.
    async fn neighbour(&self) -> Ledger {
        let database = Database::connect(&self.url).await.unwrap();
        database.save_heads_in(&Keys::in_data_dir(&self.folder));
        database.ledger("main").await.unwrap()
    }

    fn head_path(&self) -> PathBuf {
        self.folder.path().join("keys/main.head")
    }

    fn tear_line(&self, place: usize) {
        let mut bytes = fs::read(self.head_path()).unwrap();
        bytes[place * 4096 + 20..][..30].fill(b'0');
        fs::write(self.head_path(), bytes).unwrap();
    }
}

#[tokio::test]
async fn a_claim_is_not_answered_while_its_head_cannot_be_saved() {
    let office = Office::anchored().await;
    let claim = Command::claim(&office.approved("250").await, Claim::new()).idempotency_key("once");
    let (file, aside) = (office.head_path(), office.folder.path().join("aside"));
    fs::rename(&file, &aside).unwrap();
    fs::create_dir(&file).unwrap();

    assert_eq!(code(office.payer.run(claim.clone()).await), "unavailable");
    assert_eq!(code(office.payer.run(claim.clone()).await), "unavailable");
    fs::remove_dir(&file).unwrap();
    fs::rename(aside, file).unwrap();

    assert!(office.payer.run(claim).await.unwrap().replayed);
    assert_eq!(office.saved_size(), 4);
}

#[tokio::test]
async fn a_save_that_is_torn_leaves_the_one_before_it() {
    let (office, paid, _) = Office::with_a_forgotten_claim().await;
    let (newer, _) = newest(office.folder.path());
    let claim =
        async || office.neighbour().await.acting_as("payer").unwrap().claim(&paid, Claim::new()).await;

    office.tear_line(1 - newer);
    assert!(matches!(claim().await, Err(Error::Store(StoreError::Forked { saved: 6, .. }))));

    office.tear_line(newer);
    assert!(claim().await.unwrap_err().to_string().contains("this is not a saved head"));
    fs::remove_file(office.head_path()).unwrap();
    assert_eq!(office.ledger.accept_restore(&office.keys, "the file was damaged").await.unwrap(), 2);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_head_that_the_writer_went_through_is_not_proved_from_the_database_again() {
    let office = Office::anchored().await;
    let (first, second) = (office.approved("250").await, office.approved("300").await);
    office.neighbour().await.acting_as("payer").unwrap().claim(&first, Claim::new()).await.unwrap();
    office.ana.submit(payment("1")).await.unwrap();
    // A proof that read this leaf would fail.
    office.alter_events("leaf = leaf || ' ' WHERE position = 6").await;

    office.payer.claim(&second, Claim::new()).await.unwrap();

    assert_eq!(office.saved_size(), 8);
}

#[tokio::test]
async fn a_first_head_is_worked_out_from_every_leaf() {
    let office = Office::open().await;
    office.ana.run_all(vec![Command::submit(payment("1")); 100]).await.unwrap();
    fs::remove_file(office.head_path()).unwrap();
    office.alter_events("leaf = leaf || ' ' WHERE position = 6").await;

    assert_eq!(code(office.ledger.checkpoint(&office.keys).await), "unavailable");
}

/// What the writer has seen since may be another server's commit, which no standby has.
#[tokio::test]
async fn a_claim_saves_the_head_of_its_own_commit_and_no_later_one() {
    let office = Office::anchored().await;
    let request = office.approved("250").await;
    let mut slow = pin!(office.payer.claim(&request, Claim::new()));
    assert!(slow.as_mut().now_or_never().is_none());
    until("it is committed", async || office.log_size().await == 4).await;
    office.ana.submit(payment("1")).await.unwrap();

    slow.await.unwrap();

    assert_eq!(office.saved_size(), 4);
}

#[tokio::test]
async fn what_a_neighbour_released_is_not_released_again_by_a_server_that_never_saw_it() {
    let office = Office::anchored().await;
    let (first, second) = (office.approved("250").await, office.approved("300").await);
    // This caller goes no further than the writer's queue for now, so the neighbour's later head is on file first.
    let mut overtaken = pin!(office.payer.claim(&first, Claim::new()));
    assert!(overtaken.as_mut().now_or_never().is_none());
    until("it is committed", async || office.log_size().await == 6).await;
    office.back_up().await;
    office.neighbour().await.acting_as("payer").unwrap().claim(&second, Claim::new()).await.unwrap();
    overtaken.await.unwrap();
    office.fall_back().await;

    let answer = office.payer.claim(&second, Claim::new()).await;

    assert!(matches!(answer, Err(Error::Store(StoreError::Forked { saved: 7, .. }))), "{answer:?}");
}

#[test]
fn a_crowd_of_signers_leaves_a_thread_for_the_one_whose_turn_it_is() {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().max_blocking_threads(2).build().unwrap().block_on(async {
        let office = Office::open().await;

        let signed = join_all((0..20).map(|_| office.ledger.checkpoint(&office.keys))).await;

        assert!(signed.iter().all(Result::is_ok), "{signed:?}");
    });
}
