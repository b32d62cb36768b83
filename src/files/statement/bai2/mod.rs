//! Reads BAI2: a file of groups, each of one day's accounts, with a trailer of control totals at every level.

mod account;
mod records;

use std::collections::HashMap;
use std::iter::Peekable;
use std::vec::IntoIter;

use chrono::NaiveDate;

use self::account::Account;
use self::records::{Layout, Record};
use super::page::{self, Corrected, Correction, Page, Reading};
use super::{Options, StatementError, entry};
use crate::domain::Currency;

/// The file's header: its code, the sender, the receiver, a date and a time.
pub(super) fn is_start(text: &str) -> bool {
    let fields = Vec::from_iter(text.lines().next().unwrap_or_default().splitn(6, ',').map(str::trim));
    let ["01", _, _, date, time, _] = fields[..] else { return false };
    let is_date = date.len() == 6 && date.bytes().all(|byte| byte.is_ascii_digit());
    is_date && time.len() <= 8 && time.bytes().all(|byte| byte.is_ascii_digit() || byte == b':')
}

pub(super) fn read(text: &str, options: &Options) -> Result<Reading, StatementError> {
    // An entry's text may hold anything, so a line is split into records only if the trailers then agree.
    let by_lines = Reader::read(text, Layout::Lines, options);
    let agrees = |reader: &Result<Reader<'_>, _>| reader.as_ref().is_ok_and(|reader| reader.trailers_agree);
    if agrees(&by_lines) {
        return by_lines.map(Reader::finish);
    }
    let width =
        text.split(',').nth(6).and_then(|width| width.trim().parse().ok()).filter(|&width| width >= 20);
    let others = [Layout::Slashes].into_iter().chain(width.map(Layout::Fixed));
    let proved = others.map(|layout| Reader::read(text, layout, options)).find(agrees);
    proved.unwrap_or(by_lines).map(Reader::finish)
}

/// What a trailer should say.
#[derive(Default)]
struct Control {
    total: i128,
    /// Accounts in a group, or groups in a file.
    parts: i128,
    records: i128,
}

impl Control {
    fn add(&mut self, part: &Self) {
        self.total += part.total;
        self.parts += 1;
        self.records += part.records;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Update,
    Deletion,
    Correction,
    Test,
}

#[derive(Clone, Copy)]
struct Group {
    status: Status,
    date: NaiveDate,
    currency: Option<Currency>,
    is_interim: bool,
}

/// An account's report of one day.
struct Reported {
    /// Its place among those of the file.
    order: usize,
    page: Page,
    gaps: Vec<String>,
}

struct Reader<'a> {
    records: Peekable<IntoIter<Record<'a>>>,
    given_currency: Option<Currency>,
    reading: Reading,
    trailers_agree: bool,
    /// Each day's accounts, which a later group can take back.
    reported: HashMap<(String, NaiveDate), Vec<Reported>>,
    accounts_read: usize,
    in_dollars: Vec<u32>,
    tests: Vec<u32>,
    non_monetary: Vec<u32>,
    custom: Vec<u32>,
}

impl<'a> Reader<'a> {
    fn read(text: &'a str, layout: Layout, options: &Options) -> Result<Self, StatementError> {
        let mut reader = Self {
            records: records::records(text, layout)?.into_iter().peekable(),
            given_currency: options.currency,
            reading: Reading::of("BAI2"),
            trailers_agree: true,
            reported: HashMap::new(),
            accounts_read: 0,
            in_dollars: Vec::new(),
            tests: Vec::new(),
            non_monetary: Vec::new(),
            custom: Vec::new(),
        };
        // Banks append one file to another.
        while reader.records.peek().is_some() {
            reader.file()?;
        }
        let is_closed = text.trim_end_matches([' ', '\0', '\x1A']).ends_with(['/', '\n']);
        if !is_closed && !reader.trailers_agree {
            return Err(StatementError::CutShort("it ends in the middle of its trailer (99)".into()));
        }
        Ok(reader)
    }

    fn next_if(&mut self, code: &str) -> Option<Record<'a>> {
        self.records.next_if(|record| record.code == code)
    }

    fn expect(&mut self, code: &str, what: &str) -> Result<Record<'a>, StatementError> {
        match self.records.next() {
            Some(record) if record.code == code => Ok(record),
            Some(Record { line, code: found, .. }) => Err(StatementError::damaged(
                line,
                format!("a record {found} is where {what} ({code}) should be"),
            )),
            None => Err(StatementError::CutShort(format!("it ends before {what} ({code})"))),
        }
    }

    fn file(&mut self) -> Result<(), StatementError> {
        let mut header = self.expect("01", "a file's header")?;
        header.skip(7);
        if !matches!(header.field().trim_start_matches('0'), "2" | "") {
            return Err(StatementError::NotAStatement("another version of BAI than 2"));
        }
        let mut control = Control { records: header.count, ..Control::default() };
        while let Some(header) = self.next_if("02") {
            control.add(&self.group(header)?);
        }
        self.trailer("99", "the file's trailer", Some("groups"), &mut control)
    }

    fn group(&mut self, mut header: Record<'a>) -> Result<Control, StatementError> {
        let line = header.line;
        header.skip(2);
        let status = match header.field() {
            "1" | "" => Status::Update,
            "2" => Status::Deletion,
            "3" => Status::Correction,
            "4" => Status::Test,
            other => return Err(StatementError::unreadable(line, "a group's status", other)),
        };
        let date = header.date()?;
        header.skip(1);
        let currency = currency(&mut header)?;
        let group = Group { status, date, currency, is_interim: matches!(header.field(), "1" | "3") };
        let mut control = Control { records: header.count, ..Control::default() };
        while let Some(header) = self.next_if("03") {
            control.add(&self.account(header, group)?);
        }
        self.trailer("98", "the group's trailer", Some("accounts"), &mut control)?;
        Ok(control)
    }

    fn account(&mut self, mut header: Record<'a>, group: Group) -> Result<Control, StatementError> {
        let (line, mut records) = (header.line, header.count);
        let number = page::account(line, header.field())?;
        let named = currency(&mut header)?.or(group.currency).or(self.given_currency);
        self.in_dollars.extend(named.is_none().then_some(line));
        let currency = named.map_or_else(|| entry::currency(line, "USD"), Ok)?;
        let mut account = Account::open(header, number, group.date, currency)?;
        while let Some(record) = self.next_if("16") {
            records += record.count;
            account.add(record)?;
        }
        let mut control = Control { total: account.control_total, parts: 0, records };
        self.trailer("49", "the account's trailer", None, &mut control)?;
        self.keep(account, group);
        Ok(control)
    }

    fn trailer(
        &mut self,
        code: &str,
        what: &str,
        parts: Option<&str>,
        control: &mut Control,
    ) -> Result<(), StatementError> {
        let mut trailer = self.expect(code, what)?;
        control.records += trailer.count;
        let parts = parts.map(|parts| (format!("number of {parts}"), control.parts));
        let figures = [("control total".to_owned(), control.total)].into_iter().chain(parts);
        for (name, found) in figures.chain([("number of records".to_owned(), control.records)]) {
            let stated = trailer.number()?;
            if stated != Some(found) {
                let (line, stated) = (trailer.line, stated.map_or("nothing".into(), |it| it.to_string()));
                self.trailers_agree = false;
                let gap =
                    format!("line {line}: {what} gives {stated} as the {name}, but the file has {found}");
                self.reading.statement.gaps.push(gap);
            }
        }
        Ok(())
    }

    /// Does with an account what its group's status asks.
    fn keep(&mut self, account: Account, Group { status, date, is_interim, .. }: Group) {
        let (gaps, mut page) = (account.gaps(), account.page);
        if status == Status::Test {
            return self.tests.push(page.line);
        }
        let reported = self.reported.entry((page.account.clone(), date)).or_default();
        if status != Status::Update {
            let verb = if status == Status::Deletion { "deletes" } else { "replaces" };
            let earlier = match reported.drain(..).next() {
                Some(Reported { page: earlier, .. }) => {
                    format!("from line {}, which is left out", earlier.line)
                }
                None => "in an earlier file; check that statement".into(),
            };
            let (line, account) = (page.line, page.account.clone());
            self.reading
                .statement
                .notices
                .push(format!("line {line}: {verb} the account's report of {date} {earlier}"));
            self.reading.corrections.push(Correction { line, account, of: Corrected::Day(date) });
        }
        if status != Status::Deletion {
            page.partial = is_interim.then_some("an interim report");
            self.non_monetary.extend(account.non_monetary);
            self.custom.extend(account.custom);
            reported.push(Reported { order: self.accounts_read, page, gaps });
            self.accounts_read += 1;
        }
    }

    fn finish(mut self) -> Reading {
        let mut accounts = Vec::from_iter(self.reported.into_values().flatten());
        accounts.sort_by_key(|account| account.order);
        let Reading { statement, pages, .. } = &mut self.reading;
        for Reported { page, gaps, .. } in accounts {
            pages.push(page);
            statement.gaps.extend(gaps);
        }
        statement.notice(
            &self.in_dollars,
            "read as USD, since no currency is named; if it is not, pass --currency",
        );
        statement.notice(&self.tests, "left out, because the bank marks its group as a test");
        statement.notice(&self.non_monetary, "left out, because it is a message (890) and moves no money");
        statement.notice(
            &self.custom,
            "the type code is the bank's own: 920 to 959 are read as credits, 960 to 999 as debits",
        );
        self.reading
    }
}

fn currency(record: &mut Record<'_>) -> Result<Option<Currency>, StatementError> {
    Some(record.field())
        .filter(|code| !code.is_empty())
        .map(|code| entry::currency(record.line, code))
        .transpose()
}
