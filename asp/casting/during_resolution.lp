% Playing a card as a spell or ability resolves (608.2g): at once, whatever its timing, and with no priority after.
% Reads: the instruction offer_cast; task play(now(Context, Home, Player, Spells, Terms, Variable)).
% Derives: the one leave, `now`, under which the cards on offer are considered.

wants(Context, (Players; Cards)) :- instruction(Context, offer_cast(Players, Cards, _, _, _)).
castable_now(Object) :-
    instruction(Context, offer_cast(_, Cards, _, _, _)), meets(Context, Cards, Object), zone(Object, _).
add(bound(Home, var(on_offer), Object)) :- castable_now(Object), home(Home).
then(1, play(now(Context, Home, Player, Spells, Terms, Variable))) :-
    instruction(Context, offer_cast(Players, _, Spells, Terms, Variable)), meets(Context, Players, Player),
    in_game(Player), home(Home), castable_now(_).

offered_now(Home, Player, Variable) :- task(play(now(_, Home, Player, _, _, Variable))).
permission(now, Context, Spells, Terms) :- task(play(now(Context, _, _, Spells, Terms, _))).
covers(now, Object) :- offered_now(Home, _, _), bound(Home, var(on_offer), Object).
actor(Player) :- offered_now(_, Player, _).
verb(play; cast) :- offered_now(_, _, _).
lent_to(Object, Player) :- covers(now, Object), offered_now(_, Player, _).
usable(Object) :- covers(now, Object), not alike(_, Object).

add(bound(Home, var(Variable), new(played))) :-
    offered_now(Home, _, Variable), Variable != none, making(Play), casts(Play, _).
add(bound(Home, var(Variable), Object)) :- offered_now(Home, _, Variable), Variable != none, land_played(Object, _, _).
chosen(Player, may_cast, yes) :- offered_now(_, Player, _), making(_).
chosen(Player, may_cast, no) :- offered_now(_, Player, _), not making(_).

offered_again :- making(Play), on_terms(Play, any_number).
then(1900, play(now(Context, Home, Player, Spells, Terms, Variable))) :-
    offered_again, task(play(now(Context, Home, Player, Spells, Terms, Variable))).
remove(bound(Home, var(on_offer), Object)) :- offered_now(Home, _, _), covers(now, Object), not offered_again.
remove(bound(Home, var(on_offer), Object)) :- offered_now(Home, _, _), making(Play), play_source(Play, Object).

% 701.57a, 702.85a: cards are exiled one by one until one matches.
wants(Context, Players) :- instruction(Context, dig(Players, _, _, _)).
then(Place, do(Context,
               then(lift(just(Player), 1, dug),
               then(move(and(var(dug), lifted), exile, latest),
               then(select(dug, non(anything)),
                    dug(Player, Wanted, Exiled, Found)))))) :-
    instruction(Context, dig(Players, Wanted, Exiled, Found)), meets(Context, Players, Player), in_game(Player),
    turn_order(Player, Place), library_size(Player, _).
wants(Context, Wanted) :- instruction(Context, dug(_, Wanted, _, _)).
latest(Home, Card) :- instruction(_, dug(_, _, _, _)), home(Home), bound(Home, var(latest), Card).
struck(Card) :- latest(_, Card), instruction(Context, dug(_, Wanted, _, _)), meets(Context, Wanted, Card).
remove(bound(Home, var(latest), Card)) :- latest(Home, Card).
add(bound(Home, var(Exiled), Card)) :- latest(Home, Card), instruction(_, dug(_, _, Exiled, _)).
add(bound(Home, var(Found), Card)) :- latest(Home, Card), struck(Card), instruction(_, dug(_, _, _, Found)).
then(1, do(Context, dig(just(Player), Wanted, Exiled, Found))) :-
    instruction(Context, dug(Player, Wanted, Exiled, Found)), not struck(_).
