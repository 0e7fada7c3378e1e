% Casting or copying a spell, as what causes an ability to trigger an additional time (603.2d).
% Reads: in_question/4. Derives: part_of/2 and happening/2 of trigger_rules.lp.

part_of(cast, cast_or_copied; copies_spell, cast_or_copied).
happening(cast_or_copied, Spell) :-
    in_question((cast; copies_spell), Spell, _, _), under(_, triggers_again(cast_or_copied, _), _).
