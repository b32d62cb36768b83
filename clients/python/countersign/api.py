"""The parts of the HTTP API that this client uses, under their names in the OpenAPI document."""

from typing import Any, Literal, NotRequired, TypedDict

Json = dict[str, Any]
Outcome = Literal["retryable", "terminal", "unknown"]
State = Literal[
    "pending",
    "approved",
    "executing",
    "retryable",
    "reconciliation_required",
    "done",
    "failed",
    "rejected",
    "expired",
    "withdrawn",
]


class Terms(TypedDict, total=False):
    """What rules and approvers go by, beside the action and its payload. An amount is a decimal string."""

    amount: str
    currency: str
    payee: str
    account: str
    reference: str
    reason: str
    labels: dict[str, str]
    subject: str
    expires_at: str


class Submission(Terms):
    action: str
    payload: NotRequired[Json]


class Attempt(TypedDict):
    id: str
    number: int
    receipt: NotRequired[Json | None]


class Request(TypedDict):
    id: str
    version: int
    state: State
    digest: str
    action: str
    amount: NotRequired[str | None]
    currency: NotRequired[str | None]
    payee: NotRequired[str | None]
    account: NotRequired[str | None]
    reference: NotRequired[str | None]
    payload: NotRequired[Json | None]
    amended: NotRequired[bool]
    stuck: NotRequired[str | None]
    resolved_by: NotRequired[str | None]
    resolution_reason: NotRequired[str | None]
    attempt: NotRequired[Attempt | None]


class Claim(TypedDict, total=False):
    digest: str
    expected_version: int
    lease: str


class Complete(TypedDict):
    attempt_id: str
    receipt: NotRequired[Json | None]


class Failure(TypedDict):
    code: str
    message: str


class Fail(TypedDict):
    attempt_id: str
    outcome: Outcome
    error: Failure


class Remark(TypedDict, total=False):
    reason: str


class Problem(TypedDict):
    code: str
    detail: str
