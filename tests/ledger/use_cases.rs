//! The use cases of a payment run, through the library alone, with each kind of client.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
};

use countersign::{
    Accepted, Amendment, Command, Filter, Identity, Page, Recorded, Refusal, Request, RequestId, Session,
    State,
    client::{Answers, Call, Client, ClientError, FileRecord, Remote},
    payments::{
        import::{Import, ImportOptions, Replacement},
        runs::{Review, Row, Verb, Why},
    },
};
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::{
    office::{Office, json, payment},
    program::Served,
    story::pounds,
};

const LIST: &str =
    "Supplier,Invoice,Amount\nPaper Ltd,P-1,£250.00\nSteel Ltd,S-1,£300.00\nWater plc,W-1,£80.00\n";

fn remote(served: &Served, office: &Office, name: &str) -> Remote {
    Remote::new(&served.url, office.token(name)).unwrap()
}

fn plan(list: &str) -> Import {
    let mut options = ImportOptions::default();
    options.run = Some("june".into());
    Import::plan("june.csv", list.as_bytes(), options).unwrap()
}

async fn import_correct_and_approve(ana: &dyn Client, ben: &dyn Client) {
    let mut steps = Vec::new();
    let summary = plan(LIST).execute(ana, |progress| steps.push(progress.done)).await.unwrap();
    assert_eq!((summary.created, steps), (3, vec![1, 2, 3]));
    assert_eq!(plan(LIST).execute(ana, |_| {}).await.unwrap().reused, 3);

    let corrected = plan(&LIST.replace("250.00", "9000.00").replace("Water plc,W-1", "Gas plc,G-1"));
    let replacement = Replacement::plan(ana, &corrected).await.unwrap();
    assert_eq!(replacement.changes().amended[0].differences[0].field, "amount");
    let stopped = replacement.execute(ben, |_| {}).await.unwrap_err();
    assert!(matches!(stopped.error.refusal(), Some(Refusal::Forbidden(_))), "{stopped}");
    assert!(stopped.to_string().starts_with("line 2: ") && stopped.done.amended == 0, "{stopped}");
    let summary = replacement.execute(ana, |_| {}).await.unwrap();
    assert_eq!([summary.amended, summary.withdrawn, summary.created], [1, 1, 1]);

    let review = Review::of(ben, "june", Verb::Approve).await.unwrap();
    assert_eq!(
        Vec::from_iter(review.rows.iter().map(|row| &row.stands_out[..])),
        [&[Why::Amended][..], &[], &[]]
    );
    let approved = review.choose(Row::is_ordinary).execute(ben, |_| {}).await.unwrap();
    assert_eq!(approved.states[&State::Approved], 2);
    assert_eq!(Vec::from_iter(approved.totals.into_values()), [pounds("380.00").amount()]);

    let review = Review::of(ben, "june", Verb::Reject).await.unwrap();
    let decision = review.choose(|row| !row.is_ordinary()).reason("Not what was agreed");
    assert_eq!(decision.execute(ben, |_| {}).await.unwrap().states[&State::Rejected], 1);
    assert_eq!(Review::of(ben, "july", Verb::Approve).await.unwrap_err().refusal(), Some(Refusal::NotFound));
}

#[tokio::test]
async fn a_run_is_imported_corrected_and_decided_through_a_session() {
    let office = Office::open().await;
    import_correct_and_approve(&office.ana, &office.ben).await;
}

#[tokio::test]
async fn a_run_is_imported_corrected_and_decided_through_a_server() {
    let office = Office::open().await;
    let served = Served::office(&office);
    import_correct_and_approve(&remote(&served, &office, "ana"), &remote(&served, &office, "ben")).await;
}

#[tokio::test]
async fn a_refusal_is_the_same_value_from_a_session_and_from_a_server() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let ben = remote(&served, &office, "ben");
    let (own, large) = (payment("300").subject("ben"), payment("60000"));
    let (own, large) = (office.ana.submit(own).await.unwrap(), office.ana.submit(large).await.unwrap());
    let voted = office.ben.approve(&large).await.unwrap();
    let rejected = office.cho.reject(&office.ana.submit(payment("300")).await.unwrap()).await.unwrap();
    let commands = vec![
        Command::approve(&own),
        Command::approve(&large),
        Command::approve(&voted),
        Command::approve(&rejected),
        Command::withdraw(&own),
        Command::submit(payment("300").run("")),
    ];

    let local = office.ben.run_all(commands.clone()).await.unwrap().into_iter().map(Result::unwrap_err);
    let local = Vec::from_iter(local);

    assert_eq!(
        Vec::from_iter(local.iter().map(Refusal::code)),
        [
            "self_approval",
            "version_conflict",
            "already_voted",
            "invalid_transition",
            "forbidden",
            "invalid_input"
        ]
    );
    let batch: Vec<_> = ben.run_all(commands.clone()).map_ok(Result::unwrap_err).try_collect().await.unwrap();
    assert_eq!(batch, local);
    for (command, refusal) in commands.into_iter().zip(local) {
        assert_eq!(ben.run(command).await.unwrap_err().refusal(), Some(refusal));
    }
}

#[tokio::test]
async fn a_rate_limit_is_transient_and_no_refusal() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let client = Remote::new(format!("http://{}", listener.local_addr().unwrap()), "secret-token").unwrap();
    std::thread::spawn(move || {
        let mut call = BufReader::new(listener.accept().unwrap().0);
        call.by_ref().lines().find(|line| line.as_ref().unwrap().is_empty());
        let body = r#"{"status":429,"code":"rate_limited","detail":"too fast"}"#;
        let head = format!("HTTP/1.1 429 Slow\r\nretry-after: 7\r\ncontent-length: {}\r\n\r\n", body.len());
        call.get_mut().write_all((head + body).as_bytes()).unwrap();
        let _until_the_client_hangs_up = call.read_to_end(&mut Vec::new());
    });

    let error = client.run(Command::submit(payment("300"))).await.unwrap_err();

    assert!(error.is_transient() && error.refusal().is_none());
    assert!(matches!(error, ClientError::Server(problem) if problem.status == 429));
    assert!(!format!("{client:?}").contains("secret-token"));
}

/// A ledger with room for only so many commands in a batch, whose every other page is empty.
struct Cramped {
    session: Session,
    room: usize,
}

impl Client for Cramped {
    fn identity(&self) -> Call<'_, Identity> {
        Client::identity(&self.session)
    }

    fn request(&self, id: RequestId) -> Call<'_, Request> {
        Client::request(&self.session, id)
    }

    fn terms<'a>(
        &'a self,
        wanted: &'a [(RequestId, countersign::Version)],
    ) -> Call<'a, Vec<countersign::RecordedTerms>> {
        Client::terms(&self.session, &wanted[..1])
    }

    fn witnessed<'a>(&'a self, key: Option<&'a str>) -> Call<'a, countersign::Witnessed> {
        self.session.witnessed(key)
    }

    fn list<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>> {
        Box::pin(async move {
            let (mut filter, cursor) = (filter.clone(), filter.cursor.clone());
            let resumed = cursor.as_deref().and_then(|cursor| cursor.strip_prefix("after an empty page "));
            (filter.limit, filter.cursor) = (Some(2), resumed.map(String::from).or(cursor.clone()));
            let mut page = self.session.list(&filter).await?;
            if let (None, Some(cursor)) = (resumed, &cursor) {
                (page.items, page.next) = (Vec::new(), Some(format!("after an empty page {cursor}")));
            }
            Ok(page)
        })
    }

    fn inbox<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>> {
        Client::inbox(&self.session, filter)
    }

    fn run(&self, command: Command) -> Call<'_, Accepted> {
        Client::run(&self.session, command)
    }

    fn run_all(&self, mut commands: Vec<Command>) -> Answers<'_> {
        let no_room = commands.split_off(self.room.min(commands.len()));
        let no_room = stream::iter(no_room).map(|_| Ok(Err(Refusal::TooLarge("no room".into()))));
        Client::run_all(&self.session, commands).chain(no_room).boxed()
    }

    fn upload<'a>(&'a self, name: &'a str, bytes: Vec<u8>) -> Call<'a, countersign::Attachment> {
        Client::upload(&self.session, name, bytes)
    }

    fn attachment(&self, id: RequestId, sha256: countersign::Digest) -> Call<'_, Vec<u8>> {
        Client::attachment(&self.session, id, sha256)
    }

    fn record(&self, file: FileRecord) -> Call<'_, Recorded> {
        self.session.record(file)
    }

    fn imports_of(&self, sha256: countersign::Digest) -> Call<'_, Vec<countersign::ImportedFile>> {
        Client::imports_of(&self.session, sha256)
    }

    fn runs<'a>(
        &'a self,
        cursor: Option<&'a str>,
        limit: Option<u64>,
    ) -> Call<'a, Page<countersign::Run, String>> {
        Client::runs(&self.session, cursor, limit)
    }

    fn commented<'a>(&'a self, run: &'a str) -> Call<'a, Vec<RequestId>> {
        Client::commented(&self.session, run)
    }

    fn payee<'a>(&'a self, name: &'a str) -> Call<'a, Option<countersign::Payee>> {
        Client::payee(&self.session, name)
    }

    fn payees<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<countersign::Payee, String>> {
        Client::payees(&self.session, cursor)
    }

    fn accounts(&self) -> Call<'_, std::collections::BTreeMap<countersign::Name, countersign::OwnAccount>> {
        Client::accounts(&self.session)
    }

    fn release(&self, order: countersign::ReleaseOrder) -> Call<'_, countersign::Released> {
        Client::release(&self.session, order)
    }

    fn releases<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<countersign::Release, String>> {
        Client::releases(&self.session, cursor)
    }

    fn release_contents(&self, id: countersign::ReleaseId) -> Call<'_, countersign::ReleaseContents> {
        Client::release_contents(&self.session, id)
    }

    fn download(&self, id: countersign::ReleaseId) -> Call<'_, countersign::ReleaseFile> {
        Client::download(&self.session, id)
    }

    fn books<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<countersign::BookRecord, String>> {
        Client::books(&self.session, cursor)
    }

    fn open_books<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<countersign::BookRecord, String>> {
        Client::open_books(&self.session, cursor)
    }

    fn book_records<'a>(
        &'a self,
        ids: &'a [countersign::EntryId],
    ) -> Call<'a, Page<countersign::BookRecord, String>> {
        Client::book_records(&self.session, ids)
    }

    fn unbooked<'a>(
        &'a self,
        since: chrono::NaiveDate,
        cursor: Option<&'a str>,
    ) -> Call<'a, Page<Request, String>> {
        Client::unbooked(&self.session, since, cursor)
    }

    fn payee_names<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<String, String>> {
        Client::payee_names(&self.session, cursor)
    }

    fn post_all(
        &self,
        posts: Vec<countersign::Post>,
    ) -> Call<'_, Vec<Result<countersign::Position, countersign::Refusal>>> {
        Client::post_all(&self.session, posts)
    }

    fn profiles<'a>(
        &'a self,
        kind: countersign::FileKind,
        name: Option<&'a str>,
    ) -> Call<'a, Vec<countersign::SavedProfile>> {
        Client::profiles(&self.session, kind, name)
    }
}

#[tokio::test]
async fn commands_that_found_no_room_are_sent_again_while_some_get_through() {
    let office = Office::open().await;
    office.ana.run_all(vec![Command::submit(payment("250.00").run("june")); 10]).await.unwrap();
    let [stuck, slow] = [0, 3].map(|room| Cramped { session: office.ben.clone(), room });
    let review = Review::of(&slow, "june", Verb::Approve).await.unwrap();
    let (decision, size) = (review.choose(Row::is_ordinary), office.log_size().await);

    let decided = decision.execute(&stuck, |_| {}).await.unwrap();
    assert_eq!(Vec::from_iter(decided.refused.iter().map(|(_, refusal)| refusal.code())), ["too_large"; 10]);

    let decided = decision.execute(&slow, |_| {}).await.unwrap();
    assert_eq!((decided.accepted, decided.refused.len()), (10, 0));
    assert_eq!(office.log_size().await, size + 10);
}

#[tokio::test]
async fn a_review_gives_every_reason_and_keeps_no_long_text() {
    let office = Office::open().await;
    let (long, row) = ("x".repeat(100_000), || payment("250.00").run("june"));
    office.ana.submit(row()).await.unwrap();
    office.ana.submit(row().payload(json(&format!(r#"{{"note":"{long}"}}"#)))).await.unwrap();
    office.ana.submit(row().reason(&long)).await.unwrap();
    let added = office.cho.submit(row().payload(json(r#"{"repeat":"monthly"}"#))).await.unwrap();
    office.cho.amend(&added, Amendment::new().payee("Other Ltd")).await.unwrap();

    let review = Review::of(&office.ben, "june", Verb::Approve).await.unwrap();

    let all = [Why::Amended, Why::AnotherRequester, Why::UnusualPayload];
    let reasons = Vec::from_iter(review.rows.iter().map(|row| &row.stands_out[..]));
    assert_eq!(reasons, [&[][..], &[Why::TooLong], &[Why::TooLong], &all]);
    assert!(format!("{review:?}").len() < long.len());
}
