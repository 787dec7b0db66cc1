"""What a build costs, in words that explain the engineer's discount."""

from driftboard.games.age_of_steam.rules.state import SteamState


def paid(price: int, discount: int) -> str:
    """The discount is already off the price."""
    return f"${price}" + f" (${price + discount}, less ${discount} as engineer)" * bool(discount)


def asked(state: SteamState, action: int) -> str:
    return paid(state.to_pay(state.build_cost(action)), state.discount_on(action))
