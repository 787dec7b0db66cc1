"""Learn Ice Miners through the PettingZoo adapter, with a linear policy and REINFORCE. It needs only NumPy."""

import numpy as np

import driftboard
from driftboard.adapters.pettingzoo import env as make_env

env = make_env(driftboard.load("ice-miners", players=2))
layout = env.unwrapped.layout
random = np.random.default_rng(0)
weights = np.zeros((env.action_space("player_0").n, 5))


def features(observation: np.ndarray) -> np.ndarray:
    """A constant, and which minerals are in the learner's hand."""
    return np.append(1.0, observation[layout["hands"]][:4] > 0)


def play(seed: int) -> tuple[float, float, np.ndarray]:
    """One game against random moves: the learner's reward, its lead, and the gradient of its choices."""
    env.reset(seed=seed)
    learner, gradient, scores, won = f"player_{seed % 2}", np.zeros_like(weights), {}, 0.0
    for agent in env.agent_iter():
        seen, reward, over, _, info = env.last()
        if over:
            scores[agent == learner] = info["score"]
            won += reward * (agent == learner)
            env.step(None)
            continue
        legal, inputs = np.flatnonzero(seen["action_mask"]), features(seen["observation"])
        odds = np.exp(weights[legal] @ inputs * (agent == learner))
        odds /= odds.sum()
        action = random.choice(legal, p=odds)
        if agent == learner:
            gradient[legal] += np.outer((legal == action) - odds, inputs)
        env.step(action)
    return won, scores[True] - scores[False], gradient


usual_lead = 0.0
for seed in range(1200):
    _, lead, gradient = play(seed)
    weights += 0.01 * (lead - usual_lead) * gradient
    usual_lead += 0.02 * (lead - usual_lead)

print(f"wins against random: {np.mean([play(seed)[0] for seed in range(10_000, 10_400)]):.1%} of 400 games")
