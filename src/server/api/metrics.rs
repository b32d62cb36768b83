//! What the server has done and what is waiting, in the text format of Prometheus.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use tokio::time::{Instant, timeout_at};

use super::health::SharedProbe;
use super::router::Api;
use crate::api::Problem;
use crate::ledger::admin::metrics::{Backlog, Counts, Histogram};
use crate::server::app::App;
use crate::{Database, Error};

/// Shorter than the probe's own time-out, so that many ledgers do not pass for a dead database.
const BACKLOG_TIMEOUT: Duration = Duration::from_millis(1500);

/// By ledger. One that cannot be read, or not in time, is left out.
type Backlogs = BTreeMap<String, Backlog>;

pub fn routes(api: &mut Api) {
    let (probe, summary) = (SharedProbe::default(), "Read the server's counts, for Prometheus");
    api.get_open("/metrics", |app| report(app, probe)).named("metrics", summary).text("text/plain");
}

async fn report(app: Arc<App>, probe: SharedProbe<Arc<Backlogs>>) -> Result<Response, Problem> {
    let backlogs = probe.run(backlogs(app.database.clone())).await;
    let mut page = Exposition::default();
    page.family("database_up", "gauge", "Whether the database answered this scrape.");
    page.sample("", &[], u8::from(backlogs.is_ok()));
    page.server(&app);
    page.writers(&app.database.counts());
    page.backlogs(&backlogs.unwrap_or_default());
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], page.text).into_response())
}

async fn backlogs(database: Database) -> Result<Arc<Backlogs>, Error> {
    let (deadline, mut backlogs) = (Instant::now() + BACKLOG_TIMEOUT, Backlogs::new());
    for name in database.ledger_names().await? {
        let backlog = async { database.ledger(&name).await.ok()?.backlog().await.ok() };
        match timeout_at(deadline, backlog).await {
            Ok(found) => backlogs.extend(found.map(|backlog| (name, backlog))),
            Err(_) => break,
        }
    }
    Ok(Arc::new(backlogs))
}

#[derive(Default)]
struct Exposition {
    text: String,
    family: &'static str,
}

impl Exposition {
    fn server(&mut self, app: &App) {
        self.family("open_streams", "gauge", "Streams and waits that are open.");
        self.sample("", &[], app.limiter.open_streams());
        self.family("http_answer_seconds", "summary", "Time from a call's headers to its answer's.");
        for (status, (count, time)) in app.answers.lock().iter() {
            let status = status.to_string();
            self.sample("_count", &[("status", &status)], count);
            self.sample("_sum", &[("status", &status)], time.as_secs_f64());
        }
    }

    fn writers(&mut self, ledgers: &BTreeMap<String, Counts>) {
        self.family("commit_seconds", "histogram", "Time from taking a batch to its commit.");
        ledgers.iter().for_each(|(ledger, counts)| self.histogram(ledger, &counts.commit_seconds));
        self.family("batch_commands", "histogram", "Commands in one commit.");
        ledgers.iter().for_each(|(ledger, counts)| self.histogram(ledger, &counts.batch_commands));
        self.family("failed_batches_total", "counter", "Batches that got no commit.");
        self.each(ledgers, |counts| counts.failed_batches);
        self.family("conflicts_total", "counter", "Commands that lost a race.");
        self.each(ledgers, |counts| counts.conflicts);
        self.family("refusals_total", "counter", "Refusals that went on record, conflicts among them.");
        self.each(ledgers, |counts| counts.refusals);
        self.family("log_forked", "gauge", "Whether the log was found not to extend its saved head.");
        self.each(ledgers, |counts| counts.is_forked.into());
    }

    fn backlogs(&mut self, ledgers: &Backlogs) {
        self.family("log_events", "gauge", "Events in the log.");
        self.each(ledgers, |backlog| backlog.events);
        self.family("oldest_request_age_seconds", "gauge", "Age of the oldest request at a stage, or 0.");
        self.each_by("stage", ledgers, |backlog| &backlog.oldest_seconds);
        self.family("feed_lag_events", "gauge", "Events that a follower has not handled.");
        self.each_by("follower", ledgers, |backlog| &backlog.follower_lag);
        self.family("outbox_overdue_seconds", "gauge", "How late the most overdue notification is.");
        self.each_by("target", ledgers, |backlog| &backlog.overdue_seconds);
        self.family("outbox_waiting", "gauge", "Lanes of notifications that are still to be sent.");
        self.each_by("target", ledgers, |backlog| &backlog.waiting);
        self.family("outbox_given_up", "gauge", "Lanes of notifications that wait for an admin.");
        self.each_by("target", ledgers, |backlog| &backlog.given_up);
    }

    fn each<T>(&mut self, ledgers: &BTreeMap<String, T>, value: fn(&T) -> u64) {
        ledgers.iter().for_each(|(ledger, figures)| self.sample("", &[("ledger", ledger)], value(figures)));
    }

    fn each_by(&mut self, label: &str, ledgers: &Backlogs, values: fn(&Backlog) -> &BTreeMap<String, u64>) {
        for (ledger, backlog) in ledgers {
            for (name, value) in values(backlog) {
                self.sample("", &[("ledger", ledger), (label, name)], value);
            }
        }
    }

    fn histogram(&mut self, ledger: &str, histogram: &Histogram) {
        for (bound, count) in &histogram.at_most {
            self.sample("_bucket", &[("ledger", ledger), ("le", &bound.to_string())], count);
        }
        self.sample("_bucket", &[("ledger", ledger), ("le", "+Inf")], histogram.count);
        self.sample("_sum", &[("ledger", ledger)], histogram.sum);
        self.sample("_count", &[("ledger", ledger)], histogram.count);
    }

    fn family(&mut self, name: &'static str, kind: &str, help: &str) {
        self.family = name;
        let _ = writeln!(self.text, "# HELP countersign_{name} {help}\n# TYPE countersign_{name} {kind}");
    }

    fn sample(&mut self, suffix: &str, labels: &[(&str, &str)], value: impl Display) {
        let escaped = |text: &str| text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
        let labels =
            Vec::from_iter(labels.iter().map(|(name, text)| format!("{name}=\"{}\"", escaped(text))));
        let labels = if labels.is_empty() { String::new() } else { format!("{{{}}}", labels.join(",")) };
        let _ = writeln!(self.text, "countersign_{}{suffix}{labels} {value}", self.family);
    }
}
