//! A connection that breaks around the commit. The caller hears the truth or `unavailable`, and a second try
//! makes no second event.

use std::{
    io,
    sync::{Arc, Mutex},
};

use countersign::{Claim, Command, Database, MAX_BATCH, Session, State};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpListener, TcpStream, UnixStream},
    sync::oneshot,
};
use tokio_postgres::config::Host;

use crate::{
    databases::direct,
    office::{Office, payment},
    story::code,
};

/// A writer that knows where the log ends commits with this one statement.
const APPEND: &[u8] = b"countersign.commit(";
/// One that does not, as at its first command, opens a transaction and ends it with this.
const COMMIT: &[u8] = b"COMMIT\0";
/// In a crowd, this follows each append.
pub const CHAIN: &[u8] = b"COMMIT AND CHAIN\0";
/// The last message of each statement that has parameters.
const SYNC: &[u8] = b"S\0\0\0\x04";
/// The start of PostgreSQL's last message in each answer.
const READY_FOR_QUERY: &[u8] = b"Z\0\0\0\x05";

#[derive(Debug, Clone, Copy)]
struct Cut {
    at: &'static [u8],
    /// The statement gets through, and only its answer is lost.
    is_delivered: bool,
    stays_down: bool,
}

/// Keeps the next append from the database until another statement has come behind it.
struct Hold {
    has_begun: oneshot::Sender<()>,
    /// How many of the two are carried out, unanswered, before the line is cut. It stays whole with `None`.
    cut_after: Option<usize>,
}

#[derive(Default)]
struct Line {
    next_hold: Option<Hold>,
    next_cut: Option<Cut>,
    is_down: bool,
    next_pause: Option<&'static [u8]>,
    is_paused: bool,
    bytes_answered: usize,
}

/// Relays from a loopback port to the test's own database, and cuts the line when it is told to.
pub struct Proxy {
    pub url: String,
    line: Arc<Mutex<Line>>,
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

impl Proxy {
    pub async fn to(url: &str) -> Self {
        let config: tokio_postgres::Config = url.parse().unwrap();
        let database = (config.get_hosts()[0].clone(), config.get_ports().first().copied().unwrap_or(5432));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (user, name) = (config.get_user().unwrap(), config.get_dbname().unwrap());
        let url = format!("postgres://{user}@{}/{name}?sslmode=disable", listener.local_addr().unwrap());
        let proxy = Self { url, line: Arc::default() };
        let line = proxy.line.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, database.clone(), line.clone()));
            }
        });
        proxy
    }

    /// It has a new writer.
    pub async fn session(&self, token: &str) -> Session {
        Database::connect(&self.url).await.unwrap().session(token).await.unwrap()
    }

    /// Runs `second` while the append of `first` is under way. Each must fill a batch, or the writer would wait.
    pub async fn one_behind_the_other<A, B>(
        &self,
        cut_after: Option<usize>,
        first: impl Future<Output = A>,
        second: impl Future<Output = B>,
    ) -> (A, B) {
        let (has_begun, is_held) = oneshot::channel();
        self.line.lock().unwrap().next_hold = Some(Hold { has_begun, cut_after });
        let first = async {
            let answer = first.await;
            assert!(self.line.lock().unwrap().next_hold.is_none(), "no append was held");
            answer
        };
        tokio::join!(first, async {
            is_held.await.unwrap();
            second.await
        })
    }

    /// Passes nothing on from these bytes on, and closes no connection. So it looks to either end when the other is
    /// paused.
    pub fn pause_at(&self, bytes: &'static [u8]) {
        self.line.lock().unwrap().next_pause = Some(bytes);
    }

    pub fn is_paused(&self) -> bool {
        self.line.lock().unwrap().is_paused
    }

    /// How much the database has sent since the last call.
    pub fn take_bytes_answered(&self) -> usize {
        std::mem::take(&mut self.line.lock().unwrap().bytes_answered)
    }

    /// A new writer for the payer. With `APPEND` it has already made a commit.
    async fn payer_about_to_be_cut(&self, office: &Office, cut: Cut) -> Session {
        let payer = self.session(office.token("payer")).await;
        if cut.at == APPEND {
            payer.submit(payment("1")).await.unwrap();
        }
        self.line.lock().unwrap().next_cut = Some(cut);
        payer
    }

    fn mend(&self) {
        let line = std::mem::take(&mut *self.line.lock().unwrap());
        assert!(line.next_cut.is_none(), "the line was never cut");
    }
}

async fn relay(client: TcpStream, (host, port): (Host, u16), line: Arc<Mutex<Line>>) -> io::Result<()> {
    client.set_nodelay(true)?;
    match host {
        Host::Tcp(name) => pass_on(client, TcpStream::connect((name, port)).await?, line).await,
        Host::Unix(folder) => {
            pass_on(client, UnixStream::connect(folder.join(format!(".s.PGSQL.{port}"))).await?, line).await
        }
    }
}

async fn pass_on(
    mut client: TcpStream,
    mut server: impl AsyncRead + AsyncWrite + Unpin,
    line: Arc<Mutex<Line>>,
) -> io::Result<()> {
    let (mut asked, mut answered) = (Vec::with_capacity(1 << 16), Vec::with_capacity(1 << 16));
    let mut cut: Option<Cut> = None;
    loop {
        tokio::select! {
            count = client.read_buf(&mut asked) => {
                if count? == 0 || line.lock().unwrap().is_down {
                    return Ok(());
                }
                let pause = line.lock().unwrap().next_pause.take_if(|bytes| holds(&asked, bytes));
                if let Some(bytes) = pause {
                    let start = asked.windows(bytes.len()).position(|window| window == bytes).unwrap();
                    server.write_all(&asked[..start]).await?;
                    line.lock().unwrap().is_paused = true;
                }
                if line.lock().unwrap().is_paused {
                    return std::future::pending().await;
                }
                let hold = line.lock().unwrap().next_hold.take_if(|_| holds(&asked, APPEND));
                if let Some(Hold { has_begun, cut_after }) = hold {
                    let first = rest_of_statement(&mut client, std::mem::take(&mut asked)).await?;
                    has_begun.send(()).unwrap();
                    let both = [first, rest_of_statement(&mut client, Vec::new()).await?];
                    if let Some(count) = cut_after {
                        assert!(holds(&both[1], APPEND), "no batch was sent behind the first");
                        return carry_out(&both[..count], server).await;
                    }
                    asked = both.concat();
                }
                cut = cut.or_else(|| line.lock().unwrap().next_cut.take_if(|cut| holds(&asked, cut.at)));
                if cut.is_some_and(|cut| !cut.is_delivered) {
                    break;
                }
                server.write_all(&asked).await?;
                asked.clear();
            }
            count = server.read_buf(&mut answered) => {
                if count? == 0 || (cut.is_some() && holds(&answered, READY_FOR_QUERY)) {
                    break;
                }
                if cut.is_none() {
                    line.lock().unwrap().bytes_answered += answered.len();
                    client.write_all(&answered).await?;
                    answered.clear();
                }
            }
        }
    }
    line.lock().unwrap().is_down |= cut.is_some_and(|cut| cut.stays_down);
    Ok(())
}

async fn rest_of_statement(client: &mut TcpStream, mut so_far: Vec<u8>) -> io::Result<Vec<u8>> {
    while !(so_far.ends_with(CHAIN) || (so_far.ends_with(SYNC) && !holds(&so_far, APPEND))) {
        so_far.push(client.read_u8().await?);
    }
    Ok(so_far)
}

async fn carry_out(
    statements: &[Vec<u8>],
    mut server: impl AsyncRead + AsyncWrite + Unpin,
) -> io::Result<()> {
    for statement in statements {
        server.write_all(statement).await?;
        let mut answer = Vec::new();
        while !(answer.ends_with(READY_FOR_QUERY) && holds(&answer, COMMIT)) {
            answer.push(server.read_u8().await?);
        }
    }
    Ok(())
}

fn every_cut(stays_down: bool) -> impl Iterator<Item = Cut> {
    [APPEND, COMMIT]
        .into_iter()
        .flat_map(move |at| [false, true].map(|is_delivered| Cut { at, is_delivered, stays_down }))
}

#[tokio::test]
async fn a_writer_that_can_connect_again_finds_out_and_gives_the_true_answer() {
    let office = Office::open().await;
    let proxy = Proxy::to(&office.url).await;
    for cut in every_cut(false) {
        let approved = office.approved("250").await;
        let payer = proxy.payer_about_to_be_cut(&office, cut).await;

        let claimed =
            payer.claim(&approved, Claim::new()).await.unwrap_or_else(|error| panic!("{cut:?}: {error}"));

        proxy.mend();
        assert_eq!(office.request(approved.id).await, claimed, "{cut:?}");
        assert!(office.refusals_of(&approved).await.is_empty(), "{cut:?}");
        assert_eq!(code(payer.claim(approved.id, Claim::new()).await), "invalid_transition", "{cut:?}");
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn one_that_cannot_says_unavailable_and_the_same_key_later_makes_no_second_event() {
    let office = Office::open().await;
    let proxy = Proxy::to(&office.url).await;
    for cut in every_cut(true) {
        let approved = office.approved("250").await;
        let claim = Command::claim(&approved, Claim::new()).idempotency_key(approved.id.to_string());
        let payer = proxy.payer_about_to_be_cut(&office, cut).await;

        assert_eq!(code(payer.run(claim.clone()).await), "unavailable", "{cut:?}");
        assert_eq!(code(payer.request(approved.id).await), "unavailable", "{cut:?}");
        proxy.mend();
        let again = payer.run(claim).await.unwrap();

        assert_eq!((again.replayed, again.request.state), (cut.is_delivered, State::Executing), "{cut:?}");
        assert_eq!(office.events_of(&approved).await, ["submitted", "voted", "claimed"], "{cut:?}");
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn two_batches_that_are_cut_off_together_each_take_effect_once_and_get_the_true_answer() {
    let office = Office::open().await;
    let proxy = Proxy::to(&direct(&office.url)).await;
    for committed in 0..=2 {
        let payer = proxy.session(office.token("payer")).await;
        // Made through the payer's writer, they are in its cache. So the second batch has nothing to read, and is sent
        // behind the first however slow the database is.
        let [ana, ben] = ["ana", "ben"].map(|name| payer.ledger().acting_as(name).unwrap());
        let approved = async || ben.approve(&ana.submit(payment("250")).await.unwrap()).await.unwrap();
        let (one, other) = (approved().await, approved().await);
        // Each claim is repeated to fill its batch. The second batch starts with a rival for what the first claims.
        let ahead = vec![Command::claim(&one, Claim::new()); MAX_BATCH];
        let mut behind = vec![Command::claim(&one, Claim::new())];
        behind.resize(MAX_BATCH, Command::claim(&other, Claim::new()));

        let (first, second) =
            proxy.one_behind_the_other(Some(committed), payer.run_all(ahead), payer.run_all(behind)).await;

        let answers = first.unwrap().into_iter().chain(second.unwrap()).enumerate();
        let claimed = Vec::from_iter(answers.filter_map(|(nth, answer)| Some((nth, answer.ok()?.request))));
        let [one, other] = [payer.request(one.id).await.unwrap(), payer.request(other.id).await.unwrap()];
        assert_eq!(claimed, [(0, one.clone()), (MAX_BATCH + 1, other.clone())], "{committed}");
        for (request, refused) in [(&one, MAX_BATCH), (&other, MAX_BATCH - 2)] {
            assert_eq!(office.events_of(request).await, ["submitted", "voted", "claimed"], "{committed}");
            assert_eq!(office.refusals_of(request).await.len(), refused, "{committed}");
        }
    }
    office.assert_sound().await;
}
