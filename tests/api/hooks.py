"""Points generated calls at things that exist, and away from the token that the run depends on."""

import os

import requests
import schemathesis

server = requests.Session()
server.trust_env = False
server.headers["Authorization"] = f"Bearer {os.environ['COUNTERSIGN_TOKEN']}"

APPROVED_AT_ONCE = {"action": "refund", "amount": "5", "currency": "GBP", "payee": "ACME Ltd", "reference": "1"}


def is_valid(case):
    return case.meta.generation.mode == schemathesis.GenerationMode.POSITIVE


@schemathesis.hook
def before_call(context, case, kwargs):
    path, variables = case.operation.path, case.path_parameters
    if path.startswith("/v1/requests/{id}") and is_valid(case):
        made = server.post(f"{os.environ['COUNTERSIGN_URL']}/v1/requests", json=APPROVED_AT_ONCE)
        variables["id"] = made.json()["id"]
    elif path.startswith("/v1/reports/") and is_valid(case):
        variables["kind"] = "population"
    elif path == "/v1/tokens/{id}/revoke" and is_valid(case):
        variables["id"] = "0" * 16
    elif variables.get("name") == "tester":
        variables["name"] = "second"
