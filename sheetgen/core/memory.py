"""Keeping things in memory for as long as there is room. Any thread may ask."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memory(Generic[T]):
    """Forgets what was used longest ago, once it holds too many items or too many bytes."""

    def __init__(self, most_items: int, most_bytes: int = 0, size_of: Callable[[T], int] = lambda _: 0) -> None:
        self._most_items = most_items
        self._most_bytes = most_bytes
        self._size_of = size_of
        self._items: dict[str, T] = {}
        self._lock = threading.Lock()

    def keep(self, key: str, item: T) -> T:
        with self._lock:
            self._items[key] = item
            while len(self._items) > 1 and self._is_overfull():
                del self._items[next(iter(self._items))]
        return item

    def recall(self, key: str) -> T | None:
        with self._lock:
            if key in self._items:
                self._items[key] = self._items.pop(key)
            return self._items.get(key)

    def all(self) -> list[T]:
        with self._lock:
            return list(self._items.values())

    def _is_overfull(self) -> bool:
        return len(self._items) > self._most_items or sum(map(self._size_of, self._items.values())) > self._most_bytes
