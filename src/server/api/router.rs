//! Turns typed handlers into routes, and makes the checks that all routes share.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::{Uri, header};
use axum::routing::{MethodFilter, MethodRouter, get, on};

use super::call::{Call, discard, receive};
use super::openapi::{self, Operation};
use super::typed::{Input, Output, parse_query};
use crate::api::Problem;
use crate::domain::Refusal;
use crate::server::app::App;

/// Any `async fn(Call, I) -> Result<O, Problem>` whose `I` is an [`Input`] and whose `O` is an [`Output`].
pub trait Handler<I, O>: Clone + Send + Sync + 'static {
    fn handle(self, call: Call, input: I) -> impl Future<Output = Result<O, Problem>> + Send;
}

impl<I, O, F, H> Handler<I, O> for H
where
    H: FnOnce(Call, I) -> F + Clone + Send + Sync + 'static,
    F: Future<Output = Result<O, Problem>> + Send,
{
    fn handle(self, call: Call, input: I) -> impl Future<Output = Result<O, Problem>> + Send {
        self(call, input)
    }
}

/// The router and the OpenAPI document, which are built together.
pub struct Api {
    app: Arc<App>,
    router: Router,
    operations: Vec<Operation>,
}

impl Api {
    pub fn new(app: Arc<App>) -> Self {
        Self { app, router: Router::new(), operations: Vec::new() }
    }

    pub fn get<I: Input, O: Output>(&mut self, path: &str, handler: impl Handler<I, O>) -> &mut Operation {
        self.with_token(MethodFilter::GET, Operation::get(path), handler)
    }

    pub fn post<I: Input, O: Output>(&mut self, path: &str, handler: impl Handler<I, O>) -> &mut Operation {
        self.with_token(MethodFilter::POST, Operation::post(path), handler)
    }

    fn with_token<I: Input, O: Output>(
        &mut self,
        method: MethodFilter,
        mut operation: Operation,
        handler: impl Handler<I, O>,
    ) -> &mut Operation {
        I::describe(&mut operation);
        O::describe(&mut operation);
        let (app, parameters) = (self.app.clone(), operation.query_parameters());
        let serve = move |request: Request| async move {
            answer(app, parameters, request, move |call, input: I| handler.handle(call, input)).await
        };
        self.add(operation, on(method, serve))
    }

    /// A route whose body is a file, which the handler reads as it arrives.
    pub fn post_file<I: Input, O: Output>(
        &mut self,
        path: &str,
        handler: impl Handler<(I, Body), O>,
    ) -> &mut Operation {
        let mut operation = Operation::post(path);
        operation.file_body();
        I::describe(&mut operation);
        O::describe(&mut operation);
        let (app, parameters) = (self.app.clone(), operation.query_parameters());
        let serve = move |request: Request| async move {
            let ((parts, body), timeout) = (request.into_parts(), app.limits.timeout);
            let mut unread = Some(body);
            let handle = |call, input: I| handler.handle(call, (input, unread.take().unwrap_or_default()));
            let answer = answer(app, parameters, Request::from_parts(parts, Body::empty()), handle).await;
            if let Some(body) = unread {
                let _ = tokio::time::timeout(timeout.into(), discard(body)).await;
            }
            answer
        };
        self.add(operation, on(MethodFilter::POST, serve))
    }

    /// A route that takes no token and no input.
    pub fn get_open<O: Output, F: Future<Output = Result<O, Problem>> + Send>(
        &mut self,
        path: &str,
        handler: impl FnOnce(Arc<App>) -> F + Clone + Send + Sync + 'static,
    ) -> &mut Operation {
        let (app, mut operation) = (self.app.clone(), Operation::get(path));
        O::describe(operation.without_token());
        let serve = move |uri: Uri| async move {
            refuse_unknown(&uri, &[])?;
            handler(app).await
        };
        self.add(operation, get(serve))
    }

    fn add(&mut self, operation: Operation, route: MethodRouter) -> &mut Operation {
        self.router = std::mem::take(&mut self.router).route(&operation.path, route);
        let index = self.operations.len();
        self.operations.push(operation);
        &mut self.operations[index]
    }

    pub fn finish(self) -> Router {
        let document = ([(header::CONTENT_TYPE, "application/json")], openapi::document(self.operations));
        let serve = move |uri: Uri| async move {
            refuse_unknown(&uri, &[]).map(|()| document).map_err(Problem::from)
        };
        self.router.route("/openapi.json", get(serve))
    }
}

/// Authenticates a call and parses its input. `parameters` are the only ones that its query may hold.
async fn answer<I: Input, O, F: Future<Output = Result<O, Problem>>>(
    app: Arc<App>,
    parameters: Option<Arc<[String]>>,
    request: Request,
    handle: impl FnOnce(Call, I) -> F,
) -> Result<O, Problem> {
    let (session, received) = receive(&app, request).await?;
    let answer = async {
        if let Some(parameters) = &parameters {
            refuse_unknown(&received.parts.uri, parameters)?;
        }
        let (input, idempotency_key) = (I::read(&received)?, received.idempotency_key()?);
        let headers = received.parts.headers;
        handle(Call { app, session: session.clone(), headers, idempotency_key }, input).await
    };
    let answer = answer.await;
    // Tokens are cached. One that has been revoked must not learn what was wrong with its input.
    if answer.as_ref().is_err_and(|problem| matches!(problem.status, 400 | 404 | 413)) {
        session.identity().await?;
    }
    answer
}

/// A caller who believes in a parameter such as `dry_run` must not get the real thing.
fn refuse_unknown(uri: &Uri, known: &[String]) -> Result<(), Refusal> {
    let given: Vec<(String, String)> = parse_query(uri)?;
    let Some((name, _)) = given.iter().find(|(name, _)| !known.contains(name)) else { return Ok(()) };
    let takes = if known.is_empty() { "none".into() } else { known.join(", ") };
    let name = String::from_iter(name.chars().take(200));
    Err(Refusal::invalid(name, format!("unknown query parameter; this route takes {takes}")))
}
