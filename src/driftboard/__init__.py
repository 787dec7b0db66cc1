"""Driftboard: enforced rules, bots and a playtest lab for tabletop games."""

from driftboard.bots.bot import Bot
from driftboard.bots.levels import bot
from driftboard.engine.errors import ContentError, Error, IllegalAction, MissingExtra, OptionError, RecordError
from driftboard.engine.events import Event
from driftboard.engine.game import CHANCE, OVER, Game, State, is_compiled
from driftboard.engine.records import Record, read_record
from driftboard.engine.registry import game_names, load
from driftboard.engine.steps import foresee

__version__ = "0.1.0"
__all__ = [
    "CHANCE", "OVER", "Bot", "ContentError", "Error", "Event", "Game", "IllegalAction", "MissingExtra", "OptionError",
    "Record", "RecordError", "State", "bot", "foresee", "game_names", "is_compiled", "load", "read_record",
]  # fmt: skip
