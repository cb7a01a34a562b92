"""Asks Handrail before a tool runs. Copy this file: it needs only the standard library."""

import json
import os
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

ASK = """mutation ($input: GateInput!) {
  answer: evaluateAction(input: $input) { outcome message claimToken heldAction { id payload reviewUrl } }
}"""
COMPLETE = """mutation ($id: ID!, $token: String!, $result: JSON, $error: String) {
  answer: completeHeldAction(id: $id, claimToken: $token, result: $result, error: $error) { id }
}"""


class NotPerformed(Exception):
    """The tool did not run. Give the message to the model."""


def send(query, **variables):
    url = os.environ.get("HANDRAIL_URL") or "http://127.0.0.1:4000"
    body = json.dumps({"query": query, "variables": variables}).encode()
    request = Request(url.rstrip("/") + "/graphql", body, {"Content-Type": "application/json"})
    request.add_unredirected_header("Authorization", "Bearer " + os.environ.get("HANDRAIL_KEY", "").strip())
    try:
        response = urlopen(request, timeout=60)
    except HTTPError as refusal:
        response = refusal  # Its body says why.
    with response:
        reply = json.load(response)
    if reply.get("errors"):
        raise RuntimeError(reply["errors"][0]["message"])
    return reply["data"]["answer"]


def decide(ask, wait_seconds):
    deadline = time.monotonic() + wait_seconds
    verdict = send(ASK, input=ask)
    if verdict["outcome"] == "HOLD":
        print("Decide at", verdict["heldAction"]["reviewUrl"], file=sys.stderr)
    while verdict["outcome"] == "HOLD" and time.monotonic() < deadline:
        verdict = send(ASK, input={**ask, "waitingFor": verdict["heldAction"]["id"], "waitSeconds": 5})
    return verdict


def report(verdict, **outcome):
    try:
        send(COMPLETE, id=verdict["heldAction"]["id"], token=verdict["claimToken"], **outcome)
    except Exception as error:  # The tool has run, so its caller must still hear how that went.
        print("Handrail was not told the outcome:", error, file=sys.stderr)


def guarded(tool, payload, wait_seconds=300):
    """Returns tool(**payload) if Handrail allows it or a person approves. Otherwise raises NotPerformed."""
    try:
        verdict = decide({"tool": tool.__name__, "payload": payload}, wait_seconds)
    except Exception as error:
        raise NotPerformed(f"{tool.__name__} did not run, because asking Handrail failed: {error}") from error
    if verdict["outcome"] == "ALLOW":
        return tool(**payload)
    if verdict["outcome"] != "CLAIMED":
        raise NotPerformed(verdict["message"])
    try:
        result = tool(**verdict["heldAction"]["payload"])  # A person may have edited it.
    except (TimeoutError, ConnectionError):
        raise  # It may have taken effect. With no report, Handrail asks a person to find out.
    except Exception as error:
        report(verdict, error=repr(error))
        raise
    report(verdict, result=result)
    return result
