"""Finite fields, whose arithmetic gives draws with no repeats."""

from dataclasses import dataclass
from itertools import product


@dataclass(frozen=True)
class Field:
    """A field whose elements are the numbers below its order, read as digits in a prime base."""

    prime: int
    # Every element but 0, as the powers of one of them.
    powers: tuple[int, ...]

    @property
    def order(self) -> int:
        return len(self.powers) + 1

    def add(self, a: int, b: int) -> int:
        total, place = 0, 1
        while place < self.order:
            total += (a // place + b // place) % self.prime * place
            place *= self.prime
        return total

    def multiply(self, a: int, b: int) -> int:
        if not (a and b):
            return 0
        return self.powers[(self.powers.index(a) + self.powers.index(b)) % len(self.powers)]


def finite_field(order: int) -> Field | None:
    """Returns the field of that many elements, or None unless that is a power of a prime."""
    if order < 2:
        return None
    prime = next(n for n in range(2, order + 1) if order % n == 0)
    degree = next(n for n in range(1, order + 1) if prime**n >= order)
    if prime**degree != order:
        return None
    # Tries each polynomial for x ** degree, until the powers of x give every element.
    for polynomial in product(range(prime), repeat=degree):
        digits, powers = [1] + [0] * (degree - 1), []
        for _ in range(order - 1):
            powers.append(sum(digit * prime**place for place, digit in enumerate(digits)))
            shifted = zip([0, *digits], polynomial, strict=False)
            digits = [(digit + digits[-1] * term) % prime for digit, term in shifted]
        if polynomial[0] and len(set(powers)) == order - 1:
            return Field(prime, tuple(powers))
    raise AssertionError("Every finite field has a primitive polynomial.")
