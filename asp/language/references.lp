% References: words that name objects and players directly.
% Reads: wants/2. Derives: refers(Context, Reference, Thing).

refers(Context, self, Object) :- wants(Context, self), this(Context, Object).
refers(Context, you, Player) :- wants(Context, you), you(Context, Player).
refers(Context, player, Player) :- wants(Context, player), in_game(Player).
refers(Context, opponent, Player) :- wants(Context, opponent), you(Context, You), in_game(Player), Player != You.
refers(Context, active_player, Player) :- wants(Context, active_player), active_player(Player).

% For rules that write card language of their own.
refers(Context, just(Thing), Thing) :- wants(Context, just(Thing)).

refers(Context, Reference, Thing) :- wants(Context, Reference), binding(Context, Reference, Thing).

% 508.5
attacks_itself(facing(Context, Player), Player) :- wants(facing(Context, Player), defending_player).
attacks_itself(Context, Player) :-
    wants(Context, defending_player), this(Context, Object), attacking(Object, _, Player).
attacks_itself(Context, Player) :-
    wants(Context, defending_player), binding(Context, subject, Object), attacking(Object, _, Player),
    this(Context, Source), not attacking(Source, _, _).
refers(Context, defending_player, Player) :- attacks_itself(Context, Player).
refers(Context, defending_player, Player) :-
    wants(Context, defending_player), attacking(_, _, Player), not attacks_itself(Context, _).
% 506.2: before the attack, whoever could be attacked.
refers(Context, defending_player, Player) :-
    wants(Context, defending_player), in_game(Player), not active_player(Player), not attacking(_, _, _),
    not attacks_itself(Context, _).

refers(Context, host, Host) :- wants(Context, host), this(Context, Object), attached(Object, Host).

% 607.2a
refers(Context, linked, Card) :-
    wants(Context, linked), this(Context, Object), exiled_with(Card, Object), zone(Card, exile).

wants(Context, Inner) :- wants(Context, (controller_of(Inner); owner_of(Inner); targets_of(Inner); successor(Inner))).

refers(Context, controller_of(Inner), Player) :-
    wants(Context, controller_of(Inner)), refers(Context, Inner, Object), controller(Object, Player).
refers(Context, controller_of(Inner), Player) :-
    wants(Context, controller_of(Inner)), refers(Context, Inner, Player), seat(Player, _).
refers(Context, owner_of(Inner), Player) :-
    wants(Context, owner_of(Inner)), refers(Context, Inner, Object), owner(Object, Player).
refers(Context, targets_of(Inner), Target) :-
    wants(Context, targets_of(Inner)), refers(Context, Inner, Spell), bound(Spell, target(_), Target).

% 400.7e: only the object that it became in the next zone, not any later one.
refers(Context, successor(Inner), New) :-
    wants(Context, successor(Inner)), refers(Context, Inner, Old), became(Old, New).
