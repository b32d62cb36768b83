"""Gate a function behind a Countersign ledger: it runs at most once, exactly as approved."""

from .api import Request, State, Submission, Terms
from .call import Failed, NotRun
from .gate import gate
from .ledger import Ledger, LedgerError

__all__ = ["Failed", "Ledger", "LedgerError", "NotRun", "Request", "State", "Submission", "Terms", "gate"]
