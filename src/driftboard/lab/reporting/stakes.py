"""A headline, and how much each kind of finding matters to a designer."""

from dataclasses import dataclass, field

FOUND = 0.1  # the least weight of a finding. To have found nothing weighs less


@dataclass(frozen=True)
class Stakes:
    """A finding weighs the `least`, and up to `more` on top as it grows: half of that at the `notable` size."""

    more: float
    notable: float
    least: float = FOUND

    def of(self, size: float) -> float:
        return self.least + self.more * size / (size + self.notable)


WEIGHTY = 0.3  # from which on it belongs in the verdict
ASKED = 0.45  # for the answer to a question about one card, even if it is no
WARNING = 2.0
SEATS = Stakes(0.7, 0.04, least=0.5)
STALLS = Stakes(1.0, 0.1)
LENGTH = Stakes(0.8, 0.15)  # of the length itself
CHANGED_CARD = Stakes(0.7, 0.02, least=0.7)
CAUSE = Stakes(0.7, 0.04, least=0.5)
WINS = Stakes(0.6, 0.1)
ASSOCIATION = Stakes(0.4, 0.1)
OTHER = Stakes(0.3, 0.25)
BOOKKEEPING = Stakes(0.1, 0.25)


@dataclass(frozen=True)
class Headline:
    measure: str
    gist: str  # a few words, for the verdict
    text: str
    weight: float
    label: str = ""  # of the figure that it is about
    games: list[int] = field(default_factory=list)  # rows that show it
    is_comparison: bool = False  # whether there is one game for each side, in the order of the text
