"""Boxes of cardboard that know no rule, and follow a real table's directions by their words alone."""

import re
from collections import Counter, defaultdict

from driftboard.drawing.widgets import with_names
from driftboard.engine.hexes import EDGES
from driftboard.engine.sets import members
from driftboard.games.age_of_steam.rules.words import CITY_COLORS, COLORS, COLUMNS, LETTERS, NONE
from driftboard.games.flotilla.rules import words as flotilla
from driftboard.games.ice_miners.rules.tables import BUILDINGS

EDGE_WORDS = ["north", "northeast", "southeast", "south", "southwest", "northwest"]
CORNER_WORDS = ["northeast", "east", "southeast", "southwest", "west", "northwest"]
SEAT = r"P(\d)"


def on(pattern):
    """A method that follows each sentence with this in it. It gets the groups, with numbers as numbers."""

    def mark(method):
        method.pattern = re.compile(pattern)
        return method

    return mark


def amounts(text):
    return {name: int(number) for number, name in re.findall(r"(\d+) ([a-z]+)", text)}


def compass(text, words):
    return [words.index(word) for word in re.findall(r"[a-z]+", text) if word in words]


def walk(grid, here, way):
    for word, steps in amounts(way).items():
        for _ in range(steps):
            here = grid.neighbor(here, EDGE_WORDS.index(word))
    return here


def nonzero(counts):
    return {key: number for key, number in counts.items() if number}


class Cardboard:
    def __init__(self, game):
        self.game, self.tables = game, game.tables
        self.seats = range(game.players)
        self.counts = Counter()
        self.hands = [getattr(self, name) for name in dir(self) if hasattr(getattr(self, name), "pattern")]

    def follow(self, direction):
        text = with_names(f"{direction.lead} {direction.text}".strip(), [f"P{seat}" for seat in self.seats])
        for hand in self.hands:
            for found in hand.pattern.finditer(text):
                hand(*(int(group) if group and group.isdigit() else group for group in found.groups()))

    def settle(self):
        """After the directions of one step."""

    def shown(self):
        return nonzero(self.counts)


class IceMiners(Cardboard):
    PLACE = r"\d+ \(row (\d), column (\d)\)"

    def __init__(self, game):
        super().__init__(game)
        self.squads = {}

    @on(rf"^Lay (\w+) on {PLACE}")
    def lay(self, mineral, row, column):
        self.counts[mineral, row, column] += 1

    @on(rf"drill of {SEAT}'s on space {PLACE}")
    def drill(self, seat, row, column):
        self.counts[seat, row, column] += 1

    @on(rf"Move {SEAT}'s squad to space {PLACE}")
    def move(self, seat, row, column):
        self.squads[seat] = (row, column)

    @on(rf"[Gg]ive (\d) (\w+) to {SEAT}")
    def give(self, number, mineral, seat):
        self.counts[seat, mineral] += number

    @on(rf"Give {SEAT} a (\w+)(?: in place of a (\w+))?")
    def build(self, seat, building, replaced):
        self.counts[seat, building] += 1
        self.counts[seat, replaced] -= bool(replaced)

    @on(rf"{SEAT}.* Return (.*) of theirs")
    def pay(self, seat, paid):
        self.counts.subtract({(seat, name): number for name, number in amounts(paid).items()})

    @on(rf"Swap (\d) (\w+) of {SEAT}'s for 1 (\w+)")
    def swap(self, number, given, seat, taken):
        self.counts[seat, given] -= number
        self.counts[seat, taken] += 1

    def shown(self):
        return nonzero(self.counts), self.squads

    def wanted(self, state):
        names, places = self.tables.mineral_names, [(y + 1, x + 1) for x, y in self.tables.places]
        counts = {(names[mineral], *place): 1 for mineral, place in zip(state.board, places, strict=False)}
        for seat in self.seats:
            counts |= {(seat, *places[space]): 1 for space in state.drills[seat]}
            counts |= {(seat, name): n for name, n in zip(names, state.hand(seat), strict=True)}
            counts |= {
                (seat, name): n for name, n in zip(BUILDINGS, state.buildings(seat), strict=True) if name != "drill"
            }
        return nonzero(counts), {seat: places[space] for seat, space in enumerate(state.squads) if space != NONE}


class Steam(Cardboard):
    COLOR = f"({'|'.join(CITY_COLORS)})"

    def __init__(self, game):
        super().__init__(game)
        self.names = [stop.name for stop in self.tables.stops]
        self.display, self.lifted = {}, {}
        self.colors = {stop.name: CITY_COLORS[stop.color] for stop in self.tables.stops if stop.color != NONE}

    @on(r"each company with \$(\d+), (\d) shares?(?:, an income of (\d+))? and a level (\d)")
    def start(self, cash, shares, income, level):
        for seat in self.seats:
            self.counts[seat, "income"] = income or 0
            self.counts.update({(seat, "cash"): cash, (seat, "shares"): shares, (seat, "level"): level})

    @on(rf"^Column (.*): {COLOR} in row (\d)")
    def fill(self, column, color, row):
        self.display[column, row] = color

    @on(rf"{COLOR} cube on the goods display: column (.*), row (\d)")
    def produce(self, color, column, row):
        self.display[column, row] = color

    @on(rf"^(.*): {COLOR}$")
    def stock(self, name, color):
        self.counts[name, color] += 1

    @on(rf"top cube of (.*), {COLOR}, to (.*)\.")
    def grow(self, column, color, name):
        assert self.display.pop(min(space for space in self.display if space[0] == column)) == color
        self.counts[name, color] += 1

    @on(rf"Move a {COLOR} cube from (.*?)(?: through .*)? to (.*), and put it back in the bag")
    def deliver(self, color, start, end):
        assert self.colors[end] == color or not self.tables.stops[self.names.index(end)].is_plain()
        self.counts[start, color] -= 1

    @on(rf"{SEAT}'s shares up (\d+) to (\d+), and give them \$(\d+)")
    def issue(self, seat, more, shares, cash):
        self.counts.update({(seat, "shares"): more, (seat, "cash"): cash})
        assert self.counts[seat, "shares"] == shares

    @on(rf"{SEAT}.*(?:take|pay) \$(\d+)")
    def pay(self, seat, cash):
        self.counts[seat, "cash"] -= cash

    @on(rf"^Give {SEAT} \$(\d+)")
    def give(self, seat, cash):
        self.counts[seat, "cash"] += cash

    @on(rf"{SEAT}: collect \$(\d+)")
    def collect(self, seat, cash):
        self.counts[seat, "cash"] += cash

    @on(rf"income of {SEAT} by (\d+) to (\d+)")
    def earn(self, seat, more, income):
        self.counts[seat, "income"] += more
        assert self.counts[seat, "income"] == income

    @on(rf"{SEAT}: (?:lower|reduce) the income by (\d+)")
    def lose(self, seat, less):
        self.counts[seat, "income"] -= less

    @on(rf"{SEAT}'s locomotive up to level (\d)")
    def improve(self, seat, level):
        self.counts[seat, "level"] = level

    @on(rf"put new city \w \({COLOR}\) on ([^.]*)\.")
    def urbanize(self, color, name):
        self.colors[name] = color

    def shown(self):
        return nonzero(self.counts), self.display, self.colors, self.built()

    def wanted(self, state):
        counts = Counter((name, COLORS[cube]) for n, name in enumerate(self.names) for cube in state.cubes_at(n))
        accounts = {"cash": state.cash, "shares": state.shares, "level": state.locomotives, "income": state.income}
        counts.update({(seat, name): values[seat] for name, values in accounts.items() for seat in self.seats})
        display = {
            (name.replace("-", " "), row): COLORS[cube]
            for column, name in enumerate(COLUMNS)
            for row, cube in enumerate(state.column_cubes(column), 1)
            if cube != NONE
        }
        colors = {name: CITY_COLORS[n] for name, n in zip(self.names, state.colors, strict=True) if n != NONE}
        return nonzero(counts), display, colors, self.built_in(state)


class Hexes(Steam):
    PLACE = r"(?:\w+ \((.*?) of (.*?)\)|([^,(]*))"

    def __init__(self, game):
        super().__init__(game)
        self.track, self.disks, self.bought = {}, set(), {}

    def find(self, way, near, stop):
        """Without the hex's own name."""
        board = self.game.board
        return walk(board.grid, board.stop_hexes[self.names.index(near or stop)], way or "")

    @on(rf"^On {PLACE}, (?:lay|replace the tile with) (.*?)\. (?:It|The track)")
    def lay(self, way, near, stop, tile):
        plain = re.sub(r" \(.*?\)", "", tile)
        pieces = [[edge] for edge in compass(plain, EDGE_WORDS)] if "town" in plain else []
        for bend, ends in re.findall(r"a (straight|gentle|sharp)[ a-z]*? from (\w+ to \w+)", plain):
            start, end = compass(ends, EDGE_WORDS)
            assert (end - start) % 6 in {"sharp": (1, 5), "gentle": (2, 4), "straight": (3,)}[bend]
            pieces.append([start, end])
        self.track[self.find(way, near, stop)] = "+".join("-".join(EDGES[e] for e in p) for p in sorted(pieces))

    @on(r" on ([^.]*)\. Take away the tile")
    def clear(self, stop):
        del self.track[self.find("", "", stop)]

    @on(rf"blue disk on the (\w+) edge of {PLACE},")
    def crack(self, edge, *place):
        here = self.find(*place)
        self.disks.add((here, EDGE_WORDS.index(edge)))

    @on(rf"marker of {SEAT}'s on the (?:ferry|city link) between (.*) and (.*), and take")
    def buy(self, seat, start, end):
        self.bought[start, end] = seat

    @on(rf"{SEAT} is bankrupt")
    def abandon(self, seat):
        self.bought = {ends: NONE if owner == seat else owner for ends, owner in self.bought.items()}

    def built(self):
        return self.track, self.disks, self.bought

    def built_in(self, state):
        track = {here: state.tile_at(here).name for here in state.board.land if state.tile_at(here).pieces}
        bought = {
            (self.names[link.start], self.names[link.end]): link.owner for link in state.links if link.printed != NONE
        }
        return track, {divmod(state.sheet.borders[crack], 6) for crack in getattr(state, "disks", [])}, bought


class Orbits(Steam):
    def __init__(self, game):
        super().__init__(game)
        self.links = Counter()

    @on(rf"^Put disks: {Steam.COLOR} on (.*)")
    def color(self, color, name):
        self.colors[name] = color

    @on(r"link between (.*) and (.*), and")
    def link(self, start, end):
        self.links[start, end] += 1

    @on(r"and move (.*) from (.*) to (.*)")
    def orbit(self, what, start, end):
        color = what if what in COLORS else CITY_COLORS[self.tables.letter_colors[LETTERS.index(what[-1])]]
        assert self.colors[start] == color
        self.lifted[end] = color

    def settle(self):
        self.colors |= self.lifted
        self.lifted = {}

    def built(self):
        return self.links

    def built_in(self, state):
        return Counter((self.names[link.start], self.names[link.end]) for link in state.links)


class Flotilla(Cardboard):
    WAY = r"(?:their starting tile|(\d[\w ]*?) of their start)"

    def __init__(self, game):
        super().__init__(game)
        self.homes, self.sea, self.skiffs = {}, {}, {}
        self.market = [space + 1 for space in self.tables.market_start]
        self.discards = defaultdict(list)

    def find(self, seat, way):
        return walk(self.tables.grid, self.homes[seat], way or "")

    @on(rf"starting tiles: {SEAT}'s at (.*)")
    def start(self, seat, way):
        self.homes[seat] = self.skiffs[seat, "a"] = walk(self.tables.grid, self.tables.middle, way)

    @on(rf"\$(\d+) to {SEAT}")
    def fund(self, cash, seat):
        self.counts[seat, "$"] += cash

    @on(rf"{SEAT}(?::|.* give them) \$(\d+)")
    def earn(self, seat, cash):
        self.counts[seat, "$"] += cash

    @on(rf"{SEAT}.* [Tt]ake \$(\d+)")
    def pay(self, seat, cash):
        self.counts[seat, "$"] -= cash

    @on(rf"{SEAT}(?::|.*, for) (\d+) (\w+?)s?\.?$")
    def gain(self, seat, number, what):
        self.counts[seat, what] += number

    @on(rf"For {SEAT}, (buy|sell) 1 (\w+) for \$(\d+)")
    def trade(self, seat, deal, resource, price):
        sign = 1 if deal == "buy" else -1
        self.counts.update({(seat, resource): sign, (seat, "$"): -sign * price})

    @on(rf"^(Unload|Take) (\d.*) from {SEAT}")
    def stow(self, verb, goods, seat):
        for resource, number in amounts(goods).items():
            self.counts[seat, resource] += number if verb == "Unload" else -number

    @on(r"market, move (\w+) to space (\d+)")
    def price(self, resource, space):
        self.market[self.tables.resources.index(resource)] = space

    @on(rf"Put {SEAT}'s (.*) on their discards")
    def discard(self, seat, card):
        self.discards[seat].append(card)

    @on(rf"Return {SEAT}'s discards")
    def rally(self, seat):
        self.discards[seat] = []

    @on(rf"new skiff, (\w), on {SEAT}")
    def launch(self, letter, seat):
        self.skiffs[seat, letter] = self.homes[seat]

    @on(rf"Sail {SEAT}'s skiff (\w) \(.*\) (\w+), to {WAY}")
    def sail(self, seat, letter, edge, way):
        self.skiffs[seat, letter] = self.tables.grid.neighbor(self.skiffs[seat, letter], EDGE_WORDS.index(edge))
        assert self.skiffs[seat, letter] == self.find(seat, way)

    @on(rf"Turn {SEAT}'s crew Skyside")
    def turn(self, seat):
        self.skiffs = {skiff: here for skiff, here in self.skiffs.items() if skiff[0] != seat}
        self.sea = {here: tile for here, tile in self.sea.items() if tile[0] != seat}

    @on(rf"^Lay {SEAT}'s (\w+) .*: {WAY}\. (.*)")
    def lay(self, seat, kind, way, turned):
        parts = re.findall(r"(yellow|red|purple|deck|sonar) ([^;]*)", turned)
        marks = {name: compass(text, EDGE_WORDS if name == "deck" else CORNER_WORDS) for name, text in parts}
        self.sea[self.find(seat, way)] = (seat, kind.lower(), marks)

    def shown(self):
        return nonzero(self.counts), self.market, self.skiffs, self.sea, [self.discards[seat] for seat in self.seats]

    def lying(self, placed, side):
        tile = self.tables.tiles[placed.tile]
        if side == flotilla.SKYSIDE:
            marks = {"deck": members(tile.decks[placed.turn]), "sonar": members(tile.sonars[placed.turn])}
            return placed.owner, flotilla.GUILDS[tile.district], nonzero(marks)
        wedges = tile.wedges[placed.turn]
        marks = {name: [c for c in range(6) if wedges[c] == kind] for kind, name in enumerate(flotilla.WEDGES)}
        return placed.owner, flotilla.DEPTHS[tile.depth], nonzero(marks)

    def wanted(self, state):
        counts, skiffs, sea = {}, {}, {}
        for seat, player in enumerate(state.players):
            counts |= {(seat, "$"): player.currency, (seat, "point"): sum(player.points)}
            counts |= {(seat, name): n for name, n in self.tables.by_resource(player.resources).items()}
            skiffs |= {(seat, "abcdefgh"[n]): here for n, here in enumerate(player.skiffs)}
            sea |= {here: self.lying(state.placed(here), player.side) for here in player.ocean()}
        discards = [[self.tables.cards[card].name for card in player.discards] for player in state.players]
        return nonzero(counts), [space + 1 for space in state.market], skiffs, sea, discards


BOXES = {"ice-miners": IceMiners, "standard": Hexes, "pack-ice": Hexes, "solar-system": Orbits, "flotilla": Flotilla}
