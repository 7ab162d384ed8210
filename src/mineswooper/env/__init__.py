"""The Gymnasium environment. Importing this registers `Mineswooper-v0`."""

try:
    import gymnasium
except ImportError:
    raise ImportError("the environment needs Gymnasium: pip install gymnasium") from None

from mineswooper.env.spaces import as_bot as as_bot

gymnasium.register(
    "Mineswooper-v0",
    entry_point="mineswooper.env.single:MineswooperEnv",
    vector_entry_point="mineswooper.env.vector:MineswooperVectorEnv",
)
