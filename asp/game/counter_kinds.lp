% Counters that have rules of their own (122.1b-h).
% Reads: counters/3, and events that are about to happen. Derives: abilities, and replacement effects.

% 122.1b
bestowed_keyword(Object, flying, "flying") :- counters(Object, "flying", _).
bestowed_keyword(Object, first_strike, "first strike") :- counters(Object, "first strike", _).
bestowed_keyword(Object, double_strike, "double strike") :- counters(Object, "double strike", _).
bestowed_keyword(Object, deathtouch, "deathtouch") :- counters(Object, "deathtouch", _).
bestowed_keyword(Object, haste, "haste") :- counters(Object, "haste", _).
bestowed_keyword(Object, hexproof, "hexproof") :- counters(Object, "hexproof", _).
bestowed_keyword(Object, indestructible, "indestructible") :- counters(Object, "indestructible", _).
bestowed_keyword(Object, lifelink, "lifelink") :- counters(Object, "lifelink", _).
bestowed_keyword(Object, menace, "menace") :- counters(Object, "menace", _).
bestowed_keyword(Object, reach, "reach") :- counters(Object, "reach", _).
bestowed_keyword(Object, trample, "trample") :- counters(Object, "trample", _).
bestowed_keyword(Object, vigilance, "vigilance") :- counters(Object, "vigilance", _).

counter_keyword(Object, Keyword, Name) :-
    bestowed_keyword(Object, Keyword, Name), not cant_have(Object, Name), not overruled(Object, Name).
has_keyword(Object, Keyword) :- counter_keyword(Object, Keyword, _).
has(Context, keyword(Name), Object) :- wants(Context, keyword(Name)), counter_keyword(Object, _, Name).
answer(is(Object, keyword(Name))) :- shown(Object), counter_keyword(Object, _, Name).

% 613.7c. A counter's timestamp is kept only against the lasting effects that were taking the ability away already.
add(bound(Effect, var(predates(Name)), Object)) :-
    performs(_, put_counters(Object, Name, _), _), change(Object, (lose_all; lose(Name)), _, from(Effect, _, _)),
    lasting(Effect, _, _),
    Name = ("flying"; "first strike"; "double strike"; "deathtouch"; "haste"; "hexproof"; "indestructible"; "lifelink";
            "menace"; "reach"; "trample"; "vigilance").
stripping(Object, Name, Source) :-
    bestowed_keyword(Object, _, Name), change(Object, (lose_all; lose(Name)), _, from(Source, _, _)).
dated(Object, Name, Effect) :-
    stripping(Object, Name, Effect), lasting(Effect, Ability, _), not follows(Ability),
    not designated(Object, suspected).
dated(Object, Name, Effect) :-
    bestowed_keyword(Object, _, Name), last_change(Object, (lose_all; lose(Name)), _, from(Effect, _, _)).
overruled(Object, Name) :- dated(Object, Name, Effect), not bound(Effect, var(predates(Name)), Object).
refuse("losing a keyword counter's ability to a static ability, or losing abilities while suspected") :-
    stripping(Object, Name, Source), not dated(Object, Name, Source), counter_keyword(Object, _, Name).

% 122.1d
stunned(Object) :- untaps(Object), tapped(Object), counters(Object, "stun", _).
counters_removed(Object, "stun", 1) :- stunned(Object).
refuse("untapping a permanent with a stun counter to pay a cost") :-
    paying, untapping(_, Object), counters(Object, "stun", _).

% 122.1c
shield_meets(Action, Object) :- considered(Action), Action = damage(_, Object, _), counters(Object, "shield", _).
shield_meets(Action, Object) :-
    considered(Action), Action = move(Object, _, destroyed(_)), counters(Object, "shield", _).
deferring :- attempted(_, Action, _), shield_meets(Action, _).
applicable(Event, shield_counter, prevent, none) :-
    event(Event, _, Action, _), shield_meets(Action, Object), Action = damage(_, Object, _),
    not spent(Event, shield_counter).
applicable(Event, shield_counter, spare, none) :-
    event(Event, Cause, Action, _), shield_meets(Action, Object), Action = move(Object, _, _), Cause != game.
cancelled(Event) :- applies(Event, _, spare, _).
scarce(shield_counter) :- applicable(_, shield_counter, prevent, _).
swept(Other, shield_counter) :-
    picks(Event, shield_counter), concerns(Event, Object), concerns(Other, Object),
    applicable(Other, shield_counter, prevent, _).
counters_removed(Object, "shield", 1) :- picks(Event, shield_counter), concerns(Event, Object).

% 122.1h
final(Action) :-
    considered(Action), Action = move(Object, graveyard, _), counters(Object, "finality", _), permanent(Object).
deferring :- attempted(_, Action, _), final(Action).
applicable(Event, finality_counter, banish, none) :- event(Event, _, Action, _), final(Action).
rewritten(Event, move(Object, exile, Why), 1) :-
    applies(Event, finality_counter, _, _), event(Event, _, move(Object, _, Why), _).

chosen(Player, apply, Rule) :- picks(Event, Rule), Rule = (shield_counter; finality_counter), decider(Event, Player).
