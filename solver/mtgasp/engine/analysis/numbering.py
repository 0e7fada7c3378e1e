"""Numbers for what slicing speaks of, the same in every stage."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import chain, filterfalse

from mtgasp.engine.analysed import Channel
from mtgasp.engine.analysis.flows import Flow, Intake, Place, downstream, phrases_at
from mtgasp.engine.bits import members, union
from mtgasp.engine.patterns import Pattern, PatternSet, Signature, signature
from mtgasp.engine.syntax import Source, Statement


class Numbering:
    """Numbers for the atom patterns that rules read, for the phrases in the derived atoms that they need, and for
    the channels by which they take terms from input facts."""

    def __init__(self, source: Source, inputs: set[Signature], flows: list[Flow]) -> None:
        self._source, self._input_predicates = source, inputs
        read = dict.fromkeys(atom for statement in source.statements for atom in statement.reads)
        self._uses = Counter(atom for statement in source.statements for atom in statement.needs)
        given = [atom for atom in read if signature(atom) in inputs]
        phrases = dict.fromkeys(self._phrases_needed(atom for each in source.statements for atom in each.needs))
        self._phrases = {phrase: number for number, phrase in enumerate(phrases, len(given))}
        derived = enumerate((atom for atom in read if signature(atom) not in inputs), len(given) + len(phrases))
        self.atoms = {atom: number for number, atom in chain(enumerate(given), derived)}
        self.first_derived = len(given) + len(phrases)
        self.inputs = PatternSet({atom: 1 << self.atoms[atom] for atom in given})
        by_phrase: dict[Pattern, int] = defaultdict(int)
        by_place: dict[Place, int] = defaultdict(int)
        for (phrase, place), number in self._phrases.items():
            by_phrase[phrase] |= 1 << number
            by_place[place] |= 1 << number
        self.phrases = PatternSet(by_phrase)
        self._reach = downstream(flows, by_place)
        self._fed = cache(PatternSet({atom: 1 << number for atom, number in self.atoms.items()}).matching)
        self._said = cache(self.phrases.matching)
        self._as_set = cache(lambda bits: frozenset(members(bits)))
        self.channels: dict[int, list[Channel]] = defaultdict(list)
        self._channel_numbers: dict[tuple[object, ...], int] = {}

    def needed(self, atoms: list[Pattern]) -> tuple[int, ...]:
        """The likeliest to be missing come first: phrases, then the atoms that the fewest rules need."""
        phrases = map(self._phrases.__getitem__, self._phrases_needed(atoms))
        rarest = map(self.atoms.__getitem__, sorted(atoms, key=self._uses.__getitem__))
        return tuple(dict.fromkeys(chain(phrases, rarest)))

    def given(self, statement: Statement, flow: Flow) -> frozenset[int]:
        coined = union(self._said(phrase) & self._reach[place] for phrase, place in flow.coined)
        return self._as_set(union(map(self._fed, statement.heads)) | coined)

    def opened(self, intakes: Iterable[Intake], only_ids: bool = False) -> tuple[int, ...]:
        """The channels of card language among them. The others are always open, and need no number."""
        numbers = set()
        for atom, path, places, _ in filterfalse(self._takes_own_id, intakes):
            reach = 0 if only_ids else union(map(self._reach.__getitem__, places))
            gated = signature(atom) in self._source.inputs["language"]
            follows = gated and (only_ids or any(predicate not in self._source.outputs for predicate, _ in places))
            if not (reach or follows):
                continue
            if (key := (atom, path, reach, follows)) not in self._channel_numbers:
                number = len(self._channel_numbers) if gated else -1
                self._channel_numbers[key] = number
                self.channels[self.atoms[atom]].append(Channel(number, path, reach, follows))
            numbers.add(self._channel_numbers[key])
        return tuple(sorted(numbers - {-1}))

    def _takes_own_id(self, intake: Intake) -> bool:
        return intake.path == (1,) and signature(intake.atom) not in self._source.inputs["state"]

    def _phrases_needed(self, atoms: Iterable[Pattern]) -> list[tuple[Pattern, Place]]:
        return [each for atom in atoms if signature(atom) not in self._input_predicates for each in phrases_at(atom)]
