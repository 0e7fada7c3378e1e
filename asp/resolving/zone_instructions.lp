% Instructions that move cards, and those that work on libraries.
% Reads: instruction/2. Derives: acts/3, arrives/2, and the tasks of zones/.

% 111.8: a token that has left the battlefield stays where it is.
movable(Object) :- zone(Object, Zone), Zone = battlefield : token(Object).

wants(Context, Selector) :-
    instruction(Context, (move(Selector, _, _); destroy(Selector, _); sacrifice(_, Selector); discard(Selector);
                          counter(Selector))).
wants(Context, Players) :- instruction(Context, (move(_, battlefield(Players, _), _); sacrifice(Players, _))).
wants(Context, self) :- instruction(Context, move(_, linked_exile, _)).

sent(Context, Object, Destination, Variable) :-
    instruction(Context, move(Selector, Destination, Variable)), meets(Context, Selector, Object), movable(Object).
destination(Destination) :- instruction(_, move(_, Destination, _)).
relocates(Object, Zone, plain) :-
    sent(_, Object, Destination, _), plain_zone(Destination, Zone), not already_there(Object, Zone).
% 400.8, 400.10: what is put into exile or the command zone from there becomes a new object.
already_there(Object, Zone) :- sent(_, Object, _, _), zone(Object, Zone), Zone != exile, Zone != command.
add(bound(Home, var(Variable), Object)) :- sent(_, Object, Zone, Variable), already_there(Object, Zone), home(Home).

% 304.4, 307.4: only permanent cards can enter. 800.4b: and only for a player in the game.
put_onto(Object, Player) :- sent(_, Object, battlefield(owner, _), _), owner(Object, Player).
put_onto(Object, Player) :- sent(Context, Object, battlefield(Players, _), _), meets(Context, Players, Player).
relocates(Object, battlefield(Player), plain) :-
    put_onto(Object, Player), in_game(Player), type(Object, _), not permanent(Object),
    not type(Object, instant), not type(Object, sorcery).

arrives(Object, exiled_with(Source)) :- sent(Context, Object, linked_exile, _), this(Context, Source).
arrives(Object, bound(Home, Variable)) :- sent(_, Object, _, Variable), Variable != none, home(Home).

% 701.8, 701.21, 701.9
relocates(Object, graveyard, destroyed(Regeneration)) :-
    instruction(Context, destroy(Selector, Regeneration)), meets(Context, Selector, Object), permanent(Object).
relocates(Object, graveyard, sacrificed) :-
    instruction(Context, sacrifice(Players, Selector)), meets(Context, Selector, Object), permanent(Object),
    meets(Context, Players, Player), controller(Object, Player).
relocates(Object, graveyard, discarded) :-
    instruction(Context, discard(Selector)), meets(Context, Selector, Object), zone(Object, hand).

% 701.6
heeds(Context, Key, Ability) :-
    instruction(_, counter(_)), present(Context, Key, Ability), rule(Ability, _, cant_be_countered).
heeds(Spell, Key, Ability) :-
    instruction(_, counter(_)), zone(Spell, stack), ability(Spell, Key, Ability),
    rule(Ability, self, cant_be_countered).
countered(Entity) :-
    instruction(Context, counter(Selector)), meets(Context, Selector, Entity), not under(Entity, cant_be_countered, _).
relocates(Spell, graveyard, plain) :- countered(Spell), zone(Spell, stack), not destination(_).
% 614.15: "instead of into that player's graveyard" is applied before any other replacement.
instruction(Context, counter(Selector)) :- instruction(Context, counter_into(Selector, _)).
destination(Zone) :- instruction(_, counter_into(_, Zone)).
relocates(Spell, Zone, plain) :- countered(Spell), zone(Spell, stack), instruction(_, counter_into(_, Zone)).
ceases(Ability) :- countered(Ability).

acts(Home, move(Object, To, Why), 1) :- relocates(Object, To, Why), home(Home), not withheld(Object).

wants(Context, (Players; Amount)) :-
    instruction(Context, (draw(Players, Amount); lift(Players, Amount, _); scry(Players, Amount);
                          surveil(Players, Amount))).
library_work(Context, Players, Amount, draw) :- instruction(Context, draw(Players, Amount)).
library_work(Context, Players, Amount, lift(Variable)) :- instruction(Context, lift(Players, Amount, Variable)).
library_work(Context, Players, Amount, look(scries, bottom)) :- instruction(Context, scry(Players, Amount)).
library_work(Context, Players, Amount, look(surveils, graveyard)) :- instruction(Context, surveil(Players, Amount)).

% 701.22b: doing it 0 times is not doing it.
works(Place, Player, Count, Work) :-
    library_work(Context, Players, Amount, Work), meets(Context, Players, Player), in_game(Player),
    turn_order(Player, Place), quantity(Context, Amount, Count), Count > 0.

% 121.2: one card at a time.
then(Place, draws(Home, Player, Count)) :- works(Place, Player, Count, draw), home(Home).
acts(Cause, draw(Player), 1) :- task(draws(Cause, Player, _)), not game_over.
then(1000, draws(Cause, Player, Count - 1)) :- task(draws(Cause, Player, Count)), Count > 1, not game_over.

then(Place, lift(Home, Player, Count, Variable)) :- works(Place, Player, Count, lift(Variable)), home(Home).

% 701.22a, 701.25a
then(Place, do(new(look(Player)),
               then(lift(just(Player), Count, seen),
               then(choose(just(Player), aside, 0, any, var(seen)),
               then(together(move(var(aside), Elsewhere, none), move(and(var(seen), non(var(aside))), top, none)),
                    looked(Event, Player)))))) :-
    works(Place, Player, Count, look(Event, Elsewhere)).
occurs(Event, Player, none, 1) :- instruction(_, looked(Event, Player)).

wants(Context, (Players; Min; Max)) :- instruction(Context, search(Players, _, Min, Max, _)).
searches(Context, Player, Player, Variable, Min, Max, Selector) :-
    instruction(Context, search(Players, Variable, Min, Max, Selector)), meets(Context, Players, Player),
    in_game(Player).
search_limit(Most) :- searches(Context, _, _, _, _, Max, _), quantity(Context, Max, Most).
search_limit(Most) :- searches(_, _, _, _, _, any, _), largest_number(Most).
then(Place, search(with(Context, chooser, Player), Home, Owner, Variable, Fewest, Most, Selector)) :-
    searches(Context, Player, Owner, Variable, Min, _, Selector), not search_cut(Player), turn_order(Owner, Place),
    quantity(Context, Min, Fewest), search_limit(Most), home(Home).

wants(Context, Players) :- instruction(Context, shuffle(Players)).
shuffles(Player, Size) :-
    instruction(Context, shuffle(Players)), meets(Context, Players, Player), library_count(Player, Size),
    not held_back(_).
