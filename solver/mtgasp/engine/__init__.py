"""A generic search over clingo calls. It knows the driver protocol (asp/interface), and no rule of the game."""
