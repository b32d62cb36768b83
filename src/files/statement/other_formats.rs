//! Names the formats that come from banks and are not read, so that none is taken for a table.

/// What a text is, if its start gives it away.
pub(super) fn of_text(text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    let first = text.lines().next()?;
    let digits = |from, to| first.get(from..to).is_some_and(|part| part.bytes().all(|b| b.is_ascii_digit()));
    let starts = |marks: &[&str]| {
        marks.iter().any(|mark| first.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark)))
    };
    let is_json = || text.trim_end().ends_with(['}', ']']) && is_json_start(text);
    Some(match first.chars().count() {
        _ if starts(&["!Type:", "!Account", "!Option:", "!Clear:"]) => "QIF",
        _ if starts(&["!TRNS", "!HDR", "!ACCNT"]) => "IIF",
        _ if starts(&["UNA:+", "UNB+"]) => "EDIFACT",
        _ if starts(&["ISA*"]) => "ANSI X12",
        _ if starts(&["1CClientBankExchange"]) => "a 1C exchange file",
        _ if starts(&["VOL1"]) && digits(6, 10) => "a Bacs Standard 18 file",
        _ if starts(&["{\\rtf"]) => "RTF",
        _ if starts(&["101"]) && first.get(34..40) == Some("094101") => "a NACHA file",
        94 if starts(&["5200", "5220", "5225"]) && digits(79, 94) => "a NACHA file",
        _ if starts(&["11"]) && digits(2, 50) => "Norma 43",
        128 if starts(&["00000"]) && digits(5, 14) => "CODA",
        104..=120 if starts(&["01"]) && digits(2, 7) && digits(11, 16) && digits(34, 40) => "CFONB 120",
        240 if digits(0, 8) => "CNAB 240",
        _ if is_json() => "JSON",
        _ => return None,
    })
}

fn is_json_start(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), Some('"')) | (Some('['), Some('{' | ']')))
}

/// What markup is, by the elements and namespaces near its start.
pub(super) fn of_markup(text: &str) -> Option<&'static str> {
    const KINDS: [(&[&str], &str); 8] = [
        (&["xsd:pain.001", "cstmrcdttrfinitn"], "a payment order (pain.001)"),
        (&["xsd:pain.002", "cstmrpmtstsrpt"], "a status report (pain.002)"),
        (&["xsd:pain.007", "cstmrpmtrvsl"], "a reversal order (pain.007)"),
        (&["xsd:pain.008", "cstmrdrctdbtinitn"], "a direct debit order (pain.008)"),
        (&["xsd:pacs."], "a message between banks (pacs)"),
        (&["xsd:camt.086"], "a bill for bank services (camt.086)"),
        (&["urn:schemas-microsoft-com:office:spreadsheet"], "an Excel 2003 XML workbook"),
        (&["<!doctype html", "<html", "<table", "<body", "<meta "], "HTML"),
    ];
    let start = text.chars().take(2_000).collect::<String>().to_ascii_lowercase();
    KINDS.into_iter().find(|(marks, _)| marks.iter().any(|mark| start.contains(mark))).map(|(_, kind)| kind)
}
