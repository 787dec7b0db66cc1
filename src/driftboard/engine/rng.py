"""Seeded random numbers that are the same compiled or not, on any machine."""

from typing import Final

from mypy_extensions import i64

MASK: Final = 0xFFFFFFFF


def _mix(x: i64) -> i64:
    # The multiplier has 27 bits, so no product leaves a signed 64-bit integer.
    x = (((x >> 16) ^ x) * 0x45D9F3B) & MASK
    x = (((x >> 16) ^ x) * 0x45D9F3B) & MASK
    return (x >> 16) ^ x


class Rng:
    """xoshiro128**. Different `stream`s of one seed are unrelated."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        low: i64 = seed & MASK
        high: i64 = (seed >> 32) & MASK
        branch: i64 = stream & MASK
        self.a: i64 = _mix((low + 0x9E3779B9) & MASK)
        self.b: i64 = _mix(self.a ^ _mix((high + 0x7F4A7C15) & MASK))
        self.c: i64 = _mix(self.b ^ _mix((branch + 0x3C6EF372) & MASK))
        self.d: i64 = _mix(self.c ^ 0x1B873593) | 1
        for _ in range(4):
            self.bits()

    def bits(self) -> i64:
        """32 random bits."""
        x = (self.b * 5) & MASK
        result = ((((x << 7) | (x >> 25)) & MASK) * 9) & MASK
        shifted = (self.b << 9) & MASK
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = ((self.d << 11) | (self.d >> 21)) & MASK
        return result

    def below(self, bound: i64) -> i64:
        return (self.bits() * bound) >> 32

    def unit(self) -> float:
        return float(self.bits()) / 4294967296.0

    def pick(self, items: list[int]) -> int:
        return items[self.below(len(items))]

    def weighted(self, weights: list[int]) -> int:
        """An index, as likely as its weight."""
        total: i64 = 0
        for weight in weights:
            total += weight
        left = self.below(total)
        index = 0
        for weight in weights:
            left -= weight
            if left < 0:
                break
            index += 1
        return index

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (0,), self.__getstate__()
