"""FL34: a roll of research dice that is being spent."""

from __future__ import annotations

from driftboard.games.flotilla.rules.words import NONE


class Tray:
    """It goes with its task, since a bonus may roll the dice anew before the next event. It never changes once made."""

    def __init__(self, faces: list[int], left: list[int], taken: list[int], event: int, picked: list[int]) -> None:
        self.faces = faces  # by die
        self.left = left  # the dice that are neither spent nor picked
        self.taken = taken  # the events so far
        self.event = event  # that dice are being picked for, or NONE
        self.picked = picked

    def choosing(self, event: int) -> Tray:
        return Tray(self.faces, self.left, self.taken, event, [])

    def picking(self, dice: list[int]) -> Tray:
        left = [die for die in self.left if die not in dice]
        return Tray(self.faces, left, self.taken, self.event, sorted(self.picked + dice))

    def spent(self) -> Tray:
        """After the event has had its dice."""
        return Tray(self.faces, self.left, self.taken + [self.event], NONE, [])

    def __reduce__(self) -> tuple[object, ...]:
        return Tray, (self.faces, self.left, self.taken, self.event, self.picked)


def rolled(faces: list[int]) -> Tray:
    return Tray(faces.copy(), list(range(len(faces))), [], NONE, [])
