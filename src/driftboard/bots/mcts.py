"""Plain Monte Carlo tree search with random rollouts: a yardstick that knows only the rules."""

from __future__ import annotations

import math
from time import perf_counter
from typing import Final

from driftboard.engine.game import CHANCE, OVER, Game, State
from driftboard.engine.rng import Rng

STEPS_BETWEEN_LOOKS: Final = 16  # at the clock, which costs as much as a step of some games


class Node:
    def __init__(self, seat: int) -> None:
        self.seat = seat  # who moved into it
        self.visits = 0
        self.wins = 0.0
        self.children: dict[int, Node] = {}


class MctsBot:
    def __init__(self, game: Game, seed: int, seconds: float, iterations: int) -> None:
        self.rng = Rng(seed)
        self.seconds = seconds
        self.iterations = iterations
        self._visits: dict[int, int] = {}

    def search_visits(self) -> dict[int, int]:
        """By action, the playouts behind the last choice."""
        return self._visits

    def choose(self, state: State) -> int:
        choices = state.legal_actions()
        self._visits = {}
        if len(choices) == 1:
            return choices[0]
        root = Node(CHANCE)
        deadline = perf_counter() + self.seconds if self.seconds else 0.0
        while True:
            self._iterate(root, state.clone(), deadline)
            if (self.iterations and root.visits == self.iterations) or (deadline and perf_counter() >= deadline):
                self._visits = {action: child.visits for action, child in root.children.items()}
                return max(root.children, key=lambda action: root.children[action].visits)

    def _iterate(self, root: Node, state: State, deadline: float) -> None:
        path = [root]
        while state.to_move != OVER and (len(path) == 1 or path[-1].visits):
            node = path[-1]
            action = state.sample_chance(self.rng) if state.to_move == CHANCE else self._select(node, state)
            if action not in node.children:
                node.children[action] = Node(state.to_move)
            path.append(node.children[action])
            state.play(action)
        while state.to_move != OVER:
            if deadline and state.steps % STEPS_BETWEEN_LOOKS == 0 and perf_counter() >= deadline:
                return
            chance = state.to_move == CHANCE
            state.play(state.sample_chance(self.rng) if chance else self.rng.pick(state.legal_actions()))
        winners = state.winners()
        for node in path:
            node.visits += 1
            if node.seat in winners:
                node.wins += 1.0 / len(winners)

    def _select(self, node: Node, state: State) -> int:
        choices = state.legal_actions()
        if len(node.children) < len(choices):
            return self.rng.pick([action for action in choices if action not in node.children])
        reach = 2.0 * math.log(float(node.visits))
        best, best_bound = choices[0], -1.0
        for action, child in node.children.items():
            bound = child.wins / child.visits + math.sqrt(reach / child.visits)
            if bound > best_bound:
                best, best_bound = action, bound
        return best
