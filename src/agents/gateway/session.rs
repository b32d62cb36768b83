//! One connection to the server, and what becomes of each message that a client sends for it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use tokio::sync::{Semaphore, mpsc};
use tokio_util::sync::CancellationToken;

use super::Gateway;
use super::call::Call;
use super::caller::Caller;
use super::catalogue::Catalogue;
use super::gate::Gate;
use super::message::{
    INTERNAL_ERROR, INVALID_REQUEST, Id, METHOD_NOT_FOUND, Message, Object, Reply, Request, error,
};
use super::protocol::{self, CANCELLED, DISCOVER, INITIALIZE, INITIALIZED, LISTEN, Treatment};
use super::upstream::{Connection, Outgoing};
use crate::client::ClientError;

const MAX_REQUESTS: u32 = 128;

pub struct Session {
    pub gateway: Arc<Gateway>,
    pub server: Connection,
    pub catalogue: Catalogue,
    /// Cancelled when the client, the server or the gateway goes. No call is forwarded after that.
    pub ending: CancellationToken,
    /// As the client gave them to `initialize`.
    capabilities: OnceLock<Object>,
    is_confirmed: AtomicBool,
    /// What cancels each request. One that has been answered counts as cancelled.
    requests: Mutex<HashMap<Id, CancellationToken>>,
    /// A request holds one of these until it has been answered and reported.
    places: Arc<Semaphore>,
}

impl Session {
    /// `news` gets what the server says outside any request.
    pub fn open(
        gateway: Arc<Gateway>,
        news: mpsc::Sender<Message>,
        ending: CancellationToken,
    ) -> Result<Arc<Self>, ClientError> {
        let server = Connection::open(&gateway.options, news, ending.clone())?;
        let (catalogue, capabilities, is_confirmed, requests) = Default::default();
        let places = Arc::new(Semaphore::new(MAX_REQUESTS as usize));
        Ok(Arc::new(Self {
            gateway,
            server,
            catalogue,
            ending,
            capabilities,
            is_confirmed,
            requests,
            places,
        }))
    }

    /// Withdraws the calls that wait, lets those that were forwarded finish, and leaves the server.
    pub async fn close(&self) {
        self.ending.cancel();
        let _all_finished = self.places.acquire_many(MAX_REQUESTS).await;
        self.places.close();
        self.server.close().await;
    }

    pub fn is_idle(&self) -> bool {
        self.places.available_permits() == MAX_REQUESTS as usize
    }

    /// Returns once the message is under way or, since all else depends on `initialize`, once that is answered.
    /// What answers a request goes to `replies`.
    pub async fn receive(self: &Arc<Self>, message: Message, replies: mpsc::Sender<Message>) {
        match message {
            Message::Request(request) => match self.register(&request.id) {
                Some(settled) => {
                    let is_the_handshake = request.method == INITIALIZE;
                    self.start(request, replies, settled.clone()).await;
                    if is_the_handshake {
                        settled.cancelled().await;
                    }
                }
                None => {
                    refuse(request.id, INVALID_REQUEST, "a request with this id is in hand", &replies).await
                }
            },
            Message::Notification { method, params } if method == CANCELLED => {
                if let Some(request) =
                    params.get::<Id>("requestId").and_then(|id| self.requests.lock().remove(&id))
                {
                    request.cancel();
                }
            }
            Message::Notification { method, .. } if method == INITIALIZED => {
                if !self.is_confirmed.swap(true, Ordering::Relaxed) {
                    self.server.confirm().await;
                }
            }
            // All that a client is ever asked is to open a request's page, and its answer to that is no vote.
            Message::Notification { .. } | Message::Response { .. } => {}
        }
    }

    fn register(&self, id: &Id) -> Option<CancellationToken> {
        let mut requests = self.requests.lock();
        requests.retain(|_, request| !request.is_cancelled());
        (!requests.contains_key(id)).then(|| requests.entry(id.clone()).or_default().clone())
    }

    /// Handles a request in a task of its own, which outlives the client's interest in it.
    pub async fn start(
        self: &Arc<Self>,
        request: Request,
        replies: mpsc::Sender<Message>,
        cancelled: CancellationToken,
    ) {
        let Ok(place) = self.places.clone().try_acquire_owned() else {
            cancelled.cancel();
            return refuse(request.id, INTERNAL_ERROR, "too many requests are in hand", &replies).await;
        };
        let caller = Caller::new(&request, self.capabilities.get(), replies, cancelled);
        let session = self.clone();
        tokio::spawn(async move {
            session.handle(&request, &caller).await;
            drop(place);
        });
    }

    async fn handle(&self, request: &Request, caller: &Caller) {
        let Some((treatment, kept)) = protocol::treatment(&request.method) else {
            return caller
                .answer(Err(error(METHOD_NOT_FOUND, "the gateway does not pass this method on")))
                .await;
        };
        let mut outgoing = Outgoing::new(&request.method, protocol::for_the_server(&request.params, kept));
        outgoing.wants_progress = caller.wants_progress();
        match treatment {
            Treatment::Gated => match Call::read(self, outgoing).await {
                Ok(call) => Gate::new(self, call, caller).run(request.params.get("requestState")).await,
                Err(error) => caller.answer(Err(error)).await,
            },
            Treatment::Passed => tokio::select! {
                reply = self.pass(request, outgoing, caller) => caller.answer(reply).await,
                () = caller.gone() => {}
            },
        }
    }

    async fn pass(&self, request: &Request, mut outgoing: Outgoing, caller: &Caller) -> Reply {
        if request.method == INITIALIZE {
            self.capabilities.get_or_init(|| request.params.object("capabilities"));
            outgoing.params = protocol::introduce_the_gateway(outgoing.params);
        }
        let answer = self.server.ask(outgoing, Some(caller));
        match request.method.as_str() {
            LISTEN => {
                let answer = self.ending.run_until_cancelled(answer).await;
                Ok(caller.as_its_subscription(answer.unwrap_or_else(|| Ok(caller.result("complete")))?))
            }
            INITIALIZE | DISCOVER => {
                let result = answer.await?;
                self.catalogue.learn_name(&result);
                Ok(protocol::offered(result))
            }
            _ => answer.await,
        }
    }
}

async fn refuse(id: Id, code: i64, why: &str, replies: &mpsc::Sender<Message>) {
    let _ = replies.send(Message::Response { id: Some(id), reply: Err(error(code, why)) }).await;
}
