"""Remembering objects that are told apart by identity."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def remembered(most: int) -> Callable[[F], F]:
    """Like `lru_cache`, but threads that ask at the same moment get the same object too."""

    def decorate(make: F) -> F:
        cached, lock = lru_cache(most)(make), threading.Lock()

        @wraps(make)
        def one_at_a_time(*arguments: Hashable, **named: Hashable) -> Any:
            with lock:
                return cached(*arguments, **named)

        vars(one_at_a_time)["cache_clear"] = cached.cache_clear
        return cast(F, one_at_a_time)

    return decorate
