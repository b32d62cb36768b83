"""Prints the count and the total of a bank file's payments, as read by libraries that others wrote."""

import sys
from decimal import Decimal
from importlib import import_module
from pathlib import Path

import achkit
from ach.parser import Parser
from xsdata.formats.dataclass.parsers import XmlParser


def pain(text, version):
    model = import_module(f"pyiso20022.pain.{version.replace('.', '_')}").Document
    message = XmlParser().from_string(text, model).cstmr_cdt_trf_initn
    amounts = [transfer.amt.instd_amt.value for batch in message.pmt_inf for transfer in batch.cdt_trf_tx_inf]
    assert (int(message.grp_hdr.nb_of_txs), message.grp_hdr.ctrl_sum) == (len(amounts), sum(amounts))
    return amounts


def nacha(text):
    verdict = achkit.validate(text)
    assert verdict["ok"], verdict["errors"]
    entries = [entry for batch in Parser(text).as_dict()["batches"] for entry in batch["entries"]]
    return [Decimal(entry["entry_detail"]["amount"]).scaleb(-2) for entry in entries]


def main(file_format, path):
    text = Path(path).read_text()
    amounts = nacha(text) if file_format == "nacha" else pain(text, file_format)
    print(len(amounts), sum(amounts))


if __name__ == "__main__":
    main(*sys.argv[1:])
