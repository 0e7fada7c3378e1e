"""Proofs that never list a family's members: the rules run on facts whose truth is left to clingo's choices."""


class NotProvableError(Exception):
    """This way of proving doesn't apply, so the members must be run. `member` is one that the rules may refuse."""

    def __init__(self, reason: str, member: int | None = None) -> None:
        super().__init__(reason)
        self.member = member
