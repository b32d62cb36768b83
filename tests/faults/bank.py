"""A bank that pays the files in a folder, and an admin who loads its statements."""

import re
from datetime import datetime, timezone
from decimal import Decimal

from processes import Stuck

# With no invoice number, pain.001 also has the reference as the remittance text.
REFERENCE = re.compile(r"(?:<EndToEndId>|^705)(CS[0-9A-F]{16})", re.MULTILINE)
OPENING_BALANCE = Decimal("1000000000000.00")


class Account:
    """One of our accounts at the bank. Each statement has what was paid since the last."""

    def __init__(self, name, currency):
        self.name, self.currency, self.balance = name, currency, OPENING_BALANCE
        self.amounts, self.statements, self._unpaid = {}, 0, set()

    def expect(self, reference, amount):
        self.amounts[reference] = Decimal(amount)
        self._unpaid.add(reference)

    def statement(self, received):
        """The text of the next one, or None if none of the references that the bank has `received` is new."""
        today, rows = datetime.now(timezone.utc).date(), []
        for reference in sorted(self._unpaid & received):
            self._unpaid.remove(reference)
            self.balance -= self.amounts[reference]
            rows.append(f"{today},-{self.amounts[reference]},{self.currency},{self.balance},{reference}\n")
        self.statements += bool(rows)
        return "".join(["Date,Amount,Currency,Balance,Description\n", *rows]) if rows else None


class Bank:
    def __init__(self, outbox):
        self.outbox, self._read, self._received = outbox, set(), set()

    def hand_in(self, name, text):
        """Each file is read only once, so it must be whole by the time that it has its name."""
        draft = self.outbox / f".{name}"
        draft.write_text(text)
        draft.rename(self.outbox / name)

    def received(self):
        """The references in the finished files. A draft's name starts with a dot."""
        for file in set(self.outbox.glob("[!.]*")) - self._read:
            references = REFERENCE.findall(file.read_text())
            if not references:
                raise Stuck(f"the bank found no payment in {file.name}")
            self._received.update(references)
            self._read.add(file)
        return self._received


def booked_once(accounts, log):
    """Against the export: each debit is one entry, and its request is done."""
    entries = sum(event["type"] == "entry_booked" for event in log.events)
    payments = sum(len(account.amounts) for account in accounts)
    yield from [f"{entries} entries for {payments} debits"] if entries != payments else []
    yield from (f"{stream} is {it[-1]['state']}" for stream, it in log.requests.items() if it[-1]["state"] != "done")
