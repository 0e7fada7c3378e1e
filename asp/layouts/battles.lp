% Battles (310).
% Reads: protector/2. Derives: defends/2, what damage does to a battle, and its state-based actions.

battle(Object) :- permanent(Object), type(Object, battle).
focus(Object) :- task((settle; setup)), object(Object, Card, battlefield, _), printed_defense(Card, _).

add(counters(Object, "defense", Defense)) :-
    setting_up, permanent(Object), card(Object, Card), printed_defense(Card, Defense), Defense > 0,
    not written(Object, own_counters("defense")).

% 310.9a, 310.12a, 704.5x-y. One that has just entered gets its protector here too, before anyone can act.
may_protect(Battle, Player) :-
    checking, battle(Battle), subtype(Battle, siege), in_game(Player), not controller(Battle, Player).
may_protect(Battle, Player) :- checking, battle(Battle), not subtype(Battle, siege), controller(Battle, Player).
well_protected(Battle) :- protector(Battle, Player), may_protect(Battle, Player).
unprotected(Battle) :- may_protect(Battle, _), not well_protected(Battle).
{ protects(Battle, Player) : may_protect(Battle, Player) } = 1 :- unprotected(Battle).
remove(protector(Battle, Player)) :- unprotected(Battle), protector(Battle, Player).
add(protector(Battle, Player)) :- protects(Battle, Player).
chosen(Controller, protector, Player) :- protects(Battle, Player), controller(Battle, Controller).

% 310.9b
defends(Battle, Player) :- defends(Player, Player), protector(Battle, Player), battle(Battle).

% 120.3h
can_be_damaged(Object) :- battle(Object).
counters_removed(Battle, "defense", Total) :-
    dealt(_, Battle, _), type(Battle, battle), Total = #sum { Amount, Source : dealt(Source, Battle, Amount) }.

% 704.5v-w
focus(Trigger) :- task(settle), mentions(printed_defense), stack_ability(Trigger, _).
under_siege(Battle) :-
    checking, subtype(Battle, siege), source(Trigger, Battle), stack_ability(Trigger, Ability), trigger(Ability, _).
discarded_by_rule(Battle) :- checking, battle(Battle), not counters(Battle, "defense", _), not under_siege(Battle).
