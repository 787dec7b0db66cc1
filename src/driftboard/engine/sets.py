"""Sets of small numbers, such as spaces, edges or colors, each held in one integer so that hot loops allocate nothing.

Union, intersection and difference are `|`, `&` and `& ~`, and 0 is the empty set.
"""

from mypy_extensions import i64


def only(member: i64) -> i64:
    """The set with just this member."""
    one: i64 = 1
    return one << member


def has(numbers: i64, member: i64) -> bool:
    return numbers >> member & 1 != 0


def has_several(numbers: i64) -> bool:
    return numbers & (numbers - 1) != 0


def set_of(members: list[int]) -> i64:
    numbers: i64 = 0
    for member in members:
        numbers |= only(member)
    return numbers


def members(numbers: i64) -> list[int]:
    """In rising order."""
    found: list[int] = []
    member: i64 = 0
    while numbers:
        if numbers & 1:
            found.append(member)
        numbers >>= 1
        member += 1
    return found


def member_at(numbers: i64, place: i64) -> i64:
    """The member with so many lower ones."""
    for _ in range(place):
        numbers &= numbers - 1
    member: i64 = 0
    while not numbers >> member & 1:
        member += 1
    return member


def size(numbers: i64) -> i64:
    count: i64 = 0
    while numbers:
        numbers &= numbers - 1
        count += 1
    return count
