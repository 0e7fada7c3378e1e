% The ways to play a card: by what leave it is played from where it is (601.3), and for what cost (118.9).
% Reads: form/4; may_cast(Object, Player) and may_play(Object, Player), by which a rule lets a card be cast, or also
% played as a land, from where it is; leave(Form, Leave) and term(Leave, Term) for an effect's leave.
% Derives: way(Form, by(Leave, Basis), Cost), land_way/2.
% A Basis is plain, instead(Name, Ability), offered(Effect) or dictated.

may_play(Object, Owner) :- in_reach(Object, _, hand, Owner).
may_cast(Object, Player) :- may_play(Object, Player).
at_will :- considering, not offered_now(_, _, _).

% open_form(Form, Zone): the request could mean it, and its face can be played from there.
open_form(Form, Zone) :-
    form(Form, Object, Face, _), usable(Object), lies_in(Object, Zone), Only = Zone : face_zone(Face, Only).
spell_form(Form) :- verb(cast), open_form(Form, _), type(Form, _), not type(Form, land).
land_form(Form) :- verb(play), open_form(Form, _), normal_form(Form), type(Form, land).

leave(Form, usual) :- at_will, spell_form(Form), form(Form, Object, _, Player), may_cast(Object, Player).
leave(Form, usual) :-
    at_will, spell_form(Form), form(Form, _, Face, Owner), owner(Form, Owner), face_zone(Face, graveyard).
land_way(Form, usual) :- at_will, land_form(Form), form(Form, Object, _, Player), may_play(Object, Player).

% 118.6, 118.9a: a card is cast for its mana cost, if it has one, or for one alternative cost.
choice_of_cost(Form, Leave) :- leave(Form, Leave), not dictates_cost(Leave).
way(Form, by(Leave, plain), Cost) :-
    choice_of_cost(Form, Leave), normal_form(Form), form(Form, _, Face, _), mana_cost(Face, Cost).

alternative(Form, Ability) :-
    spell_form(Form), normal_form(Form), ability(Form, _, Ability), alternative_cost(Ability, _, _, _),
    not alternative_form(Ability, _).
alternative(Form, Ability) :- spell_form(Form), altered_form(Form, Ability).
way(Form, by(Leave, instead(Name, Ability)), Cost) :-
    choice_of_cost(Form, Leave), alternative(Form, Ability), alternative_cost(Ability, Name, Cost, hand).
way(Form, by(usual, instead(Name, Ability)), Cost) :-
    at_will, alternative(Form, Ability), alternative_cost(Ability, Name, Cost, Zone), Zone != hand,
    open_form(Form, Zone),
    form(Form, _, _, Owner), owner(Form, Owner).
way(Form, by(Leave, instead(Name, Ability)), Cost) :-
    choice_of_cost(Form, Leave), alternative(Form, Ability), alternative_cost(Ability, Name, Cost, hand_only),
    open_form(Form, hand).

% 702.133a, 702.180a
flashed_back(Spell) :- object(Spell, _, stack, _), paid(Spell, (jump_start; harmonize)).

basis(cast(Form, by(Leave, Basis), Extras), Basis) :- option(cast(Form, by(Leave, Basis), Extras), _).
leave_of(cast(Form, by(Leave, Basis), Extras), Leave) :- option(cast(Form, by(Leave, Basis), Extras), _).
leave_of(land(Form, Leave), Leave) :- option(land(Form, Leave), _).
using(Play, Name) :- basis(Play, instead(Name, _)).
using(Play, Name) :- plays_as(Play, Form), form(Form, _, Face, _), face_way(Face, Name).
