"""The decorator that puts a function, plain or async, behind a request."""

import asyncio
import copy
import functools
import inspect
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from typing import Any, TypeVar, cast

from .api import Json, Submission, Terms
from .arguments import Key, idempotency_key, payload
from .call import Call, NotRun
from .ledger import Ledger

Function = TypeVar("Function", bound=Callable[..., Any])


def gate(
    action: str,
    *,
    key: Callable[[SimpleNamespace], Key],
    terms: Callable[[SimpleNamespace], Terms] = lambda _: {},
    omit: Sequence[str] = (),
    receipt: Callable[[Any], Json | None] = lambda _: None,
    otherwise: Callable[[NotRun], object] | None = None,
    timeout: float = 600,
    lease: int = 600,
    ledger: Ledger | None = None,
) -> Callable[[Function], Function]:
    """Makes each call ask the ledger, wait for approval, claim it, run and report.

    `key` and `terms` are given the call's arguments, as attributes.

    Args:
        action: What the controls call this function.
        key: Names the call. Calls with one key share one request, in any process, and one of them runs.
        terms: The amount, payee and so on. The same arguments must give the same terms.
        omit: Parameters that approvers are not shown, such as `self` or a framework's context.
        receipt: What the ledger keeps of the result.
        otherwise: Makes a result out of `NotRun`, in place of raising it.
        timeout: Seconds to wait for a decision. The request stays open, for a later call.
        lease: Seconds after which a function that has not reported counts as unknown.
        ledger: By default, the one that the environment names at each call.
    """
    if not isinstance(lease, int) or lease < 1:
        raise ValueError(f"`lease` must be a whole number of seconds, above zero; got {lease!r}")

    def decorate(function: Function) -> Function:
        signature = inspect.signature(function)
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise TypeError("a generator does its work after it returns, so it cannot be gated")
        if isinstance(omit, str) or not set(omit) <= signature.parameters.keys():
            raise TypeError(f"`omit` must be a list of the function's parameters; got {omit!r}")

        def prepare(*args: object, **kwargs: object) -> tuple[Call, Callable[[], Any]]:
            bound = signature.bind(*args, **kwargs)
            bound.apply_defaults()
            shown = [name for name in bound.arguments if name not in omit]
            asked = payload({name: bound.arguments[name] for name in shown})
            # The caller may change its own objects during the wait, so the function gets copies.
            bound.arguments.update({name: copy.deepcopy(bound.arguments[name]) for name in shown})
            arguments = SimpleNamespace(**bound.arguments)
            submission = cast(Submission, {**terms(arguments), "action": action, "payload": asked})
            call = Call(ledger or Ledger(), submission, idempotency_key(action, key(arguments)), timeout, lease)
            return call, functools.partial(function, *bound.args, **bound.kwargs)

        def refuse(error: NotRun) -> object:
            if otherwise is None:
                raise error
            return otherwise(error)

        @functools.wraps(function)
        def gated(*args: object, **kwargs: object) -> object:
            call, run = prepare(*args, **kwargs)
            try:
                while not call.advance():
                    pass
            except NotRun as error:
                return refuse(error)
            try:
                result = _finished(run())
            except BaseException as error:
                call.fail(error)
                raise
            call.complete(lambda: receipt(result))
            return result

        @functools.wraps(function)
        async def gated_async(*args: object, **kwargs: object) -> object:
            call, run = prepare(*args, **kwargs)
            # A thread for this call alone: its steps stay in order, and its wait holds up no other call.
            thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="countersign")

            def report(step: Callable[[], None]) -> Awaitable[None]:
                """It is sent even if the task is cancelled meanwhile."""
                return asyncio.shield(asyncio.wrap_future(thread.submit(step)))

            try:
                try:
                    while not await asyncio.wrap_future(thread.submit(call.advance)):
                        pass
                except NotRun as error:
                    return refuse(error)
                except asyncio.CancelledError:
                    thread.submit(call.give_back)
                    raise
                try:
                    result = _finished(await run())
                except BaseException as error:
                    await report(functools.partial(call.fail, error))
                    raise
                await report(lambda: call.complete(lambda: receipt(result)))
                return result
            finally:
                thread.shutdown(wait=False)

        return cast(Function, gated_async if inspect.iscoroutinefunction(function) else gated)

    return decorate


def _finished(result: object) -> object:
    if inspect.isawaitable(result) or inspect.isgenerator(result) or inspect.isasyncgen(result):
        raise TypeError(f"a gated function must finish its work, but returned a {type(result).__name__}")
    return result
