% Commander (903). The designation, and the counts of casts and of damage, follow the card from zone to zone.
% Reads: renewed/1, deals/4, checking/0, pending moves. Derives: may_cast/2, surcharge/3, loses/1 and the changes.

moves_on(Object, new(Object)) :- renewed(Object), commander(Object).
add(commander(New)) :- moves_on(_, New).
adjust(commander_casts(New), Count, before) :- moves_on(Object, New), commander_casts(Object, Count).
add(commander_damage(New, Player, Total)) :- moves_on(Object, New), commander_damage(Object, Player, Total).
has(Context, commander, Object) :- wants(Context, commander), commander(Object).

% 903.8
focus(Object) :- task(play(_)), object(Object, _, command, _).
may_cast(Object, Owner) :- considering, commander(Object), object(Object, _, command, Owner).
surcharge(Play, commander, 2 * Count) :-
    casts(Play, _), play_source(Play, Object), object(Object, _, command, _), commander_casts(Object, Count).
moves_on(Object, new(played)) :- cast_card(Object, _, _, _), commander(Object).
adjust(commander_casts(new(played)), 1, cast) :- cast_card(Object, _, command, _), commander(Object).

% 903.9a
add(designated(new(Object), strayed)) :- commander(Object), lands_in(Object, (graveyard; exile)).
focus(Object) :- task(settle), designated(Object, strayed).
remove(designated(Object, strayed)) :- checking, designated(Object, strayed).
may_return(Object, Owner) :- checking, designated(Object, strayed), object(Object, _, _, Owner).
{ recalled_commander(Object) } :- may_return(Object, _).
chosen(Owner, command_zone, yes) :- may_return(Object, Owner), recalled_commander(Object).
chosen(Owner, command_zone, no) :- may_return(Object, Owner), not recalled_commander(Object).
then(50, act(game, move(Object, command, plain), 1, 0)) :- recalled_commander(Object).
unsettled :- may_return(_, _).

% 903.9b
hidden_place(hand; top; bottom; bottom_random).
deferring :- attempted(_, move(Object, To, _), _), commander(Object), hidden_place(To).
applicable(Event, commander, to_command, none) :-
    event(Event, _, move(Object, To, _), _), commander(Object), hidden_place(To), not spent(Event, commander).
concerns(Event, Object) :- applicable(Event, commander, _, _), event(Event, _, move(Object, _, _), _).
may_divert(Event, Object, Why, Owner) :-
    applies(Event, commander, _, _), event(Event, _, move(Object, _, Why), _), owner(Object, Owner).
{ diverted(Event) } :- may_divert(Event, _, _, _).
rewritten(Event, move(Object, command, Why), 1) :- may_divert(Event, Object, Why, _), diverted(Event).
chosen(Owner, command_zone, yes) :- may_divert(Event, _, _, Owner), diverted(Event).
chosen(Owner, command_zone, no) :- may_divert(Event, _, _, Owner), not diverted(Event).
refuse("drawing a commander (903.9b)") :- drawn(_, Object, _), commander(Object).

% 903.10a
adjust(commander_damage(Source, Player), Amount, 0) :-
    deals(Source, Player, combat_damage, Amount), commander(Source), seat(Player, _).
focus(Object) :- task(settle), commander_damage(Object, _, _).
loses(Player) :- checking, in_game(Player), commander_damage(_, Player, Total), Total >= 21.

% 903.4. With no commander there is no colour (903.4f).
focus(Object) :- narrow, wants_palette(_, commander_colors), commander(Object).
wants(Context, you) :- wants_palette(Context, commander_colors).
commander_card(Owner, Card) :- commander(Object), object(Object, _, _, Owner), own_card(Object, Card).
commander_card(Owner, Card) :- commander(Object), library_card(Object, Card, Owner, _, _).
identity(Owner, Color) :- commander_card(Owner, Card), printed_color(Card, Color).
identity(Owner, Color) :- commander_card(Owner, Card), card_color(Card, Color).
identity(Owner, Color) :- commander_card(Owner, Card), identity_color(Card, Color).
in_palette(Context, commander_colors, Color) :-
    wants_palette(Context, commander_colors), you(Context, Player), identity(Player, Color).
wants(Context, you) :- wants(Context, commander_color_count).
focus(Object) :- narrow, wants(_, commander_color_count), commander(Object).
value(Context, commander_color_count, Count) :-
    wants(Context, commander_color_count), you(Context, Player), Count = #count { Color : identity(Player, Color) }.

focus(Object) :- scans, wants(_, zone(command)), object(Object, _, command, _).

wants(Context, you) :- wants(Context, commander_casts).
focus(Object) :- narrow, wants(_, commander_casts), commander(Object).
own_commander(Owner, Object) :- commander(Object), object(Object, _, _, Owner).
own_commander(Owner, Object) :- commander(Object), library_card(Object, _, Owner, _, _).
value(Context, commander_casts, Total) :-
    wants(Context, commander_casts), you(Context, Player),
    Total = #sum { Count, Object : own_commander(Player, Object), commander_casts(Object, Count) }.
