//! A connection that breaks around the commit. The caller hears the truth or `unavailable`, and a second try
//! makes no second event.

use std::{
    io,
    sync::{Arc, Mutex},
};

use countersign::{Claim, Command, Database, Session, State};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpListener, TcpStream, UnixStream},
};
use tokio_postgres::config::Host;

use crate::{
    office::{Office, payment},
    story::code,
};

/// A writer that knows where the log ends commits with this one statement.
const APPEND: &[u8] = b"countersign.append(";
/// One that does not, as at its first command, opens a transaction and ends it with this.
const COMMIT: &[u8] = b"COMMIT\0";
/// The start of PostgreSQL's last message in each answer.
const READY_FOR_QUERY: &[u8] = b"Z\0\0\0\x05";

#[derive(Debug, Clone, Copy)]
struct Cut {
    at: &'static [u8],
    /// The statement gets through, and only its answer is lost.
    is_delivered: bool,
    stays_down: bool,
}

#[derive(Default)]
struct Line {
    next_cut: Option<Cut>,
    is_down: bool,
}

/// Relays from a loopback port to the test's own database, and cuts the line when it is told to.
struct Proxy {
    url: String,
    line: Arc<Mutex<Line>>,
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

impl Proxy {
    async fn to(url: &str) -> Self {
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

    /// A new writer for the payer. With `APPEND` it has already made a commit.
    async fn payer_about_to_be_cut(&self, office: &Office, cut: Cut) -> Session {
        let payer = Database::connect(&self.url).await.unwrap().session(office.token("payer")).await.unwrap();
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
                    client.write_all(&answered).await?;
                    answered.clear();
                }
            }
        }
    }
    line.lock().unwrap().is_down |= cut.is_some_and(|cut| cut.stays_down);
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
