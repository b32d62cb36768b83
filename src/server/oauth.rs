//! Calls to an OAuth provider, for single sign-on and for mail. They carry secrets, so none goes in the clear.

use std::error::Error;
use std::iter;
use std::pin::Pin;
use std::time::Duration;

use openidconnect::{AsyncHttpClient, HttpRequest, HttpResponse};
use reqwest::Url;

use crate::outbound;

const TIMEOUT: Duration = Duration::from_secs(10);
const MAX_ANSWER_BYTES: usize = 1 << 20;

/// Our HTTP client, and so our TLS settings, in the form that `openidconnect` takes.
pub struct Http(reqwest::Client);

#[derive(Debug, thiserror::Error)]
pub enum HttpError {
    #[error(transparent)]
    Failed(#[from] reqwest::Error),
    #[error("it names an endpoint that is not https")]
    InTheClear,
    #[error("its answer is larger than 1 MiB")]
    TooLarge,
}

impl Http {
    pub fn new(provider: &Url) -> Result<Self, Box<dyn Error + Send + Sync>> {
        Ok(Self(outbound::client_for(provider)?.timeout(TIMEOUT).build()?))
    }

    pub async fn post_form(&self, url: Url, form: String) -> Result<HttpResponse, HttpError> {
        let request = self.0.post(url).header("content-type", "application/x-www-form-urlencoded");
        self.execute(request.header("accept", "application/json").body(form).build()?).await
    }

    async fn execute(&self, request: reqwest::Request) -> Result<HttpResponse, HttpError> {
        if !is_private_channel(request.url()) {
            return Err(HttpError::InTheClear);
        }
        let (mut answer, mut response) = (self.0.execute(request).await?, HttpResponse::default());
        (*response.status_mut(), *response.headers_mut()) = (answer.status(), answer.headers().clone());
        while let Some(chunk) = answer.chunk().await? {
            response.body_mut().extend(chunk);
            if response.body().len() > MAX_ANSWER_BYTES {
                return Err(HttpError::TooLarge);
            }
        }
        Ok(response)
    }
}

impl<'a> AsyncHttpClient<'a> for Http {
    type Error = HttpError;
    type Future = Pin<Box<dyn Future<Output = Result<HttpResponse, HttpError>> + Send + 'a>>;

    fn call(&'a self, request: HttpRequest) -> Self::Future {
        Box::pin(async move { self.execute(request.try_into()?).await })
    }
}

/// Whether nobody on the network can read or change what is sent there.
pub fn is_private_channel(url: &Url) -> bool {
    url.scheme() == "https" || (url.scheme() == "http" && outbound::is_loopback(url))
}

/// An error with all that led to it.
pub fn causes(error: &dyn Error) -> String {
    Vec::from_iter(iter::successors(Some(error), |&error| error.source()).map(ToString::to_string)).join(": ")
}
