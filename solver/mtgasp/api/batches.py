"""One question of many positions, in shared clingo calls."""

from collections.abc import Callable, Iterable
from types import MethodType
from typing import Any, Literal, TypeVar, overload

from mtgasp.api.position import Position, loaded
from mtgasp.api.running import run_all
from mtgasp.errors import MtgAspError

Result = TypeVar("Result")


@overload
def batch(
    question: Callable[..., Result], *columns: Iterable[Any], return_errors: Literal[False] = False, **options: Any
) -> list[Result]: ...
@overload
def batch(
    question: Callable[..., Result], *columns: Iterable[Any], return_errors: bool, **options: Any
) -> list[Result | MtgAspError]: ...
def batch(
    question: Callable[..., Any], *columns: Iterable[Any], return_errors: bool = False, **options: Any
) -> list[Any]:
    """As `map(question, *columns)`, but many times faster: `batch(Position.legal_plays, positions)`.

    The question is `Position`, or one of its methods, bound or not. The options go to every call. The first error is
    raised, or with `return_errors` each stands in the place of its answer.
    """
    procedure = loaded if question is Position else getattr(question, "__wrapped__", None)
    if not procedure:
        raise TypeError("batch takes Position, or one of its questions, such as Position.legal_plays")
    bound: list[Any] = [question.__self__] if isinstance(question, MethodType) else []
    results = run_all(procedure(*bound, *row, **options) for row in zip(*columns, strict=True))
    if not return_errors and (error := next((each for each in results if isinstance(each, MtgAspError)), None)):
        raise error
    return results
