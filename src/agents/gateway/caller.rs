//! The client's end of one request: what it is told while it waits, and its answer.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::message::{Id, Message, Object, Reply, Request};
use super::protocol::{self, CAPABILITIES, META, PROGRESS, PROGRESS_TOKEN, SUBSCRIPTION};

/// For a client that has stopped reading.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Caller {
    id: Id,
    pub is_stateless: bool,
    /// Whether the client can offer its user a link to open.
    pub opens_links: bool,
    progress_token: Option<Id>,
    /// How often the gateway has reported progress. The server's own counts on from there, since it must only grow.
    steps: AtomicU32,
    replies: mpsc::Sender<Message>,
    cancelled: CancellationToken,
}

impl Caller {
    /// `capabilities` are those of the session, if there is one.
    pub fn new(
        request: &Request,
        capabilities: Option<&Object>,
        replies: mpsc::Sender<Message>,
        cancelled: CancellationToken,
    ) -> Self {
        let meta = request.params.object(META);
        let capabilities = meta.get(CAPABILITIES).or_else(|| capabilities.cloned()).unwrap_or_default();
        Self {
            id: request.id.clone(),
            is_stateless: protocol::revision(&request.params).is_some(),
            opens_links: capabilities.object("elicitation").raw("url").is_some(),
            progress_token: meta.get(PROGRESS_TOKEN),
            steps: AtomicU32::new(0),
            replies,
            cancelled,
        }
    }

    pub fn wants_progress(&self) -> bool {
        self.progress_token.is_some()
    }

    pub fn is_gone(&self) -> bool {
        self.cancelled.is_cancelled() || self.replies.is_closed()
    }

    /// Ends when the client cancels the request, hangs up, or is answered.
    pub async fn gone(&self) {
        self.cancelled.run_until_cancelled(self.replies.closed()).await;
    }

    /// A client that is not keeping up misses it.
    pub fn tell(&self, message: Message) {
        if !self.is_gone() {
            let _ = self.replies.try_send(message);
        }
    }

    pub fn show_progress(&self, text: &str) {
        if let Some(token) = &self.progress_token {
            let step = self.steps.fetch_add(1, Ordering::Relaxed);
            let params =
                Object::default().with(PROGRESS_TOKEN, token).with("progress", step).with("message", text);
            self.tell(Message::notification(PROGRESS, params));
        }
    }

    /// Passes on a notification of the server's about this request, under the client's own names for it.
    pub fn relay(&self, method: &str, mut params: Object) {
        if method == PROGRESS {
            let Some(token) = &self.progress_token else { return };
            params = params.with(PROGRESS_TOKEN, token);
            let steps = f64::from(self.steps.load(Ordering::Relaxed));
            for name in ["progress", "total"] {
                if let Some(figure) = params.get::<f64>(name) {
                    params = params.with(name, figure + steps);
                }
            }
        } else if params.object(META).raw(SUBSCRIPTION).is_some() {
            params = self.as_its_subscription(params);
        }
        self.tell(Message::notification(method, params));
    }

    /// Marks a notification or a result as belonging to the subscription that this request opened.
    pub fn as_its_subscription(&self, fields: Object) -> Object {
        let meta = fields.object(META).with(SUBSCRIPTION, &self.id);
        fields.with(META, meta)
    }

    /// The start of a result of the gateway's own.
    pub fn result(&self, kind: &str) -> Object {
        if self.is_stateless { Object::default().with("resultType", kind) } else { Object::default() }
    }

    pub async fn answer(&self, reply: Reply) {
        if !self.is_gone() {
            // This frees the id, which the client may use again as soon as it has the answer.
            self.cancelled.cancel();
            let response = Message::Response { id: Some(self.id.clone()), reply };
            let _ = self.replies.send_timeout(response, ANSWER_TIMEOUT).await;
        }
    }
}

/// A request that ends with no answer frees its id too.
impl Drop for Caller {
    fn drop(&mut self) {
        self.cancelled.cancel();
    }
}
