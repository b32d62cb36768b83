//! As much of a browser as the pages need: it keeps cookies and posts forms, and follows no redirect unasked.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use openidconnect::url::form_urlencoded::Serializer;
use reqwest::{Method, RequestBuilder, header::HeaderMap, redirect};

use crate::{api::Api, program::Served};

pub struct Browser {
    http: reqwest::Client,
    /// Change it to go to another server with the same cookies.
    pub url: String,
    pub cookies: Mutex<BTreeMap<String, String>>,
    /// The token in the last form that it was shown.
    csrf: Mutex<String>,
}

#[derive(Debug)]
pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub html: String,
}

impl Browser {
    /// With no cookies.
    #[allow(deprecated, reason = "the program under test uses ring too")]
    pub fn new(server: &Served) -> Self {
        let tls =
            rustls::ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let tls = tls.with_safe_default_protocol_versions().unwrap();
        let tls = tls.with_root_certificates(rustls::RootCertStore::empty()).with_no_client_auth();
        let http = reqwest::Client::builder().tls_backend_preconfigured(tls).no_proxy();
        let http = http.redirect(redirect::Policy::none()).build().unwrap();
        Self { http, url: server.url.clone(), cookies: Mutex::default(), csrf: Mutex::default() }
    }

    /// Signed in by a link, as the holder of a token, and looking at the inbox.
    pub async fn signed_in(server: &Served, token: &str) -> Self {
        let (browser, link) = (Self::new(server), link(server, token).await);
        assert_eq!(browser.use_link(&link).await.location(), "/");
        browser.get("/").await;
        browser
    }

    /// Opens a link, and presses its button.
    pub async fn use_link(&self, link: &str) -> Page {
        self.get(link).await.ok();
        self.post(link, &[]).await
    }

    /// A call with its cookies, to add to and then `send`.
    pub fn call(&self, method: Method, path: &str) -> RequestBuilder {
        let cookies = self.cookies.lock().unwrap();
        let cookies = Vec::from_iter(cookies.iter().map(|(name, value)| format!("{name}={value}")));
        self.http.request(method, format!("{}{path}", self.url)).header("cookie", cookies.join("; "))
    }

    pub async fn get(&self, path: &str) -> Page {
        self.send(self.call(Method::GET, path)).await
    }

    /// Posts these fields, and the CSRF token.
    pub async fn post(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.send(self.form(path, fields)).await
    }

    pub fn form(&self, path: &str, fields: &[(&str, &str)]) -> RequestBuilder {
        let csrf = self.csrf.lock().unwrap().clone();
        let body = Serializer::new(String::new()).extend_pairs(fields).append_pair("csrf", &csrf).finish();
        self.call(Method::POST, path).header("content-type", "application/x-www-form-urlencoded").body(body)
    }

    /// Posts these fields, the CSRF token, and a file: its field, its name and its bytes.
    pub async fn upload(&self, path: &str, fields: &[(&str, &str)], file: (&str, &str, &[u8])) -> Page {
        self.upload_all(path, fields, &[file]).await
    }

    pub async fn upload_all(
        &self,
        path: &str,
        fields: &[(&str, &str)],
        files: &[(&str, &str, &[u8])],
    ) -> Page {
        let start = |field: &str| format!("--part\r\nContent-Disposition: form-data; name=\"{field}\"");
        let (csrf, mut typed) = (self.csrf.lock().unwrap().clone(), String::new());
        for (field, value) in fields.iter().chain(&[("csrf", csrf.as_str())]) {
            typed += &format!("{}\r\n\r\n{value}\r\n", start(field));
        }
        let mut body = Vec::new();
        for (field, name, bytes) in files {
            body.extend(
                [format!("{}; filename=\"{name}\"\r\n\r\n", start(field)).as_bytes(), bytes, b"\r\n"]
                    .concat(),
            );
        }
        let call = self.call(Method::POST, path).header("content-type", "multipart/form-data; boundary=part");
        self.send(call.body([&body, typed.as_bytes(), b"--part--\r\n"].concat())).await
    }

    pub async fn send(&self, call: RequestBuilder) -> Page {
        let response = call.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let page = Page { status, headers, html: response.text().await.unwrap() };
        for cookie in page.headers.get_all("set-cookie") {
            let (name, value) = cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.lock().unwrap().insert(name.into(), value.into());
        }
        if let Some(csrf) = page.between(r#"name="csrf" value=""#, "\"") {
            *self.csrf.lock().unwrap() = csrf.into();
        }
        page
    }

    /// The page that an answer redirects to.
    pub async fn follow(&self, answer: Page) -> Page {
        self.get(answer.location()).await
    }
}

/// The path of a new link for the holder of a token.
pub async fn link(server: &Served, token: &str) -> String {
    let link = Api::new(server, token).post("/v1/links", "").await.ok();
    link["url"].as_str().unwrap().parse::<reqwest::Url>().unwrap().path().into()
}

impl Page {
    /// The HTML of an answer that must be a page.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 200, "{self:#?}");
        self.html
    }

    /// Where an answer that must be a redirect leads.
    #[track_caller]
    pub fn location(&self) -> &str {
        assert_eq!(self.status, 303, "{self:#?}");
        self.headers["location"].to_str().unwrap()
    }

    pub fn between(&self, start: &str, end: &str) -> Option<&str> {
        Some(self.html.split_once(start)?.1.split_once(end)?.0)
    }
}
