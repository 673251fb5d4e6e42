"""Runs one press, however it arrived."""

from collections.abc import Mapping
from typing import Any, Generic

from django.utils import timezone
from msgspec import Struct

from piggame.actions import receipts, writer
from piggame.actions.batch import Batch, Need, Store
from piggame.actions.press import Press
from piggame.actions.receipts import RECEIPTS, Receipt
from piggame.actions.table import Asker, S, Table
from piggame.web import limits
from piggame.web.refusals import BadInput, Missing, NotAllowed, Refusal, TooEarly, WebCause
from piggame.web.requests import cleaned


class Subject(Struct, Generic[S], frozen=True):
    """What a page acts on."""

    table: Table[S]
    store: Store[S]
    key: str
    known: S  # the latest that the caller has, which may be behind


class Outcome(Struct, Generic[S], frozen=True):
    state: S
    refusal: Refusal | None = None
    replaced: S | None = None  # if this delivery changed the state, and others should be told


def act(subject: Subject[S], browser: str, sent: Mapping[str, str]) -> Outcome[S]:
    job = _Delivery(subject, browser, sent)
    return writer.write(job.run, *job.needs)


async def aact(subject: Subject[S], browser: str, sent: Mapping[str, str]) -> Outcome[S]:
    job = _Delivery(subject, browser, sent)
    return await writer.awrite(job.run, *job.needs)


class _Delivery(Generic[S]):
    """It is parsed by its caller, in the page's language, and run by the writer."""

    def __init__(self, subject: Subject[S], browser: str, sent: Mapping[str, str]) -> None:
        limits.ACTIONS.spend(browser)
        self.subject, self.browser, self.press = subject, browser, Press.read(sent)
        if self.press.do not in subject.table:
            raise BadInput(WebCause.NO_SUCH_ACTION)
        self.action = subject.table[self.press.do]
        self.fields: dict[str, Any] = {}
        self.invalid: Refusal | None = None
        try:
            if self.action.fields:
                self.fields = cleaned(self.action.fields, sent)
        except BadInput as refusal:
            self.invalid = refusal
        self.needs = [Need(subject.store, subject.key, subject.known)]
        self.receipt_key = None
        if not self.action.is_step:
            self.receipt_key = receipts.key_of(subject.key, browser, self.press, sent)
        if self.receipt_key:
            self.needs.append(Need(RECEIPTS, self.receipt_key))

    def run(self, batch: Batch) -> Outcome[S]:
        state = batch.get(self.subject.store, self.subject.key)
        if state is None:
            raise Missing(WebCause.CLEARED_AWAY)
        receipt = batch.get(RECEIPTS, self.receipt_key) if self.receipt_key else None
        if receipt is None:
            return self._attempt(batch, state)
        count = self.press.count or 1
        if count <= receipt.presses:
            return Outcome(state, self.invalid or receipt.fate_of(count))
        if self.press.after and self.press.after > receipt.presses:
            return Outcome(state, TooEarly(WebCause.EARLIER_PRESS_MISSING))
        outcome = self._attempt(batch, state, receipt)
        batch.put(RECEIPTS, receipt.key, receipt.noting(count, outcome.refusal))
        return outcome

    def _attempt(self, batch: Batch, state: S, receipt: Receipt | None = None) -> Outcome[S]:
        asker = Asker(self.subject.table, state, self.browser, timezone.now())
        try:
            if receipt and receipt.refusal and self.press.after:
                raise Refusal(WebCause.EARLIER_PRESS_REFUSED)
            self._permit(asker)
            after = self.action.does(asker, **self.fields)
        except Refusal as refusal:
            is_no_fault = self.action.is_step and not isinstance(refusal, BadInput | NotAllowed)
            return Outcome(state, None if is_no_fault else refusal)
        batch.has_erased |= self.action.erases
        saved = batch.put(self.subject.store, self.subject.key, after)
        return Outcome(saved, replaced=None if saved is state else state)

    def _permit(self, asker: Asker[S]) -> None:
        obstacle = asker.why_not(self.press.do, **self.fields)
        if isinstance(obstacle, NotAllowed):
            raise obstacle
        # That the page was out of date explains more than whatever follows from it.
        misplaced = self.press.why_misplaced(self.action.pin, asker.state, self.browser)
        if refusal := self.invalid or misplaced or obstacle:
            raise refusal
