"""What is true of a crack, for hints and reviews."""

from collections.abc import Iterator

from driftboard.drawing.reasons import SLIGHT, Fact, Trial
from driftboard.drawing.widgets import listing, who
from driftboard.games.age_of_steam.maps.pack_ice.events import IceCracked
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view.reasons import SteamReasons, link_name


class IceReasons(SteamReasons):
    def facts(self, trial: Trial) -> Iterator[Fact]:
        yield from super().facts(trial)
        if not (cracks := trial.own(IceCracked)):
            return
        links = [link for crack in cracks for link in crack.links]
        own = sorted({link_name(trial.after, link) for link in links if link.owner == trial.seat})
        rivals = {
            f"{who(link.owner)}'s {link_name(trial.after, link)}"
            for link in links
            if link.owner not in (trial.seat, NONE)
        }
        if rivals:
            text = f"makes {listing(sorted(rivals))} take more of a locomotive to cross"
            yield Fact("rivals' links", text, 2.0 * len(rivals), "rivals", leads=True)
        text = f"lengthens your {listing(own)}" if own else "lengthens no link of yours"
        yield Fact("own links", text, SLIGHT - 2.0 * len(own), "railway", text, leads=not rivals)

    def title(self, state: SteamState, actions: list[int]) -> str:
        edges = [crack.edge for crack in Trial(state, actions).own(IceCracked)]
        return ", ".join(edges) or super().title(state, actions)
