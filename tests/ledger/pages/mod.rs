//! The pages about requests, over HTTP, as a browser with no script uses them.

mod admin;
mod agents;
mod attachments;
mod audit;
mod bank;
mod clerk;
mod comments;
mod frame;
mod groups;
mod inbox;
mod keys;
mod month;
mod new;
mod request;
mod run;
mod set_up;
mod ticks;
mod unsent;
mod upload;
mod what_people_see;

use countersign::{Command, MAX_BATCH, Request, Submission};

use crate::{
    office::Office,
    program::Served,
    sign_in::{Browser, Page},
};

struct Site {
    office: Office,
    server: Served,
}

impl Site {
    async fn open() -> Self {
        let office = Office::open().await;
        Self { server: Served::office(&office), office }
    }

    async fn visitor(&self, name: &str) -> Browser {
        Browser::signed_in(&self.server, self.office.token(name)).await
    }

    /// Ana asks for these.
    async fn ask(&self, submissions: impl IntoIterator<Item = Submission>) -> Vec<Request> {
        let (commands, mut requests) =
            (Vec::from_iter(submissions.into_iter().map(Command::submit)), Vec::new());
        for batch in commands.chunks(MAX_BATCH) {
            let made = self.office.ana.run_all(batch.into()).await.unwrap();
            requests.extend(made.into_iter().map(|made| made.unwrap().request));
        }
        requests
    }
}

fn path(request: &Request) -> String {
    format!("/requests/{}", request.id)
}

fn unescaped(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

impl Page {
    /// The text of its content, with no markup.
    fn words(&self) -> String {
        let content = self.between("<main", "</main>").expect("a page has content");
        unescaped(&String::from_iter(content.split('<').filter_map(|part| Some(part.split_once('>')?.1))))
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.words().contains(words), "{words:?} is not in: {}", self.words());
        self
    }

    #[track_caller]
    fn omits(&self, words: &str) -> &Self {
        assert!(!self.words().contains(words), "{words:?} is in: {}", self.words());
        self
    }

    /// The name and value of each `input` that a browser would send, but for the CSRF token.
    fn inputs(&self) -> Vec<(String, String)> {
        let sent = |tag: &str| {
            let attribute =
                |name| Some(unescaped(tag.split_once(&format!(" {name}=\""))?.1.split_once('"')?.0));
            let is_sent = attribute("type")? != "checkbox" || tag.contains(" checked");
            let name = attribute("name").filter(|name| is_sent && name != "csrf")?;
            Some((name, attribute("value").unwrap_or("on".into())))
        };
        self.html.split("<input").skip(1).filter_map(|rest| sent(rest.split_once('>')?.0)).collect()
    }

    /// The name and value of each `select` that has an option selected.
    fn selections(&self) -> Vec<(String, String)> {
        let selected = |select: &str| {
            let (name, options) = select.split_once("</select>")?.0.split_once('"')?;
            let value = options.split_once("\" selected")?.0.rsplit_once("value=\"")?.1;
            Some((name.into(), unescaped(value)))
        };
        self.html.split("<select name=\"").skip(1).filter_map(selected).collect()
    }
}

impl Browser {
    /// Sends a page's fields as they stand, after these.
    async fn send_form(&self, page: &Page, address: &str, typed: &[(&str, &str)]) -> Page {
        let inputs = [page.inputs(), page.selections()].concat();
        let inputs = inputs.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        self.post(address, &Vec::from_iter(typed.iter().copied().chain(inputs))).await
    }
}
