% The limited range of influence option (801), for players who have a range_of_influence.
% Reads: context/1. Derives: out_of_range(Context, Thing), which no selector matches; illegal/2; refusals.

range_of(Player, Range) :- number(Player, range_of_influence, Range).
ranges_limited :- range_of(_, _).

% 801.2c: a player who leaves keeps their seat until the next turn begins.
add(used(Player, seat)) :- ranges_limited, eliminated(Player).
seated(Player) :- ranges_limited, in_game(Player).
seated(Player) :- ranges_limited, used(Player, seat).
too_far(Player, Other) :-
    range_of(Player, Range), seats_after(Player, Other, Place), Place > 0,
    #count { Between : seated(Between), seats_after(Player, Between, Near), 0 < Near < Place } >= Range,
    #count { Between : seated(Between), seats_after(Player, Between, Far), Far > Place } >= Range.

% 801.2d, 801.5a
unreached(Player, Other) :- too_far(Player, Other).
unreached(Player, Thing) :- too_far(Player, Other), controller(Thing, Other).

% 801.4, 801.7, 801.8, 801.10, 801.11
out_of_range(Context, Thing) :- context(Context), you(Context, Player), unreached(Player, Thing).
notices(Reader, Later, Effect, Layer) :-
    ranges_limited, shows(Effect, Layer, control), due(Reader, Later), Later >= Layer, has_reach(Effect).

% 801.3
illegal("801.3", out_of_range) :- attacks(_, Defender), active_player(Player), unreached(Player, Defender).

% 801.13b: prevention that names only the source, or only the recipient, needs only that one in range.
one_sided(Context) :-
    ranges_limited, candidate(_, from(Context, _, _), _, would(_, Sources, Recipients), How),
    How = (prevent; prevent(_); prevent_all_but(_); shield(_)), anything = (Sources; Recipients), Sources != Recipients.
meets(Context, anything, Thing) :- one_sided(Context), out_of_range(Context, Thing).

% 801.13a
astray(Event) :-
    event(Event, Cause, damage(_, Recipient, _), _), controller(Cause, Player), unreached(Player, Recipient).
applicable(Event, range, vanish, none) :- astray(Event).
:- picks(Event, Effect), astray(Event), Effect != range.
cancelled(Event) :- applies(Event, range, _, _).

refuse("a limited range of influence with no opponent in it (801.5c)") :-
    task(pick(_, _, Player, _, _, _, opponent)), range_of(Player, _), not pickable(_).
refuse("a limited range of influence, and an object outside it that a player could use (801.6)") :-
    option(Play, Player), play_source(Play, Object), unreached(Player, Object), not barred(Play, _, _).
refuse("a limited range of influence, and Equipment attached outside it (801.9)") :-
    checking, attached(Object, Host), not subtype(Object, aura), controller(Object, Player), unreached(Player, Host).
refuse("a limited range of influence, and a battle or a world permanent (801.2d, 801.12)") :-
    ranges_limited, mentions((printed_type(battle); printed_supertype(world))).
refuse("a limited range of influence, and a win or an endless loop (801.14, 801.16)") :- too_far(_, _), wins(_).
refuse("a limited range of influence, and a win or an endless loop (801.14, 801.16)") :- too_far(_, _), task(endless).
